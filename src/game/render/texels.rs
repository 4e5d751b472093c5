//! The layout and the colours of the texture that shows a large view. Nothing here uses Bevy.
//!
//! A texel stands for a square of cells whose side is a power of two, so that the quadtree can give
//! its population without visiting its cells. The side is the smallest that makes a texel at least
//! a pixel wide and keeps the texture within [`MAX_TEXELS`]. Texels begin at multiples of their
//! side. A cell therefore stays in the same texel while the view pans, which would shimmer
//! otherwise, and the texture may reach a little beyond the view:
//!
//! ```text
//! cells    0 1 2 3 4 5 6 7 8 9 10 11
//! in view      [-------------]
//! texels  |   0   |   1   |    2    |
//! ```
//!
//! A texel's colour comes from its density, which is the share of its cells that are alive. While a
//! texel is a single cell, it can come from the cell's history instead, as a sprite's does. With
//! more than two states it comes from the state that is typical of the texel: see [`Bins`].

use super::{Rgba, TRANSPARENT};
use crate::life::{Cell, Cells, Rect};
use crate::picture::{Bins, Colours, Rgb, Shading, StatePalette};

/// More texels than this cost more to shade and upload than they show.
const MAX_TEXELS: u128 = 2_200_000;
/// Texels of 2^60 cells cover the whole plane with eight a side, so none need be larger.
const MAX_SHIFT: u32 = 60;
/// Densities above zero are rounded to this many levels, so that colours can come from a table.
const DENSITY_LEVELS: usize = 1024;
/// In calm mode, the share of a new picture that is blended into the last.
const CALM_BLEND: f32 = 0.15;
/// In calm mode, the density that each picture takes off a texel. Blending alone would only
/// approach zero, and any density above zero is visible.
const CALM_FADE: f32 = 0.002;

/// Which cells the texels of a texture stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TexelLayout {
    /// A texel is 2^`shift` cells wide.
    pub shift: u32,
    /// The top-left cell of the first texel.
    pub corner: Cell,
    pub columns: usize,
    pub rows: usize,
}

impl TexelLayout {
    /// The layout that shows all of `area` when a cell is `pixels_per_cell` physical pixels wide.
    pub fn covering(area: Rect, pixels_per_cell: f64) -> Self {
        let shift = choose_shift(area, pixels_per_cell);
        let first_column = area.left >> shift;
        let last_column = area.right >> shift;
        let first_row = area.top >> shift;
        let last_row = area.bottom >> shift;
        Self {
            shift,
            corner: (first_column << shift, first_row << shift),
            columns: (last_column - first_column + 1) as usize,
            rows: (last_row - first_row + 1) as usize,
        }
    }

    /// The share of live cells in each texel, row by row.
    pub fn densities(self, cells: &Cells) -> Vec<f32> {
        cells.density(self.corner, self.shift, self.columns, self.rows)
    }

    /// The colour of each texel, row by row, under a rule with more than two states.
    pub fn state_colours(self, cells: &Cells, palette: &StatePalette) -> Vec<Rgb> {
        let bins = Bins {
            corner: self.corner,
            shift: self.shift,
            columns: self.columns,
            rows: self.rows,
        };
        bins.colours(cells, palette)
    }
}

/// Chooses the side of a texel, as a power of two.
fn choose_shift(area: Rect, pixels_per_cell: f64) -> u32 {
    // A texel is never smaller than a pixel, so that no cell falls between two pixels.
    let shift_of_a_pixel = (-pixels_per_cell.log2()).ceil();
    let min_shift = shift_of_a_pixel.clamp(0.0, f64::from(MAX_SHIFT)) as u32;
    for shift in min_shift..MAX_SHIFT {
        let texel_count = area.area() >> (2 * shift);
        if texel_count <= MAX_TEXELS {
            return shift;
        }
    }
    MAX_SHIFT
}

/// Colours texels that are one cell each, with ages and trails.
pub(super) fn shade_by_history(histories: &[u16], shading: Shading) -> Vec<Rgba> {
    let table: Vec<Rgba> = shading
        .table()
        .into_iter()
        .map(|colour| texel_colour(colour, shading.colours.ground))
        .collect();
    histories
        .iter()
        .map(|&history| table[usize::from(history)])
        .collect()
}

/// Colours texels by the share of their cells that are alive.
pub(super) fn shade_by_density(densities: &[f32], colours: &Colours) -> Vec<Rgba> {
    let mut table = Vec::with_capacity(DENSITY_LEVELS + 1);
    for level in 0..=DENSITY_LEVELS {
        let density = level as f32 / DENSITY_LEVELS as f32;
        table.push(texel_colour(colours.by_density(density), colours.ground));
    }
    densities
        .iter()
        .map(|&density| table[density_level(density)])
        .collect()
}

/// Makes texels of colours that are already chosen.
pub(super) fn from_colours(colours: &[Rgb], ground: Rgb) -> Vec<Rgba> {
    colours
        .iter()
        .map(|&colour| texel_colour(colour, ground))
        .collect()
}

/// Rounds a density to a level from 0 to [`DENSITY_LEVELS`]. Only an empty texel gets level 0, so
/// that a lone cell stays visible however far out the view is.
#[inline(always)]
fn density_level(density: f32) -> usize {
    // This runs for every texel, so it has no branch.
    let lowest_level = usize::from(density > 0.0);
    let levels_above = (density * (DENSITY_LEVELS - 1) as f32) as usize;
    (lowest_level + levels_above).min(DENSITY_LEVELS)
}

