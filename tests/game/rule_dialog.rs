//! The gallery of rules and the controls below it.

use std::fs;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::{KeyCode, Vec2};
use bevy_egui::egui::{self, vec2};
use glidery::internals::*;

use crate::harness::Game;

/// The labels of the controls and of their captions.
const CONTROLS: [&str; 11] = [
    "Rule",
    "Apply",
    "Born with",
    "Survives with",
    "States",
    "History",
    "Edges",
    "Endless",
    "Walls",
    "Torus",
    "Size",
];
/// From the middle of a caption to well inside the control on its right.
const PAST_CAPTION: egui::Vec2 = vec2(200.0, 0.0);

fn rule(spelling: &str) -> Rule {
    spelling.parse().expect("the test's rule is valid")
}

fn set_rule(game: &mut Game, spelling: &str) {
    game.act(Edit::SetRule(rule(spelling)));
    game.redraw();
}

fn open_dialog(game: &mut Game) {
    game.click_on("Board");
    game.click_on("Rule and edges…");
}

/// A game on an empty board under Life, with the dialog open.
fn game_with_dialog(name: &str, width: u32, height: u32) -> Game {
    let mut game = Game::with_panels(name, width, height);
    game.act(TabAction::New(None));
    game.redraw();
    open_dialog(&mut game);
    game
}

/// Types over the text in the rule's field.
fn type_rule(game: &mut Game, text: &str) {
    let field = game.place_of("Rule").center() + PAST_CAPTION;
    game.tap(field);
    game.redraw();

    let (code, legend) = if cfg!(target_os = "macos") {
        (KeyCode::SuperLeft, Key::Super)
    } else {
        (KeyCode::ControlLeft, Key::Control)
    };
    game.key(code, legend.clone(), ButtonState::Pressed);
    game.tap_key(KeyCode::KeyA, Key::Character("a".into()));
    game.key(code, legend, ButtonState::Released);
    for character in text.chars() {
        game.tap_key(KeyCode::KeyQ, Key::Character(character.to_string().into()));
    }
    game.redraw();
}

/// Clicks on a label that has a rule read, and waits for the answer.
fn apply_with(game: &mut Game, label: &str) {
    game.click_on(label);
    game.until(|game| !game.shows("Reading the rule…"));
    game.redraw();
}

fn places_of_controls(game: &Game) -> [egui::Pos2; 11] {
    CONTROLS.map(|label| game.place_of(label).center())
}

fn assert_controls_at(game: &Game, places: [egui::Pos2; 11], situation: &str) {
    for (label, place) in CONTROLS.into_iter().zip(places) {
        let distance = game.place_of(label).center().distance(place);
        assert!(distance < 0.6, "{label} moved by {distance}: {situation}");
    }
}

#[test]
fn the_controls_stay_put_whatever_the_error_the_note_or_the_rule() {
    for (width, height) in [(800, 600), (1920, 1080)] {
        let mut game = game_with_dialog("rule-steady", width, height);
        let places = places_of_controls(&game);
        let screen = game.context().viewport_rect();
        assert!(places.iter().all(|&place| screen.contains(place)));

        let hint = Language::En.say(&UserMessage::new("rule-text-hint"));
        for text in ["B9/S", "NoSuchRuleAnywhere", "R5,C0,M1,S34..58,B34..45,NA"] {
            type_rule(&mut game, text);
            apply_with(&mut game, "Apply");
            assert!(!game.shows(&hint), "{text} should give an error");
            assert_controls_at(&game, places, text);
        }
        type_rule(&mut game, "life");
        assert_controls_at(&game, places, "with suggestions");

        for spelling in [
            "B2/S34H",
            "B2-a/S12:K2000000000*,7",
            "/2/256",
            "LifeHistory:S9",
            "Bugs:T40,40",
            "WireWorld",
        ] {
            set_rule(&mut game, spelling);
            assert_controls_at(&game, places, spelling);
        }
    }
}

