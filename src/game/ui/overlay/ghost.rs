//! The ghost: a see-through picture of cells that are about to be placed.
//!
//! A ghost may have billions of cells, so it isn't painted cell by cell. Its visible part is cut
//! into square blocks, whose side is the smallest power of two that keeps their number within
//! bounds, and each block that holds a live cell is painted. Close up, a block is one cell.

use bevy_egui::egui::{Color32, Mesh, Rect, Stroke, Vec2, vec2};

use super::canvas::Canvas;
use crate::game::tools::Landing;
use crate::life::Cells;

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

/// Cells that fit are nearly solid, and those that would be lost are faint and hollow.
pub fn paint_ghost(canvas: &Canvas, landing: &Landing) {
    let fitting_colour = canvas.accent_colour().gamma_multiply(FITTING_OPACITY);
    let lost_colour = canvas.death_colour().gamma_multiply(LOST_OPACITY);
    paint_blocks(canvas, &landing.fits, fitting_colour);
    paint_blocks(canvas, &landing.lost, lost_colour);

    if canvas.cell_size >= MIN_RINGED_CELL_SIZE {
        let stroke = Stroke::new(1.5, canvas.death_colour());
        landing.lost.for_each_in(canvas.view.visible(), |cell| {
            canvas.ring(cell, RING_INSET, RING_CORNER_RADIUS, stroke);
        });
    }
}

fn paint_blocks(canvas: &Canvas, cells: &Cells, fill: Color32) {
    let Some(bounds) = cells.bounds() else {
        return;
    };
    let Some(area) = bounds.intersection(canvas.view.visible()) else {
        return;
    };
    let block_side = block_side_for(area.longer_side());
    let columns = area.width().div_ceil(block_side) as usize;
    let rows = area.height().div_ceil(block_side) as usize;
    let densities = cells.density(area.corner(), block_side.ilog2(), columns, rows);

    let origin = canvas.ui_from_cells(area).min;
    let block_size = canvas.cell_size * block_side as f32;
    let corner_radius = block_size * canvas.colours.roundness / 2.0;
    let painter = &canvas.painter;
    let mut mesh = Mesh::default();
    for (index, &density) in densities.iter().enumerate() {
        if density <= 0.0 {
            continue;
        }
        let column = index % columns;
        let row = index / columns;
        let corner = origin + vec2(column as f32, row as f32) * block_size;
        let block = Rect::from_min_size(corner, Vec2::splat(block_size.max(1.0)));
        if block_size >= MIN_ROUNDED_BLOCK_SIZE {
            painter.rect_filled(block.shrink(1.0), corner_radius, fill);
        } else {
            mesh.add_colored_rect(block, fill);
        }
    }
    painter.add(mesh);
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
