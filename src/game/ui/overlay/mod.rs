//! What is painted over the cells. None of it can be clicked.

mod board;
mod canvas;
mod editing;
mod explain;
mod foresight;
mod ghost;
mod guides;
mod honeycomb;
mod lanes;
mod lens;
mod neighbours;
mod outcome_label;
mod pointer;
mod reason;
mod selection;

pub use self::canvas::Canvas;
use self::foresight::Preview;
use super::context::UiContext;
use super::game_state::GameState;

/// Paints every layer, from the bottom up.
pub fn paint_overlay(
    canvas: &Canvas,
    ctx: &UiContext,
    game: &GameState,
    highlighted_apgcode: Option<&str>,
) {
    let topology = game.grid.topology();
    if ctx.settings.grid_lines {
        board::paint_grid_lines(canvas, topology);
    }
    board::paint_edges(canvas, topology);
    guides::paint_guides(canvas, ctx, game);
    if let Some(apgcode) = highlighted_apgcode {
        selection::outline_census_objects(canvas, game, apgcode);
    }
    foresight::paint_fit_region(canvas, game);
    lanes::paint_lanes(canvas, game);
    let preview = Preview::of(ctx, game);
    if let Some(preview) = &preview {
        preview.paint_outcome(canvas, game);
    }
    selection::paint_selection(canvas, game);
    foresight::paint_shown_fit(canvas, game);
    pointer::paint_pointer(canvas, game);

    let has_lens = game.grid.look.lens && lens::has_room_for_marks(canvas);
    if !has_lens {
        reason::forget_reason(canvas.painter.ctx());
    } else if lens::mark_changes(canvas, game.grid.pattern()).is_err() {
        explain::paint_note(canvas, ctx.word("lens-too-costly"));
    }
    explain::explain_pointed_cell(canvas, ctx, game, has_lens);
    if let Some(preview) = &preview {
        preview.paint_label(canvas, ctx, game);
    }
}
