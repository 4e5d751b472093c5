//! The panel's contents during a lesson.

use bevy_egui::egui::{RichText, Ui};

use super::{INSTRUCTION_FONT_SIZE, heading_ui};
use crate::catalog::lessons;
use crate::game::action::LearnAction;
use crate::game::document::LessonState;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::life::Cells;
use crate::text::msg;

pub fn lesson_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &LessonState) {
    let id = format!("lesson-{}", state.lesson().id);
    let title = ctx.word(&id);
    if is_finished(state) {
        heading_ui(ui, ctx, format!("{title}  ✔"), None);
    } else {
        let step = shown_step_number(state);
        let steps = state.lesson().steps.len();
        let progress = msg!("lesson-progress", step = step, steps = steps);
        heading_ui(ui, ctx, title, Some(progress));
    }

    ui.label(instructions(ctx, &id, state).size(INSTRUCTION_FONT_SIZE));

    let cells = &game.grid.pattern().cells;
    let starting_cells = &state.start_cells;
    if is_finished(state) {
        next_activity_ui(ui, ctx, state.index);
    } else if !is_between_steps(state) && cells != starting_cells {
        ui.horizontal(|ui| restart_ui(ui, ctx, state, cells));
    }
}

fn is_finished(state: &LessonState) -> bool {
    state.step >= state.lesson().steps.len()
}

/// Whether a step has just been done, and the next has yet to set up its board.
fn is_between_steps(state: &LessonState) -> bool {
    state.begins_in.is_some()
}

/// Counts from 1. Between steps it is the step just done, because the next one's words are about a
/// board that isn't there yet.
fn shown_step_number(state: &LessonState) -> usize {
    if is_between_steps(state) {
        state.step
    } else {
        state.step + 1
    }
}

/// `id` is that of the lesson's message, which has an attribute for each step.
fn instructions(ctx: &UiContext, id: &str, state: &LessonState) -> RichText {
    let step_id = format!("{id}.step{}", shown_step_number(state));
    if is_between_steps(state) {
        RichText::new(format!("✔ {}", ctx.word(&step_id))).weak()
    } else if is_finished(state) {
        RichText::new(ctx.word(&format!("{id}.done")))
    } else {
        RichText::new(ctx.word(&step_id))
    }
}

/// A button for the next lesson or, after the last one, for the first puzzle.
fn next_activity_ui(ui: &mut Ui, ctx: &mut UiContext, lesson_index: usize) {
    let next_index = lesson_index + 1;
    if next_index < lessons().len() {
        if ctx.button(ui, "next-lesson", "").clicked() {
            ctx.send(LearnAction::Lesson(next_index));
        }
    } else if ctx.button(ui, "puzzles", "").clicked() {
        ctx.send(LearnAction::Puzzle(0));
    }
}

/// The button that restarts the step, and a warning if a drawing has cells that it shouldn't.
fn restart_ui(ui: &mut Ui, ctx: &mut UiContext, state: &LessonState, cells: &Cells) {
    if ctx.button(ui, "restart-step", "").clicked() {
        ctx.send(LearnAction::RestartStep);
    }
    if let Some(wanted) = state.drawing()
        && !cells.without(&wanted).is_empty()
    {
        ui.colored_label(ctx.accent_colour(), ctx.word("lesson-strays"));
    }
}
