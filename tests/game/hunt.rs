//! The soup hunt and its panel.

use std::time::Duration;

use bevy::prelude::Vec2;
use glidery::internals::*;

use crate::harness::Game;

fn soups(game: &Game) -> u64 {
    game.get::<Hunt>().report().tally.soups
}

fn with_hunt_panel(name: &str) -> Game {
    let mut game = Game::with_panels(name, 1280, 800);
    game.click_on("Board");
    game.click_on("Soup hunt");
    game
}

/// Gives the hunt a known seed, and waits until it has run at least `count` soups.
fn hunt_for(game: &mut Game, count: u64) -> SoupSource {
    let source =
        SoupSource::new(&Rule::default(), SoupSymmetry::default(), 1).expect("the hunt can start");
    game.change(|hunt: &mut Hunt| hunt.start(source.clone()));
    game.until(|game| soups(game) >= count);
    source
}

fn pause(game: &mut Game) {
    game.change(Hunt::pause);
    game.until(|game| !game.get::<Hunt>().is_busy());
}

/// The name of the rarest find, as its row has it.
fn rarest_name(game: &Game) -> String {
    let find = &game.get::<Hunt>().report().rarest_first[0];
    object_name(&find.apgcode, &find.orbit, &Rule::default()).to_string()
}

#[test]
fn a_hunt_goes_on_in_another_tab_and_loses_nothing_in_a_pause() {
    let mut game = Game::new("hunt-pause");
    let source = hunt_for(&mut game, 50);
    pause(&mut game);
    let at_pause = soups(&game);
    game.change(Hunt::resume);
    game.act(TabAction::Add);
    game.until(|game| soups(game) > at_pause);
    pause(&mut game);

    let mut straight = SoupSearch::new(source, 1);
    straight.run(soups(&game), &JobControl::default());
    let tally = &game.get::<Hunt>().report().tally;
    let blocks = |tally: &SoupTally| tally.find("xs4_33").unwrap().count;
    assert_eq!(blocks(tally), blocks(straight.tally()));
    assert_eq!(tally.longest_lived, straight.tally().longest_lived);
}

#[test]
fn the_buttons_start_pause_and_discard_a_hunt() {
    let mut game = with_hunt_panel("hunt-buttons");
    game.click_on("Start");
    game.until(|game| soups(game) > 0);
    game.click_on("Pause");
    game.until(|game| !game.get::<Hunt>().is_busy());
    assert!(game.shows("Paused"));
    assert!(game.shows("Conway's Life · No symmetry"));
    game.click_on("New");
    assert!(game.get::<Hunt>().results().is_none());
}

#[test]
fn a_click_on_a_find_opens_its_soup_and_rows_hold_still_under_the_pointer() {
    let mut game = with_hunt_panel("hunt-rows");
    let source = hunt_for(&mut game, 1);
    pause(&mut game);
    game.redraw();
    let name = rarest_name(&game);
    let first_soup = game.get::<Hunt>().report().rarest_first[0].first_soup;
    // The first row is just below the choice of lists.
    let choice = game.place_of("Rarest");
    let row = choice.center_bottom() + bevy_egui::egui::vec2(0.0, 40.0);
    game.point_to(Vec2::new(row.x, row.y));
    game.redraw();

    game.change(Hunt::resume);
    game.until(|game| rarest_name(game) != name);
    pause(&mut game);
    game.tap(row);
    game.redraw();
    assert_eq!(game.cells(), source.pattern(first_soup).cells.to_vec());
    assert_eq!(game.grid().pattern().notes.name, format!("Soup: {name}"));
}

#[test]
fn a_pointer_that_is_left_on_the_list_hides_no_new_finds() {
    let mut game = with_hunt_panel("hunt-resting-pointer");
    let source = hunt_for(&mut game, 1);
    pause(&mut game);
    game.redraw();
    let name = rarest_name(&game);
    let row = game.place_of("Rarest").center_bottom() + bevy_egui::egui::vec2(0.0, 40.0);
    game.point_to(Vec2::new(row.x, row.y));
    game.redraw();

    game.change(Hunt::resume);
    game.until(|game| rarest_name(game) != name);
    pause(&mut game);
    game.wait(3.0, 10);
    let first_soup = game.get::<Hunt>().report().rarest_first[0].first_soup;
    game.tap(row);
    game.redraw();
    assert_eq!(game.cells(), source.pattern(first_soup).cells.to_vec());
}

#[test]
fn a_find_can_be_watched_as_it_appears() {
    let mut game = with_hunt_panel("hunt-watch");
    hunt_for(&mut game, 1);
    pause(&mut game);
    game.until(|game| game.get::<Collection>().unseen() > 0 && !game.get::<Collection>().is_busy());
    game.redraw();
    let button_x = game.place_of(egui_phosphor::regular::EYE).center().x;
    let first_row_y = game.place_of("Rarest").bottom() + 34.0;
    game.tap(bevy_egui::egui::pos2(button_x, first_row_y));
    game.redraw();
    assert!(game.get::<Collection>().replay().is_some());
}

#[test]
fn entering_a_puzzle_pauses_a_hunt_but_one_that_is_resumed_on_the_way_out_goes_on() {
    let mut game = Game::new("hunt-exercise");
    hunt_for(&mut game, 1);
    game.act(LearnAction::Puzzle(0));
    game.until(|game| !game.get::<Hunt>().is_busy());

    game.change(Hunt::resume);
    game.frame(Duration::ZERO);
    game.act(LearnAction::Leave);
    assert!(game.get::<Hunt>().is_running());
}

#[test]
fn a_hunt_gives_way_to_find_a_fit() {
    let mut game = Game::new("hunt-gives-way");
    hunt_for(&mut game, 1);
    game.act(ToolAction::Pick(by_id("eater-1").unwrap()));
    game.until(|game| !game.grid().is_building_busy() && !game.get::<Hunt>().is_giving_way());
    game.act(FitAction::Find);
    assert!(game.get::<Hunt>().is_giving_way());
}

#[test]
fn opening_a_scene_pauses_a_hunt_but_it_can_be_resumed_there() {
    let mut game = Game::new("hunt-scene");
    hunt_for(&mut game, 1);
    game.act(TabAction::Scene(0, String::new()));
    assert!(!game.get::<Hunt>().is_running());

    game.change(Hunt::resume);
    game.frame(Duration::ZERO);
    assert!(game.get::<Hunt>().is_running());
}
