//! The menus along the top.

use bevy_egui::egui::{self, Align, Button, Layout, RichText, Sense, Ui, vec2};

use super::context::{UiContext, menu_row};
use super::game_state::GameState;
use super::rule_picker::RulePicker;
use super::state::{PanelState, Panels};
use super::style::primary;
use crate::catalog::{Preset, lessons, puzzles};
use crate::game::action::{Action, Edit, FileAction, LearnAction, Purpose, ToolAction, ViewAction};
use crate::game::files::file_name;
use crate::game::storage::autosave;
use crate::life::Orientation;
use crate::picture::Theme;
use crate::text::{Language, msg};

pub fn menus_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let panels = &mut *state.panels;
    egui::MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(7.0, 3.0);
        ui.spacing_mut().item_spacing.x = 2.0;
        logo_ui(ui);
        let menus: [(&str, fn(&mut Ui, &mut UiContext, &GameState, &mut Panels)); 6] = [
            ("menu-file", file_ui),
            ("menu-edit", edit_ui),
            ("menu-board", board_ui),
            ("menu-view", view_ui),
            ("menu-learn", learn_ui),
            ("menu-language", language_ui),
        ];
        for (id, menu_ui) in menus {
            ui.menu_button(ctx.word(id), |ui| {
                scrolling(ui, |ui| menu_ui(ui, ctx, game, panels))
            });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ctx.send_if(&ctx.button(ui, "quit", "Ctrl+Q"), Action::Quit);
            ctx.send_if(&ctx.button(ui, "help", "F1"), Action::ToggleHelp);
            let file = state
                .files
                .saved_path(&game.history)
                .map(file_name)
                .unwrap_or_default();
            let name = Some(&game.grid.pattern.notes.name)
                .filter(|name| !name.is_empty())
                .unwrap_or(&file);
            if !name.is_empty() && ui.available_width() > 60.0 {
                panels.notes |= ui
                    .add(Button::new(RichText::new(name).weak()).truncate())
                    .on_hover_text(ctx.title("about-pattern"))
                    .clicked();
            }
        });
    });
}

/// Long menus must fit a small window.
fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding.x = 7.0;
    let height = ui.ctx().viewport_rect().height() - 70.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .show(ui, contents);
}

fn logo_ui(ui: &mut Ui) {
    let bright = primary(ui.visuals().dark_mode).0;
    let (area, _) = ui.allocate_exact_size(vec2(22.0, 18.0), Sense::hover());
    for (x, y) in [(1.0, 0.0), (2.0, 1.0), (0.0, 2.0), (1.0, 2.0), (2.0, 2.0)] {
        ui.painter().rect_filled(
            egui::Rect::from_min_size(area.min + vec2(x, y) * 6.0, vec2(5.0, 5.0)),
            1.0,
            bright,
        );
    }
    if ui.available_width() > 640.0 {
        ui.label(RichText::new("Glidery").size(17.0).color(bright));
    }
    ui.add_space(10.0);
}

fn file_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.menu_button(ctx.word("new"), |ui| {
        ctx.send_if(&ctx.item(ui, "new-endless", ""), Edit::New(None));
        ui.separator();
        for preset in Preset::ALL {
            ctx.send_if(
                &ctx.item(ui, &format!("preset-{}", preset.id()), ""),
                Edit::New(Some(preset)),
            );
        }
    });
    ctx.send_if(
        &ctx.item(ui, "open", "Ctrl+O"),
        FileAction::Ask(Purpose::Open),
    );
    ui.add_enabled_ui(!ctx.settings.recent_files.is_empty(), |ui| {
        ui.menu_button(ctx.word("recent-files"), |ui| {
            for path in ctx.settings.recent_files.clone() {
                let response = ui
                    .button(file_name(&path))
                    .on_hover_text(path.display().to_string());
                ctx.send_if(&response, FileAction::Chosen(Purpose::Open, path));
            }
        });
    });
    let earlier = ui.menu_button(ctx.word("earlier-boards"), |ui| {
        scrolling(ui, |ui| {
            for (path, time) in panels
                .autosaves
                .get_or_insert_with(|| autosave::list(&game.folders.autosaves()))
            {
                let age = match time.elapsed().unwrap_or_default().as_secs() / 60 {
                    minutes @ ..120 => msg!("minutes-ago", count = minutes),
                    minutes @ ..2880 => msg!("hours-ago", count = minutes / 60),
                    minutes => msg!("days-ago", count = minutes / 1440),
                };
                ctx.send_if(&ui.button(ctx.say(&age)), FileAction::Restore(path.clone()));
            }
        });
    });
    panels.autosaves.take_if(|_| earlier.inner.is_none());
    ui.separator();
    ctx.send_if(&ctx.item(ui, "save", "Ctrl+S"), FileAction::Save);
    ctx.send_if(
        &ctx.item(ui, "save-as", "Ctrl+Shift+S"),
        FileAction::Ask(Purpose::Save),
    );
    ctx.send_if(
        &ctx.item(ui, "export-png", ""),
        FileAction::Ask(Purpose::Png),
    );
    ctx.send_if(
        &ctx.item(ui, "export-gif", ""),
        FileAction::Ask(Purpose::Gif),
    );
    ui.separator();
    ctx.send_if(
        &ctx.item(ui, "add-folder", ""),
        FileAction::Ask(Purpose::Folder),
    );
    ctx.checkbox(ui, "own-file-browser", |settings| {
        &mut settings.own_file_browser
    });
    ui.separator();
    ctx.send_if(&ctx.item(ui, "quit", "Ctrl+Q"), Action::Quit);
}

