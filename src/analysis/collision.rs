//! Proves that ships will never come near anything else.
//!
//! Each group stays inside a box that moves in a straight line at a constant speed. Along one axis,
//! two such boxes are near each other during a single interval of time, which may be empty or
//! endless. They can touch only if the intervals of both axes overlap, now or in the future.

use super::group::{Group, STATIONARY, TOUCHING_DISTANCE};
use crate::life::Rect;

/// Extra distance, in cells, that absorbs the rounding of floats.
const ROUNDING_MARGIN: f64 = 0.5;

/// A moving box that holds a group at all times.
struct Path {
    envelope: Rect,
    /// In cells a generation.
    velocity: [f64; 2],
}

/// How one box stands to another along one axis.
struct Approach {
    /// The boxes overlap while the first has gained at least this many cells on the second.
    min_gain: i64,
    /// They stop overlapping once it has gained more than this many.
    max_gain: i64,
    /// The cells that it gains in a generation.
    closing_speed: f64,
}

/// Whether every group repeats and no ship will ever come near anything else. Groups with the same
/// velocity are not compared, since a survey leaves those apart.
pub fn never_meet(groups: &[Group]) -> bool {
    if !groups.iter().all(Group::repeats) {
        return false;
    }
    let paths: Vec<Path> = groups.iter().map(Path::of).collect();
    let ships = paths.iter().filter(|path| path.velocity != STATIONARY);
    for ship in ships {
        for other in &paths {
            if other.velocity != ship.velocity && ship.meets(other) {
                return false;
            }
        }
    }
    true
}

impl Path {
    fn of(group: &Group) -> Self {
        Self {
            envelope: group.envelope(),
            velocity: group.velocity(),
        }
    }

    /// Whether the two boxes are within touching distance now, or ever will be.
    fn meets(&self, other: &Self) -> bool {
        let horizontal = Approach {
            min_gain: other.envelope.left - self.envelope.right,
            max_gain: other.envelope.right - self.envelope.left,
            closing_speed: self.velocity[0] - other.velocity[0],
        };
        let vertical = Approach {
            min_gain: other.envelope.top - self.envelope.bottom,
            max_gain: other.envelope.bottom - self.envelope.top,
            closing_speed: self.velocity[1] - other.velocity[1],
        };

        // The times, in generations from now, at which the boxes are near on every axis so far.
        let mut near_from: f64 = 0.0;
        let mut near_until = f64::INFINITY;
        for axis in [horizontal, vertical] {
            let min_gain = axis.min_gain as f64 - TOUCHING_DISTANCE as f64 - ROUNDING_MARGIN;
            let max_gain = axis.max_gain as f64 + TOUCHING_DISTANCE as f64 + ROUNDING_MARGIN;
            if axis.closing_speed != 0.0 {
                let time_at_min = min_gain / axis.closing_speed;
                let time_at_max = max_gain / axis.closing_speed;
                near_from = near_from.max(time_at_min.min(time_at_max));
                near_until = near_until.min(time_at_min.max(time_at_max));
            } else if min_gain > 0.0 || max_gain < 0.0 {
                // They are apart on this axis, and stay so.
                return false;
            }
        }
        near_from <= near_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Cell;

    fn ship_meets_block(velocity: [f64; 2], block_corner: Cell) -> bool {
        let ship = Path {
            envelope: Rect::sized((0, 0), 3, 3),
            velocity,
        };
        let block = Path {
            envelope: Rect::sized(block_corner, 2, 2),
            velocity: STATIONARY,
        };
        ship.meets(&block)
    }

    #[test]
    fn a_diagonal_ship_meets_only_what_lies_ahead() {
        assert!(ship_meets_block([0.25, 0.25], (100, 100)));
        assert!(!ship_meets_block([0.25, 0.25], (100, 80)));
        assert!(!ship_meets_block([0.25, 0.25], (-100, -100)));
    }

    #[test]
    fn a_ship_needs_two_empty_rows_to_pass() {
        assert!(ship_meets_block([0.5, 0.0], (100, 4)));
        assert!(!ship_meets_block([0.5, 0.0], (100, 5)));
    }
}
