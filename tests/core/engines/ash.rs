//! Long runs, in which the tiles fall asleep and wake again.

use std::sync::Arc;

use glidery::internals::*;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use crate::support::*;

/// Rules whose soups leave oscillators of many periods, ships, or nothing at all.
const THINNING_RULES: [&str; 9] = [
    "B3/S23",
    "B2-a/S12",
    "B2n3/S23-q",
    "B2cek3i/S12cei",
    "B34kz5e7c8/S23-a4ityz5k",
    "B2/S34H",
    "B5678/S45678",
    "B0123478/S34678",
    "B4/S",
];

/// Takes stretches of equal rounds on tiles, and compares each round with HashLife, which has no
/// notion of sleep.
fn compare_every_round(seed: u64) {
    let random = &mut random(seed);
    let spelling = THINNING_RULES[seed as usize % THINNING_RULES.len()];
    let rule: Rule = format!("{spelling}{}", random_edges(random))
        .parse()
        .unwrap();
    let area = Rect::sized((-40, -30), 80, 60);
    let cells = soup(area, random.random_range(5..60), seed).clipped(rule.topology.area());
    let kernel = Arc::new(Kernel::new(rule.as_life().unwrap()));
    let mut tiles = Tiles::new(&cells, kernel, false, usize::MAX).unwrap();
    let pattern = Pattern {
        rule: rule.clone(),
        ..Pattern::of(cells)
    };
    let mut hashlife = Universe::new(&pattern, on_engine(EngineChoice::Hashlife));

    for _ in 0..4 {
        let stride = random.random_range(1..=tiles.longest_stride());
        for _ in 0..*[1, 2, 3, 4, 40].choose(random).unwrap() {
            tiles.round(stride, None).unwrap();
            hashlife
                .advance(&stride.into(), &JobControl::default(), None)
                .unwrap();
            let generation = hashlife.generation().clone();
            assert_eq!(
                tiles.cells(),
                hashlife.cells(),
                "seed {seed}, {rule} at {generation}"
            );
        }
    }
}

#[test]
fn sleeping_tiles_miss_nothing_whatever_the_stride() {
    for seed in 0..180 {
        compare_every_round(seed);
    }
}

#[test]
fn cells_that_die_at_once_do_not_come_back() {
    let lone_cell = Cells::from_iter([(10, 10)]);
    let kernel = Arc::new(Kernel::new(LifeRule::default()));
    let mut tiles = Tiles::new(&lone_cell, kernel, false, usize::MAX).unwrap();
    for _ in 0..7 {
        tiles.round(4, None).unwrap();
        assert_eq!(tiles.population(), 0);
    }
}

#[test]
fn the_tiles_skip_the_cycles_of_an_oscillator_whether_or_not_it_sleeps() {
    // Stepping to 10^30 would never end. It is 1 more than a multiple of 3, and 10 more than one of 15.
    for (name, phase) in [("pulsar", 1), ("pentadecathlon", 10)] {
        let oscillator = named(name);
        let cells = super::cells_after(&oscillator, "1e30", on_engine(EngineChoice::Tiles));
        assert_eq!(cells, after(&oscillator, phase).cells, "{name}");
    }
}
