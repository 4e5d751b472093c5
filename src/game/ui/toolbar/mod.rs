//! The strip above the board: the tools on the left, and the switches on the right.

mod state_strip;
mod switches;

use bevy_egui::egui::{Button, Popup, PopupCloseBehavior, RichText, SetOpenCommand, Ui};
use egui_phosphor::regular as icons;

pub use self::state_strip::chosen_state;
use self::state_strip::state_strip_ui;
pub use self::switches::{LENS, fit_button_ui};
use self::switches::{switches_ui, switches_width};
use super::buttons::{button_font, button_width, with_icon};
use super::context::UiContext;
use super::draw_options::{draw_options_ui, draw_tool_face};
use super::game_state::GameState;
use super::state::Panels;
use super::widgets::{GROUP_MARGIN, group_ui};
use crate::game::action::ToolAction;
use crate::game::files::file_name;
use crate::game::input::Shortcut;
use crate::game::tools::Tool;

/// With fewer points left, too little of the pattern's name would show.
const MIN_WIDTH_FOR_PATTERN_NAME: f32 = 70.0;

/// The font size of the mark which shows that Draw has choices.
const CARET_SIZE: f32 = 11.0;

struct ToolButton {
    tool: Tool,
    /// The message that labels it.
    id: &'static str,
    icon: &'static str,
    shortcut: Shortcut,
}

/// The Draw button shows the shape and the symmetry that it draws with.
fn tool_buttons(game: &GameState) -> [ToolButton; 3] {
    let (draw_icon, draw_id) = draw_tool_face(game);
    [
        ToolButton {
            tool: Tool::Draw,
            id: draw_id,
            icon: draw_icon,
            shortcut: Shortcut::DrawTool,
        },
        ToolButton {
            tool: Tool::Select,
            id: "tool-select",
            icon: icons::SELECTION,
            shortcut: Shortcut::SelectTool,
        },
        ToolButton {
            tool: Tool::Hand,
            id: "tool-hand",
            icon: icons::HAND,
            shortcut: Shortcut::HandTool,
        },
    ]
}

pub fn toolbar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let row_height = ui.spacing().interact_size.y + 2.0 * GROUP_MARGIN;
    ui.horizontal(|ui| {
        ui.set_min_height(row_height);
        ui.spacing_mut().item_spacing.x = 4.0;
        let buttons = tool_buttons(game);
        let mut tools_width = CARET_SIZE;
        for button in &buttons {
            tools_width += button_width(ui, button.icon, &ctx.word(button.id));
        }
        let has_tool_labels = tools_width + switches_width(ui, ctx, false) <= ui.available_width();
        group_ui(ui, |ui| {
            for button in &buttons {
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
    let response = ctx.shrinkable(button.id, button.shortcut, has_label, |label| {
        let text = with_icon(button.icon, label, button_font(ui));
        let mut widget = Button::selectable(is_chosen, text);
        if button.tool == Tool::Draw {
            widget = widget.right_text(RichText::new(icons::CARET_DOWN).size(CARET_SIZE));
        }
        ui.add(widget)
    });
    if response.clicked() {
        ctx.send(ToolAction::Choose(button.tool));
    }
    if button.tool == Tool::Draw {
        // The first click only takes the tool, and a second one opens its choices.
        let toggle = (response.clicked() && is_chosen).then_some(SetOpenCommand::Toggle);
        Popup::from_response(&response)
            .open_memory(toggle)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| draw_options_ui(ui, ctx, game));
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
        let tooltip = ctx.title("about-pattern");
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
