//! Drawing, stamping and running, with the mouse and the keys.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::{
    Color, Entity, KeyCode, MouseButton, Rect as ScreenRect, Sprite, Vec2, Visibility,
};
use glidery::internals::*;

use crate::harness::{Game, empty_folders};

/// Picks a pattern from the palette, stamps it centred on a cell, and puts it away again.
pub fn stamp(game: &mut Game, id: &str, centre: Cell) {
    game.act(ToolAction::Pick(by_id(id).expect("a palette id")));
    game.click(centre);
    game.press(&[KeyCode::Escape]);
}

fn visibility_of(game: &Game, sprite: Entity) -> Visibility {
    let visibility = game.app.world().get::<Visibility>(sprite);
    *visibility.expect("a sprite has a visibility")
}

fn colour_of(game: &Game, sprite: Entity) -> Color {
    let sprite = game.app.world().get::<Sprite>(sprite);
    sprite.expect("it is a sprite").color
}

#[test]
fn a_click_changes_the_cell_and_recolours_its_sprite() {
    let mut game = Game::new("click");
    let sprite = game.get::<CellSprites>().sprite_of((3, 2)).unwrap();
    assert_eq!(visibility_of(&game, sprite), Visibility::Hidden);

    game.click((3, 2));
    let [red, green, blue] = Theme::Dark.colours().cell();
    assert_eq!(game.cells(), [(3, 2)]);
    assert_eq!(visibility_of(&game, sprite), Visibility::Visible);
    assert_eq!(colour_of(&game, sprite), Color::srgb_u8(red, green, blue));

    game.click((3, 2));
    assert_eq!(game.cells(), []);
    assert_eq!(visibility_of(&game, sprite), Visibility::Hidden);
}

#[test]
fn a_cell_keeps_its_sprite_through_clicks_and_a_run() {
    let mut game = Game::new("same-sprite");
    let sprite = game.get::<CellSprites>().sprite_of((3, 2)).unwrap();
    game.click((3, 2));
    game.click((3, 2));
    stamp(&mut game, "r-pentomino", (0, 0));
    game.press(&[KeyCode::Space]);
    game.wait(1.0, 60);
    assert_eq!(
        game.get::<CellSprites>().sprite_of((3, 2)),
        Some(sprite),
        "sprites are not respawned"
    );
}

/// Runs a glider for three seconds of game time, and returns the generation that it reaches.
fn generation_after_three_seconds(speed: f64, frames_a_second: u64) -> u64 {
    let mut game = Game::new("rate");
    stamp(&mut game, "glider", (0, 0));
    game.act(TimeAction::SetSpeed(speed));
    game.press(&[KeyCode::Space]);
    game.wait(3.0, frames_a_second);
    // A sixtieth of a second is not a whole number of nanoseconds, so the last tick is just late.
    game.frame(Duration::from_micros(1));
    game.generation()
}

#[test]
fn the_rate_does_not_depend_on_the_frame_rate() {
    assert_eq!(generation_after_three_seconds(10.0, 2), 30);
    assert_eq!(generation_after_three_seconds(10.0, 7), 30);
    assert_eq!(generation_after_three_seconds(10.0, 60), 30);
    assert_eq!(generation_after_three_seconds(10.0, 144), 30);
    assert_eq!(generation_after_three_seconds(0.5, 30), 1);
    assert_eq!(generation_after_three_seconds(600.0, 25), 1800);
}

#[test]
fn a_faster_speed_does_not_burst() {
    let mut game = Game::new("burst");
    game.act(TimeAction::SetSpeed(0.5));
    game.press(&[KeyCode::Space]);
    game.wait(1.9, 60);
    game.act(TimeAction::SetSpeed(60.0));
    game.wait(0.05, 60);
    assert!((3..=4).contains(&game.generation()));
}

