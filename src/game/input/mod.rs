//! Turns mouse and keys into actions. Both read the window's events in the order that they came, so a
//! quick click or chord within one slow frame is not muddled.

mod keyboard;
mod pointer;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::frame::FrameSystems;

pub fn plugin(app: &mut App) {
    app.init_resource::<UiCapture>().add_systems(
        Update,
        (pointer::read_pointer, keyboard::read_keys)
            .chain()
            .in_set(FrameSystems::Input),
    );
}

/// What the panels claim for themselves, as of the last frame.
#[derive(Resource, Default)]
pub struct UiCapture {
    /// Windows and buttons that float over the board.
    pub covered: Vec<Rect>,
    /// A menu is open, and the next click only closes it.
    pub has_menu: bool,
    pub is_typing: bool,
    /// A widget has the keyboard's focus, and with it Space, Enter and the arrows.
    pub has_focus: bool,
}

#[derive(Default)]
struct Modifiers {
    shift: bool,
    /// Ctrl, or Cmd on a Mac.
    command: bool,
    alt: bool,
}

impl Modifiers {
    fn track(&mut self, event: &WindowEvent) {
        use KeyCode::{
            AltLeft, AltRight, ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft,
            SuperRight,
        };
        match event {
            WindowEvent::KeyboardInput(KeyboardInput {
                key_code, state, ..
            }) => match key_code {
                ShiftLeft | ShiftRight => self.shift = state.is_pressed(),
                AltLeft | AltRight => self.alt = state.is_pressed(),
                ControlLeft | ControlRight => self.command = state.is_pressed(),
                SuperLeft | SuperRight if cfg!(target_os = "macos") => {
                    self.command = state.is_pressed()
                }
                _ => {}
            },
            WindowEvent::WindowFocused(focus) if !focus.focused => *self = Self::default(),
            _ => {}
        }
    }
}
