//! The View menu.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icons;

use super::language::language_menu_ui;
use crate::game::action::LookAction;
use crate::game::input::Scrolling;
use crate::game::ui::context::UiContext;
use crate::game::ui::state::Panels;
use crate::picture::Theme;

/// The sizes of the interface on offer, as multiples of its normal size.
const INTERFACE_SCALES: [f32; 8] = [0.75, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0];

pub fn view_menu_ui(ui: &mut Ui, ctx: &mut UiContext, panels: &mut Panels) {
    // The icon is for a player who can't read the language that is showing.
    let language = format!("{}  {}", icons::TRANSLATE, ctx.word("menu-language"));
    ui.menu_button(language, |ui| language_menu_ui(ui, ctx, panels));
    ui.menu_button(ctx.word("theme"), |ui| themes_ui(ui, ctx));
    ui.menu_button(ctx.word("interface-scale"), |ui| scales_ui(ui, ctx));
    ui.menu_button(ctx.word("scrolling"), |ui| scrolling_ui(ui, ctx));
    ui.separator();

    ctx.checkbox(ui, "by-age", |settings| &mut settings.by_age);
    ctx.checkbox(ui, "trails", |settings| &mut settings.trails);
    ctx.checkbox(ui, "grid-lines", |settings| &mut settings.grid_lines);
    ctx.checkbox(ui, "foresight", |settings| &mut settings.foresight);
    ctx.checkbox(ui, "calm", |settings| &mut settings.calm);
    ui.separator();

    ctx.checkbox(ui, "palette", |settings| &mut settings.show_palette);
    ctx.checkbox(ui, "census", |settings| &mut settings.show_census);
    ctx.checkbox(ui, "graph", |settings| &mut settings.show_graph);
}

fn themes_ui(ui: &mut Ui, ctx: &mut UiContext) {
    for theme in Theme::ALL {
        let name = ctx.word(&format!("theme-{}", theme.id()));
        if ui.radio(ctx.theme == theme, name).clicked() {
            ctx.send(LookAction::SetTheme(theme));
        }
    }
}

fn scales_ui(ui: &mut Ui, ctx: &mut UiContext) {
    for scale in INTERFACE_SCALES {
        let percentage = format!("{:.0}%", scale * 100.0);
        ui.radio_value(&mut ctx.settings.interface_scale, scale, percentage);
    }
}

fn scrolling_ui(ui: &mut Ui, ctx: &mut UiContext) {
    for (scrolling, id) in [
        (Scrolling::Automatic, "scrolling-automatic"),
        (Scrolling::Zoom, "scrolling-zoom"),
        (Scrolling::Pan, "scrolling-pan"),
    ] {
        let label = ctx.word(id);
        let choice = ui.radio_value(&mut ctx.settings.scrolling, scrolling, label);
        ctx.with_tooltip(choice, id, None);
    }
}
