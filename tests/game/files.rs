//! Opening and saving the player's own files.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::ecs::entity::Entity;
use bevy::prelude::KeyCode;
use bevy::window::FileDragAndDrop;
use glidery::internals::*;

use crate::harness::{Game, empty_folders};
use crate::playing::stamp;

fn path_in(game: &Game, name: &str) -> PathBuf {
    game.get::<Folders>().data.join(name)
}

fn population_of(path: &Path) -> u128 {
    read_path(path, &JobControl::default())
        .expect("the test folder works")
        .pattern
        .cells
        .population()
}

fn open_text(game: &mut Game, name: &str, text: &str) -> PathBuf {
    let path = path_in(game, name);
    fs::write(&path, text).expect("the test folder works");
    game.act(FileAction::Chosen(Purpose::Open, path.clone()));
    game.settle();
    path
}

fn is_asking_where_to_save(game: &Game) -> bool {
    game.get::<Files>()
        .dialog
        .browsing
        .as_ref()
        .is_some_and(|question| question.purpose == Purpose::Save)
}

fn click(x: i64) -> Action {
    Edit::BeginStroke {
        at: (x, 0),
        alive: None,
    }
    .into()
}

#[test]
fn a_bad_file_leaves_the_board_as_it_was_and_the_complaint_goes_with_the_next_try() {
    let mut game = Game::resume(&empty_folders("bad-file"));
    open_text(&mut game, "list.txt", "shopping list\neggs");
    assert_eq!(game.cells().len(), 36);
    assert_eq!(game.notices(), ["cannot-open"]);
    open_text(&mut game, "blinker.rle", "3o!");
    assert!(game.notices().is_empty());
}

