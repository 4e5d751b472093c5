//! How hard an analysis may try.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::job_control::JobControl;

/// While giving way, work for this long and then rest for `REST_FACTOR` times as long.
const BURST: Duration = Duration::from_millis(2);
const REST_FACTOR: u32 = 59;

pub struct Budget<'a> {
    pub generations: u64,
    pub control: &'a JobControl,
    /// Working time left, not counting rests.
    time_left: Cell<Duration>,
    burst_began: Cell<Instant>,
    give_way: Option<&'a AtomicBool>,
}

impl<'a> Budget<'a> {
    pub fn new(generations: u64, control: &'a JobControl) -> Self {
        Self {
            generations,
            control,
            time_left: Duration::MAX.into(),
            burst_began: Instant::now().into(),
            give_way: None,
        }
    }

    /// For work that nobody asked for: it gives up after `time`, and mostly rests while `give_way` is set.
    pub fn in_background(self, time: Duration, give_way: &'a AtomicBool) -> Self {
        Self {
            time_left: time.into(),
            give_way: Some(give_way),
            ..self
        }
    }

    /// [`go_on`](Self::go_on) for the `index`th of many tiny pieces of work.
    pub fn go_on_at(&self, index: usize) -> Option<()> {
        if index.is_multiple_of(1024) {
            self.go_on()
        } else {
            Some(())
        }
    }

    /// Call often. `None` once the work should end.
    pub fn go_on(&self) -> Option<()> {
        if let Some(give_way) = self.give_way {
            let burst = self.burst_began.get().elapsed();
            if burst >= BURST {
                self.time_left
                    .set(self.time_left.get().saturating_sub(burst));
                let rest_ends = Instant::now() + burst * REST_FACTOR;
                while give_way.load(Relaxed)
                    && !self.control.is_cancelled()
                    && Instant::now() < rest_ends
                {
                    std::thread::sleep(BURST * 4);
                }
                self.burst_began.set(Instant::now());
            }
        }
        (!self.control.is_cancelled() && !self.time_left.get().is_zero()).then_some(())
    }
}
