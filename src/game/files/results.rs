//! Brings the result of a job to the document that asked for it.

use super::chooser::{Intent, LastChoice};
use super::file_name;
use super::holding::hold;
use super::reading::{Arrival, Extras};
use super::task::Done;
use crate::formats::Warning;
use crate::game::document::{Document, DocumentId};
use crate::game::notices::Topic;
use crate::game::params::GameParams;
use crate::text::msg;

pub fn finish_jobs(mut game: GameParams) {
    let mut index = 0;
    while let Some(job) = game.files.jobs.get_mut(index) {
        let Some(result) = job.running.as_mut().and_then(|running| running.result()) else {
            index += 1;
            continue;
        };
        let job = game.files.jobs.remove(index);
        let topic = job.task.topic(job.document);
        match result.unwrap_or_else(|panicked| Err(panicked.into())) {
            Ok(done) => {
                // Of several dropped files, one that opens says nothing about the others.
                if topic != Topic::Opening {
                    game.notices.withdraw(topic);
                }
                deliver(&mut game, job.document, done);
            }
            Err(problem) => game.notices.warn_about(topic, problem),
        }
    }
}

pub(super) fn deliver(game: &mut GameParams, asker: DocumentId, done: Done) {
    match done {
        Done::Opened {
            board,
            file,
            warnings,
            extras,
        } => {
            announce(game, None, &warnings, extras);
            let document = match file {
                Some(file) => {
                    game.settings.note_recent(&file.path);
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
        Done::Picked(arrival) => {
            let Arrival { loaded, extras } = *arrival;
            let source = extras.source.clone();
            game.notices.withdraw(Topic::Holding);
            // "Pattern 2 of 3" would now seem to be about this one.
            let last_choice = &mut game.files.chooser.last_choice;
            last_choice.take_if(|last| matches!(last.offer.intent, Intent::Hold));
            announce(game, Some(Topic::Holding), &loaded.warnings, extras);
            for warning in hold(game, asker, &loaded) {
                game.notices
                    .warn_of_source(source.as_deref(), Some(Topic::Holding), warning);
            }
        }
        Done::Offered(offer) => {
            if matches!(offer.intent, Intent::Open(_))
                && let Some(source) = &offer.path
                && let Ok(path) = std::path::absolute(source)
            {
                game.settings.note_recent(&path);
            }
            game.files.chooser.show(offer);
        }
        Done::Chosen { offer, index, done } => {
            deliver(game, asker, *done);
            let document = match offer.intent {
                Intent::Hold => asker,
                Intent::Open(_) => game.grid.id(),
            };
            game.files.chooser.last_choice = Some(LastChoice {
                offer,
                index,
                document,
            });
        }
        Done::Saved {
            path,
            stamp,
            point,
            warnings,
        } => {
            let path = std::path::absolute(&path).unwrap_or(path);
            game.settings.note_recent(&path);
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

/// Tells the player what came with a pattern. An archive's patterns join the palette.
fn announce(game: &mut GameParams, topic: Option<Topic>, warnings: &[Warning], extras: Extras) {
    let source = extras.source.as_deref();
    for warning in warnings.iter().map(Warning::message).chain(extras.problems) {
        game.notices.warn_of_source(source, topic, warning);
    }
    if !extras.installed_rules.is_empty() {
        let names = extras.installed_rules.join(", ");
        game.notices.tell(msg!("rules-installed", names = names));
        // A file that named one of them could not be read until now.
        game.library.previews.retain(|_, preview| preview.is_ok());
    }
    if let Some(folder) = extras.unpacked_to {
        game.notices
            .tell(msg!("archive-in-palette", name = file_name(&folder)));
        game.settings.add_folder(folder);
    }
}
