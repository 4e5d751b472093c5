//! Conway's Game of Life: a desktop game, a command line, and the engine behind both.
//!
//! [`Life`] reads, runs and writes patterns. [`main`] is the whole `glidery` program.

#![cfg_attr(
    feature = "internals",
    allow(missing_docs, reason = "the internals are not public API")
)]
#![cfg_attr(
    not(feature = "game"),
    allow(
        dead_code,
        unused_imports,
        reason = "much of the core is there for the game"
    )
)]

// Each layer uses only those declared before it. The blank lines keep rustfmt from sorting them.
mod text;

mod job_control;

mod terminal;

mod file_names;

mod life;

mod formats;

mod analysis;

mod catalog;

mod picture;

#[cfg(feature = "game")]
mod game;

mod cli;

mod api;

pub use api::{Error, Life};

/// Runs the `glidery` program on this process's arguments.
pub fn main() -> std::process::ExitCode {
    cli::main()
}

/// For this package's own tests, benchmarks and fuzzers. Anything here may change in any release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    #[cfg(feature = "game")]
    pub use crate::game::internals::*;
    pub use crate::{
        analysis::*, catalog::*, formats::*, job_control::*, life::*, picture::*, text::*,
    };
}
