//! The patterns that came with Golly, by folder, on a machine where it is installed.

use std::path::{MAIN_SEPARATOR, Path};

use bevy_egui::egui::{Align, RichText, Ui};

use crate::formats::golly_collection;
use crate::game::action::{FileAction, Purpose};
use crate::game::background::Background;
use crate::game::files::file_name;
use crate::game::library::{Library, Section, Shelf, scan_shelf, without_extension};
use crate::game::ui::context::UiContext;
use crate::game::ui::pages::card::{Card, card_grid_ui, section_ui};
use crate::game::ui::thumbnail::paint_thumbnail;

/// In points. There are hundreds of files, so their cards are smaller than the scenes'.
const MIN_CARD_WIDTH: f32 = 140.0;

#[derive(Default)]
pub(super) struct GollyCollection {
    has_begun_search: bool,
    search: Option<Background<Option<Shelf>>>,
    /// `None` until it is found, which it may never be.
    shelf: Option<Shelf>,
    /// The top folder whose files are shown. No file is read until the player picks one.
    open_folder: Option<String>,
}

impl GollyCollection {
    /// Shows nothing if Golly isn't installed. Returns whether the player has opened a file.
    pub(super) fn ui(&mut self, ui: &mut Ui, ctx: &mut UiContext, library: &mut Library) -> bool {
        self.continue_search();
        if self.search.is_some() {
            ui.ctx().request_repaint();
        }
        let Some(shelf) = &self.shelf else {
            return false;
        };
        let about = ctx.word("scenes-golly.about");
        section_ui(ui, &ctx.word("scenes-golly"), &about);
        folders_ui(ui, shelf, &mut self.open_folder);

        let mut has_opened = false;
        for section in &shelf.sections {
            if self.open_folder.as_deref() == Some(top_folder(section)) {
                has_opened |= files_ui(ui, ctx, library, section);
            }
        }
        has_opened
    }

    fn continue_search(&mut self) {
        if !self.has_begun_search {
            self.has_begun_search = true;
            self.search = Some(Background::start(|control| {
                golly_collection().map(|folder| scan_shelf(folder, control))
            }));
        }
        if let Some(found) = Background::take_result(&mut self.search) {
            self.shelf = found.unwrap_or_default();
        }
    }
}

/// The folder of the collection that `section` is, or lies in.
fn top_folder(section: &Section) -> &str {
    let mut names = section.heading.split(MAIN_SEPARATOR);
    names.next().unwrap_or_default()
}

fn folders_ui(ui: &mut Ui, shelf: &Shelf, open_folder: &mut Option<String>) {
    let mut folders: Vec<&str> = shelf.sections.iter().map(top_folder).collect();
    folders.retain(|folder| !folder.is_empty());
    folders.sort_unstable();
    folders.dedup();
    ui.horizontal_wrapped(|ui| {
        for folder in folders {
            let is_open = open_folder.as_deref() == Some(folder);
            let button = ui.selectable_label(is_open, folder);
            if button.clicked() {
                // The buttons end the page, so the files would appear out of sight.
                button.scroll_to_me(Some(Align::Min));
                *open_folder = (!is_open).then(|| folder.to_owned());
            }
        }
    });
}

/// Returns whether the player has opened one of the files.
fn files_ui(ui: &mut Ui, ctx: &mut UiContext, library: &mut Library, section: &Section) -> bool {
    ui.label(RichText::new(section.heading.replace(MAIN_SEPARATOR, " / ")).strong());
    let files: Vec<&Path> = section.matching("").collect();
    let mut has_opened = false;
    card_grid_ui(ui, files.len(), MIN_CARD_WIDTH, |ui, index, width| {
        let path = files[index];
        if file_ui(ui, ctx, library, path, width) {
            ctx.send(FileAction::Chosen(Purpose::Open, path.to_owned()));
            has_opened = true;
        }
    });
    has_opened
}

/// Returns whether it was clicked. A file that can't be read is dim, and says why.
fn file_ui(ui: &mut Ui, ctx: &UiContext, library: &mut Library, path: &Path, width: f32) -> bool {
    let name = file_name(path);
    let preview = library.previews.get(path);
    let problem = preview.and_then(|preview| preview.as_ref().err());
    let card = Card {
        title: without_extension(&name).replace(['-', '_'], " "),
        is_dim: problem.is_some(),
        ..Card::default()
    };
    let response = card.ui(ui, ctx, width, |painter, area| {
        if let Some(Ok((thumbnail, _))) = preview {
            paint_thumbnail(painter, ctx, area, thumbnail);
        }
    });
    let tip = problem.map_or(name, |problem| ctx.say(problem));
    if preview.is_none() && ui.is_rect_visible(response.rect) {
        library.wanted.push(path.to_owned());
    }
    response.on_hover_text(tip).clicked()
}
