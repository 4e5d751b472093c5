//! Eight rows a vector, for AVX-512, whose registers hold a whole block from one generation to the
//! next.
//!
//! Vector `i` is the block's stripe `i` beside its stripe `i + 8`, so each lane takes a band of
//! eight rows:
//!
//! ```text
//!   lane         0    1    2    3    4    5    6    7
//!   (above)    (63)  15   31   47    7   23   39   55     vector 7, reordered
//!   vector 0     0   16   32   48    8   24   40   56
//!     ...
//!   vector 7     7   23   39   55   15   31   47   63
//!   (below)      8   24   40   56   16   32   48   (0)    vector 0, reordered
//! ```

use std::arch::x86_64::{__m512i, _mm512_permutexvar_epi64, _mm512_ternarylogic_epi64};

use fearless_simd::{Avx512, kernel, prelude::*, u8x64, u64x4, u64x8};

use super::shuffle::{ByteLanes, DeathTable};
use super::stripes::{Ends, Stripes, Sum};
use super::{Block, STRIPES};

const VECTORS: usize = STRIPES / 2;

/// For each lane of the first vector, the lane of the last vector that holds the row above.
const LANES_ABOVE: [u64; 8] = [7, 4, 5, 6, 0, 1, 2, 3];
/// For each lane of the last vector, the lane of the first vector that holds the row below.
const LANES_BELOW: [u64; 8] = [4, 5, 6, 7, 1, 2, 3, 0];

/// A copy of a block in 512-bit vectors.
pub struct Wide([u64x8<Avx512>; VECTORS]);

impl Wide {
    #[inline(always)]
    pub fn load(simd: Avx512, block: &Block) -> Self {
        let mut vectors = [u64x8::splat(simd, 0); VECTORS];
        for (stripe, rows) in vectors.iter_mut().enumerate() {
            let low = u64x4::simd_from(simd, block.0[stripe]);
            let high = u64x4::simd_from(simd, block.0[stripe + VECTORS]);
            *rows = low.combine(high);
        }
        Self(vectors)
    }

    #[inline(always)]
    pub fn store(&self, block: &mut Block) {
        for (stripe, rows) in self.0.iter().enumerate() {
            let (low, high) = rows.split();
            block.0[stripe] = low.into();
            block.0[stripe + VECTORS] = high.into();
        }
    }
}

kernel!(
    /// Lane `i` of the result is lane `lanes[i]` of `rows`.
    #[inline(always)]
    fn reorder(simd: Avx512, rows: u64x8<Avx512>, lanes: [u64; 8]) -> u64x8<Avx512> {
        let lanes = u64x8::simd_from(simd, lanes);
        _mm512_permutexvar_epi64(lanes.into(), rows.into()).simd_into(simd)
    }
);

kernel!(
    /// A full adder in two instructions. Left to itself, the compiler takes four.
    #[inline(always)]
    fn add(simd: Avx512, a: __m512i, b: __m512i, c: __m512i) -> Sum<u64x8<Avx512>> {
        // Truth tables, with one bit for each of the eight combinations of three inputs.
        const PARITY: i32 = 0x96;
        const MAJORITY: i32 = 0xe8;
        let ones = _mm512_ternarylogic_epi64::<PARITY>(a, b, c);
        let twos = _mm512_ternarylogic_epi64::<MAJORITY>(a, b, c);
        Sum {
            ones: ones.simd_into(simd),
            twos: twos.simd_into(simd),
        }
    }
);

impl Stripes<Avx512> for Wide {
    type Vector = u64x8<Avx512>;
    const COUNT: usize = VECTORS;

    #[inline(always)]
    fn get(&self, stripe: usize) -> Self::Vector {
        self.0[stripe]
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: Self::Vector) {
        self.0[stripe] = rows;
    }

    #[inline(always)]
    fn ends(&self) -> Ends<Self::Vector> {
        let first = self.0[0];
        let last = self.0[VECTORS - 1];
        Ends {
            above_first: reorder(last.token(), last, LANES_ABOVE),
            below_last: reorder(first.token(), first, LANES_BELOW),
        }
    }

    #[inline(always)]
    fn add(a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Sum<Self::Vector> {
        add(a.token(), a.into(), b.into(), c.into())
    }
}

/// One shuffle reaches the whole table.
impl ByteLanes for u64x8<Avx512> {
    #[inline(always)]
    fn look_up(table: &DeathTable, above: Self, middle: Self) -> Self {
        let entries = u8x64::simd_from(above.simd, *table);
        let index = above | (middle << 3);
        entries.swizzle_dyn(index.to_bytes()).bitcast()
    }

    #[inline(always)]
    fn zero_bytes(self) -> Self {
        self.to_bytes().simd_eq(0).to_vector().bitcast()
    }
}
