//! What counts as a find, and the names, pictures and rarity of objects.

use std::collections::{BTreeMap, BTreeSet};

use glidery::internals::*;
use num_bigint::BigUint;

const BLOCK: &str = "xs4_33";
const BLINKER: &str = "xp2_7";
const GLIDER: &str = "xq4_153";

fn board(rule: &str, body: &str) -> Pattern {
    Pattern {
        rule: rule.parse().unwrap(),
        ..Pattern::of(cells_of(body).unwrap())
    }
}

fn after(start: &Pattern, generations: u64) -> Pattern {
    let mut universe = Universe::new(start, Options::default());
    let steps = BigUint::from(generations);
    universe
        .advance(&steps, &JobControl::default(), None)
        .unwrap();
    Pattern {
        cells: universe.cells(),
        generation: &start.generation + generations,
        ..start.clone()
    }
}

fn sightings(start: &Pattern, generations: u64) -> Vec<Sighting> {
    let control = JobControl::default();
    let now = after(start, generations);
    sight_objects(start, &now, |_| true, &mut 0, &Budget::new(0, &control))
}

fn kinds(start: &Pattern, generations: u64) -> Vec<String> {
    let found = sightings(start, generations).into_iter();
    let mut codes: Vec<String> = found.map(|sighting| sighting.apgcode).collect();
    codes.sort();
    codes
}

fn census_codes(pattern: &Pattern) -> Vec<String> {
    let census = Census::of(pattern, &Budget::new(0, &JobControl::default())).unwrap();
    census.rows.into_iter().map(|row| row.apgcode).collect()
}

#[test]
fn the_r_pentomino_gives_each_of_its_seven_known_kinds_once() {
    let start = board("B3/S23", "b2o$2o$bo!");
    let known = [
        BLINKER, GLIDER, BLOCK, "xs5_253", "xs6_356", "xs6_696", "xs7_2596",
    ];
    assert_eq!(kinds(&start, 1200), known);
    // It will leave them, but it hasn't yet.
    assert!(kinds(&start, 5).is_empty());
}

#[test]
fn nothing_that_was_placed_is_a_find_however_far_it_has_gone() {
    for id in ["block", "pulsar", "pentadecathlon", "glider", "copperhead"] {
        for rule in ["B3/S23", "B3/S23:T50,40"] {
            let start = Pattern {
                rule: rule.parse().unwrap(),
                ..Pattern::of(by_id(id).unwrap().pattern().cells.clone())
            };
            for generations in [1, 7, 1001] {
                let found = kinds(&start, generations);
                assert!(found.is_empty(), "{id} {rule} {generations}: {found:?}");
            }
        }
    }
}

#[test]
fn a_new_object_counts_though_one_like_it_was_placed() {
    assert_eq!(kinds(&board("B3/S23", "2o8b2o$2o8bo!"), 1), [BLOCK]);
}

#[test]
fn an_object_that_is_about_to_be_hit_is_not_a_find() {
    let start = board("B3/S23", "bo$2bo$3o8$10b2o$10bo!");
    assert!(census_codes(&after(&start, 4)).contains(&BLOCK.to_owned()));
    assert!(kinds(&start, 4).is_empty());
}

#[test]
fn a_gun_gives_its_gliders_and_none_of_its_parts_in_any_phase() {
    let gun = by_id("gosper-glider-gun").unwrap().pattern();
    for phase in 0..30 {
        assert_eq!(kinds(&after(gun, phase), 90 + phase * 7), [GLIDER]);
    }
}

#[test]
fn a_large_soup_gives_finds_long_before_it_settles() {
    let start = Pattern::of(soup(Rect::sized((0, 0), 500, 500), 35, 1));
    let found = kinds(&start, 400);
    for code in [BLOCK, BLINKER, "xs6_696", "xs7_2596"] {
        assert!(found.contains(&code.to_owned()), "{found:?}");
    }
}

#[test]
fn a_look_that_is_cut_short_leaves_the_next_window_to_the_next_look() {
    let start = board("B3/S23", "2o998b2o$o999bo!");
    let now = after(&start, 1);
    let control = JobControl::default();
    control.cancel();
    let mut next_window = 0;
    for expected in [1, 2, 1] {
        let budget = Budget::new(0, &control);
        sight_objects(&start, &now, |_| true, &mut next_window, &budget);
        assert_eq!(next_window, expected);
    }
}

