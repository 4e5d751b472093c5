//! The buttons that move through time: Run or Stop, Back, Step and Reset.

use bevy_egui::egui::{Button, RichText, Ui, Vec2, vec2};

use super::BUTTON_HEIGHT;
use crate::catalog::Preset;
use crate::game::action::TimeAction;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::style::text_on_primary_colour;

/// A minimum width helps the other buttons to stay in place when Run turns into Stop.
const MIN_RUN_BUTTON_SIZE: Vec2 = vec2(92.0, BUTTON_HEIGHT);

/// The id of the Run button's label. The classroom's players know it as Start.
pub fn run_label_id(game: &GameState) -> &'static str {
    if game.grid.board().preset == Some(Preset::Classroom) {
        "start"
    } else {
        "run"
    }
}

pub fn transport_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    if game.grid.simulation().is_running() {
        run_button_ui(ui, ctx, "⏸", "stop");
    } else {
        run_button_ui(ui, ctx, "▶", run_label_id(game));
    }
    if ctx.button(ui, "back", "B").clicked() {
        ctx.send(TimeAction::Back);
    }
    if ctx.button(ui, "step", "N").clicked() {
        ctx.send(TimeAction::Step);
    }
    if ctx.button(ui, "reset", "Ctrl+R").clicked() {
        ctx.send(TimeAction::Reset);
    }
}

fn run_button_ui(ui: &mut Ui, ctx: &mut UiContext, icon: &str, id: &str) {
    let label = RichText::new(format!("{icon}  {}", ctx.word(id)))
        .size(16.0)
        .color(text_on_primary_colour(ctx.colours.is_dark));
    let button = Button::new(label)
        .fill(ctx.primary_colour())
        .min_size(MIN_RUN_BUTTON_SIZE);
    let response = ui.add(button);
    let shortcut = ctx.word("key-space");
    if ctx.with_tooltip(response, id, &shortcut).clicked() {
        ctx.send(TimeAction::ToggleRun);
    }
}
