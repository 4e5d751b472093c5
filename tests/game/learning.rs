//! Lessons, played through.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, pos2};
use glidery::internals::*;

use crate::harness::Game;
use crate::playing::stamp;

/// The index of the step that the lesson is at.
fn lesson_step(game: &Game) -> usize {
    let Some(Exercise::Lesson(state)) = game.grid().exercise() else {
        panic!("no lesson")
    };
    state.step
}

/// Toggles a cell, whether or not it is in view.
fn toggle(game: &mut Game, cell: Cell) {
    game.act(Edit::BeginStroke {
        at: cell,
        alive: None,
    });
}

/// The cells that a step wants on the board, given those that it starts with.
fn wanted_cells(step: &Step, start: &Cells) -> Cells {
    if let Some(solution) = &step.solution {
        solution.clone()
    } else if step.until.drawn {
        start.union(&step.marks)
    } else {
        start.clone()
    }
}

/// Does all that a step asks for: drawing, stamping, running and rewinding.
fn do_step(game: &mut Game, step: &Step) {
    let start = game.grid().pattern().cells.clone();
    let differences = wanted_cells(step, &start).toggled(&start);
    for cell in differences.to_vec() {
        toggle(game, cell);
    }
    if let Some(id) = &step.until.stamped {
        stamp(game, id, (0, 0));
    }
    let target = game.generation() + step.until.generations;
    game.act(TimeAction::GoTo(target.into()));
    game.settle();
    if step.until.rewound {
        game.press(&[KeyCode::KeyB]);
        game.settle();
    }
    game.await_analysis();
}

/// Plays the lesson that has just been started, and checks that each step waits for the player.
fn play_lesson(game: &mut Game, lesson: &Lesson) {
    for (index, step) in lesson.steps.iter().enumerate() {
        game.wait(2.0, 20);
        game.await_analysis();
        assert_eq!(lesson_step(game), index, "{} moved on by itself", lesson.id);
        do_step(game, step);
        assert_eq!(lesson_step(game), index + 1, "{}", lesson.id);
    }
}

#[test]
fn each_lesson_advances_only_by_doing_and_gives_the_board_back() {
    let mut game = Game::new("lessons");
    stamp(&mut game, "pulsar", (0, 0));
    let own_board = game.grid().board().clone();

    for (index, lesson) in lessons().iter().enumerate() {
        game.act(LearnAction::Lesson(index));
        play_lesson(&mut game, lesson);
        assert!(game.get::<Progress>().lessons.contains(&lesson.id));
    }

    game.act(LearnAction::Leave);
    assert_eq!(*game.grid().board(), own_board);
    // The player's own undo steps are back too.
    game.act(Action::Undo);
    assert_eq!(game.cells(), []);
}

#[test]
fn a_spoilt_step_says_why_and_can_be_started_again() {
    let mut game = Game::with_panels("spoilt-step", 800, 600);
    game.act(LearnAction::Lesson(0));
    let start = game.cells();

    toggle(&mut game, (7, 7));
    game.redraw();
    assert!(game.shows(&UserMessage::new("lesson-strays").to_string()));

    game.click_on("Start this step again");
    assert_eq!(game.cells(), start);
    assert_eq!(lesson_step(&game), 0);
}

#[test]
fn an_unfinished_lesson_keeps_its_step_and_a_finished_one_starts_again() {
    let mut game = Game::new("lesson-waits");
    let steps = &lessons()[0].steps;
    game.act(LearnAction::Lesson(0));
    for (index, step) in steps.iter().enumerate() {
        assert_eq!(lesson_step(&game), index);
        game.wait(2.0, 20);
        do_step(&mut game, step);
        game.act(LearnAction::Leave);
        game.act(LearnAction::Lesson(0));
    }
    assert_eq!(lesson_step(&game), 0);
}

fn assert_marks_uncovered(game: &mut Game, step: &Step, screen: &str) {
    let id = egui::Id::new("lesson bubble");
    let bubble = game.context().memory(|memory| memory.area_rect(id));
    let bubble = bubble.expect("a lesson has a bubble");
    let view = &game.grid().view;
    for (x, y) in step.marks.to_vec() {
        let min = view.screen_from_cell((x, y));
        let max = view.screen_from_cell((x + 1, y + 1));
        let mark = egui::Rect::from_min_max(pos2(min.x, min.y), pos2(max.x, max.y));
        assert!(!bubble.intersects(mark), "{screen}: {bubble:?} {mark:?}");
    }
}

#[test]
fn no_bubble_covers_a_mark_in_any_language_in_a_small_window() {
    const STRAY: Cell = (-40, -40);
    for language in Language::ALL {
        let mut game = Game::with_panels("bubble-marks", 800, 600);
        game.change(|settings: &mut Settings| settings.language = Some(language));
        for (index, lesson) in lessons().iter().enumerate() {
            let Some(last) = lesson.steps.iter().rposition(|step| !step.marks.is_empty()) else {
                continue;
            };
            game.act(LearnAction::Lesson(index));
            for (number, step) in lesson.steps[..=last].iter().enumerate() {
                let screen = format!("{language:?}, {}, step {}", lesson.id, number + 1);
                game.wait(2.0, 10);
                assert_eq!(lesson_step(&game), number, "{screen}");
                assert_marks_uncovered(&mut game, step, &screen);
                if step.until.drawn {
                    // The bubble is at its tallest while it warns of a stray cell.
                    toggle(&mut game, STRAY);
                    game.redraw();
                    assert_marks_uncovered(&mut game, step, &screen);
                    toggle(&mut game, STRAY);
                }
                do_step(&mut game, step);
            }
        }
    }
}
