//! A block as the vectors that step it. The rows above and below a vector's are in the vectors before and after.

use fearless_simd::{Simd, prelude::*, u64x4};

use super::{Block, STRIPES};

pub trait Stripes<S: Simd> {
    type Vector: SimdInt<S, Element = u64>;
    const COUNT: usize;

    fn get(&self, stripe: usize) -> Self::Vector;

    fn set(&mut self, stripe: usize, rows: Self::Vector);

    /// The vector before the first and the one after the last.
    fn ends(&self) -> (Self::Vector, Self::Vector);

    /// The ones and the twos of the sum of three bits.
    fn add(a: Self::Vector, b: Self::Vector, c: Self::Vector) -> [Self::Vector; 2];
}

/// Four rows a vector, in the block's own memory.
pub struct Narrow<'a, S>(pub S, pub &'a mut Block);

impl<S: Simd> Stripes<S> for Narrow<'_, S> {
    type Vector = u64x4<S>;
    const COUNT: usize = STRIPES;

    #[inline(always)]
    fn get(&self, stripe: usize) -> u64x4<S> {
        u64x4::simd_from(self.0, self.1.0[stripe])
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: u64x4<S>) {
        self.1.0[stripe] = rows.into();
    }

    #[inline(always)]
    fn ends(&self) -> (u64x4<S>, u64x4<S>) {
        (
            self.get(STRIPES - 1).rotate_elements_right::<1>(),
            self.get(0).rotate_elements_left::<1>(),
        )
    }

    #[inline(always)]
    fn add(a: u64x4<S>, b: u64x4<S>, c: u64x4<S>) -> [u64x4<S>; 2] {
        [a ^ b ^ c, (a & b) | ((a ^ b) & c)]
    }
}
