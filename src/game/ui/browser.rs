//! The game's own file browser, for systems with no file dialog.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{Button, Label, Response, ScrollArea, Ui};

use super::context::UiContext;
use super::style::WIDGET_HEIGHT;
use super::widgets::{is_anything_focused, is_submitted, text_field_ui};
use crate::formats::cannot_open;
use crate::game::action::Purpose;
use crate::game::files::Question;
use crate::game::library::{looks_like_pattern, looks_like_rule};
use crate::text::msg;

const LIST_HEIGHT: f32 = 220.0;
const NAME_FIELD_WIDTH: f32 = 290.0;

/// The state of the browser's window. Only the folder is kept from one opening to the next.
#[derive(Default)]
pub struct Browser {
    /// `None` until the browser is first opened, in the working directory.
    folder: Option<PathBuf>,
    /// What is in the folder, or `None` if it has yet to be read.
    entries: Option<Vec<FolderEntry>>,
    /// What the rest of the state is about. `None` while the browser is closed.
    question: Option<Question>,
    /// The text in the name field.
    name: String,
    /// The file to write exists already, and choosing it once more will replace it.
    is_confirming_overwrite: bool,
    /// The file to read doesn't exist.
    is_file_missing: bool,
}

/// A file or a subfolder in the list.
struct FolderEntry {
    path: PathBuf,
    is_file: bool,
}

impl FolderEntry {
    fn name(&self) -> Cow<'_, str> {
        self.path.file_name().unwrap_or_default().to_string_lossy()
    }
}

/// What the player has asked for in this frame. It is done after everything has been drawn.
#[derive(Default)]
struct Request {
    folder_to_enter: Option<PathBuf>,
    is_name_chosen: bool,
}

impl Browser {
    pub fn close(&mut self) {
        let folder = self.folder.take();
        *self = Self {
            folder,
            ..Self::default()
        };
    }

    fn open(&mut self, question: &Question) {
        let folder = question.folder.clone().or(self.folder.take());
        *self = Self {
            folder,
            question: Some(question.clone()),
            name: question.suggested_name.clone(),
            is_confirming_overwrite: question.is_about_replacing,
            ..Self::default()
        };
    }

    /// Returns the path once one is chosen.
    pub fn ui(&mut self, ui: &mut Ui, ctx: &UiContext, question: &Question) -> Option<PathBuf> {
        let purpose = question.purpose;
        // One question may take another's place with no closing in between.
        let has_just_opened = self.question.as_ref() != Some(question);
        if has_just_opened {
            self.open(question);
        }
        let folder = self.folder.get_or_insert_with(working_directory).clone();

        let mut request = Request::default();
        ui.horizontal(|ui| location_ui(ui, ctx, &folder, &mut request));
        self.list_ui(ui, &folder, purpose, &mut request);
        ui.horizontal(|ui| self.name_ui(ui, ctx, purpose, has_just_opened, &mut request));
        self.note_ui(ui, ctx, purpose);

        if request.is_name_chosen {
            let path = resolve_name(&folder, &self.name);
            if path.is_dir() && purpose != Purpose::Folder {
                request.folder_to_enter = Some(path);
                self.name.clone_from(&question.suggested_name);
            } else if let Some(accepted) = self.accept(path, purpose, question.extension) {
                return Some(accepted);
            }
        }
        if let Some(next_folder) = request.folder_to_enter {
            self.enter(next_folder);
        }
        None
    }

    fn list_ui(&mut self, ui: &mut Ui, folder: &Path, purpose: Purpose, request: &mut Request) {
        let entries = self.entries.get_or_insert_with(|| list_folder(folder));
        if purpose == Purpose::Folder {
            entries.retain(|entry| !entry.is_file);
        }
        let scroll_area = ScrollArea::vertical()
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink(false);
        scroll_area.show_rows(ui, WIDGET_HEIGHT, entries.len(), |ui, visible_rows| {
            for entry in &entries[visible_rows] {
                let row = entry_ui(ui, entry, &self.name);
                if !row.clicked() {
                    continue;
                }
                if entry.is_file {
                    self.name = entry.name().into_owned();
                    self.is_confirming_overwrite = false;
                    self.is_file_missing = false;
                    request.is_name_chosen = row.double_clicked();
                } else {
                    request.folder_to_enter = Some(entry.path.clone());
                }
            }
        });
    }

    /// The name field, and the button that chooses what is in it.
    fn name_ui(
        &mut self,
        ui: &mut Ui,
        ctx: &UiContext,
        purpose: Purpose,
        has_just_opened: bool,
        request: &mut Request,
    ) {
        let field = text_field_ui(ui, &mut self.name, has_just_opened, NAME_FIELD_WIDTH);
        // Otherwise what is typed after a click in the list would play on the board.
        let is_button_down = ui.input(|input| input.pointer.any_down());
        if !is_anything_focused(ui) && !is_button_down && !field.lost_focus() {
            field.request_focus();
        }
        if field.changed() {
            self.is_confirming_overwrite = false;
            self.is_file_missing = false;
        }
        let button = ctx.button(ui, self.button_id(purpose), None);
        if button.clicked() || is_submitted(&field) {
            request.is_name_chosen = true;
        }
    }

