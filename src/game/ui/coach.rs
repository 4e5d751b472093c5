//! The panel that gives a lesson's instructions or a puzzle's task.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Ui};

use super::game::Game;
use super::kit::{Kit, colour};
use super::state::Panels;
use super::style::primary;
use crate::catalog::{Score, lessons, puzzles};
use crate::game::action::{LearnAction, TimeAction};
use crate::game::learn::{Activity, LessonState, Outcome};
use crate::text::{Message, grouped, msg};

pub fn coach_ui(ui: &mut Ui, kit: &mut Kit, game: &Game, panels: &mut Panels) {
    // The board below would jump about if the panel followed its text exactly.
    ui.set_min_height(if ui.available_width() < 700.0 { 112.0 } else { 92.0 });
    match &game.learn.activity {
        Some(Activity::Lesson(state)) => lesson_ui(ui, kit, game, state),
        Some(Activity::Puzzle { index, outcome }) => {
            puzzle_ui(ui, kit, game, *index, *outcome, &mut panels.hinted_puzzle)
        }
        None => {}
    }
}

fn heading_ui(ui: &mut Ui, kit: &mut Kit, title: String, detail: Option<Message>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            kit.send_if(&kit.button(ui, "leave", ""), LearnAction::Leave);
            if let Some(detail) = detail {
                ui.weak(kit.say(&detail));
            }
            let title = Label::new(RichText::new(title).heading().color(primary(kit.colours.is_dark).0)).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
        });
    });
}

fn lesson_ui(ui: &mut Ui, kit: &mut Kit, game: &Game, state: &LessonState) {
    let (id, steps) = (format!("lesson-{}", state.lesson().id), state.lesson().steps.len());
    let is_done = state.step >= steps;
    let title = format!("{}{}", kit.word(&id), if is_done { "  ✔" } else { "" });
    let shown_step = state.step + usize::from(state.begins_in.is_none());
    heading_ui(ui, kit, title, (!is_done).then(|| msg!("lesson-progress", step = shown_step, steps = steps)));
    let text = match state.begins_in {
        // The next step's words are about a board that isn't there yet.
        Some(_) => RichText::new(format!("✔ {}", kit.word(&format!("{id}.step{}", state.step)))).weak(),
        None if is_done => RichText::new(kit.word(&format!("{id}.done"))),
        None => RichText::new(kit.word(&format!("{id}.step{}", state.step + 1))),
    };
    ui.label(text.size(15.0));
    if is_done && state.index + 1 < lessons().len() {
        kit.send_if(&kit.button(ui, "next-lesson", ""), LearnAction::Lesson(state.index + 1));
    } else if is_done {
        kit.send_if(&kit.button(ui, "puzzles", ""), LearnAction::Puzzle(0));
    } else if state.begins_in.is_none() && game.grid.pattern.cells != state.start.0 {
        ui.horizontal(|ui| {
            kit.send_if(&kit.button(ui, "restart-step", ""), LearnAction::RestartStep);
            if state.drawing().is_some_and(|wanted| !game.grid.pattern.cells.without(&wanted).is_empty()) {
                ui.colored_label(colour(kit.colours.accent), kit.word("lesson-strays"));
            }
        });
    }
}

fn puzzle_ui(
    ui: &mut Ui,
    kit: &mut Kit,
    game: &Game,
    index: usize,
    outcome: Option<Outcome>,
    hinted: &mut Option<usize>,
) {
    let puzzle = &puzzles()[index];
    let id = format!("puzzle-{}", puzzle.id);
    let used = puzzle.pieces_in(&game.history.last_edit(&game.grid).board.pattern.cells);
    let budget = msg!(
        if puzzle.stamp().is_some() { "puzzle-stamps" } else { "puzzle-cells" },
        used = used,
        budget = puzzle.budget
    );
    heading_ui(ui, kit, format!("{}. {}", index + 1, kit.word(&id)), Some(budget));
    ui.label(RichText::new(kit.word(&format!("{id}.task"))).size(15.0));
    if *hinted == Some(index) {
        ui.colored_label(colour(kit.colours.accent), kit.word(&format!("{id}.hint")));
    }
    let wording = if puzzle.stamp().is_some() { "puzzle-score" } else { "puzzle-score-cells" };
    let score = |score: Score| msg!(wording, pieces = score.pieces, generations = grouped(score.generations));
    ui.horizontal_wrapped(|ui| {
        if ui.add(Button::new(kit.word("hint")).selected(*hinted == Some(index))).clicked() {
            *hinted = (*hinted != Some(index)).then_some(index);
        }
        if game.grid.pattern.generation.bits() > 0 {
            kit.send_if(&kit.button(ui, "retry", "Ctrl+R"), TimeAction::Reset);
        }
        match outcome {
            Some(Outcome::Won(won)) => {
                ui.label(
                    RichText::new(format!("✔ {}", kit.word("puzzle-won")))
                        .size(16.0)
                        .color(primary(kit.colours.is_dark).0),
                );
                if index + 1 < puzzles().len() {
                    kit.send_if(&kit.button(ui, "next-puzzle", ""), LearnAction::Puzzle(index + 1));
                }
                ui.label(kit.say(&score(won)));
            }
            Some(Outcome::Failed) => {
                ui.colored_label(
                    colour(kit.colours.accent),
                    kit.word(if used == 0 { "puzzle-untouched" } else { "puzzle-failed" }),
                );
            }
            None if used > 0 && !game.simulation.is_running => {
                ui.label(kit.word("puzzle-press-run"));
            }
            None if used == 0 && puzzle.stamp().is_some() && game.tools.held.is_none() => {
                ui.label(kit.word("puzzle-take-piece"));
            }
            None => {}
        }
        if let Some(&best) =
            game.progress.best_scores.get(&puzzle.id).filter(|&&best| outcome != Some(Outcome::Won(best)))
        {
            ui.weak(kit.say(&msg!("puzzle-best", score = score(best))));
        }
    });
}
