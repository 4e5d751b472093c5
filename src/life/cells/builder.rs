//! Collects cells in any order and makes a tree of them.
//!
//! Cells are first drawn into loose leaves. The tree is then built from the bottom up. The leaves
//! are sorted in Z-order, which lists all of one quadrant before any of the next, at every level:
//!
//! ```text
//!    0  1 |  4  5
//!    2  3 |  6  7
//!   ------+------
//!    8  9 | 12 13
//!   10 11 | 14 15
//! ```
//!
//! Siblings are then next to each other, so one pass joins a layer of nodes into the layer of their
//! parents, which is again in Z-order. The passes end when a single node is left.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::square::{Square, quadrant_at};
use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Rows, Tree};
use crate::life::{Cell, LIMIT};

/// The bits of a coordinate that give a cell's position within its leaf.
const WITHIN_LEAF: i64 = LEAF_SIDE as i64 - 1;

/// A set of cells under construction. Every cell given to it must lie within the plane.
#[derive(Default)]
pub struct Builder {
    leaves: Vec<LooseLeaf>,
    /// The index in `leaves` of the leaf at each position.
    index_by_position: FxHashMap<Cell, u32>,
    /// The index of the leaf that was written to last.
    last_index: usize,
}

/// A leaf that can still be written to.
struct LooseLeaf {
    /// In leaves from the origin.
    position: Cell,
    rows: Rows,
}

impl Builder {
    /// Adds a row of up to 64 cells, with the lowest bit at `(x, y)`.
    #[inline]
    pub fn add_bits(&mut self, (x, y): Cell, bits: u64) {
        let mut remaining = u128::from(bits) << (x & WITHIN_LEAF);
        let mut leaf_x = x >> LEAF_LEVEL;
        let leaf_y = y >> LEAF_LEVEL;
        while remaining != 0 {
            let leaf_bits = remaining as u32;
            if leaf_bits != 0 {
                let rows = self.rows_mut((leaf_x, leaf_y));
                rows[(y & WITHIN_LEAF) as usize] |= leaf_bits;
            }
            remaining >>= LEAF_SIDE;
            leaf_x += 1;
        }
    }

    /// Adds up to 32 rows of up to 32 cells, with the lowest bit of the first at `(x, y)`.
    #[inline]
    pub fn add_rows(&mut self, (x, y): Cell, rows: &[u32]) {
        let rows_to_next_leaf = LEAF_SIDE - (y & WITHIN_LEAF) as usize;
        let (upper, lower) = rows.split_at(rows_to_next_leaf.min(rows.len()));
        self.add_band((x, y), upper);
        self.add_band((x, y + upper.len() as i64), lower);
    }

    /// Adds rows that lie within two leaves side by side.
    #[inline]
    fn add_band(&mut self, (x, y): Cell, band: &[u32]) {
        let indent = x & WITHIN_LEAF;
        let first_row = (y & WITHIN_LEAF) as usize;
        let occupied_columns = band.iter().fold(0, |all, row| all | row);
        for leaves_across in 0..2i64 {
            let skipped_columns = leaves_across << LEAF_LEVEL;
            let in_leaf = |bits: u32| ((u64::from(bits) << indent) >> skipped_columns) as u32;
            if in_leaf(occupied_columns) == 0 {
                continue;
            }
            let rows = self.rows_mut(((x >> LEAF_LEVEL) + leaves_across, y >> LEAF_LEVEL));
            for (row, &bits) in rows[first_row..].iter_mut().zip(band) {
                *row |= in_leaf(bits);
            }
        }
    }

    /// The rows of the leaf at `position`, which is added if it is new.
    fn rows_mut(&mut self, position: Cell) -> &mut Rows {
        self.last_index = match self.find_recent(position) {
            Some(index) => index,
            None => self.find_or_add(position),
        };
        &mut self.leaves[self.last_index].rows
    }

    /// Rows arrive from left to right, so the leaf is nearly always the last one or the next.
    #[inline(always)]
    fn find_recent(&self, position: Cell) -> Option<usize> {
        let end = self.leaves.len().min(self.last_index + 2);
        (self.last_index..end).find(|&index| self.leaves[index].position == position)
    }

    #[inline(always)]
    fn find_or_add(&mut self, position: Cell) -> usize {
        match self.index_by_position.entry(position) {
            Entry::Occupied(entry) => *entry.get() as usize,
            Entry::Vacant(entry) => {
                let index = self.leaves.len();
                entry.insert(index as u32);
                self.leaves.push(LooseLeaf {
                    position,
                    rows: [0; LEAF_SIDE],
                });
                index
            }
        }
    }

    /// How many 32x32 squares hold a live cell so far.
    pub fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    pub fn build(self) -> Cells {
        self.build_within(usize::MAX).unwrap_or_default()
    }

