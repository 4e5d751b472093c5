//! The few numbers that a generated puzzle is made from, and stored as.

use std::fmt;

use crate::text::{UserMessage, grouped, msg};

/// How hard a generated puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in stored files and in message ids.
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    pub fn name(self) -> UserMessage {
        msg!(format!("made-level-{}", self.id()))
    }

    pub fn about(self) -> UserMessage {
        msg!(format!("made-level-{}.about", self.id()))
    }
}

/// A date in the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: i16,
    pub month: i8,
    pub day: i8,
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Names one generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    Seeded { level: Level, seed: u32 },
    Daily(Day),
}

impl Recipe {
    pub fn level(self) -> Level {
        match self {
            Self::Seeded { level, .. } => level,
            Self::Daily(_) => Level::Medium,
        }
    }

    pub fn label(self) -> UserMessage {
        match self {
            Self::Seeded { level, seed } => {
                msg!(
                    "made-numbered",
                    level = level.name(),
                    number = grouped(seed)
                )
            }
            Self::Daily(day) => msg!("made-daily", date = day.to_string()),
        }
    }

    /// The id of its puzzle, such as `made-easy-12` or `daily-2026-12-25`.
    pub fn id(self) -> String {
        match self {
            Self::Seeded { level, seed } => format!("made-{}-{seed}", level.id()),
            Self::Daily(day) => format!("daily-{day}"),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let parts: Vec<&str> = id.split('-').collect();
        match parts.as_slice() {
            ["made", name, seed] => Some(Self::Seeded {
                level: Level::ALL.into_iter().find(|level| level.id() == *name)?,
                seed: seed.parse().ok()?,
            }),
            ["daily", year, month, day] => Some(Self::Daily(Day {
                year: year.parse().ok()?,
                month: month.parse().ok()?,
                day: day.parse().ok()?,
            })),
            _ => None,
        }
    }

    /// Goes up by one from each puzzle to the next, or from each day of a month to the next.
    pub(super) fn serial(self) -> u64 {
        match self {
            Self::Seeded { seed, .. } => u64::from(seed),
            Self::Daily(Day { year, month, day }) => {
                let months = i64::from(year) * 12 + i64::from(month);
                (months * 31 + i64::from(day)).unsigned_abs()
            }
        }
    }

    /// No two recipes share one.
    pub(super) fn dice_seed(self) -> u64 {
        let series = match self {
            Self::Seeded { level, .. } => level as u64,
            Self::Daily(_) => Level::ALL.len() as u64,
        };
        (series << u32::BITS) | self.serial()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recipe_is_read_back_from_its_id() {
        let daily = Recipe::Daily(Day {
            year: 2027,
            month: 1,
            day: 9,
        });
        let seeded = Recipe::Seeded {
            level: Level::Hard,
            seed: u32::MAX,
        };
        for (recipe, id) in [
            (daily, "daily-2027-01-09"),
            (seeded, "made-hard-4294967295"),
        ] {
            assert_eq!(recipe.id(), id);
            assert_eq!(Recipe::from_id(id), Some(recipe));
        }
        for id in ["make-blinker", "made-easy", "made-odd-1", "daily-1-2-x", ""] {
            assert_eq!(Recipe::from_id(id), None);
        }
    }
}
