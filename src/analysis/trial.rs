//! A trial run of a pattern, which can go back to any moment that it has passed.

use std::sync::Arc;

use super::budget::{Budget, GaveUp};
use super::far::FarTest;
use super::stepping::{advance_by, new_tiles};
use super::survey::Surveyor;
use super::verdict::{Fate, Growth};
use crate::life::{Cells, Kernel, LifeRule, Pattern, Tiles};

/// The board at one time of a trial.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub time: u64,
    pub cells: Cells,
}

impl Snapshot {
    /// The board at time 0.
    pub fn first(cells: Cells) -> Self {
        Self { time: 0, cells }
    }

    /// The pattern that `start` has become at this time.
    pub fn into_pattern(self, start: &Pattern) -> Pattern {
        Pattern {
            cells: self.cells,
            generation: &start.generation + self.time,
            ..start.clone()
        }
    }
}

/// A fate that a trial has shown.
pub struct Finding {
    pub fate: Fate,
    /// The first time at which it holds.
    pub since: u64,
    /// The longest period among the final objects, or 0 if that isn't known.
    pub longest_period: u64,
    pub growth: Option<Growth>,
}

/// The record of a pattern's future, as far as it has been run. A "time" is a number of generations
/// from the start of the trial.
pub struct Trial<'a> {
    pub start: &'a Pattern,
    pub budget: &'a Budget<'a>,
    pub surveyor: Surveyor,
    pub far_test: FarTest,
    /// The population at each time so far.
    pub populations: Vec<u32>,
    kernel: Arc<Kernel>,
    /// Boards to replay from, in order of time. The first is the start.
    snapshots: Vec<Snapshot>,
}

impl<'a> Trial<'a> {
    /// `rule` is that of `start`, which has two states.
    pub fn new(start: &'a Pattern, rule: LifeRule, budget: &'a Budget<'a>) -> Self {
        let first = Snapshot::first(start.cells.clone());
        Self {
            start,
            budget,
            surveyor: Surveyor::new(rule),
            far_test: FarTest::default(),
            populations: Vec::new(),
            kernel: Arc::new(Kernel::new(rule)),
            snapshots: vec![first],
        }
    }

    /// Whether the pattern's own generation is odd at `time`.
    pub fn is_odd(&self, time: u64) -> bool {
        self.start.is_odd() ^ (time % 2 == 1)
    }

    /// Keeps a board to replay from. It must be no earlier than the last one kept.
    pub fn keep(&mut self, snapshot: Snapshot) {
        self.snapshots.push(snapshot);
    }

    pub fn into_last_snapshot(mut self) -> Snapshot {
        self.snapshots.pop().unwrap_or_default()
    }

    /// An engine that holds the board at `time`, replayed from the latest snapshot up to then.
    pub fn tiles_at(&self, time: u64) -> Result<Tiles, GaveUp> {
        let snapshot = self
            .snapshots
            .iter()
            .rfind(|snapshot| snapshot.time <= time)
            .expect("the first snapshot is at time 0");
        let mut tiles = new_tiles(&snapshot.cells, &self.kernel, self.is_odd(snapshot.time))?;
        advance_by(&mut tiles, time - snapshot.time, self.budget)?;
        Ok(tiles)
    }

    pub fn cells_at(&self, time: u64) -> Result<Cells, GaveUp> {
        Ok(self.tiles_at(time)?.cells())
    }
}
