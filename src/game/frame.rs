//! The order of a frame. `FixedUpdate` comes before all of it, and the panels after.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Mouse and keys become actions.
    Input,
    /// Actions change the game.
    Apply,
    /// Whatever watches the board catches up.
    React,
    Camera,
    Draw,
}

pub fn plugin(app: &mut App) {
    use FrameSystems::{Apply, Camera, Draw, Input, React};
    app.configure_sets(Update, (Input, Apply, React, Camera, Draw).chain());
}
