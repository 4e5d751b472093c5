//! Reads an RLE file, and tells its header, its body and the prose round them apart.

use super::fields::is_header;
use super::header::Header;
use super::losses::{Extent, has_omission, missing_rows};
use super::viewer_script;
use crate::formats::embedded_rule::starts_table;
use crate::formats::line_kinds::{is_bare_rle, is_runs, is_script, is_sentence};
use crate::formats::lines::{Line, Lines, leading_lines, range_in};
use crate::formats::plaintext::ELLIPSIS;
use crate::formats::rule_reader::RuleReader;
use crate::formats::run_reader::RunReader;
use crate::formats::{Loaded, ReadError, Warning};
use crate::job_control::JobControl;
use crate::life::{Pattern, RuleKind};

/// How many lines below the closing `!` are read as comments.
const MAX_TRAILING_LINES: usize = 20_000;
/// How much of a line is searched for a letter of prose. A line can be a whole huge file.
const TITLE_SAMPLE_CHARS: usize = 300;
/// The letters that are common in runs, and so are no sign of prose.
const RUN_LETTERS: &str = "boBOAxyz";

pub fn read(text: &str, rules: &mut RuleReader, control: &JobControl) -> Result<Loaded, ReadError> {
    let mut above_body = leading_lines(text).take_while(|line| !is_bare_rle(line.text));
    let mut reader = Reader {
        header_is_ahead: above_body.any(|line| is_header(line.text)),
        ..Reader::default()
    };
    let mut lines = Lines::new(text);
    let mut body_start = 0;
    while let Some(line) = lines.next_non_empty(control)? {
        if reader.body.is_none() {
            body_start = range_in(text, line.text).start;
        }
        reader
            .read_line(line, rules)
            .map_err(|error| error.at_line(line.number))?;
        if reader.is_closed() {
            break;
        }
    }
    let body_text = &text[body_start..lines.bytes_read()];
    if reader.is_closed() {
        read_trailing_comments(lines, &mut reader.header.pattern);
    } else {
        reader.check_unclosed_body(lines.last_number())?;
    }
    reader.finish(body_text)
}

/// What has been read of a file so far.
#[derive(Default)]
struct Reader {
    header: Header,
    /// Whether a header line is still to come. Whatever stands above it is prose.
    header_is_ahead: bool,
    has_header: bool,
    /// `None` until the body starts.
    body: Option<RunReader>,
    /// The number of the line at which the body first had a meaningless character.
    stray_line: Option<usize>,
}

impl Reader {
    fn is_closed(&self) -> bool {
        self.body.as_ref().is_some_and(RunReader::is_closed)
    }

    /// The reader of the body, which starts the body if it has not started.
    fn body_mut(&mut self) -> &mut RunReader {
        let states = self.header.states;
        self.body.get_or_insert_with(|| RunReader::new(states))
    }

    fn read_line(&mut self, line: Line, rules: &mut RuleReader) -> Result<(), ReadError> {
        if self.body.is_none() {
            return self.read_line_above_body(line, rules);
        }
        if let Some(comment) = line.text.strip_prefix('#') {
            self.header.read_comment_in_body(comment);
            return Ok(());
        }
        self.read_runs(line)
    }

    fn read_line_above_body(
        &mut self,
        line: Line,
        rules: &mut RuleReader,
    ) -> Result<(), ReadError> {
        if let Some(comment) = line.text.strip_prefix('#') {
            self.header.read_comment_above_body(comment, rules)?;
        } else if is_header(line.text) {
            self.header_is_ahead = false;
            self.has_header = true;
            if let Some(runs) = self.header.read_header_line(line.text, rules)? {
                self.body_mut().read_line(runs)?;
            }
        } else if is_script(line.text) || (self.header.has_size() && is_sentence(line.text)) {
            self.header.pattern.notes.add_comment(line.text);
        } else if self.is_above_body(line.text) {
            let title = line.text.trim_start_matches('!');
            self.header.pattern.notes.add_title(title);
        } else {
            self.read_runs(line)?;
        }
        Ok(())
    }

    /// Whether a line that is neither a `#` comment nor a header is prose, and not the body's first.
    fn is_above_body(&self, line: &str) -> bool {
        let is_plaintext_comment = !self.has_header && line.starts_with('!');
        self.header_is_ahead || is_plaintext_comment || (!self.header.has_size() && is_title(line))
    }

