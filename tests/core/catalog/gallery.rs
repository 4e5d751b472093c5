//! The featured rules, their starts and their patterns. The facts in the index come from other
//! programs: Golly, and a plain stepper for the rule that Golly lacks.

use std::collections::BTreeSet;
use std::path::Path;

use glidery::internals::*;

use super::{fact, number, population_after};
use crate::support::*;

fn spelled(text: &str) -> Rule {
    text.parse().unwrap()
}

fn featured_id(spelling: &str) -> Option<&'static str> {
    featured(&spelled(spelling)).map(|featured| featured.id.as_str())
}

/// Whether the board has cells at that generation, and changes in the next.
fn is_lively_at(pattern: &Pattern, generation: u64) -> bool {
    let then = after(pattern, generation);
    !then.cells.is_empty() && after(&then, 1).cells != then.cells
}

#[test]
fn every_named_rule_is_featured_under_its_own_id() {
    for (id, spelling) in NAMED_RULES {
        assert_eq!(featured_id(spelling), Some(id));
    }
}

#[test]
fn no_rule_is_featured_twice() {
    for rule in featured_rules() {
        assert_eq!(featured(rule.rule()).unwrap().id, rule.id);
    }
}

#[test]
fn the_gallery_goes_through_every_group_in_order() {
    let mut groups: Vec<RuleGroup> = featured_rules().iter().map(FeaturedRule::group).collect();
    groups.dedup();
    assert_eq!(groups, RuleGroup::ALL);
}

#[test]
fn a_rule_is_featured_whatever_its_spelling_edges_and_history() {
    assert_eq!(featured_id("B2/S345/C4"), Some("star-wars"));
    assert_eq!(featured_id("/2/3:T80,60"), Some("brians-brain"));
    assert_eq!(featured_id("WireWorld:P80,60"), Some("wireworld"));
    assert_eq!(featured_id("LifeHistory"), Some("life"));
    assert_eq!(featured_id("B36/S23History"), Some("highlife"));
    assert_eq!(featured_id("23/3/3"), None);
}

#[test]
fn the_palette_follows_the_rule() {
    let first_id = |spelling: &str| {
        let palette = entries_for(&spelled(spelling));
        palette.first().map(|entry| entry.id.as_str())
    };
    assert_eq!(first_id("B3/S23:T80,60"), Some("block"));
    assert_eq!(first_id("LifeHistory"), Some("block"));
    assert_eq!(first_id("B38/S23"), Some("block"));
    assert_eq!(first_id("B36/S23"), Some("highlife-replicator"));
    assert_eq!(first_id("WireWorld"), Some("wireworld-clock"));
    assert_eq!(first_id("23/3/3"), None);
}

#[test]
fn every_rule_has_patterns_of_its_own_that_open_by_id() {
    let mut ids = BTreeSet::new();
    for featured in featured_rules() {
        let palette = entries_for(featured.rule());
        assert!(palette.len() >= 2, "{}", featured.id);
        for entry in palette {
            let id = &entry.id;
            assert!(ids.insert(id), "{id}");
            let loaded = open_source(
                Path::new(id),
                &ReadOptions::default(),
                &JobControl::default(),
            )
            .unwrap();
            assert_eq!(&loaded.pattern, entry.pattern(), "{id}");
            assert_eq!(&loaded.pattern.rule, featured.rule(), "{id}");
        }
    }
}

#[test]
fn every_start_is_centred_and_still_lively_after_100_generations() {
    let view = Rect::sized((-70, -45), 140, 90);
    for featured in featured_rules() {
        let id = &featured.id;
        let start = Pattern {
            rule: featured.rule().clone(),
            ..Pattern::of(featured.start())
        };
        assert!(view.encloses(start.cells.bounds().unwrap()), "{id}");
        assert!(is_lively_at(&start, 100), "{id}");
    }
}

#[test]
fn every_preview_fits_its_area_and_is_lively_well_into_its_loop() {
    for featured in featured_rules() {
        let id = &featured.id;
        let preview = featured.preview();
        let area = featured.preview_area();
        assert_eq!(area.width() * 3, area.height() * 4, "{id}");
        assert!(area.encloses(preview.cells.bounds().unwrap()), "{id}");
        assert!(preview.rule.check_board().is_ok(), "{id}");
        let generation = featured.preview_generations / 3;
        assert!(is_lively_at(&preview, generation), "{id}");
    }
}

#[test]
fn every_gallery_pattern_is_what_it_says() {
    let index: toml::Table = include_str!("../../../assets/patterns/gallery/index.toml")
        .parse()
        .unwrap();
    for palette in index.values() {
        for facts in palette.as_array().unwrap() {
            let entry = by_id(facts["id"].as_str().unwrap()).unwrap();
            match (entry.kind, entry.period) {
                (Kind::Methuselah, _) => check_settling(entry, facts),
                (Kind::Growth, None) => check_seed(entry, facts),
                (Kind::Growth, Some(period)) => check_gain(entry, period, facts),
                (Kind::Gun, Some(period)) => check_gun(entry, period, facts),
                _ => check_repeating(entry),
            }
        }
    }
}

