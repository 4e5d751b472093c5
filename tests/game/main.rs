//! The game's real plugins, headless and on a manual clock.

mod editing;
mod harness;
mod learning;
mod monkey;
mod playing;
mod storing;
