//! Putting pieces down, and moving them.

use bevy::prelude::{KeyCode, MouseButton};
use glidery::internals::*;

use super::{corner_of, miss_of, open, place_all, run_out, state, toggle};
use crate::harness::Game;

#[test]
fn cells_keep_to_the_rules_and_the_last_one_moves() {
    let mut game = Game::new("puzzle-cells");
    let puzzle = open(&mut game, "finish-block");
    toggle(&mut game, (0, 0));
    toggle(&mut game, (50, 50));
    game.act(Edit::Random {
        percent: 50,
        seed: 1,
    });
    let refusals = [
        "puzzle-given-cells",
        "puzzle-outside-area",
        "not-while-learning",
    ];
    assert_eq!(game.notices(), refusals);
    assert_eq!(*game.grid().cells(), puzzle.board);

    game.click((2, 1));
    game.click((2, 2));
    assert_eq!(state(&game).placed_cells().to_vec(), [(2, 2)]);
    game.click((2, 2));
    assert_eq!(state(&game).pieces_left(0), 1);
    game.drag(MouseButton::Left, &[(2, 0), (2, 1), (2, 2)]);
    assert_eq!(state(&game).placed_cells().to_vec(), [(2, 0)]);
}

#[test]
fn a_placed_piece_is_picked_up_as_it_lies_and_undo_follows() {
    let mut game = Game::new("puzzle-pieces");
    let puzzle = open(&mut game, "rook-and-bishop");
    place_all(&mut game, &puzzle.solution);
    assert!(game.grid().tools.held.is_none());

    let glider = &puzzle.solution[0];
    game.click(glider.cells.to_vec()[0]);
    assert_eq!([0, 1].map(|kind| state(&game).pieces_left(kind)), [1, 0]);
    assert_eq!(game.grid().chosen_kind(), Some(0));
    let held = game.grid().tools.held.clone().unwrap();
    assert_eq!(
        held.cells.placed_at(corner_of(&glider.cells)).unwrap(),
        glider.cells
    );
    assert_eq!(held.heading, Some((1, 1)));
    assert!(!game.grid().may_step_phase());

    game.act(Action::Undo);
    assert_eq!(state(&game).pieces_placed(), 2);
    game.act(Action::Undo);
    assert_eq!([0, 1].map(|kind| state(&game).pieces_left(kind)), [0, 1]);
    game.act(Action::Redo);
    assert_eq!(
        state(&game).placed_cells(),
        Piece::cells_of(&puzzle.solution)
    );
}

/// Opens Honey farm, whose area has room to spare, with its glider placed round `middle`.
fn glider_at(name: &str, middle: Cell) -> (Game, Cells) {
    let mut game = Game::new(name);
    open(&mut game, "honey-farm");
    game.click(middle);
    let glider = state(&game).placed_cells();
    assert_eq!(glider.population(), 5);
    (game, glider)
}

#[test]
fn a_dragged_piece_is_dropped_or_goes_back() {
    let (mut game, glider) = glider_at("puzzle-drag", (4, 10));
    game.drag(MouseButton::Left, &[(5, 11), (6, 11), (7, 12)]);
    let moved = glider.translated((2, 1)).unwrap();
    assert_eq!(state(&game).placed_cells(), moved);
    assert!(game.grid().tools.held.is_none());

    game.drag(MouseButton::Left, &[(6, 11), (15, 11)]);
    assert_eq!(state(&game).placed_cells(), moved);
    assert_eq!(game.notices(), ["puzzle-outside-area"]);
}

#[test]
fn a_piece_turns_where_it_stands_and_comes_back_that_way_round() {
    let (mut game, glider) = glider_at("puzzle-turn", (4, 10));
    game.press(&[KeyCode::KeyR]);
    let turned = glider.oriented(Orientation::CLOCKWISE);
    let turned = turned.placed_at(corner_of(&glider)).unwrap();
    assert_eq!(state(&game).placed_cells(), turned);

    game.act(Edit::Clear);
    game.act(ToolAction::Drop);
    game.act(LearnAction::ChooseKind(0));
    assert_eq!(
        game.grid().tools.held.as_ref().unwrap().heading,
        Some((-1, 1))
    );
    game.click((4, 10));
    assert_eq!(state(&game).placed_cells(), turned);
}

#[test]
fn after_a_miss_an_arrow_or_a_click_sets_up_the_next_try_and_each_is_kept_once() {
    let (mut game, glider) = glider_at("puzzle-nudge", (4, 10));
    run_out(&mut game);
    game.press(&[KeyCode::ArrowRight]);
    assert_eq!(game.generation(), 0);
    assert_eq!(
        state(&game).placed_cells(),
        glider.translated((1, 0)).unwrap()
    );

    run_out(&mut game);
    toggle(&mut game, (4, 10));
    assert_eq!(state(&game).placed_cells(), glider);
    run_out(&mut game);
    let trials = state(&game).trials();
    let middles: Vec<Cell> = trials.iter().map(|trial| trial.piece.middle()).collect();
    assert_eq!(middles, [(4, 10), (5, 10)]);
    assert_eq!(trials[0].heading, Some((1, 1)));
    assert_eq!(trials[0].miss.message, miss_of(&game).message);
}
