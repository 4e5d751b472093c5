//! Opening, saving, exporting and the clipboard, all off the main thread.

mod dialog;

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use self::dialog::Dialog;
use super::action::{Action, Edit, FileAction, Purpose, ToolAction};
use super::background::Background;
use super::frame::FrameSystems;
use super::grid::{Board, Grid};
use super::history::History;
use super::library::{Library, unused_path};
use super::notices::Notices;
use super::settings::Settings;
use super::storage::{Folders, Storage, autosave};
use super::tools::{Held, Tools};
use super::view::View;
use crate::analysis::Orbit;
use crate::catalog::{Preset, open_source};
use crate::formats::{self, Format, Loaded};
use crate::life::{Notes, Pattern};
use crate::picture::{self, Shot};
use crate::text::{Message as Text, grouped, msg};
use crate::watch::Watch;

const MOST_RECENT: usize = 10;

pub fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_systems(Update, (finish_jobs, start_jobs).chain().after(FrameSystems::Input).before(FrameSystems::Apply))
        .add_systems(Last, finish_saves.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

enum Done {
    Opened(Loaded, PathBuf),
    Restored(Box<Board>),
    Picked(Loaded),
    Saved(PathBuf, usize, Vec<Text>),
    Kept,
    Exported(PathBuf),
    Copied(String),
}

pub struct Job {
    pub label: Text,
    /// Whether it may be cancelled. A save is never abandoned.
    pub is_optional: bool,
    task: Background<Result<Done, Text>>,
}

impl Job {
    pub fn progress(&self) -> f32 {
        self.task.watch.fraction()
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

    fn start(
        &mut self,
        label: Text,
        is_optional: bool,
        work: impl FnOnce(&Watch) -> Result<Done, Text> + Send + 'static,
    ) {
        // A second file to open replaces the first.
        self.jobs.retain(|job| !(job.is_optional && job.label.id == label.id));
        self.jobs.push(Job { label, is_optional, task: Background::start(work) });
    }
}

#[derive(SystemParam)]
struct Desk<'w, 's> {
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

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn start_jobs(mut actions: MessageReader<Action>, mut desk: Desk) {
    for action in actions.read() {
        if let Action::File(action) = action {
            desk.start(action.clone());
        }
    }
}

impl Desk<'_, '_> {
    fn send(&mut self, action: impl Into<Action>) {
        self.commands.write_message(action.into());
    }

    fn selection(&mut self) -> Option<Pattern> {
        let cells = self
            .tools
            .selected(&self.grid.pattern.cells)
            .filter(|cells| !cells.is_empty())
            .and_then(|cells| cells.placed_at((0, 0)));
        if cells.is_none() {
            self.notices.tell(msg!("nothing-selected"));
        }
        cells.map(|cells| Pattern { rule: self.grid.pattern.rule.on(Default::default()), ..Pattern::of(cells) })
    }

    fn start(&mut self, action: FileAction) {
        match action {
            FileAction::Ask(purpose) if self.settings.own_file_browser => self.files.dialog.browsing = Some(purpose),
            FileAction::Ask(purpose) => self.files.dialog.ask(purpose, purpose.suggested_name(&self.grid.pattern)),
            FileAction::Chosen(purpose, path) => self.use_path(purpose, path),
            FileAction::Save => {
                match self.files.saved_as.clone().filter(|(_, board)| *board == self.history.timeline.identity) {
                    Some((path, _)) => self.use_path(Purpose::Save, path),
                    None => self.start(FileAction::Ask(Purpose::Save)),
                }
            }
            FileAction::Copy | FileAction::Cut => {
                let Some(pattern) = self.selection() else { return };
                let text = move || {
                    formats::write(&pattern, Format::Rle).or_else(|_| formats::write(&pattern, Format::Macrocell))
                };
                self.files.start(msg!("job-copying"), false, move |_| Ok(Done::Copied(text()?.text)));
                if matches!(action, FileAction::Cut) {
                    self.send(Edit::DeleteSelection);
                }
            }
            FileAction::Paste => {
                let text = self
                    .clipboard
                    .as_mut()
                    .and_then(|clipboard| clipboard.get_text())
                    .unwrap_or_else(|| self.files.clipboard.clone());
                let read = move |watch: &Watch| {
                    formats::read(text.as_bytes(), watch).map_err(|cause| msg!("cannot-paste", cause = cause))
                };
                self.files.start(msg!("job-pasting"), true, move |watch| read(watch).map(Done::Picked));
            }
            FileAction::KeepSelection(name) => {
                let Some(pattern) = self.selection() else { return };
                let folder = self.folders.my_patterns();
                self.files.start(msg!("job-saving", name = name.clone()), false, move |_| {
                    let path = unused_path(&folder, &name);
                    formats::write_path(&Pattern { notes: Notes { name, ..Notes::default() }, ..pattern }, &path)
                        .map(|_| Done::Kept)
                });
            }
            FileAction::Restore(path) => {
                self.files.start(msg!("job-opening", name = file_name(&path)), true, move |_| {
                    let missing =
                        || msg!("cannot-open", path = path.display().to_string(), cause = msg!("io-not-found"));
                    Ok(Done::Restored(autosave::load(&path)?.ok_or_else(missing)?.board.into()))
                })
            }
            FileAction::Cancel => self.files.jobs.retain(|job| !job.is_optional),
        }
    }

    fn use_path(&mut self, purpose: Purpose, mut path: PathBuf) {
        // Adding an extension must not overwrite a file that the dialog didn't ask about.
        if let Some(extension) = purpose
            .extension()
            .filter(|&extension| path.extension().is_none() && !path.with_extension(extension).exists())
        {
            path.set_extension(extension);
        }
        let (name, pattern) = (file_name(&path), self.grid.pattern.clone());
        match purpose {
            Purpose::Open => self.files.start(msg!("job-opening", name = name), true, move |watch| {
                Ok(Done::Opened(open_source(&path, watch)?, path))
            }),
            Purpose::Hold => self.files.start(msg!("job-opening", name = name), true, move |watch| {
                formats::read_path(&path, watch).map(Done::Picked)
            }),
            Purpose::Save => {
                let (board, frozen) = (self.history.timeline.identity, self.grid.frozen.population());
                self.files.start(msg!("job-saving", name = name), false, move |_| {
                    let mut warnings = formats::write_path(&pattern, &path)?;
                    warnings.extend((frozen > 0).then(|| msg!("cells-outside-board", count = grouped(frozen))));
                    Ok(Done::Saved(path, board, warnings))
                });
            }
            Purpose::Png | Purpose::Gif => {
                let cells = self
                    .tools
                    .selected(&pattern.cells)
                    .filter(|_| purpose == Purpose::Gif)
                    .unwrap_or_else(|| pattern.cells.clone());
                let area = self
                    .tools
                    .selection
                    .map(|area| area.grown(i64::from(purpose == Purpose::Gif) * 3))
                    .unwrap_or(self.view.visible());
                let (area, settings) = (area.intersection(pattern.rule.topology.area()), &self.settings);
                let shot = Shot {
                    pattern: Pattern { cells, ..pattern },
                    area,
                    frames: None,
                    theme: settings.theme,
                    by_age: settings.by_age,
                    trails: settings.trails,
                };
                self.files.start(msg!("job-exporting", name = name), true, move |watch| {
                    picture::export(&shot, &path, watch).map(|()| Done::Exported(path))
                });
            }
            Purpose::Folder => {
                // Settings are JSON, which can't hold a path that isn't Unicode.
                if !self.settings.folders.contains(&path) && path.to_str().is_some() {
                    self.settings.folders.push(path);
                }
                self.settings.show_palette = true;
            }
        }
    }

    fn note_recent(&mut self, path: &Path) {
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.is_file() && path.to_str().is_some()) {
            self.settings.recent_files.retain(|recent| *recent != path);
            self.settings.recent_files.insert(0, path);
            self.settings.recent_files.truncate(MOST_RECENT);
        }
    }

    fn finish(&mut self, done: Done, library: &mut Library) {
        match done {
            Done::Opened(mut loaded, path) => {
                self.notices.0.retain(|notice| notice.text.id != "cannot-open");
                if loaded.pattern.notes.name.is_empty() && path.is_file() {
                    loaded.pattern.notes.name = file_name(&path);
                }
                self.note_recent(&path);
                loaded.warnings.into_iter().for_each(|warning| self.notices.warn(warning));
                let mut board = Board { preset: self.files.launch_preset.take(), ..Board::of(loaded.pattern) };
                if let Some(preset) = board.preset {
                    board.reshape(preset.pattern().rule.topology);
                }
                self.send(Edit::Load(Box::new(board)));
            }
            Done::Restored(board) => self.send(Edit::Load(board)),
            Done::Picked(Loaded { pattern, warnings }) => {
                warnings.into_iter().for_each(|warning| self.notices.warn(warning));
                let rule = pattern.rule.on(self.grid.topology());
                if rule != self.grid.pattern.rule && self.grid.pattern.cells.is_empty() && !rule.is_life() {
                    self.send(Edit::SetRule(rule));
                } else if rule != self.grid.pattern.rule {
                    self.notices.tell(msg!("other-rule", rule = pattern.rule.to_string()));
                }
                let heading = Orbit::of_small(&pattern.cells, &pattern).filter(Orbit::moves).map(|orbit| orbit.shift);
                self.send(ToolAction::Hold(Held::new(&pattern.cells, heading)));
            }
            Done::Saved(path, board, warnings) => {
                self.note_recent(&path);
                self.notices.tell(msg!("saved", name = file_name(&path)));
                warnings.into_iter().for_each(|warning| self.notices.warn(warning));
                self.files.saved_as = Some((path, board));
            }
            Done::Kept => {
                library.rescan();
                self.notices.tell(msg!("kept-in-palette"));
            }
            Done::Exported(path) => self.notices.tell(msg!("saved", name = file_name(&path))),
            Done::Copied(text) => {
                self.clipboard.iter_mut().for_each(|clipboard| clipboard.set_text(&text));
                self.files.clipboard = text;
                self.notices.tell(msg!("copied"));
            }
        }
    }
}

fn finish_jobs(mut desk: Desk, mut library: ResMut<Library>, mut storage: ResMut<Storage>) {
    if let Some((purpose, path)) = desk.files.dialog.answer() {
        desk.use_path(purpose, path);
    }
    let mut results = Vec::new();
    desk.files.jobs.retain_mut(|job| job.task.result().map(|result| results.push(result)).is_none());
    for result in results {
        storage.is_untouched |= std::mem::take(&mut desk.files.is_launching);
        match result {
            Ok(done) => desk.finish(done, &mut library),
            Err(problem) => {
                desk.files.launch_preset = None;
                desk.notices.warn(problem);
            }
        }
    }
}

/// Lets saves that are under way finish before the process ends.
fn finish_saves(mut files: ResMut<Files>) {
    for job in files.jobs.drain(..).filter(|job| !job.is_optional) {
        if let Err(problem) = job.task.wait() {
            eprintln!("error: {problem}");
        }
    }
}
