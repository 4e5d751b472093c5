//! The Why lens, which marks what the next generation will change.

use bevy_egui::egui::Mesh;
use num_bigint::BigUint;

use super::canvas::Canvas;
use crate::job_control::JobControl;
use crate::life::{Cells, LEAF_LEVEL, Options, Pattern, Rect, Rule, RuleKind, Universe};

/// Cells of fewer points have no room for a mark.
const MIN_MARKED_CELL_SIZE: f32 = 5.0;
/// A pattern with this many leaves is too costly to step whole in every frame.
const LEAF_LIMIT_FOR_WHOLE_STEP: u64 = 2000;
/// Under the rules that cost more than Life's, the most cells that are stepped in a frame, and the
/// most runs of neighbours that are added up for them. Each takes a few milliseconds.
const MAX_STEPPED_CELLS: u128 = 1 << 20;
const MAX_SUMMED_RUNS: u128 = 1 << 24;
/// The margins round the swatch of a next state and round its rim, as shares of the cell's width.
const SWATCH_INSET: f32 = 0.3;
const RIM_INSET: f32 = 0.23;

/// The next generation can't be worked out within a frame.
pub struct TooCostly;

pub fn has_room_for_marks(canvas: &Canvas) -> bool {
    canvas.cell_size >= MIN_MARKED_CELL_SIZE
}

/// Marks each cell in view that is about to change.
pub fn mark_changes(canvas: &Canvas, pattern: &Pattern) -> Result<(), TooCostly> {
    let visible = canvas.view.visible();
    let rule = &pattern.rule;
    let current = Pattern {
        cells: cells_that_affect(visible, pattern)?,
        rule: rule.clone(),
        generation: pattern.generation.clone(),
        ..Pattern::default()
    };
    if current.cells.is_empty() && rule.as_life().is_none() {
        return Ok(());
    }
    let next = next_generation(&current).ok_or(TooCostly)?;
    if matches!(rule.kind, RuleKind::Table(_)) {
        mark_next_states(canvas, &current.cells, &next);
    } else {
        let alive_now = rule.live_cells(&current.cells);
        mark_births_and_deaths(canvas, &alive_now, &rule.live_cells(&next));
    }
    Ok(())
}

/// Puts a plus on each cell that is about to be born, and a cross on each about to die.
fn mark_births_and_deaths(canvas: &Canvas, current: &Cells, next: &Cells) {
    let visible = canvas.view.visible();
    let births = next.without(current);
    births.for_each_in(visible, |cell| canvas.plus(cell));
    let deaths = current.without(next);
    deaths.for_each_in(visible, |cell| canvas.cross(cell));
}

/// Puts a swatch of its next state on each cell that changes. A rim of the ground's colour parts
/// the two colours.
fn mark_next_states(canvas: &Canvas, current: &Cells, next: &Cells) {
    let visible = canvas.view.visible();
    let states = current.states_in(visible);
    let next_states = next.states_in(visible);
    let changes = states.into_iter().zip(next_states);

    let mut mesh = Mesh::default();
    for (cell, (state, next_state)) in visible.cells().zip(changes) {
        if next_state == state {
            continue;
        }
        if state != 0 {
            let rim = canvas.square_within(cell, RIM_INSET);
            mesh.add_colored_rect(rim, canvas.state_colour(0));
        }
        let swatch = canvas.square_within(cell, SWATCH_INSET);
        mesh.add_colored_rect(swatch, canvas.state_colour(next_state));
    }
    canvas.painter.add(mesh);
}

/// Cells beyond the view matter only within the rule's range of it, or across an edge that joins.
fn cells_that_affect(visible: Rect, pattern: &Pattern) -> Result<Cells, TooCostly> {
    let rule = &pattern.rule;
    let topology = rule.topology;
    let surroundings = visible.grown(i64::from(rule.range()));
    let shows_joined_edge = !topology.has_walls() && !topology.area().encloses(surroundings);
    if shows_joined_edge && is_cheap_to_step_whole(pattern) {
        return Ok(pattern.cells.clone());
    }
    // Leaving out what lies across the edge spoils the marks as far in as the rule reaches. That
    // is put up with only for the outermost cells.
    let nearby = pattern.cells.clipped(surroundings);
    if rule.range() > 1 && (shows_joined_edge || !is_cheap_to_step(&nearby, rule)) {
        return Err(TooCostly);
    }
    Ok(nearby)
}

fn is_cheap_to_step_whole(pattern: &Pattern) -> bool {
    if pattern.rule.as_life().is_some() {
        pattern.cells.leaf_count() < LEAF_LIMIT_FOR_WHOLE_STEP
    } else {
        is_cheap_to_step(&pattern.cells, &pattern.rule)
    }
}

/// A step works on every cell that is in range of an occupied one. Their number is at most that
/// round the whole pattern, and at most that round each of its leaves.
fn is_cheap_to_step(cells: &Cells, rule: &Rule) -> bool {
    let Some(bounds) = cells.bounds() else {
        return true;
    };
    let range = rule.range();
    let grown_leaf_side = (1u128 << LEAF_LEVEL) + 2 * u128::from(range);
    let round_leaves = u128::from(cells.leaf_count()) * grown_leaf_side * grown_leaf_side;
    let stepped = round_leaves.min(bounds.grown(i64::from(range)).area());
    let runs = match &rule.kind {
        RuleKind::Larger(larger) => larger.runs().len() as u128,
        _ => 1,
    };
    stepped <= MAX_STEPPED_CELLS && stepped * runs <= MAX_SUMMED_RUNS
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the lens would step a square of 40 by 40 cells that fills the view.
    fn is_marked_under(rule: &str) -> bool {
        let visible = Rect::sized((0, 0), 40, 40);
        let pattern = Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::of(Cells::filled(visible))
        };
        cells_that_affect(visible, &pattern).is_ok()
    }

    #[test]
    fn only_a_vast_range_goes_unmarked() {
        assert!(is_marked_under("B2/S/C3"));
        assert!(is_marked_under("R5,C0,M1,S34..58,B34..45,NM"));
        assert!(is_marked_under("R5,C0,M1,S34..58,B34..45,NM:T80,80"));
        assert!(!is_marked_under("R500,C0,M1,S34..58,B34..45,NM"));
    }
}
