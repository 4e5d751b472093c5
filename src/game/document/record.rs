//! A document as plain values: what an autosave, an earlier board or a duplicate is made from.

use serde::{Deserialize, Serialize};

use super::change::Cause;
use super::file_link::Version;
use super::{Document, DocumentId, FileLink, Look, StoredExercise};
use crate::game::board::Board;
use crate::game::history::{History, Origin};
use crate::game::view::{CameraPose, View};

/// A record holds every board that a run began with, and this many of the last edits that were made
/// during a run. A drag on a running board makes one of those in each generation.
const MAX_RUNNING_EDITS: usize = 15;

/// A board at one moment of a run.
#[derive(Clone)]
pub struct Moment {
    pub board: Board,
    pub origin: Origin,
}

/// A board, with the edits that it came from. A run destroys a drawing, so the board alone isn't enough.
#[derive(Clone)]
pub struct BoardRecord {
    pub present: Moment,
    /// At other generations than the present, oldest first.
    pub edits: Vec<Moment>,
    pub is_drawn: bool,
    /// The document's own name, if it had one.
    pub name: Option<String>,
    pub pose: CameraPose,
    pub speed: f64,
}

impl BoardRecord {
    /// Oldest first.
    fn moments(&self) -> Vec<&Moment> {
        let mut moments: Vec<_> = self.edits.iter().chain([&self.present]).collect();
        moments.sort_by_key(|moment| &moment.board.pattern.generation);
        moments
    }

    /// The board as the player would know it: where the last run began, unless that was empty.
    pub fn drawing(&self) -> &Board {
        let mut candidates = self.moments();
        candidates.retain(|moment| !moment.board.is_empty());
        let rank = |moment: &&Moment| match moment.origin {
            Origin::Evolved => 0,
            Origin::EditedWhileRunning => 1,
            Origin::SetUp => 2,
        };
        // Of equals, this gives the last.
        &candidates
            .into_iter()
            .max_by_key(rank)
            .unwrap_or(&self.present)
            .board
    }
}

/// A board on its way to Earlier boards.
pub struct Drawing {
    pub record: BoardRecord,
    /// The document whose autosave may still hold it.
    pub source: Option<DocumentId>,
}

/// What a tab has besides its board. It is small, and stored apart so that looking round a giant
/// pattern doesn't write the pattern again. Fields may be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DocumentState {
    pub view: CameraPose,
    /// `None` is flat out.
    pub speed: Option<f64>,
    pub look: Look,
    pub file: Option<FileLink>,
    pub has_unsaved_changes: bool,
    pub is_untouched: bool,
    /// Whether Earlier boards has its drawing already.
    pub is_kept: bool,
    pub number: u32,
    pub exercise: Option<StoredExercise>,
    /// The id of the scene that the board came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene: Option<String>,
}

impl Document {
    pub fn record(&self) -> BoardRecord {
        let now = self.offset();
        let last_edit = self.last_edit();
        let all_edits: Vec<_> = self.history.timeline.edits().collect();
        let first_recent = all_edits.len().saturating_sub(MAX_RUNNING_EDITS);
        let mut edits = Vec::new();
        for (index, edit) in all_edits.into_iter().enumerate() {
            let is_needed = edit.serial == last_edit.serial || edit.origin == Origin::SetUp;
            if edit.offset != now && (index >= first_recent || is_needed) {
                edits.push(Moment {
                    board: edit.board.clone(),
                    origin: edit.origin,
                });
            }
        }
        let origin = if last_edit.offset == now {
            last_edit.origin
        } else {
            Origin::Evolved
        };
        BoardRecord {
            present: Moment {
                board: self.board.clone(),
                origin,
            },
            edits,
            is_drawn: self.history.timeline.is_drawn,
            name: self.own_name(),
            pose: self.view.pose,
            speed: self.simulation.speed(),
        }
    }

    pub fn state(&self) -> DocumentState {
        let speed = self.simulation.speed();
        // JSON can't hold a path that isn't Unicode.
        let file = self.file().filter(|file| file.path.to_str().is_some());
        DocumentState {
            view: self.view.pose,
            speed: speed.is_finite().then_some(speed),
            look: self.look,
            file: file.cloned(),
            has_unsaved_changes: self.has_unsaved_changes(),
            is_untouched: self.is_untouched,
            is_kept: self.is_drawing_kept(),
            number: self.number,
            scene: self.scene().map(|scene| scene.id.clone()),
            exercise: self.exercise.as_ref().map(StoredExercise::of),
        }
    }

