//! The threads that work on a step together.

use rayon::ThreadPool;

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
        helpers.in_place_scope(|scope| {
            for part in parts {
                scope.spawn(move |_| help(part));
            }
            own_work()
        })
    }
}
