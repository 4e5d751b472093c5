//! The buttons under the tray: those that turn a piece, or the Why lens for single cells.

use bevy_egui::egui::{Label, Response, RichText, Ui};
use egui_phosphor::regular as icons;

use super::NOTE_FONT_SIZE;
use crate::catalog::{PieceKind, Puzzle};
use crate::game::action::{Action, Edit, LookAction, PhaseStep};
use crate::game::input::Shortcut;
use crate::game::ui::buttons::Switch;
use crate::game::ui::context::UiContext;
use crate::game::ui::selection_commands::SelectionCommand;
use crate::game::ui::toolbar::LENS;
use crate::game::ui::widgets::group_ui;

/// They act on the piece in hand, or else on the last one placed.
pub fn turn_buttons_ui(ui: &mut Ui, ctx: &mut UiContext, puzzle: &Puzzle) {
    if !puzzle.kinds.iter().any(PieceKind::can_turn) {
        return;
    }
    let has_phases = puzzle.kinds.iter().any(|kind| kind.phases);
    ui.horizontal(|ui| {
        group_ui(ui, |ui| {
            for (index, command) in SelectionCommand::turns().into_iter().enumerate() {
                // There is room for one label, unless the phases need it.
                let button = if index == 0 && !has_phases {
                    ctx.icon_button(ui, command.id, command.icon, command.shortcut)
                } else {
                    ctx.bare_icon_button(ui, command.id, command.icon, command.shortcut)
                };
                send_on_click(ctx, &button, command.action);
            }
        });
        if has_phases {
            group_ui(ui, |ui| phase_buttons_ui(ui, ctx));
        }
    });
}

fn phase_buttons_ui(ui: &mut Ui, ctx: &mut UiContext) {
    let previous = ctx.bare_icon_button(
        ui,
        "edit-previous-phase",
        icons::CARET_LEFT,
        Shortcut::PreviousPhase,
    );
    send_on_click(ctx, &previous, Edit::StepPhase(PhaseStep::Previous));
    let next = ctx.bare_icon_button(
        ui,
        "edit-next-phase",
        icons::CARET_RIGHT,
        Shortcut::NextPhase,
    );
    send_on_click(ctx, &next, Edit::StepPhase(PhaseStep::Next));
}

pub fn lens_ui(ui: &mut Ui, ctx: &mut UiContext, is_on: bool) {
    ui.horizontal(|ui| {
        let has_label = true;
        let switch = ctx.switch_button(ui, Switch { is_on, ..LENS }, has_label);
        send_on_click(ctx, &switch, LookAction::ToggleLens);
        let note = RichText::new(ctx.word("solving-lens")).size(NOTE_FONT_SIZE);
        ui.add(Label::new(note.weak()).wrap());
    });
}

/// The button leaves Space, Enter and the arrows to the board.
pub fn send_on_click(ctx: &mut UiContext, button: &Response, action: impl Into<Action>) {
    if button.clicked() {
        button.surrender_focus();
        ctx.send(action);
    }
}
