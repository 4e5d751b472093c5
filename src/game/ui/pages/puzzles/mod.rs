//! The map of puzzles: what to play next, the puzzles that never run out, and the chapters.

mod endless;
mod suggestion;

use std::sync::LazyLock;

use bevy_egui::egui::style::ScrollAnimation;
use bevy_egui::egui::{Align, Label, Layout, Rect, Response, RichText, Sense, Ui, Vec2, vec2};

use self::endless::endless_ui;
use self::suggestion::suggestion_ui;
use super::Page;
use super::card::{Card, card_grid_ui, width_for_columns};
use crate::catalog::{Chapter, MAX_STARS, Puzzle, puzzles};
use crate::game::document::PuzzleSource;
use crate::game::ui::buttons::PILL;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::game_state::GameState;
use crate::game::ui::puzzle_panel::{Diagram, chapter_hue};
use crate::game::ui::stars::paint_star;
use crate::game::ui::state::Panels;
use crate::text::msg;

// All in points.
const GAP: f32 = 12.0;
const TITLE_FONT_SIZE: f32 = 28.0;
const TITLE_HEIGHT: f32 = 40.0;
const SUBTITLE_FONT_SIZE: f32 = 15.0;
const TOTAL_FONT_SIZE: f32 = 22.0;
const HEAD_HEIGHT: f32 = 176.0;
/// In a narrower page, the endless puzzles go under the suggestion and not beside it.
const MIN_WIDTH_FOR_ONE_HEAD_ROW: f32 = 720.0;
const CHAPTER_FONT_SIZE: f32 = 19.0;
const CHAPTER_STARS_FONT_SIZE: f32 = 14.0;
const BAR_SIZE: Vec2 = vec2(110.0, 7.0);
/// Enough for a number and a long title at full size.
const MIN_CARD_WIDTH: f32 = 220.0;

/// The suggestion's share of the head's width.
const SUGGESTION_SHARE: f32 = 0.5;
/// The numbers of columns that give a chapter's nine cards even rows, widest first.
const COLUMN_COUNTS: [u8; 2] = [5, 3];
/// A star beside a number has this radius, as a share of the font's size.
const STAR_SCALE: f32 = 0.6;

/// The picture of a puzzle of the campaign.
fn picture_of(index: usize) -> &'static Diagram {
    static PICTURES: LazyLock<Vec<Diagram>> = LazyLock::new(|| {
        let campaign = puzzles().iter();
        campaign.map(|puzzle| Diagram::of_start(puzzle)).collect()
    });
    &PICTURES[index]
}

/// What the page needs to know in a frame, and what the player picks in it.
struct Map {
    suggested: Option<usize>,
    /// The puzzle that the player has just left, whose card must be in view.
    came_from: Option<PuzzleSource>,
    picked: Option<PuzzleSource>,
}

pub fn puzzles_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let mut map = Map {
        suggested: game.progress.suggested(),
        came_from: panels.puzzle.came_from.take(),
        picked: None,
    };
    let head = ui.scope(|ui| {
        heading_ui(ui, ctx, game);
        head_ui(ui, ctx, game, &mut map);
    });
    if matches!(map.came_from, Some(PuzzleSource::Generated(_))) {
        bring_into_view(ui, &head.response);
    }
    for (index, chapter) in Chapter::ALL.into_iter().enumerate() {
        chapter_heading_ui(ui, ctx, game, index + 1, chapter);
        chapter_cards_ui(ui, ctx, game, chapter, &mut map);
    }
    if let Some(source) = map.picked {
        panels.page = Page::Board;
        ctx.send(source.action());
    }
}

fn bring_into_view(ui: &Ui, response: &Response) {
    if !ui.clip_rect().contains_rect(response.rect) {
        response.scroll_to_me_animation(Some(Align::Center), ScrollAnimation::none());
    }
}

/// The page's title, with all the stars so far.
fn heading_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState) {
    ui.add_space(GAP);
    let size = vec2(ui.available_width(), TITLE_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.label(RichText::new(ctx.word("puzzles")).font(bold(TITLE_FONT_SIZE)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            star_count_ui(
                ui,
                game.progress.total_stars(),
                puzzles().len(),
                TOTAL_FONT_SIZE,
            );
            ui.add_space(GAP);
            let solved = game.progress.solved_count();
            let solved = msg!("campaign-solved", solved = solved, total = puzzles().len());
            ui.add(Label::new(RichText::new(ctx.say(&solved)).weak()).truncate());
        });
    });
    let subtitle = RichText::new(ctx.word("puzzles.tip"));
    ui.label(subtitle.size(SUBTITLE_FONT_SIZE).weak());
    ui.add_space(GAP / 2.0);
}

