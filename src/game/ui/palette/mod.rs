//! The palette: thumbnails by kind, searchable, and animated under the pointer.

mod shelf;
mod tiles;

use std::collections::HashMap;
use std::path::PathBuf;

use bevy_egui::egui::{self, RichText, Ui};

use self::shelf::shelf_ui;
use self::tiles::{paint_tile, pick, tiles_ui};
use super::context::{UiContext, is_submitted};
use super::game_state::GameState;
use crate::analysis::speed;
use crate::catalog::{Entry, Kind, by_id, entries};
use crate::game::action::{FileAction, Purpose, ToolAction};
use crate::game::files::file_name;
use crate::game::library::{Library, Shelf};
use crate::game::thumbnail::Thumbnail;
use crate::job_control::JobControl;
use crate::life::{Options, Universe};
use crate::text::{grouped, msg};

const FAVOURITES: [&str; 6] = [
    "glider",
    "gosper-glider-gun",
    "pulsar",
    "lwss",
    "r-pentomino",
    "pentadecathlon",
];
const KINDS: [Kind; 7] = [
    Kind::Spaceship,
    Kind::Gun,
    Kind::Oscillator,
    Kind::StillLife,
    Kind::Methuselah,
    Kind::Growth,
    Kind::Other,
];
const PREVIEW_SPEED: f64 = 9.0;
/// A preview that doesn't repeat starts again after this many generations.
const PREVIEW_LENGTH: u64 = 180;

#[derive(Clone, Debug, Default, PartialEq, Hash)]
enum Filter {
    #[default]
    All,
    Kind(Kind),
    Folder(PathBuf),
}

#[derive(Default)]
pub struct Palette {
    search: String,
    filter: Filter,
    /// How many folders there were last frame, to show a new one at once.
    folder_count: Option<usize>,
    terms: HashMap<&'static str, String>,
    thumbnails: HashMap<&'static str, Thumbnail>,
    /// The entry under the pointer, since when, and its run.
    preview: Option<(&'static str, f64, Universe)>,
}

impl Palette {
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        game: &GameState,
        library: &mut Library,
    ) {
        ui.add_space(2.0);
        let field = self.search_ui(ui, ctx);
        self.filter_ui(ui, ctx);
        let query = self.search.trim().to_lowercase();
        let groups = self.matching(&query);
        if let Some(&first) = groups
            .iter()
            .flat_map(|(_, found)| found)
            .min_by_key(|entry| ctx.say(&entry.name()).to_lowercase() != query)
            && is_submitted(&field)
            && !query.is_empty()
        {
            ctx.send(ToolAction::Pick(first));
            self.search.clear();
        }
        egui::ScrollArea::vertical()
            .id_salt((&query, &self.filter))
            .auto_shrink(false)
            .show(ui, |ui| {
                if query.is_empty() && self.filter == Filter::All {
                    self.group_ui(
                        ui,
                        ctx,
                        game,
                        "favourites",
                        FAVOURITES.into_iter().filter_map(by_id).collect(),
                    );
                }
                let (shelves, filter) = (std::mem::take(&mut library.shelves), self.filter.clone());
                let is_shown = |shelf: &&Shelf| {
                    filter == Filter::All
                        || matches!(&filter, Filter::Folder(folder) if *folder == shelf.folder)
                };
                let mut shown: usize = groups.iter().map(|(_, found)| found.len()).sum();
                shown += shelves
                    .first()
                    .filter(is_shown)
                    .map_or(0, |mine| shelf_ui(ui, ctx, library, mine, &query, true));
                for (kind, found) in groups {
                    self.group_ui(ui, ctx, game, kind.id(), found);
                }
                for shelf in shelves.iter().skip(1).filter(is_shown) {
                    shown += shelf_ui(ui, ctx, library, shelf, &query, false);
                }
                library.shelves = shelves;
                if shown == 0 && !query.is_empty() {
                    ui.weak(ctx.word("search-nothing"));
                }
                ui.add_space(6.0);
                ctx.send_if(
                    &ctx.button(ui, "add-folder", ""),
                    FileAction::Ask(Purpose::Folder),
                );
            });
    }

    fn search_ui(&mut self, ui: &mut Ui, ctx: &UiContext) -> egui::Response {
        const CROSS: f32 = 24.0;
        let field = egui::TextEdit::singleline(&mut self.search).hint_text(ctx.word("search"));
        let margin = egui::Margin {
            left: 8,
            right: CROSS as i8,
            top: 5,
            bottom: 5,
        };
        let field = ui.add(field.desired_width(f32::INFINITY).margin(margin));
        if ui.input(|input| input.key_pressed(egui::Key::Slash)) && !ui.ctx().text_edit_focused() {
            self.search.clear();
            field.request_focus();
        }
        let corner = field.rect.with_min_x(field.rect.right() - CROSS);
        if !self.search.is_empty()
            && ui
                .place(corner, egui::Button::new("×").frame(false))
                .clicked()
        {
            self.search.clear();
        }
        field
    }