/// Texels of the ground's colour are left transparent, since the ground is drawn behind them.
#[inline(always)]
fn texel_colour(colour: Rgb, ground: Rgb) -> Rgba {
    if colour == ground {
        return TRANSPARENT;
    }
    let [red, green, blue] = colour;
    [red, green, blue, 255]
}

/// Replaces each of `densities` with a value that is only a step away from its `previous` one, so
/// that the picture cannot flicker.
pub(super) fn blend_calmly(densities: &mut [f32], previous: &[f32]) {
    for (density, &old) in densities.iter_mut().zip(previous) {
        let new = *density;
        let blended = old + (new - old) * CALM_BLEND;
        // Fading must not hide a texel that has live cells, however few.
        let floor = new * CALM_BLEND;
        *density = (blended - CALM_FADE).max(floor);
    }
}

/// The same for colours. Each step is rounded up, so that a texel reaches its new colour in the end.
pub(super) fn blend_colours_calmly(colours: &mut [Rgb], previous: &[Rgb]) {
    let steps: [u8; 256] = std::array::from_fn(|gap| (gap as f32 * CALM_BLEND).ceil() as u8);
    let channels = colours.as_flattened_mut().iter_mut();
    for (channel, &old) in channels.zip(previous.as_flattened()) {
        let step = steps[usize::from(channel.abs_diff(old))];
        *channel = if *channel > old {
            old + step
        } else {
            old - step
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::Theme;

    /// Black cells on a white ground.
    fn black_on_white() -> Colours {
        Theme::Torus.colours()
    }

    fn blended(old: f32, new: f32) -> f32 {
        let mut densities = [new];
        blend_calmly(&mut densities, &[old]);
        densities[0]
    }

    #[test]
    fn a_texel_is_at_least_a_pixel_wide() {
        let area = Rect::sized((0, 0), 300, 300);
        assert_eq!(choose_shift(area, 3.0), 0);
        assert_eq!(choose_shift(area, 1.0), 0);
        assert_eq!(choose_shift(area, 0.9), 1);
        assert_eq!(choose_shift(area, 0.2), 3);
        assert_eq!(choose_shift(area, 1e-30), 60);
    }

    #[test]
    fn texels_grow_until_there_are_few_enough() {
        assert_eq!(choose_shift(Rect::sized((0, 0), 1920, 1080), 1.0), 0);
        assert_eq!(choose_shift(Rect::sized((0, 0), 3840, 2160), 1.0), 1);
        assert_eq!(choose_shift(Rect::sized((0, 0), 7680, 4320), 1.0), 2);
    }

    #[test]
    fn texels_begin_at_multiples_of_their_side() {
        let area = Rect::spanning((-5, 3), (8, 4));
        let expected = TexelLayout {
            shift: 2,
            corner: (-8, 0),
            columns: 5,
            rows: 2,
        };
        assert_eq!(TexelLayout::covering(area, 0.3), expected);
    }

    #[test]
    fn the_whole_plane_has_a_layout() {
        let layout = TexelLayout::covering(Rect::PLANE, 1e-17);
        assert_eq!(layout.shift, 57);
        assert_eq!(layout.corner, Rect::PLANE.corner());
        assert_eq!(layout.columns, 64);
        assert_eq!(layout.rows, 64);
    }

    #[test]
    fn only_an_empty_texel_is_transparent() {
        let pixels = shade_by_density(&[0.0, 1e-30, 1.0, 2.0], &black_on_white());
        assert_eq!(pixels[0], [0, 0, 0, 0]);
        assert_eq!(pixels[1][3], 255);
        assert_eq!(pixels[2], [0, 0, 0, 255]);
        assert_eq!(pixels[3], [0, 0, 0, 255]);
    }

    #[test]
    fn without_trails_a_history_shows_only_the_present() {
        let shading = Shading {
            colours: black_on_white(),
            by_age: false,
            trails: false,
            averaged: false,
        };
        let pixels = shade_by_history(&[0b00, 0b10, 0b01], shading);
        assert_eq!(pixels, [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 255]]);
    }

    #[test]
    fn calm_mode_changes_a_texel_by_a_small_step() {
        assert!((blended(0.0, 1.0) - 0.15).abs() < 1e-6);
        assert!((blended(1.0, 0.0) - 0.848).abs() < 1e-6);
    }

    #[test]
    fn calm_mode_takes_a_colour_all_the_way_in_small_steps() {
        let target = [255, 0, 90];
        let mut shown = [[0, 255, 90]];
        for _ in 0..40 {
            let mut next = [target];
            blend_colours_calmly(&mut next, &shown);
            assert!(next[0][0] - shown[0][0] <= 39);
            shown = next;
        }
        assert_eq!(shown, [target]);
    }

    #[test]
    fn calm_mode_never_hides_a_lone_cell() {
        assert!(blended(0.0, 1e-9) > 0.0);
    }

    #[test]
    fn calm_mode_fades_a_dead_texel_out_completely() {
        let mut density = 1.0;
        for _ in 0..30 {
            density = blended(density, 0.0);
        }
        assert_eq!(density, 0.0);
    }
}
