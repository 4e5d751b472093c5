//! The modifier keys that are held.
//!
//! A key is a modifier by what the layout makes of it, so Ctrl may be on Caps Lock. Its release is
//! recognised by position, because by then it may go by another name: where Alt+Shift switches the
//! layout, a Shift that went down comes up as "next layout".

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyCode, KeyboardInput, NativeKeyCode};
use bevy::prelude::{Entity, Local, MessageReader, MessageWriter, Single, With};
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent as RawEvent;
use winit::keyboard::ModifiersState;

use super::bindings::{Chord, Symbol};

/// Stands in for the position of a key, where that is unknown or must not count.
pub const NO_POSITION: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

const IS_MAC: bool = cfg!(target_os = "macos");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    Shift,
    Control,
    Alt,
    AltGraph,
    /// Cmd on a Mac.
    Super,
}

impl Modifier {
    pub fn of(input: &KeyboardInput) -> Option<Self> {
        match input.logical_key {
            Key::Shift => Some(Self::Shift),
            Key::Control => Some(Self::Control),
            Key::Alt => Some(Self::Alt),
            Key::AltGraph => Some(Self::AltGraph),
            Key::Super | Key::Meta => Some(Self::Super),
            // On Linux, Alt has no name while Shift is held.
            Key::Unidentified(_) if input.key_code == KeyCode::AltLeft => Some(Self::Alt),
            _ => None,
        }
    }
}

/// Each modifier that is down, with the position of its key.
#[derive(Default)]
pub struct Modifiers(Vec<(KeyCode, Modifier)>);

impl Modifiers {
    /// Takes note of an event, if it bears on the modifiers.
    pub fn track(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(input) => self.track_key(input),
            // A window without the focus isn't told when a key is released.
            WindowEvent::WindowFocused(focus) if !focus.focused => self.0.clear(),
            _ => {}
        }
    }

    fn track_key(&mut self, input: &KeyboardInput) {
        let modifier = Modifier::of(input);
        self.0.retain(|&(position, held)| {
            if position == NO_POSITION {
                Some(held) != modifier
            } else {
                position != input.key_code
            }
        });
        if let Some(modifier) = modifier
            && input.state.is_pressed()
        {
            self.0.push((input.key_code, modifier));
        }
    }

    pub fn has(&self, modifier: Modifier) -> bool {
        self.0.iter().any(|&(_, held)| held == modifier)
    }

    pub fn has_shift(&self) -> bool {
        self.has(Modifier::Shift)
    }

    /// Whether Ctrl is held, other than as a part of AltGr.
    pub fn has_control(&self) -> bool {
        self.has(Modifier::Control) && !self.types_third_level()
    }

    /// Whether the key for shortcuts is held: Ctrl, or also Cmd on a Mac.
    pub fn has_command(&self) -> bool {
        self.has_control() || (IS_MAC && self.has(Modifier::Super))
    }

    /// Whether keys type their third character. That is what AltGr is for. Windows takes Ctrl+Alt
    /// for AltGr, and a Mac has Option.
    pub fn types_third_level(&self) -> bool {
        let has_stand_in = if IS_MAC {
            !self.has(Modifier::Control) && !self.has(Modifier::Super)
        } else {
            self.has(Modifier::Control)
        };
        self.has(Modifier::AltGraph) || (self.has(Modifier::Alt) && has_stand_in)
    }

    /// The chord that these make with a key. With an arrow, AltGr is just the right-hand Alt.
    pub fn chord(&self, symbol: Symbol) -> Chord {
        Chord {
            symbol,
            command: self.has_command(),
            alt: self.has(Modifier::Alt) || self.has(Modifier::AltGraph),
            shift: self.has_shift(),
        }
    }
}

/// The modifiers that were already down when the window got the focus.
#[derive(Default)]
pub struct Inherited {
    held: ModifiersState,
    /// From the first key on, the keys' own events tell of each modifier that goes down.
    has_seen_key: bool,
}

impl Inherited {
    /// Takes note of an event, and returns the modifiers that it shows to have gone down or up.
    fn track(&mut self, event: &RawEvent) -> Vec<(Key, ButtonState)> {
        match event {
            RawEvent::Focused(false) => *self = Self::default(),
            RawEvent::KeyboardInput { is_synthetic, .. } => self.has_seen_key |= !is_synthetic,
            RawEvent::ModifiersChanged(modifiers) => return self.change_to(modifiers.state()),
            _ => {}
        }
        Vec::new()
    }

    fn change_to(&mut self, mut held: ModifiersState) -> Vec<(Key, ButtonState)> {
        if self.has_seen_key {
            held &= self.held;
        }
        let mut changes = Vec::new();
        for (flag, key) in [
            (ModifiersState::SHIFT, Key::Shift),
            (ModifiersState::CONTROL, Key::Control),
            (ModifiersState::ALT, Key::Alt),
            (ModifiersState::SUPER, Key::Super),
        ] {
            match (self.held.contains(flag), held.contains(flag)) {
                (false, true) => changes.push((key, ButtonState::Pressed)),
                (true, false) => changes.push((key, ButtonState::Released)),
                _ => {}
            }
        }
        self.held = held;
        changes
    }
}

/// Bevy sends nothing for a key that went down in another window, so this makes up the events.
pub fn report_inherited(
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    mut events: MessageWriter<WindowEvent>,
    mut inherited: Local<Inherited>,
    window: Single<Entity, With<PrimaryWindow>>,
) {
    let mut changes = Vec::new();
    for raw in raw_events.read() {
        // These events come after the frame's others, so they must not outlive a loss of focus.
        if matches!(raw.event, RawEvent::Focused(false)) {
            changes.clear();
        }
        changes.extend(inherited.track(&raw.event));
    }
    for (logical_key, state) in changes {
        events.write(WindowEvent::KeyboardInput(KeyboardInput {
            key_code: NO_POSITION,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: *window,
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn once_a_key_has_come_modifiers_are_released_but_no_longer_inherited() {
        let mut inherited = Inherited::default();
        let pressed = inherited.change_to(ModifiersState::ALT);
        assert_eq!(pressed, [(Key::Alt, ButtonState::Pressed)]);

        inherited.has_seen_key = true;
        let released = inherited.change_to(ModifiersState::CONTROL);
        assert_eq!(released, [(Key::Alt, ButtonState::Released)]);

        inherited.track(&RawEvent::Focused(false));
        let pressed = inherited.change_to(ModifiersState::CONTROL);
        assert_eq!(pressed, [(Key::Control, ButtonState::Pressed)]);
    }
}
