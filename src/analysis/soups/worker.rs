//! One thread's part in a search: it decides when each soup has settled or must be given up.

use std::cmp::Reverse;
use std::sync::Arc;

use super::dish::Dish;
use super::guide::Guide;
use super::lifespan::{Settled, lifespan};
use super::patch::Patch;
use super::source::SoupSource;
use super::tally::{LongLived, ObjectKind, SoupTally};
use crate::analysis::budget::GaveUp;
use crate::analysis::collision::never_meet;
use crate::life::Kernel;

/// The most generations that a soup is run for. Under Life, little but a switch engine lasts so long.
const MAX_GENERATIONS: u64 = 60_000;
/// The most live cells, for each copy that the symmetry makes. This stops an explosion early.
const MAX_POPULATION_PER_COPY: u64 = 10_000;
/// The most visits to tiles, for each copy. This stops chaos that spreads slowly or thinly.
const MAX_VISITS_PER_COPY: u64 = 150_000;

/// The generations between samples of the population: whole rounds, and a multiple of the commonest
/// periods, so that those give equal samples.
const SAMPLE_INTERVAL: u64 = 120;
/// So many samples in a row must repeat before a survey, which is costly on a board that is chaotic.
const CONFIRMING_SAMPLES: usize = 3;
/// After a survey that fails, the next waits for the time so far divided by this.
const SURVEY_DELAY_DIVISOR: u64 = 4;

/// Aligned so that the workers in a list don't share a cache line.
#[repr(align(128))]
pub struct Worker {
    source: SoupSource,
    dish: Dish,
    guide: Guide,
    /// What the latest soup left.
    objects: Vec<Arc<ObjectKind>>,
    /// Its population after each [`SAMPLE_INTERVAL`].
    samples: Vec<u64>,
    /// Only kept for its memory.
    clusters: Vec<Patch>,
}

impl Worker {
    pub fn new(source: SoupSource, kernel: &Arc<Kernel>) -> Self {
        Self {
            dish: Dish::new(Arc::clone(kernel)),
            guide: Guide::new(Arc::clone(kernel)),
            source,
            objects: Vec::new(),
            samples: Vec::new(),
            clusters: Vec::new(),
        }
    }

    /// Runs the soups that `take_soup` hands out, in rising order. The longest-lived in the result
    /// are those among these soups and the earlier `longest_lived`.
    pub fn run(
        &mut self,
        take_soup: impl Fn() -> Option<u64>,
        longest_lived: &[LongLived],
    ) -> SoupTally {
        let mut tally = SoupTally::default();
        tally.longest_lived.extend_from_slice(longest_lived);
        let mut contenders = Vec::new();
        while let Some(soup) = take_soup() {
            tally.soups += 1;
            if self.settle(soup).is_err() {
                tally.unsettled += 1;
                continue;
            }
            tally.count_objects(soup, &self.objects);
            let by = self.dish.time;
            if by >= tally.lifespan_needed(soup) {
                contenders.push(Settled { soup, by });
            }
        }

        // The likeliest go first, which soon raises the bar above nearly all the others.
        contenders.sort_unstable_by_key(|settled| (Reverse(settled.by), settled.soup));
        for settled in contenders {
            let soup = settled.soup;
            let needed = tally.lifespan_needed(soup);
            let found = lifespan(
                settled,
                needed,
                &self.source,
                &mut self.dish,
                &mut self.guide,
            );
            if let Some(lifespan) = found {
                tally.note_lifespan(LongLived { soup, lifespan });
            }
        }
        tally
    }

    /// Runs a soup until it has settled for certain, and lists its objects.
    fn settle(&mut self, soup: u64) -> Result<(), GaveUp> {
        self.dish.load(&self.source, soup);
        self.samples.clear();
        let copies = self.source.symmetry.template().copies;
        let mut next_survey = 0;
        loop {
            self.dish.round();
            if self.dish.coast() {
                return self.list_sleeping_objects();
            }
            let time = self.dish.time;
            let plane = &self.dish.plane;
            if plane.is_full
                || plane.visits > MAX_VISITS_PER_COPY * copies
                || time >= MAX_GENERATIONS
            {
                break;
            }
            if !time.is_multiple_of(SAMPLE_INTERVAL) {
                continue;
            }
            let population = self.dish.population();
            if population > MAX_POPULATION_PER_COPY * copies {
                return Err(GaveUp);
            }
            self.samples.push(population);
            if time >= next_survey && ends_in_cycle(&self.samples) {
                if self.list_if_settled().is_ok() {
                    return Ok(());
                }
                next_survey = time + time / SURVEY_DELAY_DIVISOR;
            }
        }
        // Oscillators of several periods can take longer than any run to repeat all together.
        if has_stopped_growing(&self.samples) {
            return self.list_if_settled();
        }
        Err(GaveUp)
    }

    /// Lists the objects of a dish whose plane sleeps for ever.
    fn list_sleeping_objects(&mut self) -> Result<(), GaveUp> {
        self.objects.clear();
        if self.dish.cut(&mut self.clusters).is_ok() {
            for cluster in &self.clusters {
                self.guide.identify_cluster(cluster, &mut self.objects)?;
            }
        } else {
            for group in &self.guide.groups(&self.dish.cells())? {
                self.guide.identify_group(group, &mut self.objects)?;
            }
        }
        Ok(())
    }

    /// Lists the objects if they all repeat and their paths never meet, which is the general proof
    /// of [settling](crate::analysis::settling).
    fn list_if_settled(&mut self) -> Result<(), GaveUp> {
        let groups = self.guide.groups(&self.dish.cells())?;
        if !never_meet(&groups) {
            return Err(GaveUp);
        }
        self.objects.clear();
        for group in &groups {
            self.guide.identify_group(group, &mut self.objects)?;
        }
        Ok(())
    }
}

/// Whether the last few samples have come before, in the same order.
fn ends_in_cycle(samples: &[u64]) -> bool {
    let mut runs = samples.windows(CONFIRMING_SAMPLES).rev();
    let Some(latest) = runs.next() else {
        return false;
    };
    runs.any(|earlier| earlier == latest)
}

/// Whether some sample in the last quarter is no more than the highest in the first half.
fn has_stopped_growing(samples: &[u64]) -> bool {
    let early_peak = samples[..samples.len() / 2].iter().max();
    let late_low = samples[samples.len() * 3 / 4..].iter().min();
    match (late_low, early_peak) {
        (Some(low), Some(peak)) => low <= peak,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_of_any_length_shows_after_three_repeats() {
        assert!(ends_in_cycle(&[9, 5, 5, 5, 5]));
        assert!(!ends_in_cycle(&[9, 5, 5, 5]));
        assert!(ends_in_cycle(&[1, 2, 3, 4, 1, 2, 3]));
        assert!(!ends_in_cycle(&[1, 2, 3, 4, 1, 2]));
    }

    #[test]
    fn a_population_that_swings_has_stopped_growing_but_one_that_climbs_has_not() {
        assert!(has_stopped_growing(&[5, 9, 7, 8, 6, 9, 10, 7]));
        assert!(!has_stopped_growing(&[1, 3, 2, 4, 3, 5, 6, 5]));
    }
}
