//! The conditions that are about boxes, and so need the run to be watched generation by generation.

use super::Puzzle;
use super::judge::{Breach, Fault, Pass};
use super::miss::ESCAPE_MARGIN;
use super::piece::{placed, shapes_of};
use super::run::Run;
use crate::catalog::by_id;
use crate::catalog::goal::Delivery;
use crate::job_control::JobControl;
use crate::life::{Cells, Pattern, Rect, Rule};

/// What must be unharmed is so for this many generations, up to the deciding one. In just one, a
/// machine that is about to break can look whole.
const UNHARMED_GENERATIONS: u64 = 30;
/// A delivered ship has this many empty cells round it, even outside its target. Anything nearer
/// would disturb it, and wreckage that spills into a target can look like a ship for a moment.
const SHIP_CLEARANCE: i64 = 2;

/// A delivery that has yet to come.
struct Awaited {
    target: Rect,
    state: Option<u8>,
    ship_shapes: Vec<Cells>,
}

impl Awaited {
    fn new(delivery: &Delivery, rule: &Rule) -> Self {
        let ship = delivery.ship.as_deref().and_then(by_id);
        let has_phases = true;
        Self {
            target: delivery.target,
            state: delivery.state,
            ship_shapes: ship.map_or_else(Vec::new, |ship| shapes_of(ship, has_phases, rule)),
        }
    }

    fn has_come(&self, cells: &Cells) -> bool {
        if !cells.has_any_in(self.target) {
            return false;
        }
        let inside = cells.clipped(self.target);
        match self.state {
            Some(state) => !inside.in_state(state).is_empty(),
            None => {
                self.ship_shapes.contains(&placed(&inside, (0, 0))) && stands_clear(&inside, cells)
            }
        }
    }
}

/// Whether `ship` has no other of `cells` near it.
fn stands_clear(ship: &Cells, cells: &Cells) -> bool {
    ship.bounds()
        .is_some_and(|bounds| cells.clipped(bounds.grown(SHIP_CLEARANCE)) == *ship)
}

/// Runs a case up to generation `until`, or until nothing is left to wait for.
pub(super) fn watch(
    puzzle: &Puzzle,
    start: &Pattern,
    case: usize,
    until: u64,
    control: &JobControl,
) -> Result<Pass, Fault> {
    let quiet = puzzle.quiet_boxes(case);
    let deliveries = puzzle.deliveries(case);
    let mut awaited: Vec<Awaited> = deliveries
        .map(|delivery| Awaited::new(delivery, &puzzle.rule))
        .collect();
    let ends_with_delivery = quiet.is_empty() && !awaited.is_empty();
    let mut last_delivery = 0;

    let mut run = Run::new(start);
    for generation in 0..=until {
        let cells = run.cells_at(generation);
        for &area in &quiet {
            if cells.clipped(area) != start.cells.clipped(area) {
                return Err(Fault::Disturbed(Breach { area, generation }));
            }
        }
        let count_before = awaited.len();
        awaited.retain(|delivery| !delivery.has_come(&cells));
        if awaited.len() < count_before {
            last_delivery = generation;
        }
        if (ends_with_delivery && awaited.is_empty()) || control.is_cancelled() {
            break;
        }
    }

    if let Some(missing) = awaited.first() {
        return Err(Fault::Undelivered(Breach {
            area: missing.target,
            generation: until,
        }));
    }
    let decided_at = if ends_with_delivery {
        last_delivery
    } else {
        until
    };
    Ok(Pass {
        generations: last_delivery,
        decided_at,
        verdict: None,
    })
}

/// Each target that is hit by generation `last`, with the generation in which it first is.
pub(super) fn hits(puzzle: &Puzzle, start: &Pattern, case: usize, last: u64) -> Vec<(Rect, u64)> {
    let hit_of = |delivery: &Delivery| {
        let awaited = Awaited::new(delivery, &puzzle.rule);
        let mut run = Run::new(start);
        let generation = (0..=last).find(|&time| awaited.has_come(&run.cells_at(time)))?;
        Some((delivery.target, generation))
    };
    puzzle.deliveries(case).filter_map(hit_of).collect()
}

/// When to show a watched case that went right: once it is decided, or sooner if its deliveries are
/// made and a ship is about to fly out of view.
pub(super) fn last_in_view(puzzle: &Puzzle, start: &Pattern, pass: &Pass) -> u64 {
    let view = puzzle.frame().grown(ESCAPE_MARGIN);
    let mut run = Run::new(start);
    let leaving = (pass.generations..pass.decided_at).find(|&time| {
        let bounds = run.cells_at(time).bounds();
        bounds.is_some_and(|bounds| !view.encloses(bounds))
    });
    leaving.unwrap_or(pass.decided_at)
}

/// Compares each box that must be unharmed with what its given cells would have become alone. A
/// breach is at the last generation where they differ.
pub(super) fn check_unharmed(
    puzzle: &Puzzle,
    start: &Pattern,
    decided_at: u64,
) -> Result<(), Breach> {
    let first = (decided_at + 1).saturating_sub(UNHARMED_GENERATIONS);
    for &area in &puzzle.goal.unharmed {
        let mut run = Run::new(start);
        let mut alone = Run::new(&puzzle.pattern_of(puzzle.board.clipped(area)));
        let mut harmed_at = None;
        for generation in first..=decided_at {
            if run.cells_at(generation).clipped(area) != alone.cells_at(generation).clipped(area) {
                harmed_at = Some(generation);
            }
        }
        if let Some(generation) = harmed_at {
            return Err(Breach { area, generation });
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_that_is_the_tip_of_something_larger_is_not_delivered() {
        let delivery = Delivery {
            target: Rect::sized((0, 0), 5, 5),
            ship: Some("glider".to_owned()),
            state: None,
        };
        let awaited = Awaited::new(&delivery, &Rule::default());
        let glider = placed(&by_id("glider").unwrap().pattern().cells, (0, 0));
        assert!(awaited.has_come(&glider));
        for (x, has_come) in [(-1, false), (-2, false), (-3, true)] {
            let cells = glider.union(&Cells::from_iter([(x, 2)]));
            assert_eq!(awaited.has_come(&cells), has_come, "{x}");
        }
    }
}
