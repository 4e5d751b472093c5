//! The menus of the top bar.

mod board;
mod edit;
mod file;
mod language;
mod view;

use bevy_egui::egui::{ScrollArea, TextWrapMode, Ui};
use egui_phosphor::regular as icons;

use self::board::board_menu_ui;
use self::edit::edit_menu_ui;
use self::file::file_menu_ui;
use self::view::view_menu_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::pages::Page;
use super::state::PanelState;

/// The messages that label the menus, in their order.
pub const MENU_IDS: [&str; 4] = ["menu-file", "menu-edit", "menu-board", "menu-view"];
/// The points of the window's height that a menu leaves for the top bar and its own frame.
const MENU_CLEARANCE: f32 = 70.0;

pub fn menus_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let [file, edit, board, view] = MENU_IDS.map(|id| ctx.word(id));
    let panels = &mut *state.panels;
    scrolling_menu_ui(ui, file, |ui| {
        file_menu_ui(ui, ctx, game, panels, &mut state.earlier_boards);
    });
    // These two would change a board that can't be seen.
    let shows_board = panels.page == Page::Board;
    ui.add_enabled_ui(shows_board, |ui| {
        scrolling_menu_ui(ui, edit, |ui| edit_menu_ui(ui, ctx, game, panels));
        scrolling_menu_ui(ui, board, |ui| board_menu_ui(ui, ctx, game, panels));
    });
    scrolling_menu_ui(ui, view, |ui| view_menu_ui(ui, ctx, panels));
}

/// All the menus inside one, for a narrow window.
pub fn folded_menus_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    scrolling_menu_ui(ui, icons::LIST.to_owned(), |ui| {
        menus_ui(ui, ctx, game, state)
    });
}

/// A menu or submenu that scrolls if it is too long for the window.
fn scrolling_menu_ui(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let max_height = ui.ctx().viewport_rect().height() - MENU_CLEARANCE;
        ScrollArea::vertical()
            .max_height(max_height)
            .min_scrolled_height(max_height)
            .show(ui, contents);
    });
}
