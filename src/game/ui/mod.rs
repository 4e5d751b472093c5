//! The panels. They read the game, and change it only by sending actions or editing the settings.
//!
//! egui draws everything afresh in each frame. `show_panels` makes a `UiContext` for the frame, and
//! `layout` hands it to each panel in turn. The actions and settings that the panels leave in it
//! are then passed on to the game.

mod animation;
mod bar;
mod browser;
mod buttons;
mod capture;
mod census;
mod chooser;
mod context;
mod coordinates;
mod dialog_host;
mod dialogs;
mod double_click;
mod draw_options;
mod earlier_boards;
mod egui_input;
mod egui_timing;
mod export_dialog;
mod fit_panel;
mod floating;
mod focus;
mod fonts;
mod game_state;
mod graph;
mod help;
mod hues;
mod hunt;
mod key_names;
mod language;
mod layout;
mod lesson_panel;
mod menus;
mod navigation;
mod overlay;
mod pages;
mod paint;
mod palette;
mod popups;
mod prompts;
mod puzzle_panel;
mod rule_picker;
mod selection_commands;
mod spotlight;
mod stars;
mod state;
mod style;
mod tab_strip;
mod thumbnail;
mod tone;
mod toolbar;
mod top_bar;
mod widgets;

use bevy::prelude::DetectChangesMut as _;
use bevy::prelude::{
    App, IntoScheduleConfigs as _, Local, MessageReader, MessageWriter, Res, ResMut, Result, Update,
};
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

use self::context::UiContext;
pub use self::fonts::Fonts;
#[cfg(feature = "internals")]
pub use self::fonts::with_line_rules;
use self::game_state::GameState;
use self::language::LanguageChooser;
pub use self::language::system_language;
use self::pages::Page;
use self::spotlight::Spotlight;
use self::state::PanelState;
pub use self::state::Panels;
use super::action::Action;
use super::frame::FrameSystems;
use super::grid::Grid;
use super::input::{PressedShortcuts, UiCapture};
use super::settings::{Progress, SCALES, Settings};
use super::storage::Folders;
use super::tabs::Tabs;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        EguiPlugin::default(),
        egui_input::plugin,
        egui_timing::plugin,
    ))
    .init_resource::<Panels>()
    .init_resource::<Fonts>()
    .add_systems(Update, prompts::open_prompt.in_set(FrameSystems::Apply))
    .add_systems(Update, toggle_help.in_set(FrameSystems::Apply))
    .add_systems(EguiPrimaryContextPass, show_panels);
}

fn toggle_help(mut actions: MessageReader<Action>, mut panels: ResMut<Panels>) {
    for action in actions.read() {
        if matches!(action, Action::ToggleHelp) {
            panels.is_help_open = !panels.is_help_open;
        }
    }
}

fn show_panels(
    mut contexts: EguiContexts,
    mut grid: ResMut<Grid>,
    tabs: Res<Tabs>,
    progress: Res<Progress>,
    folders: Res<Folders>,
    mut state: PanelState,
    mut settings: ResMut<Settings>,
    mut capture: ResMut<UiCapture>,
    mut pressed: ResMut<PressedShortcuts>,
    mut fonts: ResMut<Fonts>,
    mut actions: MessageWriter<Action>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut styled_as_dark: Local<Option<bool>>,
    mut language_chooser: Local<LanguageChooser>,
) -> Result {
    let egui_ctx = contexts.ctx_mut()?.clone();

    if !fonts.make_ready(&egui_ctx) {
        redraw.write(RequestRedraw);
        return Ok(());
    }

    // A font that `update` finds can only be used from the next frame on, so `update` comes last.
    let language = language_chooser.choose(&settings, &fonts, &mut state);
    state.panels.has_chinese_font = fonts.has_chinese == Some(true);
    fonts.update(&egui_ctx);

    let theme = if state.panels.page == Page::Board {
        grid.look.theme_or(settings.theme)
    } else {
        settings.theme
    };
    let colours = theme.colours();
    if *styled_as_dark != Some(colours.is_dark) {
        *styled_as_dark = Some(colours.is_dark);
        style::apply(&egui_ctx, colours.is_dark);
        set_input_options(&egui_ctx);
    }
    let scale = settings.interface_scale * state.panels.squeeze.unwrap_or(1.0);
    egui_ctx.set_zoom_factor(scale.clamp(*SCALES.start(), *SCALES.end()));

    let mut ctx = UiContext {
        language,
        theme,
        colours,
        settings: settings.clone(),
        actions: Vec::new(),
        // egui may draw a frame twice, and a key counts only the first time.
        pressed: std::mem::take(&mut pressed.0),
        spotlight: Spotlight::for_lesson_in(&grid),
    };
    let game = GameState {
        grid: &grid,
        tabs: &tabs,
        progress: &progress,
        folders: &folders,
    };
    // The layout decides where in the window the board is.
    let mut view = grid.view.clone();
    focus::steer_focus(&egui_ctx, capture.has_menu);
    layout::window_ui(&egui_ctx, &mut ctx, &game, &mut state, &mut view);
    *capture = capture::current_capture(&egui_ctx, &state.panels);

    // What was asked for is done in the next frame, which must come even if the game is idle.
    let has_changed_settings = settings.set_if_neq(ctx.settings);
    if has_changed_settings || !ctx.actions.is_empty() || view != grid.view {
        redraw.write(RequestRedraw);
    }
    grid.view = view;
    actions.write_batch(ctx.actions);
    Ok(())
}

fn set_input_options(egui_ctx: &egui::Context) {
    egui_ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // A slow press is still a click.
        options.input_options.max_click_duration = f64::INFINITY;
    });
}
