//! Rules that care where the neighbours are, by looking up 32 or 64 cells at once in the table.
//!
//! A *byte shuffle* replaces each byte of a vector by the entry that it indexes in a small table. So
//! each byte can stand for one cell. A byte of a row holds eight cells, and so a generation takes
//! eight *phases*, each of which deals with every eighth column.
//!
//! In a phase, a shift and a mask leave in each byte a *triple*: three cells that are side by side.
//! The triples of the row above and of the cell's own row index a table of 64 bytes, and the triple
//! of the row below picks a bit of that byte:
//!
//! ```text
//!   above    NW N NE  \
//!                      +--> one of 64 bytes --+
//!   middle    W C E   /                       +--> the next state of C
//!   below    SW S SE  ----> one of 8 bits  ---+
//! ```
//!
//! Every rule costs the same, however long its spelling is.

use fearless_simd::{Simd, i8x32, prelude::*, u8x16, u8x32, u64x4};

use super::STRIPES;
use super::stripes::{Stripes, for_each_stripe};
use crate::life::rule::Table;

/// The low three bits of every byte of a row.
const TRIPLES: u64 = 0x0707_0707_0707_0707;
/// The lowest bit of every byte of a row.
const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
/// Byte `n` has only bit `n` set.
const SINGLE_BITS: u64 = 0x8040_2010_0804_0201;
/// Byte `n` is 8 if the triple `n` has its west cell, and otherwise 0.
const WEST_AS_EIGHT: u64 = 0x0800_0800_0800_0800;

/// For each triple above and in the middle, a bit for each triple below that is set if the cell is
/// dead in the next generation. The index is `above + 8 * middle`.
pub type DeathTable = [u8; 64];

/// What the lookups need of a vector of rows. The best instructions depend on its width.
pub trait ByteLanes: Sized {
    /// The entry of `table` for each byte of `above` and of `middle`, which are triples.
    fn look_up(table: &DeathTable, above: Self, middle: Self) -> Self;

    /// All ones in each byte that is zero, and zero in the others.
    fn zero_bytes(self) -> Self;
}

/// A rule's table, laid out for byte shuffles.
#[derive(Debug)]
pub struct Shuffle {
    deaths: DeathTable,
}

impl Shuffle {
    pub fn new(table: Table) -> Self {
        let mut deaths = [0; 64];
        for (upper_rows, entry) in deaths.iter_mut().enumerate() {
            for below in 0..8 {
                let lives = table.get(upper_rows | (below << 6));
                *entry |= u8::from(!lives) << below;
            }
        }
        Self { deaths }
    }

    #[inline(always)]
    pub fn run<S: Simd, B: Stripes<S>>(&self, simd: S, block: &mut B, generations: u32) {
        // A copy can't be written to through `block`, so the compiler keeps it in registers.
        let deaths = self.deaths;
        for _ in 0..generations {
            let rows = rows_with_ends(block);
            let mut next = [B::Vector::splat(simd, 0); STRIPES];
            for phase in 0..u8::BITS {
                add_phase::<S, B>(simd, &deaths, &rows, phase, &mut next);
            }
            for (stripe, &rows) in next[..B::COUNT].iter().enumerate() {
                // A phase leaves its answers where its triples begin, one column to the west.
                block.set(stripe, rows << 1);
            }
        }
    }
}

/// The stripes of `block`, between the rows above the first and those below the last.
#[inline(always)]
fn rows_with_ends<S: Simd, B: Stripes<S>>(block: &B) -> [B::Vector; STRIPES + 2] {
    let ends = block.ends();
    let mut rows = [ends.above_first; STRIPES + 2];
    for stripe in 0..B::COUNT {
        rows[stripe + 1] = block.get(stripe);
    }
    rows[B::COUNT + 1] = ends.below_last;
    rows
}

