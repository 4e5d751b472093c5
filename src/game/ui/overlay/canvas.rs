//! Painting on the board in terms of cells.

use bevy_egui::egui::{self, Color32, Painter, Shape, Stroke, StrokeKind};

use crate::game::ui::coordinates::ui_from_window;
use crate::game::ui::paint::colour;
use crate::game::view::View;
use crate::life::{Cell, Rect};
use crate::picture::Colours;

const DASH_LENGTH: f32 = 7.0;
const DASH_GAP: f32 = 5.0;
/// The points beyond the board at which a dashed outline is cut, so that the cut doesn't show.
const DASH_OVERHANG: f32 = 4.0;
/// The margins round a cross and a plus, as shares of the cell's side.
const CROSS_INSET: f32 = 0.28;
const PLUS_INSET: f32 = 0.24;
/// The thickness of a cross or a plus, as a share of the cell's side.
const MARK_THICKNESS: f32 = 0.13;
/// In points, so that a mark on a small cell can still be seen.
const MIN_MARK_THICKNESS: f32 = 1.2;

/// A painter that is clipped to the board, with the view that says where each cell is on it.
pub struct Canvas<'a> {
    pub painter: Painter,
    pub view: &'a View,
    pub colours: Colours,
    /// The side of a cell, in points.
    pub cell_size: f32,
    /// Logical pixels to a point.
    scale: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, view: &'a View, colours: Colours) -> Self {
        let scale = painter.ctx().zoom_factor();
        Self {
            painter,
            view,
            colours,
            cell_size: view.pose.zoom as f32 / scale,
            scale,
        }
    }

    pub fn accent_colour(&self) -> Color32 {
        colour(self.colours.accent)
    }

    pub fn birth_colour(&self) -> Color32 {
        colour(self.colours.birth)
    }

    pub fn death_colour(&self) -> Color32 {
        colour(self.colours.death)
    }

    /// The area that a rectangle of cells covers, in points.
    pub fn ui_from_cells(&self, cells: Rect) -> egui::Rect {
        let end_x = cells.right.saturating_add(1);
        let end_y = cells.bottom.saturating_add(1);
        let min = self.top_left_of(cells.corner());
        let max = self.top_left_of((end_x, end_y));
        egui::Rect::from_min_max(min, max)
    }

    /// The area that one cell covers, in points.
    pub fn ui_from_cell(&self, cell: Cell) -> egui::Rect {
        self.ui_from_cells(Rect::of_cell(cell))
    }

    fn top_left_of(&self, cell: Cell) -> egui::Pos2 {
        ui_from_window(self.view.screen_from_cell(cell), self.scale)
    }

    pub fn fill(&self, cells: Rect, fill: Color32) {
        let area = self.ui_from_cells(cells);
        self.painter.rect_filled(area, 0.0, fill);
    }

    /// Draws a line `margin` points outside `cells`, with its corners rounded by as much.
    pub fn outline(&self, cells: Rect, margin: f32, stroke: Stroke) {
        let area = self.ui_from_cells(cells).expand(margin);
        self.painter
            .rect_stroke(area, margin, stroke, StrokeKind::Outside);
    }

    /// Draws a line `inset` points inside the sides of `cell`.
    pub fn ring(&self, cell: Cell, inset: f32, corner_radius: f32, stroke: Stroke) {
        let area = self.ui_from_cell(cell).shrink(inset);
        self.painter
            .rect_stroke(area, corner_radius, stroke, StrokeKind::Inside);
    }

    pub fn dashed_outline(&self, cells: Rect, stroke: Stroke) {
        // Each dash is a shape of its own, so only those near the screen are made.
        let near_screen = self.painter.clip_rect().expand(DASH_OVERHANG);
        let area = self.ui_from_cells(cells).intersect(near_screen);
        if !area.is_positive() {
            return;
        }
        let path = [
            area.left_top(),
            area.right_top(),
            area.right_bottom(),
            area.left_bottom(),
            area.left_top(),
        ];
        let dashes = Shape::dashed_line(&path, stroke, DASH_LENGTH, DASH_GAP);
        self.painter.extend(dashes);
    }

    /// Marks a cell that will die, or that shouldn't be there.
    pub fn cross(&self, cell: Cell) {
        let area = self.ui_from_cell(cell).shrink(self.cell_size * CROSS_INSET);
        let stroke = self.mark_stroke(self.death_colour());
        let painter = &self.painter;
        painter.line_segment([area.left_top(), area.right_bottom()], stroke);
        painter.line_segment([area.right_top(), area.left_bottom()], stroke);
    }

    /// Marks a cell that will be born.
    pub fn plus(&self, cell: Cell) {
        let area = self.ui_from_cell(cell).shrink(self.cell_size * PLUS_INSET);
        let stroke = self.mark_stroke(self.birth_colour());
        let painter = &self.painter;
        painter.line_segment([area.center_top(), area.center_bottom()], stroke);
        painter.line_segment([area.left_center(), area.right_center()], stroke);
    }

    fn mark_stroke(&self, mark_colour: Color32) -> Stroke {
        let thickness = (self.cell_size * MARK_THICKNESS).max(MIN_MARK_THICKNESS);
        Stroke::new(thickness, mark_colour)
    }
}
