//! Cells that are considered together, and where they go.

use std::sync::Arc;

use super::orbit::Orbit;
use super::shape::{Shape, bounds_of};
use crate::life::{Cell, Rect};

/// Live cells that are this many cells apart, or fewer, have a neighbour in common, so they can
/// affect each other.
pub const TOUCHING_DISTANCE: i64 = 2;

/// The velocity of anything that stays where it is.
pub const STATIONARY: [f64; 2] = [0.0, 0.0];

/// Some of a board's cells, and how they repeat when run alone, if they do.
pub struct Group {
    pub cells: Shape,
    /// The corner of the cells' bounding box. The orbit's coordinates count from here.
    pub corner: Cell,
    /// `None` if the group is still changing.
    pub orbit: Option<Arc<Orbit>>,
}

impl Group {
    pub fn repeats(&self) -> bool {
        self.orbit.is_some()
    }

    pub fn moves(&self) -> bool {
        self.orbit.as_ref().is_some_and(|orbit| orbit.moves())
    }

    /// In cells a generation. A group that is still changing counts as stationary.
    pub fn velocity(&self) -> [f64; 2] {
        match &self.orbit {
            Some(orbit) => orbit.velocity(),
            None => STATIONARY,
        }
    }

    /// A box that holds the group in every phase, if the box drifts along at the group's velocity.
    pub fn envelope(&self) -> Rect {
        let envelope = match &self.orbit {
            Some(orbit) => envelope_of(orbit, self.corner),
            None => bounds_of(&self.cells),
        };
        envelope.unwrap_or(Rect::PLANE)
    }
}

/// The union of the phases' boxes, each moved back by the drift up to its time and rounded
/// outwards.
fn envelope_of(orbit: &Orbit, (corner_x, corner_y): Cell) -> Option<Rect> {
    let [velocity_x, velocity_y] = orbit.velocity();
    let mut envelope: Option<Rect> = None;
    for (time, phase) in orbit.phases.iter().enumerate() {
        let Some(bounds) = bounds_of(phase) else {
            continue;
        };
        let drift_x = velocity_x * time as f64;
        let drift_y = velocity_y * time as f64;
        let moved_back = Rect {
            left: bounds.left - drift_x.ceil() as i64 + corner_x,
            top: bounds.top - drift_y.ceil() as i64 + corner_y,
            right: bounds.right - drift_x.floor() as i64 + corner_x,
            bottom: bounds.bottom - drift_y.floor() as i64 + corner_y,
        };
        envelope = match envelope {
            Some(so_far) => Some(so_far.union(moved_back)),
            None => Some(moved_back),
        };
    }
    envelope
}
