use std::fs;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::{Fixed, KeyCode, MouseButton, Time, Vec2};
use bevy_egui::egui::{Color32, FontId, vec2};
use glidery::internals::*;

use crate::harness::Game;
use crate::screen::Painted;

fn letter(letter: &str) -> Key {
    Key::Character(letter.into())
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
    game.tap(game.place_of("Speed").right_center() + vec2(9.0, 0.0));
    game.redraw();
    assert!(game.shows("0.5 gen/s"));
    assert_eq!(game.get::<Time<Fixed>>().timestep(), Duration::from_secs(2));
    game.click_on("Run");
    game.wait(4.0, 20);
    game.click_on("Stop");
    assert!(game.shows("Generation 3") && !game.get::<Simulation>().is_running);
}

#[test]
fn typing_in_the_frame_that_focuses_a_field_goes_to_the_field() {
    for by_mouse in [true, false] {
        let mut game = Game::with_panels("quick-typing", 1280, 800);
        if by_mouse {
            game.tap(game.place_of("Search patterns").center());
        } else {
            game.tap_key(KeyCode::Slash, letter("/"));
        }
        game.tap_key(KeyCode::KeyN, letter("n"));
        game.tap_key(KeyCode::Space, Key::Space);
        game.tap_key(KeyCode::Escape, Key::Escape);
        game.redraw();
        assert!(game.shows("n ") && game.generation() == 0 && !game.get::<Simulation>().is_running);
        game.click_on("×");
        assert!(game.shows("Search patterns"));
    }
}

#[test]
fn a_chord_within_one_frame_is_not_typed_as_a_letter() {
    let mut game = Game::with_panels("quick-chord", 1280, 800);
    let (code, legend) = if cfg!(target_os = "macos") {
        (KeyCode::SuperLeft, Key::Super)
    } else {
        (KeyCode::ControlLeft, Key::Control)
    };
    game.click_on("Search patterns");
    game.tap_key(KeyCode::KeyX, letter("x"));
    game.key(code, legend.clone(), ButtonState::Pressed);
    game.tap_key(KeyCode::KeyA, letter("a"));
    game.key(code, legend, ButtonState::Released);
    game.tap_key(KeyCode::KeyQ, letter("ż"));
    game.redraw();
    assert!(
        game.shows("ż") && game.shows("Toad"),
        "the search should find Żabka"
    );
}

#[test]
fn a_folder_is_shown_by_subfolder_and_only_what_is_in_view_is_read() {
    let mut game = Game::with_panels("folder", 1280, 800);
    let folder = game.get::<Folders>().data.join("collection");
    fs::create_dir_all(folder.join("many")).unwrap();
    fs::write(
        folder.join("high-life.rle"),
        "x = 3, y = 1, rule = B36/S23\n3o!",
    )
    .unwrap();
    (0..500)
        .for_each(|number| fs::write(folder.join(format!("many/{number}.rle")), "2o$2o!").unwrap());
    game.act(FileAction::Chosen(Purpose::Folder, folder));
    game.redraw();
    game.settle();
    game.redraw();
    game.settle();
    assert!(game.shows("🗀 many") && (10..40).contains(&game.get::<Library>().previews.len()));
    let tile = game.place_of("high life").center();
    game.point_to(Vec2::new(tile.x, tile.y));
    game.button(MouseButton::Right, ButtonState::Pressed);
    game.button(MouseButton::Right, ButtonState::Released);
    game.redraw();
    game.settle();
    assert_eq!(
        (
            game.cells().len(),
            game.get::<Grid>().pattern.rule.to_string()
        ),
        (3, "B36/S23".to_owned())
    );
}

