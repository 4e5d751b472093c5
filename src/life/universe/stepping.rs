//! Running the current engine for a short while.
//!
//! The tiles can stop after any round, so they simply run for a slice of time. A step of HashLife
//! either ends or advances nothing. So the largest size of its steps, a power of two, is found by
//! trying: it halves after a step that failed, and `step_size` decides after one that didn't.

use std::time::{Duration, Instant};

use num_bigint::BigUint;
use num_traits::Zero as _;

use super::job::{Job, approximate};
use super::step_size::TimedStep;
use super::{Engine, FIRST_EXPONENT, Halt, Universe};
use crate::life::engine::{HashEngine, Step, StepSize};
use crate::life::hashlife::StepError;

/// The longest that the tiles run at a time, in seconds. Progress is reported only between slices.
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
        let size = self.next_step_size(&job.generations_left);
        let exponent = size.log2();
        let deadline = self.step_deadline(job, size, began);
        match self.try_step(job, size, deadline) {
            Ok(()) => {
                let took = began.elapsed();
                // The sizer compares whole doublings, which a left-over step is not.
                if size == StepSize::power(exponent) {
                    let step = TimedStep { exponent, took };
                    self.max_exponent = self.step_sizer.adapt(self.max_exponent, step, job.pace);
                }
                job.end_unless_time_for(took);
            }
            Err(StepError::OutOfMemory) if exponent == 0 => return Err(self.out_of_memory()),
            Err(StepError::OutOfRange) if exponent == 0 => return Err(Halt::OutOfRange),
            Err(_) => self.max_exponent = exponent.saturating_sub(1),
        }
        Ok(())
    }

    /// Has HashLife take a step of `size` by the `deadline`, and accounts for the work.
    /// Under any other engine, the step counts as interrupted.
    pub(super) fn try_step(
        &mut self,
        job: &mut Job,
        size: StepSize,
        deadline: Option<Instant>,
    ) -> Result<(), StepError> {
        let began = Instant::now();
        let odd = self.is_at_odd_strobe();
        let Some(Engine::HashLife(hashlife)) = &mut self.engine else {
            return Err(StepError::Interrupted);
        };
        let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let step = Step {
            size,
            odd,
            helpers: self.helpers.as_ref(),
            should_stop: &|| job.control.is_cancelled() || is_late(),
        };
        let outcome = step_or_make_room(hashlife.as_mut(), &step, self.options.memory);
        let generations = match outcome {
            Ok(()) => size.generations(),
            Err(_) => BigUint::ZERO,
        };
        self.record_progress(job, &generations, began);
        outcome
    }

    /// Whether this is an odd generation of a strobing rule.
    fn is_at_odd_strobe(&self) -> bool {
        self.rule.strobes() && self.generation.bit(0)
    }

    /// HashLife's next step. What is left over from whole steps of the largest size goes first, while
    /// the pattern is small.
    fn next_step_size(&self, generations_left: &BigUint) -> StepSize {
        if self.is_at_odd_strobe() || !self.rule.topology.is_endless() {
            return StepSize::ONE;
        }
        let mut generations = generations_left.clone();
        if self.rule.strobes() {
            // A strobing rule is only the same rule again every second generation, so a single
            // generation is left until last.
            generations.set_bit(0, false);
        }
        let Some(zeros) = generations.trailing_zeros() else {
            return StepSize::ONE;
        };
        let left_over = StepSize::of_bits(&generations, zeros as u32, self.max_exponent);
        left_over.unwrap_or(StepSize::power(self.max_exponent))
    }

    /// When to abandon a step: once it has spent a trial's budget, or kept a watcher waiting.
    fn step_deadline(&self, job: &Job, size: StepSize, began: Instant) -> Option<Instant> {
        let generations = approximate(&size.generations());
        let trial_limit = self
            .selector
            .max_step_seconds(generations)
            .map(Duration::from_secs_f64);
        // Below the first size, a smaller step is hardly quicker, so a watcher has to wait.
        let pace_limit = match job.pace {
            Some(pace) if size.log2() > FIRST_EXPONENT => Some(pace * ABANDONED_STEP_PACES),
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

/// Takes `step`, and collects garbage if memory runs out. A single generation is then tried once
/// more. A larger step is left for the caller to halve.
fn step_or_make_room(
    hashlife: &mut dyn HashEngine,
    step: &Step,
    memory: usize,
) -> Result<(), StepError> {
    let outcome = hashlife.step(step);
    if outcome != Err(StepError::OutOfMemory) {
        return outcome;
    }
    hashlife.collect(true)?;
    // The known results go too if they take much of the memory, or if the step has only one more
    // chance.
    let is_single = step.size == StepSize::ONE;
    if is_single || hashlife.bytes() >= memory / KEPT_RESULTS_DIVISOR {
        hashlife.collect(false)?;
    }
    if is_single {
        return hashlife.step(step);
    }
    outcome
}
