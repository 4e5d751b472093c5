//! Finds whether a board dies out or repeats as a whole, under any rule.
//!
//! Reading the cells out of an engine costs far more than a generation does, so the board is only
//! *sampled*. Samples are a stride apart, except in *windows*, which last for one stride and have a
//! sample in every generation:
//!
//! ```text
//! samples   ||||||   |    |    ||||||   |    |    |    |    ||||||
//! ```
//!
//! No cycle can slip through. Move a window by one period, either way, and it still covers a
//! sample. So once both lie within the cycle, two samples are equal. Windows come at ever longer
//! intervals, and the last one ends the search.
//!
//! Only a fingerprint of each sample is kept. When one comes again, the time in between is a
//! multiple of the period, so its divisors are tried in order on the cells themselves. That proves
//! the cycle and gives its least period. Its first generation is then found by bisection.

use std::hash::{DefaultHasher, Hash as _, Hasher as _};

use rustc_hash::FxHashMap;

use super::budget::{Budget, GaveUp};
use super::fate::MAX_GENERATIONS;
use super::orbit::is_possible_period;
use super::repetition::shift_between;
use super::run::Run;
use super::trial::Snapshot;
use super::verdict::{Fate, Verdict};
use crate::life::{Cell, LEAF_LEVEL, Pattern, Rect, Tree};

/// The generations between samples, and in a window. A sample costs about this many generations of
/// the fastest engines.
const STRIDE: u64 = 64;
/// Windows are apart by the time so far divided by this, so that a long run has few of them and
/// overshoots the start of a short cycle by a quarter at most.
const WINDOW_INTERVAL_DIVISOR: u64 = 4;

/// How `start` ends, if it dies out or repeats as a whole within the budget.
pub fn find_fate(start: &Pattern, budget: &Budget) -> Verdict {
    let first = Snapshot::first(start.cells.clipped(start.rule.topology.area()));
    let mut search = Search {
        start,
        budget,
        latest: first.clone(),
        first,
    };
    let (fate, onset) = match search.run() {
        Ok(found) => found,
        Err(GaveUp) => (Fate::Unknown, search.latest),
    };
    Verdict {
        fate,
        at: onset.into_pattern(start),
        growth: None,
        longest_period: fate.period().unwrap_or(0),
    }
}

/// One search for a fate. A "time" is a number of generations from `start`.
struct Search<'a> {
    start: &'a Pattern,
    budget: &'a Budget<'a>,
    /// The board at time 0.
    first: Snapshot,
    /// The last sample that had any cells, or else the first.
    latest: Snapshot,
}

