//! Steps the four quarters of a block without computing the rows that are already spoilt.
//!
//! A quarter loses a row at the top and one at the bottom in each generation. Its upper half is in
//! the even lanes and its lower half in the odd ones, so those two rows are in different stripes. But
//! if the upper half moves along by a stripe, one stripe fewer holds all that is left:
//!
//! ```text
//!                  stripe 0    stripe 1   ...   stripe 14   stripe 15
//!   at the start    0, 16       1, 17            14, 30      15, 31
//!   generation 1    1, 16       2, 17            15, 30
//! ```
//!
//! Four generations then take 54 stripes and not 64. This is used with AVX2. AVX-512 has a layout of
//! its own, and each further instruction set would need four more copies of every circuit.

use fearless_simd::{Simd, prelude::*, u64x4};

use super::stripes::{Ends, Narrow, Stripes, Sum};
use super::{Block, Circuit, STRIPES};

/// The generations that [`advance`] takes.
pub const GENERATIONS: usize = 4;

/// Advances each quarter of `block` with each of `circuits` in turn. Only the rows that are at least
/// [`GENERATIONS`] from its top and bottom are right afterwards.
#[inline(always)]
pub fn advance<S: Simd>(simd: S, circuits: [&Circuit; GENERATIONS], block: &mut Block) {
    let mut stripes = Narrow::new(simd, block);
    circuits[0].run(simd, &mut Shrinking::<S, 15>(&mut stripes), 1);
    circuits[1].run(simd, &mut Shrinking::<S, 14>(&mut stripes), 1);
    circuits[2].run(simd, &mut Shrinking::<S, 13>(&mut stripes), 1);
    circuits[3].run(simd, &mut Shrinking::<S, 12>(&mut stripes), 1);
    // The upper halves move back to where they belong.
    for stripe in (GENERATIONS..STRIPES).rev() {
        let rows = halves(stripes.get(stripe - GENERATIONS), stripes.get(stripe));
        stripes.set(stripe, rows);
    }
}

/// One generation's view of a block, in which it reads `COUNT + 1` stripes and writes `COUNT`.
struct Shrinking<'a, 'b, S, const COUNT: usize>(&'a mut Narrow<'b, S>);

impl<S: Simd, const COUNT: usize> Stripes<S> for Shrinking<'_, '_, S, COUNT> {
    type Vector = u64x4<S>;
    const COUNT: usize = COUNT;

    #[inline(always)]
    fn get(&self, stripe: usize) -> u64x4<S> {
        halves(self.0.get(stripe + 1), self.0.get(stripe))
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: u64x4<S>) {
        self.0.set(stripe, rows);
    }

    /// The two halves meet where the upper one ends and the lower one begins.
    #[inline(always)]
    fn ends(&self) -> Ends<u64x4<S>> {
        let first = self.0.get(0);
        let last = self.0.get(COUNT);
        Ends {
            above_first: halves(first, last.slide_within_blocks::<1>(last)),
            below_last: halves(first.slide_within_blocks::<1>(first), last),
        }
    }

    #[inline(always)]
    fn add(a: u64x4<S>, b: u64x4<S>, c: u64x4<S>) -> Sum<u64x4<S>> {
        Narrow::add(a, b, c)
    }
}

/// The even lanes of `upper` with the odd lanes of `lower`.
#[inline(always)]
fn halves<S: Simd>(upper: u64x4<S>, lower: u64x4<S>) -> u64x4<S> {
    let even_lanes = u64x4::simd_from(upper.simd, [u64::MAX, 0, u64::MAX, 0]);
    (upper & even_lanes) | (lower & !even_lanes)
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng as _, SeedableRng as _};

    use super::*;
    use crate::life::kernel::Kernel;

    #[test]
    fn the_unspoilt_rows_are_those_that_a_whole_step_gives() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for spelling in ["B3/S23", "B36/S125", "B2/S34H", "B2-a/S12"] {
            let kernel = Kernel::new(spelling.parse().unwrap());
            let mut whole = Block::EMPTY;
            whole.0.as_flattened_mut().fill_with(|| random.next_u64());
            let mut shrunk = whole;

            kernel.step(&mut whole, GENERATIONS as u32, false);
            let circuits = [&kernel.circuits[0]; GENERATIONS];
            dispatch!(kernel.simd, simd => advance(simd, circuits, &mut shrunk));
            for y in (4..28).chain(36..60) {
                let difference = (shrunk.row(y) ^ whole.row(y)) << 4 >> 8;
                assert_eq!(difference, 0, "{spelling} in row {y}");
            }
        }
    }
}
