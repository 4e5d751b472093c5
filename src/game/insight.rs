//! Keeps the board's fate and census up to date, in the background and on copies.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use bevy::prelude::{App, IntoScheduleConfigs as _, MessageWriter, Res, ResMut, Resource, Update};

use super::action::{Action, TimeAction};
use super::background::Background;
use super::frame::FrameSystems;
use super::grid::Grid;
use super::history::{Checkpoint, History};
use super::settings::Settings;
use super::simulation::Simulation;
use super::tools::Tools;
use super::view::View;
use crate::analysis::{Census, Effort, Fate, Orbit, Verdict, find_fate};
use crate::catalog::{Entry, by_apgcode, gun_at};
use crate::life::{Cell, Pattern, Rect};
use crate::text::Message;

const FATE_GENERATIONS: u64 = 300_000;
const FATE_TIME: Duration = Duration::from_secs(15);
const CENSUS_TIME: Duration = Duration::from_secs(8);
/// How far round the pointer to look for the object under it.
const POINTING_REACH: i64 = 100;

pub fn plugin(app: &mut App) {
    app.init_resource::<Insight>().add_systems(
        Update,
        (track_fate, track_census, track_pointing, stop_when_done).chain().in_set(FrameSystems::React),
    );
}

/// The object under the pointer.
#[derive(Clone)]
pub struct Sighting {
    pub cells: Vec<Cell>,
    pub entry: Option<&'static Entry>,
    /// A gun has no code and no orbit.
    pub orbit: Option<(String, Arc<Orbit>)>,
}

#[derive(Resource, Default)]
pub struct Insight {
    /// The edit whose future the verdict tells.
    pub subject: Option<Arc<Checkpoint>>,
    pub verdict: Option<Verdict>,
    /// The latest census and what it is of, which may be a moment behind a running board.
    pub census: Option<(Pattern, Result<Census, Message>)>,
    pub sighting: Option<Sighting>,
    fate_task: Option<Background<Verdict>>,
    census_task: Option<Background<(Pattern, Result<Census, Message>)>>,
    pointing_task: Option<Background<Option<Sighting>>>,
    /// What the pointer was last asked about.
    pointed: Option<(Cell, Pattern)>,
    give_way: Arc<AtomicBool>,
    /// Whether this run has yet to reach its fate. One that begins on a repeating board is left to run.
    awaits_fate: bool,
}

impl Insight {
    pub fn is_busy(&self) -> bool {
        self.fate_task.is_some() || self.census_task.is_some() || self.pointing_task.is_some()
    }

    /// Lets a benchmark measure the game without it.
    #[cfg(feature = "internals")]
    pub fn abandon_fate(&mut self) {
        self.fate_task = None;
    }

    /// The verdict, if it is about the board as it is now.
    pub fn verdict_on(&self, grid: &Grid, history: &History) -> Option<&Verdict> {
        self.verdict
            .as_ref()
            .filter(|_| self.subject.as_ref().is_some_and(|subject| Arc::ptr_eq(subject, history.last_edit(grid))))
    }
}

/// The object at `cell`, from a census of its surroundings.
pub fn sight(pattern: &Pattern, cell: Cell, effort: &Effort) -> Option<Sighting> {
    if let Some((entry, cells)) = gun_at(pattern, cell) {
        return Some(Sighting { cells, entry: Some(entry), orbit: None });
    }
    let around = |reach: i64| pattern.cells.clipped(Rect::of_cell(cell).grown(reach));
    (!around(2).is_empty()).then_some(())?;
    let is_small = pattern.cells.population() < 3000;
    let nearby =
        Pattern { cells: if is_small { pattern.cells.clone() } else { around(POINTING_REACH) }, ..pattern.clone() };
    let census = Census::of(&nearby, effort).ok()?;
    let (code, object) = census.object_at(cell)?;
    Some(Sighting {
        cells: object.cells.clone(),
        entry: by_apgcode(code, &pattern.rule),
        orbit: Some((code.to_owned(), Arc::clone(&object.orbit))),
    })
}

