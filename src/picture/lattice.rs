//! Where cells are drawn: as squares, or as hexagons.
//!
//! A hexagonal rule runs on the same rows and columns as any other, but leaves out the neighbours
//! to the north-east and the south-west. Moving each row half a cell to the left of the one above,
//! and a little closer to it, puts the other six at equal distances:
//!
//! ```text
//!   NW  N  .          NW  N
//!   W   o  E        W   o   E
//!   .   S  SE         S   SE
//! ```

use super::Colours;
use super::theme::{CELL_INSET, MIN_DETAILED_CELL_SIDE};
use crate::life::Rule;

/// The distance between two rows of hexagons, in cell widths. It is half the square root of 3.
const HEXAGON_ROW_PITCH: f64 = 0.866_025_403_784_438_6;
/// From a hexagon's centre to its corners, in cell widths.
const HEXAGON_RADIUS: f32 = (0.5 / HEXAGON_ROW_PITCH) as f32;

const SQUARE_CORNERS: [[f32; 2]; 4] = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
const HEXAGON_CORNERS: [[f32; 2]; 6] = [
    [0.0, -HEXAGON_RADIUS],
    [0.5, -HEXAGON_RADIUS / 2.0],
    [0.5, HEXAGON_RADIUS / 2.0],
    [0.0, HEXAGON_RADIUS],
    [-0.5, HEXAGON_RADIUS / 2.0],
    [-0.5, -HEXAGON_RADIUS / 2.0],
];

/// The shape of cells, and how they are laid out in a picture.
///
/// In *cell coordinates*, the cell `(x, y)` has its centre at `(x + 0.5, y + 0.5)`. The *picture*
/// has the same origin, is measured in cell widths, and has y downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lattice {
    #[default]
    Square,
    Hexagonal,
}

impl Lattice {
    pub fn of(rule: &Rule) -> Self {
        if rule.is_hexagonal() {
            Self::Hexagonal
        } else {
            Self::Square
        }
    }

    /// This map is linear, so it serves for distances as well as for points.
    #[inline]
    pub fn picture_from_cells(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Square => [x, y],
            Self::Hexagonal => [x - y / 2.0, y * HEXAGON_ROW_PITCH],
        }
    }

    #[inline]
    pub fn cells_from_picture(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Square => [x, y],
            Self::Hexagonal => {
                let rows = y / HEXAGON_ROW_PITCH;
                [x + rows / 2.0, rows]
            }
        }
    }

    /// The corners of a cell in the picture, from its centre, clockwise.
    pub fn corners(self) -> &'static [[f32; 2]] {
        match self {
            Self::Square => &SQUARE_CORNERS,
            Self::Hexagonal => &HEXAGON_CORNERS,
        }
    }

    /// The distance from one row to the next in the picture.
    pub fn row_pitch(self) -> f64 {
        self.picture_from_cells([0.0, 1.0])[1]
    }

    /// The height of one cell in the picture. Hexagons reach into the rows above and below.
    pub fn cell_height(self) -> f64 {
        1.0 / self.row_pitch()
    }

    /// The width and height in the picture of so many columns and rows of cells.
    pub fn size_of(self, columns: u64, rows: u64) -> [f64; 2] {
        let [slant, drop] = self.picture_from_cells([0.0, rows as f64 - 1.0]);
        [columns as f64 + slant.abs(), drop + self.cell_height()]
    }

    /// The column and row of the cell whose shape holds a `point` in cell coordinates.
    pub fn cell_holding(self, point: [f64; 2]) -> [f64; 2] {
        match self {
            Self::Square => point.map(f64::floor),
            Self::Hexagonal => nearest_hexagon(point),
        }
    }

    /// How much of a pixel a hexagon `side` pixels wide covers, from 0 to 1. The pixel's centre is
    /// `offset` pixels from the hexagon's.
    pub fn hexagon_coverage(offset: [f64; 2], side: usize) -> f32 {
        let gap = if side >= MIN_DETAILED_CELL_SIDE {
            // Each of two neighbours leaves half of the grid's line free.
            0.5 + (side as f32 * CELL_INSET).floor()
        } else {
            // Tiny hexagons overlap instead, so that no seams show between them.
            -0.5
        };
        // A pixel whose centre is on the outline is half covered.
        (0.5 + depth_in_hexagon(offset, side) - gap).clamp(0.0, 1.0)
    }

    /// The picture of one cell that is `side` pixels wide: how much it covers of each pixel of its
    /// box, row by row.
    pub fn cell_mask(self, colours: &Colours, side: usize) -> Vec<f32> {
        let height = (side as f64 * self.cell_height()).round() as usize;
        let mut mask = Vec::with_capacity(side * height);
        for y in 0..height {
            for x in 0..side {
                mask.push(match self {
                    Self::Square => colours.coverage(x, y, side),
                    Self::Hexagonal => {
                        let across = x as f64 + 0.5 - side as f64 / 2.0;
                        let down = y as f64 + 0.5 - height as f64 / 2.0;
                        Self::hexagon_coverage([across, down], side)
                    }
                });
            }
        }
        mask
    }
}

