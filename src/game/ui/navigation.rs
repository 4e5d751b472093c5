//! When a page gives way to the board, and what stops because it is out of sight.

use bevy_egui::egui::{Context, Key};

use super::capture::floating_areas;
use super::context::UiContext;
use super::game_state::GameState;
use super::pages::Page;
use super::state::{PanelState, Panels};
use crate::game::action::TimeAction;

/// The page for this frame. What a panel opens shows from the next, when its action has been applied.
pub fn settle_page(game: &GameState, state: &mut PanelState) -> Page {
    // A board that has just been opened, by whatever means, is what the player wants to see.
    let has_opened_board = state.panels.openings_seen != game.tabs.openings();
    if has_opened_board || state.panels.shown_tab != Some(game.grid.id()) {
        state.panels.page = Page::Board;
    }
    if state.panels.page != Page::Collection {
        state.collection.cancel_search();
    }
    state.panels.page
}

/// Notes which board this frame had, so that the next can tell if another has been opened.
pub fn remember_board(game: &GameState, panels: &mut Panels) {
    panels.shown_tab = Some(game.grid.id());
    panels.openings_seen = game.tabs.openings();
}

/// Under a page nobody could watch the run, and the window could not sleep.
///
/// Call this before the page is drawn, so that it can't stop a scene that the page opens.
pub fn stop_hidden_run(ctx: &mut UiContext, game: &GameState) {
    if game.grid.simulation().is_running() {
        ctx.send(TimeAction::Stop);
    }
}

/// Escape is first for any menu or window that is open.
pub fn leave_page_on_escape(egui_ctx: &Context, panels: &mut Panels) {
    let is_covered = !egui_ctx.memory(floating_areas).is_empty();
    if !is_covered && egui_ctx.input(|input| input.key_pressed(Key::Escape)) {
        panels.page = Page::Board;
        egui_ctx.request_repaint();
    }
}
