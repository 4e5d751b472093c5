//! The progress and the deadline of one request to advance.

use std::time::{Duration, Instant};

use num_bigint::BigUint;
use num_traits::{ToPrimitive as _, Zero as _};

use crate::job_control::JobControl;

/// One call to [`Universe::advance`](super::Universe::advance).
pub struct Job<'a> {
    pub generations_left: BigUint,
    pub total_generations: f64,
    pub control: &'a JobControl,
    /// How long the call, and so a single step, should take if someone is watching the cells.
    pub pace: Option<Duration>,
    /// When the call should return, if it has a pace.
    pub deadline: Option<Instant>,
}

impl<'a> Job<'a> {
    pub fn new(generations: &BigUint, control: &'a JobControl, pace: Option<Duration>) -> Self {
        Self {
            generations_left: generations.clone(),
            total_generations: approximate(generations),
            control,
            pace,
            deadline: pace.map(|pace| Instant::now() + pace),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.generations_left.is_zero()
    }

    pub fn is_past_deadline(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
    }

    /// Brings the deadline forward to now if more work that takes `time` would overrun it.
    pub fn end_unless_time_for(&mut self, time: Duration) {
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now + time > deadline) {
            self.deadline = Some(now);
        }
    }

    /// Counts `generations` as done, and reports the progress to whoever is waiting.
    pub fn record(&mut self, generations: &BigUint) {
        self.generations_left -= generations;
        let fraction_left = approximate(&self.generations_left) / self.total_generations;
        self.control.set_fraction(1.0 - fraction_left);
    }
}

/// A count of generations as a float, for estimates of time and progress.
pub fn approximate(generations: &BigUint) -> f64 {
    generations.to_f64().unwrap_or(f64::MAX)
}
