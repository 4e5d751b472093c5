//! The engine against [`Rule::next_state`], one cell at a time.

use num_bigint::BigUint;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::new_byte_tiles;
use crate::life::engine::TileEngine;
use crate::life::team::Helpers;
use crate::life::tiles::OutOfTiles;
use crate::life::{Cell, Cells, LIMIT, Options, Rect, Rule, Topology, soup};

const BUGS: &str = "R5,C0,M1,S34..58,B34..45,NM";
/// Life, spelled so that it runs on this engine.
const LIFE: &str = "R1,C0,M0,S2..3,B3..3,NM";
const GLIDER: [Cell; 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn options(memory: usize) -> Options {
    Options {
        threads: 3,
        memory,
        ..Options::default()
    }
}

fn engine(cells: &Cells, rule: &Rule) -> Box<dyn TileEngine> {
    new_byte_tiles(cells, rule, false, &options(1 << 30), &|| false).unwrap()
}

/// Runs until it has advanced by `generations`.
fn advance(engine: &mut dyn TileEngine, mut generations: BigUint) {
    while generations != BigUint::ZERO {
        let outcome = engine.run(&generations, None, &|| false);
        assert_eq!(outcome.result, Ok(()));
        assert_ne!(outcome.generations, BigUint::ZERO);
        generations -= outcome.generations;
    }
}

/// A soup in which every state of `rule` is equally likely.
fn state_soup(area: Rect, rule: &Rule) -> Cells {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let state_count = u64::from(rule.state_count());
    let states = area
        .cells()
        .map(|cell| (cell, (random.next_u64() % state_count) as u8));
    Cells::from_states(states.filter(|&(_, state)| state != 0))
}

/// The plain next states of `wanted`, which lie in `area`.
fn plain_states(cells: &Cells, rule: &Rule, odd: bool, area: Rect, wanted: &[Cell]) -> Vec<u8> {
    let seen = area.grown(i64::from(rule.range()));
    let state_of = |cell: Cell| rule.topology.wrap(cell).map_or(0, |at| cells.state_at(at));
    let states: Vec<u8> = seen.cells().map(state_of).collect();
    let width = seen.width() as i64;
    let next_state = |&(x, y): &Cell| {
        let middle = (y - seen.top) * width + x - seen.left;
        let state_at = |(dx, dy): Cell| states[(middle + dy * width + dx) as usize];
        rule.next_state(&state_at, odd)
    };
    wanted.iter().map(next_state).collect()
}

fn plain_step(cells: &Cells, rule: &Rule, odd: bool) -> Cells {
    let Some(bounds) = cells.bounds() else {
        return Cells::default();
    };
    let board = rule.topology.area();
    let mut area = bounds.grown(i64::from(rule.range()));
    if rule.topology.width != 0 {
        area.left = board.left;
        area.right = board.right;
    }
    if rule.topology.height != 0 {
        area.top = board.top;
        area.bottom = board.bottom;
    }
    let wanted: Vec<Cell> = area.cells().collect();
    let states = plain_states(cells, rule, odd, area, &wanted);
    let placed = wanted.into_iter().zip(states);
    Cells::from_states(placed.filter(|&(_, state)| state != 0))
}

fn check(rule: &Rule, mut cells: Cells, generations: u32) {
    let mut engine = engine(&cells, rule);
    for generation in 0..generations {
        assert_eq!(engine.cells(), cells, "{rule} at {generation}");
        engine.round(1, None).unwrap();
        cells = plain_step(&cells, rule, generation % 2 == 1);
    }
    assert_eq!(engine.cells(), cells, "{rule} at the end");
}

/// Birth on odd sums and survival on even ones, up to `max_sum`, so that any wrong sum shows.
fn parity_rule(range: u32, neighbourhood: &str, max_sum: u32) -> Rule {
    let list = |first: u32| {
        let sums = (first..=max_sum).step_by(2).map(|sum| sum.to_string());
        sums.collect::<Vec<_>>().join(",")
    };
    let survivals = list(2);
    let births = list(1);
    rule(&format!(
        "R{range},C2,S{survivals},B{births},N{neighbourhood}"
    ))
}

#[test]
fn larger_rules_match_the_plain_definition_where_four_tiles_meet() {
    let rules = [
        BUGS,
        "R1,C0,M1,S1..1,B1..1,NN",
        "R2,C5,M0,S3..8,B4..6,NM",
        "R3,C256,M1,S0..3,B1..2,NC",
        "R8,C0,M0,S100..190,B74..140,NM",
        "R3,C2,S0,7-12,27,B8,12,20-27,N2",
        "R2,C2,S3-9,B0-4,NM",
        "R2,C2,S4-24,B0-7,NM",
        "R1,C2,S1-4,B2-3,NW1a2930214",
    ];
    for text in rules {
        let rule = rule(text);
        check(&rule, state_soup(Rect::sized((50, 52), 27, 25), &rule), 6);
    }
}

#[test]
fn every_neighbourhood_gives_the_right_sums() {
    let cells = soup(Rect::sized((55, 57), 16, 14), 20, 2);
    for neighbourhood in ["M", "N", "C", "2", "B", "D", "+", "X", "*", "#", "H"] {
        check(&parity_rule(3, neighbourhood, 12), cells.clone(), 3);
        check(&parity_rule(13, neighbourhood, 52), cells.clone(), 1);
    }
}

#[test]
fn long_ranges_give_the_right_sums() {
    for (range, neighbourhood) in [(40, "M"), (70, "M"), (130, "M"), (70, "C"), (185, "N")] {
        let rule = parity_rule(range, neighbourhood, 60);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
        let mut coordinate = || (random.next_u64() % u64::from(4 * range)) as i64;
        let cells: Cells = (0..60).map(|_| (coordinate(), coordinate())).collect();
        let mut samples: Vec<Cell> = (0..60).map(|_| (coordinate(), coordinate())).collect();
        samples.extend(cells.to_vec().into_iter().take(10));

        let mut engine = engine(&cells, &rule);
        engine.round(1, None).unwrap();
        let next = engine.cells();
        let states: Vec<u8> = samples.iter().map(|&cell| next.state_at(cell)).collect();
        let area = Rect::around(samples.iter().copied()).unwrap();
        let expected = plain_states(&cells, &rule, false, area, &samples);
        assert_eq!(states, expected, "{range} {neighbourhood}");
    }
}

#[test]
fn larger_rules_see_over_edges() {
    for suffix in ["T10,10", "T130,12", "P131,14", "T11,129", "T0,12", "P13,0"] {
        let rule = rule(BUGS).on(Topology::parse(suffix).unwrap());
        let area = Rect::sized((-70, -70), 140, 140).intersection(rule.topology.area());
        check(&rule, soup(area.unwrap(), 40, 4), 5);
    }
}

#[test]
fn tables_see_over_every_kind_of_edge() {
    let suffixes = [
        "P65,9", "T1,1", "T70+3,9", "T9,66-20", "K66*+1,7", "K7,65*", "C65,66", "S67", "T0,5",
    ];
    for suffix in suffixes {
        let rule = rule("WireWorld").on(Topology::parse(suffix).unwrap());
        let area = Rect::sized((-40, -40), 80, 80).intersection(rule.topology.area());
        check(&rule, state_soup(area.unwrap(), &rule), 12);
    }
}

#[test]
fn a_lone_signal_wakes_the_cells_over_every_kind_of_edge() {
    for suffix in ["T66+9,7", "K66*,7", "K7,66*", "C66,7", "S20"] {
        let rule = rule("WireWorld").on(Topology::parse(suffix).unwrap());
        let board = rule.topology.area();
        let head: Cells = [(board.left + 2, board.top + 1)].into_iter().collect();
        check(&rule, Cells::filled(board).painted(3).union(&head), 24);
    }
}

#[test]
fn a_glider_leaves_no_tiles_behind() {
    let glider: Cells = GLIDER.into_iter().collect();
    let mut engine = engine(&glider, &rule(LIFE));
    for _ in 0..10_000 {
        engine.round(1, None).unwrap();
    }
    assert_eq!(engine.cells(), glider.translated((2500, 2500)).unwrap());
    assert!(engine.area() < 30 * 128 * 128);
}

#[test]
fn a_spaceship_skips_ahead_as_far_as_the_end_of_the_plane() {
    let glider: Cells = GLIDER.into_iter().collect();
    let mut engine = engine(&glider, &rule(LIFE));
    let distance = 1_000_000_000_007i64;
    advance(engine.as_mut(), BigUint::from(4 * distance as u64));
    assert_eq!(
        engine.cells(),
        glider.translated((distance, distance)).unwrap()
    );

    let forever = BigUint::from(10u8).pow(30);
    assert!(engine.run(&forever, None, &|| false).generations < forever);
    assert!(engine.is_near_limit());
    assert_eq!(engine.cells().population(), 5);
}

#[test]
fn repeats_are_skipped() {
    let forever = BigUint::from(10u8).pow(30);
    let blinker: Cells = [(0, 1), (1, 1), (2, 1)].into_iter().collect();
    let mut blinking = engine(&blinker, &rule(LIFE));
    advance(blinking.as_mut(), &forever + 1u8);
    assert_eq!(blinking.cells(), plain_step(&blinker, &rule(LIFE), false));

    // The glider is back after 40 generations, and that divides the length of the run.
    let glider: Cells = GLIDER.into_iter().collect();
    let mut circling = engine(&glider, &rule(LIFE).on(Topology::torus(10, 10)));
    advance(circling.as_mut(), forever);
    assert_eq!(circling.cells(), glider);
}

#[test]
fn an_oscillator_on_the_endless_plane_is_skipped() {
    // Ten cells in a row become a pentadecathlon, of period 15.
    let row = Cells::filled(Rect::sized((0, 0), 10, 1));
    let mut near = engine(&row, &rule(LIFE));
    advance(near.as_mut(), BigUint::from(30u8));
    let mut far = engine(&row, &rule(LIFE));
    advance(far.as_mut(), BigUint::from(30u8).pow(20));
    assert_eq!(far.cells(), near.cells());
}

#[test]
fn sharing_and_stopping_do_not_change_the_cells() {
    let rule = rule("R9,C0,M1,S97..166,B97..128,NC");
    let cells = soup(Rect::sized((0, 0), 700, 700), 50, 5);
    let mut alone = engine(&cells, &rule);
    advance(alone.as_mut(), BigUint::from(3u8));

    for threads in [1, 3] {
        let helpers = Helpers::among(threads);
        let mut stopped = engine(&cells, &rule);
        let mut left = BigUint::from(3u8);
        while left != BigUint::ZERO {
            let outcome = stopped.run(&left, helpers.as_ref(), &|| true);
            left -= outcome.generations;
        }
        assert!(helpers.is_none_or(|helpers| helpers.have_started()));
        assert_eq!(stopped.cells(), alone.cells());
    }

    let mut unfinished = engine(&cells, &rule);
    let outcome = unfinished.run(&BigUint::from(1u8), None, &|| true);
    assert_eq!(outcome.generations, BigUint::ZERO);
    assert_eq!(unfinished.cells(), cells);
}

#[test]
fn a_round_that_runs_out_of_memory_changes_nothing() {
    let rule = rule("R9,C0,M1,S1..361,B1..361,NM");
    let seed: Cells = [(0, 0)].into_iter().collect();
    let mut engine = new_byte_tiles(&seed, &rule, false, &options(1 << 20), &|| false).unwrap();
    let outcome = engine.run(&BigUint::from(1000u32), None, &|| false);
    assert_eq!(outcome.result, Err(OutOfTiles));
    assert_eq!(engine.round(1, None), Err(OutOfTiles));
    let generations = i64::try_from(outcome.generations).unwrap();
    let square = Rect::of_cell((0, 0)).grown(9 * generations);
    assert_eq!(engine.cells(), Cells::filled(square));
}

#[test]
fn a_run_stops_before_the_end_of_the_plane() {
    let glider: Cells = GLIDER.into_iter().collect();
    let start = glider.translated((LIMIT - 20, 0)).unwrap();
    let mut engine = engine(&start, &rule(LIFE));
    assert!(!engine.is_near_limit());
    let outcome = engine.run(&BigUint::from(1000u32), None, &|| false);
    assert!(outcome.generations < BigUint::from(100u8));
    assert!(engine.is_near_limit());
    assert_eq!(engine.cells().population(), 5);
}
