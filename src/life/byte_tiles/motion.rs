//! Skipping ahead when a small pattern on the endless plane is a spaceship or an oscillator.
//!
//! Larger than Life has no HashLife, so a lone bug would otherwise have to walk every step of a long
//! run. The search is Brent's method, as for the cycle of a finite board, but the saved cells may
//! come again in another place. Whole periods are then skipped by moving the cells.

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use super::ByteTiles;
use super::grid::Grid;
use super::layout::difference;
use crate::life::{Cell, Cells, Rect};

/// The generations between checks, each of which copies the cells. It is even, so that the periods
/// suit strobing rules.
const CHECK_INTERVAL: u64 = 512;
/// A pattern with more tiles is not checked. It would be slow to copy, and it seldom repeats.
const MAX_TILES: usize = 32;

/// After each `period` generations, the cells are the same again but moved by `shift`.
#[derive(Clone, Copy)]
pub struct Motion {
    period: u64,
    shift: Cell,
}

/// The state of the search for a [`Motion`].
#[derive(Default)]
pub struct MotionFinder {
    /// The generations that have been observed.
    clock: u64,
    /// The cells that later ones are compared with, and when they were seen.
    saved: Option<(u64, Cells)>,
    pub motion: Option<Motion>,
}

impl MotionFinder {
    /// Whether it is time to look at the whole of `grid`.
    fn is_due(&self, grid: &Grid) -> bool {
        self.clock.is_multiple_of(CHECK_INTERVAL) && grid.tiles.len() <= MAX_TILES
    }

    /// Notes that `grid` has advanced by a generation, and now and then looks at it.
    pub fn observe(&mut self, grid: &Grid) {
        self.clock += 1;
        if self.motion.is_some() || !self.is_due(grid) {
            return;
        }
        let cells = grid.cells();
        if let Some((time, saved)) = &self.saved {
            if let Some(shift) = saved.shift_to(&cells) {
                let period = self.clock - time;
                self.motion = Some(Motion { period, shift });
                return;
            }
            if self.clock < time * 2 {
                return;
            }
        }
        self.saved = Some((self.clock, cells));
    }
}

impl Motion {
    /// How many periods cells within `bounds` can go on for, with no chance of touching the end of
    /// the plane in between.
    fn periods_within_plane(self, bounds: Rect, range: i64) -> u64 {
        let reach = bounds.grown((self.period as i64).saturating_mul(range));
        let plane = Rect::PLANE;
        if !plane.encloses(reach) {
            return 0;
        }
        let periods = |shift: i64, room_behind: i64, room_ahead: i64| {
            let room = if shift < 0 { room_behind } else { room_ahead };
            (room as u64)
                .checked_div(shift.unsigned_abs())
                .unwrap_or(u64::MAX)
        };
        let (room_west, room_north) = difference(reach.corner(), plane.corner());
        let across = periods(self.shift.0, room_west, plane.right - reach.right);
        let down = periods(self.shift.1, room_north, plane.bottom - reach.bottom);
        across.min(down)
    }
}

impl ByteTiles {
    /// Now and then moves the tiles under a small pattern that has drifted across their borders,
    /// where each part of it pays for a halo of its own. Call between rounds.
    pub(super) fn keep_in_one_tile(&mut self) {
        let is_split = self.motion_finder.is_due(&self.grid)
            && self.grid.awake.iter().count() > 1
            && self.useful_threads() == 1;
        if !is_split {
            return;
        }
        let cells = self.grid.cells();
        let layout = self.grid.layout;
        let fits = |bounds: Rect| bounds.grown(layout.range).longer_side() < layout.side as u64;
        if cells.bounds().is_some_and(fits)
            && let Ok(grid) = self.grid.with_cells(&cells)
        {
            self.grid = grid;
            self.has_history = false;
        }
    }

    /// Skips as many of `generations` as the known motion allows, and returns how many, if any.
    pub(super) fn skip_motion(&mut self, generations: &BigUint) -> Option<BigUint> {
        let motion = self.motion_finder.motion?;
        let whole_periods = generations / motion.period;
        if motion.shift == (0, 0) || whole_periods == BigUint::ZERO {
            return Some(whole_periods * motion.period);
        }
        let cells = self.grid.cells();
        let max_periods = motion.periods_within_plane(cells.bounds()?, self.grid.layout.range);
        let periods = whole_periods.to_u64().unwrap_or(u64::MAX).min(max_periods);
        if periods == 0 {
            return None;
        }
        let count = periods as i64;
        let moved = cells.translated((motion.shift.0 * count, motion.shift.1 * count))?;
        self.grid = self.grid.with_cells(&moved).ok()?;
        self.jobs.clear();
        self.has_history = false;
        Some(BigUint::from(periods) * motion.period)
    }
}
