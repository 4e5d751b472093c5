//! What comes back after the game has ended, by any way out.

use std::fs;

use glidery::internals::*;

use crate::harness::{Game, empty_folders};
use crate::playing::stamp;

fn populations(game: &Game) -> Vec<u128> {
    game.documents()
        .iter()
        .map(|document| document.cells().population())
        .collect()
}

/// Tabs of several kinds, with the second on screen.
fn varied_tabs(folders: &Folders) -> Game {
    let mut game = Game::resume(folders);
    game.act(TabAction::New(Some(Preset::Dots)));
    game.act(TimeAction::Step);
    game.act(TabAction::Add);
    stamp(&mut game, "glider", (0, 0));
    game.act(FileAction::Chosen(
        Purpose::Save,
        folders.data.join("mine.rle"),
    ));
    game.settle();
    stamp(&mut game, "block", (9, 9));
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    game.act(LookAction::ToggleLens);
    game.act(LearnAction::Puzzle(3));
    game.act(TabAction::Previous);
    game
}

fn describe(game: &Game) -> Vec<(Board, DocumentState, bool)> {
    let describe = |document: &&Document| {
        (
            document.board().clone(),
            document.state(),
            document.id() == game.grid().id(),
        )
    };
    game.documents().iter().map(describe).collect()
}

#[test]
fn all_tabs_return_after_every_way_out() {
    let ways_out: [fn(Game); 3] = [
        Game::kill,
        |mut game| {
            game.act(Action::Quit);
            game.change(Storage::abandon);
        },
        // As Cmd+Q does on a Mac.
        |mut game| game.app.world_mut().clear_all(),
    ];
    for end in ways_out {
        let folders = empty_folders("ways-out");
        let game = varied_tabs(&folders);
        let before = describe(&game);
        assert_eq!(before.len(), 3);
        end(game);
        let game = Game::resume(&folders);
        assert_eq!(describe(&game), before);
        assert_eq!(game.titles()[..2], ["Red dots", "mine.rle"]);
    }
}

#[test]
fn a_file_named_at_launch_joins_the_tabs_that_return() {
    let folders = empty_folders("launch-joins");
    let mut game = Game::resume(&folders);
    game.act(TabAction::New(None));
    stamp(&mut game, "block", (0, 0));
    game.kill();
    for _ in 0..2 {
        let mut game = Game::launch(
            &Launch {
                source: Some("pulsar".into()),
                ..Launch::default()
            },
            &folders,
        );
        game.settle();
        assert_eq!(populations(&game), [4, 48]);
        assert_eq!(game.cells().len(), 48);
    }
}

#[test]
fn reset_still_finds_the_drawing_after_a_restart() {
    let folders = empty_folders("reset-after-restart");
    let mut game = Game::resume(&folders);
    game.act(TabAction::New(None));
    stamp(&mut game, "diehard", (0, 0));
    let drawing = game.cells();
    game.act(TimeAction::GoTo(200u8.into()));
    game.settle();
    game.kill();
    let mut game = Game::resume(&folders);
    assert_eq!(game.generation(), 200);
    game.act(TimeAction::Reset);
    assert_eq!(game.cells(), drawing);
}

#[test]
fn quitting_inside_a_lesson_keeps_the_lesson_and_the_boards_look() {
    let folders = empty_folders("quit-in-lesson");
    let mut game = Game::resume(&folders);
    game.act(TabAction::New(Some(Preset::Torus)));
    game.act(LookAction::ToggleFollow);
    game.act(LearnAction::Lesson(1));
    let cells = game.cells();
    drop(game);
    let mut game = Game::resume(&folders);
    assert_eq!(game.grid().lesson_state().unwrap().index, 1);
    assert_eq!(game.cells(), cells);
    game.act(LearnAction::Leave);
    let look = Look {
        theme: Some(Theme::Torus),
        click_only_adds: true,
        follow: true,
        lens: false,
        tinkering: false,
    };
    assert_eq!(game.grid().look, look);
}

