//! Life 1.05, which is pictures at positions, and Life 1.06, which is a list of coordinates.
//!
//! One reader takes both, even mixed in one file. It also takes XLife's files, which add named
//! blocks, and coordinates relative to an `#R x y` line. Only Life 1.06 is written.

use std::fmt::Write as _;
use std::num::IntErrorKind;

use super::canvas::Canvas;
use super::declarations::Declarations;
use super::detect::MAX_TITLE_LINES;
use super::lines::{Line, Lines, has_tag, is_separator, strip_tag};
use super::live_runs::for_each_run;
use super::notes::NotePrefixes;
use super::plaintext::{Blanks, draw_row, is_row, resembles_row};
use super::rule_reader::RuleReader;
use super::xlife::{Blocks, Include};
use super::{Loaded, ReadError, Warning, WriteError, Written, check_length};
use crate::job_control::JobControl;
use crate::life::{Cell, Pattern, Rule};
use crate::text::quoted;

/// The rule that an `#N` line stands for.
const NORMAL_RULE: &str = "B3/S23";

/// `#N` means Conway's rules in this format, so the name and author are labelled descriptions.
const NOTE_PREFIXES: NotePrefixes = NotePrefixes {
    name: "#D Name: ",
    author: "#D Author: ",
    comment: "#C ",
};

/// Reads `x y`. A number too large for the plane stays too large.
pub fn parse_coordinates(text: &str) -> Option<Cell> {
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let x = parse_coordinate(words.next()?)?;
    let y = parse_coordinate(words.next()?)?;
    if words.next().is_some() {
        return None;
    }
    Some((x, y))
}

#[inline(always)]
fn parse_coordinate(word: &str) -> Option<i64> {
    // Typesetting turns the hyphen into a minus sign.
    match word.strip_prefix(['-', '−']) {
        Some(digits) => Some(-parse_magnitude(digits)?),
        None => parse_magnitude(word),
    }
}

/// Reads a number that is not negative. One that overflows becomes `i64::MAX`.
#[inline(always)]
fn parse_magnitude(digits: &str) -> Option<i64> {
    match digits.parse::<i64>() {
        Ok(value) if value >= 0 => Some(value),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i64::MAX),
        _ => None,
    }
}

pub fn read(text: &str, rules: &mut RuleReader, control: &JobControl) -> Result<Loaded, ReadError> {
    let mut reader = Reader {
        has_blocks: has_block_end(text),
        ..Reader::default()
    };
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next_non_empty(control)? {
        reader
            .read_line(line, lines.is_at_end(), rules)
            .map_err(|error| error.at_line(line.number))?;
    }
    reader.finish()
}

/// Whether a file has the `#E` line that ends one of XLife's blocks. Without one, `#B` is a comment.
fn has_block_end(text: &str) -> bool {
    text.contains("#E") && Lines::new(text).any(|line| is_block_end(line.text))
}

fn is_block_end(line: &str) -> bool {
    line == "#E" || line.starts_with("#E ")
}

/// The cells of the file itself, or of one of its blocks.
#[derive(Default)]
struct Drawing<'a> {
    canvas: Canvas,
    /// Where the next row of a picture starts.
    next_row: Cell,
    /// What coordinates are counted from.
    origin: Cell,
    includes: Vec<Include<'a>>,
}

/// What has been read of a file so far.
#[derive(Default)]
struct Reader<'a> {
    /// Everything but the cells.
    pattern: Pattern,
    drawing: Drawing<'a>,
    declarations: Declarations,
    has_cells: bool,
    has_blocks: bool,
    blocks: Blocks<'a>,
    /// The name of the block that is being drawn, and the file's own drawing, which waits.
    open_block: Option<(&'a str, Drawing<'a>)>,
    /// The first file of rules that was asked for. None is ever opened.
    rule_file: Option<&'a str>,
}

impl<'a> Reader<'a> {
    #[inline(always)]
    fn read_line(
        &mut self,
        line: Line<'a>,
        is_last: bool,
        rules: &mut RuleReader,
    ) -> Result<(), ReadError> {
        let drawing = &mut self.drawing;
        if let Some((x, y)) = parse_coordinates(line.text) {
            let (left, top) = drawing.origin;
            let cell = (x.saturating_add(left), y.saturating_add(top));
            drawing.canvas.add_bits(cell, 1)?;
            self.has_cells = true;
        } else if let Some(directive) = line.text.strip_prefix('#') {
            self.read_directive(directive, line.text, rules)?;
        } else if is_row(line.text) {
            draw_row(
                &mut drawing.canvas,
                drawing.next_row,
                line.text,
                Blanks::AreDead,
            )?;
            drawing.next_row.1 = drawing.next_row.1.saturating_add(1);
            self.has_cells = true;
        } else if !is_last && self.could_be_title(line) {
            self.pattern.notes.add_title(line.text);
        } else {
            return Err(ReadError::BadCoordinates {
                text: quoted(line.text),
            });
        }
        Ok(())
    }

    fn could_be_title(&self, line: Line) -> bool {
        !self.has_cells
            && line.number <= MAX_TITLE_LINES
            && line.text.starts_with(char::is_alphabetic)
            && !resembles_row(line.text)
    }

