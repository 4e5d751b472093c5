//! Shares the window out among the panels.
//!
//! Each panel takes a strip from one side of what is left, so the order of the calls is the layout.
//! The board gets the rest.
//!
//! ```text
//! +---------------------------------------+
//! | menus                                 |
//! +---------+-----------------------------+
//! | palette | tabs, if there are several  |
//! |         +-----------------------------+
//! |         | toolbar, and states to draw |
//! |         +--------------------+--------+
//! |         | lesson or puzzle   | census |
//! |         +--------------------+        |
//! |         | board              |        |
//! |         +--------------------+        |
//! |         | graph              |        |
//! +---------+--------------------+--------+
//! | bar                                   |
//! +---------------------------------------+
//! ```

use bevy_egui::egui::{Context, Frame, LayerId, Margin, Panel, Rect, Ui, UiBuilder};

use super::bar::bar_ui;
use super::census::census_ui;
use super::context::UiContext;
use super::coordinates::window_from_ui;
use super::dialogs::dialogs_ui;
use super::floating::floating_ui;
use super::game_state::GameState;
use super::graph::graph_ui;
use super::lesson_panel::lesson_panel_ui;
use super::menus::menus_ui;
use super::overlay::{Canvas, paint_overlay};
use super::state::PanelState;
use super::tab_strip::tab_strip_ui;
use super::toolbar::toolbar_ui;
use crate::game::document::Exercise;
use crate::game::view::View;
use crate::picture::StatePalette;

const PANEL_MARGIN: Margin = Margin::symmetric(10, 6);
/// None below, so that the shown tab joins the toolbar.
const TAB_STRIP_MARGIN: Margin = Margin {
    left: 6,
    right: 6,
    top: 4,
    bottom: 0,
};
const TOOLBAR_MARGIN: Margin = Margin::symmetric(8, 3);
/// Room for two tiles in a row, in points.
const NARROW_PALETTE_WIDTH: f32 = 196.0;
/// Room for three tiles in a row, in points.
const WIDE_PALETTE_WIDTH: f32 = 278.0;
/// A window with fewer points across gets the narrow palette, to leave more for the board.
const MIN_WIDTH_FOR_WIDE_PALETTE: f32 = 1000.0;
const CENSUS_WIDTH: f32 = 200.0;
const GRAPH_HEIGHT: f32 = 130.0;

/// Draws everything in the window but the cells.
pub fn window_ui(
    egui_ctx: &Context,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
    view: &mut View,
) {
    let builder = UiBuilder::new()
        .layer_id(LayerId::background())
        .max_rect(egui_ctx.viewport_rect());
    let mut root = Ui::new(egui_ctx.clone(), "root".into(), builder);
    panels_ui(&mut root, ctx, game, state);

    let board = root.available_rect_before_wrap();
    fit_view_to_board(view, board, egui_ctx.zoom_factor());

    let painter = root.painter().with_clip_rect(board);
    let palette = StatePalette::new(&game.grid.pattern().rule, ctx.theme);
    let canvas = Canvas::new(painter, view, ctx.colours, palette);
    let highlighted_apgcode = state.panels.highlighted_apgcode.as_deref();
    paint_overlay(&canvas, ctx, game, highlighted_apgcode);
    floating_ui(egui_ctx, board, ctx, game, state, view);
    dialogs_ui(egui_ctx, board, ctx, game, state);
}

/// The panels round the board.
fn panels_ui(root: &mut Ui, ctx: &mut UiContext, game: &GameState, state: &mut PanelState) {
    let frame = Frame::side_top_panel(&root.ctx().global_style()).inner_margin(PANEL_MARGIN);

    let menus = Panel::top("menus").frame(frame);
    menus.show(root, |ui| menus_ui(ui, ctx, game, state));

    let bar = Panel::bottom("bar").frame(frame);
    bar.show(root, |ui| bar_ui(ui, ctx, game, &mut state.panels));

    if shows_palette(ctx, game) {
        let width = palette_width(root.ctx());
        let palette = fixed_size(Panel::left("palette"), frame, width);
        palette.show(root, |ui| {
            state.panels.palette.ui(ui, ctx, game, &mut state.library);
        });
    }

    if game.tabs.count() > 1 {
        let strip = frame
            .inner_margin(TAB_STRIP_MARGIN)
            .fill(root.visuals().extreme_bg_color);
        let tabs = Panel::top("tabs").frame(strip).show_separator_line(false);
        tabs.show(root, |ui| {
            tab_strip_ui(ui, ctx, game, state.panels.shown_tab)
        });
    }
    state.panels.shown_tab = Some(game.grid.id());

    let toolbar = Panel::top("tools").frame(frame.inner_margin(TOOLBAR_MARGIN));
    toolbar.show(root, |ui| toolbar_ui(ui, ctx, game));

    if ctx.settings.show_census {
        let census = fixed_size(Panel::right("census"), frame, CENSUS_WIDTH);
        census.show(root, |ui| {
            census_ui(ui, ctx, game, &mut state.panels.highlighted_apgcode);
        });
    }
    if ctx.settings.show_graph {
        let graph = fixed_size(Panel::bottom("graph"), frame, GRAPH_HEIGHT);
        graph.show(root, |ui| graph_ui(ui, ctx, game));
    }
    if game.grid.exercise().is_some() {
        let lesson = Panel::top("lesson").frame(frame);
        lesson.show(root, |ui| lesson_panel_ui(ui, ctx, game, &mut state.panels));
    }
}

fn shows_palette(ctx: &UiContext, game: &GameState) -> bool {
    match game.grid.exercise() {
        // A puzzle hands out its own pieces.
        Some(Exercise::Puzzle(_)) => false,
        Some(Exercise::Lesson(lesson)) => ctx.settings.show_palette || lesson.needs_palette(),
        None => ctx.settings.show_palette,
    }
}

fn fixed_size(panel: Panel, frame: Frame, size: f32) -> Panel {
    panel.frame(frame).resizable(false).exact_size(size)
}

fn palette_width(egui_ctx: &Context) -> f32 {
    if egui_ctx.viewport_rect().width() < MIN_WIDTH_FOR_WIDE_PALETTE {
        NARROW_PALETTE_WIDTH
    } else {
        WIDE_PALETTE_WIDTH
    }
}

/// Tells the view which part of the window the panels have left for the board.
fn fit_view_to_board(view: &mut View, board: Rect, scale: f32) {
    let viewport = window_from_ui(board, scale);
    if board.is_positive() && view.viewport != viewport {
        view.viewport = viewport;
        view.refit();
    }
}
