//! Finds where each pattern and rule table of a text starts and ends, without reading its cells.
//!
//! The text is walked once, or twice if it may be a list of apgcodes. Between patterns, a `LeadIn`
//! watches for the next one to start. An `OpenBlock` then takes lines until its pattern ends. An
//! ordinary file comes out as one block that is the whole of it.
//!
//! ```text
//! Here is a blinker:     the lead-in, which may name the pattern or its rule
//! #N Blinker             the block starts at its own comments,
//! x = 3, y = 1
//! 3o!                    its cells end here,
//! #C [[ ZOOM 8 ]]        and RLE goes on with its notes until the next block
//! ```

mod lead_in;
mod open_block;

use std::ops::Range;

use super::MAX_POST_BYTES;
use super::detect::{self, InputFormat};
use super::line_kinds::is_prose;
use super::lines::{Lines, is_separator, range_in, trim_blanks};
use super::markup::{CODE_END, CODE_START};
use super::plaintext::{is_row_in_other_marks, is_row_with_remark};
use super::{ReadError, apgcode, rle};
use crate::job_control::JobControl;
use lead_in::LeadIn;
use open_block::{OpenBlock, Step};

/// The search ends at this many patterns, so that a long list of apgcodes can't take all memory.
const MAX_BLOCKS: usize = 100_000;
/// Further patterns are not looked for below this line, and the one that is open there runs to the end
/// of the text. A file can have 200 million lines, and a bad one must still be refused in seconds.
const MAX_WALKED_LINES: usize = 4_000_000;
/// Tables past this many are not looked at.
const MAX_TABLES: usize = 256;

/// Where a pattern is in its text, in bytes.
#[derive(Clone, Debug)]
pub struct Block {
    pub format: InputFormat,
    /// Whether it announces itself as a pattern, and is not just lines that look like one.
    pub has_header: bool,
    /// What stands between the block above and this one's own first line.
    pub lead_in: Range<usize>,
    /// What the format's reader is given. At the top of a file, that includes the lead-in.
    pub range: Range<usize>,
    pub cells_end: usize,
    /// A line outside it that looks like more of its cells, and belongs to no pattern.
    pub leftover: Option<Range<usize>>,
}

/// The patterns and tables of a text, each in order.
#[derive(Debug, Default)]
pub struct Layout {
    pub blocks: Vec<Block>,
    pub tables: Vec<Range<usize>>,
}

/// A line without the blanks at its ends, and where the whole of it is.
#[derive(Clone, Copy)]
pub struct PlacedLine<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

/// In a post, the prose at the top is not the first pattern's title and comments, as it is in a file.
pub fn split(text: &str, is_post: bool, control: &JobControl) -> Result<Layout, ReadError> {
    let layout = walk(text, is_post, false, control)?;
    // Beside any other pattern, a code after a label is only that pattern's caption.
    let is_code = |block: &Block| block.format == InputFormat::Apgcode;
    let has_only_codes = layout.tables.is_empty() && layout.blocks.iter().all(is_code);
    if has_only_codes && text.len() <= MAX_POST_BYTES {
        return walk(text, is_post, true, control);
    }
    Ok(layout)
}

fn walk(
    text: &str,
    is_post: bool,
    is_code_list: bool,
    control: &JobControl,
) -> Result<Layout, ReadError> {
    let mut splitter = Splitter {
        text,
        is_post,
        is_code_list,
        layout: Layout::default(),
        lead_in: LeadIn::at_top(text),
        open: None,
        has_open_notes: false,
    };
    let mut lines = Lines::new(text);
    let mut start = 0;
    while let Some(line) = lines.next() {
        if control.is_cancelled() {
            return Err(ReadError::Cancelled);
        }
        if splitter.is_full() {
            return Ok(splitter.layout);
        }
        if line.number > MAX_WALKED_LINES || splitter.prose_bytes_before(start) > MAX_POST_BYTES {
            break;
        }
        let end = lines.bytes_read();
        if line.raw == CODE_START || line.raw == CODE_END {
            splitter.read_box_edge(start, line.raw == CODE_START);
        } else {
            let text = line.text;
            splitter.read_line(PlacedLine { text, start, end });
        }
        start = end;
    }
    Ok(splitter.finish())
}

