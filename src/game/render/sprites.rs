//! A pool with one sprite for each cell in view.
//!
//! The sprites stand in a fixed grid whose first sprite shows the top-left cell in view. Neither a
//! generation nor panning moves them: they are only recoloured, and only where the colour differs.
//! A sprite that would have the ground's colour is hidden, so that it costs nothing to draw.

use bevy::prelude::*;

use super::scene::Scene;
use super::{Rgba, bevy_colour, rgba_image};
use crate::game::grid::Grid;
use crate::life::{Cell, Rect as CellRect};
use crate::picture::{Colours, Lattice, Rgb, Shading};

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
    lattice: Lattice,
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
        Some(self.pool[self.index_of(cell)?].entity)
    }

    /// The sprite at this place of the pool, and the colour that it should have.
    pub(super) fn pooled(&self, index: usize) -> (Entity, Option<Rgb>) {
        let pooled = &self.pool[index];
        (pooled.entity, pooled.colour)
    }

    /// The place in the pool of the sprite that shows `cell`.
    pub(super) fn index_of(&self, cell: Cell) -> Option<usize> {
        let area = self.area?;
        if !area.contains(cell) {
            return None;
        }
        let column = (cell.0 - area.left) as usize;
        let row = (cell.1 - area.top) as usize;
        Some(row * self.columns + column)
    }

    /// Makes the layout large enough for `area`, on `lattice`. Returns whether that changed it.
    fn grow_layout(&mut self, lattice: Lattice) -> bool {
        let Some(area) = self.area else {
            return false;
        };
        let width = area.width() as usize;
        let height = area.height() as usize;
        if width <= self.columns && height <= self.rows && lattice == self.lattice {
            return false;
        }
        self.lattice = lattice;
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
struct CellColours {
    width: usize,
    height: usize,
    /// Row by row.
    colours: Vec<Rgb>,
    ground: Rgb,
}

impl CellColours {
    fn new(scene: &Scene, colour_table: &[Rgb], ground: Rgb) -> Self {
        let Some(area) = scene.sprite_area() else {
            return Self::default();
        };
        let colours = match &scene.palette {
            Some(palette) => scene.state_colours(area, palette),
            None => {
                let histories = scene.recent.histories(area).into_iter();
                histories
                    .map(|history| colour_table[usize::from(history)])
                    .collect()
            }
        };
        Self {
            width: area.width() as usize,
            height: area.height() as usize,
            colours,
            ground,
        }
    }

    /// The colour for the sprite at this place of the pool, or `None` if it should be hidden.
    #[inline(always)]
    fn sprite_colour(&self, column: usize, row: usize) -> Option<Rgb> {
        if column >= self.width || row >= self.height {
            return None;
        }
        let colour = self.colours[row * self.width + column];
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
    let has_new_layout = sprites.grow_layout(scene.lattice);
    sprites.update_colour_table(shading);
    let colours = CellColours::new(&scene, &sprites.colour_table, shading.colours.ground);

    // Sprites left over from an earlier layout are visited too, so that they are hidden.
    let columns = sprites.columns;
    let lattice = sprites.lattice;
    let size = Vec2::new(1.0, lattice.cell_height() as f32);
    let sprite_count = sprites.pool.len().max(columns * sprites.rows);
    for index in 0..sprite_count {
        let column = index % columns;
        let row = index / columns;
        let colour = colours.sprite_colour(column, row);

        let Some(pooled) = sprites.pool.get_mut(index) else {
            let transform = sprite_transform(lattice, column, row);
            let bundle = new_sprite(sprites.shape.clone(), size, colour, transform);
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
            if has_new_layout {
                sprite.custom_size = Some(size);
                transform.set_if_neq(sprite_transform(lattice, column, row));
            }
            pooled.colour = colour;
        }
    }
}

#[inline(always)]
fn new_sprite(
    shape: Handle<Image>,
    size: Vec2,
    colour: Option<Rgb>,
    transform: Transform,
) -> impl Bundle {
    let sprite = Sprite {
        image: shape,
        color: sprite_tint(colour),
        custom_size: Some(size),
        ..default()
    };
    (CellSprite, sprite, sprite_visibility(colour), transform)
}

#[inline(always)]
pub(super) fn sprite_tint(colour: Option<Rgb>) -> Color {
    bevy_colour(colour.unwrap_or_default())
}

#[inline(always)]
pub(super) fn sprite_visibility(colour: Option<Rgb>) -> Visibility {
    if colour.is_some() {
        Visibility::Visible
    } else {
        Visibility::Hidden
    }
}

/// A sprite is placed by its centre, which is half a cell from the cell's corner.
#[inline(always)]
fn sprite_transform(lattice: Lattice, column: usize, row: usize) -> Transform {
    let [x, y] = lattice.picture_from_cells([column as f64 + 0.5, row as f64 + 0.5]);
    Transform::from_xyz(x as f32, -y as f32, 0.0)
}

/// What the picture of a cell depends on.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct CellShape {
    /// In physical pixels.
    side: usize,
    roundness: f32,
    lattice: Lattice,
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
        lattice: scene.lattice,
    };
    if *drawn == wanted {
        return;
    }
    if let Some(mut image) = images.get_mut(&sprites.shape) {
        *image = shape_image(&shading.colours, wanted.lattice, wanted.side);
        *drawn = wanted;
    }
}

/// A white picture, `side` pixels wide, that is opaque where the cell covers it.
fn shape_image(colours: &Colours, lattice: Lattice, side: usize) -> Image {
    let mask = lattice.cell_mask(colours, side).into_iter();
    let pixels: Vec<Rgba> = mask
        .map(|coverage| [255, 255, 255, (coverage * 255.0) as u8])
        .collect();
    rgba_image(side, pixels.len() / side, pixels)
}