/// Fails if a label is cut off at the side, or shows a message's id or a character that no font has.
fn assert_legible(game: &mut Game, screen: &str) {
    let context = game.context();
    let glyph = |character: char| {
        let galley = context.fonts_mut(|fonts| {
            fonts.layout_no_wrap(character.into(), FontId::default(), Color32::WHITE)
        });
        galley.rows[0].glyphs[0].uv_rect.min
    };
    let tofu = glyph('\u{10fffd}');
    assert_eq!(
        glyph('\u{10fffc}'),
        tofu,
        "characters that no font has should all look alike"
    );
    for label in &game.get::<Painted>().0 {
        let room = label.clip.intersect(context.viewport_rect()).expand(1.0);
        assert!(
            room.left() <= label.area.left() && label.area.right() <= room.right(),
            "{screen}: {label:?}"
        );
        assert!(
            !label.text.contains('-')
                || Language::En
                    .lookup(&UserMessage::new(&label.text))
                    .is_none(),
            "{label:?}"
        );
        assert!(
            label
                .text
                .chars()
                .all(|character| character == '\n' || glyph(character) != tofu),
            "{screen}: {label:?}"
        );
    }
}

#[test]
fn every_screen_is_legible_in_every_language_in_a_small_window() {
    let menus: [&[&str]; 13] = [
        &["menu-file", "new"],
        &["menu-edit"],
        &["menu-view", "theme"],
        &["menu-learn", "puzzles"],
        &["menu-language"],
        &["menu-file", "open"],
        &["menu-file", "save-as"],
        &["menu-board", "rule-and-edges"],
        &["menu-board", "go-to"],
        &["menu-board", "about-pattern"],
        &["help"],
        &["random"],
        &["census", "graph", "lens"],
    ];
    for language in Language::ALL {
        let mut game = Game::with_panels("legible", 800, 600);
        game.change(|settings: &mut Settings| settings.language = Some(language));
        game.redraw();
        if language == Language::Zh && game.get::<Fonts>().has_chinese == Some(false) {
            assert!(
                game.shows("File") && game.shows(&UserMessage::new("no-chinese-font").to_string())
            );
            continue;
        }
        for clicks in menus {
            for id in clicks {
                game.click_on(&language.say(&UserMessage::new(*id)));
                assert_legible(&mut game, id);
            }
            game.tap_key(KeyCode::Escape, Key::Escape);
            game.redraw();
        }
        let boards = Preset::ALL.map(|preset| Edit::New(Some(preset)).into());
        let activities = (0..lessons().len())
            .map(LearnAction::Lesson)
            .chain((0..puzzles().len()).map(LearnAction::Puzzle));
        for action in boards
            .into_iter()
            .chain([ToolAction::SelectAll.into()])
            .chain(activities.map(Action::from))
        {
            game.act(action.clone());
            game.redraw();
            assert_legible(&mut game, &format!("{action:?}"));
        }
    }
}

#[test]
fn a_slow_press_is_still_a_click() {
    let mut game = Game::with_panels("slow-press", 1280, 800);
    let button = game.place_of("Step").center();
    game.point_to(Vec2::new(button.x, button.y));
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.wait(2.0, 10);
    game.button(MouseButton::Left, ButtonState::Released);
    game.redraw();
    assert_eq!(game.generation(), 1);
}

#[test]
fn one_key_goes_from_an_open_menu_to_its_first_line() {
    let (tab, enter, down) = (
        (KeyCode::Tab, Key::Tab),
        (KeyCode::Enter, Key::Enter),
        (KeyCode::ArrowDown, Key::ArrowDown),
    );
    for onwards in [&tab, &down] {
        let mut game = Game::with_panels("menu-keys", 1280, 800);
        for (code, legend) in [&tab; 5].into_iter().chain([&enter, onwards, &enter]) {
            game.tap_key(*code, legend.clone());
            game.redraw();
        }
        assert!(matches!(
            game.get::<Learn>().activity,
            Some(Activity::Lesson(LessonState { index: 0, .. }))
        ));
    }
}

#[test]
fn each_search_from_the_keyboard_starts_afresh() {
    let mut game = Game::with_panels("search-twice", 1280, 800);
    for name in ["pulsar", "toad"] {
        game.tap_key(KeyCode::Slash, letter("/"));
        name.chars()
            .for_each(|character| game.tap_key(KeyCode::KeyQ, letter(&character.to_string())));
        game.tap_key(KeyCode::Enter, Key::Enter);
        game.redraw();
        assert_eq!(
            game.get::<Tools>().held.as_ref().unwrap().entry.unwrap().id,
            name
        );
    }
}
