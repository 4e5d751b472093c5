//! Every engine against the naive steppers, on seeded random rules and soups.

use glidery::internals::*;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use super::naive::{Board, Definition, advance_naively};
use super::random_rules::{self, Case, NEIGHBOURHOODS, soup_of_states};
use crate::support::*;

/// A small soup. On a finite board it lies in a corner, next to the edges.
fn small_soup(random: &mut Random, rule: &Rule) -> Pattern {
    let corner = if rule.topology.is_finite() {
        rule.topology.area().corner()
    } else {
        (-20, -20)
    };
    let generation: u8 = random.random_range(0..2);
    Pattern {
        cells: soup_of_states(random, Rect::sized(corner, 30, 24), rule),
        rule: rule.clone(),
        generation: generation.into(),
        ..Pattern::default()
    }
}

/// The tiles with each instruction set, and then HashLife and the automatic choice with any one.
fn options_to_compare(random: &mut Random) -> Vec<Options> {
    let levels = simd_levels();
    let mut all = Vec::new();
    for &simd in &levels {
        all.push(Options {
            simd,
            ..on_engine(EngineChoice::Tiles)
        });
    }
    for engine in [EngineChoice::Hashlife, EngineChoice::Auto] {
        all.push(Options {
            simd: *levels.choose(random).unwrap(),
            threads: random.random_range(1..=3),
            ..on_engine(engine)
        });
    }
    all
}

fn advance(universe: &mut Universe, generations: u32) {
    universe
        .advance(&generations.into(), &JobControl::default(), None)
        .unwrap();
}

/// Runs a soup under the rule that `make_case` gives on every engine, with collections, changes of
/// engine and edits between the steps.
fn compare_with_naive_stepper(seed: u64, make_case: impl Fn(&mut Random) -> Case) {
    let random = &mut random(seed);
    let Case { rule, definition } = make_case(random);
    let mut pattern = small_soup(random, &rule);
    let all_options = options_to_compare(random);
    let mut universes: Vec<Universe> = all_options
        .iter()
        .map(|&options| Universe::new(&pattern, options))
        .collect();

    for _ in 0..4 {
        // A wider range takes fewer generations to spread as far.
        let distance = *[1u32, 2, 3, 8, 16, 17].choose(random).unwrap();
        let generations = distance.div_ceil(rule.range());
        advance_naively(&mut pattern, &definition, generations);
        for (universe, options) in universes.iter_mut().zip(&all_options) {
            advance(universe, generations);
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
            let edit = soup_of_states(random, Rect::sized((-3, -3), 9, 9), &rule);
            pattern.cells = pattern.cells.union(&edit);
            for universe in &mut universes {
                universe.load(&pattern);
            }
        }
    }
}

#[test]
fn generations_rules() {
    for seed in 0..100 {
        compare_with_naive_stepper(seed, random_rules::generations);
    }
}

#[test]
fn history_rules() {
    for seed in 0..60 {
        compare_with_naive_stepper(seed, random_rules::history);
    }
}

#[test]
fn generations_and_history_rules_with_letters() {
    for seed in 0..20 {
        compare_with_naive_stepper(seed, random_rules::with_letters);
    }
}

#[test]
fn built_in_tables() {
    for name in ["WireWorld", "Langtons-Ant", "Immigration"] {
        let table = built_in_table(name).unwrap();
        for seed in 0..8 {
            compare_with_naive_stepper(seed, |random| {
                random_rules::on_random_board(random, table.clone())
            });
        }
    }
}

#[test]
fn random_tables() {
    for seed in 0..40 {
        compare_with_naive_stepper(seed, random_rules::table);
    }
}

#[test]
fn larger_than_life_in_every_neighbourhood() {
    let mut seed = 0;
    for letter in NEIGHBOURHOODS {
        for range in [1, 2, 3, 5] {
            compare_with_naive_stepper(seed, |random| random_rules::larger(random, range, letter));
            seed += 1;
        }
    }
}

