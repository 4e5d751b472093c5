//! The Language menu.

use bevy_egui::egui::Ui;

use crate::game::ui::context::UiContext;
use crate::game::ui::state::Panels;
use crate::text::Language;

pub fn language_menu_ui(ui: &mut Ui, ctx: &mut UiContext, panels: &mut Panels) {
    let system = ctx.word("language-system");
    choice_ui(ui, ctx, panels, None, &system);
    for language in Language::ALL {
        let name = native_name(language, panels.has_chinese_font);
        choice_ui(ui, ctx, panels, Some(language), name);
    }
}

/// A `language` of `None` follows the system.
fn choice_ui(
    ui: &mut Ui,
    ctx: &mut UiContext,
    panels: &mut Panels,
    language: Option<Language>,
    name: &str,
) {
    let current = panels.language.or(ctx.settings.language);
    if ui.radio(current == language, name).clicked() {
        // The command line's language would otherwise override this choice.
        panels.language = None;
        ctx.settings.language = language;
    }
}

/// A language's name in that language, provided that there is a font to show it.
fn native_name(language: Language, has_chinese_font: bool) -> &'static str {
    match language {
        Language::En => "English",
        Language::Pl => "Polski",
        Language::Ru => "Русский",
        Language::Zh if has_chinese_font => "简体中文",
        Language::Zh => "Chinese",
    }
}
