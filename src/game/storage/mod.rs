//! Saves the game as it goes, off the main thread, and once more however it ends.
//!
//! Each frame [`Storage`] takes a copy of what is to be kept, which is cheap because boards are
//! shared. Soon after the copy changes, a job makes the [`Disk`] match it.

mod board_file;
mod collection_file;
mod disk;
mod earlier;
mod folders;
mod preferences;
mod restore;
mod slot;
mod versioned;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;

pub use self::board_file::Listing;
use self::disk::{Disk, GameCopy, TabCopy};
pub use self::earlier::{list_earlier_boards, load_earlier_board};
pub use self::folders::Folders;
pub use self::preferences::stored_language;
pub use self::restore::restore;
use self::slot::TabState;
use super::background::{Background, catch_panic};
use super::collection::Collection;
use super::document::{Document, DocumentId, Drawing, Look};
use super::grid::Grid;
use super::notices::{Notices, Topic};
use super::settings::{Progress, Settings};
use super::tabs::Tabs;
use crate::terminal;
use crate::text::UserMessage;

/// After a change. It is the most that a kill can cost, and spares the disk a write for each click.
const SAVE_AFTER: Duration = Duration::from_millis(1500);
/// For a board that has only run on, which can be run again.
const SAVE_WHILE_RUNNING: Duration = Duration::from_secs(20);

