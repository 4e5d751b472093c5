//! The facts in the scenes' files, and the message that is spelt in ships.
//!
//! The populations were counted by Golly. The signals are what each machine was designed to show.

use std::collections::BTreeSet;
use std::fs;

use glidery::internals::*;
use serde::Deserialize;

use crate::support::{after, named};

/// A caption with more characters would not fit on its card.
const MAX_CAPTION_CHARS: usize = 96;
/// A generation by which every gun's stream is steady.
const STEADY_GENERATION: u64 = 300;

#[derive(Deserialize)]
struct SceneFile {
    facts: Facts,
}

/// See `docs/gallery.md`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Facts {
    populations: Vec<(u64, u64)>,
    period: Option<u64>,
    #[serde(default)]
    period_from: u64,
    gliders_out: Option<(u64, u64)>,
    signals: Option<Signals>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Signals {
    state: u8,
    boxes: Vec<[i64; 4]>,
    readings: Vec<(u64, String)>,
}

/// Every scene with its facts.
fn scenes_with_facts() -> Vec<(&'static Scene, Facts)> {
    let entries = fs::read_dir("assets/scenes").unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert_eq!(paths.len(), scenes().len());
    let facts = paths.iter().map(|path| {
        let file: SceneFile = toml::from_str(&fs::read_to_string(path).unwrap()).unwrap();
        file.facts
    });
    scenes().iter().zip(facts).collect()
}

fn scene(id: &str) -> &'static Scene {
    scenes().iter().find(|scene| scene.id == id).unwrap()
}

fn population_at(start: &Pattern, generation: u64) -> u64 {
    after(start, generation).cells.population() as u64
}

fn prime_factors(number: u64) -> impl Iterator<Item = u64> {
    let is_prime = |factor: u64| (2..factor).all(|smaller| !factor.is_multiple_of(smaller));
    (2..=number).filter(move |&factor| number.is_multiple_of(factor) && is_prime(factor))
}

#[test]
fn every_scene_has_the_populations_that_golly_counts() {
    for (scene, facts) in scenes_with_facts() {
        assert!(facts.populations.len() >= 3, "{}", scene.id);
        let start = scene.start("");
        for (generation, expected) in facts.populations {
            let population = population_at(&start, generation);
            assert_eq!(population, expected, "{} at {generation}", scene.id);
        }
    }
}

#[test]
fn a_scene_that_repeats_has_its_least_period() {
    for (scene, facts) in scenes_with_facts() {
        let Some(period) = facts.period else {
            continue;
        };
        let first = after(&scene.start(""), facts.period_from);
        let repeats_after = |generations| after(&first, generations).cells == first.cells;
        assert!(repeats_after(period), "{}", scene.id);
        for factor in prime_factors(period) {
            assert!(!repeats_after(period / factor), "{}", scene.id);
        }
    }
}

#[test]
fn guns_send_out_their_gliders() {
    let glider_cells = named("glider").cells.population() as u64;
    for (scene, facts) in scenes_with_facts() {
        let Some((gliders, period)) = facts.gliders_out else {
            continue;
        };
        let steady = after(&scene.start(""), STEADY_GENERATION);
        let gain = population_at(&steady, 10 * period) - steady.cells.population() as u64;
        assert_eq!(gain, 10 * gliders * glider_cells, "{}", scene.id);
    }
}

#[test]
fn the_gates_and_the_clock_show_the_right_signals() {
    let mut machines = 0;
    for (scene, facts) in scenes_with_facts() {
        let Some(signals) = facts.signals else {
            continue;
        };
        machines += 1;
        let start = scene.start("");
        for (generation, expected) in signals.readings {
            let lit = after(&start, generation).cells.in_state(signals.state);
            let mut reading = String::new();
            for &[x, y, width, height] in &signals.boxes {
                let is_on = lit.has_any_in(Rect::sized((x, y), width, height));
                reading.push(if is_on { '1' } else { '0' });
            }
            assert_eq!(reading, expected, "{} at {generation}", scene.id);
        }
    }
    assert!(machines >= 2);
}

