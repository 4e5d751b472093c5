//! The card that leads back to the other patterns of a paste or a file.

use std::sync::Arc;

use egui_phosphor::regular as icons;

use super::card_stack::CardStack;
use crate::game::document::DocumentId;
use crate::game::files::Chooser;
use crate::game::ui::context::UiContext;
use crate::text::msg;

/// It shows over the document that the last pattern went to, until the player closes it.
pub fn another_pattern_ui(
    cards: &mut CardStack,
    ctx: &UiContext,
    shown: DocumentId,
    chooser: &mut Chooser,
) {
    let Some(last) = &chooser.last_choice else {
        return;
    };
    if last.document != shown || chooser.is_open() {
        return;
    }
    let offer = Arc::clone(&last.offer);
    let count = offer.count();
    let position = msg!("chooser-position", number = last.index + 1, count = count);
    cards.add_at_top("another pattern", |ui| {
        ui.horizontal(|ui| {
            ui.label(ctx.say(&position));
            let another = ctx.icon_button(ui, "chooser-another", icons::SQUARES_FOUR, None);
            if another.clicked() {
                chooser.show(offer);
            }
            if ctx
                .bare_icon_button(ui, "dismiss", icons::X, None)
                .clicked()
            {
                chooser.last_choice = None;
            }
        });
    });
}
