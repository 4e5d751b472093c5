//! What the soups have left so far.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::analysis::orbit::Orbit;

/// How many of the longest-lived soups are kept. Finding each one's lifespan costs a dozen replays.
const LONGEST_LIVED_KEPT: usize = 5;
/// The most kinds listed. Under some rules nearly every soup leaves a new one.
const MAX_KINDS: usize = 50_000;

/// A still life, oscillator or spaceship, wherever it is and however it is turned.
pub struct ObjectKind {
    pub apgcode: Arc<str>,
    pub orbit: Arc<Orbit>,
}

/// One kind of object that soups have left.
#[derive(Clone, Debug)]
pub struct Find {
    pub apgcode: Arc<str>,
    pub orbit: Arc<Orbit>,
    /// How many there were in all.
    pub count: u64,
    /// How many soups left at least one.
    pub soups: u64,
    /// The number of the first soup that did.
    pub first_soup: u64,
    /// Lets a thread count each soup once.
    last_soup: u64,
}

/// A soup that took long to settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LongLived {
    /// Its number.
    pub soup: u64,
    /// The first generation at which it had settled.
    pub lifespan: u64,
}

/// The outcome of some soups.
#[derive(Clone, Debug, Default)]
pub struct SoupTally {
    /// How many were run, the unsettled included.
    pub soups: u64,
    /// How many reached a limit. Nothing that they left is counted.
    pub unsettled: u64,
    /// How many objects were of kinds that came after the list was full.
    pub unlisted: u64,
    /// The longest first. Of two that lasted equally long, the earlier soup comes first.
    pub longest_lived: Vec<LongLived>,
    finds: FxHashMap<Arc<str>, Find>,
}

impl SoupTally {
    pub fn find(&self, apgcode: &str) -> Option<&Find> {
        self.finds.get(apgcode)
    }

    /// Of kinds that are equally common, the one that was found first comes first.
    pub fn commonest_first(&self) -> Vec<&Find> {
        let mut finds: Vec<&Find> = self.finds.values().collect();
        finds.sort_unstable_by_key(|&find| (Reverse(find.count), find.first_soup, &find.apgcode));
        finds
    }

    /// Counts the `objects` of soup number `soup`, which is later than any counted so far.
    pub(super) fn count_objects(&mut self, soup: u64, objects: &[Arc<ObjectKind>]) {
        for kind in objects {
            if let Some(find) = self.finds.get_mut(&*kind.apgcode) {
                find.count += 1;
                find.soups += u64::from(find.last_soup != soup);
                find.last_soup = soup;
                continue;
            }
            let find = Find {
                apgcode: Arc::clone(&kind.apgcode),
                orbit: Arc::clone(&kind.orbit),
                count: 1,
                soups: 1,
                first_soup: soup,
                last_soup: soup,
            };
            self.finds.insert(Arc::clone(&kind.apgcode), find);
        }
    }

    /// The least lifespan that would put soup number `soup` among the longest-lived.
    pub(super) fn lifespan_needed(&self, soup: u64) -> u64 {
        match self.longest_lived.get(LONGEST_LIVED_KEPT - 1) {
            Some(last) => last.lifespan + u64::from(soup > last.soup),
            None => 0,
        }
    }

    pub(super) fn note_lifespan(&mut self, entry: LongLived) {
        let list = &mut self.longest_lived;
        if !list.contains(&entry) {
            list.push(entry);
            list.sort_unstable_by_key(|entry| (Reverse(entry.lifespan), entry.soup));
            list.truncate(LONGEST_LIVED_KEPT);
        }
    }

    /// Adds the threads' shares of the next soups. The result is the same however they were shared.
    pub(super) fn absorb(&mut self, shares: Vec<Self>) {
        let mut finds = Vec::new();
        for share in shares {
            self.soups += share.soups;
            self.unsettled += share.unsettled;
            for entry in share.longest_lived {
                self.note_lifespan(entry);
            }
            finds.extend(share.finds.into_values());
        }
        // In this order a kind's first soup comes first, and a full list has the earliest kinds.
        finds.sort_unstable_by(|a, b| (a.first_soup, &a.apgcode).cmp(&(b.first_soup, &b.apgcode)));
        for find in finds {
            if let Some(known) = self.finds.get_mut(&*find.apgcode) {
                known.count += find.count;
                known.soups += find.soups;
            } else if self.finds.len() < MAX_KINDS {
                self.finds.insert(Arc::clone(&find.apgcode), find);
            } else {
                self.unlisted += find.count;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A share in which each of `soups` left two objects of a kind of its own.
    fn share_of(soups: impl Iterator<Item = u64>) -> SoupTally {
        let orbit = Arc::new(Orbit {
            phases: Vec::new(),
            shift: (0, 0),
        });
        let mut share = SoupTally::default();
        for soup in soups {
            let kind = Arc::new(ObjectKind {
                apgcode: soup.to_string().into(),
                orbit: Arc::clone(&orbit),
            });
            share.count_objects(soup, &[Arc::clone(&kind), kind]);
        }
        share
    }

    #[test]
    fn a_full_list_keeps_the_earliest_kinds_and_counts_the_rest() {
        let end = MAX_KINDS as u64 + 10;
        let mut tally = SoupTally::default();
        tally.absorb(vec![
            share_of((1..end).step_by(2)),
            share_of((0..end).step_by(2)),
        ]);
        assert_eq!(tally.unlisted, 20);
        let last = tally.commonest_first()[MAX_KINDS - 1];
        assert_eq!((last.first_soup, last.count, last.soups), (end - 11, 2, 1));
    }
}
