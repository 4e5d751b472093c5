//! The strip of tools and switches above the board.

use bevy_egui::egui::Ui;

use super::context::UiContext;
use super::game_state::GameState;
use crate::game::action::ToolAction;
use crate::game::tools::Tool;

pub fn toolbar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (tool, id, key) in [
            (Tool::Draw, "tool-draw", "F2"),
            (Tool::Select, "tool-select", "F4"),
            (Tool::Hand, "tool-hand", "F5"),
        ] {
            ctx.send_if(
                &ctx.explain(
                    ui.selectable_label(game.tools.tool == tool, ctx.word(id)),
                    id,
                    key,
                ),
                ToolAction::Choose(tool),
            );
        }
        ui.weak(" | ");
        ctx.switch(ui, "lens", "L", |settings| &mut settings.lens);
        ctx.switch(ui, "follow", "", |settings| &mut settings.follow);
        ctx.switch(ui, "census", "", |settings| &mut settings.show_census);
        ctx.switch(ui, "graph", "", |settings| &mut settings.show_graph);
    });
}
