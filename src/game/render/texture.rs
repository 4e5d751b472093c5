//! One texture for the whole view, for when there are too many cells for sprites.
//!
//! This is the part that deals with Bevy. The texture's layout and colours come from `texels`.

use bevy::image::ImageSampler;
use bevy::prelude::*;

use super::scene::Scene;
use super::texels::{self, TexelLayout};
use super::{Rgba, TRANSPARENT, rgba_image, slant};
use crate::game::grid::Grid;
use crate::life::{Cell, Rect as CellRect};
use crate::picture::{Rgb, Shading, StatePalette};

/// Up to this many cells in view get their ages and trails, which are worked out cell by cell.
const MAX_CELLS_WITH_HISTORY: u128 = 300_000;

/// Marks the sprite that shows the texture, and remembers how it was last painted.
#[derive(Component, Default)]
pub(super) struct DensityMap {
    /// A texel is 2^`shift` cells wide.
    shift: u32,
    /// The top-left cell of the first texel.
    corner: Cell,
    /// The share of live cells in each texel, row by row, for calm mode to blend with.
    densities: Vec<f32>,
    /// The same for each texel's colour, under a rule with more than two states.
    state_colours: Vec<Rgb>,
}

impl DensityMap {
    /// Returns the colour of each texel, row by row.
    fn paint(
        &mut self,
        scene: &Scene,
        area: CellRect,
        shading: Shading,
        layout: TexelLayout,
    ) -> Vec<Rgba> {
        let pixels = if let Some(palette) = &scene.palette {
            self.update_state_colours(scene, palette, shading, layout);
            texels::from_colours(&self.state_colours, shading.colours.ground)
        } else if layout.shift == 0 && area.area() <= MAX_CELLS_WITH_HISTORY {
            texels::shade_by_history(&scene.recent.histories(area), shading)
        } else {
            self.update_densities(scene, shading, layout);
            texels::shade_by_density(&self.densities, &shading.colours)
        };
        self.shift = layout.shift;
        self.corner = layout.corner;
        pixels
    }

    fn update_densities(&mut self, scene: &Scene, shading: Shading, layout: TexelLayout) {
        let mut densities = layout.densities(&scene.cells);
        if shading.averaged && self.can_blend(layout, self.densities.len()) {
            texels::blend_calmly(&mut densities, &self.densities);
        }
        self.densities = densities;
        self.state_colours = Vec::new();
    }

    fn update_state_colours(
        &mut self,
        scene: &Scene,
        palette: &StatePalette,
        shading: Shading,
        layout: TexelLayout,
    ) {
        let mut colours = layout.state_colours(&scene.cells, palette);
        if shading.averaged && self.can_blend(layout, self.state_colours.len()) {
            texels::blend_colours_calmly(&mut colours, &self.state_colours);
        }
        self.state_colours = colours;
        self.densities = Vec::new();
    }

    /// Two pictures can be blended only if their texels stand for the same cells.
    fn can_blend(&self, layout: TexelLayout, last_texel_count: usize) -> bool {
        self.shift == layout.shift
            && self.corner == layout.corner
            && last_texel_count == layout.columns * layout.rows
    }
}

pub(super) fn density_map(images: &mut Assets<Image>) -> (DensityMap, Sprite, Visibility) {
    let image = images.add(rgba_image(1, 1, vec![TRANSPARENT]));
    (
        DensityMap::default(),
        Sprite::from_image(image),
        Visibility::Hidden,
    )
}

/// Shows the texture if the scene is too large for sprites, and paints it again if it is outdated.
pub(super) fn repaint(
    scene: Res<Scene>,
    grid: Res<Grid>,
    window: Single<&Window>,
    mut images: ResMut<Assets<Image>>,
    map: Single<(
        &mut DensityMap,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
) {
    let view = &grid.view;
    let (mut map, mut sprite, mut transform, mut visibility) = map.into_inner();
    let (Some(area), Some(shading)) = (scene.texture_area(), scene.shading) else {
        visibility.set_if_neq(Visibility::Hidden);
        return;
    };
    visibility.set_if_neq(Visibility::Visible);

    let pixels_per_cell = view.pose.zoom * f64::from(window.scale_factor());
    // Rows of hexagons are closer together than their columns, and must not fall between pixels.
    let layout = TexelLayout::covering(area, pixels_per_cell * scene.lattice.row_pitch());
    if scene.is_changed() || layout.shift != map.shift {
        let pixels = map.paint(&scene, area, shading, layout);
        if let Some(mut texture) = images.get_mut(&sprite.image) {
            *texture = Image {
                sampler: ImageSampler::nearest(),
                ..rgba_image(layout.columns, layout.rows, pixels)
            };
        }
    }

    let cells_per_unit = scene.cells_per_unit(view);
    let size = world_size(layout, cells_per_unit);
    let left = ((layout.corner.0 - area.left) as f64 / cells_per_unit) as f32;
    let top = ((layout.corner.1 - area.top) as f64 / cells_per_unit) as f32;
    sprite.custom_size = Some(size);
    let upright = Transform::from_xyz(left + size.x / 2.0, -top - size.y / 2.0, 0.0);
    *transform = slant::child_transform(scene.lattice, upright);
}

/// The size of the whole texture in world units.
fn world_size(layout: TexelLayout, cells_per_unit: f64) -> Vec2 {
    let cells_per_texel = (1u64 << layout.shift) as f64;
    let units_per_texel = (cells_per_texel / cells_per_unit) as f32;
    Vec2::new(layout.columns as f32, layout.rows as f32) * units_per_texel
}
