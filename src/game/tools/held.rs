//! The pattern in the player's hand.

use crate::catalog::Entry;
use crate::game::phases::{Phase, Phases};
use crate::game::turning::{turned, turned_offset};
use crate::life::{Cell, Cells, Orientation, Rule};
use crate::picture::Lattice;

/// A pattern that follows the pointer, ready to be stamped on the board.
#[derive(Clone, Debug)]
pub struct Held {
    /// Its cells in the present phase. The first phase is centred on the origin.
    pub cells: Cells,
    /// The direction that it travels in, if that is known.
    pub heading: Option<Cell>,
    /// The palette's entry for it, if it came from there.
    pub entry: Option<&'static Entry>,
    pub phases: Phases,
}

impl Held {
    pub fn new(cells: &Cells, heading: Option<Cell>) -> Self {
        Self {
            cells: centred_on(cells, (0, 0)),
            heading,
            entry: None,
            phases: Phases::default(),
        }
    }

    pub fn from_palette(entry: &'static Entry) -> Self {
        Self {
            entry: Some(entry),
            ..Self::new(&entry.pattern().cells, entry.shift())
        }
    }

    /// Turns or flips the pattern, and its heading with it. `None` if it is too large for that.
    pub fn turned(&self, turn: Orientation, rule: &Rule) -> Option<Self> {
        let turn_heading = |heading| turned_offset(heading, turn, Lattice::of(rule));
        let first = turned(self.first_phase(), turn, rule)?;
        let mut held = Self {
            entry: self.entry,
            ..Self::new(&first, self.heading.map(turn_heading))
        };
        if self.phase() > 0 {
            // A later phase keeps its place beside the first, which has just been centred.
            let from = first.bounds()?;
            let to = held.cells.bounds()?;
            let centring = (to.left - from.left, to.top - from.top);
            held.set_phase(Phase {
                number: self.phase(),
                cells: turned(&self.cells, turn, rule)?.translated(centring)?,
            });
        }
        Some(held)
    }

    /// Makes its cells, which followed `old`, fit `rule`. Its phases begin again from there.
    pub fn convert(&mut self, rule: &Rule, old: &Rule) {
        self.cells = rule.convert(&self.cells, old);
        self.phases = Phases::default();
    }
}

/// Moves `cells` so that the middle of their bounding box is at `centre`. They stay where they are
/// if that would take any off the plane.
pub fn centred_on(cells: &Cells, centre: Cell) -> Cells {
    let Some(bounds) = cells.bounds() else {
        return cells.clone();
    };
    let left = centre.0.saturating_sub((bounds.width() / 2) as i64);
    let top = centre.1.saturating_sub((bounds.height() / 2) as i64);
    cells
        .placed_at((left, top))
        .unwrap_or_else(|| cells.clone())
}
