//! The Collection page: what the player has found, beside what is still to find.

mod details;
mod exhibit;
mod head;
mod news;
mod shelves;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy_egui::egui::{Align, Context, Id, PointerButton, Response, RichText, Ui};
use egui_phosphor::regular as icons;
use rand::RngExt as _;

use self::details::details_ui;
use self::exhibit::{Exhibits, OTHER_HUE, hue_of};
use self::head::head_ui;
pub use self::news::{news_ui, paint_replay, paint_unseen_dot};
use self::shelves::{Heading, Shelf, Shelves};
use super::Page;
use super::card::{Card, card_grid_ui, width_for_columns};
use crate::game::action::Action;
use crate::game::collection::{Collection, CollectionAction, FindKey, Finds, Standing};
use crate::game::ui::bar::RANDOM_SEEDS;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::rule_picker::rule_name;
use crate::game::ui::state::PanelState;
use crate::life::Rule;
use crate::text::{grouped, msg};

/// In points. Five cards fit across the smallest window.
const MIN_CARD_WIDTH: f32 = 138.0;
/// With so many to a row, no tier has a card alone on its last.
const COLUMN_COUNTS: [u8; 2] = [7, 5];
const PICTURE_MARGIN: f32 = 2.0;
/// In points. A picture keeps this far from the left, to be clear of a badge that has a word.
const BADGE_ROOM: f32 = 24.0;
/// A section other than a tier may hold thousands. It shows so many at first, and so many more
/// each time that the player asks. Both fill whole rows.
const FIRST_CARDS: usize = 35;
const MORE_CARDS: usize = 70;

/// What the player has asked for in this frame.
enum Request {
    RunSoup,
    FindNew,
    CancelSearch,
    Watch(FindKey),
    Place(FindKey),
    /// Closes the details.
    Close,
}

/// What the page remembers.
#[derive(Default)]
pub struct CollectionPanel {
    exhibits: Exhibits,
    /// egui's number for the last frame that showed the page.
    last_frame: u64,
    /// The find whose notice was clicked, which the page must bring into view.
    announced: Option<FindKey>,
    visit: Visit,
}

/// What lasts until the player leaves the page.
#[derive(Default)]
struct Visit {
    just_found: BTreeSet<FindKey>,
    /// The finds as they were last sorted, and the result.
    sorted: Option<(Arc<Finds>, Arc<Shelves>)>,
    /// How many cards each long section shows beyond its first.
    more_cards: BTreeMap<Heading, usize>,
    /// The object whose details are open.
    chosen: Option<FindKey>,
    /// The card that was under the pointer, or had the focus, in the last frame.
    pointed: Option<(Heading, usize)>,
    /// The card that the keyboard opened, which gets the focus back afterwards.
    opener: Option<Id>,
    /// Set when a search begins, since the head, which shows it, may be scrolled out of sight.
    must_show_head: bool,
}

pub fn collection_ui(ui: &mut Ui, ctx: &mut UiContext, state: &mut PanelState) {
    let panel = &mut state.panels.collection;
    let shelves = panel.catch_up(ui.ctx(), &mut state.collection);
    let finds: &Finds = state.collection.finds();

    if std::mem::take(&mut panel.visit.must_show_head) {
        ui.scroll_to_cursor(Some(Align::TOP));
    }
    let soups_tried = state.collection.soups_tried();
    let mut request = head_ui(ui, ctx, &shelves, soups_tried);
    let pointed = panel.visit.pointed.take();
    for shelf in &shelves.all {
        let playing = pointed
            .as_ref()
            .filter(|(heading, _)| *heading == shelf.heading);
        let playing = playing.map(|&(_, index)| index);
        panel.shelf_ui(ui, ctx, finds, &shelves, shelf, playing);
    }
    panel.announced = None;
    if let Some(key) = &panel.visit.chosen
        && let Some(exhibit) = panel.exhibits.get(key)
    {
        request = details_ui(ui.ctx(), ctx, key, &exhibit, finds, soups_tried).or(request);
    } else {
        panel.return_focus(ui.ctx());
    }
    if request.is_none() {
        match state.collection.finish_search() {
            Ok(found) => request = found.map(Request::Watch),
            Err(panicked) => state.notices.warn(panicked.into()),
        }
    }
    if let Some(request) = request {
        grant(request, ctx, state);
        ui.ctx().request_repaint();
    }
}

