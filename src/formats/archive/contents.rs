//! Lists the patterns and rules in a zip archive, and unpacks them into memory within the limits.

use std::io::{Cursor, Read as _};
use std::path::Path;

use memchr::memmem;
use zip::ZipArchive;

use crate::formats::{Format, MAX_BYTES, ReadError, encoding};
use crate::job_control::JobControl;

/// The most entries of any kind. The largest well-known collection has about half as many.
pub const MAX_ENTRIES: usize = 10_000;
/// The most rule files. Opening an archive builds all of its tables, which is far more work than
/// their size suggests.
pub const MAX_RULES: usize = 256;
/// How much is unpacked between checks of the size and of cancellation.
const CHUNK_BYTES: u64 = 4 << 20;

/// What an archive starts with: its first entry, or its end if it has none.
const MAGICS: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
/// What each entry of an archive's directory starts with.
const DIRECTORY_ENTRY_MAGIC: &[u8] = b"PK\x01\x02";
/// The extensions of Golly's scripts.
const SCRIPT_EXTENSIONS: [&str; 3] = ["lua", "py", "pl"];

pub fn is_archive(bytes: &[u8]) -> bool {
    MAGICS.iter().any(|magic| bytes.starts_with(magic))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Pattern,
    Rule,
    Script,
}

/// A file in an archive.
#[derive(Clone)]
pub struct Entry {
    /// Without its folders. It is the archive's own word, and not yet safe to use as a path.
    pub name: String,
    index: usize,
    kind: Kind,
}

/// An archive that holds at least one pattern or rule.
pub struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    entries: Vec<Entry>,
    /// Counted as they come out, since the sizes that an archive states may be false.
    unpacked_bytes: usize,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        // Counted before the directory is read, since millions of entries would take gigabytes.
        let mut directory_entries = memmem::find_iter(bytes, DIRECTORY_ENTRY_MAGIC);
        if directory_entries.nth(MAX_ENTRIES).is_some() {
            return Err(ReadError::TooManyEntries);
        }
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| ReadError::BadZip)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let file = zip.by_index_data(index).map_err(|_| ReadError::BadZip)?;
            let path = file
                .name()
                .unwrap_or_else(|_| String::from_utf8_lossy(file.name_raw()));
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            if file.is_file()
                && let Some(kind) = kind_of(name)
            {
                let name = name.to_owned();
                entries.push(Entry { name, index, kind });
            }
        }
        check_entries(&entries)?;
        Ok(Self {
            zip,
            entries,
            unpacked_bytes: 0,
        })
    }

    /// In the archive's own order.
    pub fn patterns(&self) -> Vec<Entry> {
        self.entries_of(Kind::Pattern)
    }

    /// The text of each rule file, in the archive's own order.
    pub fn rule_texts(&mut self, control: &JobControl) -> Result<Vec<String>, ReadError> {
        let mut texts = Vec::new();
        for entry in self.entries_of(Kind::Rule) {
            let bytes = self.unpack(&entry, control)?;
            texts.push(encoding::decode(&bytes).into_owned());
        }
        Ok(texts)
    }

    fn entries_of(&self, kind: Kind) -> Vec<Entry> {
        let entries = self.entries.iter().filter(|entry| entry.kind == kind);
        entries.cloned().collect()
    }

    /// Fails once all that has been unpacked from the archive is over [`MAX_BYTES`].
    pub fn unpack(&mut self, entry: &Entry, control: &JobControl) -> Result<Vec<u8>, ReadError> {
        let entry_count = self.zip.len();
        let mut file = self
            .zip
            .by_index(entry.index)
            .map_err(|_| ReadError::BadZip)?;
        let mut bytes = Vec::new();
        loop {
            if control.report_progress(entry.index, entry_count).is_err() {
                return Err(ReadError::Cancelled);
            }
            let result = (&mut file).take(CHUNK_BYTES).read_to_end(&mut bytes);
            let bytes_read = result.map_err(|_| ReadError::BadZip)?;
            if bytes_read == 0 {
                return Ok(bytes);
            }
            self.unpacked_bytes += bytes_read;
            if self.unpacked_bytes > MAX_BYTES {
                return Err(ReadError::UnpacksTooLarge);
            }
        }
    }
}

fn check_entries(entries: &[Entry]) -> Result<(), ReadError> {
    let count_of = |kind: Kind| entries.iter().filter(|entry| entry.kind == kind).count();
    if entries.is_empty() {
        Err(ReadError::NothingInArchive)
    } else if count_of(Kind::Script) == entries.len() {
        Err(ReadError::OnlyScripts)
    } else if count_of(Kind::Rule) > MAX_RULES {
        Err(ReadError::TooManyEntries)
    } else {
        Ok(())
    }
}

fn kind_of(name: &str) -> Option<Kind> {
    // macOS adds a hidden file of attributes for each real one, under the same extension.
    if name.starts_with('.') {
        return None;
    }
    let (_, extension) = name.rsplit_once('.')?;
    match extension.to_ascii_lowercase().as_str() {
        "rule" => Some(Kind::Rule),
        // In an archive this is a read-me, and not a picture.
        "txt" => None,
        other if SCRIPT_EXTENSIONS.contains(&other) => Some(Kind::Script),
        _ if Format::of_path(Path::new(name)).is_ok() => Some(Kind::Pattern),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_told_by_their_extensions() {
        assert_eq!(kind_of("gun.MC.gz"), Some(Kind::Pattern));
        assert_eq!(kind_of("Primer.rule"), Some(Kind::Rule));
        assert_eq!(kind_of("init.lua"), Some(Kind::Script));
        for other in ["._Primer.rule", "README.txt", "inner.zip", "rle"] {
            assert_eq!(kind_of(other), None, "{other}");
        }
    }
}
