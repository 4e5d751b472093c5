//! Runs a board, a piece, and both together, side by side.

use super::stepper::Stepper;
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::stepping::advance;
use crate::life::{Cells, Tiles};

/// How many generations after its first contact a piece is looked at, to see if it has survived. A
/// wreck has spread by then. There are several, since a piece may be busy with the next ship.
const SURVIVAL_DELAYS: [u64; 3] = [48, 56, 64];
/// A piece that is at work may lack its cells divided by this.
const MISSING_DIVISOR: u128 = 4;

/// Three runs that are always at the same time.
pub struct Futures {
    time: u64,
    /// The generations between looks.
    stride: u64,
    pub board: Tiles,
    pub piece: Tiles,
    pub both: Tiles,
}

impl Futures {
    pub fn new(
        board: &Cells,
        piece: &Cells,
        stepper: &Stepper,
        stride: u64,
    ) -> Result<Self, GaveUp> {
        Ok(Self {
            time: 0,
            stride,
            board: stepper.load(board, 0)?,
            piece: stepper.load(piece, 0)?,
            both: stepper.load(&board.union(piece), 0)?,
        })
    }

    /// Goes on to the first look that is no earlier than `time`.
    pub fn advance_to(&mut self, time: u64, budget: &Budget) -> Result<(), GaveUp> {
        while self.time < time {
            budget.check()?;
            for run in [&mut self.board, &mut self.piece, &mut self.both] {
                advance(run, self.stride as u32)?;
            }
            self.time += self.stride;
        }
        Ok(())
    }

    /// Goes on until the board and the piece affect each other, and says if they did by `time`.
    pub fn meet_by(&mut self, time: u64, budget: &Budget) -> Result<bool, GaveUp> {
        while self.time < time {
            self.advance_to(self.time + 1, budget)?;
            // Counting is far cheaper than comparing, and a reaction soon shows in the count.
            if self.both.population() != self.board.population() + self.piece.population() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Goes on past the first contact, and says if there is one that seems to leave the piece whole.
    pub fn piece_outlasts_contact(&mut self, budget: &Budget) -> Result<bool, GaveUp> {
        if !self.meet_by(budget.generations, budget)? {
            return Ok(false);
        }
        let contact = self.time;
        for delay in SURVIVAL_DELAYS {
            self.advance_to(contact + delay, budget)?;
            let piece = self.piece.cells();
            let missing = piece.without(&self.both.cells());
            if missing.population() <= piece.population() / MISSING_DIVISOR {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The cells in which both together differ from the two apart.
    pub fn disturbance(&self) -> Cells {
        let side_by_side = self.board.cells().union(&self.piece.cells());
        self.both.cells().toggled(&side_by_side)
    }
}
