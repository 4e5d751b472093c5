//! Lists a pattern's live cells as horizontal runs, for the writers that go row by row.
//!
//! The tree gives its leaves quadrant by quadrant, so they are first sorted into bands of leaves
//! that stand side by side. Each row of a band is then scanned across all of its leaves. A run is
//! held back until the next one is known, since it may go on in the next leaf.

use super::WriteError;
use crate::life::{Cells, LEAF_LEVEL, LEAF_SIDE, Rect, Rows, Tree};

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

/// The leaves that lie at one place: that of the occupied cells, and that of each plane of states.
struct PlacedStateLeaf<'a> {
    left: i64,
    top: i64,
    occupied: &'a Rows,
    planes: Vec<&'a Rows>,
}

impl PlacedStateLeaf<'_> {
    /// The state of the occupied cell at `(x, y)`, and how many cells from it rightwards share it.
    #[inline(always)]
    fn run_at(&self, x: u32, y: usize) -> (u8, u32) {
        let mut alike = self.occupied[y] >> x;
        let mut state = 1;
        for (bit, plane) in self.planes.iter().enumerate() {
            let bits = plane[y] >> x;
            let is_set = bits & 1 == 1;
            state += u8::from(is_set) << bit;
            alike &= if is_set { bits } else { !bits };
        }
        (state, alike.trailing_ones())
    }
}

/// Calls `visit` with each run of cells in one state, and with that state, in reading order, until
/// it fails.
pub fn for_each_state_run(
    cells: &Cells,
    mut visit: impl FnMut(Run, u8) -> Result<(), WriteError>,
) -> Result<(), WriteError> {
    let (_, level, corner) = cells.tree();
    let trees = cells.aligned(level, corner);
    let roots: Vec<&Tree> = trees.iter().collect();
    let mut leaves = Vec::new();
    collect_state_leaves(&roots, level, corner, &mut leaves);
    leaves.sort_unstable_by_key(|leaf| (leaf.top, leaf.left));

    let mut pending: Option<(Run, u8)> = None;
    for band in leaves.chunk_by(|a, b| a.top == b.top) {
        for row in 0..LEAF_SIDE {
            for leaf in band {
                let mut bits = u64::from(leaf.occupied[row]);
                while bits != 0 {
                    let start = bits.trailing_zeros();
                    let (state, length) = leaf.run_at(start, row);
                    bits &= u64::MAX << (start + length);
                    let run = Run {
                        x: leaf.left + i64::from(start),
                        y: leaf.top + row as i64,
                        length: i64::from(length),
                    };
                    if let Some((last, last_state)) = pending.as_mut()
                        && (last.end_x(), last.y, *last_state) == (run.x, run.y, state)
                    {
                        last.length += run.length;
                    } else if let Some((last, last_state)) = pending.replace((run, state)) {
                        visit(last, last_state)?;
                    }
                }
            }
        }
    }
    pending.map_or(Ok(()), |(last, state)| visit(last, state))
}

/// Walks trees of one `level` side by side. The first is that of the occupied cells.
fn collect_state_leaves<'a>(
    trees: &[&'a Tree],
    level: u32,
    (x, y): (i128, i128),
    leaves: &mut Vec<PlacedStateLeaf<'a>>,
) {
    if trees[0].is_empty() {
        return;
    }
    if level == LEAF_LEVEL {
        leaves.push(PlacedStateLeaf {
            left: x as i64,
            top: y as i64,
            occupied: trees[0].rows(),
            planes: trees[1..].iter().map(|&plane| plane.rows()).collect(),
        });
        return;
    }
    let half = 1i128 << (level - 1);
    let corners = [(x, y), (x + half, y), (x, y + half), (x + half, y + half)];
    for (quadrant, corner) in corners.into_iter().enumerate() {
        let quarters: Vec<&'a Tree> = trees.iter().map(|&tree| tree.quarter(quadrant)).collect();
        collect_state_leaves(&quarters, level - 1, corner, leaves);
    }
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

    #[test]
    fn a_run_ends_where_its_state_does() {
        let columns = [(30, 2), (31, 5), (32, 5), (33, 1), (35, 1)];
        let cells = Cells::from_states(columns.map(|(x, state)| ((x, 0), state)));
        let mut runs = Vec::new();
        let result = for_each_state_run(&cells, |run, state| {
            runs.push((run.x, run.length, state));
            Ok(())
        });
        assert_eq!(result, Ok(()));
        assert_eq!(runs, [(30, 1, 2), (31, 2, 5), (33, 1, 1), (35, 1, 1)]);
    }
}
