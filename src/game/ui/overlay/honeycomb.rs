//! The grid lines between hexagons.
//!
//! Each row has one zigzag along its top and an upright between each pair of cells, so no line is
//! painted twice. The next row's zigzag closes it from below.
//!
//! ```text
//!   / \ / \ / \
//!  |   |   |   |
//! ```

use bevy_egui::egui::emath::GuiRounding as _;
use bevy_egui::egui::{self, Mesh, Pos2, Stroke, vec2};

use super::board::BoldLines;
use super::canvas::Canvas;
use crate::game::ui::paint::{colour, translucent};
use crate::game::ui::thumbnail::{HEXAGON_RADIUS, HEXAGON_ROW_PITCH};
use crate::life::{Rect, Topology};

/// Hexagons of this many points or fewer have no lines, which would all but cover them.
const MIN_LINED_CELL_SIZE: f32 = 5.0;
/// The lines fade in as hexagons grow by this many more points.
const LINE_FADE_RANGE: f32 = 6.0;
/// A honeycomb costs some triangles for every cell, where a square grid costs them only for every
/// row and column. So it fades out before this many cells fit on the screen.
const MAX_LINED_CELLS: f32 = 16_000.0;

/// Paints the lines of those cells of the board that are in view.
pub fn paint_honeycomb(canvas: &Canvas, topology: Topology) {
    let board = topology.area();
    let opacity = opacity_of_lines(canvas.cell_size, canvas.painter.clip_rect().area());
    if opacity <= 0.0 {
        return;
    }
    let Some(cells) = canvas.view.visible().grown(1).intersection(board) else {
        return;
    };
    let pixels_per_point = canvas.painter.pixels_per_point();
    let line_colour = translucent(colour(canvas.colours.lines), opacity);
    let stroke = Stroke::new(1.0 / pixels_per_point, line_colour);
    let width = canvas.cell_size;
    let radius = width * HEXAGON_RADIUS;

    let bold = BoldLines::new(canvas, topology, opacity);
    let mut uprights = Mesh::default();
    for y in cells.top..=cells.bottom {
        let Some((first_centre, count)) = row_on_screen(canvas, cells, y) else {
            continue;
        };
        // Each row starts half a cell further left than the one above, and so must reach half a
        // cell past its own end to close that one.
        let slopes = 2 * count + usize::from(y > board.top);
        let top = zigzag(first_centre, width, -radius, slopes);
        let top_stroke = if bold.has_row(y) { bold.stroke } else { stroke };
        canvas.painter.line(top, top_stroke);
        if y == cells.bottom {
            let bottom = zigzag(first_centre, width, radius, 2 * count);
            canvas.painter.line(bottom, stroke);
        }
        for index in 0..=count {
            let middle = first_centre.x + (index as f32 - 0.5) * width;
            let left = (middle - stroke.width / 2.0).round_to_pixels(pixels_per_point);
            let corner = Pos2::new(left, first_centre.y - radius / 2.0);
            let upright = egui::Rect::from_min_size(corner, vec2(stroke.width, radius));
            uprights.add_colored_rect(upright, line_colour);
        }
    }
    canvas.painter.add(uprights);

    // A column slants, so its side is the left upright of each hexagon and the slopes between them.
    for x in (cells.left..=cells.right).filter(|&x| bold.has_column(x)) {
        let upright = |y: i64| {
            let centre = canvas.centre_of((x, y));
            [-radius, radius].map(|down| centre + vec2(-width, down) / 2.0)
        };
        let side = (cells.top..=cells.bottom).flat_map(upright).collect();
        canvas.painter.line(side, bold.stroke);
    }
}

/// It is zero or less if there are to be no lines. `screen_area` is in square points.
fn opacity_of_lines(cell_size: f32, screen_area: f32) -> f32 {
    let min_affordable_size = (screen_area / MAX_LINED_CELLS / HEXAGON_ROW_PITCH).sqrt();
    let min_size = min_affordable_size.max(MIN_LINED_CELL_SIZE);
    ((cell_size - min_size) / LINE_FADE_RANGE).min(1.0)
}

/// The centre of the first hexagon in row `y` of `cells` that is on or next to the screen, and how
/// many there are.
fn row_on_screen(canvas: &Canvas, cells: Rect, y: i64) -> Option<(Pos2, usize)> {
    let screen = canvas.painter.clip_rect();
    let row_start = canvas.centre_of((cells.left, y));
    let index_at = |x: f32| (x - row_start.x) / canvas.cell_size;
    let first = index_at(screen.left()).floor().max(0.0);
    let end = (index_at(screen.right()).ceil() + 1.0).min(cells.width() as f32);
    if first >= end {
        return None;
    }
    let first_centre = row_start + vec2(first * canvas.cell_size, 0.0);
    Some((first_centre, (end - first) as usize))
}

/// A line along a row of hexagons from the left side of the first. Its peaks are `peak` points
/// below their centres.
fn zigzag(first_centre: Pos2, width: f32, peak: f32, slopes: usize) -> Vec<Pos2> {
    let corner = |index: usize| {
        let across = (index as f32 - 1.0) * width / 2.0;
        let down = if index.is_multiple_of(2) {
            peak / 2.0
        } else {
            peak
        };
        first_centre + vec2(across, down)
    };
    (0..=slopes).map(corner).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::ui::thumbnail::hexagon_corners;

    #[test]
    fn a_zigzag_runs_through_the_corners_of_a_hexagon() {
        let corners = hexagon_corners(Pos2::ZERO, 10.0);
        for point in zigzag(Pos2::ZERO, 10.0, -10.0 * HEXAGON_RADIUS, 2) {
            assert!(corners.iter().any(|corner| corner.distance(point) < 0.01));
        }
    }

    #[test]
    fn a_larger_screen_needs_larger_cells_for_lines() {
        assert!(opacity_of_lines(8.0, 600.0 * 400.0) > 0.0);
        assert!(opacity_of_lines(8.0, 1920.0 * 1080.0) < 0.0);
        assert_eq!(opacity_of_lines(20.0, 1920.0 * 1080.0), 1.0);
    }
}