/// Adds to `next` the cells whose triples begin at bit `phase` of a byte.
#[inline(always)]
fn add_phase<S: Simd, B: Stripes<S>>(
    simd: S,
    deaths: &DeathTable,
    rows: &[B::Vector; STRIPES + 2],
    phase: u32,
    next: &mut [B::Vector; STRIPES],
) {
    let single_bits = B::Vector::splat(simd, SINGLE_BITS);
    let phase_bits = B::Vector::splat(simd, LOWEST_BITS << phase);
    let mut above = (rows[0] >> phase) & TRIPLES;
    let mut middle = (rows[1] >> phase) & TRIPLES;
    for_each_stripe!(stripe in B, {
        let below = (rows[stripe + 2] >> phase) & TRIPLES;
        let picked_bit = single_bits.swizzle_dyn_within_blocks(below.to_bytes());
        let dies = B::Vector::look_up(deaths, above, middle) & picked_bit;
        next[stripe] |= dies.zero_bytes() & phase_bits;
        above = middle;
        middle = below;
    });
    // Nothing else reads what the last stripe assigns, which the compiler would warn about.
    let _ = (above, middle);
}

/// A shuffle of 256 bits reaches only 16 entries. So each quarter of the table is looked in, and
/// the last two bits of the index choose between the four answers.
impl<S: Simd> ByteLanes for u64x4<S> {
    #[inline(always)]
    fn look_up(table: &DeathTable, above: Self, middle: Self) -> Self {
        let simd = above.simd;
        let west = Self::splat(simd, WEST_AS_EIGHT).swizzle_dyn_within_blocks(middle.to_bytes());
        let index = (above | west).to_bytes();
        // The shift brings the middle bit of a triple to the top of its byte, where it is the sign.
        let is_alive = (middle << 6).bitcast::<i8x32<S>>().simd_lt(0);
        let has_east = middle.bitcast::<i8x32<S>>().simd_gt(0b011);

        let without_east = is_alive.select(
            look_in_quarter(simd, table, 1, index),
            look_in_quarter(simd, table, 0, index),
        );
        let with_east = is_alive.select(
            look_in_quarter(simd, table, 3, index),
            look_in_quarter(simd, table, 2, index),
        );
        has_east.select(with_east, without_east).bitcast()
    }

    #[inline(always)]
    fn zero_bytes(self) -> Self {
        self.to_bytes().simd_eq(0).to_vector().bitcast()
    }
}

#[inline(always)]
fn look_in_quarter<S: Simd>(
    simd: S,
    table: &DeathTable,
    quarter: usize,
    index: u8x32<S>,
) -> u8x32<S> {
    let entries = u8x16::from_slice(simd, &table[16 * quarter..][..16]);
    u8x32::block_splat(entries).swizzle_dyn_within_blocks(index)
}

#[cfg(test)]
mod tests {
    use fearless_simd::Level;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng as _, SeedableRng as _};

    use super::Table;
    use crate::life::kernel::level::simd_levels;
    use crate::life::kernel::{Block, Circuit};

    fn check_random_table(simd: Level, seed: u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let lives: Vec<bool> = (0..512).map(|_| random.next_u32() % 2 == 1).collect();
        let table = Table::from_fn(|neighbourhood| lives[neighbourhood]);
        let mut before = Block::EMPTY;
        before.0.as_flattened_mut().fill_with(|| random.next_u64());

        let mut after = before;
        Circuit::new(table, simd).advance(simd, &mut after, 1);
        for y in 1..63 {
            for x in 1..63 {
                let triple = |y: usize| (before.row(y) >> (x - 1)) as usize & 7;
                let neighbourhood = triple(y - 1) | (triple(y) << 3) | (triple(y + 1) << 6);
                let is_alive = (after.row(y) >> x) & 1 == 1;
                assert_eq!(is_alive, lives[neighbourhood], "{simd:?}, ({x}, {y})");
            }
        }
    }

    #[test]
    fn every_cell_of_a_random_block_follows_a_random_table() {
        for (seed, simd) in (0..).zip(simd_levels()) {
            check_random_table(simd, seed);
        }
    }
}
