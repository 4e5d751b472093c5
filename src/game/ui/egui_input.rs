//! Mends the input on its way to egui.
//!
//! egui has one focus and one set of modifiers for a whole frame, however many events the frame
//! holds. In a slow frame, a quick Ctrl+A would type an "a", because Ctrl is already up again. And
//! typing just after a click on a field would play on the board, because the field has no focus
//! yet. So the window's events pass through a queue. A frame takes them up to the first that must
//! not share a frame with the ones before it, and the rest wait:
//!
//! ```text
//! Ctrl down, A down, A up | Ctrl up, mouse down, mouse up | X down, X up
//!         frame 1         |            frame 2            |   frame 3
//! ```
//!
//! Everything waits until the panels have first been laid out. Before that, there is no telling
//! what a click is on.
//!
//! egui is also given the game's own account of the modifiers, so that a text field and the board
//! agree on what is a shortcut. And neither gets a click that the [`DoubleClickGuard`] drops.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::input::ModifierKeysState;
use bevy_egui::{EguiGlobalSettings, EguiInput, EguiPreUpdateSet, egui};

use super::double_click::DoubleClickGuard;
use super::state::Panels;
use crate::game::input::{Modifier, Modifiers, NO_POSITION, Shortcut, is_non_latin, shortcut_of};

