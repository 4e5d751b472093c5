//! The soup hunt. It belongs to the whole game and not to a board, so it goes on in any tab but
//! that of a lesson, a puzzle or a scene.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use bevy::prelude::*;

use super::background::{Background, JobPanicked};
use super::document::DocumentId;
use super::frame::FrameSystems;
use super::grid::Grid;
use super::notices::Notices;
use crate::analysis::{Find, SoupSearch, SoupSource, SoupTally};
use crate::job_control::JobControl;
use crate::life::Options;

/// The time between reports: often enough to look alive, and seldom enough to be read.
const SECONDS_PER_REPORT: f64 = 0.25;
/// The soups before the first report. They are few, since under some rules each takes long.
const FIRST_BATCH: u64 = 8;
/// A batch is at most this many times the last, in case that was quick by luck.
const MAX_BATCH_GROWTH: u64 = 4;
/// The latest batch's share in the rate that is shown, which would flicker if it were all.
const RATE_SMOOTHING: f64 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Hunt>()
        .add_systems(Update, update_hunt.in_set(FrameSystems::React));
}

fn update_hunt(
    mut hunt: ResMut<Hunt>,
    grid: Res<Grid>,
    mut notices: ResMut<Notices>,
    mut was_in_exercise: Local<bool>,
    mut last_scene: Local<Option<DocumentId>>,
) {
    // An exercise hides the panel, and nothing would then say why the computer is busy. Only its
    // beginning counts, since a hunt may be started a frame before the exercise is left.
    let is_in_exercise = grid.exercise().is_some();
    if is_in_exercise && !*was_in_exercise {
        hunt.pause();
    }
    *was_in_exercise = is_in_exercise;

    // A scene is there to be watched, and needs the processor to run smoothly.
    let scene = grid.is_unedited_scene().then(|| grid.id());
    if scene.is_some() && scene != *last_scene {
        hunt.pause();
    }
    *last_scene = scene;

    let simulation = grid.simulation();
    let is_board_busy =
        simulation.is_running() || simulation.has_worker() || grid.is_building_busy();
    if let Err(panicked) = hunt.update(is_board_busy) {
        notices.warn(panicked.into());
    }
}

/// What a hunt has found by some moment.
#[derive(Default)]
pub struct HuntReport {
    pub tally: SoupTally,
    /// Of kinds that are equally rare, the one that was found last comes first.
    pub rarest_first: Vec<Find>,
    pub soups_per_second: f64,
}

impl HuntReport {
    fn new(tally: &SoupTally, soups_per_second: f64) -> Self {
        let finds = tally.commonest_first();
        let mut rarest_first: Vec<Find> = finds.into_iter().rev().cloned().collect();
        // One soup with eight of a thing is a rarer find than two soups with one each.
        rarest_first.sort_by_key(|find| find.soups);
        Self {
            tally: tally.clone(),
            rarest_first,
            soups_per_second,
        }
    }
}

/// What the game and the hunt's job tell each other.
#[derive(Default)]
struct Mailbox {
    report: Mutex<Option<HuntReport>>,
    /// While it is set, the job leaves one core to the board.
    is_board_busy: AtomicBool,
}

impl Mailbox {
    /// Leaves `report`, and returns the one that was waiting.
    fn exchange(&self, report: Option<HuntReport>) -> Option<HuntReport> {
        let mut waiting = self.report.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *waiting, report)
    }
}

#[derive(Resource, Default)]
pub struct Hunt {
    /// `None` until the player starts a hunt.
    source: Option<SoupSource>,
    report: Arc<HuntReport>,
    revision: u64,
    /// What the player wants. After a pause, the job takes a moment to end.
    is_running: bool,
    /// The search is here or in the job, which hands it back when it ends.
    paused: Option<SoupSearch>,
    job: Option<Background<SoupSearch>>,
    mailbox: Arc<Mailbox>,
}

impl Hunt {
    /// The hunt's source and what it has found so far, if there is a hunt.
    pub fn results(&self) -> Option<(&SoupSource, &SoupTally)> {
        Some((self.source.as_ref()?, &self.report.tally))
    }

    pub fn report(&self) -> &Arc<HuntReport> {
        &self.report
    }

    /// Goes up whenever the results change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whether more results are to come.
    pub fn is_busy(&self) -> bool {
        self.is_running || self.job.is_some()
    }

    /// Whether it is leaving a core to the board.
    #[cfg(feature = "internals")]
    pub fn is_giving_way(&self) -> bool {
        self.mailbox.is_board_busy.load(Relaxed)
    }

    /// Begins a hunt, in the place of any other.
    pub fn start(&mut self, source: SoupSource) {
        self.discard();
        self.source = Some(source);
        self.is_running = true;
    }

    pub fn pause(&mut self) {
        self.is_running = false;
        if let Some(job) = &self.job {
            job.control.cancel();
        }
    }

    pub fn resume(&mut self) {
        self.is_running = self.source.is_some();
    }

    /// Ends the hunt and forgets its finds. The old job keeps the old mailbox, so it can't be heard.
    pub fn discard(&mut self) {
        *self = Self {
            revision: self.revision + 1,
            ..Self::default()
        };
    }

    fn update(&mut self, is_board_busy: bool) -> Result<(), JobPanicked> {
        self.mailbox.is_board_busy.store(is_board_busy, Relaxed);
        // The end of the job is looked for first, so that its last report is not missed.
        match Background::take_result(&mut self.job) {
            Some(Ok(search)) => self.paused = Some(search),
            Some(Err(panicked)) => {
                self.is_running = false;
                return Err(panicked);
            }
            None => {}
        }
        if let Some(report) = self.mailbox.exchange(None) {
            self.report = Arc::new(report);
            self.revision += 1;
        }
        if self.is_running
            && self.job.is_none()
            && let Some(source) = self.source.clone()
        {
            let paused = self.paused.take();
            let mailbox = Arc::clone(&self.mailbox);
            self.job = Some(Background::start(move |control| {
                let mut search = paused.unwrap_or_else(|| SoupSearch::new(source, 1));
                search_until_cancelled(&mut search, &mailbox, control);
                search
            }));
        }
        Ok(())
    }
}

fn search_until_cancelled(search: &mut SoupSearch, mailbox: &Mailbox, control: &JobControl) {
    let cores = Options::default().threads;
    let mut batch = FIRST_BATCH;
    let mut shown_rate: Option<f64> = None;
    while !control.is_cancelled() {
        let spared_cores = usize::from(mailbox.is_board_busy.load(Relaxed));
        search.set_threads(cores - spared_cores);
        let began = Instant::now();
        let soups_before = search.tally().soups;
        search.run(batch, control);

        let soups = search.tally().soups - soups_before;
        let rate = soups as f64 / began.elapsed().as_secs_f64().max(f64::EPSILON);
        let smoothed = shown_rate.map_or(rate, |last| last + (rate - last) * RATE_SMOOTHING);
        shown_rate = Some(smoothed);
        mailbox.exchange(Some(HuntReport::new(search.tally(), smoothed)));
        let fitting = (rate * SECONDS_PER_REPORT) as u64;
        batch = fitting.min(batch * MAX_BATCH_GROWTH).max(cores as u64);
    }
}
