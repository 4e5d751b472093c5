//! The lens's highlight on the neighbourhood of the cell under the pointer.

use bevy_egui::egui::{Color32, Mesh, Stroke};

use super::canvas::Canvas;
use crate::life::{Cell, LargerRule, Pattern, Rect, RuleKind, Topology};

const NEIGHBOUR_OPACITY: f32 = 0.2;
/// Up to this range, neighbours are marked one by one. Beyond it there are too many to count by
/// eye, and soon too many to paint.
pub const MAX_COUNTABLE_RANGE: u32 = 10;
/// In points. The rings of a wider neighbourhood are many, so they are thinner.
const NEAR_RING_WIDTH: f32 = 2.0;
const WIDE_RING_WIDTH: f32 = 1.0;

/// Shades the cells that count as neighbours of `cell`, and rings the live ones if they are few.
pub fn mark_neighbours(canvas: &Canvas, pattern: &Pattern, cell: Cell) {
    let rule = &pattern.rule;
    let accent = canvas.accent_colour();
    let shade = canvas.faded(accent, NEIGHBOUR_OPACITY);
    if let RuleKind::Larger(larger) = &rule.kind
        && larger.range() > MAX_COUNTABLE_RANGE
    {
        shade_runs(canvas, larger, rule.topology, cell, shade);
        return;
    }

    let ring_width = if rule.range() == 1 {
        NEAR_RING_WIDTH
    } else {
        WIDE_RING_WIDTH
    };
    for (dx, dy) in rule.neighbour_offsets() {
        let Some(neighbour) = rule.topology.wrap((cell.0 + dx, cell.1 + dy)) else {
            continue;
        };
        canvas.fill(Rect::of_cell(neighbour), shade);
        if rule.counts_as_alive(pattern.cells.state_at(neighbour)) {
            canvas.ring(neighbour, 0.0, 0.0, Stroke::new(ring_width, accent));
        }
    }
}

/// Shades a wide neighbourhood a run of cells at a time, and only where it is in view.
fn shade_runs(canvas: &Canvas, rule: &LargerRule, topology: Topology, cell: Cell, shade: Color32) {
    let Some(shown) = canvas.view.visible().intersection(topology.area()) else {
        return;
    };
    let mut mesh = Mesh::default();
    for (x, y) in images_in_range(cell, topology, shown.grown(i64::from(rule.range()))) {
        for run in rule.runs() {
            let row = y + i64::from(run.dy);
            let first = (x + i64::from(run.first_dx), row);
            let last = (x + i64::from(run.last_dx), row);
            if let Some(cells) = Rect::spanning(first, last).intersection(shown) {
                canvas.add_to_mesh(&mut mesh, cells, shade);
            }
        }
    }
    canvas.painter.add(mesh);
}

/// The places within `reach` where `cell` is seen. A torus repeats it beyond each edge, and Larger
/// than Life has no other edges that join.
fn images_in_range(cell: Cell, topology: Topology, reach: Rect) -> Vec<Cell> {
    let copies = i64::from(!topology.has_walls());
    let mut images = Vec::new();
    for (across, down) in Rect::of_cell((0, 0)).grown(copies).cells() {
        let x = cell.0.saturating_add(across * topology.width);
        let y = cell.1.saturating_add(down * topology.height);
        if reach.contains((x, y)) && !images.contains(&(x, y)) {
            images.push((x, y));
        }
    }
    images
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_by_an_edge_reaches_over_it_only_on_a_torus() {
        let reach = Topology::torus(100, 100).area().grown(20);
        let images_on = |topology| images_in_range((45, 0), topology, reach);
        assert_eq!(images_on(Topology::torus(100, 100)), [(-55, 0), (45, 0)]);
        assert_eq!(images_on(Topology::walled(100, 100)), [(45, 0)]);
        assert_eq!(images_on(Topology::ENDLESS), [(45, 0)]);
    }
}
