//! One texture for the whole view, shaded by density, when there are too many cells for sprites.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::{Scene, cells_per_unit, image};
use crate::game::view::View;
use crate::picture::Shading;

/// More texels than this cost more to shade and upload than they show.
const MAX_TEXELS: u128 = 2_200_000;
/// Up to this many cells in view still get their ages and trails.
const MAX_SHADED_CELLS: u128 = 300_000;
/// In calm mode, the share of a new picture that is blended into the last.
const CALM_BLEND: f32 = 0.15;

#[derive(Component, Default)]
pub(super) struct DensityMap {
    /// A texel is 2^`shift` cells wide, and the first one begins at `corner`.
    shift: u32,
    corner: (i64, i64),
    shares: Vec<f32>,
}

pub(super) fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn((
        DensityMap::default(),
        Sprite::from_image(images.add(image(1, 1, vec![[0; 4]]))),
        Visibility::Hidden,
    ));
}

pub(super) fn repaint(
    scene: Res<Scene>,
    view: Res<View>,
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
    map: Single<(
        &mut DensityMap,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
) {
    let (mut map, mut sprite, mut transform, mut visibility) = map.into_inner();
    let wanted = scene
        .area
        .zip(scene.shading)
        .filter(|_| scene.sprite_area().is_none());
    visibility.set_if_neq(if wanted.is_some() {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
    let Some((area, shading @ Shading { colours, .. })) = wanted else {
        return;
    };
    // A texel is never smaller than a pixel, so that no cell falls between two.
    let pixels_per_cell = view.pose.zoom * f64::from(window.scale_factor());
    let finest = (-pixels_per_cell.log2()).ceil().clamp(0.0, 60.0) as u32;
    let shift = (finest..60)
        .find(|shift| area.area() >> (2 * shift) <= MAX_TEXELS)
        .unwrap_or(60);
    // Texels keep their place on the plane, or panning would shimmer.
    let corner = (area.left >> shift << shift, area.top >> shift << shift);
    let texels = |first: i64, last: i64| ((last >> shift) - (first >> shift) + 1) as usize;
    let (columns, rows) = (texels(area.left, area.right), texels(area.top, area.bottom));
    if scene.is_changed() || shift != map.shift {
        let opaque = |[red, green, blue]: [u8; 3]| {
            if [red, green, blue] == colours.ground {
                [0; 4]
            } else {
                [red, green, blue, 255]
            }
        };
        let pixels = if shift == 0 && area.area() <= MAX_SHADED_CELLS {
            let table: Vec<_> = shading.table().into_iter().map(opaque).collect();
            scene
                .recent
                .histories(area)
                .into_iter()
                .map(|history| table[usize::from(history)])
                .collect()
        } else {
            let mut shares = scene.cells.density(corner, shift, columns, rows);
            if shading.averaged
                && (map.shift, map.corner, map.shares.len()) == (shift, corner, shares.len())
            {
                shares.iter_mut().zip(&map.shares).for_each(|(new, old)| {
                    *new = (old + (*new - old) * CALM_BLEND - 0.002).max(*new * CALM_BLEND)
                });
            }
            let ramp: Vec<_> = (0..=1024u16)
                .map(|step| opaque(colours.by_density(f32::from(step) / 1024.0)))
                .collect();
            let pixels = shares
                .iter()
                .map(|share| {
                    ramp[((share * 1023.0) as usize + usize::from(*share > 0.0)).min(1024)]
                })
                .collect();
            map.shares = shares;
            pixels
        };
        (map.shift, map.corner) = (shift, corner);
        if let Some(mut texture) = images.get_mut(&sprite.image) {
            *texture = Image {
                sampler: ImageSampler::nearest(),
                ..image(columns, rows, pixels)
            };
        }
    }
    let unit = cells_per_unit(&scene, &view);
    let size = Vec2::new(columns as f32, rows as f32) * ((1u64 << shift) as f64 / unit) as f32;
    let (left, top) = (
        ((corner.0 - area.left) as f64 / unit) as f32,
        ((corner.1 - area.top) as f64 / unit) as f32,
    );
    sprite.custom_size = Some(size);
    transform.translation = Vec3::new(left + size.x / 2.0, -top - size.y / 2.0, 0.0);
}
