//! The board: what is on the playing surface at one moment.

use std::ops::RangeInclusive;

use crate::catalog::Preset;
use crate::life::{Cell, Cells, Pattern, Rect, Rule, Topology};

/// The sizes that the square classroom board can have, in cells a side.
pub const CLASSROOM_SIDES: RangeInclusive<i64> = 10..=200;

/// Everything that is on the playing surface at one moment: a pattern, the cells that its edges
/// leave out, and the classic board that it is played on.
///
/// It is the value that an edit changes and that undo and the autosave bring back.
/// It knows nothing of the view, the tools or the speed. A clone is cheap, because it shares
/// its cells with the original.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// The live cells, with their rule, edges, generation and notes.
    pub pattern: Pattern,
    /// Live cells that were left outside when the board shrank. They don't evolve or count as
    /// neighbours, and they return when the board grows.
    pub frozen: Cells,
    /// The classic board that this began as, if any.
    pub preset: Option<Preset>,
}

impl Board {
    /// A board with nothing but `pattern` on it.
    pub fn of(pattern: Pattern) -> Self {
        Self {
            pattern,
            ..Self::default()
        }
    }

    pub fn topology(&self) -> Topology {
        self.pattern.rule.topology
    }

    pub fn is_empty(&self) -> bool {
        self.pattern.cells.is_empty() && self.frozen.is_empty()
    }

    /// About how much memory it holds.
    pub fn bytes(&self) -> usize {
        self.pattern.cells.heap_bytes()
            + self.frozen.heap_bytes()
            + self.pattern.notes.comments.len()
    }

    /// About how much of that memory `other` doesn't hold too.
    pub fn bytes_not_shared_with(&self, other: &Self) -> usize {
        self.pattern
            .cells
            .bytes_not_shared_with(&other.pattern.cells)
            + self.frozen.bytes_not_shared_with(&other.frozen)
            + self.pattern.notes.comments.len()
    }

    /// Changes the rule and the edges. Cells in states that the new rule doesn't have are converted.
    /// Returns whether there were any.
    pub fn set_rule(&mut self, rule: Rule) -> bool {
        let mut loses_states = false;
        for cells in [&mut self.pattern.cells, &mut self.frozen] {
            let converted = rule.convert(cells, &self.pattern.rule);
            loses_states |= cells.has_states() && converted != *cells;
            *cells = converted;
        }
        self.reshape(rule.topology);
        self.pattern.rule = rule;
        loses_states
    }

    /// Changes the edges and loses no cell. If any cell would be off the new board, all are moved
    /// so that they are centred on it. Those that still don't fit are frozen.
    pub fn reshape(&mut self, topology: Topology) {
        let mut offset = (0, 0);
        if topology != self.topology()
            && let Some(bounds) = self.bounds_with_frozen()
            && !topology.area().encloses(bounds)
        {
            let (centre_x, centre_y) = bounds.centre();
            offset = (-centre_x, -centre_y);
        }
        self.set_topology(topology, offset);
    }

    /// As [`reshape`](Self::reshape), but cells keep their place counted from the top-left corner,
    /// as on the classroom board.
    pub fn resize(&mut self, topology: Topology) {
        let old_area = self.topology().area();
        let new_area = topology.area();
        let offset = (new_area.left - old_area.left, new_area.top - old_area.top);
        self.set_topology(topology, offset);
    }

    /// The bounding box of the live and the frozen cells together.
    fn bounds_with_frozen(&self) -> Option<Rect> {
        match (self.pattern.cells.bounds(), self.frozen.bounds()) {
            (Some(live), Some(frozen)) => Some(live.union(frozen)),
            (live, frozen) => live.or(frozen),
        }
    }

    /// Moves all cells by `offset`, unless that would take one off the plane. Then it freezes those
    /// outside `topology` and thaws those inside.
    fn set_topology(&mut self, topology: Topology, offset: Cell) {
        let all_cells = self.pattern.cells.union(&self.frozen);
        let moved = all_cells.translated(offset).unwrap_or(all_cells);
        self.pattern.cells = moved.clipped(topology.area());
        self.frozen = moved.without(&self.pattern.cells);
        self.pattern.rule.topology = topology;
    }
}
