//! Lets the window sleep whenever nothing is moving.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use super::action::Action;
use super::files::Files;
use super::learn::{Activity, Learn};
use super::library::Library;
use super::live_analysis::LiveAnalysis;
use super::notices::Notices;
use super::simulation::Simulation;
use super::storage::Storage;
use super::ui::Fonts;
use super::view::View;

/// After any input, frames keep coming for this long, which lets tooltips appear and panels settle.
const LINGER: Duration = Duration::from_millis(900);

pub fn plugin(app: &mut App) {
    app.add_systems(First, read_clock.before(TimeSystems))
        .add_systems(Last, choose_pace.after(super::storage::SaveSystems));
}

/// Bevy dates a frame by the end of an earlier one's rendering, so a sleep would be counted a frame or two after
/// waking: as a button held too long to be a click, or as a burst of generations after Run.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn choose_pace(
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut actions: MessageReader<Action>,
    mut events: MessageReader<WindowEvent>,
    mut last_stirred: Local<Option<Instant>>,
    (simulation, view, learn): (Res<Simulation>, Res<View>, Res<Learn>),
    (analysis, files, library, fonts): (Res<LiveAnalysis>, Res<Files>, Res<Library>, Res<Fonts>),
    (storage, notices): (Res<Storage>, Res<Notices>),
) {
    let has_acted = actions.read().count() > 0;
    if has_acted {
        redraw.write(RequestRedraw);
    }
    if events.read().count() > 0 || has_acted {
        *last_stirred = Some(Instant::now());
    }
    let is_lingering = last_stirred.is_some_and(|stirred| stirred.elapsed() < LINGER);
    let is_between_steps =
        matches!(&learn.activity, Some(Activity::Lesson(state)) if state.begins_in.is_some());
    let is_waiting = analysis.is_busy()
        || files.is_busy()
        || library.is_busy()
        || fonts.is_busy()
        || is_lingering
        || is_between_steps;
    let mode = match () {
        () if simulation.is_running || simulation.is_working_hard() || view.glide.is_some() => {
            UpdateMode::Continuous
        }
        () if is_waiting => UpdateMode::reactive_low_power(Duration::from_millis(60)),
        () if storage.is_busy() || notices.0.iter().any(|notice| notice.expires.is_some()) => {
            UpdateMode::reactive_low_power(Duration::from_millis(400))
        }
        () => UpdateMode::reactive_low_power(Duration::from_secs(60)),
    };
    *winit = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
}
