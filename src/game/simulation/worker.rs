//! Advances the board on the task pool, and sends back snapshots of it as it goes.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use bevy::tasks::AsyncComputeTaskPool;
use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use super::RunError;
use super::pace::Pace;
use crate::formats::SizeGuard;
use crate::game::background::Background;
use crate::job_control::JobControl;
use crate::life::{Cells, Halt, Options, Pattern, Universe};

/// A jump's end is wanted more than the snapshots on the way, so they come this much more rarely.
const JUMP_PACE_FACTOR: u32 = 2;
/// A jump pauses when it has gone the last whole multiple of each of these, so that stepping back has
/// little to replay. Counting from its start, and not from its end, costs HashLife no extra steps.
const JUMP_PAUSES: [u128; 3] = [4096, 256, 16];
/// A replay pauses only for this. On a giant, each pause costs a snapshot and a walk of the tree, and
/// someone is waiting.
const REPLAY_PAUSES: [u128; 1] = [256];
/// Flat out, so many generations a snapshot. Any more, and a glider would leave the plane in a day.
pub const MAX_PER_SNAPSHOT: u128 = 1 << 38;
/// HashLife can use again only what it learnt in steps of the same size, so a run
/// asks for no more bits than this.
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Run,
    /// Going forward to one generation, with snapshots on the way.
    Jump,
    /// Going to a generation of the past, from a checkpoint before it. Nobody watches the way.
    Replay,
}

/// What the worker is asked to do.
#[derive(Clone, Copy)]
pub struct Request {
    /// Generations that it should still do.
    pub owed: u128,
    pub purpose: Purpose,
}

impl Request {
    /// How many generations to ask of the engine before the next snapshot.
    fn next_stretch(self) -> u128 {
        match self.purpose {
            Purpose::Run => self.round_stretch(),
            Purpose::Jump => self.stretch_to_pause(&JUMP_PAUSES),
            Purpose::Replay => self.stretch_to_pause(&REPLAY_PAUSES),
        }
    }

    fn stretch_to_pause(self, pauses: &[u128]) -> u128 {
        let unit = pauses.iter().find(|&&unit| unit <= self.owed);
        self.owed - self.owed % unit.unwrap_or(&1)
    }

    fn round_stretch(self) -> u128 {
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
    /// The time from the last snapshot but one to the last.
    snapshot_interval: Duration,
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
            snapshot_interval: Duration::ZERO,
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
            match request.purpose {
                Purpose::Run | Purpose::Jump => universe.load(&pattern),
                Purpose::Replay => universe.rewind_to(&pattern),
            }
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

    /// How long the last snapshot was in coming. Zero until there has been one.
    pub fn snapshot_interval(&self) -> Duration {
        lock(&self.mailbox).snapshot_interval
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
    let mut pace = Pace::default();
    let mut guard = lock(mailbox).guard;
    loop {
        let request = lock(mailbox).request;
        if request.owed == 0 {
            return Ok(());
        }
        let began = Instant::now();
        let before = universe.generation().clone();
        let stretch = BigUint::from(request.next_stretch());
        let outcome = match request.purpose {
            Purpose::Run => universe.advance(&stretch, control, Some(pace.work_time())),
            Purpose::Jump => {
                universe.advance(&stretch, control, Some(pace.work_time() * JUMP_PACE_FACTOR))
            }
            Purpose::Replay => universe.replay(&stretch, control),
        };
        if control.is_cancelled() {
            return Err(Halt::Cancelled.into());
        }
        let snapshot_began = Instant::now();
        let snapshot = Snapshot::of(universe);
        pace.record(snapshot_began.elapsed());
        // The guard can take seconds, and it let the run through the past already.
        let is_new = request.purpose != Purpose::Replay;
        if is_new && !guard.admits(&snapshot.cells, &snapshot.generation) {
            return Err(RunError::TooLargeToSave);
        }
        let done = (&snapshot.generation - before)
            .to_u128()
            .unwrap_or(u128::MAX);
        let mut mailbox = lock(mailbox);
        mailbox.request.owed = mailbox.request.owed.saturating_sub(done);
        mailbox.guard = guard;
        mailbox.snapshot_interval = began.elapsed();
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

    fn stretches(owed: u128, purpose: Purpose) -> Vec<u128> {
        let mut request = Request { owed, purpose };
        let mut stretches = Vec::new();
        while request.owed > 0 {
            let stretch = request.next_stretch();
            request.owed -= stretch;
            stretches.push(stretch);
        }
        stretches
    }

    #[test]
    fn a_jump_pauses_ever_nearer_its_end_but_splits_no_power_of_two() {
        assert_eq!(
            stretches(0x1_FFFF, Purpose::Jump),
            [0x1_F000, 0xF00, 0xF0, 0xF]
        );
        assert_eq!(stretches(0x1_FFFF, Purpose::Replay), [0x1_FF00, 0xFF]);
        assert_eq!(stretches(0x1021, Purpose::Jump), [0x1000, 0x20, 1]);
        assert_eq!(stretches(1 << 17, Purpose::Jump), [1 << 17]);
    }

    #[test]
    fn a_run_asks_for_round_numbers() {
        let stretch = |owed| {
            Request {
                owed,
                purpose: Purpose::Run,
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
