//! Guns: machines that stay in place and fire ships.
//!
//! A census has the [`finder`] pick them out from a board's groups. The search for a fate asks for
//! the [`timing`] of a growing board that is one.

mod finder;
mod machine;
mod timing;

use std::sync::Arc;

pub use finder::{GunClues, take_guns};
pub use timing::{GunTiming, gun_timing};

use super::shape::{Shape, bounds_of};
use super::stepping::{advance, new_tiles};
use crate::life::{Cells, Kernel, Rect};

/// A machine that stays in place and fires ships.
#[derive(Clone, Debug)]
pub struct Gun {
    /// Its live cells, without the ships that have left it.
    pub cells: Shape,
    pub period: u64,
    /// The changes in its population over one period, in order of size.
    rhythm: Vec<i64>,
}

impl Gun {
    /// The gun that `cells` are, if a `period` alone brings them all back and adds to them.
    pub fn new(cells: Shape, period: u64, kernel: &Arc<Kernel>, is_odd: bool) -> Option<Self> {
        let start: Cells = cells.iter().copied().collect();
        let mut tiles = new_tiles(&start, kernel, is_odd).ok()?;
        // Some sparks may be missing from the first period.
        for _ in 0..period {
            advance(&mut tiles, 1).ok()?;
        }
        let first = tiles.cells();
        let mut rhythm = Vec::new();
        for _ in 0..period {
            let before = tiles.population() as i64;
            advance(&mut tiles, 1).ok()?;
            rhythm.push(tiles.population() as i64 - before);
        }
        let second = tiles.cells();
        if second.population() <= first.population() || !first.is_within(&second) {
            return None;
        }
        rhythm.sort_unstable();
        Some(Self {
            cells,
            period,
            rhythm,
        })
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(&self.cells).expect("a gun has cells")
    }

    /// Whether two glider guns are of one design, in any phases and orientations. A glider always
    /// has five cells, so the way that the population changes is the gun's own.
    pub fn is_like(&self, other: &Self) -> bool {
        self.rhythm == other.rhythm
    }
}

/// Whether three looks at some cells, equally far apart in time, each have all of the one before.
/// They do for a gun if that time is its period, since each ship takes the place of the one ahead.
pub fn is_back_twice(first: &Cells, second: &Cells, third: &Cells) -> bool {
    first.is_within(second) && second.is_within(third)
}
