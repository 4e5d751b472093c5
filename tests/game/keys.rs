//! Shortcuts under the keyboard layouts that players have.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::KeyCode::{self, *};
use bevy::input::keyboard::{Key, NativeKey};
use bevy::prelude::MouseButton;
use bevy::winit::RawWinitWindowEvent;
use glidery::internals::{
    Action, Brush, DrawOption, Edit, PhaseStep, TimeAction, ToolAction, ViewAction,
};
use winit::event::WindowEvent as RawEvent;
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use crate::harness::Game;
use crate::layouts::{DVORAK, FRENCH, GERMAN, Layout, RUSSIAN};

/// The key that makes shortcuts in a text field.
const COMMAND: KeyCode = if cfg!(target_os = "macos") {
    SuperLeft
} else {
    ControlLeft
};

fn typed(text: &str) -> Key {
    Key::Character(text.into())
}

/// Runs a frame, and checks that the events sent before it ask for just this.
#[track_caller]
fn assert_asks(game: &mut Game, expected: impl Into<Action>) {
    let actions = game.actions_of_next_frame();
    let expected: Action = expected.into();
    assert_eq!(format!("{actions:?}"), format!("[{expected:?}]"));
}

#[track_caller]
fn assert_asks_nothing(game: &mut Game) {
    let actions = game.actions_of_next_frame();
    assert!(actions.is_empty(), "{actions:?}");
}

fn tap_with_ctrl(game: &mut Game, layout: &Layout, character: char) {
    let mut chord = vec![ControlLeft];
    chord.extend(layout.keys_for(character));
    game.tap_chord(layout, &chord);
}

#[test]
fn latin_letters_go_by_what_is_printed() {
    let mut game = Game::new("keys-letters");
    for layout in [&FRENCH, &GERMAN, &DVORAK] {
        tap_with_ctrl(&mut game, layout, 'a');
        assert_asks(&mut game, ToolAction::SelectAll);
        tap_with_ctrl(&mut game, layout, 'z');
        assert_asks(&mut game, Action::Undo);
        tap_with_ctrl(&mut game, layout, 'y');
        assert_asks(&mut game, Action::Redo);
        tap_with_ctrl(&mut game, layout, 'Z');
        assert_asks(&mut game, Action::Redo);
        game.tap_chord(layout, &layout.keys_for('m'));
        assert_asks(&mut game, DrawOption::NextSymmetry);
    }
}

#[test]
fn signs_go_by_what_is_printed_even_behind_shift_or_alt_graph() {
    let mut game = Game::new("keys-signs");
    let signs: [(char, Action); 6] = [
        ('+', TimeAction::ScaleSpeed(2.0).into()),
        ('-', TimeAction::ScaleSpeed(0.5).into()),
        (']', ViewAction::Zoom(1.5, None).into()),
        ('[', ViewAction::Zoom(1.0 / 1.5, None).into()),
        (',', Edit::StepPhase(PhaseStep::Previous).into()),
        ('.', Edit::StepPhase(PhaseStep::Next).into()),
    ];
    for layout in [&FRENCH, &GERMAN, &DVORAK] {
        for (sign, action) in &signs {
            game.tap_chord(layout, &layout.keys_for(*sign));
            assert_asks(&mut game, action.clone());
        }
    }
}

#[test]
fn russian_letters_go_by_position() {
    let mut game = Game::new("keys-russian");
    tap_with_ctrl(&mut game, &RUSSIAN, 'я');
    assert_asks(&mut game, Action::Undo);
    game.tap_chord(&RUSSIAN, &RUSSIAN.keys_for('ю'));
    assert_asks(&mut game, Edit::StepPhase(PhaseStep::Next));
    game.tap_chord(&RUSSIAN, &RUSSIAN.keys_for('ъ'));
    assert_asks(&mut game, ViewAction::Zoom(1.5, None));
}

#[test]
fn a_sign_or_a_dead_key_does_not_do_the_job_of_its_position() {
    let mut game = Game::new("keys-no-position");
    for position in [KeyQ, KeyW, KeyZ] {
        game.tap_chord(&DVORAK, &[ControlLeft, position]);
        assert_asks_nothing(&mut game);
    }
    game.tap_chord(&FRENCH, &[BracketLeft]);
    game.tap_chord(&GERMAN, &[Equal]);
    assert_asks_nothing(&mut game);
}

