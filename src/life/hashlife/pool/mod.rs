//! Interning: equal items get the same number.
//!
//! Items sit in an array, and an item's number is its place there. An [`Index`] finds them by their
//! contents. Threads add items through [`Interner`]s, which borrow the pool. So it can grow, or be
//! compacted, only while they are all stopped.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::arena::{AllocError, Arena};
use super::index::Index;
use super::interner::{Interner, Item, Lease};
use crate::life::team::Team;

/// The size of a new pool's array and table. The table never shrinks below this.
const MIN_SLOTS: usize = 1 << 12;
/// The table has two slots for each item, and its size must fit a `u32`.
const MAX_ITEMS: usize = 1 << 30;
/// The array grows by this factor. Untouched items take no memory, so spare room is cheap, whereas
/// a move copies every item.
const GROWTH_FACTOR: usize = 16;
/// The array grows by this factor if the system refuses more, or if it is at its memory cap.
const MIN_GROWTH_FACTOR: usize = 2;
/// An array that would pass one part in this many of the memory cap gets the whole cap instead. A
/// move holds the items twice for a moment, so the last one must come well below the cap.
const LAST_MOVE_DIVISOR: usize = 8;
/// The items whose slots are prefetched together while the table is rebuilt, so that their cache
/// misses overlap.
const REINDEX_BATCH: usize = 32;
/// Fewer items than this are indexed before a sleeping thread could wake to help.
const MIN_ITEMS_TO_SHARE: usize = 1 << 14;

/// A set of items, each with a number. Item 0 is blank, and so are those that are leased but unused.
pub struct Pool<T> {
    items: Arena<T>,
    /// The numbers that have been given out, counting 0.
    leased: AtomicUsize,
    /// No more numbers than this may be given out until the next reservation.
    limit: usize,
    /// One for each thread. They outlast a step, or many short steps would leave mostly blanks.
    leases: Vec<Lease>,
    slots: Arena<u32>,
    /// The most items that could ever fit in the memory cap.
    max_capacity: usize,
}

impl<T: Item> Pool<T> {
    /// `memory` is the cap in bytes. It guides how the pool grows, but the caller enforces it.
    pub fn new(memory: usize) -> Result<Self, AllocError> {
        Ok(Self {
            items: Arena::new(MIN_SLOTS)?,
            leased: AtomicUsize::new(1),
            limit: 1,
            leases: Vec::new(),
            slots: Arena::new(MIN_SLOTS)?,
            max_capacity: memory / size_of::<T>(),
        })
    }

    /// The number of items, counting the blank ones.
    pub fn len(&self) -> usize {
        self.leased.load(Relaxed)
    }

    /// The memory that will be in use once there are `more` items.
    pub fn bytes_with(&self, more: usize) -> usize {
        let items = self.len() + more;
        items * size_of::<T>() + slots_for(items) * size_of::<u32>()
    }

    /// Makes room for `more` items. If that leaves room for others, they may take `spare_bytes`.
    pub fn reserve(
        &mut self,
        more: usize,
        spare_bytes: usize,
        team: Team,
    ) -> Result<(), AllocError> {
        let needed = self.len() + more;
        if needed >= MAX_ITEMS {
            return Err(AllocError);
        }
        if needed > self.items.capacity() {
            self.grow_items(needed)?;
        }
        let slot_count = slots_for(needed);
        if slot_count > self.slots.capacity() {
            self.slots = Arena::new(slot_count)?;
            self.index_items(team);
        }
        let room = self.items.capacity().min(self.slots.capacity() / 2);
        self.limit = room.min(needed + spare_bytes / size_of::<T>());
        Ok(())
    }

    fn grow_items(&mut self, needed: usize) -> Result<(), AllocError> {
        let min_capacity = needed * MIN_GROWTH_FACTOR;
        let mut capacity = needed * GROWTH_FACTOR;
        if capacity > self.max_capacity / LAST_MOVE_DIVISOR {
            capacity = self.max_capacity.max(min_capacity);
        }
        if self.items.reallocate(self.len(), capacity).is_ok() {
            return Ok(());
        }
        self.items.reallocate(self.len(), min_capacity)
    }

    /// Enters every item in the table, which must be empty.
    fn index_items(&mut self, mut team: Team) {
        let len = self.len();
        if len < MIN_ITEMS_TO_SHARE {
            team = Team::ALONE;
        }
        let items = &self.items;
        let index = Index::new(self.slots.share());
        let share = len.div_ceil(team.size());
        let mut shares = (0..len)
            .step_by(share)
            .map(|first| first..len.min(first + share));
        let own_share = shares.next().unwrap_or(0..0);
        let index_share = |numbers| index_range(items, numbers, index);
        team.work(|| index_share(own_share), shares, index_share);
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> &T {
        self.items.get(number as usize)
    }

    /// An interner for each of so many `threads`.
    #[inline(always)]
    pub fn share(&mut self, threads: usize) -> impl Iterator<Item = Interner<'_, T>> {
        if self.leases.len() < threads {
            self.leases.resize(threads, Lease::default());
        }
        let items = &self.items.share()[..self.limit];
        let index = Index::new(self.slots.share());
        let leased = &self.leased;
        self.leases[..threads]
            .iter_mut()
            .map(move |lease| Interner {
                items,
                index,
                leased,
                lease,
            })
    }

    /// Keeps the items that `rewrite` returns, numbered from 1 in the same order. `rewrite` gets each
    /// item with its old number.
    ///
    /// It can't fail. The rest of the memory is given back if there is room to move to fresh
    /// mappings, and is otherwise used again where it is.
    pub fn compact(&mut self, mut rewrite: impl FnMut(u32, &T) -> Option<T>) {
        let old_len = self.len();
        let mut kept = 1;
        for number in 1..old_len as u32 {
            if let Some(item) = rewrite(number, self.get(number)) {
                *self.items.get_mut(kept) = item;
                kept += 1;
            }
        }
        self.leased = AtomicUsize::new(kept);
        self.limit = kept;
        self.leases.clear();

        match Arena::new(slots_for(kept)) {
            Ok(slots) => self.slots = slots,
            Err(AllocError) => self.slots.clear(0..self.slots.capacity()),
        }
        self.index_items(Team::ALONE);
        // A fresh mapping frees the pages that the dropped items had touched.
        if self.items.reallocate(kept, self.items.capacity()).is_err() {
            self.items.clear(kept..old_len);
        }
    }
}

/// Enters the items with these `numbers` in `index`.
fn index_range<T: Item>(items: &Arena<T>, numbers: Range<usize>, index: Index) {
    for first in numbers.clone().step_by(REINDEX_BATCH) {
        let batch = first..numbers.end.min(first + REINDEX_BATCH);
        let mut hashes = [0; REINDEX_BATCH];
        for (hash, number) in hashes.iter_mut().zip(batch.clone()) {
            *hash = items.get(number).hash();
            index.prefetch(*hash);
        }
        for (hash, number) in hashes.into_iter().zip(batch) {
            if !items.get(number).is_blank() {
                index.add(hash, number as u32);
            }
        }
    }
}

/// The size of a table that `items` fill no more than half of, which keeps probing short.
fn slots_for(items: usize) -> usize {
    (items * 2).next_power_of_two().max(MIN_SLOTS)
}

#[cfg(test)]
mod tests;
