//! The panels, worked by clicking on their labels and by typing.

use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::{Fixed, KeyCode, MouseButton, Time, Vec2};
use bevy_egui::egui::{self, Color32, FontId, vec2};
use egui_phosphor::regular as icons;
use glidery::internals::*;

use crate::harness::Game;
use crate::screen::{Label, Painted};

/// The legend of a key that types `text`.
fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

/// Moves the mouse to the middle of a label, but runs no frame.
fn point_at_label(game: &mut Game, text: &str) {
    let middle = game.place_of(text).center();
    game.point_to(Vec2::new(middle.x, middle.y));
}

#[test]
fn two_clicks_put_a_gun_beside_a_drawing() {
    let mut game = Game::with_panels("two-clicks", 1280, 800);
    game.click_on("Clear");
    game.click((0, -4));
    game.click_on("Gosper glider gun");
    assert_eq!(
        game.cells(),
        [(0, -4)],
        "a click on a panel reached the board"
    );
    game.click((19, 10));
    assert_eq!(game.cells().len(), 37);
}

#[test]
fn the_buttons_and_the_slider_drive_the_fixed_timestep() {
    let mut game = Game::with_panels("slider", 1280, 800);
    game.click_on("Step");
    assert_eq!(game.generation(), 1);

    let slowest_end_of_slider = game.place_of("Speed").right_center() + vec2(9.0, 0.0);
    game.tap(slowest_end_of_slider);
    game.redraw();
    assert!(game.shows("0.5 gen/s"));
    assert_eq!(game.get::<Time<Fixed>>().timestep(), Duration::from_secs(2));

    game.click_on("Run");
    game.wait(4.0, 20);
    game.click_on("Stop");
    assert!(game.shows("Generation 3"));
    assert!(!game.grid().simulation().is_running());
}

/// Types keys that would step and run the game, and checks that only the search field got them.
fn assert_typing_goes_to_the_search(game: &mut Game) {
    game.tap_key(KeyCode::KeyN, letter("n"));
    game.tap_key(KeyCode::Space, Key::Space);
    game.tap_key(KeyCode::Escape, Key::Escape);
    game.redraw();
    assert!(game.shows("n "));
    assert_eq!(game.generation(), 0);
    assert!(!game.grid().simulation().is_running());

    game.click_on("×");
    assert!(game.shows("Search patterns"));
}

#[test]
fn typing_in_the_frame_that_clicks_on_a_field_goes_to_the_field() {
    let mut game = Game::with_panels("typing-after-click", 1280, 800);
    let search_field = game.place_of("Search patterns").center();
    game.tap(search_field);
    assert_typing_goes_to_the_search(&mut game);
}

#[test]
fn typing_in_the_frame_that_focuses_a_field_by_key_goes_to_the_field() {
    let mut game = Game::with_panels("typing-after-key", 1280, 800);
    game.tap_key(KeyCode::Slash, letter("/"));
    assert_typing_goes_to_the_search(&mut game);
}

/// Sends an event of the key that makes shortcuts: Cmd on a Mac, and Ctrl elsewhere.
fn command_key(game: &mut Game, state: ButtonState) {
    if cfg!(target_os = "macos") {
        game.key(KeyCode::SuperLeft, Key::Super, state);
    } else {
        game.key(KeyCode::ControlLeft, Key::Control, state);
    }
}

#[test]
fn a_chord_within_one_frame_is_not_typed_as_a_letter() {
    let mut game = Game::with_panels("quick-chord", 1280, 800);
    game.click_on("Search patterns");

    // Type a letter, select all, and type another over it.
    game.tap_key(KeyCode::KeyX, letter("x"));
    command_key(&mut game, ButtonState::Pressed);
    game.tap_key(KeyCode::KeyA, letter("a"));
    command_key(&mut game, ButtonState::Released);
    game.tap_key(KeyCode::KeyQ, letter("ż"));
    game.redraw();

    assert!(game.shows("ż"));
    assert!(game.shows("Toad"), "the search should find Żabka");
}

/// Writes one HighLife pattern, and 500 blocks in the subfolder `many`.
fn write_collection(folder: &Path) {
    let subfolder = folder.join("many");
    fs::create_dir_all(&subfolder).expect("the folder is writable");
    let high_life = "x = 3, y = 1, rule = B36/S23\n3o!";
    fs::write(folder.join("high-life.rle"), high_life).expect("the folder is writable");
    for number in 0..500 {
        let path = subfolder.join(format!("{number}.rle"));
        fs::write(path, "2o$2o!").expect("the folder is writable");
    }
}

/// A game whose palette shows the folder of [`write_collection`].
fn game_with_collection(name: &str) -> Game {
    let mut game = Game::with_panels(name, 1280, 800);
    let folder = game.get::<Folders>().data.join("collection");
    write_collection(&folder);
    game.act(FileAction::Chosen(Purpose::Folder, folder));
    // The first round scans the folder, and the second previews the tiles that this put in view.
    for _ in 0..2 {
        game.redraw();
        game.settle();
    }
    game
}

