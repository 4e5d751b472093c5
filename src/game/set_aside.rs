//! The lessons and puzzles that the player has left halfway. They have no tab, and wait here until
//! they are opened again or the game ends.

use std::collections::VecDeque;

use super::document::Document;

/// More than all the lessons and the whole campaign, so that only endless puzzles can fill it.
const MAX_SET_ASIDE: usize = 100;

/// The most recent last.
#[derive(Default)]
pub struct SetAside(VecDeque<Document>);

impl SetAside {
    /// Drops `exercise` instead if a fresh one would do as well.
    pub fn keep(&mut self, exercise: Document) {
        if !exercise.is_worth_resuming() {
            return;
        }
        self.0.push_back(exercise);
        if self.0.len() > MAX_SET_ASIDE {
            self.0.pop_front();
        }
    }

    /// The same lesson or puzzle as it was left, or else `fresh` itself.
    pub fn resume(&mut self, fresh: Document) -> Document {
        let index = self
            .0
            .iter()
            .position(|left| left.has_same_exercise(&fresh));
        index
            .and_then(|index| self.0.remove(index))
            .unwrap_or(fresh)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Document> {
        self.0.iter_mut()
    }
}
