//! How crowded each part of the plane is, for drawing a view in which a pixel covers many cells.
//!
//! The plane is cut into a grid of square bins. Each node knows its population, so a bin of 32x32
//! cells or more takes one node of its own size, however many cells that holds. Smaller bins are
//! counted from the bitmaps of the leaves.

use super::square::Corner;
use super::tree::occupied_columns;
use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Rows};
use crate::life::{Cell, Rect};

impl Cells {
    /// The share of live cells in each bin of side 2^`shift`, for `columns` by `rows` bins from
    /// `corner`, row by row. A square of the tree counts towards the bin that holds its centre.
    pub fn density(&self, corner: Cell, shift: u32, columns: usize, rows: usize) -> Vec<f32> {
        let mut grid = Grid::new(corner, shift, columns, rows);
        let area = grid.area();
        // The squares that are counted are the size of a bin, unless the whole tree is smaller.
        let half_side = (1i128 << shift.min(self.square.level)) / 2;
        self.for_each_node(area, shift.max(LEAF_LEVEL), &mut |(x, y), node| {
            let (column, row) = grid.bin_at((x + half_side, y + half_side));
            if shift >= LEAF_LEVEL {
                grid.add(column, row, node.population() as f32);
            } else {
                grid.add_leaf(column, row, node.rows());
            }
        });
        grid.shares
    }
}

/// Bins of side 2^`shift`, and the share of each that is known to be alive.
struct Grid {
    corner: Cell,
    shift: u32,
    columns: usize,
    rows: usize,
    /// The share of a bin that one cell covers.
    cell_share: f32,
    shares: Vec<f32>,
}

impl Grid {
    fn new(corner: Cell, shift: u32, columns: usize, rows: usize) -> Self {
        Self {
            corner,
            shift,
            columns,
            rows,
            // Never zero, so that a lone cell shows in a bin of any size.
            cell_share: 0.25f32.powi(shift as i32).max(f32::MIN_POSITIVE),
            shares: vec![0.0; columns * rows],
        }
    }

    /// The cells that the bins cover.
    fn area(&self) -> Rect {
        let right = self.last_coordinate(self.corner.0, self.columns);
        let bottom = self.last_coordinate(self.corner.1, self.rows);
        Rect::spanning(self.corner, (right, bottom))
    }

    /// Where a line of `bins` from `start` ends, or the largest `i64` if it goes further.
    fn last_coordinate(&self, start: i64, bins: usize) -> i64 {
        let length = (bins as i128) << self.shift;
        let last = i128::from(start) + length - 1;
        last.min(i128::from(i64::MAX)) as i64
    }

    /// The column and row of the bin that holds a cell. They may lie outside the grid.
    #[inline(always)]
    fn bin_at(&self, (x, y): Corner) -> (i64, i64) {
        let column = (x - i128::from(self.corner.0)) >> self.shift;
        let row = (y - i128::from(self.corner.1)) >> self.shift;
        (column as i64, row as i64)
    }

    /// Counts `population` cells towards a bin, if the grid has that bin.
    #[inline(always)]
    fn add(&mut self, column: i64, row: i64, population: f32) {
        // A negative number becomes a very large one, so this tests all four sides.
        let column = column as usize;
        let row = row as usize;
        if column < self.columns && row < self.rows {
            self.shares[row * self.columns + column] += population * self.cell_share;
        }
    }

    /// Counts a leaf that spans several bins, from the bin at `first_column` and `first_row`.
    #[inline(always)]
    fn add_leaf(&mut self, first_column: i64, first_row: i64, leaf: &Rows) {
        let shift = self.shift;
        let bin_side = 1usize << shift;
        let first_bin_mask = u32::MAX >> (LEAF_SIDE - bin_side);
        for (bins_down, band) in leaf.chunks(bin_side).enumerate() {
            let mut remaining = occupied_columns(band);
            while remaining != 0 {
                let bins_across = remaining.trailing_zeros() >> shift;
                let mask = first_bin_mask << (bins_across << shift);
                let population: u32 = band.iter().map(|row| (row & mask).count_ones()).sum();
                let column = first_column + i64::from(bins_across);
                let row = first_row + bins_down as i64;
                self.add(column, row, population as f32);
                remaining &= !mask;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bins_are_listed_row_by_row_and_leave_out_cells_beyond_them() {
        let cells = Cells::from_iter([(0, 0), (2, 0), (3, 1), (1, 3), (4, 0), (-1, 0)]);
        assert_eq!(cells.density((0, 0), 1, 2, 2), [0.25, 0.5, 0.25, 0.0]);
    }
}
