//! Every language has every message, and every message that the program asks for exists.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use glidery::internals::*;

/// Calls whose first argument is a message id.
const CALLS_WITH_ID_FIRST: [&str; 2] = ["msg!(", ".word("];
/// Calls whose arguments are `ui` and then a message id.
const CALLS_WITH_ID_AFTER_UI: [&str; 3] = [".button(", "_button(", ".item("];

/// The variables that each message uses, by its id. An attribute's id is `message.attribute`.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// The messages and attributes of a language, apart from the patterns' other names, which are
/// optional.
fn messages(language: Language) -> Messages {
    let mut messages = Messages::new();
    let folder = Path::new("assets/locales").join(language.code());
    for path in files_under(&folder) {
        let text = fs::read_to_string(&path).unwrap();
        let is_valid = fluent_bundle::FluentResource::try_new(text.clone()).is_ok();
        assert!(is_valid, "{path:?} is not valid Fluent");
        add_messages(&mut messages, &text);
    }
    messages.retain(|id, _| !id.ends_with(".aka"));
    messages
}

/// Reads one Fluent file. A line starts a message, starts an attribute, or continues either.
fn add_messages(messages: &mut Messages, text: &str) {
    let mut message_id = "";
    let mut current_id = String::new();
    for line in text.lines() {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        if let Some((name, _)) = line.split_once(" =") {
            if !name.starts_with(' ') {
                message_id = name;
                current_id = name.to_owned();
            } else if name.trim().starts_with('.') {
                current_id = format!("{message_id}{}", name.trim());
            }
        }
        let variables = messages.entry(current_id.clone()).or_default();
        for after_dollar in line.split('$').skip(1) {
            let name = after_dollar.chars().take_while(|c| c.is_alphanumeric());
            variables.insert(name.collect());
        }
    }
}

/// The message ids that are written out in Rust `source`, however the calls are wrapped.
fn literal_ids(source: &str) -> Vec<&str> {
    let mut ids = Vec::new();
    for call in CALLS_WITH_ID_FIRST {
        for arguments in source.split(call).skip(1) {
            ids.extend(leading_string(arguments));
        }
    }
    for call in CALLS_WITH_ID_AFTER_UI {
        for arguments in source.split(call).skip(1) {
            if let Some(after_ui) = arguments.trim_start().strip_prefix("ui,") {
                ids.extend(leading_string(after_ui));
            }
        }
    }
    ids
}

/// The contents of the string literal that `code` starts with, after any whitespace.
fn leading_string(code: &str) -> Option<&str> {
    let after_quote = code.trim_start().strip_prefix('"')?;
    let (contents, _) = after_quote.split_once('"')?;
    Some(contents)
}

/// The message ids that the program builds from the ids of other things.
fn built_ids() -> Vec<String> {
    let mut ids = Vec::new();
    for featured in featured_rules() {
        ids.push(featured.name().id);
        ids.push(featured.about().id);
        for entry in entries_for(featured.rule()) {
            ids.push(entry.name().id);
            ids.push(entry.about().id);
        }
    }
    for puzzle in puzzles() {
        if !puzzle.rule.is_life() {
            ids.push(format!(
                "solving-rule-{}",
                featured(&puzzle.rule).unwrap().id
            ));
        }
        for attribute in ["", ".task", ".hint", ".hint2", ".won"] {
            ids.push(format!("puzzle-{}{attribute}", puzzle.id));
        }
    }
    for scene in scenes() {
        ids.push(scene.title().id);
        ids.push(scene.caption().id);
        ids.push(scene.group.about().id);
    }
    for lesson in lessons() {
        ids.push(format!("lesson-about-{}", lesson.id));
        for step in 1..=lesson.steps.len() {
            ids.push(format!("lesson-{}.step{step}", lesson.id));
        }
    }
    for (id, _) in NAMED_RULES {
        ids.push(format!("rule-name-{id}"));
    }
    for theme in Theme::ALL {
        ids.push(format!("theme-{}", theme.id()));
    }
    ids
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::En);
    for language in Language::ALL {
        let translated = messages(language);
        let all_ids = english.keys().chain(translated.keys());
        let differing: Vec<&String> = all_ids
            .filter(|&id| english.get(id) != translated.get(id))
            .collect();
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn every_message_that_is_used_exists() {
    let mut used = built_ids();
    for path in files_under(Path::new("src")) {
        let source = fs::read_to_string(path).unwrap();
        for id in literal_ids(&source) {
            used.push(id.to_owned());
        }
    }
    let english = messages(Language::En);
    // "id" is the example in the documentation of `msg!`.
    let missing: Vec<&String> = used
        .iter()
        .filter(|&id| !english.contains_key(id) && id != "id")
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_search_for_ids_sees_through_line_breaks() {
    let source = r#"
        msg!("one");
        msg!(
            "two",
            count = 2
        );
        msg!(format!("built-{id}"));
        ctx.button(ui, "three");
        ctx.item(
            ui,
            "four",
        );
        ui.button("not an id");
    "#;
    assert_eq!(literal_ids(source), ["one", "two", "three", "four"]);
}

/// The words for `count` escaping gliders, without the number itself.
fn glider_words(language: Language, count: u64) -> String {
    let message = UserMessage::new("escaping-gliders").with("count", count);
    language.say(&message).replace(&count.to_string(), "")
}

#[test]
fn polish_and_russian_have_three_plural_forms() {
    for language in [Language::Pl, Language::Ru] {
        let words = |count: u64| glider_words(language, count);
        assert_ne!(words(1), words(2), "{language:?}");
        assert_ne!(words(2), words(5), "{language:?}");
        assert_eq!(words(2), words(22), "{language:?}");
        assert_eq!(words(5), words(12), "{language:?}");
    }
}

#[test]
fn a_rules_line_fits_under_its_thumbnail() {
    for featured in featured_rules() {
        for language in Language::ALL {
            let line = language.say(&featured.about());
            assert!(line.chars().count() <= 60, "{line}");
        }
    }
}

#[test]
fn a_pattern_without_a_name_is_named_from_its_facts() {
    for (id, name) in [
        ("brians-brain-ship-p1", "Photon"),
        ("bugs-ship-p6", "5c/6 spaceship"),
        ("star-wars-gun-p20", "Period-20 gun"),
        ("fireworks-seed-4", "4-cell seed"),
    ] {
        assert_eq!(by_id(id).unwrap().name().to_string(), name);
    }
}

#[test]
fn no_two_patterns_of_a_rule_share_a_name() {
    for featured in featured_rules() {
        let mut names = BTreeSet::new();
        for entry in entries_for(featured.rule()) {
            assert!(names.insert(entry.name().to_string()), "{}", entry.id);
        }
    }
}

#[test]
fn a_pattern_is_found_by_its_classic_polish_name() {
    let terms = by_id("pentadecathlon").unwrap().search_terms();
    assert!(terms.contains("krokodyl"));
}

#[test]
fn a_pattern_has_its_classic_russian_name() {
    let name = by_id("small-exploder").unwrap().name();
    assert_eq!(Language::Ru.say(&name), "Маленький взрыв");
}
