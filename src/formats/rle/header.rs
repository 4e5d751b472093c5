//! Reads what an RLE file says apart from its body: the header line and the `#` lines.

use crate::formats::ReadError;
use crate::formats::declarations::{Declarations, parse_generation};
use crate::formats::life10x::parse_coordinates;
use crate::formats::lines::{has_tag, is_blank, is_separator, strip_tag, trim_blanks};
use crate::formats::rule_reader::RuleReader;
use crate::formats::run_reader::has_row_end;
use crate::formats::states::States;
use crate::life::{Cell, Pattern, Rule, RuleKind};
use crate::text::quoted;

/// The most fields that are read from a header line. Real headers have three or four, and each may
/// take a search to the end of a very long line.
const MAX_HEADER_FIELDS: usize = 12;
/// How much of a `#CXRLE` line is read. It is copied, and a line can be a whole huge file.
const MAX_EXTENSION_CHARS: usize = 4000;

/// Whether a line is a header such as `x = 3, y = 3`, with its fields in any order.
pub fn is_header(line: &str) -> bool {
    if first_field_value(line, "rule").is_some() {
        return true;
    }
    let size = first_field_value(line, "x").or_else(|| first_field_value(line, "y"));
    size.is_some_and(|size| size.starts_with(|first: char| first.is_ascii_digit() || first == '-'))
}

/// What follows `key =`, if the line starts with that.
fn first_field_value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let after_key = trim_blanks(strip_tag(line, key)?);
    after_key.strip_prefix('=').map(trim_blanks)
}

/// What the lines round the body have said so far.
#[derive(Default)]
pub struct Header {
    /// Everything but the cells.
    pub pattern: Pattern,
    pub states: States,
    /// The stated size, or 0 where there is none. It is only a hint, and may be wrong.
    pub width: i64,
    pub height: i64,
    /// The body's top-left corner, if a `#CXRLE` line gives it.
    position: Option<Cell>,
    declarations: Declarations,
}

impl Header {
    pub fn has_size(&self) -> bool {
        self.width != 0 || self.height != 0
    }

    /// Where the body's top-left corner goes. With no stated position it goes where Golly puts it:
    /// centred on a bounded board if its size is known and fits, or else in the board's corner.
    pub fn body_corner(&self) -> Cell {
        if let Some(position) = self.position {
            return position;
        }
        let board = self.pattern.rule.topology;
        if board.is_endless() {
            (0, 0)
        } else if fits(self.width, board.width) && fits(self.height, board.height) {
            (-(self.width / 2), -(self.height / 2))
        } else {
            (-(board.width / 2), -(board.height / 2))
        }
    }

    /// Reads what follows the `#` of a line above the body, where it may be a declaration.
    pub fn read_comment_above_body(
        &mut self,
        comment: &str,
        rules: &mut RuleReader,
    ) -> Result<(), ReadError> {
        if let Some(fields) = strip_tag(comment, "CXRLE") {
            return self.read_extension(fields);
        }
        if is_corner_comment(comment) {
            return Ok(());
        }
        // `#r` always gives the rule. `#R` is taken for one only if it reads as one.
        if let Some(rule) = strip_tag(comment, "r ")
            && (comment.starts_with('r') || self.reads_as_rule(rule))
        {
            return self.set_rule(rule, rules);
        }
        self.pattern.notes.add_tagged(comment);
        Ok(())
    }

    /// Reads what follows the `#` of a line within the body, where it can only be a note.
    pub fn read_comment_in_body(&mut self, comment: &str) {
        if !is_corner_comment(comment) {
            self.pattern.notes.add_tagged(comment);
        }
    }

    /// Reads the fields of a `#CXRLE` line, such as `Pos=-1,-1 Gen=4`.
    fn read_extension(&mut self, fields: &str) -> Result<(), ReadError> {
        self.declarations.record()?;
        let compact: String = fields
            .chars()
            .take(MAX_EXTENSION_CHARS)
            .filter(|&character| !is_blank(character))
            .map(|character| character.to_ascii_lowercase())
            .collect();
        if let Some(position) = extension_value(&compact, "pos=") {
            let Some(corner) = parse_coordinates(position) else {
                return Err(ReadError::BadPosition {
                    text: quoted(position),
                });
            };
            self.position = Some(corner);
        }
        if let Some(generation) = extension_value(&compact, "gen=") {
            self.pattern.generation = parse_generation(generation)?;
        }
        Ok(())
    }