    fn filter_ui(&mut self, ui: &mut Ui, ctx: &UiContext) {
        let folders = &ctx.settings.folders;
        match self.folder_count.replace(folders.len()).zip(folders.last()) {
            Some((before, newest)) if before < folders.len() => {
                (self.filter, self.search) = (Filter::Folder(newest.clone()), String::new())
            }
            _ if matches!(&self.filter, Filter::Folder(folder) if !folders.contains(folder)) => {
                self.filter = Filter::All
            }
            _ => {}
        }
        let name = |filter: &Filter| match filter {
            Filter::All => ctx.word("kind-all"),
            Filter::Kind(kind) => ctx.word(&format!("kind-{}", kind.id())),
            Filter::Folder(folder) => format!("🗀 {}", file_name(folder)),
        };
        let menu = egui::ComboBox::from_id_salt("kind")
            .width(ui.available_width())
            .truncate()
            .height(400.0);
        menu.selected_text(name(&self.filter)).show_ui(ui, |ui| {
            for filter in [Filter::All]
                .into_iter()
                .chain(KINDS.map(Filter::Kind))
                .chain(folders.iter().cloned().map(Filter::Folder))
            {
                let label = name(&filter);
                ui.selectable_value(&mut self.filter, filter, label);
            }
        });
    }

    fn matching(&mut self, query: &str) -> Vec<(Kind, Vec<&'static Entry>)> {
        let mut is_match = |entry: &&'static Entry| {
            query.is_empty()
                || self
                    .terms
                    .entry(&entry.id)
                    .or_insert_with(|| entry.search_terms())
                    .contains(query)
        };
        let kinds = KINDS
            .into_iter()
            .filter(|&kind| self.filter == Filter::All || self.filter == Filter::Kind(kind));
        kinds
            .map(|kind| {
                (
                    kind,
                    entries()
                        .iter()
                        .filter(|entry| entry.kind == kind)
                        .filter(&mut is_match)
                        .collect(),
                )
            })
            .collect()
    }

    fn group_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &mut UiContext,
        game: &GameState,
        id: &str,
        members: Vec<&'static Entry>,
    ) {
        if members.is_empty() {
            return;
        }
        ui.add_space(6.0);
        ui.weak(ctx.word(&format!("kind-{id}")));
        let held = game
            .tools
            .held
            .as_ref()
            .and_then(|held| held.entry)
            .map(|entry| &entry.id);
        tiles_ui(ui, id, members.len(), |ui, at, response| {
            let entry = members[at];
            let moving =
                (response.hovered() && !ctx.settings.calm).then(|| self.animate(ui, entry));
            let still = self
                .thumbnails
                .entry(&entry.id)
                .or_insert_with(|| Thumbnail::of(&entry.pattern().cells));
            paint_tile(
                ui,
                ctx,
                &response,
                moving.as_ref().unwrap_or(still),
                ctx.say(&entry.name()),
                held == Some(&entry.id),
            );
            pick(ctx, &response, ToolAction::Pick(entry));
            response.on_hover_ui(|ui| facts_ui(ui, ctx, entry));
        });
    }

    fn animate(&mut self, ui: &Ui, entry: &'static Entry) -> Thumbnail {
        let (now, pattern) = (ui.input(|input| input.time), entry.pattern());
        let is_current = |(id, since, _): &(&str, f64, Universe)| {
            *id == entry.id && (now - since) * PREVIEW_SPEED < PREVIEW_LENGTH as f64
        };
        self.preview.take_if(|preview| !is_current(preview));
        let (_, since, universe) = self.preview.get_or_insert_with(|| {
            (
                &entry.id,
                now,
                Universe::new(
                    pattern,
                    Options {
                        threads: 1,
                        ..Options::default()
                    },
                ),
            )
        });
        let generation = ((now - *since) * PREVIEW_SPEED) as u64;
        let behind = num_bigint::BigUint::from(generation) - universe.generation();
        universe
            .advance(&behind, &JobControl::default(), None)
            .expect("a preview is far from every limit");
        ui.ctx().request_repaint();
        let cells = universe.cells();
        let home = pattern
            .cells
            .bounds()
            .filter(|_| entry.shift().is_none())
            .map(|bounds| bounds.grown(2));
        let area = match (entry.kind, home, cells.bounds()) {
            (Kind::Gun, Some(home), _) => {
                return Thumbnail::of_area(&cells.clipped(home.grown(4)), home.grown(4));
            }
            (_, Some(home), Some(now)) => Some(home.union(now)),
            (_, home, now) => home.or(now.map(|now| now.grown(1))),
        };
        area.map(|area| Thumbnail::of_area(&cells, area))
            .unwrap_or_default()
    }
}

fn facts_ui(ui: &mut Ui, ctx: &UiContext, entry: &Entry) {
    ui.label(RichText::new(ctx.say(&entry.name())).heading());
    ui.label(ctx.say(&entry.about()));
    let found = |who: &String| {
        msg!(
            "fact-found",
            who = entry
                .year
                .map_or(who.clone(), |year| format!("{who}, {year}"))
        )
    };
    let facts = [
        entry
            .period
            .filter(|&period| period > 1)
            .map(|period| msg!("fact-period", period = grouped(period))),
        entry
            .shift()
            .zip(entry.period)
            .map(|(shift, period)| msg!("fact-speed", speed = speed(shift, period))),
        entry
            .lifespan
            .map(|lifespan| msg!("fact-lifespan", generation = grouped(lifespan))),
        entry.discoverer.as_ref().map(found),
    ];
    for fact in facts.into_iter().flatten() {
        ui.weak(ctx.say(&fact));
    }
}
