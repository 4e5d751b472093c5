//! The files of every released version open whole. `samples` has one of each.

use std::fs::{self, File};
use std::time::{Duration, SystemTime};

use glidery::internals::*;
use serde_json::Value;

use crate::harness::{Game, empty_folders};

const AUTOSAVE_1: &str = include_str!("samples/autosave-1.json");
const SETTINGS_1: &str = include_str!("samples/settings-1.json");

fn version_1_folders(name: &str) -> Folders {
    let folders = empty_folders(name);
    fs::write(folders.autosaves().join("board-1.json"), AUTOSAVE_1).expect("the test folder works");
    fs::write(folders.config.join("settings.json"), SETTINGS_1).expect("the test folder works");
    fs::write(
        folders.data.join("progress.json"),
        include_str!("samples/progress-1.json"),
    )
    .expect("the test folder works");
    folders
}

fn assert_has_all_of_version_1(game: &Game) {
    let board = game.grid().board();
    assert_eq!(game.cells(), [(0, 1), (1, 1), (2, 1)]);
    assert_eq!(board.frozen.to_vec(), [(7, 1)]);
    assert_eq!(game.generation(), 12);
    assert_eq!(board.preset, Some(Preset::Classroom));
    assert_eq!(game.titles(), ["Łódź"]);
    assert_eq!(board.topology(), Topology::walled(10, 10));
    assert_eq!(game.grid().view.pose.zoom, 24.0);
    assert_eq!(game.grid().simulation().speed(), 2.5);
    assert_eq!(
        game.get::<Progress>().best_scores["long-life"],
        Score {
            pieces: 5,
            generations: 1103
        }
    );
    assert!(game.get::<Progress>().lessons.contains("rules"));

    // Each field of the old settings is now in the settings or in the board's look.
    let settings = serde_json::to_value(game.get::<Settings>()).expect("it is plain JSON");
    let look = serde_json::to_value(game.grid().look).expect("it is plain JSON");
    let old: Value = serde_json::from_str(SETTINGS_1).expect("it is plain JSON");
    for (name, value) in old.as_object().expect("it is plain JSON") {
        match name.as_str() {
            "version" => {}
            "own_theme" => assert_eq!(settings["theme"], *value),
            "theme" | "lens" | "follow" | "click_only_adds" => {
                assert_eq!(look[name], *value, "{name}")
            }
            _ => assert_eq!(settings[name], *value, "{name}"),
        }
    }
}

#[test]
fn version_1_opens_whole_and_stays_whole_once_rewritten() {
    let folders = version_1_folders("version-1");
    let mut game = Game::resume(&folders);
    assert_has_all_of_version_1(&game);
    for is_calm in [false, true] {
        game.change(|settings: &mut Settings| settings.calm = is_calm);
        game.await_autosave();
    }
    drop(game);
    let rewritten = fs::read_to_string(folders.config.join("settings.json")).unwrap();
    assert!(rewritten.contains("\"version\": 2"));
    assert_has_all_of_version_1(&Game::resume(&folders));
}

#[test]
fn older_autosaves_of_version_1_become_earlier_boards_with_their_times() {
    let folders = version_1_folders("version-1-older");
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000);
    let older = folders.autosaves().join("board-0.json");
    fs::write(&older, AUTOSAVE_1.replace("Łódź", "Older")).unwrap();
    File::options()
        .write(true)
        .open(&older)
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    let mut game = Game::resume(&folders);
    let earlier = list_earlier_boards(&folders);
    assert_eq!(earlier.len(), 1);
    assert_eq!(earlier[0].modified, long_ago);
    game.act(FileAction::Restore(earlier[0].path.clone()));
    game.settle();
    assert_eq!(game.titles(), ["Łódź", "Older"]);
    assert_eq!(game.cells().len(), 3);
}

#[test]
fn version_1_settings_with_no_board_drop_only_the_classic_look() {
    let folders = version_1_folders("version-1-no-board");
    fs::remove_file(folders.autosaves().join("board-1.json")).unwrap();
    let game = Game::resume(&folders);
    assert_eq!(game.get::<Settings>().theme, Theme::Light);
    assert_eq!(
        game.grid().look,
        Look {
            theme: None,
            click_only_adds: false,
            lens: true,
            follow: true,
            tinkering: false
        }
    );
}

#[test]
fn a_tab_with_its_edits_and_settings_of_version_2_open_whole() {
    let folders = empty_folders("with-tabs");
    fs::write(
        folders.autosaves().join("board-1.json"),
        include_str!("samples/autosave-1-edits.json"),
    )
    .unwrap();
    fs::write(
        folders.autosaves().join("board-1.tab"),
        include_str!("samples/tab-1.json"),
    )
    .unwrap();
    fs::write(
        folders.config.join("settings.json"),
        include_str!("samples/settings-2.json"),
    )
    .unwrap();
    let mut game = Game::resume(&folders);
    let assert_holds = |stored: &str, kept: Value| {
        let stored: Value = serde_json::from_str(stored).unwrap();
        for (name, value) in stored.as_object().unwrap() {
            if !["version", "position", "is_shown"].contains(&name.as_str()) {
                assert_eq!(kept[name], *value, "{name}");
            }
        }
    };
    assert_holds(
        include_str!("samples/tab-1.json"),
        serde_json::to_value(game.grid().state()).unwrap(),
    );
    assert_holds(
        include_str!("samples/settings-2.json"),
        serde_json::to_value(game.get::<Settings>()).unwrap(),
    );
    assert_eq!(game.cells(), [(1, 0), (1, 1), (1, 2)]);
    game.act(TimeAction::Reset);
    assert_eq!(game.cells(), [(0, 1), (1, 1), (2, 1)]);
}
