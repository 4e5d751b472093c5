//! The card over a scene's board: what it shows, and the way to the other scenes.

use bevy_egui::egui::{Align, Label, Layout, RichText, Ui};
use egui_phosphor::regular as icons;

use super::open_scene;
use crate::catalog::scenes;
use crate::game::action::LookAction;
use crate::game::ui::context::UiContext;
use crate::game::ui::fonts::bold;
use crate::game::ui::game_state::GameState;
use crate::game::ui::pages::Page;
use crate::game::ui::state::Panels;

/// In points. It is the same for every scene, so that Next stays under the pointer.
const WIDTH: f32 = 640.0;
const TITLE_FONT_SIZE: f32 = 15.0;

/// The rule's window would lie under the caption.
pub fn shows_caption(game: &GameState, panels: &Panels) -> bool {
    game.grid.is_watched_scene() && panels.rule_picker.is_none()
}

/// The contents of the card.
pub fn scene_caption_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    let Some(index) = game.grid.scene_index() else {
        return;
    };
    let scene = &scenes()[index];
    ui.set_width(WIDTH.min(ui.available_width()));
    ui.horizontal(|ui| {
        navigation_ui(ui, ctx, panels, index);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let tinker = ctx.icon_button(ui, "scenes-tinker", icons::PENCIL_SIMPLE, None);
            if tinker.clicked() {
                tinker.surrender_focus();
                ctx.send(LookAction::Tinker);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let title = RichText::new(ctx.say(&scene.title())).font(bold(TITLE_FONT_SIZE));
                ui.add(Label::new(title).truncate());
            });
        });
    });
    ui.add(Label::new(ctx.say(&scene.caption())).wrap());
    if scene.takes_text && panels.gallery.message.form_ui(ui, ctx) {
        open_scene(ctx, panels, index);
    }
}

/// After the last scene comes the first.
fn navigation_ui(ui: &mut Ui, ctx: &mut UiContext, panels: &mut Panels, index: usize) {
    let count = scenes().len();
    let back = ctx.icon_button(ui, "scenes-all", icons::SQUARES_FOUR, None);
    if back.clicked() {
        panels.page = Page::Gallery;
    }
    let previous = ctx.bare_icon_button(ui, "scenes-previous", icons::CARET_LEFT, None);
    if previous.clicked() {
        open_scene(ctx, panels, (index + count - 1) % count);
    }
    let next = ctx.icon_button(ui, "scenes-next", icons::CARET_RIGHT, None);
    if next.clicked() {
        open_scene(ctx, panels, (index + 1) % count);
    }
}
