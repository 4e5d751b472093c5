//! The windows that open over the board. The game runs on behind them.

use bevy_egui::egui::{Context, Rect, TextEdit, Ui};

use super::chooser::chooser_dialog_ui;
use super::context::UiContext;
use super::dialog_host::{DialogHost, DialogState};
use super::earlier_boards::earlier_boards_ui;
use super::game_state::GameState;
use super::help::help_ui;
use super::prompts::{read_answer, wording_of};
use super::rule_picker::RulePicker;
use super::state::{PanelState, Panels};
use super::widgets::{is_anything_focused, is_submitted, scroll_by_keys, text_field_ui};
use crate::game::action::{Edit, FileAction, Prompt, TimeAction};
use crate::game::earlier_boards::EarlierBoards;
use crate::game::files::Question;
use crate::life::{Notes, parse_generations};

const HELP_WIDTH: f32 = 560.0;
const NOTES_WIDTH: f32 = 440.0;
const PROMPT_WIDTH: f32 = 320.0;
const PROMPT_FIELD_WIDTH: f32 = 210.0;
const EARLIER_BOARDS_WIDTH: f32 = 560.0;
const EXPORT_WIDTH: f32 = 460.0;
const BROWSER_WIDTH: f32 = 440.0;

pub fn dialogs_ui(
    egui_ctx: &Context,
    board: Rect,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    let host = DialogHost::new(egui_ctx, board);
    let panels = &mut *state.panels;
    help_dialog_ui(&host, ctx, panels);
    notes_dialog_ui(&host, ctx, game, panels);
    rule_dialog_ui(&host, ctx, game, panels);
    go_to_dialog_ui(&host, ctx, panels);
    prompt_dialog_ui(&host, ctx, game, panels);
    keep_dialog_ui(&host, ctx, panels);
    export_dialog_ui(&host, ctx, game, panels);
    browser_dialog_ui(&host, ctx, panels, &mut state.files.dialog.browsing);
    earlier_boards_dialog_ui(&host, ctx, &mut state.earlier_boards);
    chooser_dialog_ui(&host, ctx, &mut state.files.chooser, &mut panels.page);
    if host.has_closed_one() {
        state.double_click.arm_if_clicked(egui_ctx);
    }
}

fn help_dialog_ui(host: &DialogHost, ctx: &UiContext, panels: &mut Panels) {
    if !panels.is_help_open {
        return;
    }
    let title = ctx.title("help");
    let state = host.show("help", title, HELP_WIDTH, |ui| {
        help_ui(ui, ctx);
        scroll_by_keys(ui);
        DialogState::Open
    });
    panels.is_help_open = state == DialogState::Open;
}

fn export_dialog_ui(host: &DialogHost, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    // The window may have been open since before the puzzle, or since its last run.
    if game.grid.hides_answers() {
        panels.export = None;
    }
    let Some(dialog) = &mut panels.export else {
        return;
    };
    let state = host.show("export", dialog.title(ctx), EXPORT_WIDTH, |ui| {
        if dialog.ui(ui, ctx, game) {
            DialogState::Closed
        } else {
            DialogState::Open
        }
    });
    if state == DialogState::Closed {
        panels.export = None;
    }
}

fn notes_dialog_ui(host: &DialogHost, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if !panels.is_notes_open {
        return;
    }
    let title = ctx.title("about-pattern");
    let state = host.show("about-pattern", title, NOTES_WIDTH, |ui| {
        notes_ui(ui, ctx, &game.grid.pattern().notes);
        DialogState::Open
    });
    panels.is_notes_open = state == DialogState::Open;
}

fn notes_ui(ui: &mut Ui, ctx: &mut UiContext, current: &Notes) {
    let mut notes = current.clone();
    ui.weak(ctx.word("notes-name"));
    text_field_ui(ui, &mut notes.name, false, f32::INFINITY);
    ui.weak(ctx.word("notes-author"));
    text_field_ui(ui, &mut notes.author, false, f32::INFINITY);
    ui.weak(ctx.word("notes-comments"));
    let comments = TextEdit::multiline(&mut notes.comments)
        .desired_width(f32::INFINITY)
        .desired_rows(6);
    ui.add(comments);
    if notes != *current {
        ctx.send(Edit::SetNotes(notes));
    }
}

fn rule_dialog_ui(host: &DialogHost, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if panels.palette.take_rule_dialog_request() {
        panels.rule_picker = Some(RulePicker::new(game.grid));
    }
    let Some(picker) = &mut panels.rule_picker else {
        return;
    };
    let title = ctx.title("rule-title");
    let width = RulePicker::width(host.egui_ctx.viewport_rect().size());
    let state = host.show("rule-title", title, width, |ui| {
        let has_begun_show = picker.ui(ui, ctx, game);
        if has_begun_show {
            DialogState::Closed
        } else {
            DialogState::Open
        }
    });
    if state == DialogState::Closed {
        panels.rule_picker = None;
    }
}

