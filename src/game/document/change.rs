//! The one way that a document's board changes, and all that must follow.

use super::{Document, Refusal};
use crate::game::board::Board;
use crate::game::history::{Direction, History, Origin, Streak};
use crate::game::live_analysis::LiveAnalysis;
use crate::life::Cells;
use crate::picture::Lattice;

/// Why the board changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    /// The player changed the cells, the rule or the edges. The run has a new future from here.
    Edit(Option<Streak>),
    /// The player changed the name or the comments, which belong to no one generation.
    Notes,
    /// Clear or Random: a new board with a timeline of its own.
    Restart,
    /// A lesson set the board out. Undo can't go back beyond that.
    Script,
    /// The run went on.
    Evolution,
    /// Step, Back, Reset or a jump.
    Travel,
    /// Undo or redo. The history has taken its step already.
    Retrace,
}

impl Document {
    /// Makes `board` the document's board.
    pub(super) fn change(&mut self, board: Board, cause: Cause) {
        self.stop_outdated_work(cause);
        self.record_in_history(&board, cause);
        let old = std::mem::replace(&mut self.board, board);
        self.revision += 1;
        self.is_untouched = false;
        if !self.analysis.is_about(self.last_edit()) {
            self.analysis = LiveAnalysis::new(self.last_edit());
        }
        if self.board.preset != old.preset {
            self.look.adopt(self.board.preset);
        }
        if !self.follows_from(&old, cause) {
            self.jumps += 1;
        }
        if matches!(cause, Cause::Restart | Cause::Script) {
            self.size_guard.forget_allowance();
        }
        if self.board.pattern.rule.kind != old.pattern.rule.kind {
            let rule = &self.board.pattern.rule;
            self.tools.adapt_to(rule, &old.pattern.rule);
        }
        self.update_selection(&old, cause);
        self.update_view(&old, cause);
    }

    fn stop_outdated_work(&mut self, cause: Cause) {
        match cause {
            Cause::Edit(_) | Cause::Restart => self.simulation.abandon_work(),
            Cause::Script | Cause::Retrace => self.simulation.set_running(false),
            Cause::Notes | Cause::Evolution | Cause::Travel => {}
        }
        if !matches!(
            cause,
            Cause::Edit(Some(Streak::Stroke)) | Cause::Evolution | Cause::Travel
        ) {
            self.stroke = None;
        }
    }

    /// Call while the document still has its old board.
    fn record_in_history(&mut self, new: &Board, cause: Cause) {
        match cause {
            Cause::Edit(streak) => {
                let origin = if self.simulation.is_running() {
                    Origin::EditedWhileRunning
                } else {
                    Origin::SetUp
                };
                self.keep_later_drawing();
                self.history.remember(&self.board, streak);
                self.history.edited(&self.board, new, origin);
                self.history.timeline.is_drawn = true;
            }
            Cause::Notes => {
                self.history.remember(&self.board, Some(Streak::Notes));
                self.history.timeline.is_drawn = true;
            }
            Cause::Restart => {
                self.keep_drawing();
                self.history.remember(&self.board, None);
                self.history.restarted(&self.board, new);
            }
            Cause::Script => {
                self.keep_drawing();
                self.history = History::new(new);
            }
            Cause::Evolution => self.history.moved(&self.board, new),
            Cause::Travel => {
                self.history.remember(&self.board, Some(Streak::Travel));
                self.history.moved(&self.board, new);
            }
            Cause::Retrace => {}
        }
    }

    /// Whether the ages and trails that were drawn for `old` still make sense.
    fn follows_from(&self, old: &Board, cause: Cause) -> bool {
        match cause {
            Cause::Evolution | Cause::Notes => true,
            Cause::Edit(_) => self.board.pattern.rule == old.pattern.rule,
            Cause::Travel => self.board.pattern.generation == &old.pattern.generation + 1u8,
            Cause::Restart | Cause::Script | Cause::Retrace => false,
        }
    }

    fn update_selection(&mut self, old: &Board, cause: Cause) {
        let is_replaced = matches!(cause, Cause::Restart | Cause::Script | Cause::Retrace);
        if is_replaced || self.topology() != old.topology() {
            self.tools.select(None);
        } else if matches!(cause, Cause::Edit(_)) {
            // The box stays, and now holds whatever is inside it.
            self.tools.object = None;
            self.tools.covered = Cells::default();
        }
    }

    fn update_view(&mut self, old: &Board, cause: Cause) {
        if matches!(cause, Cause::Edit(_) | Cause::Restart | Cause::Script) {
            self.view.follow_target = None;
        }
        let lattice = Lattice::of(&self.board.pattern.rule);
        if lattice != self.view.lattice {
            self.view.lattice = lattice;
            self.view.refit();
        }
        if self.topology() != old.topology() {
            self.fit_view();
        }
    }

    /// Undoes or redoes one step.
    pub fn retrace(&mut self, direction: Direction) -> Result<(), Refusal> {
        let timeline = self.history.timeline.identity;
        let Some(board) = self.history.retrace(&self.board, direction) else {
            return Err(match direction {
                Direction::Undo if self.history.has_forgotten() => Refusal::HistoryRanOut,
                Direction::Undo => Refusal::NothingToUndo,
                Direction::Redo => Refusal::NothingToRedo,
            });
        };
        self.change(board, Cause::Retrace);
        // Random moved the view, so what it replaced may be out of sight.
        let is_other_board = self.history.timeline.identity != timeline;
        if is_other_board
            && !self.cells().is_empty()
            && !self.cells().has_any_in(self.view.visible())
        {
            self.fit_view();
        }
        Ok(())
    }
}
