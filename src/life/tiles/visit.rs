//! Visiting tiles: gather their patches, step them, and report what changed.
//!
//! A patch is only a quarter of one of the kernel's blocks, so tiles are visited in *batches* of
//! four. They need not be near each other.
//!
//! A patch is stored in four vectors, each with four rows of its upper half and four of its lower
//! half. The tile's own cells are in rows and columns 4 to 27.
//!
//! ```text
//!                  vector 0      vector 1     vector 2     vector 3
//! even lanes       north halo    rows 4-7     rows 8-11    rows 12-15
//! odd lanes        rows 16-19    rows 20-23   rows 24-27   south halo
//! ```
//!
//! So the north halo is the odd lanes of that neighbour's vector 2, and the south halo is the even
//! lanes of that neighbour's vector 1. Gathering a patch takes only shifts of whole vectors.

use fearless_simd::{Simd, dispatch, prelude::*, u32x8, u64x4};
use rustc_hash::FxHashMap;

use super::automaton::{Automaton, LIVE, Patches, Planes, keep};
use super::sharing::Part;
use super::wake::{Changes, Report, Sight, awake_in};
use super::{ABSENT, HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::{Block, Kernel, QUARTER_VECTORS, Quarter, STRIPES};
use crate::life::prefetch::prefetch;

/// The tiles that fill a block.
const BATCH: usize = 4;
/// The indices of tiles that are visited together. The absent tile fills up the last batch.
type Batch = [usize; BATCH];

// A halo is exactly one half of one of a patch's vectors.
const _: () = assert!(HALO == STRIPES / QUARTER_VECTORS);

/// The own cells of the four tiles in a block.
const OWN_CELLS: Block = {
    let columns: u64 = ((1 << SIDE) - 1) << HALO;
    let row = columns | (columns << 32);
    let mut stripes = [[row; 4]; STRIPES];
    let mut stripe = 0;
    while stripe < HALO {
        stripes[stripe] = [0, row, 0, row];
        stripes[STRIPES - 1 - stripe] = [row, 0, row, 0];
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
    pub current: &'a [Patches<PLANES>],
    pub awake: &'a [u64],
    pub sight: Sight,
    pub stride: u32,
    pub odd: bool,
}

impl<A: Automaton<PLANES>, const PLANES: usize> Round<'_, A, PLANES> {
    /// Visits the awake tiles of `part`.
    pub fn visit_part(&self, mut part: Part<'_, Patches<PLANES>>, report: &mut Report) {
        let mut indices = awake_in(self.awake, part.indices());
        let mut following = next_batch(&mut indices);
        dispatch!(self.kernel.simd, simd => {
            while following[0] != ABSENT as usize {
                let batch = std::mem::replace(&mut following, next_batch(&mut indices));
                self.prefetch(following, &part);
                self.visit(simd, batch, &mut part, report);
            }
        });
    }

    /// Starts fetching most of what visiting `batch` will read. Tiles are mostly in reading order, so
    /// its other neighbours have usually just been read.
    #[inline(always)]
    fn prefetch(&self, batch: Batch, part: &Part<'_, Patches<PLANES>>) {
        for index in batch {
            let Some(oldest) = part.get(index) else {
                return;
            };
            let [_, north, _, _, _, _, _, south_east] = self.tiles[index].neighbours;
            for patch in [&oldest[LIVE], &self.current[index][LIVE]] {
                prefetch(&patch.0[0]);
                prefetch(&patch.0[STRIPES / 2]);
            }
            prefetch(&self.current[north as usize][LIVE].0[STRIPES / 2]);
            prefetch(&self.current[south_east as usize][LIVE].0[0]);
        }
    }

    #[inline(always)]
    fn visit<S: Simd>(
        &self,
        simd: S,
        batch: Batch,
        part: &mut Part<'_, Patches<PLANES>>,
        report: &mut Report,
    ) {
        let planes = self.step_batch(simd, batch);
        let mut patches = [[Quarter::EMPTY; PLANES]; BATCH];
        for (plane, block) in planes.iter().enumerate() {
            for (tile_patches, patch) in patches.iter_mut().zip(block.split(simd)) {
                tile_patches[plane] = patch;
            }
        }
        for (&index, new) in batch.iter().zip(&patches) {
            let Some(oldest) = part.get_mut(index) else {
                return;
            };
            let changes = Changes::between(simd, new, oldest);
            *oldest = *new;
            report.note_changes(
                index,
                &self.tiles[index],
                self.index_by_position,
                changes,
                &self.sight,
            );
        }
    }

    /// The new cells of the tiles in `batch`.
    #[inline(always)]
    fn step_batch<S: Simd>(&self, simd: S, batch: Batch) -> Planes<PLANES> {
        let mut patches = [[Quarter::EMPTY; PLANES]; BATCH];
        let mut has_seam = false;
        for (&index, tile_patches) in batch.iter().zip(&mut patches) {
            for (plane, patch) in tile_patches.iter_mut().enumerate() {
                self.gather(simd, index, plane, patch);
            }
            if let Some(seam) = &self.tiles[index].seam {
                seam.copy_over_edges(tile_patches, |position| self.patches_at(position));
                has_seam = true;
            }
        }

        let mut planes = join_patches(simd, patches.each_ref());
        if has_seam {
            let on_board = self.cells_on_board(simd, batch);
            self.advance_on_board(&mut planes, &on_board);
        } else {
            self.advance(&mut planes, self.stride, self.odd);
        }
        keep(&mut planes, &OWN_CELLS);
        planes
    }

    #[inline(always)]
    fn advance(&self, planes: &mut Planes<PLANES>, generations: u32, odd: bool) {
        self.automaton.step(self.kernel, planes, generations, odd);
    }

    /// The cells of a batch's block that are on the board.
    #[inline(always)]
    fn cells_on_board<S: Simd>(&self, simd: S, batch: Batch) -> Block {
        let mut masks = [&Quarter::FULL; BATCH];
        for (mask, index) in masks.iter_mut().zip(batch) {
            if let Some(seam) = &self.tiles[index].seam {
                *mask = &seam.on_board;
            }
        }
        Block::from_quarters(simd, masks)
    }

    /// Advances by the stride, and leaves only the cells that are `on_board`.
    #[inline(always)]
    fn advance_on_board(&self, planes: &mut Planes<PLANES>, on_board: &Block) {
        if !self.kernel.rule.topology.has_walls() {
            self.advance(planes, self.stride, self.odd);
            keep(planes, on_board);
            return;
        }
        // A generation at a time, so that no cell born beyond a wall affects the board.
        let mut odd = self.odd;
        for _ in 0..self.stride {
            self.advance(planes, 1, odd);
            keep(planes, on_board);
            odd = !odd;
        }
    }

    /// The cells of the tile at `position`, if it exists.
    #[inline(always)]
    fn patches_at(&self, position: Cell) -> Option<&Patches<PLANES>> {
        let index = *self.index_by_position.get(&position)?;
        Some(&self.current[index as usize])
    }

    /// Fills `patch` with one plane of the tile's cells, and its halo from the eight neighbours.
    #[inline(always)]
    fn gather<S: Simd>(&self, simd: S, index: usize, plane: usize, patch: &mut Quarter) {
        let own = &self.current[index][plane];
        let mut around = [own; 8];
        for (beside, &neighbour) in around.iter_mut().zip(&self.tiles[index].neighbours) {
            *beside = &self.current[neighbour as usize][plane];
        }
        let [nw, north, ne, west, east, sw, south, se] = around;

        let above: u64x4<S> = side_by_side(simd, 2, [nw, north, ne]).bitcast();
        let below: u64x4<S> = side_by_side(simd, 1, [sw, south, se]).bitcast();
        let mut halos = [u64x4::splat(simd, 0); QUARTER_VECTORS];
        halos[0] = above >> 32;
        halos[QUARTER_VECTORS - 1] = below << 32;
        for (vector, halo) in halos.into_iter().enumerate() {
            let rows = side_by_side(simd, vector, [west, own, east]);
            patch.set_vector(vector, rows | halo.bitcast::<u32x8<S>>());
        }
    }
}

#[inline(always)]
fn next_batch(indices: &mut impl Iterator<Item = usize>) -> Batch {
    let mut batch = [ABSENT as usize; BATCH];
    for index in &mut batch {
        *index = indices.next().unwrap_or(ABSENT as usize);
    }
    batch
}

/// The blocks that the patches of four tiles make, one for each plane.
#[inline(always)]
fn join_patches<S: Simd, const PLANES: usize>(
    simd: S,
    [a, b, c, d]: [&Patches<PLANES>; BATCH],
) -> Planes<PLANES> {
    let mut planes = [Block::EMPTY; PLANES];
    for (plane, block) in planes.iter_mut().enumerate() {
        *block = Block::from_quarters(simd, [&a[plane], &b[plane], &c[plane], &d[plane]]);
    }
    planes
}

/// One vector of three tiles side by side, as the middle one sees it. The shifts leave just the
/// nearest columns of the other two, in the middle one's halo.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, vector: usize, [west, middle, east]: [&Quarter; 3]) -> u32x8<S> {
    let west = west.vector(simd, vector);
    let middle = middle.vector(simd, vector);
    let east = east.vector(simd, vector);
    (west >> SIDE as u32) | middle | (east << SIDE as u32)
}