fn go_to_dialog_ui(host: &DialogHost, ctx: &mut UiContext, panels: &mut Panels) {
    let Some(text) = &mut panels.go_to_text else {
        return;
    };
    let title = ctx.title("go-to");
    let state = host.show("go-to", title, PROMPT_WIDTH, |ui| go_to_ui(ui, ctx, text));
    if state == DialogState::Closed {
        panels.go_to_text = None;
    }
}

/// Under the field is the number as it was understood, or some examples, or what is wrong with it.
fn go_to_ui(ui: &mut Ui, ctx: &mut UiContext, text: &mut String) -> DialogState {
    let is_confirmed = prompt_ui(ui, ctx, text, "go");
    match parse_generations(text) {
        Ok(generation) if is_confirmed => {
            ctx.send(TimeAction::GoTo(generation));
            return DialogState::Closed;
        }
        Ok(generation) => {
            ui.weak(ctx.language.number(generation));
        }
        Err(_) if text.is_empty() => {
            ui.weak("1000    1e9    2^40");
        }
        Err(problem) => {
            ui.colored_label(ctx.accent_colour(), ctx.say(&problem));
        }
    }
    DialogState::Open
}

fn prompt_dialog_ui(host: &DialogHost, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let Some((prompt, text)) = &mut panels.prompt else {
        return;
    };
    let prompt = *prompt;
    let id = wording_of(prompt).title;
    let state = host.show(id, ctx.title(id), PROMPT_WIDTH, |ui| {
        answer_ui(ui, ctx, game, prompt, text)
    });
    if state == DialogState::Closed {
        panels.prompt = None;
    }
}

/// Under the field is how to answer, or what is wrong with the answer.
fn answer_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    game: &GameState,
    prompt: Prompt,
    text: &mut String,
) -> DialogState {
    let wording = wording_of(prompt);
    let is_confirmed = prompt_ui(ui, ctx, text, wording.button);
    match read_answer(prompt, text, game.grid) {
        Ok(action) if is_confirmed => {
            ctx.send(action);
            return DialogState::Closed;
        }
        Err(problem) if !text.is_empty() && problem.id != wording.help => {
            ui.colored_label(ctx.accent_colour(), ctx.say(&problem));
        }
        _ => {
            ui.weak(ctx.word(wording.help));
        }
    }
    DialogState::Open
}

/// Asks for the name under which to keep the selection in the palette.
fn keep_dialog_ui(host: &DialogHost, ctx: &mut UiContext, panels: &mut Panels) {
    let Some(name) = &mut panels.keep_name else {
        return;
    };
    let title = ctx.title("keep");
    let state = host.show("keep", title, PROMPT_WIDTH, |ui| keep_ui(ui, ctx, name));
    if state == DialogState::Closed {
        panels.keep_name = None;
    }
}

fn keep_ui(ui: &mut Ui, ctx: &mut UiContext, name: &mut String) -> DialogState {
    ui.label(ctx.word("notes-name"));
    if !prompt_ui(ui, ctx, name, "save") {
        return DialogState::Open;
    }
    ctx.send(FileAction::KeepSelection(name.trim().to_owned()));
    DialogState::Closed
}

/// A field and a button. Returns whether the player has confirmed a text that isn't blank.
fn prompt_ui(ui: &mut Ui, ctx: &UiContext, text: &mut String, button_id: &str) -> bool {
    let takes_focus = text.is_empty() && !is_anything_focused(ui);
    let row = ui.horizontal(|ui| {
        let field = text_field_ui(ui, text, takes_focus, PROMPT_FIELD_WIDTH);
        let is_enter_pressed = is_submitted(&field);
        let button = ctx.button(ui, button_id, None);
        is_enter_pressed || button.clicked()
    });
    let is_confirmed = row.inner;
    is_confirmed && !text.trim().is_empty()
}

fn earlier_boards_dialog_ui(host: &DialogHost, ctx: &mut UiContext, boards: &mut EarlierBoards) {
    if !boards.is_open {
        return;
    }
    let title = ctx.title("earlier-boards");
    let state = host.show("earlier-boards", title, EARLIER_BOARDS_WIDTH, |ui| {
        let Some(path) = earlier_boards_ui(ui, ctx, boards) else {
            return DialogState::Open;
        };
        ctx.send(FileAction::Restore(path));
        DialogState::Closed
    });
    boards.is_open = state == DialogState::Open;
}

/// `browsing` is what the file is wanted for, while the browser is open.
fn browser_dialog_ui(
    host: &DialogHost,
    ctx: &mut UiContext,
    panels: &mut Panels,
    browsing: &mut Option<Question>,
) {
    let Some(question) = browsing else {
        return;
    };
    let title = ctx.title(question.purpose.title_id());
    let state = host.show("browser", title, BROWSER_WIDTH, |ui| {
        let Some(path) = panels.browser.ui(ui, ctx, question) else {
            return DialogState::Open;
        };
        ctx.send(FileAction::Answer(
            question.document,
            question.purpose,
            path,
        ));
        DialogState::Closed
    });
    if state == DialogState::Closed {
        *browsing = None;
        panels.browser.close();
    }
}
