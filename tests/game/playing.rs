use std::time::Duration;

use bevy::input::ButtonState;
use bevy::prelude::{Color, KeyCode, MouseButton, Sprite, Vec2, Visibility};
use glidery::internals::*;

use crate::harness::Game;

pub fn stamp(game: &mut Game, id: &str, at: Cell) {
    game.act(ToolAction::Pick(by_id(id).expect("a palette id")));
    game.click(at);
    game.press(&[KeyCode::Escape]);
}

#[test]
fn a_click_changes_the_cell_and_recolours_its_sprite() {
    let mut game = Game::new("click");
    let entity = game.get::<CellSprites>().sprite_of((3, 2)).unwrap();
    let look = |game: &Game| {
        (
            *game.app.world().get::<Visibility>(entity).unwrap(),
            game.app.world().get::<Sprite>(entity).unwrap().color,
        )
    };
    assert_eq!(look(&game).0, Visibility::Hidden);
    game.click((3, 2));
    let [red, green, blue] = Theme::Dark.colours().cell();
    assert_eq!(
        (game.cells(), look(&game)),
        (
            vec![(3, 2)],
            (Visibility::Visible, Color::srgb_u8(red, green, blue))
        )
    );
    game.click((3, 2));
    assert_eq!((game.cells(), look(&game).0), (vec![], Visibility::Hidden));
    stamp(&mut game, "r-pentomino", (0, 0));
    game.press(&[KeyCode::Space]);
    game.wait(1.0, 60);
    assert_eq!(
        game.get::<CellSprites>().sprite_of((3, 2)),
        Some(entity),
        "sprites are not respawned"
    );
}

#[test]
fn the_rate_does_not_depend_on_the_frame_rate() {
    for (speed, frames_a_second, expected) in [
        (10.0, 2, 30),
        (10.0, 7, 30),
        (10.0, 60, 30),
        (10.0, 144, 30),
        (0.5, 30, 1),
        (600.0, 25, 1800),
    ] {
        let mut game = Game::new("rate");
        stamp(&mut game, "glider", (0, 0));
        game.act(TimeAction::SetSpeed(speed));
        game.press(&[KeyCode::Space]);
        game.wait(3.0, frames_a_second);
        // A sixtieth of a second is not a whole number of nanoseconds.
        game.frame(Duration::from_micros(1));
        assert_eq!(
            game.generation(),
            expected,
            "{speed} a second at {frames_a_second} frames"
        );
    }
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
    game.act(Edit::New(Some(Preset::Torus)));
    game.act(Edit::Clear);
    game.act(ToolAction::Pick(by_id("glider").unwrap()));
    game.press(&[KeyCode::KeyR]);
    let held = game.get::<Tools>().held.clone().unwrap();
    assert_eq!(held.heading, Some((-1, 1)));
    let ghost = Landing::of(&held.cells, (39, 0), game.get::<Grid>().topology());
    game.click((39, 0));
    assert_eq!(game.cells(), ghost.fits.to_vec());
    assert_eq!(
        game.cells(),
        [(-40, 0), (38, -1), (38, 0), (38, 1), (39, 1)]
    );
    assert_eq!(
        Landing::of(&held.cells, (39, 0), Topology::walled(80, 60))
            .lost
            .to_vec(),
        [(40, 0)]
    );
}

#[test]
fn a_fast_drag_has_no_gaps_and_keeps_its_own_trail() {
    let mut game = Game::new("drag");
    game.drag(MouseButton::Left, &[(-8, 0), (8, 0), (0, -8), (0, 8)]);
    assert!(
        (-8..=8)
            .all(|along| game.cells().contains(&(along, 0)) && game.cells().contains(&(0, along)))
    );
    game.drag(MouseButton::Right, &[(0, -8), (0, 8)]);
    assert!(game.cells().iter().all(|cell| cell.0 != 0));
    game.act(Action::Undo);
    game.act(Action::Undo);
    assert_eq!(game.cells(), []);
}

