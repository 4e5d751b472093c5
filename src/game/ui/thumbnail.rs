//! Paints small pictures of cells: thumbnails, the swatch of a state, and single hexagons.

use bevy_egui::egui::{
    Color32, CornerRadius, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::context::UiContext;
use super::hues::Hue;
use super::paint::{colour, faded};
use crate::game::thumbnail::{Dot, Thumbnail};
use crate::picture::{Colours, Lattice, Rgb, StatePalette, Theme};

/// The distance between rows of hexagons, as a share of a hexagon's width: half the root of 3.
pub const HEXAGON_ROW_PITCH: f32 = 0.866_025_4;
/// From a hexagon's centre to its corners, as a share of its width.
pub const HEXAGON_RADIUS: f32 = 0.5 / HEXAGON_ROW_PITCH;
/// The side of a swatch, in points.
pub const SWATCH_SIDE: f32 = 14.0;

/// The most points from one dot to the next, so that a tiny pattern doesn't fill its picture.
const MAX_PITCH: f32 = 9.0;
/// In a large picture, dots may be further apart, so long as this many rows of them would fit.
const MIN_ROWS: f32 = 8.0;
/// The same for a close-up of one small object.
const MIN_CLOSE_UP_ROWS: f32 = 5.5;
/// Dots at least this many points apart can spare a pixel for a gap between them.
const MIN_PITCH_FOR_GAPS: f32 = 3.5;
/// Dots at least this many points apart are large enough to show the theme's round corners.
const MIN_PITCH_FOR_ROUNDING: f32 = 6.0;

/// A picture of a whole board fills at least this share of its place, even if that costs sharpness.
const MIN_SHARE_OF_FRAME: f32 = 0.85;

/// The theme on screen, but for the classroom's: its white on silver is too faint at this size.
fn thumbnail_theme(ctx: &UiContext) -> Theme {
    if ctx.theme == Theme::Classroom {
        Theme::Light
    } else {
        ctx.theme
    }
}

pub fn thumbnail_colours(ctx: &UiContext) -> Colours {
    thumbnail_theme(ctx).colours()
}

/// Paints `thumbnail` in the middle of `area`.
pub fn paint_thumbnail(painter: &Painter, ctx: &UiContext, area: Rect, thumbnail: &Thumbnail) {
    paint_tinted_thumbnail(painter, ctx, area, thumbnail, None);
}

/// The same in a `hue`, unless the rule has more states, whose colours have meanings.
pub fn paint_tinted_thumbnail(
    painter: &Painter,
    ctx: &UiContext,
    area: Rect,
    thumbnail: &Thumbnail,
    hue: Option<Hue>,
) {
    let tint = hue.map(|hue| hue.rgb(thumbnail_colours(ctx).is_dark));
    paint_dots(painter, ctx, area, thumbnail, tint, MIN_ROWS);
}

/// Paints a small object in `ink`, with larger cells than a thumbnail would have.
pub fn paint_close_up(
    painter: &Painter,
    ctx: &UiContext,
    area: Rect,
    thumbnail: &Thumbnail,
    ink: Rgb,
) {
    paint_dots(painter, ctx, area, thumbnail, Some(ink), MIN_CLOSE_UP_ROWS);
}

fn paint_dots(
    painter: &Painter,
    ctx: &UiContext,
    area: Rect,
    thumbnail: &Thumbnail,
    tint: Option<Rgb>,
    min_rows: f32,
) {
    if thumbnail.dots.is_empty() {
        return;
    }
    let colours = thumbnail_colours(ctx);
    let palette = StatePalette::new(&thumbnail.rule, thumbnail_theme(ctx));
    let fill_of = |dot: &Dot| {
        let ink = match tint {
            Some(tint) if palette.is_two_state() => tint,
            _ => palette.colour(dot.state),
        };
        let ages = [ink; 3];
        colour(Colours { ages, ..colours }.by_density(dot.density))
    };
    match Lattice::of(&thumbnail.rule) {
        Lattice::Square => paint_squares(
            painter,
            area,
            thumbnail,
            min_rows,
            colours.roundness,
            fill_of,
        ),
        Lattice::Hexagonal => paint_hexagons(painter, area, thumbnail, min_rows, fill_of),
    }
}

/// The part of `area` that the grid of a thumbnail of squares covers, for painting over it.
pub fn dots_area(painter: &Painter, area: Rect, thumbnail: &Thumbnail) -> Rect {
    let grid = DotGrid::fit(thumbnail, area, MIN_ROWS, 1.0 / painter.pixels_per_point());
    let size = vec2(thumbnail.columns as f32, thumbnail.rows as f32) * grid.pitch;
    Rect::from_min_size(grid.origin, size)
}

fn max_pitch(area: Rect, min_rows: f32) -> f32 {
    MAX_PITCH.max(area.height() / min_rows)
}

fn paint_squares(
    painter: &Painter,
    area: Rect,
    thumbnail: &Thumbnail,
    min_rows: f32,
    roundness: f32,
    fill_of: impl Fn(&Dot) -> Color32,
) {
    let pixel_size = 1.0 / painter.pixels_per_point();
    let grid = DotGrid::fit(thumbnail, area, min_rows, pixel_size);
    let corner_radius = CornerRadius::same((grid.dot_size * roundness / 2.0).round() as u8);

    let mut mesh = Mesh::default();
    for dot in &thumbnail.dots {
        let offset = vec2(f32::from(dot.column), f32::from(dot.row)) * grid.pitch;
        let square = Rect::from_min_size(grid.origin + offset, Vec2::splat(grid.dot_size));
        if grid.pitch >= MIN_PITCH_FOR_ROUNDING {
            painter.rect_filled(square, corner_radius, fill_of(dot));
        } else {
            mesh.add_colored_rect(square, fill_of(dot));
        }
    }
    painter.add(mesh);
}

/// Dots that are too small to show six sides are laid like bricks, which costs far less.
fn paint_hexagons(
    painter: &Painter,
    area: Rect,
    thumbnail: &Thumbnail,
    min_rows: f32,
    fill_of: impl Fn(&Dot) -> Color32,
) {
    let pixel_size = 1.0 / painter.pixels_per_point();
    let frame = hexagonal_frame(thumbnail);
    let pitch = (area.size() / frame.size())
        .min_elem()
        .min(max_pitch(area, min_rows));
    let brick_size = (vec2(1.0, HEXAGON_ROW_PITCH) * pitch).max(Vec2::splat(pixel_size));

    let mut mesh = Mesh::default();
    for dot in &thumbnail.dots {
        let place = hexagon_centre(f64::from(dot.column), f64::from(dot.row));
        let centre = area.center() + (place - frame.center()) * pitch;
        if pitch >= MIN_PITCH_FOR_ROUNDING {
            let corners = hexagon_corners(centre, pitch - pixel_size);
            painter.add(Shape::convex_polygon(corners, fill_of(dot), Stroke::NONE));
        } else {
            mesh.add_colored_rect(Rect::from_center_size(centre, brick_size), fill_of(dot));
        }
    }
    painter.add(mesh);
}

/// The box that a picture of hexagons must show, in hexagons' widths. A grid of them leans, so the
/// box round its dots is often much narrower than the box round all of it.
fn hexagonal_frame(thumbnail: &Thumbnail) -> Rect {
    let mut centres = Rect::NOTHING;
    if thumbnail.has_fixed_frame {
        centres.extend_with(hexagon_centre(thumbnail.columns as f64 - 1.0, 0.0));
        centres.extend_with(hexagon_centre(0.0, thumbnail.rows as f64 - 1.0));
    } else {
        for dot in &thumbnail.dots {
            centres.extend_with(hexagon_centre(f64::from(dot.column), f64::from(dot.row)));
        }
    }
    centres.expand2(vec2(0.5, HEXAGON_RADIUS))
}

/// Measured from the centre of the first hexagon, in hexagons' widths.
fn hexagon_centre(column: f64, row: f64) -> Pos2 {
    let [x, y] = Lattice::Hexagonal.picture_from_cells([column, row]);
    Pos2::new(x as f32, y as f32)
}

/// The corners of a hexagon that is `width` points across, clockwise.
pub fn hexagon_corners(centre: Pos2, width: f32) -> Vec<Pos2> {
    let corners = Lattice::Hexagonal.corners().iter();
    corners.map(|&[x, y]| centre + vec2(x, y) * width).collect()
}

/// Paints a sample of a state's colour. Its border shows it even if the panel has that colour.
pub fn paint_swatch(ui: &Ui, centre: Pos2, fill: Color32) {
    let square = Rect::from_center_size(centre, Vec2::splat(SWATCH_SIDE));
    let visuals = ui.visuals();
    let ink = faded(visuals.weak_text_color(), 0.6, visuals.dark_mode);
    let border = Stroke::new(1.0, ink);
    ui.painter()
        .rect(square, 3.0, fill, border, StrokeKind::Inside);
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
    fn fit(thumbnail: &Thumbnail, area: Rect, min_rows: f32, pixel_size: f32) -> Self {
        let column_width = area.width() / thumbnail.columns.max(1) as f32;
        let row_height = area.height() / thumbnail.rows.max(1) as f32;
        let mut pitch = column_width.min(row_height).min(max_pitch(area, min_rows));
        let whole_pitch = (pitch / pixel_size).floor() * pixel_size;
        // Below two pixels, rounding down would shrink the picture too much.
        let would_leave_margin =
            thumbnail.has_fixed_frame && whole_pitch < pitch * MIN_SHARE_OF_FRAME;
        if pitch >= 2.0 * pixel_size && !would_leave_margin {
            pitch = whole_pitch;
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
    use crate::life::{Cells, Rule};

    /// Fits a square thumbnail into 40 by 40 points, at one pixel to a point.
    fn fit_square(side: usize) -> DotGrid {
        let thumbnail = Thumbnail {
            columns: side,
            rows: side,
            ..Thumbnail::default()
        };
        let area = Rect::from_min_size(Pos2::ZERO, Vec2::splat(40.0));
        DotGrid::fit(&thumbnail, area, MIN_ROWS, 1.0)
    }

    #[test]
    fn large_dots_are_centred_on_whole_pixels_with_gaps() {
        let grid = fit_square(6);
        assert_eq!(grid.origin, pos2(2.0, 2.0));
        assert_eq!(grid.pitch, 6.0);
        assert_eq!(grid.dot_size, 5.0);
    }

    #[test]
    fn a_picture_of_hexagons_is_cut_to_its_dots_unless_its_frame_is_fixed() {
        // On the leaning grid, the second cell is straight below the first.
        let cells = Cells::from_iter([(0, 0), (1, 2)]);
        let rule: Rule = "B2/S34H".parse().unwrap();
        let cut = Thumbnail::of(&cells, &rule);
        let fixed = Thumbnail::of_area(&cells, &rule, cells.bounds().unwrap());
        assert_eq!(hexagonal_frame(&cut).width(), 1.0);
        assert_eq!(hexagonal_frame(&fixed).width(), 3.0);
    }

    #[test]
    fn a_dot_is_never_smaller_than_a_pixel() {
        let grid = fit_square(80);
        assert_eq!(grid.pitch, 0.5);
        assert_eq!(grid.dot_size, 1.0);
    }
}
