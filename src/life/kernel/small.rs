//! Blocks of 32x32 cells, for HashLife's small leaves.
//!
//! They are striped as large blocks are, but a lane has 32 bits and takes a band of four rows. The
//! circuits shift two lanes as one. What that carries from one row to another only reaches its
//! spoilt margin.

use fearless_simd::{Simd, prelude::*, u32x8, u64x4};

use super::stripes::{Ends, Narrow, Stripes, Sum};

/// How many groups of eight rows a small block is stored in.
pub const SMALL_STRIPES: usize = 4;

/// 32x32 cells. Stripe `i` holds rows `i`, `i + 4` and so on to `i + 28`, and the lowest bit of a row
/// is its leftmost cell.
#[derive(Clone, Copy)]
pub struct SmallBlock<S: Simd>(pub [u32x8<S>; SMALL_STRIPES]);

impl<S: Simd> Stripes<S> for SmallBlock<S> {
    type Vector = u64x4<S>;
    const COUNT: usize = SMALL_STRIPES;

    #[inline(always)]
    fn get(&self, stripe: usize) -> u64x4<S> {
        self.0[stripe].bitcast()
    }

    #[inline(always)]
    fn set(&mut self, stripe: usize, rows: u64x4<S>) {
        self.0[stripe] = rows.bitcast();
    }

    #[inline(always)]
    fn ends(&self) -> Ends<u64x4<S>> {
        let [first, .., last] = self.0;
        Ends {
            above_first: last.rotate_elements_right::<1>().bitcast(),
            below_last: first.rotate_elements_left::<1>().bitcast(),
        }
    }

    #[inline(always)]
    fn add(a: u64x4<S>, b: u64x4<S>, c: u64x4<S>) -> Sum<u64x4<S>> {
        Narrow::add(a, b, c)
    }
}
