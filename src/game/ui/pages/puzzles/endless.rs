//! The four tiles of the puzzles that are made on the spot: the day's, and one for each level.

use bevy_egui::egui::{Align2, FontId, Ui, Vec2, vec2};
use egui_phosphor::regular as icons;

use super::GAP;
use crate::catalog::{Level, Recipe};
use crate::game::document::PuzzleSource;
use crate::game::settings::{Progress, today};
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::game_state::GameState;
use crate::game::ui::hues::Hue;
use crate::game::ui::paint::paint_rows;
use crate::game::ui::puzzle_panel::tile_ui;
use crate::game::ui::stars::{paint_stars, stars_size};
use crate::text::{UserMessage, msg};

// All in points.
const PADDING: Vec2 = vec2(10.0, 7.0);
const TITLE_FONT_SIZE: f32 = 14.0;
const NOTE_FONT_SIZE: f32 = 12.0;
const TALLY_FONT_SIZE: f32 = 11.5;
const STAR_RADIUS: f32 = 7.0;
/// A tile with this much room across has a large icon beside its words.
const MIN_WIDTH_FOR_EMBLEM: f32 = 220.0;
const EMBLEM_SIZE: f32 = 38.0;

/// What one tile shows and opens.
struct Offer {
    recipe: Recipe,
    icon: &'static str,
    hue: Hue,
    title: UserMessage,
    note: UserMessage,
    tally: UserMessage,
    stars: Option<u8>,
}

impl Offer {
    fn daily(progress: &Progress) -> Self {
        let day = today();
        Self {
            recipe: Recipe::Daily(day),
            icon: icons::CALENDAR_STAR,
            hue: Hue::Amber,
            title: msg!("campaign-daily"),
            note: msg!("campaign-daily.about"),
            tally: msg!("campaign-wins", wins = progress.daily_wins()),
            stars: Some(progress.daily_stars(day)),
        }
    }

    fn of_level(progress: &Progress, level: Level) -> Self {
        let (icon, hue) = match level {
            Level::Easy => (icons::PLANT, Hue::Green),
            Level::Medium => (icons::MOUNTAINS, Hue::Blue),
            Level::Hard => (icons::FIRE, Hue::Pink),
        };
        Self {
            recipe: progress.next_recipe(level),
            icon,
            hue,
            title: level.name(),
            note: level.about(),
            tally: msg!(
                "campaign-endless-wins",
                wins = progress.generated_wins(level)
            ),
            stars: None,
        }
    }

    /// Returns whether it was clicked.
    fn ui(&self, ui: &mut Ui, ctx: &UiContext, size: Vec2) -> bool {
        let mut title = ctx.say(&self.title);
        let tile = tile_ui(ui, size, &title, None);
        let painter = ui.painter();
        let hue = self.hue.colour(ui.visuals().dark_mode);
        let mut room = tile.rect.shrink2(PADDING);
        if room.width() >= MIN_WIDTH_FOR_EMBLEM {
            let font = bold(EMBLEM_SIZE);
            let emblem = painter.text(
                room.left_center(),
                Align2::LEFT_CENTER,
                self.icon,
                font,
                hue,
            );
            room.min.x = emblem.right() + PADDING.x;
        } else {
            title = format!("{} {title}", self.icon);
        }

        let ink = ui.visuals().text_color();
        let weak = ui.visuals().weak_text_color();
        let font = FontId::proportional(TALLY_FONT_SIZE);
        painter.text(
            room.left_bottom(),
            Align2::LEFT_BOTTOM,
            ctx.say(&self.tally),
            font,
            weak,
        );
        if let Some(earned) = self.stars {
            let stars = Align2::RIGHT_BOTTOM.align_size_within_rect(stars_size(STAR_RADIUS), room);
            paint_stars(painter, stars.center(), earned, STAR_RADIUS);
        }
        paint_rows(painter, &mut room, title, bold(TITLE_FONT_SIZE), hue, 1);
        let font = FontId::proportional(NOTE_FONT_SIZE);
        paint_rows(painter, &mut room, ctx.say(&self.note), font, ink, 2);
        tile.on_hover_text(ctx.say(&self.recipe.label())).clicked()
    }
}

/// Fills `size` with two rows of two tiles, and returns the puzzle of one that was clicked.
pub fn endless_ui(
    ui: &mut Ui,
    ctx: &UiContext,
    game: &GameState,
    size: Vec2,
) -> Option<PuzzleSource> {
    let mut offers = vec![Offer::daily(game.progress)];
    offers.extend(Level::ALL.map(|level| Offer::of_level(game.progress, level)));
    let tile_size = ((size - Vec2::splat(GAP)) / 2.0).floor();
    let mut picked = None;
    ui.vertical(|ui| {
        for row in offers.chunks(2) {
            ui.horizontal_top(|ui| {
                for offer in row {
                    if offer.ui(ui, ctx, tile_size) {
                        picked = Some(PuzzleSource::Generated(offer.recipe));
                    }
                }
            });
        }
    });
    picked
}
