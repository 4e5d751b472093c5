//! The featured rules as cards under their groups' titles. Only those in view cost anything.

use std::collections::HashMap;

use bevy_egui::egui::{
    Align, Align2, FontId, Layout, Pos2, Rect, ScrollArea, Sense, Ui, Vec2, pos2, vec2,
};

use super::card::{Card, CardStyle};
use super::places::child_at;
use super::preview::Preview;
use crate::catalog::{FeaturedRule, RuleGroup, featured, featured_rules};
use crate::game::ui::animation::{PLAY_SECONDS, keeps_playing};
use crate::game::ui::context::UiContext;
use crate::life::Rule;

/// A screen of at least this many points gets the large cards.
const MIN_SCREEN_FOR_LARGE_CARDS: Vec2 = vec2(1500.0, 900.0);
/// With more, the dialog would hide the whole board.
const MAX_COLUMNS: usize = 5;
/// The points across the screen that are left for the dialog's frame and some air round it.
const SCREEN_CLEARANCE: f32 = 50.0;
/// The points between cards, across and down.
const CARD_GAP: f32 = 10.0;
/// The points on the right that are left free for the scroll bar.
const SCROLL_BAR_WIDTH: f32 = 14.0;
/// The points of height for a group's title.
const TITLE_HEIGHT: f32 = 26.0;
const TITLE_FONT_SIZE: f32 = 15.0;

/// How large the cards are, and how many go in a row.
#[derive(Clone, Copy)]
pub struct GalleryLayout {
    style: CardStyle,
    columns: usize,
}

/// Where everything goes, in points from the gallery's top-left corner.
struct Arrangement {
    titles: Vec<(RuleGroup, Pos2)>,
    cards: Vec<(&'static FeaturedRule, Rect)>,
    height: f32,
}

impl GalleryLayout {
    pub fn for_screen(screen: Vec2) -> Self {
        let is_large =
            screen.x >= MIN_SCREEN_FOR_LARGE_CARDS.x && screen.y >= MIN_SCREEN_FOR_LARGE_CARDS.y;
        let style = if is_large {
            CardStyle::LARGE
        } else {
            CardStyle::SMALL
        };
        let room = screen.x - SCREEN_CLEARANCE - SCROLL_BAR_WIDTH + CARD_GAP;
        let columns = (room / (style.size().x + CARD_GAP)) as usize;
        Self {
            style,
            columns: columns.clamp(1, MAX_COLUMNS),
        }
    }

    /// In points, with the scroll bar.
    pub fn width(self) -> f32 {
        self.columns as f32 * self.pitch().x - CARD_GAP + SCROLL_BAR_WIDTH
    }

    fn pitch(self) -> Vec2 {
        self.style.size() + Vec2::splat(CARD_GAP)
    }

    fn arrange(self) -> Arrangement {
        let mut titles = Vec::new();
        let mut cards = Vec::new();
        let mut top = 0.0;
        for group in featured_rules().chunk_by(|a, b| a.group() == b.group()) {
            titles.push((group[0].group(), pos2(0.0, top)));
            top += TITLE_HEIGHT;
            for row in group.chunks(self.columns) {
                for (column, rule) in row.iter().enumerate() {
                    let corner = pos2(column as f32 * self.pitch().x, top);
                    cards.push((rule, Rect::from_min_size(corner, self.style.size())));
                }
                top += self.pitch().y;
            }
        }
        Arrangement {
            titles,
            cards,
            height: top,
        }
    }
}

impl Arrangement {
    /// How far to scroll so that the card of `rule` is at the top, with room for a title above it.
    fn offset_of(&self, rule: &FeaturedRule) -> Option<f32> {
        let (_, area) = self.cards.iter().find(|(card, _)| card.id == rule.id)?;
        Some(area.top() - TITLE_HEIGHT)
    }
}

/// The gallery, for as long as its dialog is open.
#[derive(Default)]
pub struct Gallery {
    /// The run of each rule that has been in view, by its id.
    previews: HashMap<&'static str, Preview>,
    /// Whether it has scrolled to the board's rule, which it does once.
    has_opened: bool,
}

impl Gallery {
    /// Returns the rule whose card was chosen.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        area: Rect,
        layout: GalleryLayout,
        rule: &Rule,
    ) -> Option<&'static FeaturedRule> {
        let current = featured(rule);
        let arrangement = layout.arrange();
        let mut scroll_area = ScrollArea::vertical().auto_shrink(false);
        if !self.has_opened {
            let offset = current.and_then(|rule| arrangement.offset_of(rule));
            let max_offset = (arrangement.height - area.height()).max(0.0);
            scroll_area = scroll_area.vertical_scroll_offset(offset.unwrap_or(0.0).min(max_offset));
            // A new window is first laid out unseen, only to be measured.
            self.has_opened = !ui.is_sizing_pass();
        }
        let mut gallery = child_at(ui, "gallery", area, Layout::top_down(Align::Min));
        let output = scroll_area.show(&mut gallery, |ui| {
            self.contents_ui(ui, ctx, layout.style, &arrangement, current)
        });
        output.inner
    }

    fn contents_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        style: CardStyle,
        arrangement: &Arrangement,
        current: Option<&FeaturedRule>,
    ) -> Option<&'static FeaturedRule> {
        let size = vec2(ui.available_width(), arrangement.height);
        let (contents, _) = ui.allocate_exact_size(size, Sense::hover());
        let origin = contents.min.to_vec2();
        for &(group, corner) in &arrangement.titles {
            paint_title(ui, corner + origin, ctx.say(&group.title()));
        }

        // Cards out of view are widgets too, so that the keyboard can move on to them.
        let mut chosen = None;
        for &(featured, area) in &arrangement.cards {
            let id = ui.id().with(&featured.id);
            let response = ui.interact(area.translate(origin), id, Sense::click());
            if response.gained_focus() {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                chosen = Some(featured);
            }
            let card = Card {
                featured,
                response: &response,
                style,
                is_current: current.is_some_and(|current| current.id == featured.id),
            };
            card.describe(ctx);
            if ui.is_rect_visible(response.rect) {
                let preview = self.preview_of(featured);
                let may_play = !ctx.settings.calm || response.hovered();
                // Pointing at a card that has come to rest sets it going again.
                let clock = id.with(("play", response.hovered()));
                if may_play && keeps_playing(ui.ctx(), clock, PLAY_SECONDS) {
                    preview.play(ui.input(|input| input.time));
                }
                card.paint(ui, ctx, preview.thumbnail());
            }
        }
        chosen
    }

    fn preview_of(&mut self, featured: &'static FeaturedRule) -> &mut Preview {
        self.previews
            .entry(featured.id.as_str())
            .or_insert_with(|| Preview::new(featured))
    }
}

fn paint_title(ui: &Ui, corner: Pos2, title: String) {
    ui.painter().text(
        corner + vec2(1.0, 2.0),
        Align2::LEFT_TOP,
        title,
        FontId::proportional(TITLE_FONT_SIZE),
        ui.visuals().text_color(),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_a_card_under_one_title_for_each_group() {
        let layout = GalleryLayout::for_screen(vec2(800.0, 600.0));
        let arrangement = layout.arrange();
        assert_eq!(arrangement.cards.len(), featured_rules().len());
        assert_eq!(arrangement.titles.len(), RuleGroup::ALL.len());
        for (_, area) in arrangement.cards {
            assert!(area.right() <= layout.width() - SCROLL_BAR_WIDTH);
        }
    }
}
