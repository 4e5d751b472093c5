//! HashLife's squares, each stored once, and their conversion to and from [`Tree`]s.

use bytemuck::{Pod, Zeroable};
use rustc_hash::FxHashMap;

use super::arena::Refused;
use super::pool::{Item, Pool};
use crate::life::{LEAF_LEVEL, Rows, Tree};

/// Names a square. 0 is empty space of any size, and leaves have the top bit set.
pub type Id = u32;
pub const EMPTY: Id = 0;
/// A result that has not been computed.
pub const UNKNOWN: Id = u32::MAX;
const LEAF_BIT: Id = 1 << 31;

/// The most nodes or leaves that may be added after one call to [`Store::reserve`].
pub const RESERVATION: usize = 1500;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Node {
    pub quarters: [Id; 4],
    /// The centre of this square, a quarter of its side in generations later.
    pub result: Id,
}

/// 32x32 cells. Word `i` holds row `i` in its low half and row `i + 16` in its high half, which is how
/// the kernel's stripes want them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Leaf(pub [u64; 16]);

#[inline(always)]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}

#[inline(always)]
pub fn hash_quarters([a, b, c, d]: [Id; 4]) -> u64 {
    let pair = |low: Id, high: Id| u64::from(low) | u64::from(high) << 32;
    mix(
        pair(a, b) ^ 0x9e37_79b9_7f4a_7c15,
        pair(c, d) ^ 0xd6e8_feb8_6659_fd93,
    )
}

impl Item for Node {
    #[inline(always)]
    fn hash(&self) -> u64 {
        hash_quarters(self.quarters)
    }

    #[inline(always)]
    fn is_equal(&self, other: &Self) -> bool {
        self.quarters == other.quarters
    }
}

impl Item for Leaf {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let mut sum = 0u64;
        for pair in 0..8 {
            let salt = 0x9e37_79b9_7f4a_7c15u64.wrapping_mul(2 * pair as u64 + 1);
            sum = sum.wrapping_add(mix(
                self.0[2 * pair] ^ salt,
                self.0[2 * pair + 1] ^ salt.rotate_left(29),
            ));
        }
        mix(sum, 0xd6e8_feb8_6659_fd93)
    }

    #[inline(always)]
    fn is_equal(&self, other: &Self) -> bool {
        self.0
            .iter()
            .zip(&other.0)
            .fold(0, |difference, (a, b)| difference | (a ^ b))
            == 0
    }
}

pub struct Store {
    pub nodes: Pool<Node>,
    leaves: Pool<Leaf>,
    /// Results for fewer generations than a node's full step, by node and the kind of step.
    pub short_results: FxHashMap<(Id, u16), Id>,
    memory: usize,
}

impl Store {
    pub fn new(memory: usize) -> Result<Self, Refused> {
        Ok(Self {
            nodes: Pool::new(memory)?,
            leaves: Pool::new(memory)?,
            short_results: FxHashMap::default(),
            memory,
        })
    }

    pub fn bytes(&self) -> usize {
        // The map counts three times: it doubles as it grows, and holds both sizes meanwhile.
        self.nodes.bytes_with(RESERVATION)
            + self.leaves.bytes_with(RESERVATION)
            + self.short_results.capacity() * 15 * 3
    }

    pub fn reserve(&mut self) -> Result<(), Refused> {
        if self.bytes() > self.memory {
            return Err(Refused);
        }
        self.nodes.reserve(RESERVATION)?;
        self.leaves.reserve(RESERVATION)
    }

    #[inline(always)]
    pub fn quarters(&self, node: Id) -> [Id; 4] {
        self.nodes.get(node).quarters
    }

    #[inline(always)]
    pub fn leaf(&self, leaf: Id) -> &Leaf {
        self.leaves.get(leaf & !LEAF_BIT)
    }

    #[inline(always)]
    pub fn join(&mut self, quarters: [Id; 4]) -> Id {
        self.join_hashed(quarters, hash_quarters(quarters))
    }

    #[inline(always)]
    pub fn join_hashed(&mut self, quarters: [Id; 4], hash: u64) -> Id {
        if quarters == [EMPTY; 4] {
            EMPTY
        } else {
            self.nodes.intern(
                &Node {
                    quarters,
                    result: UNKNOWN,
                },
                hash,
            )
        }
    }

