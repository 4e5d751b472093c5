//! The game, as Bevy plugins.
//!
//! Mouse, keys and panels send [`action::Action`]s. `session` applies them to the [`grid::Grid`] resource
//! and records undo. `simulation` advances the grid in `FixedUpdate`, and `render` recolours the sprites.

mod action;
mod background;
mod camera;
mod files;
mod frame;
mod frame_pacing;
mod grid;
mod history;
mod input;
mod learn;
mod library;
mod live_analysis;
mod notices;
mod render;
mod session;
mod settings;
mod simulation;
mod storage;
mod thumbnail;
mod tools;
mod ui;
mod view;
mod window;

use std::path::PathBuf;

use bevy::app::TaskPoolThreadAssignmentPolicy;
use bevy::prelude::*;

use self::action::{Action, Edit, FileAction, Purpose};
use self::storage::Folders;
pub use self::window::play;
use crate::catalog::Preset;
use crate::text::Language;

#[derive(Default)]
pub struct Launch {
    pub source: Option<PathBuf>,
    pub preset: Option<Preset>,
    pub language: Option<Language>,
}

/// Background jobs each hold a thread until they end, so there must be enough for all kinds at once.
pub fn task_pools() -> TaskPoolPlugin {
    let usual = TaskPoolOptions::default();
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: 10,
        max_threads: 10,
        ..usual.async_compute.clone()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let compute = TaskPoolThreadAssignmentPolicy {
        min_threads: cores.min(4),
        ..usual.compute.clone()
    };
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions {
            async_compute,
            compute,
            ..usual
        },
    }
}

/// Adds the whole game but for its window and panels, which is what the tests play.
pub fn set_up(app: &mut App, launch: &Launch, folders: &Folders) {
    app.add_message::<Action>()
        .init_resource::<tools::Tools>()
        .add_plugins((
            frame::plugin,
            input::plugin,
            session::plugin,
            simulation::plugin,
            files::plugin,
            live_analysis::plugin,
            library::plugin,
            camera::plugin,
            render::plugin,
            storage::plugin,
        ));
    let world = app.world_mut();
    let resumes = launch.source.is_none() && launch.preset.is_none();
    storage::restore(world, folders, resumes);
    if let Some(preset) = launch.preset {
        world.write_message(Action::from(Edit::New(Some(preset))));
        world.resource_mut::<storage::Storage>().is_untouched = true;
    }
    if let Some(source) = &launch.source {
        world.write_message(Action::from(FileAction::Chosen(
            Purpose::Open,
            source.clone(),
        )));
        let mut files = world.resource_mut::<files::Files>();
        (files.is_launching, files.launch_preset) = (true, launch.preset);
    }
}

#[cfg(feature = "internals")]
pub mod internals {
    pub use super::ui::{Fonts, plugin as panels_plugin};
    pub use super::{Launch, set_up, task_pools};
    pub use super::{
        action::*, files::Files, grid::*, history::*, input::UiCapture, learn::*,
        live_analysis::LiveAnalysis,
    };
    pub use super::{
        library::Library, notices::*, render::CellSprites, settings::*, simulation::Simulation,
    };
    pub use super::{storage::Folders, storage::Storage, tools::*, view::*};
}
