//! Edits to the cells and to the board as a whole.

use super::change::Cause;
use super::{Document, Refusal};
use crate::catalog::random_fill;
use crate::game::action::Edit;
use crate::game::board::Board;
use crate::game::history::Streak;
use crate::game::tools::Landing;
use crate::life::{Cell, Cells, Notes, Orientation, Pattern, Rect, RuleKind, Topology};

/// A random fill is made within a frame or two, which limits its side.
pub(super) const MAX_SOUP_SIDE: i64 = 2048;
/// A soup on the endless plane fills an ordinary window. The size must not depend on the real one,
/// or one seed would not give one soup everywhere.
pub(super) const ENDLESS_SOUP_AREA: Rect = Rect {
    left: -64,
    top: -40,
    right: 63,
    bottom: 39,
};
/// In cells. When zoomed far out, one move of the mouse crosses more than anyone means to draw.
const MAX_LINE_LENGTH: u64 = 20_000;

/// A stroke in progress.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    last: Cell,
    /// 0 erases.
    state: u8,
    /// Whether it has so far only erased its first cell, which may have been the root of a branch.
    may_branch: bool,
}

impl Document {
    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        if !matches!(edit, Edit::ExtendStroke(_)) {
            self.stroke = None;
        }
        if let Edit::Orient(turn) = edit
            && let Some(held) = &mut self.tools.held
        {
            *held = held
                .turned(turn, &self.board.pattern.rule)
                .ok_or(Refusal::TooLargeToTurn)?;
            return Ok(());
        }
        if let Some(puzzle) = self.current_puzzle() {
            return self.edit_answer(puzzle, edit);
        }
        match edit {
            Edit::BeginStroke { at, alive } => self.begin_stroke(at, alive)?,
            Edit::ExtendStroke(to) => self.paint_to(to)?,
            Edit::Stamp(at) => self.stamp(at)?,
            Edit::Clear => {
                self.simulation.set_running(false);
                self.restart_with(Cells::default());
            }
            Edit::Random { percent, seed } => match self.tools.selection {
                Some(area) => self.fill_selection(area, percent, seed)?,
                None => self.fill_board(percent, seed),
            },
            Edit::SetRule(rule) => self.set_rule(rule)?,
            Edit::ResizeClassroom(side) => self.resize_classroom(side)?,
            Edit::ChooseFeatured(featured) => self.choose_featured(featured)?,
            Edit::SetNotes(notes) => self.set_notes(notes),
            Edit::DeleteSelection => self.delete_selection()?,
            Edit::InvertSelection => self.invert_selection()?,
            Edit::MoveSelection(offset) => {
                self.transform_selection(Orientation::default(), offset)?
            }
            Edit::Orient(turn) => self.transform_selection(turn, (0, 0))?,
        }
        Ok(())
    }

    /// Makes `cells` the board's cells as an edit, unless they are already or the board can't have them.
    pub(super) fn set_cells(
        &mut self,
        cells: Cells,
        streak: Option<Streak>,
    ) -> Result<(), Refusal> {
        if cells == *self.cells() {
            return Ok(());
        }
        if let Some(puzzle) = self.current_puzzle() {
            super::puzzle::check_answer(puzzle, &cells)?;
        }
        if !self.size_guard.admits_edit(&cells) {
            return Err(Refusal::TooLargeToSave);
        }
        let mut board = self.board.clone();
        board.pattern.cells = cells;
        self.change(board, Cause::Edit(streak));
        Ok(())
    }

    pub(super) fn begin_stroke(&mut self, at: Cell, alive: Option<bool>) -> Result<(), Refusal> {
        let chosen = self.tools.paint_state;
        let paints = alive.unwrap_or(self.cells().state_at(at) != chosen);
        let state = if paints { chosen } else { 0 };
        let is_table = matches!(self.board.pattern.rule.kind, RuleKind::Table(_));
        let may_branch = is_table && alive.is_none() && !paints;
        self.stroke = Some(Stroke {
            last: at,
            state,
            may_branch,
        });
        self.history.end_streak();
        self.tools.select(None);
        self.paint_to(at)
    }

    pub(super) fn paint_to(&mut self, to: Cell) -> Result<(), Refusal> {
        let Some(mut stroke) = self.stroke else {
            return Ok(());
        };
        let ink = line(stroke.last, to).clipped(self.topology().area());
        if stroke.may_branch && to != stroke.last {
            // A drag along a wire erases it, but one that leaves the wire means to add to it.
            stroke.may_branch = false;
            if !self.cells().contains(to) {
                stroke.state = self.tools.paint_state;
            }
        }
        stroke.last = to;
        self.stroke = Some(stroke);
        let painted = match stroke.state {
            0 => self.cells().without(&ink),
            state => self.cells().union(&ink.painted(state)),
        };
        self.set_cells(painted, Some(Streak::Stroke))
    }

    fn stamp(&mut self, at: Cell) -> Result<(), Refusal> {
        let Some(held) = &self.tools.held else {
            return Ok(());
        };
        let entry = held.entry;
        let landing = Landing::of(&held.cells, at, self.topology());
        self.set_cells(self.cells().union(&landing.fits), None)?;
        if let Some(entry) = entry
            && let Some(lesson) = self.lesson_state_mut()
        {
            lesson.note_stamp(entry);
        }
        Ok(())
    }

    /// New cells at generation 0, under the same rule.
    fn restart_with(&mut self, cells: Cells) {
        let pattern = Pattern {
            rule: self.board.pattern.rule.clone(),
            ..Pattern::of(cells)
        };
        let board = Board {
            preset: self.board.preset,
            ..Board::of(pattern)
        };
        self.change(board, Cause::Restart);
    }

    fn fill_board(&mut self, percent: u8, seed: u64) {
        let side = |board_side: i64, if_endless: i64| match board_side {
            0 => if_endless,
            finite => finite.min(MAX_SOUP_SIDE),
        };
        let width = side(self.topology().width, ENDLESS_SOUP_AREA.width() as i64);
        let height = side(self.topology().height, ENDLESS_SOUP_AREA.height() as i64);
        let area = Topology::walled(width, height).area();
        self.restart_with(random_fill(&self.board.pattern.rule, area, percent, seed));
        self.fit_view();
    }

    fn set_notes(&mut self, notes: Notes) {
        let mut board = self.board.clone();
        board.pattern.notes = notes;
        self.change(board, Cause::Notes);
    }
}

/// The cells from `from` to `to`, each touching the one before.
fn line(from: Cell, to: Cell) -> Cells {
    let length = Rect::spanning(from, to).longer_side() - 1;
    if length == 0 || length > MAX_LINE_LENGTH {
        return Cells::from_iter([to]);
    }
    let steps = i128::from(length);
    // The nearest whole cell to `step` parts in `steps` of the way.
    let along = |start: i64, end: i64, step: i128| {
        let doubled = i128::from(end - start) * step * 2;
        start + (doubled + steps).div_euclid(steps * 2) as i64
    };
    (0..=steps)
        .map(|step| (along(from.0, to.0, step), along(from.1, to.1, step)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_one_cell_for_each_step_along_its_longer_side() {
        assert_eq!(
            line((0, 0), (4, 2)).to_vec(),
            [(0, 0), (1, 1), (2, 1), (3, 2), (4, 2)]
        );
        assert_eq!(line((3, 3), (3, 3)).to_vec(), [(3, 3)]);
        assert_eq!(line((0, 0), (0, -1_000_000)).to_vec(), [(0, -1_000_000)]);
    }
}