    #[inline(always)]
    pub fn intern_leaf(&mut self, leaf: &Leaf) -> Id {
        if leaf.is_equal(&Leaf::zeroed()) {
            EMPTY
        } else {
            self.leaves.intern(leaf, leaf.hash()) | LEAF_BIT
        }
    }

    pub fn import(&mut self, tree: &Tree, known: &mut FxHashMap<usize, Id>) -> Result<Id, Refused> {
        if let Some(&id) = known.get(&tree.identity()) {
            return Ok(id);
        }
        let id = match tree {
            Tree::Empty => return Ok(EMPTY),
            Tree::Leaf(leaf) => {
                self.reserve()?;
                self.intern_leaf(&Leaf(std::array::from_fn(|y| {
                    u64::from(leaf.rows[y]) | u64::from(leaf.rows[y + 16]) << 32
                })))
            }
            Tree::Branch(branch) => {
                let mut quarters = [EMPTY; 4];
                for (id, quarter) in quarters.iter_mut().zip(&branch.quarters) {
                    *id = self.import(quarter, known)?;
                }
                self.reserve()?;
                self.join(quarters)
            }
        };
        known.insert(tree.identity(), id);
        Ok(id)
    }

    pub fn export(&self, id: Id, level: u32, known: &mut FxHashMap<Id, Tree>) -> Tree {
        if id == EMPTY {
            return Tree::Empty;
        }
        if let Some(tree) = known.get(&id) {
            return tree.clone();
        }
        let tree = if level == LEAF_LEVEL {
            let rows: Rows =
                std::array::from_fn(|y| (self.leaf(id).0[y % 16] >> (y / 16 * 32)) as u32);
            Tree::leaf(rows)
        } else {
            Tree::branch(
                level,
                self.quarters(id)
                    .map(|quarter| self.export(quarter, level - 1, known)),
            )
        };
        known.insert(id, tree.clone());
        tree
    }

    /// Forgets everything that `root` doesn't need, and returns its new id. With `keep_results`, what is
    /// known about the future of its squares is kept too.
    pub fn collect(&mut self, root: Id, keep_results: bool) -> Result<Id, Refused> {
        self.short_results = FxHashMap::default();
        let mut marks = [Marks::new(self.nodes.len()), Marks::new(self.leaves.len())];
        let place = |id: Id| (usize::from(id & LEAF_BIT != 0), id & !LEAF_BIT);
        let mut pending = vec![root];
        while let Some(id) = pending.pop() {
            let (kind, number) = place(id);
            if marks[kind].mark(number) && kind == 0 {
                let node = self.nodes.get(id);
                pending.extend(node.quarters);
                pending
                    .extend(Some(node.result).filter(|&result| keep_results && result != UNKNOWN));
            }
        }
        marks.iter_mut().for_each(Marks::count);
        let renumbered = |id: Id| {
            let (kind, number) = place(id);
            marks[kind].rank(number).map(|rank| rank | id & LEAF_BIT)
        };
        self.leaves
            .compact(|number, leaf| marks[1].rank(number).map(|_| *leaf))?;
        self.nodes.compact(|number, node| {
            marks[0].rank(number)?;
            let result = Some(node.result)
                .filter(|&id| id != UNKNOWN)
                .and_then(renumbered)
                .unwrap_or(UNKNOWN);
            Some(Node {
                quarters: node.quarters.map(|id| renumbered(id).unwrap_or(EMPTY)),
                result,
            })
        })?;
        Ok(renumbered(root).unwrap_or(EMPTY))
    }
}

/// Which items survive a collection, and how many survivors precede each: its new number.
struct Marks {
    bits: Vec<u64>,
    before_word: Vec<u32>,
}

impl Marks {
    fn new(items: usize) -> Self {
        let mut bits = vec![0; items.div_ceil(64)];
        bits[0] = 1;
        Self {
            bits,
            before_word: Vec::new(),
        }
    }

    /// Whether the item was unmarked.
    fn mark(&mut self, number: u32) -> bool {
        let word = &mut self.bits[number as usize / 64];
        let before = *word;
        *word |= 1 << (number % 64);
        *word != before
    }

    fn count(&mut self) {
        let mut total = 0;
        for word in &self.bits {
            self.before_word.push(total);
            total += word.count_ones();
        }
    }

    fn rank(&self, number: u32) -> Option<u32> {
        let (word, bit) = (self.bits[number as usize / 64], 1 << (number % 64));
        (word & bit != 0)
            .then(|| self.before_word[number as usize / 64] + (word & (bit - 1)).count_ones())
    }
}
