//! The strip of tools and switches above the board.

mod state_strip;

use bevy_egui::egui::Ui;

pub use self::state_strip::chosen_state;
use self::state_strip::state_strip_ui;
use super::context::UiContext;
use super::game_state::GameState;
use crate::game::action::{LookAction, ToolAction};
use crate::game::tools::Tool;

pub fn toolbar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        tool_ui(ui, ctx, game, Tool::Draw, "tool-draw", "F2");
        tool_ui(ui, ctx, game, Tool::Select, "tool-select", "F4");
        tool_ui(ui, ctx, game, Tool::Hand, "tool-hand", "F5");
        ui.weak(" | ");
        let look = game.grid.look;
        look_switch_ui(ui, ctx, "lens", "L", look.lens, LookAction::ToggleLens);
        look_switch_ui(ui, ctx, "follow", "", look.follow, LookAction::ToggleFollow);
        ctx.switch(ui, "census", "", |settings| &mut settings.show_census);
        ctx.switch(ui, "graph", "", |settings| &mut settings.show_graph);
    });
    state_strip_ui(ui, ctx, game);
}

fn tool_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    tool: Tool,
    id: &str,
    shortcut: &str,
) {
    let response = ui.selectable_label(game.grid.tools.tool == tool, ctx.word(id));
    if ctx.with_tooltip(response, id, shortcut).clicked() {
        ctx.send(ToolAction::Choose(tool));
    }
}

/// A switch that belongs to the board on screen.
fn look_switch_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    id: &str,
    shortcut: &str,
    is_on: bool,
    toggle: LookAction,
) {
    let response = ui.selectable_label(is_on, ctx.word(id));
    if ctx.with_tooltip(response, id, shortcut).clicked() {
        ctx.send(toggle);
    }
}
