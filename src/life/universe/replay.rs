//! Going over generations that have been run before.
//!
//! A step of HashLife works out the first half of itself on the way, and that its own first half.
//! So a replay that sets out from where the run once stood, and goes the whole way in one step,
//! finds most of the answers known. [`Universe::advance`] takes a small step first, which would put
//! it out of step with all of them.

use std::time::{Duration, Instant};

use num_bigint::BigUint;

use super::job::Job;
use super::{Halt, Universe};
use crate::job_control::JobControl;
use crate::life::Pattern;
use crate::life::engine::StepSize;

/// A step that takes longer than this was not known after all, and may suit the tiles better.
const MAX_KNOWN_STEP_TIME: Duration = Duration::from_secs(4);

impl Universe {
    /// Like [`load`](Self::load), for a `pattern` that the run has passed through.
    pub fn rewind_to(&mut self, pattern: &Pattern) {
        // HashLife has then only just taken over, and the tiles ran most of the way.
        let is_losing_trial = self.selector.is_losing_trial();
        self.load(pattern);
        if is_losing_trial {
            self.engine = None;
        }
    }

    /// Like an unwatched [`advance`](Self::advance), but quicker where HashLife has been before.
    pub fn replay(&mut self, generations: &BigUint, control: &JobControl) -> Result<(), Halt> {
        let mut job = Job::new(generations, control, None);
        let allows_any_step = self.rule.topology.is_endless() && !self.rule.strobes();
        while allows_any_step && !job.is_finished() {
            let end = job.generations_left.bits() as u32;
            let highest_bits =
                StepSize::of_bits(&job.generations_left, end.saturating_sub(u32::BITS), end);
            let size = highest_bits.expect("the highest bit is set");
            let deadline = Instant::now() + MAX_KNOWN_STEP_TIME;
            if self.try_step(&mut job, size, Some(deadline)).is_err() {
                break;
            }
        }
        self.advance(&job.generations_left, control, None)
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Engine, EngineChoice, Options};
    use super::*;
    use crate::life::{Rect, soup};

    fn small_soup(rule: &str) -> Pattern {
        Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::of(soup(Rect::sized((-20, -20), 40, 40), 40, 3))
        }
    }

    fn run(pattern: &Pattern, engine: EngineChoice, generations: u32) -> Universe {
        let options = Options {
            engine,
            threads: 1,
            ..Options::default()
        };
        let mut universe = Universe::new(pattern, options);
        universe
            .advance(&generations.into(), &JobControl::default(), None)
            .unwrap();
        universe
    }

    #[test]
    fn a_replay_finds_the_cells_that_the_tiles_do() {
        for rule in ["B3/S23", "B3/S23:T64,64", "B017/S01", "345/2/4"] {
            let pattern = small_soup(rule);
            for engine in [EngineChoice::Hashlife, EngineChoice::Tiles] {
                let mut universe = run(&pattern, engine, 128);
                for generations in [127u32, 126, 64, 1, 0] {
                    universe.rewind_to(&pattern);
                    universe
                        .replay(&generations.into(), &JobControl::default())
                        .unwrap();
                    let expected = run(&pattern, EngineChoice::Tiles, generations).cells();
                    assert_eq!(*universe.generation(), BigUint::from(generations));
                    assert!(universe.cells() == expected, "{rule} at {generations}");
                }
            }
        }
    }

    #[test]
    fn a_cancelled_replay_stays_where_it_was() {
        let pattern = small_soup("B3/S23");
        let mut universe = run(&pattern, EngineChoice::Hashlife, 16);
        universe.rewind_to(&pattern);
        assert!(matches!(universe.engine, Some(Engine::HashLife(_))));

        let control = JobControl::default();
        control.cancel();
        let outcome = universe.replay(&1000u32.into(), &control);
        assert_eq!(outcome, Err(Halt::Cancelled));
        assert!(universe.cells() == pattern.cells);
    }
}
