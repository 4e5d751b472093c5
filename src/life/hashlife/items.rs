//! What HashLife's pools hold: nodes and leaves.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use bytemuck::{Pod, Zeroable};
use zerocopy::{FromBytes, IntoBytes, KnownLayout};

use super::interner::Item;

/// Names a square: a node's number in its pool, or a leaf's with [`LEAF_BIT`] set.
pub type Id = u32;
/// Empty space of any size. Item 0 of a pool is all zeros, so this node's children and its result
/// are empty too, with no special case.
pub const EMPTY: Id = 0;
/// Stands for a result that has not been computed.
pub const UNKNOWN: Id = u32::MAX;
/// Stands for a result that some thread has set out to compute. It may since have been stopped.
pub const CLAIMED: Id = u32::MAX - 1;
/// Set in the id of every leaf that isn't empty.
pub const LEAF_BIT: Id = 1 << 31;

/// Odd numbers with well-mixed bits. They keep the factors of a hash away from zero when the ids or
/// rows are small.
const SALT_A: u64 = 0x9e37_79b9_7f4a_7c15;
const SALT_B: u64 = 0xd6e8_feb8_6659_fd93;

/// The quadrant diagonally across from `quadrant`. Within the child in `quadrant`, this is the
/// grandchild that touches the middle of the parent.
#[inline(always)]
pub fn opposite(quadrant: usize) -> usize {
    3 - quadrant
}

/// A square that is larger than a leaf.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    /// North-west, north-east, south-west, south-east.
    pub children: [Id; 4],
    /// The centre of this square, a quarter of its side in generations later, or [`UNKNOWN`] or
    /// [`CLAIMED`].
    pub result: Id,
}

impl Node {
    /// A node whose result is not known yet.
    #[inline(always)]
    pub fn new(children: [Id; 4]) -> Self {
        Self {
            children,
            result: UNKNOWN,
        }
    }

    pub fn known_result(&self) -> Option<Id> {
        Some(self.result).filter(|&result| result != UNKNOWN && result != CLAIMED)
    }
}

/// A [`Node`] while threads share its pool.
#[derive(FromBytes, IntoBytes, KnownLayout)]
#[repr(C)]
pub struct SharedNode {
    children: [AtomicU32; 4],
    pub result: AtomicU32,
}

impl SharedNode {
    #[inline(always)]
    pub fn children(&self) -> [Id; 4] {
        let [nw, ne, sw, se] = &self.children;
        [
            nw.load(Relaxed),
            ne.load(Relaxed),
            sw.load(Relaxed),
            se.load(Relaxed),
        ]
    }
}

#[inline(always)]
pub fn pack(low: u32, high: u32) -> u64 {
    u64::from(low) | (u64::from(high) << 32)
}

/// Multiplies, and folds the two halves of the product together.
#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}

/// The hash of the node that has these children.
#[inline(always)]
pub fn hash_children([nw, ne, sw, se]: [Id; 4]) -> u64 {
    mix(pack(nw, ne) ^ SALT_A, pack(sw, se) ^ SALT_B)
}

/// A node is known by its children alone, so its result can be filled in later.
impl Item for Node {
    type Shared = SharedNode;

    #[inline(always)]
    fn hash(&self) -> u64 {
        hash_children(self.children)
    }

    #[inline(always)]
    fn is_blank(&self) -> bool {
        self.children == [EMPTY; 4]
    }

    #[inline(always)]
    fn is_equal(&self, other: &SharedNode) -> bool {
        let mut difference = 0;
        for (child, other_child) in self.children.iter().zip(&other.children) {
            difference |= child ^ other_child.load(Relaxed);
        }
        difference == 0
    }

    #[inline(always)]
    fn load(shared: &SharedNode) -> Self {
        Self {
            children: shared.children(),
            result: shared.result.load(Relaxed),
        }
    }

    #[inline(always)]
    fn store(&self, shared: &SharedNode) {
        for (place, child) in shared.children.iter().zip(self.children) {
            place.store(child, Relaxed);
        }
        shared.result.store(self.result, Relaxed);
    }
}

/// A leaf of any kind is an even number of words.
impl<const WORDS: usize> Item for [u64; WORDS] {
    type Shared = [AtomicU64; WORDS];

    #[inline(always)]
    fn hash(&self) -> u64 {
        let mut sum = 0u64;
        for pair in 0..WORDS / 2 {
            // Each word has a salt of its own, so that the same rows elsewhere hash differently.
            let salt = SALT_A.wrapping_mul(2 * pair as u64 + 1);
            let first = self[2 * pair] ^ salt;
            let second = self[2 * pair + 1] ^ salt.rotate_left(29);
            sum = sum.wrapping_add(mix(first, second));
        }
        mix(sum, SALT_B)
    }

    #[inline(always)]
    fn is_blank(&self) -> bool {
        self.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    fn is_equal(&self, other: &Self::Shared) -> bool {
        // The tags have matched, so the leaves are nearly always equal, and no early exit would help.
        let mut difference = 0u64;
        for (word, other_word) in self.iter().zip(other) {
            difference |= word ^ other_word.load(Relaxed);
        }
        difference == 0
    }

    #[inline(always)]
    fn load(shared: &Self::Shared) -> Self {
        let mut words = [0; WORDS];
        for (word, place) in words.iter_mut().zip(shared) {
            *word = place.load(Relaxed);
        }
        words
    }

    #[inline(always)]
    fn store(&self, shared: &Self::Shared) {
        for (place, &word) in shared.iter().zip(self) {
            place.store(word, Relaxed);
        }
    }
}
