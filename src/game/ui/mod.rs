//! The panels. They read the game, and change it only by sending actions or editing the settings.

mod bar;
mod browser;
mod context;
mod dialogs;
mod egui_input;
mod explain;
mod floating;
mod fonts;
mod game_state;
mod help;
mod inspector;
mod lesson_panel;
mod menus;
mod overlay;
mod palette;
mod rule_picker;
mod state;
mod style;
mod toolbar;

use bevy::prelude::DetectChangesMut as _;
use bevy::prelude::{
    App, IntoScheduleConfigs as _, Local, MessageReader, MessageWriter, Rect, ResMut, Result,
    Update,
};
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

use self::context::UiContext;
pub use self::fonts::Fonts;
use self::game_state::GameState;
use self::state::PanelState;
pub use self::state::Panels;
use super::action::Action;
use super::frame::FrameSystems;
use super::input::UiCapture;
use super::settings::{SCALES, Settings};
use super::view::View;
use crate::text::{Language, msg};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), egui_input::plugin))
        .init_resource::<Panels>()
        .init_resource::<Fonts>()
        .add_systems(Update, toggle_help.in_set(FrameSystems::Apply))
        .add_systems(EguiPrimaryContextPass, show_panels);
}

fn toggle_help(mut actions: MessageReader<Action>, mut panels: ResMut<Panels>) {
    panels.help ^= actions
        .read()
        .filter(|action| matches!(action, Action::ToggleHelp))
        .count()
        % 2
        == 1;
}

