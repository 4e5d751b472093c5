//! What is drawn over the cells: lines, edges, the ghost, the selection and guides.

use bevy_egui::egui::{
    self, Color32, Painter, Shape, Stroke, StrokeKind, emath::GuiRounding as _, vec2,
};

use super::context::{UiContext, arrowhead, colour, to_egui};
use super::game_state::GameState;
use crate::game::learn::Activity;
use crate::game::live_analysis::pointed_cell;
use crate::game::tools::{Landing, Tool};
use crate::game::view::View;
use crate::life::{Cell, Cells, Rect, Topology};
use crate::picture::Colours;

/// A ghost is drawn with about this many squares across the view at most.
const GHOST_RESOLUTION: u64 = 320;

pub struct Canvas<'a> {
    pub painter: Painter,
    pub view: &'a View,
    pub colours: Colours,
    /// Points to a cell.
    pub side: f32,
    scale: f32,
}

impl<'a> Canvas<'a> {
    pub fn new(painter: Painter, view: &'a View, colours: Colours) -> Self {
        let scale = painter.ctx().zoom_factor();
        Self {
            painter,
            view,
            colours,
            side: view.pose.zoom as f32 / scale,
            scale,
        }
    }

    pub fn area(&self, cells: Rect) -> egui::Rect {
        let corner = |cell: Cell| to_egui(self.view.screen_from_cell(cell), self.scale);
        egui::Rect::from_min_max(
            corner(cells.corner()),
            corner((
                cells.right.saturating_add(1),
                cells.bottom.saturating_add(1),
            )),
        )
    }

    pub fn cell(&self, cell: Cell) -> egui::Rect {
        self.area(Rect::of_cell(cell))
    }

    pub fn outline(&self, cells: Rect, margin: f32, stroke: Stroke) {
        self.painter.rect_stroke(
            self.area(cells).expand(margin),
            margin,
            stroke,
            StrokeKind::Outside,
        );
    }

    fn dashed(&self, cells: Rect, stroke: Stroke) {
        let area = self
            .area(cells)
            .intersect(self.painter.clip_rect().expand(4.0));
        if area.is_positive() {
            let corners = [
                area.left_top(),
                area.right_top(),
                area.right_bottom(),
                area.left_bottom(),
                area.left_top(),
            ];
            self.painter
                .extend(Shape::dashed_line(&corners, stroke, 7.0, 5.0));
        }
    }

    pub fn draw(&self, ctx: &UiContext, game: &GameState, highlighted: Option<&str>) {
        let (topology, accent) = (game.grid.topology(), colour(self.colours.accent));
        if ctx.settings.grid_lines {
            self.lines(topology);
        }
        // Edges that join are dashed, and walls are solid.
        match topology {
            _ if topology.is_endless() => {}
            _ if topology.has_walls() => self.outline(
                topology.area(),
                0.0,
                Stroke::new(
                    2.0,
                    self.painter.ctx().global_style().visuals.weak_text_color(),
                ),
            ),
            _ => self.dashed(topology.area(), Stroke::new(2.0, accent)),
        }
        self.guides(game, accent);
        if let Some((_, Ok(census))) = &game.analysis.census {
            let objects = census
                .rows
                .iter()
                .filter(|row| Some(row.apgcode.as_str()) == highlighted)
                .flat_map(|row| &row.objects);
            let visible = self.view.visible();
            objects
                .map(|object| object.bounds())
                .filter(|area| area.intersection(visible).is_some())
                .for_each(|area| self.outline(area, 3.0, Stroke::new(1.5, accent)));
        }
        self.selection(game, accent);
        self.pointer(game, accent);
    }

    fn lines(&self, topology: Topology) {
        let pixels = self.painter.pixels_per_point();
        let strength = ((self.side - 3.0) / 7.0).min(1.0);
        let Some(cells) = self
            .view
            .visible()
            .intersection(topology.area())
            .filter(|_| strength > 0.0)
        else {
            return;
        };
        let (area, shade) = (
            self.area(cells).round_to_pixels(pixels),
            colour(self.colours.lines).gamma_multiply(strength),
        );
        let mut mesh = egui::Mesh::default();
        for x in cells.left..=cells.right {
            let left = self.cell((x, cells.top)).left().round_to_pixels(pixels);
            mesh.add_colored_rect(
                egui::Rect::from_x_y_ranges(left..=left + 1.0 / pixels, area.y_range()),
                shade,
            );
        }
        for y in cells.top..=cells.bottom {
            let top = self.cell((cells.left, y)).top().round_to_pixels(pixels);
            mesh.add_colored_rect(
                egui::Rect::from_x_y_ranges(area.x_range(), top..=top + 1.0 / pixels),
                shade,
            );
        }
        self.painter.add(mesh);
    }

    fn guides(&self, game: &GameState, accent: Color32) {
        if let Some(puzzle) = game.learn.puzzle() {
            self.painter
                .rect_filled(self.area(puzzle.area()), 0.0, accent.gamma_multiply(0.06));
            self.dashed(puzzle.area(), Stroke::new(1.5, accent));
        } else if let Some(Activity::Lesson(state)) = &game.learn.activity
            && let Some(step) = state.current_step().filter(|_| state.begins_in.is_none())
        {
            let (cells, mut marks) = (&game.grid.pattern.cells, step.marks.clone());
            if let Some(wanted) = state.drawing() {
                marks = marks.union(&wanted.without(cells));
                cells
                    .without(&wanted)
                    .for_each_in(self.view.visible(), |cell| {
                        self.cross(cell, colour(self.colours.death))
                    });
            }
            marks.for_each_in(self.view.visible(), |cell| {
                self.painter.rect_stroke(
                    self.cell(cell).shrink(2.0),
                    4.0,
                    Stroke::new(2.0, accent),
                    StrokeKind::Inside,
                );
            });
        }
    }

