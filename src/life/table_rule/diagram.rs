//! A rule as a decision diagram, before it is laid out for speed.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::neighbourhood::MIDDLE;

/// A decision tree whose equal branches are shared. Each level reads one cell, and each node has a
/// child for every state of that cell.
pub struct Diagram {
    pub state_count: usize,
    /// The cell that each level reads, as an index into a 3x3 square in reading order.
    pub cells: &'static [usize],
    /// The children of each level's nodes, one node after another. A child is the number of a node
    /// in the next level or, in the last level, the next state. The first level's last node is the
    /// root.
    pub levels: Vec<Vec<u32>>,
}

impl Diagram {
    pub fn node_count(&self, level: usize) -> usize {
        self.levels[level].len() / self.state_count
    }

    pub fn root(&self) -> usize {
        self.node_count(0) - 1
    }

    /// Whether some neighbours make an empty cell change. In WireWorld, none do.
    pub fn has_births(&self) -> bool {
        let mut gives_birth: Vec<bool> = (0..self.state_count).map(|state| state != 0).collect();
        for (level, &cell) in self.levels.iter().zip(self.cells).rev() {
            let possible = if cell == MIDDLE { 1 } else { self.state_count };
            gives_birth = level
                .chunks(self.state_count)
                .map(|children| {
                    children[..possible]
                        .iter()
                        .any(|&child| gives_birth[child as usize])
                })
                .collect();
        }
        gives_birth[self.root()]
    }

    /// A number that is the same for diagrams that behave alike, in whatever order they read their
    /// cells, and all but certainly differs for any others.
    ///
    /// Each state of each cell has a fixed random weight. The number is the sum, over all
    /// neighbourhoods, of the next state times the weights of the cells' states. It takes one pass
    /// over the nodes, since the sum below a shared node is shared too.
    pub fn fingerprint(&self) -> u128 {
        let mut sums: Vec<u128> = (0..self.state_count as u128).collect();
        for (level, &cell) in self.levels.iter().zip(self.cells).rev() {
            let mut random = Xoshiro256PlusPlus::seed_from_u64(cell as u64);
            let weights: Vec<u128> = (0..self.state_count)
                .map(|_| u128::from(random.next_u64()))
                .collect();
            sums = level
                .chunks(self.state_count)
                .map(|children| {
                    let terms = children.iter().zip(&weights);
                    terms
                        .map(|(&child, &weight)| sums[child as usize].wrapping_mul(weight))
                        .fold(0, u128::wrapping_add)
                })
                .collect();
        }
        sums[self.root()]
    }
}
