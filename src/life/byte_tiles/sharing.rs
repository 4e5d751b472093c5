//! Sharing a round between threads.
//!
//! The jobs are cut into a *share* for each thread, and a counter tells the next job of each share.
//! A thread works through its own share, and then helps with what is left of the others. The cuts
//! hardly move between rounds, so a tile tends to stay in one core's cache.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::round::{Job, Round};
use super::stepper::Scratch;
use crate::life::team::{Helpers, Team};

/// How many jobs of a share have been taken. Aligned so that two don't share a cache line.
#[derive(Default)]
#[repr(align(128))]
struct Counter(AtomicUsize);

/// What each thread keeps from round to round. It is made when the thread first has work.
pub struct Workers {
    max_threads: usize,
    scratches: Vec<Scratch>,
    counters: Vec<Counter>,
}

impl Workers {
    pub fn new(max_threads: usize) -> Self {
        Self {
            max_threads,
            scratches: Vec::new(),
            counters: Vec::new(),
        }
    }

    /// Steps a band of each job, on up to `wanted_threads`, unless it should stop sooner.
    pub fn work(
        &mut self,
        round: &Round<'_>,
        jobs: &[Mutex<Job>],
        helpers: Option<&Helpers>,
        wanted_threads: usize,
        should_stop: &dyn Fn() -> bool,
    ) {
        let team = Team::new(helpers, wanted_threads.min(self.max_threads));
        let threads = team.size();
        while self.scratches.len() < threads {
            self.scratches.push(round.stepper.new_scratch());
        }
        if threads > 1 {
            self.counters.clear();
            self.counters.resize_with(threads, Counter::default);
            self.work_in_parallel(round, jobs, team, should_stop);
        } else {
            round.work(jobs.iter(), &mut self.scratches[0], should_stop);
        }
    }

    /// Uses a thread for each counter. The calling thread is one of them, and is the only one that
    /// may ask `should_stop`.
    fn work_in_parallel(
        &mut self,
        round: &Round<'_>,
        jobs: &[Mutex<Job>],
        team: Team,
        should_stop: &dyn Fn() -> bool,
    ) {
        let counters = self.counters.as_slice();
        let scratches = &mut self.scratches[..counters.len()];
        let Some((own_scratch, helper_scratches)) = scratches.split_first_mut() else {
            return;
        };
        let is_stopping = &AtomicBool::new(false);
        let own_work = || {
            round.work(claim_jobs(jobs, counters, 0), own_scratch, should_stop);
            // Either every job has been taken by now, or the helpers should stop too.
            is_stopping.store(true, Relaxed);
        };
        team.work(
            own_work,
            (1..).zip(helper_scratches),
            |(thread, scratch)| {
                let claimed = claim_jobs(jobs, counters, thread);
                round.work(claimed, scratch, &|| is_stopping.load(Relaxed));
            },
        );
    }
}

/// The jobs that `thread` gets: those of its own share, and then what is left of the others.
fn claim_jobs<'a, T>(
    jobs: &'a [T],
    counters: &'a [Counter],
    thread: usize,
) -> impl Iterator<Item = &'a T> {
    let threads = counters.len();
    (0..threads).flat_map(move |offset| {
        let owner = (thread + offset) % threads;
        let share = &jobs[jobs.len() * owner / threads..jobs.len() * (owner + 1) / threads];
        std::iter::from_fn(move || share.get(counters[owner].0.fetch_add(1, Relaxed)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thread_takes_its_own_share_and_then_what_others_have_left() {
        let jobs = [0, 1, 2, 3, 4, 5, 6];
        let counters: [Counter; 3] = Default::default();
        assert_eq!(claim_jobs(&jobs, &counters, 0).next(), Some(&0));
        let rest: Vec<i32> = claim_jobs(&jobs, &counters, 1).copied().collect();
        assert_eq!(rest, [2, 3, 4, 5, 6, 1]);
        assert_eq!(claim_jobs(&jobs, &counters, 2).next(), None);
    }
}
