use std::collections::{BTreeMap, BTreeSet};

use glidery::internals::*;
use rand::RngExt as _;
use rand::seq::IndexedRandom as _;

use crate::support::*;

/// One cell at a time, sharing nothing with the engines but the rule's table and `wrap`. Those two are
/// checked against Golly by `.ci/golly.py`, and by `conways_rules_by_hand` below.
fn naive_step(cells: &BTreeSet<Cell>, rule: &Rule, odd: bool) -> BTreeSet<Cell> {
    let around = |(x, y): Cell| (0..9).map(move |bit| (bit, (x + bit % 3 - 1, y + bit / 3 - 1)));
    let candidates: BTreeSet<Cell> = cells
        .iter()
        .flat_map(|&cell| around(cell))
        .filter_map(|(_, near)| rule.topology.wrap(near))
        .collect();
    let table = rule.stored_table(odd);
    let alive = |near: Cell| {
        rule.topology
            .wrap(near)
            .is_some_and(|cell| cells.contains(&cell))
    };
    candidates
        .into_iter()
        .filter(|&cell| {
            table.get(
                around(cell)
                    .map(|(bit, near)| usize::from(alive(near)) << bit)
                    .sum(),
            )
        })
        .collect()
}

fn random_rule(random: &mut Random) -> Rule {
    let mut digits = |most: u32, chance: f64| {
        (0..=most)
            .filter(|_| random.random_bool(chance))
            .map(|n| n.to_string())
            .collect::<String>()
    };
    let spellings = [
        "B3/S23".to_owned(),
        format!("B{}/S{}", digits(8, 0.3), digits(8, 0.4)),
        format!("B3{}/S{}", digits(8, 0.1), digits(8, 0.4)),
        format!("B{}/S{}H", digits(6, 0.3), digits(6, 0.4)),
        format!("B{}/S{}V", digits(4, 0.4), digits(4, 0.4)),
        format!("B2-a3ijn{}/S2-i34qwz5e{}", digits(8, 0.1), digits(8, 0.1)),
        "W30".to_owned(),
    ];
    let sides = [1, 2, 3, 7, 8, 20, 47, 48, 50, 97, 110];
    let (w, h) = (
        *sides.choose(random).unwrap(),
        *sides.choose(random).unwrap(),
    );
    let edges = [
        format!(":P{w},{h}"),
        format!(":T{w},{h}"),
        format!(":T{w}+3,{h}"),
        format!(":T{w},{h}-2"),
        format!(":T0,{h}"),
        format!(":P{w},0"),
        format!(":K{w}*,{h}"),
        format!(":K{w},{h}*+1"),
        format!(":C{w},{h}"),
        format!(":S{w}"),
    ];
    let suffix = if random.random_bool(0.35) {
        ""
    } else {
        edges.choose(random).unwrap()
    };
    format!("{}{suffix}", spellings.choose(random).unwrap())
        .parse()
        .unwrap()
}

#[test]
fn every_engine_agrees_with_a_naive_stepper() {
    let engines = [
        EngineChoice::Tiles,
        EngineChoice::Hashlife,
        EngineChoice::Auto,
    ];
    for seed in 0..250 {
        let random = &mut random(seed);
        let rule = random_rule(random);
        let board = rule.topology.area();
        let near_edge = if rule.topology.is_finite() {
            board.corner()
        } else {
            (-20, -20)
        };
        let cells = soup(
            Rect::sized(near_edge, 30, 24),
            random.random_range(10..60),
            seed,
        )
        .clipped(board);
        let mut pattern = Pattern {
            cells,
            rule,
            generation: random.random_range(0u8..2).into(),
            ..Pattern::default()
        };
        let mut choices: Vec<_> = simd_levels()
            .into_iter()
            .map(|simd| (EngineChoice::Tiles, simd))
            .collect();
        choices.extend(
            simd_levels()
                .into_iter()
                .map(|simd| (EngineChoice::Hashlife, simd)),
        );
        choices.push((EngineChoice::Auto, simd_levels()[0]));
        let mut universes: Vec<_> = choices
            .iter()
            .map(|&(engine, simd)| {
                Universe::new(
                    &pattern,
                    Options {
                        engine,
                        simd,
                        ..Options::default()
                    },
                )
            })
            .collect();
        for _ in 0..5 {
            let steps = *[1u32, 1, 2, 3, 8, 16, 17, 33].choose(random).unwrap();
            let mut expected: BTreeSet<Cell> = pattern.cells.to_vec().into_iter().collect();
            for _ in 0..steps {
                expected = naive_step(&expected, &rule, pattern.is_odd());
                pattern.generation += 1u8;
            }
            pattern.cells = expected.into_iter().collect();
            for (universe, choice) in universes.iter_mut().zip(&choices) {
                universe
                    .advance(&steps.into(), &JobControl::default(), None)
                    .unwrap();
                assert_eq!(
                    universe.cells(),
                    pattern.cells,
                    "seed {seed}, {rule}, {choice:?}"
                );
                universe.disturb(choice.0, random.random());
            }
            universes
                .last_mut()
                .unwrap()
                .disturb(*engines.choose(random).unwrap(), false);
            if random.random_bool(0.3) {
                pattern.cells = pattern
                    .cells
                    .toggled(&soup(Rect::sized((-3, -3), 9, 9), 40, seed).clipped(board));
                universes
                    .iter_mut()
                    .for_each(|universe| universe.load(&pattern));
            }
        }
    }
}