pub fn plugin(app: &mut App) {
    let systems = (
        copy_game,
        save_changes,
        save_on_exit.run_if(on_message::<AppExit>),
    )
        .chain();
    app.add_systems(
        Last,
        systems.in_set(SaveSystems).after(bevy::window::ExitSystems),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveSystems;

#[derive(Resource)]
pub struct Storage {
    disk: Arc<Mutex<Disk>>,
    /// The game as of the last frame. `None` until there has been one.
    latest: Option<GameCopy>,
    /// What the last job was given.
    sent: GameCopy,
    /// Drawings that no job has been given yet.
    drawings: Vec<Drawing>,
    /// Time until the next save. `None` while there is nothing to save.
    due_in: Option<Duration>,
    job: Option<Background<Vec<UserMessage>>>,
    /// Counts the jobs that have ended.
    saves: u64,
    /// The board that a new player sees. It is not worth a file until something is done with it.
    welcome: Option<DocumentId>,
}

impl Storage {
    fn new(disk: Disk, sent: GameCopy, welcome: Option<DocumentId>) -> Self {
        Self {
            disk: Arc::new(Mutex::new(disk)),
            latest: None,
            sent,
            drawings: Vec::new(),
            due_in: None,
            job: None,
            saves: 0,
            welcome,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.due_in.is_some() || self.is_saving()
    }

    pub fn is_saving(&self) -> bool {
        self.job.is_some()
    }

    /// Changes whenever the files may have.
    pub fn saves(&self) -> u64 {
        self.saves
    }

    /// Lets a test end the game as a kill would, with no last save.
    #[cfg(feature = "internals")]
    pub fn abandon(&mut self) {
        self.latest = None;
    }

    fn copy_tabs(&self, tabs: &Tabs, shown: &Document) -> Vec<TabCopy> {
        let is_only_welcome = tabs.count() == 1
            && self.welcome == Some(shown.id())
            && shown.is_untouched()
            && shown.look == Look::default();
        if is_only_welcome {
            return Vec::new();
        }
        let known = self.latest.as_ref().map_or(&[][..], |latest| &latest.tabs);
        let copy = |(position, document): (usize, &Document)| {
            let id = document.id();
            let revision = document.revision();
            let unchanged = known
                .iter()
                .find(|tab| tab.id == id && tab.revision == revision);
            TabCopy {
                id,
                revision,
                state: TabState {
                    position,
                    is_shown: id == shown.id(),
                    document: document.state(),
                },
                board: unchanged
                    .map_or_else(|| Arc::new(document.record()), |tab| Arc::clone(&tab.board)),
            }
        };
        tabs.all(shown).enumerate().map(copy).collect()
    }

    /// Whether anything differs from the last save, other than in the tab that is `running`.
    fn has_changed_beside_run(&self, running: DocumentId) -> bool {
        let Some(latest) = &self.latest else {
            return false;
        };
        let others = |copy: &GameCopy| -> Vec<TabCopy> {
            copy.tabs
                .iter()
                .filter(|tab| tab.id != running)
                .cloned()
                .collect()
        };
        latest.settings != self.sent.settings
            || latest.progress != self.sent.progress
            || others(latest) != others(&self.sent)
    }

    /// The work of one save. `None` before the first frame.
    fn take_work(&mut self) -> Option<impl FnOnce() -> Vec<UserMessage> + Send + use<>> {
        let copy = self.latest.clone()?;
        self.sent = copy.clone();
        self.due_in = None;
        let drawings = std::mem::take(&mut self.drawings);
        let disk = Arc::clone(&self.disk);
        Some(move || {
            let mut disk = disk.lock().unwrap_or_else(PoisonError::into_inner);
            disk.drawings.extend(drawings);
            disk.sync(&copy)
        })
    }

    /// Saves on this thread, and returns once everything is on disk.
    fn save_now(&mut self) {
        if let Some(job) = self.job.take() {
            // Whatever it failed to write is tried again below.
            let _ = job.wait();
        }
        let Some(work) = self.take_work() else {
            return;
        };
        for problem in catch_panic(work).unwrap_or_else(|panicked| vec![panicked.into()]) {
            terminal::report_error(&problem);
        }
        self.latest = None;
    }
}

/// Some ways out run no last frame: Cmd+Q on a Mac drops the world, and so does a panic.
impl Drop for Storage {
    fn drop(&mut self) {
        self.save_now();
    }
}

fn copy_game(
    mut storage: ResMut<Storage>,
    mut grid: ResMut<Grid>,
    mut tabs: ResMut<Tabs>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    collection: Res<Collection>,
) {
    storage.drawings.extend(tabs.take_drawings(&mut grid));
    let tabs = storage.copy_tabs(&tabs, &grid);
    storage.latest = Some(GameCopy {
        settings: settings.clone(),
        progress: progress.clone(),
        finds: Arc::clone(collection.finds()),
        tabs,
    });
}

fn save_changes(
    mut storage: ResMut<Storage>,
    mut notices: ResMut<Notices>,
    grid: Res<Grid>,
    time: Res<Time<Real>>,
    mut saved_edit: Local<Option<u64>>,
) {
    if let Some(result) = Background::take_result(&mut storage.job) {
        storage.saves += 1;
        let problems = result.unwrap_or_else(|panicked| vec![panicked.into()]);
        if problems.is_empty() {
            notices.withdraw(Topic::Autosave);
        }
        for problem in problems {
            notices.warn_about(Topic::Autosave, problem);
        }
    }
    let edit = Some(grid.last_edit().serial);
    let is_only_running = grid.simulation().is_running() && *saved_edit == edit;
    let wait = if !storage.drawings.is_empty() {
        // The player may look for it in Earlier boards at once.
        Duration::ZERO
    } else if storage.latest.as_ref() == Some(&storage.sent) {
        storage.due_in = None;
        return;
    } else if is_only_running && !storage.has_changed_beside_run(grid.id()) {
        SAVE_WHILE_RUNNING
    } else {
        SAVE_AFTER
    };
    // The frame that finds a change may follow a long sleep, which is no part of the wait.
    let due_in = match storage.due_in {
        Some(due_in) => due_in.saturating_sub(time.delta()).min(wait),
        None => wait,
    };
    storage.due_in = Some(due_in);
    if due_in.is_zero()
        && storage.job.is_none()
        && let Some(work) = storage.take_work()
    {
        storage.job = Some(Background::start(move |_| work()));
        *saved_edit = edit;
    }
}

fn save_on_exit(mut storage: ResMut<Storage>) {
    storage.save_now();
}
