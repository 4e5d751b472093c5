//! Interning: equal items get the same number.
//!
//! Items sit in an array in the order they came, and an item's number is its place there. To find
//! an item by its contents there is a hash table with linear probing, which is never more than half
//! full. Each slot of the table is a single `u32`:
//!
//! ```text
//! | tag: some bits of the item's hash | the item's number |
//!                                      <----- mask ------>
//! ```
//!
//! Fetching an item usually misses the cache, so one is compared only if its tag matches. The slot
//! that probing starts at comes from the high half of the hash, and the tag from the low half.

use bytemuck::Pod;

use super::arena::{AllocError, Arena};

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
const REINDEX_BATCH: usize = 16;
/// No item's slot has this value, since item 0 is not in the table.
const FREE_SLOT: u32 = 0;

/// What a [`Pool`] can hold.
pub trait Item: Pod {
    /// Equal items must have equal hashes.
    fn hash(&self) -> u64;
    fn is_equal(&self, other: &Self) -> bool;
}

/// A set of items, each with a number. Item 0 is all zeros and is not in the hash table.
pub struct Pool<T> {
    items: Arena<T>,
    len: usize,
    slots: Arena<u32>,
    /// One less than the number of slots, which is a power of two.
    mask: u32,
    /// The most items that could ever fit in the memory cap.
    max_capacity: usize,
}

impl<T: Item> Pool<T> {
    /// `memory` is the cap in bytes. It guides how the pool grows, but the caller enforces it.
    pub fn new(memory: usize) -> Result<Self, AllocError> {
        Ok(Self {
            items: Arena::new(MIN_SLOTS)?,
            len: 1,
            slots: Arena::new(MIN_SLOTS)?,
            mask: MIN_SLOTS as u32 - 1,
            max_capacity: memory / size_of::<T>(),
        })
    }

    /// The number of items, counting item 0.
    pub fn len(&self) -> usize {
        self.len
    }

    /// The memory that will be in use once there are `more` items.
    pub fn bytes_with(&self, more: usize) -> usize {
        let items = self.len + more;
        items * size_of::<T>() + slots_for(items) * size_of::<u32>()
    }

    /// Makes room for `more` items, so that interning them cannot fail.
    pub fn reserve(&mut self, more: usize) -> Result<(), AllocError> {
        let needed = self.len + more;
        if needed >= MAX_ITEMS {
            return Err(AllocError);
        }
        if needed > self.items.capacity() {
            self.grow_items(needed)?;
        }
        let slot_count = slots_for(needed);
        if slot_count > self.mask as usize + 1 {
            self.reindex(slot_count)?;
        }
        Ok(())
    }

    fn grow_items(&mut self, needed: usize) -> Result<(), AllocError> {
        let min_capacity = needed * MIN_GROWTH_FACTOR;
        let mut capacity = needed * GROWTH_FACTOR;
        if capacity > self.max_capacity / LAST_MOVE_DIVISOR {
            capacity = self.max_capacity.max(min_capacity);
        }
        if self.items.reallocate(self.len, capacity).is_ok() {
            return Ok(());
        }
        self.items.reallocate(self.len, min_capacity)
    }

    /// Builds a new hash table of `slot_count` slots.
    fn reindex(&mut self, slot_count: usize) -> Result<(), AllocError> {
        self.slots = Arena::new(slot_count)?;
        self.mask = slot_count as u32 - 1;
        self.index_items();
        Ok(())
    }

    /// Enters every item in the table, which must be empty.
    fn index_items(&mut self) {
        for first in (1..self.len).step_by(REINDEX_BATCH) {
            let batch = first..self.len.min(first + REINDEX_BATCH);
            let mut hashes = [0; REINDEX_BATCH];
            for (hash, number) in hashes.iter_mut().zip(batch.clone()) {
                *hash = self.items.get(number).hash();
                self.prefetch_slot(*hash);
            }
            for (hash, number) in hashes.into_iter().zip(batch) {
                self.fill_free_slot(hash, number as u32);
            }
        }
    }

