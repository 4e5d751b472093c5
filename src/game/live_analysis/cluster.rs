//! Finds an object by nearness alone, where a census can't.

use crate::life::{Cell, Pattern, Rect, RuleKind};

/// In cells. This much is searched on each side of the pointer, which takes less than a frame or two.
const SEARCH_REACH: i64 = 128;

/// The cells that are joined to the one at `cell`, or beside it, by a chain of near cells.
pub fn cluster_at(pattern: &Pattern, cell: Cell) -> Vec<Cell> {
    // The wires of a table's machine run one cell apart. Other objects often have such gaps.
    let link = match pattern.rule.kind {
        RuleKind::Table(_) => 1,
        _ => 2,
    };
    let area = Rect::of_cell(cell).grown(SEARCH_REACH);
    let nearby = pattern.cells.clipped(area);
    nearby.linked_to(vec![cell], link).collect()
}
