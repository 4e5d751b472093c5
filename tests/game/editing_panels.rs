//! The bars, windows and readouts that go with editing.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::{KeyCode, MouseButton};
use bevy_egui::egui::{self, Id};
use glidery::internals::*;

use crate::harness::Game;

fn bar_area(game: &mut Game) -> egui::Rect {
    let context = game.context();
    let area = context.memory(|memory| memory.area_rect(Id::new("editing-bar")));
    area.expect("the bar is showing")
}

/// Types `text` into the window that has just opened, and presses Enter.
fn answer(game: &mut Game, text: &str) {
    game.redraw();
    for character in text.chars() {
        game.tap_key(KeyCode::KeyQ, Key::Character(character.to_string().into()));
    }
    game.redraw();
    game.tap_key(KeyCode::Enter, Key::Enter);
    game.redraw();
    game.settle();
}

#[test]
fn both_bars_are_one_row_within_the_board_at_any_width() {
    for (width, language) in [
        (800, Language::Ru),
        (1100, Language::Pl),
        (1920, Language::En),
    ] {
        let mut game = Game::with_panels("bars", width, 600);
        game.change(|settings: &mut Settings| settings.language = Some(language));
        let glider = ToolAction::Pick(by_id("glider").unwrap());
        for action in [ToolAction::SelectAll, glider] {
            game.act(action);
            game.redraw();
            let bar = bar_area(&mut game);
            let board = game.grid().view.viewport;
            assert!(bar.height() < 50.0, "{width}: {bar:?}");
            assert!(board.min.x <= bar.left() && bar.right() <= board.max.x);
        }
    }
}

#[test]
fn randoms_popup_keeps_clear_of_the_selections_bar() {
    let mut game = Game::with_panels("bar-popup", 800, 600);
    game.act(ToolAction::SelectAll);
    game.redraw();
    game.click_on("Random");
    assert!(game.place_of("Use this seed").bottom() < bar_area(&mut game).top());
}

#[test]
fn a_selection_shows_its_size_and_how_far_it_is_dragged() {
    let mut game = Game::with_panels("measurements", 1280, 800);
    game.act(ToolAction::Select(Some(Rect::sized((2, 2), 12, 5))));
    game.redraw();
    assert!(game.shows("12 × 5"));

    game.point_at((4, 4));
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.point_at((7, 2));
    game.frame(Duration::ZERO);
    assert!(game.shows("12 × 5   +3, -2"));
}

#[test]
fn the_view_goes_to_a_typed_position() {
    let mut game = Game::with_panels("go-to-position", 1280, 800);
    game.act(Action::Ask(Prompt::Position));
    answer(&mut game, "1e9,-45");
    assert_eq!(game.grid().view.pose.cell, (1_000_000_000, -45));
}

#[test]
fn the_keys_repeat_a_typed_stride_and_the_timeline_counts_it() {
    let mut game = Game::with_panels("stride", 1280, 800);
    game.act(Action::Ask(Prompt::Stride));
    answer(&mut game, "37");
    assert_eq!(game.generation(), 37);
    for (key, generation) in [(KeyCode::KeyN, 74), (KeyCode::KeyB, 37)] {
        game.press(&[KeyCode::ShiftLeft, key]);
        game.settle();
        assert_eq!(game.generation(), generation);
    }
    game.redraw();
    assert!(game.shows("74"));
}

#[test]
fn a_click_takes_up_the_offer_of_a_larger_classroom() {
    let mut game = Game::with_panels("enlarge-offer", 1280, 800);
    game.act(TabAction::New(Some(Preset::Classroom)));
    game.act(ToolAction::Pick(by_id("pulsar").unwrap()));
    game.redraw();
    game.click_on("Enlarge the board");
    assert_eq!(game.grid().topology(), Topology::walled(30, 30));
}

#[test]
fn a_puzzle_does_not_show_its_fate() {
    let mut game = Game::with_panels("puzzle-status", 1280, 800);
    game.act(LearnAction::Puzzle(0));
    let board = Board::of(game.grid().pattern().clone());
    game.await_analysis();
    let in_puzzle = game.get::<crate::screen::Painted>().0.clone();

    game.act(TabAction::Open(Box::new(board)));
    game.await_analysis();
    let now = &game.grid().pattern().generation;
    let verdict = game.grid().analysis().verdict.as_ref().unwrap();
    let fate = verdict.message(now, now).to_string();
    assert!(game.shows(&fate));
    assert!(in_puzzle.iter().all(|label| label.text != fate));
}
