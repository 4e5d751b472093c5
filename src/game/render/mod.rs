//! Draws the cells: a sprite for each while they are few enough, and one texture beyond that.
//!
//! World units are cells, counted from the top-left cell of the [`Scene`], so they stay small wherever
//! on the plane the view is. Lines and marks go over the cells with the panels.

mod sprites;
mod texture;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use num_bigint::BigUint;

#[cfg(feature = "internals")]
pub use self::sprites::CellSprites;
use super::frame::FrameSystems;
use super::grid::Grid;
use super::settings::Settings;
use super::simulation::Simulation;
use super::view::View;
use crate::life::{Cells, Rect as CellRect};
use crate::picture::{RecentFrames, Rgb, Shading};

/// Enough for the largest classroom board, and for 6-pixel cells on a full HD screen.
const MAX_SPRITES: u128 = 48_000;
/// In calm mode, faster runs than this are blended over time.
const CALM_SPEED: f64 = 6.0;
/// After a longer jump, the old board would linger as a trail of cells that died long ago.
const LONGEST_TRAILED_JUMP: u32 = 8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .add_systems(
            Startup,
            (spawn_ground, sprites::create_pool, texture::spawn),
        )
        .add_systems(
            Update,
            (
                compose_scene,
                (
                    place_camera,
                    sprites::recolour_sprites,
                    sprites::shape_cells,
                    texture::repaint,
                ),
            )
                .chain()
                .in_set(FrameSystems::Draw),
        );
}

/// What is to be drawn. It is marked as changed only when the cells need drawing again.
#[derive(Resource, Default)]
struct Scene {
    /// The board's cells that are in view.
    area: Option<CellRect>,
    shading: Option<Shading>,
    cells: Cells,
    recent: RecentFrames,
    generation: BigUint,
    jumps: u64,
}

impl Scene {
    fn sprite_area(&self) -> Option<CellRect> {
        self.area.filter(|area| area.area() <= MAX_SPRITES)
    }
}

#[derive(Component)]
struct Ground;

fn colour([red, green, blue]: Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}

fn image(width: usize, height: usize, pixels: Vec<[u8; 4]>) -> Image {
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

fn spawn_ground(mut commands: Commands) {
    commands.spawn((Ground, Sprite::from_color(Color::BLACK, Vec2::ONE)));
}

fn compose_scene(
    mut scene: ResMut<Scene>,
    grid: Res<Grid>,
    view: Res<View>,
    settings: Res<Settings>,
    simulation: Res<Simulation>,
) {
    let pattern = &grid.pattern;
    let is_calming = settings.calm && simulation.is_running;
    let averaged = is_calming && (simulation.speed > CALM_SPEED || pattern.rule.strobes());
    let shading = Some(Shading {
        colours: settings.theme.colours(),
        by_age: settings.by_age && !settings.calm,
        trails: settings.trails && !settings.lens,
        averaged,
    });
    let area = view.visible().intersection(grid.topology().area());
    if (area, shading) != (scene.area, scene.shading) {
        (scene.area, scene.shading) = (area, shading);
    }
    let is_near =
        simulation.is_running || pattern.generation <= &scene.generation + LONGEST_TRAILED_JUMP;
    let is_next = grid.jumps == scene.jumps && pattern.generation > scene.generation && is_near;
    let is_current = grid.jumps == scene.jumps && pattern.generation == scene.generation;
    if is_current && pattern.cells.is_same(&scene.cells) {
        return;
    }
    let cells = pattern.cells.clone();
    match () {
        () if is_next => scene.recent.push(cells.clone()),
        () if is_current => scene.recent.amend(cells.clone()),
        () => scene.recent.restart(cells.clone()),
    }
    (scene.cells, scene.generation, scene.jumps) = (cells, pattern.generation.clone(), grid.jumps);
}

/// World units to a cell. Far out they are larger, to stay within what `f32` and the projection can hold.
fn cells_per_unit(scene: &Scene, view: &View) -> f64 {
    if scene.sprite_area().is_some() {
        1.0
    } else {
        1.0 / view.pose.zoom
    }
}

fn place_camera(
    scene: Res<Scene>,
    view: Res<View>,
    window: Single<&Window>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection), Without<Ground>>,
    ground: Single<(&mut Sprite, &mut Transform), With<Ground>>,
) {
    let ((mut camera, mut position, mut projection), (mut ground, mut extent)) =
        (camera.into_inner(), ground.into_inner());
    let Some(Shading { colours, .. }) = scene.shading else {
        return;
    };
    camera.clear_color = colour(colours.outside).into();
    let Some(area) = scene.area else {
        extent.scale = Vec3::new(0.0, 0.0, 1.0);
        return;
    };
    let unit = cells_per_unit(&scene, &view);
    let middle = ((window.size() / 2.0 - view.viewport.center()).as_dvec2() / view.pose.zoom
        - view.offset_to(area.corner()))
        / unit;
    position.translation = Vec3::new(middle.x as f32, -middle.y as f32, 0.0);
    if let Projection::Orthographic(projection) = &mut *projection {
        projection.scale = (1.0 / view.pose.zoom / unit) as f32;
    }
    let size = Vec2::new(
        (area.width() as f64 / unit) as f32,
        (area.height() as f64 / unit) as f32,
    );
    ground.color = colour(colours.ground);
    *extent = Transform::from_xyz(size.x / 2.0, -size.y / 2.0, -1.0).with_scale(size.extend(1.0));
}
