//! Estimates the memory that a set of cells holds.
//!
//! A tree knows how many nodes it would have if none were shared, but only a walk can tell how
//! many are distinct. A very large tree is walked in part, and the rest is judged by that part.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cells, LEAF_LEVEL, Tree};

/// A tree of up to this many nodes, repeats included, is not walked. It takes under 3 MB even if
/// nothing is shared, so sharing matters little.
const MAX_UNWALKED_NODES: f64 = 16_384.0;

/// The most distinct nodes that a walk visits, to keep it within a frame.
const MAX_VISITED_NODES: usize = 150_000;

/// The most nodes that comparing two trees visits. An edit that changes more is charged in full.
const MAX_COMPARED_NODES: usize = 50_000;
/// A walked part is mostly repeats if its nodes occur at least this many times each on average.
const MIN_REPETITIVE_RATIO: f64 = 2.0;

/// The most that a whole tree is taken to hold, as a multiple of a walked part with few repeats.
const MAX_SCALE: f64 = 1000.0;

/// The same limit for a part that is mostly repeats. Such a part says little about the rest of the
/// tree, which mostly repeats it.
const MAX_REPETITIVE_SCALE: f64 = 4.0;

impl Cells {
    /// About how much memory these cells hold, counting a shared subtree once where that matters.
    pub fn heap_bytes(&self) -> usize {
        let nodes = estimate_distinct_nodes(&self.root);
        let mut bytes = (nodes as usize).saturating_mul(Tree::NODE_BYTES);
        for plane in self.planes() {
            bytes = bytes.saturating_add(plane.heap_bytes());
        }
        bytes
    }

    /// About how much of that memory `other` doesn't hold too. After a small edit this is small, and
    /// quick to work out.
    pub fn bytes_not_shared_with(&self, other: &Self) -> usize {
        let mut bytes = match count_unshared_nodes(self, other) {
            Some(nodes) => nodes * Tree::NODE_BYTES,
            None => self.occupied().heap_bytes(),
        };
        for (index, plane) in self.planes().iter().enumerate() {
            bytes = bytes.saturating_add(plane.bytes_not_shared_with(&other.plane(index)));
        }
        bytes
    }
}

/// The distinct nodes of one level that a walk has reached, by identity.
type Layer<'a> = FxHashMap<usize, &'a Tree>;

/// Walks down both trees a level at a time, and goes no further into a node that both have. `None`
/// if they have so little in common that the walk is given up.
fn count_unshared_nodes(cells: &Cells, other: &Cells) -> Option<usize> {
    let mut own_layer = Layer::default();
    let mut other_layer = Layer::default();
    let mut unshared = 0;
    let mut visited = 0;
    for level in (LEAF_LEVEL..=cells.square.level.max(other.square.level)).rev() {
        own_layer = layer_below(&own_layer, cells, level);
        other_layer = layer_below(&other_layer, other, level);
        own_layer.retain(|identity, _| other_layer.remove(identity).is_none());
        unshared += own_layer.len();
        visited += own_layer.len() + other_layer.len();
        if visited > MAX_COMPARED_NODES {
            return None;
        }
    }
    Some(unshared)
}

/// The nodes of `cells` at `level`: the children of those `above`, or the root if it is that large.
fn layer_below<'a>(above: &Layer<'a>, cells: &'a Cells, level: u32) -> Layer<'a> {
    let children = above
        .values()
        .flat_map(|tree| (0..4).map(|quadrant| tree.quarter(quadrant)));
    let root = (cells.square.level == level).then_some(&cells.root);
    let occupied = children.chain(root).filter(|tree| !tree.is_empty());
    occupied.map(|tree| (tree.identity(), tree)).collect()
}

fn estimate_distinct_nodes(root: &Tree) -> f64 {
    let total_nodes = root.size().nodes as f64;
    if total_nodes <= MAX_UNWALKED_NODES {
        return total_nodes;
    }

    let mut walk = Walk::default();
    let covered_nodes = walk.visit(root);
    let distinct_nodes = walk.distinct_nodes as f64;
    if walk.distinct_nodes < MAX_VISITED_NODES {
        return distinct_nodes;
    }

    let max_scale = if covered_nodes < MIN_REPETITIVE_RATIO * MAX_VISITED_NODES as f64 {
        MAX_SCALE
    } else {
        MAX_REPETITIVE_SCALE
    };
    let scale = (total_nodes / covered_nodes).min(max_scale);
    distinct_nodes * scale
}

/// Counts distinct nodes, up to [`MAX_VISITED_NODES`].
#[derive(Default)]
struct Walk {
    distinct_nodes: usize,
    /// The identities of those that could be met again. A soup has none.
    shared: FxHashSet<usize>,
}

impl Walk {
    /// Returns how many of the nodes of `tree`, repeats included, it has accounted for.
    fn visit(&mut self, tree: &Tree) -> f64 {
        if tree.is_empty() || self.distinct_nodes >= MAX_VISITED_NODES {
            return 0.0;
        }
        if tree.is_shared() && !self.shared.insert(tree.identity()) {
            return tree.size().nodes as f64;
        }
        self.distinct_nodes += 1;
        let mut descendants = 0.0;
        for quadrant in 0..4 {
            descendants += self.visit(tree.quarter(quadrant));
        }
        1.0 + descendants
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Rect;

    #[test]
    fn a_changed_cell_unshares_one_node_at_each_level() {
        let before = crate::life::soup(Rect::sized((0, 0), 1024, 1024), 50, 1);
        let after = before.toggled(&Cells::from_iter([(500, 500)]));
        assert_eq!(before.bytes_not_shared_with(&after), 6 * Tree::NODE_BYTES);
        assert_eq!(
            before.bytes_not_shared_with(&Cells::default()),
            before.heap_bytes()
        );
        // A cell far away gives the tree a new root, with all of the old one inside it.
        let grown = before.union(&Cells::from_iter([(-100_000, 0)]));
        assert_eq!(before.bytes_not_shared_with(&grown), 0);
    }

    #[test]
    fn a_shared_subtree_counts_once() {
        // A full square has one distinct node at each level, here from 5 to 20.
        let cells = Cells::filled(Rect::sized((0, 0), 1 << 20, 1 << 20));
        assert_eq!(cells.heap_bytes(), 16 * Tree::NODE_BYTES);
    }
}
