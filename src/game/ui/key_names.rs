//! Names the keys for tooltips, menus, messages and Help, from the table of bindings.

use super::context::UiContext;
use crate::game::input::{Chord, Shortcut, Symbol};
use crate::text::UserMessage;

/// The variables by which any message may name a shortcut's keys.
const KEY_VARIABLES: [(&str, Shortcut); 15] = [
    ("keyRun", Shortcut::Run),
    ("keyStep", Shortcut::Step),
    ("keyBack", Shortcut::Back),
    ("keyMove", Shortcut::Move),
    ("keyExtend", Shortcut::ExtendSelection),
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
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::game::input::BINDINGS;
    use crate::text::Language;

    /// Messages in which the name of a key means something else.
    const NOT_ABOUT_BINDINGS: [&str; 7] = [
        "larger-unknown-neighbourhood",
        "pattern-r-pentomino",
        "pattern-space-rake",
        "puzzle-stop-glider",
        "scene-star-wars",
        // Shift with the mouse is not in the table.
        "mouse-shift",
        "nothing-selected",
    ];
    /// The messages that give keys their names.
    const NAMES_OF_KEYS: [&str; 4] = ["keys-space", "keys-arrows", "keys-comma", "keys-full-stop"];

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

    /// The names of the modifiers, and of the keys that work without them, but for digits and signs.
    fn key_words(language: Language) -> BTreeSet<String> {
        let ctx = UiContext::for_test(language);
        let chords = BINDINGS.iter().map(|(_, chord)| chord);
        chords
            .filter(|chord| !chord.command)
            .map(|chord| ctx.symbol_name(chord.symbol))
            .filter(|name| name.starts_with(char::is_alphabetic))
            .chain(["Ctrl", "Cmd", "Alt", "Shift"].map(String::from))
            .collect()
    }

    /// Whether `line` has `name` as a word of its own. Chinese has no spaces round its words.
    fn spells_out(line: &str, name: &str) -> bool {
        let is_in_word = |sign: char| {
            sign.is_lowercase() || sign.is_uppercase() || sign.is_numeric() || "-/@#".contains(sign)
        };
        let stands_alone = line.match_indices(name).any(|(start, _)| {
            let before = &line[..start];
            let after = &line[start + name.len()..];
            let is_article = name == "A" && before.trim_end().ends_with(['=', '.', '!', '?', ']']);
            !is_article && !before.ends_with(is_in_word) && !after.starts_with(is_in_word)
        });
        stands_alone || line.contains(&format!("({})", name.to_lowercase()))
    }

    #[test]
    fn a_key_is_told_from_a_word_that_has_its_name_in_it() {
        for (line, name) in [
            ("a = Press Step (N).", "N"),
            ("a = Press A twice.", "A"),
            ("a = Ctrl+Z undoes it.", "Ctrl"),
            ("a = Нажми «Пуск» (пробел).", "Пробел"),
            ("a = 用方向键微调", "方向键"),
        ] {
            assert!(spells_out(line, name), "{line}");
        }
        for name in ["A", "B", "R", "Space"] {
            let line = "a = A Spaceship, an R-pentomino, B3/S23 and { $keyRun }";
            assert!(!spells_out(line, name), "{name}");
        }
    }

    #[test]
    fn no_message_spells_a_key_out() {
        for language in Language::ALL {
            let names = key_words(language);
            let folder = Path::new("assets/locales").join(language.code());
            for file in fs::read_dir(folder).unwrap() {
                let source = fs::read_to_string(file.unwrap().path()).unwrap();
                let mut id = "";
                for line in source.lines().filter(|line| !line.starts_with('#')) {
                    if line.starts_with(char::is_alphabetic) {
                        id = line.split(' ').next().unwrap();
                    }
                    if NOT_ABOUT_BINDINGS.contains(&id) || NAMES_OF_KEYS.contains(&id) {
                        continue;
                    }
                    for name in &names {
                        assert!(!spells_out(line, name), "{name} needs a variable: {line}");
                    }
                }
            }
        }
    }

    #[test]
    fn a_lesson_and_a_puzzle_are_given_their_keys() {
        let ctx = UiContext::for_test(Language::En);
        let step = ctx.word("lesson-rules.step2");
        assert!(step.ends_with("Press Step (N)."), "{step}");
        let hint = ctx.word("puzzle-break-block.hint2");
        assert!(hint.starts_with("Press R until"), "{hint}");
    }
}
