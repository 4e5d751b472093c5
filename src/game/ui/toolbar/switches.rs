//! The switches that show more about the board, and the Fit button beside them.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icons;

use crate::game::action::{LookAction, ViewAction};
use crate::game::input::Shortcut;
use crate::game::ui::buttons::{Switch, button_width};
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;

pub const LENS: Switch = switch("lens", icons::LIGHTBULB, Some(Shortcut::Lens));
const FOLLOW: Switch = switch("follow", icons::CROSSHAIR, None);
const CENSUS: Switch = switch("census", icons::LIST_NUMBERS, None);
const GRAPH: Switch = switch("graph", icons::CHART_LINE, None);
const FIT_ICON: &str = icons::CORNERS_OUT;

const fn switch(id: &'static str, icon: &'static str, shortcut: Option<Shortcut>) -> Switch {
    Switch {
        id,
        icon,
        shortcut,
        is_on: false,
    }
}

/// In points.
pub fn switches_width(ui: &Ui, ctx: &UiContext, has_labels: bool) -> f32 {
    let width_of = |id: &str, icon: &str| {
        if has_labels {
            button_width(ui, icon, &ctx.word(id))
        } else {
            button_width(ui, icon, "")
        }
    };
    let widths = [LENS, FOLLOW, CENSUS, GRAPH].map(|switch| width_of(switch.id, switch.icon));
    widths.iter().sum::<f32>() + width_of("fit", FIT_ICON)
}

pub fn switches_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, has_labels: bool) {
    let mut is_clicked = |ctx: &UiContext, switch: Switch, is_on: bool| {
        let switch = Switch { is_on, ..switch };
        ctx.switch_button(ui, switch, has_labels).clicked()
    };
    let look = game.grid.look;
    if is_clicked(ctx, LENS, look.lens) {
        ctx.send(LookAction::ToggleLens);
    }
    if is_clicked(ctx, CENSUS, ctx.settings.show_census) {
        ctx.settings.show_census = !ctx.settings.show_census;
    }
    if is_clicked(ctx, GRAPH, ctx.settings.show_graph) {
        ctx.settings.show_graph = !ctx.settings.show_graph;
    }
    if is_clicked(ctx, FOLLOW, look.follow) {
        ctx.send(LookAction::ToggleFollow);
    }
    fit_button_ui(ui, ctx, has_labels);
}

pub fn fit_button_ui(ui: &mut Ui, ctx: &mut UiContext, has_label: bool) {
    let response = if has_label {
        ctx.icon_button(ui, "fit", FIT_ICON, Shortcut::Fit)
    } else {
        ctx.bare_icon_button(ui, "fit", FIT_ICON, Shortcut::Fit)
    };
    if response.clicked() {
        ctx.send(ViewAction::Fit);
    }
}
