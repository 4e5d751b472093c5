//! The one place where actions change the board and undo is recorded.

mod editing;
mod playback;
mod teaching;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{
    App, AppExit, IntoScheduleConfigs as _, Local, MessageReader, MessageWriter, ResMut, Update,
};

use super::action::{Action, ToolAction};
use super::camera;
use super::frame::FrameSystems;
use super::grid::Grid;
use super::history::History;
use super::learn::Learn;
use super::live_analysis::find_object_at;
use super::notices::Notices;
use super::settings::Settings;
use super::simulation::{DEFAULT_SPEED, Simulation};
use super::tools::{Held, Tool, Tools};
use super::view::{Frame, View};
use crate::analysis::Budget;
use crate::catalog::Preset;
use crate::job_control::JobControl;
use crate::life::{Cell, Rect};

pub fn plugin(app: &mut App) {
    app.init_resource::<Learn>().add_systems(
        Update,
        (
            apply_actions,
            teaching::advance_lesson,
            teaching::judge_puzzle,
        )
            .chain()
            .in_set(FrameSystems::Apply),
    );
}

/// A stroke in progress.
#[derive(Clone, Copy)]
struct Stroke {
    last: Cell,
    alive: bool,
    is_remembered: bool,
}

#[derive(SystemParam)]
struct Session<'w, 's> {
    grid: ResMut<'w, Grid>,
    history: ResMut<'w, History>,
    simulation: ResMut<'w, Simulation>,
    tools: ResMut<'w, Tools>,
    view: ResMut<'w, View>,
    settings: ResMut<'w, Settings>,
    learn: ResMut<'w, Learn>,
    notices: ResMut<'w, Notices>,
    stroke: Local<'s, Option<Stroke>>,
}

fn apply_actions(
    mut actions: MessageReader<Action>,
    mut session: Session,
    mut exit: MessageWriter<AppExit>,
) {
    for action in actions.read() {
        match action.clone() {
            Action::Edit(edit) => session.edit(edit),
            Action::Time(action) => session.travel(action),
            Action::Tool(action) => session.use_tool(action),
            Action::Learn(action) => session.teach(action),
            Action::Undo => session.undo(false),
            Action::Redo => session.undo(true),
            Action::Quit => {
                exit.write(AppExit::Success);
            }
            Action::View(_) | Action::File(_) | Action::ToggleHelp => {}
        }
    }
}

impl Session<'_, '_> {
    fn undo(&mut self, forwards: bool) {
        let Some(board) = self.history.undo(&self.grid, forwards) else {
            return;
        };
        self.simulation.set_running(false);
        *self.stroke = None;
        self.tools.select(None);
        let is_elsewhere = board.topology() != self.grid.topology()
            || board.pattern.notes.name != self.grid.pattern.notes.name;
        if board.preset != self.grid.preset {
            self.simulation
                .set_speed(board.preset.map_or(DEFAULT_SPEED, Preset::speed));
        }
        self.adopt_preset(board.preset);
        self.grid.board = board;
        self.grid.jumps += 1;
        if is_elsewhere {
            camera::fit(&mut self.view, &self.grid);
        }
    }

    fn use_tool(&mut self, action: ToolAction) {
        let (tools, board) = (&mut *self.tools, self.grid.topology().area());
        match action {
            ToolAction::Choose(tool) => (tools.tool, tools.held) = (tool, None),
            ToolAction::Pick(entry) => self.use_tool(ToolAction::Hold(Held::from_palette(entry))),
            ToolAction::Hold(held) => {
                // A ghost larger than the view could be all off screen.
                let fitting = held
                    .cells
                    .bounds()
                    .map(|area| self.view.zoom_to_fit(Frame { area, fills: true }));
                if let Some(zoom) = fitting
                    .filter(|&zoom| zoom < self.view.pose.zoom && !self.grid.topology().is_finite())
                {
                    (self.view.glide, self.view.pose.frame) =
                        (Some((zoom * 0.8, self.view.viewport.center())), None);
                }
                tools.held = Some(held);
                tools.select(None);
                if tools.tool == Tool::Hand {
                    tools.tool = Tool::Draw;
                }
            }
            ToolAction::Drop if tools.held.is_some() => tools.held = None,
            ToolAction::Drop if tools.selection.is_some() => tools.select(None),
            ToolAction::Drop => tools.cursor = None,
            ToolAction::Select(area) => {
                tools.select(area.and_then(|area| area.intersection(board)))
            }
            ToolAction::SelectAll => tools.select(self.grid.pattern.cells.bounds()),
            ToolAction::SelectObject(cell) => {
                let (control, give_way) = (JobControl::default(), false.into());
                let budget = Budget::new(0, &control)
                    .in_background(std::time::Duration::from_millis(60), &give_way);
                let cells = find_object_at(&self.grid.pattern, cell, &budget)
                    .map(|pointed_object| pointed_object.cells)
                    .unwrap_or_default();
                tools.select(Rect::around(cells.iter().copied()));
                tools.object = Some(cells.into_iter().collect());
            }
        }
    }
}
