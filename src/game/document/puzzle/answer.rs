//! Building an answer: what is in hand, and what a click does in a puzzle.

use super::{Outcome, PuzzleState};
use crate::catalog::{Piece, Puzzle};
use crate::game::action::Edit;
use crate::game::board::Board;
use crate::game::document::change::Cause;
use crate::game::document::{Document, Refusal};
use crate::game::tools::{Landing, Tool};
use crate::life::{Cell, Cells};

/// Whether `start`, the whole board at generation 0, keeps to the puzzle's rules.
pub(in crate::game::document) fn check_answer(
    puzzle: &Puzzle,
    start: &Cells,
) -> Result<(), Refusal> {
    read_answer(puzzle, start, &[], 0)?;
    Ok(())
}

/// The pieces on a board at generation 0, and its case. Where it could be read in several ways, the
/// `known` pieces and case come first.
pub(super) fn read_answer(
    puzzle: &Puzzle,
    start: &Cells,
    known: &[Piece],
    known_case: usize,
) -> Result<(Vec<Piece>, usize), Refusal> {
    let added = start.without(&puzzle.reserved());
    let given = start.without(&added);
    let mut cases = [known_case].into_iter().chain(0..puzzle.case_count());
    let Some(case) = cases.find(|&case| puzzle.given(case) == given) else {
        return Err(Refusal::RemovesGivenCells);
    };
    if puzzle.within_areas(&added) != added {
        return Err(Refusal::OutsidePuzzleArea);
    }
    match puzzle.pieces_in(&added, known) {
        Some(pieces) => Ok((pieces, case)),
        None => Err(Refusal::OverPuzzleBudget),
    }
}

impl PuzzleState {
    pub(super) fn is_stamp(&self, piece: &Piece) -> bool {
        self.puzzle.kinds[piece.kind].stamp.is_some()
    }

    /// The piece that has `cell`, or else one whose box has it, since a glider is mostly gaps.
    fn piece_at(&self, cell: Cell) -> Option<&Piece> {
        let is_around = |piece: &&Piece| {
            let bounds = piece.cells.bounds();
            bounds.is_some_and(|bounds| bounds.contains(cell))
        };
        let exact = self.pieces.iter().find(|piece| piece.cells.contains(cell));
        exact.or_else(|| self.pieces.iter().find(is_around))
    }

    /// The piece that must make way for a new one of its kind, because there are no more.
    fn piece_to_move(&self, kind: usize) -> Option<&Piece> {
        if self.pieces_left(kind) > 0 {
            return None;
        }
        self.pieces.iter().rfind(|piece| piece.kind == kind)
    }
}

impl Document {
    /// The kind of piece that a click would place.
    pub fn chosen_kind(&self) -> Option<usize> {
        let kinds = &self.current_puzzle()?.kinds;
        if let Some(held) = &self.tools.held {
            let id = &held.entry?.id;
            let mut stamps = kinds.iter().map(|kind| kind.stamp);
            return stamps.position(|stamp| stamp.is_some_and(|entry| entry.id == *id));
        }
        let pencils = (0..kinds.len()).filter(|&kind| kinds[kind].stamp.is_none());
        pencils.min_by_key(|&kind| kinds[kind].state != self.tools.paint_state)
    }

    /// Takes a piece of a kind in hand, the way round that it last was. For single cells, that is
    /// the pencil.
    pub fn choose_kind(&mut self, kind: usize) {
        self.remember_hand();
        let Some(state) = self.puzzle_state() else {
            return;
        };
        let Some(paint) = state.puzzle.kinds.get(kind).map(|kind| kind.state) else {
            return;
        };
        self.tools.held = state.hand_for(kind);
        self.tools.tool = Tool::Draw;
        self.tools.select(None);
        if self.tools.held.is_none() {
            self.tools.paint_state = paint;
        }
    }

    /// Takes the first kind of which some are left, or else empties the hand.
    pub(super) fn take_next_kind(&mut self) {
        let Some(state) = self.puzzle_state() else {
            return;
        };
        match (0..state.puzzle.kinds.len()).find(|&kind| state.pieces_left(kind) > 0) {
            Some(kind) => self.choose_kind(kind),
            None => self.tools.held = None,
        }
    }

