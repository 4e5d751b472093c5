//! The shape of the board, and what lies over its edges: Golly's `:P :T :K :C :S` suffixes.
//!
//! A bounded board is a rectangle whose edges may be joined in pairs. Here edges with the same
//! letter are joined, so that their arrows point the same way:
//!
//! ```text
//!     torus       Klein bottle   cross-surface     sphere
//!   +-- a> --+     +-- a> --+     +-- a> --+     +-- a> --+
//!   b        b     b        b     b        ^     a        b
//!   v        v     v        v     v        b     v        v
//!   +-- a> --+     +-- <a --+     +-- <a --+     +-- b> --+
//! ```
//!
//! The engines know only the flat plane. To them the board is surrounded by copies of itself, each
//! shifted, mirrored or turned to fit, and [`Topology::wrap`] tells which of the board's own cells
//! is seen at a place in a copy. It counts how many boards across and down that place is, applies
//! the shift or the mirror for those crossings, and takes the remainder by the board's size.

mod border;
mod suffix;

use super::{Cell, LIMIT, Rect};

/// The size of a board, and how its edges are joined.
///
/// A side of 0 is endless. The board's top-left cell is (-⌊width/2⌋, -⌊height/2⌋).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Topology {
    pub width: i64,
    pub height: i64,
    edges: Edges,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Edges {
    /// Every cell over an edge is dead.
    #[default]
    Walls,
    /// Opposite edges are joined.
    Torus {
        /// What crossing the bottom adds to the column.
        shift_x: i64,
        /// What crossing the right adds to the row.
        shift_y: i64,
    },
    /// Opposite edges are joined, one pair with a twist.
    Klein {
        /// Whether crossing the top or bottom mirrors the column. Otherwise crossing the sides
        /// mirrors the row.
        mirrors_x: bool,
        /// What is taken off the mirrored coordinate.
        shift: i64,
    },
    /// Opposite edges are joined, both pairs with a twist.
    CrossSurface,
    /// The top is joined to the left, and the bottom to the right. The board is square.
    Sphere,
}

impl Edges {
    const PLAIN_TORUS: Self = Self::Torus {
        shift_x: 0,
        shift_y: 0,
    };
}

impl Topology {
    /// The longest side that a bounded board can have, in cells.
    pub const MAX_SIDE: i64 = 2_000_000_000;
    pub const ENDLESS: Self = Self::walled(0, 0);

    pub const fn walled(width: i64, height: i64) -> Self {
        Self {
            width,
            height,
            edges: Edges::Walls,
        }
    }

    pub const fn torus(width: i64, height: i64) -> Self {
        Self {
            width,
            height,
            edges: Edges::PLAIN_TORUS,
        }
    }

    /// Whether no side has an edge.
    pub fn is_endless(self) -> bool {
        self.width == 0 && self.height == 0
    }

    /// Whether all four sides have an edge.
    pub fn is_finite(self) -> bool {
        self.width != 0 && self.height != 0
    }

    /// Whether no edge is joined to another, which is true of the endless plane too.
    pub fn has_walls(self) -> bool {
        self.edges == Edges::Walls
    }

    /// Whether opposite edges are joined with neither a twist nor a shift.
    pub fn is_plain_torus(self) -> bool {
        self.edges == Edges::PLAIN_TORUS
    }

    /// The cells of the board.
    pub fn area(self) -> Rect {
        let (left, right) = first_and_last(self.width);
        let (top, bottom) = first_and_last(self.height);
        Rect {
            left,
            top,
            right,
            bottom,
        }
    }

    /// Whether the board can be unfolded into the plane, so that a copy of the cells over an edge
    /// evolves as the original does for more than one generation.
    pub fn unfolds(self, rule_is_mirror_symmetric: bool) -> bool {
        match self.edges {
            Edges::Walls | Edges::Torus { .. } => true,
            Edges::Klein { .. } => rule_is_mirror_symmetric,
            Edges::CrossSurface | Edges::Sphere => false,
        }
    }

    /// The board's cell that is seen at `cell`, which may lie over an edge. Returns `None` beyond a
    /// wall, or beyond the end of the plane.
    pub fn wrap(self, cell: Cell) -> Option<Cell> {
        let area = self.area();
        if area.contains(cell) {
            return Some(cell);
        }
        let outside = OutsideCell::new(cell, area);
        let leaves_plane_across = self.width == 0 && outside.boards_across != 0;
        let leaves_plane_down = self.height == 0 && outside.boards_down != 0;
        if leaves_plane_across || leaves_plane_down {
            return None;
        }
        let (x, y) = match self.edges {
            Edges::Walls => return None,
            Edges::Torus { shift_x, shift_y } => outside.on_torus(shift_x, shift_y),
            Edges::Klein { mirrors_x, shift } => outside.on_klein_bottle(mirrors_x, shift),
            Edges::CrossSurface => outside.on_cross_surface(),
            Edges::Sphere => outside.on_sphere(),
        };
        let column = x.rem_euclid(outside.board_width) as i64;
        let row = y.rem_euclid(outside.board_height) as i64;
        Some((area.left + column, area.top + row))
    }
}

