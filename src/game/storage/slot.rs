//! The autosave of one tab: three files with one stem.
//!
//! | Ending | Holds |
//! | --- | --- |
//! | `.json` | the board |
//! | `.tab` | its place in the row, its view and the rest of its state |
//! | `.lock` | nothing. The window that has the tab open holds a lock on it |

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::board_file::{self, checked_pose};
use super::versioned;
use crate::formats::{cannot_save, io_cause};
use crate::game::document::{BoardRecord, DocumentState};
use crate::text::UserMessage;

const TAB_VERSION: u64 = 1;

/// The contents of a `.tab` file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TabState {
    pub position: usize,
    pub is_shown: bool,
    #[serde(flatten)]
    pub document: DocumentState,
}

/// The right to write one autosave. The system gives it up when the process ends, however it ends.
pub struct Slot {
    board_path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// `None` if another window has it.
    pub fn claim(board_path: &Path) -> Option<Self> {
        // Where a lock can't be made or isn't supported, having the board matters more.
        let lock = File::create(board_path.with_extension("lock")).ok();
        if let Some(file) = &lock
            && matches!(file.try_lock(), Err(TryLockError::WouldBlock))
        {
            return None;
        }
        Some(Self {
            board_path: board_path.to_owned(),
            _lock: lock,
        })
    }

    pub fn create(folder: &Path) -> Result<Self, UserMessage> {
        fs::create_dir_all(folder).map_err(|error| cannot_save(folder, io_cause(&error)))?;
        loop {
            if let Some(slot) = Self::claim(&board_file::fresh_path(folder)) {
                return Ok(slot);
            }
        }
    }

    fn tab_path(&self) -> PathBuf {
        self.board_path.with_extension("tab")
    }

    /// False for an autosave from before there were tabs.
    pub fn is_tab(&self) -> bool {
        self.tab_path().exists()
    }

    pub fn load_board(&self) -> Result<Option<BoardRecord>, UserMessage> {
        board_file::load(&self.board_path)
    }

    pub fn load_state(&self) -> Result<Option<TabState>, UserMessage> {
        versioned::load_with(&self.tab_path(), TAB_VERSION, |_, json| {
            let mut state: TabState = serde_json::from_slice(json).ok()?;
            state.document.view = checked_pose(state.document.view)?;
            Some(state)
        })
    }

    pub fn save_board(&self, record: &BoardRecord) -> Result<(), UserMessage> {
        board_file::save(&self.board_path, record)
    }

    pub fn save_state(&self, state: &TabState) -> Result<(), UserMessage> {
        versioned::save(&self.tab_path(), TAB_VERSION, state)
    }

    /// Moves the board to `folder` with its time unchanged. If that fails, it stays for another try.
    pub fn move_board_to(self, folder: &Path) {
        let name = self.board_path.file_name().unwrap_or_default();
        let moved = fs::create_dir_all(folder)
            .and_then(|()| fs::rename(&self.board_path, folder.join(name)));
        if moved.is_ok() {
            self.delete();
        }
    }

    /// The board goes first, so that a kill halfway leaves nothing that looks like a tab.
    pub fn delete(self) {
        for path in [
            self.board_path.clone(),
            self.tab_path(),
            self.board_path.with_extension("lock"),
        ] {
            // At worst a closed tab comes back.
            let _ = fs::remove_file(path);
        }
    }
}
