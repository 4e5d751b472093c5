//! Where readers put cells that have states, within the limits on size and position.

use super::canvas::MAX_LEAVES;
use super::{MAX_CELLS, MAX_NODES, ReadError};
use crate::life::{Cell, Cells, Rect, StateBuilder};

/// The most cells that are gathered before they are drawn. Drawing a stretch of a row costs far less
/// than drawing each of its runs, but the gaps in it are drawn too.
const MAX_STRETCH: usize = 256;

/// Collects the occupied cells of a file, and fails as soon as they pass a limit. The limits on
/// nodes are shared between the trees that hold the states, so they bound memory as for two states.
#[derive(Default)]
pub struct StateCanvas {
    builder: StateBuilder,
    /// The states that have not been drawn yet, from `stretch_start` rightwards.
    stretch: Vec<u8>,
    stretch_start: Cell,
    cells_added: u64,
    max_state: u8,
}

impl StateCanvas {
    /// Adds `length` cells in `state`, from `(x, y)` rightwards. Neither number is 0, and no cell
    /// is added twice.
    #[inline]
    pub fn add_run(&mut self, (x, y): Cell, length: u64, state: u8) -> Result<(), ReadError> {
        self.cells_added = self.cells_added.saturating_add(length);
        if self.cells_added > MAX_CELLS {
            return Err(ReadError::TooManyCells);
        }
        let end_x = x.saturating_add_unsigned(length);
        if !Rect::PLANE.contains((x, y)) || !Rect::PLANE.contains((end_x - 1, y)) {
            return Err(ReadError::OutOfRange);
        }
        self.max_state = self.max_state.max(state);

        let mut next_x = x;
        while next_x < end_x {
            let offset = self.place_in_stretch((next_x, y))?;
            let width = (end_x - next_x).min((MAX_STRETCH - offset) as i64);
            self.stretch.resize(offset, 0);
            self.stretch.resize(offset + width as usize, state);
            next_x += width;
        }
        Ok(())
    }

    /// The index of a cell in the stretch. If it isn't ahead within that, it starts a new stretch.
    #[inline(always)]
    fn place_in_stretch(&mut self, (x, y): Cell) -> Result<usize, ReadError> {
        let offset = x - self.stretch_start.0;
        let free = self.stretch.len() as i64..MAX_STRETCH as i64;
        if y == self.stretch_start.1 && free.contains(&offset) {
            return Ok(offset as usize);
        }
        self.draw_stretch()?;
        self.stretch_start = (x, y);
        Ok(0)
    }

    fn draw_stretch(&mut self) -> Result<(), ReadError> {
        self.builder.add_row(self.stretch_start, &self.stretch);
        self.stretch.clear();
        if self.builder.leaf_count() * self.tree_count() > MAX_LEAVES {
            return Err(ReadError::TooManyNodes);
        }
        Ok(())
    }

    /// One tree for the occupied cells, and one for each bit of the highest state less 1.
    fn tree_count(&self) -> usize {
        let plane_count = u8::BITS - self.max_state.saturating_sub(1).leading_zeros();
        1 + plane_count as usize
    }

    pub fn finish(mut self) -> Result<Cells, ReadError> {
        self.draw_stretch()?;
        self.builder
            .build_within(MAX_NODES)
            .ok_or(ReadError::TooManyNodes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::LIMIT;

    #[test]
    fn runs_may_be_longer_than_a_stretch_and_far_apart() {
        let mut canvas = StateCanvas::default();
        canvas.add_run((3, 0), 600, 2).unwrap();
        canvas.add_run((605, 0), 1, 255).unwrap();
        canvas.add_run((5000, 0), 2, 1).unwrap();
        canvas.add_run((5003, 1), 1, 2).unwrap();
        let cells = canvas.finish().unwrap();
        assert_eq!(cells.state_counts(), [(1, 2), (2, 601), (255, 1)]);
        let probes = [(602, 0), (603, 0), (605, 0), (5001, 0), (5003, 1)];
        assert_eq!(probes.map(|cell| cells.state_at(cell)), [2, 0, 255, 1, 2]);
    }

    #[test]
    fn a_run_must_end_within_the_plane() {
        let mut canvas = StateCanvas::default();
        let outcome = canvas.add_run((LIMIT - 1, 0), 2, 3);
        assert_eq!(outcome, Err(ReadError::OutOfRange));
    }
}