#[test]
fn a_card_on_an_empty_board_starts_a_show_and_closes_the_dialog() {
    let mut game = game_with_dialog("rule-show", 800, 600);
    game.click_on("HighLife");
    assert_eq!(game.grid().pattern().rule, rule("B36/S23"));
    assert!(!game.cells().is_empty());
    assert!(game.grid().simulation().is_running());
    assert!(!game.shows("Apply"));
}

#[test]
fn a_card_keeps_a_drawing_and_leaves_the_dialog_open() {
    let mut game = Game::with_panels("rule-drawing", 1280, 800);
    game.act(TabAction::New(None));
    game.redraw();
    game.click((0, 0));
    open_dialog(&mut game);
    game.click_on("HighLife");
    assert_eq!(game.grid().pattern().rule, rule("B36/S23"));
    assert_eq!(game.cells(), [(0, 0)]);
    assert!(game.shows("Apply"));
}

#[test]
fn the_palettes_button_opens_the_gallery_at_the_boards_rule() {
    let mut game = Game::with_panels("rule-scrolled", 800, 600);
    set_rule(&mut game, "WireWorld");
    game.click_on("Rule: WireWorld");
    let featured = featured(&rule("WireWorld")).unwrap();
    assert!(game.shows(&Language::En.say(&featured.about())));
    assert!(!game.shows("HighLife"));
}

#[test]
fn a_name_is_offered_for_what_is_typed_and_keeps_the_typed_edges() {
    let mut game = game_with_dialog("rule-alias", 1280, 800);
    type_rule(&mut game, "dryl:T30,20");
    apply_with(&mut game, "DryLife");
    assert_eq!(game.grid().pattern().rule, rule("B37/S23:T30,20"));
}

#[test]
fn a_file_in_the_rules_folder_is_offered_and_read() {
    let mut game = game_with_dialog("rule-file", 1280, 800);
    let folder = game.get::<Folders>().rules();
    let table = "@RULE Zebrafish\n@TABLE\nn_states:3\nneighborhood:vonNeumann\n\
                 symmetries:none\n1,0,0,0,0,2\n";
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("Zebrafish.rule"), table).unwrap();

    type_rule(&mut game, "zebraf");
    game.until(|game| game.shows("Zebrafish"));
    game.redraw();
    apply_with(&mut game, "Zebrafish");
    assert_eq!(game.grid().pattern().rule.to_string(), "Zebrafish");
}

#[test]
fn history_is_switched_only_where_it_can_be_had() {
    let mut game = game_with_dialog("rule-history", 1280, 800);
    game.click_on("History");
    assert_eq!(game.grid().pattern().rule, rule("LifeHistory"));
    game.click_on("History");
    assert_eq!(game.grid().pattern().rule, rule("Life"));

    set_rule(&mut game, "/2/3");
    game.click_on("History");
    assert_eq!(game.grid().pattern().rule, rule("/2/3"));
}

#[test]
fn the_buttons_change_the_counts_and_the_edges_of_a_rule_with_states() {
    let mut game = game_with_dialog("rule-buttons", 1280, 800);
    set_rule(&mut game, "/2/3");
    // The last 5 to be painted is in the row for survival.
    game.click_on("5");
    game.click_on("Torus");
    assert_eq!(game.grid().pattern().rule, rule("5/2/3:T120,80"));
}

/// Whether the panels keep the window awake, once any fading has had its time.
fn keeps_repainting(game: &mut Game) -> bool {
    game.wait(2.0, 30);
    game.context().requested_repaint_last_pass()
}

#[test]
fn the_gallery_keeps_the_window_awake_only_while_a_card_moves() {
    let mut game = game_with_dialog("rule-sleep", 1280, 800);
    let card = game.place_of("HighLife").center();
    let caption = game.place_of("Born with").center();
    game.point_to(Vec2::new(caption.x, caption.y));
    assert!(keeps_repainting(&mut game));

    game.change(|settings: &mut Settings| settings.calm = true);
    assert!(!keeps_repainting(&mut game));
    game.point_to(Vec2::new(card.x, card.y));
    assert!(keeps_repainting(&mut game));

    game.change(|settings: &mut Settings| settings.calm = false);
    game.tap_key(KeyCode::Escape, Key::Escape);
    assert!(!keeps_repainting(&mut game));
}
