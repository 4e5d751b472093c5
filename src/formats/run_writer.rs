//! Writes the body of RLE and MCell files. `run_reader` describes the runs.

use std::fmt::Write as _;

use super::live_runs::{Run, for_each_run, for_each_state_run};
use super::run_reader::{FIRST_MCELL_PREFIX, FIRST_RLE_PREFIX, STATES_PER_PREFIX};
use super::{WriteError, check_length};
use crate::life::{Cell, Cells, Rect};

/// The most characters on a line of the body, by the formats' convention.
const MAX_LINE_WIDTH: usize = 70;
/// What each line of an MCell body starts with.
const MCELL_TAG: &str = "#L ";

/// A way of spelling runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// `b` and `o`, for cells that have no states.
    TwoStateRle,
    ManyStateRle,
    MCell,
}

/// A reader builds the body from (0, 0), so it must fit in one half of the plane. The body starts at
/// `(left, top)`, which lies before `bounds`.
pub fn fits_from((left, top): Cell, bounds: Rect) -> bool {
    Rect::PLANE.contains((bounds.right - left, bounds.bottom - top))
}

/// Appends a whole body, whose first row starts at `origin`. No cell may lie before that.
pub fn write_runs(
    text: &mut String,
    cells: &Cells,
    origin: Cell,
    dialect: Dialect,
) -> Result<(), WriteError> {
    let mut writer = RunWriter {
        text,
        dialect,
        line_start: 0,
        left: origin.0,
        next_cell: origin,
    };
    writer.start_line();
    if dialect == Dialect::TwoStateRle {
        for_each_run(cells, |run| {
            writer.move_to(run, 'b')?;
            writer.write_run(run.length, None, 'o')
        })?;
    } else {
        for_each_state_run(cells, |run, state| {
            writer.move_to(run, '.')?;
            let (prefix, capital) = letters_of(state, dialect);
            writer.write_run(run.length, prefix, capital)
        })?;
    }
    if dialect != Dialect::MCell {
        writer.write_run(1, None, '!')?;
    } else if cells.is_empty() {
        // Golly knows the tag only if something follows it.
        writer.write_run(1, None, '.')?;
    }
    writer.text.push('\n');
    Ok(())
}

/// The prefix, if it needs one, and the capital that stand for a state other than 0.
#[inline(always)]
fn letters_of(state: u8, dialect: Dialect) -> (Option<char>, char) {
    let first_prefix = match dialect {
        Dialect::MCell => FIRST_MCELL_PREFIX,
        _ => FIRST_RLE_PREFIX,
    };
    let prefix_number = (state - 1) / STATES_PER_PREFIX;
    let prefix = (prefix_number > 0).then(|| char::from(first_prefix + prefix_number - 1));
    let capital = char::from(b'A' + (state - 1) % STATES_PER_PREFIX);
    (prefix, capital)
}

/// Appends runs to a file's text, and breaks its lines between them.
struct RunWriter<'a> {
    text: &'a mut String,
    dialect: Dialect,
    /// The index in `text` at which the current line starts.
    line_start: usize,
    /// The column at which each row starts.
    left: i64,
    /// The cell that a reader would draw next.
    next_cell: Cell,
}

impl RunWriter<'_> {
    fn start_line(&mut self) {
        self.line_start = self.text.len();
        if self.dialect == Dialect::MCell {
            self.text.push_str(MCELL_TAG);
        }
    }

    /// Writes the ends of rows and the `empty` cells before `run`, which must be written next.
    #[inline(always)]
    fn move_to(&mut self, run: Run, empty: char) -> Result<(), WriteError> {
        let (mut x, y) = self.next_cell;
        if run.y > y {
            self.write_run(run.y - y, None, '$')?;
            x = self.left;
        }
        if run.x > x {
            self.write_run(run.x - x, None, empty)?;
        }
        self.next_cell = (run.end_x(), run.y);
        Ok(())
    }

    /// Writes `count` of a symbol. The count must be at least 1, and a count of 1 is left out.
    #[inline(always)]
    fn write_run(
        &mut self,
        count: i64,
        prefix: Option<char>,
        symbol: char,
    ) -> Result<(), WriteError> {
        let digits = if count == 1 {
            0
        } else {
            count.ilog10() as usize + 1
        };
        let line_width = self.text.len() - self.line_start;
        if line_width + digits + usize::from(prefix.is_some()) >= MAX_LINE_WIDTH {
            self.text.push('\n');
            self.start_line();
        }
        match count {
            1 => {}
            // Most counts have one digit, which needs no formatting.
            2..=9 => self.text.push(char::from(b'0' + count as u8)),
            _ => write!(self.text, "{count}").expect("a string takes any text"),
        }
        if let Some(prefix) = prefix {
            self.text.push(prefix);
        }
        self.text.push(symbol);
        check_length(self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body(cells: &Cells, dialect: Dialect) -> String {
        let mut text = String::new();
        write_runs(&mut text, cells, (0, 0), dialect).unwrap();
        text
    }

    #[test]
    fn a_line_of_the_body_holds_70_characters() {
        let cells: Cells = (0..40).map(|index| (2 * index, 0)).collect();
        let expected = format!("{}\nobobobobo!\n", "ob".repeat(35));
        assert_eq!(body(&cells, Dialect::TwoStateRle), expected);
    }

    #[test]
    fn each_format_has_its_own_prefixes() {
        let columns = [(0, 1), (1, 24), (2, 25), (3, 25), (5, 255)];
        let cells = Cells::from_states(columns.map(|(x, state)| ((x, 0), state)));
        assert_eq!(body(&cells, Dialect::ManyStateRle), "AX2pA.yO!\n");
        assert_eq!(body(&cells, Dialect::MCell), "#L AX2aA.jO\n");
    }
}
