//! Turns and flips a set of cells.
//!
//! Turning a square moves its four quarters round and turns each of them in the same way, down to
//! the bitmaps at the leaves. A shared subtree is turned once.

use std::array::from_fn;

use rustc_hash::FxHashMap;

use super::square::{Square, column_of, quadrant_at, row_of};
use super::{Cells, LEAF_LEVEL, Rows, Tree};
use crate::life::Orientation;

/// The result for each node, by its identity.
type Memo = FxHashMap<usize, Tree>;

impl Cells {
    /// These cells turned or flipped about the point where cells (-1,-1) and (0,0) meet. That is
    /// the middle of the plane, so they stay within it.
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let level = self.square.level;
        let root = orient_tree(&self.root, level, orientation, &mut Memo::default());
        let occupied = Self::trimmed(root, orient_square(self.square, orientation));
        let planes = self.map_planes(|plane| plane.oriented(orientation));
        Self::from_planes(occupied, planes)
    }
}

fn orient_square(square: Square, orientation: Orientation) -> Square {
    let (mut x, mut y) = square.corner;
    if orientation.transpose {
        std::mem::swap(&mut x, &mut y);
    }
    if orientation.mirror_x {
        x = -x - square.side();
    }
    if orientation.mirror_y {
        y = -y - square.side();
    }
    Square {
        level: square.level,
        corner: (x, y),
    }
}

fn orient_tree(tree: &Tree, level: u32, orientation: Orientation, memo: &mut Memo) -> Tree {
    if tree.is_empty() {
        return Tree::Empty;
    }
    if let Some(known) = memo.get(&tree.identity()) {
        return known.clone();
    }
    let oriented = if level == LEAF_LEVEL {
        Tree::leaf(orient_rows(*tree.rows(), orientation))
    } else {
        let quarters = from_fn(|quadrant| {
            let source = tree.quarter(source_quadrant(quadrant, orientation));
            orient_tree(source, level - 1, orientation, memo)
        });
        Tree::branch(level, quarters)
    };
    memo.insert(tree.identity(), oriented.clone());
    oriented
}

/// The quadrant that ends up at `target`, found by undoing the orientation's steps in reverse.
fn source_quadrant(target: usize, orientation: Orientation) -> usize {
    let mut column = column_of(target);
    let mut row = row_of(target);
    if orientation.mirror_x {
        column = 1 - column;
    }
    if orientation.mirror_y {
        row = 1 - row;
    }
    if orientation.transpose {
        std::mem::swap(&mut column, &mut row);
    }
    quadrant_at(column, row)
}

fn orient_rows(mut rows: Rows, orientation: Orientation) -> Rows {
    if orientation.transpose {
        rows = from_fn(|x| column_as_row(&rows, x));
    }
    if orientation.mirror_y {
        rows.reverse();
    }
    if orientation.mirror_x {
        rows = rows.map(u32::reverse_bits);
    }
    rows
}

/// The cells of column `x`, with the top one as the lowest bit.
#[inline(always)]
fn column_as_row(rows: &Rows, x: usize) -> u32 {
    let mut column = 0;
    for (y, &row) in rows.iter().enumerate() {
        column |= ((row >> x) & 1) << y;
    }
    column
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_turn_about_the_middle_of_the_plane() {
        let cells = Cells::from_iter([(0, 0), (40, 2)]);
        let turned = cells.oriented(Orientation::CLOCKWISE);
        assert_eq!(turned.to_vec(), [(-3, 40), (-1, 0)]);
    }
}
