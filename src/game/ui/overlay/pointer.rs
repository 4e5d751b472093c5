//! What follows the pointer: the cell cursor, the mouse's icon, and the pattern that is held.

use bevy_egui::egui::{CursorIcon, Stroke};

use super::canvas::Canvas;
use super::ghost::paint_ghost;
use crate::game::drawing::Brush;
use crate::game::tools::{Held, Landing, SpecialDrag, Tool};
use crate::game::ui::game_state::GameState;
use crate::game::ui::paint::paint_arrowhead;
use crate::game::ui::toolbar::chosen_state;
use crate::life::{Cell, Rect};

/// Cells of fewer points are too small to ring under the pointer.
const MIN_HOVER_CELL_SIZE: f32 = 4.0;
/// The corner radius of that ring, as a share of the cell's side.
const HOVER_ROUNDING: f32 = 0.15;
const HOVER_OPACITY: f32 = 0.7;
/// Of the colour about to be drawn, which must let the cell under it show.
const PAINT_OPACITY: f32 = 0.45;

/// The heading arrow starts this share of the pattern's length from its middle, and `ARROW_GAP`
/// points further, which puts it clear of the cells.
const ARROW_CLEARANCE: f32 = 0.7;
const ARROW_GAP: f32 = 8.0;
const ARROW_LENGTH: f32 = 34.0;
const ARROW_SHAFT_LENGTH: f32 = 24.0;
const ARROWHEAD_LENGTH: f32 = 12.0;

pub fn paint_pointer(canvas: &Canvas, game: &GameState) {
    if let Some(shape) = game.grid.shape_preview() {
        paint_ghost(canvas, &shape, &game.grid.pattern().rule);
    }
    // A fit that is being shown is the ghost for now.
    if game.grid.shown_fit().is_some() {
        return;
    }
    let Some(cell) = game.grid.pointed_cell() else {
        return;
    };
    if game.grid.tools.cursor.is_some() {
        let stroke = Stroke::new(2.5, canvas.accent_colour());
        canvas.outline(Rect::of_cell(cell), 1.0, stroke);
    }
    if let Some(held) = &game.grid.tools.held {
        let landing = landing_of(held, cell, game);
        paint_ghost(canvas, &landing, &game.grid.pattern().rule);
        paint_heading(canvas, held, cell);
    } else if let Some(drag) = game.grid.special_drag() {
        let icon = match drag {
            SpecialDrag::Pan => CursorIcon::Grab,
            SpecialDrag::MoveCentre => CursorIcon::Move,
        };
        canvas.painter.ctx().set_cursor_icon(icon);
    } else {
        let icon = mouse_icon(game, cell);
        canvas.painter.ctx().set_cursor_icon(icon);
        paint_hovered_cell(canvas, game, cell);
        for image in game.grid.pointer_images(cell) {
            paint_hovered_cell(canvas, game, image);
        }
    }
}

fn mouse_icon(game: &GameState, cell: Cell) -> CursorIcon {
    let is_over_selection = game
        .grid
        .tools
        .selection
        .is_some_and(|area| area.contains(cell));
    match game.grid.tools.tool {
        Tool::Hand => CursorIcon::Grab,
        Tool::Select | Tool::Draw if is_over_selection => CursorIcon::Move,
        Tool::Select => CursorIcon::Crosshair,
        Tool::Draw if game.grid.tools.brush != Brush::Free => CursorIcon::Crosshair,
        Tool::Draw => CursorIcon::Default,
    }
}

/// Rings the cell that a click would draw on, in the chosen colour if there is a choice.
fn paint_hovered_cell(canvas: &Canvas, game: &GameState, cell: Cell) {
    let can_draw = game.grid.tools.tool == Tool::Draw && game.grid.topology().area().contains(cell);
    if !can_draw || canvas.cell_size < MIN_HOVER_CELL_SIZE {
        return;
    }
    let corner_radius = canvas.cell_size * HOVER_ROUNDING;
    let stroke = Stroke::new(1.0, canvas.faded(canvas.accent_colour(), HOVER_OPACITY));
    if let Some(state) = chosen_state(game) {
        let paint = canvas.state_colour(state);
        // Under the lens, a colour in the middle of a cell is its next state.
        if !game.grid.look.lens {
            canvas.fill(Rect::of_cell(cell), canvas.faded(paint, PAINT_OPACITY));
        }
        canvas.ring(cell, 0.0, corner_radius, Stroke::new(3.0, paint));
    }
    canvas.ring(cell, 0.0, corner_radius, stroke);
}

/// Where the held pattern would land. In a puzzle, cells outside the player's area don't fit.
fn landing_of(held: &Held, cell: Cell, game: &GameState) -> Landing {
    let on_board = Landing::of(&held.cells, cell, game.grid.topology());
    let Some(puzzle) = game.grid.current_puzzle() else {
        return on_board;
    };
    let fits = puzzle.within_areas(&on_board.fits);
    let lost = on_board.fits.without(&fits);
    Landing { fits, lost }
}

/// Paints an arrow ahead of a held spaceship, to show which way it will go.
fn paint_heading(canvas: &Canvas, held: &Held, cell: Cell) {
    let Some((dx, dy)) = held.heading else {
        return;
    };
    let Some(bounds) = held.cells.translated(cell).and_then(|cells| cells.bounds()) else {
        return;
    };
    let area = canvas.ui_from_cells(bounds);
    let direction = canvas.on_lattice([dx as f64, dy as f64]).normalized();
    let pattern_length = (direction * area.size()).length();
    let start = area.center() + direction * (pattern_length * ARROW_CLEARANCE + ARROW_GAP);
    let shaft_end = start + direction * ARROW_SHAFT_LENGTH;
    let tip = start + direction * ARROW_LENGTH;

    let accent = canvas.accent_colour();
    let painter = &canvas.painter;
    painter.line_segment([start, shaft_end], Stroke::new(2.5, accent));
    paint_arrowhead(painter, tip, direction, ARROWHEAD_LENGTH, accent);
}
