//! Where a ship is at any time, and the ground that it has yet to cover.

use std::sync::Arc;

use crate::analysis::group::{Group, TOUCHING_DISTANCE};
use crate::analysis::orbit::Orbit;
use crate::analysis::shape::Shape;
use crate::life::{Cell, Rect};

/// The longest wait for a meeting that is reported, in generations. Sums of many such waits, and
/// the distances flown in them, stay far within an `i64`.
const MAX_WAIT: i128 = 1 << 40;

/// A ship in free flight.
#[derive(Clone)]
pub struct Track {
    orbit: Arc<Orbit>,
    /// The time at which the orbit's first phase is at `corner`, within `envelope`.
    epoch: i64,
    corner: Cell,
    envelope: Rect,
}

impl Track {
    /// The track of `group`, as it is at `time`, if it is a ship.
    pub fn of(group: &Group, time: i64) -> Option<Self> {
        let orbit = group.orbit.clone().filter(|orbit| orbit.moves())?;
        Some(Self {
            orbit,
            epoch: time,
            corner: group.corner,
            envelope: group.envelope(),
        })
    }

    pub fn orbit(&self) -> &Orbit {
        &self.orbit
    }

    pub fn cells_at(&self, time: i64) -> Shape {
        self.orbit.cells_at(time - self.epoch, self.corner)
    }

    /// A ship that follows this one in its lane, `generations` behind.
    pub fn delayed(&self, generations: i64) -> Self {
        Self {
            epoch: self.epoch + generations,
            ..self.clone()
        }
    }

    /// The ground that it covers from `time` on.
    pub fn sweep_from(&self, time: i64) -> Sweep {
        let shift = self.orbit.shift;
        let period = self.orbit.period() as i64;
        let dx = shift.0 * (time - self.epoch) / period;
        let dy = shift.1 * (time - self.epoch) / period;
        let drifted = self.envelope.translated((dx, dy));
        Sweep {
            // The drift was rounded to whole cells.
            area: drifted.grown(1),
            shift,
            period,
        }
    }
}

/// A box that drifts for ever, by `shift` in each `period`.
#[derive(Clone, Copy)]
pub struct Sweep {
    area: Rect,
    shift: Cell,
    period: i64,
}

impl Sweep {
    pub fn fixed(area: Rect) -> Self {
        Self {
            area,
            shift: (0, 0),
            period: 1,
        }
    }

    pub fn keeps_pace_with(&self, other: &Self) -> bool {
        self.seen_from(other).shift == (0, 0)
    }

    /// Whether the ground that the two cover touches, no matter when each of them is there.
    ///
    /// Both areas are convex, so if they are apart then a line along one of their sides parts them.
    pub fn crosses(&self, other: &Self) -> bool {
        let reach = self.area.grown(TOUCHING_DISTANCE);
        let is_parted_along = |normal: Cell| {
            let opposite = (-normal.0, -normal.1);
            dot(normal, self.shift) <= 0
                && dot(normal, other.shift) >= 0
                && furthest(reach, normal) < -furthest(other.area, opposite)
        };
        let across = |(dx, dy): Cell| (dy, -dx);
        let normals = [(1, 0), (0, 1), across(self.shift), across(other.shift)];
        !normals
            .into_iter()
            .any(|(x, y)| is_parted_along((x, y)) || is_parted_along((-x, -y)))
    }

    /// For how many generations the two are sure not to touch, or `None` if they never come nearer
    /// than they are or never touch at all.
    pub fn time_to_meet(&self, other: &Self) -> Option<i64> {
        let relative = self.seen_from(other);
        let speed = relative.shift.0.abs().max(relative.shift.1.abs());
        if speed == 0 || !relative.crosses(&Self::fixed(other.area)) {
            return None;
        }
        let reach = self.area.grown(TOUCHING_DISTANCE + 1);
        let gap = other
            .area
            .left
            .saturating_sub(reach.right)
            .max(reach.left.saturating_sub(other.area.right))
            .max(other.area.top.saturating_sub(reach.bottom))
            .max(reach.top.saturating_sub(other.area.bottom));
        let wait = i128::from(gap) * i128::from(relative.period) / i128::from(speed);
        Some(wait.clamp(0, MAX_WAIT) as i64)
    }

    /// This sweep, for someone who moves along with `other`.
    fn seen_from(&self, other: &Self) -> Self {
        let dx = self.shift.0 * other.period - other.shift.0 * self.period;
        let dy = self.shift.1 * other.period - other.shift.1 * self.period;
        Self {
            area: self.area,
            shift: (dx, dy),
            period: self.period * other.period,
        }
    }
}

fn dot(a: Cell, b: Cell) -> i128 {
    i128::from(a.0) * i128::from(b.0) + i128::from(a.1) * i128::from(b.1)
}

/// How far `area` reaches in `direction`.
fn furthest(area: Rect, direction: Cell) -> i128 {
    let x = if direction.0 > 0 {
        area.right
    } else {
        area.left
    };
    let y = if direction.1 > 0 {
        area.bottom
    } else {
        area.top
    };
    dot(direction, (x, y))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn glider(corner: Cell, shift: Cell) -> Sweep {
        Sweep {
            area: Rect::sized(corner, 3, 3),
            shift,
            period: 4,
        }
    }

    #[test]
    fn paths_can_cross_without_a_meeting() {
        let first = glider((0, 0), (1, 1));
        let on_time = glider((100, 0), (-1, 1));
        let late = glider((130, -30), (-1, 1));
        assert!(first.crosses(&on_time) && first.crosses(&late));
        assert_eq!(first.time_to_meet(&on_time), Some(190));
        assert_eq!(first.time_to_meet(&late), None);
    }

    #[test]
    fn a_path_starts_where_the_ship_is() {
        let ship = glider((0, 0), (1, 1));
        let block_at = |corner: Cell| Sweep::fixed(Rect::sized(corner, 2, 2));
        assert!(ship.crosses(&block_at((1000, 1000))));
        assert!(!ship.crosses(&block_at((1000, 990))));
        assert!(!ship.crosses(&block_at((-10, -10))));
        assert!(!ship.crosses(&glider((-10, -10), (-1, -1))));
    }
}
