//! Works out generations of the past in the background: one that the player is waiting for, or
//! those that Back would go to next.
//!
//! Both are the same work, so a press of Back takes over a replay that is under way. It also never
//! starts one afresh only to go a little further back, or a held key would show nothing.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::worker::{Purpose, Request, Worker};
use super::{Jump, Simulation, WorkerReport};
use crate::formats::SizeGuard;
use crate::game::history::GenerationOffset;
use crate::life::Pattern;

/// A replay is seen through if it ends at most this many generations after the one that is wanted.
/// A held key goes back about so far in two seconds.
const MAX_OVERSHOOT: GenerationOffset = 64;
/// A replay that nobody has asked for is given up after this long.
const MAX_UNASKED_TIME: Duration = Duration::from_secs(5);

pub(super) struct Replay {
    end: GenerationOffset,
    began: Instant,
    worker: Worker,
}

/// What a replay has done since it was last asked.
pub struct ReplayReport {
    pub end: GenerationOffset,
    pub work: WorkerReport,
}

impl Simulation {
    /// Notes the generations to have ready for Back. Any other work on the board calls that off.
    pub fn prepare(&mut self, offsets: Range<GenerationOffset>) {
        self.unprepared = offsets;
    }

    /// Whether generations of the past are being worked out, or are about to be.
    pub fn is_preparing(&self) -> bool {
        self.replay.is_some() || !self.unprepared.is_empty()
    }

    /// The latest generation still to be prepared, if the engine is free. Each is given only once.
    pub fn take_unprepared(&mut self) -> Option<GenerationOffset> {
        if self.has_worker() || self.replay.is_some() {
            return None;
        }
        self.unprepared.next_back()
    }

    /// `pattern` is the board at `span.from`. Nobody waits for it until [`Self::await_replay`].
    pub fn start_replay(&mut self, pattern: &Pattern, span: Jump, guard: SizeGuard) {
        let request = Request {
            owed: span.target - span.from,
            purpose: Purpose::Replay,
        };
        self.replay = Some(Replay {
            end: span.target,
            began: Instant::now(),
            worker: Worker::start(&self.background_universe, pattern, request, guard),
        });
    }

    /// Makes `jump` wait for the replay that is under way, if that ends at its target or just
    /// after. Returns whether it did.
    pub fn await_replay(&mut self, jump: Jump) -> bool {
        let helpful_ends = jump.target..=jump.target + MAX_OVERSHOOT;
        let replay = self.replay.as_ref();
        let is_helpful = replay.is_some_and(|replay| helpful_ends.contains(&replay.end));
        if is_helpful {
            self.jump = Some(jump);
        }
        is_helpful
    }

    /// Once the replay reports an outcome it is gone, and so is the jump that waited for it.
    pub fn poll_replay(&mut self) -> Option<ReplayReport> {
        let replay = self.replay.as_mut()?;
        let report = ReplayReport {
            end: replay.end,
            work: replay.worker.poll(),
        };
        let is_overdue = self.jump.is_none() && replay.began.elapsed() > MAX_UNASKED_TIME;
        if is_overdue || matches!(report.work.outcome, Some(Err(_))) {
            self.abandon_work();
        } else if report.work.outcome.is_some() {
            self.replay = None;
            self.jump = None;
        }
        Some(report)
    }
}
