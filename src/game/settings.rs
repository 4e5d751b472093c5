//! The player's choices and progress. Both are stored, so a change to a field needs a migration.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::{PuzzleSource, Win};
use super::input::Scrolling;
use crate::catalog::{Chapter, Day, Level, MAX_STARS, Puzzle, Recipe, Score, puzzles};
use crate::picture::{ExportOptions, Theme};
use crate::text::Language;

/// The sizes of the interface. Smaller is unreadable, and larger leaves no room for the board.
pub const SCALES: RangeInclusive<f32> = 0.75..=2.0;
/// As many as a menu shows without scrolling.
const MAX_RECENT_FILES: usize = 10;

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
    pub scrolling: Scrolling,
    pub random_percent: u8,
    pub export: ExportOptions,
    pub own_file_browser: bool,
    /// Whether the welcome has done its job.
    pub has_played: bool,
    pub recent_files: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// Where a file dialog last chose something.
    pub last_folder: Option<PathBuf>,
    pub window: WindowShape,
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
            scrolling: Scrolling::default(),
            random_percent: 35,
            export: ExportOptions::default(),
            own_file_browser: false,
            has_played: false,
            recent_files: Vec::new(),
            folders: Vec::new(),
            last_folder: None,
            window: WindowShape::default(),
        }
    }
}

impl Settings {
    /// Puts `path` first among the recent files, if it is a file.
    pub(super) fn note_recent(&mut self, path: &Path) {
        if path.is_file() && can_be_stored(path) {
            self.recent_files.retain(|recent| recent != path);
            self.recent_files.insert(0, path.to_owned());
            self.recent_files.truncate(MAX_RECENT_FILES);
        }
    }

    /// Has the next file dialog begin where one has just chosen `path`.
    pub(super) fn note_chosen(&mut self, path: &Path) {
        if let Some(folder) = path.parent()
            && can_be_stored(folder)
        {
            self.last_folder = Some(folder.to_owned());
        }
    }

    /// Adds a folder of patterns to the palette, and shows the palette.
    pub(super) fn add_folder(&mut self, folder: PathBuf) {
        if !self.folders.contains(&folder) && can_be_stored(&folder) {
            self.folders.push(folder);
        }
        self.show_palette = true;
    }
}

/// Settings are JSON, which can't hold a path that isn't Unicode.
fn can_be_stored(path: &Path) -> bool {
    path.to_str().is_some()
}

/// The window as the player left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowShape {
    /// In points, and when it is not maximised.
    pub width: u32,
    pub height: u32,
    pub is_maximised: bool,
}

impl Default for WindowShape {
    fn default() -> Self {
        Self {
            width: 1280,
            height: 800,
            is_maximised: false,
        }
    }
}

/// The lessons finished and the puzzles solved, by their ids.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub lessons: BTreeSet<String>,
    /// The campaign's.
    pub best_scores: BTreeMap<String, Score>,
    /// The campaign's puzzles that were won at par with their last hint on show. Such a score would
    /// be worth a star too many, so it isn't kept.
    pub guided: BTreeSet<String>,
    /// The stars of each puzzle of the day that was solved, by its date.
    pub daily: BTreeMap<String, u8>,
    /// The seeds of the generated puzzles that were solved, by their level's id. Unlike counts, two
    /// windows' sets can be merged any number of times.
    pub generated: BTreeMap<String, BTreeSet<u32>>,
}

impl Progress {
    /// Keeps `score` if it is the puzzle's first or best.
    pub fn record(&mut self, id: &str, score: Score) {
        let best = self.best_scores.entry(id.to_owned()).or_insert(score);
        if let Some(puzzle) = puzzles().iter().find(|puzzle| puzzle.id == id) {
            *best = puzzle.better(*best, score);
        }
    }

    pub fn record_win(&mut self, source: PuzzleSource, win: Win) {
        match source {
            PuzzleSource::Campaign(index) => {
                let puzzle = &puzzles()[index];
                if win.stars < puzzle.stars(win.score) {
                    self.guided.insert(puzzle.id.clone());
                } else {
                    self.record(&puzzle.id, win.score);
                }
            }
            PuzzleSource::Generated(Recipe::Daily(day)) => {
                self.record_daily(day.to_string(), win.stars);
            }
            PuzzleSource::Generated(Recipe::Seeded { level, seed }) => {
                let seeds = self.generated.entry(level.id().to_owned()).or_default();
                seeds.insert(seed);
            }
        }
    }