#[test]
fn a_folder_is_shown_by_subfolder_and_only_what_is_in_view_is_read() {
    let game = game_with_collection("folder");
    assert!(game.shows("🗀 many"));
    assert!((10..40).contains(&game.get::<Library>().previews.len()));
}

#[test]
fn a_right_click_on_a_files_tile_opens_it_with_its_rule() {
    let mut game = game_with_collection("folder-open");
    point_at_label(&mut game, "high life");
    game.button(MouseButton::Right, ButtonState::Pressed);
    game.button(MouseButton::Right, ButtonState::Released);
    game.redraw();
    game.settle();
    assert_eq!(game.cells().len(), 3);
    assert_eq!(game.grid().pattern().rule.to_string(), "B36/S23");
}

/// Where the picture of a character is in egui's font atlas.
fn glyph_position(context: &egui::Context, character: char) -> [u16; 2] {
    let galley = context.fonts_mut(|fonts| {
        fonts.layout_no_wrap(character.into(), FontId::default(), Color32::WHITE)
    });
    galley.rows[0].glyphs[0].uv_rect.min
}

/// Where the picture is that stands in for any character that no font has.
fn missing_glyph_position(context: &egui::Context) -> [u16; 2] {
    // These two characters are for private use, so no font has them.
    let position = glyph_position(context, '\u{10fffd}');
    assert_eq!(
        glyph_position(context, '\u{10fffc}'),
        position,
        "characters that no font has should all look alike"
    );
    position
}

fn fits_across(label: &Label, viewport: egui::Rect) -> bool {
    let room = label.clip.intersect(viewport).expand(1.0);
    room.left() <= label.area.left() && label.area.right() <= room.right()
}

/// An id with no hyphen can't be told from a word, so it is let through.
fn is_message_id(text: &str) -> bool {
    text.contains('-') && Language::En.lookup(&UserMessage::new(text)).is_some()
}

/// Fails if a label is cut off at the side, or shows a message's id or a character that no font
/// has. `screen` names what is being shown, for the failure's message.
fn assert_legible(game: &mut Game, screen: &str) {
    let context = game.context();
    let missing_glyph = missing_glyph_position(&context);
    for label in &game.get::<Painted>().0 {
        assert!(
            fits_across(label, context.viewport_rect()),
            "{screen}: {label:?}"
        );
        assert!(!is_message_id(&label.text), "{label:?}");
        for character in label.text.chars().filter(|&character| character != '\n') {
            let glyph = glyph_position(&context, character);
            assert_ne!(glyph, missing_glyph, "{screen}: {label:?}");
        }
    }
}

/// For each menu, dialog and panel, the ids of the labels to click on to reach it.
const CLICK_PATHS: [&[&str]; 18] = [
    &["menu-file", "new"],
    &["menu-edit"],
    &["menu-view", "theme"],
    &["menu-view", "menu-language"],
    &["lessons"],
    &["puzzles"],
    &["page-gallery"],
    &["page-collection"],
    &["menu-file", "open"],
    &["menu-file", "save-as"],
    &["menu-file", "export-png"],
    &["menu-file", "export-gif"],
    &["menu-board", "rule-and-edges"],
    &["menu-board", "go-to"],
    &["menu-board", "about-pattern"],
    &["help"],
    &["random"],
    &["census", "graph", "lens"],
];

/// Some buttons have room only for their icons.
fn label_in_small_window(language: Language, id: &str) -> String {
    match id {
        "help" => icons::QUESTION.to_owned(),
        "census" => icons::LIST_NUMBERS.to_owned(),
        "graph" => icons::CHART_LINE.to_owned(),
        "lens" => icons::LIGHTBULB.to_owned(),
        _ => with_line_rules(language, language.say(&UserMessage::new(id))),
    }
}

fn assert_menus_and_dialogs_legible(game: &mut Game, language: Language) {
    for path in CLICK_PATHS {
        for &id in path {
            game.click_on(&label_in_small_window(language, id));
            assert_legible(game, id);
        }
        game.tap_key(KeyCode::Escape, Key::Escape);
        game.redraw();
    }
}

fn assert_boards_and_activities_legible(game: &mut Game) {
    let mut actions: Vec<Action> = Vec::new();
    for preset in Preset::ALL {
        actions.push(TabAction::New(Some(preset)).into());
    }
    actions.push(ToolAction::SelectAll.into());
    actions.push(TabAction::New(Some(Preset::Classroom)).into());
    actions.push(ToolAction::Pick(by_id("pulsar").expect("a palette id")).into());
    for index in 0..lessons().len() {
        actions.push(LearnAction::Lesson(index).into());
    }
    for index in 0..puzzles().len() {
        actions.push(LearnAction::Puzzle(index).into());
    }

    for action in actions {
        let screen = format!("{action:?}");
        game.act(action);
        game.redraw();
        assert_legible(game, &screen);
    }
}

