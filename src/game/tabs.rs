//! The row of open documents.
//!
//! The one on screen lives in the [`Grid`](super::grid::Grid) resource, and the others here. So the
//! methods take it as `shown`, and swap it when another tab comes to the front.

use std::collections::VecDeque;

use bevy::prelude::Resource;

use super::document::{Document, DocumentId, Drawing};
use super::history::{HISTORY_BUDGET, fit_in_budget};
use super::set_aside::SetAside;

/// So many closed tabs can be reopened with their undo. Older drawings are in Earlier boards.
const MAX_CLOSED: usize = 10;
/// In bytes. Closed tabs' boards may take this much in all, though the last is kept whatever its size.
const CLOSED_BUDGET: usize = HISTORY_BUDGET / 4;

struct ClosedTab {
    document: Document,
    position: usize,
    board_bytes: usize,
}

#[derive(Resource, Default)]
pub struct Tabs {
    /// In the order of the row, which has the shown one among them at `position`.
    hidden: Vec<Document>,
    position: usize,
    /// The hidden tabs that have been on screen, the most recent last.
    recently_shown: Vec<DocumentId>,
    /// The most recent last.
    closed: VecDeque<ClosedTab>,
    set_aside: SetAside,
    /// From documents that have left the screen, on their way to Earlier boards.
    drawings: Vec<Drawing>,
    openings: u64,
}

impl Tabs {
    /// A row of `documents`, and the one at `position` to put on screen.
    pub fn of(mut documents: Vec<Document>, position: usize) -> (Self, Document) {
        let shown = documents.remove(position);
        (
            Self {
                hidden: documents,
                position,
                ..Self::default()
            },
            shown,
        )
    }

    pub fn count(&self) -> usize {
        self.hidden.len() + 1
    }

    /// Counts the boards that have been [opened](Self::open), even those that were on screen already.
    pub fn openings(&self) -> u64 {
        self.openings
    }

    /// Every open document, from left to right.
    pub fn all<'a>(&'a self, shown: &'a Document) -> impl Iterator<Item = &'a Document> {
        let (left, right) = self.hidden.split_at(self.position);
        left.iter().chain([shown]).chain(right)
    }

