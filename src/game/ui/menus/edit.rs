//! The Edit menu.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icons;

use crate::game::action::{Action, DrawOption, Edit, FileAction, PhaseStep, ToolAction};
use crate::game::building::FitAction;
use crate::game::drawing::{Brush, Symmetry};
use crate::game::input::Shortcut;
use crate::game::paste::PasteMode;
use crate::game::ui::context::UiContext;
use crate::game::ui::draw_options::{
    Face, brush_face, fill_checkbox_ui, paste_mode_face, symmetry_face,
};
use crate::game::ui::game_state::GameState;
use crate::game::ui::selection_commands::SelectionCommand;
use crate::game::ui::state::Panels;
use crate::game::ui::widgets::menu_row_ui;

pub fn edit_menu_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let tools = &game.grid.tools;
    ui.add_enabled_ui(game.grid.history().can_undo(), |ui| {
        if ctx.item(ui, "undo", Shortcut::Undo).clicked() {
            ctx.send(Action::Undo);
        }
    });
    ui.add_enabled_ui(game.grid.history().can_redo(), |ui| {
        if ctx.item(ui, "redo", Shortcut::Redo).clicked() {
            ctx.send(Action::Redo);
        }
    });
    ui.separator();

    if ctx.item(ui, "select-all", Shortcut::SelectAll).clicked() {
        ctx.send(ToolAction::SelectAll);
    }
    if ctx.item(ui, "paste", Shortcut::Paste).clicked() {
        ctx.send(FileAction::Paste);
    }
    ui.add_enabled_ui(game.grid.current_puzzle().is_none(), |ui| {
        submenus_ui(ui, ctx, game);
    });
    ui.separator();

    ui.add_enabled_ui(tools.held.is_some() || tools.selection.is_some(), |ui| {
        commands_ui(ui, ctx, SelectionCommand::turns());
    });
    ui.add_enabled_ui(tools.held.is_some() && game.grid.may_step_phase(), |ui| {
        if ctx
            .item(ui, "edit-next-phase", Shortcut::NextPhase)
            .clicked()
        {
            ctx.send(Edit::StepPhase(PhaseStep::Next));
        }
        if ctx
            .item(ui, "edit-previous-phase", Shortcut::PreviousPhase)
            .clicked()
        {
            ctx.send(Edit::StepPhase(PhaseStep::Previous));
        }
    });
    let can_fit = game.grid.tools.held.is_some() && game.grid.current_puzzle().is_none();
    ui.add_enabled_ui(can_fit, |ui| {
        if ctx.item(ui, "fits-find", Shortcut::FindFit).clicked() {
            ctx.send(FitAction::FindWhereRested);
        }
    });
    ui.separator();

    ui.add_enabled_ui(tools.selection.is_some(), |ui| {
        commands_ui(ui, ctx, SelectionCommand::removals());
        commands_ui(ui, ctx, SelectionCommand::others());
        if ctx.item(ui, "keep", None).clicked() {
            panels.keep_name = Some(String::new());
        }
    });
}

fn commands_ui(ui: &mut Ui, ctx: &mut UiContext, commands: [SelectionCommand; 3]) {
    for command in commands {
        if ctx.item(ui, command.id, command.shortcut).clicked() {
            ctx.send(command.action);
        }
    }
}

fn submenus_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let tools = &game.grid.tools;
    ui.menu_button(ctx.word("edit-paste-mode"), |ui| {
        for mode in PasteMode::ALL {
            if is_picked(ui, ctx, paste_mode_face(mode), mode == tools.paste_mode) {
                ctx.send(DrawOption::PasteMode(mode));
            }
        }
    });
    ui.menu_button(ctx.word("edit-shape"), |ui| {
        for brush in Brush::ALL {
            if is_picked(ui, ctx, brush_face(brush), brush == tools.brush) {
                ctx.send(DrawOption::Brush(brush));
            }
        }
        ui.separator();
        fill_checkbox_ui(ui, ctx, game);
    });
    ui.menu_button(ctx.word("edit-symmetry"), |ui| {
        for symmetry in Symmetry::ALL {
            if is_picked(ui, ctx, symmetry_face(symmetry), symmetry == tools.symmetry) {
                ctx.send(DrawOption::Symmetry(symmetry));
            }
        }
        ui.separator();
        ui.add_enabled_ui(tools.symmetry != Symmetry::None, |ui| {
            if ctx
                .item(ui, "edit-move-centre", Shortcut::MoveCentre)
                .clicked()
            {
                ctx.send(DrawOption::PickUpCentre);
            }
        });
    });
}

/// Shows one of a submenu's choices, ticked if it is the present one.
fn is_picked(ui: &mut Ui, ctx: &UiContext, (icon, id): Face, is_chosen: bool) -> bool {
    let tick = if is_chosen { icons::CHECK } else { "" };
    let row = menu_row_ui(ui, format!("{icon}  {}", ctx.word(id)), tick);
    ctx.with_tooltip(row, id, None).clicked()
}
