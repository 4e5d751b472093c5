//! The player's own files in the palette: My patterns, and added folders.

use std::path::Path;

use bevy_egui::egui::{Align2, FontId, Label, Response, RichText, Ui, vec2};

use super::GROUP_GAP;
use super::tiles::{PICTURE_HEIGHT, paint_tile, pick_if_clicked, tiles_ui};
use crate::game::action::{FileAction, Purpose};
use crate::game::files::file_name;
use crate::game::library::{Library, Shelf, without_extension};
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;

/// Where a shelf's files come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShelfKind {
    /// The selections that the player has kept.
    MyPatterns,
    AddedFolder,
}

/// The files of one subfolder that match a search.
struct MatchingSection<'a> {
    heading: &'a str,
    files: Vec<&'a Path>,
}

/// Returns how many files match.
pub fn shelf_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    library: &mut Library,
    shelf: &Shelf,
    kind: ShelfKind,
    query: &str,
) -> usize {
    let sections = matching_sections(shelf, query);
    // An added folder shows even when it is empty, so that it can be removed.
    let shows_when_empty = kind == ShelfKind::AddedFolder && query.is_empty();
    if sections.is_empty() && !shows_when_empty {
        return 0;
    }

    ui.add_space(GROUP_GAP);
    ui.horizontal(|ui| title_ui(ui, ctx, shelf, kind));
    if sections.is_empty() {
        ui.weak(ctx.word("folder-empty"));
    }
    for section in &sections {
        if !section.heading.is_empty() {
            heading_ui(ui, format!("🗀 {}", section.heading));
        }
        let id = (&shelf.folder, section.heading);
        tiles_ui(ui, id, section.files.len(), |ui, index, tile| {
            file_ui(ui, ctx, library, section.files[index], kind, tile);
        });
    }
    sections.iter().map(|section| section.files.len()).sum()
}

fn matching_sections<'a>(shelf: &'a Shelf, query: &str) -> Vec<MatchingSection<'a>> {
    let mut sections = Vec::new();
    for section in &shelf.sections {
        let files: Vec<&Path> = section.matching(query).collect();
        if !files.is_empty() {
            sections.push(MatchingSection {
                heading: &section.heading,
                files,
            });
        }
    }
    sections
}

fn title_ui(ui: &mut Ui, ctx: &mut UiContext, shelf: &Shelf, kind: ShelfKind) {
    match kind {
        ShelfKind::MyPatterns => heading_ui(ui, ctx.word("my-patterns")),
        ShelfKind::AddedFolder => {
            let remove = ui.small_button("×");
            if remove.on_hover_text(ctx.word("remove-folder")).clicked() {
                let folders = &mut ctx.settings.folders;
                folders.retain(|folder| *folder != shelf.folder);
            }
            heading_ui(ui, file_name(&shelf.folder));
        }
    }
}

fn heading_ui(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).weak()).truncate());
}

/// A click picks the pattern up, and a right click opens it as the whole board.
fn file_ui(
    ui: &Ui,
    ctx: &mut UiContext,
    library: &mut Library,
    path: &Path,
    kind: ShelfKind,
    tile: Response,
) {
    let preview = library.previews.get(path);
    if preview.is_none() && ui.is_rect_visible(tile.rect) {
        library.wanted.push(path.to_owned());
    }
    let blank = Thumbnail::default();
    let (thumbnail, pattern_name) = match preview {
        Some(Ok((thumbnail, pattern_name))) => (thumbnail, pattern_name.as_str()),
        Some(Err(_)) | None => (&blank, ""),
    };
    let problem = preview.and_then(|preview| preview.as_ref().err());

    let label = tile_label(path, pattern_name, kind);
    paint_tile(ui, ctx, &tile, thumbnail, label, false);
    if problem.is_some() {
        paint_warning_sign(ui, &tile);
    }

    let hold = FileAction::Chosen(Purpose::Hold, path.to_owned());
    pick_if_clicked(ctx, &tile, hold);
    if tile.secondary_clicked() {
        ctx.send(FileAction::Chosen(Purpose::Open, path.to_owned()));
    }
    tile.on_hover_ui(|ui| {
        if let Some(problem) = problem {
            ui.label(ctx.say(problem));
        } else {
            ui.label(format!("{pattern_name}\n{}", path.display()).trim());
            ui.weak(ctx.word("file-tile-hint"));
        }
    });
}

/// A kept selection goes by the name that the player gave it, and other files by their file names.
fn tile_label(path: &Path, pattern_name: &str, kind: ShelfKind) -> String {
    if kind == ShelfKind::MyPatterns && !pattern_name.is_empty() {
        pattern_name.to_owned()
    } else {
        without_extension(&file_name(path)).replace(['-', '_'], " ")
    }
}

fn paint_warning_sign(ui: &Ui, tile: &Response) {
    let picture_centre = tile.rect.center_top() + vec2(0.0, PICTURE_HEIGHT / 2.0);
    ui.painter().text(
        picture_centre,
        Align2::CENTER_CENTER,
        "⚠",
        FontId::proportional(20.0),
        ui.visuals().weak_text_color(),
    );
}
