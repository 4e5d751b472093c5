//! Tells which boards can be analysed as two states under a 3x3 rule.
//!
//! History only keeps notes on what its base rule does, so its live cells are such a board too.
//! Walls are the exception, since they kill.

use crate::life::{Cells, LifeRule, Rule, RuleKind, history};
use crate::text::{UserMessage, msg};

/// Live cells, and the two-state rule that alone decides their future.
pub struct TwoState {
    pub cells: Cells,
    pub rule: LifeRule,
}

/// Why a board can't be taken as two states under a 3x3 rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotTwoState {
    #[error("the rule has more states or a wider range")]
    OtherRule,
    #[error("the board has History's walls on it")]
    Walls,
}

impl TwoState {
    pub fn of(cells: &Cells, rule: &Rule) -> Result<Self, NotTwoState> {
        let base = rule.base().ok_or(NotTwoState::OtherRule)?;
        let cells = match rule.kind {
            RuleKind::Life(_) => cells.occupied(),
            RuleKind::History(_) if cells.in_state(history::WALL).is_empty() => {
                in_odd_states(cells)
            }
            RuleKind::History(_) => return Err(NotTwoState::Walls),
            _ => return Err(NotTwoState::OtherRule),
        };
        Ok(Self { cells, rule: base })
    }
}

impl NotTwoState {
    /// What to tell someone who has asked for a census.
    pub fn census_message(self) -> UserMessage {
        match self {
            Self::OtherRule => msg!("census-two-states-only"),
            Self::Walls => msg!("census-walls"),
        }
    }
}

/// The first plane holds the cells in even states, so these are the rest.
fn in_odd_states(cells: &Cells) -> Cells {
    match cells.planes().first() {
        Some(in_even_states) => cells.occupied().without(in_even_states),
        None => cells.clone(),
    }
}
