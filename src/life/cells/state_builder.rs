//! Collects cells with states, with a [`Builder`] for each layer.

use super::state_leaf::{MAX_PLANES, occupied_bits, plane_bits, planes_needed, planes_of};
use super::{Builder, Cells, LEAF_SIDE};
use crate::life::Cell;

/// Cells with states under construction. Each occupied cell must lie within the plane, and be given
/// at most once. Cells in state 0 are ignored.
#[derive(Default)]
pub struct StateBuilder {
    occupied: Builder,
    planes: [Builder; MAX_PLANES],
}

impl StateBuilder {
    #[inline]
    pub fn add_cell(&mut self, cell: Cell, state: u8) {
        self.add_bits(cell, 1, state);
    }

    /// Adds a row of up to 64 cells in one `state`, with the lowest bit at `start`.
    #[inline]
    pub fn add_bits(&mut self, start: Cell, bits: u64, state: u8) {
        if state == 0 {
            return;
        }
        self.occupied.add_bits(start, bits);
        for index in planes_of(state) {
            self.planes[index].add_bits(start, bits);
        }
    }

    /// Adds a row of any length, with the first of its `states` at `(left, y)`.
    pub fn add_row(&mut self, (left, y): Cell, states: &[u8]) {
        for (index, piece) in states.chunks(LEAF_SIDE).enumerate() {
            let mut row = [0; LEAF_SIDE];
            row[..piece.len()].copy_from_slice(piece);
            let max_state = row.into_iter().fold(0, u8::max);
            if max_state == 0 {
                continue;
            }
            let start = (left + (index * LEAF_SIDE) as i64, y);
            let occupied = occupied_bits(&row);
            self.occupied.add_bits(start, u64::from(occupied));
            let planes = &mut self.planes[..planes_needed(max_state)];
            for (plane_index, plane) in planes.iter_mut().enumerate() {
                plane.add_bits(start, u64::from(plane_bits(&row, plane_index)));
            }
        }
    }

    /// How many 32x32 squares hold an occupied cell so far.
    pub fn leaf_count(&self) -> usize {
        self.occupied.leaf_count()
    }

    pub fn build(self) -> Cells {
        self.build_within(usize::MAX).unwrap_or_default()
    }

    /// Returns `None` if the trees of all the layers together would need more than `max_nodes`.
    pub fn build_within(self, max_nodes: usize) -> Option<Cells> {
        let occupied = self.occupied.build_within(max_nodes)?;
        let mut nodes_left = max_nodes.saturating_sub(occupied.root.size().nodes as usize);
        let mut planes = Vec::new();
        for builder in self.planes {
            let plane = builder.build_within(nodes_left)?;
            nodes_left = nodes_left.saturating_sub(plane.root.size().nodes as usize);
            planes.push(plane);
        }
        Some(Cells::from_planes(occupied, planes))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn diagonal(state: u8) -> StateBuilder {
        let mut builder = StateBuilder::default();
        for step in 0..100 {
            builder.add_cell((step * 32, step * 32), state);
        }
        builder
    }

    #[test]
    fn the_planes_count_towards_the_limit_on_nodes() {
        assert!(diagonal(1).build_within(300).is_some());
        assert!(diagonal(2).build_within(300).is_none());
        assert!(diagonal(2).build_within(500).is_some());
    }
}
