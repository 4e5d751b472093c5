//! The lens's reason for the cell under the pointer.
//!
//! It is usually worked out on the spot. A wide neighbourhood has up to a million cells, so its
//! reason comes from a job in the background, which is kept in egui's memory between frames.

use std::sync::Arc;

use bevy_egui::egui::mutex::Mutex;
use bevy_egui::egui::{Context, Id};

use crate::analysis::CellForecast;
use crate::game::background::Background;
use crate::life::{Cell, Pattern};
use crate::text::{UserMessage, msg};

/// The widest range whose cells can be read in about a millisecond, even across a board's edges.
const MAX_INLINE_RANGE: u32 = 32;

/// The latest question about a wide neighbourhood, and the latest answer.
#[derive(Default)]
struct Inquiry {
    asked: Option<(Cell, Pattern)>,
    answer: Option<(Cell, UserMessage)>,
    job: Option<Background<(Cell, UserMessage)>>,
}

type SharedInquiry = Arc<Mutex<Inquiry>>;

fn memory_id() -> Id {
    Id::new("lens-reason")
}

/// Why `cell` will do what it does. For a wide neighbourhood, it may be a moment behind the board.
pub fn reason_for(egui_ctx: &Context, pattern: &Pattern, cell: Cell) -> UserMessage {
    if pattern.rule.range() <= MAX_INLINE_RANGE {
        return CellForecast::of(pattern, cell).reason(pattern);
    }
    let shared = egui_ctx
        .data_mut(|data| Arc::clone(data.get_temp_mut_or_default::<SharedInquiry>(memory_id())));
    let mut inquiry = shared.lock();
    inquiry.update(pattern, cell);
    if inquiry.job.is_some() {
        egui_ctx.request_repaint();
    }
    match &inquiry.answer {
        Some((answered, reason)) if *answered == cell => reason.clone(),
        _ => msg!("lens-counting"),
    }
}

/// Lets go of the board that was last asked about.
pub fn forget_reason(egui_ctx: &Context) {
    egui_ctx.data_mut(|data| data.remove::<SharedInquiry>(memory_id()));
}

impl Inquiry {
    /// Takes the answer of a job that has finished, and starts another if the question is new.
    fn update(&mut self, pattern: &Pattern, cell: Cell) {
        if let Some(result) = Background::take_result(&mut self.job) {
            self.answer = Some(result.unwrap_or_else(|panicked| (cell, panicked.into())));
        }
        if self.job.is_some() || self.has_asked(pattern, cell) {
            return;
        }
        self.asked = Some((cell, pattern.clone()));
        let pattern = pattern.clone();
        self.job = Some(Background::start(move |_| {
            (cell, CellForecast::of(&pattern, cell).reason(&pattern))
        }));
    }

    fn has_asked(&self, pattern: &Pattern, cell: Cell) -> bool {
        self.asked.as_ref().is_some_and(|(asked_cell, asked)| {
            *asked_cell == cell
                && asked.cells.is_same(&pattern.cells)
                && asked.generation == pattern.generation
                && asked.rule == pattern.rule
        })
    }
}
