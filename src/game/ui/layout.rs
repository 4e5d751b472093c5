//! Shares the window out among the panels.
//!
//! Each panel takes a strip from one side of what is left, so the order of the calls is the layout.
//! The board gets the rest. A [page](super::pages) takes all that is under the top bar.
//!
//! ```text
//! +---------------------------------------+
//! | top bar: places and menus             |
//! +---------+-----------------------------+
//! | palette | tabs, if there are several  |
//! | or      +-----------------------------+
//! | puzzle  | toolbar, or lesson's title  |
//! |         +--------------------+--------+
//! |         | board              | side   |
//! |         +--------------------+ panel  |
//! |         | graph              |        |
//! +---------+--------------------+--------+
//! | bar                                   |
//! +---------------------------------------+
//! ```

use bevy_egui::egui::{
    CentralPanel, Context, Frame, LayerId, Margin, Painter, Panel, Rect, Stroke, StrokeKind, Ui,
    UiBuilder,
};

use super::bar::bar_ui;
use super::census::census_ui;
use super::context::UiContext;
use super::coordinates::window_from_ui;
use super::dialogs::dialogs_ui;
use super::floating::{floating_ui, notices_over_page_ui};
use super::game_state::GameState;
use super::graph::graph_ui;
use super::hunt::hunt_ui;
use super::lesson_panel::{lesson_bubble_ui, lesson_strip_ui};
use super::navigation::{leave_page_on_escape, remember_board, settle_page, stop_hidden_run};
use super::overlay::{Canvas, paint_overlay};
use super::pages::{Page, page_ui, paint_replay};
use super::popups::close_popups_on_press;
use super::puzzle_panel::{outcome_ui, puzzle_panel_ui};
use super::state::PanelState;
use super::tab_strip::tab_strip_ui;
use super::toolbar::toolbar_ui;
use super::top_bar::top_bar_ui;
use crate::game::view::View;
use crate::picture::StatePalette;

const PANEL_MARGIN: Margin = Margin::symmetric(10, 6);
const TAB_STRIP_MARGIN: Margin = Margin::symmetric(0, 2);
/// None at the sides, so that the buttons line up with the board's edges.
const TOOLBAR_MARGIN: Margin = Margin {
    left: 0,
    right: 0,
    top: 4,
    bottom: 6,
};
/// The points between the board and a side of the window that has no panel.
const BOARD_MARGIN: f32 = 10.0;
const BOARD_CORNER_RADIUS: f32 = 14.0;
/// Room for two tiles in a row, in points.
const NARROW_PALETTE_WIDTH: f32 = 196.0;
/// Room for three tiles in a row, in points.
const WIDE_PALETTE_WIDTH: f32 = 278.0;
/// A window with fewer points across gets the narrow palette, to leave more for the board.
const MIN_WIDTH_FOR_WIDE_PALETTE: f32 = 1000.0;
const PUZZLE_PANEL_WIDTH: f32 = 262.0;
const SIDE_PANEL_WIDTH: f32 = 244.0;
/// With fewer points across, the census gives way to the hunt or the fits.
const MIN_WIDTH_FOR_TWO_SIDE_PANELS: f32 = 1200.0;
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
    let frame = Frame::side_top_panel(&egui_ctx.global_style()).inner_margin(PANEL_MARGIN);
    let page = settle_page(game, state);
    let top_bar = plain(Panel::top("top"), frame);
    top_bar.show(&mut root, |ui| top_bar_ui(ui, ctx, game, state));

    if page == Page::Board {
        board_and_panels_ui(&mut root, frame, ctx, game, state, view);
    } else {
        whole_page_ui(&mut root, frame, ctx, game, state);
    }
    remember_board(game, &mut state.panels);
}

fn whole_page_ui(
    root: &mut Ui,
    frame: Frame,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    stop_hidden_run(ctx, game);
    let egui_ctx = root.ctx().clone();
    leave_page_on_escape(&egui_ctx, &mut state.panels);
    let area = root.available_rect_before_wrap();
    let shown_page = state.panels.page;
    let panel = CentralPanel::default().frame(frame.inner_margin(0));
    panel.show(root, |ui| page_ui(ui, ctx, game, state));
    if state.panels.page != shown_page {
        state.double_click.arm_if_clicked(&egui_ctx);
    }
    notices_over_page_ui(&egui_ctx, area, ctx, game, state);
    dialogs_ui(&egui_ctx, area, ctx, game, state);
}

fn board_and_panels_ui(
    root: &mut Ui,
    frame: Frame,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
    view: &mut View,
) {
    let egui_ctx = root.ctx().clone();
    let bar = plain(Panel::bottom("bar"), frame);
    bar.show(root, |ui| bar_ui(ui, ctx, game, &mut state.panels));
    left_panel_ui(root, frame, ctx, game, state);
    right_panel_ui(root, frame, ctx, game, state);
    strips_ui(root, frame, ctx, game, state);

    let board = root.available_rect_before_wrap();
    close_popups_on_press(&egui_ctx, board);
    let viewport = window_from_ui(board, egui_ctx.zoom_factor());
    state.panels.fit.hold_board_still(view, viewport, game);
    fit_view_to_board(view, board, egui_ctx.zoom_factor());

    let painter = root.painter().with_clip_rect(board);
    let palette = StatePalette::new(&game.grid.pattern().rule, ctx.theme);
    let canvas = Canvas::new(painter, view, ctx.colours, palette);
    let highlighted_apgcode = state.panels.highlighted_apgcode.as_deref();
    paint_overlay(&canvas, ctx, game, highlighted_apgcode);
    paint_replay(&canvas, ctx, game.grid, &state.collection);
    round_corners(&canvas.painter, board, frame);
    lesson_bubble_ui(&canvas, board, ctx, game);
    outcome_ui(&egui_ctx, board, ctx, game, &mut state.panels);
    floating_ui(&egui_ctx, board, ctx, game, state, view);
    dialogs_ui(&egui_ctx, board, ctx, game, state);
}

