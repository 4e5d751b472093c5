//! Short motion in the panels. It asks for frames only while it lasts, so an idle game still sleeps.

use bevy_egui::egui::{Context, Id};

use super::context::UiContext;

/// How long a picture that could loop for ever plays before it rests.
pub const PLAY_SECONDS: f32 = 20.0;

/// When an animation began, and when it was last asked for.
#[derive(Clone, Copy)]
struct Clock {
    /// In egui's seconds.
    start: f64,
    last_frame: u64,
}

impl UiContext {
    /// Goes evenly from 0 to 1 over `seconds`. It starts again whenever a frame passes in which `id`
    /// is not asked for, so a thing that appears needs no other state. In calm mode it is always 1.
    pub fn progress(&self, egui_ctx: &Context, id: Id, seconds: f32) -> f32 {
        let share = seconds_since_start(egui_ctx, id) / seconds;
        if self.settings.calm || share >= 1.0 {
            return 1.0;
        }
        egui_ctx.request_repaint();
        share
    }
}

/// Whether a looping picture is within its first `seconds`, counted as for [`UiContext::progress`].
/// If it is, this asks for the next frame.
pub fn keeps_playing(egui_ctx: &Context, id: Id, seconds: f32) -> bool {
    let is_playing = seconds_since_start(egui_ctx, id) < seconds;
    if is_playing {
        egui_ctx.request_repaint();
    }
    is_playing
}

/// For how long `id` has been asked for in every frame.
fn seconds_since_start(egui_ctx: &Context, id: Id) -> f32 {
    let now = egui_ctx.input(|input| input.time);
    let frame = egui_ctx.cumulative_frame_nr();
    let start = match egui_ctx.data(|data| data.get_temp::<Clock>(id)) {
        Some(clock) if frame <= clock.last_frame + 1 => clock.start,
        _ => now,
    };
    let clock = Clock {
        start,
        last_frame: frame,
    };
    egui_ctx.data_mut(|data| data.insert_temp(id, clock));
    (now - start) as f32
}
