//! Runs a pattern until its fate is certain.
//!
//! Populations only raise suspicions. A board repeats when its cells are found equal to earlier ones
//! (Brent's method). It has settled when it divides into groups that each repeat alone and whose paths
//! never meet. Only growth rests on evidence rather than proof; see [`growth`](super::growth).

use super::census::{Census, MAX_CELLS};
use super::growth::{self, Regularity};
use super::survey::{Group, lcm, never_meet};
use super::trial::Trial;
use super::{Budget, Fate, Verdict};
use crate::life::{Cells, Pattern};

/// Boards with more occupied 32x32 squares than this are left as still changing.
const MAX_LEAVES: u64 = 150_000;
/// The longest history of populations that is kept, which bounds the search.
const MAX_GENERATIONS: u64 = 50_000_000;

pub fn find_fate(pattern: &Pattern, budget: &Budget) -> Verdict {
    let mut trial = Trial::new(pattern, budget);
    let found = trial
        .search()
        .and_then(|(fate, time, longest)| Some((fate, time, trial.cells_at(time)?, longest)));
    let (fate, time, cells, longest_period) = found.unwrap_or_else(|| {
        let (time, cells) = trial.milestones.pop().unwrap_or_default();
        (Fate::Unknown, time, cells, 0)
    });
    Verdict {
        fate,
        at: Pattern {
            cells,
            generation: &pattern.generation + time,
            ..pattern.clone()
        },
        longest_period,
    }
}

/// A fate, the first time at which it holds, and the longest period involved.
type Finding = (Fate, u64, u64);

