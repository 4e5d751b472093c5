//! Decides which engine should be running, from how fast each has been.
//!
//! Work is cut into spells. After each, the resting engine may get a trial. Tiles show their speed
//! within a few rounds. HashLife starts slowly and may then win by any margin, so its trials grow with
//! the time already spent, and are most generous when the job has far to go.

/// The share of a job's expected time that may go on trials that fail.
const TRIAL_SHARE: f64 = 0.06;
/// HashLife tends to get faster and tiles slower, so HashLife may be this much slower for now.
pub const HASHLIFE_HANDICAP: f64 = 1.5;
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
        let Some(to_beat) = self.to_beat else { return self.length.max(SHORTEST_SPELL) - self.seconds };
        // A trial lasts until HashLife is behind the tiles by its length, or ahead by as much.
        let lead = self.generations * to_beat - self.seconds;
        if lead > self.length { 0.0 } else { self.length + lead }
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
        // Some is kept back, since a pattern that HashLife loses on now may suit it later.
        let trial = (affordable / 3.0).min((affordable.max(0.0) * self.total).sqrt()).min(LONGEST_SPELL * 4.0);
        let least = (tiles as f64 * 2.25 * SECONDS_PER_LEAF * 2.0).max(SHORTEST_SPELL * 2.0);
        // The first spell of tiles includes warming up, and would flatter HashLife.
        if trial < least || self.this_engine < (self.last_trial * 4.0).max(self.seconds * 1.5) {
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
        let succeeded = self.cost().min(last_step) < to_beat * HASHLIFE_HANDICAP;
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
