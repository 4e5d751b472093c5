//! Plays a puzzle on the real board: keeps edits within its rules, and judges the answer.

use super::{Document, Exercise, Refusal};
use crate::catalog::{Entry, Puzzle, Score, puzzles};
use crate::game::action::Edit;
use crate::game::board::Board;
use crate::game::tools::{Held, Landing};
use crate::life::{Cell, Cells, Pattern};

/// The player watches an answer play out, but for no more generations than this.
const MAX_WAIT: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Score),
    Failed,
}

#[derive(Clone, Copy)]
pub struct PuzzleState {
    pub index: usize,
    /// `None` until the answer has run for long enough to be judged.
    pub outcome: Option<Outcome>,
}

impl PuzzleState {
    pub fn puzzle(&self) -> &'static Puzzle {
        &puzzles()[self.index]
    }
}

/// Whether `answer`, the whole board, keeps to the puzzle's rules.
pub(super) fn check_answer(puzzle: &Puzzle, answer: &Cells) -> Result<(), Refusal> {
    if !puzzle.board.without(answer).is_empty() {
        return Err(Refusal::RemovesGivenCells);
    }
    let added = answer.without(&puzzle.board);
    if added
        .bounds()
        .is_some_and(|bounds| !puzzle.area().encloses(bounds))
    {
        return Err(Refusal::OutsidePuzzleArea);
    }
    if puzzle.pieces_in(answer) > puzzle.budget {
        return Err(Refusal::OverPuzzleBudget);
    }
    Ok(())
}

impl Document {
    /// `None` if there is no such puzzle.
    pub fn puzzle(index: usize) -> Option<Self> {
        let puzzle = puzzles().get(index)?;
        let mut document = Self::opened(Board::of(Pattern::of(puzzle.board.clone())));
        document.exercise = Some(Exercise::Puzzle(PuzzleState {
            index,
            outcome: None,
        }));
        document.tools.held = puzzle.stamp().map(Held::from_palette);
        let given = puzzle.board.bounds().unwrap_or(puzzle.area());
        document.show_area(given.union(puzzle.area()));
        Some(document)
    }

    pub fn current_puzzle(&self) -> Option<&'static Puzzle> {
        match &self.exercise {
            Some(Exercise::Puzzle(state)) => Some(state.puzzle()),
            _ => None,
        }
    }

    /// Deals with an edit as the puzzle requires.
    pub(super) fn edit_answer(&mut self, puzzle: &Puzzle, edit: Edit) -> Result<(), Refusal> {
        let has_run = self.offset() > 0;
        match edit {
            Edit::SetRule(_) | Edit::ChooseFeatured(_) => return Err(Refusal::NotInExercise),
            Edit::ExtendStroke(_) if has_run => return Ok(()),
            Edit::ExtendStroke(to) => return self.paint_to(to),
            _ => {}
        }
        // Answers are made at generation 0, so touching the board is an instant retry.
        self.go_to(self.history.timeline.start())?;
        match (edit, puzzle.stamp()) {
            (Edit::BeginStroke { .. }, None) if has_run => Ok(()),
            (Edit::BeginStroke { at, alive }, None) => self.begin_stroke(at, alive),
            (Edit::Stamp(at), Some(piece)) if self.is_holding(piece) => {
                self.place_piece(puzzle, at)
            }
            (Edit::BeginStroke { .. } | Edit::Stamp(_), Some(piece)) => {
                self.tools.held = Some(Held::from_palette(piece));
                self.set_cells(self.cells_to_add_to(puzzle), None)
            }
            (Edit::Clear, piece) => {
                self.tools.held = piece.map(Held::from_palette);
                self.set_cells(puzzle.board.clone(), None)
            }
            _ => Err(Refusal::NotInExercise),
        }
    }

    /// Whether what is held may be stepped through its phases.
    pub fn may_step_phase(&self) -> bool {
        self.current_puzzle().is_none()
    }

    fn is_holding(&self, piece: &Entry) -> bool {
        let held = self.tools.held.as_ref().and_then(|held| held.entry);
        held.is_some_and(|entry| entry.id == piece.id)
    }

    fn has_spent_budget(&self, puzzle: &Puzzle) -> bool {
        puzzle.pieces_in(self.cells()) >= puzzle.budget
    }

    /// With the budget spent, a new piece starts the answer again.
    fn cells_to_add_to(&self, puzzle: &Puzzle) -> Cells {
        if self.has_spent_budget(puzzle) {
            puzzle.board.clone()
        } else {
            self.cells().clone()
        }
    }

    fn place_piece(&mut self, puzzle: &Puzzle, at: Cell) -> Result<(), Refusal> {
        let Some(held) = &self.tools.held else {
            return Ok(());
        };
        let piece = Landing::of(&held.cells, at, self.topology()).fits;
        let others = self.cells_to_add_to(puzzle);
        if piece.without(&others) != piece {
            return Err(Refusal::PiecesOverlap);
        }
        self.set_cells(others.union(&piece), None)?;
        if self.has_spent_budget(puzzle) {
            self.tools.held = None;
        }
        Ok(())
    }

    /// Gives the verdict once the answer has played out. Returns the puzzle and the score of a new win.
    pub fn judge_puzzle(&mut self) -> Option<(&'static Puzzle, Score)> {
        let Some(Exercise::Puzzle(state)) = self.exercise else {
            return None;
        };
        let puzzle = state.puzzle();
        let outcome = match state.outcome {
            _ if self.offset() == 0 => None,
            Some(_) => return None,
            None => self.outcome_of(puzzle),
        };
        self.exercise = Some(Exercise::Puzzle(PuzzleState { outcome, ..state }));
        match outcome {
            Some(Outcome::Won(score)) => Some((puzzle, score)),
            Some(Outcome::Failed) | None => None,
        }
    }

    /// `None` if it is too soon to say.
    fn outcome_of(&self, puzzle: &Puzzle) -> Option<Outcome> {
        let verdict = self.analysis.verdict.as_ref()?;
        let generations = u64::try_from(&verdict.at.generation).unwrap_or(u64::MAX);
        if self.offset() < generations.min(MAX_WAIT).into() {
            return None;
        }
        if !puzzle.goal.is_met(verdict, generations) {
            return Some(Outcome::Failed);
        }
        let pieces = puzzle.pieces_in(&self.last_edit().board.pattern.cells);
        Some(Outcome::Won(Score {
            pieces,
            generations,
        }))
    }
}
