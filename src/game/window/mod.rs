//! The real window round the game, and the ways in which it can fail to open or be told to close.

mod icon;

use std::panic::{self, PanicHookInfo};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::files::Files;
use super::storage::Folders;
use super::ui::Panels;
use super::{Launch, frame_pacing, set_up, task_pools, ui};
use crate::terminal;
use crate::text::{UserMessage, msg};

/// Set once the first frame begins. Until then, Bevy reports a missing display or adapter by panicking.
static HAS_STARTED: AtomicBool = AtomicBool::new(false);
/// Set by Ctrl+C in the terminal, or by the system when it wants the game to end.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn play(launch: Launch) -> Result<(), UserMessage> {
    explain_startup_panics();
    let window = Window {
        title: "Glidery".to_owned(),
        name: Some("glidery".to_owned()),
        resolution: (1280, 800).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 480.0,
            ..default()
        },
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "rfd=off".to_owned(),
            ..default()
        })
        .set(task_pools())
        // It doesn't wake a sleeping window, knows only Ctrl+C, and ends the game with an error.
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins(plugins);
    set_up(&mut app, &launch, &Folders::of_platform());
    app.add_plugins((ui::plugin, frame_pacing::plugin, icon::plugin))
        .add_systems(Startup, begin)
        .add_systems(Update, quit_if_interrupted);
    app.world_mut().resource_mut::<Panels>().language = launch.language;
    app.world_mut().resource_mut::<Files>().dialog.has_native = true;
    listen_for_interruption(app.world().resource());
    match app.run() {
        AppExit::Success => Ok(()),
        // Only the renderer ends the game with an error, when it loses its device.
        AppExit::Error(_) => Err(msg!("no-graphics")),
    }
}

fn begin(mut commands: Commands) {
    HAS_STARTED.store(true, Relaxed);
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

/// Turns the panic that means "no display" or "no graphics" into a sentence that says so.
fn explain_startup_panics() {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let Some(problem) = startup_problem(panic) else {
            default_hook(panic);
            return;
        };
        // The name of a missing library is the one detail that helps.
        match panic
            .payload_as_str()
            .filter(|detail| detail.starts_with("Library"))
        {
            Some(detail) => terminal::report_error(&format_args!("{problem} {detail}")),
            None => terminal::report_error(&problem),
        }
        std::process::exit(1);
    }));
}

fn startup_problem(panic: &PanicHookInfo) -> Option<UserMessage> {
    let file = panic.location()?.file();
    let is_in = |crates: &[&str]| crates.iter().any(|name| file.contains(name));
    if HAS_STARTED.load(Relaxed) {
        None
    } else if is_in(&["winit", "xkbcommon", "x11"]) {
        Some(msg!("no-display"))
    } else if is_in(&["bevy_render", "wgpu"]) {
        Some(msg!("no-graphics"))
    } else {
        None
    }
}
