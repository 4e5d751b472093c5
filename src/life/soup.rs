//! Random fills that are the same on every machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::{Builder, Cells, Rect};

/// Fills `area` with about `percent` live cells in a hundred. Players share seeds, so this uses only
/// the generator's raw output, which rand promises not to change.
pub fn soup(area: Rect, percent: u8, seed: u64) -> Cells {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut builder = Builder::default();
    for y in area.top..=area.bottom {
        for x in (area.left..=area.right).step_by(64) {
            let mut bits = 0;
            for column in 0..(area.right - x + 1).min(64) {
                let roll = ((random.next_u64() >> 32) * 100) >> 32;
                bits |= u64::from(roll < u64::from(percent)) << column;
            }
            builder.add_bits((x, y), bits);
        }
    }
    builder.build()
}
