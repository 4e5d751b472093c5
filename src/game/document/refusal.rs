//! Why a document didn't do what was asked.

use num_bigint::BigUint;

use crate::game::drawing::MAX_FIGURE_SIDE;
use crate::game::simulation::RunError;
use crate::game::turning::MAX_TURNED_HEXAGONS;
use crate::text::{UserMessage, grouped, msg};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Refusal {
    NothingToUndo,
    NothingToRedo,
    /// There were more steps to undo, but they were dropped to save memory.
    HistoryRanOut,
    OutsideTimeline {
        first: BigUint,
    },
    RunStopped {
        cause: RunError,
        generation: BigUint,
    },
    SelectionTooLarge {
        max_cells: u128,
    },
    DoesNotFit,
    TooLargeToTurn,
    ShapeTooLarge,
    /// The held pattern is larger than the classroom.
    NeedsLargerBoard,
    NoEarlierPhase,
    NoLaterPhase,
    /// The rule can't run with these edges, for the reason given.
    UnsuitableBoard(UserMessage),
    TooLargeToSave,
    NotInExercise,
    RemovesGivenCells,
    OutsidePuzzleArea,
    OverPuzzleBudget,
    PiecesOverlap,
    NothingToFit,
}

impl Refusal {
    /// Whether it should stay on screen until it is dismissed.
    pub fn is_serious(&self) -> bool {
        matches!(self, Self::RunStopped { .. } | Self::TooLargeToSave)
    }

    pub fn message(&self) -> UserMessage {
        match self {
            Self::NothingToUndo => msg!("nothing-to-undo"),
            Self::NothingToRedo => msg!("nothing-to-redo"),
            Self::HistoryRanOut => msg!("history-ran-out"),
            Self::OutsideTimeline { first } => msg!("outside-timeline", first = grouped(first)),
            Self::RunStopped { cause, generation } => match cause {
                RunError::Halted(halt) => halt.message(generation),
                RunError::TooLargeToSave => {
                    msg!("halt-too-large", generation = grouped(generation))
                }
                RunError::Panicked(panicked) => panicked.clone().into(),
            },
            Self::SelectionTooLarge { max_cells } => {
                msg!("selection-too-large", limit = grouped(max_cells))
            }
            Self::DoesNotFit => msg!("does-not-fit"),
            Self::TooLargeToTurn => msg!("too-large-to-turn", limit = grouped(MAX_TURNED_HEXAGONS)),
            Self::ShapeTooLarge => msg!("edit-shape-too-large", limit = grouped(MAX_FIGURE_SIDE)),
            Self::NeedsLargerBoard => msg!("edit-enlarge-first"),
            Self::NoEarlierPhase => msg!("edit-no-earlier-phase"),
            Self::NoLaterPhase => msg!("edit-no-later-phase"),
            Self::UnsuitableBoard(reason) => msg!("unsuitable-board", cause = reason.clone()),
            Self::TooLargeToSave => msg!("edit-too-large"),
            Self::NotInExercise => msg!("not-while-learning"),
            Self::RemovesGivenCells => msg!("puzzle-given-cells"),
            Self::OutsidePuzzleArea => msg!("puzzle-outside-area"),
            Self::OverPuzzleBudget => msg!("puzzle-over-budget"),
            Self::PiecesOverlap => msg!("puzzle-overlap"),
            Self::NothingToFit => msg!("fits-needs-pattern"),
        }
    }
}
