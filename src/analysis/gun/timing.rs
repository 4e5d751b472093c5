//! Tells whether a growing board is a gun, and how often it fires.
//!
//! The period of a growth is that of its population, which depends on the phases of the ships too.
//! A gun that fires every 165 generations shows 330 there, if its ships have 11 and 15 cells by
//! turns. But on the board each ship takes the place of the one ahead, in the very same phase. So
//! the gun's own period is the least divisor after which all cells are back, with new ships beside.

use crate::analysis::budget::GaveUp;
use crate::analysis::group::Group;
use crate::analysis::nearby::clusters_near;
use crate::analysis::orbit::{MAX_SMALL_PERIOD, is_possible_period};
use crate::analysis::stepping::advance_by;
use crate::analysis::survey::OrbitSearch;
use crate::analysis::trial::Trial;
use crate::life::{Cell, Cells};

/// The most cells that are looked at one by one in a comparison. More than this are no few ships.
const MAX_LOOSE_CELLS: u128 = 3000;
/// In generations. This takes in the still lifes of a strobing rule.
const MAX_STILL_PERIOD: u64 = 2;

/// How a gun repeats, in generations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GunTiming {
    /// The period that it goes by, after which its moving parts are back.
    pub period: u64,
    /// The multiple of that after which all of it is back. Some guns make a still life in one
    /// period and take it away in the next.
    pub cycle: u64,
}

/// The timing of the board at `time`, whose growth has `period`, if it is guns and passing ships.
pub fn gun_timing(trial: &mut Trial, time: u64, period: u64) -> Result<Option<GunTiming>, GaveUp> {
    let budget = trial.budget;
    let mut tiles = trial.tiles_at(time)?;
    let board = tiles.cells();
    let gone = board.without(&trial.cells_at(time + period)?);
    if gone.population() > MAX_LOOSE_CELLS {
        return Ok(None);
    }
    let passing = clusters_near(&board, &gone, budget)?;
    if !are_ships(&passing, time, trial)? {
        return Ok(None);
    }
    let gun = board.without(&Cells::from_iter(passing));

    let strobes = trial.start.rule.strobes();
    let is_divisor = |&part: &u64| period.is_multiple_of(part) && is_possible_period(part, strobes);
    let mut elapsed = 0;
    let mut near_returns: Vec<u64> = Vec::new();
    for cycle in (1..=period).filter(is_divisor) {
        advance_by(&mut tiles, cycle - elapsed, budget)?;
        elapsed = cycle;
        let later = tiles.cells();
        let missing = gun.without(&later);
        if missing.is_empty() {
            let new = later.without(&gun);
            let fires = new.population() <= MAX_LOOSE_CELLS
                && are_ships(&new.to_vec(), time + cycle, trial)?;
            let own = near_returns
                .into_iter()
                .find(|&part| cycle.is_multiple_of(part));
            let period = own.unwrap_or(cycle);
            return Ok(fires.then_some(GunTiming { period, cycle }));
        }
        if are_still_lifes(&missing, time, trial)? {
            near_returns.push(cycle);
        }
    }
    Ok(None)
}

/// Whether the sorted `cells` of that `time` are nothing but ships.
fn are_ships(cells: &[Cell], time: u64, trial: &mut Trial) -> Result<bool, GaveUp> {
    let search = OrbitSearch {
        is_odd: trial.is_odd(time),
        max_period: MAX_SMALL_PERIOD,
    };
    let groups = trial.surveyor.survey(cells, search, trial.budget)?;
    Ok(groups.iter().all(Group::moves))
}

fn are_still_lifes(cells: &Cells, time: u64, trial: &mut Trial) -> Result<bool, GaveUp> {
    if cells.population() > MAX_LOOSE_CELLS {
        return Ok(false);
    }
    let search = OrbitSearch {
        is_odd: trial.is_odd(time),
        max_period: MAX_STILL_PERIOD,
    };
    let groups = trial
        .surveyor
        .clusters(&cells.to_vec(), search, trial.budget)?;
    Ok(groups.iter().all(|group| group.repeats() && !group.moves()))
}
