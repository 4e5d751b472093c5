//! Decides which engine should be running, from how fast each has been.
//!
//! Work is cut into spells. After each, the resting engine may get a trial. Tiles show their speed
//! within a few rounds. HashLife starts slowly and may then win by any margin, so its trials grow with
//! the time already spent, and are most generous when the job has far to go.

/// The share of a job's expected time that may go on trials that fail.
const TRIAL_SHARE: f64 = 0.04;
/// Shorter spells and trials, in seconds, measure nothing.
const SHORTEST_SPELL: f64 = 0.000_5;
/// Patterns change their nature, so spells stop growing here.
const LONGEST_SPELL: f64 = 4.0;
/// Seconds to carry one occupied leaf from one engine to the other and step it a few times.
const SECONDS_PER_LEAF: f64 = 0.8e-6;

#[derive(Default)]
pub struct Referee {
    /// Seconds of work, on this pattern and since the last change of engine.
    total: f64,
    this_engine: f64,
    /// Seconds lost to HashLife trials.
    wasted: f64,
    last_trial: f64,
    /// The current spell.
    seconds: f64,
    generations: f64,
    length: f64,
    /// Seconds per generation that the tiles took, while HashLife is on trial.
    to_beat: Option<f64>,
}

impl Referee {
    pub fn record(&mut self, seconds: f64, generations: f64) {
        self.total += seconds;
        self.this_engine += seconds;
        self.seconds += seconds;
        self.generations += generations;
    }

    /// Seconds until the spell is over.
    pub fn time_left(&self) -> f64 {
        self.length.max(SHORTEST_SPELL) - self.seconds
    }

    /// Seconds per generation in this spell.
    pub fn cost(&self) -> f64 {
        self.seconds / self.generations.max(0.01)
    }

    pub fn is_trial(&self) -> bool {
        self.to_beat.is_some()
    }

    pub fn next_spell(&mut self) {
        self.length = (self.this_engine * 0.4).min(LONGEST_SPELL);
        (self.seconds, self.generations) = (0.0, 0.0);
    }

    pub fn engine_changed(&mut self) {
        self.this_engine = 0.0;
        self.to_beat = None;
        self.next_spell();
    }

    /// At the end of a spell of tiles: starts a trial of HashLife if one is affordable.
    pub fn try_hashlife(&mut self, generations_left: f64, tiles: usize) -> bool {
        let cost = self.cost();
        let affordable = TRIAL_SHARE * (self.total + cost * generations_left) - self.wasted;
        let trial = affordable.min(self.total - self.wasted).min(LONGEST_SPELL * 4.0);
        let least = (tiles as f64 * 2.25 * SECONDS_PER_LEAF * 4.0)
            .max(SHORTEST_SPELL)
            .max(self.last_trial.min(LONGEST_SPELL) * 1.5);
        if trial < least {
            return false;
        }
        self.engine_changed();
        (self.to_beat, self.length, self.last_trial) = (Some(cost), trial, trial);
        true
    }

    /// At the end of a trial: whether HashLife earned its place, overall or by its `last_step` of so many
    /// seconds per generation.
    pub fn trial_succeeded(&mut self, last_step: f64) -> bool {
        let Some(to_beat) = self.to_beat.take() else { return true };
        let succeeded = self.cost().min(last_step) < to_beat;
        if !succeeded {
            self.wasted += self.seconds - self.generations * to_beat;
        }
        succeeded
    }

    /// At the end of a spell of HashLife: the most occupied leaves on which timing the tiles is worth its cost.
    pub fn affordable_leaves(&self) -> u64 {
        // Even a single awake tile takes this long per generation.
        const FASTEST_TILES: f64 = 30e-9;
        if self.cost() < FASTEST_TILES { 0 } else { (self.seconds * TRIAL_SHARE / SECONDS_PER_LEAF) as u64 }
    }
}
