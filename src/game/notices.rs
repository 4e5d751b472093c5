//! Short messages shown over the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::document::{DocumentId, Refusal};
use crate::text::UserMessage;

/// Long enough to read a short sentence.
const MIN_SHOWN_FOR: Duration = Duration::from_secs(4);
/// A longer remark gets this much for each character, which suits a slow reader.
const SHOWN_PER_CHARACTER: Duration = Duration::from_millis(80);
/// Each has a card, and more would cover the board in a small window.
const MAX_REMARKS: usize = 3;
/// They share one card that scrolls, so this only keeps the list from growing for ever.
const MAX_PROBLEMS: usize = 200;

/// Something that can fail and later succeed, which makes the warnings about it stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Opening,
    Saving(DocumentId),
    Autosave,
    /// Reading a file of the palette, or the pattern that was chosen from several.
    Picking,
    Keeping,
    Exporting,
    Copying,
    Pasting,
    /// The doubts about the pattern that was last read into the hand.
    Holding,
    Editing,
}

pub struct Notice {
    pub text: UserMessage,
    /// `None` for a problem, which stays until it is dismissed.
    pub expires: Option<Instant>,
    /// The name of the file that it is about, if the text doesn't say.
    pub source: Option<String>,
    topic: Option<Topic>,
}

impl Notice {
    pub fn is_problem(&self) -> bool {
        self.expires.is_none()
    }
}

/// The notices on screen, oldest first.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    /// Shows `text` for as long as it takes to read.
    pub fn tell(&mut self, text: UserMessage) {
        self.add(Notice {
            expires: Some(Instant::now() + reading_time(&text)),
            text,
            source: None,
            topic: None,
        });
    }

    /// Shows `text` until it is dismissed.
    pub fn warn(&mut self, text: UserMessage) {
        self.warn_of_source(None, None, text);
    }

    /// Shows `text` until it is dismissed or [withdrawn](Self::withdraw).
    pub fn warn_about(&mut self, topic: Topic, text: UserMessage) {
        self.warn_of_source(None, Some(topic), text);
    }

    /// Warns under the name of a file, so that several that open together can be told apart.
    pub fn warn_of_source(
        &mut self,
        source: Option<&str>,
        topic: Option<Topic>,
        text: UserMessage,
    ) {
        self.add(Notice {
            text,
            expires: None,
            source: source.map(str::to_owned),
            topic,
        });
    }

    /// Tells the player why something wasn't done, if it wasn't.
    pub fn report(&mut self, outcome: Result<(), Refusal>) {
        match outcome {
            Ok(()) => {}
            Err(refusal) if refusal.is_serious() => {
                self.warn_about(Topic::Editing, refusal.message())
            }
            Err(refusal) => self.tell(refusal.message()),
        }
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != Some(topic));
    }

    fn add(&mut self, notice: Notice) {
        self.0
            .retain(|shown| shown.text != notice.text || shown.source != notice.source);
        // A passing remark never pushes out a problem.
        let limit = if notice.is_problem() {
            MAX_PROBLEMS
        } else {
            MAX_REMARKS
        };
        let is_alike = |shown: &Notice| shown.is_problem() == notice.is_problem();
        let alike_count = self.0.iter().filter(|shown| is_alike(shown)).count();
        if alike_count >= limit
            && let Some(oldest) = self.0.iter().position(is_alike)
        {
            self.0.remove(oldest);
        }
        self.0.push(notice);
    }
}

/// It goes by the English text, since the others take about as long.
fn reading_time(text: &UserMessage) -> Duration {
    let characters = text.to_string().chars().count() as u32;
    MIN_SHOWN_FOR.max(SHOWN_PER_CHARACTER * characters)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::msg;

    fn words(text: &str) -> UserMessage {
        msg!("verbatim", text = text)
    }

    #[test]
    fn remarks_make_room_for_each_other_but_every_problem_stays() {
        let mut notices = Notices::default();
        for number in 1..=5 {
            notices.warn(words(&format!("p{number}")));
            notices.tell(words(&format!("r{number}")));
        }
        let shown: Vec<String> = notices
            .0
            .iter()
            .map(|notice| notice.text.to_string())
            .collect();
        assert_eq!(shown, ["p1", "p2", "p3", "r3", "p4", "r4", "p5", "r5"]);
    }

    #[test]
    fn a_long_remark_stays_longer() {
        assert_eq!(reading_time(&words("Saved")), MIN_SHOWN_FOR);
        assert!(reading_time(&words(&"word ".repeat(30))) >= Duration::from_secs(10));
    }
}
