//! A [`Universe`] as an analysis uses it: on one thread, within a memory cap and a budget.

use std::iter::once;
use std::time::Duration;

use super::budget::{Budget, GaveUp};
use super::stepping::MAX_MEMORY;
use super::trial::Snapshot;
use crate::job_control::JobControl;
use crate::life::{Cells, EngineChoice, Options, Pattern, Universe};

/// The most nodes in all the layers of a board, repeats included. That is about 70 MB, and a search
/// holds a handful of boards at a time.
const MAX_NODES: u64 = 400_000;
/// How long the universe runs between checks of the budget.
const PACE: Duration = Duration::from_millis(2);

/// A pattern that is run forwards under any rule. A "time" is a number of generations from `start`.
pub struct Run<'a> {
    start: &'a Pattern,
    budget: &'a Budget<'a>,
    universe: Universe,
}

impl<'a> Run<'a> {
    /// A run that takes up the future of `start` at the snapshot `from`.
    pub fn new(
        start: &'a Pattern,
        from: &Snapshot,
        budget: &'a Budget<'a>,
    ) -> Result<Self, GaveUp> {
        check_size(&from.cells)?;
        let options = Options {
            // The steps are too short for HashLife to pay.
            engine: EngineChoice::Tiles,
            threads: 1,
            memory: MAX_MEMORY,
            ..Options::default()
        };
        let universe = Universe::new(&from.clone().into_pattern(start), options);
        Ok(Self {
            start,
            budget,
            universe,
        })
    }

    /// The board at `time`, which must not have been passed.
    pub fn advance_to(&mut self, time: u64) -> Result<Snapshot, GaveUp> {
        let target = &self.start.generation + time;
        // The budget's own control would show each short advance as the progress of the whole job.
        let control = JobControl::default();
        while *self.universe.generation() < target {
            self.budget.check()?;
            let generations_left = &target - self.universe.generation();
            self.universe
                .advance(&generations_left, &control, Some(PACE))
                .map_err(|_| GaveUp)?;
        }
        let cells = self.universe.cells();
        check_size(&cells)?;
        Ok(Snapshot { time, cells })
    }
}

fn check_size(cells: &Cells) -> Result<(), GaveUp> {
    let mut nodes = 0u64;
    for layer in once(cells).chain(cells.planes()) {
        let (root, _, _) = layer.tree();
        nodes = nodes.saturating_add(root.size().nodes);
    }
    if nodes > MAX_NODES {
        return Err(GaveUp);
    }
    Ok(())
}
