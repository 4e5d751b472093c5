//! The marks that show where a lesson or a puzzle wants cells.

mod puzzle;
mod trials;
mod zones;

use bevy_egui::egui::Stroke;

use self::puzzle::paint_puzzle_marks;
use super::canvas::Canvas;
use crate::game::document::LessonState;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::life::Cells;

const MARK_INSET: f32 = 2.0;
const MARK_CORNER_RADIUS: f32 = 4.0;

pub fn paint_guides(canvas: &Canvas, ctx: &UiContext, game: &GameState) {
    if let Some(state) = game.grid.puzzle_state() {
        paint_puzzle_marks(canvas, ctx, game.grid, state);
    } else if let Some(state) = game.grid.lesson_state() {
        paint_lesson_marks(canvas, state, &game.grid.pattern().cells);
    }
}

/// Rings the cells that the step marks. If it asks for a drawing, missing cells are ringed too and
/// stray ones are crossed.
fn paint_lesson_marks(canvas: &Canvas, state: &LessonState, cells: &Cells) {
    let Some(step) = state.current_step() else {
        return;
    };
    // The step's board hasn't been set up yet.
    if state.begins_in.is_some() {
        return;
    }
    let visible = canvas.view.visible();
    let mut marks = step.marks.clone();
    if let Some(wanted) = state.drawing() {
        let missing = wanted.without(cells);
        marks = marks.union(&missing);
        let strays = cells.without(&wanted);
        strays.for_each_in(visible, |cell| canvas.cross(cell));
    }
    let stroke = Stroke::new(2.0, canvas.accent_colour());
    marks.for_each_in(visible, |cell| {
        canvas.ring(cell, MARK_INSET, MARK_CORNER_RADIUS, stroke);
    });
}
