//! The window's icon: a glider, in the dark theme's colours.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::picture::{Theme, mix};

/// In pixels.
const CELL: usize = 16;
/// Three cells, with half a cell of margin on each side.
const SIDE: usize = CELL * 4;
/// Columns and rows, counted so that the margin is 0.
const GLIDER: [(usize, usize); 5] = [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)];

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

/// Tries in each frame until the window exists.
fn set_icon(mut is_set: Local<bool>, _main_thread: NonSendMarker) {
    if *is_set {
        return;
    }
    let pixels = (0..SIDE).flat_map(|y| (0..SIDE).flat_map(move |x| pixel(x, y)));
    let icon = Icon::from_rgba(pixels.collect(), SIDE as u32, SIDE as u32).ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in windows.windows.values() {
            window.set_window_icon(icon.clone());
            *is_set = true;
        }
    });
}

fn pixel(x: usize, y: usize) -> [u8; 4] {
    let colours = Theme::Dark.colours();
    let grid_x = x + CELL / 2;
    let grid_y = y + CELL / 2;
    let cover = if GLIDER.contains(&(grid_x / CELL, grid_y / CELL)) {
        colours.coverage(grid_x % CELL, grid_y % CELL, CELL)
    } else {
        0.0
    };
    let [red, green, blue] = mix(colours.ground, colours.cell(), cover);
    // The whole icon is shaped like one large cell.
    let alpha = colours.coverage(x, y, SIDE) * 255.0;
    [red, green, blue, alpha as u8]
}
