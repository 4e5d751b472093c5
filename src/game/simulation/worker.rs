//! Advances the board on the task pool, and sends back snapshots of it as it goes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::tasks::AsyncComputeTaskPool;
use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use super::RunError;
use crate::formats::SizeGuard;
use crate::game::background::Background;
use crate::job_control::JobControl;
use crate::life::{Cells, Halt, Options, Pattern, Universe};

/// The least work between snapshots: a little under a frame.
const MIN_PACE: Duration = Duration::from_millis(14);
/// Work lasts this many times as long as taking a snapshot, which so has a tenth of the time.
const WORK_PER_SNAPSHOT: u32 = 9;
/// A jump's end is wanted more than the snapshots on the way, so they come this much more rarely.
const JUMP_PACE_FACTOR: u32 = 4;
/// A jump pauses this many generations short of its end, so that stepping back has little to replay.
const JUMP_PAUSES: [u128; 3] = [4096, 256, 16];
/// Flat out, so many generations a snapshot. Any more, and a glider would leave the plane in a day.
pub const MAX_PER_SNAPSHOT: u128 = 1 << 38;
/// HashLife takes a step for each set bit of a count, so a run asks for no more bits than this.
const SIGNIFICANT_BITS: u32 = 3;
/// More than this wait only when nobody is looking, as when the window is hidden.
const MAX_WAITING_SNAPSHOTS: usize = 8;

/// The cells at one generation.
pub struct Snapshot {
    pub cells: Cells,
    pub generation: BigUint,
}

impl Snapshot {
    pub fn of(universe: &mut Universe) -> Self {
        Self {
            cells: universe.cells(),
            generation: universe.generation().clone(),
        }
    }
}

/// The engine that workers use. It outlives each of them, so that HashLife keeps what it has learnt.
#[derive(Clone, Default)]
pub struct SharedUniverse(Arc<Mutex<Option<Universe>>>);

impl SharedUniverse {
    /// Waits for any cancelled worker to let go of it.
    fn lock(&self) -> MutexGuard<'_, Option<Universe>> {
        self.0.lock().unwrap_or_else(|poisoned| {
            // A worker panicked halfway through a step, so the engine can't be trusted.
            self.0.clear_poison();
            let mut universe = poisoned.into_inner();
            *universe = None;
            universe
        })
    }

    /// Frees the engine, off the main thread.
    pub fn release(&self) {
        let shared = self.clone();
        AsyncComputeTaskPool::get()
            .spawn(async move { *shared.lock() = None })
            .detach();
    }
}

/// What the worker is asked to do.
#[derive(Clone, Copy)]
pub struct Request {
    /// Generations that it should still do.
    pub owed: u128,
    pub is_jump: bool,
}

impl Request {
    /// How many generations to ask of the engine before the next snapshot.
    fn next_stretch(self) -> u128 {
        if self.is_jump {
            let pause = JUMP_PAUSES.into_iter().find(|&short| short < self.owed);
            return self.owed - pause.unwrap_or(0);
        }
        let dropped_bits = (self.owed.ilog2() + 1).saturating_sub(SIGNIFICANT_BITS);
        let rounded = self.owed >> dropped_bits << dropped_bits;
        rounded.min(MAX_PER_SNAPSHOT)
    }
}

/// What the game and the worker pass each other.
struct Mailbox {
    request: Request,
    snapshots: VecDeque<Snapshot>,
    guard: SizeGuard,
}

fn lock(mailbox: &Mutex<Mailbox>) -> MutexGuard<'_, Mailbox> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

/// What a worker has done since it was last asked.
pub struct WorkerReport {
    /// Oldest first.
    pub snapshots: VecDeque<Snapshot>,
    pub owed: u128,
    /// With what it has learnt of the pattern's size.
    pub guard: SizeGuard,
    /// `None` while it is still at work.
    pub outcome: Option<Result<(), RunError>>,
}

/// A run or a jump in the background. Dropping it cancels it.
pub struct Worker {
    mailbox: Arc<Mutex<Mailbox>>,
    task: Background<Result<(), RunError>>,
}

