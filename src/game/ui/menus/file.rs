//! The File menu.

use std::time::Duration;

use bevy_egui::egui::Ui;

use super::scrolling_menu_ui;
use crate::catalog::Preset;
use crate::game::action::{Action, Edit, FileAction, Purpose};
use crate::game::files::file_name;
use crate::game::storage::autosave;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::state::{AutosaveList, Panels};
use crate::text::{UserMessage, msg};

pub fn file_menu_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.menu_button(ctx.word("new"), |ui| new_board_ui(ui, ctx));
    if ctx.item(ui, "open", "Ctrl+O").clicked() {
        ctx.send(FileAction::Ask(Purpose::Open));
    }
    ui.add_enabled_ui(!ctx.settings.recent_files.is_empty(), |ui| {
        ui.menu_button(ctx.word("recent-files"), |ui| recent_files_ui(ui, ctx));
    });
    autosaves_menu_ui(ui, ctx, game, &mut panels.autosaves);
    ui.separator();

    save_and_export_ui(ui, ctx);
    ui.separator();

    if ctx.item(ui, "add-folder", "").clicked() {
        ctx.send(FileAction::Ask(Purpose::Folder));
    }
    ctx.checkbox(ui, "own-file-browser", |settings| {
        &mut settings.own_file_browser
    });
    ui.separator();

    if ctx.item(ui, "quit", "Ctrl+Q").clicked() {
        ctx.send(Action::Quit);
    }
}

fn new_board_ui(ui: &mut Ui, ctx: &mut UiContext) {
    if ctx.item(ui, "new-endless", "").clicked() {
        ctx.send(Edit::New(None));
    }
    ui.separator();
    for preset in Preset::ALL {
        let id = format!("preset-{}", preset.id());
        if ctx.item(ui, &id, "").clicked() {
            ctx.send(Edit::New(Some(preset)));
        }
    }
}

fn recent_files_ui(ui: &mut Ui, ctx: &mut UiContext) {
    for path in ctx.settings.recent_files.clone() {
        let button = ui.button(file_name(&path));
        if button.on_hover_text(path.display().to_string()).clicked() {
            ctx.send(FileAction::Chosen(Purpose::Open, path));
        }
    }
}

/// The folder is read when the submenu opens, and the list is forgotten when it closes.
fn autosaves_menu_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    cached: &mut Option<AutosaveList>,
) {
    let is_open = scrolling_menu_ui(ui, ctx.word("earlier-boards"), |ui| {
        let autosaves = cached.get_or_insert_with(|| autosave::list(&game.folders.autosaves()));
        for (path, saved_at) in autosaves.iter() {
            let age = saved_at.elapsed().unwrap_or_default();
            if ui.button(ctx.say(&age_message(age))).clicked() {
                ctx.send(FileAction::Restore(path.clone()));
            }
        }
    });
    if !is_open {
        *cached = None;
    }
}

/// An age in the largest unit that it has at least two of, since "1 hour" would be too vague.
fn age_message(age: Duration) -> UserMessage {
    let minutes = age.as_secs() / 60;
    let hours = minutes / 60;
    let days = hours / 24;
    if days >= 2 {
        msg!("days-ago", count = days)
    } else if hours >= 2 {
        msg!("hours-ago", count = hours)
    } else {
        msg!("minutes-ago", count = minutes)
    }
}

fn save_and_export_ui(ui: &mut Ui, ctx: &mut UiContext) {
    if ctx.item(ui, "save", "Ctrl+S").clicked() {
        ctx.send(FileAction::Save);
    }
    if ctx.item(ui, "save-as", "Ctrl+Shift+S").clicked() {
        ctx.send(FileAction::Ask(Purpose::Save));
    }
    if ctx.item(ui, "export-png", "").clicked() {
        ctx.send(FileAction::Ask(Purpose::Png));
    }
    if ctx.item(ui, "export-gif", "").clicked() {
        ctx.send(FileAction::Ask(Purpose::Gif));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_minutes(minutes: u64) -> UserMessage {
        age_message(Duration::from_secs(60 * minutes))
    }

    #[test]
    fn an_age_changes_unit_at_two_hours_and_at_two_days() {
        assert_eq!(after_minutes(119), msg!("minutes-ago", count = 119u64));
        assert_eq!(after_minutes(120), msg!("hours-ago", count = 2u64));
        assert_eq!(after_minutes(2879), msg!("hours-ago", count = 47u64));
        assert_eq!(after_minutes(2880), msg!("days-ago", count = 2u64));
    }
}
