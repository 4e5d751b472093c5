//! The player's own part of the palette: My patterns, and any folders they have added.
//!
//! `scan` lists the pattern files of each folder, and `previews` reads those that come into view.
//! Both work in the background. `file_names` converts between names of patterns and names of files.

mod file_names;
mod previews;
mod scan;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

pub use self::file_names::{
    file_stem, looks_like_pattern, looks_like_rule, unused_path, without_extension,
};
pub use self::scan::scan_shelf;
use super::background::Background;
use super::frame::FrameSystems;
use super::thumbnail::Thumbnail;
use crate::text::UserMessage;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(
        Update,
        (scan::scan_folders, previews::make_previews).in_set(FrameSystems::React),
    );
}

/// The player's pattern files as the palette shows them, and the jobs that find and read them.
#[derive(Resource, Default)]
pub struct Library {
    /// A shelf for each folder, with My patterns first.
    pub shelves: Vec<Shelf>,
    pub previews: HashMap<PathBuf, Preview>,
    /// Files in view that have no preview yet. The palette lists them again in every frame.
    pub wanted: Vec<PathBuf>,
    /// The added folders that the latest scan was started for. `None` asks for a new scan.
    scanned_folders: Option<Vec<PathBuf>>,
    scan_job: Option<Background<Vec<Shelf>>>,
    preview_job: Option<Background<Vec<(PathBuf, Preview)>>>,
}

impl Library {
    /// Has the folders scanned again, for when their files have changed.
    pub fn rescan(&mut self) {
        self.scanned_folders = None;
    }

    /// Whether a job is running or waiting to start.
    pub fn is_busy(&self) -> bool {
        self.scan_job.is_some() || self.preview_job.is_some() || !self.wanted.is_empty()
    }
}

/// A file's picture and its pattern's own name, or the reason why the file can't be read.
pub type Preview = Result<(Thumbnail, String), UserMessage>;

/// The pattern files under one folder, at any depth.
pub struct Shelf {
    pub folder: PathBuf,
    /// A section for each subfolder that has pattern files, sorted by heading.
    pub sections: Vec<Section>,
}

/// The pattern files of one subfolder.
pub struct Section {
    /// The subfolder's path from the shelf's folder. It is empty for that folder itself.
    pub heading: String,
    files: Vec<PatternFile>,
}

/// A file of a section. Files are sorted by their search text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct PatternFile {
    /// The path from the shelf's folder, made [`searchable`].
    search_text: String,
    path: PathBuf,
}

impl Section {
    /// The files whose path from the shelf's folder contains `query`.
    pub fn matching(&self, query: &str) -> impl Iterator<Item = &Path> {
        let query = searchable(query);
        self.files
            .iter()
            .filter(move |file| file.search_text.contains(&query))
            .map(|file| file.path.as_path())
    }
}

/// The form in which search compares text. Tiles show hyphens and underscores as spaces, so any of
/// the three must find the others.
fn searchable(text: &str) -> String {
    text.to_lowercase().replace(['-', '_'], " ")
}
