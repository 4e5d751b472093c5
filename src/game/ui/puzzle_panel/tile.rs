//! A plain rounded surface to press, on which its owner paints.

use bevy_egui::egui::{
    Color32, CursorIcon, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
};

use crate::game::ui::paint::faded;

pub const TILE_CORNER_RADIUS: f32 = 10.0;
/// How much of its colour a highlighted tile is washed with.
const HIGHLIGHT_TINT: f32 = 0.12;

/// `label` is for screen readers. A `highlight` outlines the tile in that colour.
pub fn tile_ui(ui: &mut Ui, size: Vec2, label: &str, highlight: Option<Color32>) -> Response {
    let (area, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        // The board needs Space, Enter and the arrows.
        response.surrender_focus();
    }

    let visuals = ui.visuals();
    let painter = ui.painter();
    let fill = if response.hovered() {
        visuals.widgets.open.weak_bg_fill
    } else {
        visuals.faint_bg_color
    };
    painter.rect_filled(area, TILE_CORNER_RADIUS, fill);
    if let Some(ink) = highlight {
        let wash = faded(ink, HIGHLIGHT_TINT, visuals.dark_mode);
        let border = Stroke::new(1.5, ink);
        painter.rect(area, TILE_CORNER_RADIUS, wash, border, StrokeKind::Inside);
    }
    if response.has_focus() {
        let border = Stroke::new(2.0, visuals.text_color());
        painter.rect_stroke(area, TILE_CORNER_RADIUS, border, StrokeKind::Inside);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}
