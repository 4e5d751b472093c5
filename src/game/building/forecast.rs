//! Foresight as the game uses it: what the pattern in hand would do where it is now.
//!
//! The pointer moves faster than answers come, so an answer is never simply "the latest". Each is
//! filed under its [`Scene`], which is the board, and its [`Placement`], and is found only by
//! asking with both again. An answer for any other position can therefore never be shown.
//!
//! There is one job at a time. The first for a scene works out the board's own future, and each
//! later one uses that for a placement. A job whose placement has been left behind is cancelled.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::analysis::{Budget, FORESIGHT_GENERATIONS, Foresight, GaveUp, Prospect};
use crate::game::background::{Background, JobPanicked};
use crate::game::paste::PasteMode;
use crate::game::tools::Landing;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Pattern};

/// Nobody holds the pointer still for longer than this to read a label.
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// An answer that takes longer than this is late, and the label then says that it is looking.
const LATE: Duration = Duration::from_millis(250);
/// A frame waits this long for a new answer, which is too short to delay the next frame. Most
/// answers come within it, and the label then goes from one to the next with no gap.
const GRACE: Duration = Duration::from_millis(3);
/// Enough for all the cells and orientations that a player tries round one spot.
const MAX_ANSWERS: usize = 128;

/// The board that something is about to land on.
#[derive(Clone, PartialEq)]
pub struct Scene {
    /// The document's, which counts every change of cells, rule or generation.
    pub revision: u64,
    /// The selection that is being dragged, and so is no longer part of the board.
    pub lifted: Option<Cells>,
}

/// Cells, and where and how they would land.
#[derive(Clone, PartialEq)]
pub struct Placement {
    pub offset: Cell,
    pub mode: PasteMode,
    pub cells: Cells,
}

/// What there is to say about a placement.
#[derive(Clone, Copy, Debug)]
pub enum Forecast<'a> {
    Known(&'a Prospect),
    /// The answer is on its way.
    Pending {
        is_late: bool,
    },
    /// The board is running, so any answer would be for a generation that has passed.
    Running,
    /// The work was given up.
    TooHard,
}

type Answer = Result<Prospect, GaveUp>;

#[derive(Default)]
pub struct Forecaster {
    scene: Option<Scene>,
    foresight: Option<Result<Arc<Foresight>, GaveUp>>,
    preparation: Option<Background<Result<Foresight, GaveUp>>>,
    job: Option<(Placement, Background<Answer>)>,
    /// The newest first.
    answers: VecDeque<(Placement, Answer)>,
    /// How long the player has gone without an answer. It goes on while the pointer moves.
    wait: Option<Duration>,
    /// Whether the last answer was late, so that the next is not worth holding a frame for.
    is_slow: bool,
}

impl Forecaster {
    pub fn is_busy(&self) -> bool {
        self.preparation.is_some() || self.job.is_some()
    }

