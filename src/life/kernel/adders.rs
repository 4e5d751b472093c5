//! Counts the neighbours of a whole vector of cells at once, with bit-sliced adders.
//!
//! A count is not kept as a number for each cell. It is sliced into bit planes: one vector holds
//! the ones bit of every cell's count, another the twos bit, and so on. Adding is then what a
//! hardware adder does, with a bitwise operation for each gate. For two bits, the ones are `a ^ b`
//! and the twos are `a & b`.
//!
//! The eight neighbours are added in two stages. First each row is added to itself, shifted west
//! and east. Those sums serve the rows on both sides, so they are worked out only once. Then the
//! sums of three rows are added, plane by plane:
//!
//! ```text
//!                                        twos    ones
//!   row above     NW + N + NE     =       a2      a1
//!   own row        W   +    E     =       b2      b1
//!   row below     SW + S + SE     =       c2      c1
//!                                         |       |
//!                                 fours, twos   carry, ones
//!
//!   count = ones + 2 * (carry + twos) + 4 * fours
//! ```
//!
//! The last addition, of `carry` and `twos`, is left to the rule, because Life can do without it.
//! Smaller neighbourhoods differ only in the first stage.

use fearless_simd::{Simd, prelude::*};

use super::stripes::{Stripes, Sum, for_each_stripe};

// The shapes of neighbourhood. They are numbers because an enum can't be a const parameter.
pub const MOORE: u8 = 0;
pub const HEXAGONAL: u8 = 1;
pub const VON_NEUMANN: u8 = 2;

/// A vector of rows, and what they add to the counts of the cells near them.
#[derive(Clone, Copy)]
struct RowSums<V> {
    cells: V,
    for_row_below: Sum<V>,
    for_own_row: Sum<V>,
    for_row_above: Sum<V>,
}

/// The number of live neighbours of each cell, with one addition left undone.
pub struct Count<V> {
    pub ones: V,
    /// The carry from adding the ones. It counts for two, as `twos` does.
    pub carry: V,
    pub twos: V,
    pub fours: V,
}

/// A rule that turns cells and their counts into their next states.
pub trait Transition<S, V> {
    fn next_state(&mut self, cells: V, count: Count<V>) -> V;
}

/// A half adder: the sum of two bits, for every cell at once.
#[inline(always)]
fn add_two<S: Simd, B: Stripes<S>>(a: B::Vector, b: B::Vector) -> Sum<B::Vector> {
    Sum {
        ones: a ^ b,
        twos: a & b,
    }
}

/// The first stage, which adds along the rows.
#[inline(always)]
fn row_sums<S: Simd, B: Stripes<S>, const SHAPE: u8>(cells: B::Vector) -> RowSums<B::Vector> {
    // The lowest bit is the leftmost, so `<<` brings each cell the state of its west neighbour.
    let west = cells << 1;
    let east = cells >> 1;
    let for_own_row = add_two::<S, B>(west, east);
    match SHAPE {
        MOORE => {
            let all_three = B::add(west, east, cells);
            RowSums {
                cells,
                for_row_below: all_three,
                for_own_row,
                for_row_above: all_three,
            }
        }
        // The hexagonal neighbourhood leaves out the north-east and the south-west.
        HEXAGONAL => RowSums {
            cells,
            for_row_below: add_two::<S, B>(west, cells),
            for_own_row,
            for_row_above: add_two::<S, B>(east, cells),
        },
        // The von Neumann neighbourhood leaves out all four corners.
        _ => {
            let middle_only = Sum {
                ones: cells,
                twos: B::Vector::splat(cells.token(), 0),
            };
            RowSums {
                cells,
                for_row_below: middle_only,
                for_own_row,
                for_row_above: middle_only,
            }
        }
    }
}

/// The second stage, which adds the sums of three rows.
#[inline(always)]
fn count_neighbours<S: Simd, B: Stripes<S>>(
    above: Sum<B::Vector>,
    beside: Sum<B::Vector>,
    below: Sum<B::Vector>,
) -> Count<B::Vector> {
    let low = B::add(above.ones, beside.ones, below.ones);
    let high = B::add(above.twos, beside.twos, below.twos);
    Count {
        ones: low.ones,
        carry: low.twos,
        twos: high.ones,
        fours: high.twos,
    }
}

/// Advances `block` in place, sweeping through its stripes once for each generation.
///
/// A stripe can be overwritten as soon as it is stepped, because by then all that the next stripe
/// needs of its old cells is in `above`.
#[inline(always)]
pub fn sweep<S: Simd, B: Stripes<S>, const SHAPE: u8>(
    block: &mut B,
    generations: u32,
    transition: &mut impl Transition<S, B::Vector>,
) {
    for _ in 0..generations {
        let ends = block.ends();
        let mut above = row_sums::<S, B, SHAPE>(ends.above_first).for_row_below;
        let mut current = row_sums::<S, B, SHAPE>(block.get(0));
        for_each_stripe!(stripe in B, {
            let is_last = stripe + 1 == B::COUNT;
            let below = if is_last { ends.below_last } else { block.get(stripe + 1) };
            let next = row_sums::<S, B, SHAPE>(below);
            let count = count_neighbours::<S, B>(above, current.for_own_row, next.for_row_above);
            block.set(stripe, transition.next_state(current.cells, count));
            above = current.for_row_below;
            current = next;
        });
        // Nothing else reads what the last stripe assigns, which the compiler would warn about.
        let _ = (above, current);
    }
}

/// Conway's rule: a cell lives if it has three neighbours, or has two and is alive already.
struct Life;

impl<S: Simd, V: SimdInt<S>> Transition<S, V> for Life {
    #[inline(always)]
    fn next_state(&mut self, cells: V, count: Count<V>) -> V {
        let two_or_three = (count.carry ^ count.twos) & !count.fours;
        (count.ones | cells) & two_or_three
    }
}

#[inline(always)]
pub fn run_life<S: Simd>(block: &mut impl Stripes<S>, generations: u32) {
    sweep::<S, _, MOORE>(block, generations, &mut Life);
}