#[test]
fn digits_come_from_the_french_top_row_and_from_the_keypad() {
    let mut game = Game::new("keys-digits");
    game.tap_chord(&FRENCH, &[Digit2]);
    assert_asks(&mut game, ToolAction::SetPaintState(2));
    game.tap_chord(&FRENCH, &[ShiftLeft, Digit6]);
    assert_asks(&mut game, ToolAction::SetPaintState(6));
    game.tap_key(Numpad4, typed("4"));
    assert_asks(&mut game, ToolAction::SetPaintState(4));

    // With Num Lock off, the same key is an arrow.
    game.tap_key(Numpad4, Key::ArrowLeft);
    let actions = game.actions_of_next_frame();
    assert!(matches!(actions[..], [Action::View(ViewAction::Pan(by))] if by.x < 0.0));
}

#[test]
fn caps_lock_is_not_shift() {
    let mut game = Game::new("keys-caps-lock");
    game.tap_key(KeyN, typed("N"));
    assert_asks(&mut game, TimeAction::Step);
}

#[test]
fn a_ctrl_on_caps_lock_works_for_keys_and_for_the_mouse() {
    let mut game = Game::new("keys-moved-ctrl");
    game.act(DrawOption::Brush(Brush::Rectangle));
    game.key(CapsLock, Key::Control, Pressed);
    game.drag(MouseButton::Left, &[(0, 0), (3, 3)]);
    assert_eq!(game.cells().len(), 16);
    game.tap_key(KeyZ, typed("z"));
    assert_asks(&mut game, Action::Undo);
    game.key(CapsLock, Key::Control, Released);

    // The key that it swapped with is no longer Ctrl.
    game.key(ControlLeft, Key::CapsLock, Pressed);
    game.tap_key(KeyZ, typed("Z"));
    assert_asks_nothing(&mut game);
}

#[test]
#[cfg(not(target_os = "macos"))]
fn ctrl_with_alt_types_as_alt_graph_does() {
    let mut game = Game::new("keys-ctrl-alt");
    game.key(ControlLeft, Key::Control, Pressed);
    game.key(AltLeft, Key::Alt, Pressed);
    game.tap_key(KeyQ, typed("@"));
    game.tap_key(KeyZ, typed("ż"));
    assert_asks_nothing(&mut game);
    game.tap_key(Digit9, typed("]"));
    assert_asks(&mut game, ViewAction::Zoom(1.5, None));
}

#[test]
fn a_modifier_is_held_until_its_own_key_comes_up_under_any_name() {
    let mut game = Game::new("keys-release");
    game.key(ControlLeft, Key::Control, Pressed);
    game.tap_key(ControlRight, Key::Control);
    game.tap_key(KeyZ, typed("z"));
    assert_asks(&mut game, Action::Undo);

    game.key(ControlLeft, Key::GroupNext, Released);
    game.key(AltLeft, Key::Alt, Pressed);
    game.key(AltLeft, Key::Unidentified(NativeKey::Xkb(0xffe7)), Released);
    game.tap_key(KeyN, typed("n"));
    assert_asks(&mut game, TimeAction::Step);
}

#[test]
fn a_modifier_goes_with_the_focus_and_may_come_with_it() {
    let mut game = Game::new("keys-focus");
    game.key(ControlLeft, Key::Control, Pressed);
    game.set_focus(false);
    game.set_focus(true);
    game.tap_key(KeyN, typed("n"));
    assert_asks(&mut game, TimeAction::Step);

    game.app.world_mut().write_message(RawWinitWindowEvent {
        window_id: WindowId::dummy(),
        event: RawEvent::ModifiersChanged(ModifiersState::CONTROL.into()),
    });
    game.frame(Duration::ZERO);
    game.tap_key(KeyZ, typed("z"));
    assert_asks(&mut game, Action::Undo);

    game.key(ControlLeft, Key::Control, Released);
    game.tap_key(KeyN, typed("n"));
    assert_asks(&mut game, TimeAction::Step);
}

