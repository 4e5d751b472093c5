//! Lists a pattern's live cells as horizontal runs, for the writers that go row by row.
//!
//! The tree gives its leaves quadrant by quadrant, so they are first sorted into bands of leaves
//! that stand side by side. Each row of a band is then scanned across all of its leaves. A run is
//! held back until the next one is known, since it may go on in the next leaf.

use super::WriteError;
use crate::life::{Cells, LEAF_LEVEL, Rect, Rows};

const LEAF_SIDE: usize = 1 << LEAF_LEVEL;

/// Live cells that stand side by side in a row, from `(x, y)` rightwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub x: i64,
    pub y: i64,
    pub length: i64,
}

impl Run {
    /// The column just past the last cell.
    #[inline(always)]
    pub fn end_x(self) -> i64 {
        self.x + self.length
    }
}

/// A leaf of the tree, and where it lies on the plane.
struct PlacedLeaf<'a> {
    left: i64,
    top: i64,
    rows: &'a Rows,
}

/// Calls `visit` with each run of live cells, in reading order, until it fails.
pub fn for_each_run(
    cells: &Cells,
    mut visit: impl FnMut(Run) -> Result<(), WriteError>,
) -> Result<(), WriteError> {
    let leaves = leaves_in_reading_order(cells);
    let mut pending: Option<Run> = None;
    for band in leaves.chunk_by(|a, b| a.top == b.top) {
        for row in 0..LEAF_SIDE {
            for leaf in band {
                // Twice as wide as the row, so that shifting by the row's whole width is allowed.
                let mut bits = u64::from(leaf.rows[row]);
                while bits != 0 {
                    let start = bits.trailing_zeros();
                    let length = (bits >> start).trailing_ones();
                    bits &= u64::MAX << (start + length);
                    let run = Run {
                        x: leaf.left + i64::from(start),
                        y: leaf.top + row as i64,
                        length: i64::from(length),
                    };
                    if let Some(finished) = join_or_replace(&mut pending, run) {
                        visit(finished)?;
                    }
                }
            }
        }
    }
    if let Some(last) = pending {
        visit(last)?;
    }
    Ok(())
}

/// Adds `next` to the pending run if it continues it. Otherwise `next` takes its place, and the
/// run that is thereby finished is returned.
#[inline(always)]
fn join_or_replace(pending: &mut Option<Run>, next: Run) -> Option<Run> {
    if let Some(run) = pending.as_mut()
        && run.end_x() == next.x
        && run.y == next.y
    {
        run.length += next.length;
        return None;
    }
    pending.replace(next)
}

fn leaves_in_reading_order(cells: &Cells) -> Vec<PlacedLeaf<'_>> {
    let mut leaves = Vec::new();
    cells.for_each_leaf(Rect::PLANE, |(left, top), rows| {
        leaves.push(PlacedLeaf { left, top, rows });
    });
    leaves.sort_unstable_by_key(|leaf| (leaf.top, leaf.left));
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_are_joined_across_leaves_but_not_across_rows() {
        let cells = Cells::from_iter([(0, 0), (31, 0), (32, 0), (33, 0), (34, 1), (0, 40)]);
        let mut runs = Vec::new();
        let result = for_each_run(&cells, |run| {
            runs.push((run.x, run.y, run.length));
            Ok(())
        });
        assert_eq!(result, Ok(()));
        assert_eq!(runs, [(0, 0, 1), (31, 0, 3), (34, 1, 1), (0, 40, 1)]);
    }
}
