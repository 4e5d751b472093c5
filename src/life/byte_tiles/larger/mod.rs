//! Larger than Life: the weighted sum round each cell, and then its next state.
//!
//! Every loop here does the same few things to each element of some slices, so that the compiler
//! vectorises it. Everything that is called from the `dispatch!` is `#[inline(always)]`, because
//! only inlined code is compiled for the instruction set that was chosen at run time.

mod lanes;
mod square;
mod taps;
mod transitions;

use fearless_simd::{Level, dispatch};

use self::lanes::Lane;
use self::square::SquareSums;
use self::taps::{TapSums, Taps};
use self::transitions::Transitions;
use super::window::{Output, SPAN_CAPACITY, VECTOR_CELLS, Window};
use crate::life::tiles::OutOfTiles;
use crate::life::{LargerRule, Options};

/// The work on a cell, counted in additions of one lane, besides any taps.
const BASE_ADDITIONS: usize = 16;

/// A Larger than Life rule, compiled to loops over rows.
pub struct LargerStepper {
    simd: Level,
    /// `None` for a full square, which has a quicker way.
    taps: Option<Taps>,
    /// For even generations and, if the rule strobes, for odd ones.
    phases: Vec<Transitions>,
    /// The size of the narrowest [`Lane`] that can tell all the rule's sums apart.
    lane_bytes: usize,
}

/// The sums of one window, in the making.
enum Sums<'a, T> {
    Square(SquareSums<'a, T>),
    Taps(TapSums<'a, T>),
}

impl LargerStepper {
    /// It fails if the rule's tables don't fit in the memory cap, or once `should_stop` says so.
    pub fn new(
        rule: &LargerRule,
        options: &Options,
        should_stop: &dyn Fn() -> bool,
    ) -> Result<Self, OutOfTiles> {
        // The middle cell is added with whatever weight is quickest. It counts only when it is
        // alive, so moving the sums that survive makes up for the difference.
        let taps = (!rule.is_full_square()).then(|| Taps::new(rule.runs(), rule.range()));
        let used_weight = taps.as_ref().map_or(1, Taps::middle_weight);
        let live_excess = used_weight - middle_weight(rule);

        let sums = rule.sum_range();
        let spread = sums.end().abs_diff(*sums.start()) as usize;
        let phase_count = if rule.strobes() { 2 } else { 1 };
        if spread.saturating_mul(phase_count * Transitions::BYTES_PER_SUM) > options.memory {
            return Err(OutOfTiles);
        }
        let mut phases = Vec::new();
        for odd in [false, true].into_iter().take(phase_count) {
            phases.push(Transitions::new(rule, odd, live_excess, should_stop)?);
        }
        let lane_bytes = match spread {
            0..=0xFF => 1,
            0x100..=0xFFFF => 2,
            _ => 4,
        };
        Ok(Self {
            simd: options.simd,
            taps,
            phases,
            lane_bytes,
        })
    }

    /// The work on a cell, counted in additions of one byte.
    pub fn cell_cost(&self) -> u64 {
        let additions = BASE_ADDITIONS + self.taps.as_ref().map_or(0, Taps::count);
        (additions * self.lane_bytes) as u64
    }

    pub fn heap_bytes(&self) -> usize {
        let tables: usize = self.phases.iter().map(Transitions::heap_bytes).sum();
        tables + self.taps.as_ref().map_or(0, Taps::heap_bytes)
    }

    /// How many words [`step`](Self::step) needs for a window of this size, with room to align them.
    pub fn word_count(&self, stride: usize, rows: usize) -> usize {
        let buffer_length = match &self.taps {
            Some(taps) => taps.buffer_length(stride, rows),
            None => square::BUFFER_LENGTH,
        };
        let bytes = (SPAN_CAPACITY + buffer_length) * self.lane_bytes + VECTOR_CELLS;
        bytes.div_ceil(size_of::<u32>())
    }

    /// Steps the rectangle in `window`, with `words` and `states` as room to work in.
    pub fn step(
        &self,
        window: &Window<'_>,
        odd: bool,
        words: &mut [u32],
        states: &mut [u8],
        output: &mut Output<'_>,
    ) {
        match self.lane_bytes {
            1 => self.step_in::<u8>(window, odd, words, states, output),
            2 => self.step_in::<u16>(window, odd, words, states, output),
            _ => self.step_in::<u32>(window, odd, words, states, output),
        }
    }

    #[inline(never)]
    fn step_in<T: Lane>(
        &self,
        window: &Window<'_>,
        odd: bool,
        words: &mut [u32],
        states: &mut [u8],
        output: &mut Output<'_>,
    ) {
        let lanes: &mut [T] = bytemuck::cast_slice_mut(words);
        dispatch!(self.simd, _simd => self.step_spans(window, odd, lanes, states, output));
    }

    #[inline(always)]
    fn step_spans<T: Lane>(
        &self,
        window: &Window<'_>,
        odd: bool,
        lanes: &mut [T],
        states: &mut [u8],
        output: &mut Output<'_>,
    ) {
        let transitions = &self.phases[usize::from(odd) % self.phases.len()];
        let (span_sums, buffer) = lanes.split_at_mut(SPAN_CAPACITY);
        let mut source = match &self.taps {
            Some(taps) => Sums::Taps(TapSums::new(taps, window, buffer)),
            None => Sums::Square(SquareSums::new(window, buffer)),
        };
        let mut row = 0;
        while row < window.height {
            let span = window.span_from(row);
            let sums = &mut span_sums[..span.length];
            match &mut source {
                Sums::Square(square) => square.sum_next(window, span, sums),
                Sums::Taps(taps) => taps.sum(window, span, sums),
            }
            let old_states = &window.cells[window.start_of(span)..][..span.length];
            transitions.apply(&*sums, old_states, &mut states[..span.length]);
            for offset in 0..span.rows {
                let new_states = &states[offset * window.stride..][..window.width];
                output.write_row(row + offset, new_states);
            }
            row += span.rows;
        }
    }
}

/// What a live cell adds to its own sum under `rule`.
fn middle_weight(rule: &LargerRule) -> i32 {
    rule.runs()
        .iter()
        .find(|run| run.dy == 0 && (run.first_dx..=run.last_dx).contains(&0))
        .map_or(0, |run| run.weight)
}
