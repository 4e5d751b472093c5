//! The engine's options for the catalog's small boards.

use crate::life::{EngineChoice, Options, Pattern, Universe};

/// A universe for a run that is too small to gain from threads or HashLife.
pub fn small_universe(pattern: &Pattern) -> Universe {
    let options = Options {
        engine: EngineChoice::Tiles,
        threads: 1,
        ..Options::default()
    };
    Universe::new(pattern, options)
}
