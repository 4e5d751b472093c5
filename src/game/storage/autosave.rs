//! Autosaved boards. Each window writes to a file of its own, which it holds a lock on.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::versioned;
use crate::catalog::Preset;
use crate::formats::{self, Format};
use crate::game::grid::Board;
use crate::game::view::{CameraPose, allowed_zoom};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rect};
use crate::text::UserMessage;

/// Older boards than these are deleted.
const MAX_KEPT: usize = 30;

#[derive(Clone)]
pub struct Snapshot {
    pub board: Board,
    pub pose: CameraPose,
    pub speed: f64,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// Both as macrocell text.
    pattern: String,
    frozen: String,
    preset: Option<Preset>,
    view: CameraPose,
    /// `None` is flat out.
    speed: Option<f64>,
}

pub fn save(path: &Path, Snapshot { board, pose, speed }: &Snapshot) -> Result<(), UserMessage> {
    let text =
        |pattern: &Pattern| formats::write(pattern, Format::Macrocell).map(|written| written.text);
    let (pattern, frozen) = (
        text(&board.pattern)?,
        text(&Pattern::of(board.frozen.clone()))?,
    );
    versioned::save(
        path,
        &Stored {
            pattern,
            frozen,
            preset: board.preset,
            view: *pose,
            speed: Some(*speed).filter(|speed| speed.is_finite()),
        },
    )
}

pub fn load(path: &Path) -> Result<Option<Snapshot>, UserMessage> {
    versioned::load(path, |stored: Stored| {
        let pattern = |text: &str| {
            formats::read(text.as_bytes(), &JobControl::default())
                .ok()
                .map(|loaded| loaded.pattern)
        };
        let board = Board {
            pattern: pattern(&stored.pattern)?,
            frozen: pattern(&stored.frozen)?.cells,
            preset: stored.preset,
        };
        let is_sound = |area: Rect| {
            area.left <= area.right && area.top <= area.bottom && Rect::PLANE.encloses(area)
        };
        let pose = CameraPose {
            zoom: allowed_zoom(stored.view.zoom),
            frame: stored.view.frame.filter(|frame| is_sound(frame.area)),
            ..stored.view
        };
        Rect::PLANE.contains(pose.cell).then_some(Snapshot {
            board,
            pose,
            speed: stored.speed.unwrap_or(f64::INFINITY),
        })
    })
}

/// The autosaves in `folder`, newest first.
pub fn list(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
    let paths = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let saves = paths.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension == "json")
    });
    let mut saves: Vec<_> = saves
        .filter_map(|path| Some(path.metadata().ok()?.modified().ok()?).map(|time| (path, time)))
        .collect();
    saves.sort_by(|a, b| (b.1, &b.0).cmp(&(a.1, &a.0)));
    saves
}

/// The right to write one autosave. The system gives it up when the process ends, however that happens.
pub struct Slot {
    pub path: PathBuf,
    _lock: Option<File>,
}

impl Slot {
    /// `None` if another window has it.
    pub fn claim(path: &Path) -> Option<Self> {
        let lock = File::create(path.with_extension("lock"))
            .ok()
            .filter(|file| file.try_lock().is_ok())?;
        Some(Self {
            path: path.to_owned(),
            _lock: Some(lock),
        })
    }

    pub fn fresh(folder: &Path) -> Self {
        // Failures here only mean that saving will fail too, and that is reported.
        let _ = fs::create_dir_all(folder);
        for old in list(folder)
            .iter()
            .skip(MAX_KEPT)
            .filter_map(|(path, _)| Self::claim(path))
        {
            let _ = fs::remove_file(&old.path)
                .and_then(|()| fs::remove_file(old.path.with_extension("lock")));
        }
        let now = SystemTime::now()
            .duration_since(SystemTime::UNIX_EPOCH)
            .unwrap_or_default();
        let path = folder.join(format!(
            "board-{}-{}.json",
            now.as_micros(),
            std::process::id()
        ));
        Self::claim(&path).unwrap_or(Self { path, _lock: None })
    }
}
