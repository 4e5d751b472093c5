//! The motion of a win: stars that land one after another, and a burst of cells and gliders.
//!
//! All of it is a function of the seconds since the win, and nothing moves after [`SECONDS`].

use std::f32::consts::TAU;

use bevy_egui::egui::emath::{Rot2, easing};
use bevy_egui::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, lerp, vec2};

use crate::game::ui::hues::Hue;
use crate::game::ui::paint::faded;
use crate::game::ui::stars::{GOLD, paint_star, paint_stars, star_centre};

/// How long the whole celebration lasts.
pub const SECONDS: f32 = 2.2;
const FIRST_STAR_DELAY: f32 = 0.2;
const STAR_INTERVAL: f32 = 0.28;
const STAR_POP_SECONDS: f32 = 0.4;
/// How far the ring round a landing star spreads, in the star's radii.
const POP_REACH: f32 = 1.9;

/// Each star that was earned throws this many scraps as it lands.
const SCRAPS_PER_STAR: usize = 22;
const SCRAP_SECONDS: f32 = 1.4;
/// How far the slowest and the fastest scraps are thrown, and how far all then fall, in points.
const MIN_THROW: f32 = 70.0;
const MAX_THROW: f32 = 260.0;
const FALL: f32 = 110.0;
/// Scraps are thrown this much higher than evenly round, as a share of their throw.
const LOFT: f32 = 0.45;
/// One scrap in this many is a glider.
const SCRAPS_PER_GLIDER: usize = 4;
/// The sides of a lone cell and of a glider's cell, in points.
const CELL_SIDE: f32 = 8.0;
const GLIDER_CELL_SIDE: f32 = 5.0;
const GLIDER: [Vec2; 5] = [
    vec2(0.0, -1.0),
    vec2(1.0, 0.0),
    vec2(-1.0, 1.0),
    vec2(0.0, 1.0),
    vec2(1.0, 1.0),
];
/// The fractional parts of the multiples of these spread evenly and never line up with each other,
/// which looks random with no dice to keep.
const DIRECTION_STEP: f32 = 0.754_878;
const THROW_STEP: f32 = 0.569_84;

/// A row of stars, some of which have just been earned.
#[derive(Clone, Copy)]
pub struct Celebration {
    pub centre: Pos2,
    pub radius: f32,
    pub earned: u8,
    /// The seconds since the win.
    pub time: f32,
}

impl Celebration {
    pub fn paint_stars(self, painter: &Painter, is_dark: bool) {
        paint_stars(painter, self.centre, 0, self.radius);
        for star in 0..self.earned {
            let pop = (self.age_of(star) / STAR_POP_SECONDS).min(1.0);
            if pop <= 0.0 {
                continue;
            }
            let centre = star_centre(self.centre, star, self.radius);
            paint_star(painter, centre, self.radius * easing::back_out(pop), true);
            if pop < 1.0 {
                let ring = Stroke::new(2.0, faded(GOLD, 1.0 - pop, is_dark));
                let spread = easing::cubic_out(pop) * POP_REACH;
                painter.circle_stroke(centre, self.radius * spread, ring);
            }
        }
    }

    pub fn paint_confetti(self, painter: &Painter, is_dark: bool) {
        for star in 0..self.earned {
            let flight = self.age_of(star) / SCRAP_SECONDS;
            if !(0.0..1.0).contains(&flight) {
                continue;
            }
            let source = star_centre(self.centre, star, self.radius);
            let first = usize::from(star) * SCRAPS_PER_STAR;
            for scrap in first..first + SCRAPS_PER_STAR {
                paint_scrap(painter, scrap, source, flight, is_dark);
            }
        }
    }

    /// The seconds since a star began to land, which are negative before it does.
    fn age_of(self, star: u8) -> f32 {
        self.time - FIRST_STAR_DELAY - f32::from(star) * STAR_INTERVAL
    }
}

/// Paints scrap number `index`, at a share `flight` of its way from `source`.
fn paint_scrap(painter: &Painter, index: usize, source: Pos2, flight: f32, is_dark: bool) {
    let angle = (index as f32 * DIRECTION_STEP).fract() * TAU;
    let strength = (index as f32 * THROW_STEP).fract();
    let direction = Vec2::angled(angle) + Vec2::UP * LOFT;
    let throw = direction * lerp(MIN_THROW..=MAX_THROW, strength) * easing::cubic_out(flight);
    let centre = source + throw + Vec2::DOWN * FALL * easing::quadratic_in(flight);
    let turn = Rot2::from_angle(angle + direction.x * flight * TAU);
    let opacity = 1.0 - easing::cubic_in(flight);
    let fill = faded(Hue::nth(index).colour(is_dark), opacity, is_dark);

    if index.is_multiple_of(SCRAPS_PER_GLIDER) {
        for cell in GLIDER {
            let centre = centre + turn * cell * (GLIDER_CELL_SIDE + 1.0);
            paint_square(painter, centre, GLIDER_CELL_SIDE, turn, fill);
        }
    } else {
        paint_square(painter, centre, CELL_SIDE, turn, fill);
    }
}

fn paint_square(painter: &Painter, centre: Pos2, side: f32, turn: Rot2, fill: Color32) {
    let corners = [
        vec2(-0.5, -0.5),
        vec2(0.5, -0.5),
        vec2(0.5, 0.5),
        vec2(-0.5, 0.5),
    ];
    let corners = corners.map(|corner| centre + turn * corner * side);
    painter.add(Shape::convex_polygon(corners.to_vec(), fill, Stroke::NONE));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::MAX_STARS;

    /// Calm mode shows this moment at once, and it stays on screen while the game sleeps.
    #[test]
    fn everything_has_come_to_rest_by_the_end() {
        let end = Celebration {
            centre: Pos2::ZERO,
            radius: 1.0,
            earned: MAX_STARS,
            time: SECONDS,
        };
        assert!(end.age_of(MAX_STARS - 1) > SCRAP_SECONDS.max(STAR_POP_SECONDS));
    }
}
