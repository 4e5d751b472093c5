//! Gives equal things the same number: an array of items and an open-addressed index into it.

use bytemuck::Pod;

use super::arena::{Arena, Refused};

const FIRST_SLOTS: usize = 1 << 12;

pub trait Item: Pod {
    fn hash(&self) -> u64;
    fn is_equal(&self, other: &Self) -> bool;
}

/// Item 0 is all zeros and is not in the index.
pub struct Pool<T> {
    items: Arena<T>,
    len: usize,
    /// The bits under `mask` number an item. The others are part of its hash, so that a wrong item
    /// is seldom fetched. 0 is a free slot.
    slots: Arena<u32>,
    mask: u32,
    /// The most items that could ever fit in memory.
    ceiling: usize,
}

impl<T: Item> Pool<T> {
    pub fn new(memory: usize) -> Result<Self, Refused> {
        let (items, slots) = (Arena::new(FIRST_SLOTS)?, Arena::new(FIRST_SLOTS)?);
        Ok(Self {
            items,
            len: 1,
            slots,
            mask: FIRST_SLOTS as u32 - 1,
            ceiling: memory / size_of::<T>(),
        })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    fn slots_for(items: usize) -> usize {
        (items * 2).next_power_of_two().max(FIRST_SLOTS)
    }

    /// The memory in use once there are `more` items.
    pub fn bytes_with(&self, more: usize) -> usize {
        (self.len + more) * size_of::<T>() + Self::slots_for(self.len + more) * size_of::<u32>()
    }

    /// Makes room for `more` items, so that interning them cannot fail.
    pub fn reserve(&mut self, more: usize) -> Result<(), Refused> {
        let needed = self.len + more;
        if needed >= 1 << 30 {
            return Err(Refused);
        }
        if needed > self.items.capacity() {
            // Moving holds the items twice for a moment, so the last move comes well below the ceiling.
            let roomy = needed * 16;
            let capacity = if roomy > self.ceiling / 8 {
                self.ceiling.max(needed * 2)
            } else {
                roomy
            };
            self.items
                .reallocate(self.len, capacity)
                .or_else(|_| self.items.reallocate(self.len, needed * 2))?;
        }
        if Self::slots_for(needed) > self.mask as usize + 1 {
            self.reindex(Self::slots_for(needed))?;
        }
        Ok(())
    }

    fn reindex(&mut self, slots: usize) -> Result<(), Refused> {
        self.slots = Arena::new(slots)?;
        self.mask = slots as u32 - 1;
        const BATCH: usize = 16;
        for first in (1..self.len).step_by(BATCH) {
            let mut hashes = [0; BATCH];
            let batch = first..self.len.min(first + BATCH);
            for (hash, number) in hashes.iter_mut().zip(batch.clone()) {
                *hash = self.items.get(number).hash();
                self.prefetch(*hash);
            }
            for (hash, number) in hashes.into_iter().zip(batch) {
                let mut at = self.home(hash);
                while *self.slots.get(at) != 0 {
                    at = (at + 1) & self.mask as usize;
                }
                *self.slots.get_mut(at) = hash as u32 & !self.mask | number as u32;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn home(&self, hash: u64) -> usize {
        ((hash >> 32) as u32 & self.mask) as usize
    }

    #[inline(always)]
    pub fn get(&self, number: u32) -> &T {
        self.items.get(number as usize)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, number: u32) -> &mut T {
        self.items.get_mut(number as usize)
    }

    /// Starts fetching the slot that interning will need, so that several fetches overlap.
    #[inline(always)]
    pub fn prefetch(&self, hash: u64) {
        prefetch(self.slots.get(self.home(hash)));
    }

    /// Starts fetching the item that interning will probably find.
    #[inline(always)]
    pub fn prefetch_item(&self, hash: u64) {
        let slot = *self.slots.get(self.home(hash));
        let is_match = (slot ^ hash as u32) & !self.mask == 0;
        prefetch(self.get(if is_match { slot & self.mask } else { 0 }));
    }

    /// The number of the item equal to `item`, which is added if it is new. Room must be reserved.
    #[inline(always)]
    pub fn intern(&mut self, item: &T, hash: u64) -> u32 {
        let tag = hash as u32 & !self.mask;
        let mut at = self.home(hash);
        loop {
            let slot = *self.slots.get(at);
            if slot == 0 {
                break;
            }
            if slot & !self.mask == tag && self.get(slot & self.mask).is_equal(item) {
                return slot & self.mask;
            }
            at = (at + 1) & self.mask as usize;
        }
        let number = self.len as u32;
        *self.slots.get_mut(at) = tag | number;
        *self.get_mut(number) = *item;
        self.len += 1;
        number
    }

    /// Keeps the items that `rewrite` returns, in order, and gives the rest of the memory back.
    pub fn compact(
        &mut self,
        mut rewrite: impl FnMut(u32, &T) -> Option<T>,
    ) -> Result<(), Refused> {
        let mut kept = 1;
        for number in 1..self.len as u32 {
            if let Some(item) = rewrite(number, self.get(number)) {
                *self.items.get_mut(kept) = item;
                kept += 1;
            }
        }
        self.len = kept;
        self.reindex(Self::slots_for(kept))?;
        self.items.reallocate(kept, self.items.capacity())
    }
}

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
