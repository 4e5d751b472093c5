//! The hash table that finds a pool's items by their contents.
//!
//! It uses linear probing, and is never more than half full. Each slot is a single `u32`:
//!
//! ```text
//! | tag: some bits of the item's hash | the item's number |
//!                                      <----- mask ------>
//! ```
//!
//! Fetching an item usually misses the cache, so one is compared only if its tag matches. The slot
//! that probing starts at comes from the high half of the hash, and the tag from the low half.
//!
//! A slot is only ever filled, by a compare-and-swap, so threads need no lock to share the table.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::life::prefetch::prefetch;

/// No item's slot has this value, since item 0 is not in the table.
const FREE_SLOT: u32 = 0;

#[derive(Clone, Copy)]
pub struct Index<'a> {
    slots: &'a [AtomicU32],
    /// One less than the number of slots, which is a power of two.
    mask: u32,
}

/// Where a search for one hash has got to.
pub struct Probe<'a> {
    index: Index<'a>,
    position: usize,
    tag: u32,
}

impl<'a> Index<'a> {
    #[inline(always)]
    pub fn new(slots: &'a [AtomicU32]) -> Self {
        Self {
            slots,
            mask: slots.len() as u32 - 1,
        }
    }

    #[inline(always)]
    pub fn probe(self, hash: u64) -> Probe<'a> {
        Probe {
            index: self,
            position: ((hash >> 32) as u32 & self.mask) as usize,
            tag: hash as u32 & !self.mask,
        }
    }

    /// Starts fetching the slot that a probe for `hash` begins at.
    #[inline(always)]
    pub fn prefetch(self, hash: u64) {
        prefetch(self.probe(hash).slot());
    }

    /// The number of the item that a probe for `hash` will probably find, or 0.
    #[inline(always)]
    pub fn guess(self, hash: u64) -> u32 {
        let probe = self.probe(hash);
        let slot = probe.slot().load(Relaxed);
        let tag_matches = slot & !self.mask == probe.tag;
        if tag_matches { slot & self.mask } else { 0 }
    }

    /// Enters an item, given that no equal item is there.
    #[inline(always)]
    pub fn add(self, hash: u64, number: u32) {
        let mut probe = self.probe(hash);
        while probe.next_candidate().is_some() || !probe.try_fill(number) {}
    }
}

impl<'a> Probe<'a> {
    #[inline(always)]
    fn slot(&self) -> &'a AtomicU32 {
        &self.index.slots[self.position]
    }

    /// The number of the next item with the right tag, or `None` on coming to a free slot.
    #[inline(always)]
    pub fn next_candidate(&mut self) -> Option<u32> {
        let mask = self.index.mask;
        loop {
            let slot = self.slot().load(Acquire);
            if slot == FREE_SLOT {
                return None;
            }
            self.position = (self.position + 1) & mask as usize;
            if slot & !mask == self.tag {
                return Some(slot & mask);
            }
        }
    }

    /// Puts `number` in the free slot that the probe has come to. If another thread got there
    /// first it returns false, and that thread's item is the next to be looked at.
    #[inline(always)]
    pub fn try_fill(&self, number: u32) -> bool {
        let slot = self.slot();
        let outcome = slot.compare_exchange(FREE_SLOT, self.tag | number, Release, Relaxed);
        outcome.is_ok()
    }
}
