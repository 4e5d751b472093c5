//! The game's real plugins, headless and on a manual clock.

mod building;
mod colours;
mod drawing;
mod earlier_boards;
mod editing;
mod editing_panels;
mod exporting;
mod files;
mod gallery;
mod harness;
mod holding;
mod hunt;
mod learning;
mod model;
mod monkey;
mod panels;
mod places;
mod playing;
mod pointing;
mod rule_dialog;
mod screen;
mod states;
mod storing;
mod tabs;
mod undo;
mod upgrading;
