//! Reads the TOML files that lessons, puzzles and scenes are written in.

use include_dir::{Dir, File};
use serde::de::DeserializeOwned;
use serde::{Deserialize as _, Deserializer};

use crate::formats;
use crate::life::Cells;

/// The contents of a file named `NN-id.toml`.
pub struct NumberedFile<T> {
    pub id: String,
    pub contents: T,
}

/// Reads the files of an embedded folder, in the order of their numbers. The files are part of the
/// program, so one that is malformed is a bug, and panics.
pub fn numbered_files<T: DeserializeOwned>(folder: &Dir) -> Vec<NumberedFile<T>> {
    let mut files: Vec<_> = folder.files().collect();
    files.sort_by_key(|file| file.path());
    files.into_iter().map(read_numbered_file).collect()
}

fn read_numbered_file<T: DeserializeOwned>(file: &File) -> NumberedFile<T> {
    let stem = file.path().file_stem().unwrap_or_default();
    let name = stem.to_string_lossy();
    let id = match name.split_once('-') {
        Some((_number, id)) => id.to_owned(),
        None => name.to_string(),
    };
    let text = file.contents_utf8().unwrap_or_default();
    match toml::from_str(text) {
        Ok(contents) => NumberedFile { id, contents },
        Err(error) => panic!("{name}: {error}"),
    }
}

/// Deserialises an RLE body with no header, such as `2o$2o!`, into `Cells` or `Option<Cells>`.
pub fn rle_body<'de, D: Deserializer<'de>, T: From<Cells>>(deserializer: D) -> Result<T, D::Error> {
    let body = String::deserialize(deserializer)?;
    match formats::cells_of(&body) {
        Ok(cells) => Ok(T::from(cells)),
        Err(error) => Err(serde::de::Error::custom(error)),
    }
}
