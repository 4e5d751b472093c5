//! What a [`Universe`](super::Universe) asks of an engine, whatever its rule.
//!
//! There are two kinds of engine, and each family of rules brings its own of either. A universe
//! calls one for whole rounds and steps, so the dynamic call costs nothing that can be measured.

use std::num::NonZero;

use num_bigint::BigUint;

use super::Cells;
use super::hashlife::{AllocError, StepError};
use super::team::Helpers;
use super::tiles::{OutOfTiles, RunOutcome};

/// An engine that cuts the board into tiles, and computes every cell of those that are changing.
///
/// It advances in *rounds*, each of which takes all the tiles forward by the same number of
/// generations, its *stride*. The cells can be read between any two rounds.
pub trait TileEngine: Send + Sync {
    /// Advances by up to `generations`. It returns early if `should_stop` after some round, near
    /// the end of the plane, and on finding a period, which the next call then uses.
    fn run(
        &mut self,
        generations: &BigUint,
        helpers: Option<&Helpers>,
        should_stop: &dyn Fn() -> bool,
    ) -> RunOutcome;

    /// Advances by `stride` generations, which is at most [`Self::longest_stride`]. The work is
    /// shared with any `helpers`.
    fn round(&mut self, stride: u32, helpers: Option<&Helpers>) -> Result<(), OutOfTiles>;

    /// The most generations that one round can advance.
    fn longest_stride(&self) -> u32;

    /// Whether cells are so near the end of the plane that another round might carry them over it.
    fn is_near_limit(&self) -> bool;

    /// How many cells the tiles cover, whether awake or asleep.
    fn area(&self) -> usize;

    /// The share of the tiles' cells that are alive.
    fn density(&self) -> f64;

    fn cells(&self) -> Cells;
}

/// An engine that stores equal squares once, and remembers their futures.
///
/// Every change is all or nothing: after an error, the pattern is as it was before.
pub trait HashEngine: Send + Sync {
    /// Replaces the pattern, keeping all that is known about squares if there is room for it.
    fn load(&mut self, cells: &Cells) -> Result<(), AllocError>;

    fn cells(&self) -> Cells;

    /// Whether fewer than `limit` squares of 32x32 cells are occupied, repeats included. Counting
    /// stops at the limit, so this is quick however large the pattern is.
    fn has_fewer_leaves_than(&self, limit: u64) -> bool;

    /// The memory that counts against the engine's cap.
    fn bytes(&self) -> usize;

    /// Frees the nodes that the pattern doesn't need. With `keep_results`, what is known about the
    /// future of its squares is kept too.
    fn collect(&mut self, keep_results: bool) -> Result<(), AllocError>;

    /// Advances the pattern. On a board with edges, the step must be a single generation.
    fn step(&mut self, step: &Step) -> Result<(), StepError>;
}

/// A step that a [`HashEngine`] is asked to take.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub size: StepSize,
    /// Whether it starts from an odd generation of a strobing rule. Only a single generation may.
    pub odd: bool,
    /// Threads to share the work with. They never change the result.
    pub helpers: Option<&'a Helpers>,
    pub should_stop: &'a dyn Fn() -> bool,
}

/// The generations in a step of HashLife: an odd count times a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StepSize {
    count: u32,
    exponent: u32,
}

impl StepSize {
    pub const ONE: Self = Self::power(0);

    /// 2^`exponent` generations.
    pub const fn power(exponent: u32) -> Self {
        Self { count: 1, exponent }
    }

    /// The generations that 32 bits of `generations` stand for, from bit `lowest` up to but not
    /// including bit `end`. `None` if those bits are all zero.
    pub fn of_bits(generations: &BigUint, lowest: u32, end: u32) -> Option<Self> {
        let bits = lowest..end.min(lowest + u32::BITS);
        let count = bits.rfold(0, |count, bit| {
            2 * count + u32::from(generations.bit(bit.into()))
        });
        let zeros = NonZero::new(count)?.trailing_zeros();
        Some(Self {
            count: count >> zeros,
            exponent: lowest + zeros,
        })
    }

    pub fn count(self) -> u32 {
        self.count
    }

    pub fn exponent(self) -> u32 {
        self.exponent
    }

    /// The exponent of the largest power of two that is not more than this.
    pub fn log2(self) -> u32 {
        self.exponent + self.count.ilog2()
    }

    pub fn generations(self) -> BigUint {
        BigUint::from(self.count) << self.exponent
    }

    /// What is left after 2^`exponent` generations, if this is more than those. It must be less than
    /// 2^(`exponent` + 1), so a power of two never has anything left.
    #[inline(always)]
    pub fn after_power(self, exponent: u32) -> Option<Self> {
        if self.log2() < exponent || self.count == 1 {
            return None;
        }
        Some(Self {
            count: self.count - (1 << (exponent - self.exponent)),
            ..self
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_takes_a_stretch_of_bits() {
        let generations = BigUint::from(0b1_0110_1000u32);
        let size_of = |lowest, end| StepSize::of_bits(&generations, lowest, end);
        assert_eq!(size_of(0, 7).unwrap().generations(), 0b110_1000u32.into());
        assert_eq!(
            size_of(4, 500).unwrap().generations(),
            0b1_0110_0000u32.into()
        );
        assert_eq!(size_of(0, 4), Some(StepSize::power(3)));
        assert_eq!(size_of(0, 3), None);
    }

    #[test]
    fn only_a_step_beyond_a_power_has_something_left_after_it() {
        let twenty = StepSize::of_bits(&20u32.into(), 0, 32).unwrap();
        assert_eq!(twenty.after_power(4), Some(StepSize::power(2)));
        assert_eq!(twenty.after_power(5), None);
        assert_eq!(StepSize::power(4).after_power(4), None);
    }
}
