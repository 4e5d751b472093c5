//! Reads and writes rectangles of a [`Plane`], which may lie across several tiles.

use std::ops::Range;

use super::patch::{Outline, Patch, set_bits};
use super::plane::{ABSENT, Place, Plane, TILES_ACROSS, block_origin};
use super::tile::{HALO, SIDE};
use crate::life::{Cell, Rect};

/// The rows of a block that are its tile's own.
pub const OWN_ROWS: Range<usize> = HALO..HALO + SIDE as usize;

/// Which of each tile's two blocks to read.
#[derive(Clone, Copy)]
pub enum Layer {
    Cells,
    Spare,
}

/// The part of an area that lies in one tile.
pub struct Overlap {
    pub place: Place,
    /// The rows of the tile's block.
    pub rows: Range<usize>,
    /// A bit for each of the block's columns.
    pub columns: u64,
    /// The block's first cell, counted from the area's corner.
    offset: Cell,
}

impl Overlap {
    /// Adds `bits`, which are from row `y` of the block, to a patch of the whole area.
    #[inline(always)]
    pub fn copy_to(&self, patch: &mut Patch, y: usize, bits: u64) {
        // A rotation is a shift in either direction, since it counts modulo 64.
        let moved = bits.rotate_left(self.offset.0 as u32);
        patch.rows[(y as i64 + self.offset.1) as usize] |= moved as u32;
    }

    /// What a patch of the whole area has for row `y` of the block.
    #[inline(always)]
    fn bits_of(&self, patch: &Patch, y: usize) -> u64 {
        let row = u64::from(patch.rows[(y as i64 + self.offset.1) as usize]);
        row.rotate_right(self.offset.0 as u32) & self.columns
    }
}

/// Visits each tile's part of `area`, which must be within the directory.
#[inline(always)]
pub fn for_each_overlap(area: Rect, mut visit: impl FnMut(Overlap)) {
    let tile_of = |coordinate: i64| coordinate as usize / SIDE as usize;
    for row in tile_of(area.top)..tile_of(area.bottom) + 1 {
        for column in tile_of(area.left)..tile_of(area.right) + 1 {
            let place = row * TILES_ACROSS + column;
            let x = column as i64 * SIDE - HALO as i64;
            let y = row as i64 * SIDE - HALO as i64;
            let columns = own_part(area.left - x, area.right - x);
            visit(Overlap {
                place,
                rows: own_part(area.top - y, area.bottom - y),
                columns: (1 << columns.end) - (1 << columns.start),
                offset: (x - area.left, y - area.top),
            });
        }
    }
}

/// Of a block's rows or columns from `first` to `last`, those that are not in its halo.
#[inline(always)]
fn own_part(first: i64, last: i64) -> Range<usize> {
    let start = first.max(OWN_ROWS.start as i64);
    let end = (last + 1).min(OWN_ROWS.end as i64);
    start as usize..end as usize
}

impl Plane {
    /// The box round the live cells in `area`, which may be anywhere.
    pub fn bounds_in(&self, layer: Layer, area: Rect) -> Option<Rect> {
        let mut bounds: Option<Rect> = None;
        for_each_overlap(area.intersection(self.extent)?, |overlap| {
            if self.cells_index(overlap.place) == ABSENT {
                return;
            }
            let block = match layer {
                Layer::Cells => &self.blocks[self.cells_index(overlap.place)],
                Layer::Spare => &self.blocks[self.spare_index(overlap.place)],
            };
            let mut outline = Outline::default();
            for y in overlap.rows {
                outline.include(y, block.row(y) & overlap.columns);
            }
            if let Some(part) = outline.bounds(block_origin(overlap.place)) {
                bounds = Some(bounds.map_or(part, |so_far| so_far.union(part)));
            }
        });
        bounds
    }

    /// The least box round the live cell `seed` that has no live cell within `gap` outside it, if a
    /// patch can hold that.
    pub fn island_round(&self, layer: Layer, seed: Cell, gap: i64) -> Option<Rect> {
        let mut island = Rect::of_cell(seed);
        loop {
            let wider = self.bounds_in(layer, island.grown(gap))?;
            if wider == island {
                return Some(island);
            }
            if !Patch::can_hold(wider) {
                return None;
            }
            island = wider;
        }
    }

    /// The cells in `area`, which a patch must be able to hold.
    pub fn patch_of(&self, area: Rect) -> Patch {
        let mut patch = Patch::EMPTY;
        for_each_overlap(area, |overlap| {
            let block = &self.blocks[self.cells_index(overlap.place)];
            for y in overlap.rows.clone() {
                overlap.copy_to(&mut patch, y, block.row(y) & overlap.columns);
            }
        });
        patch
    }

    /// Flips the cells of `area` that are alive in `patch`. This puts a patch down in empty space,
    /// and takes it away again.
    pub fn toggle(&mut self, patch: &Patch, area: Rect) {
        for_each_overlap(area, |overlap| {
            self.ensure_tile(overlap.place);
            let index = self.cells_index(overlap.place);
            for y in overlap.rows.clone() {
                *self.blocks[index].row_mut(y) ^= overlap.bits_of(patch, y);
            }
        });
        for_each_overlap(area.grown(HALO as i64), |overlap| {
            self.wake_if(overlap.place, true);
        });
    }

    /// A cell that came alive in the last round, in a tile that changed.
    pub fn newborn_in(&self, place: Place) -> Option<Cell> {
        let now = &self.blocks[self.cells_index(place)];
        let before = &self.blocks[self.spare_index(place)];
        let (left, top) = block_origin(place);
        for y in OWN_ROWS {
            if let Some(x) = set_bits(now.row(y) & !before.row(y)).next() {
                return Some((left + x, top + y as i64));
            }
        }
        None
    }

    /// Every live cell, in no order.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        for &place in &self.places {
            let block = &self.blocks[self.cells_index(place)];
            let (left, top) = block_origin(place);
            for y in OWN_ROWS {
                cells.extend(set_bits(block.row(y)).map(|x| (left + x, top + y as i64)));
            }
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use super::super::plane::MIDDLE;
    use super::*;
    use crate::analysis::orbit::endless_kernel;
    use crate::life::LifeRule;

    #[test]
    fn a_patch_is_read_back_wherever_it_lies_across_tiles() {
        let patch = Patch::of(&[(0, 0), (31, 0), (13, 20), (0, 31), (30, 31)]).unwrap();
        let mut plane = Plane::new(endless_kernel(LifeRule::default()));
        for offset in 0..SIDE {
            let area = Rect::sized((MIDDLE + offset, MIDDLE - offset), 32, 32);
            plane.toggle(&patch, area);
            assert_eq!(plane.patch_of(area), patch);
            assert_eq!(plane.bounds_in(Layer::Cells, Rect::PLANE), Some(area));
            assert_eq!(plane.cells().len(), 5);
            plane.toggle(&patch, area);
            assert_eq!(plane.population(), 0);
        }
    }
}
