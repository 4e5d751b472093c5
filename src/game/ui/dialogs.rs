//! The windows that open over the board. The game runs on behind them.

use bevy_egui::egui::{self, Align2, Context, Key, Rect, TextEdit, Ui};

use super::context::{UiContext, colour, field_ui, is_submitted};
use super::game_state::GameState;
use super::help::help_ui;
use super::state::PanelState;
use crate::game::action::{Edit, FileAction, Purpose, TimeAction};
use crate::life::{Notes, parse_generations};

/// Returns whether the window stays open. `contents` returns whether it is finished with.
fn window(
    egui_ctx: &Context,
    board: Rect,
    (id, title): (&str, String),
    width: f32,
    contents: impl FnOnce(&mut Ui) -> bool,
) -> bool {
    let mut is_open = true;
    let screen = egui_ctx.viewport_rect();
    let window = egui::Window::new(title)
        .id(egui::Id::new(id))
        .open(&mut is_open)
        .collapsible(false)
        .resizable(false)
        .fade_in(false);
    let shown = window
        .pivot(Align2::CENTER_CENTER)
        .default_pos(board.center())
        .show(egui_ctx, |ui| {
            ui.set_width(width.min(screen.width() - 50.0));
            let height = screen.height() - 110.0;
            egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, contents)
                .inner
        });
    is_open
        && shown.and_then(|shown| shown.inner) != Some(true)
        && !egui_ctx.input(|input| input.key_pressed(Key::Escape))
}

/// A field and a button. Returns whether the text was submitted.
fn prompt_ui(ui: &mut Ui, ctx: &UiContext, text: &mut String, button: &str) -> bool {
    let takes_focus = text.is_empty() && ui.memory(|memory| memory.focused().is_none());
    ui.horizontal(|ui| {
        is_submitted(&field_ui(ui, text, takes_focus, 210.0)) | ctx.button(ui, button, "").clicked()
    })
    .inner
        && !text.trim().is_empty()
}

pub fn dialogs_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    let panels = &mut *state.panels;
    let named = |id: &'static str, ctx: &UiContext| (id, ctx.title(id));
    panels.help = panels.help
        && window(egui_ctx, board, named("help", ctx), 560.0, |ui| {
            help_ui(ui, ctx);
            false
        });
    panels.notes = panels.notes
        && window(egui_ctx, board, named("about-pattern", ctx), 440.0, |ui| {
            notes_ui(ui, ctx, &game.grid.pattern.notes);
            false
        });
    panels.rule.take_if(|picker| {
        !window(egui_ctx, board, named("rule-title", ctx), 420.0, |ui| {
            picker.ui(ui, ctx, &game.grid);
            false
        })
    });
    panels.go_to.take_if(|text| {
        !window(egui_ctx, board, named("go-to", ctx), 320.0, |ui| {
            go_to_ui(ui, ctx, text)
        })
    });
    panels.keep_as.take_if(|name| {
        !window(egui_ctx, board, named("keep", ctx), 320.0, |ui| {
            ui.label(ctx.word("notes-name"));
            prompt_ui(ui, ctx, name, "save")
                .then(|| ctx.send(FileAction::KeepSelection(name.trim().to_owned())))
                .is_some()
        })
    });
    let closed = state.files.dialog.browsing.take_if(|&mut purpose| {
        let title = ctx.title(match purpose {
            Purpose::Open | Purpose::Hold => "open",
            Purpose::Save => "save-as",
            Purpose::Png => "export-png",
            Purpose::Gif => "export-gif",
            Purpose::Folder => "add-folder",
        });
        !window(egui_ctx, board, ("browser", title), 440.0, |ui| {
            panels
                .browser
                .ui(ui, ctx, purpose, &game.grid.pattern)
                .map(|path| ctx.send(FileAction::Chosen(purpose, path)))
                .is_some()
        })
    });
    if closed.is_some() {
        panels.browser.close();
    }
}

fn go_to_ui(ui: &mut Ui, ctx: &mut UiContext, text: &mut String) -> bool {
    let is_asked = prompt_ui(ui, ctx, text, "go");
    match parse_generations(text) {
        Ok(generation) if is_asked => {
            ctx.send(TimeAction::GoTo(generation));
            return true;
        }
        Ok(generation) => ui.weak(ctx.language.number(generation)),
        Err(_) if text.is_empty() => ui.weak("1000    1e9    2^40"),
        Err(problem) => ui.colored_label(colour(ctx.colours.accent), ctx.say(&problem)),
    };
    false
}

fn notes_ui(ui: &mut Ui, ctx: &mut UiContext, current: &Notes) {
    let mut notes = current.clone();
    for (id, text) in [
        ("notes-name", &mut notes.name),
        ("notes-author", &mut notes.author),
    ] {
        ui.weak(ctx.word(id));
        field_ui(ui, text, false, f32::INFINITY);
    }
    ui.weak(ctx.word("notes-comments"));
    ui.add(
        TextEdit::multiline(&mut notes.comments)
            .desired_width(f32::INFINITY)
            .desired_rows(6),
    );
    if notes != *current {
        ctx.send(Edit::SetNotes(notes));
    }
}
