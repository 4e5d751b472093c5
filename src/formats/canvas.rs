//! Where readers put cells, within the limits on size and position.

use super::{MAX_CELLS, MAX_NODES, ReadError};
use crate::life::{Builder, Cell, Cells, LIMIT, Rect};

/// The most 32x32 squares with a live cell. The rest of the nodes are left for the branches.
pub const MAX_LEAVES: usize = MAX_NODES / 2;

/// Collects the live cells of a file, and fails as soon as they pass a limit.
#[derive(Default)]
pub struct Canvas {
    builder: Builder,
    /// A cell that is added twice counts twice, so the limit on this also limits the work.
    cells_added: u64,
}

impl Canvas {
    /// Adds a row of up to 64 cells, with the lowest bit at `(x, y)`.
    #[inline]
    pub fn add_bits(&mut self, (x, y): Cell, bits: u64) -> Result<(), ReadError> {
        if bits == 0 {
            return Ok(());
        }
        if !Rect::PLANE.contains((x, y)) || x + i64::from(bits.ilog2()) >= LIMIT {
            return Err(ReadError::OutOfRange);
        }
        self.builder.add_bits((x, y), bits);
        if self.builder.leaf_count() > MAX_LEAVES {
            return Err(ReadError::TooManyNodes);
        }
        self.cells_added += u64::from(bits.count_ones());
        if self.cells_added > MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        Ok(())
    }

    /// Adds `length` live cells in a row, from `(x, y)` rightwards.
    pub fn add_run(&mut self, (x, y): Cell, length: u64) -> Result<(), ReadError> {
        // Refuse a huge count before drawing any of it.
        if self.cells_added.saturating_add(length) > MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        let mut drawn = 0;
        while drawn < length {
            let width = (length - drawn).min(64);
            let bits = u64::MAX >> (64 - width);
            self.add_bits((x.saturating_add_unsigned(drawn), y), bits)?;
            drawn += width;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Cells, ReadError> {
        self.builder
            .build_within(MAX_NODES)
            .ok_or(ReadError::TooManyNodes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_may_be_longer_than_a_word() {
        let mut canvas = Canvas::default();
        canvas.add_run((-3, 7), 130).unwrap();
        let cells = canvas.finish().unwrap();
        assert_eq!(cells.population(), 130);
        assert_eq!(cells.bounds(), Some(Rect::sized((-3, 7), 130, 1)));
    }

    #[test]
    fn a_row_must_end_within_the_plane() {
        let mut canvas = Canvas::default();
        let last_column = (LIMIT - 1, 0);
        assert_eq!(canvas.add_bits(last_column, 0b01), Ok(()));
        assert_eq!(
            canvas.add_bits(last_column, 0b10),
            Err(ReadError::OutOfRange)
        );
    }
}
