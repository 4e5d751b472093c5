//! Tells the formats apart by their content.
//!
//! A header settles the matter, however much prose stands above it. Without one, the first few
//! lines that are not comments are tried in turn, and the first that looks like cells decides.

use super::line_kinds::{has_row_end, looks_like_runs};
use super::lines::{Line, has_tag, leading_lines};
use super::{ReadError, apgcode, is_rule_text, life10x, plaintext, rle};
use crate::text::quoted;

/// How many lines are tried in a file that has no header. Those above the cells are its title.
pub const MAX_TITLE_LINES: usize = 4;
/// How much of a line is judged, since a single line can be the whole of a huge file.
const LINE_SAMPLE_BYTES: usize = 4096;
/// How many further lines are searched for RLE after one that could be a picture's row or RLE.
const RLE_LOOKAHEAD_LINES: usize = 50;

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    Apgcode,
    Life10x,
    Macrocell,
    MCell,
    Plaintext,
    Rle,
    /// A `.rule` file, with no pattern.
    RuleText,
}

/// What the comments of a file with no header suggest about its format.
struct Hints {
    /// A `#P` line places a block of cells, as in Life 1.05.
    has_blocks: bool,
    /// One of the first lines is `#Life`.
    claims_life: bool,
    /// The first line is a comment in the manner of plaintext.
    has_plaintext_comment: bool,
}

pub fn format_of(text: &str) -> Result<InputFormat, ReadError> {
    let Some(first_line) = leading_lines(text).next() else {
        return Err(ReadError::Empty);
    };
    // A rule's description may quote a pattern, header and all.
    if is_rule_text(text) {
        return Ok(InputFormat::RuleText);
    }

    let mut has_blocks = false;
    for line in leading_lines(text) {
        if let Some(format) = format_of_header(line.text) {
            return Ok(format);
        }
        has_blocks |= has_tag(line.text, "#P ");
    }

    let claims_life = leading_lines(text)
        .take(MAX_TITLE_LINES)
        .any(|line| has_tag(line.text, "#Life"));
    let hints = Hints {
        has_blocks,
        claims_life,
        has_plaintext_comment: first_line.text.starts_with('!'),
    };
    if let Some(format) = format_of_cells(text, &hints) {
        return Ok(format);
    }
    if claims_life {
        return Ok(InputFormat::Life10x);
    }

    let culprit = content_lines(text).next().unwrap_or(first_line);
    let error = ReadError::NotAPattern {
        text: quoted(culprit.text),
    };
    Err(error.at_line(culprit.number))
}

pub fn format_of_header(line: &str) -> Option<InputFormat> {
    if has_tag(line, "[M2]") {
        Some(InputFormat::Macrocell)
    } else if has_tag(line, "#MCell") {
        Some(InputFormat::MCell)
    } else if rle::is_header(line) {
        Some(InputFormat::Rle)
    } else {
        None
    }
}

/// Judges a file with no header by its first line that looks like cells.
fn format_of_cells(text: &str, hints: &Hints) -> Option<InputFormat> {
    let mut lines = content_lines(text);
    for _ in 0..MAX_TITLE_LINES {
        let line = lines.next()?.text;
        let sample = &line[..line.floor_char_boundary(LINE_SAMPLE_BYTES)];
        if life10x::parse_coordinates(sample).is_some() {
            return Some(InputFormat::Life10x);
        }
        if apgcode::is_code(sample) {
            return Some(InputFormat::Apgcode);
        }
        if plaintext::is_row(sample) {
            return Some(format_after_row(lines, hints));
        }
        if looks_like_runs(sample) {
            return Some(format_of_runs(sample, hints));
        }
        if plaintext::resembles_row(sample) {
            return Some(format_after_row(lines, hints));
        }
    }
    None
}

/// A line such as `ooo` may be a row of either kind of picture, or the start of an RLE body.
fn format_after_row<'a>(later_lines: impl Iterator<Item = Line<'a>>, hints: &Hints) -> InputFormat {
    let continues_as_rle = later_lines
        .take(RLE_LOOKAHEAD_LINES)
        .any(|line| looks_like_runs(line.text) && has_row_end(line.text));
    if continues_as_rle {
        InputFormat::Rle
    } else if hints.has_blocks || hints.claims_life {
        InputFormat::Life10x
    } else {
        InputFormat::Plaintext
    }
}

/// A line such as `3.2O` may be RLE, or a row of a plaintext picture that uses counts.
fn format_of_runs(line: &str, hints: &Hints) -> InputFormat {
    if hints.has_plaintext_comment && !line.contains(['$', '!', 'b']) {
        InputFormat::Plaintext
    } else {
        InputFormat::Rle
    }
}

/// The leading lines that are not comments.
fn content_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    leading_lines(text).filter(|line| !plaintext::is_comment(line.text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_cells_is_judged_by_the_lines_round_it() {
        assert_eq!(format_of("ooo\n.o."), Ok(InputFormat::Plaintext));
        assert_eq!(format_of("ooo\n$bo!"), Ok(InputFormat::Rle));
        assert_eq!(format_of("#P 1 1\nooo"), Ok(InputFormat::Life10x));
    }

    #[test]
    fn counts_below_a_plaintext_comment_are_a_picture() {
        assert_eq!(format_of("!Name\n3.2O"), Ok(InputFormat::Plaintext));
        assert_eq!(format_of("3.2O"), Ok(InputFormat::Rle));
    }

    #[test]
    fn a_header_counts_below_more_prose_than_bare_cells_do() {
        let prose = "some words\n".repeat(10);
        let with_header = format!("{prose}x = 3, y = 1\n3o!");
        let without_header = format!("{prose}3o!");
        assert_eq!(format_of(&with_header), Ok(InputFormat::Rle));
        assert!(format_of(&without_header).is_err());
    }
}
