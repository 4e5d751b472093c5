//! A board at one moment, as files hold it and engines exchange it.

use num_bigint::BigUint;

use super::{Cells, Rule};

/// Cells and their states, with the rule that they follow and the generation that they have reached.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    pub cells: Cells,
    pub rule: Rule,
    pub generation: BigUint,
    pub notes: Notes,
}

/// What people wrote about a pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub name: String,
    pub author: String,
    /// Free text of any number of lines.
    pub comments: String,
}

impl Pattern {
    /// Cells under Conway's rules on the endless plane.
    pub fn of(cells: Cells) -> Self {
        Self {
            cells,
            ..Self::default()
        }
    }

    /// Whether the generation is odd. Rules with B0 step differently on odd generations.
    pub fn is_odd(&self) -> bool {
        self.generation.bit(0)
    }
}
