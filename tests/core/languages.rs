use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use glidery::internals::*;

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files_under(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// Each message and attribute of a language, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut found: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for path in files_under(&Path::new("assets/locales").join(language.code())) {
        let text = fs::read_to_string(&path).unwrap();
        assert!(
            fluent_bundle::FluentResource::try_new(text.clone()).is_ok(),
            "{path:?} is not valid Fluent"
        );
        let (mut message, mut id) = (String::new(), String::new());
        for line in text
            .lines()
            .filter(|line| !line.starts_with('#') && !line.is_empty())
        {
            match line.split_once(" =").map(|(name, _)| name) {
                Some(name) if !name.starts_with(' ') => {
                    (message, id) = (name.to_owned(), name.to_owned())
                }
                Some(name) if name.trim().starts_with('.') => {
                    id = format!("{message}{}", name.trim())
                }
                _ => {}
            }
            let variables = line
                .split('$')
                .skip(1)
                .map(|rest| rest.chars().take_while(|c| c.is_alphanumeric()).collect());
            found.entry(id.clone()).or_default().extend(variables);
        }
    }
    found.retain(|id, _| !id.ends_with(".aka"));
    found
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages(Language::En);
    for language in Language::ALL {
        let translated = messages(language);
        let differing: Vec<_> = english
            .keys()
            .chain(translated.keys())
            .filter(|id| english.get(*id) != translated.get(*id))
            .collect();
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
    }
}

#[test]
fn every_message_that_is_used_exists() {
    let mut used: Vec<String> = entries()
        .iter()
        .flat_map(|entry| [entry.name().id, entry.about().id])
        .collect();
    used.extend(puzzles().iter().flat_map(|puzzle| {
        ["", ".task", ".hint"].map(|part| format!("puzzle-{}{part}", puzzle.id))
    }));
    used.extend(lessons().iter().flat_map(|lesson| {
        (1..=lesson.steps.len()).map(|step| format!("lesson-{}.step{step}", lesson.id))
    }));
    used.extend(NAMED_RULES.iter().map(|(id, _)| format!("rule-name-{id}")));
    used.extend(
        Theme::ALL
            .iter()
            .map(|theme| format!("theme-{}", theme.id())),
    );
    for path in files_under(Path::new("src")) {
        let source = fs::read_to_string(path).unwrap();
        for opening in [
            "msg!(\"",
            ".word(\"",
            ".button(ui, \"",
            ".item(ui, \"",
            ".switch(ui, \"",
        ] {
            used.extend(
                source
                    .split(opening)
                    .skip(1)
                    .map(|rest| rest.split('"').next().unwrap().to_owned()),
            );
        }
    }
    let english = messages(Language::En);
    used.retain(|id| !english.contains_key(id) && id != "id");
    assert!(used.is_empty(), "{used:?}");
}

#[test]
fn plurals_and_classic_names() {
    let gliders = |language: Language, count: u64| {
        language.say(&UserMessage::new("escaping-gliders").with("count", count))
    };
    for language in [Language::Pl, Language::Ru] {
        let noun = |count: u64| gliders(language, count).replace(&count.to_string(), "");
        assert!(
            noun(1) != noun(2) && noun(2) != noun(5) && noun(2) == noun(22) && noun(5) == noun(12),
            "{language:?}"
        );
    }
    assert!(
        by_id("pentadecathlon")
            .unwrap()
            .search_terms()
            .contains("krokodyl")
    );
    assert_eq!(
        Language::Ru.say(&by_id("small-exploder").unwrap().name()),
        "Маленький взрыв"
    );
}
