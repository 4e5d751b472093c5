//! Turns an action about files or the clipboard into a task.

use std::path::{Path, PathBuf};

use super::Files;
use super::task::Task;
use crate::catalog::Preset;
use crate::game::action::{Edit, FileAction, Purpose};
use crate::game::document::{Document, DocumentId};
use crate::game::notices::Topic;
use crate::game::params::GameParams;
use crate::game::settings::Settings;
use crate::game::storage::Folders;
use crate::life::{Notes, Pattern, Topology};
use crate::picture::ExportRequest;
use crate::text::msg;

/// Cells to leave round a selection in an animation, for an oscillator's other phases.
const ANIMATION_MARGIN: i64 = 3;

/// Opens what the command line names, for the document that is on screen at first.
pub fn open_at_launch(
    files: &mut Files,
    asker: DocumentId,
    folders: &Folders,
    source: PathBuf,
    preset: Option<Preset>,
) {
    let folders = folders.clone();
    files.enqueue(
        asker,
        Task::Open {
            source,
            preset,
            folders,
        },
    );
}

pub fn apply(game: &mut GameParams, action: FileAction) {
    let shown = game.grid.id();
    match action {
        FileAction::Ask(purpose) => ask(game, purpose),
        FileAction::Answer(asker, purpose, path) => {
            game.settings.note_chosen(&path);
            use_path(game, asker, purpose, path);
        }
        FileAction::Chosen(purpose, path) => use_path(game, shown, purpose, path),
        FileAction::Save => match save_target(game) {
            Some(path) => use_path(game, shown, Purpose::Save, path),
            None => ask(game, Purpose::Save),
        },
        FileAction::Copy => {
            if let Some(pattern) = selection(game) {
                game.files.enqueue(shown, Task::Copy(Box::new(pattern)));
            }
        }
        FileAction::Cut => {
            if let Some(pattern) = selection(game) {
                game.files.enqueue(shown, Task::Copy(Box::new(pattern)));
                let outcome = game.grid.edit(Edit::DeleteSelection);
                game.notices.report(outcome);
            }
        }
        FileAction::Paste => game.files.enqueue(
            shown,
            Task::Paste {
                text: String::new(),
                folders: game.folders.clone(),
            },
        ),
        FileAction::KeepSelection(name) => {
            if let Some(mut pattern) = selection(game) {
                pattern.notes = Notes {
                    name,
                    ..Notes::default()
                };
                let folder = game.folders.my_patterns();
                game.files.enqueue(
                    shown,
                    Task::Keep {
                        folder,
                        pattern: Box::new(pattern),
                    },
                );
            }
        }
        FileAction::Choose(offer, index) => game.files.enqueue(
            shown,
            Task::Choose {
                offer,
                index,
                folders: game.folders.clone(),
            },
        ),
        FileAction::Restore(path) => start_opening(game, shown, Task::Restore(path)),
        FileAction::Cancel => game.files.jobs.retain(|job| !job.is_optional),
    }
}

fn ask(game: &mut GameParams, purpose: Purpose) {
    game.files.dialog.ask(purpose, &game.grid, &game.settings);
}

/// Where Save writes without asking: where the board is being saved to, or else its own file.
fn save_target(game: &GameParams) -> Option<PathBuf> {
    for job in game.files.jobs.iter().rev() {
        if let Task::Save { path, point, .. } = &job.task
            && game.grid.continues(point)
        {
            return Some(path.clone());
        }
    }
    game.grid.path_to_overwrite().map(PathBuf::from)
}

/// The selected cells as a pattern of their own. If there are none, says so.
fn selection(game: &mut GameParams) -> Option<Pattern> {
    let selected = game.grid.selected_cells().unwrap_or_default();
    if selected.is_empty() {
        game.notices.tell(msg!("nothing-selected"));
        return None;
    }
    // Cells that span more than half of the plane don't fit from the origin on.
    let cells = selected.placed_at((0, 0)).unwrap_or(selected);
    let rule = game.grid.pattern().rule.on(Topology::ENDLESS);
    Some(Pattern {
        rule,
        ..Pattern::of(cells)
    })
}

fn start_opening(game: &mut GameParams, asker: DocumentId, task: Task) {
    // Another try makes the last complaint stale, but one of several dropped files does not.
    if !game.files.jobs.iter().any(|job| job.task.is_opening()) {
        game.notices.withdraw(Topic::Opening);
    }
    game.files.enqueue(asker, task);
}

fn use_path(game: &mut GameParams, asker: DocumentId, purpose: Purpose, path: PathBuf) {
    match purpose {
        Purpose::Open => start_opening(
            game,
            asker,
            Task::Open {
                source: path,
                preset: None,
                folders: game.folders.clone(),
            },
        ),
        Purpose::Hold => game.files.enqueue(
            asker,
            Task::Hold {
                path,
                folders: game.folders.clone(),
            },
        ),
        Purpose::Folder => game.settings.add_folder(path),
        Purpose::Save | Purpose::Png | Purpose::Gif => write(game, asker, purpose, &path),
    }
}

fn write(game: &mut GameParams, asker: DocumentId, purpose: Purpose, chosen: &Path) {
    let Some(document) = game.tabs.find_mut(&mut game.grid, asker) else {
        game.notices.warn(msg!("tab-is-gone"));
        return;
    };
    if purpose != Purpose::Save && document.hides_answers() {
        game.notices.tell(msg!("solving-run-first"));
        return;
    }
    let path = purpose.complete(chosen, purpose.extension(document).unwrap_or_default());
    // The dialog could only ask about the name that it was given.
    if path != chosen && path.exists() {
        game.files
            .dialog
            .ask_about_replacing(purpose, document, &path);
        return;
    }
    let task = match purpose {
        Purpose::Save => Task::Save {
            path,
            board: Box::new(document.board().clone()),
            point: document.save_point(),
        },
        _ => Task::Export {
            path,
            request: Box::new(export_request(document, purpose, &game.settings)),
        },
    };
    game.files.enqueue(asker, task);
}

/// A picture shows the selection or the view. An animation of a selection runs those cells alone.
pub fn export_request(document: &Document, purpose: Purpose, settings: &Settings) -> ExportRequest {
    let mut pattern = document.pattern().clone();
    let mut area = document.tools.selection.unwrap_or(document.view.visible());
    if purpose == Purpose::Gif
        && let Some(selected) = document.selected_cells()
    {
        pattern.cells = selected;
        area = area.grown(ANIMATION_MARGIN);
    }
    ExportRequest {
        area: area.intersection(document.topology().area()),
        pattern,
        options: settings.export,
        theme: document.look.theme_or(settings.theme),
        by_age: settings.by_age,
        trails: settings.trails,
    }
}
