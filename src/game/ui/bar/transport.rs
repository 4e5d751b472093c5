//! The buttons that move through time: Run or Stop, Back, Step and Reset.

use bevy_egui::egui::{Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use super::BUTTON_HEIGHT;
use crate::catalog::Preset;
use crate::game::action::TimeAction;
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::group_ui;

/// A minimum width helps the other buttons to stay in place when Run turns into Stop.
const MIN_RUN_BUTTON_SIZE: Vec2 = vec2(104.0, BUTTON_HEIGHT);
const RUN_FONT_SIZE: f32 = 15.5;

/// The id of the Run button's label. The classroom's players know it as Start.
pub fn run_label_id(game: &GameState) -> &'static str {
    if game.grid.board().preset == Some(Preset::Classroom) {
        "start"
    } else {
        "run"
    }
}

pub fn transport_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    group_ui(ui, |ui| {
        if game.grid.simulation().is_running() {
            run_button_ui(ui, ctx, icons::PAUSE, "stop");
        } else {
            run_button_ui(ui, ctx, icons::PLAY, run_label_id(game));
        }
        let back = ctx.icon_button(ui, "back", icons::SKIP_BACK, Shortcut::Back);
        ctx.spotlight.report("back", &back);
        if back.clicked() {
            ctx.send(TimeAction::Back);
        }
        let step = ctx.icon_button(ui, "step", icons::SKIP_FORWARD, Shortcut::Step);
        ctx.spotlight.report("step", &step);
        if step.clicked() {
            ctx.send(TimeAction::Step);
        }
        let reset = ctx.icon_button(ui, "reset", icons::ARROW_COUNTER_CLOCKWISE, Shortcut::Reset);
        if reset.clicked() {
            ctx.send(TimeAction::Reset);
        }
    });
}

fn run_button_ui(ui: &mut Ui, ctx: &mut UiContext, icon: &str, id: &str) {
    let button = ctx.primary(icon, &ctx.word(id), RUN_FONT_SIZE);
    let response = ui.add(button.min_size(MIN_RUN_BUTTON_SIZE));
    ctx.spotlight.report("run", &response);
    if ctx.with_tooltip(response, id, Shortcut::Run).clicked() {
        ctx.send(TimeAction::ToggleRun);
    }
}