    /// Whether what is held may be stepped through its phases.
    pub fn may_step_phase(&self) -> bool {
        match self.current_puzzle() {
            Some(puzzle) => self
                .chosen_kind()
                .is_some_and(|kind| puzzle.kinds[kind].phases),
            None => true,
        }
    }

    /// The placed piece that a click would pick up.
    pub fn pointed_piece(&self) -> Option<&Cells> {
        if self.offset() > 0 {
            return None;
        }
        Some(&self.piece_under(self.pointed_cell()?)?.cells)
    }

    /// With something to place, only a piece's own cells count, so that pieces can be packed closely.
    fn piece_under(&self, cell: Cell) -> Option<&Piece> {
        let piece = self.puzzle_state()?.piece_at(cell)?;
        let is_hit = piece.cells.contains(cell) || self.chosen_kind().is_none();
        is_hit.then_some(piece)
    }

    /// Deals with an edit as the puzzle requires.
    pub(in crate::game::document) fn edit_answer(&mut self, edit: Edit) -> Result<(), Refusal> {
        if self.puzzle_state().is_none_or(PuzzleState::is_preparing) {
            return Ok(());
        }
        self.sync_answer();
        if matches!(edit, Edit::BeginStroke { .. } | Edit::Stamp(_))
            && let Some(state) = self.puzzle_state_mut()
        {
            state.grab = None;
        }
        let has_run = self.offset() > 0;
        let outcome = match edit {
            Edit::ExtendStroke(_) if has_run => Ok(()),
            Edit::ExtendStroke(to) => self.paint_to(to),
            Edit::BeginStroke { at, alive } if has_run => self.press_after_run(at, alive),
            Edit::BeginStroke { at, alive } => self.retry().and_then(|()| self.press(at, alive)),
            Edit::Stamp(at) => self.retry().and_then(|()| self.put_down(at, has_run)),
            Edit::Orient(turn) => self.retry().and_then(|()| self.turn_last_piece(turn)),
            Edit::StepPhase(step) => self.step_last_piece(step),
            Edit::MoveSelection(step) => self.retry().and_then(|()| self.nudge_last_piece(step)),
            Edit::Clear => self.retry().and_then(|()| self.clear_answer()),
            _ => Err(Refusal::NotInExercise),
        };
        self.sync_answer();
        outcome
    }

    /// Answers are made at generation 0, so touching the board goes back there.
    pub(super) fn retry(&mut self) -> Result<(), Refusal> {
        self.go_to(self.history.timeline.start())
    }

    /// The pieces weren't where the player could see them, so this takes none away. After a miss,
    /// though, a click in a build area can only mean to try that place next.
    fn press_after_run(&mut self, at: Cell, alive: Option<bool>) -> Result<(), Refusal> {
        let is_next_try = self.puzzle_state().is_some_and(|state| {
            let is_in_area = state.puzzle.areas.iter().any(|area| area.contains(at));
            is_in_area && matches!(state.outcome(), Some(Outcome::Missed(_)))
        });
        self.retry()?;
        if !is_next_try || alive == Some(false) {
            return Ok(());
        }
        match self.chosen_kind() {
            None => self.press_with_empty_hand(at),
            Some(_) if self.cells().contains(at) => Ok(()),
            Some(pencil) => self.draw_cell(pencil, at, alive),
        }
    }

    /// A press with an empty hand, or with the pencil.
    fn press(&mut self, at: Cell, alive: Option<bool>) -> Result<(), Refusal> {
        let Some(state) = self.puzzle_state() else {
            return Ok(());
        };
        let erases = alive == Some(false);
        if let Some(piece) = self.piece_under(at).cloned()
            && state.is_stamp(&piece)
        {
            return if erases {
                self.take_off(&piece)
            } else {
                self.grab(piece, at)
            };
        }
        if let Some(pencil) = self.chosen_kind() {
            return self.draw_cell(pencil, at, alive);
        }
        if erases {
            return Ok(());
        }
        self.press_with_empty_hand(at)
    }

    /// Takes a new piece if any is left, and otherwise moves the last one to `at`.
    fn press_with_empty_hand(&mut self, at: Cell) -> Result<(), Refusal> {
        self.take_next_kind();
        if self.chosen_kind().is_some() {
            return Ok(());
        }
        self.move_last_piece(at)
    }

