//! Running, stepping and moving along the timeline.

use super::Session;
use crate::game::action::TimeAction;
use crate::game::history::{Origin, Streak, Tick};
use crate::game::simulation::SPEEDS;
use crate::text::{grouped, msg};

impl Session<'_, '_> {
    pub(super) fn travel(&mut self, action: TimeAction) {
        let timeline = &self.history.timeline;
        // Presses that come faster than the jumps add up.
        let now = self.simulation.jump.map_or(timeline.tick_of(&self.grid), |(_, target)| target);
        match action {
            TimeAction::ToggleRun if !self.simulation.is_running && self.simulation.jump.is_none() => {
                self.history.remember(&self.grid, None);
                self.history.timeline.forget_edits_after(now);
                self.simulation.set_running(true);
                self.settings.has_played = true;
            }
            TimeAction::ToggleRun | TimeAction::Stop => self.simulation.set_running(false),
            TimeAction::Step => self.go_to(now + 1),
            TimeAction::Back => self.go_to(now.saturating_sub(1).max(timeline.start())),
            TimeAction::Reset => {
                self.go_to(timeline.last_up_to(now.saturating_sub(1), |origin| origin == Origin::SetUp).tick)
            }
            TimeAction::GoTo(generation) => match timeline.tick_at(&generation) {
                Some(tick) => self.go_to(tick),
                None => self
                    .notices
                    .tell(msg!("outside-timeline", first = grouped(timeline.generation_at(timeline.start())))),
            },
            TimeAction::SetSpeed(speed) => self.simulation.set_speed(speed),
            TimeAction::ScaleSpeed(factor) => {
                let speed = self.simulation.speed.min(SPEEDS.end() * 1.01) * factor;
                self.simulation.set_speed(speed);
            }
        }
    }

    pub(super) fn go_to(&mut self, target: Tick) {
        let now = self.history.timeline.tick_of(&self.grid);
        if target == now {
            return self.simulation.set_running(false);
        }
        if let Some(lesson) = self.learn.lesson() {
            lesson.has_rewound |= target < now;
        }
        self.settings.has_played = true;
        self.history.remember(&self.grid, Some(Streak::Travel));
        let edges = self.grid.topology();
        if let Err(halt) = self.simulation.go_to(target, &mut self.grid, &mut self.history) {
            self.notices.warn(halt.message(&self.grid.pattern.generation));
        }
        if self.grid.topology() != edges {
            crate::game::camera::fit(&mut self.view, &self.grid);
        }
    }
}
