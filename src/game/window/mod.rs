//! The real window round the game, and the ways in which it can be told to close.

#[cfg(windows)]
mod console;
mod failure;
mod file_dialog;
mod graphics;
mod icon;
mod message_box;
mod size;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::storage::Folders;
use super::ui::Panels;
use super::{Launch, frame_pacing, set_up, task_pools, ui};
use crate::terminal;
use crate::text::{UserMessage, msg};

/// Set by Ctrl+C in the terminal, or by the system when it wants the game to end.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn play(launch: Launch) -> Result<(), UserMessage> {
    #[cfg(windows)]
    console::close_if_unshared();
    failure::explain_startup_panics(launch.language);
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            // `size` opens it.
            primary_window: None,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "rfd=off".to_owned(),
            ..default()
        })
        .set(task_pools())
        .add_before::<RenderPlugin>(graphics::plugin)
        .disable::<RenderPlugin>()
        // It doesn't wake a sleeping window, knows only Ctrl+C, and ends the game with an error.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    set_up(&mut app, &launch, &Folders::of_platform());
    app.add_plugins((
        ui::plugin,
        frame_pacing::plugin,
        failure::plugin,
        file_dialog::plugin,
        icon::plugin,
        size::plugin,
    ))
    .add_systems(Startup, spawn_camera)
    .add_systems(Update, quit_if_interrupted);
    app.world_mut().resource_mut::<Panels>().language = launch.language;
    listen_for_interruption(app.world().resource());
    match app.run() {
        AppExit::Success => Ok(()),
        // The renderer has lost its device, or the window its display.
        AppExit::Error(_) => {
            let problem = msg!("graphics-lost");
            failure::show(&problem);
            Err(problem)
        }
    }
}

fn spawn_camera(mut commands: Commands) {
    // Cells are drawn sharp, and multisampling doubles the cost on a software renderer.
    commands.spawn((Camera2d, Msaa::Off));
}

fn listen_for_interruption(event_loop: &EventLoopProxyWrapper) {
    let event_loop = (**event_loop).clone();
    terminal::on_interrupt(move || {
        IS_INTERRUPTED.store(true, Relaxed);
        // This fails only if the loop has ended already.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

fn quit_if_interrupted(mut exit: MessageWriter<AppExit>) {
    if IS_INTERRUPTED.load(Relaxed) {
        exit.write(AppExit::Success);
    }
}
