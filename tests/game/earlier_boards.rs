//! Whatever the player drew, and then took off the board, is among the earlier boards.

use std::fs;

use glidery::internals::*;

use crate::harness::{Game, empty_folders};
use crate::playing::stamp;

/// The population of each earlier board's drawing, sorted.
fn kept_populations(game: &mut Game) -> Vec<u128> {
    game.await_autosave();
    let listings = list_earlier_boards(game.get());
    let population = |path| {
        load_earlier_board(path)
            .expect("the game wrote it")
            .drawing()
            .pattern
            .cells
            .population()
    };
    let mut populations: Vec<_> = listings
        .iter()
        .map(|listing| population(&listing.path))
        .collect();
    populations.sort_unstable();
    populations
}

#[test]
fn every_way_of_taking_a_drawing_away_keeps_it() {
    let random = Edit::Random {
        percent: 30,
        seed: 1,
    };
    let ways: [&[Action]; 6] = [
        &[Edit::Clear.into()],
        &[random.clone().into()],
        &[TabAction::CloseShown.into()],
        &[ToolAction::SelectAll.into(), Edit::DeleteSelection.into()],
        &[ToolAction::SelectAll.into(), FileAction::Cut.into()],
        &[ToolAction::SelectAll.into(), random.into()],
    ];
    for actions in ways {
        let mut game = Game::new("ways-to-lose");
        stamp(&mut game, "pulsar", (0, 0));
        for action in actions {
            game.act(action.clone());
        }
        assert_eq!(kept_populations(&mut game), [48], "{actions:?}");
    }
}

#[test]
fn what_is_kept_is_the_drawing_and_not_what_the_run_left() {
    let mut game = Game::new("kept-before-run");
    stamp(&mut game, "diehard", (0, 0));
    let drawing = game.cells();
    game.act(TimeAction::GoTo(200u8.into()));
    game.settle();
    assert_eq!(game.cells(), []);
    game.act(Edit::Clear);
    game.await_autosave();
    let path = list_earlier_boards(game.get())[0].path.clone();
    game.act(FileAction::Restore(path));
    game.settle();
    assert_eq!(game.cells(), drawing);
    assert_eq!(game.grid().history().timeline.end, 200);
}

#[test]
fn a_long_scribble_on_the_running_board_does_not_push_the_drawing_out() {
    let mut game = Game::new("scribble");
    stamp(&mut game, "pulsar", (0, 0));
    game.act(TimeAction::SetSpeed(60.0));
    game.act(TimeAction::ToggleRun);
    for _ in 0..400 {
        game.wait(1.0 / 60.0, 60);
        game.act(Edit::BeginStroke {
            at: (30, 30),
            alive: None,
        });
    }
    assert!(game.grid().history().timeline.start() > 0);
    game.act(Edit::Clear);
    assert_eq!(kept_populations(&mut game), [48]);
}

#[test]
fn a_lesson_that_moves_on_keeps_what_it_did_not_ask_for() {
    let mut game = Game::new("lesson-moves-on");
    let index = lessons()
        .iter()
        .position(|lesson| lesson.id == "endings")
        .unwrap();
    game.act(LearnAction::Lesson(index));
    stamp(&mut game, "pulsar", (0, 0));
    let population = game.grid().cells().population();
    game.act(TimeAction::GoTo(5u8.into()));
    game.wait(2.0, 20);
    assert_eq!(game.generation(), 0, "the next step has set out its board");
    assert_eq!(kept_populations(&mut game), [population]);
}

#[test]
fn soups_blank_boards_and_repeats_are_not_kept() {
    let mut game = Game::new("not-kept");
    for seed in 0..3 {
        game.act(Edit::Random { percent: 30, seed });
    }
    game.act(Edit::Clear);
    stamp(&mut game, "block", (0, 0));
    for action in [
        Edit::Clear.into(),
        Action::Undo,
        Edit::Clear.into(),
        Action::Undo,
        TabAction::CloseShown.into(),
    ] {
        game.act(action);
    }
    game.act(TabAction::CloseShown);
    assert_eq!(kept_populations(&mut game), [4]);
}

#[test]
fn a_doodle_in_a_lesson_is_kept_on_leaving() {
    let mut game = Game::new("lesson-doodle");
    game.act(LearnAction::Lesson(0));
    stamp(&mut game, "pulsar", (0, 0));
    let population = game.grid().cells().population();
    assert!(population >= 48);
    game.act(LearnAction::Leave);
    assert_eq!(kept_populations(&mut game), [population]);
}

#[test]
fn a_drawing_that_cannot_be_kept_stays_in_its_autosave() {
    let folders = empty_folders("earlier-blocked");
    fs::write(folders.earlier_boards(), "in the way").unwrap();
    let mut game = Game::resume(&folders);
    game.act(TabAction::New(None));
    stamp(&mut game, "block", (0, 0));
    game.await_autosave();
    game.act(Edit::Random {
        percent: 30,
        seed: 1,
    });
    game.await_autosave();
    assert_eq!(game.notices(), ["cannot-save"]);
    game.kill();
    assert!(
        Game::resume(&folders)
            .documents()
            .iter()
            .any(|document| document.cells().population() == 4)
    );
}

#[test]
fn the_window_shows_a_name_and_a_time_and_a_click_opens_the_board() {
    let mut game = Game::with_panels("earlier-window", 1280, 800);
    game.act(Edit::SetNotes(Notes {
        name: "My gun".into(),
        ..Notes::default()
    }));
    game.act(Edit::Clear);
    game.await_autosave();
    game.click_on("File");
    game.click_on("Earlier boards…");
    game.until(|game| game.shows("My gun"));
    game.redraw();
    let labels = &game.get::<crate::screen::Painted>().0;
    assert!(labels.iter().any(|label| label.text.starts_with("Today, ") || label.text.starts_with("Yesterday, ")));
    game.click_on("My gun");
    game.settle();
    assert_eq!(game.titles(), ["Untitled", "My gun"]);
    assert_eq!(game.cells().len(), 36);
}
