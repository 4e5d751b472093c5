//! One outcome in the list: its picture, what happens, and how soon.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align2, Color32, FontId, Id, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::row_list::Row;
use crate::catalog::effect_message;
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::game::ui::tone::Tone;
use crate::life::Rule;
use crate::text::msg;

/// In points. Every row has this height, whatever its words, so that none moves when one changes.
const ROW_HEIGHT: f32 = 64.0;
const PICTURE_SIDE: f32 = 52.0;
/// The points round the picture, and between its edge and its cells.
const INSET: f32 = 4.0;
/// The points between the picture and the words.
const TEXT_GAP: f32 = 8.0;
const CORNER_RADIUS: f32 = 6.0;
const TITLE_SIZE: f32 = 13.0;
const MAX_TITLE_LINES: usize = 3;
const NOTE_SIZE: f32 = 11.5;
const ICON_SIZE: f32 = 13.0;
/// The points from the left of the icon to the note.
const NOTE_INDENT: f32 = 17.0;

pub fn row_ui(ui: &mut Ui, ctx: &UiContext, row: &mut Row, rule: &Rule) -> Response {
    let (_, area) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    // The focus stays with an outcome, wherever its row goes.
    let id = Id::new(("fit", &row.fit.outcome.effect));
    let response = ui.interact(area, id, Sense::click());
    if !ui.is_rect_visible(area) {
        return response;
    }
    let title = ctx.say(&effect_message(&row.fit.outcome.effect, rule));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &title));

    let painter = ui.painter();
    if response.hovered() || response.has_focus() {
        painter.rect_filled(area, CORNER_RADIUS, ui.visuals().faint_bg_color);
    }
    if response.has_focus() {
        let stroke = ui.visuals().widgets.active.bg_stroke;
        painter.rect_stroke(area, CORNER_RADIUS, stroke, StrokeKind::Inside);
    }

    let centre = area.left_center() + vec2(INSET + PICTURE_SIDE / 2.0, 0.0);
    let picture = Rect::from_center_size(centre, Vec2::splat(PICTURE_SIDE));
    let ground = colour(thumbnail_colours(ctx).ground);
    painter.rect_filled(picture, CORNER_RADIUS, ground);
    let thumbnail = row
        .thumbnail
        .get_or_insert_with(|| Thumbnail::of(&row.fit.picture, rule));
    paint_thumbnail(painter, ctx, picture.shrink(INSET), thumbnail);

    let beside_picture = area.with_min_x(picture.right() + TEXT_GAP);
    paint_words(ui, ctx, beside_picture, row, title);
    response
}

/// The title, with the tone's icon and the time that the outcome takes below it.
fn paint_words(ui: &Ui, ctx: &UiContext, area: Rect, row: &Row, title: String) {
    let painter = ui.painter();
    let outcome = &row.fit.outcome;
    let text_colour = ui.visuals().text_color();
    let weak = ui.visuals().weak_text_color();
    let layout = |text: String, size: f32, indent: f32, max_lines: usize| {
        let font = FontId::proportional(size);
        let width = area.width() - INSET - indent;
        let mut job = LayoutJob::simple(text, font, Color32::PLACEHOLDER, width);
        job.wrap.max_rows = max_lines;
        painter.layout_job(job)
    };
    let title = layout(title, TITLE_SIZE, 0.0, MAX_TITLE_LINES);
    let delay = ctx.say(&msg!("fits-after", count = outcome.after));
    let note = layout(delay, NOTE_SIZE, NOTE_INDENT, 1);

    let top = (area.center().y - (title.size().y + note.size().y) / 2.0).round();
    let note_top = top + title.size().y;
    let tone = Tone::of(&outcome.effect, ctx, ui.visuals());
    painter.text(
        pos2(area.left(), note_top + note.size().y / 2.0),
        Align2::LEFT_CENTER,
        tone.icon,
        FontId::proportional(ICON_SIZE),
        tone.colour,
    );
    painter.galley(pos2(area.left(), top), title, text_colour);
    painter.galley(pos2(area.left() + NOTE_INDENT, note_top), note, weak);
}
