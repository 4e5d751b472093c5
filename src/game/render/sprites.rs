//! A pool with one sprite for each cell in view.
//!
//! The sprites stand in a fixed grid whose first sprite shows the top-left cell in view. Neither a
//! generation nor panning moves them: they are only recoloured, and only where the colour differs.
//! A sprite that would have the ground's colour is hidden, so that it costs nothing to draw.

use bevy::prelude::*;

use super::scene::Scene;
use super::{Rgba, bevy_colour, rgba_image};
use crate::game::grid::Grid;
#[cfg(feature = "internals")]
use crate::life::Cell;
use crate::life::Rect as CellRect;
use crate::picture::{Colours, Rgb, Shading};

/// Panning changes the number of columns or rows in view by one. A spare one of each means that the
/// pool needn't be laid out again for that.
const SPARE_CELLS: usize = 1;
/// The largest side of the picture of a cell, in physical pixels. Larger cells stretch it.
const MAX_SHAPE_SIDE: f64 = 512.0;
const WHITE: Rgba = [255; 4];

/// Marks the sprites of the pool.
#[derive(Component)]
pub(super) struct CellSprite;

/// The pool of sprites that show the cells. It grows as needed and never shrinks.
#[derive(Resource, Default)]
pub struct CellSprites {
    /// The sprites, row by row.
    pool: Vec<PooledSprite>,
    /// How the pool is laid out. It is at least as large as `area`.
    columns: usize,
    rows: usize,
    /// The cells that the sprites show, or `None` while they are all hidden.
    area: Option<CellRect>,
    /// The shape of a cell, as a white picture that each sprite tints.
    shape: Handle<Image>,
    /// A colour for each history that a cell can have.
    colour_table: Vec<Rgb>,
    /// The shading that `colour_table` was made for.
    table_shading: Option<Shading>,
}

struct PooledSprite {
    entity: Entity,
    /// The colour that it shows, or `None` while it is hidden.
    colour: Option<Rgb>,
}

impl CellSprites {
    /// The sprite that shows `cell`, if the cell is in view and drawn with a sprite.
    #[cfg(feature = "internals")]
    pub fn sprite_of(&self, cell: Cell) -> Option<Entity> {
        let area = self.area?;
        if !area.contains(cell) {
            return None;
        }
        let column = (cell.0 - area.left) as usize;
        let row = (cell.1 - area.top) as usize;
        Some(self.pool[row * self.columns + column].entity)
    }

    /// Makes the layout large enough for `area`. Returns whether that changed it.
    fn grow_layout(&mut self) -> bool {
        let Some(area) = self.area else {
            return false;
        };
        let width = area.width() as usize;
        let height = area.height() as usize;
        if width <= self.columns && height <= self.rows {
            return false;
        }
        self.columns = width + SPARE_CELLS;
        self.rows = height + SPARE_CELLS;
        true
    }

    fn update_colour_table(&mut self, shading: Shading) {
        if self.table_shading != Some(shading) {
            self.colour_table = shading.table();
            self.table_shading = Some(shading);
        }
    }
}

/// The colours that the cells in view should have. The default has no cells.
#[derive(Default)]
struct CellColours<'a> {
    width: usize,
    height: usize,
    /// The history of each cell, row by row, which is its index in `colour_table`.
    histories: Vec<u16>,
    colour_table: &'a [Rgb],
    ground: Rgb,
}

impl<'a> CellColours<'a> {
    fn new(scene: &Scene, colour_table: &'a [Rgb], ground: Rgb) -> Self {
        let Some(area) = scene.sprite_area() else {
            return Self::default();
        };
        Self {
            width: area.width() as usize,
            height: area.height() as usize,
            histories: scene.recent.histories(area),
            colour_table,
            ground,
        }
    }

    /// The colour for the sprite at this place of the pool, or `None` if it should be hidden.
    #[inline(always)]
    fn sprite_colour(&self, column: usize, row: usize) -> Option<Rgb> {
        if column >= self.width || row >= self.height {
            return None;
        }
        let history = self.histories[row * self.width + column];
        let colour = self.colour_table[usize::from(history)];
        if colour == self.ground {
            return None;
        }
        Some(colour)
    }
}

pub(super) fn create_pool(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.insert_resource(CellSprites {
        shape: images.add(rgba_image(1, 1, vec![WHITE])),
        ..default()
    });
}

