//! How often Life's objects come out of random soups, as `glidery search` measured it.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::text::{UserMessage, grouped, msg};

/// So many of the commonest objects are the set that a player collects.
const WELL_KNOWN_COUNT: usize = 100;

/// A class of objects that are about equally hard to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Common,
    Uncommon,
    Rare,
    VeryRare,
    Legendary,
}

impl Tier {
    pub fn name(self) -> UserMessage {
        match self {
            Self::Common => msg!("tier-common"),
            Self::Uncommon => msg!("tier-uncommon"),
            Self::Rare => msg!("tier-rare"),
            Self::VeryRare => msg!("tier-very-rare"),
            Self::Legendary => msg!("tier-legendary"),
        }
    }
}

/// How many soups of a search left at least one of some object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rarity {
    /// Its place among all objects, from 0 for the commonest.
    pub rank: usize,
    pub soups: u64,
    pub searched: u64,
}

impl Rarity {
    /// `None` for an object of Life that the search saw too seldom to measure.
    pub fn of(apgcode: &str) -> Option<Self> {
        let table = table();
        let rank = table.objects.iter().position(|(code, _)| code == apgcode)?;
        Some(Self {
            rank,
            soups: table.objects[rank].1,
            searched: table.soups,
        })
    }

    pub fn is_well_known(self) -> bool {
        self.rank < WELL_KNOWN_COUNT
    }

    /// The soups for each one that leaves it, to two figures, since the counts are only samples.
    pub fn one_in(self) -> u64 {
        let exact = self.searched as f64 / self.soups.max(1) as f64;
        let digits = (exact as u64).max(1).ilog10() + 1;
        let unit = 10u64.pow(digits.saturating_sub(2));
        (exact / unit as f64).round() as u64 * unit
    }

    /// The steps are chosen so that each tier holds some of the well-known objects.
    pub fn tier(self) -> Tier {
        match self.one_in() {
            0..=10 => Tier::Common,
            11..=500 => Tier::Uncommon,
            501..=10_000 => Tier::Rare,
            10_001..=100_000 => Tier::VeryRare,
            _ => Tier::Legendary,
        }
    }

    /// Such as "1 in 2,400 soups". A share is clearer for what a good part of all soups leave.
    pub fn message(self) -> UserMessage {
        const MIN_ONE_IN: u64 = 5;
        let one_in = self.one_in();
        if one_in >= MIN_ONE_IN {
            return msg!("rarity-one-in", soups = grouped(one_in));
        }
        let percent = self.soups * 100 / self.searched.max(1);
        msg!("rarity-share", percent = percent)
    }
}

/// The apgcodes of the well-known objects, the commonest first.
pub fn well_known_objects() -> impl Iterator<Item = &'static str> {
    let commonest = table().objects.iter().take(WELL_KNOWN_COUNT);
    commonest.map(|(code, _)| code.as_str())
}

/// The contents of `rarity.toml`.
#[derive(Deserialize)]
struct Table {
    soups: u64,
    /// Each apgcode with the number of soups that left it, the commonest first.
    objects: Vec<(String, u64)>,
}

fn table() -> &'static Table {
    static TABLE: LazyLock<Table> = LazyLock::new(|| {
        let text = include_str!("../../assets/rarity.toml");
        toml::from_str(text).expect("the table of rarity is valid")
    });
    &TABLE
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_a_million(soups: u64) -> Rarity {
        Rarity {
            rank: 0,
            soups,
            searched: 1_000_000,
        }
    }

    #[test]
    fn rarity_is_told_as_a_share_or_to_two_figures() {
        let words = |soups: u64| in_a_million(soups).message().to_string();
        assert_eq!(words(973_000), "97% of soups");
        assert_eq!(words(140_000), "1 in 7 soups");
        assert_eq!(words(421), "1 in 2,400 soups");
        assert_eq!(words(3), "1 in 330,000 soups");
    }

    #[test]
    fn a_tier_goes_by_the_figure_that_is_shown() {
        assert_eq!(in_a_million(1990).tier(), Tier::Uncommon);
        assert_eq!(in_a_million(1950).tier(), Tier::Rare);
        assert_eq!(in_a_million(9).tier(), Tier::Legendary);
    }
}
