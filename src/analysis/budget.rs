//! How much work an analysis may do before it gives up.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::job_control::JobControl;

/// How long a background analysis works before it considers a rest.
const BURST: Duration = Duration::from_millis(2);
/// A rest lasts this many times as long as the burst before it, so that an analysis which is giving
/// way works a 60th of the time.
const REST_FACTOR: u32 = 59;
/// How often a resting analysis wakes to see whether it may resume or has been cancelled.
const REST_POLL_INTERVAL: Duration = Duration::from_millis(8);
/// How many tiny pieces of work share one check, since reading the clock costs more than a piece.
const PIECES_PER_CHECK: usize = 1024;

/// An analysis stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the analysis was cancelled or reached a limit")]
pub struct GaveUp;

/// The limits on one analysis. Long loops call [`check`](Self::check) to keep within them.
pub struct Budget<'a> {
    /// How many generations the search for a fate may run.
    pub generations: u64,
    pub control: &'a JobControl,
    /// Working time left, not counting rests.
    time_left: Cell<Duration>,
    burst_start: Cell<Instant>,
    /// Set while other work needs the processor. Only a budget with a limit on time has one.
    give_way: Option<&'a AtomicBool>,
}

impl<'a> Budget<'a> {
    /// A budget with no limit on time.
    pub fn new(generations: u64, control: &'a JobControl) -> Self {
        Self {
            generations,
            control,
            time_left: Cell::new(Duration::MAX),
            burst_start: Cell::new(Instant::now()),
            give_way: None,
        }
    }

    /// A budget for work that nobody asked for. It gives up after working for `time`, and mostly
    /// rests while `give_way` is set.
    pub fn in_background(self, time: Duration, give_way: &'a AtomicBool) -> Self {
        Self {
            time_left: Cell::new(time),
            give_way: Some(give_way),
            ..self
        }
    }

    /// A budget that gives up after working for `time`, and never rests.
    pub fn within(self, time: Duration) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        self.in_background(time, &NEVER)
    }

    /// Fails once the work should end. Call it often: it is also where a background analysis rests.
    pub fn check(&self) -> Result<(), GaveUp> {
        if let Some(give_way) = self.give_way {
            self.end_burst_if_due(give_way);
        }
        if self.control.is_cancelled() || self.time_left.get().is_zero() {
            return Err(GaveUp);
        }
        Ok(())
    }

    /// A cheaper [`check`](Self::check) for piece number `index` of many tiny pieces of work.
    pub fn check_occasionally(&self, index: usize) -> Result<(), GaveUp> {
        if index.is_multiple_of(PIECES_PER_CHECK) {
            self.check()?;
        }
        Ok(())
    }

    /// The working time that was left at the last check.
    pub(super) fn time_left(&self) -> Duration {
        self.time_left.get()
    }

    /// Charges a finished burst to the budget, and rests for as long as other work needs it to.
    fn end_burst_if_due(&self, give_way: &AtomicBool) {
        let worked = self.burst_start.get().elapsed();
        if worked < BURST {
            return;
        }
        let time_left = self.time_left.get().saturating_sub(worked);
        self.time_left.set(time_left);

        let rest_end = Instant::now() + worked * REST_FACTOR;
        while give_way.load(Relaxed) && !self.control.is_cancelled() && Instant::now() < rest_end {
            std::thread::sleep(REST_POLL_INTERVAL);
        }
        self.burst_start.set(Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_budget_that_is_out_of_time_gives_up() {
        let control = JobControl::default();
        let unlimited = Budget::new(0, &control);
        let spent = Budget::new(0, &control).within(Duration::ZERO);
        assert_eq!(unlimited.check(), Ok(()));
        assert_eq!(spent.check(), Err(GaveUp));
    }
}