#[test]
fn a_click_after_a_zoom_is_exact_even_far_out() {
    let mut game = Game::new("zoom");
    game.change(|view: &mut View| {
        (view.pose.cell, view.pose.frame) = ((1 << 60, -1_000_000_000_000), None)
    });
    let point = Vec2::new(123.0, 456.0);
    let under = game.get::<View>().cell_at(point);
    game.point_to(point);
    (0..3).for_each(|_| game.press(&[KeyCode::BracketRight]));
    game.wait(1.0, 60);
    assert!(game.get::<View>().pose.zoom > 40.0);
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.frame(Duration::ZERO);
    assert_eq!(game.cells(), [under]);
}

#[test]
fn panels_and_text_fields_keep_their_input() {
    let mut game = Game::new("panels");
    game.change(|capture: &mut UiCapture| {
        (capture.covered, capture.is_typing) = (
            vec![bevy::prelude::Rect::new(300.0, 200.0, 500.0, 400.0)],
            true,
        )
    });
    game.click((0, 0));
    game.click((500, 0));
    game.press(&[KeyCode::Space]);
    game.press(&[KeyCode::KeyN]);
    assert_eq!(
        (
            game.cells(),
            game.generation(),
            game.get::<Simulation>().is_running
        ),
        (vec![], 0, false)
    );
}

#[test]
fn work_in_flight_never_brings_back_a_cleared_or_replaced_board() {
    let block = Board::of(by_id("block").unwrap().pattern().clone());
    for (edit, population) in [(Edit::Clear, 0), (Edit::Load(Box::new(block)), 4)] {
        let mut game = Game::new("in-flight");
        game.act(Edit::Random {
            percent: 40,
            seed: 1,
        });
        game.act(TimeAction::SetSpeed(f64::INFINITY));
        game.press(&[KeyCode::Space]);
        game.wait(0.2, 60);
        assert!(game.get::<Simulation>().is_working_hard());
        game.act(edit);
        assert!(!game.get::<Simulation>().is_running);
        game.act(TimeAction::GoTo(5000u32.into()));
        game.settle();
        assert_eq!((game.cells().len(), game.generation()), (population, 5000));
    }
}

#[test]
fn the_classroom_freezes_cells_that_it_leaves_out() {
    let mut game = Game::new("classroom");
    game.act(Edit::New(Some(Preset::Classroom)));
    assert_eq!(
        (game.get::<Simulation>().speed, game.get::<Settings>().theme),
        (1.0, Theme::Classroom)
    );
    let width = |game: &Game| {
        (game.get::<View>().pose.zoom * game.get::<Grid>().topology().width as f64).round()
    };
    let small = width(&game);
    game.act(Edit::ResizeClassroom(200));
    assert_eq!(width(&game), small);
    assert!(game.get::<CellSprites>().sprite_of((99, 99)).is_some());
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
    let mut game = Game::launch(&launch, &crate::harness::empty_folders("source-on-board"));
    game.settle();
    assert_eq!(
        (game.cells().len(), game.get::<Grid>().topology()),
        (5, Topology::walled(25, 15))
    );
}

#[test]
fn on_the_torus_board_a_left_click_only_adds() {
    let mut game = Game::new("adds");
    game.act(Edit::New(Some(Preset::Torus)));
    game.click(game.cells()[0]);
    assert_eq!(game.cells().len(), 8);
}

#[test]
fn the_keyboard_alone_can_draw() {
    let mut game = Game::new("keyboard");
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

#[test]
fn the_run_can_stop_itself_and_the_game_explains_the_board() {
    let mut game = Game::new("explains");
    game.change(|settings: &mut Settings| settings.stop_when_done = true);
    stamp(&mut game, "diehard", (0, 0));
    game.await_analysis();
    game.act(TimeAction::SetSpeed(1000.0));
    game.press(&[KeyCode::Space]);
    game.wait(1.0, 60);
    game.settle();
    assert_eq!(
        (game.generation(), game.get::<Simulation>().is_running),
        (130, false)
    );
    stamp(&mut game, "glider", (0, 0));
    game.await_analysis();
    let analysis = game.get::<LiveAnalysis>();
    assert_eq!(analysis.verdict.as_ref().unwrap().fate.kind(), "spaceship");
    assert_eq!(
        analysis.pointed_object.as_ref().unwrap().entry.unwrap().id,
        "glider"
    );
    let pattern = &game.get::<Grid>().pattern;
    assert_eq!(
        CellForecast::of(pattern, (0, -1))
            .reason(pattern)
            .to_string(),
        "1 neighbour: dies of loneliness"
    );
}
