//! How a small spaceship moves, under any rule, found quickly enough for the middle of a frame.

use super::budget::Budget;
use super::orbit::{MAX_SMALL_PERIOD, Orbit, is_possible_period};
use super::run::Run;
use super::trial::Snapshot;
use super::two_state::TwoState;
use crate::job_control::JobControl;
use crate::life::{Cell, Cells, Pattern, Rule, RuleKind, Topology};

/// The most work for one answer, in cells stepped, each of which takes a nanosecond or two. Work is
/// counted rather than timed, so that the answer is the same on a busy machine.
const MAX_WORK: u128 = 2_000_000;
/// An engine steps whole tiles, which reach about this many cells beyond those that can change.
const TILE_MARGIN: i64 = 24;

/// The shift and the period of `cells`, if they are a small spaceship when they are run alone on
/// the endless plane under the rule of `pattern`.
pub fn small_velocity(cells: &Cells, pattern: &Pattern) -> Option<(Cell, u64)> {
    let (shift, period) = if TwoState::of(cells, &pattern.rule).is_ok() {
        let orbit = Orbit::of_small(cells, pattern)?;
        (orbit.shift, orbit.period())
    } else {
        first_repeat(cells, pattern)?
    };
    if shift == (0, 0) {
        return None;
    }
    Some((shift, period))
}

/// The shift and the period with which `cells` first come again, if that takes little work.
fn first_repeat(cells: &Cells, pattern: &Pattern) -> Option<(Cell, u64)> {
    let start = Pattern {
        rule: pattern.rule.on(Topology::ENDLESS),
        generation: pattern.generation.clone(),
        ..Pattern::of(cells.clone())
    };
    let control = JobControl::default();
    let budget = Budget::new(MAX_SMALL_PERIOD, &control);
    let mut board = Snapshot::first(cells.clone());
    let mut run = Run::new(&start, &board, &budget).ok()?;
    let mut work_left = MAX_WORK;
    for period in 1..=MAX_SMALL_PERIOD {
        work_left = work_left.checked_sub(work_of_step(&board.cells, &start.rule)?)?;
        board = run.advance_to(period).ok()?;
        if is_possible_period(period, start.rule.strobes())
            && let Some(shift) = cells.shift_to(&board.cells)
        {
            return Some((shift, period));
        }
    }
    None
}

/// About how much work the next generation is, unless no cells are left.
fn work_of_step(cells: &Cells, rule: &Rule) -> Option<u128> {
    let stepped = cells.bounds()?.grown(i64::from(rule.range()) + TILE_MARGIN);
    let work_per_cell = match &rule.kind {
        RuleKind::Larger(larger) => larger.cost_per_cell(),
        _ => 1,
    };
    Some(stepped.area().saturating_mul(u128::from(work_per_cell)))
}
