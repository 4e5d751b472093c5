//! Visiting a tile: gather its block, step it, and report what changed.
//!
//! A block is stored as the kernel wants it, with row `y` in lane `y / 16` of stripe `y % 16`. The
//! tile's own cells are in rows and columns 8 to 55.
//!
//! ```text
//!                  lane 0        lane 1       lane 2       lane 3
//! stripes 0-7      north halo    rows 16-23   rows 32-39   rows 48-55
//! stripes 8-15     rows 8-15     rows 24-31   rows 40-47   south halo
//! ```
//!
//! A tile's side is three whole lanes. So the north neighbour's last rows are in the very stripes
//! that need them as a halo, only three lanes along, and likewise the south neighbour's first rows.
//! Gathering a block therefore takes only shifts and slides of whole vectors.

use fearless_simd::{Simd, dispatch, prelude::*, u64x4};
use rustc_hash::FxHashMap;

use super::wake::Report;
use super::{HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::{Block, Kernel, STRIPES};

/// The bits of a block's row that are the tile's own cells.
const OWN_COLUMNS: u64 = ((1 << SIDE) - 1) << HALO;

/// The tile's own cells within its block.
const OWN_CELLS: Block = {
    let mut stripes = [[0, OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS]; STRIPES];
    let mut stripe = HALO;
    while stripe < STRIPES {
        stripes[stripe] = [OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS, 0];
        stripe += 1;
    }
    Block(stripes)
};

/// The parts of the engine that all the threads of a round read.
pub struct Round<'a> {
    pub kernel: &'a Kernel,
    pub tiles: &'a [Tile],
    pub index_by_position: &'a FxHashMap<Cell, u32>,
    pub current: &'a [Block],
    pub awake: &'a [u64],
    pub stride: u32,
    pub odd: bool,
}

impl Round<'_> {
    /// Visits the awake tiles from index `first` on, as far as `next` has blocks for their new
    /// cells.
    pub fn visit_range(&self, first: usize, next: &mut [Block], report: &mut Report) {
        report.woken.resize(self.awake.len(), 0);
        let end = first + next.len();
        dispatch!(self.kernel.simd, simd => {
            for word_index in first / 64..end.div_ceil(64) {
                let mut word = self.awake[word_index];
                while word != 0 {
                    // Takes the lowest set bit out of the word.
                    let index = word_index * 64 + word.trailing_zeros() as usize;
                    word &= word - 1;
                    if (first..end).contains(&index) {
                        self.visit(simd, index, &mut next[index - first], report);
                    }
                }
            }
        });
    }

    #[inline(always)]
    fn visit<S: Simd>(&self, simd: S, index: usize, next: &mut Block, report: &mut Report) {
        let tile = &self.tiles[index];
        let mut block = self.gather(simd, index, tile);
        match &tile.seam {
            None => self.kernel.step(&mut block, self.stride, self.odd),
            Some(seam) => {
                let block_at = |position: Cell| self.block_at(position);
                seam.step(&mut block, self.kernel, self.stride, self.odd, block_at);
            }
        }
        block.keep(&OWN_CELLS);
        report.note_changes(
            index,
            tile,
            self.index_by_position,
            self.stride,
            &block,
            &self.current[index],
        );
        *next = block;
    }

    /// The cells of the tile at `position`, if it exists.
    #[inline(always)]
    fn block_at(&self, position: Cell) -> Option<&Block> {
        let index = *self.index_by_position.get(&position)?;
        Some(&self.current[index as usize])
    }

    /// The tile's cells, with its halo filled in from its eight neighbours.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, index: usize, tile: &Tile) -> Block {
        let own = &self.current[index];
        let mut around = [own; 8];
        for (block, &neighbour) in around.iter_mut().zip(&tile.neighbours) {
            *block = &self.current[neighbour as usize];
        }
        let [nw, north, ne, west, east, sw, south, se] = around;

        let mut block = Block::EMPTY;
        for stripe in 0..HALO {
            let above = join_stripe(simd, stripe, [nw, north, ne]);
            let middle = join_stripe(simd, stripe, [west, own, east]);
            // The last lane of the tiles above becomes the first lane here.
            block.0[stripe] = (middle | above.slide::<3>(u64x4::splat(simd, 0))).into();
        }
        for stripe in HALO..STRIPES {
            let below = join_stripe(simd, stripe, [sw, south, se]);
            let middle = join_stripe(simd, stripe, [west, own, east]);
            // The first lane of the tiles below becomes the last lane here.
            block.0[stripe] = (middle | u64x4::splat(simd, 0).slide::<1>(below)).into();
        }
        block
    }
}

/// One stripe of three tiles side by side, as the middle one sees it. The shifts leave just the
/// nearest columns of the other two, in the middle one's halo.
#[inline(always)]
fn join_stripe<S: Simd>(simd: S, stripe: usize, [west, middle, east]: [&Block; 3]) -> u64x4<S> {
    let west: u64x4<S> = u64x4::simd_from(simd, west.0[stripe]);
    let middle: u64x4<S> = u64x4::simd_from(simd, middle.0[stripe]);
    let east: u64x4<S> = u64x4::simd_from(simd, east.0[stripe]);
    (west >> SIDE as u32) | middle | (east << SIDE as u32)
}
