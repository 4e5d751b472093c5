//! Draws an area of a board as pixels, for export.
//!
//! The area is cut into *bins*, which are single cells unless it is very large. Each bin gets a
//! colour, and is then drawn as a square or a hexagon.

use super::lattice::depth_in_hexagon;
use super::options::PixelLimits;
use super::theme::MIN_DETAILED_CELL_SIDE;
use super::{Bins, ExportRequest, Lattice, RecentFrames, Rgb, Shading, StatePalette, mix};
use crate::life::{Cells, Rect};

/// The fewest pixels across a hexagon. A narrower one could fall between two rows of pixels.
const MIN_HEXAGON_SIDE: u64 = 2;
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
    /// The cells that are drawn.
    pub area: Rect,
    bins: Bins,
    /// The middle of the picture, in bins across and down from the corner of `area`.
    centre: [f64; 2],
    /// A bin is this many pixels wide.
    cell_side: usize,
    lattice: Lattice,
    shading: Shading,
    palette: StatePalette,
    /// The colour beyond `area`, which shows beside slanting rows of hexagons.
    surround: Rgb,
}

impl Canvas {
    /// A canvas for the request's own area, or else for the whole of a finite board, or else for
    /// `subject_bounds`.
    pub fn new(request: &ExportRequest, subject_bounds: Option<Rect>) -> Self {
        let rule = &request.pattern.rule;
        let lattice = Lattice::of(rule);
        let fixed_area = match request.area {
            None if rule.topology.is_finite() => Some(rule.topology.area()),
            area => area,
        };
        let frame = fixed_area.unwrap_or_else(|| with_margin(subject_bounds));
        let area = match fixed_area {
            None if lattice == Lattice::Hexagonal => with_corners_filled(frame),
            _ => frame,
        };

        let (cells_per_bin, cell_side) =
            choose_scale(frame, lattice, request.options.size.limits());
        let columns = frame.width().div_ceil(cells_per_bin);
        let rows = frame.height().div_ceil(cells_per_bin);
        let [width, height] = lattice.size_of(columns, rows);
        let columns_before_frame = frame.left.abs_diff(area.left) as f64 / cells_per_bin as f64;
        let rows_before_frame = frame.top.abs_diff(area.top) as f64 / cells_per_bin as f64;
        let colours = request.theme.colours();
        Self {
            width: (width * cell_side as f64).ceil() as usize,
            height: (height * cell_side as f64).ceil() as usize,
            area,
            bins: Bins {
                corner: area.corner(),
                shift: cells_per_bin.ilog2(),
                columns: area.width().div_ceil(cells_per_bin) as usize,
                rows: area.height().div_ceil(cells_per_bin) as usize,
            },
            centre: [
                columns_before_frame + columns as f64 / 2.0,
                rows_before_frame + rows as f64 / 2.0,
            ],
            cell_side: cell_side as usize,
            lattice,
            shading: Shading {
                colours,
                by_age: request.by_age,
                trails: request.trails,
                averaged: false,
            },
            palette: StatePalette::new(rule, request.theme),
            surround: match fixed_area {
                Some(_) => colours.outside,
                None => colours.ground,
            },
        }
    }

    /// The pixels, row by row. `cells` must also be the newest frame of `recent`.
    pub fn draw(&self, cells: &Cells, recent: &RecentFrames) -> Vec<Rgb> {
        let bin_colours = self.bin_colours(cells, recent);
        match self.lattice {
            Lattice::Square if self.cell_side == 1 => bin_colours,
            Lattice::Square => self.draw_squares(&bin_colours),
            Lattice::Hexagonal => self.draw_hexagons(&bin_colours),
        }
    }

    /// The colour of each bin, row by row.
    fn bin_colours(&self, cells: &Cells, recent: &RecentFrames) -> Vec<Rgb> {
        let bins = self.bins;
        if !self.palette.is_two_state() {
            bins.colours(cells, &self.palette)
        } else if bins.shift > 0 {
            let colours = self.shading.colours;
            let shares = cells.density(bins.corner, bins.shift, bins.columns, bins.rows);
            shares
                .into_iter()
                .map(|share| colours.by_density(share))
                .collect()
        } else {
            let colour_by_history = self.shading.table();
            let histories = recent.histories(self.area).into_iter();
            histories
                .map(|history| colour_by_history[usize::from(history)])
                .collect()
        }
    }

    fn draw_squares(&self, bin_colours: &[Rgb]) -> Vec<Rgb> {
        let colours = self.shading.colours;
        let side = self.cell_side;
        let has_grid_lines = side >= MIN_DETAILED_CELL_SIDE;
        let mask = Lattice::Square.cell_mask(&colours, side);
        let mask: Vec<f32> = mask.into_iter().map(in_steps).collect();

        let mut pixels = Vec::with_capacity(self.width * self.height);
        for y in 0..self.height {
            for x in 0..self.width {
                let x_in_cell = x % side;
                let y_in_cell = y % side;
                if has_grid_lines && (x_in_cell == 0 || y_in_cell == 0) {
                    pixels.push(colours.lines);
                    continue;
                }
                let colour = bin_colours[(y / side) * self.bins.columns + x / side];
                let coverage = mask[y_in_cell * side + x_in_cell];
                pixels.push(mix(colours.ground, colour, coverage));
            }
        }
        pixels
    }

    fn draw_hexagons(&self, bin_colours: &[Rgb]) -> Vec<Rgb> {
        let side = self.cell_side as f64;
        let mut pixels = Vec::with_capacity(self.width * self.height);
        for y in 0..self.height {
            for x in 0..self.width {
                let across = (x as f64 + 0.5 - self.width as f64 / 2.0) / side;
                let down = (y as f64 + 0.5 - self.height as f64 / 2.0) / side;
                let [columns, rows] = self.lattice.cells_from_picture([across, down]);
                let point = [self.centre[0] + columns, self.centre[1] + rows];
                pixels.push(self.hexagon_pixel(point, bin_colours));
            }
        }
        pixels
    }

