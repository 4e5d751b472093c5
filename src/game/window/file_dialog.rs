//! Shows the system's file dialog over the window, and passes its answer on.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;

use crate::game::action::Action;
use crate::game::files::Files;
use crate::game::frame::FrameSystems;
use crate::game::notices::Notices;
use crate::game::settings::Settings;
use crate::game::ui::{Panels, system_language};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Files>().dialog.has_native = true;
    app.add_systems(Update, send_answer.before(FrameSystems::Input))
        .add_systems(Update, open_dialog.in_set(FrameSystems::React));
}

fn open_dialog(
    mut files: ResMut<Files>,
    panels: Res<Panels>,
    settings: Res<Settings>,
    _main_thread: NonSendMarker,
) {
    let chosen = panels.language.or(settings.language);
    let language = chosen.unwrap_or_else(system_language);
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.windows.values().next() {
            files.dialog.open_native(language, window);
        }
    });
}

fn send_answer(
    mut files: ResMut<Files>,
    mut notices: ResMut<Notices>,
    mut actions: MessageWriter<Action>,
) {
    match files.dialog.take_native_answer() {
        Some(Ok(answer)) => {
            actions.write(answer.into());
        }
        Some(Err(problem)) => notices.warn(problem),
        None => {}
    }
}
