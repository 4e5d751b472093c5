//! Running, stepping and moving along the timeline.

use std::time::Duration;

use super::change::Cause;
use super::{Document, Refusal};
use crate::catalog::Preset;
use crate::formats;
use crate::game::action::TimeAction;
use crate::game::board::Board;
use crate::game::history::GenerationOffset;
use crate::game::simulation::{InlineStep, Jump, RunError, SPEEDS, Snapshot};
use crate::life::Pattern;

/// A pattern fewer pixels across than this is easily taken for an empty board.
const SPECK_PIXELS: f64 = 12.0;

impl Document {
    pub fn control_time(&mut self, action: TimeAction) -> Result<(), Refusal> {
        let now = self.destination();
        let is_moving = self.simulation.is_running() || self.simulation.jump().is_some();
        match action {
            TimeAction::ToggleRun if !is_moving => {
                self.keep_later_drawing();
                self.history.begin_run(&self.board);
                self.simulation.set_running(true);
            }
            TimeAction::ToggleRun | TimeAction::Stop => {
                self.simulation.set_running(false);
                if is_moving {
                    self.prepare_for_back();
                }
            }
            TimeAction::Step => self.go_to(now + 1)?,
            TimeAction::Back => self.go_back(1)?,
            TimeAction::StepBy(generations) => {
                self.tools.stride = Some(generations);
                self.go_to(now + GenerationOffset::from(generations))?
            }
            TimeAction::BackBy(generations) => self.go_back(generations.into())?,
            TimeAction::Reset => self.reset(now)?,
            TimeAction::GoTo(generation) => {
                let timeline = &self.history.timeline;
                let Some(target) = timeline.offset_at(&generation) else {
                    return Err(Refusal::OutsideTimeline {
                        first: timeline.generation_at(timeline.start()),
                    });
                };
                self.go_to(target)?;
            }
            TimeAction::SetSpeed(speed) => self.simulation.set_speed(speed),
            TimeAction::ScaleSpeed(factor) => {
                // Flat out is infinite, so slowing down starts from the top of the scale.
                let speed = self.simulation.speed().min(*SPEEDS.end());
                self.simulation.set_speed(speed * factor);
            }
        }
        Ok(())
    }

    /// Where the board is, or is jumping to, so that presses which come faster than the jumps add up.
    pub fn destination(&self) -> GenerationOffset {
        self.simulation
            .jump()
            .map_or(self.offset(), |jump| jump.target)
    }

    /// Goes no further than the start of the timeline.
    fn go_back(&mut self, generations: GenerationOffset) -> Result<(), Refusal> {
        let target = self.destination().saturating_sub(generations);
        self.go_to(target.max(self.history.timeline.start()))
    }

    fn reset(&mut self, now: GenerationOffset) -> Result<(), Refusal> {
        let classroom_side =
            (self.board.preset == Some(Preset::Classroom)).then(|| self.topology().width);
        let before = now.saturating_sub(1);
        let run_start = self.history.timeline.last_set_up(before).offset;
        self.go_to(run_start)?;
        // A teacher who has made room and starts again wants to keep the room.
        if let Some(side) = classroom_side {
            self.resize_classroom(side)?;
        }
        let zoom = self.view.pose.zoom;
        let pixels_across = self
            .cells()
            .bounds()
            .map(|bounds| bounds.longer_side() as f64 * zoom);
        if zoom < 1.0 && pixels_across.is_some_and(|pixels| pixels < SPECK_PIXELS) {
            self.fit_view();
        }
        Ok(())
    }

    /// Stops, and takes the board to `target` from the nearest moment before it that is known.
    pub(super) fn go_to(&mut self, target: GenerationOffset) -> Result<(), Refusal> {
        let now = self.offset();
        if target < now {
            if let Some(lesson) = self.lesson_state_mut() {
                lesson.has_rewound = true;
            }
            if self.await_replay(target) {
                return Ok(());
            }
        }
        self.simulation.set_running(false);
        if target == now {
            return Ok(());
        }
        let nearest = self.history.timeline.nearest(target);
        let is_present_nearer = (nearest.offset..=target).contains(&now);
        let (from, start) = if is_present_nearer {
            (now, self.board.pattern.clone())
        } else {
            (nearest.offset, nearest.board.pattern.clone())
        };
        let step = if from == target {
            let snapshot = Snapshot {
                cells: start.cells.clone(),
                generation: start.generation.clone(),
            };
            Some(InlineStep {
                snapshot,
                outcome: Ok(()),
            })
        } else {
            self.simulation.advance_inline(&start, target - from)
        };
        match step {
            Some(step) => self.take_step(step, Cause::Travel),
            None if target < now => {
                self.start_replay(target);
                self.await_replay(target);
                Ok(())
            }
            None => {
                self.simulation
                    .start_jump(&start, Jump { from, target }, self.size_guard);
                Ok(())
            }
        }
    }

