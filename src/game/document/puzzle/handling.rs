//! Moving a piece that is already on the board: by dragging, by the arrows, and by turning it.

use super::PuzzleState;
use crate::catalog::Piece;
use crate::game::action::{Edit, PhaseStep};
use crate::game::document::{Document, Refusal};
use crate::game::tools::{Held, centred_on};
use crate::game::turning::turned;
use crate::life::{Cell, Cells, Orientation};

/// A piece that a press has just picked up, and that the release may put down.
pub(super) struct Grab {
    piece: Piece,
    at: Cell,
}

impl PuzzleState {
    /// The way round that the next piece of a kind will be, and its heading if it is a ship.
    pub fn next_shape(&self, kind: usize) -> (Cells, Option<Cell>) {
        match self.hand_for(kind) {
            Some(held) => (held.cells, held.heading),
            None => (self.puzzle.kinds[kind].cells(), None),
        }
    }

    /// What to hold for a kind. `None` for single cells.
    pub(super) fn hand_for(&self, kind: usize) -> Option<Held> {
        let entry = self.puzzle.kinds.get(kind)?.stamp?;
        let remembered = self.hands.get(&kind).cloned();
        Some(remembered.unwrap_or_else(|| Held::from_palette(entry)))
    }

    fn remember_shape(&mut self, kind: usize, cells: &Cells, heading: Option<Cell>) {
        let held = Held {
            entry: self.puzzle.kinds[kind].stamp,
            ..Held::new(cells, heading)
        };
        self.hands.insert(kind, held);
    }

    /// The next piece of its kind will be the same way round.
    pub(super) fn remember_piece(&mut self, piece: &Piece) {
        let heading = self.puzzle.heading_of(piece);
        self.remember_shape(piece.kind, &piece.cells, heading);
    }

    fn last_stamp(&self) -> Option<Piece> {
        let last = self.pieces.iter().rfind(|piece| self.is_stamp(piece));
        last.cloned()
    }
}

impl Document {
    /// Notes which way round the held piece is, so that it comes back that way.
    pub(super) fn remember_hand(&mut self) {
        if let Some(kind) = self.chosen_kind()
            && let Some(held) = self.tools.held.clone()
            && let Some(state) = self.puzzle_state_mut()
        {
            state.remember_shape(kind, &held.cells, held.heading);
        }
    }

    /// Takes a piece back in hand as it lies, held by the cell `at`.
    fn pick_up(&mut self, piece: &Piece, at: Cell) -> Result<(), Refusal> {
        self.take_off(piece)?;
        self.remember_hand();
        self.tools.held = None;
        if let Some(state) = self.puzzle_state_mut() {
            state.remember_piece(piece);
        }
        self.choose_kind(piece.kind);
        if let Some(held) = &mut self.tools.held
            && let Some(cells) = piece.cells.translated((-at.0, -at.1))
        {
            held.cells = cells;
        }
        Ok(())
    }

    /// Picks a piece up with a press, which may be the start of a drag.
    pub(super) fn grab(&mut self, piece: Piece, at: Cell) -> Result<(), Refusal> {
        self.pick_up(&piece, at)?;
        if let Some(state) = self.puzzle_state_mut() {
            state.grab = Some(Grab { piece, at });
        }
        Ok(())
    }

    /// Ends a drag on `at`. A piece that doesn't fit there goes back. After a plain click, the piece
    /// stays in hand.
    pub fn drop_piece(&mut self, at: Cell) -> Result<(), Refusal> {
        let Some(grab) = self.puzzle_state_mut().and_then(|state| state.grab.take()) else {
            return Ok(());
        };
        if at == grab.at || self.offset() > 0 {
            return Ok(());
        }
        let Some(piece) = self.held_piece(at) else {
            return Ok(());
        };
        let dropped = self.place_from_hand(&piece);
        if dropped.is_err() {
            self.place_from_hand(&grab.piece)?;
        }
        dropped
    }

    pub(super) fn nudge_last_piece(&mut self, (dx, dy): Cell) -> Result<(), Refusal> {
        let Some(last) = self.puzzle_state().and_then(|state| state.pieces.last()) else {
            return Ok(());
        };
        let (x, y) = last.middle();
        self.move_last_piece((x.saturating_add(dx), y.saturating_add(dy)))
    }

    pub(super) fn move_last_piece(&mut self, middle: Cell) -> Result<(), Refusal> {
        let last = self.puzzle_state().and_then(|state| state.pieces.last());
        match last.cloned() {
            Some(piece) => self.reshape(&piece, &piece.cells, middle),
            None => Ok(()),
        }
    }

    /// With an empty hand, the piece that the player means to turn is the last one placed. It is
    /// lifted only if it has no room to turn where it stands.
    pub(super) fn turn_last_piece(&mut self, turn: Orientation) -> Result<(), Refusal> {
        if let Some(piece) = self.puzzle_state().and_then(PuzzleState::last_stamp) {
            let cells = turned(&piece.cells, turn, &self.pattern().rule);
            let cells = cells.ok_or(Refusal::TooLargeToTurn)?;
            if self.reshape(&piece, &cells, piece.middle()).is_ok() {
                return Ok(());
            }
            self.pick_up(&piece, piece.middle())?;
        } else {
            self.take_next_kind();
        }
        if self.tools.held.is_none() {
            return Ok(());
        }
        self.edit(Edit::Orient(turn))
    }

    /// The same for its phase.
    pub(super) fn step_last_piece(&mut self, step: PhaseStep) -> Result<(), Refusal> {
        let Some(state) = self.puzzle_state() else {
            return Ok(());
        };
        let Some(piece) = state.last_stamp() else {
            return Ok(());
        };
        let kind = &state.puzzle.kinds[piece.kind];
        if !kind.phases {
            return Err(Refusal::NotInExercise);
        }
        let period = kind.stamp.and_then(|entry| entry.period).unwrap_or(1);
        let generations = match step {
            PhaseStep::Next => 1,
            PhaseStep::Previous => period - 1,
        };
        let cells = state.puzzle.evolved(&piece.cells, generations);
        self.retry()?;
        self.reshape(&piece, &cells, piece.middle())
    }

    /// Puts `cells`, with their middle on `middle`, in the place of `old`.
    fn reshape(&mut self, old: &Piece, cells: &Cells, middle: Cell) -> Result<(), Refusal> {
        let piece = Piece {
            kind: old.kind,
            cells: centred_on(cells, middle),
        };
        self.place_instead_of(&piece, Some(old))
    }
}
