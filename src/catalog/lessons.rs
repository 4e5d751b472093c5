//! Lessons: steps that end when the player has done something. See `docs/lessons-and-puzzles.md`.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Goal, numbered_files, rle_body};
use crate::life::Cells;

#[derive(Debug, Deserialize)]
pub struct Lesson {
    #[serde(skip)]
    pub id: String,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
pub struct Step {
    #[serde(default, deserialize_with = "rle_body")]
    pub board: Option<Cells>,
    #[serde(default, deserialize_with = "rle_body")]
    pub marks: Cells,
    pub speed: Option<f64>,
    #[serde(default)]
    pub lens: bool,
    pub until: Until,
    /// A board that meets the goal, for the tests.
    #[cfg(feature = "internals")]
    #[serde(default, deserialize_with = "rle_body")]
    pub solution: Option<Cells>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Until {
    pub drawn: bool,
    pub generations: u64,
    pub stamped: Option<String>,
    pub rewound: bool,
    pub goal: Option<Goal>,
}

pub fn lessons() -> &'static [Lesson] {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/lessons");
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        numbered_files(&FILES)
            .into_iter()
            .map(|(id, lesson)| Lesson { id, ..lesson })
            .collect()
    });
    &LESSONS
}