    /// Reads `directive`, which is what follows the `#` of `line`.
    fn read_directive(
        &mut self,
        directive: &str,
        line: &'a str,
        rules: &mut RuleReader,
    ) -> Result<(), ReadError> {
        if self.read_xlife_directive(line)? {
            return Ok(());
        }
        if let Some(position) = strip_letter_tag(directive, "P") {
            let Some(corner) = parse_block_corner(position) else {
                return Err(ReadError::BadPosition { text: quoted(line) });
            };
            self.drawing.next_row = corner;
        } else if let Some(rule) = strip_letter_tag(directive, "R") {
            self.declarations.record()?;
            let (rule, _) = rules.read(rule)?;
            self.pattern.rule = rule;
        } else if let Some(description) = strip_tag(directive, "D") {
            let description = description.strip_prefix(' ').unwrap_or(description);
            self.pattern.notes.add_labelled(description);
        } else if directive.eq_ignore_ascii_case("N") {
            self.declarations.record()?;
            let (rule, _) = rules.read(NORMAL_RULE)?;
            self.pattern.rule = rule;
        } else if !has_tag(directive, "Life") {
            self.pattern.notes.add_tagged(directive);
        }
        Ok(())
    }

    /// Reads a line that only XLife has. Returns whether it was one.
    fn read_xlife_directive(&mut self, line: &'a str) -> Result<bool, ReadError> {
        if let Some(include) = Include::parse(line) {
            self.drawing.includes.push(include);
        } else if let Some(origin) = line.strip_prefix("#R").and_then(parse_block_corner) {
            self.drawing.origin = origin;
        } else if line == "#A" {
            self.drawing.origin = (0, 0);
        } else if let Some(name) = line.strip_prefix("#B ")
            && self.has_blocks
        {
            self.end_block()?;
            let name = name.split_whitespace().next().unwrap_or_default();
            let own_drawing = std::mem::take(&mut self.drawing);
            self.open_block = Some((name.trim_start_matches(':'), own_drawing));
        } else if is_block_end(line) && self.open_block.is_some() {
            self.end_block()?;
        } else if let Some(rule) = rule_file_name(line)
            && self.rule_file.is_none()
        {
            self.rule_file = Some(rule);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn end_block(&mut self) -> Result<(), ReadError> {
        if let Some((name, own_drawing)) = self.open_block.take() {
            let block = std::mem::replace(&mut self.drawing, own_drawing);
            self.blocks
                .add(name, block.canvas.finish()?, block.includes);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Loaded, ReadError> {
        self.end_block()?;
        let mut canvas = self.drawing.canvas;
        let mut warnings = Vec::from_iter(self.rule_file.map(Warning::rule_ignored));
        warnings.extend(self.blocks.draw(&self.drawing.includes, &mut canvas)?);
        self.pattern.cells = canvas.finish()?;
        Ok(Loaded::new(self.pattern, warnings))
    }
}

/// The name in XLife's `#U name`, which asks for a file of its own kind of rules, unless that is Life.
fn rule_file_name(line: &str) -> Option<&str> {
    let name = line.strip_prefix("#U ")?.trim();
    let is_other_rule = !name.contains(' ') && !name.eq_ignore_ascii_case("life");
    is_other_rule.then_some(name)
}

/// What follows `tag`, unless the tag is only the first letter of a word.
fn strip_letter_tag<'a>(directive: &'a str, tag: &str) -> Option<&'a str> {
    strip_tag(directive, tag).filter(|rest| !rest.starts_with(char::is_alphabetic))
}

/// Reads what follows `#P`. A block with no position starts at the origin.
fn parse_block_corner(position: &str) -> Option<Cell> {
    if position.is_empty() {
        return Some((0, 0));
    }
    parse_coordinates(position)
}

/// Writes Life 1.06.
pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let mut text = String::from("#Life 1.06\n");
    pattern.notes.write(&mut text, NOTE_PREFIXES);
    if pattern.rule != Rule::default() {
        text.push_str(&format!("#R {}\n", pattern.rule));
    }
    for_each_run(&pattern.cells, |run| {
        for x in run.x..run.end_x() {
            writeln!(text, "{x} {}", run.y).expect("a string takes any text");
            check_length(&text)?;
        }
        Ok(())
    })?;

    let mut warnings = Vec::new();
    if pattern.generation.bits() > 0 {
        warnings.push(Warning::LosesGeneration);
    }
    Ok(Written { text, warnings })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coordinates_are_exactly_two_numbers() {
        assert_eq!(parse_coordinates("7, −3"), Some((7, -3)));
        assert_eq!(parse_coordinates("7"), None);
        assert_eq!(parse_coordinates("7 3 1"), None);
        assert_eq!(parse_coordinates("--7 3"), None);
    }

    #[test]
    fn a_coordinate_that_overflows_keeps_its_sign() {
        let text = "99999999999999999999 -99999999999999999999";
        assert_eq!(parse_coordinates(text), Some((i64::MAX, -i64::MAX)));
    }
}
