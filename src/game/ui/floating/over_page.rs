//! What still floats over the window while a page hides the board.

use bevy_egui::egui::{Context, Rect};

use super::card_stack::CardStack;
use super::notices::notices_ui;
use super::progress::progress_ui;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::state::PanelState;

pub fn notices_over_page_ui(
    egui_ctx: &Context,
    page: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    let mut cards = CardStack::new(egui_ctx, page);
    progress_ui(&mut cards, ctx, game, &state.files);
    notices_ui(&mut cards, ctx, &mut state.notices);
}
