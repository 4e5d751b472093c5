//! How a held pattern meets the cells that it is put on.

use super::tools::Landing;
use crate::life::{Cell, Cells, Rule, history};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PasteMode {
    /// The pattern's cells join those that are there.
    #[default]
    Add,
    /// The pattern's box is cleared first.
    Replace,
    /// Where both have a cell, neither stays.
    Toggle,
}

impl PasteMode {
    pub const ALL: [Self; 3] = [Self::Add, Self::Replace, Self::Toggle];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// `board` with `pattern` put down at `at`.
    pub fn apply(self, board: &Cells, pattern: &Cells, at: Cell, rule: &Rule) -> Cells {
        let topology = rule.topology;
        let landed = Landing::of(pattern, at, topology).fits;
        match (self, pattern.bounds()) {
            (Self::Toggle, _) => toggled(board, &landed, rule),
            (Self::Replace, Some(bounds)) => {
                let cleared = Landing::of(&Cells::filled(bounds), at, topology).fits;
                board.without(&cleared).union(&landed)
            }
            (Self::Add | Self::Replace, _) => board.union(&landed),
        }
    }
}

/// `board` with the cells of `ink` flipped. History's trails and marks on dead cells are only notes:
/// they cancel each other, but give way to any live cell or wall.
pub fn toggled(board: &Cells, ink: &Cells, rule: &Rule) -> Cells {
    if !rule.has_history() {
        return board.toggled(ink);
    }
    let without_notes = |cells: &Cells| {
        cells.map_states(|state| match state {
            history::ONCE_ALIVE | history::MARKED_DEAD => history::DEAD,
            other => other,
        })
    };
    let solid_board = without_notes(board);
    let solid_ink = without_notes(ink);
    let notes = board.toggled(ink).without(&solid_board).without(&solid_ink);
    notes.union(&solid_board.toggled(&solid_ink))
}
