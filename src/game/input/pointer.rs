//! The mouse on the board: drawing, stamping, selecting, panning and zooming.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::{
    FileDragAndDrop, Local, MessageReader, MessageWriter, MouseButton, Res, ResMut, Vec2,
};
use bevy::window::WindowEvent;

use super::{Modifiers, UiCapture};
use crate::game::action::{Action, Edit, FileAction, Purpose, ToolAction, ViewAction};
use crate::game::settings::Settings;
use crate::game::tools::{Tool, Tools};
use crate::game::view::View;
use crate::life::{Cell, Rect};

const ZOOM_PER_NOTCH: f64 = 1.25;
const PIXELS_PER_NOTCH: f32 = 40.0;

#[derive(Clone, Copy)]
enum Drag {
    Paint,
    Pan,
    Select { from: Cell, has_moved: bool },
    Move { from: Cell },
}

#[derive(Default)]
pub struct Mouse {
    position: Option<Vec2>,
    drag: Option<(MouseButton, Drag)>,
    modifiers: Modifiers,
}

pub fn read_pointer(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut mouse: Local<Mouse>,
    mut tools: ResMut<Tools>,
    view: Res<View>,
    capture: Res<UiCapture>,
    settings: Res<Settings>,
) {
    let is_on_board = |point: &Vec2| {
        view.viewport.contains(*point)
            && !capture.has_menu
            && !capture.covered.iter().any(|area| area.contains(*point))
    };
    for event in events.read() {
        mouse.modifiers.track(event);
        let on_board = mouse.position.filter(is_on_board);
        let action = match event {
            WindowEvent::CursorMoved(moved) => {
                let before = mouse
                    .position
                    .replace(moved.position)
                    .unwrap_or(moved.position);
                let shown = |point: Vec2| is_on_board(&point).then(|| view.cell_at(point));
                mouse.drag_to(
                    view.cell_at(moved.position),
                    (shown(before), shown(moved.position)),
                    before - moved.position,
                    &mut tools,
                )
            }
            WindowEvent::CursorLeft(_) if mouse.drag.is_none() => mouse.position.take().and(None),
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                on_board.filter(|_| mouse.drag.is_none()).and_then(|point| {
                    mouse.press(input.button, view.cell_at(point), &mut tools, &settings)
                })
            }
            WindowEvent::MouseButtonInput(input) => {
                match mouse.drag.take_if(|(button, _)| *button == input.button) {
                    Some((
                        _,
                        Drag::Select {
                            from,
                            has_moved: false,
                        },
                    )) => Some(ToolAction::SelectObject(from).into()),
                    Some((_, Drag::Move { .. })) => tools
                        .drag_offset
                        .take()
                        .map(|offset| Edit::MoveSelection(offset).into()),
                    _ => None,
                }
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                (mouse.drag, tools.drag_offset) = (None, None);
                None
            }
            WindowEvent::MouseWheel(wheel) => {
                let notches = if wheel.unit == MouseScrollUnit::Line {
                    wheel.y
                } else {
                    wheel.y / PIXELS_PER_NOTCH
                };
                on_board.map(|point| {
                    ViewAction::Zoom(ZOOM_PER_NOTCH.powf(notches.into()), Some(point)).into()
                })
            }
            WindowEvent::PinchGesture(pinch) => {
                on_board.map(|point| ViewAction::Zoom(f64::from(pinch.0).exp(), Some(point)).into())
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => Some(
                FileAction::Chosen(
                    if path_buf.is_dir() {
                        Purpose::Folder
                    } else {
                        Purpose::Open
                    },
                    path_buf.clone(),
                )
                .into(),
            ),
            _ => None,
        };
        actions.write_batch(action);
    }
    tools.pointer = mouse.position.filter(is_on_board);
}

impl Mouse {
    fn press(
        &mut self,
        button: MouseButton,
        at: Cell,
        tools: &mut Tools,
        settings: &Settings,
    ) -> Option<Action> {
        tools.cursor = None;
        let paint = |alive: Option<bool>| {
            (
                Some(Drag::Paint),
                Some(Edit::BeginStroke { at, alive }.into()),
            )
        };
        let select = (
            Some(Drag::Select {
                from: at,
                has_moved: false,
            }),
            None,
        );
        let (drag, action) = match button {
            MouseButton::Middle => (Some(Drag::Pan), None),
            MouseButton::Right if tools.held.is_some() => (None, Some(ToolAction::Drop.into())),
            MouseButton::Right => paint(Some(false)),
            MouseButton::Left if self.modifiers.shift => select,
            MouseButton::Left if tools.held.is_some() => (None, Some(Edit::Stamp(at).into())),
            MouseButton::Left if tools.tool == Tool::Hand => (Some(Drag::Pan), None),
            MouseButton::Left if tools.selection.is_some_and(|area| area.contains(at)) => {
                (Some(Drag::Move { from: at }), None)
            }
            MouseButton::Left if tools.tool == Tool::Select => select,
            MouseButton::Left => paint(settings.click_only_adds.then_some(true)),
            _ => (None, None),
        };
        self.drag = drag.map(|drag| (button, drag));
        action
    }

    /// `shown` is the cell before and after the move, where no panel hid it.
    fn drag_to(
        &mut self,
        cell: Cell,
        shown: (Option<Cell>, Option<Cell>),
        pixels_back: Vec2,
        tools: &mut Tools,
    ) -> Option<Action> {
        match &mut self.drag.as_mut()?.1 {
            Drag::Pan => Some(ViewAction::Pan(pixels_back).into()),
            Drag::Paint => match shown {
                (Some(before), Some(now)) => {
                    (before != now).then(|| Edit::ExtendStroke(now).into())
                }
                // A stroke ends where it meets a panel.
                _ => self.drag.take().and(None),
            },
            Drag::Select { from, has_moved } => {
                *has_moved |= cell != *from;
                has_moved.then(|| ToolAction::Select(Some(Rect::spanning(*from, cell))).into())
            }
            Drag::Move { from } => {
                tools.drag_offset = Some((cell.0 - from.0, cell.1 - from.1));
                None
            }
        }
    }
}
