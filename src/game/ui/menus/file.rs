//! The File menu.

use bevy_egui::egui::Ui;

use crate::catalog::Preset;
use crate::game::action::{Action, FileAction, Purpose, TabAction, TimeAction};
use crate::game::earlier_boards::EarlierBoards;
use crate::game::files::file_name;
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::export_dialog::ExportDialog;
use crate::game::ui::game_state::GameState;
use crate::game::ui::pages::Page;
use crate::game::ui::state::Panels;

pub fn file_menu_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    panels: &mut Panels,
    earlier_boards: &mut EarlierBoards,
) {
    ui.menu_button(ctx.word("new"), |ui| new_board_ui(ui, ctx));
    if ctx.item(ui, "open", Shortcut::Open).clicked() {
        ctx.send(FileAction::Ask(Purpose::Open));
    }
    ui.add_enabled_ui(!ctx.settings.recent_files.is_empty(), |ui| {
        ui.menu_button(ctx.word("recent-files"), |ui| recent_files_ui(ui, ctx));
    });
    if ctx.item(ui, "earlier-boards-item", None).clicked() {
        earlier_boards.is_open = true;
    }
    ui.separator();

    // These are about tabs and a board, which a page hides.
    let shows_board = panels.page == Page::Board;
    ui.add_enabled_ui(shows_board, |ui| {
        tabs_ui(ui, ctx, game);
        ui.separator();
        save_and_export_ui(ui, ctx, game, panels);
    });
    ui.separator();

    if ctx.item(ui, "add-folder", None).clicked() {
        ctx.send(FileAction::Ask(Purpose::Folder));
    }
    ctx.checkbox(ui, "own-file-browser", |settings| {
        &mut settings.own_file_browser
    });
    ui.separator();

    if ctx.item(ui, "quit", Shortcut::Quit).clicked() {
        ctx.send(Action::Quit);
    }
}

fn new_board_ui(ui: &mut Ui, ctx: &mut UiContext) {
    if ctx.item(ui, "new-endless", None).clicked() {
        ctx.send(TabAction::New(None));
    }
    ui.separator();
    for preset in Preset::ALL {
        let id = format!("preset-{}", preset.id());
        if ctx.item(ui, &id, None).clicked() {
            ctx.send(TabAction::New(Some(preset)));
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

fn tabs_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState) {
    if ctx.item(ui, "new-tab", Shortcut::NewTab).clicked() {
        ctx.send(TabAction::Add);
    }
    ui.add_enabled_ui(!game.grid.hides_answers(), |ui| {
        if ctx
            .item(ui, "duplicate-tab", Shortcut::DuplicateTab)
            .clicked()
        {
            ctx.send(TabAction::Duplicate);
        }
    });
    if ctx.item(ui, "close-tab", Shortcut::CloseTab).clicked() {
        ctx.send(TabAction::CloseShown);
    }
    ui.add_enabled_ui(game.tabs.can_reopen(), |ui| {
        if ctx.item(ui, "reopen-tab", Shortcut::ReopenTab).clicked() {
            ctx.send(TabAction::Reopen);
        }
    });
}

fn save_and_export_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if ctx.item(ui, "save", Shortcut::Save).clicked() {
        ctx.send(FileAction::Save);
    }
    if ctx.item(ui, "save-as", Shortcut::SaveAs).clicked() {
        ctx.send(FileAction::Ask(Purpose::Save));
    }
    ui.add_enabled_ui(!game.grid.hides_answers(), |ui| {
        if ctx.item(ui, "export-png", None).clicked() {
            open_export(ctx, panels, Purpose::Png);
        }
        if ctx.item(ui, "export-gif", None).clicked() {
            open_export(ctx, panels, Purpose::Gif);
        }
    });
}

fn open_export(ctx: &mut UiContext, panels: &mut Panels, purpose: Purpose) {
    // What is saved must be what the preview shows.
    ctx.send(TimeAction::Stop);
    panels.export = Some(ExportDialog::new(purpose));
}