fn show_panels(
    mut contexts: EguiContexts,
    game: GameState,
    mut state: PanelState,
    mut settings: ResMut<Settings>,
    mut view: ResMut<View>,
    mut capture: ResMut<UiCapture>,
    mut fonts: ResMut<Fonts>,
    mut actions: MessageWriter<Action>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut styled: Local<Option<bool>>,
    mut complained: Local<bool>,
) -> Result {
    let egui_ctx = contexts.ctx_mut()?.clone();
    let wanted = state
        .panels
        .language
        .or(settings.language)
        .unwrap_or_else(fonts::system_language);
    let language = if wanted == Language::Zh && fonts.has_chinese != Some(true) {
        Language::En
    } else {
        wanted
    };
    let lacks_font = wanted != language && fonts.has_chinese.is_some();
    if lacks_font && !*complained {
        state.notices.warn(msg!("no-chinese-font"));
    }
    *complained = lacks_font;
    state.panels.has_chinese = fonts.has_chinese == Some(true);
    fonts.update(&egui_ctx);
    let colours = settings.theme.colours();
    if styled.replace(colours.is_dark) != Some(colours.is_dark) {
        style::apply(&egui_ctx, colours.is_dark);
        egui_ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow press is still a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
    egui_ctx.set_zoom_factor(
        settings
            .interface_scale
            .clamp(*SCALES.start(), *SCALES.end()),
    );

    let mut ctx = UiContext {
        language,
        colours,
        settings: settings.clone(),
        actions: Vec::new(),
    };
    let before = view.clone();
    steer_focus(&egui_ctx, capture.has_menu);
    lay_out(&egui_ctx, &mut ctx, &game, &mut state, &mut view);
    publish_capture(&egui_ctx, &mut capture);
    // What was asked for is done next frame, which must come even if the game is idle.
    if settings.set_if_neq(ctx.settings) || !ctx.actions.is_empty() || *view != before {
        redraw.write(RequestRedraw);
    }
    actions.write_batch(ctx.actions);
    Ok(())
}

/// egui lets Tab stop on the frame of a menu or a window, where nothing shows it, and lets the arrows go from a
/// menu to the buttons that lie under it.
fn steer_focus(egui_ctx: &egui::Context, has_menu: bool) {
    let (up, down, shift) = egui_ctx.input(|input| {
        (
            input.key_pressed(egui::Key::ArrowUp),
            input.key_pressed(egui::Key::ArrowDown),
            input.modifiers.shift,
        )
    });
    egui_ctx.memory_mut(|memory| {
        let is_on_frame = memory
            .areas()
            .visible_layer_ids()
            .iter()
            .any(|layer| memory.has_focus(layer.id.with("move")));
        if is_on_frame || (has_menu && (up || down)) {
            memory.move_focus(if up || shift {
                egui::FocusDirection::Previous
            } else {
                egui::FocusDirection::Next
            });
        }
    });
}

fn in_window(area: egui::Rect, egui_ctx: &egui::Context) -> Rect {
    let area = area * egui_ctx.zoom_factor();
    Rect::new(area.min.x, area.min.y, area.max.x, area.max.y)
}

fn lay_out(
    egui_ctx: &egui::Context,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
    view: &mut View,
) {
    let builder = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(egui_ctx.viewport_rect());
    let root = &mut egui::Ui::new(egui_ctx.clone(), "root".into(), builder);
    let frame = egui::Frame::side_top_panel(&egui_ctx.global_style())
        .inner_margin(egui::Margin::symmetric(10, 6));
    egui::Panel::top("menus")
        .frame(frame)
        .show(root, |ui| menus::menus_ui(ui, ctx, game, state));
    egui::Panel::bottom("bar").frame(frame).show(root, |ui| {
        bar::bar_ui(ui, ctx, game, &mut state.panels, view)
    });
    // A puzzle hands out its own pieces.
    if ctx.settings.show_palette && game.learn.puzzle().is_none() {
        let width = if egui_ctx.viewport_rect().width() < 1000.0 {
            196.0
        } else {
            278.0
        };
        let panel = egui::Panel::left("palette")
            .frame(frame)
            .resizable(false)
            .exact_size(width);
        panel.show(root, |ui| {
            state.panels.palette.ui(ui, ctx, game, &mut state.library)
        });
    }
    let strip = frame.inner_margin(egui::Margin::symmetric(8, 3));
    egui::Panel::top("tools")
        .frame(strip)
        .show(root, |ui| toolbar::toolbar_ui(ui, ctx, game));
    if ctx.settings.show_census {
        let panel = egui::Panel::right("census")
            .frame(frame)
            .resizable(false)
            .exact_size(200.0);
        panel.show(root, |ui| {
            inspector::census_ui(ui, ctx, game, &mut state.panels.highlighted)
        });
    }
    if ctx.settings.show_graph {
        egui::Panel::bottom("graph")
            .frame(frame)
            .resizable(false)
            .exact_size(130.0)
            .show(root, |ui| inspector::graph_ui(ui, ctx, game));
    }
    if game.learn.activity.is_some() {
        egui::Panel::top("coach").frame(frame).show(root, |ui| {
            lesson_panel::lesson_panel_ui(ui, ctx, game, &mut state.panels)
        });
    }
    let board = root.available_rect_before_wrap();
    if board.is_positive() && view.viewport != in_window(board, egui_ctx) {
        view.viewport = in_window(board, egui_ctx);
        view.refit();
    }
    let canvas = overlay::Canvas::new(root.painter().with_clip_rect(board), view, ctx.colours);
    canvas.draw(ctx, game, state.panels.highlighted.as_deref());
    explain::explain(&canvas, ctx, game);
    floating::floating_ui(egui_ctx, board, ctx, game, state, view);
    dialogs::dialogs_ui(egui_ctx, board, ctx, game, state);
}

fn publish_capture(egui_ctx: &egui::Context, capture: &mut UiCapture) {
    let floating: Vec<egui::Rect> = egui_ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers
            .filter(|layer| matches!(layer.order, egui::Order::Middle | egui::Order::Foreground))
            .filter_map(|layer| memory.area_rect(layer.id))
            .collect()
    });
    *capture = UiCapture {
        covered: floating
            .into_iter()
            .map(|area| in_window(area, egui_ctx))
            .collect(),
        has_menu: egui_ctx.any_popup_open(),
        is_typing: egui_ctx.text_edit_focused(),
        has_focus: egui_ctx.memory(|memory| memory.focused().is_some()),
    };
}
