//! The window in which the player picks one of the patterns of a paste or a file.

use std::sync::Arc;

use bevy_egui::egui::{Align, Align2, FocusDirection, FontId, Key, Response, RichText, Ui};
use egui_phosphor::regular as icons;

use super::context::UiContext;
use super::dialog_host::{DialogHost, DialogState};
use super::pages::{Card, Page, card_grid_ui};
use super::rule_picker::rule_name;
use super::thumbnail::paint_thumbnail;
use super::widgets::is_pressed_alone;
use crate::game::action::FileAction;
use crate::game::files::{Candidate, Chooser, Intent, Offer, Showing, Summary};
use crate::text::{UserMessage, grouped, msg, quoted};

/// The points of the window's width for each column of cards.
const COLUMN_WIDTH: f32 = 172.0;
/// In points. A little less than a column, so that the gaps and a scroll bar don't cost one.
const MIN_CARD_WIDTH: f32 = 150.0;
/// So many fit the smallest window.
const MAX_COLUMNS: usize = 4;
/// The rows of cards that Page Up and Page Down move by, which is about what is in view.
const ROWS_PER_PAGE: usize = 2;
const WARNING_SIGN_SIZE: f32 = 28.0;
const CURSOR_KEYS: [Key; 8] = [
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::PageUp,
    Key::PageDown,
    Key::Home,
    Key::End,
];

pub fn chooser_dialog_ui(
    host: &DialogHost,
    ctx: &mut UiContext,
    chooser: &mut Chooser,
    page: &mut Page,
) {
    let Some(offer) = chooser.showing().map(|showing| Arc::clone(&showing.offer)) else {
        return;
    };
    let last_index = chooser.last_index_in(&offer);
    let width = offer.candidates.len().clamp(2, MAX_COLUMNS) as f32 * COLUMN_WIDTH;
    // A window keeps its size, so one of another size needs another id.
    let id = format!("chooser {}", offer.candidates.len());
    let state = host.show(&id, ctx.word("chooser-title"), width, |ui| {
        introduction_ui(ui, ctx, &offer);
        let cards = cards_ui(ui, ctx, &offer.candidates, last_index);
        let Some(index) = cards.iter().position(Response::clicked) else {
            if let Some(showing) = chooser.showing() {
                steer_cursor(ui, showing, &cards);
            }
            return DialogState::Open;
        };
        // One that can't be read is tried all the same, so that the player is told why in full.
        ctx.send(FileAction::Choose(Arc::clone(&offer), index));
        if offer.candidates[index].summary.is_err() {
            return DialogState::Open;
        }
        *page = Page::Board;
        DialogState::Closed
    });
    if state == DialogState::Closed {
        chooser.close();
        host.egui_ctx.request_repaint();
    }
}

fn introduction_ui(ui: &mut Ui, ctx: &UiContext, offer: &Offer) {
    let count = offer.count();
    let contents = match offer.source_name() {
        Some(name) => msg!("chooser-in-file", name = quoted(&name), count = count),
        None => msg!("chooser-in-paste", count = count),
    };
    ui.label(ctx.say(&contents));
    ui.weak(match offer.intent {
        Intent::Hold => ctx.word("chooser-to-hold"),
        Intent::Open(_) => ctx.word("chooser-to-open"),
    });
    if offer.left_out > 0 {
        let left_out = msg!("chooser-left-out", count = grouped(offer.left_out));
        ui.colored_label(ctx.accent_colour(), ctx.say(&left_out));
    }
    ui.add_space(ui.spacing().item_spacing.y);
}

/// `last_index` is the one that was picked the last time. Returns a response for each candidate.
fn cards_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    candidates: &[Candidate],
    last_index: Option<usize>,
) -> Vec<Response> {
    let mut cards = Vec::new();
    card_grid_ui(ui, candidates.len(), MIN_CARD_WIDTH, |ui, index, width| {
        let is_last = last_index == Some(index);
        cards.push(card_ui(ui, ctx, &candidates[index], index, is_last, width));
    });
    cards
}

