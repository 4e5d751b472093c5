//! The pages that fill the window in place of the board, from which the player picks what to play.

mod card;
mod collection;
mod gallery;
mod lessons;
mod puzzles;

use bevy_egui::egui::{Align, Id, Layout, Rect, ScrollArea, Ui, UiBuilder, vec2};

pub use self::card::{Card, card_grid_ui};
use self::collection::collection_ui;
pub use self::collection::{CollectionPanel, news_ui, paint_replay, paint_unseen_dot};
use self::gallery::gallery_ui;
pub use self::gallery::{GalleryPage, scene_caption_ui, shows_caption};
use self::lessons::lessons_ui;
use self::puzzles::puzzles_ui;
use super::context::UiContext;
use super::game_state::GameState;
use super::paint::ShapeGroup;
use super::state::PanelState;
use super::widgets::scroll_by_keys;

/// Wider rows of cards are hard to scan, so a wide window has margins instead.
const MAX_CONTENT_WIDTH: f32 = 1360.0;
/// The few lessons would be huge at that width.
const MAX_LESSONS_WIDTH: f32 = 1040.0;
const MIN_SIDE_MARGIN: f32 = 18.0;
const BOTTOM_MARGIN: f32 = 24.0;
const FADE_IN_SECONDS: f32 = 0.15;

/// What fills the window under the top bar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Page {
    #[default]
    Board,
    Lessons,
    Puzzles,
    Gallery,
    Collection,
}

pub fn page_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let page = state.panels.page;
    let opacity = ctx.progress(ui.ctx(), Id::new(page), FADE_IN_SECONDS);
    let group = ShapeGroup::begin(ui.painter());
    let scroll_area = ScrollArea::vertical().id_salt(page).auto_shrink(false);
    scroll_area.show(ui, |ui| {
        let column = UiBuilder::new()
            .max_rect(content_column(page, ui.available_rect_before_wrap()))
            .layout(Layout::top_down(Align::Min));
        ui.scope_builder(column, |ui| {
            match page {
                Page::Board => {}
                Page::Lessons => lessons_ui(ui, ctx, game, &mut state.panels),
                Page::Puzzles => puzzles_ui(ui, ctx, game, &mut state.panels),
                Page::Gallery => gallery_ui(ui, ctx, game, state),
                Page::Collection => collection_ui(ui, ctx, state),
            }
            ui.add_space(BOTTOM_MARGIN);
        });
        if !state.panels.is_help_open {
            scroll_by_keys(ui);
        }
    });
    group.fade(opacity);
}

fn content_column(page: Page, area: Rect) -> Rect {
    let max_width = if page == Page::Lessons {
        MAX_LESSONS_WIDTH
    } else {
        MAX_CONTENT_WIDTH
    };
    let margin = ((area.width() - max_width) / 2.0).max(MIN_SIDE_MARGIN);
    area.shrink2(vec2(margin, 0.0))
}
