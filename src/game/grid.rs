//! The grid: the board as it is now.

use bevy::prelude::*;

use crate::catalog::{self, Preset};
use crate::life::{Cell, Cells, Pattern, Rect, Topology};

pub const CLASSROOM_SIDES: std::ops::RangeInclusive<i64> = 10..=200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub pattern: Pattern,
    /// Cells that a smaller board has left out. They are nobody's neighbours, and return when it grows.
    pub frozen: Cells,
    pub preset: Option<Preset>,
}

#[derive(Resource, Clone, Deref, DerefMut)]
pub struct Grid {
    #[deref]
    pub board: Board,
    /// Counts the times that the board was replaced by one that didn't evolve from it.
    pub jumps: u64,
}

impl Default for Grid {
    /// What a new player sees.
    fn default() -> Self {
        let gun = catalog::by_id("gosper-glider-gun").expect("the palette has the gun");
        Self {
            board: Board::of(Pattern::of(gun.pattern().cells.clone())),
            jumps: 0,
        }
    }
}

impl Board {
    pub fn of(pattern: Pattern) -> Self {
        Self {
            pattern,
            ..Self::default()
        }
    }

    pub fn topology(&self) -> Topology {
        self.pattern.rule.topology
    }

    /// Changes the edges and loses no cell. Cells that are off the new board are brought to its middle.
    pub fn reshape(&mut self, topology: Topology) {
        let is_astray =
            |bounds: &Rect| topology != self.topology() && !topology.area().encloses(*bounds);
        let astray = self
            .pattern
            .cells
            .bounds()
            .into_iter()
            .chain(self.frozen.bounds())
            .reduce(Rect::union)
            .filter(is_astray);
        self.move_to(
            topology,
            astray.map_or((0, 0), |bounds| (-bounds.centre().0, -bounds.centre().1)),
        );
    }

    /// As [`reshape`](Self::reshape), but cells keep their place from the top left, as on the classroom board.
    pub fn resize(&mut self, topology: Topology) {
        let (old, new) = (self.topology().area(), topology.area());
        self.move_to(topology, (new.left - old.left, new.top - old.top));
    }

    fn move_to(&mut self, topology: Topology, offset: Cell) {
        let all = self.pattern.cells.union(&self.frozen);
        let all = all.translated(offset).unwrap_or(all);
        self.pattern.cells = all.clipped(topology.area());
        self.frozen = all.without(&self.pattern.cells);
        self.pattern.rule.topology = topology;
    }
}
