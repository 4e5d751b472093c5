//! Selections, undo, rewinding and changes of board.

use bevy::prelude::KeyCode::{self, ControlLeft};
use bevy::prelude::{MouseButton, Visibility};
use glidery::internals::*;

use crate::harness::Game;
use crate::playing::stamp;

/// A game in which an L of five cells has been drawn and selected.
fn game_with_selection(name: &str) -> Game {
    let mut game = Game::new(name);
    game.drag(MouseButton::Left, &[(0, 0), (3, 0), (3, 1)]);
    game.press(&[ControlLeft, KeyCode::KeyA]);
    game
}

/// Goes to a generation, and waits until the game is there.
fn go_to(game: &mut Game, generation: u64) {
    game.act(TimeAction::GoTo(generation.into()));
    game.settle();
}

/// The cells of `start` after some generations, worked out without the game.
fn cells_after(start: &Pattern, generations: u64) -> Vec<Cell> {
    let mut universe = Universe::new(start, Options::default());
    universe
        .advance(&generations.into(), &JobControl::default(), None)
        .expect("a small pattern can be run");
    universe.cells().to_vec()
}

#[test]
fn a_selection_turns_and_is_back_after_four_turns() {
    let mut game = game_with_selection("selection-turns");
    let start = game.cells();
    game.press(&[KeyCode::KeyR]);
    assert_eq!(game.cells(), [(1, 2), (2, -1), (2, 0), (2, 1), (2, 2)]);
    for _ in 0..3 {
        game.press(&[KeyCode::KeyR]);
    }
    assert_eq!(game.cells(), start);
}

#[test]
fn a_selection_moves_inverts_and_travels_by_the_clipboard() {
    let mut game = game_with_selection("selection");
    // A full turn must leave the selection's box where it was, or the later steps would miss it.
    for _ in 0..4 {
        game.press(&[KeyCode::KeyR]);
    }
    game.drag(MouseButton::Left, &[(0, 0), (5, 5)]);
    assert_eq!(game.cells()[0], (5, 5));

    game.act(Edit::InvertSelection);
    assert_eq!(game.cells(), [(5, 6), (6, 6), (7, 6)]);

    game.press(&[ControlLeft, KeyCode::KeyX]);
    game.settle();
    assert_eq!(game.cells(), []);

    game.press(&[ControlLeft, KeyCode::KeyV]);
    game.settle();
    game.click((0, 0));
    assert_eq!(game.cells(), [(-1, 0), (0, 0), (1, 0)]);
}

#[test]
fn a_selection_can_join_the_palette() {
    let mut game = Game::new("keep");
    stamp(&mut game, "glider", (0, 0));
    game.act(ToolAction::SelectAll);
    game.act(FileAction::KeepSelection("../my\nglider".into()));
    game.settle();

    let my_patterns = &game.get::<Library>().shelves[0].sections[0];
    let path = my_patterns.matching("my-glider").next().unwrap();
    let saved = read_path(path, &JobControl::default()).unwrap();
    assert_eq!(saved.pattern.notes.name, "../my glider");
}

#[test]
fn cells_that_undo_brings_back_live_on() {
    let mut game = Game::new("undo");
    stamp(&mut game, "blinker", (0, 0));
    game.press(&[KeyCode::KeyN]);
    game.act(Edit::Clear);
    game.press(&[KeyCode::KeyN]);

    game.press(&[ControlLeft, KeyCode::KeyZ]);
    game.press(&[ControlLeft, KeyCode::KeyZ]);
    game.press(&[KeyCode::KeyN]);
    assert_eq!(game.cells(), [(-1, 0), (0, 0), (1, 0)]);
    assert_eq!(game.generation(), 2);
}

