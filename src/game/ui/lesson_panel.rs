//! The panel that gives a lesson's instructions or a puzzle's task.

use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Ui};

use super::context::{UiContext, colour};
use super::game_state::GameState;
use super::state::Panels;
use super::style::primary;
use crate::catalog::{Score, lessons, puzzles};
use crate::game::action::{LearnAction, TimeAction};
use crate::game::learn::{Activity, LessonState, Outcome};
use crate::text::{UserMessage, grouped, msg};

pub fn lesson_panel_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    // The board below would jump about if the panel followed its text exactly.
    ui.set_min_height(if ui.available_width() < 700.0 {
        112.0
    } else {
        92.0
    });
    match &game.learn.activity {
        Some(Activity::Lesson(state)) => lesson_ui(ui, ctx, game, state),
        Some(Activity::Puzzle { index, outcome }) => {
            puzzle_ui(ui, ctx, game, *index, *outcome, &mut panels.hinted_puzzle)
        }
        None => {}
    }
}

fn heading_ui(ui: &mut Ui, ctx: &mut UiContext, title: String, detail: Option<UserMessage>) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ctx.send_if(&ctx.button(ui, "leave", ""), LearnAction::Leave);
            if let Some(detail) = detail {
                ui.weak(ctx.say(&detail));
            }
            let title = Label::new(
                RichText::new(title)
                    .heading()
                    .color(primary(ctx.colours.is_dark).0),
            )
            .truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
        });
    });
}

fn lesson_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &LessonState) {
    let (id, steps) = (
        format!("lesson-{}", state.lesson().id),
        state.lesson().steps.len(),
    );
    let is_done = state.step >= steps;
    let title = format!("{}{}", ctx.word(&id), if is_done { "  ✔" } else { "" });
    let shown_step = state.step + usize::from(state.begins_in.is_none());
    heading_ui(
        ui,
        ctx,
        title,
        (!is_done).then(|| msg!("lesson-progress", step = shown_step, steps = steps)),
    );
    let text = match state.begins_in {
        // The next step's words are about a board that isn't there yet.
        Some(_) => RichText::new(format!(
            "✔ {}",
            ctx.word(&format!("{id}.step{}", state.step))
        ))
        .weak(),
        None if is_done => RichText::new(ctx.word(&format!("{id}.done"))),
        None => RichText::new(ctx.word(&format!("{id}.step{}", state.step + 1))),
    };
    ui.label(text.size(15.0));
    if is_done && state.index + 1 < lessons().len() {
        ctx.send_if(
            &ctx.button(ui, "next-lesson", ""),
            LearnAction::Lesson(state.index + 1),
        );
    } else if is_done {
        ctx.send_if(&ctx.button(ui, "puzzles", ""), LearnAction::Puzzle(0));
    } else if state.begins_in.is_none() && game.grid.pattern.cells != state.start.0 {
        ui.horizontal(|ui| {
            ctx.send_if(
                &ctx.button(ui, "restart-step", ""),
                LearnAction::RestartStep,
            );
            if state
                .drawing()
                .is_some_and(|wanted| !game.grid.pattern.cells.without(&wanted).is_empty())
            {
                ui.colored_label(colour(ctx.colours.accent), ctx.word("lesson-strays"));
            }
        });
    }
}

fn puzzle_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    index: usize,
    outcome: Option<Outcome>,
    hinted: &mut Option<usize>,
) {
    let puzzle = &puzzles()[index];
    let id = format!("puzzle-{}", puzzle.id);
    let used = puzzle.pieces_in(&game.history.last_edit(&game.grid).board.pattern.cells);
    let budget = msg!(
        if puzzle.stamp().is_some() {
            "puzzle-stamps"
        } else {
            "puzzle-cells"
        },
        used = used,
        budget = puzzle.budget
    );
    heading_ui(
        ui,
        ctx,
        format!("{}. {}", index + 1, ctx.word(&id)),
        Some(budget),
    );
    ui.label(RichText::new(ctx.word(&format!("{id}.task"))).size(15.0));
    if *hinted == Some(index) {
        ui.colored_label(colour(ctx.colours.accent), ctx.word(&format!("{id}.hint")));
    }
    let wording = if puzzle.stamp().is_some() {
        "puzzle-score"
    } else {
        "puzzle-score-cells"
    };
    let score = |score: Score| {
        msg!(
            wording,
            pieces = score.pieces,
            generations = grouped(score.generations)
        )
    };
    ui.horizontal_wrapped(|ui| {
        if ui
            .add(Button::new(ctx.word("hint")).selected(*hinted == Some(index)))
            .clicked()
        {
            *hinted = (*hinted != Some(index)).then_some(index);
        }
        if game.grid.pattern.generation.bits() > 0 {
            ctx.send_if(&ctx.button(ui, "retry", "Ctrl+R"), TimeAction::Reset);
        }
        match outcome {
            Some(Outcome::Won(won)) => {
                ui.label(
                    RichText::new(format!("✔ {}", ctx.word("puzzle-won")))
                        .size(16.0)
                        .color(primary(ctx.colours.is_dark).0),
                );
                if index + 1 < puzzles().len() {
                    ctx.send_if(
                        &ctx.button(ui, "next-puzzle", ""),
                        LearnAction::Puzzle(index + 1),
                    );
                }
                ui.label(ctx.say(&score(won)));
            }
            Some(Outcome::Failed) => {
                ui.colored_label(
                    colour(ctx.colours.accent),
                    ctx.word(if used == 0 {
                        "puzzle-untouched"
                    } else {
                        "puzzle-failed"
                    }),
                );
            }
            None if used > 0 && !game.simulation.is_running => {
                ui.label(ctx.word("puzzle-press-run"));
            }
            None if used == 0 && puzzle.stamp().is_some() && game.tools.held.is_none() => {
                ui.label(ctx.word("puzzle-take-piece"));
            }
            None => {}
        }
        if let Some(&best) = game
            .progress
            .best_scores
            .get(&puzzle.id)
            .filter(|&&best| outcome != Some(Outcome::Won(best)))
        {
            ui.weak(ctx.say(&msg!("puzzle-best", score = score(best))));
        }
    });
}
