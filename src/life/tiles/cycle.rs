//! Finding that a board has come round to an earlier state.
//!
//! A finite board must repeat in the end, so even a run of 10^100 generations can finish. The cycle
//! is found by Brent's method: the board is saved at one moment, and later boards are compared with
//! that one alone. Whenever the run has become twice as old as the saved board, the present board
//! is saved instead. Sooner or later the saved board lies within the cycle and is kept for long
//! enough to come round again. From then on, whole periods can be skipped.

use crate::life::Cells;

/// The generations between checks for a repeat. A check reads every tile, even those asleep.
const CHECK_INTERVAL: u64 = 512;

/// The state of the search for a cycle. Its times are on its own `clock`.
#[derive(Default)]
pub(in crate::life) struct CycleFinder {
    /// The generations that have been observed.
    clock: u64,
    next_check: u64,
    saved: Option<SavedBoard>,
    period: Option<u64>,
}

/// The board that later boards are compared with.
struct SavedBoard {
    time: u64,
    fingerprint: u64,
    cells: Cells,
}

impl CycleFinder {
    /// A number of generations after which the cells are the same again. It need not be the least,
    /// and it is always even, to suit strobing rules.
    pub fn period(&self) -> Option<u64> {
        self.period
    }

    /// Ends the search with an even `period` that was found in some other way.
    pub fn set_period(&mut self, period: u64) {
        self.period = Some(period);
        self.saved = None;
    }

    /// Notes that the board has `advanced` by so many generations, without looking at it.
    pub fn let_pass(&mut self, advanced: u32) {
        self.clock += u64::from(advanced);
    }

    /// Notes that the board has `advanced` by so many generations, and now and then looks at it.
    /// `fingerprint` must be equal for equal `cells`, and should be much quicker to get.
    pub fn observe(
        &mut self,
        advanced: u32,
        fingerprint: impl FnOnce() -> u64,
        cells: impl Fn() -> Cells,
    ) {
        self.let_pass(advanced);
        let now = self.clock;
        if self.period.is_some() || now < self.next_check {
            return;
        }
        self.next_check = now + CHECK_INTERVAL;
        let fingerprint = fingerprint();

        if let Some(saved) = &self.saved {
            let elapsed = now - saved.time;
            if saved.fingerprint == fingerprint
                && elapsed.is_multiple_of(2)
                && saved.cells == cells()
            {
                self.set_period(elapsed);
                return;
            }
            if now < saved.time * 2 {
                return;
            }
        }
        // Saving copies the cells, which a short run should not have to pay for.
        if now >= CHECK_INTERVAL {
            self.saved = Some(SavedBoard {
                time: now,
                fingerprint,
                cells: cells(),
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_is_found_after_a_lead_in_though_every_fingerprint_is_the_same() {
        // One cell walks for 3000 generations, and then goes round 7 places.
        let board_at = |time: i64| {
            let x = if time < 3000 { -time } else { time % 7 };
            Cells::from_iter([(x, 0)])
        };
        let mut finder = CycleFinder::default();
        for time in 1..20_000 {
            finder.observe(1, || 0, || board_at(time));
        }
        assert!(finder.period().unwrap().is_multiple_of(14));
    }
}
