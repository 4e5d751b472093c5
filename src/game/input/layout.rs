//! Works out which shortcut a key stands for, under any keyboard layout.
//!
//! A key event has a position, named after the US keyboard, and what the key types, which on every
//! system takes in Shift, Caps Lock and AltGr but not Ctrl. What it types comes first:
//!
//! | It types | It stands for |
//! | --- | --- |
//! | A to Z, a digit or an ASCII sign | That |
//! | A letter of another script, such as `ф` | What a US keyboard has in its position |
//! | Anything else, such as `ü` or `§` | The same, unless that is a letter |
//! | Nothing yet, being a dead key | Nothing |
//!
//! A key of the top row that has no shortcut by these rules stands for its digit, which French and
//! Czech keyboards type only with Shift.

use std::ops::RangeInclusive;

use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};

use super::bindings::{Chord, Shortcut, Symbol};
use super::modifiers::Modifiers;

/// Unicode has only Latin letters and signs before this, which is where Greek begins.
const FIRST_NON_LATIN: char = '\u{370}';
/// The further Latin letters, such as Vietnamese, and then punctuation, currencies and arrows.
const LATER_LATIN_AND_SIGNS: RangeInclusive<char> = '\u{1e00}'..='\u{2bff}';

/// The shortcut that a key stands for, with these modifiers held.
pub fn shortcut_of(input: &KeyboardInput, modifiers: &Modifiers) -> Option<Shortcut> {
    let look_up = |symbol| Shortcut::of(modifiers.chord(symbol));
    let Some(typed) = typed_character(&input.logical_key) else {
        return look_up(named_symbol(&input.logical_key)?);
    };
    if modifiers.types_third_level() {
        // The modifiers were spent on typing the sign, as in a German `[`.
        let chord = Chord {
            symbol: Symbol::Char(typed),
            command: false,
            alt: false,
            shift: false,
        };
        return Shortcut::of(chord).filter(|_| typed.is_ascii_punctuation());
    }
    let characters = [meaning(typed, input.key_code), digit_at(input.key_code)];
    characters
        .into_iter()
        .flatten()
        .find_map(|character| look_up(Symbol::Char(character)))
}

/// Whether a key types a letter of some other script, which no shortcut is named after.
pub fn is_non_latin(key: &Key) -> bool {
    typed_character(key).is_some_and(is_of_other_script)
}

fn is_of_other_script(character: char) -> bool {
    character >= FIRST_NON_LATIN && !LATER_LATIN_AND_SIGNS.contains(&character)
}

fn typed_character(key: &Key) -> Option<char> {
    match key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    }
}

/// The character that a key stands for, by the table above.
fn meaning(typed: char, position: KeyCode) -> Option<char> {
    if typed == '.' && position == KeyCode::Slash {
        // Russian, Ukrainian and Hebrew keyboards have their full stop here, and a letter in its
        // US position, which does its job.
        Some('/')
    } else if typed.is_ascii() {
        Some(typed.to_ascii_lowercase())
    } else if is_of_other_script(typed) {
        letter_at(position).or_else(|| sign_at(position))
    } else {
        sign_at(position)
    }
}

fn named_symbol(key: &Key) -> Option<Symbol> {
    let symbol = match key {
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown => Symbol::Arrow,
        Key::Space => Symbol::Space,
        Key::Enter => Symbol::Enter,
        Key::Escape => Symbol::Escape,
        Key::Tab => Symbol::Tab,
        Key::Delete => Symbol::Delete,
        Key::Backspace => Symbol::Backspace,
        Key::PageUp => Symbol::PageUp,
        Key::PageDown => Symbol::PageDown,
        Key::F1 => Symbol::Function(1),
        Key::F2 => Symbol::Function(2),
        Key::F3 => Symbol::Function(3),
        Key::F4 => Symbol::Function(4),
        Key::F5 => Symbol::Function(5),
        _ => return None,
    };
    Some(symbol)
}

fn letter_at(position: KeyCode) -> Option<char> {
    use KeyCode::*;
    let keys = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let index = keys.iter().position(|&key| key == position)?;
    ('a'..='z').nth(index)
}

fn digit_at(position: KeyCode) -> Option<char> {
    use KeyCode::*;
    let keys = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
    ];
    let index = keys.iter().position(|&key| key == position)?;
    ('0'..='9').nth(index)
}

fn sign_at(position: KeyCode) -> Option<char> {
    match position {
        KeyCode::Minus => Some('-'),
        KeyCode::Equal => Some('='),
        KeyCode::BracketLeft => Some('['),
        KeyCode::BracketRight => Some(']'),
        KeyCode::Comma => Some(','),
        KeyCode::Period => Some('.'),
        KeyCode::Slash => Some('/'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_accented_letter_never_stands_for_another_letter() {
        // Bépo has these where a US keyboard has W and Z.
        assert_eq!(meaning('é', KeyCode::KeyW), None);
        assert_eq!(meaning('à', KeyCode::KeyZ), None);
        assert_eq!(meaning('ẞ', KeyCode::KeyS), None);
        assert_eq!(meaning('ü', KeyCode::BracketLeft), Some('['));
    }

    #[test]
    fn other_scripts_go_by_position() {
        for typed in ['ζ', 'я', 'ז', 'ئ', 'ผ', 'ㅋ'] {
            assert_eq!(meaning(typed, KeyCode::KeyZ), Some('z'), "{typed}");
        }
    }
}