impl Trial<'_> {
    fn search(&mut self) -> Option<Finding> {
        (self.start.cells.leaf_count() <= MAX_LEAVES).then_some(())?;
        let mut tiles = self.tiles_at(0)?;
        let (strobes, limit) = (
            self.start.rule.strobes(),
            self.budget.generations.min(MAX_GENERATIONS),
        );
        let (mut saved_time, mut saved) = (0, self.start.cells.clone());
        let mut next_look = 32;
        for time in 0..=limit {
            self.budget.go_on()?;
            if time > 0 {
                tiles
                    .round(1, None)
                    .ok()
                    .filter(|()| !tiles.is_near_limit())?;
            }
            let population = tiles.population();
            self.populations.push(population as u32);
            if population == 0 {
                return Some((Fate::Extinct, time, 0));
            }
            let period = time - saved_time;
            if period > 0
                && u128::from(population) == saved.population()
                && !(strobes && period % 2 == 1)
            {
                let now = tiles.cells();
                if let Some(shift) = self.shift_between(&saved, &now) {
                    return self.repeating(period, shift, saved_time);
                }
            }
            if time == next_look || time == limit {
                self.budget.control.set_fraction(time as f64 / limit as f64);
                let cells = tiles.cells();
                self.milestones.push((time, cells.clone()));
                (cells.leaf_count() <= MAX_LEAVES).then_some(())?;
                if let Some(finding) = self.look(time, &cells) {
                    return Some(finding);
                }
                if time >= saved_time * 3 / 2 {
                    (saved_time, saved) = (time, cells);
                }
                next_look = time + (time / 6).max(32);
            }
        }
        None
    }

    /// How far `later` is from `earlier`, if it is the same cells. Only endless directions allow a shift.
    fn shift_between(&self, earlier: &Cells, later: &Cells) -> Option<(i64, i64)> {
        let (from, to, board) = (earlier.bounds()?, later.bounds()?, self.start.rule.topology);
        let shift = (to.left - from.left, to.top - from.top);
        let is_allowed = (shift.0 == 0 || board.width == 0) && (shift.1 == 0 || board.height == 0);
        (is_allowed && earlier.translated(shift)? == *later).then_some(shift)
    }

    /// The board is known to repeat from `known` on. Once it repeats it always will, so bisect for the start.
    fn repeating(&self, period: u64, shift: (i64, i64), known: u64) -> Option<Finding> {
        let repeats = |time: u64| {
            Some(
                self.shift_between(&self.cells_at(time)?, &self.cells_at(time + period)?)
                    .is_some(),
            )
        };
        let first = bisect(self.last_break(period, known), known, repeats)?;
        Some((Self::fate_of(period, shift), first, period))
    }

    fn fate_of(period: u64, shift: (i64, i64)) -> Fate {
        match (period, shift) {
            (1, (0, 0)) => Fate::Still,
            (_, (0, 0)) => Fate::Oscillator { period },
            _ => Fate::Spaceship { period, shift },
        }
    }

    /// The first time from which the populations, as far as known, have `period`.
    fn last_break(&self, period: u64, before: u64) -> u64 {
        let differs = |time: u64| {
            self.populations
                .get((time + period) as usize)
                .is_some_and(|&later| later != self.populations[time as usize])
        };
        (0..before)
            .rev()
            .find(|&time| differs(time))
            .map_or(0, |time| time + 1)
    }

    fn look(&mut self, time: u64, cells: &Cells) -> Option<Finding> {
        (self.start.rule.topology.is_endless() && cells.population() <= MAX_CELLS).then_some(())?;
        match growth::regularity(&self.populations)? {
            Regularity::Repeats(period) => self.settled(time, cells, period),
            Regularity::Grows(trend) => growth::confirm(self, trend)
                .map(|(period, first)| (Fate::Growing { period }, first, 0)),
        }
    }

    fn settled(&mut self, time: u64, cells: &Cells, population_period: u64) -> Option<Finding> {
        let longest = (population_period * 4)
            .max(time / 8)
            .clamp(32, 8192)
            .next_power_of_two();
        let groups =
            self.surveyor
                .survey(&cells.to_vec(), self.is_odd(time), longest, self.budget)?;
        never_meet(&groups).then_some(())?;
        let first = self.first_time_as(&groups, time)?;
        let orbits: Vec<_> = groups
            .iter()
            .filter_map(|group| group.orbit.as_deref())
            .collect();
        let longest = orbits.iter().map(|orbit| orbit.period()).max()?;
        if orbits
            .iter()
            .all(|orbit| orbit.velocity() == orbits[0].velocity())
        {
            let period = Some(orbits.iter().map(|orbit| orbit.period()).fold(1, lcm))
                .filter(|&period| period < 1 << 60)?;
            let laps = (period / orbits[0].period()) as i64;
            return Some((
                Self::fate_of(period, (orbits[0].shift.0 * laps, orbits[0].shift.1 * laps)),
                first,
                longest,
            ));
        }
        let ships: Cells = groups
            .iter()
            .filter(|group| group.moves())
            .flat_map(|group| group.cells.iter().copied())
            .collect();
        let at = Pattern {
            cells: ships,
            generation: &self.start.generation + time,
            rule: self.start.rule,
            ..Pattern::default()
        };
        let census = Census::after(
            &Verdict {
                fate: Fate::Unknown,
                at,
                longest_period: longest,
            },
            self.budget,
        )
        .ok()?;
        let ships = census.rows.iter().map(|row| row.objects.len()).sum();
        Some((
            Fate::Settled {
                ships,
                all_gliders: census.rows.iter().all(|row| row.apgcode == "xq4_153"),
            },
            first,
            longest,
        ))
    }

    /// The first time from which the board is nothing but `groups`, as they are at `now`, run backwards.
    fn first_time_as(&self, groups: &[Group], now: u64) -> Option<u64> {
        let orbits = || {
            groups
                .iter()
                .filter_map(|group| Some((group.orbit.as_ref()?, group.corner)))
        };
        let population = |time: u64| -> usize {
            orbits()
                .map(|(orbit, _)| {
                    orbit.phases
                        [(time as i64 - now as i64).rem_euclid(orbit.period() as i64) as usize]
                        .len()
                })
                .sum()
        };
        let earliest = (0..now)
            .rev()
            .find(|&time| population(time) != self.populations[time as usize] as usize)
            .map_or(0, |time| time + 1);
        bisect(earliest, now, |time| {
            let expected: Cells = orbits()
                .flat_map(|(orbit, corner)| orbit.at(time as i64 - now as i64, corner))
                .collect();
            Some(expected == self.cells_at(time)?)
        })
    }
}

/// The first time in `low..=high` at which something `holds`, given that it holds at `high` and goes on holding.
fn bisect(mut low: u64, mut high: u64, holds: impl Fn(u64) -> Option<bool>) -> Option<u64> {
    // The lower end is nearly always the answer.
    let mut probe = low;
    while low < high {
        if holds(probe)? {
            high = probe
        } else {
            low = probe + 1
        }
        probe = low + (high - low) / 2;
    }
    Some(low)
}
