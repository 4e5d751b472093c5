//! Opens the window at the size that it last had, as far as the monitor has room, and remembers the
//! size that the player gives it. Sizes are in points, which are pixels divided by the system's scale.

use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;

use crate::game::frame::FrameSystems;
use crate::game::settings::{Settings, WindowShape};
use crate::game::ui::Panels;

/// The least that the panels are laid out for.
const MIN_SIZE: UVec2 = UVec2::new(640, 480);
/// Of a monitor, this much is left for the window's borders, its title bar and a task bar. winit can't
/// say how much they take.
const CLEARANCE: UVec2 = UVec2::new(16, 90);
/// A monitor that claims to be smaller doesn't know its size.
const MIN_MONITOR: UVec2 = UVec2::new(320, 240);
/// A size that has lasted this long is not part of a drag, or of being maximised. It is less than the
/// time for which frames keep coming after an event.
const SETTLED_AFTER: Duration = Duration::from_millis(400);
/// The panels shrink in steps, since each scale needs its letters drawn anew.
const SQUEEZE_STEP_PERCENT: u32 = 5;

pub fn plugin(app: &mut App) {
    let systems = (fit_to_own_monitor, remember_shape, squeeze_panels).chain();
    app.add_systems(PreStartup, open_window)
        .add_systems(Update, systems.before(FrameSystems::Input));
}

/// What is known of the window's size.
#[derive(Component)]
struct Sizing {
    /// What it was last fitted to. `None` until any monitor is known.
    room: Option<UVec2>,
    has_found_monitor: bool,
    /// As of the last frame.
    size: UVec2,
    /// When anything but fitting last changed the size, if that has yet to be remembered.
    resized_at: Option<Instant>,
}

/// The most that a window's inside can take of a monitor with so many pixels.
fn room_on(pixels: UVec2, scale: f64) -> Option<UVec2> {
    let points = (pixels.as_dvec2() / scale).as_uvec2();
    points.cmpge(MIN_MONITOR).all().then(|| points - CLEARANCE)
}

fn fitted(shape: WindowShape, room: Option<UVec2>) -> UVec2 {
    let wanted = size_of_shape(shape).max(MIN_SIZE);
    match room {
        Some(room) => wanted.min(room),
        None => wanted.min(size_of_shape(WindowShape::default())),
    }
}

fn size_of_shape(shape: WindowShape) -> UVec2 {
    UVec2::new(shape.width, shape.height)
}

fn constraints(room: Option<UVec2>) -> WindowResizeConstraints {
    let least = room.unwrap_or(MIN_SIZE).min(MIN_SIZE).as_vec2();
    WindowResizeConstraints {
        min_width: least.x,
        min_height: least.y,
        ..default()
    }
}

/// Bevy learns of the monitors only after it would have opened a window of its own.
fn open_window(
    mut commands: Commands,
    settings: Res<Settings>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    // Wayland has no primary monitor.
    let likeliest = monitors.iter().max_by_key(|&(_, is_primary)| is_primary);
    let monitor = likeliest.map(|(monitor, _)| monitor);
    let room = monitor.and_then(|monitor| room_on(monitor.physical_size(), monitor.scale_factor));
    let size = fitted(settings.window, room);
    let mut window = Window {
        title: "Glidery".to_owned(),
        // The desktop finds the icon by this, so it is the name of `glidery.desktop`.
        name: Some("glidery".to_owned()),
        resolution: (size.x, size.y).into(),
        resize_constraints: constraints(room),
        ..default()
    };
    // Windows staggers new windows whether or not they fit. The others find a place for them.
    if cfg!(windows)
        && let (Some(monitor), Some(room)) = (monitor, room)
    {
        let margin = (room - size).as_dvec2() / 2.0 * monitor.scale_factor;
        window.position = WindowPosition::At(monitor.physical_position + margin.as_ivec2());
    }
    if settings.window.is_maximised {
        window.set_maximized(true);
    }
    let sizing = Sizing {
        room,
        has_found_monitor: false,
        size,
        resized_at: None,
    };
    commands.spawn((window, PrimaryWindow, sizing));
}

/// Asks the system about a window. `None` if it isn't open.
fn ask<T>(entity: Entity, question: impl FnOnce(&winit::window::Window) -> Option<T>) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| question(windows.get_window(entity)?))
}

/// The window may be put on another monitor than was expected. And Wayland rounds a monitor's scale up,
/// and tells the true one only to a window that is on it.
fn fit_to_own_monitor(
    window: Single<(Entity, &mut Window, &mut Sizing)>,
    settings: Res<Settings>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window, mut sizing) = window.into_inner();
    if sizing.has_found_monitor {
        return;
    }
    let Some(room) = ask(entity, room_round) else {
        return;
    };
    sizing.has_found_monitor = true;
    if sizing.room == Some(room) {
        return;
    }
    let size = fitted(settings.window, Some(room));
    window.resize_constraints = constraints(Some(room));
    if size != fitted(settings.window, sizing.room) && !settings.window.is_maximised {
        window.resolution.set(size.x as f32, size.y as f32);
        sizing.size = size;
    }
    sizing.room = Some(room);
}

