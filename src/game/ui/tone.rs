//! The icon and the colour that tell an outcome's kind at a glance.

use bevy_egui::egui::{Color32, Visuals};
use egui_phosphor::regular as icons;

use super::context::UiContext;
use super::hues::Hue;
use crate::analysis::{Effect, Tally};

/// No two kinds differ by colour alone.
#[derive(Clone, Copy)]
pub struct Tone {
    pub icon: &'static str,
    pub colour: Color32,
}

impl Tone {
    pub fn of(effect: &Effect, ctx: &UiContext, visuals: &Visuals) -> Self {
        let is_dark = ctx.colours.is_dark;
        let good = Hue::Green.colour(is_dark);
        let new = Hue::Blue.colour(is_dark);
        let bad = Hue::Pink.colour(is_dark);
        let quiet = visuals.weak_text_color();
        let has_ship = effect.tallies().iter().any(Tally::moves);
        let (icon, colour) = match effect {
            _ if effect.is_clean() => (icons::CHECK_CIRCLE, good),
            Effect::TouchesNothing => (icons::MINUS_CIRCLE, quiet),
            Effect::Changing => (icons::QUESTION, quiet),
            Effect::BreaksBoard { .. }
            | Effect::Leaves {
                breaks_gun: true, ..
            } => (icons::WARNING, bad),
            Effect::KeepsGrowing | Effect::StopsOneStream { .. } => (icons::TREND_UP, new),
            Effect::Repeats { period } if *period > 1 => (icons::REPEAT, new),
            Effect::Moves { .. } | Effect::SendsStream { .. } => (icons::PAPER_PLANE_TILT, new),
            _ if has_ship => (icons::PAPER_PLANE_TILT, new),
            _ => (icons::SHAPES, new),
        };
        Self { icon, colour }
    }

    /// For a remark that tells no outcome.
    pub fn quiet(icon: &'static str, visuals: &Visuals) -> Self {
        Self {
            icon,
            colour: visuals.weak_text_color(),
        }
    }
}
