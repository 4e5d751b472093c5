//! Running the current engine for a short while.
//!
//! The tiles can stop after any round, so they simply run for a slice of time. HashLife advances by
//! a power of two, and a step either ends or advances nothing. So the size of its steps is found by
//! trying: it halves after a step that failed, and `step_size` decides after one that didn't.

use std::time::{Duration, Instant};

use num_bigint::BigUint;
use num_traits::Zero as _;
use rayon::ThreadPoolBuilder;

use super::job::{Job, approximate};
use super::step_size::TimedStep;
use super::{Engine, FIRST_EXPONENT, Halt, Universe};
use crate::job_control::JobControl;
use crate::life::engine::HashEngine;
use crate::life::hashlife::{AllocError, StepError};

/// The longest that the tiles run at a time, in seconds. Progress is reported, and threads are
/// started if they have become worthwhile, only between slices.
const MAX_SLICE_SECONDS: f64 = 0.05;

/// A HashLife step is abandoned after this many times the job's pace, so that a watcher isn't left
/// with a frozen board. No step is meant to come near this, since such a step advances nothing.
const ABANDONED_STEP_PACES: u32 = 8;

/// After memory has run out, HashLife's results are kept only if they fill less than one part in
/// this many of the cap. Otherwise the next step would soon run out again.
const KEPT_RESULTS_DIVISOR: usize = 3;
/// If HashLife is over its threshold again within this time, the pattern must need the room, and a
/// collection would only throw away what is about to be computed again. A giant takes seconds to
/// learn that anew, so this is many times as long.
const MIN_COLLECTION_GAP: Duration = Duration::from_secs(30);
/// The threshold then becomes this many times what HashLife holds.
const GROWTH_WITHOUT_COLLECTION: usize = 2;
/// After a collection the threshold is at least this many times what survived, so that the cost of
/// collecting stays in proportion to the work done in between.
const GROWTH_AFTER_COLLECTION: usize = 3;

impl Universe {
    /// Runs the tiles for one slice of time.
    pub(super) fn run_tiles(&mut self, job: &mut Job) -> Result<(), Halt> {
        let began = Instant::now();
        let slice_end = self.slice_end(job, began);
        let Some(Engine::Tiles(tiles)) = &mut self.engine else {
            return Ok(());
        };
        if tiles.is_near_limit() {
            // Only HashLife can undo a step that turns out to cross the end of the plane.
            if !self.has_hashlife() {
                return Err(Halt::OutOfRange);
            }
            return self.switch_to_hashlife();
        }
        if self.helpers.is_none() && self.options.threads > 1 && tiles.is_worth_sharing() {
            // If the threads can't be started, this one does all the work.
            let builder = ThreadPoolBuilder::new().num_threads(self.options.threads - 1);
            self.helpers = builder.build().ok();
        }

        let control = job.control;
        let should_stop = || control.is_cancelled() || Instant::now() >= slice_end;
        let outcome = tiles.run(&job.generations_left, self.helpers.as_ref(), &should_stop);
        self.record_progress(job, &outcome.generations, began);
        if outcome.result.is_ok() {
            return Ok(());
        }
        if !self.is_automatic() {
            return Err(self.out_of_memory());
        }
        // HashLife stores equal squares once, so it may hold what the tiles can't.
        self.selector.engine_changed();
        self.switch_to_hashlife()
    }

    /// When a slice must end, so as to overrun neither the selector's interval nor the deadline.
    fn slice_end(&self, job: &Job, began: Instant) -> Instant {
        let seconds = if self.is_automatic() {
            self.selector.seconds_left().clamp(0.0, MAX_SLICE_SECONDS)
        } else {
            MAX_SLICE_SECONDS
        };
        let end = began + Duration::from_secs_f64(seconds);
        match job.deadline {
            Some(deadline) => end.min(deadline),
            None => end,
        }
    }

    /// Tries one step of HashLife. If it fails but a smaller one might not, that is no error.
    pub(super) fn run_hashlife(&mut self, job: &mut Job) -> Result<(), Halt> {
        if job.pace.is_some() && self.is_automatic() && self.selector.seconds_left() <= 0.0 {
            // The interval ran out in the step that ended the last call. Where each call is a single
            // step, the choice of engine would otherwise never be looked at again.
            self.end_interval(job);
            return Ok(());
        }
        let began = Instant::now();
        let exponent = self.next_exponent(&job.generations_left, self.is_at_odd_strobe());
        let deadline = self.step_deadline(job, exponent, began);
        match self.try_step(job, exponent, deadline) {
            Ok(()) => {
                let took = began.elapsed();
                let step = TimedStep { exponent, took };
                self.max_exponent = self.step_sizer.adapt(self.max_exponent, step, job.pace);
                job.end_unless_time_for(took);
            }
            Err(StepError::OutOfMemory) if exponent == 0 => return Err(self.out_of_memory()),
            Err(StepError::OutOfRange) if exponent == 0 => return Err(Halt::OutOfRange),
            Err(_) => self.max_exponent = exponent.saturating_sub(1),
        }
        Ok(())
    }