/// The puzzle, the palette, or only a margin.
fn left_panel_ui(
    root: &mut Ui,
    frame: Frame,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    if game.grid.current_puzzle().is_some() {
        let puzzle = fixed_size(Panel::left("puzzle"), frame, PUZZLE_PANEL_WIDTH);
        puzzle.show(root, |ui| puzzle_panel_ui(ui, ctx, game, &mut state.panels));
    } else if shows_palette(root.ctx(), ctx, game) {
        let width = palette_width(root.ctx());
        let palette = fixed_size(Panel::left("palette"), frame, width);
        palette.show(root, |ui| {
            state.panels.palette.ui(ui, ctx, game, &mut state.library);
        });
    } else {
        margin_ui(root, Panel::left("left margin"), frame);
    }
}

/// The fits that were found, the soup hunt, the census, or only a margin.
fn right_panel_ui(
    root: &mut Ui,
    frame: Frame,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    let is_own_board = game.grid.exercise().is_none() && !game.grid.is_watched_scene();
    // A hunt that is using the processor must stay where it can be paused.
    let shows_hunt = state.panels.hunt.is_open && (is_own_board || state.hunt.is_running());
    let shows_fits = game.grid.fit_search().is_some();
    let has_side_panel = shows_fits || shows_hunt;
    if shows_fits {
        let fits = fixed_size(Panel::right("fits"), frame, SIDE_PANEL_WIDTH);
        fits.show(root, |ui| state.panels.fit.ui(ui, ctx, game));
    } else if shows_hunt {
        let hunt = fixed_size(Panel::right("hunt"), frame, SIDE_PANEL_WIDTH);
        hunt.show(root, |ui| hunt_ui(ui, ctx, game, state));
    }
    let has_room_for_two = root.ctx().viewport_rect().width() >= MIN_WIDTH_FOR_TWO_SIDE_PANELS;
    if ctx.settings.show_census && is_own_board && (has_room_for_two || !has_side_panel) {
        let census = fixed_size(Panel::right("census"), frame, CENSUS_WIDTH);
        census.show(root, |ui| {
            census_ui(ui, ctx, game, &mut state.panels.highlighted_apgcode);
        });
    } else if !has_side_panel {
        margin_ui(root, Panel::right("right margin"), frame);
    }
}

/// What lies above and below the board. Lessons, puzzles and scenes have only what they need.
fn strips_ui(
    root: &mut Ui,
    frame: Frame,
    ctx: &mut UiContext,
    game: &GameState,
    state: &mut PanelState,
) {
    let strip_frame = frame.inner_margin(TOOLBAR_MARGIN);
    if let Some(lesson) = game.grid.lesson_state() {
        let strip = plain(Panel::top("lesson"), strip_frame);
        strip.show(root, |ui| lesson_strip_ui(ui, ctx, lesson));
    }
    if game.grid.exercise().is_some() || game.grid.is_watched_scene() {
        return;
    }
    if game.tabs.count() > 1 {
        let tabs = plain(Panel::top("tabs"), frame.inner_margin(TAB_STRIP_MARGIN));
        tabs.show(root, |ui| {
            tab_strip_ui(ui, ctx, game, state.panels.shown_tab)
        });
    }
    let toolbar = plain(Panel::top("tools"), strip_frame);
    toolbar.show(root, |ui| toolbar_ui(ui, ctx, game, &mut state.panels));
    if ctx.settings.show_graph {
        let graph = fixed_size(Panel::bottom("graph"), frame, GRAPH_HEIGHT);
        graph.show(root, |ui| graph_ui(ui, ctx, game));
    }
}

fn margin_ui(root: &mut Ui, side: Panel, frame: Frame) {
    fixed_size(side, frame.inner_margin(0), BOARD_MARGIN).show(root, |_| {});
}

/// The cells are drawn under the panels, so their corners are rounded by painting over them.
fn round_corners(painter: &Painter, board: Rect, frame: Frame) {
    let mask = Stroke::new(BOARD_CORNER_RADIUS, frame.fill);
    painter.rect_stroke(board, BOARD_CORNER_RADIUS, mask, StrokeKind::Outside);
}

fn shows_palette(egui_ctx: &Context, ctx: &UiContext, game: &GameState) -> bool {
    let is_narrow = egui_ctx.viewport_rect().width() < MIN_WIDTH_FOR_WIDE_PALETTE;
    // While a fit is being chosen, the board needs the room more.
    if game.grid.is_watched_scene() || (is_narrow && game.grid.fit_search().is_some()) {
        return false;
    }
    match game.grid.lesson_state() {
        Some(lesson) => lesson.needs_palette(),
        None => ctx.settings.show_palette,
    }
}

fn fixed_size(panel: Panel, frame: Frame, size: f32) -> Panel {
    plain(panel, frame).exact_size(size)
}

/// The panels have no lines between them, so that they read as one frame round the board.
fn plain(panel: Panel, frame: Frame) -> Panel {
    panel
        .frame(frame)
        .resizable(false)
        .show_separator_line(false)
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
