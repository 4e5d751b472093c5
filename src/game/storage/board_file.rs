//! A board on disk, as the autosave of a tab or as one of the earlier boards.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::versioned;
use crate::catalog::Preset;
use crate::formats::{self, Format, ReadOptions, cannot_save};
use crate::game::board::Board;
use crate::game::document::{BoardRecord, Moment};
use crate::game::history::Origin;
use crate::game::view::{CameraPose, allowed_zoom};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rect, RuleKind, Topology};
use crate::text::UserMessage;

/// Fields added since the first release have defaults, so the version has not had to change.
const VERSION: u64 = 1;
/// In bytes of memory. Earlier moments are stored, newest first, up to this much in all, and the
/// player's drawing whatever its size. Otherwise a giant would be written many times over at each save.
const EDITS_BUDGET: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
struct StoredMoment {
    /// Both as the text of a pattern file.
    pattern: String,
    frozen: String,
    preset: Option<Preset>,
    /// `None` is where a run begins.
    #[serde(default)]
    origin: Option<Origin>,
}

#[derive(Serialize, Deserialize)]
struct StoredBoard {
    #[serde(flatten)]
    present: StoredMoment,
    view: CameraPose,
    /// `None` is flat out.
    speed: Option<f64>,
    #[serde(default)]
    edits: Vec<StoredMoment>,
    /// `None` counts as drawn, since nothing says otherwise.
    #[serde(default)]
    is_drawn: Option<bool>,
    #[serde(default)]
    name: Option<String>,
}

impl StoredMoment {
    fn of(moment: &Moment) -> Result<Self, UserMessage> {
        let mut frozen = Pattern::of(moment.board.frozen.clone());
        if frozen.cells.has_states() {
            // A file can hold only the states that its rule has.
            frozen.rule = moment.board.pattern.rule.on(Topology::ENDLESS);
        }
        Ok(Self {
            pattern: text_of(&moment.board.pattern)?,
            frozen: text_of(&frozen)?,
            preset: moment.board.preset,
            origin: Some(moment.origin),
        })
    }

    fn parse(&self) -> Option<Moment> {
        // The text has its table in it, so no folder is searched.
        let options = ReadOptions {
            keep_marks: true,
            ..ReadOptions::default()
        };
        let read =
            |text: &str| formats::read_with(text.as_bytes(), &options, &JobControl::default()).ok();
        let board = Board {
            pattern: read(&self.pattern)?.pattern,
            frozen: read(&self.frozen)?.pattern.cells,
            preset: self.preset,
        };
        Some(Moment {
            board,
            origin: self.origin.unwrap_or(Origin::SetUp),
        })
    }
}

/// A huge, dense pattern that was opened from RLE may fit in no macrocell.
fn text_of(pattern: &Pattern) -> Result<String, UserMessage> {
    let written = formats::write(pattern, Format::Macrocell)
        .or_else(|too_large| formats::write(pattern, Format::Rle).map_err(|_| too_large))?;
    Ok(written.text)
}

/// What a moment takes from [`EDITS_BUDGET`]. Each is written with its own copy of a rule table.
fn cost_of(board: &Board) -> usize {
    match &board.pattern.rule.kind {
        RuleKind::Table(table) => board.bytes() + table.source().len(),
        _ => board.bytes(),
    }
}

pub fn save(path: &Path, record: &BoardRecord) -> Result<(), UserMessage> {
    let store =
        |moment: &Moment| StoredMoment::of(moment).map_err(|cause| cannot_save(path, cause));
    let drawing = record.drawing();
    let mut edits = Vec::new();
    let mut budget = EDITS_BUDGET;
    for edit in record.edits.iter().rev() {
        let is_drawing = record.is_drawn && std::ptr::eq(&edit.board, drawing);
        let left = budget.checked_sub(cost_of(&edit.board));
        if is_drawing || left.is_some() {
            budget = left.unwrap_or(budget);
            edits.push(store(edit)?);
        }
    }
    edits.reverse();
    let mut present = store(&record.present)?;
    if edits.len() < record.edits.len() && record.present.origin == Origin::Evolved {
        // What it evolved from may be among the edits that were left out.
        present.origin = Some(Origin::EditedWhileRunning);
    }
    let stored = StoredBoard {
        present,
        view: record.pose,
        speed: record.speed.is_finite().then_some(record.speed),
        edits,
        is_drawn: Some(record.is_drawn),
        name: record.name.clone(),
    };
    versioned::save(path, VERSION, &stored)
}

/// `None` if there is no such file.
pub fn load(path: &Path) -> Result<Option<BoardRecord>, UserMessage> {
    versioned::load_with(path, VERSION, |_, json| {
        let stored: StoredBoard = serde_json::from_slice(json).ok()?;
        Some(BoardRecord {
            present: stored.present.parse()?,
            edits: stored
                .edits
                .iter()
                .map(StoredMoment::parse)
                .collect::<Option<_>>()?,
            is_drawn: stored.is_drawn.unwrap_or(true),
            name: stored.name,
            pose: checked_pose(stored.view)?,
            speed: stored.speed.unwrap_or(f64::INFINITY),
        })
    })
}

/// A stored view, made safe to use. `None` if it is off the plane.
pub fn checked_pose(mut pose: CameraPose) -> Option<CameraPose> {
    pose.zoom = allowed_zoom(pose.zoom);
    pose.frame = pose.frame.filter(|frame| is_on_plane(frame.area));
    Rect::PLANE.contains(pose.cell).then_some(pose)
}

/// Whether a stored rectangle is the right way round, and within the plane.
pub fn is_on_plane(area: Rect) -> bool {
    area.left <= area.right && area.top <= area.bottom && Rect::PLANE.encloses(area)
}

/// A path in `folder` that no window has used or will use.
pub fn fresh_path(folder: &Path) -> PathBuf {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now()
        .duration_since(SystemTime::UNIX_EPOCH)
        .unwrap_or_default();
    let count = COUNT.fetch_add(1, Relaxed);
    folder.join(format!(
        "board-{}-{}-{count}.json",
        now.as_micros(),
        std::process::id()
    ))
}

/// A board's file, as its folder lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Listing {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub bytes: u64,
}

/// The boards in `folder`, newest first.
pub fn list(folder: &Path) -> Vec<Listing> {
    let mut listings = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "json")
            && let Ok(metadata) = entry.metadata()
            && let Ok(modified) = metadata.modified()
        {
            listings.push(Listing {
                path,
                modified,
                bytes: metadata.len(),
            });
        }
    }
    listings.sort_by(|a, b| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
    listings
}
