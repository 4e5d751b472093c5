//! Shapes, symmetry, and drawing from far out.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::{self, ArrowDown, ArrowRight, ControlLeft, Escape, KeyD, ShiftLeft};
use bevy::prelude::{MouseButton, Vec2};
use glidery::internals::*;

use crate::harness::Game;

fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let set: BTreeSet<Cell> = cells.into_iter().collect();
    set.into_iter().collect()
}

fn set_rule(game: &mut Game, spelling: &str) {
    game.act(Edit::SetRule(spelling.parse().expect("a valid rule")));
}

/// Draws with `symmetry` about the middle of the cell (0, 0).
fn set_symmetry(game: &mut Game, symmetry: Symmetry) {
    game.act(DrawOption::Symmetry(symmetry));
    game.act(DrawOption::Centre(Centre::of(Rect::of_cell((0, 0)))));
}

#[test]
fn a_shape_is_previewed_then_drawn_as_one_undo_step() {
    let mut game = Game::new("shape-preview");
    game.press(&[KeyCode::F3]);
    game.press(&[KeyCode::F3]);
    game.point_at((0, 0));
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.point_at((9, 9));
    game.point_at((4, 3));
    game.frame(Duration::ZERO);

    let is_on_side = |&(x, y): &Cell| x == 0 || x == 4 || y == 0 || y == 3;
    let outline = sorted(Rect::spanning((0, 0), (4, 3)).cells().filter(is_on_side));
    assert_eq!(game.grid().shape_preview().unwrap().fits.to_vec(), outline);
    assert_eq!(game.cells(), []);

    game.button(MouseButton::Left, ButtonState::Released);
    game.frame(Duration::ZERO);
    assert_eq!(game.cells(), outline);
    game.act(Action::Undo);
    assert!(game.cells().is_empty() && !game.grid().history().can_undo());
}

#[test]
fn ctrl_fills_a_shape_the_right_button_erases_one_and_escape_cancels() {
    let mut game = Game::new("shape-modifiers");
    game.act(DrawOption::Brush(Brush::Rectangle));
    let legend = bevy::input::keyboard::Key::Control;
    game.key(ControlLeft, legend.clone(), ButtonState::Pressed);
    game.drag(MouseButton::Left, &[(0, 0), (3, 3)]);
    game.key(ControlLeft, legend, ButtonState::Released);
    assert_eq!(game.cells().len(), 16);

    game.drag(MouseButton::Right, &[(0, 0), (3, 3)]);
    let middle = [(1, 1), (1, 2), (2, 1), (2, 2)];
    assert_eq!(game.cells(), middle);

    game.button(MouseButton::Left, ButtonState::Pressed);
    game.press(&[Escape]);
    game.button(MouseButton::Left, ButtonState::Released);
    game.frame(Duration::ZERO);
    assert_eq!(game.cells(), middle);
}

#[test]
fn the_keyboard_draws_a_line_in_the_chosen_state() {
    let mut game = Game::new("shape-keys");
    set_rule(&mut game, "WireWorld");
    for key in [KeyCode::Digit3, KeyCode::F3, KeyCode::KeyK] {
        game.press(&[key]);
    }
    let (x, y) = game.grid().tools.cursor.unwrap();
    for key in [KeyD, ArrowRight, ArrowRight, KeyD] {
        game.press(&[key]);
    }
    let wire = [((x, y), 3), ((x + 1, y), 3), ((x + 2, y), 3)];
    assert_eq!(game.grid().cells().to_state_vec(), wire);
}

