//! The engines under rules with more states or a wider reach.

mod naive;
mod properties;
mod random_rules;

use glidery::internals::*;

use crate::support::*;

/// Golly's results: a rule, the side of a square start, its cells, a number of generations, and
/// then the size of the bounds and the count of each state.
const RECORDED_RUNS: &str = include_str!("samples/states.tsv");

/// The pattern whose cells are `body`, in a square of `side` cells round the origin.
fn centred(rule: &str, side: i64, body: &str) -> Pattern {
    let corner = -(side / 2);
    let text =
        format!("#CXRLE Pos={corner},{corner}\nx = {side}, y = {side}, rule = {rule}\n{body}");
    let options = ReadOptions {
        keep_marks: true,
        ..ReadOptions::default()
    };
    let loaded = read_with(text.as_bytes(), &options, &JobControl::default());
    loaded.unwrap().pattern
}

/// Runs `pattern` for a number of `generations` that is written as on the command line.
fn run(pattern: &Pattern, generations: &str, options: Options) -> (Result<(), Halt>, Universe) {
    let generations = parse_generations(generations).unwrap();
    let mut universe = Universe::new(pattern, options);
    let outcome = universe.advance(&generations, &JobControl::default(), None);
    (outcome, universe)
}

fn cells_after(pattern: &Pattern, generations: &str, options: Options) -> Cells {
    let (outcome, mut universe) = run(pattern, generations, options);
    assert_eq!(outcome, Ok(()), "{}", pattern.rule);
    universe.cells()
}

/// The size of the bounds and the count of each state, as [`RECORDED_RUNS`] has them.
fn summary(cells: &Cells) -> String {
    let bounds = cells.bounds().unwrap();
    let counts: Vec<String> = cells
        .state_counts()
        .into_iter()
        .map(|(state, count)| format!("{state}:{count}"))
        .collect();
    format!(
        "{}\t{}\t{}",
        bounds.width(),
        bounds.height(),
        counts.join(" ")
    )
}

#[test]
fn every_engine_gives_gollys_results() {
    for row in RECORDED_RUNS.lines().skip(1) {
        let fields: Vec<&str> = row.splitn(5, '\t').collect();
        let [rule, side, body, generations, expected] = fields[..] else {
            panic!("a short row: {row}");
        };
        let pattern = centred(rule, side.parse().unwrap(), body);
        for engine in ENGINES {
            let cells = cells_after(&pattern, generations, on_engine(engine));
            assert_eq!(summary(&cells), expected, "{rule} on {engine:?}");
        }
    }
}

#[test]
fn a_finite_board_skips_whole_cycles() {
    // Under each rule, two cells with a tail move east by a cell a generation.
    for rule in ["/2/3:T80,60", "R1,C3,M0,S8..8,B2..2,NM:T80,60"] {
        let ship = centred(rule, 2, "BA$BA!");
        let expected = ship.cells.translated((3, 0)).unwrap();
        let cells = cells_after(&ship, "800000000000000000000003", Options::default());
        assert_eq!(cells, expected, "{rule}");
    }
}

#[test]
fn a_tile_stays_awake_while_its_cells_only_age() {
    let lone_cell = centred("23/3/256", 1, "A!");
    let tiles = on_engine(EngineChoice::Tiles);
    assert_eq!(cells_after(&lone_cell, "254", tiles).state_at((0, 0)), 255);
    assert!(cells_after(&lone_cell, "255", tiles).is_empty());
    assert!(cells_after(&lone_cell, "1e30", tiles).is_empty());
}

#[test]
fn states_that_the_rule_lacks_are_dropped() {
    let cells = Cells::from_states([((0, 0), 1), ((9, 0), 2), ((18, 0), 3), ((27, 0), 200)]);
    let pattern = with_rule("/2/3", cells);
    let kept = Cells::from_states([((0, 0), 1), ((9, 0), 2)]);
    for engine in ENGINES {
        let mut universe = Universe::new(&pattern, on_engine(engine));
        for _ in 0..2 {
            assert_eq!(universe.cells(), kept);
            universe
                .advance(&1u8.into(), &JobControl::default(), None)
                .unwrap();
            assert_eq!(universe.cells().to_state_vec(), [((0, 0), 2)]);
            universe.load(&pattern);
        }
    }
}

#[test]
fn the_memory_cap_counts_the_planes_and_leaves_the_board_whole() {
    let options = Options {
        memory: 1 << 20,
        ..on_engine(EngineChoice::Tiles)
    };
    let stopped_at = |rule: &str| {
        let pattern = centred(rule, 1, "A!");
        let (outcome, mut universe) = run(&pattern, "1e6", options);
        assert_eq!(outcome, Err(Halt::OutOfMemory { megabytes: 1 }));
        let generation: u64 = universe.generation().try_into().unwrap();
        assert_eq!(universe.cells(), after(&pattern, generation).cells);
        generation
    };
    // Both rules fill a square that grows at the speed of light.
    let few_planes = stopped_at("012345678/12345678/3");
    let many_planes = stopped_at("012345678/12345678/256");
    assert!(many_planes < few_planes);
}

#[test]
fn larger_than_life_stops_short_of_the_end_of_the_plane() {
    let mut ship = centred("R1,C3,M0,S8..8,B2..2,NM", 2, "BA$BA!");
    ship.cells = ship.cells.translated((LIMIT - 20_000, 0)).unwrap();
    for engine in ENGINES {
        let (outcome, mut universe) = run(&ship, "1e6", on_engine(engine));
        assert_eq!(outcome, Err(Halt::OutOfRange));
        let generation: u32 = universe.generation().try_into().unwrap();
        let expected = ship.cells.translated((generation.into(), 0)).unwrap();
        assert_eq!(universe.cells(), expected);
    }
}

#[test]
fn larger_than_life_refuses_a_board_that_it_cannot_have() {
    for suffix in ["K40*,40", "T40+1,40", "S40", "T4,40"] {
        let mut pattern = centred("R5,C0,M1,S34..58,B34..45,NM", 2, "2o$2o!");
        pattern.rule = pattern.rule.on(Topology::parse(suffix).unwrap());
        let (outcome, mut universe) = run(&pattern, "1", Options::default());
        assert_eq!(outcome, Err(Halt::UnsuitableBoard), "{suffix}");
        assert_eq!(universe.cells(), pattern.cells);
    }
}
