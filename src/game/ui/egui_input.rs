//! Mends the input on its way to egui.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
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

/// egui has one focus and one set of modifiers for a whole frame. In a slow frame, a quick Ctrl+A would
/// type an "a", and typing just after a click on a field would play on the board. So input that follows
/// such a change waits for the next frame.
fn pace_input(
    mut events: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut cursor: Local<MessageCursor<WindowEvent>>,
    mut waiting: Local<VecDeque<WindowEvent>>,
) {
    waiting.extend(cursor.read(&events).cloned());
    events.clear();
    keys.clear();
    let count = one_frames_worth(&waiting);
    for event in waiting.drain(..count) {
        if let WindowEvent::KeyboardInput(input) = &event {
            keys.write(input.clone());
        }
        events.write(event);
    }
    cursor.clear(&events);
    if !waiting.is_empty() {
        redraw.write(RequestRedraw);
    }
}

fn one_frames_worth(events: &VecDeque<WindowEvent>) -> usize {
    let (mut has_typed, mut may_have_refocused) = (false, false);
    for (count, event) in events.iter().enumerate() {
        match event {
            WindowEvent::KeyboardInput(input) => {
                let (key, is_pressed) = (&input.logical_key, input.state.is_pressed());
                let is_modifier = matches!(key, Key::Shift | Key::Control | Key::Alt | Key::Super);
                let refocuses = is_pressed
                    && (matches!(key, Key::Enter | Key::Tab | Key::Escape)
                        || *key == Key::Character("/".into()));
                if may_have_refocused || (has_typed && (is_modifier || refocuses)) {
                    return count;
                }
                has_typed |= is_pressed && !is_modifier;
                may_have_refocused = refocuses;
            }
            WindowEvent::MouseButtonInput(input)
                if input.state.is_pressed() && (has_typed || may_have_refocused) =>
            {
                return count;
            }
            WindowEvent::MouseButtonInput(input) => may_have_refocused |= !input.state.is_pressed(),
            WindowEvent::CursorMoved(_) if may_have_refocused => return count,
            _ => {}
        }
    }
    events.len()
}

/// bevy_egui 0.42 reports the modifiers every frame, and egui repaints on any event, so the game would
/// never sleep.
fn drop_repeated_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(
            |event| !matches!(event, egui::Event::ModifiersChanged(now) if std::mem::replace(&mut *last, *now) == *now),
        );
    }
}
