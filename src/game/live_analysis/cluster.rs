//! Finds an object by nearness alone, where a census can't.

use rustc_hash::FxHashSet;

use crate::life::{Cell, Cells, Pattern, Rect, RuleKind};

/// In cells. This much is searched on each side of the pointer, which takes less than a frame or two.
const SEARCH_REACH: i64 = 128;

/// The cells that are joined to the one at `cell`, or beside it, by a chain of near cells.
pub fn cluster_at(pattern: &Pattern, cell: Cell) -> Vec<Cell> {
    // The wires of a table's machine run one cell apart. Other objects often have such gaps.
    let link = match pattern.rule.kind {
        RuleKind::Table(_) => 1,
        _ => 2,
    };
    linked_cells(&pattern.cells, cell, link)
}

/// The cells that a chain of steps, each at most `link` cells long, joins to `cell`.
pub(super) fn linked_cells(cells: &Cells, cell: Cell, link: i64) -> Vec<Cell> {
    let area = Rect::of_cell(cell).grown(SEARCH_REACH);
    let mut unvisited: FxHashSet<Cell> = cells.clipped(area).to_vec().into_iter().collect();
    let mut cluster = Vec::new();
    let mut pending = vec![cell];
    while let Some(next) = pending.pop() {
        for near in Rect::of_cell(next).grown(link).cells() {
            if unvisited.remove(&near) {
                cluster.push(near);
                pending.push(near);
            }
        }
    }
    cluster
}
