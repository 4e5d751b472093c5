//! Symmetries that repeat what is drawn.
//!
//! A symmetry is a group of turns and flips about a centre. It is given by one or two generators:
//! every member is some repeats of the first, followed by some of the second. Among hexagons a
//! quarter turn stands for a sixth, so the same generators give a snowflake there.
//!
//! The centre may be in the middle of a cell or on its edge. Offsets from it are therefore counted
//! in half cells.

use bevy::prelude::Vec2;

use crate::game::tools::within;
use crate::game::turning::{MAX_TURNED_HEXAGONS, turned, turned_offset};
use crate::game::view::View;
use crate::life::{Builder, Cell, Cells, Orientation, Rect, Rule};
use crate::picture::Lattice;

const HALF_TURN: Orientation = Orientation {
    transpose: false,
    mirror_x: true,
    mirror_y: true,
};
const DIAGONAL_FLIP: Orientation = Orientation {
    transpose: true,
    mirror_x: false,
    mirror_y: false,
};

/// How each stroke, shape or soup is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    #[default]
    None,
    LeftRight,
    UpDown,
    BothMirrors,
    Diagonal,
    HalfTurn,
    /// Four turns, or six among hexagons.
    Pinwheel,
    /// Every turn and every flip.
    Kaleidoscope,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::LeftRight,
        Self::UpDown,
        Self::BothMirrors,
        Self::Diagonal,
        Self::HalfTurn,
        Self::Pinwheel,
        Self::Kaleidoscope,
    ];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    fn generators(self) -> &'static [Orientation] {
        match self {
            Self::None => &[],
            Self::LeftRight => &[Orientation::MIRROR_X],
            Self::UpDown => &[Orientation::MIRROR_Y],
            Self::BothMirrors => &[Orientation::MIRROR_X, Orientation::MIRROR_Y],
            Self::Diagonal => &[DIAGONAL_FLIP],
            Self::HalfTurn => &[HALF_TURN],
            Self::Pinwheel => &[Orientation::CLOCKWISE],
            Self::Kaleidoscope => &[Orientation::CLOCKWISE, Orientation::MIRROR_X],
        }
    }

    /// `first` and then each of its images, which `turn` makes. `None` if `turn` fails.
    fn orbit<T>(
        self,
        lattice: Lattice,
        first: T,
        turn: impl Fn(&T, Orientation) -> Option<T>,
    ) -> Option<Vec<T>> {
        let mut images = vec![first];
        for &generator in self.generators() {
            let order = match lattice {
                _ if generator != Orientation::CLOCKWISE => 2,
                Lattice::Square => 4,
                Lattice::Hexagonal => 6,
            };
            for index in 0..images.len() * (order - 1) {
                images.push(turn(&images[index], generator)?);
            }
        }
        Some(images)
    }
}

/// The point that a symmetry turns about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Centre {
    pub cell: Cell,
    /// Whether it is on the cell's left edge, and on its top edge. Otherwise it is half way in.
    pub is_on_edge: [bool; 2],
}

impl Centre {
    /// The exact middle of `area`.
    pub fn of(area: Rect) -> Self {
        Self {
            cell: area.centre(),
            is_on_edge: [area.width(), area.height()].map(|side| side.is_multiple_of(2)),
        }
    }

    /// The middle, edge or corner of a cell that is nearest to a point of the window.
    pub fn nearest(point: Vec2, view: &View) -> Self {
        let cell = view.cell_at(point);
        if view.lattice == Lattice::Hexagonal {
            return Self::of(Rect::of_cell(cell));
        }
        let inside = (point - view.screen_from_cell(cell)) / view.pose.zoom as f32;
        let half_cells = (inside * 2.0).round().clamp(Vec2::ZERO, Vec2::splat(2.0));
        let across = half_cells.x as i64;
        let down = half_cells.y as i64;
        Self {
            cell: (cell.0 + across / 2, cell.1 + down / 2),
            is_on_edge: [across != 1, down != 1],
        }
    }
}

