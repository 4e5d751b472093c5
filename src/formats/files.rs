//! Patterns on disk.

use std::io::{self, ErrorKind, Read, Write as _};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use flate2::{Compression, write::GzEncoder};

use super::{Format, Loaded, MAX_BYTES};
use crate::job_control::JobControl;
use crate::life::Pattern;
use crate::text::{UserMessage, msg};

/// The common causes in the user's language, and the others in the system's words.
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
    msg!(
        "cannot-open",
        path = path.display().to_string(),
        cause = cause
    )
}

pub fn cannot_save(path: &Path, cause: UserMessage) -> UserMessage {
    msg!(
        "cannot-save",
        path = path.display().to_string(),
        cause = cause
    )
}

pub fn read_stream(stream: impl Read, control: &JobControl) -> Result<Loaded, UserMessage> {
    read_sized(stream, 0, control)
}

fn read_sized(
    stream: impl Read,
    likely_length: u64,
    control: &JobControl,
) -> Result<Loaded, UserMessage> {
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(likely_length.min(most) as usize);
    stream
        .take(most)
        .read_to_end(&mut bytes)
        .map_err(|error| io_cause(&error))?;
    super::read(&bytes, control)
}

pub fn read_path(path: &Path, control: &JobControl) -> Result<Loaded, UserMessage> {
    (std::fs::File::open(path).map_err(|error| io_cause(&error)))
        .and_then(|file| {
            read_sized(
                &file,
                file.metadata().map_or(0, |about| about.len()),
                control,
            )
        })
        .map_err(|cause| cannot_open(path, cause))
}

/// Saves in the format that the extension names, and returns the warnings.
pub fn write_path(pattern: &Pattern, path: &Path) -> Result<Vec<UserMessage>, UserMessage> {
    let failed = |cause: UserMessage| cannot_save(path, cause);
    let (format, gzipped) = Format::of_path(path).map_err(failed)?;
    let written = super::write(pattern, format).map_err(failed)?;
    let mut bytes = written.text.into_bytes();
    if gzipped {
        let mut packer = GzEncoder::new(Vec::new(), Compression::new(4));
        bytes = packer
            .write_all(&bytes)
            .and_then(|()| packer.finish())
            .map_err(|error| failed(io_cause(&error)))?;
    }
    write_atomically(path, &bytes)?;
    Ok(written.warnings)
}

impl Format {
    /// The format that a file name asks for, and whether gzipped.
    pub fn of_path(path: &Path) -> Result<(Self, bool), UserMessage> {
        let gzipped = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
        let inner = if gzipped {
            path.with_extension("")
        } else {
            path.to_owned()
        };
        let format = inner
            .extension()
            .and_then(|extension| Self::of_extension(extension.to_str()?));
        Ok((format.ok_or_else(|| msg!("unknown-extension"))?, gzipped))
    }
}

/// Either the whole of `bytes` replaces the file, or the file stays as it was.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), UserMessage> {
    // Write to a link's target, not over the link.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let attempt = || match target.metadata() {
        // Renaming over it would succeed, but a file is made read-only to keep it.
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        // A pipe or a device must not be replaced by a file.
        Ok(old) if !old.is_file() => std::fs::write(&target, bytes),
        _ => {
            let mut file = AtomicWriteFile::open(&target)?;
            file.write_all(bytes)?;
            file.commit()
        }
    };
    attempt().map_err(|error| cannot_save(path, io_cause(&error)))
}
