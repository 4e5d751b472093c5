//! Redraws a bare picture in `.` and `O`, if it came in the marks of a program or a spreadsheet.
//!
//! These marks have other meanings: `#` starts a comment, digits are counts, and dashes draw a line
//! across the page. So they are cells only in a text that is nothing but such a picture.

use super::MAX_POST_BYTES;
use super::life10x::parse_coordinates;
use super::lines::{Line, Lines, is_separator, trim_blanks};
use super::plaintext::has_live_cell;

/// Each mark for a dead cell, with the marks for a live one that go with it.
const MARKS: [(char, &str); 5] = [
    ('0', "1"),
    ('.', "#0"),
    ('_', "#OoXx*"),
    ('-', "#OoXx*"),
    ('○', "●"),
];
/// One line of such marks is more likely a number or an ornament.
const MIN_ROWS: usize = 2;

/// The picture, line for line. `None` if `text` is anything else.
pub fn redraw(text: &str) -> Option<String> {
    if text.len() > MAX_POST_BYTES || rows_of(text).nth(MIN_ROWS - 1).is_none() {
        return None;
    }
    if is_spreadsheet(text) {
        return Some(redraw_rows(text, |row| {
            let fields = row.split('\t');
            fields.map(|field| mark_of(has_live_cell(field))).collect()
        }));
    }
    let (dead, _) = MARKS
        .into_iter()
        .find(|&(dead, alive)| is_drawn_with(text, dead, alive))?;
    Some(redraw_rows(text, |row| {
        let marks = row.chars().filter(|&mark| !is_separator(mark));
        marks.map(|mark| mark_of(mark != dead)).collect()
    }))
}

fn is_row(line: &Line) -> bool {
    !line.text.is_empty() && !line.text.starts_with('!')
}

fn rows_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    Lines::new(text).filter(is_row)
}

fn is_drawn_with(text: &str, dead: char, alive: &str) -> bool {
    let is_alive = |mark: char| alive.contains(mark);
    let is_allowed = |mark: char| mark == dead || is_alive(mark) || is_separator(mark);
    // `0 1` is a cell of Life 1.06.
    let is_drawn =
        |row: Line| row.text.chars().all(is_allowed) && parse_coordinates(row.text).is_none();
    let has_both = |row: Line| row.text.contains(dead) && row.text.contains(is_alive);
    rows_of(text).all(is_drawn) && rows_of(text).any(has_both)
}

/// Whether tabs part the cells, each of which is one live mark or nothing.
fn is_spreadsheet(text: &str) -> bool {
    let is_cell = |field: &str| {
        let mark = trim_blanks(field);
        mark.is_empty() || (mark.chars().nth(1).is_none() && has_live_cell(mark))
    };
    // Tabs before a row are only its indentation, unless some row has one between its cells.
    rows_of(text).all(|row| row.raw.split('\t').all(is_cell))
        && rows_of(text).any(|row| row.text.contains('\t'))
}

fn mark_of(is_alive: bool) -> char {
    if is_alive { 'O' } else { '.' }
}

fn redraw_rows(text: &str, redraw_row: impl Fn(&str) -> String) -> String {
    let mut picture = String::with_capacity(text.len());
    for line in Lines::new(text) {
        if is_row(&line) {
            picture.push_str(&redraw_row(line.raw));
        } else {
            picture.push_str(line.raw);
        }
        picture.push('\n');
    }
    picture
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_rows_are_redrawn() {
        let picture = redraw("!Name: 0 and 1\n0,1,0\n\n1,1,1").unwrap();
        assert_eq!(picture, "!Name: 0 and 1\n.O.\n\nOOO\n");
    }

    #[test]
    fn the_same_marks_in_other_texts_are_left_alone() {
        let texts = [
            "0 1\n1 1\n10 0",
            "0110",
            "---\nOOO\n---",
            "#\n#...\n.O.",
            "\tO\n\tO",
            "\tOO\n\tOO",
        ];
        for text in texts {
            assert_eq!(redraw(text), None, "{text}");
        }
    }
}