/// Gives each sprite its cell's colour, and spawns those that the pool lacks.
pub(super) fn recolour_sprites(
    mut commands: Commands,
    scene: Res<Scene>,
    mut sprites: ResMut<CellSprites>,
    mut query: Query<(&mut Sprite, &mut Visibility, &mut Transform), With<CellSprite>>,
) {
    if !scene.is_changed() {
        return;
    }
    let Some(shading) = scene.shading else {
        return;
    };
    let sprites = &mut *sprites;
    sprites.area = scene.sprite_area();
    let has_new_layout = sprites.grow_layout();
    sprites.update_colour_table(shading);
    let colours = CellColours::new(&scene, &sprites.colour_table, shading.colours.ground);

    // Sprites left over from an earlier layout are visited too, so that they are hidden.
    let columns = sprites.columns;
    let sprite_count = sprites.pool.len().max(columns * sprites.rows);
    for index in 0..sprite_count {
        let column = index % columns;
        let row = index / columns;
        let colour = colours.sprite_colour(column, row);

        let Some(pooled) = sprites.pool.get_mut(index) else {
            let bundle = new_sprite(sprites.shape.clone(), colour, column, row);
            let entity = commands.spawn(bundle).id();
            sprites.pool.push(PooledSprite { entity, colour });
            continue;
        };
        if pooled.colour == colour && !has_new_layout {
            continue;
        }
        if let Ok((mut sprite, mut visibility, mut transform)) = query.get_mut(pooled.entity) {
            sprite.color = sprite_tint(colour);
            visibility.set_if_neq(sprite_visibility(colour));
            transform.set_if_neq(sprite_transform(column, row));
            pooled.colour = colour;
        }
    }
}

#[inline(always)]
fn new_sprite(shape: Handle<Image>, colour: Option<Rgb>, column: usize, row: usize) -> impl Bundle {
    let sprite = Sprite {
        image: shape,
        color: sprite_tint(colour),
        custom_size: Some(Vec2::ONE),
        ..default()
    };
    (
        CellSprite,
        sprite,
        sprite_visibility(colour),
        sprite_transform(column, row),
    )
}

#[inline(always)]
fn sprite_tint(colour: Option<Rgb>) -> Color {
    bevy_colour(colour.unwrap_or_default())
}

#[inline(always)]
fn sprite_visibility(colour: Option<Rgb>) -> Visibility {
    if colour.is_some() {
        Visibility::Visible
    } else {
        Visibility::Hidden
    }
}

/// A sprite is placed by its centre, which is half a cell from the cell's corner.
#[inline(always)]
fn sprite_transform(column: usize, row: usize) -> Transform {
    Transform::from_xyz(column as f32 + 0.5, -(row as f32) - 0.5, 0.0)
}

/// What the picture of a cell depends on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct CellShape {
    /// In physical pixels.
    side: usize,
    roundness: f32,
}

/// Draws the cell's shape at the size that it has on screen, so that it is sharp at every zoom and
/// pixel density.
pub(super) fn update_cell_shape(
    scene: Res<Scene>,
    grid: Res<Grid>,
    window: Single<&Window>,
    sprites: Res<CellSprites>,
    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<CellShape>,
) {
    let view = &grid.view;
    let Some(shading) = scene.shading else {
        return;
    };
    let pixels_per_cell = view.pose.zoom * f64::from(window.scale_factor());
    let wanted = CellShape {
        side: pixels_per_cell.round().clamp(1.0, MAX_SHAPE_SIDE) as usize,
        roundness: shading.colours.roundness,
    };
    if *drawn == wanted {
        return;
    }
    if let Some(mut image) = images.get_mut(&sprites.shape) {
        *image = shape_image(&shading.colours, wanted.side);
        *drawn = wanted;
    }
}

/// A white picture, `side` pixels square, that is opaque where the cell covers it.
fn shape_image(colours: &Colours, side: usize) -> Image {
    let mut pixels = Vec::with_capacity(side * side);
    for y in 0..side {
        for x in 0..side {
            let opacity = (colours.coverage(x, y, side) * 255.0) as u8;
            pixels.push([255, 255, 255, opacity]);
        }
    }
    rgba_image(side, side, pixels)
}
