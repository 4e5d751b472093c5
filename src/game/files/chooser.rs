//! Texts that hold several patterns, of which the player picks one at a time.
//!
//! Only a picture and a few facts are kept of each. The one that is picked is read again, and then
//! goes the same way as a text that held nothing else.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::file_name;
use crate::catalog::Preset;
use crate::formats::{Loaded, MultiPatternText, Warning, cannot_open};
use crate::game::document::DocumentId;
use crate::game::library::without_extension;
use crate::game::thumbnail::Thumbnail;
use crate::job_control::JobControl;
use crate::life::Rule;
use crate::text::{UserMessage, msg};

/// What is to become of the pattern that is picked.
#[derive(Clone, Copy)]
pub enum Intent {
    Hold,
    /// In a tab, perhaps on a classic board.
    Open(Option<Preset>),
}

/// The patterns of one file, or of one paste.
pub struct Offer {
    /// `None` for the clipboard.
    pub path: Option<PathBuf>,
    pub intent: Intent,
    /// In the text's order.
    pub candidates: Vec<Candidate>,
    /// How many more the text has than can be listed.
    pub left_out: usize,
    all_patterns: MultiPatternText,
}

pub struct Candidate {
    /// Empty if the text gives it none.
    pub name: String,
    /// An error is why it can't be read.
    pub summary: Result<Summary, UserMessage>,
}

pub struct Summary {
    pub thumbnail: Thumbnail,
    /// Width and height, in cells.
    pub size: (u64, u64),
    pub population: u128,
    pub rule: Rule,
    pub warnings: Vec<Warning>,
}

impl Summary {
    fn of(loaded: Loaded) -> Self {
        let cells = &loaded.pattern.cells;
        let bounds = cells.bounds();
        Self {
            thumbnail: Thumbnail::of(cells, &loaded.pattern.rule),
            size: bounds.map_or((0, 0), |bounds| (bounds.width(), bounds.height())),
            population: cells.population(),
            rule: loaded.pattern.rule,
            warnings: loaded.warnings,
        }
    }
}

impl Offer {
    pub(super) fn of(
        all_patterns: MultiPatternText,
        path: Option<PathBuf>,
        intent: Intent,
        control: &JobControl,
    ) -> Result<Self, UserMessage> {
        let choices = all_patterns.read_all(control)?;
        let candidates = choices.listed.into_iter().map(|choice| Candidate {
            name: choice.name,
            summary: choice.loaded.map(Summary::of),
        });
        Ok(Self {
            path,
            intent,
            candidates: candidates.collect(),
            left_out: choices.left_out,
            all_patterns,
        })
    }

    /// How many patterns the text has, listed or not.
    pub fn count(&self) -> usize {
        self.all_patterns.count()
    }

    /// The name of its file.
    pub fn source_name(&self) -> Option<String> {
        self.path.as_deref().map(file_name)
    }

    /// One of the patterns, with a name for its tab even if it has none of its own.
    pub(super) fn read(&self, index: usize, control: &JobControl) -> Result<Loaded, UserMessage> {
        let outcome = self.all_patterns.read(index, control);
        let mut loaded = outcome.map_err(|cause| self.failure(cause))?;
        if loaded.pattern.notes.name.trim().is_empty() {
            loaded.pattern.notes.name = self.name_for(index);
        }
        Ok(loaded)
    }

    /// What the player is told when a pattern of it can't be used.
    pub(super) fn failure(&self, cause: UserMessage) -> UserMessage {
        match &self.path {
            Some(path) => cannot_open(path, cause),
            None => msg!("cannot-paste", cause = cause),
        }
    }

    fn name_for(&self, index: usize) -> String {
        match (self.candidates.get(index), self.source_name()) {
            (Some(candidate), _) if !candidate.name.is_empty() => candidate.name.clone(),
            (_, Some(source)) => format!("{} {}", without_extension(&source), index + 1),
            (_, None) => String::new(),
        }
    }
}

impl fmt::Debug for Offer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} patterns of {:?}", self.candidates.len(), self.path)
    }
}

/// An offer that waits for the player's answer.
pub struct Showing {
    pub offer: Arc<Offer>,
    /// The candidate that Enter would pick.
    pub cursor: usize,
    /// Whether it has yet to be given the keyboard.
    pub is_new: bool,
}

/// The last pattern that was picked, from which the player can go back for another.
pub struct LastChoice {
    pub offer: Arc<Offer>,
    pub index: usize,
    /// Where it went.
    pub document: DocumentId,
}

#[derive(Default)]
pub struct Chooser {
    /// Several files may be dropped together. The last is on screen, and the others wait.
    waiting: Vec<Showing>,
    pub last_choice: Option<LastChoice>,
}

impl Chooser {
    pub fn is_open(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn showing(&mut self) -> Option<&mut Showing> {
        self.waiting.last_mut()
    }

    /// Puts `offer` on screen, in the place of an earlier reading of the same file or the clipboard.
    pub fn show(&mut self, offer: Arc<Offer>) {
        self.waiting.retain(|other| other.offer.path != offer.path);
        let mut candidates = offer.candidates.iter();
        let first_readable = candidates.position(|candidate| candidate.summary.is_ok());
        let cursor = self.last_index_in(&offer).or(first_readable).unwrap_or(0);
        self.waiting.push(Showing {
            offer,
            cursor,
            is_new: true,
        });
    }

    /// Closes the offer on screen, which brings out the next one.
    pub fn close(&mut self) {
        self.waiting.pop();
        if let Some(next) = self.showing() {
            next.is_new = true;
        }
    }

    /// The candidate that was picked last, if that was from `offer`.
    pub fn last_index_in(&self, offer: &Arc<Offer>) -> Option<usize> {
        let last = self.last_choice.as_ref()?;
        Arc::ptr_eq(&last.offer, offer).then_some(last.index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{ReadOptions, read_with};

    #[test]
    fn a_nameless_pattern_is_called_after_its_file_as_that_is_spelt() {
        let control = JobControl::default();
        let text = "x = 3, y = 1\n3o!\n\nx = 2, y = 2\n2o$2o!\n";
        let first = read_with(text.as_bytes(), &ReadOptions::default(), &control).unwrap();
        let path = Some(PathBuf::from("Bill's guns (v1.2).txt"));
        let offer = Offer::of(first.all_patterns.unwrap(), path, Intent::Hold, &control).unwrap();
        let second = offer.read(1, &control).unwrap();
        assert_eq!(second.pattern.notes.name, "Bill's guns (v1.2) 2");
    }
}
