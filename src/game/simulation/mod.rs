//! Works out a board's next generations, at the speed that the player has set.
//!
//! Up to 60 generations a second, a fixed tick is one generation. Above that, ticks stay at 60 a
//! second and each advances more. Small steps are done inline, within a budget for each frame. The
//! rest go to a [`Worker`], which is never owed more than half a second's worth.

mod frame_work;
mod pace;
mod rate;
mod replay;
mod worker;

use std::ops::{Range, RangeInclusive};
use std::time::Duration;

pub use self::frame_work::visits_to_advance;
use self::rate::RateMeter;
use self::replay::Replay;
use self::worker::{MAX_PER_SNAPSHOT, Purpose, Request, SharedUniverse, Worker};
pub use self::worker::{Snapshot, WorkerReport};
use super::background::JobPanicked;
use super::history::GenerationOffset;
use crate::catalog::small_universe;
use crate::formats::SizeGuard;
use crate::job_control::JobControl;
use crate::life::{Halt, Pattern, Universe};

/// In generations a second. Anything faster is flat out.
pub const SPEEDS: RangeInclusive<f64> = 0.5..=1e9;
/// In generations a second: lively, and slow enough to follow a glider.
pub const DEFAULT_SPEED: f64 = 15.0;
/// More ticks than the screen has frames would show nothing more.
const MAX_TICKS_A_SECOND: f64 = 60.0;
/// In seconds. A worker that falls further behind is let off, so that it never has to catch up.
const MAX_BACKLOG: f64 = 0.5;
/// The work that a frame may do inline, in visits to a 32x32 square: about two milliseconds.
const FRAME_BUDGET: u64 = 5000;
/// Flat out, frames come only as often as snapshots, once those are two frames apart. They come at
/// least four times a second, for the sake of the panels.
const FRAME_GAPS: RangeInclusive<Duration> = Duration::from_millis(33)..=Duration::from_millis(250);

/// Whether advancing `pattern` so far is done inline, in a frame that has no other work.
pub fn fits_in_frame(pattern: &Pattern, generations: u128) -> bool {
    visits_to_advance(pattern, generations).is_some_and(|visits| visits <= FRAME_BUDGET)
}

/// Why a run ended by itself.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Halted(#[from] Halt),
    #[error("the pattern would be too large to save")]
    TooLargeToSave,
    #[error(transparent)]
    Panicked(#[from] JobPanicked),
}

/// A journey to one generation that is too long for a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    pub from: GenerationOffset,
    pub target: GenerationOffset,
}

/// A step done inline: how far it got, and why no further if it fell short.
pub struct InlineStep {
    pub snapshot: Snapshot,
    pub outcome: Result<(), Halt>,
}

/// One document's clock and engines. It hands back snapshots, and never changes the board itself.
pub struct Simulation {
    is_running: bool,
    /// Generations a second. Infinity is flat out.
    speed: f64,
    jump: Option<Jump>,
    /// The fraction of a generation that ticks have earned beyond the whole ones.
    earned: f64,
    /// What is left of [`FRAME_BUDGET`].
    frame_budget: u64,
    /// Set when the time that has gathered towards the next tick no longer counts.
    restarts_clock: bool,
    inline_universe: Option<Universe>,
    background_universe: SharedUniverse,
    worker: Option<Worker>,
    /// Never at the same time as `worker`. With no `jump`, it is only preparing for Back.
    replay: Option<Replay>,
    /// The generations that are still to be made ready for Back.
    unprepared: Range<GenerationOffset>,
    rate: RateMeter,
}

impl Default for Simulation {
    fn default() -> Self {
        Self {
            is_running: false,
            speed: DEFAULT_SPEED,
            jump: None,
            earned: 0.0,
            frame_budget: FRAME_BUDGET,
            restarts_clock: true,
            inline_universe: None,
            background_universe: SharedUniverse::default(),
            worker: None,
            replay: None,
            unprepared: 0..0,
            rate: RateMeter::default(),
        }
    }
}

impl Simulation {
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    /// The speed reached lately, once the run has lasted long enough to tell.
    pub fn rate(&self) -> Option<f64> {
        self.rate.latest
    }

    pub fn jump(&self) -> Option<Jump> {
        self.jump
    }

    /// Whether the task pool is advancing the board.
    pub fn has_worker(&self) -> bool {
        self.worker.is_some() || self.jump.is_some()
    }

    /// How long the window may sleep between frames, if the run needs the processor and has nothing
    /// new to show any sooner.
    pub fn frame_gap(&self) -> Option<Duration> {
        if !self.is_running || self.speed.is_finite() {
            return None;
        }
        let interval = self.worker.as_ref()?.snapshot_interval();
        (interval >= *FRAME_GAPS.start()).then(|| interval.min(*FRAME_GAPS.end()))
    }

