//! A block as the vectors that step it. Vector `i` of `COUNT` holds rows `i`, `i + COUNT` and so on.

use fearless_simd::{Simd, prelude::*, u64x4, u64x8};

use super::{Block, STRIPES};

pub trait Stripes<S: Simd> {
    type Vector: SimdInt<S, Element = u64>;
    const COUNT: usize;

    fn get(&self, stripe: usize) -> Self::Vector;

    fn set(&mut self, stripe: usize, rows: Self::Vector);

    /// The vector before the first and the one after the last.
    #[inline(always)]
    fn ends(&self) -> (Self::Vector, Self::Vector) {
        (self.get(Self::COUNT - 1).rotate_elements_right::<1>(), self.get(0).rotate_elements_left::<1>())
    }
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
}

/// Eight rows a vector, for AVX-512, whose registers hold the whole block from one generation to the next.
pub struct Wide<S: Simd>([u64x8<S>; STRIPES / 2]);

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub fn load(simd: S, block: &Block) -> Self {
        let mut stripes = [u64x8::splat(simd, 0); STRIPES / 2];
        for (stripe, rows) in stripes.iter_mut().enumerate() {
            let even = u64x4::simd_from(simd, block.0[stripe]);
            let odd = u64x4::simd_from(simd, block.0[stripe + STRIPES / 2]);
            *rows = even.combine(even).zip_low(odd.combine(odd));
        }
        Self(stripes)
    }

    #[inline(always)]
    pub fn store(&self, block: &mut Block) {
        for (stripe, &rows) in self.0.iter().enumerate() {
            block.0[stripe] = rows.unzip_low(rows).split().0.into();
            block.0[stripe + STRIPES / 2] = rows.unzip_high(rows).split().0.into();
        }
    }
}

impl<S: Simd> Stripes<S> for Wide<S> {
    type Vector = u64x8<S>;
    const COUNT: usize = STRIPES / 2;

    #[inline(always)]
    fn get(&self, stripe: usize) -> u64x8<S> {
        self.0[stripe]
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: u64x8<S>) {
        self.0[stripe] = rows;
    }
}
