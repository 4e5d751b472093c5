//! Many rounds in a row, skipping those that would only repeat earlier ones.
//!
//! A finite board must repeat in the end, so even a run of 10^100 generations can finish. The cycle
//! is found by Brent's method: the board is saved at one moment, and later boards are compared with
//! that one alone. Whenever the run has become twice as old as the saved board, the present board
//! is saved instead. Sooner or later the saved board lies within the cycle and is kept for long
//! enough to come round again. From then on, whole periods are skipped.

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;
use rayon::ThreadPool;

use super::{OutOfTiles, Tiles};
use crate::life::Cells;

/// The generations between checks for a repeat. A check reads every tile, even those asleep.
const CHECK_INTERVAL: u64 = 512;

/// The state of the search for a cycle. Its times are on its own `clock`.
#[derive(Default)]
pub struct CycleFinder {
    /// The generations that [`Tiles::run`] has advanced, not counting the cycles that it skipped.
    clock: u64,
    next_check: u64,
    saved: Option<SavedBoard>,
    /// A number of generations after which the cells are the same again. It need not be the least,
    /// and it is always even, to suit strobing rules.
    period: Option<u64>,
}

/// The board that later boards are compared with.
struct SavedBoard {
    time: u64,
    fingerprint: u64,
    cells: Cells,
}

/// How a call to [`Tiles::run`] ended.
pub struct RunOutcome {
    /// How far the cells were advanced, even if the run then failed.
    pub generations: BigUint,
    pub result: Result<(), OutOfTiles>,
}

impl Tiles {
    /// Advances by up to `generations`. It returns early if `should_stop` after some round, near
    /// the end of the plane, and on finding a period, which the next call then uses.
    pub fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&ThreadPool>,
        should_stop: &dyn Fn() -> bool,
    ) -> RunOutcome {
        let skipped = match self.cycle.period {
            Some(period) => generations - generations % period,
            None => BigUint::ZERO,
        };
        let wanted = (generations - &skipped).to_u64().unwrap_or(u64::MAX);
        let max_stride = u64::from(self.longest_stride());

        let mut done = 0u64;
        let mut result = Ok(());
        while done < wanted && !self.is_near_limit {
            let stride = (wanted - done).min(max_stride);
            result = self.round(stride as u32, helpers);
            if result.is_err() {
                break;
            }
            done += stride;
            self.cycle.clock += stride;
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
        RunOutcome {
            generations: skipped + done,
            result,
        }
    }

    /// Looks for an even period, after a round of `stride` generations.
    fn find_period(&mut self, stride: u64) -> Option<u64> {
        // A round that changed nothing shows a period on any board, if the next is the same step.
        let is_same_step = stride.is_multiple_of(2) || !self.kernel.rule.strobes();
        if self.is_asleep() && is_same_step {
            return Some(stride * 2);
        }
        if self.kernel.rule.topology.is_finite() && self.cycle.clock >= self.cycle.next_check {
            return self.check_for_repeat();
        }
        None
    }

    /// One step of Brent's method. Returns the time since the saved board, if that has come again.
    fn check_for_repeat(&mut self) -> Option<u64> {
        let now = self.cycle.clock;
        self.cycle.next_check = now + CHECK_INTERVAL;
        let fingerprint = self.fingerprint();

        if let Some(saved) = &self.cycle.saved {
            let elapsed = now - saved.time;
            if saved.fingerprint == fingerprint
                && elapsed.is_multiple_of(2)
                && saved.cells == self.cells()
            {
                return Some(elapsed);
            }
            if now < saved.time * 2 {
                return None;
            }
        }
        // Saving copies the cells, which a short run should not have to pay for.
        if now >= CHECK_INTERVAL {
            let cells = self.cells();
            self.cycle.saved = Some(SavedBoard {
                time: now,
                fingerprint,
                cells,
            });
        }
        None
    }
}
