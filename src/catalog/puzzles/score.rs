//! Scores, and the stars that they earn against a puzzle's par.

use std::cmp::{Reverse, min_by_key};

use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::text::{UserMessage, msg};

pub const MAX_STARS: u8 = 3;

/// How well a puzzle was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub pieces: usize,
    /// How long the answer took to reach its fate, or to make its last delivery.
    pub generations: u64,
}

impl Puzzle {
    /// Whether more generations are better.
    pub fn is_about_lasting(&self) -> bool {
        self.goal.after.is_some()
    }

    /// What a win with this score earns.
    pub fn stars(&self, score: Score) -> u8 {
        let (has_second, has_third) = match self.lifespan_for_two_stars() {
            Some(lifespan) => (
                score.generations >= lifespan,
                score.generations >= self.par.generations,
            ),
            None => (
                score.pieces <= self.par.pieces,
                score.generations <= self.par.generations,
            ),
        };
        match (has_second, has_third) {
            (false, _) => 1,
            (true, false) => 2,
            (true, true) => MAX_STARS,
        }
    }

    /// In a puzzle about lasting long, halfway from a bare win to par.
    fn lifespan_for_two_stars(&self) -> Option<u64> {
        Some((self.goal.after? + self.par.generations).div_ceil(2))
    }

    /// What would earn one more star than `score` does.
    pub fn next_star(&self, score: Score) -> Option<UserMessage> {
        let par = self.par;
        match (self.stars(score), self.lifespan_for_two_stars()) {
            (MAX_STARS, _) => None,
            (1, Some(lifespan)) => Some(msg!("judge-star-longer", count = lifespan)),
            (_, Some(_)) => Some(msg!("judge-star-longer", count = par.generations)),
            (1, None) => Some(msg!("judge-star-fewer", count = par.pieces)),
            (_, None) => Some(msg!("judge-star-sooner", count = par.generations)),
        }
    }

    pub fn score_message(&self, score: Score) -> UserMessage {
        let pieces = if self.is_of_single_cells() {
            msg!("judge-cells", count = score.pieces)
        } else {
            msg!("judge-pieces", count = score.pieces)
        };
        if score.generations == 0 {
            return pieces;
        }
        msg!("judge-score", pieces = pieces, count = score.generations)
    }

    /// The better of two scores, or `a` if they are as good. In a puzzle about lasting long, that is
    /// the longer lifespan and then fewer pieces. In any other, it is more stars, then fewer pieces
    /// and then fewer generations.
    pub fn better(&self, a: Score, b: Score) -> Score {
        if self.is_about_lasting() {
            min_by_key(a, b, |score| (Reverse(score.generations), score.pieces))
        } else {
            min_by_key(a, b, |score| {
                (Reverse(self.stars(*score)), score.pieces, score.generations)
            })
        }
    }
}
