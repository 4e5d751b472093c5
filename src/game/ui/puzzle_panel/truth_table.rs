//! A gate's truth table. Each row is a case: its inputs, the output that it needs, and how it went.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Sense, Ui, vec2};
use egui_phosphor::regular as icons;

use super::tile::tile_ui;
use crate::catalog::Puzzle;
use crate::game::action::LearnAction;
use crate::game::document::PuzzleState;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::colour;

// All in points.
/// The least that the table needs.
pub const TABLE_WIDTH: f32 = 122.0;
const HEAD_HEIGHT: f32 = 15.0;
const ROW_HEIGHT: f32 = 21.0;
const ROW_GAP: f32 = 2.0;
const HEAD_FONT_SIZE: f32 = 11.5;
const ROW_FONT_SIZE: f32 = 14.0;

// The middles of the columns, as shares of the table's width.
const INPUTS_COLUMN: f32 = 0.2;
const ARROW_COLUMN: f32 = 0.43;
const OUTPUT_COLUMN: f32 = 0.61;
const RESULT_COLUMN: f32 = 0.87;

pub fn table_height(puzzle: &Puzzle) -> f32 {
    HEAD_HEIGHT + puzzle.cases.len() as f32 * (ROW_GAP + ROW_HEIGHT)
}

pub fn truth_table_ui(ui: &mut Ui, ctx: &mut UiContext, state: &PuzzleState, width: f32) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        let (head, _) = ui.allocate_exact_size(vec2(width, HEAD_HEIGHT), Sense::hover());
        let weak = ui.visuals().weak_text_color();
        let inputs = state
            .puzzle()
            .cases
            .iter()
            .take(1)
            .flat_map(|case| case.inputs());
        let names: Vec<String> = inputs.map(|(name, _)| name.to_string()).collect();
        // The names are as large as the digits, so that each stands over its own.
        paint_entry(
            ui,
            head,
            INPUTS_COLUMN,
            &names.join(" "),
            bold(ROW_FONT_SIZE),
            weak,
        );
        let output = ctx.word("solving-output");
        paint_entry(ui, head, OUTPUT_COLUMN, &output, bold(HEAD_FONT_SIZE), weak);
        for case in 0..state.puzzle().cases.len() {
            row_ui(ui, ctx, state, case, width);
        }
    });
}

fn row_ui(ui: &mut Ui, ctx: &mut UiContext, state: &PuzzleState, index: usize, width: f32) {
    let case = &state.puzzle().cases[index];
    let highlight = (state.case() == index).then(|| ctx.primary_colour());
    let tile = tile_ui(ui, vec2(width, ROW_HEIGHT), &case.label, highlight);

    let ink = ui.visuals().text_color();
    let weak = ui.visuals().weak_text_color();
    let filled = || bold(ROW_FONT_SIZE);
    let plain = || FontId::proportional(ROW_FONT_SIZE);
    let output = if case.fires() { "1" } else { "0" };
    let (sign, sign_font, sign_ink) = match state.case_result(index) {
        Some(true) => (
            icons::CHECK_CIRCLE,
            filled(),
            Hue::Green.colour(ctx.colours.is_dark),
        ),
        Some(false) => (icons::X_CIRCLE, filled(), colour(ctx.colours.death)),
        None => (icons::CIRCLE_DASHED, plain(), weak),
    };
    paint_entry(ui, tile.rect, INPUTS_COLUMN, &case.label, filled(), ink);
    paint_entry(
        ui,
        tile.rect,
        ARROW_COLUMN,
        icons::ARROW_RIGHT,
        plain(),
        weak,
    );
    paint_entry(ui, tile.rect, OUTPUT_COLUMN, output, filled(), ink);
    paint_entry(ui, tile.rect, RESULT_COLUMN, sign, sign_font, sign_ink);

    if ctx.with_tooltip(tile, "solving-inputs", None).clicked() {
        ctx.send(LearnAction::ShowCase(index));
    }
}

fn paint_entry(ui: &Ui, row: Rect, column: f32, text: &str, font: FontId, ink: Color32) {
    let middle = row.left_center() + vec2(row.width() * column, 0.0);
    ui.painter()
        .text(middle, Align2::CENTER_CENTER, text, font, ink);
}
