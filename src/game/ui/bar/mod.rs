//! The bar along the bottom. Its rows are the timeline, the buttons with the speed slider, and the
//! status line.

mod board_size;
mod population;
mod random;
mod speed;
mod speed_scale;
mod status;
mod timeline;
mod transport;

use bevy_egui::egui::Ui;

use self::board_size::board_size_ui;
use self::random::random_ui;
use self::speed::speed_ui;
use self::status::status_ui;
use self::timeline::timeline_ui;
pub use self::transport::run_label_id;
use self::transport::transport_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::state::Panels;
use crate::catalog::Preset;
use crate::game::action::{Edit, ViewAction};

const BUTTON_HEIGHT: f32 = 32.0;
/// With fewer points left beside the buttons, the speed slider gets a row of its own.
const MIN_SPEED_WIDTH: f32 = 230.0;

pub fn bar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.horizontal(|ui| {
        if game.grid.board().preset == Some(Preset::Classroom) {
            board_size_ui(ui, ctx, game);
            ui.separator();
        }
        timeline_ui(ui, ctx, game);
    });

    let mut speed_fits_beside_buttons = false;
    ui.horizontal_wrapped(|ui| {
        buttons_ui(ui, ctx, game, panels);
        speed_fits_beside_buttons = ui.available_size_before_wrap().x > MIN_SPEED_WIDTH;
        if speed_fits_beside_buttons {
            ui.add_space(6.0);
            speed_ui(ui, ctx, game);
        }
    });
    if !speed_fits_beside_buttons {
        ui.horizontal(|ui| speed_ui(ui, ctx, game));
    }

    ui.horizontal(|ui| status_ui(ui, ctx, game));
}

fn buttons_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
    transport_ui(ui, ctx, game);
    if ctx.button(ui, "clear", "").clicked() {
        ctx.send(Edit::Clear);
    }
    random_ui(ui, ctx, game, &mut panels.random_seed);
    if ctx.button(ui, "fit", "F").clicked() {
        ctx.send(ViewAction::Fit);
    }
}
