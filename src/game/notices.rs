//! Short messages shown over the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::document::DocumentId;
use crate::text::UserMessage;

/// Long enough to read a sentence.
const SHOWN_FOR: Duration = Duration::from_secs(4);
/// More would cover the board in a small window.
const MAX_SHOWN: usize = 3;

/// Something that can fail and later succeed, which makes the warnings about it stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Opening,
    Saving(DocumentId),
    Autosave,
    Picking,
    Keeping,
    Exporting,
    Copying,
    Pasting,
    Editing,
}

pub struct Notice {
    pub text: UserMessage,
    /// `None` for a problem, which stays until it is dismissed.
    pub expires: Option<Instant>,
    topic: Option<Topic>,
}

/// The notices on screen, oldest first.
#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    /// Shows `text` for a few seconds.
    pub fn tell(&mut self, text: UserMessage) {
        self.add(Notice {
            text,
            expires: Some(Instant::now() + SHOWN_FOR),
            topic: None,
        });
    }

    /// Shows `text` until it is dismissed.
    pub fn warn(&mut self, text: UserMessage) {
        self.add(Notice {
            text,
            expires: None,
            topic: None,
        });
    }

    /// Shows `text` until it is dismissed or [withdrawn](Self::withdraw).
    pub fn warn_about(&mut self, topic: Topic, text: UserMessage) {
        self.add(Notice {
            text,
            expires: None,
            topic: Some(topic),
        });
    }

    pub fn withdraw(&mut self, topic: Topic) {
        self.0.retain(|notice| notice.topic != Some(topic));
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|shown| shown.text != notice.text);
        if self.0.len() >= MAX_SHOWN {
            // A passing remark makes room before a problem does.
            let remark = self.0.iter().position(|shown| shown.expires.is_some());
            self.0.remove(remark.unwrap_or(0));
        }
        self.0.push(notice);
    }
}
