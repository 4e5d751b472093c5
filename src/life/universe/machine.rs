//! Tells the large machines of rule tables from soups, so that they can start on HashLife.
//!
//! A machine's signals keep all its tiles awake, so even the few generations in which the tiles are
//! timed take longer than HashLife's whole run. Most of its cells are wires and sheaths, though,
//! which stay as they are. In a soup, most cells change.

use crate::life::{Cell, Cells, LEAF_SIDE, Rect, Rule, RuleKind};

/// With fewer leaves than this, trying the tiles first costs only milliseconds.
const MIN_LEAVES: u64 = 1000;
/// More would take too long to walk. A pattern has so many only if it is mostly repeats, and then it
/// starts on HashLife anyway.
const MAX_LEAVES: u64 = 1 << 23;
/// One cell is looked at in each of about this many leaves.
const SAMPLES: u64 = 100;
/// In a machine, at most one in this many of those cells is about to change.
const CELLS_PER_CHANGE: u64 = 4;

pub fn is_large_machine(cells: &Cells, rule: &Rule) -> bool {
    let leaf_count = cells.leaf_count();
    if !matches!(rule.kind, RuleKind::Table(_)) || !(MIN_LEAVES..=MAX_LEAVES).contains(&leaf_count)
    {
        return false;
    }
    let mut changes = 0;
    for (corner, _) in cells.leaves().step_by((leaf_count / SAMPLES) as usize) {
        let in_leaf = cells
            .clipped(Rect::sized(corner, LEAF_SIDE as i64, LEAF_SIDE as i64))
            .to_vec();
        if let Some(&cell) = in_leaf.get(in_leaf.len() / 2) {
            changes += u64::from(is_about_to_change(cells, rule, cell));
        }
    }
    changes * CELLS_PER_CHANGE <= SAMPLES
}

fn is_about_to_change(cells: &Cells, rule: &Rule, (x, y): Cell) -> bool {
    let state_at = |(dx, dy): Cell| cells.state_at((x + dx, y + dy));
    rule.next_state(&state_at, false) != state_at((0, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_wires_are_a_machine_unless_they_are_all_signals() {
        let rule = "WireWorld".parse().unwrap();
        let wire = Cells::filled(Rect::sized((0, 0), 40_000, 1));
        assert!(is_large_machine(&wire.painted(3), &rule));
        assert!(!is_large_machine(&wire.painted(1), &rule));
        let short_wire = wire.clipped(Rect::sized((0, 0), 400, 1));
        assert!(!is_large_machine(&short_wire.painted(3), &rule));
    }
}
