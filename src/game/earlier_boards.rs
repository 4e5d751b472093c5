//! The list of earlier boards, with a picture and a name for each that comes into view.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::background::Background;
use super::document::default_title;
use super::frame::FrameSystems;
use super::storage::{Folders, Listing, Storage, list_earlier_boards, load_earlier_board};
use super::thumbnail::Thumbnail;
use crate::text::{UserMessage, msg};

/// Pictures appear in batches of this many, so that a giant holds up few others.
const PREVIEWS_PER_JOB: usize = 6;

pub fn plugin(app: &mut App) {
    app.init_resource::<EarlierBoards>().add_systems(
        Update,
        (list_boards, make_previews)
            .chain()
            .in_set(FrameSystems::React),
    );
}

/// What an earlier board looks like.
pub struct BoardPreview {
    pub thumbnail: Thumbnail,
    pub title: UserMessage,
    pub population: u128,
}

type Preview = Result<BoardPreview, UserMessage>;

#[derive(Resource, Default)]
pub struct EarlierBoards {
    /// Nothing is read from disk unless the player has the list open.
    pub is_open: bool,
    /// Newest first. `None` until the folder has been read.
    pub listings: Option<Vec<Listing>>,
    pub previews: HashMap<PathBuf, Preview>,
    /// Boards in view that have no preview yet.
    pub wanted: Vec<PathBuf>,
    /// The count of saves when the folder was last read.
    listed_at: Option<u64>,
    listing_job: Option<Background<Vec<Listing>>>,
    preview_job: Option<(Vec<PathBuf>, Background<Vec<Preview>>)>,
}

impl EarlierBoards {
    pub fn is_busy(&self) -> bool {
        let awaits_listing = self.is_open && self.listed_at.is_none();
        awaits_listing
            || self.listing_job.is_some()
            || self.preview_job.is_some()
            || !self.wanted.is_empty()
    }
}

fn list_boards(mut boards: ResMut<EarlierBoards>, storage: Res<Storage>, folders: Res<Folders>) {
    if !boards.is_open {
        *boards = EarlierBoards::default();
        return;
    }
    if let Some(result) = Background::take_result(&mut boards.listing_job) {
        boards.listings = Some(result.unwrap_or_default());
    }
    if boards.listed_at != Some(storage.saves()) {
        boards.listed_at = Some(storage.saves());
        let folders = folders.clone();
        boards.listing_job = Some(Background::start(move |_| list_earlier_boards(&folders)));
    }
}

fn make_previews(mut boards: ResMut<EarlierBoards>) {
    let boards = &mut *boards;
    let mut wanted = std::mem::take(&mut boards.wanted);
    if let Some((paths, job)) = &mut boards.preview_job {
        match job.result() {
            None => return,
            Some(Ok(previews)) => boards.previews.extend(paths.drain(..).zip(previews)),
            Some(Err(panicked)) => {
                for path in paths.drain(..) {
                    boards.previews.insert(path, Err(panicked.clone().into()));
                }
            }
        }
        boards.preview_job = None;
    }
    wanted.retain(|path| !boards.previews.contains_key(path));
    wanted.truncate(PREVIEWS_PER_JOB);
    if !wanted.is_empty() {
        let paths = wanted.clone();
        let job = Background::start(move |_| paths.iter().map(|path| preview(path)).collect());
        boards.preview_job = Some((wanted, job));
    }
}

fn preview(path: &Path) -> Preview {
    let record = load_earlier_board(path)?;
    let drawing = record.drawing();
    let cells = drawing.pattern.cells.union(&drawing.frozen);
    let name = record
        .name
        .as_deref()
        .unwrap_or(record.present.board.pattern.notes.name.trim());
    let title = if name.is_empty() {
        default_title(drawing.preset, 1)
    } else {
        msg!("verbatim", text = name)
    };
    Ok(BoardPreview {
        thumbnail: Thumbnail::of(&cells, &drawing.pattern.rule),
        title,
        population: cells.population(),
    })
}
