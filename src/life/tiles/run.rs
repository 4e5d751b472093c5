//! Many rounds in a row, skipping those that would only repeat earlier ones.

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;
use rayon::ThreadPool;

use super::{Full, Tiles};
use crate::life::Cells;

/// Generations between looks at whether a finite board has been here before.
const LOOK_EVERY: u64 = 512;

/// Brent's method. A finite board must repeat, so even a run of 10^100 generations can end.
#[derive(Default)]
pub struct CycleFinder {
    /// Generations advanced by `run`, not counting whole cycles that it skipped.
    clock: u64,
    next_look: u64,
    /// The time, fingerprint and cells of the moment to compare with.
    saved: Option<(u64, u64, Cells)>,
    period: Option<u64>,
}

impl Tiles {
    /// Advances by `generations`, or until `should_stop` after some round. Returns how far it got.
    pub fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&ThreadPool>,
        should_stop: &dyn Fn() -> bool,
    ) -> (BigUint, Result<(), Full>) {
        let longest = self.longest_stride();
        let skipped = self
            .cycle
            .period
            .map_or(BigUint::ZERO, |period| generations - generations % period);
        let wanted = (generations - &skipped).to_u64().unwrap_or(u64::MAX);
        let mut done = 0;
        while done < wanted && !self.near_limit {
            let stride = (wanted - done).min(longest.into()) as u32;
            if let Err(full) = self.round(stride, helpers) {
                return (skipped + done, Err(full));
            }
            done += u64::from(stride);
            self.cycle.clock += u64::from(stride);
            if self.cycle.period.is_none() {
                self.cycle.period = self.find_period(stride);
                if self.cycle.period.is_some() {
                    break;
                }
            }
            if should_stop() {
                break;
            }
        }
        (skipped + done, Ok(()))
    }

    /// A number of generations after which the cells are the same again. It is even, to suit strobing rules.
    fn find_period(&mut self, stride: u32) -> Option<u64> {
        if self.is_asleep() && (stride.is_multiple_of(2) || !self.kernel.rule.strobes()) {
            return Some(u64::from(stride) * 2);
        }
        let now = self.cycle.clock;
        if !self.kernel.rule.topology.is_finite() || now < self.cycle.next_look {
            return None;
        }
        self.cycle.next_look = now + LOOK_EVERY;
        let fingerprint = self.fingerprint();
        match &self.cycle.saved {
            Some((then, print, cells))
                if *print == fingerprint
                    && (now - then).is_multiple_of(2)
                    && *cells == self.cells() =>
            {
                return Some(now - then);
            }
            Some((then, ..)) if now < then * 2 => {}
            _ if now < LOOK_EVERY => {}
            _ => self.cycle.saved = Some((now, fingerprint, self.cells())),
        }
        None
    }
}
