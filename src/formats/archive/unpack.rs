//! Unpacks an archive's patterns and rules into one folder.
//!
//! The archive's own folders are not made. Every pattern then has every rule beside it, and no name
//! in the archive is ever used as a path.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write as _};
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::contents::Archive;
use crate::file_names::{is_device_name, is_unsafe_in_name};
use crate::formats::embedded_rule::declared_name;
use crate::formats::files::read_bytes;
use crate::formats::{ReadError, cannot_open, cannot_save, gzip, io_cause};
use crate::job_control::JobControl;
use crate::text::UserMessage;

/// File systems allow 255 bytes, and this leaves room for a number and the extensions.
const MAX_STEM_BYTES: usize = 200;

/// A file that is ready to be written.
struct UnpackedFile {
    name: String,
    bytes: Vec<u8>,
}

/// Writes the archive's pattern and rule files into `folder`, and returns how many patterns there
/// were. The folder is made if need be, and its files of the same names are replaced. Nothing is
/// written unless the whole archive unpacks.
pub fn unpack_archive(
    archive: &Path,
    folder: &Path,
    control: &JobControl,
) -> Result<usize, UserMessage> {
    let bytes = read_bytes(archive).map_err(|cause| cannot_open(archive, cause))?;
    let (patterns, rules) =
        unpack_files(&bytes, control).map_err(|error| cannot_open(archive, error.into()))?;
    fs::create_dir_all(folder).map_err(|error| cannot_save(folder, io_cause(&error)))?;
    for file in rules.iter().chain(&patterns) {
        let path = folder.join(&file.name);
        replace_file(&path, &file.bytes).map_err(|error| cannot_save(&path, io_cause(&error)))?;
    }
    Ok(patterns.len())
}

/// The patterns, and the rules.
fn unpack_files(
    bytes: &[u8],
    control: &JobControl,
) -> Result<(Vec<UnpackedFile>, Vec<UnpackedFile>), ReadError> {
    let bytes = gzip::unpack(bytes, control)?;
    let mut archive = Archive::open(&bytes)?;
    let mut names = FileNames::default();

    let mut rules = Vec::new();
    for text in archive.rule_texts(control)? {
        let Some(rule_name) = declared_name(&text) else {
            continue;
        };
        // A rule is found by the name of its file. Of two with one name the first counts, as it does
        // when the archive is opened.
        let name = format!("{}.rule", safe_stem(rule_name));
        if names.take(&name) {
            let bytes = text.into_bytes();
            rules.push(UnpackedFile { name, bytes });
        }
    }

    let mut patterns = Vec::new();
    for entry in archive.patterns() {
        patterns.push(UnpackedFile {
            name: names.take_like(&entry.name),
            bytes: archive.unpack(&entry, control)?,
        });
    }
    Ok((patterns, rules))
}

/// Makes a new file and never opens an old one, so that a link in the folder is not followed.
fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => File::create_new(path)?.write_all(bytes),
    }
}

/// Gives out file names that differ even where letter case doesn't count.
#[derive(Default)]
struct FileNames {
    taken: FxHashSet<String>,
    /// The last number that was put after each stem, so that the search doesn't start again.
    last_numbers: FxHashMap<String, usize>,
}

impl FileNames {
    /// Returns whether the name was free.
    fn take(&mut self, name: &str) -> bool {
        self.taken.insert(name.to_lowercase())
    }

    /// A safe, free name for a pattern, with a number in it if need be.
    fn take_like(&mut self, entry_name: &str) -> String {
        let (stem, extensions) = split_extensions(entry_name);
        let stem = safe_stem(stem);
        let mut name = format!("{stem}{extensions}");
        while !self.take(&name) {
            let number = self.last_numbers.entry(stem.to_lowercase()).or_insert(1);
            *number += 1;
            name = format!("{stem} {number}{extensions}");
        }
        name
    }
}

/// Splits a pattern's name before its `.rle` or `.rle.gz`.
fn split_extensions(name: &str) -> (&str, &str) {
    let last_dot = name.rfind('.').unwrap_or(name.len());
    if name[last_dot..].eq_ignore_ascii_case(".gz") {
        name.split_at(name[..last_dot].rfind('.').unwrap_or(last_dot))
    } else {
        name.split_at(last_dot)
    }
}

/// The start of a file's name, with nothing in it that any system takes for more than a name.
fn safe_stem(stem: &str) -> String {
    let safe = stem[..stem.floor_char_boundary(MAX_STEM_BYTES)].replace(is_unsafe_in_name, "_");
    let before_dot = safe.split('.').next().unwrap_or_default().trim_end();
    if is_device_name(&safe) || before_dot.is_empty() {
        format!("_{safe}")
    } else {
        safe
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_a_path_or_a_device() {
        assert_eq!(safe_stem("../up"), "_.._up");
        assert_eq!(safe_stem("C:drive"), "C_drive");
        assert_eq!(safe_stem("COM1.old"), "_COM1.old");
        assert_eq!(safe_stem("Canon form"), "Canon form");
    }

    #[test]
    fn patterns_of_one_name_are_numbered() {
        let mut names = FileNames::default();
        let wanted = ["gun.mc.gz", "gun 2.mc.gz", "Gun.mc.gz", "gun.rle"];
        let expected = ["gun.mc.gz", "gun 2.mc.gz", "Gun 3.mc.gz", "gun.rle"];
        assert_eq!(wanted.map(|name| names.take_like(name)), expected);
    }
}
