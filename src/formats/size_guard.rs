//! Tells whether a growing pattern still fits in a file.
//!
//! The engines may use gigabytes, but files are limited so that a bad one can't exhaust the machine.
//! The game therefore stops a pattern from outgrowing a macrocell, the format that holds the most.
//!
//! Only writing a pattern shows how large its file is, and that takes seconds near the limit. So the
//! guard measures only what might not fit, and rarely: each measurement buys an allowance of half the
//! growth that there is room for. The allowance shrinks as the limit nears, and the pattern is stopped
//! a little short of it.

use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::macrocell;
use crate::life::{Cells, MAX_GENERATION_BITS, Tree};

/// A pattern may fill this share of a file. The rest is for growth that goes unmeasured.
const MAX_SHARE: f64 = 0.9;
/// This many distinct nodes fill under a sixth of a file even if every leaf is noise.
const ALWAYS_FITTING_NODES: f64 = 20_000.0;
/// The same for cells with states, where a leaf of noise is sixteen times as many lines. Here repeats
/// count too, since planes that each repeat need not do so together.
const ALWAYS_FITTING_STATE_NODES: f64 = 1000.0;
/// Growth by this factor is always allowed unmeasured. It is within what `MAX_SHARE` leaves.
const MIN_ALLOWANCE: f64 = 1.04;
/// Growth by more than this factor is always measured, since a pattern's texture changes as it grows.
const MAX_ALLOWANCE: f64 = 2.0;
/// A running pattern can become harder to store without growing, as when order gives way to chaos. So
/// it is measured again after this many times as long as measuring took, and no sooner than this.
const REMEASURE_FACTOR: u32 = 50;
const MIN_REMEASURE_INTERVAL: Duration = Duration::from_secs(60);

/// Whether a file that states `generation` can be opened again.
pub fn can_state_generation(generation: &BigUint) -> bool {
    generation.bits() <= u64::from(MAX_GENERATION_BITS)
}

/// How large a pattern is, by the counts that cost nothing to get. They include the planes of states.
#[derive(Clone, Copy)]
struct Extent {
    nodes: f64,
    population: f64,
    /// The first plane changes the form of the file, and each further one makes its squares more
    /// varied. So a measurement says nothing about cells with more planes.
    plane_count: usize,
}

impl Extent {
    fn of(cells: &Cells) -> Self {
        let trees = || std::iter::once(cells).chain(cells.planes());
        Self {
            nodes: trees().map(node_count).sum(),
            population: trees().map(|tree| tree.population() as f64).sum(),
            plane_count: cells.planes().len(),
        }
    }

    fn times(self, factor: f64) -> Self {
        Self {
            nodes: self.nodes * factor,
            population: self.population * factor,
            ..self
        }
    }

    fn is_within(self, limit: Self) -> bool {
        self.nodes <= limit.nodes
            && self.population <= limit.population
            && self.plane_count <= limit.plane_count
    }
}

/// The nodes of the tree of occupied cells, repeats included.
fn node_count(cells: &Cells) -> f64 {
    let (root, _, _) = cells.tree();
    root.size().nodes as f64
}

/// Follows one board as it changes, and says which versions of it can be saved and opened again.
#[derive(Clone, Copy)]
pub struct SizeGuard {
    /// Up to this, the pattern is taken to fit.
    allowance: Extent,
    remeasure_at: Instant,
    /// The share of a real file that counts as a whole one. Only tests make it less than 1.
    scale: f64,
}

impl SizeGuard {
    /// For a board that begins as `cells`, which are known to fit since they came from a file.
    pub fn trusting(cells: &Cells) -> Self {
        Self {
            allowance: Extent::of(cells).times(MIN_ALLOWANCE),
            remeasure_at: Instant::now() + MIN_REMEASURE_INTERVAL,
            scale: 1.0,
        }
    }

    /// As if files could be only `scale` times as large as they can.
    #[cfg(feature = "internals")]
    pub fn scaled(scale: f64) -> Self {
        Self {
            scale,
            ..Self::trusting(&Cells::default())
        }
    }

    /// Call when the board is replaced, since what was measured says nothing about the new one.
    pub fn forget_allowance(&mut self) {
        self.allowance = Extent::of(&Cells::default());
    }

    /// Whether a run may go on to these cells. This can take seconds.
    pub fn admits(&mut self, cells: &Cells, generation: &BigUint) -> bool {
        if !can_state_generation(generation) {
            return false;
        }
        if Instant::now() >= self.remeasure_at {
            return self.measure(cells);
        }
        self.admits_edit(cells)
    }

    /// Whether an edit may make these cells. It is slow only if they are far more than before.
    pub fn admits_edit(&mut self, cells: &Cells) -> bool {
        Extent::of(cells).is_within(self.allowance) || self.measure(cells)
    }

    fn is_too_small_to_measure(&self, cells: &Cells) -> bool {
        let Some(max_share) = macrocell::max_share_of_largest_file(cells) else {
            return node_count(cells) <= ALWAYS_FITTING_STATE_NODES * self.scale;
        };
        if max_share <= MAX_SHARE * self.scale {
            return true;
        }
        let distinct_nodes = (cells.heap_bytes() / Tree::NODE_BYTES) as f64;
        distinct_nodes <= ALWAYS_FITTING_NODES * self.scale
    }

    fn measure(&mut self, cells: &Cells) -> bool {
        if self.is_too_small_to_measure(cells) {
            return true;
        }
        let began = Instant::now();
        let share = macrocell::share_of_largest_file(cells) / self.scale;
        if share > MAX_SHARE {
            return false;
        }
        let half_the_room = (1.0 + MAX_SHARE / share) / 2.0;
        self.allowance = Extent::of(cells).times(half_the_room.clamp(MIN_ALLOWANCE, MAX_ALLOWANCE));
        self.remeasure_at =
            Instant::now() + MIN_REMEASURE_INTERVAL.max(began.elapsed() * REMEASURE_FACTOR);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::{Rect, soup};

    #[test]
    fn a_growing_soup_is_stopped_near_the_limit_and_never_past_it() {
        let scale = 0.002;
        let mut guard = SizeGuard {
            scale,
            ..SizeGuard::trusting(&Cells::default())
        };
        let mut largest_share = 0.0;
        for side in (16..2000).step_by(4) {
            let cells = soup(Rect::sized((0, 0), side, side), 30, 1);
            if !guard.admits(&cells, &BigUint::ZERO) {
                break;
            }
            largest_share = macrocell::share_of_largest_file(&cells) / scale;
        }
        assert!((0.8..=1.0).contains(&largest_share), "{largest_share}");
    }

    #[test]
    fn cells_that_fit_with_two_states_are_measured_again_with_more() {
        let mut guard = SizeGuard {
            scale: 0.0005,
            ..SizeGuard::trusting(&Cells::default())
        };
        let area = Rect::sized((0, 0), 256, 256);
        let full = Cells::filled(area);
        assert!(guard.admits_edit(&full));
        let planes = (1..=4).map(|seed| soup(area, 50, seed)).collect();
        assert!(!guard.admits_edit(&Cells::from_planes(full, planes)));
    }

    #[test]
    fn a_generation_that_no_file_can_state_is_refused() {
        let mut guard = SizeGuard::trusting(&Cells::default());
        let first_too_large = BigUint::from(1u8) << MAX_GENERATION_BITS;
        assert!(guard.admits(&Cells::default(), &(&first_too_large - 1u8)));
        assert!(!guard.admits(&Cells::default(), &first_too_large));
    }
}
