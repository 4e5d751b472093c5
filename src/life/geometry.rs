//! Cells, rectangles and the eight ways to turn and flip them.

use serde::{Deserialize, Serialize};

/// Cells live at `-LIMIT..LIMIT` on both axes, so the distance between any two fits an `i64`.
pub const LIMIT: i64 = 1 << 62;

/// (x, y), with y downwards.
pub type Cell = (i64, i64);

/// A rectangle of cells, all four sides included. Never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    pub const PLANE: Self = Self {
        left: -LIMIT,
        top: -LIMIT,
        right: LIMIT - 1,
        bottom: LIMIT - 1,
    };

    pub fn sized((left, top): Cell, width: i64, height: i64) -> Self {
        Self {
            left,
            top,
            right: left.saturating_add(width - 1),
            bottom: top.saturating_add(height - 1),
        }
    }

    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            left: a.0.min(b.0),
            top: a.1.min(b.1),
            right: a.0.max(b.0),
            bottom: a.1.max(b.1),
        }
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self::spanning(cell, cell)
    }

    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(Self::of_cell).reduce(Self::union)
    }

    pub fn corner(self) -> Cell {
        (self.left, self.top)
    }

    pub fn width(self) -> u64 {
        self.right.abs_diff(self.left) + 1
    }

    pub fn height(self) -> u64 {
        self.bottom.abs_diff(self.top) + 1
    }

    pub fn longer_side(self) -> u64 {
        self.width().max(self.height())
    }

    pub fn area(self) -> u128 {
        u128::from(self.width()) * u128::from(self.height())
    }

    pub fn centre(self) -> Cell {
        (
            self.left + (self.width() / 2) as i64,
            self.top + (self.height() / 2) as i64,
        )
    }

    pub fn contains(self, (x, y): Cell) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        (left <= right && top <= bottom).then_some(Self {
            left,
            top,
            right,
            bottom,
        })
    }

    pub fn grown(self, margin: i64) -> Self {
        Self {
            left: self.left.saturating_sub(margin),
            top: self.top.saturating_sub(margin),
            right: self.right.saturating_add(margin),
            bottom: self.bottom.saturating_add(margin),
        }
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.top..=self.bottom).flat_map(move |y| (self.left..=self.right).map(move |x| (x, y)))
    }
}

/// A symmetry of the square: first swap the axes, then mirror them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub transpose: bool,
    pub mirror_x: bool,
    pub mirror_y: bool,
}

impl Orientation {
    pub const CLOCKWISE: Self = Self {
        transpose: true,
        mirror_x: true,
        mirror_y: false,
    };
    pub const MIRROR_X: Self = Self {
        transpose: false,
        mirror_x: true,
        mirror_y: false,
    };
    pub const MIRROR_Y: Self = Self {
        transpose: false,
        mirror_x: false,
        mirror_y: true,
    };

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transpose: bits & 4 != 0,
            mirror_x: bits & 1 != 0,
            mirror_y: bits & 2 != 0,
        })
    }

    /// Where an offset from the origin ends up.
    pub fn apply(self, (x, y): Cell) -> Cell {
        let (x, y) = if self.transpose { (y, x) } else { (x, y) };
        (
            if self.mirror_x { -x } else { x },
            if self.mirror_y { -y } else { y },
        )
    }
}
