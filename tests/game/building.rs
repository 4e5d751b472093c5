//! Foresight, Find a fit and the lanes, checked against what the board then really does.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::{KeyCode, MouseButton, Vec2};
use glidery::internals::{
    Action, Cell, Cells, Edit, Effect, FitAction, Forecast, Grid, Held, Lane, LearnAction,
    Orientation, Rect, Settings, TimeAction, ToolAction, by_id, effect_message, puzzles,
};

use crate::harness::Game;
use crate::screen::Painted;

/// On the stream of a Gosper gun whose corner is at the origin.
const ON_THE_STREAM: Cell = (33, 20);

fn cells_of(id: &str) -> Cells {
    by_id(id).expect("in the palette").pattern().cells.clone()
}

fn pick(game: &mut Game, id: &str) {
    game.act(ToolAction::Pick(by_id(id).expect("in the palette")));
}

/// Puts a pattern down with the corner of its box at `corner`.
fn put(game: &mut Game, id: &str, (left, top): Cell) {
    pick(game, id);
    let held = game.grid().tools.held.as_ref().expect("just picked");
    let bounds = held.cells.bounds().expect("it has cells");
    game.act(Edit::Stamp((left - bounds.left, top - bounds.top)));
    game.act(ToolAction::Drop);
}

/// Shows the square from (-20, -20) to (59, 59).
fn show_workshop(game: &mut Game) {
    let area = Rect::sized((-20, -20), 80, 80);
    game.change(|grid: &mut Grid| grid.view.frame(area, true));
    game.wait(0.05, 60);
}

fn game_with(name: &str, id: &str) -> Game {
    let mut game = Game::new(name);
    put(&mut game, id, (0, 0));
    show_workshop(&mut game);
    game
}

fn await_building(game: &mut Game) {
    game.await_analysis();
    game.until(|game| !game.grid().is_building_busy());
}

fn effect(game: &Game) -> Option<Effect> {
    match game.grid().forecast() {
        Some(Forecast::Known(outcome)) => Some(outcome.effect.clone()),
        _ => None,
    }
}

fn effect_at(game: &mut Game, cell: Cell) -> Effect {
    game.point_at(cell);
    game.frame(Duration::ZERO);
    game.until(|game| effect(game).is_some());
    effect(game).expect("just awaited")
}

fn cells_at(game: &mut Game, generation: u64) -> Vec<Cell> {
    game.act(TimeAction::GoTo(generation.into()));
    game.settle();
    game.cells()
}

#[test]
fn foresight_says_that_both_vanish_exactly_where_they_do() {
    let mut game = game_with("foresight-vanish", "block");
    let mut vanishing_places = 0;
    pick(&mut game, "glider");
    for x in -16..=-4 {
        let foreseen = effect_at(&mut game, (x, -10));
        game.click((x, -10));
        let is_empty = cells_at(&mut game, 200).is_empty();
        assert_eq!(
            foreseen == Effect::BothVanish,
            is_empty,
            "{x}: {foreseen:?}"
        );
        vanishing_places += usize::from(is_empty);
        game.act(Action::Undo);
        game.act(Action::Undo);
        assert_eq!((game.generation(), game.cells().len()), (0, 4));
    }
    assert!((1..13).contains(&vanishing_places));
}

#[test]
fn an_answer_is_never_shown_for_another_place_turn_or_board() {
    let mut game = game_with("foresight-stale", "block");
    pick(&mut game, "glider");
    let (hit, miss) = ((-10, -10), (30, -10));
    let collision = effect_at(&mut game, hit);
    assert_ne!(collision, Effect::TouchesNothing);
    let near_miss = effect_at(&mut game, miss);
    assert_ne!(near_miss, collision);

    // Both are remembered, so each is there in the very frame that returns to it.
    for (cell, expected) in [(hit, &collision), (miss, &near_miss), (hit, &collision)] {
        game.point_at(cell);
        game.frame(Duration::ZERO);
        assert_eq!(effect(&game).as_ref(), Some(expected));
    }
    game.act(Edit::Orient(Orientation::MIRROR_X));
    assert_ne!(effect(&game).as_ref(), Some(&collision));
    game.act(Edit::Orient(Orientation::MIRROR_X));
    assert_eq!(effect(&game).as_ref(), Some(&collision));
    game.act(Edit::Clear);
    assert_ne!(effect(&game).as_ref(), Some(&collision));
}

#[test]
fn on_an_empty_board_foresight_tells_what_the_pattern_does_alone() {
    let mut game = Game::new("foresight-alone");
    pick(&mut game, "blinker");
    assert_eq!(effect_at(&mut game, (0, 0)), Effect::Repeats { period: 2 });
}

#[test]
fn a_dragged_selection_is_foreseen_without_its_old_self() {
    let mut game = game_with("foresight-drag", "block");
    put(&mut game, "block", (20, 0));
    game.act(ToolAction::Select(Some(Rect::sized((0, 0), 2, 2))));
    game.point_at((0, 0));
    game.button(MouseButton::Left, ButtonState::Pressed);
    assert_eq!(effect_at(&mut game, (1, 1)), Effect::TouchesNothing);
    assert_ne!(effect_at(&mut game, (18, 0)), Effect::TouchesNothing);
}

