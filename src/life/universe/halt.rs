//! Why a run may stop early.

use num_bigint::BigUint;

use crate::text::{UserMessage, grouped, msg};

/// Why a run stopped early. The universe is then at a whole generation, and can be read and saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Halt {
    #[error("the run was cancelled")]
    Cancelled,
    /// `megabytes` is the cap, not what was needed.
    #[error("the next generation needs more than {megabytes} MB of memory")]
    OutOfMemory { megabytes: usize },
    #[error("the next generation would have cells outside the plane")]
    OutOfRange,
    /// The rule fails [`Rule::check_board`](crate::life::Rule::check_board).
    #[error("the rule can't run on this board")]
    UnsuitableBoard,
}

impl Halt {
    /// What to tell the user about a run that stopped at `generation`.
    pub fn message(self, generation: &BigUint) -> UserMessage {
        let generation = grouped(generation);
        match self {
            Self::Cancelled => msg!("cancelled"),
            Self::OutOfMemory { megabytes } => {
                let megabytes = grouped(megabytes);
                msg!(
                    "halt-memory",
                    generation = generation,
                    megabytes = megabytes
                )
            }
            Self::OutOfRange => msg!("halt-range", generation = generation),
            Self::UnsuitableBoard => msg!("halt-board", generation = generation),
        }
    }
}
