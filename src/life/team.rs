//! The threads that work together on one of HashLife's steps, or on a round of tiles.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder, Yield};

/// How long a thread spins before it sleeps. The threads end their work at about the same time, so
/// what it is waiting for usually comes sooner than a sleeping thread could wake. It yields as it
/// spins, since the system may have put both threads on one core.
const MAX_SPIN: Duration = Duration::from_micros(400);

/// Threads that can join a [`Team`]. They are started when one first wants them, so a small pattern
/// never pays for that.
pub struct Helpers {
    count: usize,
    /// `None` within if the system refused them. The caller then does all the work.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Helpers {
    /// All but one of so many `threads`, unless that leaves none.
    pub fn among(threads: usize) -> Option<Self> {
        (threads > 1).then(|| Self {
            count: threads - 1,
            pool: OnceLock::new(),
        })
    }

    #[cfg(test)]
    pub fn have_started(&self) -> bool {
        self.pool.get().is_some()
    }

    fn pool(&self) -> Option<&ThreadPool> {
        let start = || {
            ThreadPoolBuilder::new()
                .num_threads(self.count)
                .build()
                .ok()
        };
        self.pool.get_or_init(start).as_ref()
    }
}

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
    pub fn new(helpers: Option<&'a Helpers>, max_size: usize) -> Self {
        if max_size <= 1 {
            return Self::ALONE;
        }
        let Some(pool) = helpers.and_then(Helpers::pool) else {
            return Self::ALONE;
        };
        Self {
            helpers: Some(pool),
            size: max_size.min(1 + pool.current_num_threads()),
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
        let Some(helpers) = self.helpers else {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn helpers_start_only_for_a_team_that_has_room_for_them() {
        let helpers = Helpers::among(3).unwrap();
        assert_eq!(Team::new(Some(&helpers), 1).size(), 1);
        assert!(!helpers.have_started());
        assert_eq!(Team::new(Some(&helpers), 2).size(), 2);
        assert_eq!(Team::new(Some(&helpers), 64).size(), 3);
    }
}
