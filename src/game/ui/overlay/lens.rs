//! The Why lens, which marks what the next generation will change.

use bevy_egui::egui::Stroke;
use num_bigint::BigUint;

use super::canvas::Canvas;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Options, Pattern, Rect, Universe};

/// Cells of fewer points have no room for a mark.
const MIN_MARKED_CELL_SIZE: f32 = 5.0;
/// A pattern with this many leaves is too costly to step whole in every frame.
const LEAF_LIMIT_FOR_WHOLE_STEP: u64 = 2000;
const NEIGHBOUR_OPACITY: f32 = 0.2;

pub fn has_room_for_marks(canvas: &Canvas) -> bool {
    canvas.cell_size >= MIN_MARKED_CELL_SIZE
}

/// Puts a plus on each cell in view that is about to be born, and a cross on each about to die.
pub fn mark_births_and_deaths(canvas: &Canvas, pattern: &Pattern) {
    let visible = canvas.view.visible();
    let current = Pattern {
        cells: cells_that_affect(visible, pattern),
        rule: pattern.rule,
        generation: pattern.generation.clone(),
        ..Pattern::default()
    };
    let Some(next) = next_generation(&current) else {
        return;
    };
    let births = next.without(&current.cells);
    births.for_each_in(visible, |cell| canvas.plus(cell));
    let deaths = current.cells.without(&next);
    deaths.for_each_in(visible, |cell| canvas.cross(cell));
}

/// Cells beyond the view matter only next to it, or across an edge that joins.
fn cells_that_affect(visible: Rect, pattern: &Pattern) -> Cells {
    let topology = pattern.rule.topology;
    let surroundings = visible.grown(1);
    let shows_joined_edge = !topology.has_walls() && !topology.area().encloses(surroundings);
    if shows_joined_edge && pattern.cells.leaf_count() < LEAF_LIMIT_FOR_WHOLE_STEP {
        pattern.cells.clone()
    } else {
        pattern.cells.clipped(surroundings)
    }
}

/// `None` if the engine can't take the step.
fn next_generation(pattern: &Pattern) -> Option<Cells> {
    let options = Options {
        threads: 1,
        ..Options::default()
    };
    let mut universe = Universe::new(pattern, options);
    let outcome = universe.advance(&BigUint::from(1u8), &JobControl::default(), None);
    if outcome.is_err() {
        return None;
    }
    Some(universe.cells())
}

/// Shades the cells that count as neighbours of `cell`, and rings the live ones.
pub fn mark_neighbours(canvas: &Canvas, pattern: &Pattern, cell: Cell) {
    let accent = canvas.accent_colour();
    let shade = accent.gamma_multiply(NEIGHBOUR_OPACITY);
    // The mask has a bit for each cell of the 3x3 square, in reading order.
    let neighbour_mask = pattern.rule.family().neighbours();
    let square = Rect::of_cell(cell).grown(1);
    for (bit, unwrapped) in square.cells().enumerate() {
        if neighbour_mask & (1 << bit) == 0 {
            continue;
        }
        let Some(neighbour) = pattern.rule.topology.wrap(unwrapped) else {
            continue;
        };
        canvas.fill(Rect::of_cell(neighbour), shade);
        if pattern.cells.contains(neighbour) {
            canvas.ring(neighbour, 0.0, 0.0, Stroke::new(2.0, accent));
        }
    }
}
