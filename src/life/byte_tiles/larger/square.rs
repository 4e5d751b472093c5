//! Sums over a full square, at a cost that hardly depends on its size.
//!
//! A square is a row of columns. Each column's sum is kept as the square moves down: the cell that
//! enters is added, and the cell that leaves is taken off. A vector does that for many columns.
//!
//! The same trick along a row would be one cell at a time, since each sum needs the last. So short
//! rows of columns are added in blocks instead. One pass adds up every 4 columns in a row, the next
//! every 4 of those blocks, and so on, and the digits of the square's side in base 4 tell how many
//! blocks of each size make it up:
//!
//! ```text
//! 27 = 3 x 1 + 2 x 4 + 1 x 16      |.|.|.|....|....|................|
//! ```

use super::lanes::{Lane, TERMS, combine, zero_terms};
use crate::life::byte_tiles::window::{SPAN_CAPACITY, Span, VECTOR_CELLS, Window};

/// The lanes that [`SquareSums`] needs to work in.
pub const BUFFER_LENGTH: usize = 3 * SPAN_CAPACITY;
/// A square with a longer side takes so many passes that one cell at a time is quicker.
const MAX_SIDE_FOR_BLOCKS: usize = 128;

/// The sums of a window's squares, from the top down.
pub struct SquareSums<'a, T> {
    /// The sum of each column of the next row's squares, but for its bottom cell.
    running: &'a mut [T],
    /// The whole columns, for each row of a span.
    columns: &'a mut [T],
    spare: &'a mut [T],
}

impl<'a, T: Lane> SquareSums<'a, T> {
    #[inline(always)]
    pub fn new(window: &Window<'_>, buffer: &'a mut [T]) -> Self {
        let (running, rest) = buffer.split_at_mut(SPAN_CAPACITY);
        let (columns, spare) = rest.split_at_mut(SPAN_CAPACITY);
        let running = &mut running[..window.stride];
        running.fill(T::ZERO);
        for row in 0..2 * window.range {
            for (sum, &state) in running.iter_mut().zip(window.row(row)) {
                *sum = sum.plus(T::of_state(state));
            }
        }
        Self {
            running,
            columns,
            spare,
        }
    }

    /// Fills `sums` for `span`, which must follow the last one.
    #[inline(always)]
    pub fn sum_next(&mut self, window: &Window<'_>, span: Span, sums: &mut [T]) {
        for offset in 0..span.rows {
            let top = span.first_row + offset;
            let entering = window.row(top + 2 * window.range);
            let states = entering.iter().zip(window.row(top));
            let columns = &mut self.columns[offset * window.stride..][..window.stride];
            let totals = self.running.iter_mut().zip(columns);
            for ((running, column), (&entering, &leaving)) in totals.zip(states) {
                let whole = running.plus(T::of_state(entering));
                *column = whole;
                *running = whole.minus(T::of_state(leaving));
            }
        }
        let side = 2 * window.range + 1;
        if side <= MAX_SIDE_FOR_BLOCKS {
            add_in_blocks(&mut *self.columns, &mut *self.spare, side, sums);
        } else {
            add_by_sliding(&*self.columns, side, sums);
        }
    }
}

/// Sets each of `sums` to the total of the `side` values from its index on. The values are spoilt.
#[inline(always)]
fn add_in_blocks<'a, T: Lane>(
    mut blocks: &'a mut [T],
    mut spare: &'a mut [T],
    side: usize,
    sums: &mut [T],
) {
    sums.fill(T::ZERO);
    let mut block_size = 1;
    let mut covered = 0;
    loop {
        let digit = (side - covered) / block_size % TERMS;
        if digit > 0 {
            let terms = block_terms(&blocks[covered..], block_size, digit);
            combine(sums, terms, T::plus);
            covered += digit * block_size;
        }
        if covered == side {
            return;
        }
        let terms = block_terms(&*blocks, block_size, TERMS);
        block_size *= TERMS;
        let length = (sums.len() + side - block_size).next_multiple_of(VECTOR_CELLS);
        combine(&mut spare[..length], terms, |_, total| total);
        std::mem::swap(&mut blocks, &mut spare);
    }
}

/// The terms that add up `count` blocks in a row.
#[inline(always)]
fn block_terms<T: Lane>(blocks: &[T], block_size: usize, count: usize) -> [&[T]; TERMS] {
    let mut terms = zero_terms::<T>();
    for (index, term) in terms.iter_mut().enumerate().take(count) {
        *term = &blocks[index * block_size..];
    }
    terms
}

/// Sets each of `sums` to the total of the `side` values from its index on.
#[inline(always)]
fn add_by_sliding<T: Lane>(values: &[T], side: usize, sums: &mut [T]) {
    let mut total = T::ZERO;
    for &value in &values[..side] {
        total = total.plus(value);
    }
    // The differences are found first, by vectors, so that a cell waits for only one addition.
    for (sum, (&entering, &leaving)) in sums.iter_mut().zip(values[side..].iter().zip(values)) {
        *sum = entering.minus(leaving);
    }
    for sum in sums {
        let difference = *sum;
        *sum = total;
        total = total.plus(difference);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_add_up_rows_of_any_length() {
        let values: Vec<u16> = (0..512).map(|index| index * 37 % 101).collect();
        for side in (3..200).step_by(2) {
            let totals = values.windows(side).map(|row| row.iter().sum::<u16>());
            let expected: Vec<u16> = totals.take(64).collect();
            let mut sums = vec![0u16; 64];
            add_by_sliding::<u16>(&values, side, &mut sums);
            assert_eq!(sums, expected, "sliding {side}");
            let mut blocks = values.clone();
            add_in_blocks::<u16>(&mut blocks, &mut [0; 512], side, &mut sums);
            assert_eq!(sums, expected, "blocks of {side}");
        }
    }
}
