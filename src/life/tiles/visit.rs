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

use super::automaton::{Automaton, Planes, keep, load};
use super::wake::Report;
use super::{HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::{Block, Kernel, STRIPES};

/// The bits of a block's row that are the tile's own cells.
const OWN_COLUMNS: u64 = ((1 << SIDE) - 1) << HALO;

/// The tile's own cells within its block.
pub const OWN_CELLS: Block = {
    let mut stripes = [[0, OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS]; STRIPES];
    let mut stripe = HALO;
    while stripe < STRIPES {
        stripes[stripe] = [OWN_COLUMNS, OWN_COLUMNS, OWN_COLUMNS, 0];
        stripe += 1;
    }
    Block(stripes)
};

/// The parts of the engine that all the threads of a round read.
pub struct Round<'a, A, const PLANES: usize> {
    pub kernel: &'a Kernel,
    pub automaton: &'a A,
    pub tiles: &'a [Tile],
    pub index_by_position: &'a FxHashMap<Cell, u32>,
    pub current: &'a [Planes<PLANES>],
    pub awake: &'a [u64],
    pub stride: u32,
    pub odd: bool,
}

impl<A: Automaton<PLANES>, const PLANES: usize> Round<'_, A, PLANES> {
    /// Visits the awake tiles from index `first` on, as far as `next` has room for their new cells.
    pub fn visit_range(&self, first: usize, next: &mut [Planes<PLANES>], report: &mut Report) {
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
    fn visit<S: Simd>(
        &self,
        simd: S,
        index: usize,
        next: &mut Planes<PLANES>,
        report: &mut Report,
    ) {
        let tile = &self.tiles[index];
        let mut planes = [Block::EMPTY; PLANES];
        for (plane, block) in planes.iter_mut().enumerate() {
            self.gather(simd, index, plane, block);
        }
        match &tile.seam {
            None => self.advance(&mut planes, self.stride, self.odd),
            Some(seam) => seam.step(
                &mut planes,
                self.stride,
                self.odd,
                |planes: &mut Planes<PLANES>, stride, odd| self.advance(planes, stride, odd),
                |position| self.planes_at(position),
            ),
        }
        keep(&mut planes, &OWN_CELLS);
        report.note_changes(
            index,
            tile,
            self.index_by_position,
            self.stride,
            &planes,
            &self.current[index],
        );
        *next = planes;
    }

    #[inline(always)]
    fn advance(&self, planes: &mut Planes<PLANES>, generations: u32, odd: bool) {
        self.automaton.step(self.kernel, planes, generations, odd);
    }

    /// The cells of the tile at `position`, if it exists.
    #[inline(always)]
    fn planes_at(&self, position: Cell) -> Option<&Planes<PLANES>> {
        let index = *self.index_by_position.get(&position)?;
        Some(&self.current[index as usize])
    }

    /// Fills `block` with one plane of the tile's cells, and its halo from the eight neighbours.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, index: usize, plane: usize, block: &mut Block) {
        let own = &self.current[index][plane];
        let mut around = [own; 8];
        for (beside, &neighbour) in around.iter_mut().zip(&self.tiles[index].neighbours) {
            *beside = &self.current[neighbour as usize][plane];
        }
        gather_block(simd, own, around, block);
    }
}

/// Fills `block` with a tile's `own` cells, and its halo from the tiles in each of the
/// [`DIRECTIONS`](super::DIRECTIONS).
#[inline(always)]
pub fn gather_block<S: Simd>(simd: S, own: &Block, around: [&Block; 8], block: &mut Block) {
    let [nw, north, ne, west, east, sw, south, se] = around;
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
}

/// One stripe of three tiles side by side, as the middle one sees it. The shifts leave just the
/// nearest columns of the other two, in the middle one's halo.
#[inline(always)]
fn join_stripe<S: Simd>(simd: S, stripe: usize, [west, middle, east]: [&Block; 3]) -> u64x4<S> {
    let west = load(simd, west, stripe);
    let middle = load(simd, middle, stripe);
    let east = load(simd, east, stripe);
    (west >> SIDE as u32) | middle | (east << SIDE as u32)
}
