//! Bytes to [`Pattern`] and back.
//!
//! Reading takes five steps: `gzip` unpacks the bytes, `encoding` turns them into text, `markup`
//! strips what a forum has added, `blocks` finds each pattern and its format, and the format's own
//! module reads it. `multi_pattern` leads the last three. A zip archive first goes through
//! `archive`, and the rule that a file names goes through `rule_reader`. For writing, the caller
//! names the [`Format`], usually from a file's extension.
//!
//! Nothing is misread in silence: a rule, cells or a pattern that a file states and that is not used
//! gives a [`Warning`].

pub mod apgcode;
mod archive;
mod blocks;
mod canvas;
mod declarations;
mod detect;
mod embedded_rule;
mod encoding;
mod error;
mod files;
mod gzip;
mod life10x;
mod line_kinds;
mod lines;
mod live_runs;
mod macrocell;
mod markup;
mod mcell;
mod multi_pattern;
mod notes;
mod other_marks;
mod plaintext;
mod rle;
mod rule_files;
mod rule_reader;
mod run_reader;
mod run_writer;
mod size_guard;
mod state_canvas;
mod states;
mod unused_rule;
mod warning;
mod xlife;

use std::sync::Arc;

pub use archive::unpack_archive;
pub use error::{ReadError, WriteError};
#[cfg(feature = "internals")]
pub use files::read_path;
pub use files::{
    cannot_open, cannot_save, check_writable, io_cause, read_path_with, read_stream,
    write_atomically, write_path,
};
#[cfg(feature = "internals")]
pub use multi_pattern::{Choice, Choices};
pub use multi_pattern::{MultiPatternText, no_such_pattern};
pub use rule_files::{
    RuleSearch, golly_collection, install_rule, is_rule_text, parse_rule_text, player_rules_folder,
};
pub use size_guard::{SizeGuard, can_state_generation};
pub use warning::Warning;

use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Rect, Rule, TableRule};
use crate::text::UserMessage;
use detect::InputFormat;
use multi_pattern::read_text;
use rule_reader::RuleReader;

/// The largest file, before and after unpacking.
pub const MAX_BYTES: usize = 200 << 20;
/// No forum takes a longer post. A larger text is read only as a file in a known format, since each
/// search for a post's oddities is another pass over all its lines.
const MAX_POST_BYTES: usize = 8 << 20;
/// The most live cells in a format that lists them. A macrocell is limited by its nodes alone.
pub const MAX_CELLS: u64 = 1_000_000_000;
/// The most nodes in a pattern's tree: 32x32 squares with a live cell, and the branches above them.
pub const MAX_NODES: usize = 4_000_000;

/// How to read a file whose rule has more than two states.
#[derive(Clone, Default)]
pub struct ReadOptions {
    /// Whether History and Super files keep their states. Otherwise only their live cells are read.
    pub keep_marks: bool,
    /// Where to look for a table that doesn't come with the file.
    pub rules: RuleSearch,
}

impl ReadOptions {
    /// The rule that a file would get by naming `text`.
    pub fn parse_rule(&self, text: &str, control: &JobControl) -> Result<Rule, UserMessage> {
        let (rule, _) = RuleReader::new(self, control).read(text)?;
        Ok(rule)
    }
}

/// A pattern that has been read, and anything that the user should be told about it.
#[derive(Debug, Default)]
pub struct Loaded {
    pub pattern: Pattern,
    pub warnings: Vec<Warning>,
    /// The tables that the file or archive itself held, which may be worth installing.
    pub brought_rules: Vec<Arc<TableRule>>,
    /// Whether there was no pattern, but only rules.
    pub is_rule_alone: bool,
    /// Whether the pattern has Life only because its text gives no rule.
    pub is_rule_assumed: bool,
    /// All the patterns of the text, if it has more than this one. `None` for an archive.
    pub all_patterns: Option<MultiPatternText>,
    /// Whether the file has more than would be written back: prose, markup, other patterns, or the
    /// icons of a table.
    is_partial: bool,
}

impl Loaded {
    /// A pattern that came with no table.
    pub fn new(pattern: Pattern, warnings: Vec<Warning>) -> Self {
        Self {
            pattern,
            warnings,
            ..Self::default()
        }
    }