#[test]
fn every_screen_is_legible_in_every_language_in_a_small_window() {
    for language in Language::ALL {
        let mut game = Game::with_panels("legible", 800, 600);
        game.change(|settings: &mut Settings| settings.language = Some(language));
        game.redraw();
        if language == Language::Zh && game.get::<Fonts>().has_chinese == Some(false) {
            // With no font for Chinese, the game stays in English and says why.
            assert!(game.shows("File"));
            assert!(game.shows(&UserMessage::new("no-chinese-font").to_string()));
            continue;
        }
        assert_menus_and_dialogs_legible(&mut game, language);
        assert_boards_and_activities_legible(&mut game);
    }
}

#[test]
fn a_slow_press_is_still_a_click() {
    let mut game = Game::with_panels("slow-press", 1280, 800);
    point_at_label(&mut game, "Step");
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.wait(2.0, 10);
    game.button(MouseButton::Left, ButtonState::Released);
    game.redraw();
    assert_eq!(game.generation(), 1);
}

fn tap_key_and_redraw(game: &mut Game, code: KeyCode, legend: Key) {
    game.tap_key(code, legend);
    game.redraw();
}

/// Opens the Edit menu by keyboard, and checks that one press of a key reaches Undo, its first line.
fn assert_key_reaches_first_line(name: &str, code: KeyCode, legend: Key) {
    let mut game = Game::with_panels(name, 1280, 800);
    game.act(Edit::Clear);
    // The five places and the File menu come before it.
    for _ in 0..7 {
        tap_key_and_redraw(&mut game, KeyCode::Tab, Key::Tab);
    }
    tap_key_and_redraw(&mut game, KeyCode::Enter, Key::Enter);

    tap_key_and_redraw(&mut game, code, legend);
    tap_key_and_redraw(&mut game, KeyCode::Enter, Key::Enter);
    assert_eq!(game.cells().len(), 36);
}

#[test]
fn tab_goes_from_an_open_menu_to_its_first_line() {
    assert_key_reaches_first_line("menu-tab", KeyCode::Tab, Key::Tab);
}

#[test]
fn the_down_arrow_goes_from_an_open_menu_to_its_first_line() {
    assert_key_reaches_first_line("menu-down", KeyCode::ArrowDown, Key::ArrowDown);
}

#[test]
fn each_search_from_the_keyboard_starts_afresh() {
    let mut game = Game::with_panels("search-twice", 1280, 800);
    for name in ["pulsar", "toad"] {
        game.tap_key(KeyCode::Slash, letter("/"));
        for character in name.chars() {
            game.tap_key(KeyCode::KeyQ, letter(&character.to_string()));
        }
        game.tap_key(KeyCode::Enter, Key::Enter);
        game.redraw();

        let held = game.grid().tools.held.as_ref().unwrap();
        assert_eq!(held.entry.unwrap().id, name);
    }
}

fn set_rule(game: &mut Game, spelling: &str) {
    let rule: Rule = spelling.parse().expect("the test's rule is valid");
    game.act(Edit::SetRule(rule));
    game.redraw();
}

#[test]
fn the_palette_follows_the_rule_and_names_it() {
    let mut game = Game::with_panels("palette-rule", 1280, 800);
    let search_field = game.place_of("Search patterns");

    set_rule(&mut game, "Brian's Brain");
    assert!(game.shows("Rule: Brian's Brain"));
    assert!(!game.shows("Gosper glider gun"));
    let entry = &entries_for(&game.grid().pattern().rule)[0];
    assert!(game.shows(&Language::En.say(&entry.name())));

    set_rule(&mut game, "Life");
    assert!(game.shows("Gosper glider gun"));
    assert_eq!(game.place_of("Search patterns"), search_field);
}

#[test]
fn the_palette_says_when_a_rule_has_no_patterns_of_its_own() {
    let mut game = Game::with_panels("palette-note", 1280, 800);
    let borrowed = Language::En.say(&UserMessage::new("palette-borrowed"));
    let none = Language::En.say(&UserMessage::new("palette-none"));
    for (spelling, is_borrowed, has_none) in [
        ("DryLife", true, false),
        ("23/3/9", false, true),
        ("LifeHistory", false, false),
    ] {
        set_rule(&mut game, spelling);
        assert_eq!(game.shows(&borrowed), is_borrowed, "{spelling}");
        assert_eq!(game.shows(&none), has_none, "{spelling}");
        assert_eq!(game.shows("Gosper glider gun"), !has_none, "{spelling}");
    }
}