/// Must be added after bevy_egui's plugin.
pub fn plugin(app: &mut App) {
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    let systems = &mut settings.input_system_settings;
    systems.run_write_modifiers_keys_state_system = false;

    app.init_resource::<DoubleClickGuard>();
    app.add_systems(
        PreUpdate,
        (
            pace_input.before(bevy::input::InputSystems),
            drop_repeated_modifiers
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// Moves the window's new events to the queue, and sends on as many as one frame can take.
fn pace_input(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut egui_modifiers: ResMut<ModifierKeysState>,
    mut double_click: ResMut<DoubleClickGuard>,
    panels: Res<Panels>,
    time: Res<Time<Real>>,
    mut modifiers: Local<Modifiers>,
    mut cursor: Local<MessageCursor<WindowEvent>>,
    mut queue: Local<VecDeque<WindowEvent>>,
) {
    queue.extend(cursor.read(&events).cloned());
    events.clear();
    keys.clear();

    let count = if panels.has_been_laid_out() {
        one_frames_worth(&queue)
    } else {
        0
    };
    for event in queue.drain(..count) {
        if !double_click.lets_through(&event, time.elapsed()) {
            continue;
        }
        modifiers.track(&event);
        if let WindowEvent::KeyboardInput(input) = &event {
            keys.write(key_for_egui(input));
        }
        events.write(event);
    }
    // The events that were just sent on must not be queued again in the next frame.
    cursor.clear(&events);

    egui_modifiers.shift = modifiers.has_shift();
    // Otherwise a Polish ż or ź, typed with Ctrl+Alt, would undo or cut.
    egui_modifiers.ctrl = modifiers.has_control();
    egui_modifiers.alt = modifiers.has(Modifier::Alt);
    egui_modifiers.win = modifiers.has(Modifier::Super);

    if !queue.is_empty() {
        redraw.write(RequestRedraw);
    }
}

/// bevy_egui goes by the position of any key that it has no name for. That is right only for the
/// letters of other scripts: a Caps Lock that has swapped places with Esc is not Esc.
fn key_for_egui(input: &KeyboardInput) -> KeyboardInput {
    let mut input = input.clone();
    if !is_non_latin(&input.logical_key) {
        input.key_code = NO_POSITION;
    }
    input
}

/// How many events from the front of the queue can share a frame.
fn one_frames_worth(events: &VecDeque<WindowEvent>) -> usize {
    let mut frame = FrameInput::default();
    for (index, event) in events.iter().enumerate() {
        if frame.conflicts_with(event) {
            return index;
        }
        frame.record(event);
    }
    events.len()
}

/// What the events that a frame has taken so far have done.
#[derive(Default)]
struct FrameInput {
    /// A key other than a modifier went down, so the focus and the modifiers must stay as they are.
    has_typed: bool,
    /// The focus may have moved, which won't be known until egui has run.
    may_have_moved_focus: bool,
}

impl FrameInput {
    /// Whether `event` has to wait for the next frame.
    fn conflicts_with(&self, event: &WindowEvent) -> bool {
        match event {
            WindowEvent::KeyboardInput(input) => {
                let affects_typing = is_modifier(input) || may_move_focus(input);
                self.may_have_moved_focus || (self.has_typed && affects_typing)
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                self.has_typed || self.may_have_moved_focus
            }
            // Losing the focus releases the modifiers.
            WindowEvent::WindowFocused(_) => self.has_typed,
            WindowEvent::CursorMoved(_) => self.may_have_moved_focus,
            _ => false,
        }
    }

    fn record(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::KeyboardInput(input) => {
                if input.state.is_pressed() && !is_modifier(input) {
                    self.has_typed = true;
                }
                if may_move_focus(input) {
                    self.may_have_moved_focus = true;
                }
            }
            // A click takes effect when the button comes up.
            WindowEvent::MouseButtonInput(input) if !input.state.is_pressed() => {
                self.may_have_moved_focus = true;
            }
            _ => {}
        }
    }
}

fn is_modifier(input: &KeyboardInput) -> bool {
    Modifier::of(input).is_some()
}

fn may_move_focus(input: &KeyboardInput) -> bool {
    if !input.state.is_pressed() {
        return false;
    }
    let opens_search = shortcut_of(input, &Modifiers::default()) == Some(Shortcut::Search);
    opens_search || matches!(input.logical_key, Key::Enter | Key::Tab | Key::Escape)
}

/// bevy_egui 0.42 reports the modifiers in every frame, and egui repaints on any event, so the game
/// would never sleep.
fn drop_repeated_modifiers(
    mut inputs: Query<&mut EguiInput>,
    mut last_modifiers: Local<egui::Modifiers>,
) {
    for mut input in &mut inputs {
        input.events.retain(|event| {
            let egui::Event::ModifiersChanged(modifiers) = event else {
                return true;
            };
            let has_changed = *modifiers != *last_modifiers;
            *last_modifiers = *modifiers;
            has_changed
        });
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use bevy::input::ButtonState::{self, Pressed, Released};
    use bevy::input::keyboard::{Key, KeyCode, KeyboardInput};
    use bevy::input::mouse::{MouseButton, MouseButtonInput};
    use bevy::prelude::{Entity, Vec2};
    use bevy::window::{CursorMoved, WindowEvent};

    use super::one_frames_worth;

    fn key(logical_key: Key, state: ButtonState) -> WindowEvent {
        WindowEvent::KeyboardInput(KeyboardInput {
            key_code: KeyCode::KeyA,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }

    fn character(text: &str, state: ButtonState) -> WindowEvent {
        key(Key::Character(text.into()), state)
    }

    fn mouse(state: ButtonState) -> WindowEvent {
        WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: Entity::PLACEHOLDER,
        })
    }

    fn motion() -> WindowEvent {
        WindowEvent::CursorMoved(CursorMoved {
            window: Entity::PLACEHOLDER,
            position: Vec2::ZERO,
            delta: None,
        })
    }

    fn taken<const N: usize>(events: [WindowEvent; N]) -> usize {
        one_frames_worth(&VecDeque::from(events))
    }

    #[test]
    fn plain_typing_shares_a_frame() {
        let events = [
            character("a", Pressed),
            character("a", Released),
            motion(),
            character("b", Pressed),
        ];
        assert_eq!(taken(events), 4);
    }

    #[test]
    fn a_modifier_stays_down_for_the_frame_of_its_chord() {
        let events = [
            key(Key::Control, Pressed),
            character("a", Pressed),
            character("a", Released),
            key(Key::Control, Released),
        ];
        assert_eq!(taken(events), 3);
    }

    #[test]
    fn a_key_that_moves_the_focus_has_a_frame_to_itself() {
        let slash = Key::Character("/".into());
        for focus_key in [Key::Enter, Key::Tab, Key::Escape, slash] {
            let press = key(focus_key, Pressed);
            assert_eq!(taken([character("a", Pressed), press.clone()]), 1);
            assert_eq!(taken([press, character("a", Pressed)]), 1);
        }
    }

    #[test]
    fn input_after_a_click_waits() {
        for next in [character("a", Pressed), mouse(Pressed), motion()] {
            assert_eq!(taken([mouse(Pressed), mouse(Released), next]), 2);
        }
    }

    #[test]
    fn a_click_after_typing_waits() {
        assert_eq!(taken([character("a", Pressed), mouse(Pressed)]), 1);
    }

    #[test]
    fn a_drag_shares_a_frame() {
        let events = [mouse(Pressed), motion(), motion(), mouse(Released)];
        assert_eq!(taken(events), 4);
    }
}
