//! Short motion of single cells: births grow, deaths shrink, and what is placed lands.
//!
//! The sprites always get their final colours first. While a change is easing, this then overrides
//! the few sprites that it concerns, and puts them back at the start of the next frame. So nothing
//! here can outlast its moment, whatever the view does meanwhile.

use bevy::prelude::*;

use super::bevy_colour;
use super::scene::Scene;
use super::sprites::{CellSprite, CellSprites, sprite_tint, sprite_visibility};
use crate::game::grid::Grid;
use crate::game::settings::Settings;
use crate::life::{Cell, Cells, Rect as CellRect};
use crate::picture::{Rgb, mix};

/// Faster runs, in generations a second, leave too few frames a generation for motion to show.
const MAX_EASED_SPEED: f64 = 8.0;
/// Smaller cells, in logical pixels, would only seem to flicker.
const MIN_EASED_ZOOM: f64 = 6.0;
const EASE_SECONDS: f32 = 0.16;
/// The most of a generation's time that its easing may take, so that each is also seen at rest.
const MAX_SHARE_OF_GENERATION: f32 = 0.6;
/// The size of a cell as it begins to grow, and as it ends shrinking.
const SEED_SCALE: f32 = 0.25;
/// The size of a placed cell as it begins to land.
const LANDING_SCALE: f32 = 1.55;

#[derive(Clone, Copy)]
enum Change {
    Born,
    /// With the colour that it had.
    Died(Rgb),
    Placed,
}

/// The change to the board that is being eased in, if any.
#[derive(Resource, Default)]
pub(super) struct Easing {
    changes: Vec<(Cell, Change)>,
    /// From 0 to 1.
    progress: f32,
    seconds: f32,
    /// The sprites that were overridden in the last frame, by their place in the pool.
    overridden: Vec<usize>,
    /// The scene's count of changes when it was last looked at.
    seen_changes: u64,
}

impl Easing {
    pub fn is_moving(&self) -> bool {
        !self.overridden.is_empty()
    }

    fn begin(&mut self, scene: &Scene, grid: &Grid, is_calm: bool) {
        self.changes.clear();
        self.progress = 0.0;
        self.seconds = EASE_SECONDS;
        let simulation = grid.simulation();
        let is_too_fast = simulation.is_running() && simulation.speed() > MAX_EASED_SPEED;
        if is_calm || is_too_fast || grid.view.pose.zoom < MIN_EASED_ZOOM {
            return;
        }
        let (Some(area), Some(before)) = (scene.sprite_area(), &scene.before) else {
            return;
        };
        if simulation.is_running() {
            let generation_seconds = 1.0 / simulation.speed() as f32;
            self.seconds = EASE_SECONDS.min(generation_seconds * MAX_SHARE_OF_GENERATION);
        }

        let old = before.cells.clipped(area);
        let new = scene.cells.clipped(area);
        if before.was_edited {
            self.add(&new.without(&old), area, |_| Change::Placed);
        } else {
            self.add(&new.without(&old), area, |_| Change::Born);
            self.add(&old.without(&new), area, |cell| {
                Change::Died(scene.plain_colour(old.state_at(cell)))
            });
        }
    }

    fn add(&mut self, cells: &Cells, area: CellRect, change_of: impl Fn(Cell) -> Change) {
        cells.for_each_in(area, |cell| self.changes.push((cell, change_of(cell))));
    }
}

pub(super) fn ease_sprites(
    mut easing: ResMut<Easing>,
    scene: Res<Scene>,
    grid: Res<Grid>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    sprites: Res<CellSprites>,
    mut query: Query<(&mut Sprite, &mut Visibility, &mut Transform), With<CellSprite>>,
) {
    for index in std::mem::take(&mut easing.overridden) {
        let (entity, colour) = sprites.pooled(index);
        if let Ok((mut sprite, mut visibility, mut transform)) = query.get_mut(entity) {
            sprite.color = sprite_tint(colour);
            *visibility = sprite_visibility(colour);
            transform.scale = Vec3::ONE;
        }
    }

    if easing.seen_changes != scene.changes {
        easing.seen_changes = scene.changes;
        easing.begin(&scene, &grid, settings.calm);
    } else if !easing.changes.is_empty() {
        easing.progress += time.delta_secs() / easing.seconds;
    }
    if easing.progress >= 1.0 {
        easing.changes.clear();
    }

    let Some(shading) = scene.shading else {
        return;
    };
    let eased = EaseFunction::CubicOut.sample_clamped(easing.progress);
    let easing = &mut *easing;
    for &(cell, change) in &easing.changes {
        let Some(index) = sprites.index_of(cell) else {
            continue;
        };
        let (entity, final_colour) = sprites.pooled(index);
        let Ok((mut sprite, mut visibility, mut transform)) = query.get_mut(entity) else {
            continue;
        };
        let scale = match change {
            Change::Born => SEED_SCALE.lerp(1.0, eased),
            Change::Placed => LANDING_SCALE.lerp(1.0, eased),
            Change::Died(old_colour) => {
                let end_colour = final_colour.unwrap_or(shading.colours.ground);
                sprite.color = bevy_colour(mix(old_colour, end_colour, eased));
                *visibility = Visibility::Visible;
                // A cell that leaves a trail turns into it.
                let end_scale = if final_colour.is_some() {
                    1.0
                } else {
                    SEED_SCALE
                };
                1.0.lerp(end_scale, eased)
            }
        };
        transform.scale = Vec3::new(scale, scale, 1.0);
        easing.overridden.push(index);
    }
}
