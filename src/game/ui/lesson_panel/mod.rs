//! What a lesson or a puzzle adds to the window.

mod bubble;
mod lesson;
mod puzzle;

use bevy_egui::egui::{Label, RichText, Ui};

pub use self::lesson::{lesson_bubble_ui, lesson_strip_ui};
use self::puzzle::puzzle_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::state::Panels;
use crate::game::document::{Exercise, PuzzleState};
use crate::text::UserMessage;

const INSTRUCTION_FONT_SIZE: f32 = 15.0;

pub fn puzzle_panel_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if let Some(Exercise::Puzzle(PuzzleState { index, outcome })) = game.grid.exercise() {
        puzzle_ui(ui, ctx, game, *index, *outcome, &mut panels.hinted_puzzle);
    }
}

fn heading_ui(ui: &mut Ui, ctx: &mut UiContext, title: String, detail: Option<UserMessage>) {
    let title = RichText::new(title).heading().color(ctx.primary_colour());
    ui.add(Label::new(title).truncate());
    if let Some(detail) = detail {
        ui.weak(ctx.say(&detail));
    }
}