struct Splitter<'a> {
    text: &'a str,
    is_post: bool,
    /// Whether the text has no patterns but apgcodes.
    is_code_list: bool,
    layout: Layout,
    /// What has been read since the last block. It waits while a block is open.
    lead_in: LeadIn,
    open: Option<OpenBlock>,
    /// Whether the last block is RLE whose notes below its cells have not ended yet.
    has_open_notes: bool,
}

impl Splitter<'_> {
    fn is_full(&self) -> bool {
        self.layout.blocks.len() >= MAX_BLOCKS
    }

    /// How much text since the last pattern, up to `position`, is no part of one.
    fn prose_bytes_before(&self, position: usize) -> usize {
        match self.open {
            Some(_) => 0,
            None => position.saturating_sub(self.lead_in.start),
        }
    }

    fn last_format(&self) -> Option<InputFormat> {
        self.layout.blocks.last().map(|block| block.format)
    }

    fn read_line(&mut self, line: PlacedLine) {
        if let Some(open) = &mut self.open {
            match open.read(line) {
                Step::Continues => return,
                Step::EndsHere => return self.close(line.end),
                Step::EndedAbove => self.close(line.start),
                Step::NextStartsAt(start) => {
                    self.close(start);
                    self.lead_in.start_own_lines(start);
                }
            }
        }
        if apgcode::is_code(line.text) {
            return self.read_codes(line);
        }
        if self.is_code_list
            && let Some(text) = apgcode::after_label(line.text)
        {
            let start = range_in(self.text, text).start;
            return self.read_codes(PlacedLine {
                text,
                start,
                ..line
            });
        }
        if rle::is_header(line.text) && self.lead_in.has_prose_below_header() {
            self.drop_header();
        }
        let format_above = self.last_format();
        self.open = self.lead_in.read(line, format_above);
        if self.open.as_ref().is_some_and(OpenBlock::is_complete) {
            self.close(line.end);
        }
    }

    fn read_box_edge(&mut self, position: usize, is_start: bool) {
        self.close(position);
        self.drop_header();
        self.end_notes(position);
        self.lead_in.read_box_edge(is_start);
    }

    /// Reads a line that starts with an apgcode. More codes or a remark may follow. If anything else
    /// does, it may be the rest of a broken code, so the reader gets the whole line to refuse.
    fn read_codes(&mut self, line: PlacedLine) {
        self.drop_header();
        let words = line
            .text
            .split(is_separator)
            .filter(|word| !word.is_empty());
        let first_other = words.clone().find(|word| !apgcode::is_code(word));
        let remark = first_other.map(|word| &line.text[range_in(line.text, word).start..]);
        if remark.is_some_and(|remark| !is_prose(remark)) {
            return self.add_block(InputFormat::Apgcode, false, line.start..line.end);
        }
        for word in words.filter(|word| apgcode::is_code(word)) {
            if self.is_full() {
                break;
            }
            let range = range_in(self.text, word.trim_end_matches([':', '.']));
            self.add_block(InputFormat::Apgcode, false, range);
        }
    }

    /// Gives up waiting for the body of a header. A whole header is still a pattern, cut short.
    fn drop_header(&mut self) {
        if let Some(range) = self.lead_in.drop_header() {
            self.add_block(InputFormat::Rle, true, range);
        }
    }

    fn close(&mut self, end: usize) {
        let Some(open) = self.open.take() else {
            return;
        };
        let range = open.start..end;
        if open.format == InputFormat::RuleText {
            self.drop_header();
            self.settle_leftover(range.start);
            self.lead_in = LeadIn::below(end);
            if self.layout.tables.len() < MAX_TABLES {
                self.layout.tables.push(range);
            }
        } else if open.is_pattern() {
            self.drop_header();
            self.add_block(open.format, open.has_header, range);
        } else {
            let format_above = self.last_format();
            let text = self.text;
            let rows = Lines::new(&text[range]).map(|row| range_in(text, row.text));
            for row in rows {
                self.lead_in
                    .read_other(&text[row.clone()], row, format_above);
            }
        }
    }

    fn add_block(&mut self, format: InputFormat, has_header: bool, mut range: Range<usize>) {
        self.end_notes(range.start);
        self.settle_leftover(range.start);
        let lead_in = self.lead_in.start..range.start;
        let leftover = match format {
            InputFormat::Plaintext => lost_row_beside(self.text, &range),
            _ => None,
        };
        let is_file_with_title = !self.is_post
            && format != InputFormat::Apgcode
            && self.lead_in.can_be_title()
            && detect::format_of(&self.text[..range.end]) == Ok(format);
        if is_file_with_title {
            range.start = 0;
        }
        self.lead_in = LeadIn::below(range.end);
        self.has_open_notes = format == InputFormat::Rle;
        self.layout.blocks.push(Block {
            format,
            has_header,
            lead_in,
            cells_end: range.end,
            range,
            leftover,
        });
    }

    fn end_notes(&mut self, end: usize) {
        if std::mem::take(&mut self.has_open_notes)
            && let Some(block) = self.layout.blocks.last_mut()
        {
            block.range.end = end;
        }
    }

    /// Tells the last block of its leftover cells, unless they turn out to start the next block.
    fn settle_leftover(&mut self, next_start: usize) {
        if let Some(leftover) = self.lead_in.leftover.take()
            && leftover.start < next_start
            && let Some(block) = self.layout.blocks.last_mut()
        {
            block.leftover.get_or_insert(leftover);
        }
    }

    fn finish(mut self) -> Layout {
        let end = self.text.len();
        self.close(end);
        self.drop_header();
        self.settle_leftover(end);
        // With no pattern below them, the last comments are those of the pattern above.
        let takes_comments =
            self.last_format() != Some(InputFormat::Apgcode) && self.layout.tables.is_empty();
        self.has_open_notes |= takes_comments && self.lead_in.has_only_comments();
        self.end_notes(end);
        self.layout
    }
}

