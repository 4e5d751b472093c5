//! Turns mouse and keys into actions.
//!
//! Both are read from the window's events, in the order that those came. Bevy's button states only
//! tell how a frame ended, which would muddle a quick click or chord within one slow frame.

mod keyboard;
mod pointer;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use self::keyboard::{ExerciseKeys, Keyboard};
use self::pointer::Mouse;
use super::action::Action;
use super::frame::FrameSystems;
use super::grid::Grid;

pub fn plugin(app: &mut App) {
    app.init_resource::<UiCapture>()
        .add_systems(Update, read_input.in_set(FrameSystems::Input));
}

/// One system reads both devices, so that a click and a key in one frame keep their order.
fn read_input(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut mouse: Local<Mouse>,
    mut keyboard: Local<Keyboard>,
    mut grid: ResMut<Grid>,
    capture: Res<UiCapture>,
) {
    let document = &mut grid.0;
    let puzzle = document.puzzle_state();
    let exercise = ExerciseKeys {
        has_piece: puzzle.is_some_and(|state| state.pieces_placed() > 0),
        work_cell: document.work_cell(),
    };
    let tools = &mut document.tools;
    let view = &document.view;
    for event in events.read() {
        actions.write_batch(mouse.handle_event(event, tools, &document.look, view, &capture));
        tools.pointer = mouse.position_on_board(view, &capture);
        actions.write_batch(keyboard.handle_event(event, tools, view, &capture, exercise));
    }
    // This is needed even in a frame with no event, since a panel may have opened under the mouse.
    tools.pointer = mouse.position_on_board(view, &capture);
}

/// The input that the panels claim for themselves, as of the last frame.
#[derive(Resource, Default)]
pub struct UiCapture {
    /// The windows and buttons that float over the board, in logical pixels.
    pub covered: Vec<Rect>,
    /// A page hides the board, so keys must not change it.
    pub has_page: bool,
    /// Help is open, and the up and down arrows scroll it.
    pub is_reading: bool,
    /// A menu is open, and the next click only closes it.
    pub has_menu: bool,
    /// A text field has the keyboard's focus, and with it nearly every key.
    pub is_typing: bool,
    /// A widget has the keyboard's focus, and with it Space, Enter, Escape and the arrows.
    pub has_focus: bool,
}

/// The modifier keys that are down.
#[derive(Default)]
struct Modifiers {
    shift: bool,
    /// Ctrl, or also Cmd on a Mac.
    command: bool,
    alt: bool,
}

impl Modifiers {
    /// Takes note of an event, if it bears on the modifiers.
    fn track(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(input) => self.set(input.key_code, input.state.is_pressed()),
            // A window without the focus isn't told when a key is released.
            WindowEvent::WindowFocused(focus) if !focus.focused => *self = Self::default(),
            _ => {}
        }
    }

    fn set(&mut self, key: KeyCode, is_down: bool) {
        match key {
            KeyCode::ShiftLeft | KeyCode::ShiftRight => self.shift = is_down,
            KeyCode::AltLeft | KeyCode::AltRight => self.alt = is_down,
            KeyCode::ControlLeft | KeyCode::ControlRight => self.command = is_down,
            KeyCode::SuperLeft | KeyCode::SuperRight if cfg!(target_os = "macos") => {
                self.command = is_down;
            }
            _ => {}
        }
    }
}
