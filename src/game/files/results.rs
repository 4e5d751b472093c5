//! Brings the result of a job to the document that asked for it.

use super::chooser::{Intent, LastChoice};
use super::file_name;
use super::reading::{Arrival, Extras};
use super::task::Done;
use crate::analysis::small_velocity;
use crate::formats::{Loaded, Warning};
use crate::game::action::{Edit, ToolAction};
use crate::game::document::{Document, DocumentId};
use crate::game::notices::Topic;
use crate::game::params::GameParams;
use crate::game::tools::Held;
use crate::life::{Rule, Topology};
use crate::text::{UserMessage, msg, quoted};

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

/// Puts a pasted or picked pattern in the player's hand. An empty board takes its rule as well.
/// Returns a warning for each way in which the board doesn't suit it.
fn hold(game: &mut GameParams, asker: DocumentId, loaded: &Loaded) -> Vec<UserMessage> {
    let mut warnings = Vec::new();
    let Some(document) = game.tabs.find_mut(&mut game.grid, asker) else {
        return warnings;
    };
    let pattern = &loaded.pattern;

    let rule = pattern.rule.on(document.topology());
    let spelling = pattern.rule.on(Topology::ENDLESS).to_string();
    // Text that names no rule reads as Life, which is no reason to leave another.
    if document.cells().is_empty() && !rule.is_life() && rule != document.pattern().rule {
        let outcome = document.edit(Edit::SetRule(rule.clone()));
        if outcome.is_ok() && !loaded.is_rule_alone {
            game.notices
                .tell(msg!("board-takes-rule", rule = quoted(&spelling)));
        }
        game.notices.report(outcome);
    }
    if loaded.is_rule_alone {
        return warnings;
    }
    if !run_alike(&rule, &document.pattern().rule) {
        warnings.push(msg!("other-rule", rule = quoted(&spelling)));
    }
    let edges = pattern.rule.topology;
    if !edges.is_endless() && edges != document.topology() {
        warnings.push(msg!("other-edges"));
    }
    let cells = document
        .pattern()
        .rule
        .convert(&pattern.cells, &pattern.rule);
    if pattern.cells.has_states() && cells != pattern.cells {
        warnings.push(msg!("states-dropped-by-board"));
    }
    let heading = small_velocity(&pattern.cells, pattern).map(|(shift, _)| shift);
    document.use_tool(ToolAction::Hold(Held::new(&cells, heading)));
    warnings
}

/// Whether two rules differ in nothing but History.
fn run_alike(first: &Rule, second: &Rule) -> bool {
    let plain = |rule: &Rule| rule.with_history(false).unwrap_or_else(|| rule.clone());
    plain(first) == plain(second)
}
