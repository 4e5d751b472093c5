//! Painting on the board in terms of cells.

use bevy::math::DVec2;
use bevy_egui::egui::{self, Color32, Mesh, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::game::ui::coordinates::ui_from_window;
use crate::game::ui::paint::{colour, faded};
use crate::game::ui::thumbnail::{HEXAGON_ROW_PITCH, hexagon_corners};
use crate::game::view::View;
use crate::life::{Cell, Rect};
use crate::picture::{Colours, Lattice, StatePalette};

/// How far the corners of hexagons stick out of the parallelogram of their coordinates, in cells.
const HEXAGON_OVERHANG: f64 = 1.0 / 6.0;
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
///
/// Among hexagons, a rectangle of cells is drawn as a parallelogram, and one cell as its hexagon.
pub struct Canvas<'a> {
    pub painter: Painter,
    pub view: &'a View,
    pub colours: Colours,
    pub palette: StatePalette,
    /// The width of a cell, in points.
    pub cell_size: f32,
    /// Logical pixels to a point.
    scale: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, view: &'a View, colours: Colours, palette: StatePalette) -> Self {
        let scale = painter.ctx().zoom_factor();
        Self {
            painter,
            view,
            colours,
            palette,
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

    pub fn state_colour(&self, state: u8) -> Color32 {
        colour(self.palette.colour(state))
    }

    /// `ink` with an `opacity` from 0 to 1, as suits the theme.
    pub fn faded(&self, ink: Color32, opacity: f32) -> Color32 {
        faded(ink, opacity, self.colours.is_dark)
    }

    pub fn is_hexagonal(&self) -> bool {
        self.view.lattice == Lattice::Hexagonal
    }

    /// Where a step in cell coordinates leads on the screen, in cells' widths.
    pub fn on_lattice(&self, step: [f64; 2]) -> Vec2 {
        let [x, y] = self.view.lattice.picture_from_cells(step);
        vec2(x as f32, y as f32)
    }

    /// The box round the area that a rectangle of cells covers, in points.
    pub fn ui_from_cells(&self, cells: Rect) -> egui::Rect {
        if self.is_hexagonal() {
            return egui::Rect::from_points(&self.around_hexagons(cells, 0.0));
        }
        let end_x = cells.right.saturating_add(1);
        let end_y = cells.bottom.saturating_add(1);
        let min = self.top_left_of(cells.corner());
        let max = self.top_left_of((end_x, end_y));
        egui::Rect::from_min_max(min, max)
    }

    /// The box round one cell, in points.
    pub fn ui_from_cell(&self, cell: Cell) -> egui::Rect {
        self.ui_from_cells(Rect::of_cell(cell))
    }

    pub fn top_left_of(&self, cell: Cell) -> Pos2 {
        ui_from_window(self.view.screen_from_cell(cell), self.scale)
    }

    pub fn centre_of(&self, cell: Cell) -> Pos2 {
        ui_from_window(self.view.screen_centre_of(cell), self.scale)
    }

    /// The corners, clockwise, of a line that runs `margin` points outside some hexagons.
    fn around_hexagons(&self, cells: Rect, margin: f32) -> Vec<Pos2> {
        if cells.area() == 1 {
            let centre = self.centre_of(cells.corner());
            return hexagon_corners(centre, self.cell_size + 2.0 * margin);
        }
        // Sides that are far off are brought nearer before the shape is slanted, so that they keep
        // their slope. No point of the screen is as far from its middle as `reach`.
        let reach = f64::from(self.view.viewport.size().element_sum() / self.scale);
        let cell_size = f64::from(self.cell_size);
        let padding = HEXAGON_OVERHANG * cell_size + f64::from(margin / HEXAGON_ROW_PITCH);
        let first = self.view.offset_to(cells.corner());
        let last = self.view.offset_to((cells.right, cells.bottom)) + 1.0;
        let limit = DVec2::splat(reach);
        let min = (first * cell_size - padding).clamp(-limit, limit);
        let max = (last * cell_size + padding).clamp(-limit, limit);

        let middle = ui_from_window(self.view.viewport.center(), self.scale);
        let corners = [
            [min.x, min.y],
            [max.x, min.y],
            [max.x, max.y],
            [min.x, max.y],
        ];
        Vec::from(corners.map(|corner| middle + self.on_lattice(corner)))
    }

    /// Adds the area of some cells in view to `mesh`, so that it meets its neighbours exactly.
    pub fn add_to_mesh(&self, mesh: &mut Mesh, cells: Rect, fill: Color32) {
        let first = mesh.vertices.len() as u32;
        for y in [cells.top, cells.bottom + 1] {
            for x in [cells.left, cells.right + 1] {
                mesh.colored_vertex(self.top_left_of((x, y)), fill);
            }
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first + 2, first + 1, first + 3);
    }

    pub fn fill(&self, cells: Rect, fill: Color32) {
        if self.is_hexagonal() {
            let corners = self.around_hexagons(cells, 0.0);
            self.painter
                .add(Shape::convex_polygon(corners, fill, Stroke::NONE));
            return;
        }
        let area = self.ui_from_cells(cells);
        self.painter.rect_filled(area, 0.0, fill);
    }

    /// Draws a line `margin` points outside `cells`, with its corners rounded by as much.
    pub fn outline(&self, cells: Rect, margin: f32, stroke: Stroke) {
        if self.is_hexagonal() {
            let corners = self.around_hexagons(cells, margin + stroke.width / 2.0);
            self.painter.add(Shape::closed_line(corners, stroke));
            return;
        }
        let area = self.ui_from_cells(cells).expand(margin);
        self.painter
            .rect_stroke(area, margin, stroke, StrokeKind::Outside);
    }

    /// Draws a line `inset` points inside the sides of `cell`.
    pub fn ring(&self, cell: Cell, inset: f32, corner_radius: f32, stroke: Stroke) {
        if self.is_hexagonal() {
            let width = (self.cell_size - 2.0 * inset - stroke.width).max(1.0);
            let corners = hexagon_corners(self.centre_of(cell), width);
            self.painter.add(Shape::closed_line(corners, stroke));
            return;
        }
        let area = self.ui_from_cell(cell).shrink(inset);
        self.painter
            .rect_stroke(area, corner_radius, stroke, StrokeKind::Inside);
    }

    pub fn dashed_outline(&self, cells: Rect, stroke: Stroke) {
        // Each dash is a shape of its own, so only those near the screen are made.
        let mut path = if self.is_hexagonal() {
            self.around_hexagons(cells, 0.0)
        } else {
            let near_screen = self.painter.clip_rect().expand(DASH_OVERHANG);
            let area = self.ui_from_cells(cells).intersect(near_screen);
            if !area.is_positive() {
                return;
            }
            vec![
                area.left_top(),
                area.right_top(),
                area.right_bottom(),
                area.left_bottom(),
            ]
        };
        path.push(path[0]);
        let dashes = Shape::dashed_line(&path, stroke, DASH_LENGTH, DASH_GAP);
        self.painter.extend(dashes);
    }

    /// Marks a cell that will die, or that shouldn't be there.
    pub fn cross(&self, cell: Cell) {
        let area = self.square_within(cell, CROSS_INSET);
        let stroke = self.mark_stroke(self.death_colour());
        let painter = &self.painter;
        painter.line_segment([area.left_top(), area.right_bottom()], stroke);
        painter.line_segment([area.right_top(), area.left_bottom()], stroke);
    }

    /// Marks a cell that will be born.
    pub fn plus(&self, cell: Cell) {
        let area = self.square_within(cell, PLUS_INSET);
        let stroke = self.mark_stroke(self.birth_colour());
        let painter = &self.painter;
        painter.line_segment([area.center_top(), area.center_bottom()], stroke);
        painter.line_segment([area.left_center(), area.right_center()], stroke);
    }

    /// A square in the middle of `cell`, with a margin that is the share `inset` of its width.
    pub fn square_within(&self, cell: Cell, inset: f32) -> egui::Rect {
        let side = self.cell_size * (1.0 - 2.0 * inset);
        egui::Rect::from_center_size(self.centre_of(cell), Vec2::splat(side))
    }

    fn mark_stroke(&self, mark_colour: Color32) -> Stroke {
        let thickness = (self.cell_size * MARK_THICKNESS).max(MIN_MARK_THICKNESS);
        Stroke::new(thickness, mark_colour)
    }
}
