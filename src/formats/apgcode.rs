//! Catagolue's codes for objects, such as `xq4_153` for a glider.
//!
//! The prefix gives the kind of object: `xs` and the population for a still life, `xp` and the
//! period for an oscillator, or `xq` and the period for a spaceship. The cells follow the
//! underscore, in bands five rows high. Each column of a band is one digit in base 32, with the top
//! cell as its lowest bit:
//!
//! ```text
//! O O O   bit 0
//! . . O   bit 1
//! . O .   bit 2
//! -----
//! 1 5 3
//! ```
//!
//! The last four letters are not columns. `w` skips two empty columns, `x` skips three, and `y`
//! skips four plus the base-36 digit that follows it. `z` starts the next band.

use super::canvas::Canvas;
use super::lines::{Line, Lines, is_blank, range_in, trim_blanks};
use super::plaintext::is_comment;
use super::{Loaded, ReadError};
use crate::life::{Cell, Cells, Pattern};
use crate::text::quoted;

/// The longest code. Real codes are far shorter, and each byte is five cells' worth of work.
const MAX_CODE_BYTES: usize = 16 << 20;
/// The rows in a band.
const BAND_HEIGHT: i64 = 5;
/// Codes are spelt with the ten digits and the 26 letters.
const RADIX: u32 = 36;
/// The fewest empty columns that `y` and a digit stand for.
const MIN_LONG_GAP: i64 = 4;
/// The most empty columns that `y` and a digit stand for.
const MAX_LONG_GAP: i64 = MIN_LONG_GAP + RADIX as i64 - 1;
/// How a list's bullet, number or label ends.
const LABEL_ENDS: [char; 9] = ['-', '–', '*', '•', '.', ')', ':', '：', '='];

/// Whether `text` starts like an apgcode. That includes the kinds that do not spell out their
/// cells, so that they can be refused as what they are.
pub fn is_code(text: &str) -> bool {
    let Some((prefix, _)) = text.split_once('_') else {
        return false;
    };
    let (kind, number) = prefix.split_at(prefix.floor_char_boundary(2));
    match kind.to_ascii_lowercase().as_str() {
        "xs" | "xp" | "xq" | "yl" => number.parse::<u64>().is_ok(),
        "ov" | "zz" => number.is_empty(),
        _ => false,
    }
}

/// An item of a list, such as `1. xs4_33` or `block: xs4_33`, from its code on.
pub(super) fn after_label(line: &str) -> Option<&str> {
    let code = line.split(is_blank).find(|word| is_code(word))?;
    let (label, item) = line.split_at(range_in(line, code).start);
    let is_item = trim_blanks(label).ends_with(LABEL_ENDS) && !is_comment(line);
    is_item.then_some(item)
}

/// Reads the first line of `text` that is a code.
pub(super) fn read(text: &str) -> Result<Loaded, ReadError> {
    let Some(line) = Lines::new(text).find(|line| is_code(line.text)) else {
        return Err(ReadError::Empty);
    };
    if line.text.len() > MAX_CODE_BYTES {
        return Err(ReadError::TooLarge {
            max_bytes: MAX_CODE_BYTES,
        });
    }
    let code = line.text.to_ascii_lowercase();
    let Some((prefix, body)) = code.split_once('_') else {
        return Err(malformed(line));
    };
    // Only still lifes, oscillators and spaceships spell out their cells.
    if !prefix.starts_with('x') || body.is_empty() {
        return Err(malformed(line));
    }
    let cells = decode(body, line)?;
    // A still life's prefix is its population, which shows a code that has lost its end.
    if stated_population(prefix).is_some_and(|stated| stated != cells.population()) {
        return Err(malformed(line));
    }
    let mut pattern = Pattern::of(cells);
    pattern.notes.add_title(&code);
    Ok(Loaded::new(pattern, Vec::new()))
}