    /// Looks among the closed tabs too, since a job may outlast the tab that asked for it.
    pub fn find_mut<'a>(
        &'a mut self,
        shown: &'a mut Document,
        id: DocumentId,
    ) -> Option<&'a mut Document> {
        let closed = self.closed.iter_mut().map(|tab| &mut tab.document);
        let open = std::iter::once(shown).chain(&mut self.hidden);
        let mut documents = open.chain(closed).chain(self.set_aside.iter_mut());
        documents.find(|document| document.id() == id)
    }

    /// Does nothing if there is no such tab.
    pub fn show(&mut self, shown: &mut Document, id: DocumentId) {
        let Some(index) = self.hidden.iter().position(|document| document.id() == id) else {
            return;
        };
        let incoming = self.hidden.remove(index);
        let outgoing = self.swap(shown, incoming);
        self.recently_shown.push(outgoing.id());
        if index < self.position {
            self.hidden.insert(self.position - 1, outgoing);
            self.position = index;
        } else {
            self.hidden.insert(self.position, outgoing);
            self.position = index + 1;
        }
    }

    /// Puts `incoming` on screen, and returns the document that was there.
    fn swap(&mut self, shown: &mut Document, mut incoming: Document) -> Document {
        incoming.take_screen_from(shown);
        self.recently_shown.retain(|id| *id != incoming.id());
        self.drawings.extend(shown.take_drawings());
        std::mem::replace(shown, incoming)
    }

    pub fn show_next(&mut self, shown: &mut Document) {
        self.show_position(shown, (self.position + 1) % self.count());
    }

    pub fn show_previous(&mut self, shown: &mut Document) {
        self.show_position(shown, (self.position + self.count() - 1) % self.count());
    }

    fn show_position(&mut self, shown: &mut Document, position: usize) {
        let id = self.all(shown).nth(position).map(Document::id);
        if let Some(id) = id {
            self.show(shown, id);
        }
    }

    /// Shows the tab, and moves it to `position` in the row.
    pub fn move_to(&mut self, shown: &mut Document, id: DocumentId, position: usize) {
        self.show(shown, id);
        if shown.id() == id {
            self.position = position.min(self.hidden.len());
        }
    }

    /// Shows `document` in a new tab at `position`.
    fn insert(&mut self, shown: &mut Document, mut document: Document, position: usize) {
        self.give_number(&mut document, Some(shown));
        let outgoing = self.swap(shown, document);
        self.recently_shown.push(outgoing.id());
        self.hidden.insert(self.position, outgoing);
        self.position = position.min(self.hidden.len());
    }

    /// Shows `document` in the place of the shown one, whose drawing is kept.
    fn replace(&mut self, shown: &mut Document, mut document: Document) -> Document {
        self.give_number(&mut document, None);
        shown.keep_drawing();
        self.swap(shown, document)
    }

    /// Makes sure that no other nameless board of its kind has the same number. `shown` is the
    /// document on screen, if that is staying open.
    fn give_number(&self, document: &mut Document, shown: Option<&Document>) {
        let mut taken = Vec::new();
        for other in self.hidden.iter().chain(shown) {
            let is_nameless = other.own_name().is_none() && other.exercise().is_none();
            if is_nameless && other.board().preset == document.board().preset {
                taken.push(other.number);
            }
        }
        while taken.contains(&document.number) {
            document.number += 1;
        }
    }

    /// Shows a new board in a tab of its own, at the end of the row.
    pub fn add(&mut self, shown: &mut Document, mut document: Document) {
        document.inherit_look(shown);
        self.insert(shown, document, self.count());
    }

    /// As [`add`](Self::add), but the board takes the tab of `asker` if that is untouched. One that is
    /// open already is only brought to the front.
    pub fn open(&mut self, shown: &mut Document, mut document: Document, asker: DocumentId) {
        self.openings += 1;
        let is_twin = |other: &&Document| match document.file() {
            Some(_) => {
                other.has_same_file(&document) && other.board().preset == document.board().preset
            }
            None => {
                other.exercise().is_none()
                    && other.file().is_none()
                    && other.board() == document.board()
            }
        };
        let twin = self.all(shown).find(is_twin).map(Document::id);
        let is_asker_untouched = self
            .all(shown)
            .any(|other| other.id() == asker && other.is_untouched());
        if let Some(twin) = twin
            && !document.is_untouched()
        {
            self.show(shown, twin);
        } else if is_asker_untouched {
            self.show(shown, asker);
            document.inherit_look(shown);
            self.replace(shown, document);
        } else {
            self.add(shown, document);
        }
    }

    pub fn duplicate(&mut self, shown: &mut Document) {
        let copy = shown.duplicate();
        self.insert(shown, copy, self.position + 1);
    }

    /// One lesson or puzzle follows another in the same tab. The player's own boards are left alone.
    /// One that has been begun goes on from where it was left, in the place of `fresh`.
    pub fn open_exercise(&mut self, shown: &mut Document, fresh: Document) {
        if let Some(same) = self.most_recent(|other| other.has_same_exercise(&fresh)) {
            self.show(shown, same);
        } else if shown.exercise().is_none()
            && let Some(other) = self.most_recent(|other| other.exercise().is_some())
        {
            self.show(shown, other);
        }
        if shown.has_same_exercise(&fresh) && shown.is_worth_resuming() {
            return;
        }
        let exercise = self.set_aside.resume(fresh);
        if shown.exercise().is_some() {
            let left = self.replace(shown, exercise);
            self.set_aside.keep(left);
        } else {
            self.insert(shown, exercise, self.count());
        }
    }

    /// A scene takes the tab of one that was only watched, so that tabs don't pile up.
    pub fn open_scene(&mut self, shown: &mut Document, scene: Document) {
        if !shown.is_unedited_scene()
            && let Some(watched) = self.most_recent(Document::is_unedited_scene)
        {
            self.show(shown, watched);
        }
        if shown.is_unedited_scene() {
            self.replace(shown, scene);
        } else {
            self.insert(shown, scene, self.count());
        }
    }

    /// Closes the lesson or puzzle on screen, and goes back to the player's own board.
    pub fn leave_exercise(&mut self, shown: &mut Document) {
        if shown.exercise().is_none() {
            return;
        }
        let exercise = shown.id();
        if let Some(own) = self.most_recent(|document| document.exercise().is_none()) {
            self.show(shown, own);
        }
        self.close(shown, exercise);
    }

    /// Of the hidden tabs that `is_wanted`, the one that was last on screen, or else the rightmost.
    fn most_recent(&self, is_wanted: impl Fn(&Document) -> bool) -> Option<DocumentId> {
        let recency = |id: &DocumentId| self.recently_shown.iter().position(|other| other == id);
        let wanted = self.hidden.iter().filter(|document| is_wanted(document));
        wanted.map(Document::id).max_by_key(recency)
    }

    /// The tab's drawing goes to Earlier boards. Closing the only tab leaves an empty plane.
    pub fn close(&mut self, shown: &mut Document, id: DocumentId) {
        let Some(position) = self.all(shown).position(|document| document.id() == id) else {
            return;
        };
        if shown.id() == id {
            shown.simulation().release_engine();
            if let Some(next) = self.most_recent(|_| true) {
                self.show(shown, next);
            }
        }
        let mut document = match self.hidden.iter().position(|document| document.id() == id) {
            Some(index) => {
                if index < self.position {
                    self.position -= 1;
                }
                self.hidden.remove(index)
            }
            None => self.replace(shown, Document::blank(None)),
        };
        self.recently_shown.retain(|other| *other != id);
        document.keep_drawing();
        self.drawings.extend(document.take_drawings());
        let is_worth_reopening = !(document.is_untouched() && document.board().is_empty());
        if document.exercise().is_some() {
            self.set_aside.keep(document);
        } else if is_worth_reopening {
            self.remember_closed(document, position);
        }
    }

    fn remember_closed(&mut self, document: Document, position: usize) {
        let board_bytes = document.board().bytes();
        self.closed.push_back(ClosedTab {
            document,
            position,
            board_bytes,
        });
        loop {
            let bytes: usize = self.closed.iter().map(|tab| tab.board_bytes).sum();
            let is_within_limits = self.closed.len() <= MAX_CLOSED && bytes <= CLOSED_BUDGET;
            if is_within_limits || self.closed.len() == 1 {
                return;
            }
            self.closed.pop_front();
        }
    }

    pub fn can_reopen(&self) -> bool {
        !self.closed.is_empty()
    }

    pub fn reopen(&mut self, shown: &mut Document) {
        let Some(ClosedTab {
            document, position, ..
        }) = self.closed.pop_back()
        else {
            return;
        };
        let is_stand_in =
            self.hidden.is_empty() && shown.is_untouched() && shown.board().is_empty();
        if is_stand_in {
            self.replace(shown, document);
        } else {
            self.insert(shown, document, position);
        }
    }

    /// The drawings that are waiting to be written to Earlier boards.
    pub fn take_drawings(&mut self, shown: &mut Document) -> Vec<Drawing> {
        self.drawings.extend(shown.take_drawings());
        std::mem::take(&mut self.drawings)
    }

    /// Keeps the undo and rewind of all documents within their one budget.
    pub fn limit_history(&mut self, shown: &mut Document) {
        let closed = self.closed.iter_mut().map(|tab| &mut tab.document);
        let others = self
            .hidden
            .iter_mut()
            .chain(closed)
            .chain(self.set_aside.iter_mut())
            .map(Document::history_mut)
            .collect();
        fit_in_budget(shown.history_mut(), others, HISTORY_BUDGET);
    }
}
