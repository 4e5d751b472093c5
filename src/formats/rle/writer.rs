//! Writes an RLE file.

use crate::formats::notes::NotePrefixes;
use crate::formats::run_writer::{Dialect, fits_from, write_runs};
use crate::formats::{WriteError, Written, embedded_rule};
use crate::life::{Cell, Pattern, Rect};

pub fn write(pattern: &Pattern) -> Result<Written, WriteError> {
    let bounds = pattern.cells.bounds();
    if bounds.is_some_and(|bounds| !fits_from(bounds.corner(), bounds)) {
        return Err(WriteError::TooLargeForFormat);
    }
    let corner = bounds.map_or((0, 0), Rect::corner);
    let width = bounds.map_or(0, Rect::width);
    let height = bounds.map_or(0, Rect::height);

    let mut text = extension_line(pattern, corner);
    pattern.notes.write(&mut text, NotePrefixes::TAGGED);
    let rule = &pattern.rule;
    text.push_str(&format!("x = {width}, y = {height}, rule = {rule}\n"));
    let dialect = if rule.state_count() > 2 || pattern.cells.has_states() {
        Dialect::ManyStateRle
    } else {
        Dialect::TwoStateRle
    };
    write_runs(&mut text, &pattern.cells, corner, dialect)?;
    embedded_rule::write_as_text(&mut text, rule);
    Ok(Written {
        text,
        warnings: Vec::new(),
    })
}

fn extension_line(pattern: &Pattern, (left, top): Cell) -> String {
    if pattern.generation.bits() > 0 {
        format!("#CXRLE Pos={left},{top} Gen={}\n", pattern.generation)
    } else {
        format!("#CXRLE Pos={left},{top}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Cells;

    #[test]
    fn gaps_and_empty_rows_are_counted() {
        let cells = Cells::from_iter([(-2, 5), (-1, 5), (12, 5), (-1, 8)]);
        let written = write(&Pattern::of(cells)).unwrap();
        assert_eq!(
            written.text,
            "#CXRLE Pos=-2,5\nx = 15, y = 4, rule = B3/S23\n2o12bo3$bo!\n"
        );
    }
}
