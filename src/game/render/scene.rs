//! Works out what is to be drawn, and whether it differs from what was drawn last.

use bevy::prelude::*;
use num_bigint::BigUint;

use crate::game::document::DocumentId;
use crate::game::grid::Grid;
use crate::game::settings::Settings;
use crate::game::view::View;
use crate::life::{Cells, Rect as CellRect};
use crate::picture::{RecentFrames, Shading};

/// The most cells in view that get a sprite each. It is enough for the largest classroom board, and
/// for 6-pixel cells on a full HD screen.
const MAX_SPRITES: u128 = 48_000;
/// In calm mode, runs of more generations a second than this are blended over time.
const MAX_UNBLENDED_SPEED: f64 = 6.0;
/// The longest jump, in generations, that keeps the trails. After a longer one, the old board would
/// linger as a trail of cells that died long ago.
const MAX_TRAILED_JUMP: u32 = 8;

/// What is to be drawn. It is marked as changed only when the cells need drawing again.
#[derive(Resource, Default)]
pub(super) struct Scene {
    /// The part of the board that is in view, if any is.
    pub area: Option<CellRect>,
    /// How cells are coloured. It is `None` only before the first frame.
    pub shading: Option<Shading>,
    pub cells: Cells,
    /// The last few pictures shown, from which cells get their ages and trails.
    pub recent: RecentFrames,
    /// The generation that `cells` belong to.
    generation: BigUint,
    /// The document that the cells are from, and how many jumps it had made.
    source: Option<(DocumentId, u64)>,
}

/// How the grid's place in time relates to that of the scene.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TimeChange {
    /// It is at the same generation, though its cells may have been edited.
    Unchanged,
    /// It has evolved from the scene, which is recent enough to show as its past.
    Advanced,
    /// It has been replaced, rewound or taken far ahead.
    Jumped,
}

impl Scene {
    /// The part of the board that is in view, if it is small enough to be drawn with sprites.
    pub fn sprite_area(&self) -> Option<CellRect> {
        self.area.filter(|area| area.area() <= MAX_SPRITES)
    }

    /// The part of the board that is in view, if it is so large that it is drawn as a texture.
    pub fn texture_area(&self) -> Option<CellRect> {
        self.area.filter(|area| area.area() > MAX_SPRITES)
    }

    /// How many cells wide a world unit is. Beyond the range of sprites a unit is a logical pixel,
    /// to stay within what `f32` and the projection can hold.
    pub fn cells_per_unit(&self, view: &View) -> f64 {
        if self.sprite_area().is_some() {
            1.0
        } else {
            1.0 / view.pose.zoom
        }
    }

    fn time_change(&self, grid: &Grid) -> TimeChange {
        let generation = &grid.pattern().generation;
        if self.source != Some((grid.id(), grid.jumps())) || *generation < self.generation {
            return TimeChange::Jumped;
        }
        if *generation == self.generation {
            return TimeChange::Unchanged;
        }
        if grid.simulation().is_running() || *generation <= &self.generation + MAX_TRAILED_JUMP {
            TimeChange::Advanced
        } else {
            TimeChange::Jumped
        }
    }

    fn copy_cells_from(&mut self, grid: &Grid, time_change: TimeChange) {
        let cells = grid.pattern().cells.clone();
        match time_change {
            TimeChange::Unchanged => self.recent.amend(cells.clone()),
            TimeChange::Advanced => self.recent.push(cells.clone()),
            TimeChange::Jumped => self.recent.restart(cells.clone()),
        }
        self.cells = cells;
        self.generation = grid.pattern().generation.clone();
        self.source = Some((grid.id(), grid.jumps()));
    }
}

/// Brings the scene up to date. Any write marks it as changed, so each is made only if needed.
pub(super) fn compose_scene(mut scene: ResMut<Scene>, grid: Res<Grid>, settings: Res<Settings>) {
    let area = grid.view.visible().intersection(grid.topology().area());
    if scene.area != area {
        scene.area = area;
    }

    let shading = choose_shading(&grid, &settings);
    if scene.shading != Some(shading) {
        scene.shading = Some(shading);
    }

    let time_change = scene.time_change(&grid);
    if time_change != TimeChange::Unchanged || !grid.pattern().cells.is_same(&scene.cells) {
        scene.copy_cells_from(&grid, time_change);
    }
}

fn choose_shading(grid: &Grid, settings: &Settings) -> Shading {
    let simulation = grid.simulation();
    let is_calm_run = settings.calm && simulation.is_running();
    let is_fast = simulation.speed() > MAX_UNBLENDED_SPEED;
    Shading {
        colours: grid.look.theme_or(settings.theme).colours(),
        by_age: settings.by_age && !settings.calm,
        trails: settings.trails && !grid.look.lens,
        averaged: is_calm_run && (is_fast || grid.pattern().rule.strobes()),
    }
}
