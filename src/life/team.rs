//! The threads that work together on one of HashLife's steps, or on a round of tiles.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, Yield};

/// How long a thread spins before it sleeps. The threads end their work at about the same time, so
/// what it is waiting for usually comes sooner than a sleeping thread could wake. It yields as it
/// spins, since the system may have put both threads on one core.
const MAX_SPIN: Duration = Duration::from_micros(400);

/// The calling thread, and perhaps some helpers.
#[derive(Clone, Copy)]
pub struct Team<'a> {
    helpers: Option<&'a ThreadPool>,
    size: usize,
}

impl<'a> Team<'a> {
    pub const ALONE: Self = Self {
        helpers: None,
        size: 1,
    };

    /// The caller and its `helpers`, but no more than `max_size` in all.
    pub fn new(helpers: Option<&'a ThreadPool>, max_size: usize) -> Self {
        let available = 1 + helpers.map_or(0, ThreadPool::current_num_threads);
        Self {
            helpers,
            size: available.min(max_size).max(1),
        }
    }

    /// The number of threads, counting the caller's.
    pub fn size(self) -> usize {
        self.size
    }

    /// Does `own_work` on this thread while a helper does `help` with each of `parts`, and waits
    /// for them all. There must be fewer parts than the team's size.
    ///
    /// If this thread only waited, the system would often start two helpers on the one core that
    /// was free, and leave them there.
    pub fn work<Part: Send, R>(
        self,
        own_work: impl FnOnce() -> R,
        parts: impl Iterator<Item = Part>,
        help: impl Fn(Part) + Sync,
    ) -> R {
        let Some(helpers) = self.helpers.filter(|_| self.size > 1) else {
            return own_work();
        };
        let help = &help;
        let busy_helpers = &AtomicUsize::new(0);
        helpers.in_place_scope(|scope| {
            for part in parts {
                busy_helpers.fetch_add(1, Relaxed);
                scope.spawn(move |_| {
                    help(part);
                    rayon::spawn(wait_for_more_work);
                    busy_helpers.fetch_sub(1, Relaxed);
                });
            }
            let outcome = own_work();
            // The scope waits for the helpers in any case. Spinning only saves going to sleep.
            spin_while(|| busy_helpers.load(Relaxed) > 0);
            outcome
        })
    }
}

/// Keeps a helper awake for a while. Left alone it would fall asleep between two rounds, and take
/// longer to wake than a round lasts.
fn wait_for_more_work() {
    spin_while(|| rayon::yield_now() == Some(Yield::Idle));
}

fn spin_while(is_waiting: impl Fn() -> bool) {
    let began = Instant::now();
    while is_waiting() && began.elapsed() < MAX_SPIN {
        std::thread::yield_now();
    }
}
