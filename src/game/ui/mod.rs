//! The panels. They read the game, and change it only by sending actions or editing the settings.

mod bar;
mod browser;
mod coach;
mod dialogs;
mod explain;
mod feed;
mod floating;
mod fonts;
mod game;
mod help;
mod inspector;
mod kit;
mod menus;
mod overlay;
mod palette;
mod rule_picker;
mod state;
mod style;
mod toolbar;

use bevy::prelude::DetectChangesMut as _;
use bevy::prelude::{App, IntoScheduleConfigs as _, Local, MessageReader, MessageWriter, Rect, ResMut, Result, Update};
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

pub use self::fonts::Fonts;
use self::game::Game;
use self::kit::Kit;
use self::state::Own;
pub use self::state::Panels;
use super::action::Action;
use super::frame::FrameSystems;
use super::input::Stage;
use super::settings::{SCALES, Settings};
use super::view::View;
use crate::text::{Language, msg};

pub fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), feed::plugin))
        .init_resource::<Panels>()
        .init_resource::<Fonts>()
        .add_systems(Update, toggle_help.in_set(FrameSystems::Apply))
        .add_systems(EguiPrimaryContextPass, show_panels);
}

fn toggle_help(mut actions: MessageReader<Action>, mut panels: ResMut<Panels>) {
    panels.help ^= actions.read().filter(|action| matches!(action, Action::ToggleHelp)).count() % 2 == 1;
}

fn show_panels(
    mut contexts: EguiContexts,
    game: Game,
    mut own: Own,
    mut settings: ResMut<Settings>,
    mut view: ResMut<View>,
    mut stage: ResMut<Stage>,
    mut fonts: ResMut<Fonts>,
    mut actions: MessageWriter<Action>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut styled: Local<Option<bool>>,
    mut complained: Local<bool>,
) -> Result {
    let ctx = contexts.ctx_mut()?.clone();
    let wanted = own.panels.language.or(settings.language).unwrap_or_else(fonts::system_language);
    let language = if wanted == Language::Zh && fonts.has_chinese != Some(true) { Language::En } else { wanted };
    let lacks_font = wanted != language && fonts.has_chinese.is_some();
    if lacks_font && !*complained {
        own.notices.warn(msg!("no-chinese-font"));
    }
    *complained = lacks_font;
    own.panels.has_chinese = fonts.has_chinese == Some(true);
    fonts.update(&ctx);
    let colours = settings.theme.colours();
    if styled.replace(colours.is_dark) != Some(colours.is_dark) {
        style::apply(&ctx, colours.is_dark);
        ctx.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow press is still a click.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
    ctx.set_zoom_factor(settings.interface_scale.clamp(*SCALES.start(), *SCALES.end()));

    let mut kit = Kit { language, colours, settings: settings.clone(), actions: Vec::new() };
    let before = view.clone();
    steer_focus(&ctx, stage.has_menu);
    lay_out(&ctx, &mut kit, &game, &mut own, &mut view);
    publish_stage(&ctx, &mut stage);
    // What was asked for is done next frame, which must come even if the game is idle.
    if settings.set_if_neq(kit.settings) || !kit.actions.is_empty() || *view != before {
        redraw.write(RequestRedraw);
    }
    actions.write_batch(kit.actions);
    Ok(())
}

/// egui lets Tab stop on the frame of a menu or a window, where nothing shows it, and lets the arrows go from a
/// menu to the buttons that lie under it.
fn steer_focus(ctx: &egui::Context, has_menu: bool) {
    let (up, down, shift) = ctx.input(|input| {
        (input.key_pressed(egui::Key::ArrowUp), input.key_pressed(egui::Key::ArrowDown), input.modifiers.shift)
    });
    ctx.memory_mut(|memory| {
        let is_on_frame =
            memory.areas().visible_layer_ids().iter().any(|layer| memory.has_focus(layer.id.with("move")));
        if is_on_frame || (has_menu && (up || down)) {
            memory.move_focus(if up || shift { egui::FocusDirection::Previous } else { egui::FocusDirection::Next });
        }
    });
}

fn in_window(area: egui::Rect, ctx: &egui::Context) -> Rect {
    let area = area * ctx.zoom_factor();
    Rect::new(area.min.x, area.min.y, area.max.x, area.max.y)
}

fn lay_out(ctx: &egui::Context, kit: &mut Kit, game: &Game, own: &mut Own, view: &mut View) {
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
    let root = &mut egui::Ui::new(ctx.clone(), "root".into(), builder);
    let frame = egui::Frame::side_top_panel(&ctx.global_style()).inner_margin(egui::Margin::symmetric(10, 6));
    egui::Panel::top("menus").frame(frame).show(root, |ui| menus::menus_ui(ui, kit, game, own));
    egui::Panel::bottom("bar").frame(frame).show(root, |ui| bar::bar_ui(ui, kit, game, &mut own.panels, view));
    // A puzzle hands out its own pieces.
    if kit.settings.show_palette && game.learn.puzzle().is_none() {
        let width = if ctx.viewport_rect().width() < 1000.0 { 196.0 } else { 278.0 };
        let panel = egui::Panel::left("palette").frame(frame).resizable(false).exact_size(width);
        panel.show(root, |ui| own.panels.palette.ui(ui, kit, game, &mut own.library));
    }
    let strip = frame.inner_margin(egui::Margin::symmetric(8, 3));
    egui::Panel::top("tools").frame(strip).show(root, |ui| toolbar::toolbar_ui(ui, kit, game));
    if kit.settings.show_census {
        let panel = egui::Panel::right("census").frame(frame).resizable(false).exact_size(200.0);
        panel.show(root, |ui| inspector::census_ui(ui, kit, game, &mut own.panels.highlighted));
    }
    if kit.settings.show_graph {
        egui::Panel::bottom("graph")
            .frame(frame)
            .resizable(false)
            .exact_size(130.0)
            .show(root, |ui| inspector::graph_ui(ui, kit, game));
    }
    if game.learn.activity.is_some() {
        egui::Panel::top("coach").frame(frame).show(root, |ui| coach::coach_ui(ui, kit, game, &mut own.panels));
    }
    let board = root.available_rect_before_wrap();
    if board.is_positive() && view.viewport != in_window(board, ctx) {
        view.viewport = in_window(board, ctx);
        view.refit();
    }
    let canvas = overlay::Canvas::new(root.painter().with_clip_rect(board), view, kit.colours);
    canvas.draw(kit, game, own.panels.highlighted.as_deref());
    explain::explain(&canvas, kit, game);
    floating::floating_ui(ctx, board, kit, game, own, view);
    dialogs::dialogs_ui(ctx, board, kit, game, own);
}

fn publish_stage(ctx: &egui::Context, stage: &mut Stage) {
    let floating: Vec<egui::Rect> = ctx.memory(|memory| {
        let layers = memory.areas().visible_layer_ids().into_iter();
        layers
            .filter(|layer| matches!(layer.order, egui::Order::Middle | egui::Order::Foreground))
            .filter_map(|layer| memory.area_rect(layer.id))
            .collect()
    });
    *stage = Stage {
        covered: floating.into_iter().map(|area| in_window(area, ctx)).collect(),
        has_menu: ctx.any_popup_open(),
        is_typing: ctx.text_edit_focused(),
        has_focus: ctx.memory(|memory| memory.focused().is_some()),
    };
}
