//! Rules that only count their neighbours, by adding 256 cells at once, one bit plane at a time.

use fearless_simd::{Simd, prelude::*, u64x4};

use super::{Block, STRIPES, ends};

pub const MOORE: u8 = 0;
pub const HEXAGONAL: u8 = 1;
pub const VON_NEUMANN: u8 = 2;

/// A number from 0 to 3 for each cell: its ones and its twos.
type Sum<S> = [u64x4<S>; 2];

/// What one row adds to the counts of the row below it, of itself, and of the row above it.
#[derive(Clone, Copy)]
struct Row<S: Simd> {
    cells: u64x4<S>,
    downwards: Sum<S>,
    sideways: Sum<S>,
    upwards: Sum<S>,
}

impl<S: Simd> Row<S> {
    #[inline(always)]
    fn new<const SHAPE: u8>(cells: u64x4<S>) -> Self {
        let (west, east) = (cells << 1, cells >> 1);
        let sideways = [west ^ east, west & east];
        let (downwards, upwards) = match SHAPE {
            MOORE => {
                let three = [sideways[0] ^ cells, sideways[1] | (sideways[0] & cells)];
                (three, three)
            }
            HEXAGONAL => ([west ^ cells, west & cells], [east ^ cells, east & cells]),
            _ => {
                let one = [cells, u64x4::splat(cells.token(), 0)];
                (one, one)
            }
        };
        Self { cells, downwards, sideways, upwards }
    }
}

/// Turns a cell, the ones of its count, and four bits that each count two, into its next state.
trait Verdict {
    fn next<S: Simd>(&mut self, simd: S, cells: u64x4<S>, ones: u64x4<S>, twos: [u64x4<S>; 4]) -> u64x4<S>;
}

#[inline(always)]
fn sweep<S: Simd, const SHAPE: u8>(simd: S, block: &mut Block, generations: u32, verdict: &mut impl Verdict) {
    for _ in 0..generations {
        let (first, last) = ends(simd, block);
        let mut above = Row::new::<SHAPE>(first).downwards;
        let mut row = Row::new::<SHAPE>(u64x4::simd_from(simd, block.0[0]));
        // Spelled out, as a loop is left rolled and then spends a fifth of its time moving registers.
        macro_rules! stripes {
            ($($stripe:literal)*) => {$(
                let cells = if $stripe + 1 == STRIPES { last } else { u64x4::simd_from(simd, block.0[($stripe + 1) % STRIPES]) };
                let next = Row::new::<SHAPE>(cells);
                let (beside, below) = (row.sideways, next.upwards);
                let outer = above[0] ^ beside[0];
                let carry = (above[0] & beside[0]) | (outer & below[0]);
                let twos = [above[1], beside[1], below[1], carry];
                block.0[$stripe] = verdict.next(simd, row.cells, outer ^ below[0], twos).into();
                (above, row) = (row.downwards, next);
            )*};
        }
        stripes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        let _ = (above, row);
    }
}

struct Life;

impl Verdict for Life {
    #[inline(always)]
    fn next<S: Simd>(&mut self, _: S, cells: u64x4<S>, ones: u64x4<S>, [a, b, c, d]: [u64x4<S>; 4]) -> u64x4<S> {
        let exactly_one_two = (a ^ b ^ c ^ d) & ((a | b) ^ (c | d));
        (ones | cells) & exactly_one_two
    }
}

#[inline(always)]
pub fn run_life<S: Simd>(simd: S, block: &mut Block, generations: u32) {
    sweep::<S, MOORE>(simd, block, generations, &mut Life);
}

/// Any birth and survival counts, as a polynomial over the bits of the count (the algebraic normal form).
/// Each coefficient is one of four things: 0, 1, the cell, or its opposite. Those are put in memory, so
/// that choosing between them is part of an address and takes no vector operation.
#[derive(Debug)]
pub struct Counts {
    /// For each product of count bits.
    coefficients: [Coefficient; 9],
}

#[derive(Clone, Copy, Debug)]
#[repr(usize)]
enum Coefficient {
    Zero,
    One,
    Alive,
    Dead,
}

#[repr(align(64))]
struct Polynomial {
    values: [[u64; 4]; 4],
    coefficients: [Coefficient; 9],
}

impl Counts {
    pub fn new([birth, survival]: [u16; 2]) -> Self {
        let has_term = |counts: u16, product: usize| {
            (0..=product).filter(|count| count & !product == 0 && counts >> count & 1 == 1).count() % 2 == 1
        };
        let coefficient = |product: usize| match (has_term(birth, product), has_term(survival, product)) {
            (false, false) => Coefficient::Zero,
            (true, true) => Coefficient::One,
            (false, true) => Coefficient::Alive,
            (true, false) => Coefficient::Dead,
        };
        Self { coefficients: std::array::from_fn(coefficient) }
    }

    #[inline(always)]
    pub fn run<S: Simd, const SHAPE: u8>(&self, simd: S, block: &mut Block, generations: u32) {
        let values = [[0; 4], [u64::MAX; 4], [0; 4], [0; 4]];
        sweep::<S, SHAPE>(simd, block, generations, &mut Polynomial { values, coefficients: self.coefficients });
    }
}

impl Polynomial {
    #[inline(always)]
    fn term<S: Simd>(&self, simd: S, product: usize) -> u64x4<S> {
        u64x4::simd_from(simd, self.values[self.coefficients[product] as usize])
    }

    /// The four terms from `first` that differ in the ones and the twos.
    #[inline(always)]
    fn four_terms<S: Simd>(&self, simd: S, first: usize, ones: u64x4<S>, twos: u64x4<S>) -> u64x4<S> {
        let low = self.term(simd, first) ^ (ones & self.term(simd, first + 1));
        let high = self.term(simd, first + 2) ^ (ones & self.term(simd, first + 3));
        low ^ (twos & high)
    }
}

impl Verdict for Polynomial {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, cells: u64x4<S>, ones: u64x4<S>, [a, b, c, d]: [u64x4<S>; 4]) -> u64x4<S> {
        self.values[Coefficient::Alive as usize] = cells.into();
        self.values[Coefficient::Dead as usize] = (!cells).into();
        let (first_pair, second_pair) = (a & b, c & d);
        let (twos, fours) = (a ^ b ^ (c ^ d), first_pair ^ second_pair ^ ((a ^ b) & (c ^ d)));
        self.four_terms(simd, 0, ones, twos)
            ^ (fours & self.four_terms(simd, 4, ones, twos))
            ^ (first_pair & second_pair & self.term(simd, 8))
    }
}
