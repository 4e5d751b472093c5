//! The tooltip that breaks the population down by state.

use bevy_egui::egui::{Grid, Sense, TextWrapMode, Ui, Vec2};

use crate::game::ui::context::UiContext;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{SWATCH_SIDE, paint_swatch};
use crate::life::Pattern;
use crate::picture::StatePalette;

/// More rows wouldn't fit in the smallest window, so the other states share one.
const MAX_LISTED_STATES: usize = 20;

pub fn state_counts_ui(ui: &mut Ui, ctx: &UiContext, pattern: &Pattern) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.label(ctx.language.number(pattern.cells.population()));

    let palette = StatePalette::new(&pattern.rule, ctx.theme);
    let counts = pattern.cells.state_counts();
    let (listed, others) = counts.split_at(counts.len().min(MAX_LISTED_STATES));
    let grid = Grid::new("state-counts")
        .min_col_width(0.0)
        .min_row_height(18.0)
        .spacing([10.0, 2.0]);
    grid.show(ui, |ui| {
        for &(state, count) in listed {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(SWATCH_SIDE), Sense::hover());
            paint_swatch(ui, swatch.center(), colour(palette.colour(state)));
            ui.label(ctx.say(&pattern.rule.state_name(state)));
            ui.label(ctx.language.number(count));
            ui.end_row();
        }
        if !others.is_empty() {
            let count: u128 = others.iter().map(|&(_, count)| count).sum();
            ui.label("");
            ui.weak(ctx.word("status-other-states"));
            ui.label(ctx.language.number(count));
            ui.end_row();
        }
    });
}