/// How many pixels a point lies inside the outline of a hexagon that is `side` pixels wide. The
/// point is given in pixels from its centre.
pub(super) fn depth_in_hexagon([x, y]: [f64; 2], side: usize) -> f32 {
    let towards_upright_edge = x.abs();
    let towards_sloping_edge = x.abs() / 2.0 + y.abs() * HEXAGON_ROW_PITCH;
    (side as f64 / 2.0 - towards_upright_edge.max(towards_sloping_edge)) as f32
}

/// A hexagon is the points that are nearer to its centre than to any other. The four centres round
/// a point make two equilateral triangles, so the nearest of all is among them.
fn nearest_hexagon([x, y]: [f64; 2]) -> [f64; 2] {
    let left = (x - 0.5).floor();
    let top = (y - 0.5).floor();
    let squared_distance = |[column, row]: [f64; 2]| {
        let offset = [column + 0.5 - x, row + 0.5 - y];
        let [across, down] = Lattice::Hexagonal.picture_from_cells(offset);
        across * across + down * down
    };
    let mut nearest = [left, top];
    for cell in [
        [left + 1.0, top],
        [left, top + 1.0],
        [left + 1.0, top + 1.0],
    ] {
        if squared_distance(cell) < squared_distance(nearest) {
            nearest = cell;
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Theme;

    #[test]
    fn the_neighbours_of_a_hexagonal_rule_are_all_one_cell_away() {
        let rule: Rule = "B2/S34H".parse().unwrap();
        let offsets = rule.neighbour_offsets();
        assert_eq!(offsets.len(), 6);
        for (x, y) in offsets {
            let [across, down] = Lattice::of(&rule).picture_from_cells([x as f64, y as f64]);
            assert!((across.hypot(down) - 1.0).abs() < 1e-12);
        }
    }

    #[test]
    fn the_two_maps_undo_each_other() {
        for lattice in [Lattice::Square, Lattice::Hexagonal] {
            let [x, y] = lattice.cells_from_picture(lattice.picture_from_cells([3.25, -7.5]));
            assert!((x - 3.25).abs() < 1e-12);
            assert!((y + 7.5).abs() < 1e-12);
        }
    }

    #[test]
    fn a_hexagon_covers_three_quarters_of_its_box_less_its_gap() {
        let mask = Lattice::Hexagonal.cell_mask(&Theme::Dark.colours(), 20);
        assert_eq!(mask.len(), 20 * 23);
        let area: f32 = mask.iter().sum();
        let expected = 19.0 * 19.0 * 3f32.sqrt() / 2.0;
        assert!((area - expected).abs() < 5.0, "{area}");
        assert_eq!(mask[0], 0.0);
        assert_eq!(mask[11 * 20 + 10], 1.0);
    }
}
