//! Lessons: steps that end when the player has done something. See `docs/lessons-and-puzzles.md`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::Goal;
use super::asset_files::{numbered_files, rle_body};
use crate::life::Cells;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");

/// A short guided exercise. Its texts are the message `lesson-<id>` and that message's attributes.
#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// Comes from the file's name.
    #[serde(skip)]
    pub id: String,
    /// The cells that stand for it in the list of lessons.
    #[serde(deserialize_with = "rle_body")]
    pub picture: Cells,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

/// One task of a lesson: how the game is set up for it, and what ends it.
#[derive(Debug, Deserialize)]
pub struct Step {
    /// Replaces the board. Without it, the board carries on from the step before.
    #[serde(default, deserialize_with = "rle_body")]
    pub board: Option<Cells>,
    /// Cells that are outlined as a guide.
    #[serde(default, deserialize_with = "rle_body")]
    pub marks: Cells,
    /// In generations a second. Without it, the speed carries on.
    pub speed: Option<f64>,
    /// Whether the Why lens is on.
    #[serde(default)]
    pub lens: bool,
    /// The button that the step asks for: `run`, `step` or `back`.
    button: Option<String>,
    /// The right answer, if the player is asked to guess how the board will end.
    pub guess: Option<Ending>,
    pub until: Until,
    /// A board that meets the goal, for the tests.
    #[cfg(feature = "internals")]
    #[serde(default, deserialize_with = "rle_body")]
    pub solution: Option<Cells>,
}

/// The answers to choose from when guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Extinct,
    Still,
    Oscillator,
    /// Ships fly off.
    Settled,
}

impl Step {
    /// The id of the button or the palette pattern that the player is told to click.
    pub fn named_control(&self) -> Option<&str> {
        self.button.as_deref().or(self.until.stamped.as_deref())
    }
}

/// The conditions that end a step. All that are given must hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Until {
    /// The live cells are exactly those that the step began with, plus its marks.
    pub drawn: bool,
    /// The board has advanced by at least this many generations.
    pub generations: u64,
    /// The player has placed the palette pattern with this id.
    pub stamped: Option<String>,
    /// The player has gone back in time.
    pub rewound: bool,
    /// The present board meets this goal.
    pub goal: Option<Goal>,
}

/// Every lesson, in the order that they are offered.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(read_lessons);
    &LESSONS
}

fn read_lessons() -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for file in numbered_files::<Lesson>(&FILES) {
        lessons.push(Lesson {
            id: file.id,
            ..file.contents
        });
    }
    lessons
}
