//! Where the player is in a lesson or puzzle.

use std::time::Duration;

use bevy::prelude::Resource;

use super::grid::Board;
use super::history::{GenerationOffset, History};
use super::view::CameraPose;
use crate::catalog::{Lesson, Puzzle, Score, Step, lessons, puzzles};
use crate::life::Cells;
use crate::text::{UserMessage, msg};

#[derive(Resource, Default)]
pub struct Learn {
    pub activity: Option<Activity>,
    /// What to give back when the player leaves.
    pub own: Option<OwnGame>,
}

pub struct OwnGame {
    pub board: Board,
    pub history: History,
    pub pose: CameraPose,
    pub speed: f64,
    pub lens: bool,
}

pub enum Activity {
    Lesson(LessonState),
    Puzzle {
        index: usize,
        outcome: Option<Outcome>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won(Score),
    Failed,
}

#[derive(Default)]
pub struct LessonState {
    pub index: usize,
    /// Past the last step once the lesson is done.
    pub step: usize,
    /// Time until the step sets its board up, which leaves a moment to see what just happened.
    pub begins_in: Option<Duration>,
    /// The cells and the time that the step began with.
    pub start: (Cells, GenerationOffset),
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
        self.current_step()
            .filter(|step| step.until.drawn)
            .map(|step| self.start.0.union(&step.marks))
    }
}

impl Learn {
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        if let Some(Activity::Puzzle { index, .. }) = self.activity {
            puzzles().get(index)
        } else {
            None
        }
    }

    pub fn lesson(&mut self) -> Option<&mut LessonState> {
        if let Some(Activity::Lesson(state)) = &mut self.activity {
            Some(state)
        } else {
            None
        }
    }
}

/// Why `answer` breaks the puzzle's rules, if it does.
pub fn objection(puzzle: &Puzzle, answer: &Cells) -> Option<UserMessage> {
    if !puzzle.board.without(answer).is_empty() {
        Some(msg!("puzzle-given-cells"))
    } else if answer
        .without(&puzzle.board)
        .bounds()
        .is_some_and(|bounds| !puzzle.area().encloses(bounds))
    {
        Some(msg!("puzzle-outside-area"))
    } else {
        (puzzle.pieces_in(answer) > puzzle.budget).then(|| msg!("puzzle-over-budget"))
    }
}
