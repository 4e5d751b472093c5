//! The cards that say what to do next.

use bevy_egui::egui::{RichText, Ui};

use super::card_stack::CardStack;
use crate::game::action::LearnAction;
use crate::game::ui::bar::run_label_id;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::text::msg;

pub fn hints_ui(cards: &mut CardStack, ctx: &mut UiContext, game: &GameState) {
    if game.grid.tools.held.is_some() {
        cards.add_at_bottom("hint-held", |ui| {
            ui.label(ctx.word("hint-held"));
        });
    }
    if game.grid.tools.cursor.is_some() {
        cards.add_at_bottom("hint-cursor", |ui| {
            ui.label(ctx.word("hint-cursor"));
        });
    }
    if !ctx.settings.has_played && game.grid.tools.held.is_none() {
        cards.add_at_bottom("welcome", |ui| welcome_ui(ui, ctx, game));
    }
}

fn welcome_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let hint = msg!("first-hint", button = msg!(run_label_id(game)));
    ui.label(RichText::new(ctx.say(&hint)).size(16.0));
    if ui.link(ctx.word("offer-lessons")).clicked() {
        ctx.send(LearnAction::Lesson(0));
    }
}
