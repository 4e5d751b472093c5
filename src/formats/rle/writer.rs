//! Writes an RLE file.

use std::fmt::Write as _;

use crate::formats::live_runs::for_each_run;
use crate::formats::notes::NotePrefixes;
use crate::formats::{WriteError, Written, check_length};
use crate::life::{Cell, Cells, Pattern, Rect};

/// The most characters on a line of the body, by the format's convention.
const MAX_LINE_WIDTH: usize = 70;

pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let bounds = pattern.cells.bounds();
    if bounds.is_some_and(|bounds| !fits_from_origin(bounds)) {
        return Err(WriteError::TooLargeForFormat);
    }
    let corner = bounds.map_or((0, 0), Rect::corner);
    let width = bounds.map_or(0, Rect::width);
    let height = bounds.map_or(0, Rect::height);

    let mut text = extension_line(pattern, corner);
    pattern.notes.write(&mut text, NotePrefixes::TAGGED);
    let rule = pattern.rule;
    text.push_str(&format!("x = {width}, y = {height}, rule = {rule}\n"));
    write_body(&mut text, &pattern.cells, corner)?;
    Ok(Written {
        text,
        warnings: Vec::new(),
    })
}

/// The reader builds the body from the origin, so it must fit in one half of the plane.
fn fits_from_origin(bounds: Rect) -> bool {
    let max_x = bounds.right - bounds.left;
    let max_y = bounds.bottom - bounds.top;
    Rect::PLANE.contains((max_x, max_y))
}

fn extension_line(pattern: &Pattern, (left, top): Cell) -> String {
    if pattern.generation.bits() > 0 {
        format!("#CXRLE Pos={left},{top} Gen={}\n", pattern.generation)
    } else {
        format!("#CXRLE Pos={left},{top}\n")
    }
}

fn write_body(text: &mut String, cells: &Cells, (left, top): Cell) -> Result<(), WriteError> {
    let line_start = text.len();
    let mut writer = RunWriter { text, line_start };
    let mut x = left;
    let mut y = top;
    for_each_run(cells, |run| {
        if run.y > y {
            writer.write_run(run.y - y, '$')?;
            x = left;
            y = run.y;
        }
        if run.x > x {
            writer.write_run(run.x - x, 'b')?;
        }
        x = run.end_x();
        writer.write_run(run.length, 'o')
    })?;
    writer.write_run(1, '!')?;
    writer.text.push('\n');
    Ok(())
}

/// Appends runs to a file's text, and breaks its lines between them.
struct RunWriter<'a> {
    text: &'a mut String,
    /// The index in `text` at which the current line starts.
    line_start: usize,
}

impl RunWriter<'_> {
    /// Writes `count` of `symbol`. The count must be at least 1, and a count of 1 is left out.
    #[inline(always)]
    fn write_run(&mut self, count: i64, symbol: char) -> Result<(), WriteError> {
        let digits = if count == 1 {
            0
        } else {
            count.ilog10() as usize + 1
        };
        let line_width = self.text.len() - self.line_start;
        if line_width + digits >= MAX_LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
        match count {
            1 => {}
            // Most counts have one digit, which needs no formatting.
            2..=9 => self.text.push(char::from(b'0' + count as u8)),
            _ => write!(self.text, "{count}").expect("a string takes any text"),
        }
        self.text.push(symbol);
        check_length(self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_and_empty_rows_are_counted() {
        let cells = Cells::from_iter([(-2, 5), (-1, 5), (12, 5), (-1, 8)]);
        let written = write(&Pattern::of(cells)).unwrap();
        assert_eq!(
            written.text,
            "#CXRLE Pos=-2,5\nx = 15, y = 4, rule = B3/S23\n2o12bo3$bo!\n"
        );
    }

    #[test]
    fn a_line_of_the_body_holds_70_characters() {
        let cells: Cells = (0..40).map(|index| (2 * index, 0)).collect();
        let mut text = String::new();
        write_body(&mut text, &cells, (0, 0)).unwrap();
        assert_eq!(text, format!("{}\nobobobobo!\n", "ob".repeat(35)));
    }
}
