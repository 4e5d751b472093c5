//! Recognises guns, puffers, wickstretchers, breeders and spacefillers.
//!
//! No finite run proves endless growth: a gun's first glider may be on its way to a distant block,
//! and the debris may come back and wreck the gun. So this asks for three kinds of evidence:
//!
//! 1. The population follows an exact formula, which is a [`Trend`].
//! 2. It has done so in every generation for a while, which shows up brief exceptions.
//! 3. It still does at a series of [far generations](super::far), which shows up lasting ones: a
//!    sawtooth's fall, or a ship's arrival at something in its way.
//!
//! The period is then that of the machinery, which is found from its [views](super::views).

use super::budget::GaveUp;
use super::gun::{GunTiming, gun_timing};
use super::trend::Trend;
use super::trial::{Finding, Snapshot, Trial};
use super::verdict::{Fate, Growth};
use super::views::machinery_period;

/// The trend must have held for the time that it took to begin, divided by this. A pattern that was
/// irregular for long has more to prove.
const START_TIME_DIVISOR: u64 = 2;
/// It must also have held while a glider could cross the pattern, at this many generations a cell.
const GENERATIONS_PER_CELL: u64 = 4;
/// That wait is cut to this many generations. Longer flights are left to the far test.
const MAX_CROSSING_TIME: u64 = 2048;
/// Generations added to the wait, so that a small pattern is watched for a while too.
const WAIT_MARGIN: u64 = 64;

/// The far test reaches this many times the pattern's age plus its side. That outlasts a sawtooth's
/// next tooth, and a chase in which one ship gains a cell on another in so many generations.
const HORIZON_FACTOR: u64 = 256;
/// It reaches at least this many generations, since doubling them costs HashLife little.
const MIN_HORIZON: u64 = 1 << 22;
/// Beyond this many generations, ships could come near the end of the plane.
const MAX_HORIZON: u64 = 1 << 58;

/// Periods of the trend that are allowed for the machinery to get going.
const START_UP_PERIODS: u64 = 2;

/// The growth that `trend` suggests for the `present` board, if the evidence is enough.
pub fn confirm(
    trial: &mut Trial,
    present: &Snapshot,
    trend: Trend,
) -> Result<Option<Finding>, GaveUp> {
    if !has_lasted(trial, trend, present.time)? || !holds_far_ahead(trial, present, trend)? {
        return Ok(None);
    }
    let period = true_period(trial, trend, present.time)?;
    let gun = find_gun(trial, trend, period, present.time)?;
    Ok(Some(Finding {
        fate: Fate::Growing { period },
        since: trend.since as u64,
        longest_period: 0,
        growth: Some(growth_over(period, trend, &trial.populations, gun)),
    }))
}

/// Whether the trend has held in every generation for long enough to be worth testing.
fn has_lasted(trial: &Trial, trend: Trend, now: u64) -> Result<bool, GaveUp> {
    let since = trend.since as u64;
    let duration = now - since;
    if duration < WAIT_MARGIN.max(since / START_TIME_DIVISOR) {
        return Ok(false);
    }
    if duration >= MAX_CROSSING_TIME + WAIT_MARGIN {
        return Ok(true);
    }
    let Some(bounds) = trial.cells_at(since)?.bounds() else {
        return Ok(false);
    };
    let crossing_time = bounds.longer_side().saturating_mul(GENERATIONS_PER_CELL);
    Ok(duration - WAIT_MARGIN >= crossing_time)
}

fn holds_far_ahead(trial: &mut Trial, present: &Snapshot, trend: Trend) -> Result<bool, GaveUp> {
    let Some(bounds) = present.cells.bounds() else {
        return Ok(false);
    };
    let scale = bounds.longer_side().saturating_add(present.time);
    let horizon = scale.saturating_mul(HORIZON_FACTOR).max(MIN_HORIZON);
    if horizon > MAX_HORIZON {
        return Ok(false);
    }
    let populations = &trial.populations;
    let predict = |time: u64| trend.predict(populations, time);
    trial
        .far_test
        .agrees_with(predict, trial.start, present, horizon, trial.budget)
}

/// The period of the machinery, or that of the population if the machinery shows none.
fn true_period(trial: &mut Trial, trend: Trend, now: u64) -> Result<u64, GaveUp> {
    let population_period = trend.period as u64;
    // Early on the pattern is small. But while a wick is short, one view takes in both of its ends,
    // and is never seen again.
    for time in [start_up_time(trend), now] {
        match machinery_period(trial, time, population_period) {
            Ok(Some(period)) => return Ok(period),
            Ok(None) => {}
            // The boards have become too large to compare, unless the budget is spent.
            Err(GaveUp) => break,
        }
    }
    trial.budget.check()?;
    Ok(population_period)
}

fn start_up_time(trend: Trend) -> u64 {
    trend.since as u64 + START_UP_PERIODS * trend.period as u64
}

/// The timing of the gun that the board is, if it is one and that costs less than the search so far.
fn find_gun(
    trial: &mut Trial,
    trend: Trend,
    period: u64,
    now: u64,
) -> Result<Option<GunTiming>, GaveUp> {
    if trend.is_quadratic() || period > now {
        return Ok(None);
    }
    let found = gun_timing(trial, start_up_time(trend), period);
    trial.budget.check()?;
    Ok(found.ok().flatten())
}

/// How much the population grows in the first `period` of the trend.
fn growth_over(period: u64, trend: Trend, populations: &[u32], gun: Option<GunTiming>) -> Growth {
    let after = |periods: u64| trend.predict(populations, trend.since as u64 + periods * period);
    let first_gain = after(1) - after(0);
    if trend.is_quadratic() {
        let second_gain = after(2) - after(1);
        let acceleration = (second_gain - first_gain) as u64;
        Growth::Quadratic { acceleration }
    } else {
        let gain = first_gain as u64;
        Growth::Linear { gain, gun }
    }
}
