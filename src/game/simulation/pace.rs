//! Decides how long the worker runs between snapshots, from what they cost.

use std::time::Duration;

/// The least work between snapshots: a little under a frame.
const MIN_PACE: Duration = Duration::from_millis(14);
/// Work lasts this many times as long as taking a snapshot. It is so many because the game then
/// spends several times as long again to draw the snapshot, to weigh it and to free it.
const WORK_PER_SNAPSHOT: u32 = 50;
/// The picture should still move a few times a second, so that rule gives way here.
const LIVELY_PACE: Duration = Duration::from_millis(200);
/// Whatever becomes of the picture, taking snapshots has no more than a tenth of the time.
const MIN_WORK_PER_SNAPSHOT: u32 = 9;

#[derive(Default)]
pub struct Pace {
    snapshot_cost: Duration,
}

impl Pace {
    /// Notes that a snapshot `took` so long.
    pub fn record(&mut self, took: Duration) {
        // Now and then one is free, because a change of engine has just copied the cells out.
        self.snapshot_cost = took.max(self.snapshot_cost / 2);
    }

    pub fn work_time(&self) -> Duration {
        let wanted = (self.snapshot_cost * WORK_PER_SNAPSHOT).clamp(MIN_PACE, LIVELY_PACE);
        wanted.max(self.snapshot_cost * MIN_WORK_PER_SNAPSHOT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn milliseconds_after(snapshots: &[u64]) -> u128 {
        let mut pace = Pace::default();
        for &milliseconds in snapshots {
            pace.record(Duration::from_millis(milliseconds));
        }
        pace.work_time().as_millis()
    }

    #[test]
    fn costly_snapshots_come_more_rarely() {
        let paces = [0, 1, 10, 100].map(|cost| milliseconds_after(&[cost]));
        assert_eq!(paces, [14, 50, 200, 900]);
    }

    #[test]
    fn one_free_snapshot_does_not_bring_on_a_rush() {
        assert_eq!(milliseconds_after(&[10, 0]), 200);
        assert_eq!(milliseconds_after(&[10, 0, 0, 0, 0, 0, 0, 0]), 14);
    }
}
