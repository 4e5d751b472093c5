//! Keyboard layouts, and the events that a window sends under them.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyCode};

use crate::harness::Game;

/// Stands for a dead key in a layout's characters.
const DEAD: char = '◌';

/// The keys that type something, row by row.
#[rustfmt::skip]
const POSITIONS: [KeyCode; 45] = {
    use KeyCode::*;
    [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ]
};

/// What the keys at [`POSITIONS`] type, as libxkbcommon gives it.
pub struct Layout {
    plain: &'static str,
    shifted: &'static str,
    /// Only as far as the top row.
    alt_graph: &'static str,
}

pub const FRENCH: Layout = Layout {
    plain: "&é\"'(-è_çà)=azertyuiop◌$qsdfghjklmùwxcvbn,;:!",
    shifted: "1234567890°+AZERTYUIOP◌£QSDFGHJKLM%WXCVBN?./§",
    alt_graph: "¹~#{[|`\\^@]}",
};

pub const GERMAN: Layout = Layout {
    plain: "1234567890ß◌qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    shifted: "!\"§$%&/()=?◌QWERTZUIOPÜ*ASDFGHJKLÖÄYXCVBNM;:_",
    alt_graph: "¹²³¼½¬{[]}\\◌",
};

pub const DVORAK: Layout = Layout {
    plain: "1234567890[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    shifted: "!@#$%^&*(){}\"<>PYFGCRL?+AOEUIDHTNS_:QJKXBMWVZ",
    alt_graph: "",
};

pub const RUSSIAN: Layout = Layout {
    plain: "1234567890-=йцукенгшщзхъфывапролджэячсмитьбю.",
    shifted: "!\"№;%:?*()_+ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮ,",
    alt_graph: "",
};

impl Layout {
    /// The logical key at `position`, while the keys in `chord` are held.
    pub fn key_at(&self, position: KeyCode, chord: &[KeyCode]) -> Key {
        let Some(index) = POSITIONS.iter().position(|&key| key == position) else {
            return named_key(position);
        };
        let level = if chord.contains(&KeyCode::AltRight) {
            self.alt_graph
        } else if chord.contains(&KeyCode::ShiftLeft) {
            self.shifted
        } else {
            self.plain
        };
        match level.chars().nth(index).expect("the layout has this key") {
            DEAD => Key::Dead(None),
            character => Key::Character(character.to_string().into()),
        }
    }

    /// The keys that type `character`, with Shift or AltGr first if it needs one.
    pub fn keys_for(&self, character: char) -> Vec<KeyCode> {
        let levels = [
            (None, self.plain),
            (Some(KeyCode::ShiftLeft), self.shifted),
            (Some(KeyCode::AltRight), self.alt_graph),
        ];
        for (modifier, level) in levels {
            if let Some(index) = level.chars().position(|typed| typed == character) {
                return modifier.into_iter().chain([POSITIONS[index]]).collect();
            }
        }
        panic!("the layout has no {character}");
    }
}

fn named_key(position: KeyCode) -> Key {
    match position {
        KeyCode::ShiftLeft | KeyCode::ShiftRight => Key::Shift,
        KeyCode::ControlLeft | KeyCode::ControlRight => Key::Control,
        KeyCode::AltLeft => Key::Alt,
        KeyCode::AltRight => Key::AltGraph,
        KeyCode::SuperLeft => Key::Super,
        KeyCode::ArrowLeft => Key::ArrowLeft,
        KeyCode::ArrowRight => Key::ArrowRight,
        KeyCode::ArrowUp => Key::ArrowUp,
        KeyCode::ArrowDown => Key::ArrowDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Space => Key::Space,
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Delete => Key::Delete,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F1 => Key::F1,
        KeyCode::F2 => Key::F2,
        KeyCode::F3 => Key::F3,
        KeyCode::F4 => Key::F4,
        KeyCode::F5 => Key::F5,
        KeyCode::F9 => Key::F9,
        _ => panic!("{position:?} has no name here yet"),
    }
}

impl Game {
    /// Sends the events of keys that go down together and then up, but runs no frame.
    pub fn tap_chord(&mut self, layout: &Layout, chord: &[KeyCode]) {
        for &key in chord {
            self.key(key, layout.key_at(key, chord), ButtonState::Pressed);
        }
        for &key in chord.iter().rev() {
            self.key(key, layout.key_at(key, chord), ButtonState::Released);
        }
    }
}