fn track_fate(mut insight: ResMut<Insight>, grid: Res<Grid>, history: Res<History>, simulation: Res<Simulation>) {
    insight.give_way.store(simulation.is_working_hard(), Relaxed);
    let subject = history.last_edit(&grid);
    if !insight.subject.as_ref().is_some_and(|known| Arc::ptr_eq(known, subject)) {
        let (pattern, give_way) = (subject.board.pattern.clone(), Arc::clone(&insight.give_way));
        let fate_task = Background::start(move |watch| {
            find_fate(&pattern, &Effort::new(FATE_GENERATIONS, watch).in_background(FATE_TIME, &give_way))
        });
        let give_way = Arc::clone(&insight.give_way);
        *insight = Insight {
            subject: Some(Arc::clone(subject)),
            fate_task: Some(fate_task),
            give_way,
            awaits_fate: true,
            ..Insight::default()
        };
    } else if let Some(verdict) = Background::take_result(&mut insight.fate_task) {
        insight.verdict = Some(verdict);
    }
}

fn track_census(mut insight: ResMut<Insight>, grid: Res<Grid>, settings: Res<Settings>) {
    if !settings.show_census {
        (insight.census, insight.census_task) = (None, None);
        return;
    }
    if let Some(census) = Background::take_result(&mut insight.census_task) {
        insight.census = Some(census);
    }
    if insight.census_task.is_none()
        && !insight.census.as_ref().is_some_and(|(counted, _)| counted.cells.is_same(&grid.pattern.cells))
    {
        let (pattern, give_way) = (grid.pattern.clone(), Arc::clone(&insight.give_way));
        insight.census_task = Some(Background::start(move |watch| {
            let census = Census::of(&pattern, &Effort::new(0, watch).in_background(CENSUS_TIME, &give_way));
            (pattern, census)
        }));
    }
}

/// The cell that the keyboard's cursor or the pointer is on.
pub fn pointed_cell(tools: &Tools, view: &View) -> Option<Cell> {
    tools.cursor.or(tools.pointer.map(|point| view.cell_at(point)))
}

fn track_pointing(mut insight: ResMut<Insight>, grid: Res<Grid>, tools: Res<Tools>, view: Res<View>) {
    let Some(cell) = pointed_cell(&tools, &view).filter(|_| tools.held.is_none() && view.aim.zoom >= 1.0) else {
        (insight.sighting, insight.pointing_task, insight.pointed) = (None, None, None);
        return;
    };
    if let Some(sighting) = Background::take_result(&mut insight.pointing_task) {
        insight.sighting = sighting;
    }
    if insight
        .sighting
        .as_ref()
        .and_then(|seen| Rect::around(seen.cells.iter().copied()))
        .is_some_and(|area| !area.contains(cell))
    {
        insight.sighting = None;
    }
    let is_known =
        insight.pointed.as_ref().is_some_and(|(at, asked)| *at == cell && asked.cells.is_same(&grid.pattern.cells));
    if !is_known && insight.pointing_task.is_none() {
        let (pattern, give_way) = (grid.pattern.clone(), Arc::clone(&insight.give_way));
        insight.pointed = Some((cell, pattern.clone()));
        let time = Duration::from_millis(400);
        insight.pointing_task = Some(Background::start(move |watch| {
            sight(&pattern, cell, &Effort::new(0, watch).in_background(time, &give_way))
        }));
    }
}

fn stop_when_done(
    mut insight: ResMut<Insight>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    simulation: Res<Simulation>,
    mut actions: MessageWriter<Action>,
) {
    let insight = &mut *insight;
    let is_done = |verdict: &&Verdict| matches!(verdict.fate, Fate::Extinct | Fate::Still | Fate::Oscillator { .. });
    let Some(end) = insight.verdict.as_ref().filter(is_done).map(|verdict| &verdict.at.generation) else { return };
    let is_lifeless =
        insight.verdict.as_ref().is_some_and(|verdict| matches!(verdict.fate, Fate::Extinct | Fate::Still));
    let has_come = grid.pattern.generation >= *end;
    if has_come && insight.awaits_fate && simulation.is_running && settings.stop_when_done {
        actions.write(TimeAction::GoTo(end.clone()).into());
    } else if has_come && is_lifeless && simulation.is_running && settings.stop_when_done {
        actions.write(TimeAction::Stop.into());
    }
    insight.awaits_fate = !has_come;
}
