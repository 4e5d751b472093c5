//! Pictures in `.` and `O`, known as plaintext or `.cells`.

use super::canvas::{Canvas, for_each_run};
use super::decode::{Lines, is_blank};
use super::runs::is_runs;
use super::{Loaded, MAX_BYTES, Written, at_line};
use crate::job_control::JobControl;
use crate::life::{Pattern, Rect, Rule};
use crate::text::{UserMessage, msg, quoted};

/// Golly cannot read longer rows.
const WIDEST: u64 = 19_000;

fn is_alive(character: char) -> bool {
    matches!(character, 'O' | 'o' | '*' | 'X' | 'x' | '@' | '█' | '■')
}

fn is_dead(character: char) -> bool {
    matches!(character, '.' | ',' | '·' | '□')
}

pub fn is_row(line: &str) -> bool {
    line.chars()
        .all(|c| is_alive(c) || is_dead(c) || is_blank(c) || c == '…')
}

/// Draws a row from `(x, y)`. Blanks are dead cells if `blanks_count`, and otherwise take no room.
pub fn draw_row(
    canvas: &mut Canvas,
    (mut x, y): (i64, i64),
    row: &str,
    blanks_count: bool,
) -> Result<(), UserMessage> {
    let mut count = 0u64;
    for character in row.chars() {
        if let Some(digit) = character.to_digit(10) {
            count = count.saturating_mul(10).saturating_add(digit.into());
            continue;
        }
        let mut length = std::mem::take(&mut count).max(1);
        match character {
            _ if is_alive(character) => canvas.add_run((x, y), length)?,
            _ if is_dead(character) => {}
            _ if is_blank(character) => {
                length = u64::from(blanks_count && character.is_whitespace())
            }
            // What a word processor makes of three dots.
            '…' => length = 3,
            _ => {
                return Err(msg!(
                    "stray-character",
                    text = quoted(&character.to_string())
                ));
            }
        }
        x = x.saturating_add_unsigned(length);
    }
    Ok(())
}

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, UserMessage> {
    let mut pattern = Pattern::default();
    let mut canvas = Canvas::default();
    let is_note = |line: &str| line.starts_with(['!', '#']);
    // A picture with no dots at all must be using spaces for its dead cells.
    let blanks_count = !Lines::new(text)
        .any(|line| !is_note(line.text) && line.text.contains(is_dead) && is_row(line.text));
    let (mut y, mut started, mut drawn) = (0, false, false);
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        control.report_progress(text.len() - lines.rest.len(), text.len())?;
        if let Some(comment) = line.text.strip_prefix('!') {
            pattern.notes.add_labelled(comment);
            started = true;
        } else if let Some(comment) = line.text.strip_prefix('#') {
            pattern.notes.add_tagged(comment);
        } else if line.text.is_empty() {
            y += i64::from(started);
        } else if !drawn && !is_row(line.text) && !is_runs(line.text) {
            pattern.notes.add_title(line.text);
        } else {
            draw_row(&mut canvas, (0, y), line.raw, blanks_count)
                .map_err(|cause| at_line(line.number, cause))?;
            (y, started, drawn) = (y + 1, true, true);
        }
    }
    pattern.cells = canvas.finish()?;
    Ok(Loaded {
        pattern,
        warnings: Vec::new(),
    })
}

/// `None` if it would be too large.
pub fn write(pattern: &Pattern) -> Option<Written> {
    let bounds = pattern.cells.bounds().unwrap_or(Rect::sized((0, 0), 1, 1));
    (bounds.width() <= WIDEST && bounds.area() + u128::from(bounds.height()) < MAX_BYTES as u128)
        .then_some(())?;
    let mut text = String::new();
    pattern
        .notes
        .write(&mut text, ["!Name: ", "!Author: ", "! "]);
    if text.is_empty() {
        text.push_str("!\n");
    }
    let mut cursor = bounds.corner();
    for_each_run(&pattern.cells, |(x, y), length| {
        if y > cursor.1 {
            text.push('\n');
            text.push_str(&".\n".repeat((y - cursor.1 - 1) as usize));
            cursor.0 = bounds.left;
        }
        text.extend(
            std::iter::repeat_n('.', (x - cursor.0) as usize)
                .chain(std::iter::repeat_n('O', length as usize)),
        );
        cursor = (x + length, y);
        Some(())
    })?;
    // An empty board needs a row to be a picture.
    text.push_str(if pattern.cells.is_empty() {
        ".\n"
    } else {
        "\n"
    });
    let lost = [
        (bounds.corner() != (0, 0), "loses-position"),
        (pattern.generation.bits() > 0, "loses-generation"),
        (
            pattern.rule != Rule::default().on(pattern.rule.topology),
            "loses-rule",
        ),
        (!pattern.rule.topology.is_endless(), "loses-edges"),
    ];
    Some(Written {
        text,
        warnings: lost
            .into_iter()
            .filter(|(is_lost, _)| *is_lost)
            .map(|(_, id)| msg!(id))
            .collect(),
    })
}
