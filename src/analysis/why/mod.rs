//! Why a cell is about to be born, to live or to die.
//!
//! The rule itself gives the cell's next state. What is worked out here is only the explanation,
//! from the [nearest] neighbours or from a sum over a [wider](larger) range.

mod larger;
mod nearest;
mod surroundings;

use self::surroundings::Surroundings;
use crate::life::{Cell, Pattern, Rule, RuleKind, history};
use crate::text::{UserMessage, msg};

/// A cell's present and its next generation, under the pattern's rule and edges.
pub struct CellForecast {
    /// Whether it counts as alive. A dying cell doesn't, and nor does a mark or a wall of History.
    /// Under a table, every state but 0 does.
    pub is_alive: bool,
    pub will_live: bool,
    pub state: u8,
    pub next_state: u8,
    /// The live cells of the 3x3 square round the cell, as bits.
    neighbourhood: usize,
    /// The weighted sum of the live cells in range, under Larger than Life.
    sum: i32,
}

impl CellForecast {
    pub fn of(pattern: &Pattern, cell: Cell) -> Self {
        let rule = &pattern.rule;
        let surroundings = Surroundings::of(pattern, cell);
        let state_at = |offset: Cell| surroundings.state_at(offset);
        let is_alive_at = |offset: Cell| rule.counts_as_alive(state_at(offset));

        let state = state_at((0, 0));
        let next_state = rule.next_state(&state_at, pattern.is_odd());
        let sum = match &rule.kind {
            RuleKind::Larger(larger) => larger::weighted_sum(larger, is_alive_at),
            _ => 0,
        };
        Self {
            is_alive: rule.counts_as_alive(state),
            will_live: rule.counts_as_alive(next_state),
            state,
            next_state,
            neighbourhood: nearest::neighbourhood(is_alive_at),
            sum,
        }
    }

    /// The forecast in words, such as "4 neighbours: dies of crowding".
    pub fn reason(&self, pattern: &Pattern) -> UserMessage {
        let rule = &pattern.rule;
        match &rule.kind {
            RuleKind::Table(_) => self.change_of_state(rule),
            RuleKind::History(_) if self.state == history::WALL => msg!("why-wall"),
            RuleKind::Generations { .. } | RuleKind::Larger(_) if self.state > 1 => {
                let generations_left = rule.state_count().saturating_sub(u16::from(self.state));
                msg!("why-dying", count = u64::from(generations_left))
            }
            RuleKind::Larger(larger) => larger::reason(self, larger, pattern.is_odd()),
            RuleKind::Life(base) | RuleKind::History(base) | RuleKind::Generations { base, .. } => {
                nearest::reason(self, base, pattern)
            }
        }
    }

    /// A table has no reasons to give, so this only names the states.
    fn change_of_state(&self, rule: &Rule) -> UserMessage {
        let state = rule.state_name(self.state);
        if self.next_state == self.state {
            return msg!("why-state-stays", state = state);
        }
        let next = rule.state_name(self.next_state);
        msg!("why-state-changes", state = state, next = next)
    }

    /// What happens to a cell that is alive or can be born, such as "survives". A death is put down
    /// to `cause`, and takes several generations if the rule `has_decay`.
    fn outcome(&self, cause: Cause, has_decay: bool) -> UserMessage {
        match (self.is_alive, self.will_live) {
            (false, true) => msg!("why-born"),
            (false, false) => msg!("why-empty"),
            (true, true) => msg!("why-survives"),
            (true, false) if has_decay => match cause {
                Cause::Loneliness => msg!("why-decays-lonely"),
                Cause::Crowding => msg!("why-decays-crowded"),
                Cause::Other => msg!("why-decays"),
            },
            (true, false) => match cause {
                Cause::Loneliness => msg!("why-lonely"),
                Cause::Crowding => msg!("why-crowded"),
                Cause::Other => msg!("why-dies"),
            },
        }
    }
}

/// What a live cell dies of, if it does.
#[derive(Clone, Copy)]
enum Cause {
    Loneliness,
    Crowding,
    Other,
}

impl Cause {
    /// A cell is lonely if it has fewer neighbours than any survivor, and crowded if it has more.
    fn of<T: Ord>(count: T, surviving_counts: &[T]) -> Self {
        let min_count = surviving_counts.iter().min();
        let max_count = surviving_counts.iter().max();
        if min_count.is_some_and(|min_count| count < *min_count) {
            Self::Loneliness
        } else if max_count.is_some_and(|max_count| count > *max_count) {
            Self::Crowding
        } else {
            Self::Other
        }
    }
}
