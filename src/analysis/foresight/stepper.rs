//! Steps any cells under the rule of one board. A "time" counts generations from that board's.

use std::sync::Arc;

use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::orbit::endless_kernel;
use crate::analysis::stepping::{advance_by, new_tiles};
use crate::analysis::survey::OrbitSearch;
use crate::analysis::trial::Snapshot;
use crate::life::{Cells, Kernel, LifeRule, Tiles};

/// The generations between looks at a run, which is as far as the tiles go in one visit. It is
/// even, so every look has the parity of time 0.
pub const STRIDE: u64 = 8;

/// A compiled rule, and the parity of time 0.
pub struct Stepper {
    pub kernel: Arc<Kernel>,
    pub is_odd: bool,
}

impl Stepper {
    pub fn new(rule: LifeRule, is_odd: bool) -> Self {
        Self {
            kernel: endless_kernel(rule),
            is_odd,
        }
    }

    pub fn rule(&self) -> LifeRule {
        self.kernel.rule
    }

    /// How to look for orbits among cells at an even time.
    pub fn orbit_search(&self, max_period: u64) -> OrbitSearch {
        OrbitSearch {
            is_odd: self.is_odd,
            max_period,
        }
    }

    /// An engine that holds `cells`, as they are at `time`.
    pub fn load(&self, cells: &Cells, time: u64) -> Result<Tiles, GaveUp> {
        new_tiles(cells, &self.kernel, self.is_odd ^ (time % 2 == 1))
    }

    /// What `start` has become after `generations`.
    pub fn advanced(
        &self,
        start: &Snapshot,
        generations: u64,
        budget: &Budget,
    ) -> Result<Snapshot, GaveUp> {
        if generations == 0 {
            return Ok(start.clone());
        }
        let mut tiles = self.load(&start.cells, start.time)?;
        advance_by(&mut tiles, generations, budget)?;
        Ok(Snapshot {
            time: start.time + generations,
            cells: tiles.cells(),
        })
    }
}
