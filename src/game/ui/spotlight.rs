//! Finds where on the screen the control is that a lesson's step names.

use bevy_egui::egui::{Rect, Response};

use crate::game::document::Document;

/// Controls report here as they are drawn, and the one that is sought is remembered for the frame.
#[derive(Default)]
pub struct Spotlight {
    /// The id of a button's message, or of a pattern in the palette.
    sought: Option<&'static str>,
    found: Option<Rect>,
}

impl Spotlight {
    pub fn for_lesson_in(document: &Document) -> Self {
        let lesson = document.lesson_state();
        let step = lesson.and_then(|lesson| lesson.current_step());
        Self {
            sought: step.and_then(|step| step.named_control()),
            found: None,
        }
    }

    /// A pattern may be in the palette twice. The first of its tiles that is in view counts.
    pub fn report(&mut self, id: &str, control: &Response) {
        let is_in_view = control.interact_rect.contains(control.rect.center());
        if self.sought == Some(id) && self.found.is_none() && is_in_view {
            self.found = Some(control.rect);
        }
    }

    pub fn place(&self) -> Option<Rect> {
        self.found
    }
}
