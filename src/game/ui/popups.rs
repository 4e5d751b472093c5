//! Corrects when egui closes its popups.

use bevy_egui::egui::{Context, Popup, Rect};

use super::capture::floating_areas;

/// egui closes a popup only on a click, so a drag on the board would do nothing, again and again.
pub fn close_popups_on_press(egui_ctx: &Context, board: Rect) {
    let press = egui_ctx.input(|input| input.pointer.press_origin());
    let Some(press) = press.filter(|&point| board.contains(point)) else {
        return;
    };
    let areas = egui_ctx.memory(floating_areas);
    let has_just_pressed = egui_ctx.input(|input| input.pointer.any_pressed());
    if has_just_pressed && !areas.iter().any(|area| area.contains(press)) {
        Popup::close_all(egui_ctx);
    }
}