#[test]
fn search_opens_and_its_field_selects_all_under_every_layout() {
    let mut game = Game::with_panels("keys-search", 1280, 800);
    for (layout, slash, [a, first, second]) in [
        (&FRENCH, '/', ['a', 'n', 'é']),
        (&GERMAN, '/', ['a', 'n', 'ü']),
        (&DVORAK, '/', ['a', 'n', 'j']),
        (&RUSSIAN, '.', ['ф', 'т', 'ы']),
    ] {
        game.tap_chord(layout, &layout.keys_for(slash));
        game.tap_chord(layout, &layout.keys_for(first));
        game.redraw();
        assert!(game.shows(&first.to_string()), "{first}");
        assert_eq!(game.generation(), 0);

        game.tap_chord(layout, &[COMMAND, layout.keys_for(a)[0]]);
        game.tap_chord(layout, &layout.keys_for(second));
        game.tap_key(Escape, Key::Escape);
        game.redraw();
        assert!(game.shows(&second.to_string()), "{second}");
    }
}

fn game_with_search_open(name: &str) -> Game {
    let mut game = Game::with_panels(name, 1280, 800);
    game.click_on("Search patterns");
    game
}

#[test]
fn a_field_leaves_tabs_and_quitting_to_the_game() {
    let mut game = game_with_search_open("keys-field-commands");
    game.tap_key(KeyX, typed("ы"));
    game.press(&[COMMAND, KeyT]);
    game.redraw();
    assert_eq!(game.documents().len(), 2);
    assert!(game.shows("ы"));

    assert!(game.context().text_edit_focused());
    game.press(&[COMMAND, KeyQ]);
    assert!(game.app.should_exit().is_some());
}

#[test]
fn the_file_browser_takes_the_keys_from_the_field_that_opened_it() {
    let mut game = game_with_search_open("keys-field-open");
    game.press(&[COMMAND, KeyO]);
    game.redraw();
    game.tap_key(KeyX, typed("ы"));
    game.redraw();
    assert!(game.context().text_edit_focused());
    assert!(game.shows("Search patterns"));
}

#[test]
fn a_field_undoes_under_a_russian_layout_with_a_moved_ctrl() {
    let mut game = game_with_search_open("keys-field-undo");
    game.tap_key(KeyS, typed("ы"));
    // egui makes an undo step of text that has rested for a second.
    game.wait(2.0, 20);
    game.tap_key(KeyA, typed("ф"));
    game.redraw();
    assert!(game.shows("ыф"));

    let command = RUSSIAN.key_at(COMMAND, &[]);
    game.key(CapsLock, command.clone(), Pressed);
    game.tap_key(KeyZ, typed("я"));
    game.key(CapsLock, command, Released);
    game.redraw();
    assert!(game.shows("ы"));
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_letter_typed_with_ctrl_and_alt_stays_in_the_field() {
    let mut game = game_with_search_open("keys-field-ctrl-alt");
    game.key(ControlLeft, Key::Control, Pressed);
    game.key(AltLeft, Key::Alt, Pressed);
    game.tap_key(KeyA, typed("ą"));
    game.tap_key(KeyZ, typed("ż"));
    game.redraw();
    assert!(game.shows("ąż"));
}

#[test]
fn a_caps_lock_in_the_place_of_escape_leaves_a_field_its_focus() {
    let mut game = game_with_search_open("keys-swapped-escape");
    game.tap_key(Escape, Key::CapsLock);
    game.redraw();
    assert!(game.context().text_edit_focused());
    game.tap_key(CapsLock, Key::Escape);
    game.redraw();
    assert!(!game.context().text_edit_focused());
}

#[test]
fn the_french_top_row_leads_to_the_places() {
    let mut game = Game::with_panels("keys-places", 1280, 800);
    game.tap_chord(&FRENCH, &[ControlLeft, Digit4]);
    game.wait(1.0, 30);
    assert!(!game.shows("Search patterns"));
    assert!(game.place_of("The great race").is_positive());
    game.tap_chord(&FRENCH, &[ControlLeft, Digit1]);
    game.wait(1.0, 30);
    assert!(game.shows("Search patterns"));
}
