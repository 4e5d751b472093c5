//! The cards that say what to do next.

use bevy_egui::egui::{Id, RichText, Ui};
use egui_phosphor::regular as icons;

use super::card_stack::CardStack;
use crate::game::action::{Edit, LearnAction};
use crate::game::ui::bar::run_label_id;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::life::Topology;
use crate::text::msg;

/// The seconds before a slow step is mentioned. One that ends sooner would only flash its card.
const SLOW_STEP_DELAY: f32 = 0.3;

pub fn hints_ui(cards: &mut CardStack, ctx: &mut UiContext, game: &GameState) {
    if let Some(board) = game.grid.offered_board() {
        cards.add_at_bottom("more-room", |ui| more_room_ui(ui, ctx, board));
    } else if let Some(id) = hint_id(ctx, game) {
        cards.add_at_bottom(id, |ui| {
            ui.label(ctx.word(id));
        });
    }
    let timer = Id::new("slow-step");
    if game.grid.is_advancing() && ctx.progress(cards.egui_ctx, timer, SLOW_STEP_DELAY) >= 1.0 {
        cards.add_at_top("slow-step", |ui| {
            ui.label(ctx.word("edit-slow-step"));
        });
    }
    if !ctx.settings.has_played && game.grid.tools.held.is_none() {
        cards.add_at_bottom("welcome", |ui| welcome_ui(ui, ctx, game));
    }
}

/// The one hint that matters most. The bar says enough about a held pattern to all but a newcomer.
fn hint_id(ctx: &UiContext, game: &GameState) -> Option<&'static str> {
    let tools = &game.grid.tools;
    match tools.cursor {
        Some(_) if tools.is_placing_centre => Some("edit-hint-centre-keys"),
        Some(_) if tools.draws_shapes() && tools.held.is_none() => Some("edit-hint-shape-keys"),
        Some(_) => Some("hint-cursor"),
        None if tools.is_placing_centre => Some("edit-hint-centre"),
        None if tools.held.is_some() && !ctx.settings.has_played => Some("hint-held"),
        None => None,
    }
}

/// Offers `board` in the place of a classroom that is too small.
fn more_room_ui(ui: &mut Ui, ctx: &mut UiContext, board: Topology) {
    let (problem, button_id) = if board.is_endless() {
        (msg!("edit-too-large-for-any-classroom"), "edit-go-endless")
    } else {
        let side = board.width as u64;
        (msg!("edit-needs-room", side = side), "edit-enlarge")
    };
    ui.label(ctx.say(&problem));
    let button = ctx.primary_button(ui, button_id, icons::ARROWS_OUT, None);
    if button.clicked() {
        ctx.send(Edit::EnlargeClassroom);
    }
}

fn welcome_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let hint = msg!("first-hint", button = msg!(run_label_id(game)));
    ui.label(RichText::new(ctx.say(&hint)).size(16.0));
    if ui.link(ctx.word("offer-lessons")).clicked() {
        ctx.send(LearnAction::Lesson(0));
    }
}
