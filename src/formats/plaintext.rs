//! Pictures in `.` and `O`, known as plaintext or `.cells`.

use std::iter::repeat_n;

use super::canvas::Canvas;
use super::line_kinds::looks_like_runs;
use super::lines::{Lines, is_blank};
use super::live_runs::for_each_run;
use super::notes::NotePrefixes;
use super::{Loaded, MAX_BYTES, ReadError, Warning, WriteError, Written};
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Pattern, Rect, Rule};

/// The widest picture that is written, in cells. Golly cannot read longer rows.
const MAX_WIDTH: u64 = 19_000;
/// A line with fewer cells than this for each other character is not a damaged row, but a title.
const CELLS_PER_SLIP: usize = 2;
/// What a word processor makes of three dots.
pub const ELLIPSIS: char = '…';
/// Marks that are often put for a dead cell.
const OTHER_DEAD_MARKS: [char; 2] = ['_', '-'];
/// The Cyrillic letters that look like `O`, `o`, `X` and `x`.
const LIVE_LOOKALIKES: [char; 4] = ['\u{41e}', '\u{43e}', '\u{425}', '\u{445}'];

const NOTE_PREFIXES: NotePrefixes = NotePrefixes {
    name: "!Name: ",
    author: "!Author: ",
    comment: "! ",
};

/// What the spaces in a row mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    AreDead,
    TakeNoRoom,
}

fn is_alive(character: char) -> bool {
    matches!(character, 'O' | 'o' | '*' | 'X' | 'x' | '@' | '█' | '■')
}

fn is_dead(character: char) -> bool {
    matches!(character, '.' | ',' | '·' | '□')
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with(['!', '#'])
}

/// Whether a line has nothing but cells and blanks on it.
pub fn is_row(line: &str) -> bool {
    line.chars().all(|character| {
        is_alive(character) || is_dead(character) || is_blank(character) || character == ELLIPSIS
    })
}

/// Whether a line is a row, perhaps with counts, or with a slip in it that should be reported.
pub fn resembles_row(line: &str) -> bool {
    if is_row(line) {
        return true;
    }
    let is_cell = |character: char| is_alive(character) || is_dead(character);
    let is_cell_or_count = |character: char| is_cell(character) || character.is_ascii_digit();
    if line.chars().all(is_cell_or_count) {
        return line.ends_with(is_cell);
    }
    let has_runs = line.contains(['$', '!', 'b', 'A']);
    if has_runs || line.contains(is_blank) || !has_live_cell(line) {
        return false;
    }
    // A word such as "Wow..." has its letters first, and its dots only at the end.
    let has_inner_dots = line.trim_end_matches('.').contains('.');
    let cell_count = line.matches(is_cell_or_count).count();
    let stray_count = line.chars().count() - cell_count;
    has_inner_dots && stray_count * CELLS_PER_SLIP <= cell_count
}

/// Whether a line is a row with words after it, such as `.O.  <- the head`.
pub fn is_row_with_remark(line: &str) -> bool {
    let Some((row, remark)) = line.split_once(is_blank) else {
        return false;
    };
    // "X marks it", "O, nice" and "** A title **" start as rows do.
    let is_word = row.chars().count() == 1 || row.ends_with(',');
    let is_emphasis = row.chars().all(|mark| mark == '*') && remark.ends_with('*');
    is_row(row) && has_live_cell(row) && !is_word && !is_emphasis && !is_row(remark)
}

/// Whether a line would be a row with a live cell, but for marks that are not read, as in `_O_`.
pub fn is_row_in_other_marks(line: &str) -> bool {
    let is_other = |mark: char| OTHER_DEAD_MARKS.contains(&mark) || LIVE_LOOKALIKES.contains(&mark);
    let is_mark = |mark: char| is_alive(mark) || is_dead(mark) || is_other(mark);
    let looks_alive = has_live_cell(line) || line.contains(LIVE_LOOKALIKES);
    looks_alive && line.contains(is_other) && line.chars().all(is_mark)
}

pub fn has_live_cell(row: &str) -> bool {
    row.contains(is_alive)
}

/// Draws a row rightwards from `(x, y)`. A number repeats the cell that follows it.
pub fn draw_row(
    canvas: &mut Canvas,
    (mut x, y): Cell,
    row: &str,
    blanks: Blanks,
) -> Result<(), ReadError> {
    let mut count = 0u64;
    for character in row.chars() {
        // No count starts with a zero. It is a slip for `O`, and skipping it would move the cells.
        if character == '0' && count == 0 {
            return Err(ReadError::StrayCharacter(character));
        }
        if let Some(digit) = character.to_digit(10) {
            count = count.saturating_mul(10).saturating_add(u64::from(digit));
            continue;
        }
        let length = count.max(1);
        count = 0;
        if is_alive(character) {
            canvas.add_run((x, y), length)?;
            x = x.saturating_add_unsigned(length);
        } else if is_dead(character) {
            x = x.saturating_add_unsigned(length);
        } else if is_blank(character) {
            // The invisible blanks never take room.
            if blanks == Blanks::AreDead && character.is_whitespace() {
                x = x.saturating_add(1);
            }
        } else if character == ELLIPSIS {
            x = x.saturating_add(3);
        } else {
            return Err(ReadError::StrayCharacter(character));
        }
    }
    Ok(())
}

