//! Changing the rule and the edges.

use super::change::Cause;
use super::editing::ENDLESS_SOUP_AREA;
use super::{Document, Refusal};
use crate::catalog::{FeaturedRule, Preset};
use crate::game::action::TimeAction;
use crate::game::board::{Board, CLASSROOM_SIDES};
use crate::game::history::Streak;
use crate::life::{Pattern, Rule, Topology};
use crate::text::msg;

impl Document {
    pub(super) fn set_rule(&mut self, rule: Rule) -> Result<(), Refusal> {
        if self.exercise.is_some() {
            return Err(Refusal::NotInExercise);
        }
        if rule.is_identical_to(&self.board.pattern.rule) {
            return Ok(());
        }
        rule.check_board().map_err(Refusal::UnsuitableBoard)?;
        let mut board = self.board.clone();
        if rule.topology != board.topology() {
            // With other edges it is no longer that classic board.
            board.preset = None;
        }
        let loses_states = board.set_rule(rule);
        if !self.size_guard.admits_edit(&board.pattern.cells) {
            return Err(Refusal::TooLargeToSave);
        }
        if loses_states {
            self.keep_drawing();
            self.remark = Some(msg!("states-dropped-by-rule"));
        }
        self.change(board, Cause::Edit(None));
        Ok(())
    }

    /// Whether a rule from the gallery would bring its own cells: the board is empty, or has only
    /// what the game put there.
    pub fn takes_featured_start(&self) -> bool {
        let timeline = &self.history.timeline;
        let is_start = self.start_timeline == Some(timeline.identity) && !timeline.is_drawn;
        self.exercise.is_none() && (self.board.is_empty() || self.is_untouched || is_start)
    }

    /// Sets a rule from the gallery. Where no work is in the way, it also shows what the rule does.
    pub(super) fn choose_featured(&mut self, featured: &FeaturedRule) -> Result<(), Refusal> {
        let mut rule = featured.rule().on(self.topology());
        if rule.check_board().is_err() {
            rule = featured.rule().clone();
        }
        if !self.takes_featured_start() {
            return self.set_rule(rule);
        }

        let keeps_edges = rule.topology == self.topology();
        let cells = featured.start().clipped(rule.topology.area());
        let board = Board {
            preset: self.board.preset.filter(|_| keeps_edges),
            ..Board::of(Pattern {
                rule,
                ..Pattern::of(cells)
            })
        };
        self.simulation.set_running(false);
        self.change(board, Cause::Restart);
        self.start_timeline = Some(self.history.timeline.identity);
        self.frame_start();
        self.simulation.set_speed(featured.speed);
        self.control_time(TimeAction::ToggleRun)
    }

    /// A start is about to grow, so it gets room round it.
    fn frame_start(&mut self) {
        match self.cells().bounds() {
            Some(bounds) if !self.topology().is_finite() => {
                self.view.frame(bounds.union(ENDLESS_SOUP_AREA), true);
            }
            _ => self.fit_view(),
        }
    }

    pub(super) fn resize_classroom(&mut self, side: i64) -> Result<(), Refusal> {
        let side = side.clamp(*CLASSROOM_SIDES.start(), *CLASSROOM_SIDES.end());
        if self.board.preset != Some(Preset::Classroom) || side == self.topology().width {
            return Ok(());
        }
        let mut board = self.board.clone();
        board.resize(Topology::walled(side, side));
        let rule = &board.pattern.rule;
        rule.check_board().map_err(Refusal::UnsuitableBoard)?;
        self.change(board, Cause::Edit(Some(Streak::Resize)));
        Ok(())
    }
}
