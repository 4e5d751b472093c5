//! What floats over the board. The selection's buttons and the hints are at the bottom, progress
//! and notices are at the top, and the arrow to cells that are off the screen is at an edge.

mod card_stack;
mod hints;
mod notices;
mod off_screen_arrow;
mod over_page;
mod progress;

use bevy_egui::egui::{Context, Rect, Ui};

use self::card_stack::CardStack;
use self::hints::hints_ui;
use self::notices::notices_ui;
use self::off_screen_arrow::off_screen_arrow_ui;
pub use self::over_page::notices_over_page_ui;
use self::progress::progress_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::selection_commands::SelectionCommand;
use super::state::{PanelState, Panels};
use crate::game::view::View;

pub fn floating_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
    view: &View,
) {
    let mut cards = CardStack::new(egui_ctx, board);
    // A card that appears later than a window lies over it, and the rule's window fills the board.
    if game.grid.tools.selection.is_some() && state.panels.rule_picker.is_none() {
        cards.add_at_bottom("selection", |ui| {
            selection_buttons_ui(ui, ctx, &mut state.panels);
        });
    }
    hints_ui(&mut cards, ctx, game);
    progress_ui(&mut cards, ctx, game, &state.files);
    notices_ui(&mut cards, ctx, &mut state.notices);
    off_screen_arrow_ui(egui_ctx, board, ctx, game, view);
}

fn selection_buttons_ui(ui: &mut Ui, ctx: &mut UiContext, panels: &mut Panels) {
    ui.horizontal_wrapped(|ui| {
        for command in SelectionCommand::all() {
            if ctx.button(ui, command.id, command.shortcut).clicked() {
                ctx.send(command.action);
            }
        }
        if ctx.button(ui, "keep", "").clicked() {
            panels.keep_name = Some(String::new());
        }
    });
}
