//! HashLife's squares, each stored once.

use bytemuck::{Pod, Zeroable};
use rustc_hash::FxHashMap;

use super::arena::{AllocError, allow_allocation};
use super::pool::{Item, Pool};

/// Names a square: a node's number in its pool, or a leaf's with [`LEAF_BIT`] set.
pub type Id = u32;
/// Empty space of any size. Item 0 of a pool is all zeros, so this node's children and its result
/// are empty too, with no special case.
pub const EMPTY: Id = 0;
/// Stands for a result that has not been computed.
pub const UNKNOWN: Id = u32::MAX;
/// Set in the id of every leaf that isn't empty.
pub const LEAF_BIT: Id = 1 << 31;

/// The most nodes or leaves that may be added after one call to [`Store::reserve`]. Reserving for
/// many at once keeps the checks out of the inner loop.
pub const RESERVATION: usize = 1500;

/// What a short result costs in its map: 12 bytes and a control byte, in a table that is at most
/// seven eighths full.
const SHORT_RESULT_BYTES: usize = 15;
/// The map counts this many times, because it doubles as it grows and holds both sizes meanwhile.
const MAP_GROWTH_PEAK: usize = 3;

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
    /// The centre of this square, a quarter of its side in generations later, or [`UNKNOWN`].
    pub result: Id,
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
    #[inline(always)]
    fn hash(&self) -> u64 {
        hash_children(self.children)
    }

    #[inline(always)]
    fn is_equal(&self, other: &Self) -> bool {
        self.children == other.children
    }
}

/// A leaf of any kind is an even number of words.
impl<const WORDS: usize> Item for [u64; WORDS] {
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
    fn is_equal(&self, other: &Self) -> bool {
        // With no early exit, the loop can be compiled to a few vector instructions.
        let mut difference = 0u64;
        for (word, other_word) in self.iter().zip(other) {
            difference |= word ^ other_word;
        }
        difference == 0
    }
}

/// A step of a node by fewer generations than its full step, as the key to its result.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShortStep {
    node: Id,
    /// The step's exponent, above one bit that says whether it starts from an odd generation.
    kind: u16,
}

impl ShortStep {
    #[inline(always)]
    pub fn new(node: Id, exponent: u32, odd: bool) -> Self {
        let kind = (exponent * 2) as u16 + u16::from(odd);
        Self { node, kind }
    }
}

/// Every square that HashLife has met since its last collection, and the results that it has found.
pub struct Store<Leaf> {
    pub nodes: Pool<Node>,
    pub leaves: Pool<Leaf>,
    /// A node has room only for the result of its full step. Those of shorter steps are here.
    pub short_results: FxHashMap<ShortStep, Id>,
    max_bytes: usize,
}

impl<Leaf: Item> Store<Leaf> {
    pub fn new(max_bytes: usize) -> Result<Self, AllocError> {
        Ok(Self {
            nodes: Pool::new(max_bytes)?,
            leaves: Pool::new(max_bytes)?,
            short_results: FxHashMap::default(),
            max_bytes,
        })
    }

    /// The memory in use, with what the next reservation and the map's next growth will take.
    pub fn bytes(&self) -> usize {
        let map_bytes = self.short_results.capacity() * SHORT_RESULT_BYTES * MAP_GROWTH_PEAK;
        self.nodes.bytes_with(RESERVATION) + self.leaves.bytes_with(RESERVATION) + map_bytes
    }

    /// Makes room for [`RESERVATION`] more nodes, leaves and short results, if the memory cap allows it.
    pub fn reserve(&mut self) -> Result<(), AllocError> {
        if self.bytes() > self.max_bytes {
            return Err(AllocError);
        }
        if self.short_results.capacity() - self.short_results.len() < RESERVATION {
            allow_allocation()?;
            self.short_results
                .try_reserve(RESERVATION)
                .map_err(|_| AllocError)?;
        }
        self.nodes.reserve(RESERVATION)?;
        self.leaves.reserve(RESERVATION)
    }

    #[inline(always)]
    pub fn children(&self, node: Id) -> [Id; 4] {
        self.nodes.get(node).children
    }

    /// The four grandchildren that meet in the middle of the square with these children.
    #[inline(always)]
    pub fn inner_grandchildren(&self, children: [Id; 4]) -> [Id; 4] {
        std::array::from_fn(|quadrant| self.children(children[quadrant])[opposite(quadrant)])
    }

    #[inline(always)]
    pub fn leaf(&self, leaf: Id) -> &Leaf {
        self.leaves.get(leaf & !LEAF_BIT)
    }

    /// The id of the node with these children, which is added if it is new. Room must be reserved.
    #[inline(always)]
    pub fn join(&mut self, children: [Id; 4]) -> Id {
        self.join_hashed(children, hash_children(children))
    }

    /// Like [`Self::join`], for a caller that has the hash already.
    #[inline(always)]
    pub fn join_hashed(&mut self, children: [Id; 4], hash: u64) -> Id {
        if children == [EMPTY; 4] {
            return EMPTY;
        }
        let node = Node {
            children,
            result: UNKNOWN,
        };
        self.nodes.intern(&node, hash)
    }

    /// The id of `leaf`, which is added if it is new. Room must be reserved.
    #[inline(always)]
    pub fn intern_leaf(&mut self, leaf: &Leaf) -> Id {
        if leaf.is_equal(&Leaf::zeroed()) {
            return EMPTY;
        }
        self.leaves.intern(leaf, leaf.hash()) | LEAF_BIT
    }
}
