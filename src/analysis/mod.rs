//! What a pattern is and how it ends. Everything here works on a copy.
//!
//! There are three questions, each with an entry point:
//!
//! - How does the board end? [`find_fate`] gives a [`Verdict`]. Start reading at `fate.rs`.
//! - Which objects are on it? [`Census`] counts them. Start reading at `census.rs`.
//! - Why will this cell be born, live or die? [`CellForecast`] gives the reason.
//!
//! The first two rest on [`Orbit`], the cycle of an object that repeats, and are limited by a
//! [`Budget`].
//!
//! For building, [`Foresight`] tells what adding a piece would do, and [`find_fits`] tries a piece
//! in every way near a point.
//!
//! Orbits and the census need a board with [two states](two_state) and a 3x3 rule. Under any other
//! rule, only the fates of the [whole board](whole_board) are found.

mod budget;
mod census;
mod collision;
mod far;
mod fate;
mod fit;
mod foresight;
mod group;
mod growth;
mod gun;
mod lanes;
mod math;
mod motion;
mod nearby;
mod orbit;
mod repetition;
mod run;
mod settling;
mod shape;
mod sightings;
mod soups;
mod split;
mod stepping;
mod survey;
mod trend;
mod trial;
mod two_state;
mod union_find;
mod unroll;
mod velocity;
mod verdict;
mod views;
mod whole_board;
mod why;

pub use budget::{Budget, GaveUp};
pub use census::Census;
pub use fate::{MAX_GENERATIONS, find_fate};
#[cfg(feature = "internals")]
pub use fit::fit_placements;
pub use fit::{FIT_RADIUS, Fit, FitFilter, FitRequest, find_fits, objects_left};
pub use foresight::{
    Effect, FORESIGHT_GENERATIONS, Foresight, ForesightDetail, Leftovers, Prospect, Tally,
};
pub use gun::{Gun, GunTiming, is_back_twice};
pub use lanes::{Lane, find_lanes};
pub use motion::{heading, speed};
pub use orbit::Orbit;
pub use sightings::{Sighting, live_pattern, sight_in_ash, sight_objects, trace_appearances};
pub use soups::{Find, LongLived, SoupSearch, SoupSource, SoupSymmetry, SoupTally};
pub use two_state::TwoState;
pub use velocity::small_velocity;
pub use verdict::{Fate, Growth, Verdict};
pub use why::CellForecast;