fn malformed(line: Line) -> ReadError {
    let text = quoted(line.text);
    ReadError::BadApgcode { text }.at_line(line.number)
}

fn stated_population(prefix: &str) -> Option<u128> {
    prefix.strip_prefix("xs")?.parse().ok()
}

/// The cells of `body`, which is the part of `line` after the underscore, in lower case.
fn decode(body: &str, line: Line) -> Result<Cells, ReadError> {
    let mut canvas = Canvas::default();
    let mut x = 0;
    let mut band_top = 0;
    let mut characters = body.chars();
    while let Some(character) = characters.next() {
        match character {
            'w' => x += 2,
            'x' => x += 3,
            'y' => {
                let Some(extra) = characters.next().and_then(|digit| digit.to_digit(RADIX)) else {
                    return Err(malformed(line));
                };
                x += MIN_LONG_GAP + i64::from(extra);
            }
            'z' => {
                x = 0;
                band_top += BAND_HEIGHT;
            }
            _ => {
                let Some(column) = character.to_digit(RADIX) else {
                    return Err(malformed(line));
                };
                for row in 0..BAND_HEIGHT {
                    let bit = (column >> row) & 1;
                    canvas.add_bits((x, band_top + row), u64::from(bit))?;
                }
                x += 1;
            }
        }
    }
    canvas.finish()
}

/// A live cell as a code sees it. These sort in the order that a code lists its columns.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BandCell {
    band: i64,
    x: i64,
    /// What the cell adds to its column's digit.
    bit: u32,
}

/// The part after the underscore, for cells whose bounding box starts at the origin.
pub fn encode(cells: impl IntoIterator<Item = Cell>) -> String {
    let mut cells: Vec<BandCell> = cells
        .into_iter()
        .map(|(x, y)| BandCell {
            band: y / BAND_HEIGHT,
            x,
            bit: 1 << (y % BAND_HEIGHT),
        })
        .collect();
    cells.sort_unstable();

    let mut code = String::new();
    let mut band = 0;
    let mut next_x = 0;
    for column in cells.chunk_by(|a, b| a.band == b.band && a.x == b.x) {
        let first = column[0];
        while band < first.band {
            code.push('z');
            band += 1;
            next_x = 0;
        }
        push_gap(&mut code, first.x - next_x);
        let bits: u32 = column.iter().map(|cell| cell.bit).sum();
        code.push(digit(bits));
        next_x = first.x + 1;
    }
    code
}

/// Appends the spelling of so many empty columns.
#[inline(always)]
fn push_gap(code: &mut String, mut columns: i64) {
    while columns > 0 {
        let skipped = columns.min(MAX_LONG_GAP);
        match skipped {
            1 => code.push('0'),
            2 => code.push('w'),
            3 => code.push('x'),
            _ => {
                code.push('y');
                code.push(digit((skipped - MIN_LONG_GAP) as u32));
            }
        }
        columns -= skipped;
    }
}

#[inline(always)]
fn digit(value: u32) -> char {
    char::from_digit(value, RADIX).unwrap_or('0')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_has_its_top_cell_as_the_lowest_bit() {
        assert_eq!(encode([(0, 0), (1, 0), (2, 0), (2, 1), (1, 2)]), "153");
    }

    #[test]
    fn gaps_and_bands_are_written_and_read() {
        let cases: [(Cell, &str); 7] = [
            ((2, 0), "101"),
            ((3, 0), "1w1"),
            ((4, 0), "1x1"),
            ((5, 0), "1y01"),
            ((40, 0), "1yz1"),
            ((41, 0), "1yz01"),
            ((0, 11), "1zz2"),
        ];
        for (cell, body) in cases {
            assert_eq!(encode([(0, 0), cell]), body);
            let loaded = read(&format!("xs2_{body}")).unwrap();
            assert_eq!(loaded.pattern.cells.to_vec(), [(0, 0), cell]);
        }
    }
}