/// A row that touches the top or the bottom of a picture, and that passed for prose because of a
/// remark or of its marks.
fn lost_row_beside(text: &str, picture: &Range<usize>) -> Option<Range<usize>> {
    let above = last_line(&text[..picture.start]);
    let ends_with_row = !last_line(&text[picture.clone()]).is_empty();
    let below = Lines::new(&text[picture.end..]).next();
    let below = below.filter(|_| ends_with_row).map(|line| line.text);
    let mut neighbours = std::iter::once(above).chain(below);
    let row = neighbours.find(|line| is_row_with_remark(line) || is_row_in_other_marks(line))?;
    Some(range_in(text, row))
}

fn last_line(text: &str) -> &str {
    let text = text.strip_suffix('\n').unwrap_or(text);
    let text = text.strip_suffix('\r').unwrap_or(text);
    trim_blanks(text.rsplit(['\n', '\r']).next().unwrap_or(text))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts_of_blocks(text: &str) -> Vec<&str> {
        let layout = split(text, false, &JobControl::default()).unwrap();
        let blocks = layout.blocks.into_iter();
        blocks.map(|block| &text[block.range]).collect()
    }

    #[test]
    fn an_ordinary_file_is_one_block() {
        let files = [
            "Title\n...\nx = 3, y = 1\n3o!\nx = 5 is where\nit ends\n***\nBoo!\n$100",
            "!Name: Two blocks\nOO\nOO\n\n! the second\nOO\nOO\n",
            "#Life 1.05\n#P 0 0\n**\n#P 5 5\n**\n#D the end",
            "[M2]\n*$\n#FRAME 0 1\n",
        ];
        for file in files {
            assert_eq!(texts_of_blocks(file), [file]);
        }
    }

    #[test]
    fn comments_go_with_the_pattern_that_they_are_about() {
        let first = "x = 1, y = 1\no!\n#C [[ ZOOM 4 ]]\n";
        let second = "#C About the second\nx = 2, y = 1\n2o!\n#C Below the second\n\n";
        let third = "[M2]\n*$\n";
        let fourth = "#N Fourth\nx = 3, y = 1\n3o!";
        let parts = [first, second, third, fourth];
        assert_eq!(texts_of_blocks(&parts.concat()), parts);
    }
}
