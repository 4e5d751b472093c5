//! What a rule's states are called, and what they become under another rule.

use super::{Rule, RuleKind};
use crate::life::Cells;
use crate::text::{UserMessage, grouped, msg};

/// The states of a History rule. The odd ones are alive.
pub mod history {
    pub const DEAD: u8 = 0;
    pub const ALIVE: u8 = 1;
    pub const ONCE_ALIVE: u8 = 2;
    pub const MARKED_ALIVE: u8 = 3;
    pub const MARKED_DEAD: u8 = 4;
    pub const ALIVE_FROM_START: u8 = 5;
    pub const WALL: u8 = 6;
    pub const STATE_COUNT: u16 = 7;

    pub fn is_alive(state: u8) -> bool {
        state % 2 == 1
    }
}

impl Rule {
    /// The `cells` of the rule `from`, with only states that this rule has.
    ///
    /// History's states mean nothing elsewhere, and dying cells would become marks and walls under
    /// it, so only the live cells make those two journeys. Dying cells that the rule has no state
    /// for go, but a table's cells are all part of its shape, so those take the last state.
    pub fn convert(&self, cells: &Cells, from: &Self) -> Cells {
        if !cells.has_states() {
            return cells.clone();
        }
        let is_to_history = self.has_history();
        match from.kind {
            RuleKind::History(_) if !is_to_history => {
                cells.map_states(|state| u8::from(history::is_alive(state)))
            }
            RuleKind::Generations { .. } | RuleKind::Larger(_) if is_to_history => {
                cells.in_state(1)
            }
            _ if self.has_state(cells.max_state()) => cells.clone(),
            RuleKind::Table(_) => {
                let last = (self.state_count() - 1) as u8;
                cells.map_states(|state| state.min(last))
            }
            _ => cells.map_states(|state| if self.has_state(state) { state } else { 0 }),
        }
    }

    pub fn has_history(&self) -> bool {
        matches!(self.kind, RuleKind::History(_))
    }

    /// Those of `cells` that count as alive, all in state 1.
    pub fn live_cells(&self, cells: &Cells) -> Cells {
        if cells.has_states() {
            cells.map_states(|state| u8::from(self.counts_as_alive(state)))
        } else {
            cells.clone()
        }
    }

    pub fn has_state(&self, state: u8) -> bool {
        u16::from(state) < self.state_count()
    }

    /// Whether a cell in `state` counts for its neighbours. Under a table, every state but 0 does.
    pub fn counts_as_alive(&self, state: u8) -> bool {
        match self.kind {
            RuleKind::Life(_) | RuleKind::Table(_) => state != 0,
            RuleKind::Generations { .. } | RuleKind::Larger(_) => state == 1,
            RuleKind::History(_) => history::is_alive(state),
        }
    }

    /// What to call a state, such as "Alive", "Dying 2" or "Wall".
    pub fn state_name(&self, state: u8) -> UserMessage {
        if !self.has_state(state) {
            return numbered_state(state);
        }
        match &self.kind {
            RuleKind::Life(_) | RuleKind::Generations { .. } | RuleKind::Larger(_) => match state {
                0 => msg!("cell-state-dead"),
                1 => msg!("cell-state-alive"),
                _ => msg!("cell-state-dying", state = grouped(state)),
            },
            RuleKind::History(_) => history_state_name(state),
            RuleKind::Table(table) => table
                .state_message(state)
                .unwrap_or_else(|| numbered_state(state)),
        }
    }
}

fn history_state_name(state: u8) -> UserMessage {
    match state {
        history::DEAD => msg!("cell-state-dead"),
        history::ALIVE => msg!("cell-state-alive"),
        history::ONCE_ALIVE => msg!("cell-state-once-alive"),
        history::MARKED_ALIVE => msg!("cell-state-marked-alive"),
        history::MARKED_DEAD => msg!("cell-state-marked-dead"),
        history::ALIVE_FROM_START => msg!("cell-state-from-start"),
        history::WALL => msg!("cell-state-wall"),
        _ => numbered_state(state),
    }
}

fn numbered_state(state: u8) -> UserMessage {
    msg!("cell-state-numbered", state = grouped(state))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> Rule {
        spelling.parse().unwrap()
    }

    /// What a row of the states 1 to 6 becomes.
    fn converted(from: &str, to: &str) -> [u8; 6] {
        let row = Cells::from_states((1..=6u8).map(|state| ((i64::from(state), 0), state)));
        let cells = rule(to).convert(&row, &rule(from));
        [1, 2, 3, 4, 5, 6].map(|x| cells.state_at((x, 0)))
    }

    #[test]
    fn marks_and_dying_cells_are_not_alive() {
        let cells = Cells::from_states([((0, 0), 1), ((1, 0), 2), ((2, 0), 3)]);
        let alive_under = |spelling: &str| rule(spelling).live_cells(&cells).to_vec();
        assert_eq!(alive_under("B2/S/C4"), [(0, 0)]);
        assert_eq!(alive_under("LifeHistory"), [(0, 0), (2, 0)]);
    }

    #[test]
    fn only_live_cells_leave_or_enter_history() {
        assert_eq!(converted("LifeHistory", "23/2/8"), [1, 0, 1, 0, 1, 0]);
        assert_eq!(converted("23/2/8", "LifeHistory"), [1, 0, 0, 0, 0, 0]);
        assert_eq!(converted("LifeHistory", "SeedsHistory"), [1, 2, 3, 4, 5, 6]);
    }

    #[test]
    fn states_that_the_new_rule_lacks_are_emptied() {
        assert_eq!(converted("23/2/8", "345/2/4"), [1, 2, 3, 0, 0, 0]);
        assert_eq!(converted("23/2/8", "Life"), [1, 0, 0, 0, 0, 0]);
    }

    #[test]
    fn the_cells_of_a_table_keep_their_shape() {
        assert_eq!(converted("Langtons-Ant", "Life"), [1; 6]);
        assert_eq!(converted("Langtons-Ant", "WireWorld"), [1, 2, 3, 3, 3, 3]);
    }

    #[test]
    fn a_state_is_named_by_its_family() {
        assert_eq!(rule("345/2/4").state_name(2).to_string(), "Dying 2");
        assert_eq!(rule("LifeHistory").state_name(6).to_string(), "Wall");
        assert_eq!(rule("Life").state_name(5).to_string(), "State 5");
    }
}
