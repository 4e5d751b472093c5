//! The cards that show notices: one for all the problems, and one for each passing remark.

use std::time::Instant;

use bevy_egui::egui::{ScrollArea, Ui};

use super::card_stack::CardStack;
use crate::game::notices::{Notice, Notices};
use crate::game::ui::context::UiContext;
use crate::game::ui::widgets::caption_ui;

/// The share of the window's height that the problems take before they scroll.
const MAX_PROBLEMS_HEIGHT_SHARE: f32 = 0.35;

/// Shows the notices, and keeps only those that have neither expired nor been dismissed.
pub fn notices_ui(cards: &mut CardStack, ctx: &UiContext, notices: &mut Notices) {
    let (problems, remarks): (Vec<&Notice>, Vec<&Notice>) =
        notices.0.iter().partition(|notice| notice.is_problem());
    let mut is_dismissed = false;
    if let Some(newest) = problems.last() {
        // A card keeps its size, so other contents need another card.
        let card_id = format!("problems {} {}", problems.len(), newest.text.id);
        cards.add_at_top(&card_id, |ui| {
            problems_ui(ui, ctx, &problems);
            is_dismissed = ctx.button(ui, "dismiss", None).clicked();
        });
    }
    for (index, remark) in remarks.iter().enumerate() {
        let card_id = format!("notice {} {}", index + 1, remark.text.id);
        cards.add_at_top(&card_id, |ui| {
            ui.colored_label(ui.visuals().text_color(), ctx.say(&remark.text));
        });
    }
    let now = Instant::now();
    notices.0.retain(|notice| match notice.expires {
        Some(expires) => now < expires,
        None => !is_dismissed,
    });
}

/// Those about one file are under its name. A long list starts at its end, where the newest are.
fn problems_ui(ui: &mut Ui, ctx: &UiContext, problems: &[&Notice]) {
    let max_height = ui.ctx().viewport_rect().height() * MAX_PROBLEMS_HEIGHT_SHARE;
    let scroll_area = ScrollArea::vertical()
        .max_height(max_height)
        .min_scrolled_height(max_height)
        .stick_to_bottom(true);
    scroll_area.show(ui, |ui| {
        let groups = problems.chunk_by(|first, second| first.source == second.source);
        for (index, group) in groups.enumerate() {
            if index > 0 {
                ui.add_space(ui.spacing().item_spacing.y);
            }
            if let Some(source) = &group[0].source {
                caption_ui(ui, source);
            }
            for problem in group {
                ui.colored_label(ctx.accent_colour(), ctx.say(&problem.text));
            }
        }
    });
}
