//! Draws the cells: a sprite for each while they are few enough, and one texture beyond that.
//!
//! Each frame, `scene` works out what is to be drawn. Then `camera` points Bevy's camera at it, and
//! either `sprites`, with `easing`, or `texture` shows the cells. Grid lines and marks are not drawn here: they go
//! over the cells with the panels.
//!
//! World coordinates are counted from the top-left cell of the [`Scene`], so they stay small enough
//! for `f32` wherever on the plane the view is. A world unit is one cell while sprites are shown.
//! The world's y axis points up and the board's points down, so every row has a negative y.
//!
//! Under a hexagonal rule, each sprite is a hexagon in its own place, and `slant` tilts the ground
//! and the texture to match.

mod camera;
mod easing;
mod scene;
mod slant;
mod sprites;
mod texels;
mod texture;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use self::easing::Easing;
use self::scene::Scene;
#[cfg(feature = "internals")]
pub use self::sprites::CellSprites;
use super::frame::FrameSystems;
use crate::picture::Rgb;

/// A pixel of an image: red, green, blue and opacity.
type Rgba = [u8; 4];

const TRANSPARENT: Rgba = [0; 4];

pub fn plugin(app: &mut App) {
    let spawn = (slant::spawn, sprites::create_pool);
    let draw = (
        camera::place_camera,
        slant::follow_lattice,
        (sprites::recolour_sprites, easing::ease_sprites).chain(),
        sprites::update_cell_shape,
        texture::repaint,
    );
    app.init_resource::<Scene>();
    app.init_resource::<Easing>();
    app.add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (scene::compose_scene, draw)
            .chain()
            .in_set(FrameSystems::Draw),
    );
}

/// What is still moving on a board that has stopped.
#[derive(SystemParam)]
pub struct CellMotion<'w> {
    scene: Res<'w, Scene>,
    easing: Res<'w, Easing>,
}

impl CellMotion<'_> {
    pub fn is_moving(&self) -> bool {
        self.easing.is_moving() || self.scene.trail_strength > 0.0
    }
}

fn bevy_colour([red, green, blue]: Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

/// Makes an image from its pixels, given row by row.
fn rgba_image(width: usize, height: usize, pixels: Vec<Rgba>) -> Image {
    let size = Extent3d {
        width: width as u32,
        height: height as u32,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