#[test]
fn each_symmetry_repeats_a_click_and_a_second_click_erases_all() {
    let pinwheel = vec![(-2, 5), (-5, -2), (2, -5)];
    let mirrored = vec![(-5, 2), (2, 5), (5, -2), (-2, -5)];
    let mut game = Game::new("symmetry");
    for (symmetry, images) in [
        (Symmetry::LeftRight, vec![(-5, 2)]),
        (Symmetry::UpDown, vec![(5, -2)]),
        (Symmetry::BothMirrors, vec![(-5, 2), (5, -2), (-5, -2)]),
        (Symmetry::Diagonal, vec![(2, 5)]),
        (Symmetry::HalfTurn, vec![(-5, -2)]),
        (Symmetry::Pinwheel, pinwheel.clone()),
        (Symmetry::Kaleidoscope, [pinwheel, mirrored].concat()),
    ] {
        set_symmetry(&mut game, symmetry);
        assert_eq!(game.grid().pointer_images((5, 2)), sorted(images.clone()));
        game.click((5, 2));
        assert_eq!(game.cells(), sorted(images.into_iter().chain([(5, 2)])));
        game.click((5, 2));
        assert_eq!(game.cells(), [], "{symmetry:?}");
    }
}

#[test]
fn a_pinwheel_of_hexagons_rings_its_centre() {
    let mut game = Game::new("symmetry-hexagons");
    set_rule(&mut game, "B2/S34H");
    set_symmetry(&mut game, Symmetry::Pinwheel);
    game.click((1, 0));
    let ring = [(-1, -1), (-1, 0), (0, -1), (0, 1), (1, 0), (1, 1)];
    assert_eq!(game.cells(), ring);
}

#[test]
fn a_mirror_starts_in_the_middle_of_a_board_and_can_be_moved() {
    let mut game = Game::new("symmetry-centre");
    game.act(TabAction::New(Some(Preset::Classroom)));
    game.press(&[KeyCode::KeyM]);
    game.click((-5, 0));
    assert_eq!(game.cells(), [(-5, 0), (4, 0)]);

    game.act(Edit::Clear);
    game.press(&[ShiftLeft, KeyCode::KeyM]);
    game.click((2, 0));
    assert_eq!(game.cells(), [], "the click only moves the centre");
    game.click((1, 1));
    // The image of this one is beyond the wall.
    game.click((-4, 1));
    assert_eq!(game.cells(), [(-4, 1), (1, 1), (3, 1)]);
}

#[test]
fn a_symmetric_soup_has_the_same_state_in_every_image() {
    let mut game = Game::new("symmetry-soup");
    set_rule(&mut game, "WireWorld");
    game.act(DrawOption::Symmetry(Symmetry::Pinwheel));
    game.act(Edit::Random {
        percent: 40,
        seed: 7,
    });
    let cells = game.grid().cells();
    // The soup is the 80 by 80 in the middle of the usual 128 by 80.
    assert!((2200..2900).contains(&cells.population()));
    for ((x, y), state) in cells.to_state_vec() {
        assert_eq!(cells.state_at((-1 - y, x)), state);
    }
}

#[test]
fn a_drag_pans_where_a_cell_is_smaller_than_a_pixel() {
    let mut game = Game::new("far-drag");
    game.change(|grid: &mut Grid| {
        grid.view.pose.frame = None;
        grid.view.pose.zoom = 0.25;
    });
    for button in [MouseButton::Left, MouseButton::Right] {
        let (x, y) = game.grid().view.pose.cell;
        game.point_to(Vec2::new(300.0, 300.0));
        game.button(button, ButtonState::Pressed);
        game.point_to(Vec2::new(350.0, 300.0));
        game.button(button, ButtonState::Released);
        game.frame(Duration::ZERO);
        assert_eq!(game.grid().view.pose.cell, (x - 200, y));
    }
    assert_eq!(game.cells(), []);
    assert_eq!(game.grid().special_drag(), Some(SpecialDrag::Pan));
}

#[test]
fn shift_and_an_arrow_start_afresh_once_the_selection_is_dropped() {
    let mut game = Game::new("stale-anchor");
    game.press(&[KeyCode::KeyK]);
    let (x, y) = game.grid().tools.cursor.unwrap();
    game.press(&[ShiftLeft, ArrowRight]);
    game.press(&[ShiftLeft, ArrowRight]);
    assert_eq!(game.grid().tools.selection, Some(Rect::sized((x, y), 3, 1)));

    game.press(&[Escape]);
    game.press(&[ShiftLeft, ArrowDown]);
    let fresh = Rect::sized((x + 2, y), 1, 2);
    assert_eq!(game.grid().tools.selection, Some(fresh));
}
