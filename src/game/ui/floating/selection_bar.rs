//! The bar that shows while something is selected.

use egui_phosphor::regular as icons;

use super::bar::Bar;
use crate::game::action::ToolAction;
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::selection_commands::SelectionCommand;
use crate::game::ui::state::Panels;

pub fn selection_bar_ui(bar: &mut Bar, ctx: &mut UiContext, panels: &mut Panels) {
    for group in SelectionCommand::groups() {
        for command in group {
            let button = if command.is_main {
                bar.button(ctx, command.id, command.icon, command.shortcut)
            } else {
                bar.minor_button(ctx, command.id, command.icon, command.shortcut)
            };
            if button.clicked() {
                ctx.send(command.action);
            }
        }
        bar.separator();
    }
    let keep = bar.minor_button(ctx, "keep", icons::BOOKMARK_SIMPLE, None);
    if keep.clicked() {
        panels.keep_name = Some(String::new());
    }
    let deselect = bar.bare_button(ctx, "edit-deselect", icons::X, Shortcut::Cancel);
    if deselect.clicked() {
        ctx.send(ToolAction::Select(None));
    }
}
