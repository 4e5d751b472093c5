//! Everything that needs no window: engines, formats, analysis, the catalog and the command line.

mod analysis;
mod catalog;
mod cells;
mod cli;
mod engines;
mod formats;
mod languages;
mod support;