fn check_settling(entry: &Entry, facts: &toml::Value) {
    let id = &entry.id;
    let lifespan = entry.lifespan.unwrap();
    assert!(is_lively_at(entry.pattern(), lifespan - 1), "{id}");
    assert!(!is_lively_at(entry.pattern(), lifespan), "{id}");
    let population = population_after(entry.pattern(), lifespan);
    assert_eq!(Some(population), fact(facts, "final_population"), "{id}");
}

fn check_seed(entry: &Entry, facts: &toml::Value) {
    let id = &entry.id;
    let pair = &facts["population_at"];
    let population = population_after(entry.pattern(), number(&pair[0]));
    assert_eq!(population, number(&pair[1]), "{id}");
    let first_population = entry.pattern().cells.population() as u64;
    assert!(population > 2 * first_population, "{id}");
}

fn check_gain(entry: &Entry, period: u64, facts: &toml::Value) {
    let gain = fact(facts, "gain").unwrap();
    let start = after(entry.pattern(), fact(facts, "gain_from").unwrap());
    let first_population = start.cells.population() as u64;
    for periods in 1..=3 {
        let gained = population_after(&start, periods * period) - first_population;
        assert_eq!(gained, periods * gain, "{}", entry.id);
    }
}

/// A gun gains cells, while those in its own box repeat.
fn check_gun(entry: &Entry, period: u64, facts: &toml::Value) {
    check_gain(entry, period, facts);
    let gun = entry.pattern();
    let bounds = gun.cells.bounds().unwrap();
    let later = after(gun, period).cells.clipped(bounds);
    assert_eq!(later, gun.cells, "{}", entry.id);
}

fn check_repeating(entry: &Entry) {
    let id = &entry.id;
    let period = entry.period.unwrap();
    let is_spaceship = entry.kind == Kind::Spaceship;
    assert_eq!(entry.shift().is_some(), is_spaceship, "{id}");

    let mut pattern = entry.pattern().clone();
    let shift = entry.shift().unwrap_or((0, 0));
    let expected = pattern.cells.translated(shift).unwrap();
    for time in 1..=period {
        pattern = after(&pattern, 1);
        assert_eq!(pattern.cells == expected, time == period, "{id} at {time}");
    }
}

#[test]
fn the_replicator_rule_makes_eight_copies() {
    let heart = named("replicator-heart");
    let mut copies = Cells::default();
    for (dx, dy) in heart.rule.neighbour_offsets() {
        copies = copies.union(&heart.cells.translated((8 * dx, 8 * dy)).unwrap());
    }
    assert_eq!(after(&heart, 8).cells, copies);
}

#[test]
fn highlifes_replicator_makes_two_copies() {
    let replicator = named("highlife-replicator");
    let one = replicator.cells.translated((-2, -2)).unwrap();
    let other = replicator.cells.translated((2, 2)).unwrap();
    assert_eq!(after(&replicator, 12).cells, one.union(&other));
}

/// How many electrons reach the right end of a WireWorld circuit's `row` in 36 generations.
fn electrons_leaving(id: &str, row: i64) -> usize {
    let circuit = named(id);
    let bounds = circuit.cells.bounds().unwrap();
    let end = (bounds.right, bounds.top + row);
    let is_head_at = |time: &u64| after(&circuit, *time).cells.state_at(end) == 1;
    (0..36).filter(is_head_at).count()
}

#[test]
fn a_diode_passes_electrons_one_way_only() {
    assert_eq!(electrons_leaving("wireworld-diodes", 1), 3);
    assert_eq!(electrons_leaving("wireworld-diodes", 5), 0);
}

#[test]
fn the_xor_gate_drops_electrons_that_arrive_together() {
    // Its clocks send three electrons and two, and one of each arrive together.
    assert_eq!(electrons_leaving("wireworld-xor-gate", 4), 3);
}

/// The count of each state in a random fill of a square.
fn fill_counts(spelling: &str, side: i64) -> Vec<(u8, u128)> {
    let area = Rect::sized((-7, 3), side, side);
    let cells = random_fill(&spelled(spelling), area, 35, 1);
    assert!(area.encloses(cells.bounds().unwrap()), "{spelling}");
    cells.state_counts()
}

#[test]
fn a_random_fill_is_a_plain_soup_except_under_a_table() {
    let area = Rect::sized((-7, 3), 40, 30);
    for spelling in ["B3/S23", "LifeHistory", "345/2/4", "5,34,45,34,58"] {
        let cells = random_fill(&spelled(spelling), area, 35, 9);
        assert_eq!(cells, soup(area, 35, 9), "{spelling}");
    }
}

#[test]
fn a_random_fill_has_a_few_ants_at_any_size() {
    for side in [1, 20, 100, 600] {
        let mut counts = fill_counts("Langtons-Ant", side);
        counts.retain(|&(state, _)| state > 1);
        let ants: u128 = counts.iter().map(|&(_, count)| count).sum();
        assert!((1..=12).contains(&ants), "{ants} ants in a side of {side}");
    }
}

#[test]
fn a_random_fill_has_both_colours_and_mostly_copper() {
    assert_eq!(fill_counts("Immigration", 100).len(), 2);
    let [(1, heads), (3, copper)] = fill_counts("WireWorld", 100)[..] else {
        panic!("there should be only heads and copper");
    };
    assert!(copper > 5 * heads);
}
