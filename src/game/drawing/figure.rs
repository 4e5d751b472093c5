//! Lines, rectangles and ellipses, as cells.
//!
//! A rectangle or an ellipse is one span of cells in each row. Its outline is the cells of those
//! spans that touch a cell outside them. Among hexagons a rectangle is a parallelogram, as a
//! selection is, but lines and ellipses are true on screen.

use std::sync::OnceLock;

use crate::life::{Builder, Cell, Cells, Rect};
use crate::picture::Lattice;

/// In cells. It is more than a screen shows at a pixel a cell, and is filled within a frame.
pub const MAX_FIGURE_SIDE: u64 = 5_000;
/// In cells. When zoomed far out, one move of the mouse crosses more than anyone means to draw.
const MAX_LINE_LENGTH: u64 = 20_000;
/// In cells. An ellipse through the very edges of its box would make a square of a small circle.
const ELLIPSE_INSET: f64 = 0.25;
/// In cells. A line that runs exactly between two hexagons is moved this far, to keep to one side.
const TIE_BREAK: f64 = 1e-6;

/// What a drag with the Draw tool draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    /// The path of the pointer.
    #[default]
    Free,
    Line,
    Rectangle,
    Ellipse,
}

impl Brush {
    pub const ALL: [Self; 4] = [Self::Free, Self::Line, Self::Rectangle, Self::Ellipse];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// A shape between the two ends of a drag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figure {
    pub brush: Brush,
    pub from: Cell,
    pub to: Cell,
    pub is_filled: bool,
    pub erases: bool,
}

impl Figure {
    /// The box between its ends.
    pub fn area(self) -> Rect {
        Rect::spanning(self.from, self.to)
    }

    /// `None` if it is too large, or would leave the plane.
    pub fn cells(self, lattice: Lattice) -> Option<Cells> {
        let area = self.area();
        if area.longer_side() > MAX_FIGURE_SIDE {
            return None;
        }
        let spans = match self.brush {
            Brush::Free | Brush::Line => return Some(line(self.from, self.to, lattice)),
            Brush::Rectangle => vec![(0, area.right - area.left); area.height() as usize],
            Brush::Ellipse => self.ellipse_spans(lattice),
        };
        let mut builder = Builder::default();
        for (row, &(left, right)) in spans.iter().enumerate() {
            match interior(&spans, row, lattice) {
                Some((first, last)) if !self.is_filled => {
                    add_span(&mut builder, row, (left, first - 1));
                    add_span(&mut builder, row, (last + 1, right));
                }
                _ => add_span(&mut builder, row, (left, right)),
            }
        }
        builder.build().translated(area.corner())
    }

    /// The ellipse in the box that has the two ends at its corners on screen.
    fn ellipse_spans(self, lattice: Lattice) -> Vec<Span> {
        let area = self.area();
        let drawn_x = |column: i64, row: i64| {
            let [x, _] = lattice.picture_from_cells([column as f64, row as f64]);
            x
        };
        let from_x = drawn_x(self.from.0 - area.left, self.from.1 - area.top);
        let to_x = drawn_x(self.to.0 - area.left, self.to.1 - area.top);
        let half_width = ((to_x - from_x).abs() + 1.0) / 2.0 - ELLIPSE_INSET;
        let rows = area.height() as i64;
        let breadth = |row: i64| {
            let from_middle = (2 * row + 1 - rows) as f64 / rows as f64;
            (1.0 - from_middle * from_middle).sqrt()
        };
        // With an even number of rows none is on the axis, and the widest must still fill the box.
        let widest = breadth(rows / 2);
        let span = |row: i64| {
            let middle = (from_x + to_x) / 2.0 - drawn_x(0, row);
            let reach = (half_width * breadth(row) / widest).max(0.5);
            let left = (middle - reach).ceil() as i64;
            (left, (middle + reach).floor() as i64)
        };
        (0..rows).map(span).collect()
    }
}

/// The first and the last column of some cells in a row, counted from the left of a figure's box.
type Span = (i64, i64);

/// The cells of a row whose neighbours on every side are in the figure too, if there are any.
fn interior(spans: &[Span], row: usize, lattice: Lattice) -> Option<Span> {
    let above = spans[row.checked_sub(1)?];
    let below = spans.get(row + 1)?;
    let own = spans[row];
    // A hexagon also touches the cells to its upper left and its lower right.
    let slant = i64::from(lattice == Lattice::Hexagonal);
    let first = (own.0 + 1).max(above.0 + slant).max(below.0);
    let last = (own.1 - 1).min(above.1).min(below.1 - slant);
    (first <= last).then_some((first, last))
}

fn add_span(builder: &mut Builder, row: usize, (first, last): Span) {
    let word = i64::from(u64::BITS);
    for x in (first..=last).step_by(word as usize) {
        let count = (last - x + 1).min(word);
        builder.add_bits((x, row as i64), u64::MAX >> (word - count));
    }
}

