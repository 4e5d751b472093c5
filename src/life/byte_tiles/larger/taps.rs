//! Sums over any neighbourhood, at a cost that follows its outline and not its area.
//!
//! First each cell of the window is replaced by the running sum down its column. A stretch of a
//! column is then the running sum at its bottom, less the one just above its top. So a neighbourhood
//! comes down to a few *taps*: places where a running sum is read, each with a weight.
//!
//! ```text
//!                         -
//!       #               - . -
//!     # # #           - . . . -
//!   # # # # #         + . . . +
//!     # # #             + . +
//!       #                 +
//! ```
//!
//! The same trick works once more. Where equal taps lie along a diagonal, running sums of the
//! running sums in that direction replace the whole line by its two ends. A diamond of any size then
//! takes eight taps, and a circle takes fewer than four for each cell of its range.
//!
//! The sums run down and not along the rows, because a vector can then do many of them at once.

use std::collections::BTreeMap;

use super::lanes::{Lane, TERMS, combine, zero_terms};
use crate::life::WeightedRun;
use crate::life::byte_tiles::window::{SPAN_CAPACITY, Span, VECTOR_CELLS, Window};

/// How far east each plane of running sums moves with each row down. The first is of the cells, and
/// the others are of the first.
const SLOPES: [i32; 3] = [0, 1, -1];
/// Rows of zeros above a plane. A tap can be two rows above the window, and a cell to its left.
const BLANK_ROWS: usize = 3;
/// A line is replaced by its two ends only if it has more taps than that.
const MIN_LINE_LENGTH: i32 = 3;
/// Making the two diagonal planes takes about as long as this many taps.
const DIAGONAL_PLANES_COST: usize = 32;

/// A place in one of the planes of running sums, counted from the cell whose sum is wanted.
#[derive(Clone, Copy)]
struct Tap {
    plane: u8,
    dx: i16,
    dy: i16,
}

/// A neighbourhood, as the running sums to add up.
pub struct Taps {
    by_weight: BTreeMap<i32, Vec<Tap>>,
    count: usize,
    plane_count: usize,
    middle_weight: i32,
}

/// A weight for each offset up to `reach` away.
#[derive(Clone)]
struct Weights {
    reach: i32,
    values: Vec<i32>,
}

impl Weights {
    fn new(reach: i32) -> Self {
        let side = 2 * reach as usize + 1;
        Self {
            reach,
            values: vec![0; side * side],
        }
    }

    fn index(&self, dx: i32, dy: i32) -> usize {
        ((dy + self.reach) * (2 * self.reach + 1) + dx + self.reach) as usize
    }

    fn get(&self, dx: i32, dy: i32) -> i32 {
        if dx.abs().max(dy.abs()) > self.reach {
            return 0;
        }
        self.values[self.index(dx, dy)]
    }

    fn set(&mut self, dx: i32, dy: i32, weight: i32) {
        let index = self.index(dx, dy);
        self.values[index] = weight;
    }

    /// Every offset, row by row.
    fn offsets(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let reach = self.reach;
        (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| (dx, dy)))
    }
}

impl Taps {
    /// Taps for the sum over `runs`, but with the middle cell at [`Self::middle_weight`].
    pub fn new(runs: &[WeightedRun], range: u32) -> Self {
        let mut weights = Weights::new(range as i32 + 1);
        for run in runs {
            for dx in run.first_dx..=run.last_dx {
                weights.set(dx, run.dy, run.weight);
            }
        }
        // A hole in the middle column would take two more taps.
        let middle_weight = weights.get(0, -1);
        weights.set(0, 0, middle_weight);

        let mut outline = Weights::new(weights.reach);
        for (dx, dy) in weights.offsets() {
            outline.set(dx, dy, weights.get(dx, dy) - weights.get(dx, dy + 1));
        }
        let plain_count = outline.values.iter().filter(|&&weight| weight != 0).count();
        let diagonal = Self::of_outline(outline.clone(), SLOPES.len(), middle_weight);
        if diagonal.count + DIAGONAL_PLANES_COST < plain_count {
            return diagonal;
        }
        Self::of_outline(outline, 1, middle_weight)
    }

    /// Takes the lines out of `outline` for each diagonal plane, and gives a tap to what is left.
    fn of_outline(mut outline: Weights, plane_count: usize, middle_weight: i32) -> Self {
        let mut taps = Self {
            by_weight: BTreeMap::new(),
            count: 0,
            plane_count,
            middle_weight,
        };
        for plane in 1..plane_count {
            taps.take_lines(&mut outline, plane);
        }
        for (dx, dy) in outline.offsets() {
            taps.add(0, dx, dy, outline.get(dx, dy));
        }
        taps
    }

