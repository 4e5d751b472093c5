//! A grid of named thumbnails, of which only those in view cost anything.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::Range;

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, FontId, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

use crate::game::action::Action;
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{paint_thumbnail, thumbnail_colours};

/// A row has as many columns of this many points as fit, and they then share its width.
const MIN_COLUMN_WIDTH: f32 = 79.0;
const ROW_HEIGHT: f32 = 92.0;
/// The points between one tile and the next, across and down.
const TILE_GAP: Vec2 = vec2(5.0, 2.0);
/// The points on the right that are left free for the scroll bar.
const RIGHT_MARGIN: f32 = 4.0;
/// The points at the top of a tile that its picture takes. Its name is in the rest.
pub const PICTURE_HEIGHT: f32 = 60.0;
const PICTURE_PADDING: f32 = 5.0;
/// A name may be this many points wider than its picture, by reaching into the gaps.
const NAME_OVERHANG: f32 = 4.0;
const MAX_NAME_LINES: usize = 2;

/// Lays out `count` tiles, and calls `tile_ui` with the index and response of each that is near
/// the view.
pub fn tiles_ui(
    ui: &mut Ui,
    id: impl Hash + Debug,
    count: usize,
    mut tile_ui: impl FnMut(&mut Ui, usize, Response),
) {
    let width = ui.available_width();
    let columns = ((width / MIN_COLUMN_WIDTH) as usize).max(1);
    let pitch = vec2((width - RIGHT_MARGIN) / columns as f32, ROW_HEIGHT);
    let height = count.div_ceil(columns) as f32 * ROW_HEIGHT;
    let (area, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());

    let rows = rows_near_view(area.top(), ui.clip_rect());
    let first_index = rows.start * columns;
    let end_index = count.min(rows.end * columns);
    for index in first_index..end_index {
        let column = index % columns;
        let row = index / columns;
        let corner = area.min + vec2(column as f32, row as f32) * pitch;
        let tile_area = Rect::from_min_size(corner, pitch - TILE_GAP);
        let tile = ui.interact(tile_area, ui.id().with((&id, index)), Sense::click());
        if tile.gained_focus() {
            tile.scroll_to_me(None);
        }
        tile_ui(ui, index, tile);
    }
}

/// The rows within `clip`, and one more at each end for Tab to move on to.
fn rows_near_view(grid_top: f32, clip: Rect) -> Range<usize> {
    let row_at = |y: f32| ((y - grid_top) / ROW_HEIGHT).max(0.0) as usize;
    let first_row = row_at(clip.top() - ROW_HEIGHT);
    let last_row = row_at(clip.bottom() + ROW_HEIGHT);
    first_row..last_row + 1
}

pub fn pick_if_clicked(ctx: &mut UiContext, tile: &Response, action: impl Into<Action>) {
    if tile.clicked() {
        // The board needs the keys, to turn and place the pattern.
        tile.surrender_focus();
        ctx.send(action);
    }
}

pub fn paint_tile(
    ui: &Ui,
    ctx: &UiContext,
    tile: &Response,
    thumbnail: &Thumbnail,
    name: String,
    is_held: bool,
) {
    let picture = Rect::from_min_size(tile.rect.min, vec2(tile.rect.width(), PICTURE_HEIGHT));
    let background = colour(thumbnail_colours(ctx).ground);
    let border = if is_held || tile.hovered() || tile.has_focus() {
        Stroke::new(1.5, ctx.primary_colour())
    } else {
        ui.visuals().widgets.noninteractive.bg_stroke
    };
    let painter = ui.painter();
    painter.rect(picture, 8.0, background, border, StrokeKind::Inside);
    paint_thumbnail(painter, ctx, picture.shrink(PICTURE_PADDING), thumbnail);

    tile.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &name));
    paint_name_below(ui, picture, name);
}

fn paint_name_below(ui: &Ui, picture: Rect, name: String) {
    let text_colour = ui.visuals().text_color();
    let wrap_width = picture.width() + NAME_OVERHANG;
    let mut job = LayoutJob::simple(name, FontId::proportional(11.0), text_colour, wrap_width);
    job.wrap.max_rows = MAX_NAME_LINES;
    job.halign = Align::Center;

    let painter = ui.painter();
    let top_centre = picture.center_bottom() + vec2(0.0, 2.0);
    painter.galley(top_centre, painter.layout_job(job), text_colour);
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::Pos2;

    use super::*;

    #[test]
    fn rows_next_to_the_view_are_laid_out_too() {
        // The view shows the lower half of row 10, row 11, and the upper half of row 12.
        let clip = Rect::from_min_size(Pos2::ZERO, vec2(200.0, 2.0 * ROW_HEIGHT));
        assert_eq!(rows_near_view(-10.5 * ROW_HEIGHT, clip), 9..14);
    }
}
