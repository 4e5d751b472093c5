//! Leaves with a bit for each cell, for the two-state rules that count neighbours.
//!
//! They are 32x32, because below that the adders are as quick as looking things up. Four of
//! them make one of the kernel's blocks, and one of them is a leaf of [`Cells`].

use fearless_simd::{Simd, dispatch};

use super::arena::AllocError;
use super::interner::Full;
use super::items::Id;
use super::leaf_kind::LeafKind;
use super::squares::Squares;
use super::store::Store;
use super::trees::{TreeLeaves, export_cells, import_cells};
use crate::life::kernel::{Block, Kernel, Quarter};
use crate::life::{Cells, LEAF_LEVEL, Rows};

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
        import_cells::<Self>(store, cells, level, corner)
    }

    fn export(
        &self,
        store: &Store<Leaf>,
        id: Id,
        level: u32,
        corner: (i128, i128),
    ) -> Option<Cells> {
        export_cells::<Self>(store, id, level, corner)
    }
}

impl TreeLeaves for BitLeaves {
    fn import_rows(squares: &mut Squares<Leaf>, rows: &Rows) -> Result<Id, Full> {
        let mut quarter = Quarter::EMPTY;
        for (y, &row) in rows.iter().enumerate() {
            quarter.add_to_row(y, row);
        }
        squares.intern_leaf(&quarter.0)
    }

    fn export_rows(store: &Store<Leaf>, id: Id) -> Rows {
        let quarter = Quarter(*store.leaf(id));
        std::array::from_fn(|y| quarter.row(y))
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
