//! Random choices that are the same on every platform and with every version of `rand`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use crate::life::Orientation;

/// Only the generator's raw numbers are used, since `rand` doesn't promise to keep the way that it
/// fits them to a range.
pub(super) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// From 0 to one less than `count`. For counts this small, the bias is far too slight to see.
    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    /// From `low` to `high`, both included.
    pub(super) fn between(&mut self, low: i64, high: i64) -> i64 {
        low + self.below((high - low + 1) as usize) as i64
    }

    pub(super) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(super) fn orientation(&mut self) -> Orientation {
        let all: Vec<Orientation> = Orientation::all().collect();
        self.pick(&all)
    }
}
