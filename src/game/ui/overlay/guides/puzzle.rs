//! What a puzzle marks on the board: its zones, the player's pieces, a hint, and what went wrong.

use bevy_egui::egui::emath::easing;
use bevy_egui::egui::{self, Align2, Id, Stroke, StrokeKind};
use egui_phosphor::regular as icons;

use super::trials::paint_trials;
use super::zones::paint_zones;
use crate::catalog::Clue;
use crate::game::document::{Document, Outcome, PuzzleState};
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::overlay::Canvas;
use crate::game::ui::paint::{colour, paint_arrowhead, translucent};
use crate::game::ui::puzzle_panel::HINT_HUE;
use crate::life::{Cells, Rect};

// As shares of a cell's side.
const RING_THICKNESS: f32 = 0.1;
const RING_ROUNDING: f32 = 0.2;
const STUD_RADIUS: f32 = 0.13;

// All in points.
const MIN_RING_THICKNESS: f32 = 1.2;
const MAX_RING_THICKNESS: f32 = 3.5;
/// A smaller cell has no room for a stud inside its ring.
const MIN_CELL_SIZE_FOR_STUD: f32 = 10.0;
/// Between a piece and the line that shows that it can be picked up.
const GRIP_MARGIN: f32 = 4.0;
const ICON_SIZE: f32 = 16.0;
/// Between a place of a miss and its ring, which closes in from `MISS_SWOOP` further out.
const MISS_MARGIN: f32 = 7.0;
const MISS_SWOOP: f32 = 26.0;
const MISS_CORNER_RADIUS: f32 = 14.0;
const MISS_LINE_WIDTH: f32 = 2.5;
/// From the board's edge to the middle of the marker of a place that is out of view.
const MARKER_INSET: f32 = 30.0;
const MARKER_RADIUS: f32 = 11.0;
const MARKER_ARROW_LENGTH: f32 = 11.0;

const HINT_FILL_OPACITY: f32 = 0.22;
const BAND_OPACITY: f32 = 0.3;
const MISS_SWOOP_SECONDS: f32 = 0.45;

pub fn paint_puzzle_marks(
    canvas: &Canvas,
    ctx: &UiContext,
    document: &Document,
    state: &PuzzleState,
) {
    let has_run = document.offset() > 0;
    paint_zones(canvas, ctx, state, has_run);
    if !has_run {
        if let Some(clue) = state.clue() {
            shade_band(canvas, &clue);
        }
        mark_own_cells(canvas, &state.placed_cells());
        if let Some(piece) = state.outlined_piece() {
            outline_hint(canvas, &piece);
        }
        paint_trials(canvas, ctx, document, state.trials());
    }
    if let Some(bounds) = document.pointed_piece().and_then(Cells::bounds) {
        canvas.outline(
            bounds,
            GRIP_MARGIN,
            Stroke::new(2.0, canvas.accent_colour()),
        );
    }
    if let Some(Outcome::Missed(miss)) = state.outcome() {
        mark_places(canvas, ctx, &miss.places);
    }
}

fn ring_thickness(canvas: &Canvas) -> f32 {
    (canvas.cell_size * RING_THICKNESS).clamp(MIN_RING_THICKNESS, MAX_RING_THICKNESS)
}

/// The player's cells have a rim and a stud, which the given ones lack.
fn mark_own_cells(canvas: &Canvas, cells: &Cells) {
    let rim = Stroke::new(ring_thickness(canvas), canvas.accent_colour());
    let ground = colour(canvas.colours.ground);
    cells.for_each_in(canvas.view.visible(), |cell| {
        canvas.ring(cell, 0.0, canvas.cell_size * RING_ROUNDING, rim);
        if canvas.cell_size >= MIN_CELL_SIZE_FOR_STUD {
            let radius = canvas.cell_size * STUD_RADIUS;
            canvas
                .painter
                .circle_filled(canvas.centre_of(cell), radius, ground);
        }
    });
}

fn shade_band(canvas: &Canvas, clue: &Clue) {
    let ink = HINT_HUE.colour(canvas.colours.is_dark);
    for &cell in &clue.band {
        canvas.fill(Rect::of_cell(cell), translucent(ink, BAND_OPACITY));
        canvas.ring(cell, 1.0, 2.0, Stroke::new(1.0, ink));
    }
}

/// Hollow cells where a piece of the solution goes, with the hints' lamp at their corner.
fn outline_hint(canvas: &Canvas, piece: &Cells) {
    let Some(bounds) = piece.bounds() else {
        return;
    };
    let ink = HINT_HUE.colour(canvas.colours.is_dark);
    let rim = Stroke::new(ring_thickness(canvas), ink);
    piece.for_each_in(canvas.view.visible(), |cell| {
        canvas.fill(Rect::of_cell(cell), canvas.faded(ink, HINT_FILL_OPACITY));
        canvas.ring(cell, 0.0, canvas.cell_size * RING_ROUNDING, rim);
    });
    let corner = canvas.ui_from_cells(bounds).right_top();
    let font = bold(ICON_SIZE);
    canvas
        .painter
        .text(corner, Align2::LEFT_BOTTOM, icons::LIGHTBULB, font, ink);
}

fn mark_places(canvas: &Canvas, ctx: &UiContext, places: &[Rect]) {
    if places.is_empty() {
        return;
    }
    let painter = &canvas.painter;
    let progress = ctx.progress(painter.ctx(), Id::new("miss rings"), MISS_SWOOP_SECONDS);
    let arrival = easing::cubic_out(progress);
    let margin = MISS_MARGIN + MISS_SWOOP * (1.0 - arrival);
    let line = Stroke::new(
        MISS_LINE_WIDTH,
        canvas.faded(canvas.death_colour(), arrival),
    );
    for &place in places {
        let area = canvas.ui_from_cells(place);
        if area.intersects(painter.clip_rect()) {
            let ring = area.expand(margin);
            painter.rect_stroke(ring, MISS_CORNER_RADIUS, line, StrokeKind::Outside);
        } else {
            point_beyond_edge(canvas, area);
        }
    }
}

/// A marker at the edge of the board, with an arrow towards `place`.
fn point_beyond_edge(canvas: &Canvas, place: egui::Rect) {
    let painter = &canvas.painter;
    let room = painter.clip_rect().shrink(MARKER_INSET);
    // `clamp` would panic on a board too small to have any room.
    let centre = place.center().max(room.min).min(room.max);
    let direction = (place.center() - centre).normalized();
    let ink = canvas.death_colour();
    let tip = centre + direction * (MARKER_RADIUS + MARKER_ARROW_LENGTH);
    paint_arrowhead(painter, tip, direction, MARKER_ARROW_LENGTH, ink);
    painter.circle_filled(centre, MARKER_RADIUS, ink);
    let ground = colour(canvas.colours.ground);
    painter.text(centre, Align2::CENTER_CENTER, "!", bold(ICON_SIZE), ground);
}
