//! Reads the lines between two patterns, and sees where the second starts.
//!
//! A line such as `OOO` or `3 4` may be cells or just a part of the talk. It counts only where cells
//! are expected: at the top of a text with no header, at the start of a code box, or below a comment
//! that only a pattern has. Elsewhere it takes two rows of a picture, or runs with a `$`.

use std::ops::Range;

use super::PlacedLine;
use super::open_block::OpenBlock;
use crate::formats::detect::{self, InputFormat, MAX_TITLE_LINES};
use crate::formats::embedded_rule::starts_table;
use crate::formats::life10x::parse_coordinates;
use crate::formats::line_kinds::{
    has_row_end, is_bare_rle, is_prose, is_run_word, is_script, is_sentence, looks_like_runs,
};
use crate::formats::lines::{has_tag, leading_lines};
use crate::formats::plaintext::{has_live_cell, is_row, resembles_row};
use crate::formats::rle::{names_rule, starts_with_size};

/// The comments that only stand above a pattern, and so are never the last of the one before.
const OPENING_TAGS: [&str; 5] = ["#N ", "#CXRLE", "#Life", "#R ", "!"];
/// The numbers on a macrocell's line for a branch.
const BRANCH_NUMBERS: usize = 5;

#[derive(Default)]
pub struct LeadIn {
    pub start: usize,
    /// The first line that looks like more cells of the pattern above.
    pub leftover: Option<Range<usize>>,
    /// Where the comments start that would belong to a pattern on the next line.
    own_start: Option<usize>,
    header: Option<WaitingHeader>,
    /// Whether nothing but comments has stood between the pattern above and this line.
    is_touching_above: bool,
    /// For how many more lines of prose cells are expected.
    expected_lines: usize,
    /// Whether a comment has shown that rows below are Life 1.05.
    is_life10x: bool,
    has_plaintext_comment: bool,
    has_other_than_comments: bool,
    has_dropped_header: bool,
}

/// The lines of an RLE header whose body has not started.
struct WaitingHeader {
    range: Range<usize>,
    has_size: bool,
    has_rule: bool,
    has_prose_below: bool,
}

impl WaitingHeader {
    fn is_followed_by(&self, line: &str) -> bool {
        // A rule by itself may be meant for a picture, whose rows RLE would run together.
        if !self.has_size && is_row(line) {
            false
        } else if is_run_word(line) {
            true
        } else if self.has_prose_below {
            self.has_size && looks_like_runs(line)
        } else if self.has_size {
            !is_sentence(line)
        } else {
            looks_like_runs(line) || (self.has_rule && !is_prose(line))
        }
    }
}

impl LeadIn {
    pub fn at_top(text: &str) -> Self {
        let has_header =
            leading_lines(text).any(|line| detect::format_of_header(line.text).is_some());
        Self {
            expected_lines: if has_header { 0 } else { MAX_TITLE_LINES },
            ..Self::default()
        }
    }

    pub fn below(start: usize) -> Self {
        Self {
            start,
            is_touching_above: true,
            ..Self::default()
        }
    }

    /// Whether it is the top of the text, and a reader would take none of it for a header.
    pub fn can_be_title(&self) -> bool {
        self.start == 0 && !self.has_dropped_header
    }

    pub fn has_only_comments(&self) -> bool {
        !self.has_other_than_comments
    }

    pub fn has_prose_below_header(&self) -> bool {
        self.header
            .as_ref()
            .is_some_and(|header| header.has_prose_below)
    }

    /// Forgets the header that is waiting. Returns its place if it was too complete to be prose.
    pub fn drop_header(&mut self) -> Option<Range<usize>> {
        let header = self.header.take()?;
        self.has_dropped_header = !(header.has_size && header.has_rule);
        (!self.has_dropped_header).then_some(header.range)
    }

    /// Says that the lines from `start` on are comments of the next pattern.
    pub fn start_own_lines(&mut self, start: usize) {
        self.own_start = Some(start);
        self.is_touching_above = false;
    }

    pub fn read_box_edge(&mut self, is_start: bool) {
        self.end_own_lines();
        self.expected_lines = usize::from(is_start);
        self.is_life10x = false;
        self.has_plaintext_comment = false;
    }

    /// Returns the block that starts with `line`, if one does.
    pub fn read(
        &mut self,
        line: PlacedLine,
        format_above: Option<InputFormat>,
    ) -> Option<OpenBlock> {
        if line.text.is_empty() {
            if std::mem::take(&mut self.is_touching_above) {
                self.own_start = None;
            }
            return None;
        }
        if starts_table(line.text) {
            return Some(OpenBlock::table(line.start));
        }
        let own_start = self.own_start.unwrap_or(line.start);
        match detect::format_of_header(line.text) {
            Some(InputFormat::Rle) => return self.read_header(line, own_start),
            Some(format) => return Some(OpenBlock::below_header(format, own_start)),
            None => {}
        }
        let is_comment = line.text.starts_with('#') || is_script(line.text);
        if !is_comment
            && let Some(header) = self
                .header
                .take_if(|header| header.is_followed_by(line.text))
        {
            return Some(OpenBlock::runs(header.range.start, true, line.text));
        }
        if is_comment || line.text.starts_with('!') {
            self.read_comment(line);
            return None;
        }
        let open = self.start_without_header(line.text, own_start);
        if open.is_none() {
            self.read_other(line.text, line.start..line.end, format_above);
        }
        open
    }

