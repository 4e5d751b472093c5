//! A pattern reduced to a few dots.

use crate::life::{Cells, Rect};

/// The most dots on a side.
const RESOLUTION: u64 = 56;

#[derive(Clone, Default)]
pub struct Thumbnail {
    pub columns: usize,
    pub rows: usize,
    /// Column, row and share of live cells.
    pub dots: Vec<(u8, u8, f32)>,
}

impl Thumbnail {
    pub fn of(cells: &Cells) -> Self {
        cells
            .bounds()
            .map(|bounds| Self::of_area(cells, bounds))
            .unwrap_or_default()
    }

    pub fn of_area(cells: &Cells, area: Rect) -> Self {
        let shift = area
            .longer_side()
            .div_ceil(RESOLUTION)
            .next_power_of_two()
            .ilog2();
        let [columns, rows] = [area.width(), area.height()]
            .map(|side| side.div_ceil(1 << shift) as usize + usize::from(shift > 0));
        let shares = cells
            .density(area.corner(), shift, columns, rows)
            .into_iter()
            .enumerate();
        let dots = shares
            .filter(|(_, share)| *share > 0.0)
            .map(|(at, share)| ((at % columns) as u8, (at / columns) as u8, share));
        Self {
            columns,
            rows,
            dots: dots.collect(),
        }
    }
}
