//! The palette: the patterns of the board's rule, by kind, searchable, and animated under the
//! pointer.

mod animation;
mod facts;
mod search;
mod shelf;
mod tiles;

use std::collections::HashMap;

use bevy_egui::egui::{Button, Response, RichText, ScrollArea, Ui, vec2};

use self::animation::Animation;
use self::facts::facts_ui;
use self::search::{Filter, Group, Search, best_match};
use self::shelf::{ShelfKind, shelf_ui};
use self::tiles::{paint_tile, pick_if_clicked, tiles_ui};
use super::animation::{PLAY_SECONDS, keeps_playing};
use super::context::UiContext;
use super::game_state::GameState;
use super::rule_picker::rule_name;
use super::widgets::{caption_ui, is_submitted};
use crate::catalog::{Entry, by_id, entries, entries_for};
use crate::game::action::{FileAction, Purpose, ToolAction};
use crate::game::library::Library;
use crate::game::thumbnail::Thumbnail;
use crate::life::Rule;
use crate::text::{UserMessage, msg};

/// The ids of the patterns that are also shown at the top of Life's long list.
const FAVOURITES: [&str; 6] = [
    "glider",
    "gosper-glider-gun",
    "pulsar",
    "lwss",
    "r-pentomino",
    "pentadecathlon",
];
/// The points above each heading.
const GROUP_GAP: f32 = 6.0;

/// The panel of patterns to place: the built-in ones, and the player's own files.
#[derive(Default)]
pub struct Palette {
    search: Search,
    /// The still picture of each built-in pattern that has been in view, by its id.
    thumbnails: HashMap<&'static str, Thumbnail>,
    /// The run of the pattern that was last under the pointer.
    animation: Option<Animation>,
    /// Whether the button with the rule's name has just been clicked.
    wants_rule_dialog: bool,
}

