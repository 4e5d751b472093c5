//! Runs a puzzle's small board under any rule.

use crate::catalog::small_universe;
use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Universe};

/// A board on its way forwards, on the caller's thread.
pub(super) struct Run {
    universe: Universe,
    generation: u64,
}

impl Run {
    pub(super) fn new(start: &Pattern) -> Self {
        Self {
            universe: small_universe(start),
            generation: 0,
        }
    }

    /// The cells so many generations after the start, which is no earlier than the last asked for.
    /// A board that has outgrown the memory stays as it was.
    pub(super) fn cells_at(&mut self, generation: u64) -> Cells {
        let steps = generation.saturating_sub(self.generation);
        let control = JobControl::default();
        if steps > 0 && self.universe.advance(&steps.into(), &control, None).is_ok() {
            self.generation = generation;
        }
        self.universe.cells()
    }
}
