//! The Board menu.

use bevy_egui::egui::Ui;

use crate::game::action::{Action, Edit, LookAction, Prompt};
use crate::game::input::Shortcut;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::game::ui::rule_picker::RulePicker;
use crate::game::ui::state::Panels;
use crate::game::ui::widgets::square_checkbox_ui;

pub fn board_menu_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if ctx.item(ui, "rule-and-edges", None).clicked() {
        panels.rule_picker = Some(RulePicker::new(game.grid));
    }
    if game.grid.roomier_board().is_some() && ctx.item(ui, "edit-enlarge", None).clicked() {
        ctx.send(Edit::EnlargeClassroom);
    }
    if ctx
        .item(ui, "edit-go-to-position", Shortcut::GoToPosition)
        .clicked()
    {
        ctx.send(Action::Ask(Prompt::Position));
    }
    if ctx.item(ui, "edit-step-by", Shortcut::StepMany).clicked() {
        ctx.send(Action::Ask(Prompt::Stride));
    }
    if ctx.item(ui, "go-to", None).clicked() {
        panels.go_to_text = Some(String::new());
    }
    if ctx.item(ui, "hunt", None).clicked() {
        panels.hunt.is_open = true;
    }
    if ctx.item(ui, "about-pattern", None).clicked() {
        panels.is_notes_open = true;
    }
    ui.separator();

    ctx.checkbox(ui, "stop-when-done", |settings| {
        &mut settings.stop_when_done
    });
    let mut only_adds = game.grid.look.click_only_adds;
    if square_checkbox_ui(ui, &mut only_adds, ctx.word("click-only-adds")).changed() {
        ctx.send(LookAction::ToggleClickOnlyAdds);
    }
}
