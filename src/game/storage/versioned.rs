//! The files that the game keeps for itself: JSON objects with a version.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::formats::{cannot_open, cannot_save, io_cause, write_atomically};
use crate::text::{UserMessage, msg};

/// A later version must go on reading this one. `tests/game/samples` keeps a sample of each file.
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

pub fn save(path: &Path, content: &impl Serialize) -> Result<(), UserMessage> {
    let failed = |cause: UserMessage| cannot_save(path, cause);
    path.parent()
        .map_or(Ok(()), std::fs::create_dir_all)
        .map_err(|error| failed(io_cause(&error)))?;
    let bytes = serde_json::to_vec_pretty(&Versioned {
        version: VERSION,
        content,
    });
    write_atomically(
        path,
        &bytes.map_err(|error| failed(msg!("verbatim", text = error.to_string())))?,
    )
}

/// `None` if there is no such file. One that can't be used is renamed, so that it is never overwritten.
pub fn load<T: DeserializeOwned, U>(
    path: &Path,
    check: impl FnOnce(T) -> Option<U>,
) -> Result<Option<U>, UserMessage> {
    let bytes = match std::fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => {
            return Err(set_aside(
                path,
                msg!("set-aside-unreadable", cause = io_cause(&error)),
            ));
        }
    };
    #[derive(Deserialize)]
    struct Label {
        version: u64,
    }
    let is_newer =
        serde_json::from_slice::<Label>(&bytes).is_ok_and(|label| label.version > VERSION);
    let stored = serde_json::from_slice::<Versioned<T>>(&bytes)
        .ok()
        .filter(|stored| stored.version == VERSION);
    if let Some(content) = stored.and_then(|stored| check(stored.content)) {
        return Ok(Some(content));
    }
    Err(set_aside(
        path,
        msg!(if is_newer {
            "set-aside-newer"
        } else {
            "set-aside-damaged"
        }),
    ))
}

/// Returns `notice` with the file's new path, or else why it could not be moved.
fn set_aside(path: &Path, notice: UserMessage) -> UserMessage {
    let aside: PathBuf = (1..)
        .map(|number| path.with_extension(format!("set-aside-{number}")))
        .find(|aside| !aside.exists())
        .unwrap_or_default();
    match std::fs::rename(path, &aside) {
        Ok(()) => notice.with("path", aside.display().to_string()),
        Err(error) => cannot_open(path, io_cause(&error)),
    }
}
