//! What floats over the board. The bar of editing buttons and the hints are at the bottom,
//! the other cards are at the top, and the arrow to cells off the screen is at an edge.

mod another_pattern;
mod bar;
mod card_stack;
mod held_bar;
mod hints;
mod notices;
mod off_screen_arrow;
mod over_page;
mod progress;
mod selection_bar;

use bevy_egui::egui::{Context, Rect};

use self::another_pattern::another_pattern_ui;
pub use self::bar::bar_area;
use self::bar::bar_ui;
use self::card_stack::CardStack;
use self::held_bar::held_bar_ui;
use self::hints::hints_ui;
use self::notices::notices_ui;
use self::off_screen_arrow::off_screen_arrow_ui;
pub use self::over_page::notices_over_page_ui;
use self::progress::progress_ui;
use self::selection_bar::selection_bar_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::pages::{news_ui, scene_caption_ui, shows_caption};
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
    if shows_caption(game, &state.panels) {
        cards.add_at_top("scene", |ui| {
            scene_caption_ui(ui, ctx, game, &mut state.panels);
        });
    }
    // A card that appears later than a window lies over it, and the rule's window fills the board.
    if state.panels.rule_picker.is_none() {
        editing_bar_ui(&mut cards, ctx, game, &mut state.panels);
        another_pattern_ui(&mut cards, ctx, game.grid.id(), &mut state.files.chooser);
    }
    hints_ui(&mut cards, ctx, game);
    progress_ui(&mut cards, ctx, game, &state.files);
    notices_ui(&mut cards, ctx, &mut state.notices);
    if state.collection.news().is_some() && state.panels.rule_picker.is_none() {
        cards.add_at_top("finds", |ui| news_ui(ui, ctx, state));
    }
    off_screen_arrow_ui(egui_ctx, board, ctx, game, view);
}

/// The keys that turn and flip go to what is held before what is selected, and so does the bar.
fn editing_bar_ui(
    cards: &mut CardStack,
    ctx: &mut UiContext,
    game: &GameState,
    panels: &mut Panels,
) {
    // A puzzle fills the view, so its buttons are in its panel.
    if game.grid.current_puzzle().is_some() {
        return;
    }
    let tools = &game.grid.tools;
    if let Some(held) = &tools.held {
        bar_ui(cards, |bar| held_bar_ui(bar, ctx, game, held));
    } else if tools.selection.is_some() {
        bar_ui(cards, |bar| selection_bar_ui(bar, ctx, panels));
    }
}
