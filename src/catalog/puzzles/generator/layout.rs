//! What a template lays out, and the ways to vary it and to put two together.

use super::dice::Dice;
use crate::catalog::Entry;
use crate::life::{Cell, Cells, Orientation, Rect};

/// In cells: room for two small crashes to happen side by side without meeting.
const GAP_BETWEEN_JOBS: i64 = 7;

/// Cells and boxes under Conway's rule, with the pieces that are meant to solve them.
#[derive(Default)]
pub(super) struct Layout {
    pub board: Cells,
    pub areas: Vec<Rect>,
    /// Each piece with its palette entry, which a single cell doesn't have.
    pub solution: Vec<(Option<&'static Entry>, Cells)>,
    /// Boxes that a glider must reach.
    pub targets: Vec<Rect>,
    pub unharmed: Vec<Rect>,
}

impl Layout {
    /// `piece` is the answer to `board`. Its area is a square that is `slack` cells wider than it is
    /// long, and it may lie anywhere in that.
    pub(super) fn with_piece(
        board: Cells,
        entry: &'static Entry,
        piece: Cells,
        slack: i64,
        dice: &mut Dice,
    ) -> Option<Self> {
        let bounds = piece.bounds()?;
        let side = bounds.longer_side() as i64 + slack;
        let left = bounds.left - dice.between(0, side - bounds.width() as i64);
        let top = bounds.top - dice.between(0, side - bounds.height() as i64);
        Some(Self {
            board,
            areas: vec![Rect::sized((left, top), side, side)],
            solution: vec![(Some(entry), piece)],
            ..Self::default()
        })
    }

    pub(super) fn turned(self, turn: Orientation) -> Self {
        self.mapped(|cells| cells.oriented(turn))
    }

    /// Both layouts, with `other` on the right.
    pub(super) fn beside(mut self, other: Self) -> Option<Self> {
        let (own, others) = (self.bounds()?, other.bounds()?);
        let offset: Cell = (
            own.right + 1 + GAP_BETWEEN_JOBS - others.left,
            own.centre().1 - others.centre().1,
        );
        let other = other.mapped(|cells| cells.translated(offset).unwrap_or_default());
        self.board = self.board.union(&other.board);
        self.areas.extend(other.areas);
        self.solution.extend(other.solution);
        self.targets.extend(other.targets);
        self.unharmed.extend(other.unharmed);
        Some(self)
    }

    fn bounds(&self) -> Option<Rect> {
        let areas = self.areas.iter().copied();
        areas.chain(self.board.bounds()).reduce(Rect::union)
    }

    /// Moves or turns everything as `map` does cells.
    fn mapped(self, map: impl Fn(&Cells) -> Cells) -> Self {
        let map_boxes = |boxes: &[Rect]| -> Vec<Rect> {
            let moved = boxes.iter().map(|&area| map(&Cells::filled(area)));
            moved.filter_map(|cells| cells.bounds()).collect()
        };
        let pieces = self.solution.iter();
        Self {
            board: map(&self.board),
            areas: map_boxes(&self.areas),
            solution: pieces.map(|(entry, cells)| (*entry, map(cells))).collect(),
            targets: map_boxes(&self.targets),
            unharmed: map_boxes(&self.unharmed),
        }
    }
}