    fn selection(&self, game: &GameState, accent: Color32) {
        let Some(area) = game.tools.selection else {
            return;
        };
        self.painter
            .rect_filled(self.area(area), 0.0, accent.gamma_multiply(0.1));
        self.outline(area, 0.0, Stroke::new(1.5, accent));
        if let Some((offset, cells)) = game
            .tools
            .drag_offset
            .and_then(|offset| Some((offset, game.tools.selected(&game.grid.pattern.cells)?)))
        {
            self.ghost(&Landing::of(&cells, offset, game.grid.topology()));
        }
    }

    fn pointer(&self, game: &GameState, accent: Color32) {
        let Some(cell) = pointed_cell(&game.tools, self.view) else {
            return;
        };
        if game.tools.cursor.is_some() {
            self.outline(Rect::of_cell(cell), 1.0, Stroke::new(2.5, accent));
        }
        let Some(held) = &game.tools.held else {
            let icon = match game.tools.tool {
                Tool::Hand => egui::CursorIcon::Grab,
                _ if game.tools.selection.is_some_and(|area| area.contains(cell)) => {
                    egui::CursorIcon::Move
                }
                Tool::Select => egui::CursorIcon::Crosshair,
                Tool::Draw => egui::CursorIcon::Default,
            };
            self.painter.ctx().set_cursor_icon(icon);
            if self.side >= 4.0
                && game.tools.tool == Tool::Draw
                && game.grid.topology().area().contains(cell)
            {
                self.painter.rect_stroke(
                    self.cell(cell),
                    self.side * 0.15,
                    Stroke::new(1.0, accent.gamma_multiply(0.7)),
                    StrokeKind::Inside,
                );
            }
            return;
        };
        let mut landing = Landing::of(&held.cells, cell, game.grid.topology());
        if let Some(puzzle) = game.learn.puzzle() {
            let fits = landing.fits.clipped(puzzle.area());
            landing = Landing {
                lost: landing.fits.without(&fits),
                fits,
            };
        }
        self.ghost(&landing);
        if let Some(((dx, dy), bounds)) = held
            .heading
            .zip(held.cells.translated(cell).and_then(|cells| cells.bounds()))
        {
            let (area, towards) = (self.area(bounds), vec2(dx as f32, dy as f32).normalized());
            let start = area.center() + towards * ((towards * area.size()).length() * 0.7 + 8.0);
            self.painter
                .line_segment([start, start + towards * 24.0], Stroke::new(2.5, accent));
            arrowhead(&self.painter, start + towards * 34.0, towards, 12.0, accent);
        }
    }

    fn ghost(&self, landing: &Landing) {
        self.squares(
            &landing.fits,
            colour(self.colours.accent).gamma_multiply(0.75),
        );
        self.squares(
            &landing.lost,
            colour(self.colours.death).gamma_multiply(0.2),
        );
        if self.side >= 6.0 {
            let hollow = Stroke::new(1.5, colour(self.colours.death));
            landing.lost.for_each_in(self.view.visible(), |cell| {
                self.painter.rect_stroke(
                    self.cell(cell).shrink(1.5),
                    2.0,
                    hollow,
                    StrokeKind::Inside,
                );
            });
        }
    }

    fn squares(&self, cells: &Cells, shade: Color32) {
        let Some(area) = cells
            .bounds()
            .and_then(|bounds| bounds.intersection(self.view.visible()))
        else {
            return;
        };
        let shift = area
            .longer_side()
            .div_ceil(GHOST_RESOLUTION)
            .next_power_of_two()
            .ilog2();
        let [columns, rows] =
            [area.width(), area.height()].map(|side| side.div_ceil(1 << shift) as usize);
        let (corner, side) = (self.area(area).min, self.side * (1u64 << shift) as f32);
        let mut mesh = egui::Mesh::default();
        for (at, _) in cells
            .density(area.corner(), shift, columns, rows)
            .iter()
            .enumerate()
            .filter(|(_, share)| **share > 0.0)
        {
            let place = egui::Rect::from_min_size(
                corner + vec2((at % columns) as f32, (at / columns) as f32) * side,
                egui::Vec2::splat(side.max(1.0)),
            );
            if side >= 8.0 {
                self.painter.rect_filled(
                    place.shrink(1.0),
                    side * self.colours.roundness / 2.0,
                    shade,
                );
            } else {
                mesh.add_colored_rect(place, shade);
            }
        }
        self.painter.add(mesh);
    }

    pub fn cross(&self, cell: Cell, shade: Color32) {
        let (area, stroke) = (
            self.cell(cell).shrink(self.side * 0.28),
            Stroke::new((self.side * 0.13).max(1.2), shade),
        );
        self.painter
            .line_segment([area.left_top(), area.right_bottom()], stroke);
        self.painter
            .line_segment([area.right_top(), area.left_bottom()], stroke);
    }

    pub fn plus(&self, cell: Cell, shade: Color32) {
        let (area, stroke) = (
            self.cell(cell).shrink(self.side * 0.24),
            Stroke::new((self.side * 0.13).max(1.2), shade),
        );
        self.painter
            .line_segment([area.center_top(), area.center_bottom()], stroke);
        self.painter
            .line_segment([area.left_center(), area.right_center()], stroke);
    }
}
