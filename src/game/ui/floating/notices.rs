//! The cards that show notices.

use std::time::Instant;

use bevy_egui::egui::Ui;

use super::card_stack::CardStack;
use crate::game::notices::{Notice, Notices};
use crate::game::ui::context::UiContext;

/// Shows the notices, and keeps only those that have neither expired nor been dismissed.
pub fn notices_ui(cards: &mut CardStack, ctx: &UiContext, notices: &mut Notices) {
    let now = Instant::now();
    let shown = std::mem::take(&mut notices.0);
    for (index, notice) in shown.into_iter().enumerate() {
        let card_id = format!("notice {} {}", index + 1, notice.text.id);
        let mut is_dismissed = false;
        cards.add_at_top(&card_id, |ui| {
            is_dismissed = notice_ui(ui, ctx, &notice);
        });
        let has_expired = notice.expires.is_some_and(|expires| now >= expires);
        if !has_expired && !is_dismissed {
            notices.0.push(notice);
        }
    }
}

/// Returns whether the player has dismissed it.
fn notice_ui(ui: &mut Ui, ctx: &UiContext, notice: &Notice) -> bool {
    let text = ctx.say(&notice.text);
    let is_problem = notice.expires.is_none();
    if is_problem {
        ui.colored_label(ctx.accent_colour(), text);
        ctx.button(ui, "dismiss", "").clicked()
    } else {
        ui.colored_label(ui.visuals().text_color(), text);
        false
    }
}