    pub fn timestep(&self) -> Duration {
        Duration::from_secs_f64(1.0 / self.speed.min(MAX_TICKS_A_SECOND))
    }

    pub fn set_running(&mut self, is_running: bool) {
        self.abandon_work();
        self.is_running = is_running;
        self.restarts_clock = true;
    }

    pub fn set_speed(&mut self, speed: f64) {
        self.speed = if speed > *SPEEDS.end() {
            f64::INFINITY
        } else {
            speed.max(*SPEEDS.start())
        };
        self.rate = RateMeter::default();
        if self.is_running {
            self.abandon_work();
        }
    }

    /// Takes effect at once: nothing more comes back, whatever the worker is doing.
    pub fn abandon_work(&mut self) {
        self.worker = None;
        self.replay = None;
        self.unprepared = 0..0;
        self.jump = None;
        self.earned = 0.0;
    }

    /// Stops `other` and takes its engine. There is one for all documents, and so one memory cap.
    pub fn take_over_from(&mut self, other: &mut Self) {
        other.set_running(false);
        other.inline_universe = None;
        self.background_universe = std::mem::take(&mut other.background_universe);
        self.restarts_clock = true;
    }

    /// Gives back the memory of an engine whose pattern nobody will run again.
    pub fn release_engine(&self) {
        self.background_universe.release();
    }

    pub fn take_clock_restart(&mut self) -> bool {
        std::mem::take(&mut self.restarts_clock)
    }

    pub fn begin_frame(&mut self) {
        self.frame_budget = FRAME_BUDGET;
    }

    pub fn count_generations(&mut self, generations: u128) {
        self.rate.count(generations as f64);
    }

    pub fn measure_rate(&mut self, elapsed: Duration) {
        if self.is_running {
            self.rate.pass_time(elapsed.as_secs_f64(), self.speed);
        } else {
            self.rate = RateMeter::default();
        }
    }

    /// One fixed tick. Returns the step if it could be done inline, and else leaves it to a worker.
    pub fn tick(&mut self, pattern: &Pattern, guard: SizeGuard) -> Option<InlineStep> {
        let per_tick = (self.speed / MAX_TICKS_A_SECOND).clamp(1.0, MAX_PER_SNAPSHOT as f64);
        self.earned += per_tick;
        let due = self.earned as u128;
        self.earned -= due as f64;
        if let Some(worker) = &self.worker {
            let per_second = self.speed.min(per_tick * MAX_TICKS_A_SECOND);
            let max_owed = (per_second * MAX_BACKLOG).max(1.0);
            worker.owe(due, max_owed as u128);
            return None;
        }
        let step = self.advance_inline(pattern, due);
        if step.is_none() {
            self.run_in_background(pattern, due, guard);
        }
        step
    }

    /// `None` if that is too much for this frame.
    pub fn advance_inline(&mut self, pattern: &Pattern, generations: u128) -> Option<InlineStep> {
        let visits = visits_to_advance(pattern, generations)?;
        self.frame_budget = self.frame_budget.checked_sub(visits)?;
        let universe = self
            .inline_universe
            .get_or_insert_with(|| small_universe(pattern));
        universe.load(pattern);
        let outcome = universe.advance(&generations.into(), &JobControl::default(), None);
        Some(InlineStep {
            snapshot: Snapshot::of(universe),
            outcome,
        })
    }

    pub fn run_in_background(&mut self, pattern: &Pattern, owed: u128, guard: SizeGuard) {
        let request = Request {
            owed,
            purpose: Purpose::Run,
        };
        self.worker = Some(Worker::start(
            &self.background_universe,
            pattern,
            request,
            guard,
        ));
    }

    /// `pattern` is the board at `jump.from`.
    pub fn start_jump(&mut self, pattern: &Pattern, jump: Jump, guard: SizeGuard) {
        let request = Request {
            owed: jump.target - jump.from,
            purpose: Purpose::Jump,
        };
        self.worker = Some(Worker::start(
            &self.background_universe,
            pattern,
            request,
            guard,
        ));
        self.jump = Some(jump);
    }

    /// What the worker has done since the last call. Once it reports an outcome, it is gone.
    pub fn poll_worker(&mut self) -> Option<WorkerReport> {
        let report = self.worker.as_mut()?.poll();
        if report.outcome.is_some() {
            self.worker = None;
            self.jump = None;
        }
        Some(report)
    }
}
