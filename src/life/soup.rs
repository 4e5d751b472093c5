//! Random fills that are the same on every machine.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng as _};

use super::{Builder, Cell, Cells, Rect, StateBuilder};

/// The most cells that a builder takes in one call.
const CELLS_PER_WORD: i64 = 64;

/// Fills `area` with about `percent` live cells in a hundred.
pub fn soup(area: Rect, percent: u8, seed: u64) -> Cells {
    let mut builder = Builder::default();
    for_each_word(area, percent, seed, |start, bits| {
        builder.add_bits(start, bits)
    });
    builder.build()
}

/// The cells of [`soup`], each in one of `states` at random. A state that is listed twice is twice
/// as likely.
pub fn state_soup(area: Rect, percent: u8, seed: u64, states: &[u8]) -> Cells {
    match states {
        [] => return Cells::default(),
        [only] => return soup(area, percent, seed).painted(*only),
        _ => {}
    }
    // The states have a generator of their own, so that they don't change which cells are occupied.
    let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let mut builder = StateBuilder::default();
    for_each_word(area, percent, seed, |start, bits| {
        let mut row = [0; CELLS_PER_WORD as usize];
        for (column, state) in row.iter_mut().enumerate() {
            if (bits >> column) & 1 == 1 {
                *state = states[roll_below(states.len() as u64, &mut random) as usize];
            }
        }
        builder.add_row(start, &row);
    });
    builder.build()
}

/// Calls `visit` with the soup's cells in reading order, a word at a time, and with the position of
/// each word's lowest bit.
fn for_each_word(area: Rect, percent: u8, seed: u64, mut visit: impl FnMut(Cell, u64)) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    for y in area.top..=area.bottom {
        for x in (area.left..=area.right).step_by(CELLS_PER_WORD as usize) {
            let cell_count = (area.right - x + 1).min(CELLS_PER_WORD);
            let mut bits = 0;
            for column in 0..cell_count {
                let is_alive = roll_below(100, &mut random) < u64::from(percent);
                bits |= u64::from(is_alive) << column;
            }
            visit((x, y), bits);
        }
    }
}

/// A number from 0 to `limit - 1`. Players share seeds, so this uses only the generator's raw
/// output, which rand promises not to change.
#[inline(always)]
fn roll_below(limit: u64, random: &mut Xoshiro256PlusPlus) -> u64 {
    // The high 32 bits are read as a fraction of one.
    let fraction = random.next_u64() >> 32;
    (fraction * limit) >> 32
}
