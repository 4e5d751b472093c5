//! Finds the signs that an RLE body has lost a part, in copying or on purpose.
//!
//! Such a body is still valid RLE, so the evidence is indirect: the size that the header states, and
//! dots that its writer would not have written.

use super::header::Header;
use crate::formats::Warning;
use crate::formats::lines::{Lines, is_blank};
use crate::formats::plaintext::ELLIPSIS;
use crate::life::Rect;

const THREE_DOTS: &str = "...";

/// Whether `body` has dots that seem to stand for cells that were left out.
///
/// Three dots are also three dead cells. So they count only if they stand apart as a word, or if
/// the body otherwise writes its dead cells as `b` or with counts.
pub fn has_omission(body: &str) -> bool {
    // Nearly every file is let through by this one search. An ellipsis is not ASCII.
    if body.is_ascii() && memchr::memmem::find(body.as_bytes(), THREE_DOTS.as_bytes()).is_none() {
        return false;
    }
    let mut has_three_dots = false;
    let mut has_other_dead_cells = false;
    for line in Lines::new(body).filter(|line| !line.text.starts_with('#')) {
        let runs = line.text.split('!').next().unwrap_or_default();
        if runs.contains(ELLIPSIS) || runs.split(is_blank).any(|word| word == THREE_DOTS) {
            return true;
        }
        has_three_dots |= runs.contains(THREE_DOTS);
        has_other_dead_cells |= runs.contains('b') || has_counted_dot(runs);
    }
    has_three_dots && has_other_dead_cells
}

fn has_counted_dot(runs: &str) -> bool {
    let mut pairs = runs.as_bytes().windows(2);
    pairs.any(|pair| pair[0].is_ascii_digit() && pair[1] == b'.')
}

/// How far a body reaches from its corner.
#[derive(Clone, Copy)]
pub struct Extent {
    /// Of its live cells.
    pub bounds: Rect,
    /// How many rows have something in them, or a `$` after them.
    pub row_count: i64,
    /// The row in which it ends, counted from 0. That one may be empty.
    pub last_row: i64,
}

/// A warning if the body has fewer rows than its header says, and the header looks exact.
///
/// A header may be too large: a saved selection has its margins, and people type round numbers. But
/// then the cells seldom touch both the top and the right of the stated box.
pub fn missing_rows(header: &Header, extent: Extent) -> Option<Warning> {
    if header.width <= 0 || extent.row_count >= header.height {
        return None;
    }
    let bounds = extent.bounds;
    let stated_width = header.width.unsigned_abs();
    // Either fault alone is common in a header, but together they are the mark of a lost `$`.
    if bounds.width() > stated_width {
        return Some(Warning::RowsRunTogether);
    }
    let reach = bounds.width().saturating_add_signed(bounds.left);
    let fills_header = bounds.top == 0 && reach >= stated_width;
    let found = extent.last_row.saturating_add(1);
    let stated = header.height;
    (fills_header && found < stated).then_some(Warning::RowsMissing { found, stated })
}
