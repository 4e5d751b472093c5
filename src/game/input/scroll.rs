//! Scrolling and pinching over the board. A wheel zooms, and two fingers on a trackpad pan.
//!
//! No system says which of the two has scrolled, so it is told from the amounts:
//!
//! | System | A wheel sends | A trackpad sends |
//! | --- | --- | --- |
//! | macOS, Wayland | Lines | Pixels |
//! | Windows, X11 | Whole lines, or eighths of one if it is a fine wheel | Any fraction of a line |
//!
//! A trackpad may hit on a round amount, so once it has shown itself it keeps the whole gesture.

use std::time::Duration;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::Vec2;
use bevy::window::WindowEvent;
use serde::{Deserialize, Serialize};

use super::modifiers::Modifiers;
use crate::game::action::ViewAction;

/// The factor by which one line, which is a notch of the wheel, changes the zoom.
const ZOOM_PER_LINE: f64 = 1.25;
/// The logical pixels that count as a line, which is about what a browser scrolls.
const PIXELS_PER_LINE: f32 = 40.0;
/// The steps into which the usual high-resolution wheel divides a notch.
const WHEEL_STEPS_PER_LINE: f32 = 8.0;
/// The rounding error to allow for, in such steps. Windows' finest amount is 0.067 of one.
const STEP_TOLERANCE: f32 = 0.001;
/// A pause this long ends a gesture. A hand takes longer to get from the trackpad to the mouse.
const GESTURE_GAP: Duration = Duration::from_millis(400);

/// What scrolling over the board does. With the command key it always zooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scrolling {
    /// A wheel zooms and a trackpad pans.
    #[default]
    Automatic,
    Zoom,
    Pan,
}

/// What a scroll depends on, apart from the event itself.
pub struct ScrollContext<'a> {
    pub setting: Scrolling,
    pub modifiers: &'a Modifiers,
    /// Where the mouse is in the window, if it is over the board.
    pub pointer: Option<Vec2>,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// The real time since the game started.
    pub now: Duration,
}

/// What must be remembered about scrolling from one event to the next.
#[derive(Default)]
pub struct Scroll {
    last_from_trackpad: Option<Duration>,
}

impl Scroll {
    /// Handles one event of any kind, and returns the change of view that it asks for.
    pub fn handle_event(
        &mut self,
        event: &WindowEvent,
        context: &ScrollContext,
    ) -> Option<ViewAction> {
        let anchor = context.pointer?;
        match event {
            WindowEvent::MouseWheel(wheel) => self.scroll(wheel, context),
            WindowEvent::PinchGesture(pinch) => {
                Some(ViewAction::Zoom(f64::from(pinch.0).exp(), Some(anchor)))
            }
            _ => None,
        }
    }

    fn scroll(&mut self, wheel: &MouseWheel, context: &ScrollContext) -> Option<ViewAction> {
        let is_trackpad = self.is_from_trackpad(wheel, context.now);
        let amount = Vec2::new(wheel.x, wheel.y);
        let mut pixels = match wheel.unit {
            MouseScrollUnit::Line => amount * PIXELS_PER_LINE,
            MouseScrollUnit::Pixel => amount / context.scale_factor,
        };
        let pans = match context.setting {
            // A wheel that is tilted can only mean to pan.
            Scrolling::Automatic => is_trackpad || pixels.y == 0.0,
            Scrolling::Zoom => false,
            Scrolling::Pan => true,
        };
        if !pans || context.modifiers.has_command() {
            let factor = ZOOM_PER_LINE.powf(f64::from(pixels.y / PIXELS_PER_LINE));
            return (pixels.y != 0.0).then_some(ViewAction::Zoom(factor, context.pointer));
        }
        if context.modifiers.has_shift() && !is_trackpad && pixels.x == 0.0 {
            pixels = Vec2::new(pixels.y, 0.0);
        }
        // The board follows the fingers, so the view goes the other way. Fingers that only rest
        // send zeros, which must not stop Follow.
        (pixels != Vec2::ZERO).then_some(ViewAction::Pan(-pixels))
    }

    fn is_from_trackpad(&mut self, wheel: &MouseWheel, now: Duration) -> bool {
        let is_in_gesture = self
            .last_from_trackpad
            .is_some_and(|last| now.saturating_sub(last) < GESTURE_GAP);
        let is_trackpad = is_in_gesture || !could_be_wheel(wheel);
        if is_trackpad {
            self.last_from_trackpad = Some(now);
        }
        is_trackpad
    }
}

fn could_be_wheel(wheel: &MouseWheel) -> bool {
    let is_in_steps = |lines: f32| {
        let steps = lines * WHEEL_STEPS_PER_LINE;
        (steps - steps.round()).abs() < STEP_TOLERANCE
    };
    match wheel.unit {
        MouseScrollUnit::Pixel => false,
        // A Mac scales a wheel's lines by how fast it turns.
        MouseScrollUnit::Line if cfg!(target_os = "macos") => true,
        MouseScrollUnit::Line => is_in_steps(wheel.x) && is_in_steps(wheel.y),
    }
}
