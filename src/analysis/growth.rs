//! Recognises guns, puffers and spacefillers.
//!
//! No finite test proves endless growth, so this asks for three things: the population follows an exact
//! formula; it has done so for long enough that anything in flight would have crossed the pattern
//! several times over; and whatever is active looks the same again one period later.

use rustc_hash::FxHashSet;

use super::trial::Trial;
use crate::life::{Cell, Rect};

/// The slowest chase allowed for: one ship gaining a cell on another every so many generations.
const GENERATIONS_PER_CELL: u64 = 12;
const MIN_PERIODS: usize = 6;
/// The true period is at most this many times the population's.
const MAX_MULTIPLE: u64 = 8;

pub enum Regularity {
    Repeats(u64),
    Grows(Trend),
}

#[derive(Clone, Copy)]
pub struct Trend {
    lag: usize,
    /// 1 if each `lag` adds the same, 2 if what it adds grows evenly.
    order: u32,
}

impl Trend {
    fn difference(self, populations: &[u32], time: usize) -> i64 {
        let at = |laps: usize| i64::from(populations[time + laps * self.lag]);
        if self.order == 1 {
            at(1) - at(0)
        } else {
            at(2) - 2 * at(1) + at(0)
        }
    }

    /// The latest difference, and the first time from which it has been the same.
    fn steady_run(self, populations: &[u32]) -> (i64, usize) {
        let last = populations.len() - 1 - self.lag * self.order as usize;
        let difference = self.difference(populations, last);
        (
            difference,
            (0..last)
                .rev()
                .find(|&time| self.difference(populations, time) != difference)
                .map_or(0, |time| time + 1),
        )
    }
}

/// What the latest populations suggest. Of several formulas, the one that has held longest wins.
pub fn regularity(populations: &[u32]) -> Option<Regularity> {
    let mut best: Option<(usize, Trend, i64)> = None;
    for order in [1, 2] {
        for lag in 1..=(populations.len() / 4).min(20_000) {
            let trend = Trend { lag, order };
            if best.is_some_and(|(since, known, _)| {
                since == 0 || (lag % known.lag == 0 && lag > known.lag * 120)
            }) {
                continue;
            }
            let (difference, since) = trend.steady_run(populations);
            let is_long = populations.len() - since >= (lag * (3 + order as usize)).max(24);
            // A longer lag must explain much more, or a lucky generation or two would double the period.
            let is_better = best.is_none_or(|(known, ..)| since + lag < known);
            if is_long && is_better && difference >= i64::from(order - 1) {
                best = Some((since, trend, difference));
            }
        }
    }
    best.map(|(_, trend, gain)| {
        if gain == 0 {
            Regularity::Repeats(trend.lag as u64)
        } else {
            Regularity::Grows(trend)
        }
    })
}

/// The period of the growth and the time that it began, if the evidence is enough.
pub fn confirm(trial: &mut Trial, trend: Trend) -> Option<(u64, u64)> {
    let (_, since) = trend.steady_run(&trial.populations);
    let lasted = trial.populations.len() - since;
    (lasted >= trend.lag * MIN_PERIODS && lasted >= since / 2).then_some(())?;
    let size = trial.cells_at(since as u64)?.bounds()?.longer_side();
    (lasted as u64
        >= size
            .saturating_mul(GENERATIONS_PER_CELL)
            .saturating_add(256 + 2 * trend.lag as u64))
    .then_some(())?;
    // Early, while the pattern is small, and at two phases.
    let times = [0, trend.lag / 3 + 1].map(|offset| (since + 2 * trend.lag + offset) as u64);
    let active = times.map(|time| views(trial, time, true));
    let period = (1..=MAX_MULTIPLE)
        .map(|multiple| multiple * trend.lag as u64)
        .find(|period| {
            times.iter().zip(&active).all(|(time, active)| {
                active
                    .as_ref()
                    .zip(views(trial, time + period, false))
                    .is_some_and(|(active, later)| active.is_subset(&later))
            })
        })?;
    Some((period, since as u64))
}

/// The distinct 7x7 views round live cells; if `only_active`, not round objects that repeat by themselves.
fn views(trial: &mut Trial, time: u64, only_active: bool) -> Option<FxHashSet<u64>> {
    let cells = trial.cells_at(time)?.to_vec();
    let alive: FxHashSet<Cell> = cells.iter().copied().collect();
    let chosen = if only_active {
        let clusters = trial
            .surveyor
            .clusters(&cells, trial.is_odd(time), 16, trial.budget)?;
        clusters
            .into_iter()
            .filter(|group| group.orbit.is_none())
            .flat_map(|group| group.cells)
            .collect()
    } else {
        cells
    };
    let view = |cell: Cell| {
        Rect::of_cell(cell)
            .grown(3)
            .cells()
            .fold(0, |bits, near| bits << 1 | u64::from(alive.contains(&near)))
    };
    chosen
        .into_iter()
        .enumerate()
        .map(|(at, cell)| trial.budget.go_on_at(at).map(|()| view(cell)))
        .collect()
}
