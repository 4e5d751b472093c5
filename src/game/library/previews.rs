//! Reads the files whose tiles are in view, to give each a picture and a name.

use std::path::{Path, PathBuf};

use bevy::prelude::{Res, ResMut};

use super::{Library, Preview};
use crate::formats::{self, ReadOptions};
use crate::game::background::{Background, catch_panic};
use crate::game::storage::Folders;
use crate::game::thumbnail::Thumbnail;
use crate::job_control::JobControl;

/// Beyond this many previews all are forgotten, which bounds their memory. Those in view are then
/// made again.
const MAX_PREVIEWS: usize = 3000;
/// Files of more bytes than this still open, but get no picture.
const MAX_PREVIEWED_BYTES: u64 = 4 << 20;
/// How many files one job reads. With few, pictures appear soon and keep up with scrolling.
const FILES_PER_JOB: usize = 12;

/// Takes the previews of a job that has finished, and starts the next job if any are still wanted.
pub(super) fn make_previews(mut library: ResMut<Library>, folders: Res<Folders>) {
    if let Some(previews) = Background::take_result(&mut library.preview_job) {
        if library.previews.len() > MAX_PREVIEWS {
            library.previews.clear();
        }
        // A panic in a reader is caught file by file, and shown on that file's tile.
        library.previews.extend(previews.unwrap_or_default());
    }

    // Files that don't get their turn now are asked for again while they stay in view.
    let mut wanted = std::mem::take(&mut library.wanted);
    wanted.retain(|path| !library.previews.contains_key(path));
    wanted.truncate(FILES_PER_JOB);
    if library.preview_job.is_none() && !wanted.is_empty() {
        let folders = folders.clone();
        library.preview_job = Some(Background::start(move |control| {
            read_previews(wanted, &folders.read_options(), control)
        }));
    }
}

fn read_previews(
    paths: Vec<PathBuf>,
    options: &ReadOptions,
    control: &JobControl,
) -> Vec<(PathBuf, Preview)> {
    let mut previews = Vec::new();
    for path in paths {
        let preview = catch_panic(|| read_preview(&path, options, control))
            .unwrap_or_else(|panicked| Err(panicked.into()));
        previews.push((path, preview));
    }
    previews
}

fn read_preview(path: &Path, options: &ReadOptions, control: &JobControl) -> Preview {
    let is_too_large = path
        .metadata()
        .is_ok_and(|metadata| metadata.len() > MAX_PREVIEWED_BYTES);
    if is_too_large {
        return Ok((Thumbnail::default(), String::new()));
    }
    let pattern = formats::read_path_with(path, options, control)?.pattern;
    let thumbnail = Thumbnail::of(&pattern.cells, &pattern.rule);
    Ok((thumbnail, pattern.notes.name))
}
