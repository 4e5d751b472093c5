//! Edits to the cells and to the board as a whole.

use super::change::Cause;
use super::{Document, Refusal};
use crate::game::action::Edit;
use crate::game::board::Board;
use crate::game::drawing::line;
use crate::game::history::Streak;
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
        // What is in hand is no part of a puzzle's answer yet.
        if let Edit::StepPhase(step) = edit
            && self.tools.held.is_some()
        {
            return self.step_phase(step);
        }
        if self.current_puzzle().is_some() {
            return self.edit_answer(edit);
        }
        match edit {
            Edit::BeginStroke { at, alive } => self.begin_stroke(at, alive)?,
            Edit::ExtendStroke(to) => self.paint_to(to)?,
            Edit::DrawShape(figure) => self.draw_figure(figure)?,
            Edit::Stamp(at) => self.stamp(at)?,
            Edit::StepPhase(step) => self.step_phase(step)?,
            Edit::AdvanceSelection => self.advance_selection()?,
            Edit::EnlargeClassroom => self.enlarge_classroom()?,
            Edit::Clear => {
                self.simulation.set_running(false);
                self.restart_with(Cells::default());
            }
            Edit::Random { percent, seed } => match self.tools.selection {
                Some(area) => self.fill_selection(area, percent, seed)?,
                None => self.fill_board(percent, seed)?,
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
        let ink = line(stroke.last, to, self.view.lattice);
        if stroke.may_branch && to != stroke.last {
            // A drag along a wire erases it, but one that leaves the wire means to add to it.
            stroke.may_branch = false;
            if !self.cells().contains(to) {
                stroke.state = self.tools.paint_state;
            }
        }
        stroke.last = to;
        self.stroke = Some(stroke);
        self.apply_ink(&ink, stroke.state, Some(Streak::Stroke))
    }

    /// The board with the held pattern put down at `at`. `None` if nothing is held.
    fn cells_if_stamped(&self, at: Cell) -> Option<Cells> {
        let held = self.tools.held.as_ref()?;
        let mode = self.tools.paste_mode;
        Some(mode.apply(self.cells(), &held.cells, at, &self.board.pattern.rule))
    }

    fn stamp(&mut self, at: Cell) -> Result<(), Refusal> {
        self.check_room_for_held()?;
        let Some(cells) = self.cells_if_stamped(at) else {
            return Ok(());
        };
        self.set_cells(cells, None)?;
        self.tell_lesson_of_stamp();
        Ok(())
    }

    /// Call when the held pattern has been put down, since a lesson may be waiting for that.
    pub(super) fn tell_lesson_of_stamp(&mut self) {
        let entry = self.tools.held.as_ref().and_then(|held| held.entry);
        if let Some(entry) = entry
            && let Some(lesson) = self.lesson_state_mut()
        {
            lesson.note_stamp(entry);
        }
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

    fn fill_board(&mut self, percent: u8, seed: u64) -> Result<(), Refusal> {
        let side = |board_side: i64, if_endless: i64| match board_side {
            0 => if_endless,
            finite => finite.min(MAX_SOUP_SIDE),
        };
        let width = side(self.topology().width, ENDLESS_SOUP_AREA.width() as i64);
        let height = side(self.topology().height, ENDLESS_SOUP_AREA.height() as i64);
        let area = Topology::walled(width, height).area();
        let soup = self.make_soup(area, percent, seed)?;
        self.restart_with(soup);
        self.fit_view();
        Ok(())
    }

    fn set_notes(&mut self, notes: Notes) {
        let mut board = self.board.clone();
        board.pattern.notes = notes;
        self.change(board, Cause::Notes);
    }
}
