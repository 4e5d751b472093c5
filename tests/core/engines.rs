//! The engines against each other and at their limits.

mod ash;
mod reference;
mod spelling;
mod threads;

use glidery::internals::*;
use rand::seq::IndexedRandom as _;

use crate::support::*;

/// A rule from any family, on the endless plane or on a board with any kind of edges.
fn random_rule(random: &mut Random) -> Rule {
    let spellings = random_spellings(random);
    let suffix = random_edges(random);
    let spelling = spellings.choose(random).unwrap();
    format!("{spelling}{suffix}").parse().unwrap()
}

/// One rule of each family.
fn random_spellings(random: &mut Random) -> [String; 7] {
    let mut digits = |max: u32, chance: f64| random_digits(random, max, chance);
    [
        "B3/S23".to_owned(),
        format!("B{}/S{}", digits(8, 0.3), digits(8, 0.4)),
        format!("B3{}/S{}", digits(8, 0.1), digits(8, 0.4)),
        format!("B{}/S{}H", digits(6, 0.3), digits(6, 0.4)),
        format!("B{}/S{}V", digits(4, 0.4), digits(4, 0.4)),
        format!("B2-a3ijn{}/S2-i34qwz5e{}", digits(8, 0.1), digits(8, 0.1)),
        "W30".to_owned(),
    ]
}

/// How a run ended, and the universe as it left it.
struct Run {
    outcome: Result<(), Halt>,
    universe: Universe,
}

fn run(pattern: &Pattern, generations: &str, options: Options) -> Run {
    let generations = parse_generations(generations).unwrap();
    let mut universe = Universe::new(pattern, options);
    let outcome = universe.advance(&generations, &JobControl::default(), None);
    Run { outcome, universe }
}

fn cells_after(pattern: &Pattern, generations: &str, options: Options) -> Cells {
    run(pattern, generations, options).universe.cells()
}

#[test]
fn a_long_run_is_the_same_on_every_engine() {
    let acorn_with = |engine: EngineChoice, memory: usize| {
        let options = Options {
            memory,
            ..on_engine(engine)
        };
        cells_after(&named("acorn"), "20001", options)
    };
    let expected = acorn_with(EngineChoice::Tiles, 1 << 30);
    assert_eq!(acorn_with(EngineChoice::Auto, 1 << 30), expected);
    assert_eq!(
        acorn_with(EngineChoice::Hashlife, 1 << 20),
        expected,
        "a tight cap forces collections"
    );
}

#[test]
fn generations_are_exact_past_64_bits() {
    let mut pulsar = run(&named("pulsar"), "1e30", Options::default());
    assert_eq!(pulsar.outcome, Ok(()));
    assert_eq!(
        pulsar.universe.generation().to_string(),
        format!("1{}", "0".repeat(30))
    );
    assert_eq!(pulsar.universe.cells(), after(&named("pulsar"), 1).cells);
}

#[test]
fn populations_go_past_64_bits() {
    let cells = cells_after(&named("spacefiller"), "2^40", Options::default());
    assert!(cells.population() > 1 << 77);
}

#[test]
fn a_finite_board_skips_whole_cycles() {
    let torus = Pattern {
        rule: "B3/S23:T80,60".parse().unwrap(),
        ..named("glider")
    };
    let cells = cells_after(&torus, "96e20", Options::default());
    assert_eq!(cells, torus.cells);
}

#[test]
fn the_end_of_the_plane_stops_a_run_at_a_whole_generation() {
    let mut glider = run(&named("glider"), "2^70", Options::default());
    assert_eq!(glider.outcome, Err(Halt::OutOfRange));
    assert_eq!(glider.universe.cells().population(), 5);
}

#[test]
fn a_run_on_tiles_reaches_the_last_column_of_the_plane() {
    let cells = named("glider").cells.translated((LIMIT - 500, 0)).unwrap();
    let mut glider = run(&Pattern::of(cells), "9999", on_engine(EngineChoice::Tiles));
    assert_eq!(glider.outcome, Err(Halt::OutOfRange));
    assert_eq!(glider.universe.cells().bounds().unwrap().right, LIMIT - 1);
}

#[test]
fn the_memory_cap_stops_a_run_with_the_board_whole() {
    let seeds = with_rule("B2/S", soup(Rect::sized((0, 0), 20, 20), 30, 1));
    for engine in ENGINES {
        let options = Options {
            memory: 1 << 20,
            ..on_engine(engine)
        };
        let mut stopped = run(&seeds, "1e6", options);
        assert_eq!(stopped.outcome, Err(Halt::OutOfMemory { megabytes: 1 }));
        let generation: u64 = stopped.universe.generation().try_into().unwrap();
        assert_eq!(stopped.universe.cells(), after(&seeds, generation).cells);
    }
}
