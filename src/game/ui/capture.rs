//! Tells the game's own input handling which of the mouse and keyboard the panels have claimed.

use bevy_egui::egui::{Context, Memory, Order, Rect};

use super::coordinates::window_from_ui;
use super::pages::Page;
use super::state::Panels;
use crate::game::input::UiCapture;

/// What the panels claim, once they have all been drawn.
pub fn current_capture(egui_ctx: &Context, panels: &Panels) -> UiCapture {
    let scale = egui_ctx.zoom_factor();
    let has_page = panels.page != Page::Board;
    let mut areas = egui_ctx.memory(floating_areas);
    if has_page {
        areas.push(egui_ctx.viewport_rect());
    }
    UiCapture {
        covered: areas
            .into_iter()
            .map(|area| window_from_ui(area, scale))
            .collect(),
        has_page,
        is_reading: panels.is_help_open,
        has_menu: egui_ctx.any_popup_open(),
        is_typing: egui_ctx.text_edit_focused(),
        has_focus: egui_ctx.memory(|memory| memory.focused().is_some()),
    }
}

/// The windows, cards and menus that lie over the board. Tooltips don't count.
pub fn floating_areas(memory: &Memory) -> Vec<Rect> {
    let layers = memory.areas().visible_layer_ids();
    layers
        .into_iter()
        .filter(|layer| matches!(layer.order, Order::Middle | Order::Foreground))
        .filter_map(|layer| memory.area_rect(layer.id))
        .collect()
}
