//! Eight rows a vector, for AVX-512, whose registers hold a whole block from one generation to the next.

use std::arch::x86_64::{__m512i, _mm512_permutexvar_epi64, _mm512_ternarylogic_epi64};

use fearless_simd::{Avx512, kernel, prelude::*, u64x4, u64x8};

use super::stripes::Stripes;
use super::{Block, STRIPES};

const HALF: usize = STRIPES / 2;

/// Vector `i` is the block's stripe `i` beside its stripe `i + 8`.
pub struct Wide([u64x8<Avx512>; HALF]);

impl Wide {
    #[inline(always)]
    pub fn load(simd: Avx512, block: &Block) -> Self {
        let mut vectors = [u64x8::splat(simd, 0); HALF];
        for (stripe, rows) in vectors.iter_mut().enumerate() {
            *rows = u64x4::simd_from(simd, block.0[stripe])
                .combine(u64x4::simd_from(simd, block.0[stripe + HALF]));
        }
        Self(vectors)
    }

    #[inline(always)]
    pub fn store(&self, block: &mut Block) {
        for (stripe, rows) in self.0.iter().enumerate() {
            let (first, second) = rows.split();
            (block.0[stripe], block.0[stripe + HALF]) = (first.into(), second.into());
        }
    }
}

kernel!(
    #[inline(always)]
    fn reorder(simd: Avx512, rows: u64x8<Avx512>, lanes: [u64; 8]) -> u64x8<Avx512> {
        _mm512_permutexvar_epi64(u64x8::simd_from(simd, lanes).into(), rows.into()).simd_into(simd)
    }
);

kernel!(
    /// Left to itself, the compiler takes four instructions for this and not two.
    #[inline(always)]
    fn add(simd: Avx512, a: __m512i, b: __m512i, c: __m512i) -> [u64x8<Avx512>; 2] {
        const PARITY: i32 = 0x96;
        const MAJORITY: i32 = 0xe8;
        let (ones, twos) = (
            _mm512_ternarylogic_epi64::<PARITY>(a, b, c),
            _mm512_ternarylogic_epi64::<MAJORITY>(a, b, c),
        );
        [ones.simd_into(simd), twos.simd_into(simd)]
    }
);

impl Stripes<Avx512> for Wide {
    type Vector = u64x8<Avx512>;
    const COUNT: usize = HALF;

    #[inline(always)]
    fn get(&self, stripe: usize) -> Self::Vector {
        self.0[stripe]
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: Self::Vector) {
        self.0[stripe] = rows;
    }

    #[inline(always)]
    fn ends(&self) -> (Self::Vector, Self::Vector) {
        let (first, last) = (self.0[0], self.0[HALF - 1]);
        (
            reorder(last.token(), last, [7, 4, 5, 6, 0, 1, 2, 3]),
            reorder(first.token(), first, [4, 5, 6, 7, 1, 2, 3, 0]),
        )
    }

    #[inline(always)]
    fn add(a: Self::Vector, b: Self::Vector, c: Self::Vector) -> [Self::Vector; 2] {
        add(a.token(), a.into(), b.into(), c.into())
    }
}
