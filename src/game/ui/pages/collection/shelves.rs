//! Sorts the finds, and the well-known objects that are still missing, into the page's sections.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::catalog::{Tier, well_known_objects};
use crate::game::collection::{FindKey, Finds, Standing};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    Tier(Tier),
    /// Life's objects beyond the well-known ones.
    MoreOfLife,
    /// Another rule, by its spelling.
    Rule(String),
}

pub struct Shelf {
    pub heading: Heading,
    /// Never empty. Only a tier has objects that are still missing.
    pub keys: Vec<FindKey>,
    pub complete: usize,
    pub sighted: usize,
}

#[derive(Default)]
pub struct Shelves {
    /// From the top of the page down.
    pub all: Vec<Shelf>,
    /// The tier of each well-known object, and how it stands. The commonest is first.
    pub well_known: Vec<(Tier, Standing)>,
    /// The commonest object that is still missing.
    pub likeliest: Option<FindKey>,
}

impl Shelves {
    pub fn of(finds: &Finds, just_found: &BTreeSet<FindKey>) -> Self {
        let mut shelves = Self::default();
        let mut keys_by_heading: BTreeMap<Heading, Vec<FindKey>> = BTreeMap::new();
        let mut shelve = |heading: Heading, key: FindKey| {
            keys_by_heading.entry(heading).or_default().push(key);
        };

        for key in well_known_objects().map(FindKey::in_life) {
            let Some(rarity) = key.rarity() else {
                continue;
            };
            let standing = finds.standing(&key);
            shelves.well_known.push((rarity.tier(), standing));
            if standing == Standing::Missing && shelves.likeliest.is_none() {
                shelves.likeliest = Some(key.clone());
            }
            shelve(Heading::Tier(rarity.tier()), key);
        }
        let mut others: Vec<_> = finds
            .iter()
            .filter(|(key, _)| !key.is_well_known())
            .collect();
        others.sort_by_key(|&(key, record)| Reverse((just_found.contains(key), record.found_at)));
        for (key, _) in others {
            if key.is_life() {
                shelve(Heading::MoreOfLife, key.clone());
            } else {
                shelve(Heading::Rule(key.rule.clone()), key.clone());
            }
        }

        for (heading, keys) in keys_by_heading {
            let count = |standing: Standing| {
                let alike = keys.iter().filter(|key| finds.standing(key) == standing);
                alike.count()
            };
            let complete = count(Standing::Complete);
            let sighted = count(Standing::Sighted);
            shelves.all.push(Shelf {
                heading,
                keys,
                complete,
                sighted,
            });
        }
        shelves
    }

    /// How many of the well-known objects stand so.
    pub fn count(&self, standing: Standing) -> usize {
        let alike = self.well_known.iter().filter(|(_, own)| *own == standing);
        alike.count()
    }
}