/// Checks two generations under a rule of so wide a `range` that the naive stepper can only afford
/// a sample of the cells. The best instruction set and the plainest must still agree on every one.
fn compare_sampled_cells(seed: u64, range: u32, letter: char) {
    const SAMPLES: usize = 150;
    let random = &mut random(seed);
    let Case { rule, definition } = random_rules::larger(random, range, letter);
    let mut pattern = small_soup(random, &rule);
    let mut universes: Vec<Universe> = options_to_compare(random)
        .into_iter()
        .take(2)
        .map(|options| Universe::new(&pattern, options))
        .collect();

    for _ in 0..2 {
        let before = pattern.cells.to_state_vec();
        let Some(board) = Board::new(&before, &rule, &definition, pattern.is_odd()) else {
            return;
        };
        for universe in &mut universes {
            advance(universe, 1);
        }
        pattern.cells = universes[0].cells();
        pattern.generation += 1u8;
        for universe in &mut universes {
            assert_eq!(universe.cells(), pattern.cells, "seed {seed}, {rule}");
        }

        let reach = board.reach;
        assert_eq!(
            pattern.cells.clipped(reach),
            pattern.cells,
            "seed {seed}, {rule}"
        );
        for _ in 0..SAMPLES {
            let x = random.random_range(reach.left..=reach.right);
            let y = random.random_range(reach.top..=reach.bottom);
            assert_eq!(
                pattern.cells.state_at((x, y)),
                board.next_state((x, y)),
                "seed {seed}, {rule}, at {x}, {y}"
            );
        }
    }
}

#[test]
fn larger_than_life_with_wide_ranges() {
    // At a range of 8 a square first has more cells than a byte can count, and at 128 two bytes.
    let mut cases: Vec<(u32, char)> = NEIGHBOURHOODS.map(|letter| (8, letter)).to_vec();
    cases.extend([(12, 'W'), (17, 'H'), (33, 'C'), (65, 'N'), (66, '+')]);
    cases.extend([(32, 'M'), (64, 'M'), (70, 'M'), (128, 'M')]);
    for (seed, (range, letter)) in (0..).zip(cases) {
        compare_sampled_cells(seed, range, letter);
    }
}

#[test]
fn threads_change_nothing() {
    let spellings = [
        "/2/3",
        "345/2/4:T600,590",
        "LifeHistory:P600,590",
        "R2,C3,M0,S3..6,B4..5,NN",
        "R5,C0,M1,S34..58,B34..45,NM:T600,590",
        "WireWorld:K600*,590",
    ];
    for spelling in spellings {
        let rule: Rule = spelling.parse().unwrap();
        let area = Rect::sized((-300, -300), 600, 600);
        let pattern = with_rule(spelling, soup_of_states(&mut random(1), area, &rule));
        let cells_on = |threads: usize| {
            let options = Options {
                threads,
                ..on_engine(EngineChoice::Tiles)
            };
            super::cells_after(&pattern, "19", options)
        };
        let expected = cells_on(1);
        for threads in [2, 5] {
            assert_eq!(cells_on(threads), expected, "{rule} on {threads} threads");
        }
    }
}

#[test]
fn ships_cross_sleeping_tiles_and_leave_their_marks() {
    // Long enough for tiles to be added, to fall asleep, to wake and to be dropped.
    let cases = [
        ("/2/3:T200,12", "BA$BA!", 450),
        ("/2/3", "BA$BA!", 4000),
        ("LifeHistory:T150,12", ".E2.E$E$A3.A$4C!", 700),
    ];
    for (rule, body, generations) in cases {
        let start = super::centred(rule, 5, body);
        let mut expected = start.clone();
        advance_naively(&mut expected, &Definition::OfRule, generations);
        assert!(!expected.cells.is_empty());
        for engine in ENGINES {
            let mut universe = Universe::new(&start, on_engine(engine));
            advance(&mut universe, generations);
            assert_eq!(universe.cells(), expected.cells, "{rule} on {engine:?}");
        }
    }
}
