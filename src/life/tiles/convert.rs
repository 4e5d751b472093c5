//! From the 32x32 leaves of a [`Cells`] tree to 24x24 tiles, and back, a plane at a time.

use super::automaton::{Automaton, FIRST_STATE_BIT, Patches};
use super::{BitTiles, HALO, OutOfTiles, SIDE};
use crate::life::{Builder, Cell, Cells, Rows};

/// A bit for each cell in one row of a tile.
const TILE_ROW_MASK: u64 = (1 << SIDE) - 1;
/// A leaf overlaps at most this many tiles each way.
const TILES_ACROSS_LEAF: i64 = 3;
/// Loading looks whether it should stop after this many leaves, which take about a millisecond.
const LEAVES_BETWEEN_CHECKS: usize = 1024;

impl<A: Automaton<PLANES>, const PLANES: usize> BitTiles<A, PLANES> {
    pub(super) fn add_cells(
        &mut self,
        cells: &Cells,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), OutOfTiles> {
        let sources = std::iter::once(cells).chain(cells.planes());
        for (plane, source) in sources.take(PLANES).enumerate() {
            for (count, (corner, rows)) in source.leaves().enumerate() {
                if count.is_multiple_of(LEAVES_BETWEEN_CHECKS) && should_stop() {
                    return Err(OutOfTiles);
                }
                self.add_leaf(plane, corner, rows)?;
            }
        }
        for planes in &mut self.current {
            A::narrow_to_live(planes);
        }
        Ok(())
    }

    /// Adds a leaf, which straddles two or three rows of tiles.
    fn add_leaf(
        &mut self,
        plane: usize,
        (left, mut top): Cell,
        rows: &Rows,
    ) -> Result<(), OutOfTiles> {
        let mut rest = &rows[..];
        while !rest.is_empty() {
            let rows_to_next_tile = (SIDE - top.rem_euclid(SIDE)) as usize;
            let (upper, lower) = rest.split_at(rows_to_next_tile.min(rest.len()));
            self.add_rows(plane, (left, top), upper)?;
            top += upper.len() as i64;
            rest = lower;
        }
        Ok(())
    }

    /// Adds rows of a leaf that lie within one row of tiles, but straddle several columns of them.
    fn add_rows(
        &mut self,
        plane: usize,
        (left, top): Cell,
        rows: &[u32],
    ) -> Result<(), OutOfTiles> {
        let first_column = left.div_euclid(SIDE);
        let shift = left.rem_euclid(SIDE);
        let first_patch_row = top.rem_euclid(SIDE) as usize + HALO;
        let occupied_columns = rows.iter().fold(0, |all, row| all | row);
        for tiles_east in 0..TILES_ACROSS_LEAF {
            if patch_row(occupied_columns, shift, tiles_east) == 0 {
                continue;
            }
            let position = (first_column + tiles_east, top.div_euclid(SIDE));
            let index = self.find_or_create(position)?;
            let patch = &mut self.current[index][plane];
            for (y, &row) in (first_patch_row..).zip(rows) {
                patch.add_to_row(y, patch_row(row, shift, tiles_east));
            }
        }
        Ok(())
    }

    pub fn cells(&self) -> Cells {
        let occupied = self.export(occupied_row);
        let state_bits = (FIRST_STATE_BIT..PLANES)
            .map(|plane| self.export(|planes, y| planes[plane].row(y)))
            .collect();
        Cells::from_planes(occupied, state_bits)
    }

    /// The two-state cells that `row_of` picks from each tile, given the number of a patch's row.
    fn export(&self, row_of: impl Fn(&Patches<PLANES>, usize) -> u32) -> Cells {
        let mut builder = Builder::default();
        // The first tile is the absent one.
        for (tile, planes) in self.tiles.iter().zip(&self.current).skip(1) {
            let corner = (tile.position.0 * SIDE, tile.position.1 * SIDE);
            let rows: [u32; SIDE as usize] =
                std::array::from_fn(|y| row_of(planes, HALO + y) >> HALO);
            builder.add_rows(corner, &rows);
        }
        builder.build()
    }
}

/// The cells of row `y` that are not in state 0.
#[inline(always)]
fn occupied_row<const PLANES: usize>(planes: &Patches<PLANES>, y: usize) -> u32 {
    planes.iter().fold(0, |all, plane| all | plane.row(y))
}

/// One tile's share of a leaf's row, placed as in that tile's patch. The leaf starts `shift` cells
/// into some tile, and the share is for the tile `tiles_east` of that one.
#[inline(always)]
fn patch_row(leaf_row: u32, shift: i64, tiles_east: i64) -> u32 {
    let across_tiles = u64::from(leaf_row) << shift;
    let tile_row = (across_tiles >> (SIDE * tiles_east)) & TILE_ROW_MASK;
    (tile_row as u32) << HALO
}
