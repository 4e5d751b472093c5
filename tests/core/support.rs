use std::path::PathBuf;

use glidery::internals::*;
use rand::SeedableRng as _;
use rand::rngs::Xoshiro256PlusPlus;

pub type Random = Xoshiro256PlusPlus;

pub fn random(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

pub fn open(bytes: impl AsRef<[u8]>) -> Result<Loaded, UserMessage> {
    read(bytes.as_ref(), &JobControl::default())
}

pub fn parsed(text: &str) -> Pattern {
    open(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .pattern
}

pub fn named(id: &str) -> Pattern {
    by_id(id).expect("a palette id").pattern().clone()
}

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

pub fn fate(pattern: &Pattern) -> (Fate, u64) {
    let verdict = find_fate(pattern, &Budget::new(100_000, &JobControl::default()));
    (
        verdict.fate,
        verdict
            .at
            .generation
            .try_into()
            .expect("a small generation"),
    )
}

pub fn scratch(name: &str) -> PathBuf {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}
