//! Sums in lanes of 8, 16 or 32 bits.
//!
//! The narrower the lanes, the more cells a vector holds. All arithmetic wraps, so a running sum may
//! overflow any number of times and a difference of two is still right. A lane need only be wide
//! enough to tell apart the final sums that the rule can have.

use crate::life::byte_tiles::window::SPAN_CAPACITY;

/// How many rows of values one pass adds up. The pass is limited by its loads, and with fewer rows
/// too many of those would be of the sums themselves.
pub const TERMS: usize = 4;

static ZEROS: [u32; SPAN_CAPACITY] = [0; SPAN_CAPACITY];

/// An unsigned number whose arithmetic wraps.
pub trait Lane: bytemuck::Pod + Ord {
    const ZERO: Self;

    /// The low bits of `value`.
    fn wrapped(value: i32) -> Self;
    /// 1 for a cell that counts as a neighbour, and otherwise 0.
    fn of_state(state: u8) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn index(self) -> usize;
}

macro_rules! impl_lane {
    ($($lane:ty),*) => {$(
        impl Lane for $lane {
            const ZERO: Self = 0;

            #[inline(always)]
            fn wrapped(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn of_state(state: u8) -> Self {
                Self::from(state == 1)
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn index(self) -> usize {
                self as usize
            }
        }
    )*};
}

impl_lane!(u8, u16, u32);

/// Terms that add nothing, to be replaced by those that are wanted.
#[inline(always)]
pub fn zero_terms<'a, T: Lane>() -> [&'a [T]; TERMS] {
    [bytemuck::cast_slice::<u32, T>(&ZEROS); TERMS]
}

/// Replaces each of `sums` by `update` of it and of the total of the `terms` at its index.
#[inline(always)]
pub fn combine<T: Lane>(sums: &mut [T], terms: [&[T]; TERMS], update: impl Fn(T, T) -> T) {
    let length = sums.len();
    let [a, b, c, d] = terms;
    let first_pairs = a[..length].iter().zip(&b[..length]);
    let second_pairs = c[..length].iter().zip(&d[..length]);
    for (sum, ((&a, &b), (&c, &d))) in sums.iter_mut().zip(first_pairs.zip(second_pairs)) {
        *sum = update(*sum, a.plus(b).plus(c.plus(d)));
    }
}
