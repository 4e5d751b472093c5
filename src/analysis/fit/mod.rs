//! Tries a piece in every way near a point, and lists the distinct outcomes.
//!
//! A clean reaction is over in a few hundred generations, while a messy one can cost a hundred
//! times as much. So the search makes several passes. Each follows the placements that are still
//! undecided for longer than the last did, and the fits that a builder wants come first.
//!
//! A stream takes hundreds of generations to prove regular, so an eater or a reflector would wait
//! for the second pass, behind thousands of wrecks. Beside a gun, an extra pass therefore comes
//! before the rest. It follows only the placements in which the piece outlasts its first contact.

mod filter;
mod listing;
mod placements;
mod variants;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

pub use filter::{FitFilter, objects_left};
pub use listing::Fit;
pub use placements::{FIT_RADIUS, FitRequest};

use self::listing::Listing;
use self::placements::{Placement, placements};
use super::budget::{Budget, GaveUp};
use super::foresight::{Effect, FORESIGHT_GENERATIONS, Foresight, Prospect};
use crate::job_control::JobControl;
use crate::life::Cells;

/// The generations of each pass. The first is enough for two ships, and the second for a stream.
const PASSES: [u64; 3] = [256, 1280, FORESIGHT_GENERATIONS];
/// The same with an extra first pass, for the placements that the piece seems to survive.
const SURVIVORS_FIRST_PASSES: [u64; 4] = [PASSES[1], PASSES[0], PASSES[1], PASSES[2]];
/// The same where the fate of the whole board has to be found, which is far slower.
const WHOLE_BOARD_PASSES: [u64; 2] = [128, 1280];
/// The least time between reports, so that copying the list is a small part of the work.
const REPORT_INTERVAL: Duration = Duration::from_millis(50);
/// How long the search waits for a result before it looks whether it has been cancelled.
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The distinct outcomes of all the placements, cleanest first, without those that touch nothing or
/// stay undecided. `report` gets the list so far whenever it has changed. The work is done on all
/// cores, and the last list doesn't depend on their number.
pub fn find_fits(
    foresight: &Foresight,
    request: &FitRequest,
    control: &JobControl,
    mut report: impl FnMut(&[Fit]),
) -> Result<Vec<Fit>, GaveUp> {
    let budget = Budget::new(0, control);
    let mut pending = placements(foresight.board(), request, &budget)?;
    let footprint = foresight.footprint(&budget);
    let footprint = footprint.as_ref();
    let resting_orbit = footprint.and_then(|ground| ground.resting_orbit(&request.piece));
    let puts_survivors_first = resting_orbit.is_some() && foresight.has_streams();
    let passes: &[u64] = if foresight.needs_fates() {
        &WHOLE_BOARD_PASSES
    } else if puts_survivors_first {
        &SURVIVORS_FIRST_PASSES
    } else {
        &PASSES
    };

    let mut listing = Listing::default();
    let mut next_report = Instant::now();
    for (pass, &generations) in passes.iter().enumerate() {
        let mut undecided: Vec<Placement> = Vec::new();
        let mut done: usize = 0;
        let outcome_of = |piece: &Cells, budget: &Budget| -> Result<Prospect, GaveUp> {
            budget.check()?;
            if pass == 0 && footprint.is_some_and(|ground| ground.misses(piece)) {
                return Ok(Prospect::of(Effect::TouchesNothing));
            }
            if pass == 0 && puts_survivors_first && !foresight.seems_to_spare(piece, budget) {
                return Ok(Prospect::of(Effect::Changing));
            }
            foresight.outcome(piece, budget)
        };
        try_all(&outcome_of, &pending, generations, control, |result| {
            if let Some((index, outcome)) = result {
                let placement = &pending[index];
                match outcome.effect {
                    Effect::TouchesNothing => {}
                    Effect::Changing => undecided.push(placement.clone()),
                    _ => listing.add(placement, outcome),
                }
                done += 1;
                let passes_done = pass as f64 + done as f64 / pending.len() as f64;
                control.set_fraction(passes_done / passes.len() as f64);
            }
            if Instant::now() >= next_report && listing.take_changed() {
                report(&listing.cleanest_first());
                next_report = Instant::now() + REPORT_INTERVAL;
            }
        });
        budget.check()?;
        undecided.sort_unstable_by_key(|placement| placement.rank);
        pending = undecided;
    }

    let fits = listing.cleanest_first();
    if listing.take_changed() {
        report(&fits);
    }
    control.set_fraction(1.0);
    Ok(fits)
}

/// Every placement that a search tries, nearest first.
#[cfg(feature = "internals")]
pub fn fit_placements(foresight: &Foresight, request: &FitRequest) -> Vec<Cells> {
    let control = JobControl::default();
    let found = placements(foresight.board(), request, &Budget::new(0, &control));
    let listed = found.unwrap_or_default().into_iter();
    listed.map(|placement| placement.cells).collect()
}

/// Finds the outcomes of `placements` on all cores, in order. `receive` is called on this thread
/// with each outcome and its index, and with `None` during a long wait for one.
fn try_all(
    outcome_of: &(impl Fn(&Cells, &Budget) -> Result<Prospect, GaveUp> + Sync),
    placements: &[Placement],
    generations: u64,
    control: &JobControl,
    mut receive: impl FnMut(Option<(usize, Prospect)>),
) {
    // The search's own control would show each placement's progress as that of the whole.
    let worker_control = &JobControl::default();
    let next_index = &AtomicUsize::new(0);
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..cores.min(placements.len()) {
            let sender = sender.clone();
            scope.spawn(move || {
                let budget = Budget::new(generations, worker_control);
                loop {
                    let index = next_index.fetch_add(1, Relaxed);
                    let Some(placement) = placements.get(index) else {
                        return;
                    };
                    let Ok(outcome) = outcome_of(&placement.cells, &budget) else {
                        return;
                    };
                    if sender.send((index, outcome)).is_err() {
                        return;
                    }
                }
            });
        }
        drop(sender);
        while !control.is_cancelled() {
            match receiver.recv_timeout(POLL_INTERVAL) {
                Ok(result) => receive(Some(result)),
                Err(RecvTimeoutError::Timeout) => receive(None),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        worker_control.cancel();
    });
}
