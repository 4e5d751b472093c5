//! Brings back the last session, and saves this one as it goes, off the main thread.

pub mod autosave;
mod versioned;

use std::path::PathBuf;
use std::sync::{Arc, Weak};
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use self::autosave::{Slot, Snapshot};
use super::background::Background;
use super::grid::Grid;
use super::history::{Checkpoint, History};
use super::learn::Learn;
use super::notices::Notices;
use super::settings::{Progress, Settings};
use super::simulation::Simulation;
use super::view::View;
use crate::text::UserMessage;

const SAVE_AFTER: Duration = Duration::from_millis(1500);
const SAVE_WHILE_RUNNING: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (save_changes, save_on_exit.run_if(on_message::<AppExit>))
            .chain()
            .in_set(SaveSystems)
            .after(bevy::window::ExitSystems),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveSystems;

#[derive(Resource, Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    pub fn of_platform() -> Self {
        use etcetera::BaseStrategy as _;
        let (config, data) = etcetera::base_strategy::choose_native_strategy().map_or_else(
            |_| (std::env::temp_dir(), std::env::temp_dir()),
            |base| (base.config_dir(), base.data_dir()),
        );
        // On a Mac the native place for settings is meant for property lists only.
        Self {
            config: if cfg!(target_os = "macos") {
                &data
            } else {
                &config
            }
            .join("glidery"),
            data: data.join("glidery"),
        }
    }

    fn settings(&self) -> PathBuf {
        self.config.join("settings.json")
    }

    fn progress(&self) -> PathBuf {
        self.data.join("progress.json")
    }

    pub fn autosaves(&self) -> PathBuf {
        self.data.join("autosave")
    }

    pub fn my_patterns(&self) -> PathBuf {
        self.data.join("patterns")
    }
}

#[derive(Resource)]
pub struct Storage {
    slot: Option<Slot>,
    /// The identity of the board that came back from `slot`. Another board must not take its place there.
    resumed: Option<usize>,
    /// The last save failed, so nothing can be taken as saved.
    has_failed: bool,
    /// What is on disk, or needn't be.
    saved: (Snapshot, Settings, Progress),
    /// A window that opened a file leaves the autosaves alone until its board changes.
    pub is_untouched: bool,
    /// The last edit that is saved. A board that has merely run on from it is saved less often.
    saved_edit: Weak<Checkpoint>,
    waited: Option<Duration>,
    task: Option<Background<Vec<UserMessage>>>,
}

impl Storage {
    pub fn is_busy(&self) -> bool {
        self.waited.is_some() || self.is_saving()
    }

    pub fn is_saving(&self) -> bool {
        self.task.is_some()
    }
}

/// Loads settings and progress, and if `resumes`, the last board.
pub fn restore(world: &mut World, folders: &Folders, resumes: bool) {
    let mut notices = Notices::default();
    fn reported<T>(loaded: Result<Option<T>, UserMessage>, notices: &mut Notices) -> Option<T> {
        loaded
            .map_err(|problem| notices.warn(problem))
            .ok()
            .flatten()
    }
    let mut settings: Settings =
        reported(versioned::load(&folders.settings(), Some), &mut notices).unwrap_or_default();
    let progress: Progress =
        reported(versioned::load(&folders.progress(), Some), &mut notices).unwrap_or_default();
    let mut saves = autosave::list(&folders.autosaves())
        .into_iter()
        .filter(|_| resumes);
    let last = saves.find_map(|(path, _)| {
        reported(autosave::load(&path), &mut notices).map(|snapshot| (path, snapshot))
    });
    let (mut grid, mut view, mut simulation) =
        (Grid::default(), View::default(), Simulation::default());
    if let Some((_, snapshot)) = &last {
        (grid.board, view.pose) = (snapshot.board.clone(), snapshot.pose);
        simulation.set_speed(snapshot.speed);
    } else if settings.theme != settings.own_theme {
        // The look and manners of a classic board go with it.
        (settings.theme, settings.click_only_adds) = (settings.own_theme, false);
    }
    let saved = (
        Snapshot {
            board: grid.board.clone(),
            pose: view.pose,
            speed: simulation.speed,
        },
        settings.clone(),
        progress.clone(),
    );
    let slot = last.and_then(|(path, _)| Slot::claim(&path));
    let history = History::new(&grid);
    let resumed = Some(history.timeline.identity).filter(|_| slot.is_some());
    world.insert_resource(Storage {
        slot,
        resumed,
        has_failed: false,
        saved,
        is_untouched: false,
        saved_edit: Weak::new(),
        waited: None,
        task: None,
    });
    world.insert_resource(history);
    world.insert_resource(grid);
    world.insert_resource(view);
    world.insert_resource(simulation);
    world.insert_resource(settings);
    world.insert_resource(progress);
    world.insert_resource(notices);
    world.insert_resource(folders.clone());
}

