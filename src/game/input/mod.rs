//! Turns mouse and keys into actions.
//!
//! Both are read from the window's events, in the order that those came. Bevy's button states only
//! tell how a frame ended, which would muddle a quick click or chord within one slow frame.

mod bindings;
mod keyboard;
mod layout;
mod modifiers;
mod pointer;
mod scroll;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy::winit::RawWinitWindowEvent;

#[cfg(test)]
pub use self::bindings::BINDINGS;
pub use self::bindings::{Chord, Shortcut, Symbol};
pub use self::layout::{is_non_latin, shortcut_of};
pub use self::modifiers::{Modifier, Modifiers, NO_POSITION};
use self::pointer::Mouse;
pub use self::scroll::Scrolling;
use self::scroll::{Scroll, ScrollContext};
use super::action::Action;
use super::frame::FrameSystems;
use super::grid::Grid;
use super::settings::Settings;

pub fn plugin(app: &mut App) {
    app.init_resource::<UiCapture>()
        .init_resource::<PressedShortcuts>()
        .add_message::<RawWinitWindowEvent>()
        .add_systems(First, modifiers::report_inherited)
        .add_systems(Update, read_input.in_set(FrameSystems::Input));
}

/// One system reads both devices, so that a click and a key in one frame keep their order.
fn read_input(
    mut events: MessageReader<WindowEvent>,
    mut actions: MessageWriter<Action>,
    mut modifiers: Local<Modifiers>,
    mut mouse: Local<Mouse>,
    mut scroll: Local<Scroll>,
    mut grid: ResMut<Grid>,
    mut pressed: ResMut<PressedShortcuts>,
    capture: Res<UiCapture>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    windows: Query<&Window, With<PrimaryWindow>>,
) {
    let document = &mut grid.0;
    let scale_factor = windows.single().map_or(1.0, Window::scale_factor);
    pressed.0.clear();
    for event in events.read() {
        modifiers.track(event);
        let tools = &mut document.tools;
        let view = &document.view;
        let look = &document.look;
        actions.write_batch(mouse.handle_event(event, &modifiers, tools, look, view, &capture));
        tools.pointer = mouse.position_on_board(view, &capture);

        let context = ScrollContext {
            setting: settings.scrolling,
            modifiers: &modifiers,
            pointer: tools.pointer,
            scale_factor,
            now: time.elapsed(),
        };
        actions.write_batch(scroll.handle_event(event, &context).map(Action::from));

        if let WindowEvent::KeyboardInput(input) = event
            && let Some(shortcut) = keyboard::pressed_shortcut(input, &modifiers, &capture)
        {
            pressed.0.push(shortcut);
            actions.write_batch(keyboard::apply(shortcut, input, &modifiers, document));
        }
    }
    // This is needed even in a frame with no event, since a panel may have opened under the mouse.
    document.tools.pointer = mouse.position_on_board(&document.view, &capture);
}

/// The shortcuts that were pressed in this frame. The panels answer those that only concern them.
#[derive(Resource, Default)]
pub struct PressedShortcuts(pub Vec<Shortcut>);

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