    /// Clears each line of equal weights that follows the slope of `plane`, and taps its ends.
    fn take_lines(&mut self, outline: &mut Weights, plane: usize) {
        let slope = SLOPES[plane];
        for (dx, dy) in outline.offsets() {
            let weight = outline.get(dx, dy);
            if weight == 0 {
                continue;
            }
            let mut length = 1;
            while outline.get(dx + length * slope, dy + length) == weight {
                length += 1;
            }
            if length < MIN_LINE_LENGTH {
                continue;
            }
            for step in 0..length {
                outline.set(dx + step * slope, dy + step, 0);
            }
            self.add(plane, dx - slope, dy - 1, -weight);
            self.add(plane, dx + (length - 1) * slope, dy + length - 1, weight);
        }
    }

    fn add(&mut self, plane: usize, dx: i32, dy: i32, weight: i32) {
        if weight == 0 {
            return;
        }
        self.count += 1;
        self.by_weight.entry(weight).or_default().push(Tap {
            plane: plane as u8,
            dx: dx as i16,
            dy: dy as i16,
        });
    }

    /// What a live cell adds to its own sum, which need not be what the rule says.
    pub fn middle_weight(&self) -> i32 {
        self.middle_weight
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn heap_bytes(&self) -> usize {
        let capacity: usize = self.by_weight.values().map(Vec::capacity).sum();
        capacity * size_of::<Tap>()
    }

    /// The lanes that [`TapSums`] needs to work in, for a window of this size.
    pub fn buffer_length(&self, stride: usize, rows: usize) -> usize {
        SPAN_CAPACITY + self.plane_count * plane_length(stride, rows)
    }
}

fn plane_length(stride: usize, rows: usize) -> usize {
    (BLANK_ROWS + rows) * stride + VECTOR_CELLS
}

/// The running sums of a window, ready to be tapped.
pub struct TapSums<'a, T> {
    taps: &'a Taps,
    planes: &'a [T],
    plane_length: usize,
}

impl<'a, T: Lane> TapSums<'a, T> {
    #[inline(always)]
    pub fn new(taps: &'a Taps, window: &Window<'_>, buffer: &'a mut [T]) -> Self {
        let stride = window.stride;
        let plane_length = plane_length(stride, window.height + 2 * window.range);
        let (running, planes) = buffer.split_at_mut(SPAN_CAPACITY);
        let planes = &mut planes[..taps.plane_count * plane_length];

        let (columns, diagonals) = planes.split_at_mut(plane_length);
        let (blank, filled) = columns.split_at_mut(BLANK_ROWS * stride);
        blank.fill(T::ZERO);
        accumulate(window.cells, T::of_state, &mut running[..stride], filled);
        for (plane, &slope) in diagonals.chunks_exact_mut(plane_length).zip(&SLOPES[1..]) {
            let step = stride.wrapping_add_signed(slope as isize);
            accumulate(&*columns, |sum: T| sum, &mut running[..step], plane);
        }
        Self {
            taps,
            planes,
            plane_length,
        }
    }

    /// Fills `sums` for `span`.
    #[inline(always)]
    pub fn sum(&self, window: &Window<'_>, span: Span, sums: &mut [T]) {
        let start = BLANK_ROWS * window.stride + window.start_of(span);
        sums.fill(T::ZERO);
        for (&weight, taps) in &self.taps.by_weight {
            let factor = T::wrapped(weight);
            for group in taps.chunks(TERMS) {
                let mut terms = zero_terms::<T>();
                for (term, tap) in terms.iter_mut().zip(group) {
                    let middle = usize::from(tap.plane) * self.plane_length + start;
                    let offset = isize::from(tap.dy) * window.stride as isize + isize::from(tap.dx);
                    *term = &self.planes[middle.wrapping_add_signed(offset)..];
                }
                match weight {
                    1 => combine(sums, terms, T::plus),
                    -1 => combine(sums, terms, T::minus),
                    _ => combine(sums, terms, |sum, total| sum.plus(total.times(factor))),
                }
            }
        }
    }
}

/// Sets each of `sums` to its own input plus the sum that is `running.len()` places before it.
///
/// A diagonal that leaves one side of the window thus comes back in at the other. That does no harm,
/// since only differences along a line are ever used.
#[inline(always)]
fn accumulate<U: Copy, T: Lane>(
    inputs: &[U],
    value_of: impl Fn(U) -> T,
    running: &mut [T],
    sums: &mut [T],
) {
    let step = running.len();
    running.fill(T::ZERO);
    for (sums, inputs) in sums.chunks_mut(step).zip(inputs.chunks(step)) {
        for ((total, sum), &input) in running.iter_mut().zip(sums).zip(inputs) {
            let new_total = total.plus(value_of(input));
            *total = new_total;
            *sum = new_total;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diamond_of_any_size_takes_few_taps() {
        for range in [20i32, 100] {
            let row = |dy: i32| WeightedRun {
                dy,
                first_dx: dy.abs() - range,
                last_dx: range - dy.abs(),
                weight: 1,
            };
            let runs: Vec<WeightedRun> = (-range..=range).map(row).collect();
            assert_eq!(Taps::new(&runs, range as u32).count(), 8);
        }
    }
}