/// A turn or a flip, as the images of a step across and of a step down.
type Matrix = [Cell; 2];

/// A symmetry about one centre, under one rule.
pub struct PlacedSymmetry<'a> {
    pub centre: Centre,
    symmetry: Symmetry,
    rule: &'a Rule,
    /// Every member of the group, beginning with the one that changes nothing.
    members: Vec<Matrix>,
}

impl<'a> PlacedSymmetry<'a> {
    /// The centre moves into its cell if the symmetry wouldn't otherwise take cells to cells.
    pub fn new(symmetry: Symmetry, mut centre: Centre, rule: &'a Rule) -> Self {
        let lattice = Lattice::of(rule);
        let swaps_axes = symmetry.generators().iter().any(|turn| turn.transpose);
        let [on_left, on_top] = centre.is_on_edge;
        if lattice == Lattice::Hexagonal || (swaps_axes && on_left != on_top) {
            centre.is_on_edge = [false; 2];
        }
        let members = symmetry.orbit(lattice, [(1, 0), (0, 1)], |matrix: &Matrix, turn| {
            Some(matrix.map(|step| turned_offset(step, turn, lattice)))
        });
        Self {
            centre,
            symmetry,
            rule,
            members: members.unwrap_or_default(),
        }
    }

    /// Where each member of the group takes `cell`, beginning with itself. `None` stands for a
    /// place too far away to count.
    pub fn images_of(&self, cell: Cell) -> impl Iterator<Item = Option<Cell>> {
        let [edge_x, edge_y] = self.centre.is_on_edge.map(i128::from);
        let origin_x = 2 * i128::from(self.centre.cell.0) - edge_x;
        let origin_y = 2 * i128::from(self.centre.cell.1) - edge_y;
        let dx = 2 * i128::from(cell.0) - origin_x;
        let dy = 2 * i128::from(cell.1) - origin_y;
        self.members.iter().map(move |&[across, down]| {
            let x = origin_x + dx * i128::from(across.0) + dy * i128::from(down.0);
            let y = origin_y + dx * i128::from(across.1) + dy * i128::from(down.1);
            Some((i64::try_from(x / 2).ok()?, i64::try_from(y / 2).ok()?))
        })
    }

    /// `cells` with all their images. Where those overlap them, `cells` keep their own states.
    /// `None` if they are too many hexagons, or an image would leave the plane.
    pub fn repeat(&self, cells: &Cells) -> Option<Cells> {
        let lattice = Lattice::of(self.rule);
        let copies = self.members.len() as u128 - 1;
        let turned_count = cells.population().saturating_mul(copies);
        if lattice == Lattice::Hexagonal && turned_count > MAX_TURNED_HEXAGONS {
            return None;
        }
        let images = self
            .symmetry
            .orbit(lattice, cells.clone(), |image, turn| self.turn(image, turn))?;
        images
            .into_iter()
            .reduce(|earlier, image| image.union(&earlier))
    }

    fn turn(&self, cells: &Cells, turn: Orientation) -> Option<Cells> {
        let (x, y) = self.centre.cell;
        let image = turned(&cells.translated((-x, -y))?, turn, self.rule)?;
        if self.rule.is_hexagonal() {
            return image.translated((x, y));
        }
        // Squares have turned about the cell's top-left corner.
        let [on_left, on_top] = self.centre.is_on_edge;
        let dx = i64::from(turn.mirror_x && !on_left);
        let dy = i64::from(turn.mirror_y && !on_top);
        image.translated((x + dx, y + dy))
    }