    /// Has HashLife advance 2^`exponent` generations by the `deadline`, and accounts for the work.
    /// Under any other engine, the step counts as interrupted.
    pub(super) fn try_step(
        &mut self,
        job: &mut Job,
        exponent: u32,
        deadline: Option<Instant>,
    ) -> Result<(), StepError> {
        let began = Instant::now();
        let step = Step {
            exponent,
            odd: self.is_at_odd_strobe(),
            is_endless: self.rule.topology.is_endless(),
            control: job.control,
            deadline,
        };
        let Some(Engine::HashLife(hashlife)) = &mut self.engine else {
            return Err(StepError::Interrupted);
        };
        let outcome = step.take_or_make_room(hashlife.as_mut(), self.options.memory);
        let generations = match outcome {
            Ok(()) => BigUint::from(1u8) << exponent,
            Err(_) => BigUint::ZERO,
        };
        self.record_progress(job, &generations, began);
        outcome
    }

    /// Whether this is an odd generation of a strobing rule.
    fn is_at_odd_strobe(&self) -> bool {
        self.rule.strobes() && self.generation.bit(0)
    }

    /// The exponent of HashLife's next step: the lowest set bit of the generations that are left,
    /// so that small steps go first, but no more than `max_exponent`.
    fn next_exponent(&self, generations_left: &BigUint, odd: bool) -> u32 {
        let rule = &self.rule;
        if odd || !rule.topology.is_endless() {
            return 0;
        }
        let mut generations = generations_left.clone();
        if rule.strobes() {
            // A strobing rule is only the same rule again every second generation, so a single
            // generation is left until last.
            generations.set_bit(0, false);
        }
        match generations.trailing_zeros() {
            Some(zeros) => (zeros as u32).min(self.max_exponent),
            None => 0,
        }
    }

    /// When to abandon a step: once it has spent a trial's budget, or kept a watcher waiting.
    fn step_deadline(&self, job: &Job, exponent: u32, began: Instant) -> Option<Instant> {
        let generations = f64::from(exponent).exp2();
        let trial_limit = self
            .selector
            .max_step_seconds(generations)
            .map(Duration::from_secs_f64);
        // Below the first size, a smaller step is hardly quicker, so a watcher has to wait.
        let pace_limit = match job.pace {
            Some(pace) if exponent > FIRST_EXPONENT => Some(pace * ABANDONED_STEP_PACES),
            _ => None,
        };
        let limit = [trial_limit, pace_limit].into_iter().flatten().min()?;
        Some(began + limit)
    }

    /// Accounts for the `generations` that the engine has advanced since it `began`.
    fn record_progress(&mut self, job: &mut Job, generations: &BigUint, began: Instant) {
        if !generations.is_zero() {
            self.snapshot = None;
        }
        self.generation += generations;
        job.record(generations);
        let seconds = began.elapsed().as_secs_f64();
        self.selector.record(seconds, approximate(generations));
    }

    /// Collects HashLife's garbage between calls, or raises the threshold if it was passed so
    /// recently that the pattern must need the room.
    pub(super) fn collect_if_over_threshold(&mut self) {
        let Some(Engine::HashLife(hashlife)) = &mut self.engine else {
            return;
        };
        if hashlife.bytes() <= self.collection_threshold {
            return;
        }
        if self.last_over_threshold.elapsed() < MIN_COLLECTION_GAP {
            self.collection_threshold = hashlife.bytes() * GROWTH_WITHOUT_COLLECTION;
        } else {
            // One that fails changes nothing, and the next step may still fit.
            let _ = hashlife.collect(true);
            let min_threshold = hashlife.bytes() * GROWTH_AFTER_COLLECTION;
            self.collection_threshold = self.collection_threshold.max(min_threshold);
        }
        self.last_over_threshold = Instant::now();
    }
}

/// A step that HashLife is about to try.
struct Step<'a> {
    /// The step is 2^`exponent` generations.
    exponent: u32,
    /// Whether it starts from an odd generation of a strobing rule.
    odd: bool,
    is_endless: bool,
    control: &'a JobControl,
    /// When to abandon it.
    deadline: Option<Instant>,
}

impl Step<'_> {
    /// Takes the step, and collects garbage if memory runs out. A single generation is then tried
    /// once more. A larger step is left for the caller to halve.
    fn take_or_make_room(
        &self,
        hashlife: &mut dyn HashEngine,
        memory: usize,
    ) -> Result<(), StepError> {
        let outcome = self.take(hashlife);
        if outcome != Err(StepError::OutOfMemory) {
            return outcome;
        }
        self.make_room(hashlife, memory)?;
        if self.exponent > 0 {
            return Err(StepError::OutOfMemory);
        }
        self.take(hashlife)
    }

    fn take(&self, hashlife: &mut dyn HashEngine) -> Result<(), StepError> {
        let should_stop = || self.should_stop();
        if self.is_endless {
            hashlife.step(self.exponent, self.odd, &should_stop)
        } else {
            hashlife.step_bounded(self.odd, &should_stop)
        }
    }

    fn should_stop(&self) -> bool {
        if self.control.is_cancelled() {
            return true;
        }
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Collects garbage. The known results go too if they take much of `memory`, or if the step is
    /// a single generation and so has only one more chance.
    fn make_room(&self, hashlife: &mut dyn HashEngine, memory: usize) -> Result<(), AllocError> {
        hashlife.collect(true)?;
        if self.exponent > 0 && hashlife.bytes() < memory / KEPT_RESULTS_DIVISOR {
            return Ok(());
        }
        hashlife.collect(false)
    }
}
