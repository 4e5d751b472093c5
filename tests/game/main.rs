//! The game's real plugins, headless and on a manual clock.

mod editing;
mod harness;
mod learning;
mod monkey;
mod panels;
mod playing;
mod screen;
mod storing;