    fn draw_cell(&mut self, kind: usize, at: Cell, alive: Option<bool>) -> Result<(), Refusal> {
        let Some(state) = self.puzzle_state() else {
            return Ok(());
        };
        let paint = state.puzzle.kinds[kind].state;
        let is_spent = state.pieces_left(kind) == 0;
        let is_given_wire = state.puzzle.rule.state_count() > 2
            && state.puzzle.board.state_at(at) == paint
            && alive.is_none();
        self.tools.paint_state = paint;
        if is_spent && alive != Some(false) && !self.cells().contains(at) {
            let cells = Cells::from_states([(at, paint)]);
            self.place(&Piece { kind, cells })
        } else if is_given_wire {
            // A drag that sets out from a given wire means to add to it.
            self.begin_stroke(at, Some(true))
        } else {
            self.begin_stroke(at, alive)
        }
    }

    /// What is in hand, as it would lie after a click on `at`.
    pub fn held_piece(&self, at: Cell) -> Option<Piece> {
        let held = self.tools.held.as_ref()?;
        Some(Piece {
            kind: self.chosen_kind()?,
            cells: Landing::of(&held.cells, at, self.topology()).fits,
        })
    }

    /// A click with a pattern in hand.
    fn put_down(&mut self, at: Cell, has_run: bool) -> Result<(), Refusal> {
        let Some(piece) = self.held_piece(at) else {
            // It was pasted, and is none of the puzzle's pieces.
            self.take_next_kind();
            return Err(Refusal::NotInExercise);
        };
        if !has_run && let Some(pointed) = self.piece_under(at).cloned() {
            return self.grab(pointed, at);
        }
        self.place_from_hand(&piece)
    }

    /// Places a piece, and moves on to the next kind if that was the last of its own.
    pub(super) fn place_from_hand(&mut self, piece: &Piece) -> Result<(), Refusal> {
        self.place(piece)?;
        self.sync_answer();
        if self
            .puzzle_state()
            .is_some_and(|state| state.pieces_left(piece.kind) == 0)
        {
            self.take_next_kind();
        }
        Ok(())
    }

    /// Adds a piece to the answer. With none of its kind left, the last that was placed moves.
    fn place(&mut self, piece: &Piece) -> Result<(), Refusal> {
        let state = self.puzzle_state();
        let moved = state
            .and_then(|state| state.piece_to_move(piece.kind))
            .cloned();
        self.place_instead_of(piece, moved.as_ref())
    }

    pub(super) fn place_instead_of(
        &mut self,
        piece: &Piece,
        old: Option<&Piece>,
    ) -> Result<(), Refusal> {
        let Some(puzzle) = self.shared_puzzle() else {
            return Ok(());
        };
        if puzzle.area_of(&piece.cells).is_none() {
            return Err(Refusal::OutsidePuzzleArea);
        }
        let others = match old {
            Some(old) => self.cells().without(&old.cells),
            None => self.cells().clone(),
        };
        let taken = others.union(&puzzle.reserved());
        if piece.cells.without(&taken) != piece.cells {
            return Err(Refusal::PiecesOverlap);
        }
        self.set_cells(others.union(&piece.cells), None)?;
        if let Some(state) = self.puzzle_state_mut() {
            state.remember_piece(piece);
        }
        Ok(())
    }

    pub(super) fn take_off(&mut self, piece: &Piece) -> Result<(), Refusal> {
        self.set_cells(self.cells().without(&piece.cells), None)
    }

    fn clear_answer(&mut self) -> Result<(), Refusal> {
        let Some(state) = self.puzzle_state_mut() else {
            return Ok(());
        };
        let start = state.puzzle.start(&[], state.case);
        if std::mem::take(&mut state.has_guided_win) {
            // Undo must not bring back the answer that the hints gave.
            state.hints_shown = 0;
            self.change(Board::of(start), Cause::Script);
            self.frame_puzzle();
        } else {
            self.set_cells(start.cells, None)?;
        }
        self.sync_answer();
        self.take_next_kind();
        Ok(())
    }
}
