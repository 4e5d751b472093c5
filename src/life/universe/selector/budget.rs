//! How many seconds a trial of HashLife may lose.
//!
//! A sparse pattern that nobody is watching gets a *generous* budget, all of it at once. Soups and
//! watched runs get a smaller, *cautious* budget, spread over several trials.

use super::{EngineSelector, Outlook, tuning};
use crate::life::LEAF_SIDE;

impl EngineSelector {
    /// Notes the tiles' `area` and the share of it that is alive, which tell whether this is a soup.
    pub fn observe_density(&mut self, area: usize, density: f64) {
        if density > tuning::SOUP_DENSITY {
            self.soup_area = Some(area);
        }
        self.soup_area
            .take_if(|soup_area| area > *soup_area * tuning::MAX_SOUP_SPREAD);
    }

    pub(super) fn is_soup(&self) -> bool {
        self.soup_area.is_some()
    }

    /// Remembers the facts about the pattern that later budgets depend on.
    pub(super) fn observe(&mut self, outlook: Outlook) {
        self.observe_density(outlook.area, outlook.density);
        if self.first_area.is_none() {
            self.first_area = Some(outlook.area);
        }
    }

    /// The seconds that a trial may lose against tiles of `tile_cost`. This is negative if earlier
    /// trials have lost more than the share allows.
    pub(super) fn trial_budget(&self, tile_cost: f64, outlook: Outlook) -> f64 {
        let expected_seconds = self.expected_tile_seconds(tile_cost, outlook);
        let mut budget = if self.is_soup() || outlook.is_watched {
            let share_left = tuning::CAUTIOUS_SHARE * expected_seconds - self.total_trial_loss;
            share_left / tuning::CAUTIOUS_TRIAL_DIVISOR
        } else {
            generous_share(outlook.generations_left) * expected_seconds - self.total_trial_loss
        };
        if self.is_soup() {
            // The smallest trial is always allowed, or a pattern that grows fast would never get one.
            let max_for_soup = self.seconds_on_tiles * tuning::SOUP_TRIAL_FACTOR;
            budget = budget.min(max_for_soup.max(self.min_trial_budget(outlook)));
        }
        budget.min(tuning::MAX_TRIAL_SECONDS)
    }

    /// The seconds that tiles of `tile_cost` are expected to need for the rest of the run.
    fn expected_tile_seconds(&self, tile_cost: f64, outlook: Outlook) -> f64 {
        let first_area = self.first_area.unwrap_or(outlook.area);
        let growth = outlook.area as f64 / first_area.max(1) as f64;
        let growth_factor = growth.powi(2).clamp(1.0, tuning::MAX_GROWTH_FACTOR);
        let seconds_for_job = tile_cost * outlook.generations_left * growth_factor;
        if !outlook.is_watched {
            return seconds_for_job;
        }
        // A watcher may leave before a long job ends. But they may well ask for more after a short
        // one, so as much work again as has been done is added.
        let mut max_stay =
            self.total_seconds * tuning::WATCHER_STAY_FACTOR + tuning::WATCHER_EXTRA_SECONDS;
        if self.is_soup() {
            let settling = (self.peak_tile_cost / tile_cost).max(1.0);
            max_stay = max_stay.min(tuning::BOILING_STAY_SECONDS * settling.powi(2));
        }
        self.total_seconds + seconds_for_job.min(max_stay)
    }

    /// The smallest budget that is worth a trial. It must at least pay for moving the cells, and on
    /// a soup, for HashLife to get to know them.
    pub(super) fn min_trial_budget(&self, outlook: Outlook) -> f64 {
        let leaves = (outlook.area / (LEAF_SIDE * LEAF_SIDE)) as f64;
        let seconds_per_leaf = if self.is_soup() {
            tuning::SECONDS_TO_LEARN_SOUP_LEAF
        } else {
            tuning::SECONDS_PER_LEAF * tuning::MOVES_PER_TRIAL
        };
        (leaves * seconds_per_leaf).max(tuning::MIN_TRIAL_SECONDS)
    }
}

fn generous_share(generations: f64) -> f64 {
    let doublings = (generations / tuning::SHORT_JOB_GENERATIONS).log2();
    let max_doublings = (tuning::LONG_JOB_GENERATIONS / tuning::SHORT_JOB_GENERATIONS).log2();
    let length = (doublings / max_doublings).clamp(0.0, 1.0);
    tuning::SHORT_JOB_SHARE + length * (tuning::LONG_JOB_SHARE - tuning::SHORT_JOB_SHARE)
}
