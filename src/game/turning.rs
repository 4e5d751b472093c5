//! Turning and flipping cells as they are drawn: by quarters on squares, and by sixths on hexagons.

use crate::life::{Cell, Cells, Orientation, Rect, Rule, RuleKind};
use crate::picture::Lattice;

/// The most hexagons that are turned. Their symmetries are shears of the tree, so they go cell by
/// cell, and within a frame.
pub const MAX_TURNED_HEXAGONS: u128 = 300_000;

/// Where an offset from the origin ends up. On hexagons, a quarter turn stands for a sixth.
pub fn turned_offset(offset: Cell, turn: Orientation, lattice: Lattice) -> Cell {
    let (x, y) = offset;
    match lattice {
        Lattice::Square => turn.apply(offset),
        // Each row is drawn half a cell to the left of the row above it.
        Lattice::Hexagonal => match (turn.transpose, turn.mirror_x, turn.mirror_y) {
            (false, false, false) => (x, y),
            (false, true, false) => (y.saturating_sub(x), y),
            (false, false, true) => (x.saturating_sub(y), -y),
            (false, true, true) => (-x, -y),
            (true, true, false) => (x.saturating_sub(y), x),
            (true, false, true) => (y, y.saturating_sub(x)),
            (true, false, false) => (y, x),
            (true, true, true) => (-y, -x),
        },
    }
}

/// `cells` turned about the origin. `None` if they are too many, or would leave the plane.
pub fn turned(cells: &Cells, turn: Orientation, rule: &Rule) -> Option<Cells> {
    let lattice = Lattice::of(rule);
    if turn == Orientation::default() {
        return Some(cells.clone());
    }
    if lattice == Lattice::Square {
        let oriented = cells.oriented(turn);
        return Some(match &rule.kind {
            RuleKind::Table(table) => oriented.map_states(|state| table.turned_state(state, turn)),
            _ => oriented,
        });
    }
    if cells.population() > MAX_TURNED_HEXAGONS {
        return None;
    }
    let mut moved = Vec::new();
    for (cell, state) in cells.to_state_vec() {
        let cell = turned_offset(cell, turn, lattice);
        if !Rect::PLANE.contains(cell) {
            return None;
        }
        moved.push((cell, state));
    }
    Some(Cells::from_states(moved))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn_at(cell: Cell) -> [f64; 2] {
        Lattice::Hexagonal.picture_from_cells([cell.0 as f64, cell.1 as f64])
    }

    fn assert_drawn_at(turn: Orientation, expected: impl Fn(f64, f64) -> [f64; 2]) {
        for cell in [(1, 0), (0, 1), (5, -3), (-2, 7)] {
            let [x, y] = drawn_at(cell);
            let [found_x, found_y] = drawn_at(turned_offset(cell, turn, Lattice::Hexagonal));
            let [expected_x, expected_y] = expected(x, y);
            let error = (found_x - expected_x).hypot(found_y - expected_y);
            assert!(error < 1e-9, "{turn:?} of {cell:?}");
        }
    }

    #[test]
    fn hexagons_turn_and_flip_as_they_are_drawn() {
        let (sin, cos) = 60f64.to_radians().sin_cos();
        assert_drawn_at(Orientation::CLOCKWISE, |x, y| {
            [x * cos - y * sin, x * sin + y * cos]
        });
        assert_drawn_at(Orientation::MIRROR_X, |x, y| [-x, y]);
        assert_drawn_at(Orientation::MIRROR_Y, |x, y| [x, -y]);
    }

    #[test]
    fn turned_hexagons_keep_their_states() {
        let cells = Cells::from_states([((1, 0), 2), ((0, 1), 1)]);
        let rule = "34/2/3H".parse().unwrap();
        let turned = turned(&cells, Orientation::CLOCKWISE, &rule).unwrap();
        assert_eq!(turned, Cells::from_states([((1, 1), 2), ((-1, 0), 1)]));
    }
}