    /// Whether saving the pattern over `path`, the file that it came from, would lose nothing.
    pub fn can_be_rewritten_at(&self, path: &std::path::Path) -> bool {
        let keeps_everything = matches!(
            Format::of_path(path),
            Ok((Format::Rle | Format::Macrocell, _))
        );
        keeps_everything && self.warnings.is_empty() && !self.is_partial
    }

    /// Changes the rule and its board. Cells that are off the new board but could fit are moved
    /// onto it.
    pub fn change_rule(&mut self, rule: Rule) {
        let converted = rule.convert(&self.pattern.cells, &self.pattern.rule);
        if self.pattern.cells.has_states() && converted != self.pattern.cells {
            self.warnings.push(Warning::StatesDropped);
        }
        let board = rule.topology.area();
        self.pattern.cells = converted;
        self.pattern.rule = rule;
        if let Some(moved) = moved_onto_board(&self.pattern.cells, board) {
            self.pattern.cells = moved;
            self.warnings.push(Warning::MovedOntoBoard);
        }
        self.clip_to_board();
    }

    /// Drops the cells that lie outside the pattern's own board, with a warning.
    fn clip_to_board(&mut self) {
        let board = self.pattern.rule.topology.area();
        let kept = self.pattern.cells.clipped(board);
        let count = self.pattern.cells.population() - kept.population();
        if count > 0 {
            self.warnings.push(Warning::CellsOutsideBoard { count });
            self.pattern.cells = kept;
        }
    }
}

/// The cells, centred on `board`. `None` if they are on it already, or would not fit even there.
fn moved_onto_board(cells: &Cells, board: Rect) -> Option<Cells> {
    let bounds = cells.bounds()?;
    if board.encloses(bounds) {
        return None;
    }
    let half_width = (bounds.width() / 2) as i64;
    let half_height = (bounds.height() / 2) as i64;
    let centred = cells.placed_at((-half_width, -half_height))?;
    if !board.encloses(centred.bounds()?) {
        return None;
    }
    Some(centred)
}

/// Reads a pattern in any format, packed or not, with the default options.
pub fn read(bytes: &[u8], control: &JobControl) -> Result<Loaded, UserMessage> {
    read_with(bytes, &ReadOptions::default(), control)
}

/// Reads a pattern in any format, packed or not. A rule's text by itself is an empty pattern.
pub fn read_with(
    bytes: &[u8],
    options: &ReadOptions,
    control: &JobControl,
) -> Result<Loaded, UserMessage> {
    let unpacked = gzip::unpack(bytes, control)?;
    let outcome = if archive::is_archive(&unpacked) {
        archive::read(&unpacked, options, control)
    } else {
        read_text(&encoding::decode(&unpacked), &[], options, control)
    };
    let mut loaded = match outcome {
        Ok(loaded) => loaded,
        // Cancelling a table would otherwise be told as a fault of the line that names it.
        Err(_) if control.is_cancelled() => return Err(ReadError::Cancelled.into()),
        Err(error) => return Err(error.into()),
    };
    loaded.clip_to_board();
    Ok(loaded)
}

/// Reads a text that is one pattern, or one rule, in a known format.
fn read_as(
    format: InputFormat,
    text: &str,
    rules: &mut RuleReader,
    control: &JobControl,
) -> Result<Loaded, ReadError> {
    let loaded = match format {
        InputFormat::Apgcode => apgcode::read(text),
        InputFormat::Life10x => life10x::read(text, rules, control),
        InputFormat::Macrocell => macrocell::read(text, rules, control),
        InputFormat::MCell => mcell::read(text, rules, control),
        InputFormat::Plaintext => plaintext::read(text, control),
        InputFormat::Rle => rle::read(text, rules, control),
        InputFormat::RuleText => read_rule_text(text, rules, control),
    }?;
    check_states(&loaded.pattern)?;
    Ok(loaded)
}

