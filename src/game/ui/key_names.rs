//! Names the keys for tooltips, menus, messages and Help, from the table of bindings.

use super::context::UiContext;
use crate::game::input::{Chord, Shortcut, Symbol};
use crate::text::UserMessage;

/// The variables by which any message may name a shortcut's keys.
const KEY_VARIABLES: [(&str, Shortcut); 10] = [
    ("keyTurn", Shortcut::Turn),
    ("keyFlipX", Shortcut::FlipX),
    ("keyFlipY", Shortcut::FlipY),
    ("keyCancel", Shortcut::Cancel),
    ("keyClick", Shortcut::ClickAtCursor),
    ("keyShiftClick", Shortcut::ShiftClickAtCursor),
    ("keyStepMany", Shortcut::StepMany),
    ("keyBackMany", Shortcut::BackMany),
    ("keyFindFit", Shortcut::FindFit),
    ("keyLens", Shortcut::Lens),
];
/// How Fluent shows the start of such a variable when it hasn't been given it.
pub const MISSING_KEY_VARIABLE: &str = "{$key";

const COMMAND_KEY: &str = if cfg!(target_os = "macos") {
    "Cmd"
} else {
    "Ctrl"
};

impl UiContext {
    /// A shortcut as it is typed on this system, such as `Ctrl+Z`. Empty if there is none.
    pub fn keys(&self, shortcut: impl Into<Option<Shortcut>>) -> String {
        let chord = shortcut.into().and_then(Shortcut::chord);
        chord.map_or_else(String::new, |chord| self.chord_name(chord))
    }

    /// Several shortcuts in a row, which name their modifiers only once: `Ctrl+O, S, Q; F1`.
    pub fn key_list(&self, shortcuts: &[Shortcut]) -> String {
        let mut list = String::new();
        let mut last_prefix = None;
        for chord in shortcuts.iter().filter_map(|shortcut| shortcut.chord()) {
            let prefix = modifier_prefix(chord);
            match &last_prefix {
                None => list.push_str(&prefix),
                Some(last) if *last == prefix => list.push_str(", "),
                Some(_) => {
                    list.push_str("; ");
                    list.push_str(&prefix);
                }
            }
            list.push_str(&self.symbol_name(chord.symbol));
            last_prefix = Some(prefix);
        }
        list
    }

    /// The message with `$keyCommand` and all the [`KEY_VARIABLES`].
    pub fn with_key_variables(&self, message: &UserMessage) -> UserMessage {
        let mut message = message.clone().with("keyCommand", COMMAND_KEY);
        for (name, shortcut) in KEY_VARIABLES {
            message = message.with(name, self.keys(shortcut));
        }
        message
    }

    fn chord_name(&self, chord: Chord) -> String {
        let prefix = modifier_prefix(chord);
        format!("{prefix}{}", self.symbol_name(chord.symbol))
    }

    fn symbol_name(&self, symbol: Symbol) -> String {
        match symbol {
            // These two would be taken for punctuation.
            Symbol::Char(',') => self.word("keys-comma"),
            Symbol::Char('.') => self.word("keys-full-stop"),
            Symbol::Char(character) => character.to_ascii_uppercase().to_string(),
            Symbol::Function(number) => format!("F{number}"),
            Symbol::Arrow => self.word("keys-arrows"),
            Symbol::Space => self.word("keys-space"),
            Symbol::Enter => "Enter".to_owned(),
            Symbol::Escape => "Esc".to_owned(),
            Symbol::Tab => "Tab".to_owned(),
            Symbol::Delete => "Del".to_owned(),
            Symbol::Backspace => "Backspace".to_owned(),
            Symbol::PageUp => "PgUp".to_owned(),
            Symbol::PageDown => "PgDn".to_owned(),
        }
    }
}

fn modifier_prefix(chord: Chord) -> String {
    // A Mac keeps Cmd+Tab for itself.
    let command_key = match chord.symbol {
        Symbol::Tab => "Ctrl",
        _ => COMMAND_KEY,
    };
    let mut prefix = String::new();
    for (is_held, name) in [
        (chord.command, command_key),
        (chord.alt, "Alt"),
        (chord.shift, "Shift"),
    ] {
        if is_held {
            prefix.push_str(name);
            prefix.push('+');
        }
    }
    prefix
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::game::input::BINDINGS;
    use crate::text::Language;

    /// As the manual has it, whatever the system.
    fn as_on_a_pc(keys: &str) -> String {
        keys.replace("Cmd", "Ctrl")
    }

    #[test]
    fn a_list_names_modifiers_only_where_they_change() {
        let ctx = UiContext::for_test(Language::En);
        let list = ctx.key_list(&[Shortcut::Open, Shortcut::Save, Shortcut::Help]);
        assert_eq!(as_on_a_pc(&list), "Ctrl+O, S; F1");
        assert_eq!(as_on_a_pc(&ctx.keys(Shortcut::SaveAs)), "Ctrl+Shift+S");
        assert_eq!(ctx.keys(None), "");
    }

    #[test]
    fn the_manual_has_every_binding_in_a_table_of_keys() {
        let manual = fs::read_to_string("docs/controls.md").unwrap();
        let listed: Vec<&str> = manual
            .lines()
            .filter(|line| line.starts_with('|'))
            .flat_map(|line| line.split('|').skip(1).take(2))
            .flat_map(|cell| cell.split([',', ';']))
            .flat_map(|keys| keys.split(" or "))
            .map(|keys| keys.trim().trim_matches('`'))
            .collect();
        let ctx = UiContext::for_test(Language::En);
        for &(shortcut, chord) in BINDINGS {
            let name = as_on_a_pc(&ctx.chord_name(chord));
            assert!(listed.contains(&name.as_str()), "{shortcut:?}: {name}");
        }
    }

    #[test]
    fn every_key_variable_in_a_message_is_known() {
        let known = KEY_VARIABLES.map(|(name, _)| name);
        for file in fs::read_dir(Path::new("assets/locales/en")).unwrap() {
            let source = fs::read_to_string(file.unwrap().path()).unwrap();
            let variables = source
                .split("{ $")
                .skip(1)
                .filter_map(|rest| rest.split(' ').next());
            for name in variables.filter(|name| name.starts_with("key")) {
                assert!(name == "keyCommand" || known.contains(&name), "{name}");
            }
        }
    }

    #[test]
    fn a_hint_is_given_its_keys_in_every_language() {
        for language in Language::ALL {
            let hint = UiContext::for_test(language).word("edit-hint-centre-keys");
            assert!(hint.contains("Shift+D") && !hint.contains('{'), "{hint}");
        }
    }

    /// Lessons and puzzles belong to the catalog, which knows no keys, so they spell them out.
    #[test]
    fn lessons_and_puzzles_name_the_keys_that_are_bound() {
        let ctx = UiContext::for_test(Language::En);
        let source = fs::read_to_string("assets/locales/en/learn.ftl").unwrap();
        for (phrase, shortcut) in [
            ("Run (KEY)", Shortcut::Run),
            ("Step (KEY)", Shortcut::Step),
            ("Back (KEY)", Shortcut::Back),
            ("KEY to turn", Shortcut::Turn),
            ("flip with KEY", Shortcut::FlipX),
            ("KEY to flip", Shortcut::FlipY),
        ] {
            let phrase = phrase.replace("KEY", &ctx.keys(shortcut));
            assert!(source.contains(&phrase), "{phrase}");
        }
    }
}
