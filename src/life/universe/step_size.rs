//! Chooses how large HashLife's steps may be, from how long the last ones took.
//!
//! Every step walks the top of the tree, and the smaller the step, the further down that walk goes.
//! On a giant the walk is nearly all of a small step: one generation takes as long as a hundred.
//! Halving such a step would halve the rate and spare a watcher nothing. So a slow step is halved
//! only if time has been seen to follow size, and while doubling is cheap, even a slow one grows.

use std::time::Duration;

/// A step that takes more than this many times the pace is slow. One that takes less than the pace
/// is quick, which leaves a band between them where the size holds steady.
const SLOW_PACES: u32 = 2;
/// A step that takes more than this many times the pace doesn't grow, however cheap that would be.
const MAX_GROWING_PACES: u32 = 3;
/// Doubling a step is cheap if that multiplies its time by less than this. A quarter of the larger
/// step's time then still goes on what doesn't depend on its size.
const CHEAP_DOUBLING: f64 = 1.6;

/// A step of 2^`exponent` generations that has been taken.
#[derive(Clone, Copy)]
pub struct TimedStep {
    pub exponent: u32,
    pub took: Duration,
}

#[derive(Default)]
pub struct StepSizer {
    last: Option<TimedStep>,
    /// How long the first step of the present size took.
    first_took: Duration,
    /// Whether time followed size, the last time that the size changed.
    is_doubling_costly: bool,
}

impl StepSizer {
    /// What `max_exponent` becomes after `step`. With no `pace`, steps only grow.
    pub fn adapt(&mut self, max_exponent: u32, step: TimedStep, pace: Option<Duration>) -> u32 {
        let is_repeat = self.is_same_size_as_last(step);
        self.observe(step);
        let growth = match pace {
            // The last step borrowed from the next bit of the generations left, and this one paid
            // that back. Unless a size is skipped, every size would be taken twice from here on.
            None if is_repeat && step.exponent + 1 == max_exponent => return max_exponent + 1,
            None => 1,
            Some(pace) if self.is_doubling_costly && step.took > pace * SLOW_PACES => {
                return step.exponent.saturating_sub(1);
            }
            Some(pace) => {
                let is_quick = step.took < pace;
                let is_cheap = !self.is_doubling_costly && step.took < pace * MAX_GROWING_PACES;
                u32::from(is_quick) + u32::from(is_cheap)
            }
        };
        // A step that was smaller than it might have been says little about the largest.
        if step.exponent == max_exponent {
            max_exponent + growth
        } else {
            max_exponent
        }
    }

    fn is_same_size_as_last(&self, step: TimedStep) -> bool {
        self.last.is_some_and(|last| last.exponent == step.exponent)
    }

    fn observe(&mut self, step: TimedStep) {
        let is_repeat = self.is_same_size_as_last(step);
        let last = self.last.replace(step);
        if is_repeat {
            // What was seen of a pattern no longer holds once it has become much dearer.
            self.is_doubling_costly |= step.took > self.first_took * 2;
            return;
        }
        self.first_took = step.took;
        let Some(last) = last else {
            return;
        };
        let doublings = f64::from(step.exponent) - f64::from(last.exponent);
        let time_ratio = step.took.div_duration_f64(last.took);
        self.is_doubling_costly = time_ratio.powf(1.0 / doublings) >= CHEAP_DOUBLING;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACE: Duration = Duration::from_millis(200);

    /// The exponents of 40 steps that each take `walk`, and a millisecond a generation, less the
    /// first ten.
    fn later_exponents(first: u32, walk: Duration) -> Vec<u32> {
        let mut sizer = StepSizer::default();
        let mut exponent = first;
        let mut exponents = Vec::new();
        for _ in 0..40 {
            let took = walk + Duration::from_millis(1 << exponent);
            exponent = sizer.adapt(exponent, TimedStep { exponent, took }, Some(PACE));
            exponents.push(exponent);
        }
        exponents.split_off(10)
    }

    #[test]
    fn steps_whose_time_follows_their_size_settle_at_the_pace() {
        for first in [0, 4, 8] {
            let exponents = later_exponents(first, Duration::ZERO);
            assert_eq!(exponents, [8; 30], "from 2^{first}");
        }
    }

    #[test]
    fn steps_that_are_slow_whatever_their_size_still_grow() {
        let exponents = later_exponents(4, Duration::from_millis(450));
        assert_eq!(exponents, [8; 30]);
    }

    #[test]
    fn a_step_that_has_become_much_slower_is_halved() {
        let mut sizer = StepSizer::default();
        let mut adapt = |milliseconds| {
            let took = Duration::from_millis(milliseconds);
            sizer.adapt(8, TimedStep { exponent: 8, took }, Some(PACE))
        };
        assert_eq!([650, 900, 1400].map(&mut adapt), [8, 8, 7]);
    }

    #[test]
    fn unwatched_steps_double_however_long_they_take() {
        let mut sizer = StepSizer::default();
        for exponent in 4..20 {
            let took = Duration::from_secs(1 << exponent);
            let step = TimedStep { exponent, took };
            assert_eq!(sizer.adapt(exponent, step, None), exponent + 1);
        }
    }

    #[test]
    fn an_unwatched_run_takes_about_one_step_for_each_bit() {
        for generations in [1u64 << 30, (1 << 30) - 272, (1 << 30) - 288, 0x2AAA_AAA0] {
            let mut sizer = StepSizer::default();
            let mut left = generations;
            let mut max_exponent = 4;
            let mut step_count = 0;
            while left > 0 {
                let exponent = left.trailing_zeros().min(max_exponent);
                left -= 1 << exponent;
                let took = Duration::from_millis(1);
                max_exponent = sizer.adapt(max_exponent, TimedStep { exponent, took }, None);
                step_count += 1;
            }
            assert!(step_count <= 30, "{step_count} steps for {generations}");
        }
    }
}
