//! The stars that a puzzle earns.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy_egui::egui::{
    Color32, Mesh, Painter, Pos2, Response, Sense, Shape, Stroke, Ui, Vec2, vec2,
};

use crate::catalog::MAX_STARS;

/// The same in every theme, since it stands out from light and dark alike.
pub const GOLD: Color32 = Color32::from_rgb(0xfb, 0xbf, 0x24);
const GOLD_EDGE: Color32 = Color32::from_rgb(0xd9, 0x8a, 0x06);
const UNEARNED: Color32 = Color32::from_rgba_premultiplied(44, 48, 60, 90);
const POINTS: u32 = 5;
/// How far from the centre the notches are, as a share of the radius. Over a third makes it plump.
const NOTCH_DEPTH: f32 = 0.5;
/// From one star of a row to the next, in radii.
const STAR_PITCH: f32 = 2.2;

pub fn paint_star(painter: &Painter, centre: Pos2, radius: f32, is_earned: bool) {
    let mut outline = Vec::new();
    for corner in 0..2 * POINTS {
        let angle = corner as f32 * PI / POINTS as f32 - FRAC_PI_2;
        let reach = if corner % 2 == 0 { 1.0 } else { NOTCH_DEPTH };
        outline.push(centre + Vec2::angled(angle) * radius * reach);
    }

    // egui fills only convex shapes, so the star is a fan of triangles.
    let fill = if is_earned { GOLD } else { UNEARNED };
    let mut mesh = Mesh::default();
    for &corner in &outline {
        mesh.colored_vertex(corner, fill);
    }
    mesh.colored_vertex(centre, fill);
    for corner in 0..2 * POINTS {
        mesh.add_triangle(2 * POINTS, corner, (corner + 1) % (2 * POINTS));
    }
    painter.add(mesh);
    // A mesh has jagged edges, which the outline hides.
    let edge = if is_earned { GOLD_EDGE } else { UNEARNED };
    painter.add(Shape::closed_line(outline, Stroke::new(1.0, edge)));
}

/// Paints a row of all the stars, centred on `centre`.
pub fn paint_stars(painter: &Painter, centre: Pos2, earned: u8, radius: f32) {
    for star in 0..MAX_STARS {
        let place = star_centre(centre, star, radius);
        paint_star(painter, place, radius, star < earned);
    }
}

/// Where star number `star` is in a row that is centred on `row_centre`.
pub fn star_centre(row_centre: Pos2, star: u8, radius: f32) -> Pos2 {
    let from_middle = f32::from(star) - f32::from(MAX_STARS - 1) / 2.0;
    row_centre + vec2(from_middle * radius * STAR_PITCH, 0.0)
}

pub fn stars_size(radius: f32) -> Vec2 {
    vec2(f32::from(MAX_STARS) * STAR_PITCH, 2.0) * radius
}

pub fn stars_ui(ui: &mut Ui, earned: u8, radius: f32) -> Response {
    let (area, response) = ui.allocate_exact_size(stars_size(radius), Sense::hover());
    paint_stars(ui.painter(), area.center(), earned, radius);
    response
}
