//! From a cell's state and its sum to its next state.
//!
//! Most rules give birth and survival as a few intervals of sums. A vector tests many cells against
//! one interval at once, but can't look them up in a table. So each interval gets a pass of its own,
//! and the table is for rules with a great many.

use super::lanes::Lane;
use crate::life::LargerRule;
use crate::life::tiles::OutOfTiles;

/// With more intervals than this, looking up each cell in turn is quicker.
const MAX_INTERVALS: usize = 24;
/// Making a table looks whether it should stop after this many sums, well under a millisecond.
const SUMS_BETWEEN_CHECKS: usize = 1 << 16;

/// One generation's rule for births, survivals and decay.
pub struct Transitions {
    /// For a dead cell, and for a live one.
    tables: [Table; 2],
    /// The same as the tables, unless that takes too many intervals.
    intervals: Option<Vec<Interval>>,
    last_state: u8,
}

/// Whether a cell is alive next, for each sum from `first_sum` on.
struct Table {
    first_sum: i32,
    lives: Vec<bool>,
}

/// Consecutive sums with which a cell in `state` is alive next.
struct Interval {
    state: u8,
    first_sum: i32,
    length: usize,
}

impl Transitions {
    /// The memory that the tables take for each sum that the rule can have.
    pub const BYTES_PER_SUM: usize = 2;

    /// For sums in which a live cell's is greater than the rule's own by `live_excess`.
    pub fn new(
        rule: &LargerRule,
        odd: bool,
        live_excess: i32,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, OutOfTiles> {
        let births = Table::new(rule, |sum| rule.is_born(sum, odd), should_stop)?;
        let mut survivals = Table::new(rule, |sum| rule.survives(sum, odd), should_stop)?;
        survivals.first_sum += live_excess;

        let all_intervals = births.intervals(0).chain(survivals.intervals(1));
        let intervals: Vec<Interval> = all_intervals.take(MAX_INTERVALS + 1).collect();
        Ok(Self {
            tables: [births, survivals],
            intervals: (intervals.len() <= MAX_INTERVALS).then_some(intervals),
            last_state: (rule.state_count() - 1) as u8,
        })
    }

    pub fn heap_bytes(&self) -> usize {
        self.tables[0].lives.len() * Self::BYTES_PER_SUM
    }

    /// Fills `next` from the cells' `sums` and `states`.
    #[inline(always)]
    pub fn apply<T: Lane>(&self, sums: &[T], states: &[u8], next: &mut [u8]) {
        if let Some(intervals) = &self.intervals {
            next.fill(0);
            for interval in intervals {
                interval.mark_living(sums, states, next);
            }
        } else {
            self.look_up_living(sums, states, next);
        }
        // With two states, every other cell is empty already.
        if self.last_state > 1 {
            add_decay(states, self.last_state, next);
        }
    }

    /// Sets `next` to 1 for the cells that will be alive, and to 0 for the rest.
    #[inline(always)]
    fn look_up_living<T: Lane>(&self, sums: &[T], states: &[u8], next: &mut [u8]) {
        for (next, (&sum, &state)) in next.iter_mut().zip(sums.iter().zip(states)) {
            let table = &self.tables[usize::from(state & 1)];
            let index = sum.minus(T::wrapped(table.first_sum)).index();
            // The margins of a span can have any sum at all.
            let lives = table.lives.get(index).copied().unwrap_or(false);
            *next = u8::from(lives) & u8::from(state <= 1);
        }
    }
}

impl Table {
    fn new(
        rule: &LargerRule,
        is_alive_next: impl Fn(i32) -> bool,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, OutOfTiles> {
        let sums = rule.sum_range();
        let first_sum = *sums.start();
        let mut lives = Vec::with_capacity(sums.end().abs_diff(first_sum) as usize + 1);
        for sum in sums {
            lives.push(is_alive_next(sum));
            if lives.len().is_multiple_of(SUMS_BETWEEN_CHECKS) && should_stop() {
                return Err(OutOfTiles);
            }
        }
        Ok(Self { first_sum, lives })
    }

    fn intervals(&self, state: u8) -> impl Iterator<Item = Interval> {
        let mut next_sum = self.first_sum;
        self.lives.chunk_by(|a, b| a == b).filter_map(move |run| {
            let interval = Interval {
                state,
                first_sum: next_sum,
                length: run.len(),
            };
            next_sum += run.len() as i32;
            run[0].then_some(interval)
        })
    }
}

impl Interval {
    /// Sets `next` to 1 for the cells that this interval brings to life or keeps alive.
    #[inline(always)]
    fn mark_living<T: Lane>(&self, sums: &[T], states: &[u8], next: &mut [u8]) {
        let wanted_state = self.state;
        let first_sum = T::wrapped(self.first_sum);
        let max_excess = T::wrapped(self.length as i32 - 1);
        for (next, (&sum, &state)) in next.iter_mut().zip(sums.iter().zip(states)) {
            // A sum below the interval wraps round to a large excess.
            let is_within = sum.minus(first_sum) <= max_excess;
            *next |= u8::from(is_within) & u8::from(state == wanted_state);
        }
    }
}

/// Moves on by one state each occupied cell that `next` doesn't show as alive.
#[inline(always)]
fn add_decay(states: &[u8], last_state: u8, next: &mut [u8]) {
    for (next, &state) in next.iter_mut().zip(states) {
        let decays = u8::from(*next == 0) & u8::from(state != 0) & u8::from(state != last_state);
        *next |= state.wrapping_add(1) & decays.wrapping_neg();
    }
}
