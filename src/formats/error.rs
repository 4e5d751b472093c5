//! Why a pattern could not be read or written, and what the user is told in each case.

use super::archive::{MAX_ENTRIES, MAX_RULES};
use super::declarations::MAX_DECLARATIONS;
use super::{MAX_BYTES, MAX_CELLS, MAX_NODES};
use crate::text::{UserMessage, Value, grouped, msg, quoted};

const MEGABYTE: usize = 1 << 20;

/// Why a file could not be read. Each `Value` is text from the file, shortened by [`quoted`] so
/// that an error never holds a copy of a huge line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.message())]
pub enum ReadError {
    /// Another error, and the line that caused it, counted from 1.
    AtLine { line: usize, cause: Box<ReadError> },
    /// Another error, and the file of an archive that caused it.
    InEntry { name: Value, cause: Box<ReadError> },
    /// A table that came with the pattern is bad.
    InTable { name: Value, cause: UserMessage },
    /// The job was cancelled while it was reading.
    Cancelled,
    /// The parser of rules, boards or generations refused what the file declares.
    BadDeclaration(UserMessage),

    /// The file has nothing but blanks in it.
    Empty,
    /// The file, or an apgcode in it, is longer than its limit.
    TooLarge { max_bytes: usize },
    /// Gzipped data or an archive unpacks to more than [`MAX_BYTES`].
    UnpacksTooLarge,
    /// Gzipped data is damaged or cut short.
    BadGzip,
    /// A zip archive is damaged, or needs a password or a rare kind of compression.
    BadZip,
    /// A zip archive has too many entries, or too many rules.
    TooManyEntries,
    /// A zip archive has scripts, but no pattern or rule.
    OnlyScripts,
    /// A zip archive has no pattern, rule or script.
    NothingInArchive,
    /// What an archive calls a pattern is another archive.
    NestedArchive,
    /// The file is in no known format.
    NotAPattern { text: Value },
    /// The file ends before its pattern does.
    CutShort,

    /// There are more than [`MAX_CELLS`] live cells.
    TooManyCells,
    /// The cells are spread over too many tree nodes.
    TooManyNodes,
    /// The file states its rule or generation too many times.
    TooManyDeclarations,
    /// A live cell lies outside the plane.
    OutOfRange,
    /// The count of a run does not fit an `i64`.
    CountTooLarge,

    /// A character has no meaning in the format.
    StrayCharacter(char),
    /// A cell is in a state that the rule does not have.
    BadState(u64),
    /// A position is not two numbers.
    BadPosition { text: Value },
    /// A line of a Life 1.05 or 1.06 file is neither coordinates nor a row of cells.
    BadCoordinates { text: Value },
    /// An apgcode is incomplete, or is of a kind that does not spell out its cells.
    BadApgcode { text: Value },
    /// An MCell file is for a family of rules that Glidery does not run.
    UnsupportedRule { rule: Value },

    /// A line of a macrocell is not a node.
    BadNode { text: Value },
    /// A macrocell uses a node before defining it.
    NodeNotDefined { node: usize },
    /// A macrocell uses a node as a quadrant of a square that is not twice as wide.
    NodeWrongLevel {
        node: usize,
        found: u32,
        wanted: u32,
    },
}

impl ReadError {
    /// This error, with the number of the line that caused it.
    pub fn at_line(self, line: usize) -> Self {
        Self::AtLine {
            line,
            cause: Box::new(self),
        }
    }

