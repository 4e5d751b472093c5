//! Applies the player's actions, one at a time and in the order that they came.

use bevy::prelude::*;

use super::action::{Action, Edit, LearnAction, LookAction, TabAction, TimeAction};
use super::document::{Document, PuzzleSource};
use super::frame::FrameSystems;
use super::history::Direction;
use super::notices::Topic;
use super::params::GameParams;
use super::{files, tabs};
use crate::text::msg;

pub fn plugin(app: &mut App) {
    let systems = (files::finish_jobs, apply_actions, files::start_jobs).chain();
    app.add_systems(Update, systems.in_set(FrameSystems::Apply));
}

fn apply_actions(
    mut actions: MessageReader<Action>,
    mut game: GameParams,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        let mut outcome = Ok(());
        match action.clone() {
            Action::Edit(edit) => {
                if matches!(edit, Edit::ChooseFeatured(_)) && game.grid.takes_featured_start() {
                    game.settings.has_played = true;
                }
                outcome = game.grid.edit(edit);
                if outcome.is_ok() {
                    game.notices.withdraw(Topic::Editing);
                }
                if let Some(remark) = game.grid.take_remark() {
                    game.notices.tell(remark);
                }
            }
            Action::Time(action) => {
                if matches!(
                    action,
                    TimeAction::ToggleRun
                        | TimeAction::Step
                        | TimeAction::StepBy(_)
                        | TimeAction::GoTo(_)
                ) {
                    game.settings.has_played = true;
                }
                outcome = game.grid.control_time(action);
            }
            Action::Fit(action) => outcome = game.grid.control_fit(action),
            Action::Undo => outcome = game.grid.retrace(Direction::Undo),
            Action::Redo => outcome = game.grid.retrace(Direction::Redo),
            Action::Tool(action) => game.grid.use_tool(action),
            Action::View(action) => game.grid.steer_view(action),
            Action::Look(action) => {
                if let LookAction::SetTheme(theme) = action {
                    game.settings.theme = theme;
                }
                game.grid.look.apply(action);
            }
            Action::File(action) => files::apply(&mut game, action),
            Action::Tab(action) => apply_tab_action(&mut game, action),
            Action::Learn(action) => apply_learn_action(&mut game, action),
            // The collection reads these itself.
            Action::Collection(_) => {}
            Action::Quit => {
                exit.write(AppExit::Success);
            }
            // The panels read these themselves.
            Action::Ask(_) | Action::ToggleHelp => {}
        }
        game.notices.report(outcome);
    }
}

fn apply_tab_action(game: &mut GameParams, action: TabAction) {
    let shown = &mut game.grid.0;
    let tabs: &mut tabs::Tabs = &mut game.tabs;
    match action {
        TabAction::New(preset) => tabs.open(shown, Document::blank(preset), shown.id()),
        TabAction::Add => tabs.add(shown, Document::blank(None)),
        TabAction::Open(board) => tabs.open(shown, Document::opened(*board), shown.id()),
        TabAction::Scene(index, text) => {
            tabs.leave_exercise(shown);
            open_scene(game, index, &text);
        }
        TabAction::Show(id) => tabs.show(shown, id),
        TabAction::Next => tabs.show_next(shown),
        TabAction::Previous => tabs.show_previous(shown),
        TabAction::Move(id, position) => tabs.move_to(shown, id, position),
        // The copy would be a free board, with its fate and foresight.
        TabAction::Duplicate if shown.hides_answers() => {
            game.notices.tell(msg!("solving-run-first"));
        }
        TabAction::Duplicate => tabs.duplicate(shown),
        TabAction::CloseShown => close_tab(game, game.grid.id()),
        TabAction::Close(id) => close_tab(game, id),
        TabAction::Reopen => {
            if tabs.can_reopen() {
                tabs.reopen(shown);
            } else {
                game.notices.tell(msg!("nothing-to-reopen"));
            }
        }
    }
}

fn open_scene(game: &mut GameParams, index: usize, text: &str) {
    let Some(scene) = Document::of_scene(index, text) else {
        return;
    };
    game.settings.has_played = true;
    game.tabs.open_scene(&mut game.grid, scene);
    let outcome = game.grid.control_time(TimeAction::ToggleRun);
    game.notices.report(outcome);
}

/// Closing asks no question, so the player is told where unsaved work has gone.
fn close_tab(game: &mut GameParams, id: super::document::DocumentId) {
    let has_unsaved_drawing = game
        .document_mut(id)
        .is_some_and(|document| document.has_unsaved_changes() && document.has_drawing());
    game.tabs.close(&mut game.grid, id);
    if has_unsaved_drawing {
        game.notices.tell(msg!("kept-in-earlier-boards"));
    }
}

/// Leaving an exercise leads to the last board, which must be one of the Sandbox and not a scene.
fn leave_scene(game: &mut GameParams) {
    if !game.grid.is_watched_scene() {
        return;
    }
    if game.grid.is_unedited_scene() {
        close_tab(game, game.grid.id());
    } else {
        game.grid.look.apply(LookAction::Tinker);
    }
}

fn apply_learn_action(game: &mut GameParams, action: LearnAction) {
    let exercise = match action {
        LearnAction::Lesson(index) => Document::lesson(index),
        LearnAction::Puzzle(index) => Document::puzzle(PuzzleSource::Campaign(index)),
        LearnAction::Generated(recipe) => Document::puzzle(PuzzleSource::Generated(recipe)),
        LearnAction::ChooseKind(kind) => {
            game.grid.choose_kind(kind);
            None
        }
        LearnAction::DropPiece(at) => {
            let outcome = game.grid.drop_piece(at);
            game.notices.report(outcome);
            None
        }
        LearnAction::NextHint => {
            game.grid.show_next_hint();
            None
        }
        LearnAction::ShowCase(case) => {
            game.grid.show_case(case);
            None
        }
        LearnAction::RestartStep => {
            game.grid.restart_lesson_step();
            None
        }
        LearnAction::Leave => {
            game.tabs.leave_exercise(&mut game.grid);
            leave_scene(game);
            None
        }
    };
    if let Some(exercise) = exercise {
        game.settings.has_played = true;
        leave_scene(game);
        game.tabs.open_exercise(&mut game.grid, exercise);
        // A puzzle may have been left in the middle of a run.
        if game.grid.current_puzzle().is_some() {
            let outcome = game.grid.control_time(TimeAction::Reset);
            game.notices.report(outcome);
        }
    }
}
