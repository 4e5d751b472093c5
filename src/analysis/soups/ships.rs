//! Ships that are moved by arithmetic while nothing else is near them.
//!
//! A ship here is any small island of cells that is the same after a round, but somewhere else. That
//! covers the periods 1, 2, 4 and 8 under any rule. Other ships just stay on the plane.
//!
//! Lifting a ship is not a bet that it will escape. Before each round, a ship that anything on the
//! plane could reach in that round is put back. Lifted ships can't see each other, so one is lifted
//! only if it will stay apart from all the rest. The cells are therefore always exact.

use rustc_hash::FxHashMap;

use super::alone::{Motion, motion_of};
use super::areas::Layer;
use super::patch::Patch;
use super::plane::{Place, Plane, ROUND};
use crate::analysis::group::TOUCHING_DISTANCE;
use crate::life::{Cell, Rect};

/// A cell that is further than this from a ship's path can't touch it within a round. By the last
/// step, whatever grows from the cell has spread by a cell for each step before it.
const CLEARANCE: i64 = ROUND as i64 - 1 + TOUCHING_DISTANCE;
/// Each ship costs a little in every round, so a gun's later ones stay on the plane, where they
/// count towards the limit on work.
const MAX_SHIPS: usize = 1024;
/// The most islands whose motion is remembered. Each takes about 200 bytes.
const MAX_REMEMBERED: usize = 3000;

struct Ship {
    patch: Patch,
    /// The box round its cells.
    area: Rect,
    motion: Motion,
}

impl Ship {
    /// The box that it stays inside during the next round.
    fn path(&self) -> Rect {
        self.motion.path.translated(self.area.corner())
    }

    fn is_clear_of(&self, plane: &Plane) -> bool {
        let surroundings = self.path().grown(CLEARANCE);
        plane.bounds_in(Layer::Cells, surroundings).is_none()
    }

    fn stays_apart_from(&self, other: &Self) -> bool {
        let (dx, dy) = self.motion.shift;
        let gain = (dx - other.motion.shift.0, dy - other.motion.shift.1);
        stays_apart(self.path().grown(TOUCHING_DISTANCE), gain, other.path())
    }
}

/// The ships that have been lifted off a plane.
#[derive(Default)]
pub struct Fleet {
    ships: Vec<Ship>,
    /// `None` for an island that is no ship.
    motions: FxHashMap<Patch, Option<Motion>>,
}

impl Fleet {
    pub fn clear(&mut self) {
        self.ships.clear();
    }

    pub fn population(&self) -> u64 {
        self.patches().map(Patch::population).sum()
    }

    pub fn patches(&self) -> impl Iterator<Item = &Patch> {
        self.ships.iter().map(|ship| &ship.patch)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let ships = self.ships.iter();
        ships.flat_map(|ship| ship.patch.cells(ship.area.corner()))
    }

    /// Whether no ship will ever come near cells that stay within `area` from round to round.
    pub fn is_leaving(&self, area: Rect) -> bool {
        let surroundings = area.grown(CLEARANCE);
        let mut ships = self.ships.iter();
        ships.all(|ship| stays_apart(ship.path(), ship.motion.shift, surroundings))
    }

    /// Puts back the ships that may be touched in the next round, and moves the others on by it.
    pub fn advance(&mut self, plane: &mut Plane) {
        self.ships.retain_mut(|ship| {
            if !ship.is_clear_of(plane) {
                plane.toggle(&ship.patch, ship.area);
                return false;
            }
            ship.area = ship.area.translated(ship.motion.shift);
            true
        });
    }

    /// Looks for ships in the tiles that have just changed, and lifts those that are safe.
    pub fn lift_from(&mut self, plane: &mut Plane) {
        for index in 0..plane.changed.len() {
            let place = plane.changed[index];
            // A tile seldom keeps its population by chance, but does if only ships move in it.
            if self.ships.len() < MAX_SHIPS
                && plane.has_kept_population(place)
                && let Some(ship) = self.safe_ship_in(plane, place)
            {
                plane.toggle(&ship.patch, ship.area);
                self.ships.push(ship);
            }
        }
    }

    fn safe_ship_in(&mut self, plane: &Plane, place: Place) -> Option<Ship> {
        let seed = plane.newborn_in(place)?;
        let area = plane.island_round(Layer::Cells, seed, CLEARANCE)?;
        let patch = plane.patch_of(area);
        if self.motions.len() >= MAX_REMEMBERED {
            self.motions.clear();
        }
        let known = self.motions.entry(patch);
        let motion = (*known.or_insert_with(|| motion_of(&patch, &plane.kernel)))?;
        let ship = Ship {
            patch,
            area,
            motion,
        };
        // One that would be put back at once is not worth lifting.
        let surroundings = ship.path().grown(CLEARANCE);
        let is_alone = plane.bounds_in(Layer::Cells, surroundings) == Some(area);
        let is_safe = is_alone && self.ships.iter().all(|other| ship.stays_apart_from(other));
        is_safe.then_some(ship)
    }
}

/// Whether `mover`, which moves by `(dx, dy)` in every round, is beyond one side of `fixed` and
/// will never come back over it.
fn stays_apart(mover: Rect, (dx, dy): Cell, fixed: Rect) -> bool {
    (dx >= 0 && mover.left > fixed.right)
        || (dx <= 0 && mover.right < fixed.left)
        || (dy >= 0 && mover.top > fixed.bottom)
        || (dy <= 0 && mover.bottom < fixed.top)
}
