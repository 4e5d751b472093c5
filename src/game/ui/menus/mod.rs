//! The menu bar along the top: the logo, the menus, the pattern's name, Help and Quit.

mod board;
mod edit;
mod file;
mod language;
mod learn;
mod view;

use bevy_egui::egui::{
    Align, Button, Layout, MenuBar, Rect, RichText, ScrollArea, Sense, TextWrapMode, Ui, Vec2, vec2,
};

use self::board::board_menu_ui;
use self::edit::edit_menu_ui;
use self::file::file_menu_ui;
use self::language::language_menu_ui;
use self::learn::learn_menu_ui;
use self::view::view_menu_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::state::PanelState;
use super::style::primary_colour;
use crate::game::action::Action;
use crate::game::files::file_name;

/// The points of the window's height that a menu leaves for the menu bar and its own frame.
const MENU_CLEARANCE: f32 = 70.0;
/// With fewer points in the bar, the game's name is left out to make room for the menus.
const MIN_WIDTH_FOR_GAME_NAME: f32 = 640.0;
/// With fewer points left, too little of the pattern's name would show.
const MIN_WIDTH_FOR_PATTERN_NAME: f32 = 60.0;

/// The logo is a glider. These are the columns and rows of its cells.
const LOGO_CELLS: [Vec2; 5] = [
    vec2(1.0, 0.0),
    vec2(2.0, 1.0),
    vec2(0.0, 2.0),
    vec2(1.0, 2.0),
    vec2(2.0, 2.0),
];
const LOGO_SIZE: Vec2 = vec2(22.0, 18.0);
/// The points from one cell of the logo to the next.
const LOGO_PITCH: f32 = 6.0;
const LOGO_CELL_SIZE: Vec2 = Vec2::splat(5.0);

pub fn menus_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 3.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        logo_ui(ui);
        menu_buttons_ui(ui, ctx, game, state);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right_end_ui(ui, ctx, game, state);
        });
    });
}

fn logo_ui(ui: &mut Ui) {
    let fill = primary_colour(ui.visuals().dark_mode);
    let (area, _) = ui.allocate_exact_size(LOGO_SIZE, Sense::hover());
    for cell in LOGO_CELLS {
        let square = Rect::from_min_size(area.min + cell * LOGO_PITCH, LOGO_CELL_SIZE);
        ui.painter().rect_filled(square, 1.0, fill);
    }
    if ui.available_width() > MIN_WIDTH_FOR_GAME_NAME {
        ui.label(RichText::new("Glidery").size(17.0).color(fill));
    }
    ui.add_space(10.0);
}

fn menu_buttons_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let panels = &mut *state.panels;
    scrolling_menu_ui(ui, ctx.word("menu-file"), |ui| {
        file_menu_ui(ui, ctx, game, &mut state.earlier_boards);
    });
    scrolling_menu_ui(ui, ctx.word("menu-edit"), |ui| {
        edit_menu_ui(ui, ctx, game, panels);
    });
    scrolling_menu_ui(ui, ctx.word("menu-board"), |ui| {
        board_menu_ui(ui, ctx, game, panels);
    });
    scrolling_menu_ui(ui, ctx.word("menu-view"), |ui| {
        view_menu_ui(ui, ctx);
    });
    scrolling_menu_ui(ui, ctx.word("menu-learn"), |ui| {
        learn_menu_ui(ui, ctx, game);
    });
    scrolling_menu_ui(ui, ctx.word("menu-language"), |ui| {
        language_menu_ui(ui, ctx, panels);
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

/// Quit, Help and the pattern's name, from right to left.
fn right_end_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    if ctx.button(ui, "quit", "Ctrl+Q").clicked() {
        ctx.send(Action::Quit);
    }
    if ctx.button(ui, "help", "F1").clicked() {
        ctx.send(Action::ToggleHelp);
    }
    let name = pattern_name(game);
    if !name.is_empty() && ui.available_width() > MIN_WIDTH_FOR_PATTERN_NAME {
        let button = Button::new(RichText::new(name).weak()).truncate();
        let tooltip = ctx.window_title("about-pattern");
        if ui.add(button).on_hover_text(tooltip).clicked() {
            state.panels.is_notes_open = true;
        }
    }
}

/// The pattern's own name, or else its file's. Empty if it has neither. With no tab to mark unsaved
/// changes to a file, the name does.
fn pattern_name(game: &GameState) -> String {
    let file = game.grid.path().map(file_name);
    let marks_changes = game.tabs.count() == 1 && file.is_some() && game.grid.has_unsaved_changes();
    let own_name = &game.grid.pattern().notes.name;
    let name = if own_name.is_empty() {
        file.unwrap_or_default()
    } else {
        own_name.clone()
    };
    if marks_changes {
        format!("• {name}")
    } else {
        name
    }
}
