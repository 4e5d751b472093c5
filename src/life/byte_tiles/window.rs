//! What a rule reads and writes when it steps one rectangle of a tile.

use super::layout::include;
use crate::life::Rect;

/// Loops over a window run for a multiple of this many cells, the most that a vector holds, so that
/// they don't end with single cells. They may read up to this far beyond what they need.
pub const VECTOR_CELLS: usize = 64;
/// The most cells in a [`Span`]. A span's few buffers then fit in the first-level cache. It must be
/// at least the longest row of a window.
const MAX_SPAN_CELLS: usize = 3072;
/// The length of a buffer for a span, with room for loops that run over.
pub const SPAN_CAPACITY: usize = MAX_SPAN_CELLS + 4 * VECTOR_CELLS;
/// Rows are joined into one span only if fewer cells than this lie between them. Computing more
/// than that in vain takes longer than starting a loop.
const MAX_GAP: usize = 128;
/// The rows of a window are a multiple of this many cells apart, which keeps them aligned.
const ROW_ALIGNMENT: usize = 32;

/// A copy of the rectangle to be stepped, with the cells within range of it.
pub struct Window<'a> {
    /// Row by row, and then [`VECTOR_CELLS`] more.
    pub cells: &'a [u8],
    /// The distance between rows.
    pub stride: usize,
    pub range: usize,
    /// The size of the rectangle, without the cells round it.
    pub width: usize,
    pub height: usize,
}

/// Rows of the rectangle that are treated as one long row, with the margins between them.
///
/// A cell's neighbours are at the same offsets wherever it is, so a loop needn't know where rows
/// end. It gives nonsense for the margins, which is ignored. This keeps vectors full even when a
/// pattern is only a few cells wide.
#[derive(Clone, Copy)]
pub struct Span {
    pub first_row: usize,
    pub rows: usize,
    /// From the first cell of the first row to the last of the last, rounded up to whole vectors.
    pub length: usize,
}

/// The stride of the window round a rectangle of this `width`.
pub fn stride_for(width: usize, range: usize) -> usize {
    (width + 2 * range).next_multiple_of(ROW_ALIGNMENT)
}

impl<'a> Window<'a> {
    /// A whole row of the window. The rectangle's first row is number `range`.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &'a [u8] {
        &self.cells[row * self.stride..][..self.stride]
    }

    /// The offset of the first cell of `span`.
    #[inline(always)]
    pub fn start_of(&self, span: Span) -> usize {
        (span.first_row + self.range) * self.stride + self.range
    }

    /// The longest span that starts at this row of the rectangle.
    #[inline(always)]
    pub fn span_from(&self, first_row: usize) -> Span {
        let rows = if self.stride - self.width < MAX_GAP {
            (MAX_SPAN_CELLS / self.stride).min(self.height - first_row)
        } else {
            1
        };
        let cells = (rows - 1) * self.stride + self.width;
        Span {
            first_row,
            rows,
            length: cells.next_multiple_of(VECTOR_CELLS),
        }
    }
}

/// Writes the new rows of a rectangle into its tile, and notes where they differ from the old.
pub struct Output<'a> {
    /// The tile's cells, from the rectangle's corner on.
    cells: &'a mut [u8],
    side: usize,
    area: Rect,
    /// Counted from the rectangle's corner.
    changed: Option<Rect>,
}

impl<'a> Output<'a> {
    /// For `area` of a tile with this `side`.
    pub fn new(cells: &'a mut [u8], side: usize, area: Rect) -> Self {
        Self {
            cells: &mut cells[area.top as usize * side + area.left as usize..],
            side,
            area,
            changed: None,
        }
    }

    #[inline(always)]
    pub fn write_row(&mut self, row: usize, states: &[u8]) {
        let old = &mut self.cells[row * self.side..][..states.len()];
        if *old == *states {
            return;
        }
        // Only differences outside the columns that are known to have changed need to be found.
        let (mut start, mut end) = match self.changed {
            Some(changed) => (changed.left as usize, changed.right as usize + 1),
            None => (states.len(), 0),
        };
        if start > 0 && old[..start] != states[..start] {
            start = count_equal(old.iter().zip(states));
        }
        if end < states.len() && old[end..] != states[end..] {
            end = states.len() - count_equal(old.iter().zip(states).rev());
        }
        old.copy_from_slice(states);
        let columns = Rect::sized((start as i64, row as i64), (end - start) as i64, 1);
        include(&mut self.changed, columns);
    }

    /// The bounds of the cells that changed, counted from the tile's corner.
    pub fn changed(&self) -> Option<Rect> {
        Some(self.changed?.translated(self.area.corner()))
    }
}

/// How many pairs come before the first that differs.
#[inline(always)]
fn count_equal<'a>(pairs: impl Iterator<Item = (&'a u8, &'a u8)>) -> usize {
    pairs.take_while(|(old, new)| old == new).count()
}

/// `buffer` from its first cache line on, which drops up to [`VECTOR_CELLS`] bytes.
#[inline(always)]
pub fn aligned<T>(buffer: &mut [T]) -> &mut [T] {
    let offset = buffer.as_ptr().align_offset(VECTOR_CELLS);
    &mut buffer[offset.min(VECTOR_CELLS / size_of::<T>())..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_output_notes_the_bounds_of_what_changed() {
        let mut cells = [0; 64];
        let mut output = Output::new(&mut cells, 8, Rect::sized((1, 2), 6, 4));
        output.write_row(0, &[0, 0, 0, 0, 0, 0]);
        assert_eq!(output.changed(), None);
        output.write_row(1, &[0, 0, 7, 0, 0, 0]);
        assert_eq!(output.changed(), Some(Rect::of_cell((3, 3))));
        output.write_row(2, &[0, 0, 0, 0, 1, 0]);
        output.write_row(3, &[0, 1, 0, 0, 0, 0]);
        assert_eq!(output.changed(), Some(Rect::spanning((2, 3), (5, 5))));
        assert_eq!(cells[3 * 8 + 3], 7);
    }
}