#[test]
fn a_lesson_left_between_steps_comes_back_on_the_next_board_every_time() {
    let folders = empty_folders("between-steps");
    let mut game = Game::resume(&folders);
    let index = lessons()
        .iter()
        .position(|lesson| lesson.id == "endings")
        .unwrap();
    game.act(LearnAction::Lesson(index));
    game.act(TimeAction::GoTo(5u8.into()));
    assert!(game.grid().lesson_state().unwrap().begins_in.is_some());
    drop(game);
    for _ in 0..2 {
        let game = Game::resume(&folders);
        assert_eq!(
            Some(game.grid().cells()),
            lessons()[index].steps[1].board.as_ref()
        );
    }
}

#[test]
fn an_edit_during_a_run_is_saved_as_quickly_as_any() {
    let folders = empty_folders("running-edit");
    let mut game = Game::resume(&folders);
    game.act(TabAction::New(None));
    game.act(TimeAction::ToggleRun);
    game.await_autosave();
    stamp(&mut game, "block", (0, 0));
    game.kill();
    let game = Game::resume(&folders);
    assert_eq!(game.cells().len(), 4);
    assert!(!game.grid().simulation().is_running());
}

#[test]
fn two_windows_each_keep_their_own_tabs_and_both_return() {
    let folders = empty_folders("two-windows");
    let mut first = Game::resume(&folders);
    first.act(Edit::Clear);
    stamp(&mut first, "block", (5, 5));
    first.await_autosave();
    let mut second = Game::resume(&folders);
    assert_eq!(populations(&second), [36], "it took the first window's tab");
    second.act(Edit::Clear);
    stamp(&mut second, "glider", (5, 5));
    first.kill();
    second.kill();
    let mut returned = populations(&Game::resume(&folders));
    returned.sort_unstable();
    assert_eq!(returned, [4, 5]);
}

#[test]
fn the_first_board_and_closed_tabs_leave_no_autosave() {
    let folders = empty_folders("no-litter");
    drop(Game::resume(&folders));
    assert_eq!(fs::read_dir(folders.autosaves()).unwrap().count(), 0);
    let mut game = varied_tabs(&folders);
    game.await_autosave();
    game.act(TabAction::CloseShown);
    game.act(TabAction::CloseShown);
    drop(game);
    // A board, its tab and its lock.
    assert_eq!(fs::read_dir(folders.autosaves()).unwrap().count(), 3);
}

#[test]
fn damaged_unreadable_and_newer_files_are_set_aside() {
    let folders = empty_folders("set-aside");
    fs::write(
        folders.autosaves().join("board-1.json"),
        "{\"version\": 1, \"patt",
    )
    .unwrap();
    fs::write(folders.config.join("settings.json"), "{\"version\": 3}").unwrap();
    fs::create_dir(folders.data.join("progress.json")).unwrap();
    let mut game = Game::resume(&folders);
    assert_eq!(
        game.notices(),
        [
            "set-aside-newer",
            "set-aside-unreadable",
            "set-aside-damaged"
        ]
    );
    game.act(TimeAction::ToggleRun);
    game.act(Action::Quit);
    assert_eq!(
        fs::read_to_string(folders.config.join("settings.set-aside-1")).unwrap(),
        "{\"version\": 3}"
    );
    assert!(folders.autosaves().join("board-1.set-aside-1").exists());
    assert!(folders.config.join("settings.json").exists());
}

#[test]
fn a_damaged_tab_file_costs_no_board() {
    let folders = empty_folders("damaged-tab");
    drop(varied_tabs(&folders));
    for entry in fs::read_dir(folders.autosaves()).unwrap().flatten() {
        if entry.path().extension().unwrap() == "tab" {
            fs::write(entry.path(), "{").unwrap();
        }
    }
    drop(Game::resume(&folders));
    assert_eq!(Game::resume(&folders).documents().len(), 3);
}

#[test]
fn a_failed_autosave_is_reported_and_tried_again_on_exit() {
    let folders = empty_folders("retry");
    let mut game = Game::resume(&folders);
    fs::remove_dir(folders.autosaves()).unwrap();
    fs::write(folders.autosaves(), "in the way").unwrap();
    game.act(Edit::Clear);
    game.await_autosave();
    assert_eq!(game.notices(), ["cannot-save"]);
    fs::remove_file(folders.autosaves()).unwrap();
    game.act(Action::Quit);
    drop(game);
    assert_eq!(Game::resume(&folders).cells(), []);
}
