//! The bar that shows while a pattern is held.

use egui_phosphor::regular as icons;

use super::bar::Bar;
use crate::game::action::{DrawOption, Edit, PhaseStep, ToolAction};
use crate::game::building::FitAction;
use crate::game::input::Shortcut;
use crate::game::tools::Held;
use crate::game::ui::context::UiContext;
use crate::game::ui::draw_options::paste_mode_face;
use crate::game::ui::game_state::GameState;
use crate::game::ui::selection_commands::SelectionCommand;
use crate::text::msg;

pub fn held_bar_ui(bar: &mut Bar, ctx: &mut UiContext, game: &GameState, held: &Held) {
    for command in SelectionCommand::turns() {
        let button = bar.minor_button(ctx, command.id, command.icon, command.shortcut);
        if button.clicked() {
            ctx.send(command.action);
        }
    }
    let is_still = held.entry.is_some_and(|entry| entry.period == Some(1));
    if !is_still {
        bar.separator();
        phase_ui(bar, ctx, held.phase());
    }

    bar.separator();
    let (icon, id) = paste_mode_face(game.grid.tools.paste_mode);
    if bar
        .minor_button(ctx, id, icon, Shortcut::NextPasteMode)
        .clicked()
    {
        ctx.send(DrawOption::NextPasteMode);
    }
    if bar
        .button(ctx, "fits-find", icons::MAGIC_WAND, Shortcut::FindFit)
        .clicked()
    {
        ctx.send(FitAction::FindWhereRested);
    }
    let has_foresight = ctx.settings.foresight;
    if bar
        .switch(ctx, "foresight", icons::EYE, None, has_foresight)
        .clicked()
    {
        ctx.settings.foresight = !has_foresight;
    }
    bar.separator();
    if bar
        .bare_button(ctx, "edit-drop", icons::X, Shortcut::Cancel)
        .clicked()
    {
        ctx.send(ToolAction::Drop);
    }
}

fn phase_ui(bar: &mut Bar, ctx: &mut UiContext, phase: u64) {
    let previous = bar.bare_button(
        ctx,
        "edit-previous-phase",
        icons::CARET_LEFT,
        Shortcut::PreviousPhase,
    );
    bar.readout(ctx.say(&msg!("edit-phase", phase = phase)), phase);
    let next = bar.bare_button(
        ctx,
        "edit-next-phase",
        icons::CARET_RIGHT,
        Shortcut::NextPhase,
    );
    if previous.clicked() {
        ctx.send(Edit::StepPhase(PhaseStep::Previous));
    }
    if next.clicked() {
        ctx.send(Edit::StepPhase(PhaseStep::Next));
    }
}
