//! One row of the hunt's lists: a picture, and two lines beside it.

use bevy_egui::egui::{
    Align, Label, Layout, Rect, Response, RichText, Sense, StrokeKind, Ui, UiBuilder, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{paint_thumbnail, thumbnail_colours};

/// In points, as are all the sizes here.
pub const ROW_HEIGHT: f32 = 44.0;
const CORNER_RADIUS: f32 = 6.0;
/// Round the picture, and again between its edge and its cells.
const PICTURE_MARGIN: f32 = 2.0;
/// Between the picture and the text, and above the text.
const TEXT_MARGIN: Vec2 = vec2(8.0, 4.0);

/// `button_ui` may put a button at the row's right end.
pub fn row_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    thumbnail: &Thumbnail,
    title: &str,
    note: &str,
    button_ui: impl FnOnce(&mut Ui),
) -> Response {
    // The row takes one of the list's automatic ids and no more, so it keeps it as the list scrolls.
    let size = vec2(ui.available_width(), ROW_HEIGHT);
    let scope = ui.scope(|ui| {
        let (area, response) = ui.allocate_exact_size(size, Sense::click());
        let picture = paint_row(ui, ctx, &response, thumbnail);
        let from_right = Layout::right_to_left(Align::Center);
        let mut end = ui.new_child(UiBuilder::new().max_rect(area).layout(from_right));
        button_ui(&mut end);
        let beside_picture = area
            .with_max_x(end.available_rect_before_wrap().right())
            .with_min_x(picture.right() + TEXT_MARGIN.x)
            .with_min_y(area.top() + TEXT_MARGIN.y);
        let builder = UiBuilder::new()
            .max_rect(beside_picture)
            .layout(Layout::top_down(Align::Min));
        let mut lines = ui.new_child(builder);
        lines.spacing_mut().item_spacing.y = 0.0;
        lines.add(line(RichText::new(title)));
        lines.add(line(RichText::new(note).weak().small()));
        response
    });
    let response = scope.inner;
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, title));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

/// Paints all but the text, and returns the place of the picture.
fn paint_row(ui: &Ui, ctx: &UiContext, row: &Response, thumbnail: &Thumbnail) -> Rect {
    let painter = ui.painter();
    let visuals = ui.visuals();
    if row.hovered() || row.has_focus() {
        painter.rect_filled(row.rect, CORNER_RADIUS, visuals.faint_bg_color);
    }
    if row.has_focus() {
        let outline = visuals.selection.stroke;
        painter.rect_stroke(row.rect, CORNER_RADIUS, outline, StrokeKind::Inside);
    }
    let square = Rect::from_min_size(row.rect.min, Vec2::splat(ROW_HEIGHT));
    let picture = square.shrink(PICTURE_MARGIN);
    let background = colour(thumbnail_colours(ctx).ground);
    painter.rect_filled(picture, CORNER_RADIUS, background);
    paint_thumbnail(painter, ctx, picture.shrink(PICTURE_MARGIN), thumbnail);
    picture
}

/// A line that leaves clicks and the tooltip to its row.
fn line(text: RichText) -> Label {
    Label::new(text)
        .truncate()
        .selectable(false)
        .show_tooltip_when_elided(false)
}