fn grant(request: Request, ctx: &mut UiContext, state: &mut PanelState) {
    state.panels.collection.visit.chosen = None;
    let seed = rand::rng().random_range(RANDOM_SEEDS);
    match request {
        Request::Close => return,
        Request::RunSoup => ctx.send(Action::Collection(CollectionAction::RunSoup(seed))),
        Request::Watch(key) => ctx.send(Action::Collection(CollectionAction::Watch(key))),
        Request::Place(key) => ctx.send(Action::Collection(CollectionAction::Place(key))),
        Request::FindNew => {
            match state.collection.find_new(seed) {
                Some(key) => grant(Request::Watch(key), ctx, state),
                None => state.panels.collection.visit.must_show_head = true,
            }
            return;
        }
        Request::CancelSearch => {
            state.collection.cancel_search();
            return;
        }
    }
    state.panels.page = Page::Board;
}

impl CollectionPanel {
    /// Begins a visit if the page has just been opened, and takes in any new finds.
    fn catch_up(&mut self, egui_ctx: &Context, collection: &mut Collection) -> Arc<Shelves> {
        let frame = egui_ctx.cumulative_frame_nr();
        if frame > self.last_frame + 1 {
            self.visit = Visit::default();
        }
        self.last_frame = frame;

        let visit = &mut self.visit;
        visit.just_found.extend(collection.take_unseen());
        let finds = collection.finds();
        if let Some((sorted, shelves)) = &visit.sorted
            && Arc::ptr_eq(sorted, finds)
        {
            return Arc::clone(shelves);
        }
        let shelves = Arc::new(Shelves::of(finds, &visit.just_found));
        visit.sorted = Some((Arc::clone(finds), Arc::clone(&shelves)));
        shelves
    }

    /// egui refuses the focus to what lies under a window until a frame after that has closed.
    fn return_focus(&mut self, egui_ctx: &Context) {
        let Some(opener) = self.visit.opener else {
            return;
        };
        if egui_ctx.memory(|memory| memory.top_modal_layer().is_none()) {
            egui_ctx.memory_mut(|memory| memory.request_focus(opener));
            self.visit.opener = None;
        }
        egui_ctx.request_repaint();
    }

