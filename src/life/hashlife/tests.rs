//! Checks the engine with byte leaves against the plain definition of each rule.

use fearless_simd::Level;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::{StepError, new_hash_engine};
use crate::life::engine::{HashEngine, Step, StepSize};
use crate::life::team::Helpers;
use crate::life::{Cell, Cells, LIMIT, Rect, Rule, RuleKind, Topology};

pub(super) const MEMORY: usize = 64 << 20;

pub(super) fn rule(spelling: &str) -> Rule {
    spelling.parse().unwrap()
}

pub(super) fn loaded(rule: &Rule, cells: &Cells) -> Box<dyn HashEngine> {
    let mut engine = new_hash_engine(rule, Level::new(), MEMORY).unwrap();
    engine.load(cells).unwrap();
    engine
}

/// A step of 2^`exponent` generations on one thread, which nothing stops.
pub(super) fn plain_step(exponent: u32) -> Step<'static> {
    Step {
        size: StepSize::power(exponent),
        odd: false,
        helpers: None,
        should_stop: &|| false,
    }
}

/// Fills `area` with all of the rule's states, but mostly 0 and 1 so that things happen.
pub(super) fn state_soup(rule: &Rule, area: Rect, seed: u64) -> Cells {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    Cells::from_states(area.cells().filter_map(|cell| {
        let choices = [2, rule.state_count()][random.next_u32() as usize % 2];
        match random.next_u32() % u32::from(choices) {
            0 => None,
            state => Some((cell, state as u8)),
        }
    }))
}

/// The next generation, from [`Rule::next_state`].
pub(super) fn next_generation(rule: &Rule, cells: &Cells) -> Cells {
    let Some(bounds) = cells.bounds() else {
        return Cells::default();
    };
    let area = if rule.topology.is_endless() {
        bounds.grown(1)
    } else {
        rule.topology.area()
    };
    let states = cells.states_in(area);
    let state_at = |cell: Cell| match rule.topology.wrap(cell) {
        Some((x, y)) if area.contains((x, y)) => {
            states[((y - area.top) * (area.right - area.left + 1) + x - area.left) as usize]
        }
        _ => 0,
    };
    let next_states = area.cells().map(|(x, y)| {
        let neighbour = |(dx, dy): Cell| state_at((x + dx, y + dy));
        ((x, y), rule.next_state(&neighbour, false))
    });
    Cells::from_states(next_states.filter(|&(_, state)| state != 0))
}

/// Rules of each family, among them some that tell every direction from the others.
fn rules() -> Vec<Rule> {
    let spellings = [
        "/2/3",
        "345/2/4",
        "12/2/4H",
        "23/2/256",
        "LifeHistory",
        "WireWorld",
        "Langtons-Ant",
        "Immigration",
    ];
    let mut rules = Vec::from(spellings.map(rule));
    for base in ["B2/S34H", "B13/S012V", "B2-a/S12"] {
        rules.push(rule(base).with_history(true).unwrap());
    }
    let base = rule("W110").as_life().unwrap();
    rules.push(Rule {
        kind: RuleKind::Generations { base, states: 5 },
        topology: Topology::ENDLESS,
    });
    rules
}

/// A straight wire of WireWorld, with a signal on it that is heading east.
fn signal_on_a_wire(length: i64, head: i64) -> Cells {
    let wire = Cells::filled(Rect::sized((0, 0), length, 1)).painted(3);
    wire.union(&Cells::from_states([((head - 1, 0), 2), ((head, 0), 1)]))
}

#[test]
fn steps_of_every_size_follow_the_rule() {
    for (seed, rule) in (0..).zip(rules()) {
        let mut expected = state_soup(&rule, Rect::sized((-13, -5), 37, 21), seed);
        let mut engine = loaded(&rule, &expected);
        for exponent in [0, 1, 2, 3, 0, 4, 1] {
            engine.step(&plain_step(exponent)).unwrap();
            for _ in 0..1 << exponent {
                expected = next_generation(&rule, &expected);
            }
            assert_eq!(engine.cells(), expected, "{rule:?}, 2^{exponent}");
            engine.collect(exponent != 3).unwrap();
        }
    }
}

#[test]
fn a_team_follows_the_rule_for_any_count_of_generations() {
    let helpers = Helpers::among(4).unwrap();
    let two_states = ["B3/S23", "B2-a/S12"].map(rule);
    for (seed, rule) in (0..).zip(rules().into_iter().take(3).chain(two_states)) {
        let mut expected = state_soup(&rule, Rect::sized((-13, -5), 37, 21), seed);
        let mut engine = loaded(&rule, &expected);
        for generations in [3u32, 15, 17, 6, 52] {
            let step = Step {
                size: StepSize::of_bits(&generations.into(), 0, u32::BITS).unwrap(),
                helpers: Some(&helpers),
                ..plain_step(0)
            };
            engine.step(&step).unwrap();
            for _ in 0..generations {
                expected = next_generation(&rule, &expected);
            }
            assert_eq!(engine.cells(), expected, "{rule:?}, {generations}");
        }
    }
    assert!(helpers.have_started());
}

