//! Drops the second half of a double click whose first half has closed a dialog or a page.
//!
//! It would land on whatever has been uncovered, and on the board it would draw or stamp.

use std::time::Duration;

use bevy::prelude::{MouseButton, Resource, Vec2};
use bevy::window::WindowEvent;
use bevy_egui::egui::Context;

/// The longest wait for the second click. It is the default of Windows and macOS.
const MAX_DELAY: Duration = Duration::from_millis(500);
/// How far the mouse may slip between the two clicks, in logical pixels.
const MAX_DISTANCE: f32 = 5.0;

#[derive(Resource, Default)]
pub struct DoubleClickGuard {
    pointer: Vec2,
    /// The last click of the left button that was let through.
    last_click: Click,
    /// Whether that click has closed what it was on.
    is_armed: bool,
    /// Whether the last press was dropped, so that its release must be too.
    has_dropped_press: bool,
}

#[derive(Default)]
struct Click {
    position: Vec2,
    time: Duration,
}

impl DoubleClickGuard {
    /// Call this in the frame in which something closes. It does nothing if a key closed it.
    pub fn arm_if_clicked(&mut self, egui_ctx: &Context) {
        self.is_armed |= egui_ctx.input(|input| input.pointer.primary_clicked());
    }

    /// Whether `event` may go on to egui and the board. Call this for each event, in order.
    pub fn lets_through(&mut self, event: &WindowEvent, now: Duration) -> bool {
        match event {
            WindowEvent::CursorMoved(moved) => {
                self.pointer = moved.position;
                true
            }
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                if input.state.is_pressed() {
                    self.press(now);
                } else {
                    self.release(now);
                }
                !self.has_dropped_press
            }
            _ => true,
        }
    }

    fn press(&mut self, now: Duration) {
        let is_soon = now.saturating_sub(self.last_click.time) <= MAX_DELAY;
        let is_near = self.pointer.distance(self.last_click.position) <= MAX_DISTANCE;
        self.is_armed &= is_soon && is_near;
        self.has_dropped_press = self.is_armed;
    }

    fn release(&mut self, now: Duration) {
        if !self.has_dropped_press {
            self.last_click = Click {
                position: self.pointer,
                time: now,
            };
        }
    }
}
