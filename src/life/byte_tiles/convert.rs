//! From the leaves of a [`Cells`] tree to tiles of bytes, and back.

use super::grid::{Grid, is_blank};
use super::layout::{counted_from, difference, include};
use crate::life::tiles::OutOfTiles;
use crate::life::{Cell, Cells, LEAF_SIDE, Rect, StateBuilder, StateLeaf};

/// Loading looks whether it should stop after this many leaves, which take about a millisecond.
const LEAVES_BETWEEN_CHECKS: usize = 256;

impl Grid {
    /// Fills an empty grid, and wakes it as if every cell had just been born. States that the rule
    /// doesn't have are left out.
    pub fn load(
        &mut self,
        cells: &Cells,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<(), OutOfTiles> {
        // Refusing here saves a walk over a pattern that can't possibly fit.
        let max_leaves_per_tile = (self.layout.side / LEAF_SIDE + 1).pow(2) as u64;
        if cells.leaf_count() / max_leaves_per_tile > self.max_tiles as u64 {
            return Err(OutOfTiles);
        }
        let last_state = (self.state_count - 1) as u8;
        let mut occupied = Vec::new();
        for (count, (corner, mut leaf)) in cells.state_leaves().enumerate() {
            if count.is_multiple_of(LEAVES_BETWEEN_CHECKS) && should_stop() {
                return Err(OutOfTiles);
            }
            for state in leaf.as_flattened_mut() {
                *state *= u8::from(*state <= last_state);
            }
            self.add_leaf(corner, &leaf, &mut occupied)?;
        }
        for (index, bounds) in occupied.into_iter().enumerate() {
            if let Some(bounds) = bounds {
                self.wake_around(index, bounds);
            }
        }
        Ok(())
    }

    /// A grid to take this one's place, on the endless plane, with a few `cells` in the middle of a
    /// tile. Both grids must fit in the memory cap.
    pub fn with_cells(&self, cells: &Cells) -> Result<Self, OutOfTiles> {
        let spare_tiles = self.max_tiles - self.tiles.len();
        let layout = self
            .layout
            .centred_on(cells.bounds().map_or((0, 0), Rect::centre));
        let mut grid = Self::with_max_tiles(layout, self.state_count, spare_tiles);
        grid.load(cells, &|| false)?;
        grid.max_tiles = self.max_tiles;
        Ok(grid)
    }

    /// Adds a leaf, which may straddle four tiles, and grows the bounds of what is `occupied` in
    /// each of them.
    fn add_leaf(
        &mut self,
        corner: Cell,
        leaf: &StateLeaf,
        occupied: &mut Vec<Option<Rect>>,
    ) -> Result<(), OutOfTiles> {
        let layout = self.layout;
        let square = Rect::sized(corner, LEAF_SIDE as i64, LEAF_SIDE as i64);
        let Some(on_board) = square.intersection(layout.topology.area()) else {
            return Ok(());
        };
        let first = layout.position_of(on_board.corner());
        let last = layout.position_of((on_board.right, on_board.bottom));
        for position in Rect::spanning(first, last).cells() {
            let part = on_board.intersection(layout.area_of(position));
            let Some(bounds) = part.and_then(|part| occupied_bounds(leaf, corner, part)) else {
                continue;
            };
            let index = self.find_or_create(position)?;
            let tile_corner = layout.corner_of(position);
            for y in bounds.top..=bounds.bottom {
                let states = leaf_row(leaf, corner, bounds, y);
                let start = layout.offset_of(difference((bounds.left, y), tile_corner));
                self.current[index][start..start + states.len()].copy_from_slice(states);
            }
            occupied.resize(self.tiles.len(), None);
            include(&mut occupied[index], counted_from(bounds, tile_corner));
        }
        Ok(())
    }

    pub fn cells(&self) -> Cells {
        let mut builder = StateBuilder::default();
        for (tile, cells) in self.tiles.iter().zip(&self.current) {
            let area = self.layout.area_of(tile.position);
            let corner = self.layout.corner_of(tile.position);
            for y in area.top..=area.bottom {
                let start = self.layout.offset_of(difference((area.left, y), corner));
                let states = &cells[start..start + area.width() as usize];
                if !is_blank(states) {
                    builder.add_row((area.left, y), states);
                }
            }
        }
        builder.build()
    }
}

/// Row `y` of `part`, which lies within the leaf whose top-left cell is `corner`.
fn leaf_row(leaf: &StateLeaf, corner: Cell, part: Rect, y: i64) -> &[u8] {
    let (column, row) = difference((part.left, y), corner);
    &leaf[row as usize][column as usize..][..part.width() as usize]
}

/// The bounds of the occupied cells in `part` of a leaf, if there are any.
fn occupied_bounds(leaf: &StateLeaf, corner: Cell, part: Rect) -> Option<Rect> {
    let mut bounds = None;
    for y in part.top..=part.bottom {
        let states = leaf_row(leaf, corner, part, y);
        let first = states.iter().position(|&state| state != 0);
        let last = states.iter().rposition(|&state| state != 0);
        for column in [first, last].into_iter().flatten() {
            include(&mut bounds, Rect::of_cell((part.left + column as i64, y)));
        }
    }
    bounds
}