fn read_rule_text(
    text: &str,
    rules: &mut RuleReader,
    control: &JobControl,
) -> Result<Loaded, ReadError> {
    let table = parse_rule_text(text, control).map_err(ReadError::BadDeclaration)?;
    let pattern = Pattern {
        rule: rules.rule_named_after(&table)?,
        ..Pattern::default()
    };
    Ok(Loaded {
        pattern,
        is_rule_alone: true,
        ..Loaded::default()
    })
}

/// Each cell is checked as it is read, but a file may name another rule below its cells.
fn check_states(pattern: &Pattern) -> Result<(), ReadError> {
    if pattern.cells.has_states() {
        let max_state = pattern.cells.max_state();
        if u16::from(max_state) >= pattern.rule.state_count() {
            return Err(ReadError::BadState(max_state.into()));
        }
    }
    Ok(())
}

/// The cells of an RLE body such as `bo$2bo$3o!`, with its corner at the origin.
pub fn cells_of(body: &str) -> Result<Cells, UserMessage> {
    let control = JobControl::default();
    let mut rules = RuleReader::new(&ReadOptions::default(), &control);
    let loaded = rle::read(body, &mut rules, &control)?;
    Ok(loaded.pattern.cells)
}

/// A format that a pattern can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
    MCell,
}

impl Format {
    /// Each extension that can be written, and the format that it names.
    pub const EXTENSIONS: [(&'static str, Self); 7] = [
        ("rle", Self::Rle),
        ("cells", Self::Plaintext),
        ("lif", Self::Life106),
        ("life", Self::Life106),
        ("mc", Self::Macrocell),
        ("mcl", Self::MCell),
        ("txt", Self::Plaintext),
    ];

    /// The format that an extension names, given without its dot and in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        Self::EXTENSIONS
            .into_iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(extension))
            .map(|(_, format)| format)
    }
}

/// The extension to offer for saving `cells`: RLE, which every program reads, unless they are many.
pub fn usual_extension(cells: &Cells) -> &'static str {
    /// So many leaves of noise are about as much RLE as a file may hold.
    const MAX_RLE_LEAVES: u64 = 200_000;
    /// The same with states, where each cell can take two letters.
    const MAX_STATE_RLE_LEAVES: u64 = 80_000;
    let max_leaves = if cells.has_states() {
        MAX_STATE_RLE_LEAVES
    } else {
        MAX_RLE_LEAVES
    };
    if cells.leaf_count() <= max_leaves && can_be_listed(cells) {
        "rle"
    } else {
        "mc"
    }
}

/// A file's text, and a warning for each thing that its format could not hold.
pub struct Written {
    pub text: String,
    pub warnings: Vec<Warning>,
}

/// Writes a pattern as text. Refuses to write anything that [`read`] would refuse as too large.
pub fn write(pattern: &Pattern, format: Format) -> Result<Written, UserMessage> {
    if matches!(format, Format::Plaintext | Format::Life106) && pattern.cells.has_states() {
        return Err(WriteError::CannotHoldStates.into());
    }
    if format != Format::Macrocell && !can_be_listed(&pattern.cells) {
        return Err(WriteError::TooLargeForFormat.into());
    }
    let written = match format {
        Format::Rle => rle::write(pattern)?,
        Format::Plaintext => plaintext::write(pattern)?,
        Format::Life106 => life10x::write(pattern)?,
        Format::Macrocell => macrocell::write(pattern)?,
        Format::MCell => mcell::write(pattern)?,
    };
    check_length(&written.text)?;
    Ok(written)
}

/// Whether the cells are few enough for a format that lists them. Reading such a file builds a
/// tree with no shared subtrees, so every repeat of a node counts. So does each plane of states.
fn can_be_listed(cells: &Cells) -> bool {
    let (root, _, _) = cells.tree();
    let max_nodes = MAX_NODES / 2 / (1 + cells.planes().len());
    cells.population() <= u128::from(MAX_CELLS) && root.size().nodes <= max_nodes as u64
}

/// Fails if `text` is too long to be read again. Writers call this as they go, to give up early.
#[inline(always)]
fn check_length(text: &str) -> Result<(), WriteError> {
    if text.len() > MAX_BYTES {
        return Err(WriteError::TooLargeForFormat);
    }
    Ok(())
}
