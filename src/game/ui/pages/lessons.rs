//! The page of lessons.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icons;

use super::Page;
use super::card::{Card, card_grid_ui, title_ui, width_for_columns};
use crate::catalog::lessons;
use crate::game::action::LearnAction;
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::hues::Hue;
use crate::game::ui::state::Panels;
use crate::game::ui::thumbnail::paint_tinted_thumbnail;
use crate::life::Rule;

/// In points.
const MIN_CARD_WIDTH: f32 = 220.0;
const PICTURE_MARGIN: f32 = 16.0;

pub fn lessons_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    title_ui(ui, &ctx.word("lessons"), &ctx.word("lessons.tip"));
    let is_done = |index: usize| game.progress.lessons.contains(&lessons()[index].id);
    let suggested = (0..lessons().len()).find(|&index| !is_done(index));
    let min_width = width_for_columns(ui, &[3, 2], MIN_CARD_WIDTH);

    card_grid_ui(ui, lessons().len(), min_width, |ui, index, width| {
        let lesson = &lessons()[index];
        let is_suggested = suggested == Some(index);
        let badge = if is_done(index) {
            format!("{} {}", icons::CHECK_CIRCLE, ctx.word("lesson-is-done"))
        } else if is_suggested {
            ctx.word("lesson-is-next")
        } else {
            String::new()
        };
        let title = ctx.word(&format!("lesson-{}", lesson.id));
        let card = Card {
            title: format!("{}. {title}", index + 1),
            note: ctx.word(&format!("lesson-about-{}", lesson.id)),
            note_rows: 2,
            badge,
            is_suggested,
            ..Card::default()
        };
        let response = card.ui(ui, ctx, width, |painter, area| {
            // A few dozen cells, so there is nothing to gain from keeping the picture.
            let picture = Thumbnail::of(&lesson.picture, &Rule::default());
            let hue = Some(Hue::nth(index));
            paint_tinted_thumbnail(painter, ctx, area.shrink(PICTURE_MARGIN), &picture, hue);
        });
        if response.clicked() {
            panels.page = Page::Board;
            ctx.send(LearnAction::Lesson(index));
        }
    });
}
