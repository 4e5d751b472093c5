//! Cells, rectangles and the eight ways to turn and flip them.

use serde::{Deserialize, Serialize};

/// Cells live at `-LIMIT..LIMIT` on both axes, so the distance between any two fits an `i64`.
pub const LIMIT: i64 = 1 << 62;

/// The position of a cell as (x, y), with y growing downwards.
pub type Cell = (i64, i64);

/// A rectangle of cells. All four sides are included, so it is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    /// Every cell that can be alive.
    pub const PLANE: Self = Self {
        left: -LIMIT,
        top: -LIMIT,
        right: LIMIT - 1,
        bottom: LIMIT - 1,
    };

    /// The rectangle of this size whose top-left cell is given.
    pub fn sized((left, top): Cell, width: i64, height: i64) -> Self {
        Self {
            left,
            top,
            right: left.saturating_add(width - 1),
            bottom: top.saturating_add(height - 1),
        }
    }

    /// The rectangle that has `a` and `b` at opposite corners.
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

    /// The smallest rectangle that holds all of `cells`, if there are any.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells.into_iter().map(Self::of_cell).reduce(Self::union)
    }

    /// The top-left cell.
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

    /// The middle cell. Along an even side it is the later of the two.
    pub fn centre(self) -> Cell {
        let x = self.left + (self.width() / 2) as i64;
        let y = self.top + (self.height() / 2) as i64;
        (x, y)
    }

    pub fn contains(self, (x, y): Cell) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    /// Whether all of `other` lies inside this rectangle.
    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The cells that are in both rectangles, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let overlap = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        if overlap.left > overlap.right || overlap.top > overlap.bottom {
            return None;
        }
        Some(overlap)
    }

    /// This rectangle with `margin` more cells on every side. A negative margin shrinks it.
    pub fn grown(self, margin: i64) -> Self {
        Self {
            left: self.left.saturating_sub(margin),
            top: self.top.saturating_sub(margin),
            right: self.right.saturating_add(margin),
            bottom: self.bottom.saturating_add(margin),
        }
    }

    /// This rectangle moved by an offset.
    pub fn translated(self, (dx, dy): Cell) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right + dx,
            bottom: self.bottom + dy,
        }
    }

    /// Every cell, row by row.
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

    /// All eight symmetries, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transpose: bits & 4 != 0,
            mirror_x: bits & 1 != 0,
            mirror_y: bits & 2 != 0,
        })
    }

    /// Where an offset from the origin ends up.
    pub fn apply(self, (mut x, mut y): Cell) -> Cell {
        if self.transpose {
            std::mem::swap(&mut x, &mut y);
        }
        if self.mirror_x {
            x = -x;
        }
        if self.mirror_y {
            y = -y;
        }
        (x, y)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rectangles_include_their_sides() {
        let square = Rect::sized((0, 0), 4, 4);
        assert_eq!(
            square.intersection(Rect::sized((3, 3), 4, 4)),
            Some(Rect::of_cell((3, 3)))
        );
        assert_eq!(square.intersection(Rect::sized((4, 0), 4, 4)), None);
    }

    #[test]
    fn a_clockwise_turn_takes_east_to_south() {
        assert_eq!(Orientation::CLOCKWISE.apply((1, 0)), (0, 1));
        assert_eq!(Orientation::CLOCKWISE.apply((0, 1)), (-1, 0));
    }
}
