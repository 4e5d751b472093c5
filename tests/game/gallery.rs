//! Opening scenes: their tabs, their view, and the page and caption that lead to them.

use bevy::prelude::KeyCode;
use glidery::internals::*;

use crate::harness::{Game, empty_folders};

fn index_of(id: &str) -> usize {
    let index = scenes().iter().position(|scene| scene.id == id);
    index.expect("a scene's id")
}

fn open(game: &mut Game, id: &str) {
    game.act(TabAction::Scene(index_of(id), String::new()));
}

fn shown_scene(game: &Game) -> Option<&'static str> {
    game.grid().scene().map(|scene| scene.id.as_str())
}

fn earlier_board_count(game: &mut Game) -> usize {
    game.await_autosave();
    list_earlier_boards(game.get()).len()
}

#[test]
fn every_scene_opens_running_in_one_tab_beside_the_players_board() {
    let mut game = Game::new("scenes-one-tab");
    game.click((3, 4));
    for scene in scenes() {
        open(&mut game, &scene.id);
        assert_eq!(
            game.titles(),
            ["Untitled".into(), scene.title().to_string()]
        );
        assert!(game.grid().simulation().is_running(), "{}", scene.id);
        assert_eq!(game.grid().simulation().speed(), scene.speed);
        assert!(game.grid().view.shows_all_of(scene.view()), "{}", scene.id);
        game.wait(0.1, 60);
    }
    game.act(TabAction::CloseShown);
    assert_eq!(game.cells(), [(3, 4)]);
    assert_eq!(earlier_board_count(&mut game), 0);
}

#[test]
fn a_scene_in_another_tab_is_replaced_too() {
    let mut game = Game::new("scenes-hidden-tab");
    open(&mut game, "race");
    game.act(TabAction::Previous);
    open(&mut game, "hearts");
    assert_eq!(game.titles(), ["Untitled", "Hearts"]);
    assert_eq!(shown_scene(&game), Some("hearts"));
}

#[test]
fn an_edited_scene_keeps_its_tab_and_is_kept_when_that_closes() {
    let mut game = Game::new("scenes-edited");
    open(&mut game, "hearts");
    game.click((20, 20));
    assert_eq!(shown_scene(&game), Some("hearts"));
    open(&mut game, "lace");
    assert_eq!(game.titles(), ["Untitled", "Hearts", "Lace"]);

    let edited = game.documents()[1].id();
    game.act(TabAction::Close(edited));
    assert_eq!(earlier_board_count(&mut game), 1);
}

#[test]
fn a_cleared_board_is_no_longer_the_scene_until_that_is_undone() {
    let mut game = Game::new("scenes-cleared");
    open(&mut game, "hearts");
    game.act(Edit::Clear);
    assert_eq!(shown_scene(&game), None);
    game.act(Action::Undo);
    assert_eq!(shown_scene(&game), Some("hearts"));
}

#[test]
fn the_view_travels_with_the_train_even_after_a_restart() {
    let folders = empty_folders("scenes-restart");
    let mut game = Game::resume(&folders);
    open(&mut game, "steam-train");
    game.act(TimeAction::Stop);
    let first_column = game.grid().view.pose.cell.0;
    game.kill();

    let mut game = Game::resume(&folders);
    assert_eq!(shown_scene(&game), Some("steam-train"));
    game.act(TimeAction::GoTo(200u8.into()));
    game.settle();
    assert_eq!(game.grid().view.pose.cell.0, first_column - 100);
    open(&mut game, "race");
    assert_eq!(game.documents().len(), 2);
}

#[test]
fn the_page_sends_a_message_off_and_the_caption_leads_on() {
    let mut game = Game::with_panels("scenes-page", 1280, 800);
    game.click_on("Gallery");
    game.click_on("Fly it");
    assert_eq!(shown_scene(&game), Some("message"));
    let greeting = scenes()[index_of("message")].start("Hello!");
    game.act(TimeAction::Stop);
    game.act(TimeAction::Reset);
    game.settle();
    assert_eq!(game.cells(), greeting.cells.to_vec());

    game.click_on("Next");
    assert_eq!(shown_scene(&game), Some("skywriting"));
    assert!(game.grid().simulation().is_running());
    game.click_on("All scenes");
    assert!(!game.grid().simulation().is_running());
    game.click_on("The great race");
    assert_eq!(shown_scene(&game), Some("race"));
    assert!(game.grid().simulation().is_running());
    assert_eq!(game.documents().len(), 2);

    // The card has handed the keys back to the board.
    game.press(&[KeyCode::Space]);
    assert!(!game.grid().simulation().is_running());
}