    /// Reads the header line. Returns the body if it follows on the same line, as it does when a
    /// web page has joined the lines.
    pub fn read_header_line<'a>(
        &mut self,
        line: &'a str,
        rules: &mut RuleReader,
    ) -> Result<Option<&'a str>, ReadError> {
        let mut unread = line;
        for _ in 0..MAX_HEADER_FIELDS {
            let Some(field) = split_field(unread) else {
                break;
            };
            self.read_field(field.key, field.value, rules)?;
            unread = field.rest;
        }
        if has_row_end(unread) {
            Ok(Some(unread))
        } else {
            Ok(None)
        }
    }

    fn read_field(
        &mut self,
        key: &str,
        value: &str,
        rules: &mut RuleReader,
    ) -> Result<(), ReadError> {
        // The size is only a hint, so one that can't be read is no error.
        if key.eq_ignore_ascii_case("x") {
            self.width = value.parse().unwrap_or(0);
        } else if key.eq_ignore_ascii_case("y") {
            self.height = value.parse().unwrap_or(0);
        } else if has_tag(key, "rule") && !value.is_empty() {
            self.read_rule_field(value, rules)?;
        }
        Ok(())
    }

    /// Reads a rule that may have a remark after it. `B3/S23 (Life)` is Life, but in
    /// `B3/S23 :T9,9 x` the rest is no remark, since the rule must not lose its edges in silence.
    fn read_rule_field(&mut self, value: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        let whole = value.trim_end_matches([',', ';']);
        let Err(error) = self.set_rule(whole, rules) else {
            return Ok(());
        };
        let first_word_end = whole.find(is_blank).unwrap_or(whole.len());
        let (first_word, rest) = whole.split_at(first_word_end);
        if is_remark(rest) && self.set_rule(first_word, rules).is_ok() {
            return Ok(());
        }
        Err(error)
    }

    fn set_rule(&mut self, text: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        self.declarations.record()?;
        let (rule, states) = rules.read(text)?;
        self.pattern.rule = rule;
        self.states = states;
        Ok(())
    }

    /// Whether `text` is a two-state rule, in a notation or by one of the best-known names. Other
    /// names, such as Snake and Move, are too likely to be remarks. Finding out costs as much as a
    /// declaration, so it counts as one.
    fn reads_as_rule(&mut self, text: &str) -> bool {
        let is_two_state =
            |rule: Rule| matches!(rule.kind, RuleKind::Life(_) | RuleKind::History(_));
        self.declarations.record().is_ok()
            && text.parse().is_ok_and(is_two_state)
            && !Rule::is_spelled_by_name(text)
    }
}

/// Whether a stated size is known and fits along a board's side, where a side of 0 is endless.
fn fits(size: i64, board_side: i64) -> bool {
    size > 0 && (board_side == 0 || size <= board_side)
}

/// Whether a comment is `P x y` or `R x y`, which give a corner. These are ignored.
fn is_corner_comment(comment: &str) -> bool {
    let position = strip_tag(comment, "P").or_else(|| strip_tag(comment, "R"));
    position.and_then(parse_coordinates).is_some()
}

/// What follows `key` in a `#CXRLE` line without its blanks, as far as the next key's first letter.
fn extension_value<'a>(fields: &'a str, key: &str) -> Option<&'a str> {
    let (_, rest) = fields.split_once(key)?;
    rest.split(|character: char| character.is_ascii_alphabetic())
        .next()
}

fn is_remark(text: &str) -> bool {
    trim_blanks(text).starts_with(|first: char| first.is_alphabetic() || matches!(first, '(' | '#'))
}

/// One `key = value` of a header line.
struct Field<'a> {
    key: &'a str,
    value: &'a str,
    /// The rest of the line.
    rest: &'a str,
}

fn split_field(text: &str) -> Option<Field<'_>> {
    let (key, after_equals) = text.split_once('=')?;
    let key = key.trim_matches(is_separator);
    let after_equals = trim_blanks(after_equals);
    let value_end = if has_tag(key, "rule") {
        find_rule_end(after_equals)
    } else {
        after_equals.find(is_separator)
    };
    let (value, rest) = after_equals.split_at(value_end.unwrap_or(after_equals.len()));
    Some(Field { key, value, rest })
}

/// Commas belong to some rules, so a rule ends where the next field or the body begins. `None` if
/// neither follows it.
fn find_rule_end(text: &str) -> Option<usize> {
    // A MAP rule is in base 64, so an `=` in it is padding and not a field.
    if !text.starts_with("MAP")
        && let Some(equals) = text.find('=')
        && let Some(comma) = text[..equals].rfind(',')
    {
        return Some(comma);
    }
    let blank = text.find(is_blank)?;
    if has_row_end(&text[blank..]) {
        Some(blank)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::ReadOptions;
    use crate::job_control::JobControl;
    use crate::life::Topology;

    fn read_line<'a>(header: &mut Header, line: &'a str) -> Result<Option<&'a str>, ReadError> {
        let control = JobControl::default();
        let mut rules = RuleReader::new(&ReadOptions::default(), &control);
        header.read_header_line(line, &mut rules)
    }

    #[test]
    fn a_header_needs_a_size_or_a_rule() {
        assert!(is_header("X=3"));
        assert!(is_header("rule = Life"));
        assert!(!is_header("x = the unknown"));
        assert!(!is_header("xy = 3"));
    }

    #[test]
    fn a_rule_keeps_its_own_comma() {
        let mut header = Header::default();
        let body = read_line(&mut header, "rule = B3/S23:T9,8, x = 4, y = 2 4o!");
        assert_eq!(body, Ok(Some(" 4o!")));
        assert_eq!(header.pattern.rule.topology, Topology::torus(9, 8));
        assert_eq!(header.body_corner(), (-2, -1));
    }

    #[test]
    fn the_commas_of_larger_than_life_are_its_own() {
        let mut header = Header::default();
        let line = "x = 1, y = 1, rule = R5,C3,M1,S34..58,B34..45,NM:T40,30";
        assert_eq!(read_line(&mut header, line), Ok(None));
        assert_eq!(header.pattern.rule.range(), 5);
        assert_eq!(header.states, States::Many { count: 3 });
    }

    #[test]
    fn a_remark_may_follow_the_rule_but_not_hide_its_edges() {
        let mut header = Header::default();
        assert_eq!(read_line(&mut header, "rule = B3/S23 (Life)"), Ok(None));
        assert_eq!(header.pattern.rule, Rule::default());
        assert!(read_line(&mut header, "rule = B3/S23 :T9,9 x").is_err());
    }
}
