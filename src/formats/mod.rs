//! Bytes to [`Pattern`] and back.
//!
//! Reading takes four steps: `gzip` unpacks the bytes, `encoding` turns them into text, `detect`
//! tells the format from that text, and the format's own module reads it. For writing, the caller
//! names the [`Format`], usually from a file's extension.

pub mod apgcode;
mod canvas;
mod declarations;
mod detect;
mod encoding;
mod error;
mod files;
mod gzip;
mod life10x;
mod lines;
mod live_runs;
mod macrocell;
mod mcell;
mod notes;
mod plaintext;
mod rle;
mod run_reader;
mod size_guard;
mod states;
mod warning;

pub use error::{ReadError, WriteError};
pub use files::{
    cannot_open, cannot_save, check_writable, io_cause, read_path, read_stream, write_atomically,
    write_path,
};
pub use size_guard::{SizeGuard, can_state_generation};
pub use warning::Warning;

use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Rect, Rule};
use crate::text::UserMessage;
use detect::InputFormat;

/// The largest file, before and after unpacking.
pub const MAX_BYTES: usize = 200 << 20;
/// The most live cells in a format that lists them. A macrocell is limited by its nodes alone.
pub const MAX_CELLS: u64 = 1_000_000_000;
/// The most nodes in a pattern's tree: 32x32 squares with a live cell, and the branches above them.
pub const MAX_NODES: usize = 4_000_000;

/// A pattern that has been read, and anything that the user should be told about it.
#[derive(Debug, Default)]
pub struct Loaded {
    pub pattern: Pattern,
    pub warnings: Vec<Warning>,
}

impl Loaded {
    /// Whether saving the pattern over `path`, the file that it came from, would lose nothing.
    pub fn can_be_rewritten_at(&self, path: &std::path::Path) -> bool {
        let keeps_everything = matches!(
            Format::of_path(path),
            Ok((Format::Rle | Format::Macrocell, _))
        );
        keeps_everything && self.warnings.is_empty()
    }

    /// Changes the rule and its board. Cells that are off the new board but could fit are moved
    /// onto it.
    pub fn change_rule(&mut self, rule: Rule) {
        self.pattern.rule = rule;
        if let Some(moved) = moved_onto_board(&self.pattern.cells, rule.topology.area()) {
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

/// Reads a pattern in any format, gzipped or not.
pub fn read(bytes: &[u8], control: &JobControl) -> Result<Loaded, UserMessage> {
    let unpacked = gzip::unpack(bytes, control)?;
    let text = encoding::decode(&unpacked);
    let mut loaded = read_text(&text, control)?;
    loaded.clip_to_board();
    Ok(loaded)
}

fn read_text(text: &str, control: &JobControl) -> Result<Loaded, ReadError> {
    match detect::format_of(text)? {
        InputFormat::Apgcode => apgcode::read(text),
        InputFormat::Life10x => life10x::read(text, control),
        InputFormat::Macrocell => macrocell::read(text, control),
        InputFormat::MCell => mcell::read(text, control),
        InputFormat::Plaintext => plaintext::read(text, control),
        InputFormat::Rle => rle::read(text, control),
    }
}

/// The cells of an RLE body such as `bo$2bo$3o!`, with its corner at the origin.
pub fn cells_of(body: &str) -> Result<Cells, UserMessage> {
    let loaded = rle::read(body, &JobControl::default())?;
    Ok(loaded.pattern.cells)
}

/// A format that a pattern can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
}

impl Format {
    /// The format that an extension names, given without its dot and in any letter case.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "rle" => Some(Self::Rle),
            "cells" | "txt" => Some(Self::Plaintext),
            "lif" | "life" => Some(Self::Life106),
            "mc" => Some(Self::Macrocell),
            _ => None,
        }
    }
}

/// The extension to offer for saving `cells`: RLE, which every program reads, unless they are many.
pub fn usual_extension(cells: &Cells) -> &'static str {
    /// So many leaves of noise are about as much RLE as a file may hold.
    const MAX_RLE_LEAVES: u64 = 200_000;
    if cells.leaf_count() <= MAX_RLE_LEAVES && can_be_listed(cells) {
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
    if format != Format::Macrocell && !can_be_listed(&pattern.cells) {
        return Err(WriteError::TooLargeForFormat.into());
    }
    let written = match format {
        Format::Rle => rle::write(pattern)?,
        Format::Plaintext => plaintext::write(pattern)?,
        Format::Life106 => life10x::write(pattern)?,
        Format::Macrocell => macrocell::write(pattern)?,
    };
    check_length(&written.text)?;
    Ok(written)
}

/// Whether the cells are few enough for a format that lists them. Reading such a file builds a
/// tree with no shared subtrees, so every repeat of a node counts.
fn can_be_listed(cells: &Cells) -> bool {
    let (root, _, _) = cells.tree();
    cells.population() <= u128::from(MAX_CELLS) && root.size().nodes <= MAX_NODES as u64 / 2
}

/// Fails if `text` is too long to be read again. Writers call this as they go, to give up early.
#[inline(always)]
fn check_length(text: &str) -> Result<(), WriteError> {
    if text.len() > MAX_BYTES {
        return Err(WriteError::TooLargeForFormat);
    }
    Ok(())
}
