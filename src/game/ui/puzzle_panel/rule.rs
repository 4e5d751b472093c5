//! The rule of a puzzle that isn't played in Life, in a sentence and a row of swatches.

use bevy_egui::egui::{Label, RichText, Sense, Ui, Vec2, vec2};

use super::NOTE_FONT_SIZE;
use crate::catalog::featured;
use crate::game::ui::context::UiContext;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{SWATCH_SIDE, paint_swatch};
use crate::life::Rule;
use crate::picture::StatePalette;
use crate::text::msg;

/// Between the swatches and their names, in points.
const SPACING: Vec2 = vec2(5.0, 2.0);

pub fn rule_ui(ui: &mut Ui, ctx: &UiContext, rule: &Rule) {
    if rule.state_count() > 2 {
        swatches_ui(ui, ctx, rule);
    }
    let Some(featured) = featured(rule) else {
        return;
    };
    let how = msg!(format!("solving-rule-{}", featured.id));
    let how = ctx.lookup(&how);
    let text = how.unwrap_or_else(|| ctx.say(&featured.about()));
    ui.label(RichText::new(text).size(NOTE_FONT_SIZE));
}

/// Two to a row, which leaves room for long names.
fn swatches_ui(ui: &mut Ui, ctx: &UiContext, rule: &Rule) {
    let palette = StatePalette::new(rule, ctx.theme);
    let states: Vec<u8> = (1..=u8::MAX)
        .filter(|&state| rule.has_state(state))
        .collect();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = SPACING;
        ui.spacing_mut().interact_size.y = SWATCH_SIDE;
        for row in states.chunks(2) {
            ui.horizontal(|ui| {
                for &state in row {
                    let (place, _) =
                        ui.allocate_exact_size(Vec2::splat(SWATCH_SIDE), Sense::hover());
                    paint_swatch(ui, place.center(), colour(palette.colour(state)));
                    let name = RichText::new(ctx.say(&rule.state_name(state)));
                    ui.add(Label::new(name.size(NOTE_FONT_SIZE)).truncate());
                }
            });
        }
    });
}
