//! Reading a pattern for the player, and keeping the rules and the other patterns that come with it.

use std::fs;
use std::hash::BuildHasher as _;
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;

use super::file_name;
use crate::catalog::open_source;
use crate::formats::{self, Loaded, Warning, cannot_open, cannot_save, io_cause};
use crate::game::library::file_stem;
use crate::game::storage::Folders;
use crate::job_control::JobControl;
use crate::life::TableRule;
use crate::text::{UserMessage, msg};

/// A pattern that has been read, and what else came of reading it.
pub struct Arrival {
    pub loaded: Loaded,
    pub extras: Extras,
}

/// What came with a pattern.
#[derive(Default)]
pub struct Extras {
    /// The names of the rules that were put in the player's rules folder.
    pub installed_rules: Vec<String>,
    /// Where the patterns of an archive have been unpacked to.
    pub unpacked_to: Option<PathBuf>,
    /// What could not be kept. The pattern opens all the same.
    pub problems: Vec<UserMessage>,
}

/// Reads a file, a palette id or an apgcode. An archive of many patterns is also unpacked.
pub fn open(
    source: &Path,
    folders: &Folders,
    control: &JobControl,
) -> Result<Arrival, UserMessage> {
    let loaded = open_source(source, &folders.read_options(), control)?;
    let mut arrival = Arrival::with_rules_installed(loaded, folders);
    let is_about_archive = |warning: &Warning| matches!(warning, Warning::MorePatterns { .. });
    if source.is_file() && arrival.loaded.warnings.iter().any(is_about_archive) {
        match unpack(source, folders, control) {
            Ok(folder) => {
                arrival.extras.unpacked_to = Some(folder);
                let warnings = &mut arrival.loaded.warnings;
                warnings.retain(|warning| !is_about_archive(warning));
            }
            Err(problem) => arrival.extras.problems.push(problem),
        }
    }
    Ok(arrival)
}

/// Reads a file of the palette.
pub fn pick(path: &Path, folders: &Folders, control: &JobControl) -> Result<Arrival, UserMessage> {
    let loaded = formats::read_path_with(path, &folders.read_options(), control)?;
    Ok(Arrival::with_rules_installed(loaded, folders))
}

pub fn paste(text: &str, folders: &Folders, control: &JobControl) -> Result<Arrival, UserMessage> {
    let loaded = formats::read_with(text.as_bytes(), &folders.read_options(), control)
        .map_err(|cause| msg!("cannot-paste", cause = cause))?;
    Ok(Arrival::with_rules_installed(loaded, folders))
}

impl Arrival {
    fn with_rules_installed(loaded: Loaded, folders: &Folders) -> Self {
        let folder = folders.rules();
        // A rule by itself is meant to replace the one of its name. One that comes with a pattern
        // may be an old copy of a rule that the player has worked on since.
        let may_replace = loaded.is_rule_alone;
        let is_wanted = |table: &TableRule| {
            may_replace || !folder.join(format!("{}.rule", table.name())).exists()
        };
        let mut extras = Extras::default();
        for table in loaded.brought_rules.iter().filter(|table| is_wanted(table)) {
            match formats::install_rule(table, &folder) {
                Ok(_) => extras.installed_rules.push(table.name().to_owned()),
                Err(problem) => extras.problems.push(problem),
            }
        }
        Self { loaded, extras }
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
