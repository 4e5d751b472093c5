//! Follows a pattern or a table line by line, and sees where it ends.
//!
//! A damaged line stays in its block, so that the reader refuses it and names it. Only prose, the
//! format's own end, or the start of something else ends a block.

use super::PlacedLine;
use crate::formats::apgcode;
use crate::formats::detect::{InputFormat, format_of_header};
use crate::formats::embedded_rule::starts_table;
use crate::formats::line_kinds::{
    has_row_end, is_bare_rle, is_prose, is_run_word, looks_like_runs,
};
use crate::formats::lines::has_tag;
use crate::formats::plaintext::{has_live_cell, is_comment, resembles_row};
use crate::formats::rle::starts_with_size;

/// So many rows together are a picture even where none is expected.
const MIN_UNEXPECTED_ROWS: usize = 2;
/// The comments that may be about the pattern below them. Others, such as `#L`, are part of this one.
const NOTE_TAGS: [&str; 4] = ["#N ", "#C ", "#O ", "#CXRLE"];

/// What a line means for the block above it.
pub enum Step {
    Continues,
    /// The line is the block's last.
    EndsHere,
    /// The line is no part of the block.
    EndedAbove,
    /// The line starts another pattern, whose comments began at this position.
    NextStartsAt(usize),
}

pub struct OpenBlock {
    pub format: InputFormat,
    pub start: usize,
    pub has_header: bool,
    /// Whether any cells have been read. For a table, it is whether the description has ended, since
    /// that may quote patterns.
    has_cells: bool,
    is_complete: bool,
    /// `None` unless the block began with the row of a picture.
    rows: Option<Rows>,
    /// Where the notes start that stand just above the present line.
    notes_start: Option<usize>,
    is_below_empty_line: bool,
}

/// The evidence that some lines are a picture.
struct Rows {
    is_expected: bool,
    count: usize,
    /// Whether they could still be the start of an RLE body, as `ooo` could.
    may_be_runs: bool,
}

impl OpenBlock {
    fn new(format: InputFormat, start: usize) -> Self {
        Self {
            format,
            start,
            has_header: false,
            has_cells: false,
            is_complete: false,
            rows: None,
            notes_start: None,
            is_below_empty_line: false,
        }
    }

    pub fn table(start: usize) -> Self {
        Self::new(InputFormat::RuleText, start)
    }

    pub fn below_header(format: InputFormat, start: usize) -> Self {
        Self {
            has_header: true,
            ..Self::new(format, start)
        }
    }

    pub fn runs(start: usize, has_header: bool, first_line: &str) -> Self {
        Self {
            has_header,
            is_complete: first_line.contains('!'),
            ..Self::new(InputFormat::Rle, start)
        }
    }

    pub fn coordinates(start: usize) -> Self {
        Self {
            has_cells: true,
            ..Self::new(InputFormat::Life10x, start)
        }
    }

    pub fn rows(format: InputFormat, start: usize, is_expected: bool, first_row: &str) -> Self {
        let mut block = Self::new(format, start);
        block.rows = Some(Rows {
            is_expected,
            count: 0,
            may_be_runs: true,
        });
        block.add_row(first_row);
        block
    }

    /// Whether its first line is also its last.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether it is a pattern, and not just a line such as `...` or `***` in the prose.
    pub fn is_pattern(&self) -> bool {
        self.rows.as_ref().is_none_or(|rows| {
            let has_live_cells = self.has_cells || self.format == InputFormat::Life10x;
            has_live_cells && (rows.is_expected || rows.count >= MIN_UNEXPECTED_ROWS)
        })
    }

    #[inline]
    pub fn read(&mut self, line: PlacedLine) -> Step {
        if line.text.is_empty() {
            return self.read_empty_line();
        }
        if !self.is_plainly_cells(line.text) {
            if self.is_interrupted_by(line.text) {
                return Step::NextStartsAt(self.notes_start.unwrap_or(line.start));
            }
            // In RLE, a `!` at the start of a line closes the body.
            if is_comment(line.text)
                && (self.format != InputFormat::Rle || line.text.starts_with('#'))
            {
                return self.read_comment(line);
            }
        }
        let step = self.read_cells(line.text);
        self.notes_start = None;
        self.is_below_empty_line = false;
        step
    }