#[derive(SystemParam)]
struct Saving<'w> {
    storage: ResMut<'w, Storage>,
    folders: Res<'w, Folders>,
    grid: Res<'w, Grid>,
    view: Res<'w, View>,
    simulation: Res<'w, Simulation>,
    settings: Res<'w, Settings>,
    progress: Res<'w, Progress>,
    learn: Res<'w, Learn>,
    history: Res<'w, History>,
}

impl Saving<'_> {
    /// The player's own game, if it differs from what is saved.
    fn changed_snapshot(&mut self) -> Option<Snapshot> {
        let (board, pose, speed) = match &self.learn.own {
            Some(own) => (&own.board, own.pose, own.speed),
            None => (&self.grid.board, self.view.pose, self.simulation.speed),
        };
        let snapshot = || Snapshot {
            board: board.clone(),
            pose,
            speed,
        };
        if std::mem::take(&mut self.storage.is_untouched) {
            self.storage.saved.0 = snapshot();
        }
        let saved = &self.storage.saved.0;
        let (old, new) = (&saved.board.pattern, &board.pattern);
        let is_same_board = old.cells.is_same(&new.cells)
            && (&old.rule, &old.generation, &old.notes) == (&new.rule, &new.generation, &new.notes);
        // Merely looking round is no reason to start a new autosave.
        let is_same_view =
            self.storage.slot.is_none() || (saved.pose, saved.speed) == (pose, speed);
        (!is_same_board || !is_same_view || saved.board.preset != board.preset).then(snapshot)
    }

    fn has_changes(&mut self) -> bool {
        self.changed_snapshot().is_some()
            || *self.settings != self.storage.saved.1
            || *self.progress != self.storage.saved.2
    }

    fn start(&mut self) -> Background<Vec<UserMessage>> {
        let (snapshot, folders) = (self.changed_snapshot(), self.folders.clone());
        let identity = self
            .learn
            .own
            .as_ref()
            .map_or(&*self.history, |own| &own.history)
            .timeline
            .identity;
        let storage = &mut *self.storage;
        if storage
            .resumed
            .take_if(|resumed| *resumed != identity)
            .is_some()
        {
            storage.slot = None;
        }
        let retries = std::mem::take(&mut storage.has_failed);
        let snapshot = snapshot
            .or_else(|| (retries && storage.slot.is_some()).then(|| storage.saved.0.clone()));
        let board = snapshot.map(|snapshot| {
            storage.saved.0 = snapshot.clone();
            (
                storage
                    .slot
                    .get_or_insert_with(|| Slot::fresh(&folders.autosaves()))
                    .path
                    .clone(),
                snapshot,
            )
        });
        let settings =
            Some(self.settings.clone()).filter(|settings| retries || *settings != storage.saved.1);
        let progress =
            Some(self.progress.clone()).filter(|progress| retries || *progress != storage.saved.2);
        (storage.saved.1, storage.saved.2, storage.waited) =
            (self.settings.clone(), self.progress.clone(), None);
        Background::start(move |_| {
            let save_progress = |mut progress: Progress| {
                let theirs = versioned::load(&folders.progress(), Some);
                progress.merge(theirs.clone().ok().flatten().unwrap_or_default());
                versioned::save(&folders.progress(), &progress).and(theirs.map(drop))
            };
            let outcomes = [
                board.map(|(path, snapshot)| autosave::save(&path, &snapshot)),
                settings.map(|settings| versioned::save(&folders.settings(), &settings)),
                progress.map(save_progress),
            ];
            outcomes
                .into_iter()
                .flatten()
                .filter_map(Result::err)
                .collect()
        })
    }
}

fn save_changes(mut saving: Saving, mut notices: ResMut<Notices>, time: Res<Time<Real>>) {
    for problem in Background::take_result(&mut saving.storage.task)
        .into_iter()
        .flatten()
    {
        saving.storage.has_failed = true;
        notices.warn(problem);
    }
    if !saving.has_changes() {
        saving.storage.waited = None;
        return;
    }
    // The frame that finds a change may follow a long sleep, which is no part of the wait.
    let waited = saving
        .storage
        .waited
        .map_or(Duration::ZERO, |waited| waited + time.delta());
    saving.storage.waited = Some(waited);
    let edit = Arc::downgrade(saving.history.last_edit(&saving.grid));
    let is_only_running = saving.simulation.is_running && saving.storage.saved_edit.ptr_eq(&edit);
    if saving.storage.task.is_none()
        && waited
            >= if is_only_running {
                SAVE_WHILE_RUNNING
            } else {
                SAVE_AFTER
            }
    {
        saving.storage.task = Some(saving.start());
        saving.storage.saved_edit = edit;
    }
}

fn save_on_exit(mut saving: Saving) {
    saving.storage.has_failed |= saving
        .storage
        .task
        .take()
        .is_some_and(|earlier| !earlier.wait().is_empty());
    for problem in saving.start().wait() {
        crate::terminal::report_error(&problem);
    }
}
