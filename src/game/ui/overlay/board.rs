//! The board's grid lines and edges.

use bevy_egui::egui::emath::GuiRounding as _;
use bevy_egui::egui::{Mesh, Rect, Stroke};

use super::canvas::Canvas;
use super::honeycomb::paint_honeycomb;
use crate::game::ui::paint::colour;
use crate::life::Topology;

/// Cells of this many points or fewer have no lines, which would all but cover them.
const MIN_LINED_CELL_SIZE: f32 = 3.0;
/// The lines fade in as cells grow by this many more points.
const LINE_FADE_RANGE: f32 = 7.0;
const EDGE_WIDTH: f32 = 2.0;

pub fn paint_grid_lines(canvas: &Canvas, topology: Topology) {
    if canvas.is_hexagonal() {
        paint_honeycomb(canvas, topology.area());
    } else {
        paint_square_grid(canvas, topology);
    }
}

/// Paints a line one pixel wide along the left of each column and the top of each row.
fn paint_square_grid(canvas: &Canvas, topology: Topology) {
    let opacity = ((canvas.cell_size - MIN_LINED_CELL_SIZE) / LINE_FADE_RANGE).min(1.0);
    if opacity <= 0.0 {
        return;
    }
    let Some(cells) = canvas.view.visible().intersection(topology.area()) else {
        return;
    };
    let pixels_per_point = canvas.painter.pixels_per_point();
    let line_width = 1.0 / pixels_per_point;
    let line_colour = colour(canvas.colours.lines).gamma_multiply(opacity);
    let area = canvas.ui_from_cells(cells);
    let area = area.round_to_pixels(pixels_per_point);

    let mut mesh = Mesh::default();
    for x in cells.left..=cells.right {
        let first_cell = canvas.ui_from_cell((x, cells.top));
        let left = first_cell.left().round_to_pixels(pixels_per_point);
        let line = Rect::from_x_y_ranges(left..=left + line_width, area.y_range());
        mesh.add_colored_rect(line, line_colour);
    }
    for y in cells.top..=cells.bottom {
        let first_cell = canvas.ui_from_cell((cells.left, y));
        let top = first_cell.top().round_to_pixels(pixels_per_point);
        let line = Rect::from_x_y_ranges(area.x_range(), top..=top + line_width);
        mesh.add_colored_rect(line, line_colour);
    }
    canvas.painter.add(mesh);
}

/// Walls are solid, and edges that join are dashed.
pub fn paint_edges(canvas: &Canvas, topology: Topology) {
    if topology.is_endless() {
        return;
    }
    if topology.has_walls() {
        let style = canvas.painter.ctx().global_style();
        let stroke = Stroke::new(EDGE_WIDTH, style.visuals.weak_text_color());
        canvas.outline(topology.area(), 0.0, stroke);
    } else {
        let stroke = Stroke::new(EDGE_WIDTH, canvas.accent_colour());
        canvas.dashed_outline(topology.area(), stroke);
    }
}