    fn read_header(&mut self, line: PlacedLine, own_start: usize) -> Option<OpenBlock> {
        let mut header = self.header.take().unwrap_or(WaitingHeader {
            range: own_start..line.end,
            has_size: false,
            has_rule: false,
            has_prose_below: false,
        });
        let has_rule = names_rule(line.text);
        let is_rule_alone = has_tag(line.text, "rule") && !line.text.contains("y =");
        header.range.end = line.end;
        header.has_rule |= has_rule;
        header.has_size |= starts_with_size(line.text) || (has_rule && !is_rule_alone);
        self.has_other_than_comments = true;
        if has_row_end(line.text) {
            return Some(OpenBlock::runs(header.range.start, true, line.text));
        }
        self.end_own_lines();
        self.expected_lines = usize::from(header.has_rule);
        self.header = Some(header);
        None
    }

    fn read_comment(&mut self, line: PlacedLine) {
        let has_script = line.text.contains("[[") || line.text.contains("]]");
        if self.is_touching_above && has_script {
            self.own_start = None;
            return;
        }
        let is_opening = OPENING_TAGS.iter().any(|tag| has_tag(line.text, tag));
        if is_opening && std::mem::take(&mut self.is_touching_above) {
            self.own_start = None;
        }
        self.own_start.get_or_insert(line.start);

        let places_block = has_tag(line.text, "#P ") || line.text == "#P";
        self.is_life10x |= places_block || has_tag(line.text, "#Life");
        self.has_plaintext_comment |= line.text.starts_with('!');
        if self.is_life10x || self.has_plaintext_comment {
            self.expected_lines = self.expected_lines.max(1);
        }
    }

    fn start_without_header(&self, line: &str, start: usize) -> Option<OpenBlock> {
        let is_expected = self.expected_lines > 0;
        let is_runs = is_bare_rle(line) || (is_expected && looks_like_runs(line));
        // `3o` is RLE unless a comment says otherwise, but `3O` and `3.o` are rows.
        let prefers_rle =
            !is_row(line) && !self.has_plaintext_comment && !line.contains(['O', '.']);
        if is_expected && parse_coordinates(line).is_some() {
            Some(OpenBlock::coordinates(start))
        } else if is_runs && (has_row_end(line) || prefers_rle || !resembles_row(line)) {
            Some(OpenBlock::runs(start, false, line))
        } else if resembles_row(line) {
            let format = if self.is_life10x {
                InputFormat::Life10x
            } else {
                InputFormat::Plaintext
            };
            Some(OpenBlock::rows(format, start, is_expected, line))
        } else {
            None
        }
    }

    /// Reads a line that is neither a comment nor the start of a pattern.
    pub fn read_other(
        &mut self,
        line: &str,
        place: Range<usize>,
        format_above: Option<InputFormat>,
    ) {
        if format_above.is_some_and(|format| self.could_continue(format, line)) {
            self.leftover.get_or_insert(place.clone());
        }
        if is_run_word(line) {
            // It may be the first line of a body whose first `$` is on a later one.
            self.own_start.get_or_insert(place.start);
            self.has_other_than_comments = true;
        } else {
            self.end_own_lines();
            self.expected_lines = self.expected_lines.saturating_sub(1);
        }
        if let Some(header) = &mut self.header {
            header.has_prose_below = true;
        }
    }

    fn end_own_lines(&mut self) {
        self.own_start = None;
        self.is_touching_above = false;
        self.has_other_than_comments = true;
    }

    /// Whether `line` could be more cells of a pattern above that is in this format.
    fn could_continue(&self, format: InputFormat, line: &str) -> bool {
        let is_picture_row = resembles_row(line) && has_live_cell(line);
        match format {
            InputFormat::Rle | InputFormat::MCell => is_run_word(line),
            // A row of stars alone is more likely a line drawn across the page.
            InputFormat::Plaintext => is_picture_row && line.contains(['.', 'O']),
            InputFormat::Life10x => is_picture_row || parse_coordinates(line).is_some(),
            InputFormat::Macrocell => is_macrocell_node(line),
            InputFormat::Apgcode => self.is_touching_above && is_rest_of_code(line),
            InputFormat::RuleText => false,
        }
    }
}

fn is_macrocell_node(line: &str) -> bool {
    let is_leaf = line.ends_with('$') && line.chars().all(|mark| ".*$".contains(mark));
    let mut words = line.split_whitespace();
    let is_branch = words.clone().count() == BRANCH_NUMBERS;
    is_leaf || (is_branch && words.all(|word| word.parse::<usize>().is_ok()))
}

/// Whether a line could be the end of an apgcode that was wrapped.
fn is_rest_of_code(line: &str) -> bool {
    line.contains(|mark: char| mark.is_ascii_digit())
        && line
            .chars()
            .all(|mark| mark.is_ascii_digit() || mark.is_ascii_lowercase())
}
