//! The Why lens, and the label that names what the pointer is on.

use bevy_egui::egui::{self, FontId, Stroke, StrokeKind, vec2};

use super::context::{UiContext, colour};
use super::game_state::GameState;
use super::overlay::Canvas;
use crate::analysis::{CellForecast, heading};
use crate::game::live_analysis::{PointedObject, pointed_cell};
use crate::job_control::JobControl;
use crate::life::{Cell, Options, Pattern, Rect, Universe};
use crate::text::{UserMessage, grouped, msg};

/// Smaller cells have no room for a mark.
const SMALLEST_MARKED: f32 = 5.0;

pub fn explain(canvas: &Canvas, ctx: &UiContext, game: &GameState) {
    let pattern = &game.grid.pattern;
    let has_lens = ctx.settings.lens && canvas.side >= SMALLEST_MARKED;
    if has_lens {
        lens(canvas, pattern);
    }
    let is_free = game.tools.held.is_none() && game.tools.drag_offset.is_none();
    let Some(cell) = pointed_cell(&game.tools, canvas.view)
        .filter(|&cell| is_free && pattern.rule.topology.area().contains(cell))
    else {
        return;
    };
    let mut lines = Vec::new();
    let mut subject = Rect::of_cell(cell);
    if let Some(pointed_object) = &game.analysis.pointed_object {
        subject = Rect::around(pointed_object.cells.iter().copied()).unwrap_or(subject);
        canvas.outline(
            subject,
            4.0,
            Stroke::new(1.0, colour(canvas.colours.accent).gamma_multiply(0.55)),
        );
        lines.push(ctx.say(&describe(pointed_object)));
    }
    if has_lens {
        mark_neighbours(canvas, pattern, cell);
        subject = subject.union(Rect::of_cell(cell)).grown(1);
        lines.push(ctx.say(&CellForecast::of(pattern, cell).reason(pattern)));
    }
    if !lines.is_empty() {
        let live_in = |rows: i64| {
            pattern
                .cells
                .clipped(Rect::spanning(
                    (cell.0 - 2, cell.1),
                    (cell.0 + 2, cell.1 + rows),
                ))
                .population()
        };
        label(
            canvas,
            canvas.area(subject),
            has_lens && live_in(3) > live_in(-3),
            lines.join("\n"),
        );
    }
}

fn describe(pointed_object: &PointedObject) -> UserMessage {
    let code = || {
        msg!(
            "verbatim",
            text = crate::text::quoted(pointed_object.orbit.as_ref().map_or("", |(code, _)| code))
        )
    };
    let name = pointed_object.entry.map_or_else(code, |entry| entry.name());
    let orbit = pointed_object.orbit.as_ref().map(|(_, orbit)| orbit);
    let period = orbit
        .map(|orbit| orbit.period())
        .or(pointed_object.entry.and_then(|entry| entry.period))
        .unwrap_or(1);
    match orbit.filter(|orbit| orbit.moves()) {
        Some(orbit) => msg!(
            "object-moving",
            name = name,
            period = grouped(period),
            heading = heading(orbit.shift)
        ),
        None if period == 1 => msg!("object-still", name = name),
        None => msg!("object-periodic", name = name, period = grouped(period)),
    }
}

fn lens(canvas: &Canvas, pattern: &Pattern) {
    let (visible, topology) = (canvas.view.visible(), pattern.rule.topology);
    // Cells beyond the view matter only next to it, or across an edge that joins.
    let needs_all = !topology.has_walls()
        && !topology.area().encloses(visible.grown(1))
        && pattern.cells.leaf_count() < 2000;
    let cells = if needs_all {
        pattern.cells.clone()
    } else {
        pattern.cells.clipped(visible.grown(1))
    };
    let nearby = Pattern {
        cells,
        rule: pattern.rule,
        generation: pattern.generation.clone(),
        ..Pattern::default()
    };
    let mut universe = Universe::new(
        &nearby,
        Options {
            threads: 1,
            ..Options::default()
        },
    );
    if universe
        .advance(&1u8.into(), &JobControl::default(), None)
        .is_ok()
    {
        let next = universe.cells();
        next.without(&nearby.cells).for_each_in(visible, |cell| {
            canvas.plus(cell, colour(canvas.colours.birth))
        });
        nearby.cells.without(&next).for_each_in(visible, |cell| {
            canvas.cross(cell, colour(canvas.colours.death))
        });
    }
}

fn mark_neighbours(canvas: &Canvas, pattern: &Pattern, cell: Cell) {
    let (accent, neighbours) = (
        colour(canvas.colours.accent),
        pattern.rule.family().neighbours(),
    );
    let around = Rect::of_cell(cell)
        .grown(1)
        .cells()
        .enumerate()
        .filter(|(bit, _)| neighbours >> bit & 1 == 1);
    for near in around.filter_map(|(_, near)| pattern.rule.topology.wrap(near)) {
        canvas
            .painter
            .rect_filled(canvas.cell(near), 0.0, accent.gamma_multiply(0.2));
        if pattern.cells.contains(near) {
            canvas.painter.rect_stroke(
                canvas.cell(near),
                0.0,
                Stroke::new(2.0, accent),
                StrokeKind::Inside,
            );
        }
    }
}

/// On the preferred side of `subject` if there is room, and else on the other.
fn label(canvas: &Canvas, subject: egui::Rect, prefers_above: bool, text: String) {
    let (painter, style) = (&canvas.painter, canvas.painter.ctx().global_style());
    let room = painter.clip_rect().shrink(4.0);
    let galley = painter.layout(
        text,
        FontId::proportional(13.5),
        style.visuals.text_color(),
        room.width() - 20.0,
    );
    let size = galley.size() + vec2(18.0, 10.0);
    let (above, below) = (subject.top() - 12.0 - size.y, subject.bottom() + 12.0);
    let top = if (prefers_above && above > room.top()) || below + size.y > room.bottom() {
        above
    } else {
        below
    };
    let corner = egui::pos2(subject.center().x - size.x / 2.0, top)
        .min(room.max - size)
        .max(room.min);
    painter.rect(
        egui::Rect::from_min_size(corner, size),
        7.0,
        style.visuals.window_fill,
        style.visuals.window_stroke,
        StrokeKind::Inside,
    );
    painter.galley(corner + vec2(9.0, 5.0), galley, style.visuals.text_color());
}
