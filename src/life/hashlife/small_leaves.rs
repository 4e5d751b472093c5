//! Leaves of 16x16 bits, for the two-state rules that care where the neighbours are.
//!
//! Their kernel is slow enough that it pays to look for a known answer at one more level. A block of
//! large leaves often holds several objects, each in its own phase, and so is seldom met twice.

use fearless_simd::{Simd, dispatch, prelude::*, u16x16, u32x8, u64x4};

use super::arena::AllocError;
use super::interner::Full;
use super::items::{EMPTY, Id};
use super::leaf_kind::LeafKind;
use super::squares::Squares;
use super::store::Store;
use super::trees::{TreeLeaves, export_cells, import_cells};
use crate::life::kernel::{Kernel, SMALL_STRIPES, SmallBlock};
use crate::life::{Cells, LEAF_LEVEL, Rows};

const SIDE: usize = 16;

/// Word `i` holds rows `i`, `i + 4`, `i + 8` and `i + 12`, which is how the stripes of a
/// [`SmallBlock`] want them.
type Leaf = [u64; SMALL_STRIPES];

/// Small leaves of bits, and the kernel that steps them.
pub struct SmallLeaves {
    kernel: Kernel,
}

impl SmallLeaves {
    pub fn new(kernel: Kernel) -> Self {
        Self { kernel }
    }
}

impl LeafKind for SmallLeaves {
    type Leaf = Leaf;
    const LEVEL: u32 = LEAF_LEVEL - 1;

    fn step_block(
        &self,
        squares: &mut Squares<Leaf>,
        [nw, ne, sw, se]: [Id; 4],
        generations: u32,
        odd: bool,
    ) -> Result<Id, Full> {
        dispatch!(self.kernel.simd, simd => {
            let leaves = [squares.leaf(nw), squares.leaf(ne), squares.leaf(sw), squares.leaf(se)];
            let mut block = block_of(simd, leaves);
            self.kernel.step_small(simd, &mut block, generations, odd);
            squares.intern_leaf(&centre_leaf(&block))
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

/// A leaf of a tree is a node of four small leaves.
impl TreeLeaves for SmallLeaves {
    fn import_rows(squares: &mut Squares<Leaf>, rows: &Rows) -> Result<Id, Full> {
        let mut children = [EMPTY; 4];
        for (quadrant, child) in children.iter_mut().enumerate() {
            let (left, top) = corner_of(quadrant);
            let mut leaf = Leaf::default();
            for y in 0..SIDE {
                let row = (rows[top + y] >> left) as u16;
                leaf[y % SMALL_STRIPES] |= u64::from(row) << row_shift(y);
            }
            *child = squares.intern_leaf(&leaf)?;
        }
        squares.join(children)
    }

    fn export_rows(store: &Store<Leaf>, id: Id) -> Rows {
        let mut rows = Rows::default();
        for (quadrant, child) in store.children(id).into_iter().enumerate() {
            let (left, top) = corner_of(quadrant);
            let leaf = store.leaf(child);
            for y in 0..SIDE {
                let row = (leaf[y % SMALL_STRIPES] >> row_shift(y)) as u16;
                rows[top + y] |= u32::from(row) << left;
            }
        }
        rows
    }
}

/// The left column and the top row of a leaf within its node.
fn corner_of(quadrant: usize) -> (usize, usize) {
    (quadrant % 2 * SIDE, quadrant / 2 * SIDE)
}

/// Where row `y` starts within its word.
fn row_shift(y: usize) -> usize {
    y / SMALL_STRIPES * SIDE
}

/// The block with these north-west, north-east, south-west and south-east leaves.
#[inline(always)]
fn block_of<S: Simd>(simd: S, [nw, ne, sw, se]: [Leaf; 4]) -> SmallBlock<S> {
    let mut stripes = [u32x8::splat(simd, 0); SMALL_STRIPES];
    for (index, stripe) in stripes.iter_mut().enumerate() {
        let west = u64x4::simd_from(simd, [nw[index], sw[index], 0, 0]).bitcast::<u16x16<S>>();
        let east = u64x4::simd_from(simd, [ne[index], se[index], 0, 0]).bitcast::<u16x16<S>>();
        *stripe = west.zip_low(east).bitcast();
    }
    SmallBlock(stripes)
}

/// Rows and columns 8 to 23 of `block`. Those rows are lanes 2 to 5 of its stripes.
#[inline(always)]
fn centre_leaf<S: Simd>(block: &SmallBlock<S>) -> Leaf {
    let mut leaf = Leaf::default();
    for (word, stripe) in leaf.iter_mut().zip(block.0) {
        let rows: [u32; 8] = stripe.into();
        for (place, row) in rows[2..6].iter().enumerate() {
            *word |= u64::from((row >> (SIDE / 2)) as u16) << (place * SIDE);
        }
    }
    leaf
}

#[cfg(test)]
mod tests {
    use super::super::bit_leaves::BitLeaves;
    use super::super::boxed;
    use super::super::tests::{MEMORY, plain_step};
    use super::*;
    use crate::life::engine::{Step, StepSize};
    use crate::life::kernel::simd_levels;
    use crate::life::{Rect, Topology, soup};

    #[test]
    fn small_leaves_agree_with_large_ones_on_every_instruction_set() {
        let start = soup(Rect::sized((-45, -9), 70, 50), 40, 1);
        // The last strobes, and the one before it has no symmetry to hide a mirrored leaf.
        for spelling in ["B2-a/S12", "B3/S2-i34q", "W110", "B02e3-k/S12-a"] {
            for simd in simd_levels() {
                let kernel = || Kernel::with_simd(spelling.parse().unwrap(), simd);
                let mut small =
                    boxed(SmallLeaves::new(kernel()), Topology::ENDLESS, MEMORY).unwrap();
                let mut large = boxed(BitLeaves::new(kernel()), Topology::ENDLESS, MEMORY).unwrap();
                small.load(&start).unwrap();
                large.load(&start).unwrap();
                assert_eq!(small.cells(), start);
                for (generations, odd) in [
                    (1u32, false),
                    (1, true),
                    (6, false),
                    (8, false),
                    (44, false),
                ] {
                    let step = Step {
                        size: StepSize::of_bits(&generations.into(), 0, u32::BITS).unwrap(),
                        odd,
                        ..plain_step(0)
                    };
                    small.step(&step).unwrap();
                    large.step(&step).unwrap();
                    assert_eq!(
                        small.cells(),
                        large.cells(),
                        "{spelling}, {simd:?}, {generations}"
                    );
                }
            }
        }
    }
}