    /// A shortcut for nearly all the lines of a large file.
    #[inline]
    fn is_plainly_cells(&self, line: &str) -> bool {
        match line.as_bytes().first() {
            Some(b'0'..=b'9' | b'.' | b'*' | b'$' | b'-') => true,
            Some(b'b' | b'o') => self.format == InputFormat::Rle,
            _ => false,
        }
    }

    fn read_empty_line(&mut self) -> Step {
        self.is_below_empty_line = true;
        match &mut self.rows {
            Some(rows) if !rows.is_expected && rows.count < MIN_UNEXPECTED_ROWS => Step::EndedAbove,
            Some(rows) => {
                rows.may_be_runs = false;
                Step::Continues
            }
            None => Step::Continues,
        }
    }

    fn is_interrupted_by(&self, line: &str) -> bool {
        let header = format_of_header(line);
        let is_table = self.format == InputFormat::RuleText;
        if is_table && !self.has_cells {
            false
        } else if header == Some(InputFormat::Rle) && (is_table || self.format == InputFormat::Rle)
        {
            starts_with_size(line)
        } else {
            header.is_some() || starts_table(line) || (!is_table && apgcode::is_code(line))
        }
    }

    fn read_comment(&mut self, line: PlacedLine) -> Step {
        let starts_next = match self.format {
            InputFormat::Rle | InputFormat::RuleText => false,
            InputFormat::Plaintext if has_tag(line.text, "#N ") => true,
            _ => has_tag(line.text, "#Life 1.0") || has_tag(line.text, "!Name:"),
        };
        if starts_next || !self.is_pattern() {
            return self.end_at_comment(starts_next);
        }
        if NOTE_TAGS.iter().any(|tag| has_tag(line.text, tag)) {
            self.notes_start.get_or_insert(line.start);
        } else {
            self.notes_start = None;
        }
        Step::Continues
    }

    /// A picture that is expected may have comments below its first, empty rows.
    fn end_at_comment(&self, starts_next: bool) -> Step {
        let is_expected = self.rows.as_ref().is_some_and(|rows| rows.is_expected);
        if is_expected && !starts_next {
            Step::Continues
        } else {
            Step::EndedAbove
        }
    }

    #[inline]
    fn read_cells(&mut self, line: &str) -> Step {
        if let Some(rows) = &self.rows
            && rows.may_be_runs
            && has_row_end(line)
            && (is_run_word(line) || (rows.is_expected && looks_like_runs(line)))
        {
            self.format = InputFormat::Rle;
            self.rows = None;
        }
        let has_ended = match self.format {
            InputFormat::Rle if line.contains('!') => return Step::EndsHere,
            InputFormat::RuleText => {
                self.has_cells |= has_tag(line, "@TABLE") || has_tag(line, "@TREE");
                false
            }
            InputFormat::Plaintext => self.read_row(line),
            InputFormat::Life10x if !self.is_pattern() => self.read_row(line),
            InputFormat::Life10x | InputFormat::Macrocell => {
                let is_other =
                    !self.is_plainly_cells(line) && (is_prose(line) || is_bare_rle(line));
                let has_ended = is_other && (self.has_cells || !self.has_header);
                self.has_cells = true;
                has_ended
            }
            InputFormat::Rle | InputFormat::MCell | InputFormat::Apgcode => false,
        };
        if has_ended {
            Step::EndedAbove
        } else {
            Step::Continues
        }
    }

    /// Returns whether the picture ended above `line`.
    fn read_row(&mut self, line: &str) -> bool {
        if resembles_row(line) {
            self.add_row(line);
            return false;
        }
        let may_be_runs = self.rows.as_ref().is_some_and(|rows| rows.may_be_runs);
        if may_be_runs && line.chars().all(|symbol| "0123456789bo".contains(symbol)) {
            return false;
        }
        let is_set_off = self.is_below_empty_line && !looks_like_runs(line);
        !self.is_pattern() || is_set_off || is_prose(line) || is_bare_rle(line)
    }

    fn add_row(&mut self, row: &str) {
        self.has_cells = self.has_cells || has_live_cell(row);
        if let Some(rows) = &mut self.rows {
            rows.count += 1;
            rows.may_be_runs = rows.may_be_runs && !(row.contains('.') && row.contains(['O', '*']));
        }
    }
}
