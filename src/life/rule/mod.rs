//! How cells change: the families of rules, and what they have in common.
//!
//! | Family | States | A cell looks at | Example |
//! | --- | --- | --- | --- |
//! | Life | 2 | its 3x3 neighbourhood | `B3/S23` |
//! | Generations | up to 256, through which a cell decays | the same | `345/2/4` |
//! | History | 7, which record and mark a two-state pattern | the same | `LifeHistory` |
//! | Larger than Life | as in Generations | up to 500 cells away | `5,34,45,34,58` |
//! | Table | up to 256, with any meaning | its 3x3 neighbourhood | `WireWorld` |
//!
//! [`Rule::next_state`] defines each family, and the engines are faster ways to the same answer.

mod definition;
mod error;
mod larger;
mod names;
mod spelling;
mod states;
mod two_state;

use std::sync::Arc;

pub use larger::{LargerRule, WeightedRun};
#[cfg(feature = "internals")]
pub use names::NAMED_RULES;
pub use names::RULE_ALIASES;
pub use spelling::is_table_name;
pub use states::history;
pub use two_state::{CENTRE, Family, LifeRule, Table};

use self::error::RuleError;
use super::{TableNeighbourhood, TableRule, Topology};
use crate::text::UserMessage;

/// The most states that a rule can have, so that a state fits in a byte.
const MAX_STATES: u16 = 256;

/// How cells change, and the board that they do it on. The default is Life on the endless plane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    pub kind: RuleKind,
    pub topology: Topology,
}

/// A rule without its board. Each [`LifeRule`] in here is on the endless plane.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleKind {
    Life(LifeRule),
    /// A live cell that doesn't survive under `base` decays through the higher states.
    Generations {
        /// It has no B0.
        base: LifeRule,
        /// From 3 to 256.
        states: u16,
    },
    /// A rule without B0, whose cells remember having lived and can be marked or be walls.
    History(LifeRule),
    Larger(Arc<LargerRule>),
    Table(Arc<TableRule>),
}

impl Default for Rule {
    fn default() -> Self {
        LifeRule::default().into()
    }
}

impl From<LifeRule> for Rule {
    fn from(rule: LifeRule) -> Self {
        Self {
            kind: RuleKind::Life(rule.on(Topology::ENDLESS)),
            topology: rule.topology,
        }
    }
}

impl Rule {
    /// The same rule on another board, which [`check_board`](Self::check_board) may refuse.
    pub fn on(&self, topology: Topology) -> Self {
        Self {
            kind: self.kind.clone(),
            topology,
        }
    }

    /// Refuses a board that the rule can't run on. Only Larger than Life has such boards.
    pub fn check_board(&self) -> Result<(), UserMessage> {
        match &self.kind {
            RuleKind::Larger(rule) => rule.check_board(self.topology),
            _ => Ok(()),
        }
    }

    /// Like `==`, but two tables must also have one text, and so the same colours and names.
    pub fn is_identical_to(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (RuleKind::Table(own), RuleKind::Table(table)) if own.source() != table.source() => {
                false
            }
            _ => self == other,
        }
    }

    /// This rule with its board, if it has two states on the 3x3 neighbourhood.
    pub fn as_life(&self) -> Option<LifeRule> {
        match &self.kind {
            RuleKind::Life(rule) => Some(rule.on(self.topology)),
            _ => None,
        }
    }

    /// The two-state rule that decides birth and survival, on this rule's board.
    pub fn base(&self) -> Option<LifeRule> {
        match &self.kind {
            RuleKind::Life(base) | RuleKind::Generations { base, .. } | RuleKind::History(base) => {
                Some(base.on(self.topology))
            }
            RuleKind::Larger(_) | RuleKind::Table(_) => None,
        }
    }

    /// Whether the cells have two states and follow Conway's rules, whatever the edges.
    pub fn is_life(&self) -> bool {
        matches!(&self.kind, RuleKind::Life(rule) if rule.is_life())
    }

    /// Whether the empty background would flash on and off.
    pub fn strobes(&self) -> bool {
        match &self.kind {
            RuleKind::Life(rule) => rule.strobes(),
            RuleKind::Larger(rule) => rule.strobes(),
            RuleKind::Generations { .. } | RuleKind::History(_) | RuleKind::Table(_) => false,
        }
    }

    /// How many states a cell can have, counting the empty one.
    pub fn state_count(&self) -> u16 {
        match &self.kind {
            RuleKind::Life(_) => 2,
            RuleKind::Generations { states, .. } => *states,
            RuleKind::History(_) => history::STATE_COUNT,
            RuleKind::Larger(rule) => rule.state_count(),
            RuleKind::Table(table) => table.state_count(),
        }
    }

    /// How far a cell can see, in cells.
    pub fn range(&self) -> u32 {
        match &self.kind {
            RuleKind::Larger(rule) => rule.range(),
            _ => 1,
        }
    }

    /// Whether the cells stand for hexagons, which don't touch their north-east and south-west.
    pub fn is_hexagonal(&self) -> bool {
        match &self.kind {
            RuleKind::Life(base) | RuleKind::Generations { base, .. } | RuleKind::History(base) => {
                base.family() == Family::Hexagonal
            }
            RuleKind::Larger(rule) => rule.is_hexagonal(),
            RuleKind::Table(table) => {
                matches!(table.neighbourhood(), TableNeighbourhood::Hexagonal)
            }
        }
    }

    /// This rule with History switched on or off. Returns `None` if it can't have History.
    pub fn with_history(&self, is_on: bool) -> Option<Self> {
        let base = self.kind.history_base().ok()?;
        let kind = if is_on {
            RuleKind::History(base)
        } else {
            RuleKind::Life(base)
        };
        Some(Self {
            kind,
            topology: self.topology,
        })
    }
}

impl RuleKind {
    /// The rule that History would record, or the reason that it can't.
    fn history_base(&self) -> Result<LifeRule, RuleError> {
        match self {
            Self::Life(base) if base.has_b0() => Err(RuleError::BirthOnZero),
            Self::Life(base) | Self::History(base) => Ok(*base),
            _ => Err(RuleError::HistoryBase),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> Rule {
        spelling.parse().unwrap()
    }

    #[test]
    fn a_two_state_rule_keeps_its_board() {
        let life = LifeRule::default().on(Topology::torus(8, 6));
        assert_eq!(Rule::from(life), rule("B3/S23:T8,6"));
        assert_eq!(Rule::from(life).as_life(), Some(life));
        assert_eq!(rule("23/3/4:T8,6").base(), Some(life));
        assert_eq!(rule("23/3/4:T8,6").as_life(), None);
    }

    #[test]
    fn history_is_a_switch_on_two_state_rules_without_b0() {
        let plain = rule("B36/S23:P9");
        let recorded = rule("B36/S23History:P9");
        assert_eq!(plain.with_history(true), Some(recorded.clone()));
        assert_eq!(recorded.with_history(false), Some(plain));
        for spelling in ["B03/S23", "345/2/4", "Bugs"] {
            assert_eq!(rule(spelling).with_history(true), None, "{spelling}");
        }
    }
}
