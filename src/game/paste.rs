//! How a held pattern meets the cells that it is put on.

use super::tools::Landing;
use crate::life::{Cell, Cells, Topology};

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
    pub fn apply(self, board: &Cells, pattern: &Cells, at: Cell, topology: Topology) -> Cells {
        let landed = Landing::of(pattern, at, topology).fits;
        match (self, pattern.bounds()) {
            (Self::Toggle, _) => board.toggled(&landed),
            (Self::Replace, Some(bounds)) => {
                let cleared = Landing::of(&Cells::filled(bounds), at, topology).fits;
                board.without(&cleared).union(&landed)
            }
            (Self::Add | Self::Replace, _) => board.union(&landed),
        }
    }
}
