//! Finds the pattern files in the player's folders. It goes by their names and opens none.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::{Res, ResMut};

use super::{Library, PatternFile, Section, Shelf, looks_like_pattern, searchable};
use crate::game::background::Background;
use crate::game::notices::Notices;
use crate::game::settings::Settings;
use crate::game::storage::Folders;
use crate::job_control::JobControl;

/// The scan of a shelf stops once it has seen this many files and folders. That
/// bounds it if someone adds their whole disk.
const MAX_ENTRIES: usize = 200_000;

/// Starts a scan when one is due, and takes the shelves of one that has finished.
pub(super) fn scan_folders(
    mut library: ResMut<Library>,
    settings: Res<Settings>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) {
    if library.scanned_folders.as_ref() != Some(&settings.folders) {
        library.scanned_folders = Some(settings.folders.clone());
        let mut roots = vec![folders.my_patterns()];
        roots.extend_from_slice(&settings.folders);
        library.scan_job = Some(Background::start(move |control| {
            scan_shelves(roots, control)
        }));
    }
    match Background::take_result(&mut library.scan_job) {
        Some(Ok(shelves)) => library.shelves = shelves,
        Some(Err(panicked)) => notices.warn(panicked.into()),
        None => {}
    }
}

fn scan_shelves(roots: Vec<PathBuf>, control: &JobControl) -> Vec<Shelf> {
    roots
        .into_iter()
        .map(|root| scan_shelf(root, control))
        .collect()
}

/// Walks `root` and all the folders under it.
pub fn scan_shelf(root: PathBuf, control: &JobControl) -> Shelf {
    let mut sections = Vec::new();
    let mut pending = vec![root.clone()];
    let mut entries_seen = 0;
    while let Some(folder) = pending.pop() {
        if entries_seen >= MAX_ENTRIES || control.is_cancelled() {
            break;
        }
        let listing = list_folder(&folder, &root, MAX_ENTRIES - entries_seen, control);
        entries_seen += listing.entry_count;
        pending.extend(listing.subfolders);
        if !listing.files.is_empty() {
            sections.push(Section {
                heading: relative_path(&folder, &root),
                files: listing.files,
            });
        }
    }
    sections.sort_by_cached_key(|section| section.heading.to_lowercase());
    Shelf {
        folder: root,
        sections,
    }
}

/// What is directly in one folder.
#[derive(Default)]
struct Listing {
    files: Vec<PatternFile>,
    subfolders: Vec<PathBuf>,
    /// How many entries the folder has, counting those that were passed over.
    entry_count: usize,
}

/// Lists `folder`, which is on the shelf of `root`. What is hidden or can't be read is left out.
fn list_folder(folder: &Path, root: &Path, max_entries: usize, control: &JobControl) -> Listing {
    let mut listing = Listing::default();
    let Ok(entries) = fs::read_dir(folder) else {
        return listing;
    };
    for entry in entries.flatten().take(max_entries) {
        if control.is_cancelled() {
            break;
        }
        listing.entry_count += 1;
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if is_hidden {
            continue;
        }
        // `file_type` doesn't follow links, so a link to a folder can't lead the walk in a circle.
        // `is_file` does, so a link to a pattern file is listed.
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let path = entry.path();
        if is_folder {
            listing.subfolders.push(path);
        } else if looks_like_pattern(&path) && path.is_file() {
            let search_text = searchable(&relative_path(&path, root));
            listing.files.push(PatternFile { search_text, path });
        }
    }
    listing.files.sort();
    listing
}

fn relative_path(path: &Path, root: &Path) -> String {
    let relative = path.strip_prefix(root).unwrap_or(path);
    relative.to_string_lossy().into_owned()
}