fn card_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    candidate: &Candidate,
    index: usize,
    is_last_choice: bool,
    width: f32,
) -> Response {
    let number = index + 1;
    let title = if candidate.name.is_empty() {
        ctx.say(&msg!("chooser-nameless", number = number))
    } else {
        candidate.name.clone()
    };
    let note = match &candidate.summary {
        Ok(summary) => format!(
            "{}\n{}",
            ctx.say(&size_text(summary)),
            rule_name(ctx, &summary.rule)
        ),
        Err(cause) => ctx.say(&msg!("chooser-unreadable", cause = cause.clone())),
    };
    let card = Card {
        title,
        note,
        note_rows: 2,
        badge: number.to_string(),
        is_suggested: is_last_choice,
        is_dim: candidate.summary.is_err(),
        ..Card::default()
    };
    let sign_colour = ctx.accent_colour();
    let response = card.ui(ui, ctx, width, |painter, area| match &candidate.summary {
        Ok(summary) => paint_thumbnail(painter, ctx, area, &summary.thumbnail),
        Err(_) => {
            let font = FontId::proportional(WARNING_SIGN_SIZE);
            painter.text(
                area.center(),
                Align2::CENTER_CENTER,
                icons::WARNING,
                font,
                sign_colour,
            );
        }
    });
    // The card may have cut its words short.
    response.on_hover_ui(|ui| {
        ui.label(RichText::new(card.title.as_str()).strong());
        ui.label(card.note.as_str());
        if let Ok(summary) = &candidate.summary {
            let population = msg!(
                "status-population",
                population = grouped(summary.population)
            );
            ui.label(ctx.say(&population));
            for warning in &summary.warnings {
                ui.colored_label(ctx.accent_colour(), ctx.say(&warning.message()));
            }
        }
    })
}

fn size_text(summary: &Summary) -> UserMessage {
    let (width, height) = summary.size;
    msg!(
        "board-size",
        width = grouped(width),
        height = grouped(height)
    )
}

/// Keeps the keyboard's focus on a card. Left to egui, the arrows would lead out of the window.
fn steer_cursor(ui: &Ui, showing: &mut Showing, cards: &[Response]) {
    if ui.is_sizing_pass() || is_pressed_alone(ui, Key::Escape) {
        return;
    }
    let focused = ui.memory(|memory| memory.focused());
    let focused_card = cards.iter().position(|card| Some(card.id) == focused);
    let must_scroll = if showing.is_new {
        true
    } else if let Some(index) = focused_card {
        showing.cursor = index;
        let mut keys = CURSOR_KEYS.into_iter();
        let Some(key) = keys.find(|&key| is_pressed_alone(ui, key)) else {
            return;
        };
        let first_row = cards
            .iter()
            .take_while(|card| card.rect.top() < cards[0].rect.center().y);
        showing.cursor = moved_cursor(index, key, first_row.count(), cards.len());
        true
    } else if focused.is_none() && !ui.ctx().any_popup_open() {
        // A click beside the cards has taken the focus, perhaps to drag the scroll bar.
        false
    } else {
        return;
    };
    showing.is_new = false;
    let Some(card) = cards.get(showing.cursor) else {
        return;
    };
    card.request_focus();
    if must_scroll {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        card.scroll_to_me(Some(Align::Center));
        ui.ctx().request_repaint();
    }
}

/// Where `key` leads from card `index`, in a grid of `count` cards whose last row may be short.
fn moved_cursor(index: usize, key: Key, columns: usize, count: usize) -> usize {
    let last = count - 1;
    let row = index / columns;
    let up = |rows: usize| index - rows.min(row) * columns;
    let down = |rows: usize| index + rows.min(last / columns - row) * columns;
    let target = match key {
        Key::ArrowLeft => index.saturating_sub(1),
        Key::ArrowRight => index + 1,
        Key::ArrowUp => up(1),
        Key::ArrowDown => down(1),
        Key::PageUp => up(ROWS_PER_PAGE),
        Key::PageDown => down(ROWS_PER_PAGE),
        Key::Home => 0,
        Key::End => last,
        _ => index,
    };
    target.min(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_never_lead_off_the_grid() {
        // Rows of 0 to 3, 4 to 7, and 8 and 9.
        let cases = [
            (0, Key::ArrowLeft, 0),
            (3, Key::ArrowRight, 4),
            (9, Key::ArrowRight, 9),
            (2, Key::ArrowUp, 2),
            (1, Key::ArrowDown, 5),
            (7, Key::ArrowDown, 9),
            (8, Key::ArrowDown, 8),
            (6, Key::PageUp, 2),
            (0, Key::PageDown, 8),
        ];
        for (from, key, to) in cases {
            assert_eq!(moved_cursor(from, key, 4, 10), to, "{from} {key:?}");
        }
    }
}