/// The first and last coordinates along a side of `length` cells.
fn first_and_last(length: i64) -> (i64, i64) {
    if length == 0 {
        return (-LIMIT, LIMIT - 1);
    }
    let first = -(length / 2);
    (first, first + length - 1)
}

/// A cell over an edge of the board.
///
/// Its `on_` methods give the column and row that are seen there, counted from the board's corner
/// and still to be taken modulo the board's size.
struct OutsideCell {
    /// In cells from the board's left edge.
    x: i128,
    /// In cells from the board's top edge.
    y: i128,
    board_width: i128,
    board_height: i128,
    /// Which copy of the board holds the cell. Copies to the left count as negative.
    boards_across: i128,
    /// The same downwards. Copies above count as negative.
    boards_down: i128,
}

impl OutsideCell {
    #[inline(always)]
    fn new(cell: Cell, board: Rect) -> Self {
        let x = i128::from(cell.0) - i128::from(board.left);
        let y = i128::from(cell.1) - i128::from(board.top);
        let board_width = i128::from(board.width());
        let board_height = i128::from(board.height());
        Self {
            x,
            y,
            board_width,
            board_height,
            boards_across: x.div_euclid(board_width),
            boards_down: y.div_euclid(board_height),
        }
    }

    #[inline(always)]
    fn on_torus(&self, shift_x: i64, shift_y: i64) -> (i128, i128) {
        let x = self.x + self.boards_down * i128::from(shift_x);
        let y = self.y + self.boards_across * i128::from(shift_y);
        (x, y)
    }

    /// Two crossings of the twisted edge cancel out, so only every other copy is mirrored.
    #[inline(always)]
    fn on_klein_bottle(&self, mirrors_x: bool, shift: i64) -> (i128, i128) {
        if mirrors_x && self.boards_down % 2 != 0 {
            (mirrored(self.x) - i128::from(shift), self.y)
        } else if !mirrors_x && self.boards_across % 2 != 0 {
            (self.x, mirrored(self.y) - i128::from(shift))
        } else {
            (self.x, self.y)
        }
    }

    #[inline(always)]
    fn on_cross_surface(&self) -> (i128, i128) {
        if self.is_over_a_corner() {
            self.nearest_corner()
        } else if self.boards_down != 0 {
            (mirrored(self.x), self.y)
        } else {
            (self.x, mirrored(self.y))
        }
    }

    /// The joined edges meet at a right angle, so each copy is the board turned by a quarter.
    #[inline(always)]
    fn on_sphere(&self) -> (i128, i128) {
        if self.is_over_a_corner() {
            self.nearest_corner()
        } else if self.boards_down != 0 {
            (mirrored(self.y), self.x)
        } else {
            (self.y, mirrored(self.x))
        }
    }

    #[inline(always)]
    fn is_over_a_corner(&self) -> bool {
        self.boards_across != 0 && self.boards_down != 0
    }

    /// On a cross-surface or a sphere, a corner cell is its own diagonal neighbour.
    #[inline(always)]
    fn nearest_corner(&self) -> (i128, i128) {
        let x = self.x.clamp(0, self.board_width - 1);
        let y = self.y.clamp(0, self.board_height - 1);
        (x, y)
    }
}

/// Modulo the length of a side, this swaps its first cell with its last, and so on inwards.
#[inline(always)]
fn mirrored(coordinate: i128) -> i128 {
    -1 - coordinate
}

#[cfg(test)]
mod tests {
    use super::*;

    // A side of 10 cells runs from -5 to 4, and a side of 6 from -3 to 2.
    fn wrap(suffix: &str, cell: Cell) -> Option<Cell> {
        Topology::parse(suffix).unwrap().wrap(cell)
    }

    #[test]
    fn nothing_lies_beyond_a_wall() {
        assert_eq!(wrap("P10,6", (4, 2)), Some((4, 2)));
        assert_eq!(wrap("P10,6", (5, 2)), None);
    }

    #[test]
    fn a_torus_joins_opposite_edges_with_its_shift() {
        assert_eq!(wrap("T10,6", (5, 3)), Some((-5, -3)));
        assert_eq!(wrap("T10+2,6", (0, 3)), Some((2, -3)));
        assert_eq!(wrap("T10+2,6", (0, -4)), Some((-2, 2)));
    }

    #[test]
    fn a_klein_bottle_mirrors_over_one_pair_of_edges() {
        assert_eq!(wrap("K10*,6", (-5, 3)), Some((4, -3)));
        assert_eq!(wrap("K10*,6", (5, -3)), Some((-5, -3)));
    }

    #[test]
    fn a_cross_surface_mirrors_over_both_pairs_of_edges() {
        assert_eq!(wrap("C10,6", (-5, 3)), Some((4, -3)));
        assert_eq!(wrap("C10,6", (5, -3)), Some((-5, 2)));
        assert_eq!(wrap("C10,6", (5, 3)), Some((4, 2)));
    }

    #[test]
    fn a_sphere_joins_adjacent_edges() {
        assert_eq!(wrap("S10", (-3, -6)), Some((-5, -3)));
        assert_eq!(wrap("S10", (5, 1)), Some((1, 4)));
    }
}
