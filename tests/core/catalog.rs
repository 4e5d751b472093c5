//! The palette's facts, the classic boards, and the answers to lessons.

mod gallery;

use glidery::internals::*;

use crate::support::*;

/// How many generations to run an answer before calling it still changing.
const MAX_ANSWER_GENERATIONS: u64 = 40_000;

fn population_after(pattern: &Pattern, generations: u64) -> u64 {
    after(pattern, generations).cells.population() as u64
}

/// A number from an entry's table in the index, which has facts that only the tests read.
fn fact(facts: &toml::Value, name: &str) -> Option<u64> {
    facts.get(name).map(number)
}

fn number(value: &toml::Value) -> u64 {
    value.as_integer().unwrap() as u64
}

#[test]
fn every_palette_entry_is_what_it_says() {
    let index: toml::Table = include_str!("../../assets/patterns/index.toml")
        .parse()
        .unwrap();
    let all_facts = index["pattern"].as_array().unwrap();
    assert!(entries().len() >= 80);
    for (entry, facts) in entries().iter().zip(all_facts) {
        match entry.kind {
            Kind::Methuselah => check_methuselah(entry, facts),
            Kind::Gun | Kind::Growth => check_growing(entry, facts),
            _ => check_repeating(entry),
        }
        if let Some(pair) = facts.get("population_at") {
            let population = population_after(entry.pattern(), number(&pair[0]));
            assert_eq!(population, number(&pair[1]), "{}", entry.id);
        }
    }
}

fn check_methuselah(entry: &Entry, facts: &toml::Value) {
    let id = &entry.id;
    let (found, generation) = fate(entry.pattern());
    let population = population_after(entry.pattern(), generation);
    assert_eq!(Some(generation), entry.lifespan, "{id}");
    assert_eq!(Some(population), fact(facts, "final_population"), "{id}");
    assert_ne!(found, Fate::Unknown, "{id}");
}

fn check_growing(entry: &Entry, facts: &toml::Value) {
    let id = &entry.id;
    let (found, _) = fate(entry.pattern());
    let Some(period) = entry.period else {
        assert_eq!(found.kind(), "growing", "{id}");
        return;
    };
    assert_eq!(found, Fate::Growing { period }, "{id}");

    let start = fact(facts, "gain_from").unwrap();
    let gain_per_period = fact(facts, "gain").unwrap();
    let earlier = population_after(entry.pattern(), start);
    let later = population_after(entry.pattern(), start + 3 * period);
    assert_eq!(later - earlier, 3 * gain_per_period, "{id}");
}

fn check_repeating(entry: &Entry) {
    let id = &entry.id;
    let pattern = entry.pattern();
    let period = entry.period.unwrap();
    let shift = entry.shift().unwrap_or((0, 0));
    let expected = pattern.cells.translated(shift).unwrap();
    let first_repeat = (1..=period).find(|&time| after(pattern, time).cells == expected);
    assert_eq!(first_repeat, Some(period), "{id}");

    let (found, generation) = fate(pattern);
    assert_eq!(found.period(), Some(period), "{id}");
    assert_eq!(generation, 0, "{id}");
    let is_spaceship = entry.kind == Kind::Spaceship;
    assert_eq!(found.kind() == "spaceship", is_spaceship, "{id}");
}

#[test]
fn conways_names_hold_under_history_but_not_under_other_rules() {
    let name_under = |spelling: &str| {
        let entry = by_apgcode("xq4_153", &spelling.parse().unwrap());
        entry.map(|entry| entry.id.as_str())
    };
    assert_eq!(name_under("B3/S23"), Some("glider"));
    assert_eq!(name_under("LifeHistory"), Some("glider"));
    assert_eq!(name_under("B36/S23"), None);
    assert_eq!(name_under("23/3/3"), None);
}

#[test]
fn a_gun_is_recognised_among_the_trails_of_history() {
    let gun = named("gosper-glider-gun");
    let live_cell = gun.cells.to_vec()[0];
    let start = Pattern {
        rule: "LifeHistory".parse().unwrap(),
        ..gun
    };
    let with_trails = after(&start, 60);
    let (found, _) = gun_at(&with_trails, live_cell).unwrap();
    assert_eq!(found.id, "gosper-glider-gun");

    let trail_cell = with_trails.cells.in_state(2).to_vec()[0];
    assert!(gun_at(&with_trails, trail_cell).is_none());
}

#[test]
fn the_torus_board_gives_its_known_populations() {
    let torus = Preset::Torus.pattern();
    let populations: Vec<u64> = (1..=10)
        .map(|time| population_after(&torus, time))
        .collect();
    assert_eq!(populations, [9, 12, 14, 17, 18, 24, 23, 27, 19, 16]);
    assert_eq!(population_after(&torus, 977), 4);
}

#[test]
fn the_dots_board_is_still_from_generation_16() {
    let dots = Preset::Dots.pattern();
    assert_eq!(fate(&dots), (Fate::Still, 16));
    assert_eq!(population_after(&dots, 16), 24);
}

#[test]
fn a_glider_stops_in_the_far_corner_of_the_classroom() {
    let classroom = Pattern {
        cells: named("glider").cells.translated((-5, -5)).unwrap(),
        ..Preset::Classroom.pattern()
    };
    assert_eq!(fate(&classroom), (Fate::Still, 31));
    assert_eq!(population_after(&classroom, 31), 4);
}

#[test]
fn the_classic_growth_patterns_give_their_known_populations() {
    for (id, population) in [
        ("ten-cell-growth", 1183),
        ("five-by-five-growth", 1225),
        ("one-line-growth", 2476),
    ] {
        assert_eq!(population_after(&named(id), 10_000), population, "{id}");
    }
}

fn meets(goal: &Goal, cells: Cells) -> bool {
    let control = JobControl::default();
    let budget = Budget::new(MAX_ANSWER_GENERATIONS, &control);
    let verdict = find_fate(&Pattern::of(cells), &budget);
    let lifespan = u64::try_from(&verdict.at.generation).unwrap();
    goal.is_met(&verdict, lifespan)
}

#[test]
fn each_lesson_step_can_be_finished() {
    assert_eq!(lessons().len(), 6);
    for lesson in lessons() {
        for step in &lesson.steps {
            if let Some(goal) = &step.until.goal {
                let solution = step.solution.clone().unwrap();
                assert!(meets(goal, solution), "{}", lesson.id);
            }
            if let Some(stamp_id) = &step.until.stamped {
                assert!(by_id(stamp_id).is_some(), "{}", lesson.id);
            }
        }
    }
}
