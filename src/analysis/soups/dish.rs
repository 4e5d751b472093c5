//! One soup as it runs: the cells on a plane, and the ships that have been lifted off it.

use std::sync::Arc;

use super::areas::Layer;
use super::clusters::{self, TooLarge};
use super::patch::Patch;
use super::plane::{MIDDLE, Plane, ROUND};
use super::ships::Fleet;
use super::source::SoupSource;
use crate::analysis::shape::Shape;
use crate::life::{Kernel, Rect};

/// The generations between looks for ships to lift. Looking in every round costs more than the
/// visits that it saves.
const LIFT_INTERVAL: u64 = 2 * ROUND as u64;

pub struct Dish {
    pub plane: Plane,
    fleet: Fleet,
    /// The generation, which is a whole number of rounds.
    pub time: u64,
}

impl Dish {
    pub fn new(kernel: Arc<Kernel>) -> Self {
        Self {
            plane: Plane::new(kernel),
            fleet: Fleet::default(),
            time: 0,
        }
    }

    /// Starts afresh with soup number `index`.
    pub fn load(&mut self, source: &SoupSource, index: u64) {
        self.plane.clear();
        self.fleet.clear();
        self.time = 0;
        // In the middle of a tile, it is longest before the neighbours are needed.
        let area = source.symmetry.template().area;
        let width = area.width() as i64;
        let height = area.height() as i64;
        let corner = (MIDDLE - width / 2, MIDDLE - height / 2);
        self.plane
            .toggle(&source.patch(index), Rect::sized(corner, width, height));
    }

    pub fn round(&mut self) {
        self.fleet.advance(&mut self.plane);
        self.plane.round();
        self.time += u64::from(ROUND);
        if self.time.is_multiple_of(LIFT_INTERVAL) {
            self.fleet.lift_from(&mut self.plane);
        }
    }

    /// Runs on for as long as the plane sleeps. Returns true once it is sure to sleep for ever, and
    /// false if it is awake or a ship wakes it.
    pub fn coast(&mut self) -> bool {
        if !self.plane.is_asleep() {
            return false;
        }
        let Some(ash) = self.plane.bounds_in(Layer::Cells, Rect::PLANE) else {
            return true;
        };
        while self.plane.is_asleep() {
            if self.fleet.is_leaving(ash) {
                return true;
            }
            self.round();
        }
        false
    }

    pub fn population(&self) -> u64 {
        self.plane.population() + self.fleet.population()
    }

    /// Every live cell, the ships' included.
    pub fn cells(&self) -> Shape {
        let mut cells = self.plane.cells();
        cells.extend(self.fleet.cells());
        cells.sort_unstable();
        cells
    }

    /// Once the plane sleeps for ever, puts every cluster of the ash and every ship in `clusters`.
    pub fn cut(&mut self, clusters: &mut Vec<Patch>) -> Result<(), TooLarge> {
        clusters.clear();
        clusters.extend(self.fleet.patches());
        clusters::cut(&mut self.plane, clusters)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::orbit::endless_kernel;
    use crate::analysis::shape::normalised;
    use crate::analysis::soups::SoupSymmetry;
    use crate::analysis::stepping::{advance, new_tiles};
    use crate::life::Rule;

    #[test]
    fn lifting_ships_never_changes_the_cells() {
        let mut most_ships = 0;
        // In a mirrored soup, gliders often meet their own images.
        for name in ["C1", "D4_+2"] {
            let symmetry = SoupSymmetry::by_name(name).unwrap();
            let source = SoupSource::new(&Rule::default(), symmetry, 1).unwrap();
            let kernel = endless_kernel(source.rule);
            let mut dish = Dish::new(Arc::clone(&kernel));
            for index in 0..150 {
                dish.load(&source, index);
                let mut tiles = new_tiles(&source.pattern(index).cells, &kernel, false).unwrap();
                while dish.time < 2400 {
                    dish.round();
                    advance(&mut tiles, ROUND).unwrap();
                }
                let expected = normalised(&tiles.cells().to_vec());
                assert_eq!(normalised(&dish.cells()), expected, "{name} {index}");
                most_ships = most_ships.max(dish.fleet.patches().count());
            }
        }
        assert!(most_ships >= 8, "ships were not lifted");
    }
}