    /// One fixed tick of a running board.
    pub fn tick(&mut self) -> Result<(), Refusal> {
        match self.simulation.tick(&self.board.pattern, self.size_guard) {
            Some(step) => self.take_step(step, Cause::Evolution),
            None => Ok(()),
        }
    }

    fn take_step(&mut self, step: InlineStep, cause: Cause) -> Result<(), Refusal> {
        // A step that fits in a frame is of far too few cells to outgrow a file.
        if !formats::can_state_generation(&step.snapshot.generation) {
            return Err(self.stop_run(RunError::TooLargeToSave));
        }
        if let Some((offset, board)) = self.board_of(step.snapshot) {
            self.move_to(offset, board, cause);
        }
        step.outcome.map_err(|halt| self.stop_run(halt.into()))
    }

    /// Takes in what the worker has done. Call once a frame.
    pub fn collect_snapshots(&mut self) -> Result<(), Refusal> {
        self.simulation.begin_frame();
        self.collect_run()?;
        self.collect_replay()?;
        self.continue_preparing();
        Ok(())
    }

    /// Takes in the snapshots of a run, or of a jump forward.
    fn collect_run(&mut self) -> Result<(), Refusal> {
        let cause = match self.simulation.jump() {
            Some(_) => Cause::Travel,
            None => Cause::Evolution,
        };
        let Some(report) = self.simulation.poll_worker() else {
            return Ok(());
        };
        self.size_guard = report.guard;
        for snapshot in report.snapshots {
            let Some((offset, board)) = self.board_of(snapshot) else {
                continue;
            };
            self.move_to(offset, board, cause);
        }
        match report.outcome {
            Some(Err(error)) => return Err(self.stop_run(error)),
            // Ticks came between the worker's last look and now.
            Some(Ok(())) if report.owed > 0 => {
                self.simulation.run_in_background(
                    &self.board.pattern,
                    report.owed,
                    self.size_guard,
                );
            }
            Some(Ok(())) | None => {}
        }
        Ok(())
    }

    /// The whole board that goes with `snapshot`, and its offset. `None` if it is off the timeline.
    pub(super) fn board_of(&self, snapshot: Snapshot) -> Option<(GenerationOffset, Board)> {
        let offset = self.history.timeline.offset_at(&snapshot.generation)?;
        // A jump may have crossed an edit to the rule or the edges.
        let source = &self.history.timeline.nearest(offset).board;
        let pattern = Pattern {
            cells: snapshot.cells,
            generation: snapshot.generation,
            rule: source.pattern.rule.clone(),
            // The notes belong to the board as a whole, not to a moment of its run.
            notes: self.board.pattern.notes.clone(),
        };
        Some((
            offset,
            Board {
                pattern,
                frozen: source.frozen.clone(),
                preset: source.preset,
            },
        ))
    }

    pub(super) fn move_to(&mut self, offset: GenerationOffset, board: Board, cause: Cause) {
        if offset != self.offset() {
            self.simulation
                .count_generations(offset.saturating_sub(self.offset()));
            self.change(board, cause);
            if cause == Cause::Travel {
                self.prepare_for_back();
            }
        }
    }

    pub(super) fn stop_run(&mut self, cause: RunError) -> Refusal {
        self.simulation.set_running(false);
        self.stopped_by(cause)
    }

    /// What the player is told when the engine can't go on from the present generation.
    pub(super) fn stopped_by(&self, cause: RunError) -> Refusal {
        Refusal::RunStopped {
            cause,
            generation: self.board.pattern.generation.clone(),
        }
    }

    /// Whether the time that has gathered towards the next tick should be thrown away.
    pub fn take_clock_restart(&mut self) -> bool {
        self.simulation.take_clock_restart()
    }

    pub fn measure_rate(&mut self, elapsed: Duration) {
        self.simulation.measure_rate(elapsed);
    }
}