    /// Returns `None` if the tree would need more than `max_nodes`, as cells that are scattered
    /// very far apart do.
    pub fn build_within(self, max_nodes: usize) -> Option<Cells> {
        // Counting from the least position keeps a pattern that straddles an axis from needing a
        // root as large as the plane.
        let origin = self.min_position();
        let sorted = self.sorted_leaves(origin);
        if count_nodes(&sorted) > max_nodes {
            return None;
        }

        let mut layer: Vec<PlacedNode> = sorted
            .into_iter()
            .map(|leaf| PlacedNode {
                place: leaf.place,
                node: Tree::leaf(self.leaves[leaf.index].rows),
            })
            .collect();
        // The loose leaves have been copied, so free them before the branches take their memory.
        drop(self);

        let mut level = LEAF_LEVEL;
        while layer.len() > 1 {
            level += 1;
            layer = parent_layer(&mut layer, level);
        }
        let root = match layer.pop() {
            Some(top) => top.node,
            None => Tree::Empty,
        };
        let x = i128::from(origin.0) << LEAF_LEVEL;
        let y = i128::from(origin.1) << LEAF_LEVEL;
        let corner = (x, y);
        Some(Cells::trimmed(root, Square { level, corner }))
    }

    /// The leftmost column and the top row that have a leaf.
    fn min_position(&self) -> Cell {
        let mut min_x = LIMIT;
        let mut min_y = LIMIT;
        for leaf in &self.leaves {
            min_x = min_x.min(leaf.position.0);
            min_y = min_y.min(leaf.position.1);
        }
        (min_x, min_y)
    }

    /// The leaves in Z-order, with their places counted from `origin`.
    fn sorted_leaves(&self, origin: Cell) -> Vec<PlacedLeaf> {
        let mut placed = Vec::with_capacity(self.leaves.len());
        for (index, leaf) in self.leaves.iter().enumerate() {
            let place = Place {
                x: leaf.position.0.abs_diff(origin.0),
                y: leaf.position.1.abs_diff(origin.1),
            };
            placed.push(PlacedLeaf { place, index });
        }
        placed.sort_unstable_by(|a, b| a.place.z_order(b.place));
        placed
    }
}

/// Where a node lies in its layer, in nodes from the corner of the tree.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    x: u64,
    y: u64,
}

impl Place {
    #[inline(always)]
    fn parent(self) -> Self {
        Self {
            x: self.x / 2,
            y: self.y / 2,
        }
    }

    #[inline(always)]
    fn quadrant_in_parent(self) -> usize {
        quadrant_at((self.x % 2) as usize, (self.y % 2) as usize)
    }

    /// The axis with the highest differing bit decides, because that bit is where the two paths
    /// from the root part. In a tie the row decides, as it does among quadrants.
    #[inline(always)]
    fn z_order(self, other: Self) -> Ordering {
        let shared_x_bits = (self.x ^ other.x).leading_zeros();
        let shared_y_bits = (self.y ^ other.y).leading_zeros();
        if shared_y_bits <= shared_x_bits {
            self.y.cmp(&other.y)
        } else {
            self.x.cmp(&other.x)
        }
    }

    /// How many levels up the common ancestor of two different places is.
    #[inline(always)]
    fn levels_to_common_ancestor(self, other: Self) -> u32 {
        let differing_bits = (self.x ^ other.x) | (self.y ^ other.y);
        differing_bits.ilog2() + 1
    }
}

/// Stands for a loose leaf while the leaves are sorted, as it is much cheaper to move.
struct PlacedLeaf {
    place: Place,
    index: usize,
}

struct PlacedNode {
    place: Place,
    node: Tree,
}

/// How many nodes the tree of these leaves has, apart from the first leaf and those above it.
///
/// Each leaf adds a node at every level below the one where it joins the leaf before it.
fn count_nodes(sorted: &[PlacedLeaf]) -> usize {
    let mut nodes = 0;
    for pair in sorted.windows(2) {
        nodes += pair[0].place.levels_to_common_ancestor(pair[1].place) as usize;
    }
    nodes
}

/// Moves the nodes of a layer, which is in Z-order, into their parents of `level`.
fn parent_layer(children: &mut [PlacedNode], level: u32) -> Vec<PlacedNode> {
    let mut parents = Vec::new();
    for siblings in children.chunk_by_mut(|a, b| a.place.parent() == b.place.parent()) {
        let place = siblings[0].place.parent();
        let mut quarters: [Tree; 4] = Default::default();
        for child in siblings {
            quarters[child.place.quadrant_in_parent()] = std::mem::take(&mut child.node);
        }
        let node = Tree::branch(level, quarters);
        parents.push(PlacedNode { place, node });
    }
    parents
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_bits_can_span_three_leaves() {
        let mut builder = Builder::default();
        builder.add_bits((-1, 5), 0b11 | (1 << 63));
        assert_eq!(builder.leaf_count(), 3);
        assert_eq!(builder.build().to_vec(), [(-1, 5), (0, 5), (62, 5)]);
    }

    #[test]
    fn rows_can_span_four_leaves() {
        let mut rows = [0; 24];
        rows[0] = 1 | (1 << 23);
        rows[23] = rows[0];
        let mut builder = Builder::default();
        builder.add_rows((24, -8), &rows);
        assert_eq!(builder.leaf_count(), 4);
        assert_eq!(
            builder.build().to_vec(),
            [(24, -8), (24, 15), (47, -8), (47, 15)]
        );
    }

    #[test]
    fn z_order_finishes_a_quadrant_before_the_next() {
        let in_order = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (3, 1), (0, 2)];
        let places = in_order.map(|(x, y)| Place { x, y });
        for pair in places.windows(2) {
            assert_eq!(pair[0].z_order(pair[1]), Ordering::Less);
        }
    }
}
