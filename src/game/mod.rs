//! The game, as Bevy plugins.
//!
//! Mouse, keys and panels send [`Action`]s. `dispatch` hands them to the [`Document`] on screen, which
//! is the [`Grid`] resource. `stepping` advances it in `FixedUpdate`, and `render` recolours the sprites.
//!
//! [`Document`]: document::Document

mod action;
mod background;
mod board;
mod building;
mod camera;
mod collection;
mod dispatch;
mod document;
mod drawing;
mod earlier_boards;
mod files;
mod frame;
mod frame_pacing;
mod grid;
mod history;
mod hunt;
mod input;
mod library;
mod live_analysis;
mod notices;
mod params;
mod paste;
mod phases;
mod puzzle_play;
mod reactions;
mod render;
mod set_aside;
mod settings;
mod simulation;
mod stepping;
mod storage;
mod tabs;
mod thumbnail;
mod tools;
mod turning;
mod ui;
mod view;
mod window;

use std::path::PathBuf;

use bevy::app::TaskPoolThreadAssignmentPolicy;
use bevy::prelude::*;

use self::action::{Action, TabAction};
use self::files::Files;
use self::grid::Grid;
use self::storage::Folders;
pub use self::window::play;
use crate::catalog::Preset;
use crate::text::Language;

/// A background job holds a thread until it ends, so there is one for each kind that can be under way
/// at once, whatever the number of cores.
const BACKGROUND_THREADS: usize = 20;
/// Bevy's own systems gain little from more.
const MAX_SYSTEM_THREADS: usize = 4;

/// What the command line asks the game to begin with.
#[derive(Default)]
pub struct Launch {
    pub source: Option<PathBuf>,
    pub preset: Option<Preset>,
    pub language: Option<Language>,
}

pub fn task_pools() -> TaskPoolPlugin {
    let defaults = TaskPoolOptions::default();
    let async_compute = TaskPoolThreadAssignmentPolicy {
        min_threads: BACKGROUND_THREADS,
        max_threads: BACKGROUND_THREADS,
        ..defaults.async_compute.clone()
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let compute = TaskPoolThreadAssignmentPolicy {
        min_threads: cores.min(MAX_SYSTEM_THREADS),
        ..defaults.compute.clone()
    };
    TaskPoolPlugin {
        task_pool_options: TaskPoolOptions {
            async_compute,
            compute,
            ..defaults
        },
    }
}

/// For unit tests, which have no app to do it.
#[cfg(test)]
fn start_task_pools() {
    task_pools().task_pool_options.create_default_pools();
}

/// Adds the whole game but for its window and panels, which is what the tests play.
pub fn set_up(app: &mut App, launch: &Launch, folders: &Folders) {
    app.add_message::<Action>().add_plugins((
        frame::plugin,
        input::plugin,
        dispatch::plugin,
        stepping::plugin,
        files::plugin,
        reactions::plugin,
        library::plugin,
        earlier_boards::plugin,
        camera::plugin,
        render::plugin,
        storage::plugin,
        hunt::plugin,
        collection::plugin,
    ));
    let world = app.world_mut();
    storage::restore(world, folders);
    if let Some(source) = launch.source.clone() {
        let asker = world.resource::<Grid>().id();
        files::open_at_launch(
            &mut world.resource_mut::<Files>(),
            asker,
            folders,
            source,
            launch.preset,
        );
    } else if launch.preset.is_some() {
        world.write_message(Action::from(TabAction::New(launch.preset)));
    }
}

#[cfg(feature = "internals")]
pub mod internals {
    pub use super::action::*;
    pub use super::board::*;
    pub use super::building::{FitAction, Forecast};
    pub use super::collection::{Collection, CollectionAction, FindKey, Standing};
    pub use super::document::*;
    pub use super::drawing::{Brush, Centre, Figure, Symmetry};
    pub use super::earlier_boards::EarlierBoards;
    pub use super::files::Files;
    pub use super::grid::Grid;
    pub use super::history::*;
    pub use super::hunt::{Hunt, HuntReport};
    pub use super::input::{Scrolling, UiCapture};
    pub use super::library::Library;
    pub use super::notices::*;
    pub use super::paste::PasteMode;
    pub use super::render::CellSprites;
    pub use super::settings::*;
    pub use super::storage::{Folders, Storage, list_earlier_boards, load_earlier_board};
    pub use super::tabs::Tabs;
    pub use super::tools::*;
    pub use super::ui::{Fonts, plugin as panels_plugin, with_line_rules};
    pub use super::view::*;
    pub use super::{Launch, set_up, task_pools};
}
