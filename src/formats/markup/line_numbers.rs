//! Takes off the line numbers that come with text copied from a code viewer. In RLE they would be
//! read as counts.

use crate::formats::life10x::parse_coordinates;
use crate::formats::lines::{Lines, is_blank};

/// What may stand between a number and its line, beside blanks.
const MARGIN_MARKS: [char; 3] = [':', '|', '│'];
/// One line that starts with 1 is no sign of numbering.
const MIN_LINES: usize = 2;

/// The text, line for line. `None` unless all its lines with anything on them are numbered from 1.
pub fn remove(text: &str) -> Option<String> {
    let mut plain = String::new();
    let mut count = 0;
    for line in Lines::new(text) {
        if !line.text.is_empty() {
            // In Life 1.06, `1 5` is a cell.
            if parse_coordinates(line.text).is_some() {
                return None;
            }
            count += 1;
            plain.push_str(after_number(line.text, count)?);
        }
        plain.push('\n');
    }
    (count >= MIN_LINES).then_some(plain)
}

/// What follows `number` and its margin, if `line` starts with those.
fn after_number(line: &str, number: usize) -> Option<&str> {
    let is_margin = |mark: char| is_blank(mark) || MARGIN_MARKS.contains(&mark);
    let rest = line.strip_prefix(&number.to_string())?;
    let has_margin = rest.is_empty() || rest.starts_with(is_margin);
    has_margin.then(|| rest.trim_start_matches(is_margin))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_coordinates_are_not_line_numbers() {
        for text in [
            "1o$\n2o!",
            "1 5\n2 6",
            "1 o!",
            "1 A block\n2 Its cells\n2o$2o!",
        ] {
            assert_eq!(remove(text), None, "{text}");
        }
    }
}
