//! Lays out a board with joined edges on the plane, so that an object across a seam is in one
//! piece.
//!
//! Each cluster is flooded from its first cell. A cell that is reached over an edge is put where it
//! is seen from there, outside the board:
//!
//! ```text
//! |oo.....o|   becomes   o|oo......|
//! ```

use rustc_hash::FxHashSet;

use super::budget::{Budget, GaveUp};
use super::shape::Shape;
use crate::life::{Cell, Cells, Rect, Topology};

/// Cells that are this many cells apart, or fewer, are kept on the same side of a seam. It is one
/// more than the distance at which cells touch.
const FLOOD_DISTANCE: i64 = 3;

/// A board's cells, sorted. Where edges join, each cluster is laid out whole, even if that runs
/// over an edge.
pub fn unrolled(cells: &Cells, topology: Topology, budget: &Budget) -> Result<Shape, GaveUp> {
    let cells = cells.to_vec();
    if topology.has_walls() || !topology.unfolds(true) {
        return Ok(cells);
    }

    let mut unplaced: FxHashSet<Cell> = cells.iter().copied().collect();
    // This is also the flood's queue: the cells from `next` on have yet to be visited.
    let mut placed = Vec::with_capacity(cells.len());
    let mut next = 0;
    for &seed in &cells {
        if unplaced.remove(&seed) {
            placed.push(seed);
        }
        while let Some(&cell) = placed.get(next) {
            budget.check_occasionally(next)?;
            for seen_at in Rect::of_cell(cell).grown(FLOOD_DISTANCE).cells() {
                if let Some(on_board) = topology.wrap(seen_at)
                    && unplaced.remove(&on_board)
                {
                    placed.push(seen_at);
                }
            }
            next += 1;
        }
    }
    placed.sort_unstable();
    Ok(placed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job_control::JobControl;

    #[test]
    fn a_blinker_across_the_seam_of_a_torus_is_made_whole() {
        let cells = Cells::from_iter([(-4, 0), (-3, 0), (3, 0)]);
        let torus = Topology::torus(8, 8);
        let control = JobControl::default();
        let shape = unrolled(&cells, torus, &Budget::new(0, &control)).unwrap();
        assert_eq!(shape, [(-5, 0), (-4, 0), (-3, 0)]);
    }
}
