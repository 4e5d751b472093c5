//! Random fills that are the same on every machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::{Builder, Cells, Rect};

/// The most cells that a builder takes in one call.
const CELLS_PER_WORD: i64 = 64;

/// Fills `area` with about `percent` live cells in a hundred.
pub fn soup(area: Rect, percent: u8, seed: u64) -> Cells {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut builder = Builder::default();
    for y in area.top..=area.bottom {
        for x in (area.left..=area.right).step_by(CELLS_PER_WORD as usize) {
            let cell_count = (area.right - x + 1).min(CELLS_PER_WORD);
            let mut bits = 0;
            for column in 0..cell_count {
                let is_alive = roll_below_100(&mut random) < u64::from(percent);
                bits |= u64::from(is_alive) << column;
            }
            builder.add_bits((x, y), bits);
        }
    }
    builder.build()
}

/// A number from 0 to 99. Players share seeds, so this uses only the generator's raw output, which
/// rand promises not to change.
#[inline(always)]
fn roll_below_100(random: &mut Xoshiro256PlusPlus) -> u64 {
    // The high 32 bits are read as a fraction of one.
    let fraction = random.next_u64() >> 32;
    (fraction * 100) >> 32
}