#[test]
fn conways_rules_by_hand() {
    let wraps: [(&str, fn(Cell) -> Option<Cell>); 3] = [
        ("B3/S23", Some),
        ("B3/S23:P20,10", |(x, y)| {
            ((-10..10).contains(&x) && (-5..5).contains(&y)).then_some((x, y))
        }),
        ("B3/S23:T20,10", |(x, y)| {
            Some(((x + 10).rem_euclid(20) - 10, (y + 5).rem_euclid(10) - 5))
        }),
    ];
    for (rule, wrap) in wraps {
        let start = Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::of(soup(Rect::sized((-10, -5), 20, 10), 40, 7))
        };
        let mut cells = start.cells.to_vec();
        for _ in 0..60 {
            let mut counts: BTreeMap<Cell, u8> = BTreeMap::new();
            for &cell in &cells {
                let neighbours = Rect::spanning(cell, cell)
                    .grown(1)
                    .cells()
                    .filter(|&near| near != cell);
                neighbours
                    .filter_map(wrap)
                    .for_each(|near| *counts.entry(near).or_default() += 1);
            }
            cells = counts
                .into_iter()
                .filter(|(cell, count)| *count == 3 || (*count == 2 && cells.contains(cell)))
                .map(|(cell, _)| cell)
                .collect();
        }
        assert!(!cells.is_empty());
        assert_eq!(after(&start, 60).cells.to_vec(), cells, "{rule}");
    }
}

fn run(pattern: &Pattern, generations: &str, options: Options) -> (Result<(), Halt>, Universe) {
    let mut universe = Universe::new(pattern, options);
    (
        universe.advance(
            &parse_generations(generations).unwrap(),
            &JobControl::default(),
            None,
        ),
        universe,
    )
}

#[test]
fn threads_and_long_runs_change_nothing() {
    for rule in ["B3/S23", "B36/S23:T700,650", "B013/S2"] {
        let pattern = Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::of(soup(Rect::sized((-320, -320), 640, 640), 35, 1))
        };
        let tiles = |threads| {
            run(
                &pattern,
                "203",
                Options {
                    engine: EngineChoice::Tiles,
                    threads,
                    ..Options::default()
                },
            )
            .1
            .cells()
        };
        let expected = run(
            &pattern,
            "203",
            Options {
                engine: EngineChoice::Hashlife,
                ..Options::default()
            },
        )
        .1
        .cells();
        assert!(
            [1, 2, 3, 7]
                .into_iter()
                .all(|threads| tiles(threads) == expected),
            "{rule}"
        );
    }
    let with = |engine, memory| {
        run(
            &named("acorn"),
            "20001",
            Options {
                engine,
                memory,
                ..Options::default()
            },
        )
        .1
        .cells()
    };
    let expected = with(EngineChoice::Tiles, 1 << 30);
    assert_eq!(with(EngineChoice::Auto, 1 << 30), expected);
    assert_eq!(
        with(EngineChoice::Hashlife, 1 << 20),
        expected,
        "a tight cap forces collections"
    );
}

