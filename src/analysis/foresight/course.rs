//! Runs cells until they have an [`Ending`].
//!
//! The run goes a stride at a time and records only populations, since reading the cells out costs
//! more than many generations do. Now and then it looks whether the populations have become
//! regular. Only then are cells compared, one period of the populations apart and then several,
//! because the cells can have a longer period than their number has.
//!
//! If all that remains to happen is that a ship reaches something far off, the wait is skipped.

use super::FORESIGHT_GENERATIONS;
use super::ending::Ending;
use super::stepper::{STRIDE, Stepper};
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::math::bisect;
use crate::analysis::stepping::advance;
use crate::analysis::survey::Surveyor;
use crate::analysis::trial::Snapshot;
use crate::life::{Cells, Tiles};

/// The fewest strides between inspections, and the fewest for which populations must be regular.
const MIN_STRIDES: usize = 6;
/// Later on, both are the strides so far divided by this, so that a long run has few inspections
/// and overshoots its ending by little.
const STRIDES_DIVISOR: usize = 8;
/// After this many inspections in a row that find steady growth but no ending, the growth is taken
/// to be a puffer's or a rake's.
const MAX_UNEXPLAINED_GROWTH: usize = 6;
/// A run that has spread over this many more tiles is given up as an explosion.
const MAX_NEW_TILES: usize = 6000;
/// The shortest wait that is skipped, in generations. Stepping through a shorter one is cheaper.
const MIN_SKIP: i64 = 256;

/// What a run comes to.
pub enum Course {
    Ends(EndedRun),
    /// It seems to grow steadily, and not by guns alone.
    Grows,
}

/// An ending, and the way there.
pub struct EndedRun {
    pub ending: Ending,
    /// In order of time, from time 0 to that of the ending.
    checkpoints: Vec<Snapshot>,
}

impl EndedRun {
    /// The board at the first time when the ending holds.
    pub fn onset(&self, stepper: &Stepper, budget: &Budget) -> Result<Snapshot, GaveUp> {
        let has_begun = |board: &Snapshot| self.ending.has_begun(board, stepper, budget);
        let last_index = self.checkpoints.len() as u64 - 1;
        let index = bisect(0, last_index, |index| {
            has_begun(&self.checkpoints[index as usize])
        })? as usize;
        let mut begun = self.checkpoints[index].clone();
        let mut before = self.checkpoints[index.saturating_sub(1)].clone();
        // So long a gap was skipped, and nothing happened in it.
        if begun.time - before.time > FORESIGHT_GENERATIONS {
            return Ok(begun);
        }
        while begun.time - before.time > 1 {
            let middle = stepper.advanced(&before, (begun.time - before.time) / 2, budget)?;
            if has_begun(&middle)? {
                begun = middle;
            } else {
                before = middle;
            }
        }
        Ok(begun)
    }
}

/// Runs `start`, and gives up after stepping through `generations`. The limit never changes an
/// answer, only whether there is one.
pub fn follow(
    start: &Cells,
    generations: u64,
    stepper: &Stepper,
    surveyor: &mut Surveyor,
    budget: &Budget,
) -> Result<Course, GaveUp> {
    let mut run = Progress::new(start, generations, stepper)?;
    let mut unexplained_growth = 0;
    while unexplained_growth < MAX_UNEXPLAINED_GROWTH {
        let interval = span(run.populations.len());
        run.advance(interval, budget)?;
        let reference = run.checkpoint();
        let Some(rhythm) = Rhythm::of(&run.populations) else {
            unexplained_growth = 0;
            continue;
        };

        let mut suggested = None;
        for _ in 0..interval.div_ceil(rhythm.strides) {
            run.advance(rhythm.strides, budget)?;
            suggested = Ending::between(&reference, &run.snapshot(), stepper, surveyor, budget)?;
            if suggested.is_some() {
                break;
            }
        }
        let Some(ending) = suggested else {
            unexplained_growth += usize::from(rhythm.gain > 0);
            continue;
        };
        unexplained_growth = 0;
        let Some(wait) = ending.time_to_meeting(budget)? else {
            return Ok(Course::Ends(EndedRun {
                ending,
                checkpoints: run.checkpoints,
            }));
        };
        run.skip(&ending, wait, stepper)?;
    }
    Ok(Course::Grows)
}