impl Search<'_> {
    /// The fate, and the board at the first time when it holds.
    fn run(&mut self) -> Result<(Fate, Snapshot), GaveUp> {
        let last_time = self.budget.generations.min(MAX_GENERATIONS);
        let mut run = Run::new(self.start, &self.first, self.budget)?;
        let mut time_by_fingerprint: FxHashMap<u64, u64> = FxHashMap::default();
        for time in sample_times(last_time) {
            let sample = run.advance_to(time)?;
            let Some(bounds) = sample.cells.bounds() else {
                return Ok((Fate::Extinct, self.first_empty_board()?));
            };
            let fingerprint = self.fingerprint(&sample, bounds);
            self.latest = sample;
            if let Some(earlier_time) = time_by_fingerprint.insert(fingerprint, time)
                && let Some((period, shift)) = self.least_period(time - earlier_time)?
            {
                return Ok((Fate::repeating(period, shift), self.cycle_start(period)?));
            }
            let progress = time as f64 / last_time.max(1) as f64;
            self.budget.control.set_fraction(progress);
        }
        Err(GaveUp)
    }

    /// A hash that two boards share if the one is a repeat of the other.
    fn fingerprint(&self, sample: &Snapshot, bounds: Rect) -> u64 {
        let rule = &self.start.rule;
        let mut hasher = DefaultHasher::new();
        if rule.strobes() {
            (sample.time % 2).hash(&mut hasher);
        }
        // Between edges a repeat must be in the same place. A ship on a torus is thus an
        // oscillator.
        if rule.topology.width != 0 {
            bounds.left.hash(&mut hasher);
        }
        if rule.topology.height != 0 {
            bounds.top.hash(&mut hasher);
        }
        // Trees that are cut from the corner of the bounds are the same wherever the cells lie.
        let side = bounds.longer_side().next_power_of_two();
        let level = side.ilog2().max(LEAF_LEVEL);
        let corner = (i128::from(bounds.left), i128::from(bounds.top));
        for tree in sample.cells.aligned(level, corner) {
            hash_tree(&tree, &mut hasher);
        }
        hasher.finish()
    }

    /// The first board with no cells. The next sample is known to have none.
    fn first_empty_board(&self) -> Result<Snapshot, GaveUp> {
        let mut run = Run::new(self.start, &self.latest, self.budget)?;
        let mut board = self.latest.clone();
        while !board.cells.is_empty() {
            board = run.advance_to(board.time + 1)?;
        }
        Ok(board)
    }

    /// The least divisor of `multiple` after which the latest board comes again, with its shift.
    /// There is none if two fingerprints were equal by chance.
    fn least_period(&self, multiple: u64) -> Result<Option<(u64, Cell)>, GaveUp> {
        let strobes = self.start.rule.strobes();
        let mut run = Run::new(self.start, &self.latest, self.budget)?;
        for period in 1..=multiple {
            if !multiple.is_multiple_of(period) || !is_possible_period(period, strobes) {
                continue;
            }
            let later = run.advance_to(self.latest.time + period)?;
            if let Some(shift) = self.shift(&self.latest, &later) {
                return Ok(Some((period, shift)));
            }
        }
        Ok(None)
    }

    /// The first board that comes again after `period`, as the latest is known to.
    ///
    /// Each probe starts from the last pair of boards, a period apart, that was found to differ.
    /// The probes halve in length, so together they run each of the two through the past only once.
    fn cycle_start(&self, period: u64) -> Result<Snapshot, GaveUp> {
        let mut before_cycle = self.first.clone();
        let mut period_later = self.after(&before_cycle, period)?;
        if self.shift(&before_cycle, &period_later).is_some() {
            return Ok(before_cycle);
        }
        let mut in_cycle = self.latest.clone();
        while in_cycle.time - before_cycle.time > 1 {
            let half = (in_cycle.time - before_cycle.time) / 2;
            let middle = self.after(&before_cycle, half)?;
            let later = self.after(&period_later, half)?;
            if self.shift(&middle, &later).is_some() {
                in_cycle = middle;
            } else {
                before_cycle = middle;
                period_later = later;
            }
        }
        Ok(in_cycle)
    }

    fn after(&self, board: &Snapshot, generations: u64) -> Result<Snapshot, GaveUp> {
        Run::new(self.start, board, self.budget)?.advance_to(board.time + generations)
    }

    fn shift(&self, earlier: &Snapshot, later: &Snapshot) -> Option<Cell> {
        shift_between(&earlier.cells, &later.cells, self.start.rule.topology)
    }
}

/// The times of the samples, from 0 to `last_time`.
fn sample_times(last_time: u64) -> impl Iterator<Item = u64> {
    let last_window = last_time.saturating_sub(STRIDE);
    let mut window = 0u64;
    std::iter::successors(Some(0), move |&time: &u64| {
        if time == last_time {
            return None;
        }
        if time > window + STRIDE + window / WINDOW_INTERVAL_DIVISOR {
            window = time;
        }
        if time < window + STRIDE || time >= last_window {
            Some(time + 1)
        } else {
            Some(last_window.min(time + STRIDE))
        }
    })
}

fn hash_tree(tree: &Tree, hasher: &mut DefaultHasher) {
    std::mem::discriminant(tree).hash(hasher);
    match tree {
        Tree::Empty => {}
        Tree::Leaf(leaf) => leaf.rows.hash(hasher),
        Tree::Branch(branch) => {
            for quarter in &branch.quarters {
                hash_tree(quarter, hasher);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_short_search_samples_every_generation() {
        assert!(sample_times(0).eq(0..=0));
        assert!(sample_times(100).eq(0..=100));
    }

    #[test]
    fn a_long_search_samples_few_generations() {
        assert!(sample_times(100_000).count() < 4000);
    }

    #[test]
    fn every_cycle_that_ends_a_stride_before_the_limit_is_sampled_twice() {
        let last_time = 2000;
        let times: BTreeSet<u64> = sample_times(last_time).collect();
        for period in 1..=last_time - STRIDE {
            let onset = last_time - STRIDE - period;
            let mut in_cycle = times.range(onset..);
            let is_seen = in_cycle.any(|time| times.contains(&(time + period)));
            assert!(is_seen, "period {period}");
        }
    }
}
