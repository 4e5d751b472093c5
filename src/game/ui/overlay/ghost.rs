//! The ghost: a see-through picture of cells that are about to be placed.
//!
//! A ghost may have billions of cells, so it isn't painted cell by cell. Its visible part is cut
//! into square blocks, whose side is the smallest power of two that keeps their number within
//! bounds, and each block that holds a live cell is painted. Close up, a block is one cell.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2};

use super::canvas::Canvas;
use crate::game::thumbnail::dots_of;
use crate::game::tools::Landing;
use crate::game::ui::paint::{colour, translucent};
use crate::game::ui::thumbnail::hexagon_corners;
use crate::life::{Cells, Rule};
use crate::picture::mix;

/// The most blocks along a side of the ghost, which bounds the cost of painting it.
const MAX_BLOCKS_ACROSS: u64 = 320;
/// Blocks of at least this many points have room for a gap and the theme's round corners.
const MIN_ROUNDED_BLOCK_SIZE: f32 = 8.0;
/// Cells of at least this many points have room for a ring, which marks those that don't fit.
const MIN_RINGED_CELL_SIZE: f32 = 6.0;
const RING_INSET: f32 = 1.5;
const RING_CORNER_RADIUS: f32 = 2.0;
const FITTING_OPACITY: f32 = 0.75;
const LOST_OPACITY: f32 = 0.2;
/// Fainter than a ghost of one colour, since these are the colours of the real cells.
const STATE_OPACITY: f32 = 0.55;
/// How much of the accent colour a block takes on if it has no room for a border.
const STATE_TINT: f32 = 0.3;

/// An outcome's cells are rings that are this share of a cell wide, and so look like neither live
/// cells nor the ghost.
const OUTCOME_SHARE: f32 = 0.62;
const OUTCOME_LINE_WIDTH: f32 = 1.3;
const OUTCOME_LINE_OPACITY: f32 = 0.8;
const OUTCOME_FILL_OPACITY: f32 = 0.15;
/// Of an outcome's blocks that are too small to be rings.
const SMALL_OUTCOME_OPACITY: f32 = 0.45;

/// What the blocks of a ghost are painted with.
#[derive(Clone, Copy)]
enum Ink {
    Plain(Color32),
    /// The colours of the states, with a touch of the accent to set them apart from real cells.
    States,
    /// Faint rings, for cells that are yet to come.
    Outcome,
}

/// Cells that fit are nearly solid, and those that would be lost are faint and hollow.
pub fn paint_ghost(canvas: &Canvas, landing: &Landing, rule: &Rule) {
    let fitting_ink = if canvas.palette.is_two_state() {
        Ink::Plain(translucent(canvas.accent_colour(), FITTING_OPACITY))
    } else {
        Ink::States
    };
    let lost_ink = Ink::Plain(canvas.faded(canvas.death_colour(), LOST_OPACITY));
    paint_blocks(canvas, &landing.fits, rule, fitting_ink);
    paint_blocks(canvas, &landing.lost, rule, lost_ink);

    if canvas.cell_size >= MIN_RINGED_CELL_SIZE {
        let stroke = Stroke::new(1.5, canvas.death_colour());
        landing.lost.for_each_in(canvas.view.visible(), |cell| {
            canvas.ring(cell, RING_INSET, RING_CORNER_RADIUS, stroke);
        });
    }
}

/// Paints what a placement will leave.
pub fn paint_outcome(canvas: &Canvas, cells: &Cells, rule: &Rule) {
    paint_blocks(canvas, cells, rule, Ink::Outcome);
}

fn paint_blocks(canvas: &Canvas, cells: &Cells, rule: &Rule, ink: Ink) {
    let Some(bounds) = cells.bounds() else {
        return;
    };
    let Some(area) = bounds.intersection(canvas.view.visible()) else {
        return;
    };
    let block_side = block_side_for(area.longer_side());
    let columns = area.width().div_ceil(block_side) as usize;
    let rows = area.height().div_ceil(block_side) as usize;
    let shift = block_side.ilog2();

    let origin = canvas.top_left_of(area.corner());
    let block_size = canvas.cell_size * block_side as f32;
    let row_pitch = canvas.on_lattice([0.0, 1.0]).y;
    let brick_size = Vec2::new(1.0, row_pitch) * block_size;
    let mut mesh = Mesh::default();
    for dot in dots_of(cells, rule, area.corner(), shift, columns, rows) {
        let place = [f64::from(dot.column) + 0.5, f64::from(dot.row) + 0.5];
        let centre = origin + canvas.on_lattice(place) * block_size;
        if block_size >= MIN_ROUNDED_BLOCK_SIZE {
            paint_large_block(canvas, centre, block_size, dot.state, ink);
        } else {
            let corner = centre - brick_size / 2.0;
            let brick = Rect::from_min_size(corner, brick_size.max(Vec2::splat(1.0)));
            mesh.add_colored_rect(brick, small_block_colour(canvas, dot.state, ink));
        }
    }
    canvas.painter.add(mesh);
}

fn paint_large_block(canvas: &Canvas, centre: Pos2, size: f32, state: u8, ink: Ink) {
    let (fill, border) = match ink {
        Ink::Plain(fill) => (fill, Stroke::NONE),
        Ink::States => (
            canvas.faded(canvas.state_colour(state), STATE_OPACITY),
            Stroke::new(1.0, canvas.faded(canvas.accent_colour(), FITTING_OPACITY)),
        ),
        Ink::Outcome => return paint_outcome_ring(canvas, centre, size),
    };
    let painter = &canvas.painter;
    if canvas.is_hexagonal() {
        let corners = hexagon_corners(centre, size - 2.0);
        painter.add(Shape::convex_polygon(corners, fill, border));
    } else {
        let square = Rect::from_center_size(centre, Vec2::splat(size - 2.0));
        let corner_radius = size * canvas.colours.roundness / 2.0;
        painter.rect(square, corner_radius, fill, border, StrokeKind::Inside);
    }
}

fn paint_outcome_ring(canvas: &Canvas, centre: Pos2, size: f32) {
    let ink = canvas.birth_colour();
    let fill = canvas.faded(ink, OUTCOME_FILL_OPACITY);
    let line = Stroke::new(OUTCOME_LINE_WIDTH, canvas.faded(ink, OUTCOME_LINE_OPACITY));
    let radius = (size * OUTCOME_SHARE - OUTCOME_LINE_WIDTH) / 2.0;
    canvas.painter.circle(centre, radius, fill, line);
}

fn small_block_colour(canvas: &Canvas, state: u8, ink: Ink) -> Color32 {
    match ink {
        Ink::Plain(fill) => fill,
        Ink::Outcome => canvas.faded(canvas.birth_colour(), SMALL_OUTCOME_OPACITY),
        Ink::States => {
            let own = canvas.palette.colour(state);
            let tinted = colour(mix(own, canvas.colours.accent, STATE_TINT));
            canvas.faded(tinted, STATE_OPACITY)
        }
    }
}

/// The side of a block, in cells, for a ghost that is `cells_across` at its widest.
fn block_side_for(cells_across: u64) -> u64 {
    cells_across.div_ceil(MAX_BLOCKS_ACROSS).next_power_of_two()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_double_when_there_would_be_too_many() {
        assert_eq!(block_side_for(1), 1);
        assert_eq!(block_side_for(320), 1);
        assert_eq!(block_side_for(321), 2);
        assert_eq!(block_side_for(641), 4);
    }
}
