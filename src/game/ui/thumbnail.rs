//! Paints thumbnails, for the palette and the census.

use bevy_egui::egui::{CornerRadius, Mesh, Painter, Pos2, Rect, Vec2, vec2};

use super::context::UiContext;
use super::paint::colour;
use crate::game::thumbnail::Thumbnail;
use crate::picture::{Colours, Theme};

/// The most points from one dot to the next, so that a tiny pattern doesn't fill its picture.
const MAX_PITCH: f32 = 9.0;
/// Dots at least this many points apart can spare a pixel for a gap between them.
const MIN_PITCH_FOR_GAPS: f32 = 3.5;
/// Dots at least this many points apart are large enough to show the theme's round corners.
const MIN_PITCH_FOR_ROUNDING: f32 = 6.0;

/// The theme's colours, but for the classroom's: its white on silver is too faint at this size.
pub fn thumbnail_colours(ctx: &UiContext) -> Colours {
    if ctx.theme == Theme::Classroom {
        Theme::Light.colours()
    } else {
        ctx.colours
    }
}

/// Paints `thumbnail` in the middle of `area`.
pub fn paint_thumbnail(painter: &Painter, ctx: &UiContext, area: Rect, thumbnail: &Thumbnail) {
    let colours = thumbnail_colours(ctx);
    let pixel_size = 1.0 / painter.pixels_per_point();
    let grid = DotGrid::fit(thumbnail, area, pixel_size);
    let corner_radius = CornerRadius::same((grid.dot_size * colours.roundness / 2.0).round() as u8);

    let mut mesh = Mesh::default();
    for &(column, row, density) in &thumbnail.dots {
        let offset = vec2(f32::from(column), f32::from(row)) * grid.pitch;
        let dot = Rect::from_min_size(grid.origin + offset, Vec2::splat(grid.dot_size));
        let fill = colour(colours.by_density(density));
        if grid.pitch >= MIN_PITCH_FOR_ROUNDING {
            painter.rect_filled(dot, corner_radius, fill);
        } else {
            mesh.add_colored_rect(dot, fill);
        }
    }
    painter.add(mesh);
}

/// Where a thumbnail's dots go, in points.
struct DotGrid {
    /// The top-left corner of the first dot.
    origin: Pos2,
    /// The distance from one dot to the next.
    pitch: f32,
    dot_size: f32,
}

impl DotGrid {
    /// Centres the dots in `area`. They are put on whole pixels where possible, to look sharp.
    fn fit(thumbnail: &Thumbnail, area: Rect, pixel_size: f32) -> Self {
        let column_width = area.width() / thumbnail.columns.max(1) as f32;
        let row_height = area.height() / thumbnail.rows.max(1) as f32;
        let mut pitch = column_width.min(row_height).min(MAX_PITCH);
        // Below two pixels, rounding down would shrink the picture too much.
        if pitch >= 2.0 * pixel_size {
            pitch = (pitch / pixel_size).floor() * pixel_size;
        }

        let size = vec2(thumbnail.columns as f32, thumbnail.rows as f32) * pitch;
        let exact_origin = area.center() - size / 2.0;
        let dot_size = if pitch >= MIN_PITCH_FOR_GAPS {
            pitch - pixel_size
        } else {
            pitch.max(pixel_size)
        };
        Self {
            origin: (exact_origin / pixel_size).round() * pixel_size,
            pitch,
            dot_size,
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::pos2;

    use super::*;

    /// Fits a square thumbnail into 40 by 40 points, at one pixel to a point.
    fn fit_square(side: usize) -> DotGrid {
        let thumbnail = Thumbnail {
            columns: side,
            rows: side,
            dots: Vec::new(),
        };
        let area = Rect::from_min_size(Pos2::ZERO, Vec2::splat(40.0));
        DotGrid::fit(&thumbnail, area, 1.0)
    }

    #[test]
    fn large_dots_are_centred_on_whole_pixels_with_gaps() {
        let grid = fit_square(6);
        assert_eq!(grid.origin, pos2(2.0, 2.0));
        assert_eq!(grid.pitch, 6.0);
        assert_eq!(grid.dot_size, 5.0);
    }

    #[test]
    fn a_dot_is_never_smaller_than_a_pixel() {
        let grid = fit_square(80);
        assert_eq!(grid.pitch, 0.5);
        assert_eq!(grid.dot_size, 1.0);
    }
}