#[test]
fn a_running_board_has_no_forecast_until_it_stops() {
    let mut game = game_with("foresight-running", "gosper-glider-gun");
    pick(&mut game, "block");
    effect_at(&mut game, (0, 40));
    game.act(TimeAction::ToggleRun);
    assert!(matches!(game.grid().forecast(), Some(Forecast::Running)));
    game.wait(0.5, 60);
    game.act(TimeAction::Stop);
    assert_eq!(effect_at(&mut game, (0, 40)), Effect::TouchesNothing);
}

#[test]
fn the_label_shows_until_foresight_is_switched_off() {
    let mut game = Game::with_panels("foresight-label", 1280, 800);
    show_workshop(&mut game);
    pick(&mut game, "block");
    let foreseen = effect_at(&mut game, (0, 25));
    let words = effect_message(&foreseen, &game.grid().pattern().rule).to_string();
    game.redraw();
    assert!(game.shows(&words));
    game.change(|settings: &mut Settings| settings.foresight = false);
    game.redraw();
    assert!(!game.shows(&words));
}

/// The welcome board with an eater in hand, and a finished search on the gun's stream.
fn search_the_stream(game: &mut Game) {
    pick(game, "eater-1");
    game.point_at(ON_THE_STREAM);
    game.press(&[KeyCode::KeyG]);
    await_building(game);
}

fn first_row(game: &Game) -> String {
    let search = game.grid().fit_search().expect("a search is open");
    let effect = &search.fits[0].outcome.effect;
    effect_message(effect, &game.grid().pattern().rule).to_string()
}

#[test]
fn four_actions_stop_a_guns_stream_and_one_undo_takes_it_back() {
    let mut game = Game::with_panels("fit-eater", 1280, 800);
    show_workshop(&mut game);
    let gun = game.cells();
    let place_on_screen = game.grid().view.screen_centre_of((0, 0));
    search_the_stream(&mut game);
    game.redraw();
    let shift = game.grid().view.screen_centre_of((0, 0)) - place_on_screen;
    assert!(shift.length() < 0.5, "the panel moved the board by {shift}");

    // The label by the ghost may have the same words, but the panel is painted first.
    let words = first_row(&game);
    let labels = &game.get::<Painted>().0;
    let row = labels.iter().find(|label| label.text == words);
    let middle = row.expect("the first row shows").area.center();
    game.point_to(Vec2::new(middle.x, middle.y));
    game.redraw();
    let shown = game.grid().shown_fit().expect("a row is pointed at");
    let expected = game.grid().cells().union(&shown.cells).to_vec();
    game.tap(middle);
    game.redraw();
    assert_eq!(game.cells(), expected);
    assert!(game.grid().fit_search().is_none());

    game.act(Action::Undo);
    assert_eq!(game.cells(), gun);
    game.act(Action::Redo);
    let settled = cells_at(&mut game, 600);
    assert_eq!(cells_at(&mut game, 630), settled);
    assert_ne!(cells_at(&mut game, 640), settled);
}

#[test]
fn a_fit_is_found_and_placed_by_keyboard() {
    let mut game = Game::with_panels("fit-keyboard", 800, 600);
    show_workshop(&mut game);
    game.change(|grid: &mut Grid| grid.tools.cursor = Some(ON_THE_STREAM));
    pick(&mut game, "eater-1");
    game.press(&[KeyCode::KeyG]);
    await_building(&mut game);
    game.redraw();
    let shown = game
        .grid()
        .shown_fit()
        .expect("the first row has the focus");
    let expected = game.grid().cells().union(&shown.cells).to_vec();
    game.tap_key(KeyCode::Enter, Key::Enter);
    game.redraw();
    assert_eq!(game.cells(), expected);
    assert!(!game.grid().simulation().is_running());
}

#[test]
fn a_search_stops_the_run_and_ends_when_the_board_or_the_pattern_changes() {
    let mut game = game_with("fit-ends", "gosper-glider-gun");
    game.press(&[KeyCode::KeyG]);
    assert_eq!(game.notices(), ["fits-needs-pattern"]);

    pick(&mut game, "eater-1");
    for key in [KeyCode::KeyN, KeyCode::KeyR, KeyCode::Escape] {
        game.act(TimeAction::ToggleRun);
        game.press(&[KeyCode::KeyG]);
        assert!(!game.grid().simulation().is_running());
        assert!(game.grid().fit_search().is_some());
        game.press(&[key]);
        game.settle();
        assert!(game.grid().fit_search().is_none(), "{key:?}");
        assert!(game.grid().tools.held.is_some());
    }
}

#[test]
fn the_button_searches_where_the_ghost_rested_and_wider_keeps_the_place() {
    let mut game = game_with("fit-rested", "block");
    pick(&mut game, "block");
    game.point_at((5, 5));
    game.wait(0.5, 60);
    for y in 6..30 {
        game.point_at((5, y));
        game.frame(Duration::from_millis(16));
    }
    let region = |game: &Game| game.grid().fit_search().expect("it is open").region();
    game.act(FitAction::FindWhereRested);
    let first = region(&game);
    assert_eq!(first.centre(), (5, 5));
    game.act(FitAction::Widen);
    assert_eq!(region(&game).centre(), (5, 5));
    assert!(region(&game).width() > first.width());
}

