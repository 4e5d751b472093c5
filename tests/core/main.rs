//! Everything that needs no window: engines, formats, analysis, the catalog and the command line.

#![expect(
    clippy::unwrap_used,
    reason = "a helper that fails should fail its test"
)]

mod analysis;
mod catalog;
mod cells;
mod cli;
mod collection;
mod engines;
mod fates;
mod foresight;
mod formats;
mod interruption;
mod languages;
mod limits;
mod puzzles;
mod rule_headers;
mod scenes;
mod soups;
mod states;
mod support;
