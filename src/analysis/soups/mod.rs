//! The soup search: runs seeded random soups until they settle, and counts what they leave.
//!
//! [`find_fate`](super::find_fate) and [`Census`](super::Census) give the same answers, but take
//! milliseconds for a soup. The search is far quicker, because it does almost nothing twice:
//!
//! 1. A [`source`] makes soup number *n* from the seed alone, so any thread can run any soup.
//! 2. The soup runs on a [`plane`] of tiles that is used again for the next, 8 generations a round.
//!    Tiles that have stopped changing sleep.
//! 3. Gliders would keep their tiles awake for ever, so [`ships`] that are clear of everything else
//!    are lifted off the plane and moved by arithmetic.
//! 4. A [`dish`] holds both. Nearly always it ends with every tile asleep and every ship leaving,
//!    which proves that the soup has settled. The [`clusters`] of its ash are then cut out as small
//!    bitmaps, and looked up in a [`guide`] that asks the general census only about new ones.
//! 5. A pulsar never sleeps. So the [`worker`] also watches for a population that repeats, and then
//!    tries the general proof of settling.
//!
//! Every limit counts work and not time, and every cache only remembers what would be worked out
//! again. So a soup's outcome doesn't depend on which thread ran it, or on what that ran before.

mod alone;
mod areas;
mod clusters;
mod dish;
mod guide;
mod lifespan;
mod patch;
mod plane;
mod ships;
mod source;
mod symmetry;
mod tally;
mod tile;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

pub use self::source::SoupSource;
pub use self::symmetry::SoupSymmetry;
pub use self::tally::{Find, LongLived, SoupTally};
use self::worker::Worker;
use super::orbit::endless_kernel;
use crate::job_control::JobControl;
use crate::life::Kernel;

/// The threads add up their counts after this many soups at most, which bounds what each holds.
const MAX_BATCH: u64 = 1 << 16;
/// Progress is reported once in this many soups, so that threads seldom write to the same memory.
const SOUPS_PER_REPORT: u64 = 16;

/// A search in progress, which can be taken further at any time.
pub struct SoupSearch {
    source: SoupSource,
    kernel: Arc<Kernel>,
    /// One for each thread, and never empty.
    workers: Vec<Worker>,
    tally: SoupTally,
}

impl SoupSearch {
    pub fn new(source: SoupSource, threads: usize) -> Self {
        let mut search = Self {
            kernel: endless_kernel(source.rule),
            source,
            workers: Vec::new(),
            tally: SoupTally::default(),
        };
        search.set_threads(threads);
        search
    }

    /// The number of threads, counting the caller's. It changes the speed but never the tally.
    pub fn set_threads(&mut self, threads: usize) {
        let new_worker = || Worker::new(self.source.clone(), &self.kernel);
        self.workers.resize_with(threads.max(1), new_worker);
    }

    pub fn tally(&self) -> &SoupTally {
        &self.tally
    }

    /// Runs the next `count` soups. If it is cancelled, the tally is that of a shorter run.
    pub fn run(&mut self, count: u64, control: &JobControl) {
        let start = self.tally.soups;
        let end = start.saturating_add(count);
        while self.tally.soups < end && !control.is_cancelled() {
            let batch = Batch {
                next: AtomicU64::new(self.tally.soups),
                end: end.min(self.tally.soups.saturating_add(MAX_BATCH)),
                run_start: start,
                run_length: count,
                control,
            };
            self.run_batch(&batch);
        }
    }

    fn run_batch(&mut self, batch: &Batch) {
        let longest_lived = self.tally.longest_lived.as_slice();
        let (own, helpers) = self.workers.split_at_mut(1);
        let tallies = thread::scope(|scope| {
            let mut threads = Vec::new();
            for helper in helpers {
                let work = move || helper.run(|| batch.take_soup(), longest_lived);
                // If the system has no more threads to give, the others do this one's share.
                if let Ok(thread) = thread::Builder::new().spawn_scoped(scope, work) {
                    threads.push(thread);
                }
            }
            let mut tallies = vec![own[0].run(|| batch.take_soup(), longest_lived)];
            for thread in threads {
                match thread.join() {
                    Ok(tally) => tallies.push(tally),
                    Err(panic) => std::panic::resume_unwind(panic),
                }
            }
            tallies
        });
        self.tally.absorb(tallies);
    }
}

/// Some consecutive soups, which the threads take one at a time.
struct Batch<'a> {
    next: AtomicU64,
    end: u64,
    /// The run that the batch is part of, by which progress is measured.
    run_start: u64,
    run_length: u64,
    control: &'a JobControl,
}

impl Batch<'_> {
    /// A soup that is taken is always finished, so those that are done have no gap between them.
    fn take_soup(&self) -> Option<u64> {
        if self.control.is_cancelled() {
            return None;
        }
        let index = self.next.fetch_add(1, Relaxed);
        if index >= self.end {
            return None;
        }
        if index.is_multiple_of(SOUPS_PER_REPORT) {
            let done = index - self.run_start;
            self.control
                .set_fraction(done as f64 / self.run_length as f64);
        }
        Some(index)
    }
}
