//! The board's grid lines and edges.

use bevy_egui::egui::emath::GuiRounding as _;
use bevy_egui::egui::{Mesh, Rect, Stroke};

use super::canvas::Canvas;
use super::honeycomb::paint_honeycomb;
use crate::game::ui::paint::{colour, translucent};
use crate::game::view::coordinate_origin;
use crate::life::{Cell, Topology};
use crate::picture::mix;

/// Cells of this many points or fewer have no lines, which would all but cover them.
const MIN_LINED_CELL_SIZE: f32 = 3.0;
/// The lines fade in as cells grow by this many more points.
const LINE_FADE_RANGE: f32 = 7.0;
const EDGE_WIDTH: f32 = 2.0;
/// Every line that is a multiple of this many cells from the origin is bolder, to count by.
const BOLD_LINE_SPACING: i64 = 10;
/// How much further from the ground's lightness a bolder line is, as a share of the way.
const BOLD_LINE_CONTRAST: f32 = 0.07;
/// In points. With larger cells there are few to count, and a lone bold line looks like a mark.
const MAX_BOLD_LINED_CELL_SIZE: f32 = 36.0;

/// Which of the grid's lines are bolder, and how they look.
pub struct BoldLines {
    origin: Cell,
    pub stroke: Stroke,
}

impl BoldLines {
    pub fn new(canvas: &Canvas, topology: Topology, opacity: f32) -> Self {
        let extreme = if canvas.colours.is_dark { u8::MAX } else { 0 };
        let (contrast, pixels) = if canvas.cell_size <= MAX_BOLD_LINED_CELL_SIZE {
            (BOLD_LINE_CONTRAST, 2.0)
        } else {
            (0.0, 1.0)
        };
        let ink = colour(mix(canvas.colours.lines, [extreme; 3], contrast));
        let width = pixels / canvas.painter.pixels_per_point();
        Self {
            origin: coordinate_origin(topology),
            stroke: Stroke::new(width, translucent(ink, opacity)),
        }
    }

    /// Whether the line to the left of column `x` is one.
    pub fn has_column(&self, x: i64) -> bool {
        (x - self.origin.0) % BOLD_LINE_SPACING == 0
    }

    /// Whether the line above row `y` is one.
    pub fn has_row(&self, y: i64) -> bool {
        (y - self.origin.1) % BOLD_LINE_SPACING == 0
    }
}

pub fn paint_grid_lines(canvas: &Canvas, topology: Topology) {
    if canvas.is_hexagonal() {
        paint_honeycomb(canvas, topology);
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
    let line_colour = translucent(colour(canvas.colours.lines), opacity);
    let area = canvas.ui_from_cells(cells);
    let area = area.round_to_pixels(pixels_per_point);

    let bold = BoldLines::new(canvas, topology, opacity);
    let mut mesh = Mesh::default();
    let mut bold_mesh = Mesh::default();
    for x in cells.left..=cells.right {
        let first_cell = canvas.ui_from_cell((x, cells.top));
        let left = first_cell.left().round_to_pixels(pixels_per_point);
        let line = Rect::from_x_y_ranges(left..=left + line_width, area.y_range());
        if bold.has_column(x) {
            let line = line.with_min_x(line.right() - bold.stroke.width);
            bold_mesh.add_colored_rect(line, bold.stroke.color);
        } else {
            mesh.add_colored_rect(line, line_colour);
        }
    }
    for y in cells.top..=cells.bottom {
        let first_cell = canvas.ui_from_cell((cells.left, y));
        let top = first_cell.top().round_to_pixels(pixels_per_point);
        let line = Rect::from_x_y_ranges(area.x_range(), top..=top + line_width);
        if bold.has_row(y) {
            let line = line.with_min_y(line.bottom() - bold.stroke.width);
            bold_mesh.add_colored_rect(line, bold.stroke.color);
        } else {
            mesh.add_colored_rect(line, line_colour);
        }
    }
    canvas.painter.add(mesh);
    canvas.painter.add(bold_mesh);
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
