//! The panel's contents during a puzzle.

use bevy_egui::egui::{Button, RichText, Ui};

use super::{INSTRUCTION_FONT_SIZE, heading_ui};
use crate::catalog::{Puzzle, Score, puzzles};
use crate::game::action::{LearnAction, TimeAction};
use crate::game::document::Outcome;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::text::{UserMessage, grouped, msg};

/// `hinted_puzzle` is the index of the puzzle whose hint is showing.
pub fn puzzle_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    index: usize,
    outcome: Option<Outcome>,
    hinted_puzzle: &mut Option<usize>,
) {
    let puzzle = &puzzles()[index];
    let id = format!("puzzle-{}", puzzle.id);
    // Pieces are counted on the board as the player left it, however far it has run since.
    let last_edit = game.grid.last_edit();
    let pieces_used = puzzle.pieces_in(&last_edit.board.pattern.cells);

    let title = format!("{}. {}", index + 1, ctx.word(&id));
    heading_ui(ui, ctx, title, Some(budget_message(puzzle, pieces_used)));
    let task = ctx.word(&format!("{id}.task"));
    ui.label(RichText::new(task).size(INSTRUCTION_FONT_SIZE));
    if *hinted_puzzle == Some(index) {
        ui.colored_label(ctx.accent_colour(), ctx.word(&format!("{id}.hint")));
    }

    ui.horizontal_wrapped(|ui| {
        hint_button_ui(ui, ctx, index, hinted_puzzle);
        retry_button_ui(ui, ctx, game);
        match outcome {
            Some(Outcome::Won(score)) => success_ui(ui, ctx, index, score),
            Some(Outcome::Failed) => failure_ui(ui, ctx, pieces_used),
            None => next_move_ui(ui, ctx, game, puzzle, pieces_used),
        }
        best_score_ui(ui, ctx, game, puzzle, outcome);
    });
}

fn hint_button_ui(ui: &mut Ui, ctx: &UiContext, index: usize, hinted_puzzle: &mut Option<usize>) {
    let is_showing = *hinted_puzzle == Some(index);
    let button = Button::new(ctx.word("hint")).selected(is_showing);
    if ui.add(button).clicked() {
        *hinted_puzzle = if is_showing { None } else { Some(index) };
    }
}

fn retry_button_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    let has_run = game.grid.pattern().generation.bits() > 0;
    if has_run && ctx.button(ui, "retry", "Ctrl+R").clicked() {
        ctx.send(TimeAction::Reset);
    }
}

fn success_ui(ui: &mut Ui, ctx: &mut UiContext, index: usize, score: Score) {
    let praise = format!("✔ {}", ctx.word("puzzle-won"));
    ui.label(RichText::new(praise).size(16.0).color(ctx.primary_colour()));
    let next_index = index + 1;
    if next_index < puzzles().len() && ctx.button(ui, "next-puzzle", "").clicked() {
        ctx.send(LearnAction::Puzzle(next_index));
    }
    ui.label(ctx.say(&score_message(&puzzles()[index], score)));
}

fn failure_ui(ui: &mut Ui, ctx: &UiContext, pieces_used: usize) {
    let text = if pieces_used == 0 {
        ctx.word("puzzle-untouched")
    } else {
        ctx.word("puzzle-failed")
    };
    ui.colored_label(ctx.accent_colour(), text);
}

/// Says what to do next while there is no outcome yet.
fn next_move_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    puzzle: &Puzzle,
    pieces_used: usize,
) {
    if pieces_used > 0 && !game.grid.simulation().is_running() {
        ui.label(ctx.word("puzzle-press-run"));
    } else if pieces_used == 0 && puzzle.stamp().is_some() && game.grid.tools.held.is_none() {
        ui.label(ctx.word("puzzle-take-piece"));
    }
}

/// The best score so far, unless it is the one that is already showing.
fn best_score_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    puzzle: &Puzzle,
    outcome: Option<Outcome>,
) {
    let Some(&best) = game.progress.best_scores.get(&puzzle.id) else {
        return;
    };
    if outcome != Some(Outcome::Won(best)) {
        let score = score_message(puzzle, best);
        ui.weak(ctx.say(&msg!("puzzle-best", score = score)));
    }
}

/// A puzzle's pieces are either stamps of one pattern or single cells.
fn budget_message(puzzle: &Puzzle, used: usize) -> UserMessage {
    if puzzle.stamp().is_some() {
        msg!("puzzle-stamps", used = used, budget = puzzle.budget)
    } else {
        msg!("puzzle-cells", used = used, budget = puzzle.budget)
    }
}

fn score_message(puzzle: &Puzzle, score: Score) -> UserMessage {
    let id = if puzzle.stamp().is_some() {
        "puzzle-score"
    } else {
        "puzzle-score-cells"
    };
    let generations = grouped(score.generations);
    msg!(id, pieces = score.pieces, generations = generations)
}
