//! Stacks cards over the board so that none hides another.

use bevy_egui::egui::{Align2, Area, Context, Id, Rect, Ui};

use crate::game::ui::style::card_frame;

/// The points between the cards and the edge of the board.
const BOARD_MARGIN: f32 = 8.0;
/// The points between one card and the next.
const CARD_GAP: f32 = 6.0;
/// The points of a card's width that are set aside for its frame.
const FRAME_WIDTH: f32 = 24.0;
const MIN_CONTENT_WIDTH: f32 = 40.0;
const MAX_CONTENT_WIDTH: f32 = 640.0;

/// Two stacks of centred cards, which grow inwards from the top and the bottom of the board.
pub struct CardStack<'a> {
    pub egui_ctx: &'a Context,
    /// The part of the board between the two stacks.
    free_area: Rect,
}

impl<'a> CardStack<'a> {
    pub fn new(egui_ctx: &'a Context, board: Rect) -> Self {
        Self {
            egui_ctx,
            free_area: board.shrink(BOARD_MARGIN),
        }
    }

    /// The points across that a card's contents can have without leaving the board.
    pub fn content_width(&self) -> f32 {
        (self.free_area.width() - FRAME_WIDTH).max(MIN_CONTENT_WIDTH)
    }

    pub fn add_at_top(&mut self, id: &str, contents: impl FnOnce(&mut Ui)) {
        let height = self.show_card(id, Align2::CENTER_TOP, contents);
        self.free_area.min.y += height + CARD_GAP;
    }

    pub fn add_at_bottom(&mut self, id: &str, contents: impl FnOnce(&mut Ui)) {
        let height = self.show_card(id, Align2::CENTER_BOTTOM, contents);
        self.free_area.max.y -= height + CARD_GAP;
    }

    /// Shows `contents` on a card at one side of the free area, and returns the card's height.
    fn show_card(&self, id: &str, align: Align2, contents: impl FnOnce(&mut Ui)) -> f32 {
        let area = Area::new(Id::new(id))
            .pivot(align)
            .fixed_pos(align.pos_in_rect(&self.free_area))
            .movable(false)
            .fade_in(false);
        let shown = area.show(self.egui_ctx, |ui| {
            card_frame(self.egui_ctx).show(ui, |ui| {
                ui.set_max_width(self.content_width().min(MAX_CONTENT_WIDTH));
                contents(ui);
            });
        });
        shown.response.rect.height()
    }
}
