//! The engines against steppers that are too simple to share a mistake with them.

use std::collections::{BTreeMap, BTreeSet};

use glidery::internals::*;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::random_rule;
use crate::support::*;

/// The 3x3 cells round a cell, in the order of their bits in the index of a rule's table.
fn neighbourhood((x, y): Cell) -> [Cell; 9] {
    std::array::from_fn(|bit| {
        let column = bit as i64 % 3;
        let row = bit as i64 / 3;
        (x + column - 1, y + row - 1)
    })
}

/// Steps one cell at a time, sharing nothing with the engines but the rule's table and `wrap`.
/// Those two are checked against Golly by `.ci/golly.py`, and by the tests of Conway's rules below.
fn naive_step(cells: &BTreeSet<Cell>, rule: &LifeRule, odd: bool) -> BTreeSet<Cell> {
    let candidates: BTreeSet<Cell> = cells
        .iter()
        .flat_map(|&cell| neighbourhood(cell))
        .filter_map(|cell| rule.topology.wrap(cell))
        .collect();
    let table = rule.stored_table(odd);
    let mut next = BTreeSet::new();
    for candidate in candidates {
        let mut table_index = 0usize;
        for (bit, neighbour) in neighbourhood(candidate).into_iter().enumerate() {
            let seen = rule.topology.wrap(neighbour);
            if seen.is_some_and(|cell| cells.contains(&cell)) {
                table_index |= 1 << bit;
            }
        }
        if table.get(table_index) {
            next.insert(candidate);
        }
    }
    next
}

fn advance_naively(pattern: &mut Pattern, generations: u32) {
    let rule = pattern.rule.as_life().unwrap();
    let mut cells: BTreeSet<Cell> = pattern.cells.to_vec().into_iter().collect();
    for _ in 0..generations {
        cells = naive_step(&cells, &rule, pattern.is_odd());
        pattern.generation += 1u8;
    }
    pattern.cells = cells.into_iter().collect();
}

/// A small soup under a random rule. On a finite board it lies in a corner, next to the edges.
fn random_pattern(random: &mut Random, seed: u64) -> Pattern {
    let rule = random_rule(random);
    let board = rule.topology.area();
    let corner = if rule.topology.is_finite() {
        board.corner()
    } else {
        (-20, -20)
    };
    let percent: u8 = random.random_range(10..60);
    let generation: u8 = random.random_range(0..2);
    Pattern {
        cells: soup(Rect::sized(corner, 30, 24), percent, seed).clipped(board),
        rule,
        generation: generation.into(),
        ..Pattern::default()
    }
}

/// Each engine with each instruction set, and last the automatic choice with the best set.
fn options_to_compare() -> Vec<Options> {
    let mut all = Vec::new();
    for engine in [EngineChoice::Tiles, EngineChoice::Hashlife] {
        for simd in simd_levels() {
            all.push(Options {
                simd,
                ..on_engine(engine)
            });
        }
    }
    all.push(Options {
        simd: simd_levels()[0],
        ..on_engine(EngineChoice::Auto)
    });
    all
}

/// Runs one random pattern on every engine, with collections, changes of engine and edits between
/// the steps.
fn compare_with_naive_stepper(seed: u64) {
    let random = &mut random(seed);
    let mut pattern = random_pattern(random, seed);
    let rule = pattern.rule.clone();
    let all_options = options_to_compare();
    let mut universes: Vec<Universe> = all_options
        .iter()
        .map(|&options| Universe::new(&pattern, options))
        .collect();

    for _ in 0..5 {
        let generations = *[1u32, 1, 2, 3, 8, 16, 17, 33].choose(random).unwrap();
        advance_naively(&mut pattern, generations);
        for (universe, options) in universes.iter_mut().zip(&all_options) {
            universe
                .advance(&generations.into(), &JobControl::default(), None)
                .unwrap();
            assert_eq!(
                universe.cells(),
                pattern.cells,
                "seed {seed}, {rule}, {options:?}"
            );
            let keep_results: bool = random.random();
            universe.disturb(options.engine, keep_results);
        }

        let next_engine = *ENGINES.choose(random).unwrap();
        universes.last_mut().unwrap().disturb(next_engine, false);

        if random.random_bool(0.3) {
            let edit = soup(Rect::sized((-3, -3), 9, 9), 40, seed).clipped(rule.topology.area());
            pattern.cells = pattern.cells.toggled(&edit);
            for universe in &mut universes {
                universe.load(&pattern);
            }
        }
    }
}

#[test]
fn every_engine_agrees_with_a_naive_stepper() {
    for seed in 0..250 {
        compare_with_naive_stepper(seed);
    }
}

/// The cell of the board that is seen at a place, or `None` beyond a wall.
type Wrap = fn(Cell) -> Option<Cell>;

/// One generation of Conway's rules, by counting neighbours. It uses nothing of the library's rules
/// or topologies.
fn conway_step(cells: &[Cell], wrap: Wrap) -> Vec<Cell> {
    let mut counts: BTreeMap<Cell, u8> = BTreeMap::new();
    for &cell in cells {
        for neighbour in neighbourhood(cell) {
            if neighbour != cell
                && let Some(on_board) = wrap(neighbour)
            {
                *counts.entry(on_board).or_default() += 1;
            }
        }
    }
    let mut next = Vec::new();
    for (cell, count) in counts {
        if count == 3 || (count == 2 && cells.contains(&cell)) {
            next.push(cell);
        }
    }
    next
}

fn assert_follows_conways_rules(rule: &str, wrap: Wrap) {
    let start = with_rule(rule, soup(Rect::sized((-10, -5), 20, 10), 40, 7));
    let mut cells = start.cells.to_vec();
    for _ in 0..60 {
        cells = conway_step(&cells, wrap);
    }
    assert!(!cells.is_empty());
    assert_eq!(after(&start, 60).cells.to_vec(), cells, "{rule}");
}

#[test]
fn conways_rules_on_the_endless_plane() {
    assert_follows_conways_rules("B3/S23", Some);
}

#[test]
fn conways_rules_within_walls() {
    assert_follows_conways_rules("B3/S23:P20,10", |(x, y)| {
        if (-10..10).contains(&x) && (-5..5).contains(&y) {
            Some((x, y))
        } else {
            None
        }
    });
}

#[test]
fn conways_rules_on_a_torus() {
    assert_follows_conways_rules("B3/S23:T20,10", |(x, y)| {
        let wrapped_x = (x + 10).rem_euclid(20) - 10;
        let wrapped_y = (y + 5).rem_euclid(10) - 5;
        Some((wrapped_x, wrapped_y))
    });
}
