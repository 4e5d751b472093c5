//! Puzzles: given cells, a budget of pieces, and a goal. See `docs/lessons-and-puzzles.md`.

use std::cmp::{Reverse, min_by_key};
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::asset_files::{numbered_files, rle_body};
use super::{Entry, Goal, by_id};
use crate::life::{Cells, Rect};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");

/// A board to which the player adds a few pieces so that it meets a goal.
#[derive(Debug, Deserialize)]
pub struct Puzzle {
    /// Comes from the file's name.
    #[serde(skip)]
    pub id: String,
    /// The given cells, which the player cannot change.
    #[serde(deserialize_with = "rle_body")]
    pub board: Cells,
    /// `[x, y, width, height]`.
    area: [i64; 4],
    /// The most pieces that the player may place.
    pub budget: usize,
    /// The palette id of the pattern that the pieces are.
    stamp: Option<String>,
    pub goal: Goal,
    /// Placements that win, for the tests.
    #[cfg(feature = "internals")]
    pub solution: Vec<Vec<i64>>,
    /// Placements that fail, for the tests.
    #[cfg(feature = "internals")]
    pub near_miss: Vec<Vec<i64>>,
}

/// How well a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub pieces: usize,
    /// How long the answer took to reach its fate.
    pub generations: u64,
}

/// Every puzzle, in the order that they are offered.
pub fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(read_puzzles);
    &PUZZLES
}

fn read_puzzles() -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    for file in numbered_files::<Puzzle>(&FILES) {
        puzzles.push(Puzzle {
            id: file.id,
            ..file.contents
        });
    }
    puzzles
}

impl Puzzle {
    /// Where pieces may be placed.
    pub fn area(&self) -> Rect {
        let [x, y, width, height] = self.area;
        Rect::sized((x, y), width, height)
    }

    /// The pattern that the pieces are, unless they are single cells.
    pub fn stamp(&self) -> Option<&'static Entry> {
        by_id(self.stamp.as_deref()?)
    }

    /// How many pieces `answer`, the whole board, has used.
    pub fn pieces_in(&self, answer: &Cells) -> usize {
        let cells_per_piece = match self.stamp() {
            Some(entry) => entry.pattern().cells.population(),
            None => 1,
        };
        let added_cells = answer.without(&self.board).population();
        added_cells.div_ceil(cells_per_piece) as usize
    }

    /// The better of two scores. In a puzzle about lasting long, that is the longer lifespan and
    /// then fewer pieces. In any other, it is fewer pieces and then fewer generations.
    pub fn better(&self, a: Score, b: Score) -> Score {
        let is_about_lasting = self.goal.after.is_some();
        if is_about_lasting {
            min_by_key(a, b, |score| (Reverse(score.generations), score.pieces))
        } else {
            min_by_key(a, b, |score| (score.pieces, score.generations))
        }
    }
}
