//! What the player has found. It is plain data, and bounded, since a hunt under a wild rule meets
//! new kinds without end.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::catalog::{Rarity, Specimen};
use crate::life::{LifeRule, Rect, Topology};

/// The most kinds kept for Life, besides any well-known ones that come later.
const MAX_LIFE_KINDS: usize = 3000;
/// The most kinds kept for any other rule, and for all of those together.
const MAX_KINDS_PER_RULE: usize = 300;
const MAX_OTHER_KINDS: usize = 3000;
/// A longer code is of an object too large to make out on a card.
const MAX_CODE_BYTES: usize = 400;
/// The longest text of one board. The Random button's soup on the endless plane takes far less.
pub const MAX_BOARD_BYTES: usize = 64 << 10;
/// The text of all boards. Once that is full, finds are kept without theirs.
const MAX_TOTAL_BOARD_BYTES: usize = 8 << 20;
/// How Conway's rule is spelt.
const LIFE: &str = "B3/S23";

/// One kind of object under one rule.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FindKey {
    /// The rule's own spelling, without edges.
    pub rule: String,
    pub apgcode: String,
}

impl FindKey {
    pub fn new(rule: LifeRule, apgcode: &str) -> Self {
        Self {
            rule: rule.on(Topology::ENDLESS).to_string(),
            apgcode: apgcode.to_owned(),
        }
    }

    pub fn in_life(apgcode: &str) -> Self {
        Self {
            rule: LIFE.to_owned(),
            apgcode: apgcode.to_owned(),
        }
    }

    pub fn is_life(&self) -> bool {
        self.rule == LIFE
    }

    /// Only Life's objects have been measured.
    pub fn rarity(&self) -> Option<Rarity> {
        if !self.is_life() {
            return None;
        }
        Rarity::of(&self.apgcode)
    }

    pub fn is_well_known(&self) -> bool {
        self.rarity().is_some_and(Rarity::is_well_known)
    }

    /// `None` if the key, which may have come from a file, is of no object.
    pub fn specimen(&self) -> Option<Specimen> {
        let rule: LifeRule = self.rule.parse().ok()?;
        Specimen::of(&self.apgcode, rule.on(Topology::ENDLESS))
    }
}

/// When and where on its board an object appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appearance {
    /// Counted from the board's own generation.
    pub generations: u64,
    pub place: Rect,
}

/// How far the player has got with one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Missing,
    /// A hunt has turned it up, but the player has yet to see it arise.
    Sighted,
    Complete,
}

/// How one kind was first found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FindRecord {
    /// In seconds since 1970.
    pub found_at: i64,
    pub is_from_hunt: bool,
    /// The board that it came from, as RLE, unless that was too large to keep.
    pub board: Option<Arc<str>>,
    pub appearance: Option<Appearance>,
    /// Whether it has arisen on the player's screen, then or since.
    pub is_complete: bool,
    /// Whether the Collection page has shown it as it now stands.
    pub is_seen: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finds {
    records: BTreeMap<FindKey, FindRecord>,
    kinds_by_rule: BTreeMap<String, usize>,
    /// One soup gives many finds, which share its text.
    boards: BTreeSet<Arc<str>>,
    board_bytes: usize,
}

impl Finds {
    pub fn get(&self, key: &FindKey) -> Option<&FindRecord> {
        self.records.get(key)
    }

    pub fn standing(&self, key: &FindKey) -> Standing {
        match self.get(key) {
            None => Standing::Missing,
            Some(record) if record.is_complete => Standing::Complete,
            Some(_) => Standing::Sighted,
        }
    }

    /// In the order of their rules.
    pub fn iter(&self) -> impl Iterator<Item = (&FindKey, &FindRecord)> {
        self.records.iter()
    }

    /// Whether this kind is new, and there is room for it.
    pub fn wants(&self, key: &FindKey) -> bool {
        if key.apgcode.len() > MAX_CODE_BYTES || self.records.contains_key(key) {
            return false;
        }
        let kinds_of = |rule: &str| self.kinds_by_rule.get(rule).copied().unwrap_or(0);
        if key.is_life() {
            return kinds_of(LIFE) < MAX_LIFE_KINDS || key.is_well_known();
        }
        let other_kinds = self.records.len() - kinds_of(LIFE);
        kinds_of(&key.rule) < MAX_KINDS_PER_RULE && other_kinds < MAX_OTHER_KINDS
    }