    /// A document at the record's present, with its edits on the timeline and nothing to undo.
    pub fn from_record(record: &BoardRecord) -> Self {
        Self::from_record_at(record, &record.present.board)
    }

    /// `shown` is one of the record's boards.
    fn from_record_at(record: &BoardRecord, shown: &Board) -> Self {
        let mut board = shown.clone();
        board.pattern.notes = record.present.board.pattern.notes.clone();
        let moments = record
            .moments()
            .into_iter()
            .map(|moment| (&moment.board, moment.origin));
        let mut document = Self::opened(board.clone());
        document.history = History::of_moments(moments, &board);
        document.history.timeline.is_drawn = record.is_drawn;
        document.change(board, Cause::Retrace);
        document.saved = None;
        document.view = View {
            pose: record.pose,
            lattice: document.view.lattice,
            ..View::default()
        };
        document.simulation.set_speed(record.speed);
        document
    }

    /// One of the earlier boards, showing what was drawn. The rest of its run is on the timeline.
    pub fn from_earlier_board(record: &BoardRecord) -> Self {
        let mut record = record.clone();
        let notes = &mut record.present.board.pattern.notes;
        if notes.name.is_empty() {
            notes.name = record.name.clone().unwrap_or_default();
        }
        let mut document = Self::from_record_at(&record, record.drawing());
        document.kept.push(document.newest_version());
        document.fit_view();
        document
    }

    /// A tab as it was when the game ended.
    pub fn restored(record: &BoardRecord, state: DocumentState) -> Self {
        let mut document = Self::from_record(record);
        document.view.pose = state.view;
        document
            .simulation
            .set_speed(state.speed.unwrap_or(f64::INFINITY));
        document.look = state.look;
        document.number = state.number;
        document.is_untouched = state.is_untouched;
        if let Some(file) = state.file {
            document.link_to(file);
        }
        if !state.has_unsaved_changes {
            document.saved = Some(document.version());
        }
        if state.is_kept {
            document.kept.push(document.newest_version());
        }
        if let Some(id) = &state.scene {
            document.resume_scene(id);
        }
        if let Some(exercise) = state.exercise {
            document.resume_exercise(exercise);
        }
        document
    }

    /// The same board, view and look, with no file. A lesson's or a puzzle's board becomes a free one.
    pub fn duplicate(&self) -> Self {
        let mut copy = Self::from_record(&self.record());
        copy.look = self.look;
        copy
    }

    /// Whether the timeline holds cells that the player has worked on. A puzzle's answer is not a
    /// drawing: its score is what is kept.
    pub fn has_drawing(&self) -> bool {
        let timeline = &self.history.timeline;
        let has_cells = timeline.edits().any(|edit| !edit.board.is_empty());
        let has_notes = !self.board.pattern.notes.comments.is_empty();
        timeline.is_drawn && (has_cells || has_notes) && self.current_puzzle().is_none()
    }

    /// As [`version`](Self::version), but wherever the board is on its timeline. An edit that left
    /// nothing makes no new drawing.
    fn newest_version(&self) -> Version {
        let drawn = self
            .history
            .timeline
            .edits()
            .filter(|edit| !edit.board.is_empty())
            .last();
        Version {
            edit: drawn.unwrap_or(self.last_edit()).serial,
            notes: self.board.pattern.notes.clone(),
        }
    }

    fn is_drawing_kept(&self) -> bool {
        !self.kept.is_empty() && self.kept.contains(&self.newest_version())
    }

    /// Sends the drawing to Earlier boards, if there is one and it isn't there yet. Call before
    /// anything that would take it off the board for good.
    pub(in crate::game) fn keep_drawing(&mut self) {
        if self.has_drawing() && !self.is_drawing_kept() {
            self.kept.push(self.newest_version());
            self.drawings_to_keep.push(Drawing {
                record: self.record(),
                source: Some(self.id),
            });
        }
    }

    /// Call before the board's future is discarded, since that may hold a drawing.
    pub(super) fn keep_later_drawing(&mut self) {
        if self.history.timeline.has_edit_after(self.offset()) {
            self.keep_drawing();
        }
    }

    pub(in crate::game) fn take_drawings(&mut self) -> Vec<Drawing> {
        std::mem::take(&mut self.drawings_to_keep)
    }
}
