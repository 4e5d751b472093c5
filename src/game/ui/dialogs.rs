//! The windows that open over the board. The game runs on behind them.

use bevy_egui::egui::{self, Align2, Context, Key, Rect, TextEdit, Ui};

use super::game::Game;
use super::help::help_ui;
use super::kit::{Kit, colour, field_ui, is_submitted};
use super::state::Own;
use crate::game::action::{Edit, FileAction, Purpose, TimeAction};
use crate::life::{Notes, parse_generations};

/// Returns whether the window stays open. `contents` returns whether it is finished with.
fn window(
    ctx: &Context,
    board: Rect,
    (id, title): (&str, String),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let mut is_open = true;
    let screen = ctx.viewport_rect();
    let window = egui::Window::new(title)
        .id(egui::Id::new(id))
        .open(&mut is_open)
        .collapsible(false)
        .resizable(false)
        .fade_in(false);
    let shown = window.pivot(Align2::CENTER_CENTER).default_pos(board.center()).show(ctx, |ui| {
        ui.set_width(width.min(screen.width() - 50.0));
        let height = screen.height() - 110.0;
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents).inner
    });
    is_open && shown.and_then(|shown| shown.inner) != Some(true) && !ctx.input(|input| input.key_pressed(Key::Escape))
}

/// A field and a button. Returns whether the text was submitted.
fn prompt_ui(ui: &mut Ui, kit: &Kit, text: &mut String, button: &str) -> bool {
    let takes_focus = text.is_empty() && ui.memory(|memory| memory.focused().is_none());
    ui.horizontal(|ui| is_submitted(&field_ui(ui, text, takes_focus, 210.0)) | kit.button(ui, button, "").clicked())
        .inner
        && !text.trim().is_empty()
}

pub fn dialogs_ui(ctx: &Context, board: Rect, kit: &mut Kit, game: &Game, own: &mut Own) {
    let panels = &mut *own.panels;
    let named = |id: &'static str, kit: &Kit| (id, kit.title(id));
    panels.help = panels.help
        && window(ctx, board, named("help", kit), 560.0, |ui| {
            help_ui(ui, kit);
            false
        });
    panels.notes = panels.notes
        && window(ctx, board, named("about-pattern", kit), 440.0, |ui| {
            notes_ui(ui, kit, &game.grid.pattern.notes);
            false
        });
    panels.rule.take_if(|picker| {
        !window(ctx, board, named("rule-title", kit), 420.0, |ui| {
            picker.ui(ui, kit, &game.grid);
            false
        })
    });
    panels.go_to.take_if(|text| !window(ctx, board, named("go-to", kit), 320.0, |ui| go_to_ui(ui, kit, text)));
    panels.keep_as.take_if(|name| {
        !window(ctx, board, named("keep", kit), 320.0, |ui| {
            ui.label(kit.word("notes-name"));
            prompt_ui(ui, kit, name, "save")
                .then(|| kit.send(FileAction::KeepSelection(name.trim().to_owned())))
                .is_some()
        })
    });
    let closed = own.files.dialog.browsing.take_if(|&mut purpose| {
        let title = kit.title(match purpose {
            Purpose::Open | Purpose::Hold => "open",
            Purpose::Save => "save-as",
            Purpose::Png => "export-png",
            Purpose::Gif => "export-gif",
            Purpose::Folder => "add-folder",
        });
        !window(ctx, board, ("browser", title), 440.0, |ui| {
            panels
                .browser
                .ui(ui, kit, purpose, &game.grid.pattern)
                .map(|path| kit.send(FileAction::Chosen(purpose, path)))
                .is_some()
        })
    });
    if closed.is_some() {
        panels.browser.close();
    }
}

fn go_to_ui(ui: &mut Ui, kit: &mut Kit, text: &mut String) -> bool {
    let is_asked = prompt_ui(ui, kit, text, "go");
    match parse_generations(text) {
        Ok(generation) if is_asked => {
            kit.send(TimeAction::GoTo(generation));
            return true;
        }
        Ok(generation) => ui.weak(kit.language.number(generation)),
        Err(_) if text.is_empty() => ui.weak("1000    1e9    2^40"),
        Err(problem) => ui.colored_label(colour(kit.colours.accent), kit.say(&problem)),
    };
    false
}

fn notes_ui(ui: &mut Ui, kit: &mut Kit, current: &Notes) {
    let mut notes = current.clone();
    for (id, text) in [("notes-name", &mut notes.name), ("notes-author", &mut notes.author)] {
        ui.weak(kit.word(id));
        field_ui(ui, text, false, f32::INFINITY);
    }
    ui.weak(kit.word("notes-comments"));
    ui.add(TextEdit::multiline(&mut notes.comments).desired_width(f32::INFINITY).desired_rows(6));
    if notes != *current {
        kit.send(Edit::SetNotes(notes));
    }
}
