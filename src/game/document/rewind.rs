//! Going back where that is too long for a frame, and having the way back ready beforehand.

use super::change::Cause;
use super::{Document, Refusal};
use crate::game::history::{GenerationOffset, PREPARED_GENERATIONS};
use crate::game::simulation::{Jump, fits_in_frame};

impl Document {
    /// Waits for the replay that is under way, if it helps to reach `target`, which is in the past.
    /// Returns whether it does.
    pub(super) fn await_replay(&mut self, target: GenerationOffset) -> bool {
        let from = self.history.timeline.nearest(target).offset;
        from < target && self.simulation.await_replay(Jump { from, target })
    }

    /// Starts to work out the board at `target`, from the checkpoint before it.
    pub(super) fn start_replay(&mut self, target: GenerationOffset) {
        let nearest = self.history.timeline.nearest(target);
        let span = Jump {
            from: nearest.offset,
            target,
        };
        self.simulation
            .start_replay(&nearest.board.pattern, span, self.size_guard);
    }

    /// Call when a run or a journey has brought the board to where the player may press Back.
    pub(super) fn prepare_for_back(&mut self) {
        let now = self.offset();
        let first = now.saturating_sub(PREPARED_GENERATIONS);
        self.simulation
            .prepare(first.max(self.history.timeline.start())..now);
    }

    /// Starts on the latest generation that Back would have to wait for, if the engine is free.
    pub(super) fn continue_preparing(&mut self) {
        while let Some(target) = self.simulation.take_unprepared() {
            let now = self.offset();
            let nearest = self.history.timeline.nearest(target);
            // Thinning may have moved the timeline's start past the target.
            let is_ready = nearest.offset >= target
                || fits_in_frame(&nearest.board.pattern, target - nearest.offset);
            let has_room = target + 1 == now || self.history.has_room_to_prepare(target, now);
            if !is_ready && has_room {
                self.start_replay(target);
            }
        }
    }

    /// Takes in what a replay has done.
    pub(super) fn collect_replay(&mut self) -> Result<(), Refusal> {
        let destination = self.destination();
        let is_awaited = self.simulation.jump().is_some();
        let Some(report) = self.simulation.poll_replay() else {
            return Ok(());
        };
        for snapshot in report.work.snapshots {
            let Some((offset, board)) = self.board_of(snapshot) else {
                continue;
            };
            if is_awaited && offset == report.end {
                self.move_to(offset, board, Cause::Travel);
            } else {
                // These would only flash by.
                self.history.passed(&board, destination);
            }
        }
        let destination = destination.max(self.history.timeline.start());
        match report.work.outcome {
            Some(Ok(())) if is_awaited && destination != self.offset() => self.go_to(destination),
            Some(Err(error)) if is_awaited => Err(self.stop_run(error)),
            // If preparing failed, Back will meet the same trouble, and report it then.
            _ => Ok(()),
        }
    }
}
