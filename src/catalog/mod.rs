//! What ships with the game, embedded from `assets/`: the palette, the classic boards, lessons and puzzles.

mod goal;
mod lessons;
mod names;
mod palette;
mod presets;
mod puzzles;

use std::path::Path;

use include_dir::Dir;
use serde::de::DeserializeOwned;
use serde::{Deserialize as _, Deserializer};

pub use goal::Goal;
pub use lessons::{Lesson, Step, lessons};
pub use names::{by_apgcode, gun_at};
pub use palette::{Entry, Kind, by_id, entries};
pub use presets::Preset;
pub use puzzles::{Puzzle, Score, puzzles};

use crate::formats::{self, Loaded, apgcode, cannot_open};
use crate::job_control::JobControl;
use crate::life::Cells;
use crate::text::UserMessage;

/// Opens what a command line names: a file, `-` for standard input, a palette id or an apgcode.
pub fn open_source(source: &Path, control: &JobControl) -> Result<Loaded, UserMessage> {
    let failed = |cause: UserMessage| cannot_open(source, cause);
    let name = source
        .to_str()
        .filter(|_| !source.is_file())
        .unwrap_or_default();
    if name == "-" {
        formats::read_stream(std::io::stdin().lock(), control).map_err(failed)
    } else if let Some(entry) = by_id(name) {
        Ok(Loaded {
            pattern: entry.pattern().clone(),
            warnings: Vec::new(),
        })
    } else if apgcode::is_code(name) && !name.contains('.') {
        formats::read(name.as_bytes(), control).map_err(failed)
    } else {
        formats::read_path(source, control)
    }
}

/// The files `NN-id.toml` of a folder, in order, each with its id.
fn numbered_files<T: DeserializeOwned>(folder: &Dir) -> Vec<(String, T)> {
    let mut files: Vec<_> = folder.files().collect();
    files.sort_by_key(|file| file.path());
    let read = |file: &include_dir::File| {
        let name = file
            .path()
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let data = toml::from_str(file.contents_utf8().unwrap_or_default())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        (
            name.split_once('-').map_or(&*name, |(_, id)| id).to_owned(),
            data,
        )
    };
    files.into_iter().map(read).collect()
}

fn rle_body<'de, D: Deserializer<'de>, T: From<Cells>>(deserializer: D) -> Result<T, D::Error> {
    formats::cells_of(&String::deserialize(deserializer)?)
        .map(T::from)
        .map_err(serde::de::Error::custom)
}
