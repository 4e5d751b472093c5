//! The chapters of the campaign.

use serde::Deserialize;

use super::{Puzzle, puzzles};
use crate::text::{UserMessage, msg};

/// Puzzles that teach one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Chapter {
    Still,
    Ships,
    Collisions,
    Eaters,
    Logic,
    Worlds,
}

impl Chapter {
    pub const ALL: [Self; 6] = [
        Self::Still,
        Self::Ships,
        Self::Collisions,
        Self::Eaters,
        Self::Logic,
        Self::Worlds,
    ];

    fn id(self) -> &'static str {
        match self {
            Self::Still => "still",
            Self::Ships => "ships",
            Self::Collisions => "collisions",
            Self::Eaters => "eaters",
            Self::Logic => "logic",
            Self::Worlds => "worlds",
        }
    }

    pub fn title(self) -> UserMessage {
        msg!(format!("chapter-{}", self.id()))
    }

    pub fn about(self) -> UserMessage {
        msg!(format!("chapter-{}.about", self.id()))
    }

    /// Its puzzles, each with its index in the campaign.
    pub fn puzzles(self) -> impl Iterator<Item = (usize, &'static Puzzle)> {
        let all = puzzles().iter().map(|puzzle| &**puzzle).enumerate();
        all.filter(move |(_, puzzle)| puzzle.chapter == self)
    }
}
