//! The player's own part of the palette: My patterns, and any folders they have added.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::background::Background;
use super::frame::FrameSystems;
use super::settings::Settings;
use super::storage::Folders;
use super::thumbnail::Thumbnail;
use crate::formats::{self, Format};
use crate::job_control::JobControl;
use crate::text::UserMessage;

/// Bounds the search if someone adds their whole disk.
const MAX_ENTRIES: usize = 200_000;
const MAX_PREVIEWS: usize = 3000;
/// Larger files still open, but get no picture.
const LARGEST_PREVIEWED: u64 = 4 << 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(
        Update,
        (scan_folders, make_previews).in_set(FrameSystems::React),
    );
}

pub struct Shelf {
    pub folder: PathBuf,
    pub sections: Vec<Section>,
}

/// The pattern files of one subfolder.
pub struct Section {
    /// Its path from the shelf's folder, and so empty for that folder itself.
    pub heading: String,
    /// Each file's path from the shelf's folder as search sees it, and its whole path.
    files: Vec<(String, PathBuf)>,
}

impl Section {
    pub fn matching(&self, query: &str) -> impl Iterator<Item = &Path> {
        let query = searchable(query);
        self.files
            .iter()
            .filter(move |(terms, _)| terms.contains(&query))
            .map(|(_, path)| path.as_path())
    }
}

/// Tiles show hyphens and underscores as spaces, so either must find them.
fn searchable(text: &str) -> String {
    text.to_lowercase().replace(['-', '_'], " ")
}

/// A picture and the pattern's own name, or why there are none.
pub type Preview = Result<(Thumbnail, String), UserMessage>;

#[derive(Resource, Default)]
pub struct Library {
    /// My patterns first.
    pub shelves: Vec<Shelf>,
    pub previews: HashMap<PathBuf, Preview>,
    /// Files in view that have no preview yet.
    pub wanted: Vec<PathBuf>,
    scanned: Option<Vec<PathBuf>>,
    scan: Option<Background<Vec<Shelf>>>,
    previewing: Option<Background<Vec<(PathBuf, Preview)>>>,
}

impl Library {
    pub fn rescan(&mut self) {
        self.scanned = None;
    }

    pub fn is_busy(&self) -> bool {
        self.scan.is_some() || self.previewing.is_some() || !self.wanted.is_empty()
    }
}

/// `gun-1.5` for `gun-1.5.rle.gz`. A name that isn't a pattern file's is left whole.
pub fn without_extension(name: &str) -> String {
    let path = Path::new(name);
    let extensions = if Format::of_path(path).is_ok_and(|(_, gzipped)| gzipped) {
        2
    } else {
        1
    };
    if looks_like_pattern(path) {
        name.rsplitn(extensions + 1, '.').last().unwrap_or(name)
    } else {
        name
    }
    .to_owned()
}

/// A pattern's name as a file name that every system accepts.
pub fn file_stem(name: &str) -> String {
    let name = without_extension(name);
    let safe: String = name
        .chars()
        .take(60)
        .map(|c| {
            if c.is_alphanumeric() || " -_".contains(c) {
                c
            } else {
                '_'
            }
        })
        .collect();
    Some(safe.trim())
        .filter(|stem| !stem.is_empty())
        .unwrap_or("pattern")
        .to_owned()
}

pub fn unused_path(folder: &Path, name: &str) -> PathBuf {
    // If this fails, so does the save, which says why.
    let _ = std::fs::create_dir_all(folder);
    let numbered = |number: u32| {
        folder.join(
            file_stem(name)
                + &if number == 1 {
                    ".rle".to_owned()
                } else {
                    format!(" {number}.rle")
                },
        )
    };
    (1..)
        .map(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

pub fn looks_like_pattern(path: &Path) -> bool {
    Format::of_path(path).is_ok()
        || path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("mcl"))
}

fn scan(folder: PathBuf, control: &JobControl) -> Shelf {
    let (mut sections, mut pending, mut seen) = (Vec::new(), vec![folder.clone()], 0);
    while let Some(next) = pending
        .pop()
        .filter(|_| seen < MAX_ENTRIES && !control.is_cancelled())
    {
        let within = |path: &Path| {
            path.strip_prefix(&folder)
                .unwrap_or(path)
                .to_string_lossy()
                .into_owned()
        };
        let mut files = Vec::new();
        for entry in std::fs::read_dir(&next).into_iter().flatten().flatten() {
            let path = entry.path();
            seen += 1;
            match entry.file_type() {
                _ if entry.file_name().to_string_lossy().starts_with('.') => {}
                Ok(kind) if kind.is_dir() => pending.push(path),
                _ if looks_like_pattern(&path) && path.is_file() => {
                    files.push((searchable(&within(&path)), path))
                }
                _ => {}
            }
        }
        if !files.is_empty() {
            files.sort();
            sections.push(Section {
                heading: within(&next),
                files,
            });
        }
    }
    sections.sort_by_cached_key(|section| section.heading.to_lowercase());
    Shelf { folder, sections }
}

fn scan_folders(mut library: ResMut<Library>, settings: Res<Settings>, folders: Res<Folders>) {
    if library.scanned.as_ref() != Some(&settings.folders) {
        library.scanned = Some(settings.folders.clone());
        let all: Vec<PathBuf> = std::iter::once(folders.my_patterns())
            .chain(settings.folders.iter().cloned())
            .collect();
        library.scan = Some(Background::start(move |control| {
            all.into_iter()
                .map(|folder| scan(folder, control))
                .collect()
        }));
    }
    if let Some(shelves) = Background::take_result(&mut library.scan) {
        library.shelves = shelves;
    }
}

fn make_previews(mut library: ResMut<Library>) {
    if let Some(previews) = Background::take_result(&mut library.previewing) {
        if library.previews.len() > MAX_PREVIEWS {
            library.previews.clear();
        }
        library.previews.extend(previews);
    }
    let mut wanted = std::mem::take(&mut library.wanted);
    wanted.retain(|path| !library.previews.contains_key(path));
    if library.previewing.is_none() && !wanted.is_empty() {
        let preview = |path: &Path, control: &JobControl| {
            if path
                .metadata()
                .is_ok_and(|file| file.len() > LARGEST_PREVIEWED)
            {
                return Ok(Default::default());
            }
            formats::read_path(path, control).map(|loaded| {
                (
                    Thumbnail::of(&loaded.pattern.cells),
                    loaded.pattern.notes.name,
                )
            })
        };
        library.previewing = Some(Background::start(move |control| {
            wanted
                .into_iter()
                .take(12)
                .map(|path| (path.clone(), preview(&path, control)))
                .collect()
        }));
    }
}
