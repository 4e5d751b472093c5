use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};

use super::{AllocError, Item, Pool, Team};
use crate::life::hashlife::interner::{Full, LEASE_LENGTH};

const MEMORY: usize = 64 << 20;

/// An item of 16 bytes that carries its own hash, so that a test can force collisions.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    value: u64,
    hash: u64,
}

impl Item for Entry {
    type Shared = [AtomicU64; 2];

    fn hash(&self) -> u64 {
        self.hash
    }

    fn is_blank(&self) -> bool {
        self.value == 0
    }

    fn is_equal(&self, other: &Self::Shared) -> bool {
        self.value == Self::load(other).value
    }

    fn load([value, hash]: &Self::Shared) -> Self {
        Self {
            value: value.load(Relaxed),
            hash: hash.load(Relaxed),
        }
    }

    fn store(&self, [value, hash]: &Self::Shared) {
        value.store(self.value, Relaxed);
        hash.store(self.hash, Relaxed);
    }
}

fn intern_with_hash(pool: &mut Pool<Entry>, value: u64, hash: u64) -> u32 {
    pool.reserve(LEASE_LENGTH, 0, Team::ALONE).unwrap();
    let mut interner = pool.share(1).next().unwrap();
    interner.intern(&Entry { value, hash }, hash).unwrap()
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

    assert_eq!(pool.len(), 1 + LEASE_LENGTH);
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
    assert_eq!(pool.len(), 1 + 10_000usize.next_multiple_of(LEASE_LENGTH));
    assert_eq!(pool.bytes_with(0), pool.len() * 16 + 32_768 * 4);
}

#[test]
fn more_items_than_can_be_numbered_are_refused() {
    let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
    assert_eq!(pool.reserve(1 << 30, 0, Team::ALONE), Err(AllocError));
    assert_eq!(intern(&mut pool, 70), 1);
}

#[test]
fn compaction_renumbers_the_kept_items_and_forgets_the_rest() {
    let mut pool = large_pool();
    pool.compact(|number, entry| {
        if number.is_multiple_of(10) && !entry.is_blank() {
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
    pool.compact(|number, _| (number == 1).then_some(rewritten));

    assert_eq!(intern_with_hash(&mut pool, 71, u64::MAX), 1);
    assert_eq!(intern(&mut pool, 70), 2);
}

#[test]
fn no_more_is_added_than_was_reserved() {
    let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
    pool.reserve(LEASE_LENGTH, 0, Team::ALONE).unwrap();
    let mut interner = pool.share(1).next().unwrap();
    let mut add = |value| interner.intern(&Entry { value, hash: 0 }, 0);
    assert!((1..=LEASE_LENGTH as u64).all(|value| add(value).is_ok()));
    assert_eq!(add(1000), Err(Full));
    assert_eq!(add(7), Ok(7), "what is there is still found");
}

#[test]
fn threads_that_race_for_the_same_items_get_the_same_numbers() {
    let mut pool: Pool<Entry> = Pool::new(MEMORY).unwrap();
    pool.reserve(100_000, 0, Team::ALONE).unwrap();
    // Eight values have each hash, so that the threads often want the same free slot.
    let hash_of = |value: u64| (value / 8).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let numbers: Vec<Vec<u32>> = std::thread::scope(|scope| {
        let mut threads = Vec::new();
        for mut interner in pool.share(4) {
            threads.push(scope.spawn(move || {
                let entries = (1..=90_000).map(|value| Entry {
                    value,
                    hash: hash_of(value),
                });
                entries
                    .map(|entry| interner.intern(&entry, entry.hash).unwrap())
                    .collect()
            }));
        }
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });

    assert!(numbers.iter().all(|list| *list == numbers[0]));
    let used = (0..pool.len() as u32).filter(|&number| !pool.get(number).is_blank());
    assert_eq!(used.count(), 90_000);
}
