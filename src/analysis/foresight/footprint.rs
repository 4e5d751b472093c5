//! The ground that a board's own future ever covers. A piece that stays in place and keeps clear of
//! it touches nothing, which is then known without running the two together.

use super::ending::Ending;
use super::stepper::Stepper;
use super::track::Sweep;
use crate::analysis::budget::Budget;
use crate::analysis::group::TOUCHING_DISTANCE;
use crate::analysis::orbit::Orbit;
use crate::analysis::stepping::advance;
use crate::life::{Builder, Cells, Rect};

/// Ships are followed cell by cell for this many generations after the ending's first period. That
/// takes them out of the pointer's surroundings, if it is near the board's cells.
const EXTRA_GENERATIONS: i64 = 256;
/// The most work for a footprint, in occupied 32x32 squares times generations. A larger one would
/// hold up the first fits by more than it saves.
const MAX_WORK: u64 = 200_000;
/// The longest period of a piece that is recognised as staying in place, in generations.
const MAX_PIECE_PERIOD: u64 = 32;
/// The most cells of such a piece, since each is looked up in every phase.
const MAX_PIECE_CELLS: u128 = 500;

/// Where a board ever has a live cell.
pub struct Footprint<'a> {
    stepper: &'a Stepper,
    /// Every cell that is alive at some time, up to a horizon.
    cells: Cells,
    /// Where ships go after that.
    beyond: Vec<Sweep>,
}

impl<'a> Footprint<'a> {
    /// The footprint of `start`, which comes to `ending`, unless that is too much work.
    pub fn of(
        start: &Cells,
        ending: &Ending,
        stepper: &'a Stepper,
        budget: &Budget,
    ) -> Option<Self> {
        let horizon = ending.time + ending.period + EXTRA_GENERATIONS;
        let mut tiles = stepper.load(start, 0).ok()?;
        let mut builder = Builder::default();
        let mut work_left = MAX_WORK;
        for _ in 0..=horizon {
            budget.check().ok()?;
            let present = tiles.cells();
            work_left = work_left.checked_sub(present.leaf_count().max(1))?;
            for ((left, top), rows) in present.leaves() {
                for (y, &row) in (top..).zip(rows) {
                    builder.add_bits((left, y), u64::from(row));
                }
            }
            advance(&mut tiles, 1).ok()?;
        }
        // The later ships of a stream cover the same ground as its first.
        let flying = ending.ships.iter().chain(&ending.streams);
        Some(Self {
            stepper,
            cells: builder.build(),
            beyond: flying.map(|ship| ship.sweep_from(horizon)).collect(),
        })
    }

    /// The orbit of `piece`, if it is small and stays in place.
    pub fn resting_orbit(&self, piece: &Cells) -> Option<Orbit> {
        if piece.has_states() || piece.population() > MAX_PIECE_CELLS {
            return None;
        }
        let Stepper { kernel, is_odd } = self.stepper;
        let orbit = Orbit::find(&piece.to_vec(), kernel, *is_odd, MAX_PIECE_PERIOD);
        orbit.filter(|orbit| !orbit.moves())
    }

    /// Whether `piece` is sure to touch nothing.
    pub fn misses(&self, piece: &Cells) -> bool {
        let Some(orbit) = self.resting_orbit(piece) else {
            return false;
        };
        let Some(bounds) = Rect::around(orbit.phases.iter().flatten().copied()) else {
            return false;
        };
        let place = Sweep::fixed(bounds);
        if self.beyond.iter().any(|ship| ship.crosses(&place)) {
            return false;
        }
        let mut cells = orbit.phases.iter().flatten();
        !cells.any(|&cell| {
            let reach = Rect::of_cell(cell).grown(TOUCHING_DISTANCE);
            self.cells.has_any_in(reach)
        })
    }
}
