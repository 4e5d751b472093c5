//! Brings back the settings, the progress and the tabs at launch.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::World;

use super::disk::{Disk, GameCopy, SavedTab};
use super::preferences::{self, LoadedSettings};
use super::slot::Slot;
use super::{Folders, Storage, board_file, collection_file};
use crate::game::collection::Collection;
use crate::game::document::{Document, Look};
use crate::game::grid::Grid;
use crate::game::notices::Notices;
use crate::game::tabs::Tabs;
use crate::text::UserMessage;

struct RestoredTab {
    document: Document,
    saved: SavedTab,
}

/// Inserts the resources that are kept between runs, and the notices about any that couldn't be.
pub fn restore(world: &mut World, folders: &Folders) {
    let mut notices = Notices::default();
    let LoadedSettings { settings, look } =
        reported(preferences::load_settings(folders), &mut notices).unwrap_or_default();
    let progress = reported(preferences::load_progress(folders), &mut notices).unwrap_or_default();
    let finds =
        Arc::new(reported(collection_file::load(folders), &mut notices).unwrap_or_default());

    let mut restored = restore_tabs(folders, look, &mut notices);
    restored.sort_by_key(|tab| {
        tab.saved
            .state
            .as_ref()
            .map_or(usize::MAX, |state| state.position)
    });
    let shown = restored
        .iter()
        .position(|tab| tab.saved.state.as_ref().is_none_or(|state| state.is_shown));
    let mut documents = Vec::new();
    let mut saved_tabs = HashMap::new();
    for RestoredTab { document, saved } in restored {
        saved_tabs.insert(document.id(), saved);
        documents.push(document);
    }
    let mut welcome = None;
    if documents.is_empty() {
        let document = welcome_document(look);
        welcome = Some(document.id());
        documents.push(document);
    }
    let (tabs, shown) = Tabs::of(documents, shown.unwrap_or(0));

    let disk = Disk {
        folders: folders.clone(),
        settings: settings.clone(),
        progress: progress.clone(),
        finds: Arc::clone(&finds),
        tabs: saved_tabs,
        drawings: Default::default(),
    };
    let copy = GameCopy {
        settings: settings.clone(),
        progress: progress.clone(),
        finds: Arc::clone(&finds),
        tabs: Vec::new(),
    };
    world.insert_resource(Storage::new(disk, copy, welcome));
    world.insert_resource(Grid(shown));
    world.insert_resource(tabs);
    world.insert_resource(settings);
    world.insert_resource(progress);
    world.insert_resource(Collection::of(finds));
    world.insert_resource(notices);
    world.insert_resource(folders.clone());
}

fn reported<T>(loaded: Result<Option<T>, UserMessage>, notices: &mut Notices) -> Option<T> {
    loaded.unwrap_or_else(|problem| {
        notices.warn(problem);
        None
    })
}

/// `old_look` is from settings of version 1.
fn welcome_document(old_look: Option<Look>) -> Document {
    let mut document = Document::welcome();
    if let Some(look) = old_look {
        // A classic board's theme and click mode went with that board, which is not here.
        let click_only_adds = look.click_only_adds && look.theme.is_none();
        document.look = Look {
            theme: None,
            click_only_adds,
            ..look
        };
    }
    document
}

/// Every tab that no running window has.
///
/// Before there were tabs, the newest autosave was the board to come back to, and the rest were the
/// earlier boards. They still are, and the one that comes back gets `old_look`.
fn restore_tabs(
    folders: &Folders,
    old_look: Option<Look>,
    notices: &mut Notices,
) -> Vec<RestoredTab> {
    let mut restored = Vec::new();
    let mut has_old_board = false;
    for listing in board_file::list(&folders.autosaves()) {
        let Some(slot) = Slot::claim(&listing.path) else {
            continue;
        };
        let is_old = !slot.is_tab();
        if is_old && has_old_board {
            slot.move_board_to(&folders.earlier_boards());
            continue;
        }
        let Some(record) = reported(slot.load_board(), notices) else {
            // A board that couldn't even be set aside must stay.
            if !listing.path.exists() {
                slot.delete();
            }
            continue;
        };
        let state = reported(slot.load_state(), notices);
        let mut document = match &state {
            Some(state) => Document::restored(&record, state.document.clone()),
            None => Document::from_record(&record),
        };
        if is_old {
            has_old_board = true;
            document.look = old_look.unwrap_or(document.look);
        }
        // A lesson that was between steps has just set out a board that isn't on disk.
        let is_on_disk = *document.board() == record.present.board;
        let saved = SavedTab {
            slot,
            state,
            revision: is_on_disk.then(|| document.revision()),
        };
        restored.push(RestoredTab { document, saved });
    }
    restored
}