/// How far the middle of `cell` is to the side of `lane`, in cells.
fn distance(lane: &Lane, cell: Cell) -> f64 {
    let x = (cell.0 - lane.origin.0) as f64 - lane.start[0];
    let y = (cell.1 - lane.origin.1) as f64 - lane.start[1];
    let (dx, dy) = (lane.shift.0 as f64, lane.shift.1 as f64);
    (dx * y - dy * x).abs() / dx.hypot(dy)
}

/// Holds a pattern as if it had been pasted, places it, and checks that all the cells which have
/// got far away after `generations` are within `reach` of the lanes that were shown, and that each
/// lane has some.
fn assert_lanes_are_followed(id: &str, count: usize, generations: u64, reach: f64) {
    let mut game = Game::new(&format!("lanes-{id}"));
    game.act(ToolAction::Hold(Held::new(&cells_of(id), None)));
    game.wait(1.0, 60);
    game.point_at((3, -2));
    await_building(&mut game);
    let lanes = game.grid().held_lanes();
    assert_eq!(lanes.len(), count, "{id}: {lanes:?}");

    game.click((3, -2));
    let home = game.grid().cells().bounds().expect("placed").grown(20);
    let mut travellers = cells_at(&mut game, generations);
    travellers.retain(|&cell| !home.contains(cell));
    let is_on = |lane: &Lane, cell: Cell| distance(lane, cell) <= reach;
    for &cell in &travellers {
        assert!(lanes.iter().any(|lane| is_on(lane, cell)), "{id}: {cell:?}");
    }
    for lane in &lanes {
        assert!(travellers.iter().any(|&cell| is_on(lane, cell)), "{id}");
    }
}

#[test]
fn ships_at_any_slope_and_the_streams_of_guns_follow_their_lanes() {
    assert_lanes_are_followed("glider", 1, 401, 2.0);
    assert_lanes_are_followed("lwss", 1, 402, 2.0);
    assert_lanes_are_followed("sir-robin", 1, 3000, 20.0);
    assert_lanes_are_followed("gosper-glider-gun", 1, 900, 2.0);
    assert_lanes_are_followed("double-barrelled-gun", 2, 900, 2.0);
}

#[test]
fn gliders_from_an_explosion_make_no_lanes() {
    let mut game = Game::new("lanes-none");
    pick(&mut game, "r-pentomino");
    game.point_at((0, 0));
    await_building(&mut game);
    assert!(game.grid().held_lanes().is_empty());
}

#[test]
fn the_boards_lanes_show_when_pointed_at_or_while_something_is_held() {
    let mut game = game_with("lanes-board", "gosper-glider-gun");
    put(&mut game, "glider", (0, 40));
    game.point_at((1, 42));
    await_building(&mut game);
    assert_eq!(game.grid().pointed_lanes().len(), 1);
    assert!(game.grid().board_lanes().is_empty());

    pick(&mut game, "eater-1");
    await_building(&mut game);
    assert!(game.grid().pointed_lanes().is_empty());
    assert_eq!(game.grid().board_lanes().len(), 2);
}

fn open_puzzle(game: &mut Game, id: &str) {
    let index = puzzles().iter().position(|found| found.id == id);
    game.act(LearnAction::Puzzle(index.expect("in the campaign")));
    game.until(|game| {
        game.grid()
            .puzzle_state()
            .is_some_and(|state| !state.is_busy())
    });
}

#[test]
fn a_puzzle_shows_the_lanes_of_its_given_ships_at_the_start_and_no_other_aid() {
    let mut game = Game::new("building-puzzle");
    open_puzzle(&mut game, "feed-eater");
    game.change(|grid: &mut Grid| grid.tools.cursor = Some((0, 0)));
    game.press(&[KeyCode::KeyG]);
    await_building(&mut game);
    assert!(game.grid().forecast().is_none());
    assert!(game.grid().fit_search().is_none());
    let lanes = game.grid().board_lanes();
    assert_eq!((lanes.len(), lanes[0].shift), (1, (1, 1)));

    cells_at(&mut game, 4);
    await_building(&mut game);
    assert!(game.grid().board_lanes().is_empty());
}

#[test]
fn in_a_puzzle_the_players_ship_has_a_lane_only_while_it_is_held() {
    let mut game = Game::new("building-puzzle-ship");
    open_puzzle(&mut game, "special-delivery");
    game.act(LearnAction::ChooseKind(0));
    let in_area = (3, 14);
    game.change(|grid: &mut Grid| grid.tools.cursor = Some(in_area));
    await_building(&mut game);
    assert_eq!(game.grid().held_lanes().len(), 1);

    game.act(Edit::Stamp(in_area));
    await_building(&mut game);
    assert_eq!(game.cells().len(), 5);
    assert!(game.grid().board_lanes().is_empty());
    assert!(game.grid().pointed_lanes().is_empty());
}
