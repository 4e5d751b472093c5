//! HashLife on a board with edges, one generation at a time.
//!
//! The recursion knows only the endless plane. So before each generation, the cells that are seen
//! over an edge are copied to just outside the board, as *ghosts*. The board then takes an ordinary
//! step, and whatever lies outside it is cut off.

use super::{HashLife, StepError};
use crate::life::{Cell, Cells, Rect, Topology};

impl HashLife {
    /// Advances one generation on a board with edges, from an odd generation if `odd`.
    pub fn step_bounded(
        &mut self,
        odd: bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), StepError> {
        let topology = self.kernel.rule.topology;
        let before = self.cells();
        let with_ghosts = before.union(&ghosts(&before, topology));
        let outcome = self.load_and_step(&with_ghosts, odd, should_stop);
        drop(with_ghosts);

        // Even after a failure the pattern is loaded again, to be rid of the ghosts.
        let after = match outcome {
            Ok(()) => self.cells().clipped(topology.area()),
            Err(_) => before.clone(),
        };
        if let Err(error) = self.load(&after) {
            self.load(&before)?;
            return Err(error.into());
        }
        outcome
    }

    fn load_and_step(
        &mut self,
        cells: &Cells,
        odd: bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), StepError> {
        self.load(cells)?;
        self.step(0, odd, should_stop)
    }
}

/// The places just outside the board at which one of `cells` is seen.
fn ghosts(cells: &Cells, topology: Topology) -> Cells {
    let mut ghosts = Vec::new();
    for side in sides(topology.area()) {
        cells.for_each_in(side, |cell| add_ghosts_of(cell, topology, &mut ghosts));
    }
    ghosts.into_iter().collect()
}

/// Adds the places just outside the board at which `cell` is seen.
///
/// [`Topology::wrap`] only leads from outside the board to inside it. But being neighbours is
/// mutual, so the ghosts of `cell` are next to the cells that it sees over an edge itself.
fn add_ghosts_of(cell: Cell, topology: Topology, ghosts: &mut Vec<Cell>) {
    let board = topology.area();
    for outside in neighbours_outside(cell, board) {
        let Some(neighbour) = topology.wrap(outside) else {
            continue;
        };
        for candidate in neighbours_outside(neighbour, board) {
            if topology.wrap(candidate) == Some(cell) {
                ghosts.push(candidate);
            }
        }
    }
}

/// The top row, left column, right column and bottom row of `board`.
fn sides(board: Rect) -> [Rect; 4] {
    let top_left = (board.left, board.top);
    let top_right = (board.right, board.top);
    let bottom_left = (board.left, board.bottom);
    let bottom_right = (board.right, board.bottom);
    [
        Rect::spanning(top_left, top_right),
        Rect::spanning(top_left, bottom_left),
        Rect::spanning(top_right, bottom_right),
        Rect::spanning(bottom_left, bottom_right),
    ]
}

fn neighbours_outside(cell: Cell, board: Rect) -> impl Iterator<Item = Cell> {
    let neighbourhood = Rect::of_cell(cell).grown(1);
    neighbourhood
        .cells()
        .filter(move |&neighbour| !board.contains(neighbour))
}
