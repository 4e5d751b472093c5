//! Corrects where egui puts the keyboard's focus.

use bevy_egui::egui::{Context, FocusDirection, Key, Memory};

/// Moves the focus along the Tab order in two cases where egui would lose it.
///
/// egui lets Tab stop on the frame of a menu or a window, where nothing shows it. It also lets the
/// arrow keys go from an open menu to the buttons that lie under it.
pub fn steer_focus(egui_ctx: &Context, has_menu: bool) {
    let is_up_pressed = egui_ctx.input(|input| input.key_pressed(Key::ArrowUp));
    let is_down_pressed = egui_ctx.input(|input| input.key_pressed(Key::ArrowDown));
    let is_shift_held = egui_ctx.input(|input| input.modifiers.shift);

    let is_moving_in_menu = has_menu && (is_up_pressed || is_down_pressed);
    if is_moving_in_menu || egui_ctx.memory(is_focus_on_frame) {
        let direction = if is_up_pressed || is_shift_held {
            FocusDirection::Previous
        } else {
            FocusDirection::Next
        };
        egui_ctx.memory_mut(|memory| memory.move_focus(direction));
    }
}

/// egui makes the id of a frame from the id of its layer and the word "move".
fn is_focus_on_frame(memory: &Memory) -> bool {
    let layers = memory.areas().visible_layer_ids();
    layers
        .iter()
        .any(|layer| memory.has_focus(layer.id.with("move")))
}