/// The room on the monitor that a window is on, once the window has taken on its scale.
fn room_round(window: &winit::window::Window) -> Option<UVec2> {
    let monitor = window.current_monitor()?;
    let scale = window.scale_factor();
    if scale.ceil() < monitor.scale_factor() {
        return None;
    }
    let pixels = monitor.size();
    room_on(UVec2::new(pixels.width, pixels.height), scale)
}

fn remember_shape(
    window: Single<(Entity, &Window, &mut Sizing)>,
    mut settings: ResMut<Settings>,
    _main_thread: NonSendMarker,
) {
    let (entity, window, mut sizing) = window.into_inner();
    if !sizing.has_just_settled(size_of_window(window), Instant::now()) {
        return;
    }
    let is_maximised = ask(entity, |window| {
        let is_ordinary = window.is_minimized() != Some(true) && window.fullscreen().is_none();
        is_ordinary.then(|| window.is_maximized())
    });
    if let Some(is_maximised) = is_maximised {
        settings.window = remembered(settings.window, sizing.size, is_maximised);
    }
}

fn size_of_window(window: &Window) -> UVec2 {
    window.size().round().as_uvec2()
}

impl Sizing {
    /// Takes note of this frame's size. True once for each change, when it has lasted.
    fn has_just_settled(&mut self, size: UVec2, now: Instant) -> bool {
        if size != self.size {
            self.size = size;
            self.resized_at = Some(now);
        }
        self.resized_at
            .take_if(|resized_at| now - *resized_at >= SETTLED_AFTER)
            .is_some()
    }
}

/// A maximised window keeps the size to go back to.
fn remembered(before: WindowShape, size: UVec2, is_maximised: bool) -> WindowShape {
    let size = if is_maximised {
        size_of_shape(before)
    } else {
        size
    };
    WindowShape {
        width: size.x,
        height: size.y,
        is_maximised,
    }
}

fn squeeze_panels(window: Single<&Window>, mut panels: ResMut<Panels>) {
    panels.squeeze = squeeze_for(size_of_window(&window));
}

/// By how much the panels must shrink, in a window that the monitor keeps below their least size.
fn squeeze_for(size: UVec2) -> Option<f32> {
    let percent = (size * 100 / MIN_SIZE).min_element();
    let stepped = percent - percent % SQUEEZE_STEP_PERCENT;
    (1..100)
        .contains(&stepped)
        .then_some(stepped as f32 / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(shape: WindowShape, width: u32, height: u32, scale: f64) -> [u32; 2] {
        fitted(shape, room_on(UVec2::new(width, height), scale)).to_array()
    }

    fn shape(width: u32, height: u32) -> WindowShape {
        WindowShape {
            width,
            height,
            is_maximised: false,
        }
    }

    #[test]
    fn a_first_window_leaves_room_for_the_bars() {
        let first = WindowShape::default();
        assert_eq!(opened(first, 1920, 1080, 1.0), [1280, 800]);
        assert_eq!(opened(first, 1400, 900, 1.0), [1280, 800]);
        assert_eq!(opened(first, 1366, 768, 1.0), [1280, 678]);
        assert_eq!(opened(first, 1920, 1080, 1.5), [1264, 630]);
        assert_eq!(opened(first, 0, 0, 1.0), [1280, 800]);
    }

    #[test]
    fn a_remembered_size_is_fitted_to_the_monitor_of_the_day() {
        assert_eq!(opened(shape(2400, 1300), 2560, 1440, 1.0), [2400, 1300]);
        assert_eq!(opened(shape(2400, 1300), 1920, 1080, 1.0), [1904, 990]);
        assert_eq!(opened(shape(0, u32::MAX), 1920, 1080, 1.0), [640, 990]);
    }

    #[test]
    fn on_a_monitor_too_small_for_the_panels_they_shrink() {
        let room = room_on(UVec2::new(1920, 1080), 2.0);
        let size = fitted(WindowShape::default(), room);
        assert_eq!(size.to_array(), [944, 450]);
        assert_eq!(constraints(room).min_height, 450.0);
        assert_eq!(squeeze_for(size), Some(0.9));
        assert_eq!(squeeze_for(MIN_SIZE), None);
        assert_eq!(squeeze_for(UVec2::ZERO), None);
    }

    #[test]
    fn a_drag_is_remembered_once_when_it_ends() {
        let start = Instant::now();
        let mut sizing = Sizing {
            room: None,
            has_found_monitor: true,
            size: UVec2::splat(700),
            resized_at: None,
        };
        let mut settled = Vec::new();
        for frame in 0..100_u32 {
            let size = UVec2::splat(700 + frame.min(50));
            if sizing.has_just_settled(size, start + Duration::from_millis(20) * frame) {
                settled.push(frame);
            }
        }
        assert_eq!(settled, [70]);
    }

    #[test]
    fn maximising_keeps_the_size_to_go_back_to() {
        let maximised = remembered(shape(900, 700), UVec2::new(1920, 1050), true);
        assert!(maximised.is_maximised);
        assert_eq!(size_of_shape(maximised), UVec2::new(900, 700));
        let restored = remembered(maximised, UVec2::new(800, 600), false);
        assert_eq!(restored, shape(800, 600));
    }
}
