//! A lesson on the screen: a strip with its title and steps, and a bubble with what to do now.

use bevy_egui::egui::{Align, FontId, Id, Label, Layout, Rect, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icons;

use super::bubble::{Subject, bubble_height, bubble_ui, reaches_from_foot, ring_control};
use super::guess::{guess_buttons_ui, guess_result_ui};
use crate::catalog::lessons;
use crate::game::action::LearnAction;
use crate::game::document::LessonState;
use crate::game::input::Shortcut;
use crate::game::ui::buttons::PILL;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::overlay::Canvas;
use crate::life::Cells;
use crate::text::msg;

const INSTRUCTION_FONT_SIZE: f32 = 16.0;
/// The points that a drawing's bubble grows by, for its button and its warning of stray cells. They
/// are allowed for from the start, so that it doesn't change sides at the first click.
const RESTART_HEIGHT: f32 = 80.0;
/// Each step has a bar of this many points in the strip.
const STEP_BAR_WIDTH: f32 = 22.0;
const STEP_BAR_HEIGHT: f32 = 7.0;

pub fn lesson_strip_ui(ui: &mut Ui, ctx: &mut UiContext, state: &LessonState) {
    let title = ctx.word(&format!("lesson-{}", state.lesson().id));
    let title = RichText::new(format!("{}. {title}", state.index + 1)).heading();
    ui.horizontal(|ui| {
        // The right end is laid out first, so that the title can be cut to the space that is left.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ctx
                .icon_button(ui, "leave", icons::X, Shortcut::Sandbox)
                .clicked()
            {
                ctx.send(LearnAction::Leave);
            }
            step_bars_ui(ui, ctx, state);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(title).truncate());
            });
        });
    });
}

/// A bar for each step, lit once the step is done.
fn step_bars_ui(ui: &mut Ui, ctx: &UiContext, state: &LessonState) {
    let steps = state.lesson().steps.len();
    let pitch = STEP_BAR_WIDTH + 4.0;
    let size = vec2(pitch * steps as f32 + 8.0, STEP_BAR_HEIGHT);
    let (row, response) = ui.allocate_exact_size(size, Sense::hover());
    for step in 0..steps {
        let fill = if step < state.step {
            ctx.primary_colour()
        } else {
            ui.visuals().widgets.hovered.bg_fill
        };
        let corner = row.min + vec2(pitch * step as f32, 0.0);
        let bar = Rect::from_min_size(corner, vec2(STEP_BAR_WIDTH, STEP_BAR_HEIGHT));
        ui.painter().rect_filled(bar, PILL, fill);
    }
    let step = shown_step_number(state).min(steps);
    response.on_hover_text(ctx.say(&msg!("lesson-progress", step = step, steps = steps)));
}

/// Shows nothing unless the board is a lesson.
pub fn lesson_bubble_ui(canvas: &Canvas, board: Rect, ctx: &mut UiContext, game: &GameState) {
    let Some(state) = game.grid.lesson_state() else {
        return;
    };
    let egui_ctx = canvas.painter.ctx();
    let id = Id::new(("lesson", state.index, shown_step_number(state)));
    let subject = if is_between_steps(state) {
        // It stays where it was while the player sees what has happened.
        let last = egui_ctx.data(|data| data.get_temp(id));
        last.unwrap_or(Subject::Board)
    } else {
        subject_of(canvas, board, ctx, game, state)
    };
    egui_ctx.data_mut(|data| data.insert_temp(id, subject));

    if let Some(control) = ctx.spotlight.place()
        && !matches!(subject, Subject::Board)
        && !is_between_steps(state)
        && !game.grid.simulation().is_running()
    {
        ring_control(egui_ctx, ctx, id, control);
    }
    bubble_ui(egui_ctx, ctx, id, board, subject, |ui, ctx| {
        guess_result_ui(ui, ctx, game.grid, state);
        instructions_ui(ui, ctx, game.grid.cells(), state);
        if state.is_guessing() {
            guess_buttons_ui(ui, ctx, game.grid, state);
        }
    });
}

fn subject_of(
    canvas: &Canvas,
    board: Rect,
    ctx: &UiContext,
    game: &GameState,
    state: &LessonState,
) -> Subject {
    let Some(step) = state.current_step() else {
        return Subject::Board;
    };
    // Once a pattern has been picked, what is left to do is on the board.
    if game.grid.tools.held.is_some() && step.until.stamped.is_some() {
        return Subject::Board;
    }
    let words = ctx.word(&format!(
        "lesson-{}.step{}",
        state.lesson().id,
        state.step + 1
    ));
    let font = FontId::proportional(INSTRUCTION_FONT_SIZE);
    let mut height = bubble_height(canvas.painter.ctx(), board, words, font);
    if step.named_control().is_none() {
        height += RESTART_HEIGHT;
    }
    let marks = step.marks.bounds().map(|marks| canvas.ui_from_cells(marks));
    if let Some(control) = ctx.spotlight.place()
        && marks.is_none_or(|marks| !reaches_from_foot(board, height, marks))
    {
        return Subject::Control(control);
    }
    let Some(cells) = state.start_cells.union(&step.marks).bounds() else {
        return Subject::Board;
    };
    let all = canvas.ui_from_cells(cells);
    Subject::Cells {
        all,
        marks: marks.unwrap_or(all),
        height,
    }
}

fn instructions_ui(ui: &mut Ui, ctx: &mut UiContext, cells: &Cells, state: &LessonState) {
    let id = format!("lesson-{}", state.lesson().id);
    if is_finished(state) {
        let praise = format!("{} {}", icons::CHECK_CIRCLE, ctx.word("lesson-finished"));
        ui.label(RichText::new(praise).heading().color(ctx.primary_colour()));
    }
    ui.label(instructions(ctx, &id, state).size(INSTRUCTION_FONT_SIZE));

    let is_about_drawing = state
        .current_step()
        .is_some_and(|step| step.named_control().is_none());
    let was_edited = is_about_drawing && *cells != state.start_cells;
    if is_finished(state) {
        next_activity_ui(ui, ctx, state.index);
    } else if was_edited && !is_between_steps(state) {
        restart_ui(ui, ctx, state, cells);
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
        RichText::new(format!("{} {}", icons::CHECK, ctx.word(&step_id))).weak()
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
        if ctx
            .primary_button(ui, "next-lesson", icons::ARROW_RIGHT, None)
            .clicked()
        {
            ctx.send(LearnAction::Lesson(next_index));
        }
    } else if ctx
        .primary_button(ui, "puzzles", icons::PUZZLE_PIECE, None)
        .clicked()
    {
        ctx.send(LearnAction::Puzzle(0));
    }
}

/// The button that restarts the step, and a warning if a drawing has cells that it shouldn't.
fn restart_ui(ui: &mut Ui, ctx: &mut UiContext, state: &LessonState, cells: &Cells) {
    if ctx
        .icon_button(ui, "restart-step", icons::ARROW_COUNTER_CLOCKWISE, None)
        .clicked()
    {
        ctx.send(LearnAction::RestartStep);
    }
    if let Some(wanted) = state.drawing()
        && !cells.without(&wanted).is_empty()
    {
        ui.colored_label(ctx.accent_colour(), ctx.word("lesson-strays"));
    }
}
