//! Keeps a board's fate and census up to date, in the background and on copies.

mod cluster;
mod pointing;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub use self::cluster::cluster_at;
use self::pointing::Pointing;
pub use self::pointing::{PointedObject, find_object_at};
use super::background::{Background, JobPanicked};
use super::history::Checkpoint;
use crate::analysis::{Budget, Census, GunTiming, Verdict, find_fate};
use crate::life::{Cell, Pattern};
use crate::text::UserMessage;

/// Nobody asked for this work, so it gives up: after far longer than any small pattern lives, or
/// after this much computing.
const FATE_GENERATIONS: u64 = 300_000;
const FATE_TIME: Duration = Duration::from_secs(15);
const CENSUS_TIME: Duration = Duration::from_secs(8);

/// What is known about the future of one edit, and the jobs that are finding out more.
pub struct LiveAnalysis {
    /// The edit whose future the verdict tells.
    subject: Arc<Checkpoint>,
    pub verdict: Option<Verdict>,
    /// The latest census and what it is of, which may be a moment behind a running board.
    pub census: Option<(Pattern, Result<Census, UserMessage>)>,
    has_sought_fate: bool,
    fate_job: Option<Background<Verdict>>,
    census_job: Option<(Pattern, Background<Result<Census, UserMessage>>)>,
    /// What was known of the board as a gun when the last census began.
    census_gun: Option<GunTiming>,
    pointing: Pointing,
    /// Set while the run itself needs the processor.
    give_way: Arc<AtomicBool>,
    /// Whether this run has yet to reach its fate. One that begins on a repeating board has not.
    pub awaits_fate: bool,
}

impl LiveAnalysis {
    /// Nothing is known yet, and no job starts until [`update`](Self::update).
    pub fn new(subject: &Arc<Checkpoint>) -> Self {
        Self {
            subject: Arc::clone(subject),
            verdict: None,
            census: None,
            has_sought_fate: false,
            fate_job: None,
            census_job: None,
            census_gun: None,
            pointing: Pointing::default(),
            give_way: Arc::default(),
            awaits_fate: true,
        }
    }

    pub fn is_about(&self, edit: &Checkpoint) -> bool {
        self.subject.serial == edit.serial
    }

    pub fn is_busy(&self) -> bool {
        self.fate_job.is_some() || self.census_job.is_some() || self.pointing.is_busy()
    }

    pub fn is_seeking_fate(&self) -> bool {
        !self.has_sought_fate || self.fate_job.is_some()
    }

    pub fn pointed_object(&self) -> Option<&PointedObject> {
        self.pointing.object.as_ref()
    }

    /// Cancels the jobs, keeping what they have found. The next update starts them again.
    pub fn suspend(&mut self) {
        if self.fate_job.take().is_some() {
            self.has_sought_fate = false;
        }
        self.census_job = None;
        self.pointing = Pointing::default();
    }

    /// Lets a benchmark measure the game without it.
    #[cfg(feature = "internals")]
    pub fn abandon_fate(&mut self) {
        self.fate_job = None;
    }

    /// Collects results and starts jobs. `pattern` is the present board.
    pub fn update(&mut self, pattern: &Pattern, wanted: Wanted) -> Result<(), JobPanicked> {
        self.give_way.store(wanted.gives_way, Relaxed);
        self.update_fate()?;
        self.update_census(pattern, wanted.census);
        self.pointing
            .update(pattern, wanted.object_at, &self.give_way)
    }

    fn update_fate(&mut self) -> Result<(), JobPanicked> {
        if !self.has_sought_fate {
            self.has_sought_fate = true;
            let pattern = self.subject.board.pattern.clone();
            let give_way = Arc::clone(&self.give_way);
            self.fate_job = Some(Background::start(move |control| {
                let budget =
                    Budget::new(FATE_GENERATIONS, control).in_background(FATE_TIME, &give_way);
                find_fate(&pattern, &budget)
            }));
        }
        if let Some(result) = Background::take_result(&mut self.fate_job) {
            self.verdict = Some(result?);
        }
        Ok(())
    }

    fn update_census(&mut self, pattern: &Pattern, is_wanted: bool) {
        if !is_wanted {
            self.census = None;
            self.census_job = None;
            return;
        }
        if let Some((counted, job)) = &mut self.census_job {
            let Some(result) = job.result() else {
                return;
            };
            let census = result.unwrap_or_else(|panicked| Err(panicked.into()));
            self.census = Some((counted.clone(), census));
            self.census_job = None;
        }
        let is_current = self
            .census
            .as_ref()
            .is_some_and(|(counted, _)| counted.cells.is_same(&pattern.cells));
        let gun = self.verdict.as_ref().and_then(Verdict::gun);
        if !is_current || gun != self.census_gun {
            self.census_gun = gun;
            let copy = pattern.clone();
            let give_way = Arc::clone(&self.give_way);
            let job = Background::start(move |control| {
                let budget = Budget::new(0, control).in_background(CENSUS_TIME, &give_way);
                Census::with_known_gun(&copy, gun, &budget)
            });
            self.census_job = Some((pattern.clone(), job));
        }
    }
}

/// What the player is looking at, beyond the fate that is always shown.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub census: bool,
    pub object_at: Option<Cell>,
    /// Whether the jobs should mostly rest, because the run needs the processor.
    pub gives_way: bool,
}