#[test]
fn a_team_that_is_interrupted_leaves_claims_that_do_no_harm() {
    let helpers = Helpers::among(3).unwrap();
    let rule = rule("345/2/4");
    let start = state_soup(&rule, Rect::sized((0, 0), 64, 64), 1);
    let mut alone = loaded(&rule, &start);
    alone.step(&plain_step(6)).unwrap();

    for checks in [2, 3, 9] {
        let mut engine = loaded(&rule, &start);
        let polls = std::cell::Cell::new(0);
        let shared_step = Step {
            helpers: Some(&helpers),
            ..plain_step(6)
        };
        let outcome = engine.step(&Step {
            should_stop: &|| polls.replace(polls.get() + 1) >= checks,
            ..shared_step
        });
        assert_eq!(outcome, Err(StepError::Interrupted));
        assert_eq!(engine.cells(), start);
        if checks != 3 {
            engine.collect(true).unwrap();
        }
        engine.step(&shared_step).unwrap();
        assert_eq!(engine.cells(), alone.cells());
    }
}

#[test]
fn states_are_seen_over_the_edges() {
    for suffix in ["P19,14", "T19,14", "T19+3,14", "K19*,14", "C19,14", "S15"] {
        let topology = rule(&format!("B3/S23:{suffix}")).topology;
        for (seed, rule) in (0..).zip(rules()) {
            let rule = rule.on(topology);
            let mut expected = state_soup(&rule, topology.area(), seed);
            let mut engine = loaded(&rule, &expected);
            for _ in 0..4 {
                engine.step(&plain_step(0)).unwrap();
                expected = next_generation(&rule, &expected);
                assert_eq!(engine.cells(), expected, "{rule:?}");
            }
        }
    }
}

#[test]
fn every_count_of_states_comes_back_as_it_was_loaded() {
    for state_count in [3, 4, 5, 6, 9, 10, 129, 130, 256] {
        let rule = rule(&format!("/2/{state_count}"));
        let cells = Cells::from_states((1..state_count).map(|x| ((x, -x), x as u8)));
        assert_eq!(loaded(&rule, &cells).cells(), cells, "{state_count} states");
    }
}

#[test]
fn states_that_the_rule_lacks_are_left_out() {
    let cells = Cells::from_states([((0, 0), 3), ((1, 0), 4), ((900, 0), 255)]);
    let engine = loaded(&rule("WireWorld"), &cells);
    assert_eq!(engine.cells(), Cells::from_states([((0, 0), 3)]));
}

#[test]
fn the_cost_follows_the_distinct_squares() {
    let mut engine = loaded(&rule("WireWorld"), &signal_on_a_wire(1 << 50, 1));
    engine.step(&plain_step(49)).unwrap();
    assert_eq!(engine.cells(), signal_on_a_wire(1 << 50, (1 << 49) + 1));
}

#[test]
fn leaves_are_counted_in_squares_of_32() {
    let cells = Cells::filled(Rect::sized((0, 0), 96, 64)).painted(2);
    let engine = loaded(&rule("/2/3"), &cells);
    assert!(engine.has_fewer_leaves_than(cells.leaf_count() + 1));
    assert!(!engine.has_fewer_leaves_than(cells.leaf_count()));
}

#[test]
fn an_interrupted_step_changes_nothing() {
    let rule = rule("345/2/4");
    let start = state_soup(&rule, Rect::sized((0, 0), 64, 64), 1);
    let mut engine = loaded(&rule, &start);
    let polls = std::cell::Cell::new(0);
    let should_stop = || polls.replace(polls.get() + 1) >= 5;

    assert_eq!(
        engine.step(&Step {
            should_stop: &should_stop,
            ..plain_step(8)
        }),
        Err(StepError::Interrupted)
    );
    assert_eq!(engine.cells(), start);
}

#[test]
fn a_step_that_passes_the_memory_cap_changes_nothing() {
    let rule = rule("345/2/4");
    let start = state_soup(&rule, Rect::sized((0, 0), 256, 256), 1);
    let mut engine = new_hash_engine(&rule, Level::new(), 1 << 20).unwrap();
    engine.load(&start).unwrap();

    assert_eq!(engine.step(&plain_step(12)), Err(StepError::OutOfMemory));
    engine.collect(false).unwrap();
    assert_eq!(engine.cells(), start);
}

#[test]
fn a_ship_stops_at_the_end_of_the_plane() {
    // This ship of Brian's Brain flies east at the speed of light.
    let ship_at =
        |x: i64| Cells::from_states([((x, 0), 1), ((x, 1), 1), ((x - 1, 0), 2), ((x - 1, 1), 2)]);
    let mut engine = loaded(&rule("/2/3"), &ship_at(-1));
    engine.step(&plain_step(62)).unwrap();
    assert_eq!(engine.cells(), ship_at(LIMIT - 1));

    assert_eq!(engine.step(&plain_step(0)), Err(StepError::OutOfRange));
    assert_eq!(engine.cells(), ship_at(LIMIT - 1));
}
