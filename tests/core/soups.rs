//! The soup search, against the general census and against Catagolue.

use std::collections::{BTreeMap, BTreeSet};
use std::process::{Command, Output};

use glidery::internals::*;
use serde_json::Value;

use crate::support::{fate, parsed};

/// How many objects there are of each apgcode.
type Counts = BTreeMap<String, u64>;

fn source(rule: &str, symmetry: &str, seed: u64) -> SoupSource {
    let symmetry = SoupSymmetry::by_name(symmetry).unwrap();
    SoupSource::new(&rule.parse().unwrap(), symmetry, seed).unwrap()
}

fn searched(source: &SoupSource, soups: u64, threads: usize) -> SoupTally {
    let mut search = SoupSearch::new(source.clone(), threads);
    search.run(soups, &JobControl::default());
    search.tally().clone()
}

fn counts(tally: &SoupTally) -> Counts {
    let finds = tally.commonest_first().into_iter();
    finds
        .map(|find| (find.apgcode.to_string(), find.count))
        .collect()
}

/// What `glidery census` says, unless the soup doesn't settle or some of its cells aren't counted.
fn general_census(soup: &Pattern) -> Option<Counts> {
    let control = JobControl::default();
    let budget = Budget::new(30_000, &control);
    let verdict = find_fate(soup, &budget);
    let census = Census::after(&verdict, &budget).unwrap();
    if matches!(verdict.fate, Fate::Unknown | Fate::Growing { .. }) || census.restless > 0 {
        return None;
    }
    let rows = census.rows.into_iter();
    Some(
        rows.map(|row| (row.apgcode, row.objects.len() as u64))
            .collect(),
    )
}

/// Compares the first `soups` one by one, and returns the kinds that they left.
fn compare_with_census(source: &SoupSource, soups: u64) -> Counts {
    let mut search = SoupSearch::new(source.clone(), 1);
    let mut before = Counts::new();
    let mut compared = 0;
    for index in 0..soups {
        let unsettled_before = search.tally().unsettled;
        search.run(1, &JobControl::default());
        let after = counts(search.tally());
        let mut left = after.clone();
        left.retain(|apgcode, count| {
            *count -= before.get(apgcode).unwrap_or(&0);
            *count > 0
        });
        before = after;
        if let Some(expected) = general_census(&source.pattern(index)) {
            let context = format!("soup {index} of {} {}", source.rule, source.symmetry);
            assert_eq!(search.tally().unsettled, unsettled_before, "{context}");
            assert_eq!(left, expected, "{context}");
            compared += 1;
        }
    }
    assert!(compared * 2 > soups, "{}: too few settled", source.rule);
    before
}

#[test]
fn life_soups_leave_what_the_census_says() {
    let kinds = compare_with_census(&source("B3/S23", "C1", 1), 200);
    assert!(kinds.contains_key("xq4_153"));
}

#[test]
fn symmetric_soups_leave_what_the_census_says() {
    for symmetry in SoupSymmetry::ALL {
        compare_with_census(&source("B3/S23", symmetry.name(), 2), 8);
    }
}

#[test]
fn soups_of_other_rules_leave_what_the_census_says() {
    // Periods that don't divide 8 never sleep, so they take the search's other path.
    for (rule, must_leave) in [
        ("B36/S125", "xp2_"),
        ("B3678/S34678", "xp16_"),
        ("B3/S2-i34q", "xq5_"),
        ("B2/S34H", "xp3_"),
        ("B2o/S2m34H", "xq4_"),
        ("B013468/S02", "xq2_"),
        ("B0123478/S01234678", "xq4_"),
    ] {
        let mut kinds = compare_with_census(&source(rule, "C1", 3), 30);
        kinds.extend(compare_with_census(&source(rule, "C2_4", 3), 10));
        let has_it = kinds.keys().any(|apgcode| apgcode.starts_with(must_leave));
        assert!(has_it, "{rule}");
    }
}

#[test]
fn life_soups_agree_with_catagolue() {
    const SOUPS: u64 = 20_000;
    let tally = searched(&source("B3/S23", "C1", 1), SOUPS, 2);
    let counts = counts(&tally);
    let mean = |count: u64| count as f64 / SOUPS as f64;
    // One soup's count has a standard deviation of about 25, so the mean's is about 0.18.
    let objects = mean(counts.values().sum());
    assert!((objects - 21.85).abs() < 0.6, "{objects}");
    let gliders = mean(counts["xq4_153"]);
    assert!((gliders - 1.92).abs() < 0.1, "{gliders}");
    assert!(tally.unsettled < 10, "{}", tally.unsettled);
}