    /// What to tell the user.
    pub fn message(&self) -> UserMessage {
        match self {
            Self::AtLine { line, cause } => msg!("at-line", line = *line, cause = cause.message()),
            Self::InEntry { name, cause } => {
                msg!(
                    "in-archive-entry",
                    name = name.clone(),
                    cause = cause.message()
                )
            }
            Self::InTable { name, cause } => {
                msg!(
                    "in-brought-table",
                    name = name.clone(),
                    cause = cause.clone()
                )
            }
            Self::Cancelled => msg!("cancelled"),
            Self::BadDeclaration(message) => message.clone(),
            Self::Empty => msg!("file-empty"),
            Self::TooLarge { max_bytes } => {
                msg!("file-too-large", megabytes = *max_bytes / MEGABYTE)
            }
            Self::UnpacksTooLarge => msg!("unpacks-too-large", megabytes = MAX_BYTES / MEGABYTE),
            Self::BadGzip => msg!("bad-gzip"),
            Self::BadZip => msg!("bad-zip"),
            Self::TooManyEntries => {
                msg!(
                    "too-many-entries",
                    files = grouped(MAX_ENTRIES),
                    rules = MAX_RULES
                )
            }
            Self::OnlyScripts => msg!("only-scripts"),
            Self::NothingInArchive => msg!("nothing-in-archive"),
            Self::NestedArchive => msg!("zip-archive"),
            Self::NotAPattern { text } => msg!("not-a-pattern", text = text.clone()),
            Self::CutShort => msg!("cut-short"),
            Self::TooManyCells => msg!("too-many-cells", limit = grouped(MAX_CELLS)),
            Self::TooManyNodes => msg!("too-many-nodes", limit = grouped(MAX_NODES)),
            Self::TooManyDeclarations => msg!("too-many-declarations", limit = MAX_DECLARATIONS),
            Self::OutOfRange => msg!("out-of-range"),
            Self::CountTooLarge => msg!("count-too-large"),
            Self::StrayCharacter(character) => {
                msg!("stray-character", text = quoted(&character.to_string()))
            }
            Self::BadState(state) => msg!("bad-state", state = *state),
            Self::BadPosition { text } => msg!("bad-position", text = text.clone()),
            Self::BadCoordinates { text } => msg!("bad-coordinates", text = text.clone()),
            Self::BadApgcode { text } => msg!("bad-apgcode", text = text.clone()),
            Self::UnsupportedRule { rule } => msg!("mcell-game", rule = rule.clone()),
            Self::BadNode { text } => msg!("bad-node", text = text.clone()),
            Self::NodeNotDefined { node } => msg!("node-not-defined", node = *node),
            Self::NodeWrongLevel {
                node,
                found,
                wanted,
            } => msg!("node-wrong-level")
                .with("node", *node)
                .with("found", u64::from(*found))
                .with("wanted", u64::from(*wanted)),
        }
    }
}

impl From<ReadError> for UserMessage {
    fn from(error: ReadError) -> Self {
        error.message()
    }
}

/// Why a pattern could not be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum WriteError {
    /// The pattern is too large for a format that lists its cells. A macrocell may still hold it.
    TooLargeForFormat,
    /// The pattern is too large even for a macrocell.
    TooLargeToSave,
    /// The pattern has states above 1, and the format has only live and dead cells.
    CannotHoldStates,
    /// The file's name does not say which format to write.
    UnknownExtension,
}

impl WriteError {
    /// What to tell the user.
    pub fn message(&self) -> UserMessage {
        match self {
            Self::TooLargeForFormat => msg!("too-large-for-format"),
            Self::TooLargeToSave => msg!("too-large-to-save"),
            Self::CannotHoldStates => msg!("cannot-hold-states"),
            Self::UnknownExtension => msg!("unknown-pattern-extension"),
        }
    }
}

impl From<WriteError> for UserMessage {
    fn from(error: WriteError) -> Self {
        error.message()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_displays_as_its_message() {
        let error = ReadError::NodeWrongLevel {
            node: 1,
            found: 3,
            wanted: 4,
        };
        assert_eq!(
            error.at_line(7).to_string(),
            "line 7: node 1 is of level 3, where level 4 is needed."
        );
    }

    #[test]
    fn a_size_limit_is_given_in_megabytes() {
        let error = ReadError::TooLarge {
            max_bytes: 16 << 20,
        };
        assert_eq!(error.to_string(), "it is larger than the limit of 16 MB.");
    }
}
