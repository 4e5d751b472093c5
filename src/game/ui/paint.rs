//! Small helpers for painting with egui.

use bevy_egui::egui::ecolor::gamma_from_linear;
use bevy_egui::egui::epaint::shape_transform::adjust_colors;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Color32, Context, FontId, LayerId, Painter, Pos2, Rect, Shape, Stroke, Vec2,
};

use crate::picture::Rgb;

/// Half the width of an arrowhead, as a share of its length.
const ARROWHEAD_HALF_WIDTH: f32 = 0.6;

/// A theme's colour as egui's.
pub fn colour([red, green, blue]: Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// What fading multiplies a colour's encoded channels by.
///
/// bevy_egui blends in linear light, but egui's own fading scales the encoded colour by the opacity.
/// That gives too little light, which greys a colour on a light ground. On a dark ground it looks
/// even, and the full light would make a faint tint several times as strong.
#[derive(Clone, Copy)]
struct Fading {
    light: f32,
    opacity: f32,
}

impl Fading {
    fn new(opacity: f32, is_dark: bool) -> Self {
        let light = if is_dark {
            opacity
        } else {
            gamma_from_linear(opacity)
        };
        Self { light, opacity }
    }

    fn apply(self, colour: Color32) -> Color32 {
        let scaled = |channel: u8, factor: f32| (f32::from(channel) * factor).round() as u8;
        Color32::from_rgba_premultiplied(
            scaled(colour.r(), self.light),
            scaled(colour.g(), self.light),
            scaled(colour.b(), self.light),
            scaled(colour.a(), self.opacity),
        )
    }
}

/// `colour` with an `opacity` from 0 to 1, for a dark theme or a light one.
pub fn faded(colour: Color32, opacity: f32, is_dark: bool) -> Color32 {
    Fading::new(opacity, is_dark).apply(colour)
}

/// The same with its full share of light in any theme, for what must stay strong on a dark ground.
pub fn translucent(colour: Color32, opacity: f32) -> Color32 {
    faded(colour, opacity, false)
}

/// All that is painted on one layer between [`Self::begin`] and [`Self::fade`].
#[must_use]
pub struct ShapeGroup {
    egui_ctx: Context,
    layer: LayerId,
    first: ShapeIdx,
}

impl ShapeGroup {
    pub fn begin(painter: &Painter) -> Self {
        let egui_ctx = painter.ctx().clone();
        let layer = painter.layer_id();
        let first = egui_ctx.graphics_mut(|graphics| graphics.entry(layer).next_idx());
        Self {
            egui_ctx,
            layer,
            first,
        }
    }

    /// Gives every colour in the group an `opacity`, as [`faded`] does.
    pub fn fade(self, opacity: f32) {
        if opacity >= 1.0 {
            return;
        }
        let fading = Fading::new(opacity, self.egui_ctx.global_style().visuals.dark_mode);
        let fade_colour = move |colour: &mut Color32| {
            // This one stands for a text's own colour, which is faded in its place.
            if *colour != Color32::PLACEHOLDER {
                *colour = fading.apply(*colour);
            }
        };
        self.egui_ctx.graphics_mut(|graphics| {
            let shapes = graphics.entry(self.layer);
            for index in self.first.0..shapes.next_idx().0 {
                shapes.mutate_shape(ShapeIdx(index), |clipped| {
                    adjust_colors(&mut clipped.shape, fade_colour);
                });
            }
        });
    }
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
    use bevy_egui::egui::ecolor::linear_f32_from_gamma_u8;

    use super::*;
    use crate::game::ui::style;

    #[test]
    fn half_of_white_over_white_is_still_white() {
        // Half of the light is 188 in sRGB, and the ground gives the other half.
        let half = translucent(Color32::WHITE, 0.5);
        assert_eq!(half.to_array(), [188, 188, 188, 128]);
    }

    #[test]
    fn a_faint_tint_keeps_its_hue_on_a_light_ground() {
        let tint = faded(Color32::from_rgb(255, 128, 0), 0.2, false);
        let from_white = 1.0 - f32::from(tint.a()) / 255.0;
        let over_white = |channel| linear_f32_from_gamma_u8(channel) + from_white;
        assert!((over_white(tint.r()) - 1.0).abs() < 0.01);
        assert!((over_white(tint.b()) - 0.8).abs() < 0.01);
    }

    #[test]
    fn a_group_fades_its_own_shapes_to_suit_the_theme() {
        for (is_dark, level) in [(true, 128), (false, 188)] {
            let egui_ctx = Context::default();
            style::apply(&egui_ctx, is_dark);
            let layer = LayerId::background();
            let painter = Painter::new(egui_ctx.clone(), layer, Rect::EVERYTHING);
            painter.rect_filled(Rect::ZERO, 0.0, Color32::WHITE);
            let group = ShapeGroup::begin(&painter);
            painter.rect_filled(Rect::ZERO, 0.0, Color32::WHITE);
            group.fade(0.5);

            let mut fills = Vec::new();
            painter.for_each_shape(|clipped| {
                if let Shape::Rect(shape) = &clipped.shape {
                    fills.push(shape.fill.to_array());
                }
            });
            assert_eq!(fills, [[255; 4], [level, level, level, 128]]);
        }
    }
}
