//! Cuts a square out of a tree, at a position that need not line up with the tree's nodes.
//!
//! A window lies across at most four nodes of its own size. Cut those into their sixteen quarters,
//! and each quarter of the window again lies across at most four:
//!
//! ```text
//!   +-----------+-----------+
//!   |           |           |
//!   |     +-----|-----+     |
//!   |     |  window   |     |
//!   +-----|-----+-----|-----+
//!   |     |     |     |     |
//!   |     +-----|-----+     |
//!   |           |           |
//!   +-----------+-----------+
//! ```
//!
//! So the problem repeats down to the leaves, whose rows are joined and shifted. At any one level
//! the offset is the same everywhere, so the four nodes alone decide the result, and serve as the
//! key of a memo. At a level where the offset is zero, the window is a node that can be shared.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::square::{
    Corner, NORTH_EAST, NORTH_WEST, SOUTH_EAST, SOUTH_WEST, Square, column_of, quadrant_at, row_of,
};
use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Rows, Tree};
use crate::life::Cell;

/// The two by two nodes that a window of their own size lies across, by quadrant.
type Cover<'a> = [&'a Tree; 4];

/// The window for each cover, by the identities of its nodes.
type Memo = FxHashMap<[usize; 4], Tree>;

/// Where a window starts, in cells from the corner of the tree or of a cover.
#[derive(Clone, Copy)]
struct Offset {
    x: u64,
    y: u64,
}

impl Offset {
    /// This offset modulo the side of a node of `level`.
    fn within(self, level: u32) -> Self {
        let mask = u64::MAX >> (u64::BITS - level);
        Self {
            x: self.x & mask,
            y: self.y & mask,
        }
    }
}

impl Cells {
    /// The occupied cells in the square of side 2^`level` at any `corner`, as a tree.
    pub fn window(&self, level: u32, corner: Corner) -> Tree {
        self.window_while(level, corner, &mut || true)
    }

    /// The same, but `may_add` is asked before each new node. Those that it refuses are left empty.
    pub(super) fn window_while(
        &self,
        level: u32,
        corner: Corner,
        may_add: &mut impl FnMut() -> bool,
    ) -> Tree {
        if level > self.square.level {
            return self.oversized_window(Square { level, corner }, may_add);
        }
        let x = corner.0 - self.square.corner.0;
        let y = corner.1 - self.square.corner.1;
        let offset = Offset {
            x: x as u64,
            y: y as u64,
        };
        let cover = self.cover(level, x, y);
        cut(cover, level, offset, &mut Memo::default(), may_add)
    }

    /// The rows of a window of a leaf's size, without the cost of making a tree of them.
    pub(super) fn rows_at(&self, corner: Cell) -> Rows {
        let x = i128::from(corner.0) - self.square.corner.0;
        let y = i128::from(corner.1) - self.square.corner.1;
        let from_root = Offset {
            x: x as u64,
            y: y as u64,
        };
        let offset = from_root.within(LEAF_LEVEL);
        if offset.x == 0 && offset.y == 0 {
            let leaf = self.node_at(LEAF_LEVEL, x >> LEAF_LEVEL, y >> LEAF_LEVEL);
            return *leaf.rows();
        }
        cut_rows(self.cover(LEAF_LEVEL, x, y), offset)
    }

    /// The nodes under a window of `level` that starts `x` and `y` cells from the root's corner.
    #[inline(always)]
    fn cover(&self, level: u32, x: i128, y: i128) -> Cover<'_> {
        from_fn(|quadrant| {
            let column = (x >> level) + column_of(quadrant) as i128;
            let row = (y >> level) + row_of(quadrant) as i128;
            self.node_at(level, column, row)
        })
    }

    /// A window far larger than the tree is mostly empty, so this descends only into the quarters
    /// that the tree reaches.
    fn oversized_window(&self, window: Square, may_add: &mut impl FnMut() -> bool) -> Tree {
        let quarters = from_fn(|quadrant| {
            let quarter = window.quarter(quadrant);
            if quarter.overlaps(self.square) {
                self.window_while(quarter.level, quarter.corner, may_add)
            } else {
                Tree::Empty
            }
        });
        Tree::branch(window.level, quarters)
    }
}

