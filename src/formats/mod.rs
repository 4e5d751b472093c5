//! Bytes to [`Pattern`] and back. Formats are told apart by content when read, and by extension when written.

pub mod apgcode;
mod canvas;
mod declarations;
mod decode;
mod detect;
mod files;
mod life10x;
mod macrocell;
mod mcell;
mod notes;
mod plaintext;
mod rle;
mod runs;

pub use files::{
    cannot_open, cannot_save, io_cause, read_path, read_stream, write_atomically, write_path,
};

use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Rule};
use crate::text::{UserMessage, grouped, msg};

/// The largest file, before and after unpacking.
pub const MAX_BYTES: usize = 200 << 20;
/// The most live cells in a format that lists them. A macrocell is limited by its nodes alone.
pub const MAX_CELLS: u64 = 1_000_000_000;
/// The most nodes in a pattern's tree: 32x32 squares with a live cell, and the branches above them.
pub const MAX_NODES: usize = 4_000_000;

/// A pattern, and anything that its reader should be told about it.
#[derive(Debug, Default)]
pub struct Loaded {
    pub pattern: Pattern,
    pub warnings: Vec<UserMessage>,
}

impl Loaded {
    /// Changes the rule and its board. Cells that are off the new board but could fit are moved onto it.
    pub fn change_rule(&mut self, rule: Rule) {
        self.pattern.rule = rule;
        let board = rule.topology.area();
        if let Some(bounds) = self
            .pattern
            .cells
            .bounds()
            .filter(|&bounds| !board.encloses(bounds))
            && let Some(moved) = self.pattern.cells.placed_at((
                -((bounds.width() / 2) as i64),
                -((bounds.height() / 2) as i64),
            ))
            && moved.bounds().is_some_and(|bounds| board.encloses(bounds))
        {
            self.pattern.cells = moved;
            self.warnings.push(msg!("moved-onto-board"));
        }
        self.clip_to_board();
    }

    /// Drops the cells that lie outside the pattern's own board, with a warning.
    fn clip_to_board(&mut self) {
        let kept = self
            .pattern
            .cells
            .clipped(self.pattern.rule.topology.area());
        let lost = self.pattern.cells.population() - kept.population();
        if lost > 0 {
            self.warnings
                .push(msg!("cells-outside-board", count = grouped(lost)));
            self.pattern.cells = kept;
        }
    }
}

/// Reads a pattern in any format, gzipped or not.
pub fn read(bytes: &[u8], control: &JobControl) -> Result<Loaded, UserMessage> {
    let unpacked = decode::unpack(bytes, control)?;
    let text = decode::text(&unpacked);
    let mut loaded = detect::reader(&text)?(&text, control)?;
    loaded.clip_to_board();
    Ok(loaded)
}

/// The cells of an RLE body such as `bo$2bo$3o!`, with its corner at the origin.
pub fn cells_of(body: &str) -> Result<Cells, UserMessage> {
    Ok(rle::read(body, &JobControl::default())?.pattern.cells)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Rle,
    Plaintext,
    Life106,
    Macrocell,
}

impl Format {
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

/// A file's text, and a warning for each thing that its format could not hold.
pub struct Written {
    pub text: String,
    pub warnings: Vec<UserMessage>,
}

/// Refuses to write anything that [`read`] would refuse as too large.
pub fn write(pattern: &Pattern, format: Format) -> Result<Written, UserMessage> {
    let is_listable = pattern.cells.population() <= MAX_CELLS.into()
        && pattern.cells.tree().0.size().nodes <= MAX_NODES as u64 / 2;
    let written = match format {
        Format::Macrocell => return macrocell::write(pattern),
        _ if !is_listable => None,
        Format::Rle => rle::write(pattern),
        Format::Plaintext => plaintext::write(pattern),
        Format::Life106 => life10x::write(pattern),
    };
    written
        .filter(|written| written.text.len() <= MAX_BYTES)
        .ok_or_else(|| msg!("too-large-for-format"))
}

fn at_line(line: usize, cause: UserMessage) -> UserMessage {
    msg!("at-line", line = line, cause = cause)
}
