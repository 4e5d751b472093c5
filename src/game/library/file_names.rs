//! The names of pattern files: recognising them, and making them from the names of patterns.

use std::path::{Path, PathBuf};

use crate::file_names::is_device_name;
use crate::formats::Format;

/// A pattern's name is cut to this many characters, since file systems limit a name's length.
const MAX_STEM_CHARS: usize = 60;
/// The stem for a pattern that has no name.
const DEFAULT_STEM: &str = "pattern";

/// Whether the extension is that of a format that can be read.
pub fn looks_like_pattern(path: &Path) -> bool {
    has_extension(path, "zip") || Format::of_path(path).is_ok()
}

pub fn looks_like_rule(path: &Path) -> bool {
    has_extension(path, "rule")
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// Returns `gun-1.5` for `gun-1.5.rle.gz`. A name that isn't a pattern file's is left whole.
pub fn without_extension(name: &str) -> String {
    let path = Path::new(name);
    if !looks_like_pattern(path) {
        return name.to_owned();
    }
    let mut stem = before_last_dot(name);
    let is_gzipped = Format::of_path(path).is_ok_and(|(_, gzipped)| gzipped);
    if is_gzipped {
        stem = before_last_dot(stem);
    }
    stem.to_owned()
}

fn before_last_dot(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, _extension)) => stem,
        None => name,
    }
}

/// A pattern's name as a file name, without an extension, that every system accepts.
pub fn file_stem(name: &str) -> String {
    let safe_name: String = without_extension(name)
        .chars()
        .take(MAX_STEM_CHARS)
        .map(safe_character)
        .collect();
    let stem = safe_name.trim();
    if stem.is_empty() {
        DEFAULT_STEM.to_owned()
    } else if is_device_name(stem) {
        format!("_{stem}")
    } else {
        stem.to_owned()
    }
}

fn safe_character(character: char) -> char {
    if character.is_alphanumeric() || matches!(character, ' ' | '-' | '_') {
        character
    } else {
        '_'
    }
}

/// A path in `folder` that no file has yet: `name.rle`, or else `name 2.rle`, and so on. It also
/// creates the folder.
pub fn unused_path(folder: &Path, name: &str, extension: &str) -> PathBuf {
    // If this fails, so does the save, which says why.
    let _ = std::fs::create_dir_all(folder);
    let stem = file_stem(name);
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number: u32 = 1;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem} {number}.{extension}"));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_extensions_of_a_pattern_file_are_removed() {
        assert_eq!(without_extension("gun-1.5.rle"), "gun-1.5");
        assert_eq!(without_extension("gun-1.5.rle.gz"), "gun-1.5");
        assert_eq!(without_extension("gun.MCL"), "gun");
        assert_eq!(without_extension("gun-1.5"), "gun-1.5");
        assert_eq!(without_extension("gun.tar.gz"), "gun.tar.gz");
    }

    #[test]
    fn a_stem_keeps_letters_but_cannot_leave_its_folder() {
        assert_eq!(file_stem(" Żabka p-2.rle"), "Żabka p-2");
        assert_eq!(file_stem("../my\nglider"), "___my_glider");
    }

    #[test]
    fn a_stem_is_never_a_device() {
        assert_eq!(file_stem("Con.rle"), "_Con");
        assert_eq!(file_stem(" NUL "), "_NUL");
        assert_eq!(file_stem("Conduit"), "Conduit");
    }

    #[test]
    fn a_stem_is_neither_empty_nor_long() {
        assert_eq!(file_stem("  "), "pattern");
        assert_eq!(file_stem(&"ż".repeat(100)), "ż".repeat(60));
    }
}
