//! Opening, saving, exporting and the clipboard, all off the main thread.

mod dialog;
mod requests;
mod results;

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use self::dialog::Dialog;
use self::requests::start_jobs;
use self::results::{finish_jobs, finish_saves};
use super::action::Action;
use super::background::Background;
use super::frame::FrameSystems;
use super::grid::{Board, Grid};
use super::history::History;
use super::notices::Notices;
use super::settings::Settings;
use super::storage::Folders;
use super::tools::Tools;
use super::view::View;
use crate::catalog::Preset;
use crate::formats::Loaded;
use crate::job_control::JobControl;
use crate::text::UserMessage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_systems(
            Update,
            (finish_jobs, start_jobs)
                .chain()
                .after(FrameSystems::Input)
                .before(FrameSystems::Apply),
        )
        .add_systems(
            Last,
            finish_saves
                .run_if(on_message::<AppExit>)
                .after(bevy::window::ExitSystems),
        );
}

enum Done {
    Opened(Loaded, PathBuf),
    Restored(Box<Board>),
    Picked(Loaded),
    Saved(PathBuf, usize, Vec<UserMessage>),
    Kept,
    Exported(PathBuf),
    Copied(String),
}

pub struct Job {
    pub label: UserMessage,
    /// Whether it may be cancelled. A save is never abandoned.
    pub is_optional: bool,
    task: Background<Result<Done, UserMessage>>,
}

impl Job {
    pub fn progress(&self) -> f32 {
        self.task.control.fraction()
    }
}

#[derive(Resource, Default)]
pub struct Files {
    pub jobs: Vec<Job>,
    /// Whether what is being opened came from the command line.
    pub is_launching: bool,
    /// The classic board that the command line wants it on.
    pub launch_preset: Option<Preset>,
    pub dialog: Dialog,
    /// The file that Save writes to, and the identity of the board that it was for.
    saved_as: Option<(PathBuf, usize)>,
    /// The last text copied, for systems that have no clipboard.
    clipboard: String,
}

impl Files {
    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty() || self.dialog.is_waiting()
    }

    /// The file that this board was last saved to.
    pub fn saved_path(&self, history: &History) -> Option<&Path> {
        self.saved_as
            .as_ref()
            .filter(|(_, board)| *board == history.timeline.identity)
            .map(|(path, _)| path.as_path())
    }

    fn start(
        &mut self,
        label: UserMessage,
        is_optional: bool,
        work: impl FnOnce(&JobControl) -> Result<Done, UserMessage> + Send + 'static,
    ) {
        // A second file to open replaces the first.
        self.jobs
            .retain(|job| !(job.is_optional && job.label.id == label.id));
        self.jobs.push(Job {
            label,
            is_optional,
            task: Background::start(work),
        });
    }
}

#[derive(SystemParam)]
struct FileParams<'w, 's> {
    files: ResMut<'w, Files>,
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    clipboard: Option<ResMut<'w, EguiClipboard>>,
    grid: Res<'w, Grid>,
    history: Res<'w, History>,
    tools: Res<'w, Tools>,
    view: Res<'w, View>,
    folders: Res<'w, Folders>,
    commands: Commands<'w, 's>,
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

impl FileParams<'_, '_> {
    fn send(&mut self, action: impl Into<Action>) {
        self.commands.write_message(action.into());
    }
}
