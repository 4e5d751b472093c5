//! Points Bevy's camera where the [`View`] says, and lays the ground under the cells.

use bevy::prelude::*;

use super::bevy_colour;
use super::scene::Scene;
use super::slant;
use crate::game::grid::Grid;
use crate::game::view::View;
use crate::life::Rect as CellRect;

/// The ground lies behind the cells, which are at a depth of 0.
const GROUND_DEPTH: f32 = -1.0;

/// Marks the sprite, one world unit square, that is stretched to give dead cells their colour.
#[derive(Component)]
pub(super) struct Ground;

pub(super) fn ground() -> impl Bundle {
    (Ground, Sprite::from_color(Color::BLACK, Vec2::ONE))
}

pub(super) fn place_camera(
    scene: Res<Scene>,
    grid: Res<Grid>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), Without<Ground>>,
    ground: Single<(&mut Sprite, &mut Transform), With<Ground>>,
) {
    let view = &grid.view;
    let (mut camera, mut camera_transform, mut projection) = camera.into_inner();
    let (mut ground_sprite, mut ground_transform) = ground.into_inner();
    let Some(shading) = scene.shading else {
        return;
    };
    camera.clear_color = bevy_colour(shading.colours.outside).into();
    let Some(area) = scene.area else {
        // No part of the board is in view, so the ground shrinks to nothing.
        ground_transform.scale = Vec3::new(0.0, 0.0, 1.0);
        return;
    };

    let cells_per_unit = scene.cells_per_unit(view);
    camera_transform.translation = camera_position(view, window.size(), area, cells_per_unit);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = (1.0 / view.pose.zoom / cells_per_unit) as f32;
    }

    ground_sprite.color = bevy_colour(shading.colours.ground);
    *ground_transform = slant::child_transform(scene.lattice, ground_under(area, cells_per_unit));
}

/// The point of the world that is in the middle of the window. That is not the middle of the view,
/// because the camera sees the whole window and panels take up some of its sides.
fn camera_position(view: &View, window_size: Vec2, area: CellRect, cells_per_unit: f64) -> Vec3 {
    let pixels_from_view_centre = (window_size / 2.0 - view.viewport.center()).as_dvec2();
    let cells_from_view_centre = pixels_from_view_centre / view.pose.zoom;
    let cells_from_corner = cells_from_view_centre - view.picture_offset_to(area.corner());
    let position = cells_from_corner / cells_per_unit;
    Vec3::new(position.x as f32, -position.y as f32, 0.0)
}

/// The transform that stretches the ground over `area`.
fn ground_under(area: CellRect, cells_per_unit: f64) -> Transform {
    let width = (area.width() as f64 / cells_per_unit) as f32;
    let height = (area.height() as f64 / cells_per_unit) as f32;
    let scale = Vec3::new(width, height, 1.0);
    Transform::from_xyz(width / 2.0, -height / 2.0, GROUND_DEPTH).with_scale(scale)
}