/// The cells from `from` to `to`, each touching the one before.
pub fn line(from: Cell, to: Cell, lattice: Lattice) -> Cells {
    let length = Rect::spanning(from, to).longer_side() - 1;
    if length == 0 || length > MAX_LINE_LENGTH {
        return Cells::from_iter([to]);
    }
    if lattice == Lattice::Hexagonal {
        return line_of_hexagons(from, to);
    }
    let steps = i128::from(length);
    // The nearest whole cell to `step` parts in `steps` of the way.
    let along = |start: i64, end: i64, step: i128| {
        let doubled = i128::from(end - start) * step * 2;
        start + (doubled + steps).div_euclid(steps * 2) as i64
    };
    (0..=steps)
        .map(|step| (along(from.0, to.0, step), along(from.1, to.1, step)))
        .collect()
}

/// Hexagons don't touch along the rising diagonal, so a line that way takes more steps.
fn line_of_hexagons(from: Cell, to: Cell) -> Cells {
    let dx = to.0 - from.0;
    let dy = to.1 - from.1;
    let steps = dx.abs().max(dy.abs()).max((dx - dy).abs());
    let cell_at = |step: i64| {
        let share = step as f64 / steps as f64;
        let x = 0.5 + dx as f64 * share + TIE_BREAK;
        let y = 0.5 + dy as f64 * share + TIE_BREAK * 3.0;
        let [column, row] = Lattice::Hexagonal.cell_holding([x, y]);
        (from.0 + column.floor() as i64, from.1 + row.floor() as i64)
    };
    (0..=steps).map(cell_at).collect()
}

/// A figure that is still being dragged.
pub struct Sketch {
    figure: Figure,
    /// It is painted in every frame, but changes only with the figure.
    preview: OnceLock<Cells>,
}

impl Sketch {
    pub fn new(figure: Figure) -> Self {
        Self {
            figure,
            preview: OnceLock::new(),
        }
    }

    pub fn figure(&self) -> Figure {
        self.figure
    }

    /// Moves its loose end.
    pub fn reshape(&mut self, to: Cell, is_filled: bool) {
        let figure = Figure {
            to,
            is_filled,
            ..self.figure
        };
        if figure != self.figure {
            *self = Self::new(figure);
        }
    }

    /// What `draw` gives for the figure. It is called once for each shape.
    pub fn preview(&self, draw: impl FnOnce(Figure) -> Cells) -> &Cells {
        self.preview.get_or_init(|| draw(self.figure))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::cells_of;

    fn ellipse(to: Cell, is_filled: bool, lattice: Lattice) -> Cells {
        let figure = Figure {
            brush: Brush::Ellipse,
            from: (0, 0),
            to,
            is_filled,
            erases: false,
        };
        figure.cells(lattice).unwrap()
    }

    #[test]
    fn a_line_has_one_cell_for_each_step_along_its_longer_side() {
        let line = |from, to| line(from, to, Lattice::Square).to_vec();
        assert_eq!(
            line((0, 0), (4, 2)),
            [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)]
        );
        assert_eq!(line((3, 3), (3, 3)), [(3, 3)]);
        assert_eq!(line((0, 0), (0, -1_000_000)), [(0, -1_000_000)]);
    }

    #[test]
    fn a_line_of_hexagons_is_an_unbroken_chain() {
        for to in Rect::spanning((-7, -7), (7, 7)).cells() {
            let cells = line((0, 0), to, Lattice::Hexagonal);
            assert!(cells.contains((0, 0)) && cells.contains(to), "{to:?}");
            let mut links = 0;
            for (x, y) in cells.to_vec() {
                let later = [(x + 1, y), (x, y + 1), (x + 1, y + 1)];
                links += later.iter().filter(|&&cell| cells.contains(cell)).count();
            }
            assert_eq!(links as u128 + 1, cells.population(), "{to:?}");
        }
    }

    #[test]
    fn the_smallest_circles_are_the_tub_and_the_pond() {
        let circle = |to| ellipse(to, false, Lattice::Square);
        assert_eq!(circle((2, 2)), cells_of("bo$obo$bo!").unwrap());
        assert_eq!(circle((3, 3)), cells_of("b2o$o2bo$o2bo$b2o!").unwrap());
    }

    #[test]
    fn an_ellipse_fills_its_box_and_is_symmetric() {
        for to in Rect::sized((0, 0), 30, 12).cells() {
            let cells = ellipse(to, false, Lattice::Square);
            assert_eq!(cells.bounds(), Some(Rect::spanning((0, 0), to)));
            for (x, y) in cells.to_vec() {
                assert!(cells.contains((to.0 - x, y)) && cells.contains((x, to.1 - y)));
            }
        }
    }

    #[test]
    fn a_filled_ellipse_covers_a_quarter_pi_of_its_box_on_either_lattice() {
        // Both boxes are 201 cells wide and 101 rows high on screen.
        for (to, lattice) in [
            ((200, 100), Lattice::Square),
            ((250, 100), Lattice::Hexagonal),
        ] {
            let share = ellipse(to, true, lattice).population() as f64 / (201.0 * 101.0);
            assert!((share - std::f64::consts::FRAC_PI_4).abs() < 0.01);
        }
    }
}
