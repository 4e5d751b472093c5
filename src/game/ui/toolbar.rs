//! The strip of tools and switches above the board.

use bevy_egui::egui::Ui;

use super::game::Game;
use super::kit::Kit;
use crate::game::action::ToolAction;
use crate::game::tools::Tool;

pub fn toolbar_ui(ui: &mut Ui, kit: &mut Kit, game: &Game) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for (tool, id, key) in
            [(Tool::Draw, "tool-draw", "F2"), (Tool::Select, "tool-select", "F4"), (Tool::Hand, "tool-hand", "F5")]
        {
            kit.send_if(
                &kit.explain(ui.selectable_label(game.tools.tool == tool, kit.word(id)), id, key),
                ToolAction::Choose(tool),
            );
        }
        ui.weak(" | ");
        kit.switch(ui, "lens", "L", |settings| &mut settings.lens);
        kit.switch(ui, "follow", "", |settings| &mut settings.follow);
        kit.switch(ui, "census", "", |settings| &mut settings.show_census);
        kit.switch(ui, "graph", "", |settings| &mut settings.show_graph);
    });
}