impl Palette {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        game: &GameState,
        library: &mut Library,
    ) {
        let rule = &game.grid.pattern().rule;
        let offered = entries_for(rule);
        ui.add_space(2.0);
        if !rule.is_life() {
            self.wants_rule_dialog |= rule_button_ui(ui, ctx, rule).clicked();
        }
        let field = self.search.field_ui(ui, ctx);
        self.search.filter_ui(ui, ctx, offered);
        let query = self.search.query();
        let groups = self.search.matching_groups(offered, &query);

        if is_submitted(&field)
            && !query.is_empty()
            && let Some(entry) = best_match(ctx, &groups, &query)
        {
            ctx.send(ToolAction::Pick(entry));
            self.search.clear_text();
        }

        // Each list and search has its own scroll position, so that a new one starts at the top.
        let first_id = offered.first().map(|entry| &entry.id);
        let scroll_area = ScrollArea::vertical()
            .id_salt((first_id, &query, &self.search.filter))
            .auto_shrink(false);
        scroll_area.show(ui, |ui| {
            let is_unfiltered = query.is_empty() && self.search.filter == Filter::All;
            if is_unfiltered && let Some(note) = note_on(rule, offered) {
                ui.label(RichText::new(ctx.say(&note)).small().weak());
            }
            if is_unfiltered && are_of_life(offered) {
                self.favourites_ui(ui, ctx, game);
            }
            let match_count = self.matches_ui(ui, ctx, game, library, &groups, &query);
            if match_count == 0 && !query.is_empty() {
                ui.weak(ctx.word("search-nothing"));
            }
            ui.add_space(GROUP_GAP);
            if ctx.button(ui, "add-folder", None).clicked() {
                ctx.send(FileAction::Ask(Purpose::Folder));
            }
        });
    }

    /// Whether the player has asked for the rule's dialog since the last call.
    pub fn take_rule_dialog_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_rule_dialog)
    }

    fn favourites_ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
        let favourites: Vec<&'static Entry> = FAVOURITES.into_iter().filter_map(by_id).collect();
        self.group_ui(ui, ctx, game, "favourites", &favourites);
    }

    /// My patterns, then the built-in ones, then the added folders. Returns how many tiles match.
    fn matches_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        game: &GameState,
        library: &mut Library,
        groups: &[Group],
        query: &str,
    ) -> usize {
        // The shelves are taken out so that their tiles can ask the library for previews.
        let shelves = std::mem::take(&mut library.shelves);
        let mut count = 0;
        if let Some(shelf) = shelves.first()
            && self.search.filter.shows_folder(&shelf.folder)
        {
            count += shelf_ui(ui, ctx, library, shelf, ShelfKind::MyPatterns, query);
        }
        for group in groups {
            self.group_ui(ui, ctx, game, group.kind.id(), &group.entries);
            count += group.entries.len();
        }
        for shelf in shelves.iter().skip(1) {
            if self.search.filter.shows_folder(&shelf.folder) {
                count += shelf_ui(ui, ctx, library, shelf, ShelfKind::AddedFolder, query);
            }
        }
        library.shelves = shelves;
        count
    }

    /// A heading and the tiles of some built-in patterns, or nothing if there are none.
    fn group_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        game: &GameState,
        id: &str,
        entries: &[&'static Entry],
    ) {
        if entries.is_empty() {
            return;
        }
        ui.add_space(GROUP_GAP);
        caption_ui(ui, &ctx.word(&format!("kind-{id}")));
        tiles_ui(ui, id, entries.len(), |ui, index, tile| {
            self.entry_ui(ui, ctx, game, entries[index], tile);
        });
    }

    fn entry_ui(
        &mut self,
        ui: &Ui,
        ctx: &mut UiContext,
        game: &GameState,
        entry: &'static Entry,
        tile: Response,
    ) {
        let name = ctx.say(&entry.name());
        let is_held = is_entry_held(game, entry);
        let may_play = tile.hovered() && !ctx.settings.calm;
        if may_play && keeps_playing(ui.ctx(), tile.id.with("play"), PLAY_SECONDS) {
            let thumbnail = self.animated_thumbnail(ui, entry);
            paint_tile(ui, ctx, &tile, &thumbnail, name, is_held);
        } else {
            let thumbnail = self.still_thumbnail(entry);
            paint_tile(ui, ctx, &tile, thumbnail, name, is_held);
        }
        ctx.spotlight.report(&entry.id, &tile);
        pick_if_clicked(ctx, &tile, ToolAction::Pick(entry));
        tile.on_hover_ui(|ui| facts_ui(ui, ctx, entry));
    }

    fn still_thumbnail(&mut self, entry: &'static Entry) -> &Thumbnail {
        let pattern = entry.pattern();
        self.thumbnails
            .entry(entry.id.as_str())
            .or_insert_with(|| Thumbnail::of(&pattern.cells, &pattern.rule))
    }

    fn animated_thumbnail(&mut self, ui: &Ui, entry: &'static Entry) -> Thumbnail {
        let now = ui.input(|input| input.time);
        let mut animation = match self.animation.take() {
            Some(animation) if animation.is_playing(entry, now) => animation,
            _ => Animation::start(entry, now),
        };
        let thumbnail = animation.advance_to(now);
        self.animation = Some(animation);
        thumbnail
    }
}

/// A button across the palette that names the rule.
fn rule_button_ui(ui: &mut Ui, ctx: &UiContext, rule: &Rule) -> Response {
    let label = ctx.say(&msg!("palette-rule", name = rule_name(ctx, rule)));
    let button = Button::new(label)
        .selected(true)
        .truncate()
        .min_size(vec2(ui.available_width(), 0.0));
    ctx.with_tooltip(ui.add(button), "palette-rule", None)
}

/// What to say if the patterns on offer are not the rule's own.
fn note_on(rule: &Rule, offered: &[Entry]) -> Option<UserMessage> {
    let follows_life = rule.base().is_some_and(|base| base.is_life());
    if offered.is_empty() {
        Some(msg!("palette-none"))
    } else if are_of_life(offered) && !follows_life {
        Some(msg!("palette-borrowed"))
    } else {
        None
    }
}

fn are_of_life(offered: &[Entry]) -> bool {
    std::ptr::eq(offered, entries())
}

fn is_entry_held(game: &GameState, entry: &Entry) -> bool {
    let held_entry = game.grid.tools.held.as_ref().and_then(|held| held.entry);
    held_entry.is_some_and(|held| held.id == entry.id)
}
