//! Turns mouse and keys into actions.
//!
//! Both are read from the window's events, in the order that those came. Bevy's button states only
//! tell how a frame ended, which would muddle a quick click or chord within one slow frame.

mod keyboard;
mod pointer;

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

/// The input that the panels claim for themselves, as of the last frame.
#[derive(Resource, Default)]
pub struct UiCapture {
    /// The windows and buttons that float over the board, in logical pixels.
    pub covered: Vec<Rect>,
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
