//! The game's own file browser, for systems with no file dialog.

use std::path::PathBuf;

use bevy_egui::egui::{self, Button, Ui};

use super::context::{UiContext, colour, field_ui, is_submitted};
use crate::formats::cannot_open;
use crate::game::action::Purpose;
use crate::game::library::looks_like_pattern;
use crate::life::Pattern;
use crate::text::msg;

#[derive(Default)]
pub struct Browser {
    folder: Option<PathBuf>,
    /// Folders first. Each has whether it is a file, and its name.
    entries: Option<Vec<(bool, PathBuf)>>,
    /// `None` until the window opens.
    name: Option<String>,
    awaits_consent: bool,
    is_missing: bool,
}

impl Browser {
    pub fn close(&mut self) {
        *self = Self {
            folder: self.folder.take(),
            ..Self::default()
        };
    }

    /// Returns the path once one is chosen.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        purpose: Purpose,
        pattern: &Pattern,
    ) -> Option<PathBuf> {
        let folder = self
            .folder
            .get_or_insert_with(|| std::env::current_dir().unwrap_or_default())
            .clone();
        let is_new = self.name.is_none();
        let name = self
            .name
            .get_or_insert_with(|| purpose.suggested_name(pattern));
        let (mut enter, mut is_chosen) = (None, false);
        ui.horizontal(|ui| {
            if ctx.button(ui, "browser-up", "").clicked() {
                enter = folder.parent().map(PathBuf::from);
            }
            ui.add(egui::Label::new(folder.display().to_string()).truncate());
        });
        let entries = self.entries.get_or_insert_with(|| list(&folder));
        entries.retain(|(is_file, _)| !is_file || purpose != Purpose::Folder);
        egui::ScrollArea::vertical()
            .max_height(220.0)
            .min_scrolled_height(220.0)
            .auto_shrink(false)
            .show_rows(ui, 24.0, entries.len(), |ui, range| {
                for (is_file, path) in &entries[range] {
                    let label = path.file_name().unwrap_or_default().to_string_lossy();
                    let row = ui.add(
                        Button::selectable(
                            *name == label,
                            format!("{} {label}", if *is_file { "🗋" } else { "🗀" }),
                        )
                        .truncate(),
                    );
                    if row.clicked() && *is_file {
                        (*name, is_chosen, self.awaits_consent) =
                            (label.into_owned(), row.double_clicked(), false);
                    } else if row.clicked() {
                        enter = Some(path.clone());
                    }
                }
            });
        ui.horizontal(|ui| {
            let field = field_ui(ui, name, is_new, 290.0);
            // Otherwise what is typed after a click in the list would play on the board.
            if ui.memory(|memory| memory.focused().is_none())
                && !ui.input(|input| input.pointer.any_down())
                && !field.lost_focus()
            {
                field.request_focus();
            }
            self.awaits_consent &= !field.changed();
            self.is_missing &= !field.changed();
            let verb = match purpose {
                _ if self.awaits_consent => "browser-replace",
                Purpose::Save | Purpose::Png | Purpose::Gif => "save",
                Purpose::Open | Purpose::Hold | Purpose::Folder => "browser-choose",
            };
            is_chosen |= ctx.button(ui, verb, "").clicked();
            is_chosen |= is_submitted(&field);
        });
        if purpose == Purpose::Save {
            ui.weak(ctx.word("browser-formats"));
        } else if self.is_missing {
            ui.colored_label(
                colour(ctx.colours.accent),
                ctx.say(&cannot_open(name.as_ref(), msg!("io-not-found"))),
            );
        }
        let mut path = name
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map_or_else(|| folder.join(name.trim()), |(rest, home)| home.join(rest));
        if is_chosen && path.is_dir() && purpose != Purpose::Folder {
            (enter, *name) = (Some(path), purpose.suggested_name(pattern));
        } else if is_chosen && purpose.extension().is_none() && !path.exists() {
            self.is_missing = true;
        } else if is_chosen {
            if let Some(extension) = purpose.extension().filter(|_| path.extension().is_none()) {
                path.set_extension(extension);
            }
            if purpose.extension().is_none()
                || !path.exists()
                || std::mem::replace(&mut self.awaits_consent, true)
            {
                return Some(path);
            }
        }
        if enter.is_some() {
            (self.folder, self.entries, self.awaits_consent) = (enter, None, false);
        }
        None
    }
}

fn list(folder: &std::path::Path) -> Vec<(bool, PathBuf)> {
    let found = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let visible = found
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path());
    let mut entries: Vec<_> = visible.map(|path| (!path.is_dir(), path)).collect();
    // Patterns are told by content, so any file may be one, but the likely ones come first.
    entries
        .sort_by_cached_key(|(is_file, path)| (*is_file, !looks_like_pattern(path), path.clone()));
    entries
}
