//! Small helpers for painting with egui.

use bevy_egui::egui::ecolor::{gamma_u8_from_linear_f32, linear_f32_from_gamma_u8};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, Vec2};

use crate::picture::Rgb;

/// Half the width of an arrowhead, as a share of its length.
const ARROWHEAD_HALF_WIDTH: f32 = 0.6;

/// A theme's colour as egui's.
pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// `colour` with an `opacity` from 0 to 1.
///
/// bevy_egui blends in linear light, but egui's `gamma_multiply` fades the encoded colour. That
/// gives too little light, which greys a colour on a light ground. This gives the right amount.
/// One can't replace the other: on a dark ground a low opacity is several times as strong here.
pub fn translucent(colour: Color32, opacity: f32) -> Color32 {
    let faded = |channel: u8| gamma_u8_from_linear_f32(linear_f32_from_gamma_u8(channel) * opacity);
    let alpha = (opacity * 255.0).round() as u8;
    Color32::from_rgba_premultiplied(
        faded(colour.r()),
        faded(colour.g()),
        faded(colour.b()),
        alpha,
    )
}

/// Paints a filled arrowhead at `tip`, pointing along the unit vector `direction`.
pub fn paint_arrowhead(painter: &Painter, tip: Pos2, direction: Vec2, length: f32, fill: Color32) {
    let base = tip - direction * length;
    let sideways = direction.rot90() * length * ARROWHEAD_HALF_WIDTH;
    let corners = vec![tip, base + sideways, base - sideways];
    painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
}

/// Paints at most `rows` lines of text at the top of `room`, and takes their height off it.
pub fn paint_rows(
    painter: &Painter,
    room: &mut Rect,
    text: String,
    font: FontId,
    ink: Color32,
    rows: usize,
) {
    let mut job = LayoutJob::simple(text, font, ink, room.width());
    job.wrap.max_rows = rows;
    job.wrap.break_anywhere = rows == 1;
    let galley = painter.layout_job(job);
    let height = galley.size().y;
    painter.galley(room.min, galley, ink);
    room.min.y += height;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_of_white_over_white_is_still_white() {
        // Half of the light is 188 in sRGB, and the ground gives the other half.
        let half = translucent(Color32::WHITE, 0.5);
        assert_eq!(half.to_array(), [188, 188, 188, 128]);
    }
}
