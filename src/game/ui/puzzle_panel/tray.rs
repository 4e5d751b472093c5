//! The tray: a tile for each kind of piece, the way round that it will be placed, with how many are left.

use bevy_egui::egui::{Align2, FontId, Rect, Ui, Vec2, vec2};

use super::shape::ShapePicture;
use super::tile::tile_ui;
use crate::catalog::PieceKind;
use crate::game::action::LearnAction;
use crate::game::document::PuzzleState;
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::game_state::GameState;
use crate::game::ui::paint::paint_rows;
use crate::text::msg;

// All in points.
const TILE_HEIGHT: f32 = 44.0;
const PADDING: f32 = 4.0;
const PICTURE_WIDTH: f32 = 48.0;
const TEXT_GAP: f32 = 8.0;
const KEY_SIZE: Vec2 = Vec2::splat(18.0);
const NAME_FONT_SIZE: f32 = 13.5;
const NOTE_FONT_SIZE: f32 = 12.0;

/// Of the picture of a kind that has run out.
const SPENT_OPACITY: f32 = 0.5;

/// `pictures` has one for each kind.
pub fn tray_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    state: &PuzzleState,
    pictures: &mut [ShapePicture],
) {
    let kinds = &state.puzzle().kinds;
    for (index, (kind, picture)) in kinds.iter().zip(pictures).enumerate() {
        let name = ctx.say(&kind.name());
        let left = state.pieces_left(index);
        let is_chosen = game.grid.chosen_kind() == Some(index);
        let size = vec2(ui.available_width(), TILE_HEIGHT);
        let tile = tile_ui(ui, size, &name, is_chosen.then(|| ctx.primary_colour()));

        let mut room = tile.rect.shrink(PADDING);
        let place = room.with_max_x(room.left() + PICTURE_WIDTH);
        room.min.x = place.right() + TEXT_GAP;
        let (cells, heading) = state.next_shape(index);
        picture.update(cells, heading, &state.puzzle().rule);
        let opacity = if left == 0 { SPENT_OPACITY } else { 1.0 };
        picture.paint(ui.painter(), ctx, place, opacity);
        let shortcut = u8::try_from(index + 1).ok().map(Shortcut::Choose);
        if kinds.len() > 1 {
            paint_key(ui, &mut room, &ctx.keys(shortcut));
        }
        paint_words(ui, ctx, room, kind, left);

        let tile = ctx.with_tooltip(tile.on_hover_text(name), "solving-left", shortcut);
        if tile.clicked() {
            ctx.send(LearnAction::ChooseKind(index));
        }
    }
}

/// The cap of the key that chooses a kind. It takes its place from the right of `room`.
fn paint_key(ui: &Ui, room: &mut Rect, key: &str) {
    let cap = Align2::RIGHT_CENTER.align_size_within_rect(KEY_SIZE, room.shrink(PADDING));
    room.max.x = cap.left() - PADDING;
    let visuals = ui.visuals();
    let painter = ui.painter();
    painter.rect_filled(cap, PADDING, visuals.widgets.hovered.weak_bg_fill);
    let font = FontId::proportional(NOTE_FONT_SIZE);
    painter.text(
        cap.center(),
        Align2::CENTER_CENTER,
        key,
        font,
        visuals.text_color(),
    );
}

fn paint_words(ui: &Ui, ctx: &UiContext, mut room: Rect, kind: &PieceKind, left: usize) {
    let painter = ui.painter();
    let name = ctx.say(&kind.name());
    let ink = ui.visuals().text_color();
    paint_rows(painter, &mut room, name, bold(NAME_FONT_SIZE), ink, 1);
    let stock = ctx.say(&msg!("solving-left", left = left, total = kind.count));
    let font = FontId::proportional(NOTE_FONT_SIZE);
    let weak = ui.visuals().weak_text_color();
    paint_rows(painter, &mut room, stock, font, weak, 1);
}