    /// A symmetric soup as dense as `soup`, in as much of `area` as has the symmetry itself. Of each
    /// set of cells that are images of each other, the first decides for all.
    pub fn symmetric_soup(&self, soup: &Cells, area: Rect) -> Option<Cells> {
        if self.symmetry == Symmetry::None {
            return Some(soup.clone());
        }
        let mut kept = self.keep_where(soup, area, |cell, image| cell <= image);
        if kept.is_empty() {
            // A few lone ants can all miss the part that decides.
            kept = self.keep_where(soup, area, |_, _| true);
        }
        self.repeat(&kept)
    }

    /// Those of `cells` whose every image is in `area` and passes `test`.
    fn keep_where(&self, cells: &Cells, area: Rect, test: impl Fn(Cell, Cell) -> bool) -> Cells {
        let mut mask = Builder::default();
        cells.for_each_in(area, |cell| {
            let passes = |image: Cell| area.contains(image) && test(cell, image);
            if self.images_of(cell).all(|image| image.is_some_and(passes)) {
                mask.add_bits(cell, 1);
            }
        });
        within(cells, &mask.build())
    }

    /// A step along each of its mirrors.
    pub fn mirrors(&self) -> Vec<Cell> {
        let flips = self
            .members
            .iter()
            .filter(|[across, down]| across.0 * down.1 < across.1 * down.0);
        // A step and its reflection add up to a step along the mirror, unless they cancel.
        let along = |&[across, down]: &Matrix| match across {
            (-1, 0) => (down.0, down.1 + 1),
            (x, y) => (x + 1, y),
        };
        flips.map(along).collect()
    }

    /// Where each member of the group takes a step across.
    pub fn spokes(&self) -> Vec<Cell> {
        self.members.iter().map(|&[across, _]| across).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Calls `check` with every symmetry, on both lattices, about every kind of centre.
    fn for_each_placing(check: impl Fn(&PlacedSymmetry, Rect)) {
        for spelling in ["B3/S23", "B2/S34H"] {
            let rule: Rule = spelling.parse().unwrap();
            for symmetry in Symmetry::ALL {
                for (width, height) in [(90, 90), (91, 91), (90, 81), (81, 90)] {
                    let area = Rect::sized((-70, 13), width, height);
                    check(
                        &PlacedSymmetry::new(symmetry, Centre::of(area), &rule),
                        area,
                    );
                }
            }
        }
    }

    #[test]
    fn trees_and_single_cells_have_the_same_images() {
        for_each_placing(|placed, _| {
            let cell = (-14, 61);
            let images: Cells = placed.images_of(cell).flatten().collect();
            assert_eq!(images.population(), placed.members.len() as u128);
            assert_eq!(placed.repeat(&Cells::from_iter([cell])), Some(images));
        });
    }

    #[test]
    fn a_symmetric_soup_keeps_its_density_and_stays_in_its_area() {
        for_each_placing(|placed, area| {
            let soup = crate::life::soup(area, 30, 5);
            let soup = placed.symmetric_soup(&soup, area).unwrap();
            let room = placed.symmetric_soup(&Cells::filled(area), area).unwrap();
            assert_eq!(placed.repeat(&soup).as_ref(), Some(&soup));
            assert!(area.encloses(room.bounds().unwrap()));
            let density = soup.population() as f64 / room.population() as f64;
            assert!((0.22..0.38).contains(&density), "{density}");
        });
    }

    #[test]
    fn a_kaleidoscope_has_four_mirrors_on_squares_and_six_on_hexagons() {
        for (spelling, count) in [("B3/S23", 4), ("B2/S34H", 6)] {
            let rule: Rule = spelling.parse().unwrap();
            let centre = Centre::of(Rect::of_cell((0, 0)));
            let placed = PlacedSymmetry::new(Symmetry::Kaleidoscope, centre, &rule);
            assert_eq!(placed.mirrors().len(), count);
            for step in placed.mirrors() {
                // A cell on a mirror is its own reflection.
                let unmoved = placed.images_of(step).filter(|&image| image == Some(step));
                assert_eq!(unmoved.count(), 2, "{step:?}");
            }
        }
    }
}
