//! The order of a frame. `FixedUpdate` comes before all of it, and the panels after.

use bevy::prelude::*;

/// The stages of the `Update` schedule, in the order that they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// Mouse and keys become actions.
    Input,
    /// Actions change the game.
    Apply,
    /// Work that depends on the game, such as analysis and previews, is started and collected.
    React,
    /// The view pans, zooms and follows.
    Camera,
    /// The cells in view are drawn.
    Draw,
}

pub fn plugin(app: &mut App) {
    let stages = (
        FrameSystems::Input,
        FrameSystems::Apply,
        FrameSystems::React,
        FrameSystems::Camera,
        FrameSystems::Draw,
    );
    app.configure_sets(Update, stages.chain());
}
