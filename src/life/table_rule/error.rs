//! Why a `.rule` file was refused, and what the user is told in each case.

use super::TableRule;
use crate::text::{UserMessage, Value, msg};

const MEGABYTE: usize = 1 << 20;

/// Why a `.rule` file could not be read. Each `Value` is text from the file, made safe to print.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum TableError {
    /// Another error, and the line that caused it, counted from 1.
    AtLine {
        line: usize,
        cause: Box<TableError>,
    },
    Cancelled,
    /// The file is longer than [`TableRule::MAX_BYTES`].
    TooLarge,
    /// Expanding or compiling the table would take too much time or memory.
    TooComplex,
    /// An empty cell with empty neighbours doesn't stay empty.
    FillsEmptySpace,

    /// The file doesn't start with `@RULE` and a name.
    NoHeader,
    BadName {
        name: Value,
    },
    /// The file has neither `@TABLE` nor `@TREE`.
    NoBehaviour,

    /// A setting, such as `n_states`, isn't given before it is needed.
    MissingSetting {
        setting: &'static str,
    },
    /// A setting is changed after lines that depend on it.
    LateSetting {
        setting: &'static str,
    },
    BadSetting {
        setting: &'static str,
        text: Value,
        allowed: String,
    },
    /// A `var` line lacks a name or states.
    BadVariable,
    /// A word is neither a number nor a variable.
    UnknownWord {
        text: Value,
    },
    StateOutOfRange {
        text: Value,
        highest: usize,
    },
    /// A transition or a node has the wrong number of entries.
    EntryCount {
        found: usize,
        wanted: usize,
    },
    /// A transition's result is a variable that none of its cells gives a value.
    UnboundResult {
        text: Value,
    },

    /// An entry of a tree's node is not a number, or is an impossible level.
    BadNode {
        text: Value,
    },
    /// A node's child is not an earlier node of the level below.
    BadChild {
        node: usize,
    },
    /// A tree has more or fewer nodes than it says.
    NodeCount {
        found: usize,
        wanted: usize,
    },
    /// A tree's last node is not of the top level.
    NoRoot,
}

impl TableError {
    /// This error, with the number of the line that caused it.
    pub fn at_line(self, line: usize) -> Self {
        Self::AtLine {
            line,
            cause: Box::new(self),
        }
    }

    /// What to tell the user.
    pub fn message(&self) -> UserMessage {
        match self.clone() {
            Self::AtLine { line, cause } => msg!("at-line", line = line, cause = cause.message()),
            Self::Cancelled => msg!("cancelled"),
            Self::TooLarge => msg!(
                "file-too-large",
                megabytes = TableRule::MAX_BYTES / MEGABYTE
            ),
            Self::TooComplex => msg!("table-too-complex"),
            Self::FillsEmptySpace => msg!("table-fills-empty-space"),
            Self::NoHeader => msg!("table-no-header"),
            Self::BadName { name } => msg!("table-bad-name", name = name),
            Self::NoBehaviour => msg!("table-no-behaviour"),
            Self::MissingSetting { setting } => msg!("table-missing-setting", setting = setting),
            Self::LateSetting { setting } => msg!("table-late-setting", setting = setting),
            Self::BadSetting {
                setting,
                text,
                allowed,
            } => {
                msg!(
                    "table-bad-setting",
                    setting = setting,
                    text = text,
                    allowed = allowed
                )
            }
            Self::BadVariable => msg!("table-bad-variable"),
            Self::UnknownWord { text } => msg!("table-unknown-word", text = text),
            Self::StateOutOfRange { text, highest } => {
                msg!("table-state-out-of-range", text = text, highest = highest)
            }
            Self::EntryCount { found, wanted } => {
                msg!("table-entry-count", found = found, wanted = wanted)
            }
            Self::UnboundResult { text } => msg!("table-unbound-result", text = text),
            Self::BadNode { text } => msg!("table-bad-node", text = text),
            Self::BadChild { node } => msg!("table-bad-child", node = node),
            Self::NodeCount { found, wanted } => {
                msg!("table-node-count", found = found, wanted = wanted)
            }
            Self::NoRoot => msg!("table-no-root"),
        }
    }
}
