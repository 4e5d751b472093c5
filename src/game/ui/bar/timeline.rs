//! The slider that goes to any generation that the board has been through.

use bevy_egui::egui::Ui;

use crate::game::action::TimeAction;
use crate::game::history::GenerationOffset;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::{show_tooltip_above, slider_ui};

pub fn timeline_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let timeline = &game.grid.history().timeline;
    let start = timeline.start();
    // These count generations from the left end of the slider.
    let length = timeline.end - start;
    // During a jump the handle stays where the player put it, while the board catches up.
    let current = game.grid.destination().saturating_sub(start);

    ui.spacing_mut().interact_size.y = 14.0;
    ui.spacing_mut().slider_rail_height = 4.0;
    ui.spacing_mut().slider_width = ui.available_width();
    let mut position = current.min(length) as f64 / (length as f64).max(1.0);
    let scope = ui.add_enabled_ui(length > 0, |ui| slider_ui(ui, &mut position));
    let slider = scope.inner;
    show_tooltip_above(&slider, || ctx.word("timeline"));

    // A long timeline's length may be rounded up as a float.
    let chosen = ((position * length as f64).round() as GenerationOffset).min(length);
    if slider.changed() && chosen != current {
        ctx.send(TimeAction::GoTo(timeline.generation_at(start + chosen)));
    }
}
