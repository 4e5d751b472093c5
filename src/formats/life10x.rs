//! Life 1.05, which is pictures at positions, and Life 1.06, which is a list of coordinates.

use std::fmt::Write as _;

use super::canvas::{Canvas, for_each_run};
use super::declarations::Declarations;
use super::decode::{Lines, after, is_blank};
use super::plaintext::{draw_row, is_row};
use super::{Loaded, MAX_BYTES, Written, at_line};
use crate::job_control::JobControl;
use crate::life::{Cell, Pattern, Rule};
use crate::text::{UserMessage, msg, quoted};

/// Reads `x y`. A number too large for the plane stays too large.
pub fn coordinates(text: &str) -> Option<Cell> {
    let number = |word: &str| {
        // Typesetting turns the hyphen into a minus sign.
        let (sign, digits) = word
            .strip_prefix(['-', '−'])
            .map_or((1, word), |digits| (-1, digits));
        match digits.parse::<i64>() {
            Ok(value) if value >= 0 => Some(sign * value),
            Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => {
                Some(sign * i64::MAX)
            }
            _ => None,
        }
    };
    let mut words = text
        .split(|c: char| is_blank(c) || c == ',' || c == ';')
        .filter(|word| !word.is_empty());
    let cell = (number(words.next()?)?, number(words.next()?)?);
    words.next().is_none().then_some(cell)
}

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, UserMessage> {
    let mut pattern = Pattern::default();
    let mut canvas = Canvas::default();
    let (mut next_row, mut started) = ((0, 0), false);
    let (mut lines, mut declarations) = (Lines::new(text), Declarations::default());
    while let Some(line) = lines.next_filled(control)? {
        let failed = |cause: UserMessage| at_line(line.number, cause);
        let tagged =
            |tag: &str| after(line.text, tag).filter(|rest| !rest.starts_with(char::is_alphabetic));
        if let Some(cell) = coordinates(line.text) {
            canvas.add_bits(cell, 1).map_err(failed)?;
            started = true;
        } else if let Some(corner) = tagged("#P") {
            let corner = if corner.is_empty() {
                Some((0, 0))
            } else {
                coordinates(corner)
            };
            next_row =
                corner.ok_or_else(|| failed(msg!("bad-position", text = quoted(line.text))))?;
        } else if let Some(rule) = tagged("#R") {
            pattern.rule = declarations
                .admit(rule)
                .and_then(str::parse)
                .map_err(failed)?;
        } else if let Some(comment) = after(line.text, "#D") {
            pattern
                .notes
                .add_labelled(comment.strip_prefix(' ').unwrap_or(comment));
        } else if line.text.eq_ignore_ascii_case("#N") {
            pattern.rule = Rule::default();
        } else if let Some(comment) = line.text.strip_prefix('#') {
            if after(comment, "Life").is_none() {
                pattern.notes.add_tagged(comment);
            }
        } else if is_row(line.text) {
            draw_row(&mut canvas, next_row, line.text, true).map_err(failed)?;
            (next_row.1, started) = (next_row.1.saturating_add(1), true);
        } else if !started
            && line.number <= 4
            && line.text.starts_with(char::is_alphabetic)
            && !lines.rest.is_empty()
        {
            pattern.notes.add_title(line.text);
        } else {
            return Err(failed(msg!("bad-coordinates", text = quoted(line.text))));
        }
    }
    pattern.cells = canvas.finish()?;
    Ok(Loaded {
        pattern,
        warnings: Vec::new(),
    })
}

/// Life 1.06. `None` if it would be too large.
pub fn write(pattern: &Pattern) -> Option<Written> {
    let mut text = String::from("#Life 1.06\n");
    pattern
        .notes
        .write(&mut text, ["#D Name: ", "#D Author: ", "#C "]);
    if pattern.rule != Rule::default() {
        writeln!(text, "#R {}", pattern.rule).ok()?;
    }
    for_each_run(&pattern.cells, |(left, y), length| {
        (left..left + length).try_for_each(|x| {
            writeln!(text, "{x} {y}")
                .ok()
                .filter(|()| text.len() <= MAX_BYTES)
        })
    })?;
    Some(Written {
        text,
        warnings: (pattern.generation.bits() > 0)
            .then(|| msg!("loses-generation"))
            .into_iter()
            .collect(),
    })
}