/// The square of `level` that starts in `cover` at `offset`, taken modulo the square's side.
fn cut(
    mut cover: Cover<'_>,
    level: u32,
    offset: Offset,
    memo: &mut Memo,
    may_add: &mut impl FnMut() -> bool,
) -> Tree {
    let offset = offset.within(level);
    if offset.x == 0 && offset.y == 0 {
        return cover[NORTH_WEST].clone();
    }

    // Nodes that the window doesn't reach would only give equal windows different keys.
    if offset.x == 0 {
        cover[NORTH_EAST] = &Tree::Empty;
        cover[SOUTH_EAST] = &Tree::Empty;
    }
    if offset.y == 0 {
        cover[SOUTH_WEST] = &Tree::Empty;
        cover[SOUTH_EAST] = &Tree::Empty;
    }
    if cover.iter().all(|node| node.is_empty()) {
        return Tree::Empty;
    }

    let key = cover.map(Tree::identity);
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    if !may_add() {
        return Tree::Empty;
    }
    let tree = if level == LEAF_LEVEL {
        Tree::leaf(cut_rows(cover, offset))
    } else {
        Tree::branch(level, cut_quarters(cover, level, offset, memo, may_add))
    };
    memo.insert(key, tree.clone());
    tree
}

/// The rows of a window on four leaves.
#[inline(always)]
fn cut_rows(cover: Cover<'_>, offset: Offset) -> Rows {
    from_fn(|window_y| {
        let cover_y = window_y + offset.y as usize;
        let leaf_row = cover_y / LEAF_SIDE;
        let y = cover_y % LEAF_SIDE;
        let west = u64::from(cover[quadrant_at(0, leaf_row)].rows()[y]);
        let east = u64::from(cover[quadrant_at(1, leaf_row)].rows()[y]);
        let joined = west | (east << LEAF_SIDE);
        (joined >> offset.x) as u32
    })
}

/// The quarters of a window on four branches of `level`.
fn cut_quarters(
    cover: Cover<'_>,
    level: u32,
    offset: Offset,
    memo: &mut Memo,
    may_add: &mut impl FnMut() -> bool,
) -> [Tree; 4] {
    // Columns and rows count in the four by four grid of the cover's quarters.
    let first_column = (offset.x >> (level - 1)) as usize;
    let first_row = (offset.y >> (level - 1)) as usize;
    from_fn(|quadrant| {
        let column = first_column + column_of(quadrant);
        let row = first_row + row_of(quadrant);
        let inner = inner_cover(cover, column, row);
        cut(inner, level - 1, offset, memo, may_add)
    })
}

/// The two by two of the cover's sixteen quarters that start at `first_column` and `first_row`.
#[inline(always)]
fn inner_cover(cover: Cover<'_>, first_column: usize, first_row: usize) -> Cover<'_> {
    from_fn(|quadrant| {
        let column = first_column + column_of(quadrant);
        let row = first_row + row_of(quadrant);
        let parent = cover[quadrant_at(column / 2, row / 2)];
        parent.quarter(quadrant_at(column % 2, row % 2))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The cells that a window shows, counted from its corner.
    fn seen_through(level: u32, corner: Corner) -> Vec<Cell> {
        let cells = Cells::from_iter([(0, 0), (31, 31), (32, 32), (70, 20), (100, 100)]);
        let window = cells.window(level, corner);
        Cells::from_tree(window, level, (0, 0)).unwrap().to_vec()
    }

    #[test]
    fn a_window_can_lie_across_four_leaves() {
        assert_eq!(seen_through(5, (30, 29)), [(1, 2), (2, 3)]);
    }

    #[test]
    fn a_window_can_be_aligned_on_one_axis() {
        assert_eq!(seen_through(6, (10, 0)), [(21, 31), (22, 32), (60, 20)]);
    }

    #[test]
    fn a_window_can_be_larger_than_the_tree() {
        assert_eq!(seen_through(10, (-1000, -3)), [(1000, 3)]);
    }
}
