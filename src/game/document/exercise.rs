//! What makes a document a lesson or a puzzle, and how that is stored.

use serde::{Deserialize, Serialize};

use super::change::Cause;
use super::{Document, LessonState, PuzzleState};
use crate::catalog::lessons;
use crate::game::board::Board;
use crate::life::{Cell, Cells, Pattern, Rect};

/// Cells of empty board to show round what an exercise is about.
const MARGIN: i64 = 3;
/// A step that begins with more cells than this, which the player must have put there, is stored
/// without them.
const MAX_STORED_CELLS: u128 = 10_000;

pub enum Exercise {
    Lesson(LessonState),
    Puzzle(Box<PuzzleState>),
}

/// An exercise by its id, which stays the same when others are added before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StoredExercise {
    Lesson {
        id: String,
        step: usize,
        /// `None` if the step is to begin afresh.
        start: Option<StoredStart>,
    },
    /// The answer is the board itself. A generated puzzle's id is its recipe, which an older version
    /// takes for a puzzle that it doesn't have.
    Puzzle {
        id: String,
        #[serde(default)]
        hints_shown: usize,
    },
}

/// What a lesson's step began with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredStart {
    cells: Vec<Cell>,
    generation: u64,
}

impl StoredExercise {
    pub(super) fn of(exercise: &Exercise) -> Self {
        match exercise {
            Exercise::Puzzle(state) => state.stored(),
            Exercise::Lesson(state) => {
                let is_storable =
                    state.begins_in.is_none() && state.start_cells.population() <= MAX_STORED_CELLS;
                let start = is_storable.then(|| StoredStart {
                    cells: state.start_cells.to_vec(),
                    generation: state.start_offset.try_into().unwrap_or(u64::MAX),
                });
                Self::Lesson {
                    id: state.lesson().id.clone(),
                    step: state.step,
                    start,
                }
            }
        }
    }
}

impl Document {
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// Whether both are the same lesson or the same puzzle.
    pub(in crate::game) fn has_same_exercise(&self, other: &Self) -> bool {
        match (&self.exercise, &other.exercise) {
            (Some(Exercise::Lesson(a)), Some(Exercise::Lesson(b))) => a.index == b.index,
            (Some(Exercise::Puzzle(a)), Some(Exercise::Puzzle(b))) => a.source() == b.source(),
            _ => false,
        }
    }

    /// Whether it is a lesson or a puzzle that holds something of the player's. A finished lesson
    /// doesn't, since whoever opens it again wants it from the start.
    pub(in crate::game) fn is_worth_resuming(&self) -> bool {
        match &self.exercise {
            Some(Exercise::Lesson(state)) => {
                let is_begun = state.step > 0 || *self.cells() != state.start_cells;
                is_begun && state.current_step().is_some()
            }
            // A restored answer can't be read until its puzzle has been made.
            Some(Exercise::Puzzle(state)) if state.is_preparing() => !self.cells().is_empty(),
            Some(Exercise::Puzzle(state)) => state.pieces_placed() > 0 || state.hints_shown() > 0,
            None => false,
        }
    }

    /// An exercise that this version doesn't have leaves an ordinary board.
    pub(super) fn resume_exercise(&mut self, stored: StoredExercise) {
        match stored {
            StoredExercise::Puzzle { id, hints_shown } => self.resume_puzzle(&id, hints_shown),
            StoredExercise::Lesson { id, step, start } => {
                let Some(index) = lessons().iter().position(|lesson| lesson.id == id) else {
                    return;
                };
                let step = step.min(lessons()[index].steps.len());
                let mut state = LessonState {
                    index,
                    step,
                    ..LessonState::default()
                };
                let has_begun = start.is_some();
                if let Some(start) = start {
                    state.start_cells = start.cells.into_iter().collect();
                    state.start_offset = start.generation.into();
                }
                self.exercise = Some(Exercise::Lesson(state));
                if !has_begun {
                    self.begin_lesson_step();
                }
            }
        }
    }

    /// Puts out an exercise's cells, with nothing to undo and nothing in hand.
    pub(super) fn set_out(&mut self, cells: Cells) {
        self.change(Board::of(Pattern::of(cells)), Cause::Script);
        self.tools.held = None;
    }

    /// Where an exercise wants the player to work, and so where the cell cursor should appear.
    pub fn work_cell(&self) -> Option<Cell> {
        if let Some(puzzle) = self.current_puzzle() {
            return puzzle.areas.first().map(|area| area.centre());
        }
        let marks = &self.lesson_state()?.current_step()?.marks;
        let first_missing = marks.without(self.cells()).to_vec().first().copied();
        first_missing.or(Some(self.view.pose.cell))
    }

    /// Frames a lesson's cells with the marks still to be drawn, and returns whether there are any.
    pub(super) fn frame_lesson_marks(&mut self) -> bool {
        let step = self.lesson_state().and_then(LessonState::current_step);
        let Some(marks) = step.and_then(|step| step.marks.bounds()) else {
            return false;
        };
        let cells = self.cells().bounds().unwrap_or(marks);
        self.show_area(cells.union(marks));
        true
    }

    pub(super) fn show_area(&mut self, area: Rect) {
        self.view.frame(area.grown(MARGIN), false);
    }
}