    /// Enters an item in the table, given that no equal item is there.
    #[inline(always)]
    fn fill_free_slot(&mut self, hash: u64, number: u32) {
        let mut index = self.first_slot(hash);
        while *self.slots.get(index) != FREE_SLOT {
            index = self.next_slot(index);
        }
        let tag = self.tag(hash);
        *self.slots.get_mut(index) = tag | number;
    }

    /// The index of the slot that probing for `hash` starts at.
    #[inline(always)]
    fn first_slot(&self, hash: u64) -> usize {
        ((hash >> 32) as u32 & self.mask) as usize
    }

    #[inline(always)]
    fn next_slot(&self, index: usize) -> usize {
        (index + 1) & self.mask as usize
    }

    /// The bits of `hash` that a slot keeps beside the item's number.
    #[inline(always)]
    fn tag(&self, hash: u64) -> u32 {
        hash as u32 & !self.mask
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> &T {
        self.items.get(number as usize)
    }

    /// The caller must not change anything that the item's hash or equality depends on.
    #[inline(always)]
    pub fn get_mut(&mut self, number: u32) -> &mut T {
        self.items.get_mut(number as usize)
    }

    /// Starts fetching the slot that interning will need, so that several fetches overlap.
    #[inline(always)]
    pub fn prefetch_slot(&self, hash: u64) {
        prefetch(self.slots.get(self.first_slot(hash)));
    }

    /// Starts fetching the item that interning will probably find.
    #[inline(always)]
    pub fn prefetch_item(&self, hash: u64) {
        let slot = *self.slots.get(self.first_slot(hash));
        let tag_matches = (slot ^ hash as u32) & !self.mask == 0;
        // Falling back on item 0, rather than on no fetch at all, needs no branch.
        let number = if tag_matches { slot & self.mask } else { 0 };
        prefetch(self.get(number));
    }

    /// The number of the item equal to `item`, which is added if it is new. Room must be reserved.
    #[inline(always)]
    pub fn intern(&mut self, item: &T, hash: u64) -> u32 {
        let tag = self.tag(hash);
        let mut index = self.first_slot(hash);
        loop {
            let slot = *self.slots.get(index);
            if slot == FREE_SLOT {
                break;
            }
            let number = slot & self.mask;
            if slot & !self.mask == tag && self.get(number).is_equal(item) {
                return number;
            }
            index = self.next_slot(index);
        }
        let number = self.len as u32;
        *self.slots.get_mut(index) = tag | number;
        *self.get_mut(number) = *item;
        self.len += 1;
        number
    }

    /// Keeps the items that `rewrite` returns, numbered from 1 in the same order. `rewrite` gets each
    /// item with its old number.
    ///
    /// It can't fail. The rest of the memory is given back if there is room to move to fresh
    /// mappings, and is otherwise used again where it is.
    pub fn compact(&mut self, mut rewrite: impl FnMut(u32, &T) -> Option<T>) {
        let mut kept = 1;
        for number in 1..self.len as u32 {
            if let Some(item) = rewrite(number, self.get(number)) {
                *self.items.get_mut(kept) = item;
                kept += 1;
            }
        }
        self.len = kept;
        if self.reindex(slots_for(kept)).is_err() {
            self.slots.clear();
            self.index_items();
        }
        // A fresh mapping frees the pages that the dropped items had touched.
        let _ = self.items.reallocate(kept, self.items.capacity());
    }
}

/// The size of a table that `items` fill no more than half of, which keeps probing short.
fn slots_for(items: usize) -> usize {
    (items * 2).next_power_of_two().max(MIN_SLOTS)
}

/// Asks the processor to bring `item` into its cache. This does nothing except on x86-64.
#[inline(always)]
fn prefetch<T>(item: &T) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn hint(_sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
            hint(sse2, std::ptr::from_ref(item).cast());
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

#[cfg(test)]
mod tests {
    use bytemuck::{Pod, Zeroable};

    use super::{AllocError, Item, Pool};

    const MEMORY: usize = 64 << 20;

    /// An item of 16 bytes that carries its own hash, so that a test can force collisions.
    #[derive(Clone, Copy, Pod, Zeroable)]
    #[repr(C)]
    struct Entry {
        value: u64,
        hash: u64,
    }

    impl Item for Entry {
        fn hash(&self) -> u64 {
            self.hash
        }

        fn is_equal(&self, other: &Self) -> bool {
            self.value == other.value
        }
    }

    fn intern_with_hash(pool: &mut Pool<Entry>, value: u64, hash: u64) -> u32 {
        pool.reserve(1).unwrap();
        pool.intern(&Entry { value, hash }, hash)
    }

    fn intern(pool: &mut Pool<Entry>, value: u64) -> u32 {
        intern_with_hash(pool, value, value.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    /// The values from 1 to 10,000, which is more than a new pool has room for.
    fn large_pool() -> Pool<Entry> {
        let mut pool = Pool::new(MEMORY).unwrap();
        for value in 1..=10_000 {
            intern(&mut pool, value);
        }
        pool
    }

    #[test]
    fn equal_items_get_the_same_number() {
        let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
        assert_eq!(intern(&mut pool, 70), 1);
        assert_eq!(intern(&mut pool, 80), 2);
        assert_eq!(intern(&mut pool, 70), 1);

        assert_eq!(pool.len(), 3);
        assert_eq!(pool.get(0).value, 0);
        assert_eq!(pool.get(2).value, 80);
    }

    #[test]
    fn items_with_the_same_hash_stay_apart() {
        let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
        // This hash starts at the last slot, so probing has to wrap round.
        for _ in 0..2 {
            assert_eq!(intern_with_hash(&mut pool, 70, u64::MAX), 1);
            assert_eq!(intern_with_hash(&mut pool, 80, u64::MAX), 2);
            assert_eq!(intern_with_hash(&mut pool, 90, u64::MAX), 3);
        }
    }

    #[test]
    fn growth_keeps_every_item_and_its_number() {
        let mut pool = large_pool();
        for number in 1..=10_000u32 {
            assert_eq!(pool.get(number).value, u64::from(number));
            assert_eq!(intern(&mut pool, u64::from(number)), number);
        }
        assert_eq!(pool.len(), 10_001);
        assert_eq!(pool.bytes_with(0), 10_001 * 16 + 32_768 * 4);
    }

    #[test]
    fn more_items_than_can_be_numbered_are_refused() {
        let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
        assert_eq!(pool.reserve(1 << 30), Err(AllocError));
        assert_eq!(intern(&mut pool, 70), 1);
    }

    #[test]
    fn compaction_renumbers_the_kept_items_and_forgets_the_rest() {
        let mut pool = large_pool();
        pool.compact(|number, entry| {
            if number.is_multiple_of(10) {
                Some(*entry)
            } else {
                None
            }
        });

        assert_eq!(pool.len(), 1_001);
        assert_eq!(pool.bytes_with(0), 1_001 * 16 + 4_096 * 4);
        assert_eq!(intern(&mut pool, 10), 1);
        assert_eq!(intern(&mut pool, 10_000), 1_000);
        assert_eq!(intern(&mut pool, 11), 1_001, "a dropped item is new again");
    }

    #[test]
    fn compaction_finds_items_by_their_rewritten_contents() {
        let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
        intern(&mut pool, 70);
        let rewritten = Entry {
            value: 71,
            hash: u64::MAX,
        };
        pool.compact(|_, _| Some(rewritten));

        assert_eq!(intern_with_hash(&mut pool, 71, u64::MAX), 1);
        assert_eq!(intern(&mut pool, 70), 2);
    }
}
