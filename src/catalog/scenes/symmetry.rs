//! Completes a scene from the part of it that its file gives.

use serde::Deserialize;

use crate::life::{Cell, Orientation};

/// The turned and mirrored copies that a scene has of all its parts.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Symmetry {
    #[default]
    None,
    MirrorX,
    MirrorY,
    BothMirrors,
    HalfTurn,
    QuarterTurn,
    Kaleidoscope,
}

/// The point that the copies are turned about.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Pivot {
    /// The top-left corner of cell (0, 0), which is the middle of a board with even sides.
    #[default]
    Corner,
    /// The middle of cell (0, 0).
    Cell,
}

impl Symmetry {
    /// `cells` and all their copies, with their states.
    pub(super) fn completed(self, cells: &[(Cell, u8)], pivot: Pivot) -> Vec<(Cell, u8)> {
        let mut copies = Vec::new();
        for orientation in Orientation::all().filter(|&orientation| self.has(orientation)) {
            for &(cell, state) in cells {
                copies.push((pivot.turned(cell, orientation), state));
            }
        }
        copies
    }

    fn has(self, orientation: Orientation) -> bool {
        let Orientation {
            transpose,
            mirror_x,
            mirror_y,
        } = orientation;
        match self {
            Self::None => orientation == Orientation::default(),
            Self::MirrorX => !transpose && !mirror_y,
            Self::MirrorY => !transpose && !mirror_x,
            Self::BothMirrors => !transpose,
            Self::HalfTurn => !transpose && mirror_x == mirror_y,
            // A turn is an even number of flips.
            Self::QuarterTurn => !(transpose ^ mirror_x ^ mirror_y),
            Self::Kaleidoscope => true,
        }
    }
}

impl Pivot {
    fn turned(self, cell: Cell, orientation: Orientation) -> Cell {
        let (x, y) = orientation.apply(cell);
        match self {
            Self::Cell => (x, y),
            Self::Corner => (
                x - i64::from(orientation.mirror_x),
                y - i64::from(orientation.mirror_y),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quarter_turns(pivot: Pivot) -> Vec<Cell> {
        let copies = Symmetry::QuarterTurn.completed(&[((2, 1), 1)], pivot);
        let mut cells: Vec<Cell> = copies.into_iter().map(|(cell, _)| cell).collect();
        cells.sort_unstable();
        cells
    }

    #[test]
    fn copies_are_turned_about_a_cell_or_a_corner() {
        let about_cell = [(-2, -1), (-1, 2), (1, -2), (2, 1)];
        assert_eq!(quarter_turns(Pivot::Cell), about_cell);
        let about_corner = [(-3, -2), (-2, 2), (1, -3), (2, 1)];
        assert_eq!(quarter_turns(Pivot::Corner), about_corner);
    }
}
