//! The SOURCE argument that every subcommand takes.

use std::path::PathBuf;

use super::warn;
use crate::catalog;
use crate::job_control::JobControl;
use crate::life::Pattern;
use crate::text::UserMessage;

#[derive(clap::Args)]
pub struct Source {
    /// A file, - for standard input, a palette id such as gosper-glider-gun, or an apgcode
    source: PathBuf,
}

impl Source {
    /// Reads the pattern, and prints any warnings about it.
    pub fn load(&self) -> Result<Pattern, UserMessage> {
        let loaded = catalog::open_source(&self.source, &JobControl::default())?;
        loaded.warnings.iter().for_each(warn);
        Ok(loaded.pattern)
    }
}
