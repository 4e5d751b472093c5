//! Converts between the window's logical pixels, which the game uses, and egui's points.
//!
//! `scale` is the interface scale: the number of logical pixels to a point. Lengths in the panels
//! are in points unless they say otherwise.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui;

pub fn ui_from_window(point: Vec2, scale: f32) -> egui::Pos2 {
    egui::pos2(point.x, point.y) / scale
}

pub fn window_from_ui(area: egui::Rect, scale: f32) -> Rect {
    let area = area * scale;
    Rect::new(area.min.x, area.min.y, area.max.x, area.max.y)
}
