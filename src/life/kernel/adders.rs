//! Rules that only count their neighbours, by adding a vector of cells at once, one bit plane at a time.

use fearless_simd::{Simd, prelude::*};

use super::stripes::Stripes;

pub const MOORE: u8 = 0;
pub const HEXAGONAL: u8 = 1;
pub const VON_NEUMANN: u8 = 2;

/// What one row adds to the counts of the row below it, of itself, and of the row above it. Each is a
/// number from 0 to 3 for each cell: its ones and its twos.
#[derive(Clone, Copy)]
struct Row<V> {
    cells: V,
    downwards: [V; 2],
    sideways: [V; 2],
    upwards: [V; 2],
}

#[inline(always)]
fn row<S: Simd, B: Stripes<S>, const SHAPE: u8>(cells: B::Vector) -> Row<B::Vector> {
    let (west, east) = (cells << 1, cells >> 1);
    let sideways = [west ^ east, west & east];
    let (downwards, upwards) = match SHAPE {
        MOORE => {
            let three = B::add(west, east, cells);
            (three, three)
        }
        HEXAGONAL => ([west ^ cells, west & cells], [east ^ cells, east & cells]),
        _ => {
            let one = [cells, B::Vector::splat(cells.token(), 0)];
            (one, one)
        }
    };
    Row {
        cells,
        downwards,
        sideways,
        upwards,
    }
}

/// The neighbours of each cell, with one addition left undone: `carry` counts two, as `twos` does.
struct Count<V> {
    ones: V,
    carry: V,
    twos: V,
    fours: V,
}

/// Turns cells and their counts into their next states.
trait Verdict<S, V> {
    fn next(&mut self, cells: V, count: Count<V>) -> V;
}

#[inline(always)]
fn sweep<S: Simd, B: Stripes<S>, const SHAPE: u8>(
    block: &mut B,
    generations: u32,
    verdict: &mut impl Verdict<S, B::Vector>,
) {
    for _ in 0..generations {
        let (first, last) = block.ends();
        let mut above = row::<S, B, SHAPE>(first).downwards;
        let mut here = row::<S, B, SHAPE>(block.get(0));
        // Spelled out, as a loop is left rolled and then spends a fifth of its time moving registers.
        macro_rules! stripes {
            ($($stripe:literal)*) => {$(
                if $stripe < B::COUNT {
                    let next = row::<S, B, SHAPE>(if $stripe + 1 == B::COUNT { last } else { block.get($stripe + 1) });
                    let (beside, below) = (here.sideways, next.upwards);
                    let [ones, carry] = B::add(above[0], beside[0], below[0]);
                    let [twos, fours] = B::add(above[1], beside[1], below[1]);
                    block.set($stripe, verdict.next(here.cells, Count { ones, carry, twos, fours }));
                    (above, here) = (here.downwards, next);
                }
            )*};
        }
        stripes!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        let _ = (above, here);
    }
}

struct Life;

impl<S: Simd, V: SimdInt<S>> Verdict<S, V> for Life {
    #[inline(always)]
    fn next(
        &mut self,
        cells: V,
        Count {
            ones,
            carry,
            twos,
            fours,
        }: Count<V>,
    ) -> V {
        let two_or_three = (carry ^ twos) & !fours;
        (ones | cells) & two_or_three
    }
}

#[inline(always)]
pub fn run_life<S: Simd>(block: &mut impl Stripes<S>, generations: u32) {
    sweep::<S, _, MOORE>(block, generations, &mut Life);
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
struct Polynomial<V> {
    values: [V; 4],
    coefficients: [Coefficient; 9],
}

impl Counts {
    pub fn new([birth, survival]: [u16; 2]) -> Self {
        let has_term = |counts: u16, product: usize| {
            (0..=product)
                .filter(|count| count & !product == 0 && counts >> count & 1 == 1)
                .count()
                % 2
                == 1
        };
        let coefficient =
            |product: usize| match (has_term(birth, product), has_term(survival, product)) {
                (false, false) => Coefficient::Zero,
                (true, true) => Coefficient::One,
                (false, true) => Coefficient::Alive,
                (true, false) => Coefficient::Dead,
            };
        Self {
            coefficients: std::array::from_fn(coefficient),
        }
    }

    #[inline(always)]
    pub fn run<S: Simd, B: Stripes<S>, const SHAPE: u8>(
        &self,
        simd: S,
        block: &mut B,
        generations: u32,
    ) {
        let zero = B::Vector::splat(simd, 0);
        let mut polynomial = Polynomial {
            values: [zero, !zero, zero, zero],
            coefficients: self.coefficients,
        };
        sweep::<S, B, SHAPE>(block, generations, &mut polynomial);
    }
}

impl<V: Copy> Polynomial<V> {
    #[inline(always)]
    fn term(&self, product: usize) -> V {
        self.values[self.coefficients[product] as usize]
    }

    /// The four terms from `first` that differ in the ones and the twos.
    #[inline(always)]
    fn four_terms<S: Simd>(&self, first: usize, ones: V, twos: V) -> V
    where
        V: SimdInt<S>,
    {
        let low = self.term(first) ^ (ones & self.term(first + 1));
        let high = self.term(first + 2) ^ (ones & self.term(first + 3));
        low ^ (twos & high)
    }
}

impl<S: Simd, V: SimdInt<S>> Verdict<S, V> for Polynomial<V> {
    #[inline(always)]
    fn next(
        &mut self,
        cells: V,
        Count {
            ones,
            carry,
            twos,
            fours,
        }: Count<V>,
    ) -> V {
        self.values[Coefficient::Alive as usize] = cells;
        self.values[Coefficient::Dead as usize] = !cells;
        let (twos, fours, eights) = (twos ^ carry, fours ^ (twos & carry), fours & (twos & carry));
        self.four_terms(0, ones, twos)
            ^ (fours & self.four_terms(4, ones, twos))
            ^ (eights & self.term(8))
    }
}
