//! The Edit menu.

use bevy_egui::egui::Ui;

use crate::game::action::{Action, FileAction, ToolAction};
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::selection_commands::SelectionCommand;
use crate::game::ui::state::Panels;

pub fn edit_menu_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.add_enabled_ui(game.grid.history().can_undo(), |ui| {
        if ctx.item(ui, "undo", "Ctrl+Z").clicked() {
            ctx.send(Action::Undo);
        }
    });
    ui.add_enabled_ui(game.grid.history().can_redo(), |ui| {
        if ctx.item(ui, "redo", "Ctrl+Y").clicked() {
            ctx.send(Action::Redo);
        }
    });
    ui.separator();

    if ctx.item(ui, "select-all", "Ctrl+A").clicked() {
        ctx.send(ToolAction::SelectAll);
    }
    if ctx.item(ui, "paste", "Ctrl+V").clicked() {
        ctx.send(FileAction::Paste);
    }
    ui.separator();

    ui.add_enabled_ui(game.grid.tools.selection.is_some(), |ui| {
        selection_items_ui(ui, ctx, panels);
    });
}

fn selection_items_ui(ui: &mut Ui, ctx: &mut UiContext, panels: &mut Panels) {
    for command in SelectionCommand::all() {
        if ctx.item(ui, command.id, command.shortcut).clicked() {
            ctx.send(command.action);
        }
    }
    if ctx.item(ui, "keep", "").clicked() {
        panels.keep_name = Some(String::new());
    }
}
