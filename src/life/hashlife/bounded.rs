//! HashLife on a board with edges, one generation at a time.
//!
//! The recursion knows only the endless plane. So before each generation, the cells that are seen
//! over an edge are copied to just outside the board. The board then takes an ordinary step, and
//! whatever lies outside it is cut off.

use super::leaf_kind::LeafKind;
use super::{HashLife, StepError};
use crate::life::engine::{HashEngine as _, Step, StepSize};
use crate::life::{Cells, Tree};

impl<K: LeafKind> HashLife<K> {
    /// Advances one generation on a board with edges.
    pub(super) fn step_with_border(&mut self, step: &Step) -> Result<(), StepError> {
        debug_assert_eq!(step.size, StepSize::ONE);
        let bordered = self.with_border(step.should_stop)?;
        let stepped = self.step_copy(&bordered, step)?;
        self.load(&stepped.clipped(self.topology.area()))?;
        Ok(())
    }

    /// The pattern, with what it sees over the edges. A shifted edge doesn't line up with the tree,
    /// so a small file can make this long work, which must heed `should_stop` and the memory cap.
    fn with_border(&self, should_stop: &dyn Fn() -> bool) -> Result<Cells, StepError> {
        let max_nodes = self.store.spare_bytes() / Tree::NODE_BYTES;
        let cells = self.cells();
        let mut bordered = cells.clone();
        for piece in self.topology.border_pieces(&cells) {
            let mut nodes = 0;
            bordered = bordered.try_join(&piece, || {
                nodes += 1;
                if nodes > max_nodes {
                    Err(StepError::OutOfMemory)
                } else if should_stop() {
                    Err(StepError::Interrupted)
                } else {
                    Ok(())
                }
            })?;
        }
        Ok(bordered)
    }

    /// The next generation of `cells`. The engine's own pattern stays as it is, whatever happens.
    fn step_copy(&mut self, cells: &Cells, step: &Step) -> Result<Cells, StepError> {
        let own_root = self.root;
        let own_centre = self.centre;
        // Nothing here collects garbage, so the ids of the engine's own pattern still hold after it.
        let outcome = match self.load_without_collecting(cells) {
            Ok(()) => self.step_on_plane(step).map(|()| self.cells()),
            Err(error) => Err(error.into()),
        };
        self.root = own_root;
        self.centre = own_centre;
        outcome
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt as _, SeedableRng as _};

    use super::super::new_hash_engine;
    use super::super::tests::plain_step;
    use super::*;
    use crate::life::{LEAF_LEVEL, Rule};

    /// A line of 2^29 cells along the top edge that never repeats, from some thousands of nodes.
    /// Shifted, it needs several times as many.
    fn line_without_repeats(top: i64) -> Cells {
        const KINDS: usize = 2000;
        const TOP_LEVEL: u32 = 29;
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut trees = Vec::new();
        for _ in 0..KINDS {
            let mut rows = [0u32; 32];
            rows[0] = random.random::<u32>() | 1;
            trees.push(Tree::leaf(rows));
        }
        for level in LEAF_LEVEL + 1..=TOP_LEVEL {
            let halves = std::mem::take(&mut trees);
            for _ in 0..KINDS {
                let west = halves[random.random_range(0..KINDS)].clone();
                let east = halves[random.random_range(0..KINDS)].clone();
                trees.push(Tree::branch(level, [west, east, Tree::Empty, Tree::Empty]));
            }
        }
        Cells::from_tree(trees[0].clone(), TOP_LEVEL, (0, i128::from(top))).unwrap()
    }

    /// Steps that line on a shifted torus. Returns why it stopped, and how often it asked whether to.
    fn failed_step(memory: usize, stop_at_check: u32) -> (StepError, u32) {
        let rule: Rule = "B3/S23:T2000000000+12345,2000000000".parse().unwrap();
        let line = line_without_repeats(rule.topology.area().top);
        let mut engine = new_hash_engine(&rule, Level::new(), memory).unwrap();
        engine.load(&line).unwrap();
        let checks = std::cell::Cell::new(0);
        let should_stop = || {
            checks.set(checks.get() + 1);
            checks.get() >= stop_at_check
        };
        let error = engine
            .step(&Step {
                should_stop: &should_stop,
                ..plain_step(0)
            })
            .unwrap_err();
        assert_eq!(engine.cells().population(), line.population());
        (error, checks.get())
    }

    #[test]
    fn copying_a_shifted_edge_stops_when_asked() {
        assert_eq!(failed_step(256 << 20, 100), (StepError::Interrupted, 100));
    }

    #[test]
    fn copying_a_shifted_edge_keeps_within_the_memory_cap() {
        const MEMORY: usize = 8 << 20;
        let (error, checks) = failed_step(MEMORY, u32::MAX);
        assert_eq!(error, StepError::OutOfMemory);
        // The copy asks at each node. The recursion, which asks far more seldom, was never reached.
        let max_nodes = MEMORY / Tree::NODE_BYTES;
        assert!(checks as usize > max_nodes / 2, "{checks}");
    }
}