#[test]
fn every_scene_is_in_view_and_still_moves_after_three_seconds() {
    for scene in scenes() {
        let start = scene.start("");
        assert!(start.rule.check_board().is_ok(), "{}", scene.id);
        assert!(start.cells.has_any_in(scene.view()), "{}", scene.id);
        let later = after(&start, (3.0 * scene.speed) as u64);
        assert!(after(&later, 1).cells != later.cells, "{}", scene.id);
    }
}

#[test]
fn scenes_come_group_by_group_with_their_own_ids_and_short_captions() {
    let mut groups: Vec<_> = scenes().iter().map(|scene| scene.group).collect();
    groups.dedup();
    assert_eq!(groups, SceneGroup::ALL);
    let mut ids = BTreeSet::new();
    for scene in scenes() {
        assert!(ids.insert(&scene.id), "{}", scene.id);
        for language in Language::ALL {
            let caption = language.lookup(&scene.caption()).unwrap();
            assert!(caption.chars().count() <= MAX_CAPTION_CHARS, "{caption}");
        }
    }
}

#[test]
fn the_skywriters_leave_a_pond_on_each_pixel_of_their_word() {
    let pond = named("pond").cells;
    let mut word = Cells::default();
    for pixel in Lettering::of("LIFE").spaced((9, 9)) {
        word = word.union(&pond.placed_at(pixel).unwrap());
    }
    let written = after(&scene("skywriting").start(""), 400).cells;
    assert_eq!(written.placed_at((0, 0)).unwrap().to_vec(), word.to_vec());
}

/// Checks that `text` has a whole ship for each pixel, and that all of them just move on.
fn assert_flies_unharmed(text: &str) {
    let start = scene("message").start(text);
    let ship_cells = named("lwss").cells.population();
    let pixels = Lettering::of(text).pixels.len() as u128;
    assert_eq!(start.cells.population(), pixels * ship_cells, "{text}");

    let topology = start.rule.topology;
    let cells = start.cells.to_vec().into_iter();
    let mut moved: Vec<_> = cells
        .map(|(x, y)| topology.wrap((x - 2, y)).unwrap())
        .collect();
    moved.sort_unstable();
    assert!(after(&start, 4).cells.to_vec() == moved, "{text}");
}

#[test]
fn every_pair_of_glyphs_flies_unharmed() {
    let alphabet = Lettering::alphabet();
    for &first in &alphabet {
        for seconds in alphabet.chunks(MAX_MESSAGE_CHARS / 2) {
            let text: String = seconds.iter().flat_map(|&second| [first, second]).collect();
            assert_flies_unharmed(&text);
        }
    }
}

#[test]
fn the_widest_message_does_not_run_into_its_own_tail() {
    assert_flies_unharmed(&"Ж".repeat(MAX_MESSAGE_CHARS + 5));
}

#[test]
fn the_font_has_three_alphabets_and_tells_their_letters_apart() {
    for alphabet in [
        "abcdefghijklmnopqrstuvwxyząćęłńóśźż0123456789.,!?:;-'\"()",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789",
    ] {
        let mut shapes = BTreeSet::new();
        for character in alphabet.chars() {
            let pixels = Lettering::of(&character.to_string()).pixels;
            assert!(!pixels.is_empty(), "{character}");
            assert!(shapes.insert(pixels), "{character}");
        }
    }
    for language in Language::ALL {
        let greeting = language.say(&UserMessage::new("scenes-greeting"));
        assert!(Lettering::of(&greeting).missing.is_empty(), "{greeting}");
    }
}

#[test]
fn a_message_with_nothing_to_spell_says_hello() {
    let message = scene("message");
    for text in ["", "   ", "你好"] {
        assert!(message.start(text) == message.start("hello"), "{text}");
    }
}

#[test]
fn no_scene_has_the_name_of_a_puzzle() {
    for language in Language::ALL {
        for scene in scenes() {
            let name = language.say(&scene.title());
            for puzzle in puzzles() {
                assert_ne!(name, language.say(&puzzle.title()));
            }
        }
    }
}
