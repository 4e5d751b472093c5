//! Keeps the panels in step with the frame that they are drawn for. By itself, bevy_egui is a frame
//! late with its textures and with the window's size.

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::prelude::{App, IntoScheduleConfigs as _, PostUpdate};
use bevy_egui::{EguiPostUpdateSet, update_ui_screen_rect};

pub fn plugin(app: &mut App) {
    // The renderer learns of an image from its asset event. egui replaces the fonts' texture when
    // the fonts change or outgrow it, and no panel can be drawn without that.
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
    // bevy_egui reads the camera's size early in the frame, before the camera has heard of a resize.
    app.add_systems(
        PostUpdate,
        update_ui_screen_rect
            .after(CameraUpdateSystems)
            .before(EguiPostUpdateSet::EndPass),
    );
}
