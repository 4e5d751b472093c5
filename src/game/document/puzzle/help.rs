//! What helps a player who is stuck: the hints, and a record of what has been tried.

use super::PuzzleState;
use crate::catalog::{Clue, Miss, Piece};
use crate::game::document::Document;
use crate::life::{Cell, Cells};

/// An answer of one piece that was run, and failed.
pub struct FailedTrial {
    pub piece: Piece,
    pub heading: Option<Cell>,
    pub miss: Miss,
}

impl PuzzleState {
    pub fn hints_shown(&self) -> usize {
        if self.is_preparing() {
            return 0;
        }
        self.hints_shown
    }

    pub fn has_more_hints(&self) -> bool {
        !self.is_preparing() && self.hints_left() > 0
    }

    fn hints_left(&self) -> usize {
        self.puzzle.hints().len().saturating_sub(self.hints_shown())
    }

    /// While the last hint but one is the newest, what it shows.
    pub fn clue(&self) -> Option<Clue> {
        if self.hints_left() != 1 {
            return None;
        }
        self.puzzle.clue(&self.pieces)
    }

    /// Whether the last hint has been taken.
    pub(super) fn is_guided(&self) -> bool {
        self.hints_left() == 0
    }

    /// After the last hint, a piece of the solution that the player hasn't placed.
    pub fn outlined_piece(&self) -> Option<Cells> {
        if !self.is_guided() {
            return None;
        }
        let mut solution = self.puzzle.solution.iter();
        let piece = solution.find(|piece| !self.pieces.contains(piece))?;
        Some(piece.cells.clone())
    }

    /// The oldest first, and each piece once.
    pub fn trials(&self) -> &[FailedTrial] {
        &self.trials
    }

    /// Takes note of how the present answer failed, if it is one piece.
    pub(super) fn note_trial(&mut self, miss: Miss) {
        let [piece] = self.pieces.as_slice() else {
            return;
        };
        if self.trials.iter().all(|trial| trial.piece != *piece) {
            self.trials.push(FailedTrial {
                piece: piece.clone(),
                heading: self.puzzle.heading_of(piece),
                miss,
            });
        }
    }
}

impl Document {
    pub fn show_next_hint(&mut self) {
        if let Some(state) = self.puzzle_state_mut()
            && state.has_more_hints()
        {
            state.hints_shown += 1;
        }
    }
}
