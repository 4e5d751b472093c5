//! Reads what an RLE file says apart from its body: the header line and the `#` lines.

use super::fields::{split_field, starts_body};
use crate::formats::ReadError;
use crate::formats::declarations::{Declarations, parse_generation};
use crate::formats::life10x::parse_coordinates;
use crate::formats::lines::{has_tag, is_blank, is_separator, strip_tag, trim_blanks};
use crate::formats::rule_reader::RuleReader;
use crate::formats::states::States;
use crate::formats::unused_rule::notations_in;
use crate::life::{Cell, Pattern, Rule, RuleKind};
use crate::text::quoted;

/// The most fields that are read from a header line. Real headers have three or four, and each may
/// take a search to the end of a very long line.
const MAX_HEADER_FIELDS: usize = 12;
/// How much of a `#CXRLE` line is read. It is copied, and a line can be a whole huge file.
const MAX_EXTENSION_CHARS: usize = 4000;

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

    /// Whether the body is at generation 0, with its corner at the origin only for want of another.
    pub fn is_unplaced(&self) -> bool {
        self.position.is_none()
            && self.pattern.generation.bits() == 0
            && self.pattern.rule.topology.is_endless()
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
        if starts_body(unread) {
            return Ok(Some(unread));
        }
        self.read_tail(unread.trim_matches(is_separator), rules)?;
        Ok(None)
    }

    /// Reads what follows the last field. It may be a rule that has lost its `=`, or its whole key.
    fn read_tail(&mut self, tail: &str, rules: &mut RuleReader) -> Result<(), ReadError> {
        let after_key = strip_tag(tail, "rule").unwrap_or(tail);
        let value = trim_blanks(after_key.trim_start_matches([':', ' ']));
        if value.is_empty() {
            return Ok(());
        }
        self.declarations.record()?;
        let is_notation = value.contains('/') && value.parse::<Rule>().is_ok();
        if is_notation || has_tag(tail, "rule ") || has_tag(tail, "rule:") {
            return self.read_rule_field(value, rules);
        }
        self.pattern.notes.add_comment(tail);
        Ok(())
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
        } else if value.contains('/') {
            // The key may be a misspelt `rule`. As a comment, the rule is at least reported.
            self.pattern.notes.add_comment(&format!("{key} = {value}"));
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
            // Reading a second rule here has it reported, if it differs.
            if let Some(other) = notations_in(rest)
                .next()
                .filter(|word| word.parse::<Rule>().is_ok())
            {
                rules.read(other)?;
            }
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
