//! The real window round the game, and what to say if there can't be one.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResizeConstraints;
use bevy::winit::WINIT_WINDOWS;

use super::files::Files;
use super::storage::Folders;
use super::ui::Panels;
use super::{Launch, frame_pacing, set_up, task_pools, ui};
use crate::picture::Theme;
use crate::text::{UserMessage, msg};

/// Set once the first frame begins. Until then, Bevy reports a missing display or adapter by panicking.
static HAS_STARTED: AtomicBool = AtomicBool::new(false);

pub fn play(launch: Launch) -> Result<(), UserMessage> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map_or("", panic::Location::file);
        let problem = match () {
            () if HAS_STARTED.load(Relaxed) => return usual_hook(panic),
            () if ["winit", "xkbcommon", "x11"]
                .iter()
                .any(|name| place.contains(name)) =>
            {
                msg!("no-display")
            }
            () if ["bevy_render", "wgpu"]
                .iter()
                .any(|name| place.contains(name)) =>
            {
                msg!("no-graphics")
            }
            () => return usual_hook(panic),
        };
        let detail = panic
            .payload_as_str()
            .filter(|detail| detail.starts_with("Library"))
            .unwrap_or_default();
        crate::terminal::report_error(&format!("{problem} {detail}").trim_end());
        std::process::exit(1);
    }));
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
        .set(task_pools());
    let mut app = App::new();
    app.add_plugins(plugins);
    set_up(&mut app, &launch, &Folders::of_platform());
    app.add_plugins((ui::plugin, frame_pacing::plugin))
        .add_systems(Startup, open)
        .add_systems(Update, set_icon);
    app.world_mut().resource_mut::<Panels>().language = launch.language;
    app.world_mut().resource_mut::<Files>().dialog.has_native = true;
    if app.run().is_error() {
        Err(msg!("no-graphics"))
    } else {
        Ok(())
    }
}

fn open(mut commands: Commands) {
    HAS_STARTED.store(true, Relaxed);
    // Cells are drawn sharp, and multisampling doubles the cost on a software renderer.
    commands.spawn((Camera2d, Msaa::Off));
}

/// A glider, in the dark theme's colours.
fn set_icon(mut is_set: Local<bool>, _main_thread: NonSendMarker) {
    const CELL: usize = 16;
    const SIDE: usize = CELL * 4;
    if *is_set {
        return;
    }
    let colours = Theme::Dark.colours();
    let pixel = |at: usize| {
        let (x, y) = (at % SIDE + CELL / 2, at / SIDE + CELL / 2);
        let is_alive = [(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)].contains(&(x / CELL, y / CELL));
        let cover = if is_alive {
            colours.coverage(x % CELL, y % CELL, CELL)
        } else {
            0.0
        };
        let [red, green, blue] = crate::picture::mix(colours.ground, colours.cell(), cover);
        [
            red,
            green,
            blue,
            (colours.coverage(at % SIDE, at / SIDE, SIDE) * 255.0) as u8,
        ]
    };
    let icon = winit::window::Icon::from_rgba(
        (0..SIDE * SIDE).flat_map(pixel).collect(),
        SIDE as u32,
        SIDE as u32,
    )
    .ok();
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.clone()));
        *is_set = !windows.windows.is_empty();
    });
}
