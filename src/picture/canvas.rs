//! Draws an area of a board as pixels, for export.

use super::theme::MIN_DETAILED_CELL_SIDE;
use super::{ExportRequest, RecentFrames, Rgb, Shading, mix};
use crate::life::{Cells, Rect};

/// Pictures aim for this many pixels on their longer side.
const TARGET_SIDE: u64 = 800;
/// No picture has more pixels a side than this. An area with more cells is shaded by density.
const MAX_SIDE: u64 = 2048;
/// The most pixels a side for one cell, so that a tiny pattern gets a small picture.
const MAX_CELL_SIDE: u64 = 24;
/// The empty cells left round a pattern that is framed.
const MARGIN: i64 = 2;
/// The steps of smoothing at a cell's round edge. So few keep a GIF within its 256 colours.
const SMOOTHING_STEPS: f32 = 4.0;

/// The area that a picture shows, its scale and its colours.
pub struct Canvas {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    area: Rect,
    /// A cell is this many pixels wide. It is 1 if the picture is zoomed out.
    cell_side: usize,
    /// A pixel is 2 to this power cells wide. It is 0 unless the picture is zoomed out.
    zoom_out_level: u32,
    shading: Shading,
}

impl Canvas {
    /// A canvas for the request's own area, or else for the whole of a finite board, or else for
    /// `subject_bounds`.
    pub fn new(request: &ExportRequest, subject_bounds: Option<Rect>) -> Self {
        let topology = request.pattern.rule.topology;
        let area = match request.area {
            Some(area) => area,
            None if topology.is_finite() => topology.area(),
            None => with_margin(subject_bounds),
        };
        let cells_per_pixel = area.longer_side().div_ceil(MAX_SIDE).next_power_of_two();
        let cell_side = (TARGET_SIDE / area.longer_side()).clamp(1, MAX_CELL_SIDE) as usize;
        Self {
            width: area.width().div_ceil(cells_per_pixel) as usize * cell_side,
            height: area.height().div_ceil(cells_per_pixel) as usize * cell_side,
            area,
            cell_side,
            zoom_out_level: cells_per_pixel.ilog2(),
            shading: Shading {
                colours: request.theme.colours(),
                by_age: request.by_age,
                trails: request.trails,
                averaged: false,
            },
        }
    }

    /// The pixels, row by row. `cells` must also be the newest frame of `recent`.
    pub fn draw(&self, cells: &Cells, recent: &RecentFrames) -> Vec<Rgb> {
        if self.zoom_out_level > 0 {
            self.draw_density(cells)
        } else {
            self.draw_cells(recent)
        }
    }

    fn draw_density(&self, cells: &Cells) -> Vec<Rgb> {
        let colours = self.shading.colours;
        let corner = self.area.corner();
        let shares = cells.density(corner, self.zoom_out_level, self.width, self.height);
        shares
            .into_iter()
            .map(|share| colours.by_density(share))
            .collect()
    }

    fn draw_cells(&self, recent: &RecentFrames) -> Vec<Rgb> {
        let colours = self.shading.colours;
        let side = self.cell_side;
        let columns = self.width / side;
        let has_grid_lines = side >= MIN_DETAILED_CELL_SIDE;
        let histories = recent.histories(self.area);
        let colour_by_history = self.shading.table();
        let mask = self.cell_mask();

        let mut pixels = Vec::with_capacity(self.width * self.height);
        for y in 0..self.height {
            for x in 0..self.width {
                let x_in_cell = x % side;
                let y_in_cell = y % side;
                if has_grid_lines && (x_in_cell == 0 || y_in_cell == 0) {
                    pixels.push(colours.lines);
                    continue;
                }
                let history = histories[(y / side) * columns + x / side];
                let colour = colour_by_history[usize::from(history)];
                let coverage = mask[y_in_cell * side + x_in_cell];
                pixels.push(mix(colours.ground, colour, coverage));
            }
        }
        pixels
    }

    /// How much a cell covers of each pixel of its square, row by row.
    fn cell_mask(&self) -> Vec<f32> {
        let side = self.cell_side;
        let mut mask = Vec::with_capacity(side * side);
        for y in 0..side {
            for x in 0..side {
                let coverage = self.shading.colours.coverage(x, y, side);
                mask.push((coverage * SMOOTHING_STEPS).round() / SMOOTHING_STEPS);
            }
        }
        mask
    }
}

/// The area that frames a pattern with these `bounds`, or the origin if it is empty.
fn with_margin(bounds: Option<Rect>) -> Rect {
    let bounds = bounds.unwrap_or(Rect::of_cell((0, 0)));
    let on_plane = bounds.grown(MARGIN).intersection(Rect::PLANE);
    on_plane.unwrap_or(Rect::PLANE)
}
