//! Any birth and survival counts, as a polynomial over the bits of the count.
//!
//! Every function of some bits is an exclusive or of products of those bits, which is called its
//! algebraic normal form. A count has four bits, and the eights bit is only ever set alone, so nine
//! products are enough for any rule. With `+` for exclusive or, and a product for `and`:
//!
//! ```text
//!   next =            c0 + c1 ones + twos (c2 + c3 ones)
//!          + fours   (c4 + c5 ones + twos (c6 + c7 ones))
//!          + eights   c8
//! ```
//!
//! A term's number says which bits its product has: term 5, or 0b101, is `fours` and `ones`.
//!
//! Birth and survival each have such a polynomial. They are merged into one by letting a
//! coefficient be one of four things: 0, 1, the cell, or its opposite. Those four vectors are put
//! in memory, so that choosing between them is part of an address and takes no vector operation.

use std::cell::Cell;

use fearless_simd::{Simd, prelude::*};

use super::adders::{Count, Transition, sweep};
use super::stripes::Stripes;

/// One for each count from 0 to 8.
const TERMS: usize = 9;

/// A rule that only counts its neighbours, in algebraic normal form.
#[derive(Debug)]
pub struct Polynomial {
    coefficients: [Coefficient; TERMS],
}

/// Which cells a term applies to. It is also an index into the `values` of an [`Evaluator`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(usize)]
enum Coefficient {
    Zero,
    One,
    Alive,
    Dead,
}

impl Polynomial {
    /// Takes the counts that give birth and survival, as bit sets.
    pub fn new([birth, survival]: [u16; 2]) -> Self {
        Self {
            coefficients: std::array::from_fn(|term| coefficient(birth, survival, term)),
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
        let values = [zero, !zero, zero, zero].map(Cell::new);
        let mut coefficients = [&values[0]; TERMS];
        for (value, coefficient) in coefficients.iter_mut().zip(self.coefficients) {
            *value = &values[coefficient as usize];
        }
        let mut evaluator = Evaluator {
            values: &values,
            coefficients,
        };
        sweep::<S, B, SHAPE>(block, generations, &mut evaluator);
    }
}

fn coefficient(birth: u16, survival: u16, term: usize) -> Coefficient {
    match (has_term(birth, term), has_term(survival, term)) {
        (false, false) => Coefficient::Zero,
        (true, true) => Coefficient::One,
        (false, true) => Coefficient::Alive,
        (true, false) => Coefficient::Dead,
    }
}

/// Whether the polynomial that is 1 for just these `counts` has `term`. It does if an odd number of
/// the counts are made only of that term's bits (the Möbius transform).
fn has_term(counts: u16, term: usize) -> bool {
    let mut is_odd = false;
    for count in 0..=term {
        let is_within_term = count & !term == 0;
        let is_listed = (counts >> count) & 1 == 1;
        if is_within_term && is_listed {
            is_odd = !is_odd;
        }
    }
    is_odd
}

/// A polynomial, with the memory that it needs to work on vectors of cells.
struct Evaluator<'a, V> {
    /// What each kind of [`Coefficient`] is worth for the cells that are being stepped.
    values: &'a [Cell<V>; 4],
    /// Each term's value. As references they stay in registers, where an index would be scaled anew.
    coefficients: [&'a Cell<V>; TERMS],
}

impl<V: Copy> Evaluator<'_, V> {
    #[inline(always)]
    fn coefficient(&self, term: usize) -> V {
        self.coefficients[term].get()
    }

    /// The sum of the four terms from `first`, which differ in the ones and the twos.
    #[inline(always)]
    fn four_terms<S: Simd>(&self, first: usize, ones: V, twos: V) -> V
    where
        V: SimdInt<S>,
    {
        let without_twos = self.coefficient(first) ^ (ones & self.coefficient(first + 1));
        let with_twos = self.coefficient(first + 2) ^ (ones & self.coefficient(first + 3));
        without_twos ^ (twos & with_twos)
    }
}

impl<S: Simd, V: SimdInt<S>> Transition<S, V> for Evaluator<'_, V> {
    #[inline(always)]
    fn next_state(&mut self, cells: V, count: Count<V>) -> V {
        self.values[Coefficient::Alive as usize].set(cells);
        self.values[Coefficient::Dead as usize].set(!cells);

        // Finishes the addition, to get the four bits of the count.
        let ones = count.ones;
        let twos = count.twos ^ count.carry;
        let carry_to_fours = count.twos & count.carry;
        let fours = count.fours ^ carry_to_fours;
        let eights = count.fours & carry_to_fours;

        self.four_terms(0, ones, twos)
            ^ (fours & self.four_terms(4, ones, twos))
            ^ (eights & self.coefficient(8))
    }
}

#[cfg(test)]
mod tests {
    use super::Coefficient::{Alive, Dead, One, Zero};
    use super::Polynomial;

    #[test]
    fn a_rule_of_odd_counts_is_just_the_ones_bit() {
        let odd_counts = 0b1010_1010;
        assert_eq!(
            Polynomial::new([odd_counts, odd_counts]).coefficients,
            [Zero, One, Zero, Zero, Zero, Zero, Zero, Zero, Zero]
        );
    }

    #[test]
    fn birth_and_survival_have_terms_of_their_own() {
        // B7/S8: dead with the three low bits set, or alive with the eights bit set.
        assert_eq!(
            Polynomial::new([1 << 7, 1 << 8]).coefficients,
            [Zero, Zero, Zero, Zero, Zero, Zero, Zero, Dead, Alive]
        );
    }
}