impl Worker {
    pub fn start(
        universe: &SharedUniverse,
        pattern: &Pattern,
        request: Request,
        guard: SizeGuard,
    ) -> Self {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            request,
            snapshots: VecDeque::new(),
            guard,
        }));
        let shared_mailbox = Arc::clone(&mailbox);
        let universe = universe.clone();
        let pattern = pattern.clone();
        let task = Background::start(move |control| {
            let mut universe = universe.lock();
            if control.is_cancelled() {
                return Err(Halt::Cancelled.into());
            }
            let universe =
                universe.get_or_insert_with(|| Universe::new(&pattern, Options::default()));
            universe.load(&pattern);
            drop(pattern);
            work(universe, &shared_mailbox, control)
        });
        Self { mailbox, task }
    }

    /// Asks for `generations` more, but never for more than `max_owed` in all.
    pub fn owe(&self, generations: u128, max_owed: u128) {
        let request = &mut lock(&self.mailbox).request;
        request.owed = (request.owed + generations).min(max_owed);
    }

    pub fn poll(&mut self) -> WorkerReport {
        // The outcome comes first, so that no snapshot can arrive after it unseen.
        let outcome = self.task.result().map(|result| result?);
        let mut mailbox = lock(&self.mailbox);
        WorkerReport {
            snapshots: std::mem::take(&mut mailbox.snapshots),
            owed: mailbox.request.owed,
            guard: mailbox.guard,
            outcome,
        }
    }
}

fn work(
    universe: &mut Universe,
    mailbox: &Mutex<Mailbox>,
    control: &JobControl,
) -> Result<(), RunError> {
    let mut pace = MIN_PACE;
    let mut guard = lock(mailbox).guard;
    loop {
        let request = lock(mailbox).request;
        if request.owed == 0 {
            return Ok(());
        }
        let time_allowed = if request.is_jump {
            pace * JUMP_PACE_FACTOR
        } else {
            pace
        };
        let before = universe.generation().clone();
        let outcome = universe.advance(&request.next_stretch().into(), control, Some(time_allowed));
        if control.is_cancelled() {
            return Err(Halt::Cancelled.into());
        }
        let began = Instant::now();
        let snapshot = Snapshot::of(universe);
        pace = MIN_PACE.max(began.elapsed() * WORK_PER_SNAPSHOT);
        if !guard.admits(&snapshot.cells, &snapshot.generation) {
            return Err(RunError::TooLargeToSave);
        }
        let done = (&snapshot.generation - before)
            .to_u128()
            .unwrap_or(u128::MAX);
        let mut mailbox = lock(mailbox);
        mailbox.request.owed = mailbox.request.owed.saturating_sub(done);
        mailbox.guard = guard;
        if mailbox.snapshots.len() >= MAX_WAITING_SNAPSHOTS {
            mailbox.snapshots.pop_front();
        }
        mailbox.snapshots.push_back(snapshot);
        outcome?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_pauses_ever_nearer_its_end() {
        let mut request = Request {
            owed: 100_000,
            is_jump: true,
        };
        let mut left_after_each = Vec::new();
        while request.owed > 0 {
            request.owed -= request.next_stretch();
            left_after_each.push(request.owed);
        }
        assert_eq!(left_after_each, [4096, 256, 16, 0]);
    }

    #[test]
    fn a_run_asks_for_round_numbers() {
        let stretch = |owed| {
            Request {
                owed,
                is_jump: false,
            }
            .next_stretch()
        };
        assert_eq!([1, 7, 9, 1000].map(stretch), [1, 7, 8, 896]);
        assert_eq!(stretch(u128::MAX), MAX_PER_SNAPSHOT);
    }

    #[test]
    fn an_engine_that_a_panic_interrupted_is_not_used_again() {
        let shared = SharedUniverse::default();
        let result = crate::game::background::catch_panic(|| {
            let mut universe = shared.lock();
            *universe = Some(Universe::new(&Pattern::default(), Options::default()));
            panic!("halfway through a step");
        });
        assert!(result.is_err());
        assert!(shared.lock().is_none());
    }
}
