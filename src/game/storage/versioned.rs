//! The files that the game keeps for itself: JSON objects with a version.
//!
//! Every version that has been released must go on opening. `tests/game/samples` has one of each.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::formats::{cannot_open, cannot_save, io_cause, write_atomically};
use crate::text::{UserMessage, msg};

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

#[derive(Deserialize)]
struct Label {
    version: u64,
}

/// Why a stored file can't be used.
#[derive(Debug, thiserror::Error)]
enum Unusable {
    #[error("it can't be read")]
    Unreadable(#[from] std::io::Error),
    #[error("it is from a newer version")]
    Newer,
    #[error("it is damaged")]
    Damaged,
}

pub fn save(path: &Path, version: u64, content: &impl Serialize) -> Result<(), UserMessage> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| cannot_save(path, io_cause(&error)))?;
    }
    let bytes = serde_json::to_vec_pretty(&Versioned { version, content })
        .map_err(|error| cannot_save(path, msg!("verbatim", text = error.to_string())))?;
    write_atomically(path, &bytes)
}

/// Loads a file whose format has had only one version.
pub fn load<T: DeserializeOwned>(path: &Path) -> Result<Option<T>, UserMessage> {
    load_with(path, 1, |_, json| serde_json::from_slice(json).ok())
}

/// Loads a file of any version up to `newest`. `parse` gets the version and the JSON.
///
/// `None` if there is no such file. One that can't be used is renamed, so that it is never overwritten.
pub fn load_with<T>(
    path: &Path,
    newest: u64,
    parse: impl FnOnce(u64, &[u8]) -> Option<T>,
) -> Result<Option<T>, UserMessage> {
    match read(path, newest, parse) {
        Ok(content) => Ok(Some(content)),
        Err(Unusable::Unreadable(error))
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Ok(None)
        }
        Err(why) => Err(set_aside(path, why)),
    }
}

fn read<T>(
    path: &Path,
    newest: u64,
    parse: impl FnOnce(u64, &[u8]) -> Option<T>,
) -> Result<T, Unusable> {
    let json = std::fs::read(path)?;
    let Label { version } = serde_json::from_slice(&json).map_err(|_| Unusable::Damaged)?;
    match version {
        0 => Err(Unusable::Damaged),
        _ if version > newest => Err(Unusable::Newer),
        _ => parse(version, &json).ok_or(Unusable::Damaged),
    }
}

/// Renames the file. Returns what to tell the player: where it is now, or why it couldn't be moved.
fn set_aside(path: &Path, why: Unusable) -> UserMessage {
    let mut names = (1..).map(|number| path.with_extension(format!("set-aside-{number}")));
    let aside: PathBuf = names.find(|name| !name.exists()).unwrap_or_default();
    if let Err(error) = std::fs::rename(path, &aside) {
        return cannot_open(path, io_cause(&error));
    }
    let path = aside.display().to_string();
    match why {
        Unusable::Unreadable(error) => msg!(
            "set-aside-unreadable",
            cause = io_cause(&error),
            path = path
        ),
        Unusable::Newer => msg!("set-aside-newer", path = path),
        Unusable::Damaged => msg!("set-aside-damaged", path = path),
    }
}
