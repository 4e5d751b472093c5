//! Steers a puzzle's run and view, so that the player sees what decides it.

use std::time::Duration;

use super::attempt::{Cue, Moment};
use super::{Outcome, PuzzleSource, Win};
use crate::catalog::Score;
use crate::game::document::Document;
use crate::life::Rect;
use crate::text::UserMessage;

/// Cells of empty board round a puzzle.
const MARGIN: i64 = 2;
/// A tiny puzzle gets more margin, to make it this many cells across. Larger cells look like tiles.
const MIN_FRAME_SIDE: i64 = 12;
/// The view moves out to show things this many cells beyond a puzzle, and no further.
const MAX_WIDENING: i64 = 80;
/// A longer frame is the window waking from sleep, and no time that the player spent watching.
const MAX_FRAME_TIME: Duration = Duration::from_millis(250);

impl Document {
    /// Moves the puzzle on by one frame, and returns a win that has just been revealed. `best` is the
    /// puzzle's stored score.
    pub fn judge_puzzle(
        &mut self,
        elapsed: Duration,
        best: Option<Score>,
        is_calm: bool,
    ) -> Result<Option<(PuzzleSource, Win)>, UserMessage> {
        self.prepare_puzzle()?;
        self.sync_answer();
        self.remember_hand();
        let generation = self.puzzle_generation();
        let is_running = self.simulation.is_running();
        let Some(state) = self.puzzle_state_mut() else {
            return Ok(None);
        };
        if state.is_preparing() {
            return Ok(None);
        }
        let now = Moment {
            case: state.case,
            generation,
            is_running,
            is_guided: state.is_guided(),
            is_calm,
            elapsed: elapsed.min(MAX_FRAME_TIME),
        };
        let attempt = &mut state.attempt;
        attempt.consult_judge(&state.puzzle, &state.pieces, now)?;
        let had_outcome = attempt.outcome().is_some();
        let best = best.or(state.best);
        let cue = attempt.follow(now, &state.puzzle, best);
        let mut new_win = None;
        match attempt.outcome().filter(|_| !had_outcome).cloned() {
            Some(Outcome::Won(win)) => {
                if win.is_guided {
                    state.has_guided_win = true;
                } else {
                    state.best = Some(state.puzzle.better(best.unwrap_or(win.score), win.score));
                }
                new_win = Some((state.source, win));
            }
            Some(Outcome::Missed(miss)) => state.note_trial(miss),
            None => {}
        }

        self.pace_run(now);
        match cue {
            Some(Cue::StopAt(generation)) => {
                let stopped = self.go_to(generation.into());
                stopped.map_err(|refusal| refusal.message())?;
            }
            Some(Cue::PlayCase(case)) => {
                self.show_case(case);
                self.simulation.set_running(true);
            }
            None => {}
        }
        self.keep_action_in_view();
        Ok(new_win)
    }

    fn puzzle_generation(&self) -> u64 {
        self.offset().try_into().unwrap_or(u64::MAX)
    }

    fn pace_run(&mut self, now: Moment) {
        let speed = self.simulation.speed();
        let Some(state) = self.puzzle_state_mut() else {
            return;
        };
        let to_go = state.attempt.generations_to_go(now);
        if let Some(speed) = state.hurry.adjust(&state.puzzle, speed, to_go, now) {
            self.simulation.set_speed(speed);
        }
    }

    /// Fills the view with the puzzle, and returns whether there is one.
    pub(in crate::game::document) fn frame_puzzle(&mut self) -> bool {
        let Some(state) = self.puzzle_state_mut() else {
            return false;
        };
        state.is_view_widened = false;
        let frame = state.puzzle.frame();
        let margin = MARGIN.max((MIN_FRAME_SIDE - frame.longer_side() as i64) / 2);
        let board = self.topology().area();
        // On a small board with edges, what leaves on one side is part of the puzzle on the other.
        let area = if frame.grown(MAX_WIDENING).encloses(board) {
            board
        } else {
            frame.grown(margin)
        };
        self.view.frame(area, true);
        true
    }

    /// Moves the view out to what the player should see, and back in for the next try. A view that
    /// the player has moved is left alone.
    fn keep_action_in_view(&mut self) {
        let generation = self.puzzle_generation();
        let live = self.cells().bounds();
        let visible = self.view.visible();
        let framed = self.view.pose.frame.map(|frame| frame.area);
        let Some(state) = self.puzzle_state_mut() else {
            return;
        };
        state.attempt.update_places(state.case, generation);
        let Some(framed) = framed else {
            return;
        };
        if generation == 0 {
            if state.is_view_widened {
                self.frame_puzzle();
            }
            return;
        }
        // A growing pattern gets room to spare, or the view would creep out in every generation.
        let (action, spare) = match state.outcome() {
            Some(Outcome::Missed(miss)) => {
                (miss.places.iter().copied().reduce(Rect::union), MARGIN)
            }
            _ if state.puzzle.is_about_lasting() => (live, framed.longer_side() as i64 / 2),
            _ => return,
        };
        let limit = state.puzzle.frame().grown(MAX_WIDENING);
        let Some(action) = action.and_then(|action| action.intersection(limit)) else {
            return;
        };
        if !visible.encloses(action) && !framed.encloses(action) {
            state.is_view_widened = true;
            let wider = framed.union(action.grown(spare));
            let area = wider.intersection(limit.grown(MARGIN)).unwrap_or(wider);
            self.view.frame(area, true);
        }
    }
}