    fn record_daily(&mut self, date: String, stars: u8) {
        let best = self.daily.entry(date).or_default();
        *best = stars.max(*best);
    }

    /// Takes in what another window has achieved.
    pub fn merge(&mut self, other: Self) {
        self.lessons.extend(other.lessons);
        self.guided.extend(other.guided);
        for (id, score) in other.best_scores {
            self.record(&id, score);
        }
        for (date, stars) in other.daily {
            self.record_daily(date, stars);
        }
        for (level, seeds) in other.generated {
            self.generated.entry(level).or_default().extend(seeds);
        }
    }

    /// The stars of a puzzle of the campaign, which are 0 until it is solved.
    pub fn stars(&self, puzzle: &Puzzle) -> u8 {
        let best = self.best_scores.get(&puzzle.id);
        let stars = best.map_or(0, |&score| puzzle.stars(score));
        if self.guided.contains(&puzzle.id) {
            stars.max(Win::MAX_GUIDED_STARS)
        } else {
            stars
        }
    }

    pub fn chapter_stars(&self, chapter: Chapter) -> usize {
        let stars = chapter.puzzles().map(|(_, puzzle)| self.stars(puzzle));
        stars.map(usize::from).sum()
    }

    pub fn total_stars(&self) -> usize {
        let chapters = Chapter::ALL.into_iter();
        chapters.map(|chapter| self.chapter_stars(chapter)).sum()
    }

    pub fn solved_count(&self) -> usize {
        let solved = puzzles().iter().filter(|puzzle| self.stars(puzzle) > 0);
        solved.count()
    }

    /// The first puzzle that is unsolved, or else the first that has a star still to give.
    pub fn suggested(&self) -> Option<usize> {
        self.first_below(1, 0..puzzles().len())
            .or_else(|| self.first_below(MAX_STARS, 0..puzzles().len()))
    }

    fn first_below(&self, stars: u8, mut indices: impl Iterator<Item = usize>) -> Option<usize> {
        indices.find(|&index| self.stars(&puzzles()[index]) < stars)
    }

    /// An unsolved puzzle to follow this one. The campaign is followed by generated puzzles, which
    /// never run out.
    pub fn next_after(&self, source: PuzzleSource) -> PuzzleSource {
        let recipe = match source {
            PuzzleSource::Campaign(index) => {
                let others = (index + 1..puzzles().len()).chain(0..index);
                match self.first_below(1, others) {
                    Some(next) => return PuzzleSource::Campaign(next),
                    None => self.next_recipe(Level::Hard),
                }
            }
            PuzzleSource::Generated(Recipe::Seeded { level, seed }) => {
                self.unsolved_after(level, seed)
            }
            PuzzleSource::Generated(daily) => self.next_recipe(daily.level()),
        };
        PuzzleSource::Generated(recipe)
    }

    /// The puzzle after the last that was solved at this level, so that one that was skipped stays so.
    pub fn next_recipe(&self, level: Level) -> Recipe {
        let last = self.generated.get(level.id()).and_then(BTreeSet::last);
        self.unsolved_after(level, last.copied().unwrap_or(0))
    }

    fn unsolved_after(&self, level: Level, seed: u32) -> Recipe {
        let solved = self.generated.get(level.id());
        let mut seed = seed.wrapping_add(1);
        while solved.is_some_and(|seeds| seeds.contains(&seed)) {
            seed = seed.wrapping_add(1);
        }
        Recipe::Seeded { level, seed }
    }

    pub fn generated_wins(&self, level: Level) -> usize {
        self.generated.get(level.id()).map_or(0, BTreeSet::len)
    }

    /// 0 if that day's puzzle is unsolved.
    pub fn daily_stars(&self, day: Day) -> u8 {
        self.daily.get(&day.to_string()).copied().unwrap_or(0)
    }

    pub fn daily_wins(&self) -> usize {
        self.daily.len()
    }
}

/// The date where the player is.
pub fn today() -> Day {
    let date = jiff::Zoned::now().date();
    Day {
        year: date.year(),
        month: date.month(),
        day: date.day(),
    }
}
