//! The Random button, and its popup with the soup's density, symmetry and seed.

use std::ops::Range;

use bevy_egui::egui::{
    Grid, Popup, PopupCloseBehavior, RectAlign, SetOpenCommand, Slider, TextEdit, Ui,
};
use egui_phosphor::regular as icons;
use rand::RngExt as _;

use crate::game::action::Edit;
use crate::game::ui::context::UiContext;
use crate::game::ui::draw_options::symmetry_row_ui;
use crate::game::ui::floating::bar_area;
use crate::game::ui::game_state::GameState;

/// Seeds that the game picks have six digits at most, so that they are easy to note and type.
pub const RANDOM_SEEDS: Range<u64> = 1..1_000_000;

/// Which soup the player has asked for in this frame.
#[derive(Default)]
struct SoupRequest {
    with_new_seed: bool,
    with_same_seed: bool,
}

pub fn random_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, seed: &mut u64) {
    let button = ctx.icon_button(ui, "random", icons::DICE_FIVE, None);

    // A click makes a soup at once, and opens the choices for the next one.
    let mut request = SoupRequest::default();
    let mut open_command = None;
    if button.clicked() {
        request.with_new_seed = true;
        open_command = Some(SetOpenCommand::Bool(true));
    }
    // The popup opens above the selection's bar, which Random is often used with.
    let mut anchor = button.rect;
    if let Some(bar) = bar_area(ui.ctx()) {
        anchor.set_top(bar.top());
    }
    Popup::from_response(&button)
        .anchor(anchor)
        .align(RectAlign::TOP_END)
        .open_memory(open_command)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| popup_ui(ui, ctx, game, seed, &mut request));

    if request.with_new_seed {
        *seed = rand::rng().random_range(RANDOM_SEEDS);
    }
    if request.with_new_seed || request.with_same_seed {
        let percent = ctx.settings.random_percent;
        ctx.send(Edit::Random {
            percent,
            seed: *seed,
        });
    }
}

fn popup_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    seed: &mut u64,
    request: &mut SoupRequest,
) {
    Grid::new("random").show(ui, |ui| {
        ui.label(ctx.word("random-density"));
        ui.add(Slider::new(&mut ctx.settings.random_percent, 1..=100).suffix("%"));
        ui.end_row();
        ui.label(ctx.word("edit-symmetry"));
        request.with_same_seed |= symmetry_row_ui(ui, ctx, game);
        ui.end_row();
        ui.label(ctx.word("random-seed"));
        seed_field_ui(ui, seed);
    });
    ui.horizontal(|ui| {
        if ctx.button(ui, "random-new", None).clicked() {
            request.with_new_seed = true;
        }
        if ctx.button(ui, "random-again", None).clicked() {
            request.with_same_seed = true;
        }
    });
}

/// An edit that doesn't leave a number is ignored.
pub fn seed_field_ui(ui: &mut Ui, seed: &mut u64) {
    let mut digits = seed.to_string();
    let field = ui.add(TextEdit::singleline(&mut digits).desired_width(150.0));
    if !field.changed() {
        return;
    }
    if digits.is_empty() {
        *seed = 0;
    } else if let Ok(typed) = digits.trim().parse::<u64>() {
        *seed = typed;
    }
}
