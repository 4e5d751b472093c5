//! Where a tree lies on the plane, and how its four quadrants are numbered.
//!
//! ```text
//!   +---+---+
//!   | 0 | 1 |    The low bit of a quadrant is its column,
//!   +---+---+    and the high bit is its row.
//!   | 2 | 3 |
//!   +---+---+
//! ```

use super::Tree;
use crate::life::{LIMIT, Rect};

pub const NORTH_WEST: usize = 0;
pub const NORTH_EAST: usize = 1;
pub const SOUTH_WEST: usize = 2;
pub const SOUTH_EAST: usize = 3;

/// 0 in the west and 1 in the east.
#[inline(always)]
pub fn column_of(quadrant: usize) -> usize {
    quadrant & 1
}

/// 0 in the north and 1 in the south.
#[inline(always)]
pub fn row_of(quadrant: usize) -> usize {
    quadrant >> 1
}

#[inline(always)]
pub fn quadrant_at(column: usize, row: usize) -> usize {
    row * 2 + column
}

/// The top-left cell of a tree's square, which may lie outside the plane that cells live in.
pub type Corner = (i128, i128);

/// The part of the plane that a tree covers: a square of side 2^`level`, at any position.
#[derive(Clone, Copy)]
pub struct Square {
    pub level: u32,
    pub corner: Corner,
}

impl Square {
    /// The square that is exactly the plane.
    pub const PLANE: Self = Self {
        level: 63,
        corner: (-LIMIT as i128, -LIMIT as i128),
    };

    #[inline(always)]
    pub fn side(self) -> i128 {
        1 << self.level
    }

    #[inline(always)]
    pub fn quarter(self, quadrant: usize) -> Self {
        let level = self.level - 1;
        let half_side = 1i128 << level;
        let x = self.corner.0 + half_side * column_of(quadrant) as i128;
        let y = self.corner.1 + half_side * row_of(quadrant) as i128;
        Self {
            level,
            corner: (x, y),
        }
    }

    /// Whether all of `area` lies inside this square.
    pub fn encloses(self, area: Rect) -> bool {
        let (x, y) = self.corner;
        x <= i128::from(area.left)
            && y <= i128::from(area.top)
            && i128::from(area.right) < x + self.side()
            && i128::from(area.bottom) < y + self.side()
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (x, y) = self.corner;
        let (other_x, other_y) = other.corner;
        x < other_x + other.side()
            && y < other_y + other.side()
            && other_x < x + self.side()
            && other_y < y + self.side()
    }

    /// The square of twice the side that has this one as a quarter, and reaches towards `area`.
    pub fn doubled_towards(self, area: Rect) -> Self {
        let (mut x, mut y) = self.corner;
        if i128::from(area.left) < x {
            x -= self.side();
        }
        if i128::from(area.top) < y {
            y -= self.side();
        }
        Self {
            level: self.level + 1,
            corner: (x, y),
        }
    }

    /// The bounds of the live cells of `tree` when it covers this square. Those cells must lie
    /// within the plane.
    #[inline(always)]
    pub fn bounds_of(self, tree: &Tree) -> Option<Rect> {
        let extent = tree.extent()?;
        // The corner may not fit an `i64`, but the sums do, so wrapping arithmetic is exact.
        let x = self.corner.0 as i64;
        let y = self.corner.1 as i64;
        Some(Rect {
            left: x.wrapping_add_unsigned(extent.left),
            top: y.wrapping_add_unsigned(extent.top),
            right: x.wrapping_add_unsigned(extent.right),
            bottom: y.wrapping_add_unsigned(extent.bottom),
        })
    }
}
