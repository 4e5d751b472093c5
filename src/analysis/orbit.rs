//! The cycle of an object that repeats when left alone.
//!
//! An orbit is the list of an object's phases, one for each generation of its period, and the
//! distance that it has moved when the first phase comes round again. A still life has one phase,
//! an oscillator has several, and a spaceship also has a shift:
//!
//! ```text
//! phase 0   phase 1   phase 2   phase 3   phase 0, shifted by (1, 1)
//!  .o..      ....      ....      ....      ....
//!  ..o.      o.o.      ..o.      .o..      ..o.
//!  ooo.      .oo.      o.o.      ..oo      ...o
//!  ....      .o..      .oo.      .oo.      .ooo
//! ```
//!
//! To find an orbit, the object is run alone, and whenever it has its first population again its
//! cells are compared with the first phase. Most shapes that are tried never repeat, so the phases
//! are recorded only afterwards, in a second run. With the orbit in hand, the object's cells at any
//! time, past or future, are a matter of arithmetic.

use std::sync::Arc;

use super::shape::{Shape, normalised, translated};
use super::stepping::{advance, new_tiles};
use super::two_state::TwoState;
use crate::formats::apgcode;
use crate::life::{Cell, Cells, Kernel, LifeRule, Orientation, Pattern, Topology};

/// A shape is abandoned once it has this many times its first population, plus [`SWELL_MARGIN`]. No
/// known oscillator swells this much, and explosions are costly to follow.
const MAX_SWELL: usize = 8;
/// The same under a strobing rule, whose odd generations are stored inverted and can be far larger.
const MAX_STROBING_SWELL: usize = 30;
/// Extra cells allowed, so that the limit is not too tight for the smallest shapes.
const SWELL_MARGIN: usize = 150;

/// The most cells that [`Orbit::of_small`] tries. The game calls it in the middle of a frame.
const MAX_SMALL_POPULATION: u128 = 2000;
/// The longest period that [`Orbit::of_small`] looks for, in generations.
pub const MAX_SMALL_PERIOD: u64 = 128;

/// One full period of a still life, an oscillator or a spaceship.
#[derive(Debug)]
pub struct Orbit {
    /// The cells in each generation of one period.
    pub phases: Vec<Shape>,
    /// How far it moves in a period.
    pub shift: Cell,
}

impl Orbit {
    /// Runs `shape` alone on the endless plane, and returns its orbit if it repeats within
    /// `max_period` generations.
    pub fn find(
        shape: &[Cell],
        kernel: &Arc<Kernel>,
        is_odd: bool,
        max_period: u64,
    ) -> Option<Self> {
        let start: Cells = shape.iter().copied().collect();
        let strobes = kernel.rule.strobes();
        let max_swell = if strobes {
            MAX_STROBING_SWELL
        } else {
            MAX_SWELL
        };
        let max_population = shape.len() * max_swell + SWELL_MARGIN;

        let mut tiles = new_tiles(&start, kernel, is_odd).ok()?;
        for period in 1..=max_period {
            advance(&mut tiles, 1).ok()?;
            let population = tiles.population() as usize;
            if population == 0 || population > max_population {
                return None;
            }
            if population != shape.len() || !is_possible_period(period, strobes) {
                continue;
            }
            let Some(shift) = start.shift_to(&tiles.cells()) else {
                continue;
            };

            let mut phases = vec![shape.to_vec()];
            let mut replay = new_tiles(&start, kernel, is_odd).ok()?;
            for _ in 1..period {
                advance(&mut replay, 1).ok()?;
                phases.push(replay.cells().to_vec());
            }
            return Some(Self { phases, shift });
        }
        None
    }

    /// The orbit of a few `cells` under the rule of `board`, if that is quick to find. Under
    /// History it is that of the live cells, and under other rules of more states or range there is
    /// none.
    pub fn of_small(cells: &Cells, board: &Pattern) -> Option<Self> {
        let live = TwoState::of(cells, &board.rule).ok()?;
        if live.cells.population() > MAX_SMALL_POPULATION {
            return None;
        }
        let kernel = endless_kernel(live.rule);
        Self::find(
            &live.cells.to_vec(),
            &kernel,
            board.is_odd(),
            MAX_SMALL_PERIOD,
        )
    }

