//! The strip above the board: the tools on the left, and the switches on the right.

mod state_strip;
mod switches;

use bevy_egui::egui::{Button, RichText, Ui};
use egui_phosphor::regular as icons;

pub use self::state_strip::chosen_state;
use self::state_strip::state_strip_ui;
pub use self::switches::fit_button_ui;
use self::switches::{switches_ui, switches_width};
use super::buttons::button_width;
use super::context::UiContext;
use super::game_state::GameState;
use super::state::Panels;
use super::widgets::{GROUP_MARGIN, group_ui};
use crate::game::action::ToolAction;
use crate::game::files::file_name;
use crate::game::tools::Tool;

/// With fewer points left, too little of the pattern's name would show.
const MIN_WIDTH_FOR_PATTERN_NAME: f32 = 70.0;

struct ToolButton {
    tool: Tool,
    /// The message that labels it.
    id: &'static str,
    icon: &'static str,
    shortcut: &'static str,
}

const TOOL_BUTTONS: [ToolButton; 3] = [
    ToolButton {
        tool: Tool::Draw,
        id: "tool-draw",
        icon: icons::PENCIL_SIMPLE,
        shortcut: "F2",
    },
    ToolButton {
        tool: Tool::Select,
        id: "tool-select",
        icon: icons::SELECTION,
        shortcut: "F4",
    },
    ToolButton {
        tool: Tool::Hand,
        id: "tool-hand",
        icon: icons::HAND,
        shortcut: "F5",
    },
];

pub fn toolbar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let row_height = ui.spacing().interact_size.y + 2.0 * GROUP_MARGIN;
    ui.horizontal(|ui| {
        ui.set_min_height(row_height);
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut tools_width = 0.0;
        for button in &TOOL_BUTTONS {
            tools_width += button_width(ui, button.icon, &ctx.word(button.id));
        }
        let has_tool_labels = tools_width + switches_width(ui, ctx, false) <= ui.available_width();
        group_ui(ui, |ui| {
            for button in &TOOL_BUTTONS {
                tool_ui(ui, ctx, game, button, has_tool_labels);
            }
        });

        let has_switch_labels = switches_width(ui, ctx, true) <= ui.available_width();
        let switches_width = switches_width(ui, ctx, has_switch_labels);
        let switches_left = ui.max_rect().right() - switches_width;
        pattern_name_ui(ui, ctx, game, panels, switches_left);
        ui.add_space((switches_left - ui.cursor().left()).max(0.0));
        switches_ui(ui, ctx, game, has_switch_labels);
    });
    state_strip_ui(ui, ctx, game);
}

fn tool_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    button: &ToolButton,
    has_label: bool,
) {
    let is_chosen = game.grid.tools.tool == button.tool;
    let response = if has_label {
        ctx.choice_button(ui, button.id, button.icon, button.shortcut, is_chosen)
    } else {
        let response = ui.selectable_label(is_chosen, button.icon);
        ctx.with_label_in_tooltip(response, button.id, button.shortcut)
    };
    if response.clicked() {
        ctx.send(ToolAction::Choose(button.tool));
    }
}

/// The name reaches no further than `right`. A click opens the pattern's notes.
fn pattern_name_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    panels: &mut Panels,
    right: f32,
) {
    let name = pattern_name(game);
    let room = right - ui.cursor().left() - ui.spacing().item_spacing.x;
    if name.is_empty() || room < MIN_WIDTH_FOR_PATTERN_NAME {
        return;
    }
    ui.scope(|ui| {
        ui.set_max_width(room);
        let button = Button::new(RichText::new(name).weak())
            .frame_when_inactive(false)
            .truncate();
        let tooltip = ctx.window_title("about-pattern");
        if ui.add(button).on_hover_text(tooltip).clicked() {
            panels.is_notes_open = true;
        }
    });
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
