//! The frame that every dialog is shown in.

use std::cell::Cell;

use bevy_egui::egui::{Align2, Context, Id, Key, Rect, ScrollArea, Ui, Window};

use super::floating::bar_area;

/// The points of the screen that a dialog's contents leave for its frame and title bar.
const HORIZONTAL_CLEARANCE: f32 = 50.0;
const VERTICAL_CLEARANCE: f32 = 110.0;
/// With fewer points above the bar of editing buttons, a dialog has no choice but to cover it.
const MIN_HEIGHT_ABOVE_BAR: f32 = 300.0;

/// Whether a dialog is to be shown again in the next frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogState {
    Open,
    Closed,
}

/// Where dialogs are shown. Each opens over the middle of the board.
pub struct DialogHost<'a> {
    pub egui_ctx: &'a Context,
    board: Rect,
    has_closed_one: Cell<bool>,
}

impl<'a> DialogHost<'a> {
    pub fn new(egui_ctx: &'a Context, board: Rect) -> Self {
        Self {
            egui_ctx,
            board,
            has_closed_one: Cell::new(false),
        }
    }

    /// Whether any dialog has closed in this frame.
    pub fn has_closed_one(&self) -> bool {
        self.has_closed_one.get()
    }

    /// Shows a dialog. It is closed by its cross, by Escape, or when `contents` says so.
    pub fn show(
        &self,
        id: &str,
        title: String,
        width: f32,
        contents: impl FnOnce(&mut Ui) -> DialogState,
    ) -> DialogState {
        let mut screen = self.egui_ctx.viewport_rect();
        if let Some(bar) = bar_area(self.egui_ctx)
            && bar.top() - screen.top() >= MIN_HEIGHT_ABOVE_BAR
        {
            screen.set_bottom(bar.top());
        }
        let max_width = screen.width() - HORIZONTAL_CLEARANCE;
        let max_height = screen.height() - VERTICAL_CLEARANCE;

        let mut is_open = true;
        let mut state = DialogState::Open;
        let window = Window::new(title)
            .id(Id::new(id))
            .open(&mut is_open)
            .collapsible(false)
            .resizable(false)
            .fade_in(false)
            .constrain_to(screen)
            .pivot(Align2::CENTER_CENTER)
            .default_pos(self.board.center());
        window.show(self.egui_ctx, |ui| {
            ui.set_width(width.min(max_width));
            let scroll_area = ScrollArea::vertical()
                .max_height(max_height)
                .min_scrolled_height(max_height);
            state = scroll_area.show(ui, contents).inner;
        });

        let is_escape_pressed = self.egui_ctx.input(|input| input.key_pressed(Key::Escape));
        if !is_open || is_escape_pressed {
            state = DialogState::Closed;
        }
        if state == DialogState::Closed {
            self.has_closed_one.set(true);
        }
        state
    }
}
