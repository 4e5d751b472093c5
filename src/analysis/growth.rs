//! Recognises guns, puffers and spacefillers.
//!
//! No finite run proves endless growth: a gun's first glider may be on its way to a distant block,
//! and the debris may come back and wreck the gun. So this asks for three kinds of evidence:
//!
//! 1. The population follows an exact formula, which is a [`Trend`].
//! 2. It has done so for long enough that anything in flight would have crossed the pattern several
//!    times over.
//! 3. Whatever is active looks the same again one period later.
//!
//! The third test can't compare whole boards, since the later one has more on it and its parts have
//! moved by different amounts. It compares *views*: the 7x7 squares round live cells, wherever they
//! are. Every view of the machinery must be found again in the later board. This also gives the
//! true period, which can be a multiple of the population's.

use rustc_hash::FxHashSet;

use super::budget::{Budget, GaveUp};
use super::survey::OrbitSearch;
use super::trend::Trend;
use super::trial::{Finding, Trial};
use super::verdict::Fate;
use crate::life::{Cell, Rect};

/// The trend must have held for this many of its periods.
const MIN_PERIODS: usize = 6;
/// It must also have held for the time that it took to begin, divided by this. A pattern that was
/// irregular for long has more to prove.
const START_TIME_DIVISOR: usize = 2;
/// The slowest chase allowed for: one ship gaining a cell on another every so many generations.
const GENERATIONS_PER_CELL: u64 = 12;
/// Generations added to the time for a chase, so that a small pattern is watched for a while too.
const CHASE_MARGIN: u64 = 256;
/// Periods of the trend that are allowed for the machinery to get going.
const START_UP_PERIODS: usize = 2;
/// The second sample follows the first by just over a period divided by this, to see another phase.
const SAMPLE_OFFSET_DIVISOR: usize = 3;
/// The true period is at most this many times the population's.
const MAX_MULTIPLE: u64 = 8;
/// A cluster that repeats alone within this many generations is output, such as a glider or a
/// blinker, and is not part of the machinery.
const MAX_OUTPUT_PERIOD: u64 = 16;
/// How many cells a view reaches from its centre. A 7x7 square is the largest that fits a `u64`.
const VIEW_RADIUS: i64 = 3;

/// Distinct views, each with a bit for each cell of its square.
type Views = FxHashSet<u64>;

/// How the machinery looks at one time.
struct Sample {
    time: u64,
    views: Views,
}

/// The growth that `trend` suggests, with its true period, if the evidence is enough.
pub fn confirm(trial: &mut Trial, trend: Trend) -> Result<Option<Finding>, GaveUp> {
    if !has_lasted(trial, trend)? {
        return Ok(None);
    }

    // Sample early, while the pattern is small, and at two phases.
    let first_time = trend.since + START_UP_PERIODS * trend.period;
    let second_time = first_time + trend.period / SAMPLE_OFFSET_DIVISOR + 1;
    let samples = [
        sample_machinery(trial, first_time as u64)?,
        sample_machinery(trial, second_time as u64)?,
    ];

    for multiple in 1..=MAX_MULTIPLE {
        let period = multiple * trend.period as u64;
        if samples.iter().all(|sample| recurs(trial, sample, period)) {
            return Ok(Some(Finding {
                fate: Fate::Growing { period },
                since: trend.since as u64,
                longest_period: 0,
            }));
        }
    }
    Ok(None)
}

/// Whether the trend has held for so long that nothing in flight is likely to end it.
fn has_lasted(trial: &Trial, trend: Trend) -> Result<bool, GaveUp> {
    let duration = trial.populations.len() - trend.since;
    if duration < trend.period * MIN_PERIODS || duration < trend.since / START_TIME_DIVISOR {
        return Ok(false);
    }
    let Some(bounds) = trial.cells_at(trend.since as u64)?.bounds() else {
        return Ok(false);
    };
    let chase_time = bounds.longer_side().saturating_mul(GENERATIONS_PER_CELL);
    let start_up_time = (START_UP_PERIODS * trend.period) as u64;
    let min_duration = chase_time.saturating_add(CHASE_MARGIN + start_up_time);
    Ok(duration as u64 >= min_duration)
}

/// The views round the cells at `time`, except those of objects that repeat by themselves.
fn sample_machinery(trial: &mut Trial, time: u64) -> Result<Sample, GaveUp> {
    let cells = trial.cells_at(time)?.to_vec();
    let search = OrbitSearch {
        is_odd: trial.is_odd(time),
        max_period: MAX_OUTPUT_PERIOD,
    };
    let mut machinery = Vec::new();
    for cluster in trial.surveyor.clusters(&cells, search, trial.budget)? {
        if !cluster.repeats() {
            machinery.extend(cluster.cells);
        }
    }
    let views = views_round(&machinery, &cells, trial.budget)?;
    Ok(Sample { time, views })
}

/// Whether every view of `sample` is seen again `period` generations later. A board that is out of
/// reach is no evidence, so it counts as a no.
fn recurs(trial: &Trial, sample: &Sample, period: u64) -> bool {
    match all_views(trial, sample.time + period) {
        Ok(later) => sample.views.is_subset(&later),
        Err(GaveUp) => false,
    }
}

/// The views round every live cell at `time`.
fn all_views(trial: &Trial, time: u64) -> Result<Views, GaveUp> {
    let cells = trial.cells_at(time)?.to_vec();
    views_round(&cells, &cells, trial.budget)
}

/// The views round `centres`, on a board with `live_cells`.
fn views_round(centres: &[Cell], live_cells: &[Cell], budget: &Budget) -> Result<Views, GaveUp> {
    let alive: FxHashSet<Cell> = live_cells.iter().copied().collect();
    let mut views = Views::default();
    for (index, &centre) in centres.iter().enumerate() {
        budget.check_occasionally(index)?;
        views.insert(view_round(centre, &alive));
    }
    Ok(views)
}

#[inline(always)]
fn view_round(centre: Cell, alive: &FxHashSet<Cell>) -> u64 {
    let square = Rect::of_cell(centre).grown(VIEW_RADIUS);
    square.cells().fold(0, |view, cell| {
        (view << 1) | u64::from(alive.contains(&cell))
    })
}