#[test]
fn a_stamp_lands_where_its_ghost_was() {
    let mut game = Game::new("stamp");
    game.act(TabAction::New(Some(Preset::Torus)));
    game.act(Edit::Clear);
    game.act(ToolAction::Pick(by_id("glider").unwrap()));
    game.press(&[KeyCode::KeyR]);
    let held = game.grid().tools.held.clone().unwrap();
    assert_eq!(held.heading, Some((-1, 1)));

    // This is in the board's last column, so one cell wraps round to the first.
    let centre = (39, 0);
    let ghost = Landing::of(&held.cells, centre, game.grid().topology());
    game.click(centre);
    assert_eq!(game.cells(), ghost.fits.to_vec());
    assert_eq!(
        game.cells(),
        [(-40, 0), (38, -1), (38, 0), (38, 1), (39, 1)]
    );

    let against_a_wall = Landing::of(&held.cells, centre, Topology::walled(80, 60));
    assert_eq!(against_a_wall.lost.to_vec(), [(40, 0)]);
}

#[test]
fn a_fast_drag_has_no_gaps_and_keeps_its_own_trail() {
    let mut game = Game::new("drag");
    game.drag(MouseButton::Left, &[(-8, 0), (8, 0), (0, -8), (0, 8)]);
    let cells = game.cells();
    for along in -8..=8 {
        assert!(cells.contains(&(along, 0)));
        assert!(cells.contains(&(0, along)));
    }

    game.drag(MouseButton::Right, &[(0, -8), (0, 8)]);
    assert!(game.cells().iter().all(|&(x, _)| x != 0));

    // Each drag is one undo step.
    game.act(Action::Undo);
    game.act(Action::Undo);
    assert_eq!(game.cells(), []);
}

#[test]
fn a_click_after_a_zoom_is_exact_even_far_out() {
    let mut game = Game::new("zoom");
    game.change(|grid: &mut Grid| {
        let view = &mut grid.view;
        view.pose.cell = (1 << 60, -1_000_000_000_000);
        view.pose.frame = None;
    });
    let point = Vec2::new(123.0, 456.0);
    let cell_under_point = game.grid().view.cell_at(point);

    game.point_to(point);
    for _ in 0..3 {
        game.press(&[KeyCode::BracketRight]);
    }
    game.wait(1.0, 60);
    assert!(game.grid().view.pose.zoom > 40.0);

    game.button(MouseButton::Left, ButtonState::Pressed);
    game.frame(Duration::ZERO);
    assert_eq!(game.cells(), [cell_under_point]);
}

#[test]
fn panels_and_text_fields_keep_their_input() {
    let mut game = Game::new("panels");
    game.change(|capture: &mut UiCapture| {
        capture.covered = vec![ScreenRect::new(300.0, 200.0, 500.0, 400.0)];
        capture.is_typing = true;
    });
    let under_the_panel = (0, 0);
    let outside_the_viewport = (500, 0);
    game.click(under_the_panel);
    game.click(outside_the_viewport);
    game.press(&[KeyCode::Space]);
    game.press(&[KeyCode::KeyN]);

    assert_eq!(game.cells(), []);
    assert_eq!(game.generation(), 0);
    assert!(!game.grid().simulation().is_running());
}

/// Makes `edit` while a soup runs flat out, and returns the population at generation 5000.
fn population_after_interrupting(name: &str, edit: impl Into<Action>) -> usize {
    let mut game = Game::new(name);
    game.act(Edit::Random {
        percent: 40,
        seed: 1,
    });
    game.act(TimeAction::SetSpeed(f64::INFINITY));
    game.press(&[KeyCode::Space]);
    game.wait(0.2, 60);
    // A quick worker pays what it owes and ends, and the next tick starts another.
    for _ in 0..100 {
        if game.grid().simulation().has_worker() {
            break;
        }
        game.wait(1.0 / 60.0, 60);
    }
    assert!(game.grid().simulation().has_worker());

    game.act(edit);
    assert!(!game.grid().simulation().is_running());

    game.act(TimeAction::GoTo(5000u32.into()));
    game.settle();
    assert_eq!(game.generation(), 5000);
    game.cells().len()
}

#[test]
fn work_in_flight_never_brings_back_a_cleared_board() {
    let population = population_after_interrupting("in-flight-clear", Edit::Clear);
    assert_eq!(population, 0);
}

#[test]
fn work_in_flight_never_brings_back_a_replaced_board() {
    let block = Board::of(by_id("block").unwrap().pattern().clone());
    let population =
        population_after_interrupting("in-flight-load", TabAction::Open(Box::new(block)));
    assert_eq!(population, 4);
}

