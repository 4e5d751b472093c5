//! Plays a lesson on the real board: each step ends when the player has done what it asks.

use std::time::Duration;

use super::{Document, Exercise};
use crate::catalog::{Entry, Goal, Lesson, Step, lessons};
use crate::game::board::Board;
use crate::game::history::GenerationOffset;
use crate::life::{Cells, Rect};

/// Before a step sets out a new board, there is this long to see what just happened.
const PAUSE_BETWEEN_STEPS: Duration = Duration::from_millis(1500);
/// What a step with an empty board shows: room for the palette's gun.
const EMPTY_STEP_AREA: Rect = Rect {
    left: -28,
    top: -16,
    right: 27,
    bottom: 15,
};

/// Where the player is in a lesson.
#[derive(Default)]
pub struct LessonState {
    pub index: usize,
    /// Past the last step once the lesson is done.
    pub step: usize,
    /// Time until the step sets its board out.
    pub begins_in: Option<Duration>,
    /// The cells and the time that the step began with.
    pub start_cells: Cells,
    pub start_offset: GenerationOffset,
    pub has_stamped: bool,
    pub has_rewound: bool,
}

impl LessonState {
    pub fn lesson(&self) -> &'static Lesson {
        &lessons()[self.index]
    }

    pub fn current_step(&self) -> Option<&'static Step> {
        self.lesson().steps.get(self.step)
    }

    /// The cells that the step asks the player to end up with, if it asks for a drawing.
    pub fn drawing(&self) -> Option<Cells> {
        let step = self.current_step()?;
        step.until
            .drawn
            .then(|| self.start_cells.union(&step.marks))
    }

    /// Whether the board on screen is one whose fate the player is to guess.
    pub fn is_guessing(&self) -> bool {
        self.begins_in.is_none() && self.current_step().is_some_and(|step| step.guess.is_some())
    }

    /// Whether the player has been asked for one of the palette's patterns in this lesson.
    pub fn needs_palette(&self) -> bool {
        let mut steps_so_far = self.lesson().steps.iter().take(self.step + 1);
        steps_so_far.any(|step| step.until.stamped.is_some())
    }

    pub(super) fn note_stamp(&mut self, entry: &Entry) {
        let wanted = self
            .current_step()
            .and_then(|step| step.until.stamped.as_ref());
        if wanted == Some(&entry.id) {
            self.has_stamped = true;
        }
    }
}

impl Document {
    /// `None` if there is no such lesson.
    pub fn lesson(index: usize) -> Option<Self> {
        lessons().get(index)?;
        let mut document = Self::opened(Board::default());
        document.exercise = Some(Exercise::Lesson(LessonState {
            index,
            ..LessonState::default()
        }));
        document.begin_lesson_step();
        Some(document)
    }

    pub fn lesson_state(&self) -> Option<&LessonState> {
        match &self.exercise {
            Some(Exercise::Lesson(state)) => Some(state),
            _ => None,
        }
    }

    pub(super) fn lesson_state_mut(&mut self) -> Option<&mut LessonState> {
        match &mut self.exercise {
            Some(Exercise::Lesson(state)) => Some(state),
            _ => None,
        }
    }

    pub(super) fn begin_lesson_step(&mut self) {
        let Some(state) = self.lesson_state() else {
            return;
        };
        let mut state = LessonState {
            index: state.index,
            step: state.step,
            ..LessonState::default()
        };
        let Some(step) = state.current_step() else {
            return;
        };
        if let Some(cells) = &step.board {
            self.set_out(cells.clone());
            self.show_area(cells.union(&step.marks).bounds().unwrap_or(EMPTY_STEP_AREA));
        }
        if let Some(speed) = step.speed {
            self.simulation.set_speed(speed);
        }
        self.look.lens = step.lens;
        state.start_cells = self.cells().clone();
        state.start_offset = self.offset();
        self.exercise = Some(Exercise::Lesson(state));
    }

    pub fn restart_lesson_step(&mut self) {
        if let Some(state) = self.lesson_state_mut() {
            state.start_offset = 0;
            let cells = state.start_cells.clone();
            self.set_out(cells);
        }
    }

    /// Moves on if the step is done. Returns the lesson when its last step is.
    pub fn advance_lesson(&mut self, elapsed: Duration) -> Option<&'static Lesson> {
        let now = self.offset();
        let state = self.lesson_state_mut()?;
        let step = state.current_step()?;
        if let Some(wait) = state.begins_in {
            state.begins_in = wait.checked_sub(elapsed);
            if state.begins_in.is_none() {
                self.begin_lesson_step();
            }
            return None;
        }
        // After Clear or Reset, the count starts again.
        state.start_offset = state.start_offset.min(now);
        if !self.has_done(step, self.lesson_state()?) {
            return None;
        }
        if step.until.drawn || step.until.stamped.is_some() || step.until.goal.is_some() {
            // What a step asked for is an exercise, and not a drawing to keep.
            self.history.timeline.is_drawn = false;
        }
        let state = self.lesson_state_mut()?;
        state.step += 1;
        match state.current_step() {
            Some(next) if next.board.is_some() => state.begins_in = Some(PAUSE_BETWEEN_STEPS),
            Some(_) => self.begin_lesson_step(),
            None => return Some(state.lesson()),
        }
        None
    }

    fn has_done(&self, step: &Step, state: &LessonState) -> bool {
        let until = &step.until;
        state.drawing().is_none_or(|wanted| *self.cells() == wanted)
            && self.offset() - state.start_offset >= until.generations.into()
            && (until.stamped.is_none() || state.has_stamped)
            && (!until.rewound || state.has_rewound)
            && until.goal.as_ref().is_none_or(|goal| self.meets(goal))
    }

    fn meets(&self, goal: &Goal) -> bool {
        let Some(verdict) = &self.analysis.verdict else {
            return false;
        };
        let end = &verdict.at.generation;
        let now = &self.board.pattern.generation;
        let still_to_go = if end > now {
            (end - now).try_into().unwrap_or(u64::MAX)
        } else {
            0
        };
        goal.is_met(verdict, still_to_go)
    }
}
