//! Finds the period of a growing pattern's machinery, which can be a multiple of its population's.
//!
//! Whole boards can't be compared, since the later one has more on it and its parts have moved by
//! different amounts. So this compares *views*: the 7x7 squares round live cells, wherever they
//! are. Every view of the machinery must be found again one period later.

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, GaveUp};
use super::census;
use super::far::FarRun;
use super::survey::OrbitSearch;
use super::trial::{Snapshot, Trial};
use crate::life::Cell;

/// The second sample follows the first by just over a period divided by this, to see another phase.
const SAMPLE_OFFSET_DIVISOR: u64 = 3;
/// The machinery's period is at most this many times the population's.
const MAX_MULTIPLE: u64 = 8;
/// A cluster that repeats alone within this many generations is output, such as a glider or a
/// blinker, and is not part of the machinery.
const MAX_OUTPUT_PERIOD: u64 = 16;
/// How many cells a view reaches from its centre. A 7x7 square is the largest that fits a `u64`.
const VIEW_RADIUS: i64 = 3;
const VIEW_SIDE: i64 = 2 * VIEW_RADIUS + 1;
/// Rows are cut into strips of this many cells. With a view's reach on each side, one fits a `u64`.
const STRIP_WIDTH: i64 = 32;

/// Distinct views, each with a bit for each cell of its square.
type Views = FxHashSet<u64>;

/// The least multiple of `population_period` after which the machinery looks as it does at `time`.
pub fn machinery_period(
    trial: &mut Trial,
    time: u64,
    population_period: u64,
) -> Result<Option<u64>, GaveUp> {
    let budget = trial.budget;
    let cells = trial.cells_at(time)?;
    let mut run = FarRun::new(trial.start, Snapshot { time, cells });

    let mut samples = Vec::new();
    for sample_time in [time, time + population_period / SAMPLE_OFFSET_DIVISOR + 1] {
        let cells = listed_cells(&mut run, sample_time, budget)?;
        samples.push((sample_time, machinery_views(trial, &cells, sample_time)?));
    }

    'multiples: for multiple in 1..=MAX_MULTIPLE {
        let period = multiple * population_period;
        // The samples are at most a period apart, so the run never has to go back.
        for (sample_time, views) in &samples {
            let later = listed_cells(&mut run, sample_time + period, budget)?;
            if !views.is_subset(&views_round(&later, &later, budget)?) {
                continue 'multiples;
            }
        }
        return Ok(Some(period));
    }
    Ok(None)
}

fn listed_cells(run: &mut FarRun, time: u64, budget: &Budget) -> Result<Vec<Cell>, GaveUp> {
    let cells = run.advance_to(time, budget)?;
    if cells.population() > census::MAX_CELLS {
        return Err(GaveUp);
    }
    Ok(cells.to_vec())
}

/// The views round the `cells` of `time`, except those of objects that repeat by themselves.
fn machinery_views(trial: &mut Trial, cells: &[Cell], time: u64) -> Result<Views, GaveUp> {
    let search = OrbitSearch {
        is_odd: trial.is_odd(time),
        max_period: MAX_OUTPUT_PERIOD,
    };
    let mut machinery = Vec::new();
    for cluster in trial.surveyor.clusters(cells, search, trial.budget)? {
        if !cluster.repeats() {
            machinery.extend(cluster.cells);
        }
    }
    views_round(&machinery, cells, trial.budget)
}

/// The views round `centres`, on a board with `live_cells`.
fn views_round(centres: &[Cell], live_cells: &[Cell], budget: &Budget) -> Result<Views, GaveUp> {
    // By number and row. A strip's lowest bit lies a view's reach to the left of its own cells.
    let mut strips: FxHashMap<(i64, i64), u64> = FxHashMap::default();
    for (index, &(x, y)) in live_cells.iter().enumerate() {
        budget.check_occasionally(index)?;
        let first = (x - VIEW_RADIUS).div_euclid(STRIP_WIDTH);
        let last = (x + VIEW_RADIUS).div_euclid(STRIP_WIDTH);
        for strip in first..=last {
            let bit = x - strip * STRIP_WIDTH + VIEW_RADIUS;
            *strips.entry((strip, y)).or_default() |= 1u64 << bit;
        }
    }

    let mut views = Views::default();
    for (index, &(x, y)) in centres.iter().enumerate() {
        budget.check_occasionally(index)?;
        let strip = x.div_euclid(STRIP_WIDTH);
        let mut view = 0u64;
        for row in y - VIEW_RADIUS..=y + VIEW_RADIUS {
            let bits = strips.get(&(strip, row)).copied().unwrap_or(0);
            let in_view = (bits >> x.rem_euclid(STRIP_WIDTH)) & ((1u64 << VIEW_SIDE) - 1);
            view = (view << VIEW_SIDE) | in_view;
        }
        views.insert(view);
    }
    Ok(views)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::shape::translated;
    use crate::job_control::JobControl;

    #[test]
    fn a_view_reaches_three_cells_wherever_it_lies() {
        let control = JobControl::default();
        let budget = Budget::new(0, &control);
        let in_view: [Cell; 3] = [(-3, -3), (0, 0), (3, 2)];
        let expected = views_round(&[(0, 0)], &in_view, &budget).unwrap();
        assert!(expected.iter().all(|view| view.count_ones() == 3));

        let board: [Cell; 5] = [(-4, 0), (-3, -3), (0, 0), (3, 2), (4, 0)];
        for x in -40..40 {
            let moved = translated(&board, (x, 5));
            assert_eq!(views_round(&[(x, 5)], &moved, &budget).unwrap(), expected);
        }
    }
}