/// The width of the whole board on screen, in logical pixels.
fn board_width_on_screen(game: &Game) -> f64 {
    let columns = game.grid().topology().width as f64;
    (game.grid().view.pose.zoom * columns).round()
}

#[test]
fn the_classroom_brings_its_own_speed_and_theme() {
    let mut game = Game::new("classroom-look");
    game.act(TabAction::New(Some(Preset::Classroom)));
    assert_eq!(game.grid().simulation().speed(), 1.0);
    assert_eq!(game.grid().look.theme, Some(Theme::Classroom));
}

#[test]
fn the_largest_classroom_takes_the_same_room_and_still_has_sprites() {
    let mut game = Game::new("classroom-size");
    game.act(TabAction::New(Some(Preset::Classroom)));
    let width_before = board_width_on_screen(&game);
    game.act(Edit::ResizeClassroom(200));
    assert_eq!(board_width_on_screen(&game), width_before);
    assert!(game.get::<CellSprites>().sprite_of((99, 99)).is_some());
}

#[test]
fn the_classroom_freezes_cells_that_it_leaves_out() {
    let mut game = Game::new("classroom");
    game.act(TabAction::New(Some(Preset::Classroom)));
    game.act(Edit::ResizeClassroom(200));
    game.drag(MouseButton::Left, &[(-90, -100), (-90, -98)]);
    let before = game.cells();

    game.act(Edit::ResizeClassroom(10));
    game.press(&[KeyCode::KeyN]);
    assert_eq!(game.cells(), []);

    game.act(Edit::ResizeClassroom(200));
    assert_eq!(game.cells(), before);
}

#[test]
fn a_source_opens_on_the_board_that_is_asked_for() {
    let launch = Launch {
        source: Some("glider".into()),
        preset: Some(Preset::Dots),
        language: None,
    };
    let mut game = Game::launch(&launch, &empty_folders("source-on-board"));
    game.settle();
    assert_eq!(game.cells().len(), 5);
    assert_eq!(game.grid().topology(), Topology::walled(25, 15));
}

#[test]
fn on_the_torus_board_a_left_click_only_adds() {
    let mut game = Game::new("adds");
    game.act(TabAction::New(Some(Preset::Torus)));
    let live_cell = game.cells()[0];
    game.click(live_cell);
    assert_eq!(game.cells().len(), 8);
}

#[test]
fn the_keyboard_alone_can_draw() {
    let mut game = Game::new("keyboard");
    // Show the cell cursor, draw a row of three, and step once.
    for key in [
        KeyCode::KeyK,
        KeyCode::KeyD,
        KeyCode::ArrowRight,
        KeyCode::KeyD,
        KeyCode::ArrowRight,
        KeyCode::KeyD,
        KeyCode::KeyN,
    ] {
        game.press(&[key]);
    }
    assert_eq!(game.cells(), [(1, -1), (1, 0), (1, 1)]);
}

/// A game that was set to stop when done, and has run a diehard for longer than it lives.
fn game_after_diehard(name: &str) -> Game {
    let mut game = Game::new(name);
    game.change(|settings: &mut Settings| settings.stop_when_done = true);
    stamp(&mut game, "diehard", (0, 0));
    game.await_analysis();
    game.act(TimeAction::SetSpeed(1000.0));
    game.press(&[KeyCode::Space]);
    game.wait(1.0, 60);
    game.settle();
    game
}

#[test]
fn the_run_can_stop_itself() {
    let game = game_after_diehard("stops-itself");
    assert_eq!(game.generation(), 130);
    assert!(!game.grid().simulation().is_running());
}

#[test]
fn the_game_explains_what_is_stamped_after_a_run() {
    let mut game = game_after_diehard("explains");
    stamp(&mut game, "glider", (0, 0));
    game.await_analysis();

    let analysis = game.grid().analysis();
    let verdict = analysis.verdict.as_ref().unwrap();
    assert_eq!(verdict.fate.kind(), "spaceship");
    let pointed_object = analysis.pointed_object().unwrap();
    assert_eq!(pointed_object.entry.unwrap().id, "glider");

    let pattern = &game.grid().pattern();
    let reason = CellForecast::of(pattern, (0, -1)).reason(pattern);
    assert_eq!(reason.to_string(), "1 neighbour: dies of loneliness");
}
