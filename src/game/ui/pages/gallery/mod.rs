//! The Gallery page: scenes to watch, the way to the gallery of rules, and Golly's collection.

mod caption;
mod golly;
mod message;
mod pictures;

use bevy_egui::egui::{Id, Ui};
use egui_phosphor::regular as icons;

pub use self::caption::{scene_caption_ui, shows_caption};
use self::golly::GollyCollection;
use self::message::{MessageDraft, message_card_ui};
use self::pictures::Pictures;
use super::Page;
use super::card::{Card, card_grid_ui, section_ui, title_ui, width_for_columns};
use crate::catalog::{SceneGroup, scenes};
use crate::game::action::TabAction;
use crate::game::ui::animation::{PLAY_SECONDS, keeps_playing};
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::hues::Hue;
use crate::game::ui::rule_picker::RulePicker;
use crate::game::ui::state::{PanelState, Panels};
use crate::game::ui::thumbnail::paint_tinted_thumbnail;

/// In points. Three fit across the smallest window.
const MIN_CARD_WIDTH: f32 = 232.0;
/// In points: the longest caption in any language, with what wrapping wastes.
const CAPTION_LENGTH: f32 = 860.0;

/// What the page and the caption remember from one frame to the next.
#[derive(Default)]
pub struct GalleryPage {
    pictures: Pictures,
    message: MessageDraft,
    golly: GollyCollection,
}

/// What the player is doing to the scenes' cards in this frame, by index into [`scenes`].
#[derive(Default)]
struct CardInput {
    pointed: Option<usize>,
    clicked: Option<usize>,
}

pub fn gallery_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let panels = &mut *state.panels;
    title_ui(ui, &ctx.word("page-gallery"), &ctx.word("scenes-subtitle"));

    let page = &mut panels.gallery;
    let mut input = CardInput {
        pointed: None,
        clicked: message_card_ui(ui, ctx, &mut page.message),
    };
    for group in SceneGroup::ALL {
        group_ui(ui, ctx, &page.pictures, group, &mut input);
    }
    let animated = input.pointed.filter(|&index| {
        let id = Id::new(("scene card", index));
        !ctx.settings.calm && keeps_playing(ui.ctx(), id, PLAY_SECONDS)
    });
    page.pictures.update(animated, ui.input(|input| input.time));
    if page.pictures.is_changing() {
        ui.ctx().request_repaint();
    }
    if let Some(index) = input.clicked {
        open_scene(ctx, panels, index);
    }

    rules_ui(ui, ctx, game, panels);
    let has_opened_file = panels.gallery.golly.ui(ui, ctx, &mut state.library);
    if has_opened_file {
        panels.page = Page::Board;
    }
}

fn group_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    pictures: &Pictures,
    group: SceneGroup,
    input: &mut CardInput,
) {
    section_ui(ui, &ctx.say(&group.title()), &ctx.say(&group.about()));
    // The message has a card of its own, at the head of the page.
    let members: Vec<_> = scenes()
        .iter()
        .enumerate()
        .filter(|(_, scene)| scene.group == group && !scene.takes_text)
        .collect();
    let column_counts: &[u8] = if members.len() % 4 == 1 {
        &[5, 3]
    } else {
        &[4, 3]
    };
    let min_width = width_for_columns(ui, column_counts, MIN_CARD_WIDTH);
    card_grid_ui(ui, members.len(), min_width, |ui, place, width| {
        let (index, scene) = members[place];
        let rule_name = pictures.rule_name(index);
        let card = Card {
            title: ctx.say(&scene.title()),
            note: ctx.say(&scene.caption()),
            note_rows: (CAPTION_LENGTH / width).ceil() as usize,
            badge: rule_name.map(|name| ctx.say(name)).unwrap_or_default(),
            ..Card::default()
        };
        let response = card.ui(ui, ctx, width, |painter, area| {
            if let Some(thumbnail) = pictures.thumbnail(index) {
                paint_tinted_thumbnail(painter, ctx, area, thumbnail, Some(Hue::nth(index)));
            }
        });
        if response.hovered() {
            input.pointed = Some(index);
        }
        if response.clicked() {
            input.clicked = Some(index);
        }
    });
}

fn open_scene(ctx: &mut UiContext, panels: &mut Panels, index: usize) {
    let text = panels.gallery.message.text(ctx);
    ctx.send(TabAction::Scene(index, text));
    panels.page = Page::Board;
}

fn rules_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let about = ctx.word("scenes-rules.about");
    section_ui(ui, &ctx.word("scenes-rules"), &about);
    let button = ctx.icon_button(ui, "scenes-open-rules", icons::FLASK, None);
    if button.clicked() {
        // Someone who is only looking round doesn't mean to change the rule of their own work.
        if !game.grid.takes_featured_start() {
            ctx.send(TabAction::Add);
        }
        panels.rule_picker = Some(RulePicker::new(game.grid));
        panels.page = Page::Board;
    }
}
