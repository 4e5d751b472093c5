//! A mark for each answer of one piece that has failed, so that no try is made twice.
//!
//! A ship's mark is an arrowhead, and any other piece's a dot. It is faint if the piece met nothing,
//! so the marks add up to a map of where things happen.

use bevy_egui::egui::{Stroke, vec2};

use crate::game::document::{Document, FailedTrial};
use crate::game::ui::context::UiContext;
use crate::game::ui::overlay::Canvas;
use crate::game::ui::overlay::explain::paint_label;
use crate::game::ui::paint::paint_arrowhead;
use crate::life::Rect;
use crate::text::msg;

// As shares of a cell's side.
const DOT_RADIUS: f32 = 0.1;
const ARROW_LENGTH: f32 = 0.3;
/// From the middle of the cell to the arrowhead's tip, so that each heading has a side of its own.
const ARROW_REACH: f32 = 0.45;

// All in points.
const MIN_DOT_RADIUS: f32 = 2.0;
const MIN_ARROW_LENGTH: f32 = 5.5;
const RING_INSET: f32 = 1.5;
const RING_CORNER_RADIUS: f32 = 2.0;

const WIDE_OPACITY: f32 = 0.4;
/// A label tells of no more than this many tries, the latest first.
const MAX_LINES: usize = 4;

pub fn paint_trials(canvas: &Canvas, ctx: &UiContext, document: &Document, trials: &[FailedTrial]) {
    for trial in trials {
        paint_mark(canvas, trial);
    }
    explain_pointed(canvas, ctx, document, trials);
}

fn paint_mark(canvas: &Canvas, trial: &FailedTrial) {
    let centre = canvas.centre_of(trial.piece.middle());
    let mut ink = canvas.death_colour();
    if trial.miss.is_wide {
        ink = canvas.faded(ink, WIDE_OPACITY);
    }
    let Some((dx, dy)) = trial.heading else {
        let radius = (canvas.cell_size * DOT_RADIUS).max(MIN_DOT_RADIUS);
        canvas.painter.circle_filled(centre, radius, ink);
        return;
    };
    let direction = vec2(dx as f32, dy as f32).normalized();
    let tip = centre + direction * canvas.cell_size * ARROW_REACH;
    let length = (canvas.cell_size * ARROW_LENGTH).max(MIN_ARROW_LENGTH);
    paint_arrowhead(&canvas.painter, tip, direction, length, ink);
}

/// With a piece in hand, only the try that a click would repeat is told of.
fn explain_pointed(canvas: &Canvas, ctx: &UiContext, document: &Document, trials: &[FailedTrial]) {
    let Some(cell) = document.pointed_cell() else {
        return;
    };
    let held = document.held_piece(cell);
    let is_pointed = |trial: &&FailedTrial| match &held {
        Some(piece) => trial.piece == *piece,
        None => trial.piece.middle() == cell,
    };
    let latest_first = trials.iter().rev();
    let pointed: Vec<&FailedTrial> = latest_first.filter(is_pointed).take(MAX_LINES).collect();
    let Some(latest) = pointed.first() else {
        return;
    };
    let cells = &latest.piece.cells;
    let line = Stroke::new(1.0, canvas.death_colour());
    cells.for_each_in(canvas.view.visible(), |cell| {
        canvas.ring(cell, RING_INSET, RING_CORNER_RADIUS, line);
    });
    let lines: Vec<String> = pointed
        .iter()
        .map(|trial| ctx.say(&msg!("solving-tried", miss = trial.miss.message.clone())))
        .collect();
    let subject = canvas.ui_from_cells(cells.bounds().unwrap_or(Rect::of_cell(cell)));
    let prefers_above = true;
    paint_label(canvas, subject, prefers_above, lines.join("\n"));
}
