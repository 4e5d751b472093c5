//! Looks far ahead with HashLife, to test a formula for growth.
//!
//! A sawtooth follows a formula for thousands of generations and then falls back, and a gun may
//! fire for as long before its first ship hits something. But whatever is regular is cheap for
//! HashLife, so the formula can be checked millions of generations on. The population is *probed*
//! at times whose distances double, and the first wrong answer ends the test:
//!
//! ```text
//! now  +16  +48     +112            +240                            +496  ...  horizon
//!  |    *    *       *               *                               *            *
//! ```
//!
//! The probes don't depend on the formula, so they are kept. A formula that has failed fails again
//! at no cost, and the next one takes the run up where it stopped. HashLife thus never covers the
//! same generations twice in one search.

use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::budget::{Budget, GaveUp};
use super::stepping::MAX_MEMORY;
use super::trial::Snapshot;
use crate::life::{Cells, EngineChoice, Options, Pattern, Universe};

/// The generations to the first probe, which is HashLife's first step.
const FIRST_STRIDE: u64 = 16;
/// The working time of one run. Regular growth needs far less, and chaos could take any amount.
const MAX_WORKING_TIME: Duration = Duration::from_secs(10);
/// The universe's pace is the time left divided by this, since it lets a step take that many paces.
const PACE_DIVISOR: u32 = 8;

/// A pattern that is run forwards by HashLife, on one thread and within the memory cap.
pub struct FarRun {
    universe: Universe,
    /// The generation of time 0.
    origin: BigUint,
    time_left: Duration,
}

impl FarRun {
    /// A run that takes up the future of `start` at the snapshot `from`.
    pub fn new(start: &Pattern, from: Snapshot) -> Self {
        let options = Options {
            engine: EngineChoice::Hashlife,
            threads: 1,
            memory: MAX_MEMORY,
            ..Options::default()
        };
        Self {
            universe: Universe::new(&from.into_pattern(start), options),
            origin: start.generation.clone(),
            time_left: MAX_WORKING_TIME,
        }
    }

    /// The cells at `time`, which must not have been passed.
    pub fn advance_to(&mut self, time: u64, budget: &Budget) -> Result<Cells, GaveUp> {
        let target = &self.origin + time;
        while *self.universe.generation() < target {
            budget.check()?;
            if self.time_left.is_zero() {
                return Err(GaveUp);
            }
            let generations = &target - self.universe.generation();
            let pace = self.time_left.min(budget.time_left()) / PACE_DIVISOR;
            let progress = budget.control.fraction();
            let began = Instant::now();
            // The budget's own control stops even a long step at once. But the universe reports
            // its progress there too, which is not that of the whole job.
            let outcome = self
                .universe
                .advance(&generations, budget.control, Some(pace));
            budget.control.set_fraction(f64::from(progress));
            self.time_left = self.time_left.saturating_sub(began.elapsed());
            outcome.map_err(|_| GaveUp)?;
        }
        Ok(self.universe.cells())
    }
}

/// The population at one time ahead.
#[derive(Clone, Copy)]
struct Probe {
    time: u64,
    population: u128,
}

/// What one search has seen of the far future.
#[derive(Default)]
pub struct FarTest {
    /// It stands at the last probe.
    run: Option<FarRun>,
    /// In order of time.
    probes: Vec<Probe>,
    /// The generations from the last probe to the next.
    stride: u64,
    /// Whether the run has reached a limit. It would only do so again.
    is_spent: bool,
}

impl FarTest {
    /// Whether `predict` gives the population at every probe from the `present` to the `horizon`.
    pub fn agrees_with(
        &mut self,
        predict: impl Fn(u64) -> i128,
        start: &Pattern,
        present: &Snapshot,
        horizon: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        if self.is_spent {
            return Err(GaveUp);
        }
        let agrees = |probe: &Probe| u128::try_from(predict(probe.time)) == Ok(probe.population);
        self.probes.retain(|probe| probe.time > present.time);
        if !self.probes.iter().all(agrees) {
            return Ok(false);
        }
        if self.probes.is_empty() {
            // The search has overtaken the run, if there was one.
            self.run = None;
            self.stride = FIRST_STRIDE;
        }

        let run = self
            .run
            .get_or_insert_with(|| FarRun::new(start, present.clone()));
        let mut time = self.probes.last().map_or(present.time, |probe| probe.time);
        while time < horizon {
            time += self.stride;
            self.stride *= 2;
            let Ok(cells) = run.advance_to(time, budget) else {
                self.is_spent = true;
                self.run = None;
                return Err(GaveUp);
            };
            let population = cells.population();
            let probe = Probe { time, population };
            self.probes.push(probe);
            if !agrees(&probe) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job_control::JobControl;

    #[test]
    fn a_formula_that_has_failed_costs_no_more_probes() {
        let glider = Pattern::of(Cells::from_iter([(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]));
        let present = Snapshot::first(glider.cells.clone());
        let control = JobControl::default();
        let budget = Budget::new(0, &control);
        let wrong_later = |time: u64| if time < 100 { 5 } else { 6 };

        let mut test = FarTest::default();
        for _ in 0..2 {
            let answer = test.agrees_with(wrong_later, &glider, &present, 1 << 20, &budget);
            assert_eq!(answer, Ok(false));
            assert_eq!(test.probes.len(), 3);
        }
        let answer = test.agrees_with(|_| 5, &glider, &present, 1 << 20, &budget);
        assert_eq!(answer, Ok(true));
    }
}
