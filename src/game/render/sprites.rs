//! A pool with one sprite for each cell in view. Generations only recolour it.

use bevy::prelude::*;

use super::{Scene, colour, image};
use crate::game::view::View;
use crate::life::{Cell, Rect as CellRect};
use crate::picture::{Rgb, Shading};

#[derive(Component)]
pub(super) struct CellSprite;

#[derive(Resource, Default)]
pub struct CellSprites {
    /// Row by row, each with its colour, or `None` while it is hidden.
    pool: Vec<(Entity, Option<Rgb>)>,
    /// How the pool is laid out. A little larger than the view, so that panning doesn't change it.
    columns: usize,
    rows: usize,
    area: Option<CellRect>,
    /// The shape of a cell, as a white picture.
    shape: Handle<Image>,
    table: Option<(Shading, Vec<Rgb>)>,
}

impl CellSprites {
    #[cfg(feature = "internals")]
    pub fn sprite_of(&self, cell: Cell) -> Option<Entity> {
        let area = self.area.filter(|area| area.contains(cell))?;
        Some(
            self.pool[(cell.1 - area.top) as usize * self.columns + (cell.0 - area.left) as usize]
                .0,
        )
    }
}

pub(super) fn create_pool(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.insert_resource(CellSprites {
        shape: images.add(image(1, 1, vec![[255; 4]])),
        ..default()
    });
}

pub(super) fn recolour_sprites(
    mut commands: Commands,
    scene: Res<Scene>,
    mut sprites: ResMut<CellSprites>,
    mut query: Query<(&mut Sprite, &mut Visibility, &mut Transform), With<CellSprite>>,
) {
    let Some(shading) = scene.shading.filter(|_| scene.is_changed()) else {
        return;
    };
    let sprites = &mut *sprites;
    sprites.area = scene.sprite_area();
    let (width, height): Cell = sprites
        .area
        .map_or((0, 0), |area| (area.width() as i64, area.height() as i64));
    let (width, height) = (width as usize, height as usize);
    let is_laid_out_anew = width > sprites.columns || height > sprites.rows;
    if is_laid_out_anew {
        (sprites.columns, sprites.rows) = (width + 1, height + 1);
    }
    sprites.table.take_if(|(known, _)| *known != shading);
    let (_, table) = sprites
        .table
        .get_or_insert_with(|| (shading, shading.table()));
    let histories = sprites
        .area
        .map(|area| scene.recent.histories(area))
        .unwrap_or_default();
    let columns = sprites.columns;
    for at in 0..sprites.pool.len().max(columns * sprites.rows) {
        let (column, row) = (at % columns, at / columns);
        let in_view = (column < width && row < height)
            .then(|| table[usize::from(histories[row * width + column])]);
        let wanted = in_view.filter(|&wanted| wanted != shading.colours.ground);
        let place = || Transform::from_xyz(column as f32 + 0.5, -(row as f32) - 0.5, 0.0);
        let look = || {
            (
                colour(wanted.unwrap_or_default()),
                if wanted.is_some() {
                    Visibility::Visible
                } else {
                    Visibility::Hidden
                },
            )
        };
        match sprites.pool.get_mut(at) {
            None => {
                let sprite = Sprite {
                    image: sprites.shape.clone(),
                    color: look().0,
                    custom_size: Some(Vec2::ONE),
                    ..default()
                };
                sprites.pool.push((
                    commands.spawn((CellSprite, sprite, look().1, place())).id(),
                    wanted,
                ));
            }
            Some((entity, shown)) if *shown != wanted || is_laid_out_anew => {
                let Ok((mut sprite, mut visibility, mut transform)) = query.get_mut(*entity) else {
                    continue;
                };
                sprite.color = look().0;
                visibility.set_if_neq(look().1);
                transform.set_if_neq(place());
                *shown = wanted;
            }
            Some(_) => {}
        }
    }
}

/// Draws the cell's shape at the size that it has on screen, so that it is sharp at every zoom and density.
pub(super) fn shape_cells(
    scene: Res<Scene>,
    view: Res<View>,
    window: Single<&Window>,
    sprites: Res<CellSprites>,
    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<(usize, f32)>,
) {
    let Some(Shading { colours, .. }) = scene.shading else {
        return;
    };
    let side = (view.pose.zoom * f64::from(window.scale_factor()))
        .round()
        .clamp(1.0, 512.0) as usize;
    if *drawn != (side, colours.roundness)
        && let Some(mut shape) = images.get_mut(&sprites.shape)
    {
        *drawn = (side, colours.roundness);
        let pixel = |at: usize| {
            [
                255,
                255,
                255,
                (colours.coverage(at % side, at / side, side) * 255.0) as u8,
            ]
        };
        *shape = image(side, side, (0..side * side).map(pixel).collect());
    }
}
