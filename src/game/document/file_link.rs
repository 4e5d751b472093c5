//! A document's file and name, and whether it has changed since it was saved.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};

use super::{Document, Exercise};
use crate::catalog::Preset;
use crate::game::board::Board;
use crate::game::files::file_name;
use crate::life::Notes;
use crate::text::{UserMessage, msg};

/// What the player has made of a board. Running it doesn't make another version, and undoing an edit
/// brings the earlier one back.
#[derive(Clone, PartialEq)]
pub(super) struct Version {
    /// The serial of the last edit's checkpoint.
    pub edit: u64,
    pub notes: Notes,
}

/// The file that a board was opened from or saved to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileLink {
    pub path: PathBuf,
    /// Whether Save may write to it unasked. Not if the file holds more than Glidery read from it.
    pub is_rewritable: bool,
    /// How the file looked when it was read or written, if that could be seen.
    #[serde(default)]
    pub stamp: Option<FileStamp>,
    /// The generation in the file, if it was opened and has not been saved to since.
    #[serde(default)]
    pub opened_generation: Option<String>,
}

/// Changes when anything writes to a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileStamp {
    bytes: u64,
    modified_micros: u64,
}

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok()?;
        let modified = metadata.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
        Some(Self {
            bytes: metadata.len(),
            modified_micros: modified.as_micros() as u64,
        })
    }
}

/// What a save holds, noted when it is asked for, since the board may change while it is written.
#[derive(Clone)]
pub struct SavePoint {
    timeline: u64,
    version: Version,
}

impl Document {
    pub fn from_file(board: Board, file: FileLink) -> Self {
        let mut document = Self::opened(board);
        document.link_to(file);
        document
    }

    pub(super) fn link_to(&mut self, file: FileLink) {
        self.file = Some(file);
        self.file_timeline = self.history.timeline.identity;
    }

    /// Where Save may write without asking. That must not destroy anything that the player hasn't seen
    /// or changed: a file's contents since it was read, or a pattern that they have only run.
    pub fn path_to_overwrite(&self) -> Option<&Path> {
        let file = self.file()?;
        let is_as_it_was = FileStamp::of(&file.path).is_none_or(|now| Some(now) == file.stamp);
        let generation = self.board.pattern.generation.to_string();
        let has_run = file
            .opened_generation
            .as_ref()
            .is_some_and(|opened| *opened != generation);
        (file.is_rewritable && is_as_it_was && !has_run).then_some(&file.path)
    }

    /// Whether both are of one file, and that hasn't changed between their reading or writing it.
    pub(in crate::game) fn has_same_file(&self, other: &Self) -> bool {
        match (self.file(), other.file()) {
            (Some(own), Some(others)) => own.path == others.path && own.stamp == others.stamp,
            _ => false,
        }
    }

    pub fn file(&self) -> Option<&FileLink> {
        self.file
            .as_ref()
            .filter(|_| self.file_timeline == self.history.timeline.identity)
    }

    pub fn path(&self) -> Option<&Path> {
        self.file().map(|file| file.path.as_path())
    }

    pub(super) fn version(&self) -> Version {
        Version {
            edit: self.last_edit().serial,
            notes: self.board.pattern.notes.clone(),
        }
    }

    pub fn has_unsaved_changes(&self) -> bool {
        let is_saved = self.saved.as_ref().is_some_and(|saved| {
            saved.edit == self.last_edit().serial && saved.notes == self.board.pattern.notes
        });
        let has_nothing_to_save = self.file().is_none() && self.last_edit().board.is_empty();
        !is_saved && !has_nothing_to_save && self.exercise.is_none()
    }

    pub fn save_point(&self) -> SavePoint {
        SavePoint {
            timeline: self.history.timeline.identity,
            version: self.version(),
        }
    }

    /// Whether `point` was taken of the present board, before or after any edits to it.
    pub fn continues(&self, point: &SavePoint) -> bool {
        point.timeline == self.history.timeline.identity
    }

    pub fn mark_saved(&mut self, path: PathBuf, stamp: Option<FileStamp>, point: SavePoint) {
        self.file = Some(FileLink {
            path,
            is_rewritable: true,
            stamp,
            opened_generation: None,
        });
        self.file_timeline = point.timeline;
        self.saved = Some(point.version);
        self.is_untouched = false;
    }

    /// The name on its tab.
    pub fn title(&self) -> UserMessage {
        match &self.exercise {
            Some(Exercise::Lesson(state)) => msg!(format!("lesson-{}", state.lesson().id)),
            Some(Exercise::Puzzle(state)) => state.puzzle().title(),
            None => match self.own_name() {
                Some(name) => msg!("verbatim", text = name),
                None => match self.scene() {
                    Some(scene) => scene.title(),
                    None => default_title(self.board.preset, self.number),
                },
            },
        }
    }

    /// Its file's name, or else the one in its notes.
    pub fn own_name(&self) -> Option<String> {
        if let Some(path) = self.path() {
            return Some(file_name(path));
        }
        let name = self.board.pattern.notes.name.trim();
        (!name.is_empty()).then(|| name.to_owned())
    }
}

/// What to call a board that has no name. The first of its kind needs no number.
pub fn default_title(preset: Option<Preset>, number: u32) -> UserMessage {
    let kind = match preset {
        Some(preset) => msg!(format!("preset-{}", preset.id())),
        None => msg!("untitled"),
    };
    match number {
        1 => kind,
        _ => msg!("numbered", name = kind, number = number.to_string()),
    }
}
