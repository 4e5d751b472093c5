//! Speeds a long run up, so that nobody waits long for its outcome.

use std::time::Duration;

use super::attempt::{CASE_LINGER, Moment};
use super::speed_of;
use crate::catalog::Puzzle;

/// About the longest that an answer takes to play out, with all of its cases.
const MAX_WAIT: Duration = Duration::from_secs(8);
/// A run with one case keeps its own speed for this long, since its start is what the player planned.
const PATIENCE: Duration = Duration::from_secs(4);
/// However many cases there are, a quicker one couldn't be followed.
const MIN_CASE_TIME: Duration = Duration::from_millis(600);

#[derive(Default)]
pub(super) struct Hurry {
    /// How long the case on screen has been running.
    waited: Duration,
    change: Option<SpeedChange>,
}

/// In generations a second.
#[derive(Clone, Copy)]
struct SpeedChange {
    from: f64,
    to: f64,
}

impl Hurry {
    pub(super) fn is_on(&self) -> bool {
        self.change.is_some()
    }

    /// The speed to change to from `speed`, if any. `to_go` is the number of generations that the
    /// player is waiting for.
    pub(super) fn adjust(
        &mut self,
        puzzle: &Puzzle,
        speed: f64,
        to_go: Option<u64>,
        now: Moment,
    ) -> Option<f64> {
        let Some(to_go) = to_go else {
            let change = std::mem::take(self).change?;
            // A speed that the player has set since then stays.
            return (speed == change.to).then_some(change.from);
        };
        self.waited += now.elapsed;
        let (patience, time_left) = match puzzle.case_count() {
            1 => (PATIENCE, MAX_WAIT - PATIENCE),
            count => {
                let share = (MAX_WAIT / count as u32).saturating_sub(CASE_LINGER);
                (Duration::ZERO, share.max(MIN_CASE_TIME))
            }
        };
        // Whoever has slowed the run down wants to see every step of it.
        let is_slowed = speed < speed_of(puzzle);
        let needed = (to_go as f64 / time_left.as_secs_f64()).ceil();
        if self.is_on() || is_slowed || self.waited < patience || needed <= speed {
            return None;
        }
        self.change = Some(SpeedChange {
            from: speed,
            to: needed,
        });
        Some(needed)
    }
}
