//! The hunt's two lists: the kinds of object, rarest first, and the longest-lived soups.

use std::sync::Arc;

use bevy_egui::egui::{Event, Response, ScrollArea, Ui};
use egui_phosphor::regular as icons;
use rustc_hash::FxHashMap;

use super::row::{ROW_HEIGHT, row_ui};
use crate::analysis::{Find, LongLived, SoupSource, SoupTally};
use crate::catalog::object_name;
use crate::game::action::{Action, TabAction};
use crate::game::board::Board;
use crate::game::collection::{CollectionAction, FindKey, Finds};
use crate::game::hunt::{Hunt, HuntReport};
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;
use crate::game::ui::widgets::group_ui;
use crate::life::{Cells, Rule};
use crate::text::{UserMessage, grouped, msg};

/// The most pictures kept, which is several windows full.
const MAX_THUMBNAILS: usize = 256;
/// For how many seconds the rows hold still after the pointer has moved over them. A pointer that
/// has only been left there, as it is after a click on Start, must not hide new finds.
const HOLD_TIME: f64 = 2.0;

/// What a row shows a picture of.
#[derive(PartialEq, Eq, Hash)]
enum Subject {
    Object(Arc<str>),
    Soup(u64),
}

#[derive(Default)]
pub struct FindList {
    shows_longest_lived: bool,
    /// The report that gives the rows and their order, and the hunt's revision when it was taken.
    order: Arc<HuntReport>,
    revision: u64,
    /// Whether a row had the keyboard's focus in the last frame.
    has_focus: bool,
    /// The time until which the pointer holds the rows still, in seconds by egui's clock.
    held_until: f64,
    thumbnails: FxHashMap<Subject, Thumbnail>,
}

impl FindList {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        source: &SoupSource,
        hunt: &Hunt,
        finds: &Finds,
    ) {
        self.choice_ui(ui, ctx);

        // While the player is choosing a row, only the numbers change.
        let holds_still = (self.is_held_by_pointer(ui) || self.has_focus) && self.row_count() > 0;
        if !holds_still && self.revision != hunt.revision() {
            self.order = Arc::clone(hunt.report());
            self.revision = hunt.revision();
        }
        if self.thumbnails.len() > MAX_THUMBNAILS {
            self.thumbnails.clear();
        }

        self.has_focus = false;
        let row_count = self.row_count();
        if row_count == 0 {
            ui.weak(ctx.word("hunt-nothing-yet"));
            return;
        }
        let order = Arc::clone(&self.order);
        let latest = &hunt.report().tally;
        let scroll_area = ScrollArea::vertical()
            .id_salt(("hunt-list", self.shows_longest_lived))
            .auto_shrink(false);
        scroll_area.show_rows(ui, ROW_HEIGHT, row_count, |ui, visible_rows| {
            for index in visible_rows {
                let row = if self.shows_longest_lived {
                    self.long_lived_ui(ui, ctx, source, order.tally.longest_lived[index])
                } else {
                    self.find_ui(ui, ctx, source, &order.rarest_first[index], latest, finds)
                };
                self.has_focus |= row.has_focus();
            }
        });
    }

    fn is_held_by_pointer(&mut self, ui: &Ui) -> bool {
        if !ui.rect_contains_pointer(ui.available_rect_before_wrap()) {
            return false;
        }
        let is_movement =
            |event: &Event| matches!(event, Event::PointerMoved(_) | Event::MouseWheel { .. });
        let now = ui.input(|input| input.time);
        if ui.input(|input| input.pointer.any_down() || input.events.iter().any(is_movement)) {
            self.held_until = now + HOLD_TIME;
        }
        let is_held = now < self.held_until;
        if is_held {
            // A paused hunt would not wake the game to show its last finds.
            ui.ctx()
                .request_repaint_after_secs((self.held_until - now) as f32);
        }
        is_held
    }

    fn choice_ui(&mut self, ui: &mut Ui, ctx: &UiContext) {
        group_ui(ui, |ui| {
            let is_longest = self.shows_longest_lived;
            let rarest = ctx.choice_button(ui, "hunt-rarest", "", None, !is_longest);
            let longest = ctx.choice_button(ui, "hunt-longest", "", None, is_longest);
            if rarest.clicked() || longest.clicked() {
                self.shows_longest_lived = longest.clicked();
            }
        });
    }

    fn row_count(&self) -> usize {
        if self.shows_longest_lived {
            self.order.tally.longest_lived.len()
        } else {
            self.order.rarest_first.len()
        }
    }

    fn find_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        source: &SoupSource,
        listed: &Find,
        latest: &SoupTally,
        finds: &Finds,
    ) -> Response {
        let find = latest.find(&listed.apgcode).unwrap_or(listed);
        let rule = Rule::from(source.rule);
        let subject = Subject::Object(Arc::clone(&find.apgcode));
        let thumbnail = self.thumbnails.entry(subject).or_insert_with(|| {
            let first_phase: Cells = find.orbit.phases[0].iter().copied().collect();
            Thumbnail::of(&first_phase, &rule)
        });
        let object = object_name(&find.apgcode, &find.orbit, &rule);
        let name = ctx.say(&object);
        let rarity = ctx.say(&rarity(find.soups, latest.soups));
        let note = format!("{rarity} · ×{}", ctx.language.number(find.count));

        let key = FindKey::new(source.rule, &find.apgcode);
        let record = finds.get(&key);
        let can_watch =
            record.is_some_and(|record| record.board.is_some() && record.appearance.is_some());
        let mut watch = None;
        let row = row_ui(ui, ctx, thumbnail, &name, &note, |ui| {
            if can_watch {
                watch = Some(ctx.bare_icon_button(ui, "finds-watch", icons::EYE, None));
            }
        });
        self.has_focus |= watch.as_ref().is_some_and(Response::has_focus);
        if watch.is_some_and(|button| button.clicked()) {
            ctx.send(Action::Collection(CollectionAction::Watch(key)));
        }
        let row = row.on_hover_ui(|ui| {
            ui.strong(name.as_str());
            ui.label(note.as_str());
            ui.weak(&*find.apgcode);
            ui.label(ctx.word("hunt-open-find"));
        });
        if row.clicked() {
            open_soup(ctx, source, find.first_soup, object);
        }
        row
    }

    fn long_lived_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        source: &SoupSource,
        entry: LongLived,
    ) -> Response {
        let known = self.thumbnails.entry(Subject::Soup(entry.soup));
        let thumbnail = known.or_insert_with(|| {
            let soup = source.pattern(entry.soup);
            Thumbnail::of(&soup.cells, &soup.rule)
        });
        let lifespan = msg!(
            "hunt-lifespan",
            count = entry.lifespan,
            shown = grouped(entry.lifespan)
        );
        let name = ctx.say(&lifespan);
        let note = ctx.say(&msg!("hunt-soup-number", number = grouped(entry.soup + 1)));

        let row = row_ui(ui, ctx, thumbnail, &name, &note, |_| {});
        let row = row.on_hover_text(ctx.word("hunt-open-soup"));
        if row.clicked() {
            open_soup(ctx, source, entry.soup, lifespan);
        }
        row
    }
}