#[test]
fn threads_and_pauses_make_no_difference() {
    let summary = |tally: &SoupTally| {
        let mut rows = Vec::new();
        for find in tally.commonest_first() {
            rows.push(format!(
                "{} {} {} {}",
                find.apgcode, find.count, find.soups, find.first_soup
            ));
        }
        let longest_lived = tally.longest_lived.clone();
        (tally.soups, tally.unsettled, rows, longest_lived)
    };
    let source = source("B36/S125", "D2_+2", 4);
    let mut in_parts = SoupSearch::new(source.clone(), 1);
    for (soups, threads) in [(1, 3), (299, 2), (700, 5)] {
        in_parts.set_threads(threads);
        in_parts.run(soups, &JobControl::default());
    }
    assert_eq!(
        summary(in_parts.tally()),
        summary(&searched(&source, 1000, 1))
    );
}

#[test]
fn the_longest_lived_are_those_with_the_latest_fates() {
    // Under the last two, many soups last equally long, and all are brief.
    for rule in ["B3/S23", "B3678/S34678", "B017/S01"] {
        let source = source(rule, "C1", 5);
        let mut expected: Vec<LongLived> = Vec::new();
        for soup in 0..60 {
            let (_, lifespan) = fate(&source.pattern(soup));
            expected.push(LongLived { soup, lifespan });
        }
        expected.sort_by_key(|entry| std::cmp::Reverse(entry.lifespan));
        let found = searched(&source, 60, 2).longest_lived;
        assert_eq!(found, expected[..5], "{rule}");
    }
}

#[test]
fn soups_that_explode_are_unsettled() {
    for rule in ["B2/S", "B1357/S1357", "B34/S34", "B3/S012345678"] {
        let tally = searched(&source(rule, "C1", 6), 8, 2);
        assert_eq!(tally.soups, 8);
        // A few may die down before they catch fire.
        assert!(tally.unsettled >= 4, "{rule}: {}", tally.unsettled);
    }
}

#[test]
fn each_symmetry_has_its_size_its_images_and_half_its_cells_alive() {
    for (name, width, height, images) in [
        ("C1", 16, 16, 1),
        ("C2_1", 31, 31, 2),
        ("C2_2", 31, 32, 2),
        ("C2_4", 32, 32, 2),
        ("C4_1", 31, 31, 4),
        ("C4_4", 32, 32, 4),
        ("D2_+1", 16, 31, 2),
        ("D2_+2", 16, 32, 2),
        ("D2_x", 16, 16, 2),
        ("D4_+1", 31, 31, 4),
        ("D4_+2", 32, 31, 4),
        ("D4_+4", 32, 32, 4),
        ("D4_x1", 31, 31, 4),
        ("D4_x4", 32, 32, 4),
        ("D8_1", 31, 31, 8),
        ("D8_4", 32, 32, 8),
    ] {
        let source = source("B3/S23", name, 7);
        let soups: Vec<Vec<Cell>> = (0..50)
            .map(|index| source.pattern(index).cells.to_vec())
            .collect();
        let ever_alive: BTreeSet<Cell> = soups.iter().flatten().copied().collect();
        let area = Rect::around(ever_alive.iter().copied()).unwrap();
        assert_eq!((area.width(), area.height()), (width, height), "{name}");
        let density = soups.concat().len() as f64 / (50 * ever_alive.len()) as f64;
        assert!((density - 0.5).abs() < 0.03, "{name}: {density}");

        let turned = |orientation: Orientation| {
            let cells = soups[0].iter().map(|&cell| orientation.apply(cell));
            cells.collect::<Cells>().placed_at((0, 0))
        };
        let soup = turned(Orientation::default());
        let symmetries = Orientation::all().filter(|&orientation| turned(orientation) == soup);
        assert_eq!(symmetries.count(), images, "{name}");
    }
}

fn search_command(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glidery"));
    command.arg("search").args(args).output().unwrap()
}

#[test]
fn the_command_gives_for_each_object_a_soup_that_leaves_it() {
    let output = search_command(&["--soups", "1e2", "--seed", "8", "--json"]);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["soups"], 100);
    assert_eq!(report["unsettled"], 0);
    let objects = report["objects"].as_array().unwrap();
    assert!(objects.iter().any(|object| object["name"] == "Beehive"));
    assert!(objects.is_sorted_by(|a, b| a["count"].as_u64() >= b["count"].as_u64()));
    for object in objects {
        let soup = parsed(object["soup"].as_str().unwrap());
        let left = general_census(&soup).unwrap();
        assert!(left.contains_key(object["apgcode"].as_str().unwrap()));
    }

    let longest = &report["longest_lived"][0];
    let (_, lifespan) = fate(&parsed(longest["soup"].as_str().unwrap()));
    assert_eq!(longest["lifespan"], lifespan.to_string());
}

#[test]
fn the_command_says_what_it_cannot_search() {
    for (flag, value, status, reason) in [
        ("--rule", "WireWorld", 1, "two-state"),
        ("--rule", "B2/S/C3", 1, "two-state"),
        ("--rule", "B3/S23:T64,64", 1, "no edges"),
        ("--symmetry", "C3", 2, "D8_4"),
    ] {
        let output = search_command(&["--soups", "1", flag, value]);
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{said}");
        assert!(said.contains(reason), "{said}");
    }
}