#[test]
fn rewind_reaches_every_generation_and_an_edit_starts_a_new_future() {
    let mut game = Game::new("rewind");
    stamp(&mut game, "acorn", (0, 0));
    let start = game.grid().pattern().clone();

    for generation in [100_000, 777, 99_999, 3, 5000] {
        go_to(&mut game, generation);
        game.press(&[KeyCode::KeyB]);
        game.settle();
        assert_eq!(game.generation(), generation - 1);
        assert_eq!(game.cells(), cells_after(&start, generation - 1));
    }

    // An edit discards the future, and undo brings it back.
    game.click((9, 9));
    assert_eq!(game.grid().history().timeline.end, 4999);
    game.act(Action::Undo);
    assert_eq!(game.grid().history().timeline.end, 100_000);
    assert_eq!(game.cells(), cells_after(&start, 4999));

    game.press(&[ControlLeft, KeyCode::KeyR]);
    assert_eq!(game.generation(), 0);
    assert_eq!(game.cells(), cells_after(&start, 0));
}

#[test]
fn rewind_replays_what_was_drawn_during_a_run() {
    let mut game = Game::new("replay");
    game.press(&[KeyCode::Space]);
    game.wait(1.0, 60);
    stamp(&mut game, "block", (0, 0));
    game.wait(40.0, 20);

    go_to(&mut game, 5);
    assert_eq!(game.cells().len(), 0);
    go_to(&mut game, 300);
    assert_eq!(game.cells().len(), 4);
}

#[test]
fn a_selection_stays_whole_over_other_cells_and_over_a_seam() {
    let mut game = Game::new("nudging");
    game.act(Edit::SetRule("B3/S23:T20,20".parse().unwrap()));
    stamp(&mut game, "block", (5, 0));
    stamp(&mut game, "blinker", (0, 0));
    let start = game.cells();

    game.act(ToolAction::SelectObject((0, 0)));
    for direction in [(1, 0), (-1, 0)] {
        for _ in 0..10 {
            game.act(Edit::MoveSelection(direction));
        }
        assert_eq!(game.cells().len(), 7);
    }
    assert_eq!(game.cells(), start);
}

#[test]
fn a_smaller_board_keeps_a_pattern_that_fits() {
    let mut game = Game::new("shrink");
    // The gun has 36 cells, in a box of 36 by 9.
    game.act(ToolAction::Pick(by_id("gosper-glider-gun").unwrap()));
    game.act(Edit::Stamp((30, 20)));
    for topology in [
        Topology::torus(120, 80),
        Topology::torus(40, 12),
        Topology::walled(10, 10),
        Topology::walled(36, 9),
    ] {
        game.act(Edit::SetRule(Rule::default().on(topology)));
        let is_whole = game.cells().len() == 36;
        let fits = topology.width >= 36;
        assert_eq!(is_whole, fits, "{topology}");
    }
}

#[test]
fn reset_keeps_the_classrooms_size() {
    let mut game = Game::new("reset-size");
    game.act(TabAction::New(Some(Preset::Classroom)));
    stamp(&mut game, "blinker", (0, 0));
    game.act(TimeAction::Step);
    game.act(Edit::ResizeClassroom(34));
    game.act(TimeAction::Reset);
    assert_eq!(game.generation(), 0);
    assert_eq!(game.grid().topology().width, 34);
    assert_eq!(game.cells().len(), 3);
}

#[test]
fn a_long_jump_leaves_no_trail() {
    let mut game = Game::new("long-jump");
    stamp(&mut game, "glider", (0, 0));
    let first_cell = game.cells()[0];
    go_to(&mut game, 1_000_000);

    let sprite = game.get::<CellSprites>().sprite_of(first_cell).unwrap();
    let visibility = game.app.world().get::<Visibility>(sprite);
    assert_eq!(visibility, Some(&Visibility::Hidden));
}

#[test]
fn reset_finds_the_pattern_again_from_far_out() {
    let mut game = Game::new("reset-view");
    stamp(&mut game, "glider", (0, 0));
    go_to(&mut game, 1_000_000);
    game.act(ViewAction::Zoom(1e-4, None));
    game.wait(2.0, 20);

    game.act(TimeAction::Reset);
    assert!(game.grid().view.pose.zoom > 1.0);
}
