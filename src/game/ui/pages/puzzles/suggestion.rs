//! The large card that says what to play next.

use bevy_egui::egui::{Align2, Color32, FontId, Key, Rect, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use super::picture_of;
use crate::catalog::{Level, puzzles};
use crate::game::document::PuzzleSource;
use crate::game::input::Shortcut;
use crate::game::ui::buttons::{PILL, with_icon};
use crate::game::ui::capture::floating_areas;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::game_state::GameState;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::{colour, paint_rows};
use crate::game::ui::puzzle_panel::{TILE_CORNER_RADIUS, chapter_hue, tile_ui};
use crate::game::ui::style::text_on_primary_colour;
use crate::game::ui::thumbnail::thumbnail_colours;
use crate::game::ui::widgets::is_anything_focused;
use crate::text::{UserMessage, msg};

// All in points.
const PADDING: f32 = 10.0;
const TEXT_GAP: f32 = 14.0;
const CAPTION_FONT_SIZE: f32 = 12.5;
const TITLE_FONT_SIZE: f32 = 20.0;
const TASK_FONT_SIZE: f32 = 13.5;
const TASK_ROW_HEIGHT: f32 = 17.0;
const TROPHY_SIZE: f32 = 84.0;
const PLAY_FONT_SIZE: f32 = 15.0;
const PLAY_PADDING: Vec2 = vec2(18.0, 4.0);

/// The picture's share of the card's width.
const PICTURE_SHARE: f32 = 0.38;

struct Suggestion {
    source: PuzzleSource,
    hue: Hue,
    caption: UserMessage,
    title: UserMessage,
    task: UserMessage,
}

impl Suggestion {
    /// `index` is `None` once every star has been earned.
    fn new(game: &GameState, index: Option<usize>) -> Self {
        let Some(index) = index else {
            return Self {
                source: PuzzleSource::Generated(game.progress.next_recipe(Level::Hard)),
                hue: Hue::Amber,
                caption: msg!("campaign-complete.caption"),
                title: msg!("campaign-complete"),
                task: msg!("campaign-complete.task"),
            };
        };
        let puzzle = &puzzles()[index];
        let caption = if game.progress.solved_count() == 0 {
            msg!("campaign-start")
        } else if game.progress.stars(puzzle) > 0 {
            msg!("campaign-improve")
        } else {
            msg!("campaign-next")
        };
        Self {
            source: PuzzleSource::Campaign(index),
            hue: chapter_hue(puzzle.chapter),
            caption,
            title: puzzle.title(),
            task: puzzle.task(),
        }
    }
}

/// Returns the puzzle if the player has asked for it, by a click or by Enter.
pub fn suggestion_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    index: Option<usize>,
    size: Vec2,
) -> Option<PuzzleSource> {
    let suggestion = Suggestion::new(game, index);
    let hue = suggestion.hue.colour(ui.visuals().dark_mode);
    let title = ctx.say(&suggestion.title);
    let tile = tile_ui(ui, size, &title, Some(hue));

    let painter = ui.painter();
    let mut room = tile.rect.shrink(PADDING);
    let picture = room.with_max_x(room.left() + (size.x * PICTURE_SHARE).round());
    let ground = colour(thumbnail_colours(ctx).ground);
    painter.rect_filled(picture, TILE_CORNER_RADIUS, ground);
    if let Some(index) = index {
        picture_of(index).paint(painter, ctx, picture.shrink(PADDING / 2.0), suggestion.hue);
    } else {
        let font = bold(TROPHY_SIZE);
        painter.text(
            picture.center(),
            Align2::CENTER_CENTER,
            icons::TROPHY,
            font,
            hue,
        );
    }

    room.min.x = picture.right() + TEXT_GAP;
    paint_play_button(ui, ctx, &mut room, hue);
    let caption = ctx.say(&suggestion.caption);
    paint_rows(painter, &mut room, caption, bold(CAPTION_FONT_SIZE), hue, 1);
    let ink = ui.visuals().text_color();
    paint_rows(painter, &mut room, title, bold(TITLE_FONT_SIZE), ink, 2);
    let rows = ((room.height() / TASK_ROW_HEIGHT) as usize).max(1);
    let font = FontId::proportional(TASK_FONT_SIZE);
    paint_rows(
        painter,
        &mut room,
        ctx.say(&suggestion.task),
        font,
        ink,
        rows,
    );

    let tile = ctx.with_tooltip(tile, "campaign-play", Shortcut::Confirm);
    let is_picked = tile.clicked() || is_enter_spare(ui);
    is_picked.then_some(suggestion.source)
}

/// It only looks like a button, since the whole card is one. It takes the bottom of `room`.
fn paint_play_button(ui: &Ui, ctx: &UiContext, room: &mut Rect, fill: Color32) {
    let painter = ui.painter();
    let label = with_icon(
        icons::PLAY,
        &ctx.word("campaign-play"),
        bold(PLAY_FONT_SIZE),
    );
    let label = painter.layout_job(label);
    let size = label.size() + 2.0 * PLAY_PADDING;
    let button = Align2::LEFT_BOTTOM.align_size_within_rect(size, *room);
    painter.rect_filled(button, PILL, fill);
    let ink = text_on_primary_colour(ui.visuals().dark_mode);
    painter.galley(button.min + PLAY_PADDING, label, ink);
    room.max.y = button.top();
}

/// Whether Enter has been pressed with no widget, menu or window there to take it.
fn is_enter_spare(ui: &Ui) -> bool {
    let is_pressed = ui.input(|input| input.key_pressed(Key::Enter));
    is_pressed && !is_anything_focused(ui) && ui.memory(floating_areas).is_empty()
}