#[test]
fn counts_are_exact_past_64_bits() {
    let (outcome, mut universe) = run(&named("pulsar"), "1e30", Options::default());
    assert_eq!(
        (outcome, universe.generation().to_string()),
        (Ok(()), format!("1{}", "0".repeat(30)))
    );
    assert_eq!(universe.cells(), after(&named("pulsar"), 1).cells);
    assert!(
        run(&named("spacefiller"), "2^40", Options::default())
            .1
            .cells()
            .population()
            > 1 << 77
    );
    let torus = Pattern {
        rule: "B3/S23:T80,60".parse().unwrap(),
        ..named("glider")
    };
    assert_eq!(
        run(&torus, "96e20", Options::default()).1.cells(),
        torus.cells
    );
}

#[test]
fn the_end_of_the_plane_stops_a_run_at_a_whole_generation() {
    let (outcome, mut universe) = run(&named("glider"), "2^70", Options::default());
    assert_eq!(
        (outcome, universe.cells().population()),
        (Err(Halt::OutOfRange), 5)
    );
    let near = Pattern::of(named("glider").cells.translated((LIMIT - 500, 0)).unwrap());
    let (outcome, mut universe) = run(
        &near,
        "9999",
        Options {
            engine: EngineChoice::Tiles,
            ..Options::default()
        },
    );
    assert_eq!(
        (outcome, universe.cells().bounds().unwrap().right),
        (Err(Halt::OutOfRange), LIMIT - 1)
    );
}

#[test]
fn the_memory_cap_stops_a_run_with_the_board_whole() {
    let seeds = Pattern {
        rule: "B2/S".parse().unwrap(),
        ..Pattern::of(soup(Rect::sized((0, 0), 20, 20), 30, 1))
    };
    for engine in [
        EngineChoice::Tiles,
        EngineChoice::Hashlife,
        EngineChoice::Auto,
    ] {
        let (outcome, mut universe) = run(
            &seeds,
            "1e6",
            Options {
                engine,
                memory: 1 << 20,
                ..Options::default()
            },
        );
        assert_eq!(outcome, Err(Halt::OutOfMemory { megabytes: 1 }));
        assert_eq!(
            universe.cells(),
            after(&seeds, universe.generation().try_into().unwrap()).cells
        );
    }
}

#[test]
fn rules_in_every_spelling() {
    let spelled = |text: &str| {
        text.parse::<Rule>()
            .map(|rule| rule.to_string())
            .map_err(|error| error.to_string())
    };
    for life in [
        "B3/S23", "b3s23", "S23/B3", "s23b3", "B3/23", "23/3", "B33/S32", "Life", "conway",
        "B3 / S23", "B3/S23:",
    ] {
        assert_eq!(spelled(life).unwrap(), "B3/S23", "{life}");
    }
    let others = [
        ("B2", "B2/S"),
        ("/2", "B2/S"),
        ("B/S", "B/S"),
        ("b2-A_s12", "B2-a/S12"),
        ("34/2h", "B2/S34H"),
        ("23/3:t8", "B3/S23:T8,8"),
    ];
    for (text, canonical) in others {
        assert_eq!(spelled(text).unwrap(), canonical);
    }
    for refused in [
        "345/2/4",
        "B2/S/C3",
        "g4b2s345",
        "R5,C0,M1,S34..58,B34..45,NM",
        "WireWorld",
        "B9/S",
        "B2o/S2m34H",
        "B1a/S",
        "é",
    ] {
        assert!(spelled(refused).unwrap_err().contains(refused), "{refused}");
    }
    assert!(
        ["B3/S23:S7,7", "B3/S23:T8+1,8+1", "B3/S23:K0,5", "B3/S23:Q5"]
            .iter()
            .all(|text| spelled(text).is_err())
    );
    for seed in 0..200 {
        let rule = random_rule(&mut random(seed));
        assert_eq!(rule.to_string().parse(), Ok(rule));
    }
}

#[test]
fn generations_in_every_spelling() {
    for text in ["1500000", "1,500,000", "1 500 000", "1.5e6", "15E5"] {
        assert_eq!(parse_generations(text), Ok(1_500_000u32.into()));
    }
    assert!(
        ["1,5e6", "1,5", "-1", "1.25e1", "2^9999", ""]
            .iter()
            .all(|text| parse_generations(text).is_err())
    );
}
