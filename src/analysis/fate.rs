//! Runs a pattern until its fate is certain.
//!
//! The pattern is stepped one generation at a time, and every population is recorded. Populations
//! are cheap, but they only suggest where to look: each fate is then confirmed on the cells.
//!
//! In every generation, the board is compared with one earlier board, the *reference*, if their
//! populations are equal. When the cells match, perhaps displaced, the whole board
//! [repeats](super::repetition). The reference moves up to the present at ever longer intervals, so
//! sooner or later it lies inside the cycle and stays for a whole period. This is Brent's method.
//!
//! ```text
//! time         0     32    64    96    128   160   192   224   261   304
//! inspection         *     *     *     *     *     *     *     *     *
//! reference    *     *     *     *           *                 *
//! ```
//!
//! Many boards never repeat as a whole, because gliders leave or a gun keeps firing. So now and
//! then there is an *inspection*, which looks for a [trend](super::trend) in the populations. If
//! they repeat, the board may have [settled](super::settling) into groups that each repeat alone
//! and whose paths never meet. If they rise by a formula, it may be [growing](super::growth).
//! Growth is the only fate that rests on evidence rather than proof.
//!
//! A fate is noticed some time after it began. Each inspection therefore keeps a snapshot, from
//! which the [`Trial`] can replay the past to find the first generation at which the fate holds.
//!
//! All of that is for [two states](super::two_state). Other boards have a simpler search, for the
//! fates of the [whole board](super::whole_board).

use super::budget::{Budget, GaveUp};
use super::orbit::is_possible_period;
use super::stepping::advance;
use super::trend::Trend;
use super::trial::{Finding, Snapshot, Trial};
use super::two_state::TwoState;
use super::verdict::{Fate, Verdict};
use super::{census, growth, repetition, settling, whole_board};
use crate::life::{Cells, LifeRule, Pattern};

/// A board with more occupied 32x32 squares than this is left as still changing, since it is too
/// slow to step one generation at a time.
const MAX_LEAVES: u64 = 150_000;
/// The most generations that any search runs, which bounds what it keeps on record.
pub const MAX_GENERATIONS: u64 = 50_000_000;
/// The fewest generations between inspections, and the time of the first. An inspection costs far
/// more than a step.
const MIN_INSPECTION_INTERVAL: u64 = 32;
/// Later inspections are apart by the time so far divided by this. A long run then has few of them,
/// and overshoots the moment when its fate could first be shown by a sixth at most.
const INSPECTION_INTERVAL_DIVISOR: u64 = 6;
/// The reference stays for at least its own time divided by this. Its stays grow without limit, so
/// that a cycle of any length comes to fit in one.
const REFERENCE_STAY_DIVISOR: u64 = 2;

/// How `pattern` ends. The fate is [`Fate::Unknown`] if a limit is reached first.
pub fn find_fate(pattern: &Pattern, budget: &Budget) -> Verdict {
    let Ok(board) = TwoState::of(&pattern.cells, &pattern.rule) else {
        return whole_board::find_fate(pattern, budget);
    };
    let start = Pattern {
        cells: board.cells,
        rule: board.rule.into(),
        ..pattern.clone()
    };
    find_two_state_fate(&start, board.rule, budget)
}

fn find_two_state_fate(pattern: &Pattern, rule: LifeRule, budget: &Budget) -> Verdict {
    let mut trial = Trial::new(pattern, rule, budget);
    if let Ok(finding) = search(&mut trial)
        && let Ok(cells) = trial.cells_at(finding.since)
    {
        let onset = Snapshot {
            time: finding.since,
            cells,
        };
        return Verdict {
            fate: finding.fate,
            at: onset.into_pattern(pattern),
            growth: finding.growth,
            longest_period: finding.longest_period,
        };
    }
    Verdict {
        fate: Fate::Unknown,
        at: trial.into_last_snapshot().into_pattern(pattern),
        growth: None,
        longest_period: 0,
    }
}

/// Steps the trial until it shows a fate.
fn search(trial: &mut Trial) -> Result<Finding, GaveUp> {
    check_size(&trial.start.cells)?;
    let mut tiles = trial.tiles_at(0)?;
    let topology = trial.start.rule.topology;
    let strobes = trial.start.rule.strobes();
    let last_time = trial.budget.generations.min(MAX_GENERATIONS);
    let mut reference = Snapshot::first(trial.start.cells.clone());
    let mut next_inspection = MIN_INSPECTION_INTERVAL;

    for time in 0..=last_time {
        trial.budget.check()?;
        let progress = time as f64 / last_time.max(1) as f64;
        trial.budget.control.set_fraction(progress);
        if time > 0 {
            advance(&mut tiles, 1)?;
        }
        let population = tiles.population();
        trial.populations.push(population as u32);
        if population == 0 {
            return Ok(Finding {
                fate: Fate::Extinct,
                since: time,
                longest_period: 0,
                growth: None,
            });
        }

        let period = time - reference.time;
        let may_repeat = period > 0
            && u128::from(population) == reference.cells.population()
            && is_possible_period(period, strobes);
        if may_repeat
            && let Some(shift) =
                repetition::shift_between(&reference.cells, &tiles.cells(), topology)
        {
            return repetition::trace_back(trial, period, shift, reference.time);
        }

        if time == next_inspection || time == last_time {
            let present = Snapshot {
                time,
                cells: tiles.cells(),
            };
            trial.keep(present.clone());
            check_size(&present.cells)?;
            // An inspection that gives up doesn't end the search. If the budget is spent, the next
            // generation's check does.
            if let Ok(Some(finding)) = inspect(trial, &present) {
                return Ok(finding);
            }
            if time >= reference.time + reference.time / REFERENCE_STAY_DIVISOR {
                reference = present;
            }
            let interval = (time / INSPECTION_INTERVAL_DIVISOR).max(MIN_INSPECTION_INTERVAL);
            next_inspection = time + interval;
        }
    }
    Err(GaveUp)
}

fn check_size(cells: &Cells) -> Result<(), GaveUp> {
    if cells.leaf_count() > MAX_LEAVES {
        return Err(GaveUp);
    }
    Ok(())
}

/// Looks for the fates in which the board doesn't repeat as a whole.
fn inspect(trial: &mut Trial, present: &Snapshot) -> Result<Option<Finding>, GaveUp> {
    // Both need room for ships to fly for ever, and both list the board's cells.
    if !trial.start.rule.topology.is_endless() || present.cells.population() > census::MAX_CELLS {
        return Ok(None);
    }
    let Some(trend) = Trend::best_fit(&trial.populations) else {
        return Ok(None);
    };
    if trend.is_growing() {
        growth::confirm(trial, present, trend)
    } else {
        settling::confirm(trial, present, trend.period as u64)
    }
}
