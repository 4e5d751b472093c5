//! Boards that repeat as a whole: still lifes, oscillators and spaceships.

use super::budget::GaveUp;
use super::math::{bisect, start_of_run};
use super::trial::{Finding, Trial};
use super::verdict::Fate;
use crate::life::{Cell, Cells, Topology};

/// How far `later` is from `earlier`, if it is the same cells. Only the endless directions of
/// `topology` allow a shift, since along any other the board's edges would make a difference.
pub fn shift_between(earlier: &Cells, later: &Cells, topology: Topology) -> Option<Cell> {
    let from = earlier.bounds()?;
    let to = later.bounds()?;
    let moves_across = from.left != to.left && topology.width != 0;
    let moves_down = from.top != to.top && topology.height != 0;
    if moves_across || moves_down {
        return None;
    }
    earlier.shift_to(later)
}

/// Finds when the cycle began, for a board that is known to repeat from `known_time` on.
pub fn trace_back(
    trial: &Trial,
    period: u64,
    shift: Cell,
    known_time: u64,
) -> Result<Finding, GaveUp> {
    // The cells can't repeat before the populations do. Once they repeat they always will, so the
    // start can be found by bisection.
    let earliest = populations_repeat_since(&trial.populations, period, known_time);
    let since = bisect(earliest, known_time, |time| repeats_at(trial, time, period))?;
    Ok(Finding {
        fate: Fate::repeating(period, shift),
        since,
        longest_period: period,
        growth: None,
    })
}

/// Whether the board at `time` comes again `period` generations later.
fn repeats_at(trial: &Trial, time: u64, period: u64) -> Result<bool, GaveUp> {
    let earlier = trial.cells_at(time)?;
    let later = trial.cells_at(time + period)?;
    let shift = shift_between(&earlier, &later, trial.start.rule.topology);
    Ok(shift.is_some())
}

/// The first time, up to `end`, from which the populations that are recorded have `period`.
fn populations_repeat_since(populations: &[u32], period: u64, end: u64) -> u64 {
    let comes_again = |time: usize| match populations.get(time + period as usize) {
        Some(&later) => later == populations[time],
        None => true,
    };
    start_of_run(end as usize, comes_again) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shift_of_one_cell(to: Cell, topology: Topology) -> Option<Cell> {
        let earlier = Cells::from_iter([(0, 0)]);
        let later = Cells::from_iter([to]);
        shift_between(&earlier, &later, topology)
    }

    #[test]
    fn only_an_endless_direction_allows_a_shift() {
        let torus = Topology::torus(8, 8);
        assert_eq!(shift_of_one_cell((2, 1), Topology::ENDLESS), Some((2, 1)));
        assert_eq!(shift_of_one_cell((2, 1), torus), None);
        assert_eq!(shift_of_one_cell((0, 0), torus), Some((0, 0)));
    }

    #[test]
    fn populations_repeat_from_after_their_last_irregularity() {
        let populations = [5, 9, 7, 6, 8, 6, 8, 6, 8];
        assert_eq!(populations_repeat_since(&populations, 2, 6), 3);
    }
}