    /// The colour at a `point` that is given in bins from the corner of the area.
    fn hexagon_pixel(&self, point: [f64; 2], bin_colours: &[Rgb]) -> Rgb {
        let colours = &self.shading.colours;
        let [column, row] = self.lattice.cell_holding(point);
        let is_in_area = (0.0..self.bins.columns as f64).contains(&column)
            && (0.0..self.bins.rows as f64).contains(&row);
        if !is_in_area {
            return self.surround;
        }
        let colour = bin_colours[row as usize * self.bins.columns + column as usize];
        let side = self.cell_side;
        if side < MIN_DETAILED_CELL_SIDE {
            return colour;
        }

        let from_centre = [point[0] - column - 0.5, point[1] - row - 0.5];
        let offset = self.lattice.picture_from_cells(from_centre);
        let offset = offset.map(|widths| widths * side as f64);
        // The grid's line is one pixel wide, and runs along the outline.
        let line_coverage = (1.0 - depth_in_hexagon(offset, side)).clamp(0.0, 1.0);
        let background = mix(colours.ground, colours.lines, in_steps(line_coverage));
        let coverage = Lattice::hexagon_coverage(offset, side);
        mix(background, colour, in_steps(coverage))
    }
}

/// How many cells wide a bin is, and how many pixels, in a picture of `frame`.
fn choose_scale(frame: Rect, lattice: Lattice, limits: PixelLimits) -> (u64, u64) {
    let (longer_side, min_side) = match lattice {
        Lattice::Square => (frame.longer_side(), 1),
        Lattice::Hexagonal => {
            let [width, height] = lattice.size_of(frame.width(), frame.height());
            // The margin allows for the last bin of each side, which may reach beyond the frame.
            let longer_side = width.max(height).ceil() as u64;
            (
                longer_side + longer_side / limits.target_side * 2,
                MIN_HEXAGON_SIDE,
            )
        }
    };
    let cells_per_bin = longer_side.div_ceil(limits.max_side / min_side);
    let cell_side = (limits.target_side / longer_side).clamp(min_side, limits.max_cell_side);
    (cells_per_bin.next_power_of_two(), cell_side)
}

fn in_steps(coverage: f32) -> f32 {
    (coverage * SMOOTHING_STEPS).round() / SMOOTHING_STEPS
}

/// The area that frames a pattern with these `bounds`, or the origin if it is empty.
fn with_margin(bounds: Option<Rect>) -> Rect {
    let bounds = bounds.unwrap_or(Rect::of_cell((0, 0)));
    let on_plane = bounds.grown(MARGIN).intersection(Rect::PLANE);
    on_plane.unwrap_or(Rect::PLANE)
}

/// A frame of hexagons is a parallelogram. This adds the cells that fill the rest of its picture.
fn with_corners_filled(frame: Rect) -> Rect {
    let slant = (frame.height() / 2) as i64;
    let widened = Rect {
        left: frame.left.saturating_sub(slant),
        right: frame.right.saturating_add(slant),
        ..frame
    };
    let on_plane = widened.grown(1).intersection(Rect::PLANE);
    on_plane.unwrap_or(frame)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Pattern;
    use crate::picture::Theme;

    fn draw(rule: &str, cells: Cells) -> (Canvas, Vec<Rgb>) {
        let mut pattern = Pattern::of(cells.clone());
        pattern.rule = rule.parse().unwrap();
        let request = ExportRequest {
            pattern,
            area: None,
            options: Default::default(),
            theme: Theme::Dark,
            by_age: false,
            trails: false,
        };
        let canvas = Canvas::new(&request, cells.bounds());
        let mut recent = RecentFrames::default();
        recent.restart(cells.clone());
        let pixels = canvas.draw(&cells, &recent);
        assert_eq!(pixels.len(), canvas.width * canvas.height);
        (canvas, pixels)
    }

    #[test]
    fn squares_have_the_colours_of_their_states() {
        let (canvas, pixels) = draw("345/2/4", Cells::from_states([((0, 0), 3), ((1, 0), 1)]));
        assert_eq!((canvas.width, canvas.height), (6 * 24, 5 * 24));
        let middle_row = &pixels[60 * canvas.width..];
        assert_eq!(middle_row[60], canvas.palette.colour(3));
        assert_eq!(middle_row[84], canvas.palette.colour(1));
    }

    #[test]
    fn a_row_of_hexagons_lies_half_a_cell_left_of_the_one_above() {
        let cells = Cells::from_states([((0, -1), 1), ((0, 0), 2), ((0, 1), 3)]);
        let (canvas, pixels) = draw("34/2/4H", cells);
        let middle = canvas.height / 2 * canvas.width + canvas.width / 2;
        let next_row = 21 * canvas.width - 12;
        assert_eq!(pixels[middle - next_row], canvas.palette.colour(1));
        assert_eq!(pixels[middle], canvas.palette.colour(2));
        assert_eq!(pixels[middle + next_row], canvas.palette.colour(3));
    }

    #[test]
    fn hexagons_at_the_ends_of_the_plane_fit_a_picture() {
        let last = (Rect::PLANE.right, Rect::PLANE.bottom);
        let (canvas, pixels) = draw("B2/S34H", Cells::from_iter([Rect::PLANE.corner(), last]));
        assert!(canvas.width.max(canvas.height) <= 2048);
        assert!(pixels.contains(&Theme::Dark.colours().by_density(1e-30)));
    }
}
