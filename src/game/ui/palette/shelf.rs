//! The player's own files in the palette: My patterns, and added folders.

use std::path::Path;

use bevy_egui::egui::{Align2, FontId, Label, Response, RichText, Ui, vec2};

use super::tiles::{PICTURE_HEIGHT, paint_tile, pick, tiles_ui};
use crate::game::action::{FileAction, Purpose};
use crate::game::files::file_name;
use crate::game::library::{Library, Shelf, without_extension};
use crate::game::thumbnail::Thumbnail;
use crate::game::ui::context::UiContext;

/// Returns how many files match.
pub fn shelf_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    library: &mut Library,
    shelf: &Shelf,
    query: &str,
    is_mine: bool,
) -> usize {
    let sections: Vec<(&str, Vec<&Path>)> = (shelf.sections.iter())
        .map(|section| {
            (
                section.heading.as_str(),
                section.matching(query).collect::<Vec<_>>(),
            )
        })
        .filter(|(_, files)| !files.is_empty())
        .collect();
    if sections.is_empty() && (is_mine || !query.is_empty()) {
        return 0;
    }
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if !is_mine
            && ui
                .small_button("×")
                .on_hover_text(ctx.word("remove-folder"))
                .clicked()
        {
            ctx.settings
                .folders
                .retain(|folder| *folder != shelf.folder);
        }
        let name = if is_mine {
            ctx.word("my-patterns")
        } else {
            file_name(&shelf.folder)
        };
        ui.add(Label::new(RichText::new(name).weak()).truncate());
    });
    if sections.is_empty() {
        ui.weak(ctx.word("folder-empty"));
    }
    for (heading, files) in &sections {
        if !heading.is_empty() {
            ui.add(Label::new(RichText::new(format!("🗀 {heading}")).weak()).truncate());
        }
        tiles_ui(ui, (&shelf.folder, heading), files.len(), |ui, at, tile| {
            file_ui(ui, ctx, library, files[at], tile, is_mine);
        });
    }
    sections.iter().map(|(_, files)| files.len()).sum()
}

fn file_ui(
    ui: &Ui,
    ctx: &mut UiContext,
    library: &mut Library,
    path: &Path,
    tile: Response,
    is_mine: bool,
) {
    let (preview, blank) = (library.previews.get(path), Thumbnail::default());
    if preview.is_none() && ui.is_rect_visible(tile.rect) {
        library.wanted.push(path.to_owned());
    }
    let (thumbnail, title) = preview
        .and_then(|preview| preview.as_ref().ok())
        .map_or((&blank, ""), |(picture, title)| (picture, title));
    let stem = || without_extension(&file_name(path)).replace(['-', '_'], " ");
    paint_tile(
        ui,
        ctx,
        &tile,
        thumbnail,
        if is_mine && !title.is_empty() {
            title.to_owned()
        } else {
            stem()
        },
        false,
    );
    if let Some(Err(_)) = preview {
        let middle = tile.rect.center_top() + vec2(0.0, PICTURE_HEIGHT / 2.0);
        ui.painter().text(
            middle,
            Align2::CENTER_CENTER,
            "⚠",
            FontId::proportional(20.0),
            ui.visuals().weak_text_color(),
        );
    }
    pick(
        ctx,
        &tile,
        FileAction::Chosen(Purpose::Hold, path.to_owned()),
    );
    if tile.secondary_clicked() {
        ctx.send(FileAction::Chosen(Purpose::Open, path.to_owned()));
    }
    tile.on_hover_ui(|ui| {
        if let Some(Err(problem)) = preview {
            ui.label(ctx.say(problem));
        } else {
            ui.label(format!("{title}\n{}", path.display()).trim());
            ui.weak(ctx.word("file-tile-hint"));
        }
    });
}