#[test]
fn a_find_is_traced_back_to_where_and_when_it_appeared() {
    let start = board("B3/S23", "b2o$2o$bo!");
    let control = JobControl::default();
    let budget = Budget::new(10_000, &control);
    let mut found = sightings(&start, 5000);
    found.extend(sight_in_ash(&start, "xs6_356", &budget));
    assert_eq!(found.len(), 8);
    trace_appearances(&start, &mut found, &budget);

    for sighting in found {
        // The R-pentomino settles at generation 1103.
        assert!((20..=1104).contains(&sighting.since), "{sighting:?}");
        let mut then = after(&start, sighting.since);
        then.cells = then.cells.clipped(sighting.place().unwrap());
        assert_eq!(census_codes(&then), [sighting.apgcode]);
    }
}

#[test]
fn whatever_a_census_finds_is_rebuilt_from_its_code() {
    for text in ["B36/S23", "B2/S34H", "B2i3/S23-a", "B013468/S02"] {
        let start = Pattern {
            rule: text.parse().unwrap(),
            ..Pattern::of(soup(Rect::sized((0, 0), 80, 80), 30, 2))
        };
        let rule = start.rule.as_life().unwrap();
        let codes = census_codes(&after(&start, 301));
        assert!(!codes.is_empty(), "{text}");
        for code in codes {
            let specimen = Specimen::of(&code, rule).expect(&code);
            let alone = Pattern {
                rule: start.rule.clone(),
                ..Pattern::of(specimen.cells(0))
            };
            let again = after(&alone, specimen.orbit.period());
            let moved = alone.cells.translated(specimen.orbit.shift).unwrap();
            assert_eq!(again.cells, moved, "{text} {code}");
        }
    }
}

#[test]
fn a_code_of_no_object_has_no_specimen() {
    for code in ["", "block", "xs3_7", "xp3_7", "xs4_33!", "xp99999999_7"] {
        assert!(Specimen::of(code, LifeRule::default()).is_none(), "{code}");
    }
}

#[test]
fn every_name_is_of_one_real_object_and_is_in_every_language() {
    let text = std::fs::read_to_string("assets/object-names.toml").unwrap();
    let ids: BTreeMap<String, String> = toml::from_str(&text).unwrap();
    assert!(ids.len() >= 100);
    let life = Rule::default();
    let mut names = BTreeSet::new();
    for code in ids.keys() {
        let specimen = Specimen::of(code, LifeRule::default()).expect(code);
        let alone = Pattern::of(specimen.cells(0));
        assert_eq!(census_codes(&alone), [code.as_str()]);
        assert!(by_apgcode(code, &life).is_none(), "{code}");
        for language in Language::ALL {
            assert!(language.lookup(&specimen.name).is_some(), "{code}");
        }
        assert_eq!(specimen.name.id, format!("named-{}", ids[code]));
        assert!(names.insert(specimen.name.to_string()), "{code}");
        assert!(known_name(code, &"B36/S23".parse().unwrap()).is_none());
    }
}

#[test]
fn there_are_a_hundred_well_known_objects_and_every_tier_has_some() {
    let codes: BTreeSet<&str> = well_known_objects().collect();
    assert_eq!(codes.len(), 100);
    let tier_of = |code: &str| Rarity::of(code).unwrap().tier();
    let tiers: BTreeSet<Tier> = codes.into_iter().map(tier_of).collect();
    let all = [
        Tier::Common,
        Tier::Uncommon,
        Tier::Rare,
        Tier::VeryRare,
        Tier::Legendary,
    ];
    assert_eq!(tiers, BTreeSet::from(all));
}

#[test]
fn the_well_known_objects_are_real_and_named_and_in_order_of_rarity() {
    let mut last_soups = u64::MAX;
    for (rank, code) in well_known_objects().enumerate() {
        let rarity = Rarity::of(code).unwrap();
        assert_eq!(rarity.rank, rank, "{code}");
        assert!((1..=last_soups.min(rarity.searched)).contains(&rarity.soups));
        last_soups = rarity.soups;
        assert!(Specimen::of(code, LifeRule::default()).is_some(), "{code}");
        assert!(known_name(code, &Rule::default()).is_some(), "{code}");
        if rank < 2 {
            assert!([BLOCK, BLINKER].contains(&code));
        }
    }
}
