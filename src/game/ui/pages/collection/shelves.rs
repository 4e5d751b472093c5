//! Sorts the finds, and the well-known objects that are still missing, into the page's sections.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::catalog::{Tier, well_known_objects};
use crate::game::collection::{FindKey, Finds, rarest_first};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heading {
    /// What this visit shows for the first time.
    JustFound,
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
    pub found: usize,
}

#[derive(Default)]
pub struct Shelves {
    /// From the top of the page down.
    pub all: Vec<Shelf>,
    /// The tier of each well-known object, and whether it has been found. The commonest is first.
    pub well_known: Vec<(Tier, bool)>,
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

        let mut fresh: Vec<&FindKey> = just_found.iter().collect();
        fresh.sort_by_cached_key(|key| (!key.is_life(), rarest_first(key)));
        for key in fresh {
            shelve(Heading::JustFound, key.clone());
        }
        for key in well_known_objects().map(FindKey::in_life) {
            let Some(rarity) = key.rarity() else {
                continue;
            };
            let is_found = finds.get(&key).is_some();
            shelves.well_known.push((rarity.tier(), is_found));
            if !is_found && shelves.likeliest.is_none() {
                shelves.likeliest = Some(key.clone());
            }
            shelve(Heading::Tier(rarity.tier()), key);
        }
        let mut others: Vec<_> = finds
            .iter()
            .filter(|(key, _)| !key.is_well_known())
            .collect();
        others.sort_by_key(|(_, record)| Reverse(record.found_at));
        for (key, _) in others {
            if key.is_life() {
                shelve(Heading::MoreOfLife, key.clone());
            } else {
                shelve(Heading::Rule(key.rule.clone()), key.clone());
            }
        }

        for (heading, keys) in keys_by_heading {
            let found = keys.iter().filter(|key| finds.get(key).is_some()).count();
            shelves.all.push(Shelf {
                heading,
                keys,
                found,
            });
        }
        shelves
    }
}
