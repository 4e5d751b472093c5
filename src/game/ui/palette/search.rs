//! The palette's search field and its filter by kind or folder.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy_egui::egui::{Button, ComboBox, Margin, Response, TextEdit, Ui};

use crate::catalog::{Entry, Kind};
use crate::game::files::file_name;
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;

/// The kinds, in the order that the palette shows them.
const KINDS: [Kind; 7] = [
    Kind::Spaceship,
    Kind::Gun,
    Kind::Oscillator,
    Kind::StillLife,
    Kind::Methuselah,
    Kind::Growth,
    Kind::Other,
];
/// The points at the right end of the field that are kept for the button that clears it.
const CLEAR_BUTTON_WIDTH: i8 = 24;
const FIELD_MARGIN: Margin = Margin {
    left: 8,
    right: CLEAR_BUTTON_WIDTH,
    top: 5,
    bottom: 5,
};

/// Which part of the palette is shown.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub enum Filter {
    #[default]
    All,
    Kind(Kind),
    Folder(PathBuf),
}

impl Filter {
    pub fn shows_folder(&self, folder: &Path) -> bool {
        match self {
            Self::All => true,
            Self::Kind(_) => false,
            Self::Folder(chosen) => chosen.as_path() == folder,
        }
    }

    fn shows_kind(&self, kind: Kind) -> bool {
        match self {
            Self::All => true,
            Self::Kind(chosen) => *chosen == kind,
            Self::Folder(_) => false,
        }
    }

    fn name(&self, ctx: &UiContext) -> String {
        match self {
            Self::All => ctx.word("kind-all"),
            Self::Kind(kind) => ctx.word(&format!("kind-{}", kind.id())),
            Self::Folder(folder) => format!("🗀 {}", file_name(folder)),
        }
    }
}

/// The built-in patterns of one kind that match a search.
pub struct Group {
    pub kind: Kind,
    pub entries: Vec<&'static Entry>,
}

/// What the player is looking for in the palette.
#[derive(Default)]
pub struct Search {
    pub filter: Filter,
    text: String,
    /// How many folders there were in the last frame, so that a new one can be shown at once.
    folder_count: Option<usize>,
    /// The text that each built-in pattern is found by, by its id. It is made on first use.
    search_terms: HashMap<&'static str, String>,
}

impl Search {
    /// The typed text in the form that is matched.
    pub fn query(&self) -> String {
        self.text.trim().to_lowercase()
    }

    pub fn clear_text(&mut self) {
        self.text.clear();
    }

    pub fn field_ui(&mut self, ui: &mut Ui, ctx: &UiContext) -> Response {
        let text_edit = TextEdit::singleline(&mut self.text)
            .hint_text(ctx.word("search"))
            .desired_width(f32::INFINITY)
            .margin(FIELD_MARGIN);
        let field = ui.add(text_edit);

        if ctx.is_pressed(Shortcut::Search) {
            self.text.clear();
            field.request_focus();
        }
        if !self.text.is_empty() {
            let button_left = field.rect.right() - f32::from(CLEAR_BUTTON_WIDTH);
            let button_area = field.rect.with_min_x(button_left);
            let button = ui.place(button_area, Button::new("×").frame(false));
            if button.clicked() {
                self.text.clear();
            }
        }
        field
    }

    /// It offers only the kinds that `entries` has.
    pub fn filter_ui(&mut self, ui: &mut Ui, ctx: &UiContext, entries: &[Entry]) {
        let has_kind = |kind: Kind| entries.iter().any(|entry| entry.kind == kind);
        if let Filter::Kind(kind) = self.filter
            && !has_kind(kind)
        {
            self.filter = Filter::All;
        }
        let folders = &ctx.settings.folders;
        self.track_folders(folders);
        let combo_box = ComboBox::from_id_salt("kind")
            .width(ui.available_width())
            .truncate()
            .height(400.0)
            .selected_text(self.filter.name(ctx));
        combo_box.show_ui(ui, |ui| {
            self.filter_choice_ui(ui, ctx, Filter::All);
            for kind in KINDS.into_iter().filter(|&kind| has_kind(kind)) {
                self.filter_choice_ui(ui, ctx, Filter::Kind(kind));
            }
            for folder in folders {
                self.filter_choice_ui(ui, ctx, Filter::Folder(folder.clone()));
            }
        });
    }

    fn filter_choice_ui(&mut self, ui: &mut Ui, ctx: &UiContext, filter: Filter) {
        let name = filter.name(ctx);
        ui.selectable_value(&mut self.filter, filter, name);
    }

    /// Turns the filter to a folder that has just been added, and away from one that is gone.
    fn track_folders(&mut self, folders: &[PathBuf]) {
        let has_new_folder = self.folder_count.is_some_and(|count| count < folders.len());
        self.folder_count = Some(folders.len());
        if has_new_folder && let Some(newest) = folders.last() {
            self.filter = Filter::Folder(newest.clone());
            self.text.clear();
        } else if let Filter::Folder(folder) = &self.filter
            && !folders.contains(folder)
        {
            self.filter = Filter::All;
        }
    }

    /// A group for each kind that the filter shows, even if nothing in it matches `query`.
    pub fn matching_groups(&mut self, entries: &'static [Entry], query: &str) -> Vec<Group> {
        let mut groups = Vec::new();
        for kind in KINDS {
            if self.filter.shows_kind(kind) {
                groups.push(self.matching_group(entries, kind, query));
            }
        }
        groups
    }

    fn matching_group(&mut self, entries: &'static [Entry], kind: Kind, query: &str) -> Group {
        let mut matching = Vec::new();
        for entry in entries {
            if entry.kind == kind && self.entry_matches(entry, query) {
                matching.push(entry);
            }
        }
        Group {
            kind,
            entries: matching,
        }
    }

    fn entry_matches(&mut self, entry: &'static Entry, query: &str) -> bool {
        if query.is_empty() {
            return true;
        }
        let slot = self.search_terms.entry(entry.id.as_str());
        let terms = slot.or_insert_with(|| entry.search_terms());
        terms.contains(query)
    }
}

/// The pattern that Enter picks: the one whose whole name is `query`, or else the first match.
pub fn best_match(ctx: &UiContext, groups: &[Group], query: &str) -> Option<&'static Entry> {
    let mut first = None;
    for group in groups {
        for &entry in &group.entries {
            if ctx.language.say(&entry.name()).to_lowercase() == query {
                return Some(entry);
            }
            if first.is_none() {
                first = Some(entry);
            }
        }
    }
    first
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filter_follows_a_folder_that_is_added_and_removed() {
        let folders = [PathBuf::from("old"), PathBuf::from("new")];
        let mut search = Search::default();

        // Folders that are there from the start don't count as added.
        search.track_folders(&folders[..1]);
        assert_eq!(search.filter, Filter::All);

        search.track_folders(&folders);
        assert_eq!(search.filter, Filter::Folder(PathBuf::from("new")));

        search.track_folders(&folders[..1]);
        assert_eq!(search.filter, Filter::All);
    }
}
