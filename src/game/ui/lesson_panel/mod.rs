//! The panel above the board that gives a lesson's instructions or a puzzle's task.

mod lesson;
mod puzzle;

use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};

use self::lesson::lesson_ui;
use self::puzzle::puzzle_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::state::Panels;
use crate::game::action::LearnAction;
use crate::game::document::{Exercise, PuzzleState};
use crate::text::UserMessage;

/// In points. The board below would jump about if the panel followed its text exactly.
const MIN_HEIGHT: f32 = 92.0;
/// A panel with fewer points across wraps its text more, and so is given more height.
const NARROW_WIDTH: f32 = 700.0;
const MIN_HEIGHT_WHEN_NARROW: f32 = 112.0;
const INSTRUCTION_FONT_SIZE: f32 = 15.0;

pub fn lesson_panel_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let min_height = if ui.available_width() < NARROW_WIDTH {
        MIN_HEIGHT_WHEN_NARROW
    } else {
        MIN_HEIGHT
    };
    ui.set_min_height(min_height);
    match game.grid.exercise() {
        Some(Exercise::Lesson(state)) => lesson_ui(ui, ctx, game, state),
        Some(Exercise::Puzzle(PuzzleState { index, outcome })) => {
            puzzle_ui(ui, ctx, game, *index, *outcome, &mut panels.hinted_puzzle);
        }
        None => {}
    }
}

/// The title on the left, and a detail and the Leave button on the right.
fn heading_ui(ui: &mut Ui, ctx: &mut UiContext, title: String, detail: Option<UserMessage>) {
    let title = RichText::new(title).heading().color(ctx.primary_colour());
    ui.horizontal(|ui| {
        // The right end is laid out first, so that the title can be cut to the space that is left.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ctx.button(ui, "leave", "").clicked() {
                ctx.send(LearnAction::Leave);
            }
            if let Some(detail) = detail {
                ui.weak(ctx.say(&detail));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(title).truncate());
            });
        });
    });
}
