use std::fs;

use glidery::internals::*;

use crate::harness::{Game, empty_folders};
use crate::playing::stamp;

/// Lets the autosave come round, and then ends the game with no warning.
fn kill(mut game: Game) {
    game.wait(4.0, 20);
    game.until(|game| !game.get::<Storage>().is_busy());
}

fn resume(folders: &Folders) -> Game {
    Game::launch(&Launch::default(), folders)
}

fn notices(game: &Game) -> Vec<&str> {
    game.get::<Notices>()
        .0
        .iter()
        .map(|notice| notice.text.id.as_str())
        .collect()
}

#[test]
fn the_game_returns_after_a_kill_and_opening_a_file_keeps_the_autosave() {
    let folders = empty_folders("kill");
    let mut game = resume(&folders);
    game.act(Edit::New(Some(Preset::Dots)));
    game.act(TimeAction::Step);
    let (board, pose) = (game.get::<Grid>().board.clone(), game.get::<View>().pose);
    kill(game);
    let mut visitor = Game::launch(
        &Launch {
            source: Some("pulsar".into()),
            ..Launch::default()
        },
        &folders,
    );
    visitor.settle();
    assert_eq!(visitor.cells().len(), 48);
    kill(visitor);
    let game = resume(&folders);
    assert_eq!(
        (
            &game.get::<Grid>().board,
            game.get::<View>().pose,
            game.get::<Simulation>().speed
        ),
        (&board, pose, 12.0)
    );
    assert_eq!(game.get::<Settings>().theme, Theme::Dots);
}

#[test]
fn an_edit_during_a_run_is_saved_as_quickly_as_any() {
    let folders = empty_folders("running-edit");
    let mut game = resume(&folders);
    game.act(Edit::New(None));
    game.act(TimeAction::ToggleRun);
    game.wait(5.0, 20);
    game.until(|game| !game.get::<Storage>().is_saving());
    stamp(&mut game, "block", (0, 0));
    game.wait(4.0, 20);
    game.until(|game| !game.get::<Storage>().is_saving());
    drop(game);
    let game = resume(&folders);
    assert_eq!(
        (game.cells().len(), game.get::<Simulation>().is_running),
        (4, false)
    );
}

#[test]
fn two_windows_each_keep_their_own_board() {
    let folders = empty_folders("two-windows");
    let mut game = resume(&folders);
    game.act(Edit::Clear);
    kill(game);
    let mut windows = [resume(&folders), resume(&folders)];
    stamp(&mut windows[0], "block", (5, 5));
    stamp(&mut windows[1], "glider", (5, 5));
    windows.into_iter().for_each(kill);
    let saves = fs::read_dir(folders.autosaves())
        .unwrap()
        .flatten()
        .filter(|file| file.path().extension().unwrap() == "json");
    let mut game = resume(&folders);
    let mut populations: Vec<_> = saves
        .map(|file| {
            game.act(FileAction::Restore(file.path()));
            game.settle();
            game.cells().len()
        })
        .collect();
    populations.sort_unstable();
    assert_eq!(populations, [4, 5]);
}

#[test]
fn damaged_unreadable_and_newer_files_are_set_aside() {
    let folders = empty_folders("set-aside");
    fs::write(
        folders.autosaves().join("board-1.json"),
        "{\"version\": 1, \"patt",
    )
    .unwrap();
    fs::write(folders.config.join("settings.json"), "{\"version\": 2}").unwrap();
    fs::create_dir(folders.data.join("progress.json")).unwrap();
    let mut game = resume(&folders);
    assert_eq!(
        notices(&game),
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
        "{\"version\": 2}"
    );
    assert!(
        folders.autosaves().join("board-1.set-aside-1").exists()
            && folders.config.join("settings.json").exists()
    );
}

