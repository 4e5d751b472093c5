//! The card on which the player types a message for the ships to spell.

use bevy_egui::egui::{Frame, RichText, Sense, Ui, vec2};
use egui_phosphor::regular as icons;

use crate::catalog::{Lettering, MAX_MESSAGE_CHARS, Scene, scenes};
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::paint::colour;
use crate::game::ui::thumbnail::{paint_thumbnail, thumbnail_colours};
use crate::game::ui::widgets::{is_submitted, text_field_ui};
use crate::life::Rect;
use crate::text::{UserMessage, msg};

// All in points.
const CORNER_RADIUS: f32 = 12.0;
const PICTURE_CORNER_RADIUS: f32 = 8.0;
const MARGIN: f32 = 12.0;
const TITLE_FONT_SIZE: f32 = 18.0;
/// The column with the words and the field. The picture gets the rest.
const FORM_WIDTH: f32 = 350.0;
const FIELD_WIDTH: f32 = 190.0;
const PICTURE_HEIGHT: f32 = 150.0;

/// What the player has typed.
#[derive(Default)]
pub(super) struct MessageDraft {
    /// `None` until they type, which leaves a greeting in their language.
    typed: Option<String>,
    /// The ships that spell a text, and that text.
    preview: Option<(String, Thumbnail)>,
}

impl MessageDraft {
    pub(super) fn text(&self, ctx: &UiContext) -> String {
        let typed = self.typed.clone();
        typed.unwrap_or_else(|| ctx.language.say(&msg!("scenes-greeting")))
    }

    /// The field, its button and any note. Returns whether the player has sent the message off.
    pub(super) fn form_ui(&mut self, ui: &mut Ui, ctx: &UiContext) -> bool {
        let mut text = self.text(ctx);
        let row = ui.horizontal(|ui| {
            let field = text_field_ui(ui, &mut text, false, FIELD_WIDTH);
            if field.changed() {
                self.typed = Some(text.chars().take(MAX_MESSAGE_CHARS).collect());
            }
            let button = ctx.primary_button(ui, "scenes-fly", icons::PAPER_PLANE_TILT, None);
            button.clicked() || is_submitted(&field)
        });
        if let Some(note) = note_on(&text) {
            ui.weak(ctx.say(&note));
        }
        row.inner
    }

    fn preview(&mut self, scene: &Scene, text: String) -> &Thumbnail {
        self.preview.take_if(|(pictured, _)| *pictured != text);
        let (_, thumbnail) = self.preview.get_or_insert_with(|| {
            let start = scene.start(&text);
            let view = scene.view_of(&start);
            let area = Rect {
                left: view.left,
                right: view.right,
                ..scene.picture_area(0)
            };
            let thumbnail = Thumbnail::in_detail(&start.cells, scene.rule(), area, area.width());
            (text, thumbnail)
        });
        thumbnail
    }
}

/// Why the ships won't spell all that the player meant, if they won't.
fn note_on(text: &str) -> Option<UserMessage> {
    let missing = Lettering::of(text).missing;
    if !missing.is_empty() {
        let characters: String = missing.into_iter().collect();
        return Some(msg!("scenes-missing-letters", characters = characters));
    }
    let is_full = text.chars().count() >= MAX_MESSAGE_CHARS;
    is_full.then(|| msg!("scenes-message-full"))
}

/// Returns the index of the message's scene if the player has asked to open it.
pub(super) fn message_card_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    draft: &mut MessageDraft,
) -> Option<usize> {
    let index = scenes().iter().position(|scene| scene.takes_text)?;
    let scene = &scenes()[index];
    let frame = Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(CORNER_RADIUS)
        .inner_margin(MARGIN);
    let mut is_sent = false;
    frame.show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(FORM_WIDTH.min(ui.available_width()));
                ui.label(RichText::new(ctx.say(&scene.title())).font(bold(TITLE_FONT_SIZE)));
                ui.weak(ctx.say(&scene.caption()));
                is_sent |= draft.form_ui(ui, ctx);
            });
            let text = draft.text(ctx);
            is_sent |= picture_ui(ui, ctx, draft.preview(scene, text));
        });
    });
    is_sent.then_some(index)
}

/// Returns whether it was clicked. The keyboard has the button instead.
fn picture_ui(ui: &mut Ui, ctx: &UiContext, thumbnail: &Thumbnail) -> bool {
    let size = vec2(ui.available_width().max(0.0), PICTURE_HEIGHT);
    let (area, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let painter = ui.painter_at(area);
    let ground = colour(thumbnail_colours(ctx).ground);
    painter.rect_filled(area, PICTURE_CORNER_RADIUS, ground);
    paint_thumbnail(&painter, ctx, area, thumbnail);
    response.clicked()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_says_what_will_not_fly() {
        assert!(note_on("Zażółć, мир 42!").is_none());
        assert!(note_on("a λ").unwrap().to_string().contains('λ'));
        let longest = "a".repeat(MAX_MESSAGE_CHARS);
        assert_eq!(note_on(&longest).unwrap().id, "scenes-message-full");
    }
}