/// How many strides to go on for, or to look back over, after `strides` of them.
fn span(strides: usize) -> usize {
    (strides / STRIDES_DIVISOR).max(MIN_STRIDES)
}

/// A run, and its record so far.
struct Progress {
    tiles: Tiles,
    time: u64,
    strides_left: u64,
    max_tiles: usize,
    /// At each stride since the start or the last skip.
    populations: Vec<i64>,
    checkpoints: Vec<Snapshot>,
}

impl Progress {
    fn new(start: &Cells, generations: u64, stepper: &Stepper) -> Result<Self, GaveUp> {
        let tiles = stepper.load(start, 0)?;
        let first = Snapshot::first(start.clone());
        Ok(Self {
            time: 0,
            strides_left: generations / STRIDE,
            // Each tile that is loaded may wake all its neighbours.
            max_tiles: tiles.tile_count() * 9 + MAX_NEW_TILES,
            populations: vec![tiles.population() as i64],
            checkpoints: vec![first],
            tiles,
        })
    }

    fn advance(&mut self, strides: usize, budget: &Budget) -> Result<(), GaveUp> {
        for _ in 0..strides {
            budget.check()?;
            if self.strides_left == 0 || self.tiles.tile_count() > self.max_tiles {
                return Err(GaveUp);
            }
            advance(&mut self.tiles, STRIDE as u32)?;
            self.strides_left -= 1;
            self.time += STRIDE;
            self.populations.push(self.tiles.population() as i64);
        }
        Ok(())
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            time: self.time,
            cells: self.tiles.cells(),
        }
    }

    /// Keeps the present board, and returns it.
    fn checkpoint(&mut self) -> Snapshot {
        let present = self.snapshot();
        self.checkpoints.push(present.clone());
        present
    }

    /// Goes ahead to just before the meeting, which is `wait` generations into `ending`. Streams
    /// would have to be written out for all that time, so with those nothing is skipped.
    fn skip(&mut self, ending: &Ending, wait: i64, stepper: &Stepper) -> Result<(), GaveUp> {
        let target = ending.time + wait - wait % STRIDE as i64;
        if !ending.streams.is_empty() || target < self.time as i64 + MIN_SKIP {
            return Ok(());
        }
        self.time = target as u64;
        self.tiles = stepper.load(&ending.cells_at(target)?, self.time)?;
        self.populations = vec![self.tiles.population() as i64];
        self.checkpoint();
        Ok(())
    }
}

/// The way that the latest populations repeat: every so many `strides`, they are up by `gain`.
#[derive(Debug, PartialEq, Eq)]
struct Rhythm {
    strides: usize,
    gain: i64,
}

impl Rhythm {
    /// The shortest rhythm that has held for a whole repeat, and for a fair part of the run.
    fn of(populations: &[i64]) -> Option<Self> {
        let count = populations.len();
        for strides in 1..count {
            let checked = strides.max(span(count));
            if strides + checked > count {
                break;
            }
            let gain_at = |index: usize| populations[index] - populations[index - strides];
            let gain = gain_at(count - 1);
            if gain >= 0 && (count - checked..count).all(|index| gain_at(index) == gain) {
                return Some(Self { strides, gain });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rhythm_may_rise_but_not_fall() {
        let rising = [50, 3, 9, 4, 8, 14, 9, 13, 19, 14];
        let expected = Rhythm {
            strides: 3,
            gain: 5,
        };
        assert_eq!(Rhythm::of(&rising), Some(expected));
        assert_eq!(Rhythm::of(&[9, 8, 7, 6, 5, 4, 3, 2, 1]), None);
    }

    #[test]
    fn a_short_lull_is_no_rhythm() {
        assert_eq!(Rhythm::of(&[20, 31, 17, 40, 12, 12, 12, 12]), None);
    }
}
