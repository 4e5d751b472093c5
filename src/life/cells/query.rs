//! Finds the cells in a part of the plane, at a cost that follows what is looked at.
//!
//! Each node knows the bounds of its live cells, so a search skips the nodes that it can't reach.

use rustc_hash::FxHashSet;

use super::square::{Corner, Square, quadrant_at};
use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Rows, Tree};
use crate::life::{Cell, Rect};

impl Cells {
    pub fn contains(&self, cell: Cell) -> bool {
        let x = i128::from(cell.0) - self.square.corner.0;
        let y = i128::from(cell.1) - self.square.corner.1;
        let leaf = self.node_at(LEAF_LEVEL, x >> LEAF_LEVEL, y >> LEAF_LEVEL);
        let row = leaf.rows()[y as usize % LEAF_SIDE];
        (row >> (x as usize % LEAF_SIDE)) & 1 == 1
    }

    /// The node of `level` that is `column` nodes across and `row` nodes down from the root's
    /// corner. Outside the root's square it is empty.
    #[inline(always)]
    pub(super) fn node_at(&self, level: u32, column: i128, row: i128) -> &Tree {
        let depth = self.square.level - level;
        // A negative number has its high bits set, so this tests all four sides.
        let is_outside = (column | row) >> depth != 0;
        if is_outside {
            return &Tree::Empty;
        }
        // From the highest down, each bit of the column and the row chooses a quadrant.
        let mut node = &self.root;
        for bit in (0..depth).rev() {
            let column_bit = ((column >> bit) & 1) as usize;
            let row_bit = ((row >> bit) & 1) as usize;
            node = node.quarter(quadrant_at(column_bit, row_bit));
        }
        node
    }

    /// Calls `visit` with the corner of each occupied node of `level` that reaches into `area`, and
    /// with the node. If the root is of a lower level, the root is visited.
    pub(super) fn for_each_node<'a>(
        &'a self,
        area: Rect,
        level: u32,
        visit: &mut impl FnMut(Corner, &'a Tree),
    ) {
        visit_nodes(&self.root, self.square, area, level, visit);
    }

    /// Calls `visit` with the corner and the rows of each occupied leaf that reaches into `area`.
    pub fn for_each_leaf<'a>(&'a self, area: Rect, mut visit: impl FnMut(Cell, &'a Rows)) {
        self.for_each_node(area, LEAF_LEVEL, &mut |(x, y), leaf| {
            visit((x as i64, y as i64), leaf.rows());
        });
    }

    /// Every occupied leaf with its corner, in no particular order. A tree of few nodes can have more
    /// leaves than could ever be visited, so the caller must be ready to stop early.
    pub fn leaves(&self) -> impl Iterator<Item = (Cell, &Rows)> {
        let mut pending = vec![(&self.root, self.square)];
        std::iter::from_fn(move || {
            loop {
                let (tree, square) = pending.pop()?;
                match tree {
                    Tree::Empty => {}
                    Tree::Leaf(leaf) => {
                        let (x, y) = square.corner;
                        return Some(((x as i64, y as i64), &leaf.rows));
                    }
                    Tree::Branch(branch) => {
                        for (quadrant, child) in branch.quarters.iter().enumerate().rev() {
                            pending.push((child, square.quarter(quadrant)));
                        }
                    }
                }
            }
        })
    }

    /// Calls `visit` with each live cell in `area`, in no particular order.
    pub fn for_each_in(&self, area: Rect, mut visit: impl FnMut(Cell)) {
        self.for_each_leaf(area, |(left, top), rows| {
            for (y, &row) in (top..).zip(rows) {
                if y < area.top || y > area.bottom {
                    continue;
                }
                let mut remaining = row;
                while remaining != 0 {
                    let x = left + i64::from(remaining.trailing_zeros());
                    if area.contains((x, y)) {
                        visit((x, y));
                    }
                    // Clears the lowest bit.
                    remaining &= remaining - 1;
                }
            }
        });
    }

    /// The live cells that a chain of steps, each at most `link` cells long, joins to any of the
    /// `seeds`. They are found as they are asked for.
    pub fn linked_to(&self, seeds: Vec<Cell>, link: i64) -> impl Iterator<Item = Cell> {
        let mut pending = seeds;
        let mut found: FxHashSet<Cell> = FxHashSet::default();
        let mut unreported: Vec<Cell> = Vec::new();
        std::iter::from_fn(move || {
            while unreported.is_empty() {
                let surroundings = Rect::of_cell(pending.pop()?).grown(link);
                self.for_each_in(surroundings, |near| {
                    if found.insert(near) {
                        pending.push(near);
                        unreported.push(near);
                    }
                });
            }
            unreported.pop()
        })
    }

    /// Whether any live cell lies in `area`.
    pub fn has_any_in(&self, area: Rect) -> bool {
        has_cell_in(&self.root, self.square, area)
    }

    /// Every live cell, sorted. The caller checks that the population can be listed.
    pub fn to_vec(&self) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.for_each_in(Rect::PLANE, |cell| cells.push(cell));
        cells.sort_unstable();
        cells
    }
}

fn visit_nodes<'a>(
    tree: &'a Tree,
    square: Square,
    area: Rect,
    wanted_level: u32,
    visit: &mut impl FnMut(Corner, &'a Tree),
) {
    let Some(bounds) = square.bounds_of(tree) else {
        return;
    };
    let misses_area = bounds.left > area.right
        || bounds.right < area.left
        || bounds.top > area.bottom
        || bounds.bottom < area.top;
    if misses_area {
        return;
    }
    if square.level <= wanted_level {
        visit(square.corner, tree);
        return;
    }
    for quadrant in 0..4 {
        let quarter = tree.quarter(quadrant);
        visit_nodes(quarter, square.quarter(quadrant), area, wanted_level, visit);
    }
}

fn has_cell_in(tree: &Tree, square: Square, area: Rect) -> bool {
    let Some(bounds) = square.bounds_of(tree) else {
        return false;
    };
    if bounds.intersection(area).is_none() {
        return false;
    }
    if area.encloses(bounds) {
        return true;
    }
    if square.level == LEAF_LEVEL {
        let leaf = Cells::two_state(tree.clone(), square);
        return !leaf.clipped(area).is_empty();
    }
    (0..4).any(|quadrant| has_cell_in(tree.quarter(quadrant), square.quarter(quadrant), area))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_area_within_the_bounds_may_hold_no_cell() {
        let cells = Cells::from_iter([(0, 0), (9, 9), (100, 100)]);
        assert!(!cells.has_any_in(Rect::spanning((1, 1), (8, 50))));
        assert!(cells.has_any_in(Rect::spanning((1, 1), (9, 50))));
    }
}
