//! The arrow that points to the pattern when none of its cells is in view.

use bevy_egui::egui::{Align2, Area, Context, Id, Pos2, Rect, Sense, Ui, Vec2, vec2};

use crate::game::action::ViewAction;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::paint::paint_arrowhead;
use crate::game::view::View;
use crate::life::{self, Cells};
use crate::picture::Lattice;

/// The points from the edge of the board to the middle of the button.
const EDGE_INSET: f32 = 30.0;
const BUTTON_SIZE: Vec2 = Vec2::splat(38.0);
const CIRCLE_RADIUS: f32 = 18.0;
/// The points from the middle of the button to the arrow's tip.
const TIP_OFFSET: f32 = 11.0;
const ARROW_LENGTH: f32 = 16.0;
/// Keeps a direction along one axis from causing a division by zero on the other.
const MIN_COMPONENT: f32 = 1e-6;
/// A view of hexagons is searched in this many bands, which follow its sides to a few points.
const HEXAGONAL_BANDS: u16 = 48;

pub fn off_screen_arrow_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    view: &View,
) {
    let Some(direction) = direction_to_hidden_cells(&game.grid.pattern().cells, view) else {
        return;
    };
    let area = Area::new(Id::new("lost"))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(point_near_edge(board, direction))
        .movable(false);
    area.show(egui_ctx, |ui| arrow_button_ui(ui, ctx, direction));
}

/// A unit vector from the middle of the view. `None` if there are no cells, or some are in view.
fn direction_to_hidden_cells(cells: &Cells, view: &View) -> Option<Vec2> {
    let bounds = cells.bounds()?;
    if has_any_in_view(cells, view) {
        return None;
    }
    // The cells may lie all round the view, and then their centre is no guide.
    let target = if view.visible().contains(bounds.centre()) {
        bounds.corner()
    } else {
        bounds.centre()
    };
    let direction = view.picture_offset_to(target).normalize_or_zero();
    Some(vec2(direction.x as f32, direction.y as f32))
}

/// The screen leans across a grid of hexagons, so two corners of the visible rectangle are hidden.
fn has_any_in_view(cells: &Cells, view: &View) -> bool {
    if view.lattice == Lattice::Square {
        return cells.has_any_in(view.visible());
    }
    let screen = view.viewport;
    let band_height = screen.height() / f32::from(HEXAGONAL_BANDS);
    (0..HEXAGONAL_BANDS).any(|band| {
        let top = screen.min.y + f32::from(band) * band_height;
        let first = view.cell_at(screen.min.with_y(top));
        let last = view.cell_at(screen.max.with_y(top + band_height));
        cells.has_any_in(life::Rect::spanning(first, last))
    })
}

/// Where a ray from the middle of the board first comes within `EDGE_INSET` of an edge.
fn point_near_edge(board: Rect, direction: Vec2) -> Pos2 {
    let half_size = board.size() / 2.0 - Vec2::splat(EDGE_INSET);
    let distances_to_edges = half_size / direction.abs().max(Vec2::splat(MIN_COMPONENT));
    board.center() + direction * distances_to_edges.min_elem()
}

fn arrow_button_ui(ui: &mut Ui, ctx: &mut UiContext, direction: Vec2) {
    let (area, response) = ui.allocate_exact_size(BUTTON_SIZE, Sense::click());
    let painter = ui.painter();
    let fill = ui.visuals().window_fill;
    let stroke = ui.visuals().window_stroke;
    painter.circle(area.center(), CIRCLE_RADIUS, fill, stroke);
    let tip = area.center() + direction * TIP_OFFSET;
    paint_arrowhead(painter, tip, direction, ARROW_LENGTH, ctx.accent_colour());

    if response.on_hover_text(ctx.word("off-screen")).clicked() {
        ctx.send(ViewAction::Fit);
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    #[test]
    fn the_arrow_sits_just_inside_the_edge_that_it_points_at() {
        let board = Rect::from_min_size(Pos2::ZERO, vec2(400.0, 200.0));
        assert_eq!(point_near_edge(board, vec2(1.0, 0.0)), pos2(370.0, 100.0));
        assert_eq!(point_near_edge(board, vec2(0.0, -1.0)), pos2(200.0, 30.0));
    }
}
