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

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use egui_phosphor::regular as icons;

use self::board_size::board_size_ui;
use self::random::random_ui;
pub use self::random::{RANDOM_SEEDS, seed_field_ui};
use self::speed::speed_ui;
use self::status::status_ui;
use self::timeline::timeline_ui;
pub use self::transport::run_label_id;
use self::transport::transport_ui;
use super::buttons::button_width;
use super::context::UiContext;
use super::game_state::GameState;
use super::state::Panels;
use super::toolbar::fit_button_ui;
use crate::catalog::Preset;
use crate::game::action::Edit;

const BUTTON_HEIGHT: f32 = 32.0;
/// With fewer points left between the buttons, the speed slider gets a row of its own.
const MIN_SPEED_WIDTH: f32 = 190.0;
/// The points between the speed slider and the buttons on each side of it.
const GROUP_GAP: f32 = 10.0;
const CLEAR_ICON: &str = icons::BROOM;

pub fn bar_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.horizontal(|ui| {
        if game.grid.board().preset == Some(Preset::Classroom) {
            board_size_ui(ui, ctx, game);
            ui.separator();
        }
        timeline_ui(ui, ctx, game);
    });

    let mut has_room_for_speed = false;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
        transport_ui(ui, ctx, game);

        let right_end = ui.max_rect().right() - board_buttons_width(ui, ctx, game);
        let room = right_end - ui.cursor().left() - 2.0 * GROUP_GAP;
        has_room_for_speed = room >= MIN_SPEED_WIDTH;
        if has_room_for_speed {
            ui.add_space(GROUP_GAP);
            let size = vec2(room, BUTTON_HEIGHT);
            let row = Layout::left_to_right(Align::Center);
            ui.allocate_ui_with_layout(size, row, |ui| speed_ui(ui, ctx, game));
        }
        ui.add_space((right_end - ui.cursor().left()).max(0.0));
        board_buttons_ui(ui, ctx, game, panels);
    });
    if !has_room_for_speed {
        ui.horizontal(|ui| speed_ui(ui, ctx, game));
    }

    ui.horizontal(|ui| status_ui(ui, ctx, game));
}

/// The buttons that replace the board stand apart, where a click meant for Step can't hit them. A
/// puzzle has no Random, and no toolbar to hold Fit.
fn board_buttons_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if game.grid.current_puzzle().is_some() {
        fit_button_ui(ui, ctx, true);
    } else {
        random_ui(ui, ctx, game, &mut panels.random_seed);
    }
    if ctx.icon_button(ui, "clear", CLEAR_ICON, None).clicked() {
        ctx.send(Edit::Clear);
    }
}

fn board_buttons_width(ui: &Ui, ctx: &UiContext, game: &GameState) -> f32 {
    let first_label = if game.grid.current_puzzle().is_some() {
        ctx.word("fit")
    } else {
        ctx.word("random")
    };
    // All icons are equally wide.
    let labels = [first_label, ctx.word("clear")];
    let widths = labels.map(|label| button_width(ui, CLEAR_ICON, &label));
    widths.iter().sum()
}