#[test]
fn files_dropped_on_the_window_open_in_a_tab_each_and_only_once() {
    let mut game = Game::new("drop");
    fs::write(path_in(&game, "blinker.rle"), "3o!").unwrap();
    fs::write(path_in(&game, "block.rle"), "2o$2o!").unwrap();
    for name in ["blinker.rle", "block.rle", "blinker.rle"] {
        let path_buf = path_in(&game, name);
        game.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf,
        });
    }
    game.wait(0.1, 60);
    game.settle();
    assert_eq!(game.titles(), ["blinker.rle", "block.rle"]);
    assert_eq!(game.cells(), [(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn a_tab_knows_whether_it_has_unsaved_changes() {
    let mut game = Game::new("unsaved");
    let path = open_text(&mut game, "blinker.rle", "3o!");
    let steps: [(Action, bool); 6] = [
        (click(9), true),
        (Action::Undo, false),
        (Action::Redo, true),
        (FileAction::Save.into(), false),
        (TimeAction::Step.into(), false),
        (
            Edit::SetNotes(Notes {
                author: "me".into(),
                ..Notes::default()
            })
            .into(),
            true,
        ),
    ];
    for (action, has_unsaved_changes) in steps {
        game.act(action.clone());
        game.settle();
        assert_eq!(
            game.grid().has_unsaved_changes(),
            has_unsaved_changes,
            "{action:?}"
        );
    }
    assert_eq!(population_of(&path), 4);
}

#[test]
fn save_asks_before_rewriting_a_file_that_holds_more_than_was_read() {
    let mut game = Game::new("lossy-file");
    let text = "x = 3, y = 1, rule = B3/S23:P2,2\n9o!";
    let path = open_text(&mut game, "clipped.rle", text);
    game.act(FileAction::Save);
    game.settle();
    assert!(is_asking_where_to_save(&game));
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn save_asks_before_replacing_an_opened_pattern_with_its_own_future() {
    let mut game = Game::new("run-then-save");
    let path = open_text(&mut game, "r.rle", "b2o$2o$bo!");
    game.act_together([TimeAction::Step.into(), FileAction::Save.into()]);
    game.settle();
    assert!(is_asking_where_to_save(&game));
    assert_eq!(population_of(&path), 5);
}

#[test]
fn save_asks_when_something_else_has_written_the_file() {
    let mut game = Game::new("changed-on-disk");
    let path = open_text(&mut game, "mine.rle", "3o!");
    fs::write(&path, "2o$2o!").expect("the test folder works");
    game.act_together([click(9), click(11), FileAction::Save.into()]);
    game.settle();
    assert!(is_asking_where_to_save(&game));
    assert_eq!(population_of(&path), 4);
}

#[test]
fn opening_a_file_again_finds_its_tab_unless_the_file_has_changed() {
    let mut game = Game::new("open-again");
    let path = open_text(&mut game, "mine.rle", "3o!");
    game.act_together([
        TimeAction::Step.into(),
        TabAction::Add.into(),
        FileAction::Chosen(Purpose::Open, path).into(),
    ]);
    game.settle();
    assert_eq!(game.generation(), 1);
    open_text(&mut game, "mine.rle", "2o$2o!");
    assert_eq!(game.cells().len(), 4);
}

#[test]
fn save_never_writes_another_board_over_the_last_file() {
    let mut game = Game::new("save-again");
    let path = path_in(&game, "mine.rle");
    game.act(FileAction::Chosen(Purpose::Save, path.clone()));
    game.settle();
    stamp(&mut game, "block", (0, 0));
    let save = Action::from(FileAction::Save);
    for action in [
        save.clone(),
        Edit::Random {
            percent: 50,
            seed: 1,
        }
        .into(),
        save,
    ] {
        game.act(action);
        game.settle();
    }
    assert_eq!(population_of(&path), 4);
    assert!(is_asking_where_to_save(&game));
}

#[test]
fn a_save_holds_the_edits_before_it_in_its_frame_and_none_after() {
    let mut game = Game::new("save-order");
    let path = path_in(&game, "mine.rle");
    game.act_together([
        click(0),
        FileAction::Chosen(Purpose::Save, path.clone()).into(),
        click(2),
    ]);
    game.settle();
    assert_eq!(population_of(&path), 1);
    assert!(game.grid().has_unsaved_changes());
}

#[test]
fn a_key_and_then_a_click_in_one_frame_keep_their_order() {
    let mut game = Game::new("input-order");
    game.tap_key(
        KeyCode::KeyN,
        bevy::input::keyboard::Key::Character("n".into()),
    );
    game.click((0, 0));
    assert_eq!(
        game.cells(),
        [(0, 0)],
        "a lone cell dies if the step comes second"
    );
    assert_eq!(game.generation(), 1);
}

#[test]
fn a_slow_save_never_overtakes_a_later_quick_one() {
    let mut game = Game::new("save-race");
    let path = path_in(&game, "mine.rle");
    let large = soup(Rect::sized((0, 0), 2000, 2000), 50, 1);
    game.act(TabAction::Open(Box::new(Board::of(Pattern::of(large)))));
    let save = Action::from(FileAction::Chosen(Purpose::Save, path.clone()));
    let open = FileAction::Chosen(Purpose::Open, path.clone()).into();
    game.act_together([
        save.clone(),
        Edit::Clear.into(),
        click(0),
        save,
        TabAction::CloseShown.into(),
        open,
    ]);
    game.settle();
    assert_eq!(population_of(&path), 1);
    assert_eq!(game.cells().len(), 1);
}

#[test]
fn the_answer_to_a_dialog_is_for_the_tab_that_asked() {
    let mut game = Game::new("dialog-asker");
    let path = path_in(&game, "first.rle");
    game.act(click(0));
    let asker = game.grid().id();
    game.act(TabAction::Add);
    game.act(FileAction::Answer(asker, Purpose::Save, path.clone()));
    game.settle();
    assert_eq!(population_of(&path), 1);
    assert_eq!(game.titles(), ["first.rle", "Untitled 2"]);
}

#[test]
fn saves_that_are_still_queued_finish_when_the_game_ends() {
    for quits in [true, false] {
        let mut game = Game::new("save-at-exit");
        let path = path_in(&game, "mine.rle");
        let save = Action::from(FileAction::Chosen(Purpose::Save, path.clone()));
        let last = if quits {
            Action::Quit
        } else {
            TimeAction::Stop.into()
        };
        game.act_together([click(0), save.clone(), click(2), save, last]);
        drop(game);
        assert_eq!(population_of(&path), 2);
    }
}

#[test]
fn a_cancelled_launch_leaves_its_classic_board_to_no_later_file() {
    let folders = empty_folders("cancel-launch");
    let launch = Launch {
        source: Some("glider".into()),
        preset: Some(Preset::Dots),
        language: None,
    };
    let mut game = Game::launch_with(&launch, &folders, |app| {
        app.world_mut()
            .write_message(Action::from(FileAction::Cancel));
    });
    game.settle();
    assert_eq!(game.cells().len(), 36);
    open_text(&mut game, "blinker.rle", "3o!");
    assert_eq!(game.grid().board().preset, None);
    assert_eq!(game.grid().topology(), Topology::ENDLESS);
}

#[test]
fn a_run_stops_while_its_board_can_still_be_saved() {
    const SCALE: f64 = 0.001;
    let mut game = Game::new("outgrow");
    game.act(Edit::SetRule("B2/S".parse().unwrap()));
    game.act(Edit::Random {
        percent: 30,
        seed: 1,
    });
    game.change(|grid: &mut Grid| grid.set_size_guard(SizeGuard::scaled(SCALE)));
    // Too many generations a tick to be done inline, as they are for any board that is really large.
    game.act(TimeAction::SetSpeed(4200.0));
    game.act(TimeAction::ToggleRun);
    while game.grid().simulation().is_running() {
        assert!(game.generation() < 5000, "nothing stopped it");
        game.wait(1.0 / 60.0, 60);
        game.settle();
    }
    assert_eq!(game.notices(), ["halt-too-large"]);
    let bytes = write(game.grid().pattern(), Format::Macrocell)
        .unwrap()
        .text
        .len();
    let share = bytes as f64 / (MAX_BYTES as f64 * SCALE);
    assert!((0.5..=1.0).contains(&share), "{share}");

    let before = game.grid().cells().clone();
    game.act(ToolAction::Select(Some(Rect::sized((5000, 0), 1000, 1000))));
    game.act(Edit::Random {
        percent: 50,
        seed: 1,
    });
    assert_eq!(*game.grid().cells(), before);
    assert_eq!(game.notices(), ["halt-too-large", "edit-too-large"]);
}
