//! The player's choices and progress. Both are stored, so fields may be added but never changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::catalog::{Score, puzzles};
use crate::picture::Theme;
use crate::text::Language;

pub const SCALES: std::ops::RangeInclusive<f32> = 0.75..=2.0;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// The theme to go back to after a classic board has brought its own.
    pub own_theme: Theme,
    pub by_age: bool,
    pub trails: bool,
    pub grid_lines: bool,
    pub lens: bool,
    pub follow: bool,
    pub calm: bool,
    pub click_only_adds: bool,
    pub stop_when_done: bool,
    pub show_palette: bool,
    pub show_census: bool,
    pub show_graph: bool,
    pub interface_scale: f32,
    pub random_percent: u8,
    pub own_file_browser: bool,
    pub has_played: bool,
    pub recent_files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Dark,
            own_theme: Theme::Dark,
            by_age: true,
            trails: true,
            grid_lines: true,
            lens: false,
            follow: false,
            calm: false,
            click_only_adds: false,
            stop_when_done: false,
            show_palette: true,
            show_census: false,
            show_graph: false,
            interface_scale: 1.0,
            random_percent: 35,
            own_file_browser: false,
            has_played: false,
            recent_files: Vec::new(),
            folders: Vec::new(),
        }
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lessons: BTreeSet<String>,
    pub best_scores: BTreeMap<String, Score>,
}

impl Progress {
    pub fn record(&mut self, id: &str, score: Score) {
        let best = self.best_scores.entry(id.to_owned()).or_insert(score);
        if let Some(puzzle) = puzzles().iter().find(|puzzle| puzzle.id == id) {
            *best = puzzle.better(*best, score);
        }
    }

    /// Takes in what another window has achieved.
    pub fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        other
            .best_scores
            .into_iter()
            .for_each(|(id, score)| self.record(&id, score));
    }
}