    pub fn forecast(&self, scene: &Scene, placement: &Placement) -> Forecast<'_> {
        let pending = Forecast::Pending {
            is_late: self.wait.is_some_and(|wait| wait >= LATE),
        };
        if self.scene.as_ref() != Some(scene) {
            return pending;
        }
        if matches!(self.foresight, Some(Err(_))) {
            return Forecast::TooHard;
        }
        match self.answers.iter().find(|(asked, _)| asked == placement) {
            Some((_, Ok(outcome))) => Forecast::Known(outcome),
            Some((_, Err(_))) => Forecast::TooHard,
            None => pending,
        }
    }

    /// Cancels the work, as nothing is about to land. The answers are kept for the pointer's return.
    pub fn rest(&mut self) {
        if self.preparation.take().is_some() {
            self.scene = None;
        }
        self.job = None;
        self.wait = None;
    }

    /// Works towards the answer for `placement`. `board` gives the board of `scene`, and is called
    /// only if that is new. `elapsed` is the time since the last update.
    pub fn update(
        &mut self,
        scene: &Scene,
        board: impl FnOnce() -> Pattern,
        placement: &Placement,
        elapsed: Duration,
    ) -> Result<(), JobPanicked> {
        if self.scene.as_ref() != Some(scene) {
            self.prepare(scene.clone(), board());
        }
        let may_hold_frame = self.wait.is_none() && !self.is_slow;
        let deadline = Instant::now() + GRACE;
        loop {
            self.collect()?;
            if !matches!(self.forecast(scene, placement), Forecast::Pending { .. }) {
                // The job, if any, is for a place that the pointer has left.
                self.job = None;
                self.is_slow = self.wait.take().map_or(self.is_slow, |wait| wait >= LATE);
                return Ok(());
            }
            self.ask(placement);
            if !may_hold_frame || Instant::now() >= deadline {
                break;
            }
            std::thread::yield_now();
        }
        // The time before the question was asked may have been a long sleep.
        self.wait = Some(self.wait.map_or(Duration::ZERO, |wait| wait + elapsed));
        Ok(())
    }

    fn prepare(&mut self, scene: Scene, board: Pattern) {
        self.scene = Some(scene);
        self.foresight = None;
        self.job = None;
        self.answers.clear();
        self.preparation = Some(Background::start(move |control| {
            within_limits(control, |budget| Foresight::new(&board, budget))
        }));
    }

    /// Files what the jobs have found. One that has panicked counts as given up, so that it isn't
    /// started again.
    fn collect(&mut self) -> Result<(), JobPanicked> {
        if let Some(result) = Background::take_result(&mut self.preparation) {
            self.foresight = Some(Err(GaveUp));
            self.foresight = Some(result?.map(Arc::new));
        }
        let Some((placement, job)) = &mut self.job else {
            return Ok(());
        };
        let Some(result) = job.result() else {
            return Ok(());
        };
        let panicked = result.as_ref().err().cloned();
        // A cancelled job may have been cut short, which says nothing about its placement.
        if !job.control.is_cancelled() {
            let answer = result.unwrap_or(Err(GaveUp));
            self.answers.push_front((placement.clone(), answer));
            self.answers.truncate(MAX_ANSWERS);
        }
        self.job = None;
        panicked.map_or(Ok(()), Err)
    }

    /// Starts on `placement` as soon as the last job has ended. Not waiting for that would let a
    /// fast pointer fill the task pool with jobs that have yet to notice that they are cancelled.
    fn ask(&mut self, placement: &Placement) {
        if let Some((asked, job)) = &self.job {
            if asked != placement {
                job.control.cancel();
            }
            return;
        }
        let Some(Ok(foresight)) = &self.foresight else {
            return;
        };
        let foresight = Arc::clone(foresight);
        let copy = placement.clone();
        let job = Background::start(move |control| {
            within_limits(control, |budget| outcome_of(&foresight, &copy, budget))
        });
        self.job = Some((placement.clone(), job));
    }
}

fn within_limits<T>(control: &JobControl, work: impl FnOnce(&Budget) -> T) -> T {
    let budget = Budget::new(FORESIGHT_GENERATIONS, control);
    work(&budget.within(TIME_LIMIT))
}

fn outcome_of(foresight: &Foresight, placement: &Placement, budget: &Budget) -> Answer {
    let Placement {
        offset,
        mode,
        cells,
    } = placement;
    let board = foresight.board();
    let topology = board.rule.topology;
    let piece = Landing::of(cells, *offset, topology).fits;
    // With no board to meet, or with some of it erased, what there is to tell is what the new
    // board does as a whole.
    if board.cells.is_empty() || *mode != PasteMode::Add {
        let landed = Pattern {
            cells: mode.apply(&board.cells, cells, *offset, &board.rule),
            ..board.clone()
        };
        if board.cells.is_empty() || landed.cells != board.cells.union(&piece) {
            return Prospect::of_whole_board(&landed, budget);
        }
    }
    foresight.outcome(&piece, budget)
}
