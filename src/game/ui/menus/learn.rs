//! The Learn menu: the lessons and the puzzles, with a tick beside those that are done.

use bevy_egui::egui::{Response, Ui};

use super::scrolling_menu_ui;
use crate::catalog::{lessons, puzzles};
use crate::game::action::LearnAction;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::widgets::menu_row_ui;

pub fn learn_menu_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    ui.weak(ctx.word("lessons"));
    lessons_ui(ui, ctx, game);
    ui.separator();
    scrolling_menu_ui(ui, ctx.word("puzzles"), |ui| puzzles_ui(ui, ctx, game));
}

fn lessons_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    for (index, lesson) in lessons().iter().enumerate() {
        let title = ctx.word(&format!("lesson-{}", lesson.id));
        let is_done = game.progress.lessons.contains(&lesson.id);
        if numbered_row_ui(ui, index, &title, is_done).clicked() {
            ctx.send(LearnAction::Lesson(index));
        }
    }
}

fn puzzles_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    for (index, puzzle) in puzzles().iter().enumerate() {
        let title = ctx.word(&format!("puzzle-{}", puzzle.id));
        let is_done = game.progress.best_scores.contains_key(&puzzle.id);
        if numbered_row_ui(ui, index, &title, is_done).clicked() {
            ctx.send(LearnAction::Puzzle(index));
        }
    }
}

fn numbered_row_ui(ui: &mut Ui, index: usize, title: &str, is_done: bool) -> Response {
    let label = format!("{}. {title}", index + 1);
    let tick = if is_done { "✔" } else { "" };
    menu_row_ui(ui, label, tick)
}
