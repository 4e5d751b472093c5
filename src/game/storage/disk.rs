//! Makes the files on disk match the game.
//!
//! [`Disk`] knows what it has written, and notes a write only once it has succeeded. So whatever
//! failed is tried again by the next [`sync`](Disk::sync), with no list of failures to keep.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::slot::{Slot, TabState};
use super::{Folders, collection_file, earlier, preferences};
use crate::game::collection::Finds;
use crate::game::document::{BoardRecord, DocumentId, Drawing};
use crate::game::settings::{Progress, Settings};
use crate::text::UserMessage;

/// A copy of one tab.
#[derive(Clone)]
pub struct TabCopy {
    pub id: DocumentId,
    pub state: TabState,
    pub revision: u64,
    pub board: Arc<BoardRecord>,
}

/// Boards are compared by their revisions, which costs nothing.
impl PartialEq for TabCopy {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.revision == other.revision && self.state == other.state
    }
}

/// A copy of everything that the game keeps.
#[derive(Clone, PartialEq)]
pub struct GameCopy {
    pub settings: Settings,
    pub progress: Progress,
    pub finds: Arc<Finds>,
    pub tabs: Vec<TabCopy>,
}

/// A tab's autosave, and what is in it.
pub struct SavedTab {
    pub slot: Slot,
    pub state: Option<TabState>,
    pub revision: Option<u64>,
}

pub struct Disk {
    pub folders: Folders,
    pub settings: Settings,
    pub progress: Progress,
    pub finds: Arc<Finds>,
    pub tabs: HashMap<DocumentId, SavedTab>,
    /// Not yet among the earlier boards.
    pub drawings: Vec<Drawing>,
}

impl Disk {
    /// Writes whatever differs from `game`. Returns the problems.
    pub fn sync(&mut self, game: &GameCopy) -> Vec<UserMessage> {
        let mut problems = Vec::new();
        // Drawings go first, since the autosaves that hold them now are about to be overwritten.
        problems.extend(self.write_drawings().err());
        for tab in &game.tabs {
            problems.extend(self.write_tab(tab).err());
        }
        self.delete_closed_tabs(game);
        problems.extend(self.write_finds(&game.finds).err());
        problems.extend(self.write_settings(&game.settings).err());
        problems.extend(self.write_progress(&game.progress).err());
        problems
    }

    fn write_drawings(&mut self) -> Result<(), UserMessage> {
        let mut outcome = Ok(());
        for drawing in std::mem::take(&mut self.drawings) {
            if let Err(problem) = earlier::add(&self.folders, &drawing.record) {
                // The autosave that has it is given up, and so returns as a tab at the next launch.
                if let Some(source) = drawing.source {
                    self.tabs.remove(&source);
                }
                self.drawings.push(Drawing {
                    source: None,
                    ..drawing
                });
                outcome = Err(problem);
            }
        }
        outcome
    }

    fn write_tab(&mut self, tab: &TabCopy) -> Result<(), UserMessage> {
        let saved = match self.tabs.entry(tab.id) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let slot = Slot::create(&self.folders.autosaves())?;
                entry.insert(SavedTab {
                    slot,
                    state: None,
                    revision: None,
                })
            }
        };
        // The state goes first, since a board without one is taken for an autosave from before tabs.
        if saved.state.as_ref() != Some(&tab.state) {
            saved.slot.save_state(&tab.state)?;
            saved.state = Some(tab.state.clone());
        }
        if saved.revision != Some(tab.revision) {
            saved.slot.save_board(&tab.board)?;
            saved.revision = Some(tab.revision);
        }
        Ok(())
    }

    fn delete_closed_tabs(&mut self, game: &GameCopy) {
        let is_closed =
            |id: &DocumentId, _: &mut SavedTab| game.tabs.iter().all(|tab| tab.id != *id);
        for (_, saved) in self.tabs.extract_if(is_closed) {
            saved.slot.delete();
        }
    }

    fn write_settings(&mut self, settings: &Settings) -> Result<(), UserMessage> {
        if *settings != self.settings {
            preferences::save_settings(&self.folders, settings)?;
            self.settings = settings.clone();
        }
        Ok(())
    }

    fn write_finds(&mut self, finds: &Arc<Finds>) -> Result<(), UserMessage> {
        if *finds != self.finds {
            collection_file::save(&self.folders, finds)?;
            self.finds = Arc::clone(finds);
        }
        Ok(())
    }

    fn write_progress(&mut self, progress: &Progress) -> Result<(), UserMessage> {
        if *progress != self.progress {
            preferences::save_progress(&self.folders, progress)?;
            self.progress = progress.clone();
        }
        Ok(())
    }
}
