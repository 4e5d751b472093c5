//! Collects cells in any order and makes a tree of them.

use rustc_hash::FxHashMap;

use super::{Cells, LEAF_LEVEL, LEAF_SIDE, Rows, Tree};
use crate::life::{Cell, LIMIT};

/// Every cell given to it must lie within the plane.
#[derive(Default)]
pub struct Builder {
    index: FxHashMap<Cell, u32>,
    leaves: Vec<(Cell, Rows)>,
    last_used: usize,
}

impl Builder {
    fn leaf(&mut self, position: Cell) -> &mut Rows {
        // Rows arrive left to right, so the leaf is nearly always the last one or the next.
        let mut nearby = self.last_used..self.leaves.len().min(self.last_used + 2);
        self.last_used = nearby
            .find(|&at| self.leaves[at].0 == position)
            .unwrap_or_else(|| {
                *self.index.entry(position).or_insert_with(|| {
                    self.leaves.push((position, [0; LEAF_SIDE]));
                    self.leaves.len() as u32 - 1
                }) as usize
            });
        &mut self.leaves[self.last_used].1
    }

    /// Adds a row of up to 64 cells, with the lowest bit at `(x, y)`.
    #[inline]
    pub fn add_bits(&mut self, (x, y): Cell, bits: u64) {
        let mut rest = u128::from(bits) << (x & 31);
        let mut column = x >> LEAF_LEVEL;
        while rest != 0 {
            if rest as u32 != 0 {
                self.leaf((column, y >> LEAF_LEVEL))[(y & 31) as usize] |= rest as u32;
            }
            rest >>= LEAF_SIDE;
            column += 1;
        }
    }

    /// Adds 16 rows of up to 48 cells, at a corner whose coordinates are multiples of 16.
    pub fn add_band(&mut self, (x, y): Cell, band: &[u64; 16]) {
        let used = band.iter().fold(0, |all, row| all | row) << (x & 31);
        for half in [0, 1]
            .into_iter()
            .filter(|half| (used >> (32 * half)) as u32 != 0)
        {
            let leaf = self.leaf(((x >> LEAF_LEVEL) + half, y >> LEAF_LEVEL));
            for (row, bits) in leaf[(y & 31) as usize..].iter_mut().zip(band) {
                *row |= (bits << (x & 31) >> (32 * half)) as u32;
            }
        }
    }

    pub fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    pub fn build(self) -> Cells {
        self.build_within(usize::MAX).unwrap_or_default()
    }

    /// `None` if the tree would need more than `most_nodes`, as cells scattered very far apart do.
    pub fn build_within(self, most_nodes: usize) -> Option<Cells> {
        // Counting from the least position keeps a pattern that straddles an axis from needing a root
        // as large as the plane.
        let least = self.leaves.iter().fold((LIMIT, LIMIT), |least, (at, _)| {
            (least.0.min(at.0), least.1.min(at.1))
        });
        let mut places: Vec<((u64, u64), usize)> = self
            .leaves
            .iter()
            .map(|((x, y), _)| (x.abs_diff(least.0), y.abs_diff(least.1)))
            .zip(0..)
            .collect();
        places.sort_unstable_by(|((ax, ay), _), ((bx, by), _)| {
            // Z-order, so that siblings are adjacent at every level.
            if (ay ^ by).leading_zeros() <= (ax ^ bx).leading_zeros() {
                ay.cmp(by)
            } else {
                ax.cmp(bx)
            }
        });
        // Each leaf adds a node at every level below the one where it joins the leaf before.
        let joins = |pair: &[((u64, u64), usize)]| {
            ((pair[0].0.0 ^ pair[1].0.0) | (pair[0].0.1 ^ pair[1].0.1)).ilog2() + 1
        };
        if places
            .windows(2)
            .map(|pair| joins(pair) as usize)
            .sum::<usize>()
            > most_nodes
        {
            return None;
        }
        let mut layer: Vec<_> = places
            .into_iter()
            .map(|(place, at)| (place, Tree::leaf(self.leaves[at].1)))
            .collect();
        drop(self);
        let mut level = LEAF_LEVEL;
        while layer.len() > 1 {
            level += 1;
            let parent = |(x, y): (u64, u64)| (x / 2, y / 2);
            let families = layer.chunk_by_mut(|a, b| parent(a.0) == parent(b.0));
            layer = families
                .map(|family| {
                    let mut quarters: [Tree; 4] = Default::default();
                    for ((x, y), tree) in family.iter_mut() {
                        quarters[(*y % 2 * 2 + *x % 2) as usize] = std::mem::take(tree);
                    }
                    (parent(family[0].0), Tree::branch(level, quarters))
                })
                .collect();
        }
        let root = layer.pop().map_or(Tree::Empty, |(_, root)| root);
        let corner = (
            i128::from(least.0) << LEAF_LEVEL,
            i128::from(least.1) << LEAF_LEVEL,
        );
        Some(Cells::trimmed(root, level, corner))
    }
}
