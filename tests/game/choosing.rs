//! Texts with several patterns, and the warnings that come with a pattern by every way in.

use std::fs;
use std::io::Write as _;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::ecs::entity::Entity;
use bevy::input::keyboard::Key;
use bevy::prelude::{KeyCode, Vec2};
use bevy::window::FileDragAndDrop;
use glidery::internals::*;
use zip::write::SimpleFileOptions;

use crate::harness::{Game, empty_folders};

const POST: &str = "\
Here is what I found today.

#N Bar
x = 3, y = 1, rule = B3/S23
3o!

And this one is odd:

#N Hook
x = 4, y = 2, rule = B36/S23
4o$o!

#N Square
x = 2, y = 2, rule = B3/S23
2o$2o!
";
/// It has no closing mark, and is wider than its own board.
const DOUBTFUL: &str = "x = 9, y = 1, rule = B3/S23:P2,2\n9o";
const DOUBTS: [&str; 2] = ["no-closing-mark", "cells-outside-board"];

fn write_file(game: &Game, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = game.get::<Folders>().data.join(name);
    fs::write(&path, contents).expect("the test folder works");
    path
}

fn open_text(game: &mut Game, name: &str, text: &str) -> PathBuf {
    let path = write_file(game, name, text);
    game.act(FileAction::Chosen(Purpose::Open, path.clone()));
    game.settle();
    game.redraw();
    path
}

fn drop_file(game: &mut Game, path_buf: PathBuf) {
    game.send(FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf,
    });
    game.redraw();
    game.settle();
}

fn paste(game: &mut Game, text: &str) {
    game.change(|files: &mut Files| files.clipboard = text.to_owned());
    game.act(FileAction::Paste);
    game.settle();
}

/// Does what the chooser's window does on a click, in a game with no panels.
fn choose(game: &mut Game, index: usize) {
    let mut offer = None;
    game.change(|files: &mut Files| {
        let showing = files.chooser.showing().expect("the chooser is open");
        offer = Some(Arc::clone(&showing.offer));
        files.chooser.close();
    });
    game.act(FileAction::Choose(offer.expect("it was just set"), index));
    game.settle();
}

fn press(game: &mut Game, code: KeyCode, legend: Key) {
    game.tap_key(code, legend);
    game.redraw();
    game.settle();
    game.redraw();
}

fn is_choosing(game: &Game) -> bool {
    game.get::<Files>().chooser.is_open()
}

fn rule_of(game: &Game) -> String {
    game.grid().pattern().rule.to_string()
}

#[test]
fn one_of_a_pasted_post_is_held_as_if_it_had_been_pasted_alone() {
    let mut game = Game::new("choose-paste");
    paste(&mut game, POST);
    assert!(game.grid().tools.held.is_none());
    assert!(game.notices().is_empty());

    choose(&mut game, 1);
    assert_eq!(game.notices(), ["board-takes-rule"]);
    game.click((0, 0));
    assert_eq!(game.cells().len(), 5);
    assert_eq!(rule_of(&game), "B36/S23");
}

#[test]
fn save_never_writes_one_pattern_over_the_file_of_several() {
    for index in 0..3 {
        let mut game = Game::new("choose-save");
        let path = open_text(&mut game, "post.rle", POST);
        choose(&mut game, index);
        assert_eq!(game.cells().len(), [3, 5, 4][index]);
        game.click((0, 3));
        game.act(FileAction::Save);
        game.settle();
        assert!(game.get::<Files>().dialog.browsing.is_some());
        assert_eq!(fs::read_to_string(&path).unwrap(), POST);
        assert_eq!(game.get::<Settings>().recent_files, [path]);
    }
}

#[test]
fn files_dropped_together_are_each_offered() {
    let mut game = Game::new("choose-drop");
    for (name, text) in [("post.txt", POST), ("codes.txt", "xs4_33\nxs6_696\n")] {
        let path = write_file(&game, name, text);
        drop_file(&mut game, path);
    }
    choose(&mut game, 1);
    assert_eq!(game.cells().len(), 6);
    choose(&mut game, 0);
    assert_eq!(game.cells().len(), 3);
    assert!(!is_choosing(&game));
}

#[test]
fn the_mouse_picks_one_and_comes_back_for_another() {
    let mut game = Game::with_panels("choose-mouse", 800, 600);
    open_text(&mut game, "post.txt", POST);
    assert!(game.shows("post.txt has 3 patterns."));
    assert!(game.shows("4 × 2\nHighLife"));
    game.click_on("Hook");
    game.settle();
    game.redraw();
    assert_eq!(rule_of(&game), "B36/S23");
    assert!(game.shows("Pattern 2 of 3"));

    game.click_on("Choose another");
    game.click_on("Square");
    game.settle();
    assert_eq!(game.titles(), ["Hook", "Square"]);
}

#[test]
fn the_keys_reach_every_pattern_of_a_long_list_and_escape_cancels() {
    let mut game = Game::with_panels("choose-keys", 800, 600);
    let line = |length: usize| format!("#N Line {length}\nx = {length}, y = 1\n{length}o!\n");
    let text = (1..=30).map(line).collect::<Vec<_>>().concat();
    let before = game.cells();
    open_text(&mut game, "lines.txt", &text);
    press(&mut game, KeyCode::Escape, Key::Escape);
    assert!(!is_choosing(&game));
    assert_eq!(game.cells(), before);

    open_text(&mut game, "lines.txt", &text);
    assert!(!game.shows("Line 30"));
    press(&mut game, KeyCode::End, Key::End);
    assert!(game.shows("Line 30"));
    press(&mut game, KeyCode::ArrowUp, Key::ArrowUp);
    press(&mut game, KeyCode::ArrowLeft, Key::ArrowLeft);
    press(&mut game, KeyCode::Enter, Key::Enter);
    // A row has four.
    assert_eq!(game.cells().len(), 25);
}

fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    writer.start_file(name, options).expect("it is in memory");
    writer.write_all(text.as_bytes()).expect("it is in memory");
    writer.finish().expect("it is in memory").into_inner()
}

fn assert_doubts_are_told(game: &Game, way: &str) {
    let notices = &game.get::<Notices>().0;
    for id in DOUBTS {
        let is_it = |notice: &Notice| notice.text.id == id && notice.is_problem();
        assert!(notices.iter().any(is_it), "{way}: {:?}", game.notices());
    }
}

#[test]
fn every_way_in_shows_all_of_the_readers_warnings() {
    for way in ["paste", "open", "drop", "palette", "archive", "chooser"] {
        let mut game = Game::new("ways-in");
        let path = write_file(&game, "doubtful.rle", DOUBTFUL);
        match way {
            "paste" => paste(&mut game, DOUBTFUL),
            "open" => game.act(FileAction::Chosen(Purpose::Open, path)),
            "drop" => drop_file(&mut game, path),
            "palette" => game.act(FileAction::Chosen(Purpose::Hold, path)),
            "archive" => {
                let archive = write_file(&game, "doubtful.zip", zipped("in.rle", DOUBTFUL));
                drop_file(&mut game, archive);
            }
            _ => {
                paste(&mut game, &format!("{POST}\n{DOUBTFUL}"));
                choose(&mut game, 3);
            }
        }
        game.settle();
        assert_doubts_are_told(&game, way);
    }

    let folders = empty_folders("ways-in");
    let path = folders.data.join("doubtful.rle");
    fs::write(&path, DOUBTFUL).unwrap();
    let launch = Launch {
        source: Some(path),
        ..Launch::default()
    };
    let mut game = Game::launch(&launch, &folders);
    game.settle();
    assert_doubts_are_told(&game, "command line");
}

#[test]
fn the_warnings_of_several_files_are_all_kept_under_their_names() {
    let mut game = Game::with_panels("many-warnings", 1280, 1000);
    for name in ["first.rle", "second.rle"] {
        open_text(&mut game, name, DOUBTFUL);
    }
    let notices = &game.get::<Notices>().0;
    let sources: Vec<_> = notices
        .iter()
        .filter_map(|notice| notice.source.as_deref())
        .collect();
    assert_eq!(
        sources,
        ["first.rle", "first.rle", "second.rle", "second.rle"]
    );
    assert!(game.shows(&UserMessage::new("no-closing-mark").to_string()));
    game.click_on("Dismiss");
    assert!(game.notices().is_empty());
}

#[test]
fn a_paste_for_another_rule_or_other_edges_says_so_until_the_next() {
    let mut game = Game::new("paste-other-rule");
    game.click((0, 0));
    paste(&mut game, "x = 3, y = 1, rule = B36/S23:T20,20\n3o!");
    assert_eq!(game.notices(), ["other-rule", "other-edges"]);
    assert!(game.get::<Notices>().0.iter().all(Notice::is_problem));
    assert_eq!(rule_of(&game), "B3/S23");

    paste(&mut game, "x = 3, y = 1, rule = LifeHistory\n3A!");
    assert!(game.notices().is_empty());
}

#[test]
fn the_card_under_the_pointer_does_not_look_like_the_one_that_enter_picks() {
    let mut game = Game::with_panels("choose-hover", 1280, 800);
    open_text(&mut game, "post.txt", POST);
    let titles = ["Bar", "Hook", "Square"].map(|name| game.place_of(name).center());
    game.point_to(Vec2::new(titles[1].x, titles[1].y));
    game.redraw();

    let [focused, hovered, plain] = titles.map(|point| game.box_at(point));
    assert!(!focused.stroke.is_empty());
    assert!(hovered.stroke.is_empty());
    assert_eq!(focused.fill, plain.fill);
    assert_ne!(hovered.fill, plain.fill);
}

#[test]
fn the_second_half_of_a_double_click_does_not_reach_the_board() {
    let mut game = Game::with_panels("choose-twice", 1280, 800);
    open_text(&mut game, "post.txt", POST);
    let point = game.place_of("Hook").center();
    game.click_on("Hook");
    game.settle();
    game.wait(0.05, 60);
    game.tap(point);
    game.redraw();
    assert_eq!(game.cells().len(), 5);

    // A later click in the same place is meant for the board.
    game.wait(1.0, 60);
    game.tap(point);
    game.redraw();
    assert_ne!(game.cells().len(), 5);
}

#[test]
fn a_paste_that_gives_no_rule_is_not_said_to_be_for_life() {
    let mut game = Game::new("paste-no-rule");
    open_text(&mut game, "bar.rle", "x = 3, y = 1, rule = B36/S23\n3o!");
    paste(&mut game, "bo$2bo$3o!");
    assert!(game.grid().tools.held.is_some());
    assert!(game.notices().is_empty());

    paste(&mut game, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!");
    assert_eq!(game.notices(), ["other-rule"]);
}

#[test]
fn the_way_back_to_a_pasted_post_goes_with_the_next_paste() {
    let mut game = Game::new("choose-then-paste");
    paste(&mut game, POST);
    choose(&mut game, 0);
    assert!(game.get::<Files>().chooser.last_choice.is_some());
    paste(&mut game, "bo$2bo$3o!");
    assert!(game.get::<Files>().chooser.last_choice.is_none());
}