#[test]
fn version_1_files_open_whole() {
    let folders = empty_folders("samples");
    fs::write(
        folders.autosaves().join("board-1.json"),
        include_str!("samples/autosave-1.json"),
    )
    .unwrap();
    fs::write(
        folders.config.join("settings.json"),
        include_str!("samples/settings-1.json"),
    )
    .unwrap();
    fs::write(
        folders.data.join("progress.json"),
        include_str!("samples/progress-1.json"),
    )
    .unwrap();
    let game = resume(&folders);
    let (grid, settings) = (game.get::<Grid>(), game.get::<Settings>());
    assert_eq!(
        (game.cells(), grid.frozen.to_vec(), game.generation()),
        (vec![(0, 1), (1, 1), (2, 1)], vec![(7, 1)], 12)
    );
    assert_eq!(
        (
            grid.preset,
            grid.pattern.notes.name.as_str(),
            grid.topology()
        ),
        (Some(Preset::Classroom), "Łódź", Topology::walled(10, 10))
    );
    assert_eq!(
        (game.get::<View>().pose.zoom, game.get::<Simulation>().speed),
        (24.0, 2.5)
    );
    let mut stored: serde_json::Value =
        serde_json::from_str(include_str!("samples/settings-1.json")).unwrap();
    let kept = serde_json::to_value(settings).unwrap();
    assert!(
        stored
            .as_object_mut()
            .unwrap()
            .iter()
            .all(|(name, value)| name == "version" || kept[name] == *value)
    );
    assert_eq!(
        game.get::<Progress>().best_scores["long-life"],
        Score {
            pieces: 5,
            generations: 1103
        }
    );
}

#[test]
fn a_bad_file_leaves_the_board_as_it_was() {
    let folders = empty_folders("bad-file");
    let path = folders.data.join("list.txt");
    fs::write(&path, "shopping list\neggs").unwrap();
    let mut game = resume(&folders);
    game.act(FileAction::Chosen(Purpose::Open, path));
    game.settle();
    assert_eq!(
        (game.cells().len(), notices(&game)),
        (36, vec!["cannot-open"])
    );
}

#[test]
fn save_never_writes_another_board_over_the_last_file() {
    let mut game = Game::new("save-again");
    let path = game.get::<Folders>().data.join("mine.rle");
    game.act(FileAction::Chosen(Purpose::Save, path.clone()));
    game.settle();
    stamp(&mut game, "block", (0, 0));
    for action in [
        FileAction::Save.into(),
        Edit::Random {
            percent: 50,
            seed: 1,
        }
        .into(),
        Action::File(FileAction::Save),
    ] {
        game.act(action);
        game.settle();
    }
    assert_eq!(
        read_path(&path, &JobControl::default())
            .unwrap()
            .pattern
            .cells
            .population(),
        4
    );
    assert_eq!(game.get::<Files>().dialog.browsing, Some(Purpose::Save));
}

#[test]
fn a_new_board_leaves_the_resumed_one_its_autosave() {
    let folders = empty_folders("new-board");
    for preset in Preset::ALL {
        let mut game = resume(&folders);
        game.act(Edit::New(Some(preset)));
        kill(game);
    }
    let saves = fs::read_dir(folders.autosaves()).unwrap().flatten();
    assert_eq!(
        saves
            .filter(|file| file.path().extension().unwrap() == "json")
            .count(),
        3
    );
}

#[test]
fn a_failed_autosave_is_reported_and_tried_again_on_exit() {
    let folders = empty_folders("retry");
    let mut game = resume(&folders);
    fs::remove_dir(folders.autosaves()).unwrap();
    fs::write(folders.autosaves(), "in the way").unwrap();
    game.act(Edit::Clear);
    game.wait(4.0, 20);
    game.until(|game| notices(game) == ["cannot-save"]);
    fs::remove_file(folders.autosaves()).unwrap();
    game.act(Action::Quit);
    assert_eq!(resume(&folders).cells(), []);
}

#[test]
fn a_file_dropped_on_the_window_opens() {
    let mut game = Game::new("drop");
    let path_buf = game.get::<Folders>().data.join("blinker.rle");
    fs::write(&path_buf, "3o!").unwrap();
    game.send(bevy::window::FileDragAndDrop::DroppedFile {
        window: bevy::ecs::entity::Entity::PLACEHOLDER,
        path_buf,
    });
    game.wait(0.1, 60);
    game.settle();
    assert_eq!(game.cells(), [(0, 0), (1, 0), (2, 0)]);
}
