//! Advances the board on the task pool, and sends back pictures of it as it goes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use crate::game::background::Background;
use crate::job_control::JobControl;
use crate::life::{Cells, Halt, Options, Pattern, Universe};

/// The least work between pictures.
const PACE: Duration = Duration::from_millis(14);
/// Flat out, so many generations a picture. Any more, and a glider would leave the plane within the day.
pub const MAX_PER_PICTURE: u128 = 1 << 38;

/// Outlives a job, so that HashLife keeps what it has learnt.
pub type SharedUniverse = Arc<Mutex<Option<Universe>>>;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[derive(Default)]
pub struct Mailbox {
    /// Generations that the worker should still do.
    pub owed: u128,
    /// Whether they are a jump, whose end is wanted more than the pictures on the way.
    pub is_jump: bool,
    pub pictures: Vec<(Cells, BigUint)>,
}

pub struct Worker {
    mailbox: Arc<Mutex<Mailbox>>,
    pub task: Background<Result<(), Halt>>,
}

impl Worker {
    pub fn start(universe: &SharedUniverse, pattern: &Pattern, owed: u128, is_jump: bool) -> Self {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            owed,
            is_jump,
            pictures: Vec::new(),
        }));
        let (universe, pattern, shared) =
            (Arc::clone(universe), pattern.clone(), Arc::clone(&mailbox));
        let task = Background::start(move |control| {
            // A cancelled worker may still be letting go of it.
            let mut universe = lock(&universe);
            control.report_progress(0, 1).map_err(|_| Halt::Cancelled)?;
            let universe =
                universe.get_or_insert_with(|| Universe::new(&pattern, Options::default()));
            universe.load(&pattern);
            work(universe, &shared, control)
        });
        Self { mailbox, task }
    }

    pub fn mailbox(&self) -> MutexGuard<'_, Mailbox> {
        lock(&self.mailbox)
    }
}

fn work(
    universe: &mut Universe,
    mailbox: &Mutex<Mailbox>,
    control: &JobControl,
) -> Result<(), Halt> {
    let mut pace = PACE;
    loop {
        let (owed, is_jump) =
            Some(lock(mailbox)).map_or((0, false), |mail| (mail.owed, mail.is_jump));
        let wanted = match owed {
            0 => return Ok(()),
            // Stop 4096, 256 and 16 short of the end, so that stepping back from there has little to replay.
            _ if is_jump => {
                owed - [4096, 256, 16]
                    .into_iter()
                    .find(|&short| short < owed)
                    .unwrap_or(0)
            }
            // HashLife takes a step for each set bit.
            _ => (owed >> owed.ilog2().saturating_sub(2) << owed.ilog2().saturating_sub(2))
                .min(MAX_PER_PICTURE),
        };
        let before = universe.generation().clone();
        let outcome = universe.advance(
            &wanted.into(),
            control,
            Some(if is_jump { pace * 4 } else { pace }),
        );
        control.report_progress(0, 1).map_err(|_| Halt::Cancelled)?;
        let began = Instant::now();
        let picture = (universe.cells(), universe.generation().clone());
        // Taking pictures may have a tenth of the time.
        pace = PACE.max(began.elapsed() * 9);
        let mut mail = lock(mailbox);
        mail.owed = mail
            .owed
            .saturating_sub((&picture.1 - before).to_u128().unwrap_or(u128::MAX));
        // Nobody is looking, as when the window is hidden.
        if mail.pictures.len() >= 8 {
            mail.pictures.remove(0);
        }
        mail.pictures.push(picture);
        outcome?;
    }
}
