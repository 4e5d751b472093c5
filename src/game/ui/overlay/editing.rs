//! Aids to editing: the symmetry's axes, the box that a paste would clear, and measurements.

use bevy_egui::egui::{Align2, FontId, Pos2, Rect as UiRect, Stroke, StrokeKind, Vec2, vec2};

use super::canvas::Canvas;
use crate::game::drawing::Symmetry;
use crate::game::paste::PasteMode;
use crate::game::ui::game_state::GameState;
use crate::life::{Cell, Rect};

const AXIS_WIDTH: f32 = 1.5;
const AXIS_OPACITY: f32 = 0.5;
/// In points from the centre. A mirror crosses any screen that is near it.
const MIRROR_LENGTH: f32 = 20_000.0;
/// In points. A symmetry with no mirror shows one spoke for each of its turns.
const SPOKE_LENGTH: f32 = 44.0;
/// In points. The bend at its end tells a spoke from a mirror.
const SPOKE_BEND: f32 = 12.0;
const HUB_RADIUS: f32 = 4.0;
/// Of the ground's colour, over the cells that a paste would clear.
const CLEARED_OPACITY: f32 = 0.6;
const TAG_FONT_SIZE: f32 = 12.0;
const TAG_PADDING: Vec2 = vec2(6.0, 2.0);
const TAG_CORNER_RADIUS: f32 = 5.0;
/// The points between a tag and its box, or the edge of the board.
const TAG_GAP: f32 = 4.0;

pub fn paint_axes(canvas: &Canvas, game: &GameState) {
    if game.grid.tools.symmetry == Symmetry::None {
        return;
    }
    let symmetry = game.grid.symmetry();
    let centre = symmetry.centre;
    let to_edges = centre
        .is_on_edge
        .map(|is_on_edge| if is_on_edge { -0.5 } else { 0.0 });
    let hub = canvas.centre_of(centre.cell) + canvas.on_lattice(to_edges) * canvas.cell_size;
    let direction = |(dx, dy): Cell| canvas.on_lattice([dx as f64, dy as f64]).normalized();

    let board = canvas.ui_from_cells(game.grid.topology().area());
    let painter = canvas.painter.with_clip_rect(board);
    let accent = canvas.accent_colour();
    let stroke = Stroke::new(AXIS_WIDTH, canvas.faded(accent, AXIS_OPACITY));
    let mirrors = symmetry.mirrors();
    for &step in &mirrors {
        let reach = direction(step) * MIRROR_LENGTH;
        painter.line_segment([hub - reach, hub + reach], stroke);
    }
    if mirrors.is_empty() {
        for step in symmetry.spokes() {
            let along = direction(step);
            let end = hub + along * SPOKE_LENGTH;
            let tip = end - (along + along.rot90() * 0.6) * SPOKE_BEND;
            painter.line(vec![hub, end, tip], stroke);
        }
    }
    painter.circle_stroke(hub, HUB_RADIUS, Stroke::new(AXIS_WIDTH, accent));
}

/// Dims what the held pattern's box would wipe out.
pub fn paint_replaced_box(canvas: &Canvas, game: &GameState) {
    let tools = &game.grid.tools;
    if tools.paste_mode == PasteMode::Replace
        && let Some(held) = &tools.held
        && let Some(cell) = game.grid.pointed_cell()
        && let Some(area) = held.cells.translated(cell).and_then(|cells| cells.bounds())
    {
        let ground = canvas.faded(canvas.state_colour(0), CLEARED_OPACITY);
        canvas.fill(area, ground);
        canvas.dashed_outline(area, Stroke::new(1.0, canvas.accent_colour()));
    }
}

/// Labels a box with its width and height, and with how far it is being dragged.
pub fn paint_measurements(canvas: &Canvas, area: Rect, offset: Option<Cell>) {
    let painter = &canvas.painter;
    let shown = canvas.ui_from_cells(area);
    if !shown.intersects(painter.clip_rect()) {
        return;
    }
    let mut text = format!("{} × {}", area.width(), area.height());
    if let Some((dx, dy)) = offset {
        text = format!("{text}   {dx:+}, {dy:+}");
    }
    let style = painter.ctx().global_style();
    let text_colour = style.visuals.text_color();
    let galley = painter.layout_no_wrap(text, FontId::proportional(TAG_FONT_SIZE), text_colour);

    let size = galley.size() + TAG_PADDING * 2.0;
    let above = Align2::LEFT_BOTTOM.anchor_size(shown.left_top() - vec2(0.0, TAG_GAP), size);
    let room = painter.clip_rect().shrink(TAG_GAP);
    let corner: Pos2 = above.min.min(room.max - size).max(room.min);
    painter.rect(
        UiRect::from_min_size(corner, size),
        TAG_CORNER_RADIUS,
        style.visuals.window_fill,
        style.visuals.window_stroke,
        StrokeKind::Inside,
    );
    painter.galley(corner + TAG_PADDING, galley, text_colour);
}
