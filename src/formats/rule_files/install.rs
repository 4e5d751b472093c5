//! Saves a table in a rules folder, without losing a file that is there.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::compile::read_table;
use super::{EXTENSION, file_name};
use crate::formats::{cannot_save, io_cause, write_atomically};
use crate::job_control::JobControl;
use crate::life::TableRule;
use crate::text::UserMessage;

/// The most older versions that are kept of one installed rule. After that, installing fails.
const MAX_BACKUPS: usize = 10_000;

/// Saves `table` in `folder` as `NAME.rule`, and returns that path. A different file of that name
/// is kept beside it, as `NAME.rule.1.bak` or with the next free number.
pub fn install_rule(table: &TableRule, folder: &Path) -> Result<PathBuf, UserMessage> {
    // A table's name is checked when the table is made, so this stays inside the folder.
    let path = folder.join(file_name(table.name()));
    let is_installed = path.is_file()
        && read_table(&path, &JobControl::default())
            .is_ok_and(|old| old.source() == table.source());
    if is_installed {
        return Ok(path);
    }
    let backup = fs::create_dir_all(folder)
        .and_then(|()| move_aside(&path))
        .map_err(|error| cannot_save(&path, io_cause(&error)))?;
    if let Err(error) = write_atomically(&path, table.source().as_bytes()) {
        if let Some(backup) = backup {
            // If this fails too, the old file is still safe under its other name.
            let _ = fs::rename(backup, &path);
        }
        return Err(error);
    }
    Ok(path)
}

/// Renames the file or link at `path`, if there is one, and returns its new path.
fn move_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    match path.symlink_metadata() {
        Ok(existing) if existing.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(_) => {}
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    }
    let backup = (1..=MAX_BACKUPS)
        .map(|number| path.with_extension(format!("{EXTENSION}.{number}.bak")))
        .find(|backup| backup.symlink_metadata().is_err())
        .ok_or(ErrorKind::AlreadyExists)?;
    fs::rename(path, &backup)?;
    Ok(Some(backup))
}
