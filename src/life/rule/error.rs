//! Why a spelling is not a rule that Glidery can run.

use super::MAX_STATES;
use super::larger::MAX_RANGE;
use crate::text::{UserMessage, grouped, msg, quoted};

/// Why the part of a spelling before the colon was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleError {
    Malformed,
    /// Probably the name of a rule file.
    UnknownName,
    /// Fewer than two states, or too many.
    StateCount,
    /// B0 can be emulated only with two states.
    BirthOnZero,
    /// `History` follows something other than a two-state rule on the 3x3 neighbourhood.
    HistoryBase,
    /// A rule that has to be a [`LifeRule`](super::LifeRule) is of another family.
    NotTwoState,
    MalformedLarger,
    Range,
    /// An interval of sums ends before it starts.
    BackwardInterval,
    /// A sum is above the `limit` that the neighbourhood can reach.
    SumTooHigh {
        limit: i32,
    },
    UnknownNeighbourhood,
    /// A custom neighbourhood doesn't have the `expected` number of digits.
    CustomLength {
        expected: usize,
    },
    /// A weighted neighbourhood doesn't have one or two digits for each of its `cells`.
    WeightedLength {
        cells: usize,
    },
    Unsupported(Unsupported),
}

/// What Golly's Larger than Life has and Glidery's doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unsupported {
    Asterisk,
    Tripod,
    Triangular,
    Gaussian,
    StateWeights,
}

impl RuleError {
    pub fn into_message(self, spelling: &str) -> UserMessage {
        let message = match self {
            Self::Malformed => msg!("bad-rule"),
            Self::UnknownName => msg!("rule-not-known"),
            Self::StateCount => msg!("rule-state-count", limit = grouped(MAX_STATES)),
            Self::BirthOnZero => msg!("rule-b0-with-states"),
            Self::HistoryBase => msg!("rule-history-base"),
            Self::NotTwoState => msg!("rule-not-two-state"),
            Self::MalformedLarger => msg!("larger-malformed"),
            Self::Range => msg!("larger-range", limit = grouped(MAX_RANGE)),
            Self::BackwardInterval => msg!("larger-backward-interval"),
            Self::SumTooHigh { limit } => msg!("larger-sum-too-high", limit = grouped(limit)),
            Self::UnknownNeighbourhood => msg!("larger-unknown-neighbourhood"),
            Self::CustomLength { expected } => {
                msg!("larger-custom-length", digits = grouped(expected))
            }
            Self::WeightedLength { cells } => msg!(
                "larger-weighted-length",
                short = grouped(cells),
                long = grouped(2 * cells)
            ),
            Self::Unsupported(feature) => msg!("larger-unsupported", feature = feature.name()),
        };
        message.with("rule", quoted(spelling))
    }
}

impl Unsupported {
    fn name(self) -> UserMessage {
        match self {
            Self::Asterisk => msg!("larger-asterisk"),
            Self::Tripod => msg!("larger-tripod"),
            Self::Triangular => msg!("larger-triangular"),
            Self::Gaussian => msg!("larger-gaussian"),
            Self::StateWeights => msg!("larger-state-weights"),
        }
    }
}