/// What can be done with a selection: each label, key and action.
pub fn selection_actions() -> [(&'static str, &'static str, Action); 8] {
    [
        ("cut", "Ctrl+X", FileAction::Cut.into()),
        ("copy", "Ctrl+C", FileAction::Copy.into()),
        ("delete", "Del", Edit::DeleteSelection.into()),
        ("turn", "R", Edit::Orient(Orientation::CLOCKWISE).into()),
        ("flip-x", "X", Edit::Orient(Orientation::MIRROR_X).into()),
        ("flip-y", "Y", Edit::Orient(Orientation::MIRROR_Y).into()),
        ("invert", "", Edit::InvertSelection.into()),
        ("follow-object", "", ViewAction::FollowSelection.into()),
    ]
}

fn edit_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    ui.add_enabled_ui(game.history.can_undo(), |ui| {
        ctx.send_if(&ctx.item(ui, "undo", "Ctrl+Z"), Action::Undo)
    });
    ui.add_enabled_ui(game.history.can_redo(), |ui| {
        ctx.send_if(&ctx.item(ui, "redo", "Ctrl+Y"), Action::Redo)
    });
    ui.separator();
    ctx.send_if(&ctx.item(ui, "select-all", "Ctrl+A"), ToolAction::SelectAll);
    ctx.send_if(&ctx.item(ui, "paste", "Ctrl+V"), FileAction::Paste);
    ui.separator();
    ui.add_enabled_ui(game.tools.selection.is_some(), |ui| {
        selection_actions()
            .into_iter()
            .for_each(|(id, key, action)| ctx.send_if(&ctx.item(ui, id, key), action));
        if ctx.item(ui, "keep", "").clicked() {
            panels.keep_as = Some(String::new());
        }
    });
}

fn board_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, panels: &mut Panels) {
    if ctx.item(ui, "rule-and-edges", "").clicked() {
        panels.rule = Some(RulePicker::new(game.grid.pattern.rule));
    }
    if ctx.item(ui, "go-to", "").clicked() {
        panels.go_to = Some(String::new());
    }
    panels.notes |= ctx.item(ui, "about-pattern", "").clicked();
    ui.separator();
    ctx.checkbox(ui, "stop-when-done", |settings| {
        &mut settings.stop_when_done
    });
    ctx.checkbox(ui, "click-only-adds", |settings| {
        &mut settings.click_only_adds
    });
}

fn view_ui(ui: &mut Ui, ctx: &mut UiContext, _: &GameState, _: &mut Panels) {
    ui.menu_button(ctx.word("theme"), |ui| {
        for theme in Theme::ALL {
            if ui
                .radio(
                    ctx.settings.theme == theme,
                    ctx.word(&format!("theme-{}", theme.id())),
                )
                .clicked()
            {
                (ctx.settings.theme, ctx.settings.own_theme) = (theme, theme);
            }
        }
    });
    ui.menu_button(ctx.word("interface-scale"), |ui| {
        for scale in [0.75, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0] {
            ui.radio_value(
                &mut ctx.settings.interface_scale,
                scale,
                format!("{:.0}%", scale * 100.0),
            );
        }
    });
    ui.separator();
    ctx.checkbox(ui, "by-age", |settings| &mut settings.by_age);
    ctx.checkbox(ui, "trails", |settings| &mut settings.trails);
    ctx.checkbox(ui, "grid-lines", |settings| &mut settings.grid_lines);
    ctx.checkbox(ui, "calm", |settings| &mut settings.calm);
    ui.separator();
    ctx.checkbox(ui, "palette", |settings| &mut settings.show_palette);
    ctx.checkbox(ui, "census", |settings| &mut settings.show_census);
    ctx.checkbox(ui, "graph", |settings| &mut settings.show_graph);
}

fn learn_ui(ui: &mut Ui, ctx: &mut UiContext, game: &GameState, _: &mut Panels) {
    let row = |ui: &mut Ui, index: usize, title: String, is_done: bool| {
        menu_row(
            ui,
            format!("{}. {title}", index + 1),
            if is_done { "✔" } else { "" },
        )
    };
    ui.weak(ctx.word("lessons"));
    for (index, lesson) in lessons().iter().enumerate() {
        let response = row(
            ui,
            index,
            ctx.word(&format!("lesson-{}", lesson.id)),
            game.progress.lessons.contains(&lesson.id),
        );
        ctx.send_if(&response, LearnAction::Lesson(index));
    }
    ui.separator();
    ui.menu_button(ctx.word("puzzles"), |ui| {
        scrolling(ui, |ui| {
            for (index, puzzle) in puzzles().iter().enumerate() {
                let response = row(
                    ui,
                    index,
                    ctx.word(&format!("puzzle-{}", puzzle.id)),
                    game.progress.best_scores.contains_key(&puzzle.id),
                );
                ctx.send_if(&response, LearnAction::Puzzle(index));
            }
        });
    });
}

fn language_ui(ui: &mut Ui, ctx: &mut UiContext, _: &GameState, panels: &mut Panels) {
    let chinese = if panels.has_chinese {
        "简体中文"
    } else {
        "Chinese"
    };
    let named = Language::ALL
        .map(Some)
        .into_iter()
        .zip(["English", "Polski", "Русский", chinese].map(String::from));
    for (language, name) in std::iter::once((None, ctx.word("language-system"))).chain(named) {
        if ui
            .radio(panels.language.or(ctx.settings.language) == language, name)
            .clicked()
        {
            (panels.language, ctx.settings.language) = (None, language);
        }
    }
}