    /// Returns whether the find was [wanted](Self::wants).
    pub fn add(&mut self, key: FindKey, mut record: FindRecord) -> bool {
        if !self.wants(&key) {
            return false;
        }
        record.board = record.board.and_then(|board| self.share(board));
        *self.kinds_by_rule.entry(key.rule.clone()).or_default() += 1;
        self.records.insert(key, record);
        true
    }

    /// Completes a kind that was only sighted, and returns whether it was.
    pub fn complete(&mut self, key: &FindKey) -> bool {
        let record = self.records.get_mut(key);
        let Some(record) = record.filter(|record| !record.is_complete) else {
            return false;
        };
        record.is_complete = true;
        record.is_seen = false;
        true
    }

    /// The one copy of `board`, if there is room for it.
    fn share(&mut self, board: Arc<str>) -> Option<Arc<str>> {
        if let Some(shared) = self.boards.get(&board) {
            return Some(Arc::clone(shared));
        }
        let total_bytes = self.board_bytes + board.len();
        if board.len() > MAX_BOARD_BYTES || total_bytes > MAX_TOTAL_BOARD_BYTES {
            return None;
        }
        self.board_bytes = total_bytes;
        self.boards.insert(Arc::clone(&board));
        Some(board)
    }

    pub fn unseen(&self) -> impl Iterator<Item = &FindKey> {
        let unseen = self.iter().filter(|(_, record)| !record.is_seen);
        unseen.map(|(key, _)| key)
    }

    pub fn mark_all_seen(&mut self) {
        for record in self.records.values_mut() {
            record.is_seen = true;
        }
    }

    /// Adds what another window has found. A kind that both have keeps its record here, and is
    /// complete if it is in either.
    pub fn merge(&mut self, other: &Self) {
        for (key, theirs) in other.iter() {
            if theirs.is_complete {
                self.complete(key);
            }
            if let Some(own) = self.records.get_mut(key) {
                own.is_seen |= theirs.is_seen && theirs.is_complete == own.is_complete;
            } else {
                self.add(key.clone(), theirs.clone());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(rule: &str, number: usize) -> FindKey {
        FindKey::new(rule.parse().unwrap(), &format!("xs9_{number}"))
    }

    fn from_board(text: String) -> FindRecord {
        FindRecord {
            board: Some(text.into()),
            ..FindRecord::default()
        }
    }

    #[test]
    fn life_is_one_rule_whatever_its_edges() {
        assert_eq!(key("B3/S23:T20,20", 1), FindKey::in_life("xs9_1"));
    }

    #[test]
    fn a_complete_find_outranks_a_sighting_whichever_window_saves_first() {
        let key = key("B3/S23", 0);
        let mut sighted = Finds::default();
        sighted.add(key.clone(), FindRecord::default());
        sighted.mark_all_seen();
        let mut complete = sighted.clone();
        assert!(complete.complete(&key));
        assert!(!complete.complete(&key));

        for (first, second) in [(&sighted, &complete), (&complete, &sighted)] {
            let mut merged = first.clone();
            merged.merge(second);
            assert_eq!(merged.standing(&key), Standing::Complete);
            assert_eq!(merged.unseen().count(), 1);
        }
    }

    #[test]
    fn a_wild_rule_fills_only_its_own_room() {
        let mut finds = Finds::default();
        for number in 0..1000 {
            finds.add(key("B3/S12345", number), FindRecord::default());
        }
        assert_eq!(finds.iter().count(), MAX_KINDS_PER_RULE);
        assert!(finds.wants(&key("B36/S23", 0)));
        assert!(finds.wants(&key("B3/S23", 0)));
    }

    #[test]
    fn a_board_is_charged_once_and_finds_outlast_the_room_for_boards() {
        let mut finds = Finds::default();
        let board = |number: usize| format!("{number:04}").repeat(MAX_BOARD_BYTES / 4);
        let room = MAX_TOTAL_BOARD_BYTES / MAX_BOARD_BYTES;
        for number in 0..=2 * room {
            assert!(finds.add(key("B3/S23", number), from_board(board(number / 2))));
        }
        let with_boards = finds.iter().filter(|(_, record)| record.board.is_some());
        assert_eq!(with_boards.count(), 2 * room);
    }
}
