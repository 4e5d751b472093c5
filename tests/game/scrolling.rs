//! The wheel and the trackpad.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyCode};
use bevy::input::mouse::MouseScrollUnit::{self, Line, Pixel};
use bevy::prelude::{Vec2, Window};
use glidery::internals::{Action, Scrolling, Settings, ViewAction};

use crate::harness::Game;

#[derive(Debug, PartialEq)]
enum Effect {
    Nothing,
    ZoomsIn,
    ZoomsOut,
    Pans(f32, f32),
}

fn game_under_the_pointer(name: &str) -> Game {
    let mut game = Game::new(name);
    game.point_at((0, 0));
    game
}

fn scroll(game: &mut Game, unit: MouseScrollUnit, x: f32, y: f32) -> Effect {
    game.scroll(unit, Vec2::new(x, y));
    match game.actions_of_next_frame()[..] {
        [] => Effect::Nothing,
        [Action::View(ViewAction::Zoom(factor, Some(_)))] if factor > 1.0 => Effect::ZoomsIn,
        [Action::View(ViewAction::Zoom(_, Some(_)))] => Effect::ZoomsOut,
        [Action::View(ViewAction::Pan(by))] => Effect::Pans(by.x.round(), by.y.round()),
        ref others => panic!("{others:?}"),
    }
}

#[test]
fn a_wheel_zooms_even_if_it_is_a_fine_one() {
    let mut game = game_under_the_pointer("scroll-wheel");
    assert_eq!(scroll(&mut game, Line, 0.0, 1.0), Effect::ZoomsIn);
    assert_eq!(scroll(&mut game, Line, 0.0, -3.0), Effect::ZoomsOut);
    assert_eq!(scroll(&mut game, Line, 0.0, 15.0 / 120.0), Effect::ZoomsIn);
}

#[test]
fn the_board_follows_two_fingers_at_any_scale() {
    let mut game = game_under_the_pointer("scroll-pixels");
    assert_eq!(scroll(&mut game, Pixel, 6.0, -8.0), Effect::Pans(-6.0, 8.0));
    assert_eq!(scroll(&mut game, Pixel, 0.0, 0.0), Effect::Nothing);

    let world = game.app.world_mut();
    let mut windows = world.query::<&mut Window>();
    let mut window = windows.single_mut(world).unwrap();
    window.resolution.set_scale_factor(2.0);
    assert_eq!(scroll(&mut game, Pixel, 6.0, -8.0), Effect::Pans(-3.0, 4.0));
}

#[test]
#[cfg(not(target_os = "macos"))]
fn odd_fractions_of_a_line_are_a_trackpad_until_the_gesture_ends() {
    let mut game = game_under_the_pointer("scroll-fractions");
    assert_eq!(scroll(&mut game, Line, 0.0, 0.05), Effect::Pans(0.0, -2.0));
    game.wait(0.1, 60);
    assert_eq!(scroll(&mut game, Line, 0.0, 1.0), Effect::Pans(0.0, -40.0));
    game.wait(1.0, 60);
    assert_eq!(scroll(&mut game, Line, 0.0, 1.0), Effect::ZoomsIn);
}

#[test]
fn the_setting_overrules_the_guess_and_ctrl_always_zooms() {
    let mut game = game_under_the_pointer("scroll-setting");
    game.change(|settings: &mut Settings| settings.scrolling = Scrolling::Pan);
    assert_eq!(scroll(&mut game, Line, 0.0, 1.0), Effect::Pans(0.0, -40.0));
    game.change(|settings: &mut Settings| settings.scrolling = Scrolling::Zoom);
    assert_eq!(scroll(&mut game, Pixel, 1.0, 5.0), Effect::ZoomsIn);

    game.key(KeyCode::ControlLeft, Key::Control, ButtonState::Pressed);
    for scrolling in [Scrolling::Automatic, Scrolling::Pan] {
        game.change(|settings: &mut Settings| settings.scrolling = scrolling);
        assert_eq!(scroll(&mut game, Pixel, 0.0, -5.0), Effect::ZoomsOut);
    }
}

#[test]
fn the_view_menu_sets_what_scrolling_does() {
    let mut game = Game::with_panels("scroll-menu", 1280, 800);
    for label in ["View", "Scrolling", "Pan"] {
        game.click_on(label);
    }
    assert_eq!(game.get::<Settings>().scrolling, Scrolling::Pan);
}
