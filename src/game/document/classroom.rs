//! Makes room in the classroom for a pattern that is larger than it.

use super::change::Cause;
use super::{Document, Refusal};
use crate::catalog::Preset;
use crate::game::board::CLASSROOM_SIDES;
use crate::life::{Rect, Topology};

/// In cells. A pattern that touched the walls would not behave as it should.
const MARGIN: u64 = 4;
/// The new side is a multiple of this many cells, to go with the grid's bolder lines.
const SIDE_STEP: u64 = 10;

impl Document {
    /// The board that would hold the pattern in hand and the cells that wait outside, if this is a
    /// classroom too small for either. Beyond the largest classroom, it is the endless plane.
    pub fn roomier_board(&self) -> Option<Topology> {
        if self.board.preset != Some(Preset::Classroom) || self.exercise.is_some() {
            return None;
        }
        let for_held = self.oversized_held().map(Rect::longer_side);
        let for_frozen = self.board.frozen.bounds().map(|frozen| {
            let live = self.cells().bounds().unwrap_or(frozen);
            frozen.union(live).longer_side()
        });
        let needed = for_held.max(for_frozen)?;
        let largest = *CLASSROOM_SIDES.end() as u64;
        if needed > largest {
            return Some(Topology::ENDLESS);
        }
        let roomy = (needed + 2 * MARGIN).next_multiple_of(SIDE_STEP);
        let side = roomy.max(self.topology().width as u64 + 1).min(largest) as i64;
        (side != self.topology().width).then(|| Topology::walled(side, side))
    }

    /// The same, if it should be offered unasked: for what is in hand, or for a pattern that has
    /// just been opened. Whoever shrinks the board with its slider means to leave cells outside.
    pub fn offered_board(&self) -> Option<Topology> {
        let is_wanted = self.oversized_held().is_some() || self.revision == 0;
        self.roomier_board().filter(|_| is_wanted)
    }

    /// The box round the held pattern, if that is longer than the board.
    fn oversized_held(&self) -> Option<Rect> {
        let bounds = self.tools.held.as_ref()?.cells.bounds()?;
        let board = self.topology().area();
        (bounds.longer_side() > board.longer_side()).then_some(bounds)
    }

    /// Refuses to chop a pattern that the classroom could be enlarged for.
    pub(super) fn check_room_for_held(&self) -> Result<(), Refusal> {
        if self.oversized_held().is_some() && self.roomier_board().is_some() {
            return Err(Refusal::NeedsLargerBoard);
        }
        Ok(())
    }

    /// The board grows on every side, so that what is on it stays in the middle.
    pub(super) fn enlarge_classroom(&mut self) -> Result<(), Refusal> {
        let Some(topology) = self.roomier_board() else {
            return Ok(());
        };
        let mut board = self.board.clone();
        board.reshape(topology);
        if topology.is_endless() {
            board.preset = None;
        }
        let rule = &board.pattern.rule;
        rule.check_board().map_err(Refusal::UnsuitableBoard)?;
        self.change(board, Cause::Edit(None));
        self.show_all_of_held();
        Ok(())
    }
}
