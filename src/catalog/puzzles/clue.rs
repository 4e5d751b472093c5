//! The hint that narrows a search down: which way round a piece goes, and roughly where.
//!
//! The cells that could be clicked to place the piece are sorted into strips: lanes for a ship, and
//! otherwise rows or columns. The strips are grouped into bands from one side of the area, so the
//! right place may be anywhere in its band.

use super::piece::placed;
use super::{Piece, Puzzle};
use crate::life::{Cell, Cells, Rect};

/// An area is cut into about this many bands.
const BAND_COUNT: usize = 3;
/// A ship must also be timed along its lane, so its band has no more lanes than this.
const MAX_LANES: usize = 3;

/// Part of the truth about one piece of the solution.
#[derive(Clone, Debug)]
pub struct Clue {
    pub kind: usize,
    /// The right way round and in the right phase, with its corner at the origin.
    pub shape: Cells,
    pub heading: Option<Cell>,
    /// One of these is the piece's middle.
    pub band: Vec<Cell>,
}

impl Clue {
    pub fn allows(&self, piece: &Piece) -> bool {
        piece.kind == self.kind
            && placed(&piece.cells, (0, 0)) == self.shape
            && self.band.contains(&piece.middle())
    }
}

impl Puzzle {
    /// The first clue that none of `pieces` follows, or else the last. It moves on for any piece in
    /// its band, so it never tells which place there is right.
    pub fn clue(&self, pieces: &[Piece]) -> Option<Clue> {
        let clues = self.solution.iter().filter_map(|piece| self.clue_to(piece));
        let mut last = None;
        for clue in clues {
            if !pieces.iter().any(|piece| clue.allows(piece)) {
                return Some(clue);
            }
            last = Some(clue);
        }
        last
    }

    fn clue_to(&self, piece: &Piece) -> Option<Clue> {
        let middles = middles_in(self.area_of(&piece.cells)?, piece)?;
        let heading = self.heading_of(piece);
        let strip_of = |(x, y): Cell| match heading {
            Some((dx, dy)) => x * dy.signum() - y * dx.signum(),
            None if middles.width() >= middles.height() => x,
            None => y,
        };
        let mut strips: Vec<i64> = middles.cells().map(strip_of).collect();
        strips.sort_unstable();
        strips.dedup();
        let mut width = ((strips.len() + 1) / BAND_COUNT).max(1);
        if heading.is_some() {
            width = width.min(MAX_LANES);
        }
        let own_strip = strip_of(piece.middle());
        let chosen = strips
            .chunks(width)
            .find(|band| band.contains(&own_strip))?;

        let mut band: Vec<Cell> = middles.cells().collect();
        band.retain(|&cell| chosen.contains(&strip_of(cell)));
        if self.kinds[piece.kind].stamp.is_none() {
            let reserved = self.reserved();
            band.retain(|&cell| !reserved.contains(cell));
        }
        Some(Clue {
            kind: piece.kind,
            shape: placed(&piece.cells, (0, 0)),
            heading,
            band,
        })
    }
}

/// Where the middle of `piece` can be while all of it is in `area`.
fn middles_in(area: Rect, piece: &Piece) -> Option<Rect> {
    let bounds = piece.cells.bounds()?;
    let (x, y) = piece.middle();
    let first = (x + area.left - bounds.left, y + area.top - bounds.top);
    let last = (
        x + area.right - bounds.right,
        y + area.bottom - bounds.bottom,
    );
    Some(Rect::spanning(first, last))
}
