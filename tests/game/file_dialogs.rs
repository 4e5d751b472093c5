//! What comes of the name that a file dialog is given, and where the next one opens.

use std::fs;
use std::path::{Path, PathBuf};

use glidery::internals::*;

use crate::harness::{Game, empty_folders};

/// Does what the system's dialog does when it closes.
fn answer(game: &mut Game, purpose: Purpose, path: &Path) {
    let asker = game.grid().id();
    game.act(FileAction::Answer(asker, purpose, path.to_owned()));
    game.settle();
}

fn folder_asked_in(game: &mut Game, purpose: Purpose) -> Option<PathBuf> {
    game.act(FileAction::Ask(purpose));
    let question = game.get::<Files>().dialog.browsing.as_ref();
    question.expect("the browser is open").folder.clone()
}

#[test]
fn a_dot_in_a_name_is_not_taken_for_an_extension() {
    let mut game = Game::new("dialog-dotted");
    let folder = game.get::<Folders>().data.clone();
    for (purpose, written) in [
        (Purpose::Save, "gun v1.2.rle"),
        (Purpose::Png, "gun v1.2.png"),
        (Purpose::Gif, "gun v1.2.gif"),
    ] {
        answer(&mut game, purpose, &folder.join("gun v1.2"));
        assert!(folder.join(written).is_file(), "{written}");
    }
    game.act(FileAction::Ask(Purpose::Save));
    let question = game.get::<Files>().dialog.browsing.as_ref().unwrap();
    assert_eq!(question.suggested_name, "gun v1.2.rle");
}

#[test]
fn a_file_that_the_dialog_did_not_ask_about_is_replaced_only_on_request() {
    for (purpose, name) in [(Purpose::Save, "gun.rle"), (Purpose::Png, "gun.png")] {
        let mut game = Game::with_panels(&format!("dialog-replace-{purpose:?}"), 1280, 800);
        let folder = game.get::<Folders>().data.clone();
        let path = folder.join(name);
        fs::write(&path, "precious").unwrap();
        answer(&mut game, purpose, &folder.join("gun"));
        game.redraw();
        assert_eq!(fs::read(&path).unwrap(), b"precious");

        game.click_on("Replace the file");
        game.settle();
        assert_ne!(fs::read(&path).unwrap(), b"precious");
        assert!(game.notices().contains(&"saved"));
    }
}

#[test]
fn a_dialog_opens_in_the_last_folder_used_while_that_exists() {
    let folders = empty_folders("dialog-folder");
    let pictures = folders.data.join("pictures");
    fs::create_dir(&pictures).unwrap();
    let mut game = Game::resume(&folders);
    answer(&mut game, Purpose::Png, &pictures.join("gun"));
    drop(game);

    let mut game = Game::resume(&folders);
    assert_eq!(
        folder_asked_in(&mut game, Purpose::Open),
        Some(pictures.clone())
    );
    fs::remove_dir_all(&pictures).unwrap();
    assert_eq!(folder_asked_in(&mut game, Purpose::Open), None);
}

#[test]
fn a_question_that_takes_the_place_of_another_starts_afresh() {
    let mut game = Game::with_panels("dialog-afresh", 1280, 800);
    let folder = game.get::<Folders>().data.clone();
    fs::write(folder.join("gun.rle"), "precious").unwrap();
    game.act(FileAction::Ask(Purpose::Open));
    game.redraw();

    answer(&mut game, Purpose::Save, &folder.join("gun"));
    game.redraw();
    assert!(game.shows("Replace the file"));
    assert!(game.shows("gun.rle"));

    game.act(FileAction::Ask(Purpose::Save));
    game.redraw();
    assert!(!game.shows("Replace the file"));
    assert!(!game.shows("gun.rle"));
}