/// A picture with no dots at all must be using spaces for its dead cells.
fn meaning_of_blanks(text: &str) -> Blanks {
    let has_dots = Lines::new(text)
        .any(|line| !is_comment(line.text) && line.text.contains(is_dead) && is_row(line.text));
    if has_dots {
        Blanks::TakeNoRoom
    } else {
        Blanks::AreDead
    }
}

pub fn read(text: &str, control: &JobControl) -> Result<Loaded, ReadError> {
    let blanks = meaning_of_blanks(text);
    let mut pattern = Pattern::default();
    let mut canvas = Canvas::default();
    let mut y = 0;
    let mut has_rows = false;
    // Empty lines are rows only below the first `!` comment or the first row.
    let mut empty_lines_are_rows = false;
    let mut lines = Lines::new(text);
    while let Some(line) = lines.next() {
        lines.report_progress(control)?;
        if let Some(comment) = line.text.strip_prefix('!') {
            pattern.notes.add_labelled(comment);
            empty_lines_are_rows = true;
        } else if let Some(comment) = line.text.strip_prefix('#') {
            pattern.notes.add_tagged(comment);
        } else if line.text.is_empty() {
            if empty_lines_are_rows {
                y += 1;
            }
        } else if !has_rows && !resembles_row(line.text) && !looks_like_runs(line.text) {
            pattern.notes.add_title(line.text);
        } else {
            draw_row(&mut canvas, (0, y), line.raw, blanks)
                .map_err(|error| error.at_line(line.number))?;
            y += 1;
            has_rows = true;
            empty_lines_are_rows = true;
        }
    }
    pattern.cells = canvas.finish()?;
    Ok(Loaded::new(pattern, Vec::new()))
}

pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let bounds = pattern.cells.bounds().unwrap_or(Rect::of_cell((0, 0)));
    // A byte for each cell, and one for the end of each row.
    let max_picture_bytes = bounds.area() + u128::from(bounds.height());
    if bounds.width() > MAX_WIDTH || max_picture_bytes >= MAX_BYTES as u128 {
        return Err(WriteError::TooLargeForFormat);
    }

    let mut text = String::new();
    pattern.notes.write(&mut text, NOTE_PREFIXES);
    if text.is_empty() {
        text.push_str("!\n");
    }
    if pattern.cells.is_empty() {
        // An empty board needs a row to be a picture.
        text.push_str(".\n");
    } else {
        write_rows(&mut text, &pattern.cells, bounds)?;
    }
    let warnings = losses(pattern, bounds);
    Ok(Written { text, warnings })
}

/// Writes each row as far as its last live cell, and an empty row as one dot.
fn write_rows(text: &mut String, cells: &Cells, bounds: Rect) -> Result<(), WriteError> {
    let mut x = bounds.left;
    let mut y = bounds.top;
    for_each_run(cells, |run| {
        if run.y > y {
            let empty_rows = (run.y - y - 1) as usize;
            text.push('\n');
            text.push_str(&".\n".repeat(empty_rows));
            x = bounds.left;
            y = run.y;
        }
        text.extend(repeat_n('.', (run.x - x) as usize));
        text.extend(repeat_n('O', run.length as usize));
        x = run.end_x();
        Ok(())
    })?;
    text.push('\n');
    Ok(())
}

/// A warning for each thing about the pattern that a picture cannot hold.
fn losses(pattern: &Pattern, bounds: Rect) -> Vec<Warning> {
    let topology = pattern.rule.topology;
    let mut warnings = Vec::new();
    if bounds.corner() != (0, 0) {
        warnings.push(Warning::LosesPosition);
    }
    if pattern.generation.bits() > 0 {
        warnings.push(Warning::LosesGeneration);
    }
    if pattern.rule != Rule::default().on(topology) {
        warnings.push(Warning::LosesRule);
    }
    if !topology.is_endless() {
        warnings.push(Warning::LosesEdges);
    }
    warnings
}

#[cfg(test)]
mod tests {
    use super::*;

    fn live_cells(text: &str) -> Vec<Cell> {
        let loaded = read(text, &JobControl::default()).unwrap();
        loaded.pattern.cells.to_vec()
    }

    #[test]
    fn spaces_are_dead_cells_only_in_a_picture_without_dots() {
        assert_eq!(live_cells("O O"), [(0, 0), (2, 0)]);
        assert_eq!(live_cells("O O ."), [(0, 0), (1, 0)]);
    }

    #[test]
    fn counts_and_ellipses_stand_for_several_cells() {
        let cells = live_cells(".\n2O3.O…O");
        assert_eq!(cells, [(0, 1), (1, 1), (5, 1), (9, 1)]);
    }

    #[test]
    fn an_empty_row_is_written_as_a_dot() {
        let pattern = Pattern::of(Cells::from_iter([(6, 0), (5, 2)]));
        let written = write(&pattern).unwrap();
        assert_eq!(written.text, "!\n.O\n.\nO\n");
        assert_eq!(written.warnings, [Warning::LosesPosition]);
    }
}
