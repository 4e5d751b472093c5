//! Keeps the rules and the other patterns that come with a pattern that has been read.

use std::fs;
use std::hash::BuildHasher as _;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use super::file_name;
use crate::formats::{self, Loaded, Warning, cannot_open, cannot_save, io_cause};
use crate::game::library::file_stem;
use crate::game::storage::Folders;
use crate::job_control::JobControl;
use crate::life::TableRule;
use crate::text::UserMessage;

/// A pattern that has been read, and what else came of reading it.
pub struct Arrival {
    pub loaded: Loaded,
    pub extras: Extras,
}

/// What came with a pattern.
#[derive(Default)]
pub struct Extras {
    /// The name of the file that it came from.
    pub source: Option<String>,
    /// The names of the rules that were put in the player's rules folder.
    pub installed_rules: Vec<String>,
    /// Where the patterns of an archive have been unpacked to.
    pub unpacked_to: Option<PathBuf>,
    /// What could not be kept. The pattern opens all the same.
    pub problems: Vec<UserMessage>,
}

impl Arrival {
    /// Installs the rules that `loaded` has brought. `source` is `None` for the clipboard.
    pub fn of(loaded: Loaded, source: Option<&Path>, folders: &Folders) -> Self {
        let folder = folders.rules();
        // A rule by itself is meant to replace the one of its name. One that comes with a pattern
        // may be an old copy of a rule that the player has worked on since.
        let may_replace = loaded.is_rule_alone;
        let is_wanted = |table: &TableRule| {
            may_replace || !folder.join(format!("{}.rule", table.name())).exists()
        };
        let mut extras = Extras {
            source: source.map(file_name),
            ..Extras::default()
        };
        for table in loaded.brought_rules.iter().filter(|table| is_wanted(table)) {
            match formats::install_rule(table, &folder) {
                Ok(_) => extras.installed_rules.push(table.name().to_owned()),
                Err(problem) => extras.problems.push(problem),
            }
        }
        Self { loaded, extras }
    }

    /// Unpacks `source` if it is an archive of many patterns, which makes the warning of them needless.
    pub fn unpack_the_rest(&mut self, source: &Path, folders: &Folders, control: &JobControl) {
        let is_about_archive = |warning: &Warning| matches!(warning, Warning::MorePatterns { .. });
        let warnings = &mut self.loaded.warnings;
        if !source.is_file() || !warnings.iter().any(is_about_archive) {
            return;
        }
        match unpack(source, folders, control) {
            Ok(folder) => {
                self.extras.unpacked_to = Some(folder);
                warnings.retain(|warning| !is_about_archive(warning));
            }
            Err(problem) => self.extras.problems.push(problem),
        }
    }
}

/// Unpacks an archive once. Its folder is found again by the archive's contents, so that neither
/// opening it again nor opening another of its name overwrites a pattern that has been edited.
fn unpack(archive: &Path, folders: &Folders, control: &JobControl) -> Result<PathBuf, UserMessage> {
    let bytes = fs::read(archive).map_err(|error| cannot_open(archive, io_cause(&error)))?;
    let parent = folders
        .archives()
        .join(format!("{:016x}", FxBuildHasher.hash_one(bytes)));
    let folder = parent.join(file_stem(&file_name(archive)));
    if !folder.is_dir() {
        // No stem has a dot. The rename makes sure that a folder which exists is complete.
        let unfinished = parent.join(".unpacking");
        formats::unpack_archive(archive, &unfinished, control)?;
        fs::rename(&unfinished, &folder).map_err(|error| cannot_save(&folder, io_cause(&error)))?;
    }
    Ok(folder)
}