/// A star and the count of those earned in so many puzzles, for a row that is filled from the right.
fn star_count_ui(ui: &mut Ui, earned: usize, puzzle_count: usize, font_size: f32) {
    let count = format!("{earned} / {}", stars_in(puzzle_count));
    ui.label(RichText::new(count).font(bold(font_size)));
    let radius = font_size * STAR_SCALE;
    let (star, _) = ui.allocate_exact_size(Vec2::splat(2.0 * radius), Sense::hover());
    paint_star(ui.painter(), star.center(), radius, true);
}

fn stars_in(puzzle_count: usize) -> usize {
    puzzle_count * usize::from(MAX_STARS)
}

fn head_ui(ui: &mut Ui, ctx: &UiContext, game: &GameState, map: &mut Map) {
    let width = ui.available_width();
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let mut parts_ui = |ui: &mut Ui, suggestion_width: f32, endless_width: f32| {
        let size = vec2(suggestion_width, HEAD_HEIGHT);
        let suggested = suggestion_ui(ui, ctx, game, map.suggested, size);
        let endless = endless_ui(ui, ctx, game, vec2(endless_width, HEAD_HEIGHT));
        map.picked = suggested.or(endless);
    };
    if width < MIN_WIDTH_FOR_ONE_HEAD_ROW {
        parts_ui(ui, width, width);
    } else {
        let suggestion_width = (width * SUGGESTION_SHARE).floor();
        ui.horizontal_top(|ui| parts_ui(ui, suggestion_width, width - suggestion_width - GAP));
    }
}

fn chapter_heading_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    number: usize,
    chapter: Chapter,
) {
    let hue = chapter_hue(chapter).colour(ui.visuals().dark_mode);
    let earned = game.progress.chapter_stars(chapter);
    let puzzle_count = chapter.puzzles().count();
    ui.add_space(GAP);
    ui.horizontal(|ui| {
        // The right end is laid out first, so that the title can be cut to the space that is left.
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (bar, _) = ui.allocate_exact_size(BAR_SIZE, Sense::hover());
            let track = ui.visuals().widgets.inactive.bg_fill;
            ui.painter().rect_filled(bar, PILL, track);
            if earned > 0 {
                let share = earned as f32 / stars_in(puzzle_count) as f32;
                let filled = Rect::from_min_size(bar.min, BAR_SIZE * vec2(share, 1.0));
                ui.painter().rect_filled(filled, PILL, hue);
            }
            star_count_ui(ui, earned, puzzle_count, CHAPTER_STARS_FONT_SIZE);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let title = format!("{number}. {}", ctx.say(&chapter.title()));
                let title = RichText::new(title).font(bold(CHAPTER_FONT_SIZE));
                ui.add(Label::new(title.color(hue)).truncate());
            });
        });
    });
    ui.weak(ctx.say(&chapter.about()));
    ui.add_space(GAP / 3.0);
}

fn chapter_cards_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    chapter: Chapter,
    map: &mut Map,
) {
    let members: Vec<(usize, &Puzzle)> = chapter.puzzles().collect();
    let min_width = width_for_columns(ui, &COLUMN_COUNTS, MIN_CARD_WIDTH);

    card_grid_ui(ui, members.len(), min_width, |ui, member, width| {
        let (index, puzzle) = members[member];
        let card = Card {
            title: format!("{}. {}", index + 1, ctx.say(&puzzle.title())),
            stars: Some(game.progress.stars(puzzle)),
            is_suggested: map.suggested == Some(index),
            ..Card::default()
        };
        let response = card.ui(ui, ctx, width, |painter, area| {
            picture_of(index).paint(painter, ctx, area, chapter_hue(chapter));
        });
        let source = Some(PuzzleSource::Campaign(index));
        if map.came_from == source {
            bring_into_view(ui, &response);
        }
        if response.clicked() {
            map.picked = source;
        }
        response.on_hover_ui(|ui| {
            ui.heading(&card.title);
            ui.label(ctx.say(&puzzle.task()));
        });
    });
}
