//! Generations rules, in which a cell that doesn't survive takes a while to die.
//!
//! The state less one is a cell's *age*: 0 while it is alive, and from 1 up while it is dying. The
//! ages are a binary counter with a plane for each bit, so a few bitwise operations for each plane
//! add one to a whole vector of cells, as a ripple of half adders would. Under a rule of 5 states:
//!
//! ```text
//!   state      0   1   2   3   4
//!   live       .   1   .   .   .
//!   age, ones  .   .   1   .   1
//!   age, twos  .   .   .   1   1
//! ```
//!
//! Each generation, the kernel steps the live plane as if the dying cells were dead. Any of those
//! that it brought to life are then taken out again, and the counter is stepped.

use fearless_simd::{Simd, dispatch, prelude::*, u64x4};

use super::automaton::{Automaton, FIRST_STATE_BIT, LIVE, Patches, Planes, load, remove, store};
use crate::life::kernel::{Block, Kernel, STRIPES};

/// The bits of the greatest age that any rule has.
const MAX_AGE_BITS: usize = 8;

/// The counter of a Generations rule. It needs as many planes as [`Self::plane_count`] says.
pub struct Generations {
    /// For each bit of an age, all ones if the last age lacks it. No age is above the last, so one
    /// that has all of the last age's bits is the last, whatever these are.
    ignored_bits: [u64; MAX_AGE_BITS],
}

impl Generations {
    /// The counter for a rule of 3 to 256 `states`.
    pub fn new(states: u16) -> Self {
        let mut ignored_bits = [0; MAX_AGE_BITS];
        for (bit, ignored) in ignored_bits.iter_mut().enumerate() {
            if (last_age(states) >> bit) & 1 == 0 {
                *ignored = u64::MAX;
            }
        }
        Self { ignored_bits }
    }

    /// The planes of a rule of 3 to 256 `states`, which are from 2 to 9.
    pub fn plane_count(states: u16) -> usize {
        let age_bits = u16::BITS - last_age(states).leading_zeros();
        FIRST_STATE_BIT + age_bits as usize
    }

    /// Finishes a generation in which the kernel has stepped the live plane from `lived`.
    #[inline(always)]
    fn decay<S: Simd, const PLANES: usize>(
        &self,
        simd: S,
        planes: &mut Planes<PLANES>,
        lived: &Block,
    ) {
        let nobody: u64x4<S> = u64x4::splat(simd, 0);
        for stripe in 0..STRIPES {
            let mut dying = nobody;
            let mut oldest = !nobody;
            for (bit, plane) in planes[FIRST_STATE_BIT..].iter().enumerate() {
                let age_bit = load(simd, plane, stripe);
                let ignored: u64x4<S> = u64x4::splat(simd, self.ignored_bits[bit]);
                dying |= age_bit;
                oldest &= age_bit | ignored;
            }

            let alive = load(simd, &planes[LIVE], stripe) & !dying;
            store(&mut planes[LIVE], stripe, alive);

            let just_died = load(simd, lived, stripe) & !alive;
            let mut carry = dying | just_died;
            for plane in &mut planes[FIRST_STATE_BIT..] {
                let age_bit = load(simd, plane, stripe);
                store(plane, stripe, (age_bit ^ carry) & !oldest);
                carry &= age_bit;
            }
        }
    }
}

/// The age of the last state, after which a cell is empty.
fn last_age(states: u16) -> u16 {
    states - 2
}

impl<const PLANES: usize> Automaton<PLANES> for Generations {
    #[inline(never)]
    fn step(&self, kernel: &Kernel, planes: &mut Planes<PLANES>, generations: u32, _odd: bool) {
        dispatch!(kernel.simd, simd => {
            for _ in 0..generations {
                let lived = planes[LIVE];
                // These rules have no B0, so every generation is the same step.
                kernel.step(&mut planes[LIVE], 1, false);
                self.decay(simd, planes, &lived);
            }
        });
    }

    fn narrow_to_live(planes: &mut Patches<PLANES>) {
        let (live, ages) = planes.split_at_mut(FIRST_STATE_BIT);
        for age_bit in ages {
            remove(&mut live[LIVE], age_bit);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::LifeRule;

    /// The state of the cell in column 30 of row 30.
    fn state_of_middle(planes: &[Block]) -> u16 {
        let mut age = 0u16;
        for (bit, plane) in planes[FIRST_STATE_BIT..].iter().enumerate() {
            age |= u16::from(plane.row(30) != 0) << bit;
        }
        if age == 0 {
            u16::from(planes[LIVE].row(30) != 0)
        } else {
            age + 1
        }
    }

    #[test]
    fn a_lone_cell_passes_through_every_state_and_is_gone() {
        let kernel = Kernel::new(LifeRule::default());
        for states in 3..=256 {
            let counter = Generations::new(states);
            let mut planes = [Block::EMPTY; 9];
            *planes[LIVE].row_mut(30) = 1 << 30;
            for expected in (2..states).chain([0, 0]) {
                counter.step(&kernel, &mut planes, 1, false);
                assert_eq!(state_of_middle(&planes), expected, "{states} states");
            }
        }
    }

    #[test]
    fn the_planes_hold_the_last_age_and_no_more() {
        let counts = [3, 4, 5, 6, 129, 130, 256].map(Generations::plane_count);
        assert_eq!(counts, [2, 3, 3, 4, 8, 9, 9]);
    }
}
