//! Patterns on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write as _};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use flate2::{Compression, write::GzEncoder};

use super::{Format, Loaded, MAX_BYTES, ReadOptions, Warning, WriteError};
use crate::job_control::JobControl;
use crate::life::Pattern;
use crate::text::{UserMessage, msg};

/// How hard to compress, from 1 for the fastest to 9 for the smallest.
const GZIP_LEVEL: u32 = 4;

/// Words an I/O error: the common causes in the user's language, and the others in the system's.
pub fn io_cause(error: &io::Error) -> UserMessage {
    match error.kind() {
        ErrorKind::NotFound => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("io-full"),
        ErrorKind::IsADirectory => msg!("io-folder"),
        _ => msg!("verbatim", text = error.to_string()),
    }
}

pub fn cannot_open(path: &Path, cause: UserMessage) -> UserMessage {
    let path = path.display().to_string();
    msg!("cannot-open", path = path, cause = cause)
}

pub fn cannot_save(path: &Path, cause: UserMessage) -> UserMessage {
    let path = path.display().to_string();
    msg!("cannot-save", path = path, cause = cause)
}

/// Reads a pattern from a stream of unknown length, such as standard input.
pub fn read_stream(
    stream: impl Read,
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, UserMessage> {
    super::read_with(&read_limited(stream, 0)?, options, control)
}

/// [`read_path_with`] the default options.
#[cfg(feature = "internals")]
pub fn read_path(path: &Path, control: &JobControl) -> Result<Loaded, UserMessage> {
    read_path_with(path, &ReadOptions::default(), control)
}

/// Reads a pattern from a file, and looks for its rule beside it first. Its errors name the file.
pub fn read_path_with(
    path: &Path,
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, UserMessage> {
    let options = ReadOptions {
        keep_marks: options.keep_marks,
        rules: options.rules.beside(path),
    };
    read_bytes(path)
        .and_then(|bytes| super::read_with(&bytes, &options, control))
        .map_err(|cause| cannot_open(path, cause))
}

/// The bytes of a file, or enough of them to show that it is too large.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, UserMessage> {
    let file = File::open(path).map_err(|error| io_cause(&error))?;
    let length_hint = file.metadata().map_or(0, |metadata| metadata.len());
    read_limited(&file, length_hint)
}

fn read_limited(stream: impl Read, length_hint: u64) -> Result<Vec<u8>, UserMessage> {
    // One byte past the limit is enough to show that the file is too large.
    let max_length = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(length_hint.min(max_length) as usize);
    stream
        .take(max_length)
        .read_to_end(&mut bytes)
        .map_err(|error| io_cause(&error))?;
    Ok(bytes)
}

/// Saves in the format that the extension names, and returns the warnings.
pub fn write_path(pattern: &Pattern, path: &Path) -> Result<Vec<Warning>, UserMessage> {
    let with_path = |cause: UserMessage| cannot_save(path, cause);
    let (format, is_gzipped) = Format::of_path(path).map_err(with_path)?;
    let written = super::write(pattern, format).map_err(with_path)?;
    let mut bytes = written.text.into_bytes();
    if is_gzipped {
        bytes = compress(&bytes).map_err(|error| with_path(io_cause(&error)))?;
    }
    write_atomically(path, &bytes)?;
    Ok(written.warnings)
}

fn compress(bytes: &[u8]) -> io::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(GZIP_LEVEL));
    encoder.write_all(bytes)?;
    encoder.finish()
}

impl Format {
    /// The format that a file name asks for, and whether it asks for gzip too.
    pub fn of_path(path: &Path) -> Result<(Self, bool), UserMessage> {
        let is_gzipped = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
        let unpacked_path = if is_gzipped {
            path.with_extension("")
        } else {
            path.to_owned()
        };
        let format = unpacked_path
            .extension()
            .and_then(|extension| extension.to_str())
            .and_then(Self::of_extension)
            .ok_or(WriteError::UnknownExtension)?;
        Ok((format, is_gzipped))
    }
}

/// Either the whole of `bytes` replaces the file, or the file stays as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), UserMessage> {
    let write = || match open_replacement(path)? {
        Some(mut file) => {
            file.write_all(bytes)?;
            file.commit()
        }
        None => fs::write(path, bytes),
    };
    write().map_err(|error| cannot_save(path, io_cause(&error)))
}

/// Fails as [`write_atomically`] would fail to begin, and changes nothing.
pub fn check_writable(path: &Path) -> Result<(), UserMessage> {
    let check = || open_replacement(path)?.map_or(Ok(()), AtomicWriteFile::discard);
    check().map_err(|error| cannot_save(path, io_cause(&error)))
}

/// A temporary file that can take the place of `path`. `None` for a pipe or a device, which must be
/// written to and not replaced.
fn open_replacement(path: &Path) -> io::Result<Option<AtomicWriteFile>> {
    // Write to a link's target, not over the link.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    match target.metadata() {
        Ok(existing) if existing.is_dir() => Err(ErrorKind::IsADirectory.into()),
        // Renaming over a read-only file would succeed, but a file is made read-only to keep it.
        Ok(existing) if existing.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        Ok(existing) if !existing.is_file() => Ok(None),
        // Such as a name that is too long, which the temporary file wouldn't show.
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(&target).map(Some),
    }
}
