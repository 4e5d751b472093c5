//! The player's choices and progress. Both are stored, so a change to a field needs a migration.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::catalog::{Score, puzzles};
use crate::picture::{ExportOptions, Theme};
use crate::text::Language;

/// The sizes of the interface. Smaller is unreadable, and larger leaves no room for the board.
pub const SCALES: RangeInclusive<f32> = 0.75..=2.0;

/// What the player chose for the whole game. What belongs to one board is in its
/// [`Look`](super::document::Look).
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    /// For every board that doesn't bring its own.
    pub theme: Theme,
    pub by_age: bool,
    pub trails: bool,
    pub grid_lines: bool,
    /// Whether a label by the ghost says what placing it would do.
    pub foresight: bool,
    pub calm: bool,
    pub stop_when_done: bool,
    pub show_palette: bool,
    pub show_census: bool,
    pub show_graph: bool,
    pub interface_scale: f32,
    pub random_percent: u8,
    pub export: ExportOptions,
    pub own_file_browser: bool,
    /// Whether the welcome has done its job.
    pub has_played: bool,
    pub recent_files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Dark,
            by_age: true,
            trails: true,
            grid_lines: true,
            foresight: true,
            calm: false,
            stop_when_done: false,
            show_palette: true,
            show_census: false,
            show_graph: false,
            interface_scale: 1.0,
            random_percent: 35,
            export: ExportOptions::default(),
            own_file_browser: false,
            has_played: false,
            recent_files: Vec::new(),
            folders: Vec::new(),
        }
    }
}

/// The lessons finished and the puzzles solved, by their ids.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lessons: BTreeSet<String>,
    pub best_scores: BTreeMap<String, Score>,
}

impl Progress {
    /// Keeps `score` if it is the puzzle's first or best.
    pub fn record(&mut self, id: &str, score: Score) {
        let best = self.best_scores.entry(id.to_owned()).or_insert(score);
        if let Some(puzzle) = puzzles().iter().find(|puzzle| puzzle.id == id) {
            *best = puzzle.better(*best, score);
        }
    }

    /// Takes in what another window has achieved.
    pub fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        for (id, score) in other.best_scores {
            self.record(&id, score);
        }
    }
}
