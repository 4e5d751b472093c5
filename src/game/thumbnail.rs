//! A pattern reduced to a few dots.

use crate::life::{Cells, Rect};

/// The most dots that a pattern's longer side is divided into. A dot's column and row must each fit
/// in a byte.
const MAX_DOTS_PER_SIDE: u64 = 56;

/// A small picture of a pattern: a grid of dots, each of which stands for a square of cells. The
/// default is blank.
#[derive(Clone, Default)]
pub struct Thumbnail {
    pub columns: usize,
    pub rows: usize,
    /// The column, row and share of live cells of each dot that has any.
    pub dots: Vec<(u8, u8, f32)>,
}

impl Thumbnail {
    /// A picture of all of `cells`.
    pub fn of(cells: &Cells) -> Self {
        match cells.bounds() {
            Some(bounds) => Self::of_area(cells, bounds),
            None => Self::default(),
        }
    }

    /// A picture of `area`, whether or not the cells fill it.
    pub fn of_area(cells: &Cells, area: Rect) -> Self {
        // A dot is 2^`shift` cells wide, since the quadtree has populations for such squares.
        let min_cells_per_dot = area.longer_side().div_ceil(MAX_DOTS_PER_SIDE);
        let shift = min_cells_per_dot.next_power_of_two().ilog2();
        let columns = dots_along(area.width(), shift);
        let rows = dots_along(area.height(), shift);

        let densities = cells.density(area.corner(), shift, columns, rows);
        let mut dots = Vec::new();
        for (index, density) in densities.into_iter().enumerate() {
            if density > 0.0 {
                let column = (index % columns) as u8;
                let row = (index / columns) as u8;
                dots.push((column, row, density));
            }
        }
        Self {
            columns,
            rows,
            dots,
        }
    }
}

/// How many dots show a side of `length` cells, when a dot is 2^`shift` cells wide.
fn dots_along(length: u64, shift: u32) -> usize {
    let dots = length.div_ceil(1 << shift) as usize;
    // The quadtree's squares need not line up with dots of several cells. A square counts towards
    // the dot that holds its centre, which may be one past the last.
    if shift > 0 { dots + 1 } else { dots }
}
