//! Short ways to make, run and judge patterns, shared by the tests.

use std::path::PathBuf;

use glidery::internals::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom as _;
use rand::{RngExt as _, SeedableRng as _};

/// How many generations to search for a fate, which is also the command line's default.
const MAX_FATE_GENERATIONS: u64 = 100_000;

pub const ENGINES: [EngineChoice; 3] = [
    EngineChoice::Tiles,
    EngineChoice::Hashlife,
    EngineChoice::Auto,
];

/// A named algorithm, so that a seed gives the same numbers on every platform.
pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// Each of the digits from 0 to `max`, with the given `chance`.
pub fn random_digits(random: &mut Random, max: u32, chance: f64) -> String {
    let mut digits = String::new();
    for digit in 0..=max {
        if random.random_bool(chance) {
            digits.push_str(&digit.to_string());
        }
    }
    digits
}

/// The suffix of a rule, which is empty for the endless plane.
pub fn random_edges(random: &mut Random) -> String {
    // These lie on either side of the sizes of a tile and of its halo.
    let sides = [1, 2, 3, 4, 5, 8, 23, 24, 26, 48, 97, 110];
    let width = *sides.choose(random).unwrap();
    let height = *sides.choose(random).unwrap();
    if random.random_bool(0.35) {
        return String::new();
    }
    let suffixes = [
        format!(":P{width},{height}"),
        format!(":T{width},{height}"),
        format!(":T{width}+3,{height}"),
        format!(":T{width},{height}-2"),
        format!(":T0,{height}"),
        format!(":P{width},0"),
        format!(":K{width}*,{height}"),
        format!(":K{width},{height}*+1"),
        format!(":C{width},{height}"),
        format!(":S{width}"),
    ];
    suffixes.choose(random).unwrap().clone()
}

pub fn with_rule(rule: &str, cells: Cells) -> Pattern {
    Pattern {
        rule: rule.parse().unwrap(),
        ..Pattern::of(cells)
    }
}

pub fn on_engine(engine: EngineChoice) -> Options {
    Options {
        engine,
        ..Options::default()
    }
}

/// Reads the contents of a file in any format.
pub fn open(bytes: impl AsRef<[u8]>) -> Result<Loaded, UserMessage> {
    read(bytes.as_ref(), &JobControl::default())
}

/// The pattern in `text`, which must be valid.
pub fn parsed(text: &str) -> Pattern {
    match open(text) {
        Ok(loaded) => loaded.pattern,
        Err(error) => panic!("{text:?}: {error}"),
    }
}

/// The palette's pattern with this id.
pub fn named(id: &str) -> Pattern {
    by_id(id).expect("a palette id").pattern().clone()
}

/// What `pattern` has become after `generations`.
pub fn after(pattern: &Pattern, generations: u64) -> Pattern {
    let mut universe = Universe::new(pattern, Options::default());
    universe
        .advance(&generations.into(), &JobControl::default(), None)
        .expect("no limit is reached");
    Pattern {
        cells: universe.cells(),
        generation: universe.generation().clone(),
        ..pattern.clone()
    }
}

/// The pattern's fate, and the first generation at which it holds.
pub fn fate(pattern: &Pattern) -> (Fate, u64) {
    let control = JobControl::default();
    let verdict = find_fate(pattern, &Budget::new(MAX_FATE_GENERATIONS, &control));
    let generation = u64::try_from(&verdict.at.generation).expect("a small generation");
    (verdict.fate, generation)
}

/// An empty folder for one test's files.
pub fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    // This fails on the first run, when there is nothing to remove.
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}
