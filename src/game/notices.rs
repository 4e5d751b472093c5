//! Short messages shown over the board.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::text::UserMessage;

const SHOWN_FOR: Duration = Duration::from_secs(4);
const MAX_SHOWN: usize = 3;

pub struct Notice {
    pub text: UserMessage,
    /// `None` for a problem, which stays until it is dismissed.
    pub expires: Option<Instant>,
}

#[derive(Resource, Default)]
pub struct Notices(pub Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: UserMessage) {
        self.add(Notice {
            text,
            expires: Some(Instant::now() + SHOWN_FOR),
        });
    }

    pub fn warn(&mut self, text: UserMessage) {
        self.add(Notice {
            text,
            expires: None,
        });
    }

    fn add(&mut self, notice: Notice) {
        self.0.retain(|shown| shown.text != notice.text);
        if self.0.len() >= MAX_SHOWN {
            self.0.remove(
                self.0
                    .iter()
                    .position(|shown| shown.expires.is_some())
                    .unwrap_or(0),
            );
        }
        self.0.push(notice);
    }
}
