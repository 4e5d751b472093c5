//! Seeing a step through: calling in helpers once it proves long, and making room as it needs it.
//!
//! A stepper that pauses loses next to nothing. All its results are kept, so the next one soon finds
//! what is left to do. That is how the store can grow in the middle of a step, though
//! that needs every thread to be out of it.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::items::Id;
use super::leaf_kind::LeafKind;
use super::stepper::{Pause, Stepper};
use super::{HashLife, Root, StepError};
use crate::life::engine::Step;
use crate::life::team::Team;

/// A step that is over within this time is not worth waking the helpers for.
const TIME_ALONE: Duration = Duration::from_micros(if cfg!(test) { 0 } else { 300 });
/// With fewer nodes than this, no step has yet been long enough to start threads for.
const MIN_NODES_TO_SHARE: usize = if cfg!(test) { 0 } else { 4096 };

impl<K: LeafKind> HashLife<K> {
    /// The centre of `root` after `step`.
    pub(super) fn compute(&mut self, root: Root, step: &Step) -> Result<Id, StepError> {
        let mut uncalled_helpers = step.helpers;
        let mut team = Team::ALONE;
        let help_time = Instant::now() + TIME_ALONE;
        let is_interrupted = Cell::new(false);
        loop {
            let may_get_help =
                uncalled_helpers.is_some() && self.store.nodes.len() > MIN_NODES_TO_SHARE;
            let should_pause = || {
                is_interrupted.set((step.should_stop)());
                is_interrupted.get() || (may_get_help && Instant::now() >= help_time)
            };
            match self.attempt(root, step, team, &should_pause) {
                Ok(result) => return Ok(result),
                Err(_) if is_interrupted.get() => return Err(StepError::Interrupted),
                Err(Pause::Asked) => {
                    team = Team::new(uncalled_helpers.take(), self.store.max_threads())
                }
                Err(Pause::Full) => self.store.reserve(team)?,
            }
        }
    }

    /// Works on the step until it is done, or the store is full, or this thread `should_pause`.
    fn attempt(
        &mut self,
        root: Root,
        step: &Step,
        team: Team,
        should_pause: &dyn Fn() -> bool,
    ) -> Result<Id, Pause> {
        let Step { size, odd, .. } = *step;
        let kind = &self.kind;
        let threads = team.size();
        let (own_squares, helpers_squares) = self.store.share(threads);
        let is_over = AtomicBool::new(false);
        let is_full = AtomicBool::new(false);

        let own_work = || {
            let should_stop = || is_full.load(Relaxed) || should_pause();
            let mut stepper = Stepper::new(own_squares, kind, odd, (0, threads), &should_stop);
            let outcome = stepper.step(root.id, root.level, size);
            is_over.store(true, Relaxed);
            outcome
        };
        let outcome = team.work(own_work, (1..).zip(helpers_squares), |(thread, squares)| {
            let should_stop = || is_over.load(Relaxed);
            let mut stepper = Stepper::new(squares, kind, odd, (thread, threads), &should_stop);
            if stepper.step(root.id, root.level, size) == Err(Pause::Full) {
                is_full.store(true, Relaxed);
            }
        });
        match outcome {
            Err(_) if is_full.load(Relaxed) => Err(Pause::Full),
            outcome => outcome,
        }
    }
}
