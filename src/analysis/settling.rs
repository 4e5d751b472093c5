//! Proves that a board has settled into separate objects.
//!
//! If the board divides into groups that each repeat alone, and no ship will ever come near another
//! group, then the groups' orbits tell its whole future. They can also be run backwards, and the
//! board settled at the first time when it was nothing but those orbits.

use super::budget::GaveUp;
use super::census::{self, Census};
use super::collision::never_meet;
use super::group::Group;
use super::math::{bisect, lcm, start_of_run};
use super::orbit::Orbit;
use super::survey::OrbitSearch;
use super::trial::{Finding, Snapshot, Trial};
use super::verdict::Fate;
use crate::life::{Cell, Cells, Pattern};

/// Objects are tried for this many periods of the population, because an object's period can be a
/// multiple of that. A glider has five cells in all four of its phases.
const POPULATION_PERIODS_TRIED: u64 = 4;
/// Objects are also tried for the time so far divided by this. A period that the population hides
/// is then found in the end, at a cost in proportion to the run.
const TRIAL_TIME_DIVISOR: u64 = 8;
/// Objects are tried for at least this many generations, which covers the common oscillators.
const MIN_GENERATIONS_TRIED: u64 = 32;
/// The period of a whole board must be less than this, in generations. A common multiple that has
/// overflowed is not.
const BOARD_PERIOD_LIMIT: u64 = 1 << 60;
const GLIDER_APGCODE: &str = "xq4_153";

/// A repeating group: its orbit, and where that starts from.
struct PlacedOrbit<'a> {
    orbit: &'a Orbit,
    corner: Cell,
}

/// The fate of the `present` board, whose population has `population_period`, if it has settled.
pub fn confirm(
    trial: &mut Trial,
    present: &Snapshot,
    population_period: u64,
) -> Result<Option<Finding>, GaveUp> {
    let search = OrbitSearch {
        is_odd: trial.is_odd(present.time),
        max_period: max_period_to_try(population_period, present.time),
    };
    let groups = trial
        .surveyor
        .survey(&present.cells.to_vec(), search, trial.budget)?;
    if !never_meet(&groups) {
        return Ok(None);
    }

    let orbits = placed_orbits(&groups);
    let since = settled_since(trial, &orbits, present.time)?;
    let Some(longest_period) = orbits.iter().map(|placed| placed.orbit.period()).max() else {
        return Ok(None);
    };
    let velocity = groups[0].velocity();
    let fate = if groups.iter().all(|group| group.velocity() == velocity) {
        let Some(fate) = fate_as_one_object(&orbits) else {
            return Ok(None);
        };
        fate
    } else {
        fate_with_escaping_ships(trial, &groups, present.time, longest_period)?
    };
    Ok(Some(Finding {
        fate,
        since,
        longest_period,
        growth: None,
    }))
}

fn max_period_to_try(population_period: u64, time: u64) -> u64 {
    let by_population = population_period * POPULATION_PERIODS_TRIED;
    let by_time = time / TRIAL_TIME_DIVISOR;
    // The surveyor runs a failed shape again whenever the limit rises, so it rises in few steps.
    by_population
        .max(by_time)
        .clamp(MIN_GENERATIONS_TRIED, census::MAX_PERIOD)
        .next_power_of_two()
}

fn placed_orbits(groups: &[Group]) -> Vec<PlacedOrbit<'_>> {
    let mut orbits = Vec::new();
    for group in groups {
        if let Some(orbit) = group.orbit.as_deref() {
            orbits.push(PlacedOrbit {
                orbit,
                corner: group.corner,
            });
        }
    }
    orbits
}

/// The first time from which the board is nothing but `orbits`, run backwards from `now`.
fn settled_since(trial: &Trial, orbits: &[PlacedOrbit], now: u64) -> Result<u64, GaveUp> {
    // Populations are on record, so they narrow the search before any cells are replayed.
    let earliest = start_of_run(now as usize, |time| {
        let expected = population_of(orbits, time as i64 - now as i64);
        expected == trial.populations[time] as usize
    });
    bisect(earliest as u64, now, |time| {
        let expected = cells_of(orbits, time as i64 - now as i64);
        Ok(expected == trial.cells_at(time)?)
    })
}

/// The population of all the orbits, `time` generations from their first phases.
fn population_of(orbits: &[PlacedOrbit], time: i64) -> usize {
    orbits
        .iter()
        .map(|placed| placed.orbit.phase_at(time).len())
        .sum()
}

/// The cells of all the orbits, `time` generations from their first phases.
fn cells_of(orbits: &[PlacedOrbit], time: i64) -> Cells {
    orbits
        .iter()
        .flat_map(|placed| placed.orbit.cells_at(time, placed.corner))
        .collect()
}

/// Groups that all have one velocity repeat as a whole, with the common multiple of their periods.
fn fate_as_one_object(orbits: &[PlacedOrbit]) -> Option<Fate> {
    let mut period = 1;
    for placed in orbits {
        period = lcm(period, placed.orbit.period());
    }
    if period >= BOARD_PERIOD_LIMIT {
        return None;
    }
    let first = orbits.first()?.orbit;
    let laps = (period / first.period()) as i64;
    let shift = (first.shift.0 * laps, first.shift.1 * laps);
    Some(Fate::repeating(period, shift))
}

/// Counts the ships by a census of their own, since one moving group may hold several.
fn fate_with_escaping_ships(
    trial: &Trial,
    groups: &[Group],
    time: u64,
    longest_period: u64,
) -> Result<Fate, GaveUp> {
    let moving_cells: Cells = groups
        .iter()
        .filter(|group| group.moves())
        .flat_map(|group| group.cells.iter().copied())
        .collect();
    let ships_alone = Pattern {
        cells: moving_cells,
        generation: &trial.start.generation + time,
        rule: trial.start.rule.clone(),
        ..Pattern::default()
    };
    let census =
        Census::with_period(&ships_alone, longest_period, trial.budget).map_err(|_| GaveUp)?;
    Ok(Fate::Settled {
        ships: census.rows.iter().map(|row| row.objects.len()).sum(),
        all_gliders: census.rows.iter().all(|row| row.apgcode == GLIDER_APGCODE),
    })
}