    /// `playing` is the index of the card that is animated.
    fn shelf_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        finds: &Finds,
        shelves: &Shelves,
        shelf: &Shelf,
        playing: Option<usize>,
    ) {
        heading_ui(ui, ctx, shelf);
        let more_cards = self.visit.more_cards.get(&shelf.heading).copied();
        let count = match shelf.heading {
            Heading::Tier(_) => shelf.keys.len(),
            _ => shelf.keys.len().min(FIRST_CARDS + more_cards.unwrap_or(0)),
        };
        let min_width = width_for_columns(ui, &COLUMN_COUNTS, MIN_CARD_WIDTH);
        card_grid_ui(ui, count, min_width, |ui, index, width| {
            let key = &shelf.keys[index];
            let look = CardLook {
                width,
                standing: finds.standing(key),
                is_likeliest: shelves.likeliest.as_ref() == Some(key),
                plays: playing == Some(index),
            };
            let Some(response) = self.card_ui(ui, ctx, key, look) else {
                return;
            };
            if self.announced.as_ref() == Some(key) {
                response.scroll_to_me(None);
            }
            if response.hovered() || response.has_focus() {
                self.visit.pointed = Some((shelf.heading.clone(), index));
            }
            if response.clicked() {
                self.visit.chosen = Some(key.clone());
                let is_by_key = !response.clicked_by(PointerButton::Primary);
                self.visit.opener = is_by_key.then_some(response.id);
            }
        });
        let has_more = count < shelf.keys.len();
        if has_more
            && ctx
                .icon_button(ui, "finds-show-more", icons::CARET_DOWN, None)
                .clicked()
        {
            let more_cards = self.visit.more_cards.entry(shelf.heading.clone());
            *more_cards.or_default() += MORE_CARDS;
        }
    }

    fn card_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        key: &FindKey,
        look: CardLook,
    ) -> Option<Response> {
        let exhibit = self.exhibits.get(key)?;
        let is_new = self.visit.just_found.contains(key);
        let title = match look.standing {
            Standing::Missing => "? ? ?".to_owned(),
            Standing::Sighted | Standing::Complete => ctx.say(&exhibit.specimen.name),
        };
        let note = if look.standing == Standing::Sighted {
            Some(msg!("finds-go-watch"))
        } else {
            exhibit.rarity_message()
        };
        let (badge, badge_room) = match look.standing {
            Standing::Missing if look.is_likeliest => (ctx.word("finds-likeliest"), BADGE_ROOM),
            Standing::Sighted => (icons::BINOCULARS.to_owned(), 0.0),
            Standing::Complete if is_new => (icons::SPARKLE.to_owned(), 0.0),
            Standing::Missing | Standing::Complete => (String::new(), 0.0),
        };
        let card = Card {
            title,
            note: note.map(|note| ctx.say(&note)).unwrap_or_default(),
            note_rows: 1,
            badge,
            is_suggested: is_new && look.standing == Standing::Complete,
            ..Card::default()
        };
        Some(card.ui(ui, ctx, look.width, |painter, area| {
            let area = area.with_min_x(area.left() + badge_room);
            let area = area.shrink(PICTURE_MARGIN);
            exhibit.paint(painter, ctx, area, look.standing, look.plays);
        }))
    }
}

#[derive(Clone, Copy)]
struct CardLook {
    width: f32,
    standing: Standing,
    /// Whether it is the commonest object that is still missing.
    is_likeliest: bool,
    plays: bool,
}

fn heading_ui(ui: &mut Ui, ctx: &UiContext, shelf: &Shelf) {
    let (title, hue) = match &shelf.heading {
        Heading::Tier(tier) => (ctx.say(&tier.name()), hue_of(*tier)),
        Heading::MoreOfLife => (ctx.word("finds-beyond"), OTHER_HUE),
        Heading::Rule(spelling) => {
            let name = match spelling.parse::<Rule>() {
                Ok(rule) => rule_name(ctx, &rule),
                Err(_) => spelling.clone(),
            };
            (ctx.say(&msg!("finds-under-rule", rule = name)), OTHER_HUE)
        }
    };
    let total = shelf.keys.len();
    let count = match shelf.heading {
        Heading::Tier(_) if shelf.complete == total => {
            format!("{} {}", icons::CHECK_CIRCLE, ctx.word("finds-complete"))
        }
        Heading::Tier(_) => ctx.say(&msg!("finds-of", found = shelf.complete, total = total)),
        _ => ctx.say(&msg!("verbatim", text = grouped(shelf.complete))),
    };
    ui.add_space(10.0);
    ui.horizontal_wrapped(|ui| {
        let ink = hue.colour(ui.visuals().dark_mode);
        ui.label(RichText::new(title).font(bold(18.0)).color(ink));
        ui.weak(count);
        if shelf.sighted > 0 {
            let sighted = ctx.say(&msg!("finds-sighted", sighted = shelf.sighted));
            ui.weak(format!("{} {sighted}", icons::BINOCULARS));
        }
    });
    ui.add_space(4.0);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_tier_leaves_a_card_alone_on_a_row() {
        for shelf in Shelves::of(&Finds::default(), &BTreeSet::new()).all {
            for columns in COLUMN_COUNTS {
                let left_over = shelf.keys.len() % usize::from(columns);
                assert_ne!(left_over, 1, "{:?} in {columns}", shelf.heading);
            }
        }
    }
}
