//! What a lesson adds to the window.

mod bubble;
mod guess;
mod lesson;

pub use self::lesson::{lesson_bubble_ui, lesson_strip_ui};
