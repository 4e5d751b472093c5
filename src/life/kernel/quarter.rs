//! Squares of 32x32 cells, and how four of them make a block.
//!
//! To HashLife the four are neighbours. The tiles put four unrelated ones together, to fill the
//! vectors: what one of them wrongly sees of another only reaches its spoilt margin.

use fearless_simd::{Simd, prelude::*, u32x8, u64x4};

use super::{Block, STRIPES};

/// The side of a quarter, in cells.
pub const QUARTER_SIDE: usize = 32;
/// The vectors that a quarter is stored in. Each has four words.
pub const QUARTER_VECTORS: usize = STRIPES / 4;

/// 32x32 cells. Word `i` holds row `i` in its low half and row `i + 16` in its high half, which is
/// how the stripes of a block want them. The lowest bit of a row is its leftmost cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Quarter(pub [u64; STRIPES]);

impl Quarter {
    pub const EMPTY: Self = Self([0; STRIPES]);
    pub const FULL: Self = Self([u64::MAX; STRIPES]);

    #[inline(always)]
    pub fn row(&self, y: usize) -> u32 {
        (self.0[y % STRIPES] >> half_shift(y)) as u32
    }

    /// Brings `cells` to life in row `y`.
    #[inline(always)]
    pub fn add_to_row(&mut self, y: usize, cells: u32) {
        self.0[y % STRIPES] |= u64::from(cells) << half_shift(y);
    }

    /// Rows `4 * index` to `4 * index + 3` in the even lanes, and those 16 lower in the odd lanes.
    #[inline(always)]
    pub fn vector<S: Simd>(&self, simd: S, index: usize) -> u32x8<S> {
        u64x4::from_slice(simd, &self.0[4 * index..][..4]).bitcast()
    }

    #[inline(always)]
    pub fn set_vector<S: Simd>(&mut self, index: usize, rows: u32x8<S>) {
        let words: u64x4<S> = rows.bitcast();
        words.store_slice(&mut self.0[4 * index..][..4]);
    }
}

/// Where row `y` starts within its word.
#[inline(always)]
fn half_shift(y: usize) -> usize {
    y / STRIPES * QUARTER_SIDE
}

impl Block {
    /// The block with these north-west, north-east, south-west and south-east quarters.
    #[inline(always)]
    pub fn from_quarters<S: Simd>(simd: S, [nw, ne, sw, se]: [&Quarter; 4]) -> Self {
        let mut block = Self::EMPTY;
        for index in 0..QUARTER_VECTORS {
            // Interleaving west with east makes whole rows, two for each of four stripes.
            let north = nw.vector(simd, index).interleave(ne.vector(simd, index));
            let south = sw.vector(simd, index).interleave(se.vector(simd, index));
            let (first, second) = swap_inner_halves(north.0, south.0);
            let (third, fourth) = swap_inner_halves(north.1, south.1);
            for (offset, rows) in [first, second, third, fourth].into_iter().enumerate() {
                block.0[4 * index + offset] = rows.bitcast::<u64x4<S>>().into();
            }
        }
        block
    }

    /// The reverse of [`Self::from_quarters`].
    #[inline(always)]
    pub fn split<S: Simd>(&self, simd: S) -> [Quarter; 4] {
        let mut quarters = [Quarter::EMPTY; 4];
        for index in 0..QUARTER_VECTORS {
            let first = self.half_rows(simd, 4 * index);
            let second = self.half_rows(simd, 4 * index + 1);
            let third = self.half_rows(simd, 4 * index + 2);
            let fourth = self.half_rows(simd, 4 * index + 3);
            let early = swap_inner_halves(first, second);
            let late = swap_inner_halves(third, fourth);
            let (nw, ne) = early.0.deinterleave(late.0);
            let (sw, se) = early.1.deinterleave(late.1);
            for (quarter, rows) in quarters.iter_mut().zip([nw, ne, sw, se]) {
                quarter.set_vector(index, rows);
            }
        }
        quarters
    }

    /// A stripe, as the west and then the east half of each of its rows.
    #[inline(always)]
    fn half_rows<S: Simd>(&self, simd: S, stripe: usize) -> u32x8<S> {
        u64x4::simd_from(simd, self.0[stripe]).bitcast()
    }
}

/// The low halves of two vectors, and their high halves.
#[inline(always)]
fn swap_inner_halves<S: Simd>(a: u32x8<S>, b: u32x8<S>) -> (u32x8<S>, u32x8<S>) {
    let (a_low, a_high) = a.split();
    let (b_low, b_high) = b.split();
    (a_low.combine(b_low), a_high.combine(b_high))
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::life::kernel::level::simd_levels;

    #[test]
    fn quarters_take_their_places_in_a_block_and_come_back() {
        let mut quarters = [Quarter::EMPTY; 4];
        for (quadrant, quarter) in quarters.iter_mut().enumerate() {
            for y in 0..QUARTER_SIDE {
                quarter.add_to_row(y, (100 * quadrant + y) as u32);
            }
        }
        for level in simd_levels() {
            let block = dispatch!(level, simd => Block::from_quarters(simd, quarters.each_ref()));
            for y in 0..64 {
                let west = (200 * (y / 32) + y % 32) as u64;
                assert_eq!(block.row(y), west | ((west + 100) << 32), "row {y}");
            }
            assert_eq!(dispatch!(level, simd => block.split(simd)), quarters);
        }
    }
}
