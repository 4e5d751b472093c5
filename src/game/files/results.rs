//! Brings the result of a job to the document that asked for it.

use std::path::Path;

use super::task::Done;
use super::{file_name, requests};
use crate::analysis::Orbit;
use crate::formats::Loaded;
use crate::game::action::{Edit, ToolAction};
use crate::game::document::{Document, DocumentId};
use crate::game::notices::Topic;
use crate::game::params::GameParams;
use crate::game::settings::Settings;
use crate::game::tools::Held;
use crate::text::msg;

/// As many as a menu shows without scrolling.
const MAX_RECENT_FILES: usize = 10;

pub fn finish_jobs(mut game: GameParams) {
    if let Some((question, path)) = game.files.dialog.take_native_answer() {
        requests::use_path(&mut game, question.document, question.purpose, path);
    }
    let mut index = 0;
    while let Some(job) = game.files.jobs.get_mut(index) {
        let Some(result) = job.running.as_mut().and_then(|running| running.result()) else {
            index += 1;
            continue;
        };
        let job = game.files.jobs.remove(index);
        match result.unwrap_or_else(|panicked| Err(panicked.into())) {
            Ok(done) => deliver(&mut game, job.document, done),
            Err(problem) if job.task.is_opening() => {
                game.notices.warn_about(Topic::Opening, problem)
            }
            Err(problem) => game.notices.warn(problem),
        }
    }
}

pub(super) fn deliver(game: &mut GameParams, asker: DocumentId, done: Done) {
    match done {
        Done::Opened {
            board,
            file,
            warnings,
        } => {
            for warning in warnings {
                game.notices.warn(warning.message());
            }
            let document = match file {
                Some(file) => {
                    note_recent(&mut game.settings, &file.path);
                    Document::from_file(*board, file)
                }
                None => Document::opened(*board),
            };
            game.tabs.open(&mut game.grid, document, asker);
        }
        Done::Restored(record) => {
            game.tabs
                .open(&mut game.grid, Document::from_earlier_board(&record), asker)
        }
        Done::Picked(loaded) => hold(game, asker, *loaded),
        Done::Saved {
            path,
            stamp,
            point,
            warnings,
        } => {
            let path = std::path::absolute(&path).unwrap_or(path);
            note_recent(&mut game.settings, &path);
            game.notices.tell(msg!("saved", name = file_name(&path)));
            for warning in warnings {
                game.notices.warn(warning);
            }
            if let Some(document) = game.document_mut(asker) {
                document.mark_saved(path, stamp, point);
            }
        }
        Done::Kept => {
            game.library.rescan();
            game.notices.tell(msg!("kept-in-palette"));
        }
        Done::Exported(path) => game.notices.tell(msg!("saved", name = file_name(&path))),
        Done::Copied(text) => {
            if let Some(clipboard) = &mut game.clipboard {
                clipboard.set_text(&text);
            }
            game.files.clipboard = text;
            game.notices.tell(msg!("copied"));
        }
    }
}

fn note_recent(settings: &mut Settings, path: &Path) {
    // Settings are JSON, which can't hold a path that isn't Unicode.
    if path.is_file() && path.to_str().is_some() {
        settings.recent_files.retain(|recent| recent != path);
        settings.recent_files.insert(0, path.to_owned());
        settings.recent_files.truncate(MAX_RECENT_FILES);
    }
}

/// Puts a pasted or picked pattern in the player's hand. An empty board takes its rule as well.
fn hold(
    game: &mut GameParams,
    asker: DocumentId,
    Loaded {
        pattern, warnings, ..
    }: Loaded,
) {
    let Some(document) = game.tabs.find_mut(&mut game.grid, asker) else {
        return;
    };
    for warning in warnings {
        game.notices.warn(warning.message());
    }
    let rule = pattern.rule.on(document.topology());
    if rule != document.pattern().rule {
        // Text that names no rule reads as Life, which is no reason to leave another.
        if document.cells().is_empty() && !rule.is_life() {
            game.notices.report(document.edit(Edit::SetRule(rule)));
        } else {
            game.notices
                .tell(msg!("other-rule", rule = pattern.rule.to_string()));
        }
    }
    let orbit = Orbit::of_small(&pattern.cells, &pattern);
    let heading = orbit.filter(Orbit::moves).map(|orbit| orbit.shift);
    document.use_tool(ToolAction::Hold(Held::new(&pattern.cells, heading)));
}
