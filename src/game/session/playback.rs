//! Running, stepping and moving along the timeline.

use super::Session;
use crate::catalog::Preset;
use crate::game::action::{Edit, TimeAction};
use crate::game::camera;
use crate::game::history::{GenerationOffset, Origin, Streak};
use crate::game::simulation::SPEEDS;
use crate::life::Rect;
use crate::text::{grouped, msg};

/// A pattern fewer pixels across than this is easily taken for an empty board.
const SPECK: f64 = 12.0;

impl Session<'_, '_> {
    pub(super) fn travel(&mut self, action: TimeAction) {
        let timeline = &self.history.timeline;
        // Presses that come faster than the jumps add up.
        let now = self
            .simulation
            .jump
            .map_or(timeline.offset_of(&self.grid), |(_, target)| target);
        match action {
            TimeAction::ToggleRun
                if !self.simulation.is_running && self.simulation.jump.is_none() =>
            {
                self.history.remember(&self.grid, None);
                self.history.timeline.forget_edits_after(now);
                self.simulation.set_running(true);
                self.settings.has_played = true;
            }
            TimeAction::ToggleRun | TimeAction::Stop => self.simulation.set_running(false),
            TimeAction::Step => self.go_to(now + 1),
            TimeAction::Back => self.go_to(now.saturating_sub(1).max(timeline.start())),
            TimeAction::Reset => self.reset(now),
            TimeAction::GoTo(generation) => match timeline.offset_at(&generation) {
                Some(offset) => self.go_to(offset),
                None => self.notices.tell(msg!(
                    "outside-timeline",
                    first = grouped(timeline.generation_at(timeline.start()))
                )),
            },
            TimeAction::SetSpeed(speed) => self.simulation.set_speed(speed),
            TimeAction::ScaleSpeed(factor) => {
                let speed = self.simulation.speed.min(SPEEDS.end() * 1.01) * factor;
                self.simulation.set_speed(speed);
            }
        }
    }

    fn reset(&mut self, now: GenerationOffset) {
        let classroom_side =
            (self.grid.preset == Some(Preset::Classroom)).then(|| self.grid.topology().width);
        self.go_to(
            self.history
                .timeline
                .last_up_to(now.saturating_sub(1), |origin| origin == Origin::SetUp)
                .offset,
        );
        // A teacher who has made room and starts again wants to keep the room.
        if let Some(side) = classroom_side {
            self.edit(Edit::ResizeClassroom(side));
        }
        let pixels = |bounds: Rect| bounds.longer_side() as f64 * self.view.pose.zoom;
        if self.view.pose.zoom < 1.0
            && self
                .grid
                .pattern
                .cells
                .bounds()
                .is_some_and(|bounds| pixels(bounds) < SPECK)
        {
            camera::fit(&mut self.view, &self.grid);
        }
    }

    pub(super) fn go_to(&mut self, target: GenerationOffset) {
        let now = self.history.timeline.offset_of(&self.grid);
        if target == now {
            return self.simulation.set_running(false);
        }
        if let Some(lesson) = self.learn.lesson() {
            lesson.has_rewound |= target < now;
        }
        self.settings.has_played = true;
        self.history.remember(&self.grid, Some(Streak::Travel));
        let edges = self.grid.topology();
        if let Err(halt) = self
            .simulation
            .go_to(target, &mut self.grid, &mut self.history)
        {
            self.notices
                .warn(halt.message(&self.grid.pattern.generation));
        }
        if self.grid.topology() != edges {
            camera::fit(&mut self.view, &self.grid);
        }
    }
}