    pub fn period(&self) -> u64 {
        self.phases.len() as u64
    }

    pub fn moves(&self) -> bool {
        self.shift != (0, 0)
    }

    /// In cells a generation. Equal fractions give equal floats, so `==` can compare velocities.
    pub fn velocity(&self) -> [f64; 2] {
        let period = self.period() as f64;
        let (dx, dy) = self.shift;
        [dx as f64 / period, dy as f64 / period]
    }

    /// The phase that shows `time` generations after the first, or before it if `time` is negative.
    pub(super) fn phase_at(&self, time: i64) -> &[Cell] {
        let index = time.rem_euclid(self.period() as i64);
        &self.phases[index as usize]
    }

    /// The cells `time` generations on, or back, if the first phase is moved by `offset`.
    pub(super) fn cells_at(&self, time: i64, offset: Cell) -> Shape {
        let laps = time.div_euclid(self.period() as i64);
        let dx = offset.0 + laps * self.shift.0;
        let dy = offset.1 + laps * self.shift.1;
        translated(self.phase_at(time), (dx, dy))
    }

    /// The object's name in Catagolue and lifelib, such as `xq4_153` for the glider.
    pub fn apgcode(&self, rule: &LifeRule) -> String {
        let code = self.canonical_code(rule);
        let period = self.period();
        if self.moves() {
            format!("xq{period}_{code}")
        } else if period == 1 {
            let population = self.phases[0].len();
            format!("xs{population}_{code}")
        } else {
            format!("xp{period}_{code}")
        }
    }

    /// The shortest, then alphabetically first, code over all phases and all orientations that the
    /// rule allows.
    fn canonical_code(&self, rule: &LifeRule) -> String {
        let orientations: Vec<Orientation> = Orientation::all()
            .filter(|&orientation| rule.is_life() || rule.is_symmetric_under(orientation))
            .collect();
        let mut best: Option<String> = None;
        for phase in &self.phases {
            for orientation in &orientations {
                let turned: Vec<Cell> = phase.iter().map(|&cell| orientation.apply(cell)).collect();
                let code = apgcode::encode(normalised(&turned));
                if best.as_deref().is_none_or(|best| comes_before(&code, best)) {
                    best = Some(code);
                }
            }
        }
        best.unwrap_or_default()
    }
}

/// A kernel for `rule` without its board's edges, as orbits are always found on the endless plane.
pub fn endless_kernel(rule: LifeRule) -> Arc<Kernel> {
    Arc::new(Kernel::new(rule.on(Topology::ENDLESS)))
}

/// Under a strobing rule the background flips every generation, so only even periods are repeats.
pub fn is_possible_period(period: u64, strobes: bool) -> bool {
    !strobes || period.is_multiple_of(2)
}

/// The order of codes: by length, and then alphabetically.
fn comes_before(code: &str, other: &str) -> bool {
    (code.len(), code) < (other.len(), other)
}

#[cfg(test)]
mod tests {
    use super::*;

    const GLIDER: [Cell; 5] = [(0, 2), (1, 0), (1, 2), (2, 1), (2, 2)];

    fn orbit_in_life(shape: &[Cell], max_period: u64) -> Option<Orbit> {
        Orbit::find(
            shape,
            &endless_kernel(LifeRule::default()),
            false,
            max_period,
        )
    }

    #[test]
    fn a_glider_moves_one_cell_diagonally_in_four_generations() {
        let orbit = orbit_in_life(&GLIDER, 4).unwrap();
        assert_eq!(orbit.period(), 4);
        assert_eq!(orbit.shift, (1, 1));
        assert_eq!(orbit.apgcode(&LifeRule::default()), "xq4_153");
    }

    #[test]
    fn an_orbit_runs_backwards() {
        let orbit = orbit_in_life(&GLIDER, 4).unwrap();
        assert_eq!(orbit.cells_at(-8, (10, 0)), translated(&GLIDER, (8, -2)));
    }

    #[test]
    fn a_period_beyond_the_limit_is_not_found() {
        assert!(orbit_in_life(&GLIDER, 3).is_none());
    }

    #[test]
    fn a_shape_that_dies_has_no_orbit() {
        assert!(orbit_in_life(&[(0, 0), (1, 0)], 10).is_none());
    }
}
