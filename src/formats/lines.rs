//! Splits text into lines, and takes lines apart as leniently as real files need.

use std::ops::Range;

use super::ReadError;
use crate::job_control::JobControl;

/// How many lines with something on them are searched for a header. A forum post can have a page
/// of prose above its pattern.
const MAX_LINES_TO_HEADER: usize = 20_000;
/// A line that ends within this many bytes is found sooner than a vector search can start.
const SHORT_LINE_BYTES: usize = 4;

/// Whether this is a space of any kind, including the invisible ones that come with text copied
/// from a web page.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}'
        )
}

/// Whether this can stand between two numbers, or between two fields of a header.
#[inline(always)]
pub fn is_separator(character: char) -> bool {
    is_blank(character) || character == ',' || character == ';'
}

#[inline]
pub fn trim_blanks(text: &str) -> &str {
    let is_kept = |end: Option<&u8>| end.is_none_or(u8::is_ascii_graphic);
    if is_kept(text.as_bytes().first()) && is_kept(text.as_bytes().last()) {
        return text;
    }
    text.trim_matches(is_blank)
}

/// What follows `tag` at the start of `text`, in whatever letter case the tag is written.
pub fn strip_tag<'a>(text: &'a str, tag: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(tag.len())?;
    if start.eq_ignore_ascii_case(tag) {
        Some(rest)
    } else {
        None
    }
}

/// Whether `text` starts with `tag`, in any letter case.
pub fn has_tag(text: &str, tag: &str) -> bool {
    strip_tag(text, tag).is_some()
}

/// Where `part` is in `text`, which it must be a slice of.
pub fn range_in(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// The lines with something on them, as far down as a header may be.
pub fn leading_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    Lines::new(text)
        .filter(|line| !line.text.is_empty())
        .take(MAX_LINES_TO_HEADER)
}

/// A line of a file, without its line ending.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// The line without blanks at either end.
    pub text: &'a str,
    /// The line with its blanks.
    pub raw: &'a str,
}

/// An iterator over lines that end in LF, CRLF or CR.
pub struct Lines<'a> {
    unread: &'a str,
    last_number: usize,
    total_bytes: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            unread: text,
            last_number: 0,
            total_bytes: text.len(),
        }
    }

    /// The number of the last line that was read.
    pub fn last_number(&self) -> usize {
        self.last_number
    }

    /// Where the next line starts.
    #[inline(always)]
    pub fn bytes_read(&self) -> usize {
        self.total_bytes - self.unread.len()
    }

    pub fn is_at_end(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reports how much of the text has been read, and fails if the job is cancelled.
    #[inline(always)]
    pub fn report_progress(&self, control: &JobControl) -> Result<(), ReadError> {
        control
            .report_progress(self.bytes_read(), self.total_bytes)
            .map_err(|_| ReadError::Cancelled)
    }

    /// The next line with something on it. Reports progress, and fails if the job is cancelled.
    pub fn next_non_empty(&mut self, control: &JobControl) -> Result<Option<Line<'a>>, ReadError> {
        self.report_progress(control)?;
        Ok(self.find(|line| !line.text.is_empty()))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Line<'a>> {
        if self.unread.is_empty() {
            return None;
        }
        let bytes = self.unread.as_bytes();
        let end = line_length(bytes);
        let ending_length = match bytes[end..] {
            [] => 0,
            // This is what a Windows line ending becomes when it is converted to Windows again.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            _ => 1,
        };
        let raw = &self.unread[..end];
        self.unread = &self.unread[end + ending_length..];
        self.last_number += 1;
        Some(Line {
            number: self.last_number,
            text: trim_blanks(raw),
            raw,
        })
    }
}

/// The bytes before the first line ending.
#[inline(always)]
fn line_length(bytes: &[u8]) -> usize {
    let mut first_bytes = bytes.iter().take(SHORT_LINE_BYTES);
    first_bytes
        .position(|byte| matches!(byte, b'\n' | b'\r'))
        .or_else(|| memchr::memchr2(b'\n', b'\r', bytes))
        .unwrap_or(bytes.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_ending_ends_one_line() {
        let lines = Lines::new("a\nb\r\nc\rd\r\r\n\n e\u{200b}");
        let texts: Vec<&str> = lines.map(|line| line.text).collect();
        assert_eq!(texts, ["a", "b", "c", "d", "", "e"]);
    }

    #[test]
    fn a_tag_matches_in_any_case_and_never_splits_a_character() {
        assert_eq!(strip_tag("#life 1.06", "#Life"), Some(" 1.06"));
        assert_eq!(strip_tag("#é", "#P"), None);
    }
}
