//! A small bitmap, which is cheap to copy, hash and compare.

use crate::analysis::shape::bounds_of;
use crate::life::{Cell, Rect};

/// The side of a patch, in cells. The largest soup just fits.
pub const PATCH_SIDE: usize = 32;

/// Up to 32x32 cells, with no place of their own. The lowest bit of a row is its leftmost cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Patch {
    pub rows: [u32; PATCH_SIDE],
}

impl Patch {
    pub const EMPTY: Self = Self {
        rows: [0; PATCH_SIDE],
    };

    /// Whether a patch can hold all of `area`.
    pub fn can_hold(area: Rect) -> bool {
        area.longer_side() <= PATCH_SIDE as u64
    }

    /// `cells`, moved up into the corner, if they fit.
    pub fn of(cells: &[Cell]) -> Option<Self> {
        let bounds = bounds_of(cells).filter(|&bounds| Self::can_hold(bounds))?;
        let mut patch = Self::EMPTY;
        for &(x, y) in cells {
            patch.rows[(y - bounds.top) as usize] |= 1 << (x - bounds.left);
        }
        Some(patch)
    }

    pub fn population(&self) -> u64 {
        let row_counts = self.rows.iter().map(|row| u64::from(row.count_ones()));
        row_counts.sum()
    }

    /// The live cells, if the patch is put with its top-left cell at `corner`.
    pub fn cells(&self, corner: Cell) -> impl Iterator<Item = Cell> {
        let (left, top) = corner;
        let rows = self.rows.into_iter().zip(top..);
        rows.flat_map(move |(row, y)| set_bits(u64::from(row)).map(move |x| (left + x, y)))
    }
}

/// The positions of the bits that are set, from the lowest up.
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros();
        bits &= bits - 1;
        Some(i64::from(lowest))
    })
}

/// Gathers the box round some rows of bits, a row at a time.
#[derive(Default)]
pub struct Outline {
    columns: u64,
    rows: u64,
}

impl Outline {
    /// `y` is below 64.
    #[inline(always)]
    pub fn include(&mut self, y: usize, bits: u64) {
        self.columns |= bits;
        self.rows |= u64::from(bits != 0) << y;
    }

    /// The box, if any bit was set, given that bit 0 of row 0 is the cell at `origin`.
    #[inline(always)]
    pub fn bounds(&self, (x, y): Cell) -> Option<Rect> {
        if self.columns == 0 {
            return None;
        }
        Some(Rect {
            left: x + i64::from(self.columns.trailing_zeros()),
            top: y + i64::from(self.rows.trailing_zeros()),
            right: x + i64::from(self.columns.ilog2()),
            bottom: y + i64::from(self.rows.ilog2()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_back_from_a_patch_that_can_hold_them() {
        let cells = [(-5, 7), (26, 7), (0, 38)];
        let patch = Patch::of(&cells).unwrap();
        assert_eq!(patch.cells((-5, 7)).collect::<Vec<_>>(), cells);
        assert_eq!(Patch::of(&[(-5, 7), (27, 7)]), None);
    }
}
