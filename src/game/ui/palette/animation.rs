//! Runs the pattern under the pointer inside its tile.

use num_bigint::BigUint;

use crate::catalog::{Entry, Kind};
use crate::game::thumbnail::Thumbnail;
use crate::job_control::JobControl;
use crate::life::{Cells, Options, Universe};

/// Generations a second, slow enough to follow by eye.
const SPEED: f64 = 9.0;
/// The animation starts again after this many generations, as not every pattern repeats.
const MAX_GENERATIONS: f64 = 180.0;
/// Under a rule that reaches far it starts again sooner, before anything can have spread by more
/// than this many cells, since it runs within the frame.
const MAX_SPREAD: f64 = 240.0;
/// The cells of room round the starting place of a pattern that stays put.
const HOME_MARGIN: i64 = 2;
/// The further cells of room round a gun, in which to see its shots leave.
const GUN_MARGIN: i64 = 4;
/// The cells of room round a pattern that travels.
const SPACESHIP_MARGIN: i64 = 1;

/// A run of one of the palette's patterns, which keeps pace with egui's clock.
pub struct Animation {
    entry: &'static Entry,
    /// In seconds, on egui's clock.
    start_time: f64,
    universe: Universe,
}

impl Animation {
    pub fn start(entry: &'static Entry, now: f64) -> Self {
        let options = Options {
            threads: 1,
            ..Options::default()
        };
        Self {
            entry,
            start_time: now,
            universe: Universe::new(entry.pattern(), options),
        }
    }

    /// Whether this is a run of `entry` that hasn't reached its end.
    pub fn is_playing(&self, entry: &Entry, now: f64) -> bool {
        let range = f64::from(self.entry.pattern().rule.range());
        let length = MAX_GENERATIONS.min(MAX_SPREAD / range);
        self.entry.id == entry.id && self.generation_at(now) < length
    }

    /// Catches up with the clock, and returns the picture to show.
    pub fn advance_to(&mut self, now: f64) -> Thumbnail {
        let target = BigUint::from(self.generation_at(now) as u64);
        let generations_behind = target - self.universe.generation();
        self.universe
            .advance(&generations_behind, &JobControl::default(), None)
            .expect("an animation is far from every limit");
        framed_thumbnail(self.entry, &self.universe.cells())
    }

    fn generation_at(&self, time: f64) -> f64 {
        (time - self.start_time) * SPEED
    }
}

/// Frames `cells` so that the picture holds as still as it can. The frame follows a spaceship,
/// stays on a gun, and for any other pattern covers both where it began and where it is.
fn framed_thumbnail(entry: &Entry, cells: &Cells) -> Thumbnail {
    let rule = &entry.pattern().rule;
    let travels = entry.shift().is_some();
    let home = match entry.pattern().cells.bounds() {
        Some(bounds) if !travels => Some(bounds.grown(HOME_MARGIN)),
        _ => None,
    };
    match (home, cells.bounds()) {
        (Some(home), _) if entry.kind == Kind::Gun => {
            let frame = home.grown(GUN_MARGIN);
            Thumbnail::of_area(&cells.clipped(frame), rule, frame)
        }
        (Some(home), Some(bounds)) => Thumbnail::of_area(cells, rule, home.union(bounds)),
        (Some(home), None) => Thumbnail::of_area(cells, rule, home),
        (None, Some(bounds)) => Thumbnail::of_area(cells, rule, bounds.grown(SPACESHIP_MARGIN)),
        (None, None) => Thumbnail::default(),
    }
}