    fn button_id(&self, purpose: Purpose) -> &'static str {
        if self.is_confirming_overwrite {
            return "browser-replace";
        }
        match purpose {
            Purpose::Save | Purpose::Png | Purpose::Gif => "save",
            Purpose::Open | Purpose::Hold | Purpose::Folder => "browser-choose",
        }
    }

    /// The line under the name field.
    fn note_ui(&self, ui: &mut Ui, ctx: &UiContext, purpose: Purpose) {
        if self.is_confirming_overwrite {
            ui.colored_label(ctx.accent_colour(), ctx.word("browser-name-taken"));
        } else if purpose == Purpose::Save {
            ui.weak(ctx.word("browser-formats"));
        } else if self.is_file_missing {
            let problem = cannot_open(Path::new(&self.name), msg!("io-not-found"));
            ui.colored_label(ctx.accent_colour(), ctx.say(&problem));
        }
    }

    /// Returns the path to use, or `None` if the player has to be told or asked something first.
    fn accept(
        &mut self,
        path: PathBuf,
        purpose: Purpose,
        extension: Option<&str>,
    ) -> Option<PathBuf> {
        match extension {
            Some(extension) => self.accept_for_writing(purpose.complete(&path, extension)),
            None => self.accept_for_reading(path),
        }
    }

    fn accept_for_reading(&mut self, path: PathBuf) -> Option<PathBuf> {
        if !path.exists() {
            self.is_file_missing = true;
            return None;
        }
        Some(path)
    }

    fn accept_for_writing(&mut self, path: PathBuf) -> Option<PathBuf> {
        if path.exists() && !self.is_confirming_overwrite {
            self.is_confirming_overwrite = true;
            return None;
        }
        Some(path)
    }

    fn enter(&mut self, folder: PathBuf) {
        self.folder = Some(folder);
        self.entries = None;
        self.is_confirming_overwrite = false;
    }
}

/// The Up button and the folder's path.
fn location_ui(ui: &mut Ui, ctx: &UiContext, folder: &Path, request: &mut Request) {
    if ctx.button(ui, "browser-up", None).clicked() {
        request.folder_to_enter = folder.parent().map(PathBuf::from);
    }
    ui.add(Label::new(folder.display().to_string()).truncate());
}

fn entry_ui(ui: &mut Ui, entry: &FolderEntry, selected_name: &str) -> Response {
    let name = entry.name();
    let icon = if entry.is_file { "🗋" } else { "🗀" };
    let is_selected = name == selected_name;
    ui.add(Button::selectable(is_selected, format!("{icon} {name}")).truncate())
}

fn working_directory() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// The path that a typed name stands for. As in a shell, `~/` is the home folder.
fn resolve_name(folder: &Path, name: &str) -> PathBuf {
    if let Some(within_home) = name.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(within_home);
    }
    folder.join(name.trim())
}

/// Subfolders and then files, without the hidden ones. A folder that can't be read looks empty.
fn list_folder(folder: &Path) -> Vec<FolderEntry> {
    let Ok(listing) = std::fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    for item in listing.flatten() {
        if item.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        let path = item.path();
        let is_file = !path.is_dir();
        entries.push(FolderEntry { path, is_file });
    }
    // Patterns are told by content, so any file may be one, but the likely ones come first.
    entries.sort_by_cached_key(|entry| {
        let is_unlikely = !looks_like_pattern(&entry.path) && !looks_like_rule(&entry.path);
        (entry.is_file, is_unlikely, entry.path.clone())
    });
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    /// These tests only ask whether a path exists, so the package's own folder will do.
    fn in_package(name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
    }

    #[test]
    fn an_existing_file_must_be_chosen_twice_to_be_replaced() {
        let mut browser = Browser::default();
        let path = in_package("assets/windows/icon.png");
        let mut accept = || browser.accept(path.clone(), Purpose::Png, Some("png"));
        assert_eq!(accept(), None);
        assert_eq!(accept(), Some(path.clone()));
    }

    #[test]
    fn a_name_to_write_gets_an_extension_if_it_has_none() {
        let mut browser = Browser::default();
        let accepted = browser.accept(in_package("no-such-file"), Purpose::Png, Some("png"));
        assert_eq!(accepted, Some(in_package("no-such-file.png")));
    }

    #[test]
    fn a_file_to_read_must_exist() {
        let mut browser = Browser::default();
        let accepted = browser.accept(in_package("no-such-file"), Purpose::Open, None);
        assert_eq!(accepted, None);
        assert!(browser.is_file_missing);
    }
}