/// How rare something is that `with_it` soups out of `all` have left.
fn rarity(with_it: u64, all: u64) -> UserMessage {
    if with_it * 2 > all {
        return msg!("hunt-most-soups");
    }
    let one_in = (all as f64 / with_it as f64).round() as u64;
    msg!("hunt-one-in", soups = grouped(one_in))
}

/// The soup is named after its `feat`. Its notes say where it came from, to find it again.
fn open_soup(ctx: &mut UiContext, source: &SoupSource, index: u64, feat: UserMessage) {
    let title = msg!("hunt-soup-of", name = feat);
    let origin = msg!(
        "hunt-soup-origin",
        number = grouped(index + 1),
        symmetry = source.symmetry.name(),
        seed = source.seed.to_string()
    );
    let mut soup = source.pattern(index);
    // Notes end up in files and in the window's title, where the panels' line rules would show.
    soup.notes.name = ctx.language.say(&title);
    soup.notes.comments = ctx.language.say(&origin);
    ctx.send(TabAction::Open(Box::new(Board::of(soup))));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::SoupSymmetry;
    use crate::text::Language;

    #[test]
    fn a_soups_notes_are_plain_text_in_chinese() {
        let mut ctx = UiContext::for_test(Language::Zh);
        let source = SoupSource::new(&Rule::default(), SoupSymmetry::default(), 1).unwrap();
        open_soup(&mut ctx, &source, 0, msg!("verbatim", text = "xs4_33"));
        let Some(Action::Tab(TabAction::Open(board))) = ctx.actions.first() else {
            panic!("{:?}", ctx.actions);
        };
        let notes = &board.pattern.notes;
        assert_eq!(notes.name, "随机汤：xs4_33");
        assert!(notes.comments.ends_with("随机汤。"), "{}", notes.comments);
    }

    #[test]
    fn rarity_is_one_in_at_least_two() {
        assert_eq!(rarity(3, 10_000).to_string(), "1 in 3,333 soups");
        assert_eq!(rarity(50, 100).to_string(), "1 in 2 soups");
        assert_eq!(rarity(51, 100).to_string(), "In most soups");
    }
}
