//! The states that one cell sees round itself, over the board's edges too.

use crate::life::{Cell, Pattern, Rect};

/// The cells within the rule's range of one cell. There can be a million, so they are read out of
/// the tree in one piece.
pub(super) struct Surroundings<'a> {
    pattern: &'a Pattern,
    middle: Cell,
    /// The part of the board that is in range without crossing an edge, if any is.
    near_area: Option<Rect>,
    /// The states in that part, row by row.
    near_states: Vec<u8>,
}

impl<'a> Surroundings<'a> {
    pub(super) fn of(pattern: &'a Pattern, middle: Cell) -> Self {
        let in_range = Rect::of_cell(middle).grown(i64::from(pattern.rule.range()));
        let near_area = in_range.intersection(pattern.rule.topology.area());
        let near_states = match near_area {
            Some(area) => pattern.cells.states_in(area),
            None => Vec::new(),
        };
        Self {
            pattern,
            middle,
            near_area,
            near_states,
        }
    }

    /// The state that is seen at an offset from the middle.
    pub(super) fn state_at(&self, (dx, dy): Cell) -> u8 {
        let x = self.middle.0.saturating_add(dx);
        let y = self.middle.1.saturating_add(dy);
        if let Some(area) = self.near_area
            && area.contains((x, y))
        {
            let index = y.abs_diff(area.top) * area.width() + x.abs_diff(area.left);
            return self.near_states[index as usize];
        }
        match self.pattern.rule.topology.wrap((x, y)) {
            Some(on_board) => self.pattern.cells.state_at(on_board),
            None => 0,
        }
    }
}
