//! Puzzles: given cells, a budget of pieces, and a goal. See `docs/lessons-and-puzzles.md`.

use std::cmp::Reverse;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use super::{Entry, Goal, by_id, numbered_files, rle_body};
use crate::life::{Cells, Rect};

#[derive(Debug, Deserialize)]
pub struct Puzzle {
    #[serde(skip)]
    pub id: String,
    #[serde(deserialize_with = "rle_body")]
    pub board: Cells,
    area: [i64; 4],
    pub budget: usize,
    stamp: Option<String>,
    pub goal: Goal,
    /// Placements that win and that fail, for the tests.
    #[cfg(feature = "internals")]
    pub solution: Vec<Vec<i64>>,
    #[cfg(feature = "internals")]
    pub near_miss: Vec<Vec<i64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub pieces: usize,
    pub generations: u64,
}

pub fn puzzles() -> &'static [Puzzle] {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/puzzles");
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        numbered_files(&FILES)
            .into_iter()
            .map(|(id, puzzle)| Puzzle { id, ..puzzle })
            .collect()
    });
    &PUZZLES
}

impl Puzzle {
    pub fn area(&self) -> Rect {
        let [x, y, width, height] = self.area;
        Rect::sized((x, y), width, height)
    }

    /// The pattern that the pieces are, unless they are single cells.
    pub fn stamp(&self) -> Option<&'static Entry> {
        self.stamp.as_deref().and_then(by_id)
    }

    /// How many pieces `answer`, the whole board, has used.
    pub fn pieces_in(&self, answer: &Cells) -> usize {
        let piece = self
            .stamp()
            .map_or(1, |entry| entry.pattern().cells.population());
        answer.without(&self.board).population().div_ceil(piece) as usize
    }

    /// A puzzle about lasting long is scored by lifespan, and any other by economy.
    pub fn better(&self, a: Score, b: Score) -> Score {
        match self.goal.after {
            Some(_) => {
                std::cmp::min_by_key(a, b, |score| (Reverse(score.generations), score.pieces))
            }
            None => std::cmp::min_by_key(a, b, |score| (score.pieces, score.generations)),
        }
    }
}
