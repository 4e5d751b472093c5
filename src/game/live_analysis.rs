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
use crate::analysis::{Budget, Census, Fate, Orbit, Verdict, find_fate};
use crate::catalog::{Entry, by_apgcode, gun_at};
use crate::life::{Cell, Pattern, Rect};
use crate::text::UserMessage;

const FATE_GENERATIONS: u64 = 300_000;
const FATE_TIME: Duration = Duration::from_secs(15);
const CENSUS_TIME: Duration = Duration::from_secs(8);
/// How far round the pointer to look for the object under it.
const POINTING_REACH: i64 = 100;

pub fn plugin(app: &mut App) {
    app.init_resource::<LiveAnalysis>().add_systems(
        Update,
        (track_fate, track_census, track_pointing, stop_when_done)
            .chain()
            .in_set(FrameSystems::React),
    );
}

/// The object under the pointer.
#[derive(Clone)]
pub struct PointedObject {
    pub cells: Vec<Cell>,
    pub entry: Option<&'static Entry>,
    /// A gun has no code and no orbit.
    pub orbit: Option<(String, Arc<Orbit>)>,
}

#[derive(Resource, Default)]
pub struct LiveAnalysis {
    /// The edit whose future the verdict tells.
    pub subject: Option<Arc<Checkpoint>>,
    pub verdict: Option<Verdict>,
    /// The latest census and what it is of, which may be a moment behind a running board.
    pub census: Option<(Pattern, Result<Census, UserMessage>)>,
    pub pointed_object: Option<PointedObject>,
    fate_task: Option<Background<Verdict>>,
    census_task: Option<Background<(Pattern, Result<Census, UserMessage>)>>,
    pointing_task: Option<Background<Option<PointedObject>>>,
    /// What the pointer was last asked about.
    pointed: Option<(Cell, Pattern)>,
    give_way: Arc<AtomicBool>,
    /// Whether this run has yet to reach its fate. One that begins on a repeating board is left to run.
    awaits_fate: bool,
}

impl LiveAnalysis {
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
        self.verdict.as_ref().filter(|_| {
            self.subject
                .as_ref()
                .is_some_and(|subject| Arc::ptr_eq(subject, history.last_edit(grid)))
        })
    }
}

/// The object at `cell`, from a census of its surroundings.
pub fn find_object_at(pattern: &Pattern, cell: Cell, budget: &Budget) -> Option<PointedObject> {
    if let Some((entry, cells)) = gun_at(pattern, cell) {
        return Some(PointedObject {
            cells,
            entry: Some(entry),
            orbit: None,
        });
    }
    let around = |reach: i64| pattern.cells.clipped(Rect::of_cell(cell).grown(reach));
    (!around(2).is_empty()).then_some(())?;
    let is_small = pattern.cells.population() < 3000;
    let nearby = Pattern {
        cells: if is_small {
            pattern.cells.clone()
        } else {
            around(POINTING_REACH)
        },
        ..pattern.clone()
    };
    let census = Census::of(&nearby, budget).ok()?;
    let (code, object) = census.object_at(cell)?;
    Some(PointedObject {
        cells: object.cells.clone(),
        entry: by_apgcode(code, &pattern.rule),
        orbit: Some((code.to_owned(), Arc::clone(&object.orbit))),
    })
}

fn track_fate(
    mut analysis: ResMut<LiveAnalysis>,
    grid: Res<Grid>,
    history: Res<History>,
    simulation: Res<Simulation>,
) {
    analysis
        .give_way
        .store(simulation.is_working_hard(), Relaxed);
    let subject = history.last_edit(&grid);
    if !analysis
        .subject
        .as_ref()
        .is_some_and(|known| Arc::ptr_eq(known, subject))
    {
        let (pattern, give_way) = (
            subject.board.pattern.clone(),
            Arc::clone(&analysis.give_way),
        );
        let fate_task = Background::start(move |control| {
            find_fate(
                &pattern,
                &Budget::new(FATE_GENERATIONS, control).in_background(FATE_TIME, &give_way),
            )
        });
        let give_way = Arc::clone(&analysis.give_way);
        *analysis = LiveAnalysis {
            subject: Some(Arc::clone(subject)),
            fate_task: Some(fate_task),
            give_way,
            awaits_fate: true,
            ..LiveAnalysis::default()
        };
    } else if let Some(verdict) = Background::take_result(&mut analysis.fate_task) {
        analysis.verdict = Some(verdict);
    }
}

