//! One thread's way into a [`Pool`](super::pool::Pool), which other threads may be adding to too.
//!
//! A thread takes a *lease* on a run of item numbers, so that threads seldom touch the same counter
//! or write to the same cache line. It writes a new item under its next number, and only then
//! enters it in the index. Whoever finds the number there therefore finds the whole item.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::Pod;
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::index::Index;
use crate::life::prefetch::prefetch;

/// The item numbers in a lease.
pub const LEASE_LENGTH: usize = 128;

/// What a pool can hold. One that is all zeros is *blank*, and is never interned.
pub trait Item: Pod + Send + Sync {
    /// The same bytes as atomics.
    type Shared: FromBytes + IntoBytes + KnownLayout + Sync;

    /// Equal items must have equal hashes.
    fn hash(&self) -> u64;
    fn is_blank(&self) -> bool;
    fn is_equal(&self, other: &Self::Shared) -> bool;
    fn load(shared: &Self::Shared) -> Self;
    fn store(&self, shared: &Self::Shared);
}

/// A pool has no more room until it has been made larger, which no thread can do while it is shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// The numbers that one thread may still use. Aligned so that threads don't share a cache line.
#[derive(Clone, Default)]
#[repr(align(128))]
pub struct Lease(Range<u32>);

pub struct Interner<'a, T: Item> {
    /// As many as may be used before the pool is full.
    pub items: &'a [T::Shared],
    pub index: Index<'a>,
    /// How many numbers have been leased, by all the threads.
    pub leased: &'a AtomicUsize,
    pub lease: &'a mut Lease,
}

impl<'a, T: Item> Interner<'a, T> {
    #[inline(always)]
    pub fn get(&self, number: u32) -> &'a T::Shared {
        &self.items[number as usize]
    }

    /// Starts fetching the item that interning will probably find. Falling back on item 0, rather
    /// than on no fetch at all, needs no branch.
    #[inline(always)]
    pub fn prefetch_item(&self, hash: u64) {
        prefetch(self.get(self.index.guess(hash)));
    }

    /// The number of the item equal to `item`, which is added if it is new.
    #[inline(always)]
    pub fn intern(&mut self, item: &T, hash: u64) -> Result<u32, Full> {
        let mut probe = self.index.probe(hash);
        loop {
            while let Some(number) = probe.next_candidate() {
                if item.is_equal(self.get(number)) {
                    return Ok(number);
                }
            }
            if self.lease.0.is_empty() {
                self.renew_lease()?;
            }
            let number = self.lease.0.start;
            item.store(self.get(number));
            if probe.try_fill(number) {
                self.lease.0.start += 1;
                return Ok(number);
            }
            // The other thread may have added this very item. A number that goes unused must stay
            // blank, or the next rebuilding of the index would enter it.
            T::zeroed().store(self.get(number));
        }
    }

    #[cold]
    fn renew_lease(&mut self) -> Result<(), Full> {
        let take = |first| Some(first + LEASE_LENGTH).filter(|&end| end <= self.items.len());
        let first = self
            .leased
            .fetch_update(Relaxed, Relaxed, take)
            .map_err(|_| Full)?;
        self.lease.0 = first as u32..(first + LEASE_LENGTH) as u32;
        Ok(())
    }
}
