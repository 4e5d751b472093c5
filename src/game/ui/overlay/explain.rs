//! The label that names the object or the state under the pointer and, with the lens, gives the
//! cell's future.

use bevy_egui::egui::{self, FontId, Pos2, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::canvas::Canvas;
use super::neighbours::{MAX_COUNTABLE_RANGE, mark_neighbours};
use super::reason::reason_for;
use crate::analysis::heading;
use crate::catalog::{known_name, object_name};
use crate::game::live_analysis::PointedObject;
use crate::game::ui::context::UiContext;
use crate::game::ui::game_state::GameState;
use crate::life::{Cell, Cells, Rect, Rule, RuleKind};
use crate::text::{UserMessage, grouped, msg};

/// The points between an object and its outline.
const OUTLINE_MARGIN: f32 = 4.0;
const OUTLINE_OPACITY: f32 = 0.55;
/// The points between the label and the edge of the board.
const BOARD_MARGIN: f32 = 4.0;
/// The points between the label and what it is about.
const SUBJECT_GAP: f32 = 12.0;
/// The points between the label's text and its frame, on each side.
const LABEL_PADDING: Vec2 = vec2(9.0, 5.0);
/// The points of the board's width that the text leaves for the padding when it wraps.
const WRAP_ALLOWANCE: f32 = 20.0;
/// How many columns to each side, and rows up or down, are counted to find the emptier side.
const CROWDING_COLUMNS: i64 = 2;
const CROWDING_ROWS: i64 = 3;

pub fn explain_pointed_cell(canvas: &Canvas, ctx: &UiContext, game: &GameState, has_lens: bool) {
    let is_placing_cells = game.grid.tools.held.is_some() || game.grid.tools.drag_offset.is_some();
    if is_placing_cells || game.grid.tools.sketch.is_some() {
        return;
    }
    let Some(cell) = game.grid.pointed_cell() else {
        return;
    };
    let pattern = game.grid.pattern();
    if !pattern.rule.topology.area().contains(cell) {
        return;
    }

    let mut lines = Vec::new();
    // The cells that the label is about, and so must not cover.
    let mut subject = Rect::of_cell(cell);
    if let Some(object) = game.grid.analysis().pointed_object() {
        subject = Rect::around(object.cells.iter().copied()).unwrap_or(subject);
        let outline_colour = canvas.faded(canvas.accent_colour(), OUTLINE_OPACITY);
        canvas.outline(subject, OUTLINE_MARGIN, Stroke::new(1.0, outline_colour));
        lines.push(ctx.say(&describe(object, &pattern.rule)));
    }
    if let Some(name) = state_name(canvas, game, cell, has_lens) {
        lines.push(ctx.say(&name));
    }
    if has_lens {
        mark_neighbours(canvas, pattern, cell);
        // A label that kept clear of a wider neighbourhood would be too far from its cell.
        let clearance = i64::from(pattern.rule.range().min(MAX_COUNTABLE_RANGE));
        subject = subject.grown(1).union(Rect::of_cell(cell).grown(clearance));
        lines.push(ctx.say(&reason_for(canvas.painter.ctx(), pattern, cell)));
    }
    if !lines.is_empty() {
        let prefers_above = has_lens && is_more_crowded_below(&pattern.cells, cell);
        let subject = canvas.ui_from_cells(subject);
        paint_label(canvas, subject, prefers_above, lines.join("\n"));
    }
}

/// Paints a note about the whole board, at the top of it.
pub fn paint_note(canvas: &Canvas, text: String) {
    let top = egui::Rect::from_pos(canvas.painter.clip_rect().center_top());
    paint_label(canvas, top, false, text);
}

/// The name of an occupied cell's state, if there are several and the label is the place for it.
/// It would flicker on a running board and be in the way of a stroke, and then the status line has
/// to do.
fn state_name(
    canvas: &Canvas,
    game: &GameState,
    cell: Cell,
    has_lens: bool,
) -> Option<UserMessage> {
    let pattern = game.grid.pattern();
    let is_named_by_lens = has_lens && matches!(pattern.rule.kind, RuleKind::Table(_));
    if canvas.palette.is_two_state() || is_named_by_lens {
        return None;
    }
    let is_dragging = canvas.painter.ctx().input(|input| input.pointer.any_down());
    let state = pattern.cells.state_at(cell);
    if state == 0 || is_dragging || game.grid.simulation().is_running() {
        return None;
    }
    Some(pattern.rule.state_name(state))
}

fn describe(object: &PointedObject, rule: &Rule) -> UserMessage {
    let Some((apgcode, orbit)) = &object.orbit else {
        let period = grouped(object.gun_period.unwrap_or(1));
        return match object.entry {
            Some(entry) => msg!("object-periodic", name = entry.name(), period = period),
            None => msg!("thing-gun", period = period),
        };
    };
    let Some(name) = known_name(apgcode, rule) else {
        // These words give the period already.
        let words = object_name(apgcode, orbit, rule);
        if orbit.moves() {
            return msg!(
                "thing-heading",
                name = words,
                heading = heading(orbit.shift)
            );
        }
        return words;
    };

    let period = grouped(orbit.period());
    if let Some(machine_period) = object.machine_period {
        msg!("thing-part", name = name, period = grouped(machine_period))
    } else if orbit.moves() {
        msg!(
            "object-moving",
            name = name,
            period = period,
            heading = heading(orbit.shift)
        )
    } else if orbit.period() == 1 {
        msg!("object-still", name = name)
    } else {
        msg!("object-periodic", name = name, period = period)
    }
}

fn is_more_crowded_below(cells: &Cells, (x, y): Cell) -> bool {
    let left = x - CROWDING_COLUMNS;
    let right = x + CROWDING_COLUMNS;
    let below = Rect::spanning((left, y), (right, y + CROWDING_ROWS));
    let above = Rect::spanning((left, y), (right, y - CROWDING_ROWS));
    cells.clipped(below).population() > cells.clipped(above).population()
}

pub fn paint_label(canvas: &Canvas, subject: egui::Rect, prefers_above: bool, text: String) {
    let painter = &canvas.painter;
    let style = painter.ctx().global_style();
    let text_colour = style.visuals.text_color();
    let bounds = painter.clip_rect().shrink(BOARD_MARGIN);

    let wrap_width = bounds.width() - WRAP_ALLOWANCE;
    let galley = painter.layout(text, FontId::proportional(13.5), text_colour, wrap_width);
    let size = galley.size() + LABEL_PADDING * 2.0;
    let corner = label_corner(size, subject, bounds, prefers_above);

    painter.rect(
        egui::Rect::from_min_size(corner, size),
        7.0,
        style.visuals.window_fill,
        style.visuals.window_stroke,
        StrokeKind::Inside,
    );
    painter.galley(corner + LABEL_PADDING, galley, text_colour);
}

/// The top-left corner of a label of `size`, which stays within `bounds`. It goes on the preferred
/// side of `subject` if there is room, and otherwise on the other.
fn label_corner(size: Vec2, subject: egui::Rect, bounds: egui::Rect, prefers_above: bool) -> Pos2 {
    let top_if_above = subject.top() - SUBJECT_GAP - size.y;
    let top_if_below = subject.bottom() + SUBJECT_GAP;
    let fits_above = top_if_above > bounds.top();
    let fits_below = top_if_below + size.y <= bounds.bottom();
    let top = if (prefers_above && fits_above) || !fits_below {
        top_if_above
    } else {
        top_if_below
    };
    let left = subject.center().x - size.x / 2.0;
    pos2(left, top).min(bounds.max - size).max(bounds.min)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The corner of a 40x20 label, for a 10x10 subject on a 200x200 board.
    fn corner_for(subject_corner: Pos2, prefers_above: bool) -> Pos2 {
        let subject = egui::Rect::from_min_size(subject_corner, Vec2::splat(10.0));
        let bounds = egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(200.0));
        label_corner(vec2(40.0, 20.0), subject, bounds, prefers_above)
    }

    #[test]
    fn a_label_goes_on_the_preferred_side() {
        assert_eq!(corner_for(pos2(100.0, 100.0), true), pos2(85.0, 68.0));
        assert_eq!(corner_for(pos2(100.0, 100.0), false), pos2(85.0, 122.0));
    }

    #[test]
    fn a_label_changes_side_to_stay_on_the_board() {
        assert_eq!(corner_for(pos2(0.0, 0.0), true), pos2(0.0, 22.0));
        assert_eq!(corner_for(pos2(190.0, 190.0), false), pos2(160.0, 158.0));
    }
}
