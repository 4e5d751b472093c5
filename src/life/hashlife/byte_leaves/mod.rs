//! Leaves with a byte for each cell, for rule tables, Generations and History.
//!
//! A block of four leaves is stepped one cell at a time, so only the cells that the result depends
//! on are computed. With leaves of 4x4, the two generations of a full step compute these:
//!
//! ```text
//!   . . . . . . . .
//!   . 1 1 1 1 1 1 .
//!   . 1 2 2 2 2 1 .      1  in the first generation
//!   . 1 2 2 2 2 1 .      2  in both, and they are the result
//!   . 1 2 2 2 2 1 .
//!   . 1 2 2 2 2 1 .
//!   . 1 1 1 1 1 1 .
//!   . . . . . . . .
//! ```
//!
//! `life_like` holds the rules that are not tables, and `convert` goes to and from [`Cells`].

mod convert;
mod life_like;

use std::sync::Arc;

use bytemuck::must_cast;

pub use self::life_like::LifeLike;
use super::arena::AllocError;
use super::interner::Full;
use super::items::Id;
use super::leaf_kind::LeafKind;
use super::squares::Squares;
use super::store::Store;
use crate::life::{Cells, TableRule};

/// The side of a leaf, which may be 4 or 8. A block of 4x4 leaves takes 52 cell updates and one of
/// 8x8 leaves 504. The machines that tables are written for have few distinct small blocks, so
/// looking those up beats computing the larger ones: with 8, the loops take half as long again.
const SIDE: usize = 4;
const _: () = assert!(matches!(SIDE, 4 | 8));

const BLOCK_SIDE: usize = 2 * SIDE;
/// The first row and column of a block's centre.
const CENTRE_START: usize = SIDE / 2;
const EMPTY_ROW: [u8; BLOCK_SIDE] = [0; BLOCK_SIDE];

/// A leaf's states, by row and then column.
type LeafRows = [[u8; SIDE]; SIDE];
/// The bytes of [`LeafRows`] as words, which are quicker to hash and compare.
type Leaf = [u64; SIDE * SIDE / size_of::<u64>()];
/// The states of a square of four leaves, by row and then column.
type Block = [[u8; BLOCK_SIDE]; BLOCK_SIDE];

/// A rule on the 3x3 neighbourhood, under which empty space stays empty.
pub trait RowRule: Send + Sync {
    /// Fills `out` with the next states of `row`. The inputs have one more cell at each end.
    fn step_row(&self, above: &[u8], row: &[u8], below: &[u8], out: &mut [u8]);
}

impl RowRule for Arc<TableRule> {
    #[inline(always)]
    fn step_row(&self, above: &[u8], row: &[u8], below: &[u8], out: &mut [u8]) {
        self.tree().step_row(above, row, below, out);
    }
}

/// Leaves of bytes, and the rule that steps them.
pub struct ByteLeaves<R> {
    rule: R,
    state_count: u16,
}

impl<R: RowRule> ByteLeaves<R> {
    pub fn new(rule: R, state_count: u16) -> Self {
        Self { rule, state_count }
    }

    /// The next generation of the block's centre, and of `margin` more cells on each side of it.
    /// The rest is left empty.
    #[inline(always)]
    fn step_middle(&self, block: &Block, margin: usize) -> Block {
        let first = CENTRE_START - margin;
        let end = BLOCK_SIDE - first;
        let mut next = [EMPTY_ROW; BLOCK_SIDE];
        for y in first..end {
            let rows = [&block[y - 1], &block[y], &block[y + 1]];
            if rows == [&EMPTY_ROW; 3] {
                continue;
            }
            let [above, row, below] = rows;
            self.rule.step_row(
                &above[first - 1..end + 1],
                &row[first - 1..end + 1],
                &below[first - 1..end + 1],
                &mut next[y][first..end],
            );
        }
        next
    }
}

impl<R: RowRule> LeafKind for ByteLeaves<R> {
    type Leaf = Leaf;
    const LEVEL: u32 = SIDE.ilog2();

    // Inlined, the blocks would take room in every frame of the recursion.
    #[inline(never)]
    fn step_block(
        &self,
        squares: &mut Squares<Leaf>,
        leaves: [Id; 4],
        generations: u32,
        _odd: bool,
    ) -> Result<Id, Full> {
        let mut block = joined(squares, leaves);
        // Each generation must be right as far out as the ones after it will look. The loop has a
        // fixed length so that it can be unrolled, which makes the rows' lengths constants.
        for margin in (0..CENTRE_START).rev() {
            if margin < generations as usize {
                block = self.step_middle(&block, margin);
            }
        }
        squares.intern_leaf(&leaf_at(&block, CENTRE_START, CENTRE_START))
    }

    fn import(
        &self,
        store: &mut Store<Leaf>,
        cells: &Cells,
        level: u32,
        corner: (i128, i128),
    ) -> Result<Id, AllocError> {
        convert::import(
            store,
            &cells.aligned(level, corner),
            level,
            self.state_count,
        )
    }

    fn export(
        &self,
        store: &Store<Leaf>,
        id: Id,
        level: u32,
        corner: (i128, i128),
    ) -> Option<Cells> {
        let trees = convert::export(store, id, level, self.state_count);
        Cells::from_aligned(trees, level, corner)
    }
}

/// The block that four leaves make.
#[inline(always)]
fn joined(squares: &Squares<Leaf>, leaves: [Id; 4]) -> Block {
    let mut block = [EMPTY_ROW; BLOCK_SIDE];
    for (quadrant, id) in leaves.into_iter().enumerate() {
        let (x, y) = quadrant_offset(quadrant, SIDE);
        put_leaf(&mut block, x, y, &squares.leaf(id));
    }
    block
}

/// Where a quadrant of side `half_side` starts within its parent.
#[inline(always)]
fn quadrant_offset(quadrant: usize, half_side: usize) -> (usize, usize) {
    (quadrant % 2 * half_side, quadrant / 2 * half_side)
}

/// The leaf whose top-left cell is in column `x` and row `y` of `grid`.
#[inline(always)]
fn leaf_at<const N: usize>(grid: &[[u8; N]; N], x: usize, y: usize) -> Leaf {
    let mut rows: LeafRows = [[0; SIDE]; SIDE];
    for (row, grid_row) in rows.iter_mut().zip(&grid[y..y + SIDE]) {
        row.copy_from_slice(&grid_row[x..x + SIDE]);
    }
    must_cast(rows)
}

/// Copies `leaf` to `grid`, with its top-left cell in column `x` and row `y`.
#[inline(always)]
fn put_leaf<const N: usize>(grid: &mut [[u8; N]; N], x: usize, y: usize, leaf: &Leaf) {
    let rows: LeafRows = must_cast(*leaf);
    for (row, grid_row) in rows.iter().zip(&mut grid[y..y + SIDE]) {
        grid_row[x..x + SIDE].copy_from_slice(row);
    }
}
