//! A block as the vectors that step it.
//!
//! If a vector held consecutive rows, finding the row above each one would mean moving data between
//! lanes at every step. Instead each lane takes a band of 16 rows, and a vector holds one row from
//! each band. Such a vector is a stripe:
//!
//! ```text
//!                lane 0  lane 1  lane 2  lane 3
//!   (above)       (63)     15      31      47      stripe 15, rotated right
//!   stripe 0        0      16      32      48
//!   stripe 1        1      17      33      49
//!     ...
//!   stripe 15      15      31      47      63
//!   (below)        16      32      48      (0)     stripe 0, rotated left
//! ```
//!
//! The rows above and below a stripe's rows are then the previous and next stripes, as they stand.
//! Lanes only meet at the two ends, which costs two rotations a generation. The rows in brackets
//! come round from the far side of the block. They are wrong, but only reach its spoilt margin.

use fearless_simd::{Simd, prelude::*, u64x4};

use super::shuffle::ByteLanes;
use super::{Block, STRIPES};

/// A number from 0 to 3 for each cell of a vector, as its two bit planes.
#[derive(Clone, Copy)]
pub struct Sum<V> {
    pub ones: V,
    pub twos: V,
}

/// The vectors that continue a block's stripes at both ends.
pub struct Ends<V> {
    pub above_first: V,
    pub below_last: V,
}

/// A block cut into vectors of some width, so that the circuits are written once for all widths.
pub trait Stripes<S: Simd> {
    type Vector: SimdInt<S, Element = u64> + ByteLanes;
    /// How many vectors make up the block.
    const COUNT: usize;

    fn get(&self, stripe: usize) -> Self::Vector;

    fn set(&mut self, stripe: usize, rows: Self::Vector);

    fn ends(&self) -> Ends<Self::Vector>;

    /// A full adder: the sum of three bits, for every cell at once. It belongs to the trait because
    /// the best instructions for it depend on the width.
    fn add(a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Sum<Self::Vector>;
}

/// Four rows a vector, in the block's own memory.
pub struct Narrow<'a, S> {
    simd: S,
    block: &'a mut Block,
}

impl<'a, S> Narrow<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, block: &'a mut Block) -> Self {
        Self { simd, block }
    }
}

impl<S: Simd> Stripes<S> for Narrow<'_, S> {
    type Vector = u64x4<S>;
    const COUNT: usize = STRIPES;

    #[inline(always)]
    fn get(&self, stripe: usize) -> u64x4<S> {
        u64x4::simd_from(self.simd, self.block.0[stripe])
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: u64x4<S>) {
        self.block.0[stripe] = rows.into();
    }

    #[inline(always)]
    fn ends(&self) -> Ends<u64x4<S>> {
        Ends {
            above_first: self.get(STRIPES - 1).rotate_elements_right::<1>(),
            below_last: self.get(0).rotate_elements_left::<1>(),
        }
    }

    #[inline(always)]
    fn add(a: u64x4<S>, b: u64x4<S>, c: u64x4<S>) -> Sum<u64x4<S>> {
        Sum {
            ones: a ^ b ^ c,
            twos: (a & b) | ((a ^ b) & c),
        }
    }
}

/// Runs `$body` with `$stripe` as each stripe of the block type `$block`, in order.
///
/// The compiler would leave a loop rolled, and then spend a fifth of its time moving registers.
macro_rules! for_each_stripe {
    ($stripe:ident in $block:ty, $body:block) => {
        for_each_stripe!($stripe in $block, $body, 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($stripe:ident in $block:ty, $body:block, $($number:literal)*) => {$(
        let $stripe: usize = $number;
        if $stripe < <$block>::COUNT $body
    )*};
}
pub(super) use for_each_stripe;