fn track_census(mut analysis: ResMut<LiveAnalysis>, grid: Res<Grid>, settings: Res<Settings>) {
    if !settings.show_census {
        (analysis.census, analysis.census_task) = (None, None);
        return;
    }
    if let Some(census) = Background::take_result(&mut analysis.census_task) {
        analysis.census = Some(census);
    }
    if analysis.census_task.is_none()
        && !analysis
            .census
            .as_ref()
            .is_some_and(|(counted, _)| counted.cells.is_same(&grid.pattern.cells))
    {
        let (pattern, give_way) = (grid.pattern.clone(), Arc::clone(&analysis.give_way));
        analysis.census_task = Some(Background::start(move |control| {
            let census = Census::of(
                &pattern,
                &Budget::new(0, control).in_background(CENSUS_TIME, &give_way),
            );
            (pattern, census)
        }));
    }
}

/// The cell that the keyboard's cursor or the pointer is on.
pub fn pointed_cell(tools: &Tools, view: &View) -> Option<Cell> {
    tools
        .cursor
        .or(tools.pointer.map(|point| view.cell_at(point)))
}

fn track_pointing(
    mut analysis: ResMut<LiveAnalysis>,
    grid: Res<Grid>,
    tools: Res<Tools>,
    view: Res<View>,
) {
    let Some(cell) =
        pointed_cell(&tools, &view).filter(|_| tools.held.is_none() && view.pose.zoom >= 1.0)
    else {
        (
            analysis.pointed_object,
            analysis.pointing_task,
            analysis.pointed,
        ) = (None, None, None);
        return;
    };
    if let Some(pointed_object) = Background::take_result(&mut analysis.pointing_task) {
        analysis.pointed_object = pointed_object;
    }
    if analysis
        .pointed_object
        .as_ref()
        .and_then(|seen| Rect::around(seen.cells.iter().copied()))
        .is_some_and(|area| !area.contains(cell))
    {
        analysis.pointed_object = None;
    }
    let is_known = analysis
        .pointed
        .as_ref()
        .is_some_and(|(at, asked)| *at == cell && asked.cells.is_same(&grid.pattern.cells));
    if !is_known && analysis.pointing_task.is_none() {
        let (pattern, give_way) = (grid.pattern.clone(), Arc::clone(&analysis.give_way));
        analysis.pointed = Some((cell, pattern.clone()));
        let time = Duration::from_millis(400);
        analysis.pointing_task = Some(Background::start(move |control| {
            find_object_at(
                &pattern,
                cell,
                &Budget::new(0, control).in_background(time, &give_way),
            )
        }));
    }
}

fn stop_when_done(
    mut analysis: ResMut<LiveAnalysis>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    simulation: Res<Simulation>,
    mut actions: MessageWriter<Action>,
) {
    let analysis = &mut *analysis;
    let is_done = |verdict: &&Verdict| {
        matches!(
            verdict.fate,
            Fate::Extinct | Fate::Still | Fate::Oscillator { .. }
        )
    };
    let Some(end) = analysis
        .verdict
        .as_ref()
        .filter(is_done)
        .map(|verdict| &verdict.at.generation)
    else {
        return;
    };
    let is_lifeless = analysis
        .verdict
        .as_ref()
        .is_some_and(|verdict| matches!(verdict.fate, Fate::Extinct | Fate::Still));
    let has_come = grid.pattern.generation >= *end;
    if has_come && analysis.awaits_fate && simulation.is_running && settings.stop_when_done {
        actions.write(TimeAction::GoTo(end.clone()).into());
    } else if has_come && is_lifeless && simulation.is_running && settings.stop_when_done {
        actions.write(TimeAction::Stop.into());
    }
    analysis.awaits_fate = !has_come;
}
