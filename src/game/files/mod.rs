//! Opening, saving, exporting and the clipboard, all off the main thread.
//!
//! An action becomes a [`Task`] at once, with a copy of whatever it needs from the board, so later
//! edits can't reach it. Tasks then wait in a queue for those before them that they could clash with.

mod chooser;
mod dialog;
mod holding;
mod reading;
mod requests;
mod results;
mod task;

use std::path::Path;

use bevy::prelude::*;

pub use self::chooser::{Candidate, Chooser, Intent, Offer, Showing, Summary};
use self::dialog::Dialog;
pub use self::dialog::Question;
pub use self::requests::{apply, export_request, open_at_launch};
pub use self::results::finish_jobs;
use self::task::{Done, Task};
use super::background::{Background, catch_panic};
use super::document::DocumentId;
use super::params::GameParams;
use crate::job_control::JobControl;
use crate::terminal;
use crate::text::UserMessage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Files>().add_systems(
        Last,
        finish_saves
            .run_if(on_message::<AppExit>)
            .after(bevy::window::ExitSystems)
            .before(super::storage::SaveSystems),
    );
}

/// A task, and the document that asked for it.
pub struct Job {
    pub label: UserMessage,
    /// Whether it may be cancelled. A save is never abandoned.
    pub is_optional: bool,
    document: DocumentId,
    task: Task,
    /// `None` while it waits for its turn.
    running: Option<Background<Result<Done, UserMessage>>>,
}

impl Job {
    pub fn progress(&self) -> f32 {
        self.running
            .as_ref()
            .map_or(0.0, |running| running.control.fraction())
    }

    /// Blocks until it is done, whether or not it had started.
    fn complete(&mut self) -> Result<Done, UserMessage> {
        match self.running.take() {
            Some(running) => running.wait()?,
            None => catch_panic(|| self.task.clone().run(&JobControl::default()))?,
        }
    }
}

#[derive(Resource, Default)]
pub struct Files {
    /// In the order that they were asked for.
    pub jobs: Vec<Job>,
    pub dialog: Dialog,
    pub chooser: Chooser,
    /// The last text copied, for systems that have no clipboard.
    pub clipboard: String,
}

impl Files {
    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty() || self.dialog.is_waiting()
    }

    fn enqueue(&mut self, document: DocumentId, task: Task) {
        self.jobs.push(Job {
            label: task.label(),
            is_optional: !task.must_finish(),
            document,
            task,
            running: None,
        });
    }

    /// Takes out the jobs that the process must not end without, in order, and cancels the rest.
    fn take_saves(&mut self) -> Vec<Job> {
        let mut jobs = std::mem::take(&mut self.jobs);
        jobs.retain(|job| job.task.must_finish());
        jobs
    }
}

/// Some ways out, such as Cmd+Q on a Mac, drop the world without running another frame.
impl Drop for Files {
    fn drop(&mut self) {
        for mut job in self.take_saves() {
            if let Err(problem) = job.complete() {
                terminal::report_error(&problem);
            }
        }
    }
}

/// Starts each job that has no earlier one to wait for.
pub fn start_jobs(mut game: GameParams) {
    let files = &mut *game.files;
    for index in 0..files.jobs.len() {
        let (earlier, rest) = files.jobs.split_at_mut(index);
        let job = &mut rest[0];
        if job.running.is_some() || earlier.iter().any(|other| job.task.waits_for(&other.task)) {
            continue;
        }
        let mut task = job.task.clone();
        // Only now does the clipboard hold what an earlier Copy put there.
        if let Task::Paste { text, .. } = &mut task {
            let from_system = game
                .clipboard
                .as_mut()
                .and_then(|clipboard| clipboard.get_text());
            *text = from_system.unwrap_or_else(|| files.clipboard.clone());
        }
        job.running = Some(Background::start(move |control| task.run(control)));
    }
}

/// Lets saves that were asked for finish, so that the autosave knows of them.
fn finish_saves(mut game: GameParams) {
    for mut job in game.files.take_saves() {
        match job.complete() {
            Ok(done) => results::deliver(&mut game, job.document, done),
            Err(problem) => terminal::report_error(&problem),
        }
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}