    fn read_runs(&mut self, line: Line) -> Result<(), ReadError> {
        let body = self.body_mut();
        body.read_line(line.text)?;
        let has_stray = body.first_stray().is_some();
        if has_stray && self.stray_line.is_none() {
            self.stray_line = Some(line.number);
        }
        Ok(())
    }

    /// Accepts a body with no closing `!` only if nothing else is wrong with it: it has no stray
    /// character, no count without a symbol, and all the rows that the header promises.
    fn check_unclosed_body(&mut self, last_line: usize) -> Result<(), ReadError> {
        let stray_line = self.stray_line;
        let stated_height = self.header.height;
        let body = self.body_mut();
        if let Some(line) = stray_line
            && let Some(stray) = body.first_stray()
        {
            return Err(ReadError::StrayCharacter(stray).at_line(line));
        }
        if body.has_pending_count() || body.row_count() < stated_height {
            return Err(ReadError::CutShort.at_line(last_line));
        }
        if stated_height > 0 {
            body.add_warning(Warning::NoClosingMark);
        }
        Ok(())
    }

    fn finish(self, body_text: &str) -> Result<Loaded, ReadError> {
        let body = self.body.unwrap_or_default();
        let row_count = body.row_count();
        let last_row = body.current_row();
        let (cells, mut warnings) = body.finish()?;
        if has_omission(body_text) {
            // This explains both an ellipsis and any rows that are missing.
            warnings.retain(|warning| *warning != Warning::StrayIgnored(ELLIPSIS));
            warnings.push(Warning::CellsOmitted);
        } else if let Some(bounds) = cells.bounds() {
            let extent = Extent {
                bounds,
                row_count,
                last_row,
            };
            warnings.extend(missing_rows(&self.header, extent));
        }
        let corner = self.header.body_corner();
        let is_unplaced = self.header.is_unplaced();
        let mut pattern = self.header.pattern;
        pattern.cells = cells.translated(corner).ok_or(ReadError::OutOfRange)?;
        let states = self.header.states;
        warnings.extend(viewer_script::apply(&mut pattern, states, is_unplaced));
        Ok(Loaded::new(pattern, warnings))
    }
}

/// Whether a line above a body of no stated size is prose, and not the body's first line.
fn is_title(line: &str) -> bool {
    !is_runs(line) && has_prose_letter(line) && !line.contains('$')
}

fn has_prose_letter(line: &str) -> bool {
    line.chars()
        .take(TITLE_SAMPLE_CHARS)
        .any(|character| character.is_alphabetic() && !RUN_LETTERS.contains(character))
}

/// People write their comments below the pattern too. The rule's table has been read already.
fn read_trailing_comments(lines: Lines, pattern: &mut Pattern) {
    let has_table = matches!(pattern.rule.kind, RuleKind::Table(_));
    let notes = &mut pattern.notes;
    for line in lines.take(MAX_TRAILING_LINES) {
        if has_table && starts_table(line.text) {
            break;
        }
        if let Some(comment) = line.text.strip_prefix('#') {
            notes.add_tagged(comment);
        } else if !line.text.is_empty() {
            notes.add_comment(line.text);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::ReadOptions;

    fn open(text: &str) -> Result<Loaded, ReadError> {
        let control = JobControl::default();
        let mut rules = RuleReader::new(&ReadOptions::default(), &control);
        read(text, &mut rules, &control)
    }

    #[test]
    fn a_stray_character_is_an_error_only_without_the_closing_mark() {
        let closed = open("x = 2, y = 1\no?o!").unwrap();
        assert_eq!(closed.warnings, [Warning::StrayIgnored('?')]);
        let error = open("x = 2, y = 1\no?\no").unwrap_err();
        assert_eq!(error, ReadError::StrayCharacter('?').at_line(2));
    }

    #[test]
    fn prose_round_the_pattern_is_kept() {
        let text = "Title\nx = 1, y = 1\no!\nBelow";
        let pattern = open(text).unwrap().pattern;
        assert_eq!(pattern.notes.name, "Title");
        assert_eq!(pattern.notes.comments, "Below");
        assert_eq!(pattern.cells.population(), 1);
    }
}
