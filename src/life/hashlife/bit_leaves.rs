//! Leaves with a bit for each cell, for two-state rules.
//!
//! They are 32x32, because below that the SIMD kernel is quicker than looking things up. Four of
//! them make one of the kernel's blocks, and one of them is a leaf of a [`Tree`].

use fearless_simd::{Simd, dispatch};
use rustc_hash::FxHashMap;

use super::arena::AllocError;
use super::interner::Full;
use super::items::{EMPTY, Id, pack};
use super::leaf_kind::LeafKind;
use super::squares::Squares;
use super::store::Store;
use crate::life::kernel::{Block, Kernel, Quarter};
use crate::life::{Cells, LEAF_LEVEL, Rows, Tree};

/// A leaf has two rows in each word.
const LEAF_WORDS: usize = 16;

/// The words of a [`Quarter`].
type Leaf = [u64; LEAF_WORDS];

/// Leaves of bits, and the kernel that steps them.
pub struct BitLeaves {
    kernel: Kernel,
}

impl BitLeaves {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel }
    }

    #[inline(always)]
    fn step_block_with<S: Simd>(
        &self,
        simd: S,
        squares: &mut Squares<Leaf>,
        leaves: [Id; 4],
        generations: u32,
        odd: bool,
    ) -> Result<Id, Full> {
        let mut quarters = [Quarter::EMPTY; 4];
        for (quarter, leaf) in quarters.iter_mut().zip(leaves) {
            *quarter = Quarter(squares.leaf(leaf));
        }
        let mut block = Block::from_quarters(simd, quarters.each_ref());
        self.kernel.step(&mut block, generations, odd);
        squares.intern_leaf(&centre_leaf(&block))
    }
}

impl LeafKind for BitLeaves {
    type Leaf = Leaf;
    const LEVEL: u32 = LEAF_LEVEL;

    fn step_block(
        &self,
        squares: &mut Squares<Leaf>,
        leaves: [Id; 4],
        generations: u32,
        odd: bool,
    ) -> Result<Id, Full> {
        dispatch!(self.kernel.simd, simd => {
            self.step_block_with(simd, squares, leaves, generations, odd)
        })
    }

    fn import(
        &self,
        store: &mut Store<Leaf>,
        cells: &Cells,
        level: u32,
        corner: (i128, i128),
    ) -> Result<Id, AllocError> {
        let tree = cells.window(level, corner);
        import_tree(store, &tree, &mut FxHashMap::default())
    }

    fn export(
        &self,
        store: &Store<Leaf>,
        id: Id,
        level: u32,
        corner: (i128, i128),
    ) -> Option<Cells> {
        let tree = export_tree(store, id, level, &mut FxHashMap::default());
        Cells::from_tree(tree, level, corner)
    }
}

/// Rows and columns 16 to 47 of `block`. Those rows are lanes 1 and 2 of its stripes.
#[inline(always)]
fn centre_leaf(block: &Block) -> Leaf {
    let mut leaf = [0; LEAF_WORDS];
    for (word, rows) in leaf.iter_mut().zip(&block.0) {
        let upper_row = (rows[1] >> 16) & 0xffff_ffff;
        let lower_row = rows[2] >> 16;
        *word = upper_row | (lower_row << 32);
    }
    leaf
}

fn leaf_from_rows(rows: &Rows) -> Leaf {
    std::array::from_fn(|y| pack(rows[y], rows[y + LEAF_WORDS]))
}

fn rows_of_leaf(leaf: &Leaf) -> Rows {
    let mut rows: Rows = [0; 2 * LEAF_WORDS];
    for (y, &word) in leaf.iter().enumerate() {
        rows[y] = word as u32;
        rows[y + LEAF_WORDS] = (word >> 32) as u32;
    }
    rows
}

/// Adds the squares of `tree`. `imported` remembers subtrees by their identity, so that a shared
/// one is walked only once.
fn import_tree(
    store: &mut Store<Leaf>,
    tree: &Tree,
    imported: &mut FxHashMap<usize, Id>,
) -> Result<Id, AllocError> {
    if let Some(&id) = imported.get(&tree.identity()) {
        return Ok(id);
    }
    let id = match tree {
        Tree::Empty => return Ok(EMPTY),
        Tree::Leaf(leaf) => {
            let leaf = leaf_from_rows(&leaf.rows);
            store.with_room(|squares| squares.intern_leaf(&leaf))?
        }
        Tree::Branch(branch) => {
            let mut children = [EMPTY; 4];
            for (child, subtree) in children.iter_mut().zip(&branch.quarters) {
                *child = import_tree(store, subtree, imported)?;
            }
            store.join(children)?
        }
    };
    imported.insert(tree.identity(), id);
    Ok(id)
}

/// The square `id` as a tree. `exported` remembers the squares that are done, so that equal squares
/// are shared in the tree too.
fn export_tree(
    store: &Store<Leaf>,
    id: Id,
    level: u32,
    exported: &mut FxHashMap<Id, Tree>,
) -> Tree {
    if id == EMPTY {
        return Tree::Empty;
    }
    if let Some(tree) = exported.get(&id) {
        return tree.clone();
    }
    let tree = if level == LEAF_LEVEL {
        Tree::leaf(rows_of_leaf(store.leaf(id)))
    } else {
        let subtrees = store
            .children(id)
            .map(|child| export_tree(store, child, level - 1, exported));
        Tree::branch(level, subtrees)
    };
    exported.insert(id, tree.clone());
    tree
}
