//! The window of earlier boards: a card for each, with its picture, name and time.

use std::path::PathBuf;
use std::time::SystemTime;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    Align2, Color32, FontId, Id, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    WidgetType, vec2,
};
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::context::UiContext;
use super::paint::colour;
use super::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::game::earlier_boards::EarlierBoards;
use crate::game::storage::Listing;
use crate::text::{UserMessage, grouped, msg};

// All in points.
const MIN_COLUMN_WIDTH: f32 = 130.0;
const PICTURE_HEIGHT: f32 = 88.0;
const LINE_HEIGHT: f32 = 17.0;
const CARD_GAP: f32 = 10.0;
const ROW_HEIGHT: f32 = PICTURE_HEIGHT + 2.0 * LINE_HEIGHT + CARD_GAP + 4.0;

/// Returns the board that was clicked.
pub fn earlier_boards_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    boards: &mut EarlierBoards,
) -> Option<PathBuf> {
    ui.weak(ctx.word("earlier-boards-about"));
    let listings = boards.listings.as_ref()?;
    if listings.is_empty() {
        ui.label(ctx.word("earlier-boards-none"));
        return None;
    }
    ui.add_space(4.0);
    let width = ui.available_width();
    let columns = ((width / MIN_COLUMN_WIDTH) as usize).max(1);
    let pitch = vec2(width / columns as f32, ROW_HEIGHT);
    let height = listings.len().div_ceil(columns) as f32 * ROW_HEIGHT;
    let (grid, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    // One more row at each end, for Tab to move on to.
    let near_view = ui.clip_rect().expand(ROW_HEIGHT);
    let mut chosen = None;
    for (index, listing) in listings.iter().enumerate() {
        let corner = grid.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        let area = Rect::from_min_size(corner, pitch - vec2(CARD_GAP, CARD_GAP));
        if !area.intersects(near_view) {
            continue;
        }
        if !boards.previews.contains_key(&listing.path) {
            boards.wanted.push(listing.path.clone());
        }
        if card_ui(ui, ctx, boards, listing, area).clicked() {
            chosen = Some(listing.path.clone());
        }
    }
    chosen
}

fn card_ui(
    ui: &Ui,
    ctx: &UiContext,
    boards: &EarlierBoards,
    listing: &Listing,
    area: Rect,
) -> Response {
    let card = ui.interact(area, Id::new(&listing.path), Sense::click());
    if card.gained_focus() {
        card.scroll_to_me(None);
    }
    let picture = Rect::from_min_size(area.min, vec2(area.width(), PICTURE_HEIGHT));
    let border = if card.hovered() || card.has_focus() {
        Stroke::new(1.5, ctx.primary_colour())
    } else {
        ui.visuals().window_stroke
    };
    ui.painter().rect(
        picture,
        8.0,
        colour(thumbnail_colours(ctx).ground),
        border,
        StrokeKind::Inside,
    );
    let name_corner = picture.left_bottom() + vec2(2.0, 4.0);
    let weak = ui.visuals().weak_text_color();
    let time = ctx.say(&describe_time(
        local_time(listing.modified),
        local_time(SystemTime::now()),
    ));
    paint_line(
        ui,
        time,
        name_corner + vec2(0.0, LINE_HEIGHT),
        area.width(),
        weak,
    );
    match boards.previews.get(&listing.path) {
        None => card,
        Some(Ok(preview)) => {
            let title = ctx.say(&preview.title);
            paint_thumbnail(ui.painter(), ctx, picture.shrink(7.0), &preview.thumbnail);
            paint_line(
                ui,
                title.clone(),
                name_corner,
                area.width(),
                ui.visuals().text_color(),
            );
            card.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &title));
            let population = msg!(
                "status-population",
                population = grouped(preview.population)
            );
            card.on_hover_text(format!("{title}\n{}", ctx.say(&population)))
        }
        Some(Err(problem)) => {
            ui.painter().text(
                picture.center(),
                Align2::CENTER_CENTER,
                "⚠",
                FontId::proportional(20.0),
                weak,
            );
            card.on_hover_text(ctx.say(problem))
        }
    }
}

fn paint_line(ui: &Ui, text: String, corner: Pos2, width: f32, ink: Color32) {
    let mut job = LayoutJob::simple_singleline(text, FontId::proportional(13.0), ink);
    job.wrap = TextWrapping::truncate_at_width(width);
    ui.painter()
        .galley(corner, ui.painter().layout_job(job), ink);
}

fn local_time(time: SystemTime) -> DateTime {
    let timestamp = jiff::Timestamp::try_from(time).unwrap_or_default();
    TimeZone::system().to_datetime(timestamp)
}

/// Dates are written year first, which can't be misread in any of the game's languages.
fn describe_time(then: DateTime, now: DateTime) -> UserMessage {
    let time = then.strftime("%H:%M").to_string();
    if then.date() == now.date() {
        msg!("time-today", time = time)
    } else if then
        .date()
        .tomorrow()
        .is_ok_and(|next_day| next_day == now.date())
    {
        msg!("time-yesterday", time = time)
    } else {
        msg!("verbatim", text = format!("{} {time}", then.date()))
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn days_go_by_the_calendar_and_not_by_hours() {
        let now = date(2026, 3, 1).at(0, 10, 0, 0);
        let describe = |then| describe_time(then, now).to_string();
        assert_eq!(describe(date(2026, 3, 1).at(0, 5, 0, 0)), "Today, 00:05");
        assert_eq!(
            describe(date(2026, 2, 28).at(23, 59, 0, 0)),
            "Yesterday, 23:59"
        );
        assert_eq!(
            describe(date(2026, 2, 27).at(23, 59, 0, 0)),
            "2026-02-27 23:59"
        );
    }
}
