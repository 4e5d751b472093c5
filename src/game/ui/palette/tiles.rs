//! A grid of named thumbnails, of which only those in view cost anything.

use bevy_egui::egui::{self, Align2, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::game::action::Action;
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::{UiContext, colour};
use crate::game::ui::style::primary;

const TILE: egui::Vec2 = vec2(79.0, 92.0);
pub const PICTURE_HEIGHT: f32 = 60.0;

/// Lays out `count` tiles, and calls `tile_ui` for those in view or next to it, where Tab may go.
pub fn tiles_ui(
    ui: &mut Ui,
    id: impl std::hash::Hash + std::fmt::Debug,
    count: usize,
    mut tile_ui: impl FnMut(&mut Ui, usize, Response),
) {
    let columns = ((ui.available_width() / TILE.x) as usize).max(1);
    let step = vec2((ui.available_width() - 4.0) / columns as f32, TILE.y);
    let (area, _) = ui.allocate_exact_size(
        vec2(
            ui.available_width(),
            count.div_ceil(columns) as f32 * step.y,
        ),
        Sense::hover(),
    );
    let row_at = |y: f32| ((y - area.top()) / step.y).max(0.0) as usize;
    let (first, last) = (
        row_at(ui.clip_rect().top() - step.y),
        row_at(ui.clip_rect().bottom() + step.y),
    );
    for at in first * columns..count.min((last + 1) * columns) {
        let place = Rect::from_min_size(
            area.min + vec2((at % columns) as f32, (at / columns) as f32) * step,
            step - vec2(5.0, 2.0),
        );
        let response = ui.interact(place, ui.id().with((&id, at)), Sense::click());
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        tile_ui(ui, at, response);
    }
}

pub fn pick(ctx: &mut UiContext, tile: &Response, action: impl Into<Action>) {
    if tile.clicked() {
        // The keys now belong to the board, to turn and place the pattern.
        tile.surrender_focus();
        ctx.send(action);
    }
}

pub fn paint_tile(
    ui: &Ui,
    ctx: &UiContext,
    response: &Response,
    thumbnail: &Thumbnail,
    name: String,
    is_held: bool,
) {
    let picture = Rect::from_min_size(
        response.rect.min,
        vec2(response.rect.width(), PICTURE_HEIGHT),
    );
    let is_lit = is_held || response.hovered() || response.has_focus();
    let edge = if is_lit {
        Stroke::new(1.5, primary(ctx.colours.is_dark).0)
    } else {
        ui.visuals().widgets.noninteractive.bg_stroke
    };
    ui.painter().rect(
        picture,
        8.0,
        colour(ctx.thumbnail_colours().ground),
        edge,
        StrokeKind::Inside,
    );
    ctx.thumbnail(ui.painter(), picture.shrink(5.0), thumbnail);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &name));
    let mut label = egui::text::LayoutJob::simple(
        name,
        FontId::proportional(11.0),
        ui.visuals().text_color(),
        picture.width() + 4.0,
    );
    (label.wrap.max_rows, label.halign) = (2, Align2::CENTER_TOP.x());
    ui.painter().galley(
        picture.center_bottom() + vec2(0.0, 2.0),
        ui.painter().layout_job(label),
        ui.visuals().text_color(),
    );
}
