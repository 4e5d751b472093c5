//! What the user should know about a pattern that was read or written all the same.

use crate::text::{UserMessage, grouped, msg, quoted};

/// How much of a file's text a warning keeps. It is more than is shown, and a line can be huge.
const MAX_EXCERPT_BYTES: usize = 400;

/// Something that was doubtful, changed or lost in reading or writing a pattern.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum Warning {
    /// The pattern was moved to the middle of its board, to fit on it.
    MovedOntoBoard,
    /// This many cells lay outside the board, and were left out.
    CellsOutsideBoard { count: u128 },
    /// The file has LifeHistory's state 6, a wall, which is read as dead.
    WallState,
    /// The file has states that only annotate cells, as LifeHistory's do.
    MarksDropped,
    /// The file has Super's states above History's, which are read as alive or as once alive.
    SuperStatesReduced,
    /// An MCell file has states that its rule lacks, which are read as state 1.
    UnknownStatesMadeAlive,
    /// The rule was changed to one that lacks some of the pattern's states.
    StatesDropped,
    /// The archive has this many patterns besides the one that was opened.
    MorePatterns { count: usize },
    /// The archive's rule of this name is bad, but the pattern doesn't need it.
    RuleSkipped(String),
    /// An RLE body has all its rows but no closing `!`.
    NoClosingMark,
    /// An RLE body has fewer and longer rows than its header says.
    RowsRunTogether,
    /// A closed RLE body has fewer rows than its header says, though it fills the stated width.
    RowsMissing { found: i64, stated: i64 },
    /// An RLE body has three dots that seem to stand for cells that were left out.
    CellsOmitted,
    /// Meaningless characters were skipped. This is the first of them.
    StrayIgnored(char),
    /// The text has this many patterns besides the one that was opened.
    MoreInText { count: usize },
    /// The text's first pattern, counted from 1, is bad, so a later one was opened.
    PatternSkipped { number: usize, cause: UserMessage },
    /// The file states or mentions this rule, but the pattern has another.
    RuleIgnored(String),
    /// These look like cells, but stand outside the pattern.
    CellsIgnored(String),
    /// This `#I` line of XLife's asks for cells that were not added.
    IncludeIgnored(String),
    /// A script for LifeViewer changes the cells in a way that was not carried out.
    ScriptNotRun,
    /// An MCell file's `#DIV` lines would add or remove cells as it runs.
    DiversitiesIgnored,
    /// A macrocell has this many frames after the first.
    FramesIgnored { count: usize },

    /// The format does not keep the position.
    LosesPosition,
    /// The format does not keep the generation.
    LosesGeneration,
    /// The format does not keep the rule.
    LosesRule,
    /// The format does not keep the board's edges.
    LosesEdges,
}

fn excerpt(text: &str) -> String {
    text[..text.floor_char_boundary(MAX_EXCERPT_BYTES)].to_owned()
}

impl Warning {
    pub(super) fn rule_ignored(spelling: &str) -> Self {
        Self::RuleIgnored(excerpt(spelling))
    }

    pub(super) fn cells_ignored(text: &str) -> Self {
        Self::CellsIgnored(excerpt(text))
    }

    pub(super) fn include_ignored(line: &str) -> Self {
        Self::IncludeIgnored(excerpt(line))
    }

    /// What to tell the user.
    pub fn message(&self) -> UserMessage {
        match self {
            Self::MovedOntoBoard => msg!("moved-onto-board"),
            Self::CellsOutsideBoard { count } => {
                msg!("cells-outside-board", count = grouped(count))
            }
            Self::WallState => msg!("state-six"),
            Self::MarksDropped => msg!("marks-dropped"),
            Self::SuperStatesReduced => msg!("super-states-reduced"),
            Self::UnknownStatesMadeAlive => msg!("unknown-states-made-alive"),
            Self::StatesDropped => msg!("states-dropped-by-rule"),
            Self::MorePatterns { count } => msg!("more-patterns", count = grouped(count)),
            Self::RuleSkipped(name) => msg!("archive-rule-skipped", name = quoted(name)),
            Self::NoClosingMark => msg!("no-closing-mark"),
            Self::RowsRunTogether => msg!("rows-run-together"),
            Self::RowsMissing { found, stated } => {
                msg!(
                    "rows-missing",
                    found = grouped(found),
                    stated = grouped(stated)
                )
            }
            Self::CellsOmitted => msg!("cells-omitted"),
            Self::StrayIgnored(character) => {
                msg!("stray-ignored", text = quoted(&character.to_string()))
            }
            Self::MoreInText { count } => msg!("more-in-text", count = *count),
            Self::PatternSkipped { number, cause } => {
                msg!(
                    "text-pattern-skipped",
                    number = *number,
                    cause = cause.clone()
                )
            }
            Self::RuleIgnored(spelling) => msg!("stated-rule-ignored", text = quoted(spelling)),
            Self::CellsIgnored(text) => msg!("stated-cells-ignored", text = quoted(text)),
            Self::IncludeIgnored(line) => msg!("include-ignored", text = quoted(line)),
            Self::ScriptNotRun => msg!("viewer-script-not-run"),
            Self::DiversitiesIgnored => msg!("diversities-ignored"),
            Self::FramesIgnored { count } => msg!("frames-ignored", count = grouped(count)),
            Self::LosesPosition => msg!("loses-position"),
            Self::LosesGeneration => msg!("loses-generation"),
            Self::LosesRule => msg!("loses-rule"),
            Self::LosesEdges => msg!("loses-edges"),
        }
    }
}

impl From<Warning> for UserMessage {
    fn from(warning: Warning) -> Self {
        warning.message()
    }
}
