//! The speed slider.

use bevy_egui::egui::{Label, Ui};

use super::speed_scale::SpeedScale;
use crate::game::action::TimeAction;
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::slider_ui;
use crate::text::msg;

/// With fewer points to fill, the word before the slider is left out.
const MIN_WIDTH_FOR_CAPTION: f32 = 330.0;
/// The points kept free after the slider, for the speed in figures.
const READOUT_WIDTH: f32 = 112.0;
const MIN_SLIDER_WIDTH: f32 = 60.0;
const MAX_SLIDER_WIDTH: f32 = 420.0;

pub fn speed_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let speed = game.grid.simulation().speed();
    if ui.available_size_before_wrap().x > MIN_WIDTH_FOR_CAPTION {
        ui.weak(ctx.word("speed"));
    }

    let free_width = ui.available_size_before_wrap().x - READOUT_WIDTH;
    ui.spacing_mut().slider_width = free_width.clamp(MIN_SLIDER_WIDTH, MAX_SLIDER_WIDTH);
    let scale = if game.grid.board().preset.is_some() {
        SpeedScale::CLASSIC
    } else {
        SpeedScale::USUAL
    };
    let mut position = scale.position_of(speed);
    let slider = slider_ui(ui, &mut position);
    let shortcuts = [Shortcut::Faster, Shortcut::Slower];
    let slider = ctx.with_shortcuts_in_tooltip(slider, "speed", &shortcuts);
    let chosen_speed = scale.speed_at(position);
    if slider.changed() && chosen_speed != speed {
        ctx.send(TimeAction::SetSpeed(chosen_speed));
    }

    let readout = if speed.is_finite() {
        ctx.say(&msg!("rate", rate = ctx.rough_number(speed)))
    } else {
        ctx.word("flat-out")
    };
    ui.add(Label::new(readout).extend());
}
