//! Works out what is to be drawn, and whether it differs from what was drawn last.

use bevy::prelude::*;
use num_bigint::BigUint;

use crate::game::document::DocumentId;
use crate::game::grid::Grid;
use crate::game::settings::Settings;
use crate::game::view::View;
use crate::life::{Cells, Rect as CellRect};
use crate::picture::{Lattice, RecentFrames, Rgb, Shading, StatePalette, mix};

/// The most cells in view that get a sprite each. It is enough for the largest classroom board, and
/// for 6-pixel cells on a full HD screen.
const MAX_SPRITES: u128 = 48_000;
/// Slanting rows of hexagons need sprites beyond the sides of the view too. Those aren't drawn, so
/// they don't count towards [`MAX_SPRITES`], but a tall and narrow view could need very many.
const MAX_SPRITES_WITH_UNSEEN: u128 = 2 * MAX_SPRITES;
/// In calm mode, runs of more generations a second than this are blended over time.
const MAX_UNBLENDED_SPEED: f64 = 6.0;
/// The longest jump, in generations, that keeps the trails. After a longer one, the old board would
/// linger as a trail of cells that died long ago.
const MAX_TRAILED_JUMP: u32 = 8;
/// Once time stops, trails fade within this long. They could be taken for cells while lining things up.
const TRAIL_FADE_SECONDS: f32 = 0.7;

/// What is to be drawn. It is marked as changed only when the cells need drawing again.
#[derive(Resource, Default)]
pub(super) struct Scene {
    /// The part of the board that is in view, if any is.
    pub area: Option<CellRect>,
    /// How cells are coloured. It is `None` only before the first frame.
    pub shading: Option<Shading>,
    /// The colours of the states, if there are more than two. They replace ages and trails.
    pub palette: Option<StatePalette>,
    pub lattice: Lattice,
    /// Whether `area` has few enough cells for a sprite each.
    has_sprites: bool,
    pub cells: Cells,
    /// The last few pictures shown, from which cells get their ages and trails.
    pub recent: RecentFrames,
    /// How much of the trails shows, from 1 during a run to 0 soon after it.
    pub trail_strength: f32,
    /// What `cells` were before their last change, unless that was a jump.
    pub before: Option<Before>,
    /// Counts the changes to `cells`.
    pub changes: u64,
    /// The generation that `cells` belong to.
    generation: BigUint,
    /// The document that the cells are from, and how many jumps it had made.
    source: Option<(DocumentId, u64)>,
}

pub(super) struct Before {
    pub cells: Cells,
    /// Whether the player changed them, and not time.
    pub was_edited: bool,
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
        self.area.filter(|_| self.has_sprites)
    }

    /// The part of the board that is in view, if it is so large that it is drawn as a texture.
    pub fn texture_area(&self) -> Option<CellRect> {
        self.area.filter(|_| !self.has_sprites)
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

    /// The colour of each cell of a small `area`, row by row, under a rule with many states.
    pub fn state_colours(&self, area: CellRect, palette: &StatePalette) -> Vec<Rgb> {
        if self.shading.is_some_and(|shading| shading.averaged) {
            return self.recent.average_colours(area, palette);
        }
        let states = self.cells.states_in(area).into_iter();
        states.map(|state| palette.colour(state)).collect()
    }

    /// The colour of a cell in `state`, whatever its age.
    pub fn plain_colour(&self, state: u8) -> Rgb {
        match (&self.palette, self.shading) {
            (Some(palette), _) => palette.colour(state),
            (None, Some(shading)) => shading.colours.cell(),
            (None, None) => Rgb::default(),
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
        let old_cells = std::mem::replace(&mut self.cells, cells);
        self.before = (time_change != TimeChange::Jumped).then_some(Before {
            cells: old_cells,
            was_edited: time_change == TimeChange::Unchanged,
        });
        self.changes += 1;
        self.generation = grid.pattern().generation.clone();
        self.source = Some((grid.id(), grid.jumps()));
    }
}

/// Brings the scene up to date. Any write marks it as changed, so each is made only if needed.
pub(super) fn compose_scene(
    mut scene: ResMut<Scene>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let area = grid.view.visible().intersection(grid.topology().area());
    if scene.area != area {
        scene.area = area;
    }

    if scene.lattice != grid.view.lattice {
        scene.lattice = grid.view.lattice;
    }
    let has_sprites = area.is_some_and(|area| suits_sprites(area, &grid.view));
    if scene.has_sprites != has_sprites {
        scene.has_sprites = has_sprites;
    }

    let palette = choose_palette(&grid, &settings);
    if scene.palette != palette {
        scene.palette = palette;
    }

    let time_change = scene.time_change(&grid);
    let is_time_passing = grid.simulation().is_running() || time_change == TimeChange::Advanced;
    let trail_strength = if is_time_passing {
        1.0
    } else if settings.calm {
        0.0
    } else {
        (scene.trail_strength - time.delta_secs() / TRAIL_FADE_SECONDS).max(0.0)
    };
    // It shows only through the shading, which marks the scene as changed if need be.
    scene.bypass_change_detection().trail_strength = trail_strength;
    let shading = choose_shading(&grid, &settings, trail_strength);
    if scene.shading != Some(shading) {
        scene.shading = Some(shading);
    }

    if time_change != TimeChange::Unchanged || !grid.pattern().cells.is_same(&scene.cells) {
        scene.copy_cells_from(&grid, time_change);
    }
}

fn suits_sprites(area: CellRect, view: &View) -> bool {
    if view.lattice == Lattice::Square {
        return area.area() <= MAX_SPRITES;
    }
    let columns_in_view = (f64::from(view.viewport.width()) / view.pose.zoom).ceil() as u64;
    let cells_in_view = u128::from(area.width().min(columns_in_view)) * u128::from(area.height());
    cells_in_view <= MAX_SPRITES && area.area() <= MAX_SPRITES_WITH_UNSEEN
}

fn choose_palette(grid: &Grid, settings: &Settings) -> Option<StatePalette> {
    let rule = &grid.pattern().rule;
    if rule.state_count() == 2 {
        return None;
    }
    Some(StatePalette::new(rule, grid.look.theme_or(settings.theme)))
}

fn choose_shading(grid: &Grid, settings: &Settings, trail_strength: f32) -> Shading {
    let simulation = grid.simulation();
    let is_calm_run = settings.calm && simulation.is_running();
    let is_fast = simulation.speed() > MAX_UNBLENDED_SPEED;
    let hides_trails = grid.scene().is_some_and(|scene| scene.hides_trails);
    let trails = settings.trails && !grid.look.lens && !hides_trails;
    let mut colours = grid.look.theme_or(settings.theme).colours();
    if trails {
        colours.trail = mix(colours.ground, colours.trail, trail_strength);
    }
    Shading {
        colours,
        by_age: settings.by_age && !settings.calm,
        trails,
        averaged: is_calm_run && (is_fast || grid.pattern().rule.strobes()),
    }
}
