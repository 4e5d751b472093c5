//! Decides which engine should be running, from how fast each has been.
//!
//! Work is cut into spells. After each, the resting engine may get a trial. Tiles show their speed
//! within a few rounds. HashLife starts slowly and may then win by any margin, so its trials grow with
//! the time already spent, and are most generous when the job has far to go.

/// The share of a job's expected time that may go on trials that fail.
const TRIAL_SHARE: f64 = 0.06;
/// HashLife tends to get faster and tiles slower, so HashLife may be this much slower for now.
const HASHLIFE_HANDICAP: f64 = 1.3;
/// In seconds. Shorter spells measure nothing, and in shorter trials HashLife only warms up.
const SHORTEST_SPELL: f64 = 0.000_5;
const SHORTEST_TRIAL: f64 = 0.003;
/// Patterns change their nature, so spells stop growing here.
const LONGEST_SPELL: f64 = 4.0;
/// Seconds to carry one occupied leaf from one engine to the other and step it a few times.
const SECONDS_PER_LEAF: f64 = 0.8e-6;
/// Seconds per generation for a single awake tile.
const FASTEST_TILES: f64 = 30e-9;

#[derive(Default)]
pub struct Referee {
    /// Seconds of work, on this pattern and since the last change of engine.
    total: f64,
    this_engine: f64,
    /// Seconds lost to HashLife trials, and the length of the last.
    wasted: f64,
    last_trial: f64,
    is_trial: bool,
    /// The current spell.
    seconds: f64,
    generations: f64,
    length: f64,
    /// Seconds per generation when the tiles were last timed, and in HashLife's last step.
    tile_cost: Option<f64>,
    last_step_cost: Option<f64>,
}

impl Referee {
    pub fn record(&mut self, seconds: f64, generations: f64) {
        self.total += seconds;
        self.this_engine += seconds;
        self.seconds += seconds;
        self.generations += generations;
        if generations > 0.0 {
            self.last_step_cost = Some(seconds / generations);
        }
    }

    /// How far ahead of the tiles this spell is, in seconds.
    fn lead(&self) -> f64 {
        self.generations * self.tile_cost.unwrap_or(0.0) - self.seconds
    }

    /// Seconds until the spell is over. A trial lasts until HashLife is behind by its length, or ahead by as much.
    pub fn time_left(&self) -> f64 {
        match self.is_trial {
            true if self.lead() > self.length => 0.0,
            true => self.length + self.lead(),
            false => self.length.max(SHORTEST_SPELL) - self.seconds,
        }
    }

    pub fn is_trial(&self) -> bool {
        self.is_trial
    }

    /// Seconds per generation in this spell. A trial is judged by how it ended.
    fn cost(&self) -> f64 {
        self.last_step_cost.filter(|_| self.is_trial).unwrap_or(self.seconds / self.generations.max(0.01))
    }

    pub fn next_spell(&mut self) {
        self.length = (self.this_engine * 0.4).min(LONGEST_SPELL);
        (self.seconds, self.generations, self.is_trial) = (0.0, 0.0, false);
    }

    pub fn engine_changed(&mut self) {
        if self.is_trial {
            self.wasted -= self.lead().min(0.0);
        }
        (self.this_engine, self.last_step_cost) = (0.0, None);
        self.next_spell();
    }

    /// At the end of a spell of tiles: starts a trial of HashLife if one is affordable.
    pub fn try_hashlife(&mut self, generations_left: f64, tiles: usize) -> bool {
        let cost = self.cost();
        let expected = self.total + cost * generations_left;
        let affordable = (TRIAL_SHARE * expected - self.wasted).max(0.0);
        // Some is kept back, since a pattern that HashLife loses on now may suit it later.
        let mut trial = (affordable / 3.0).min((affordable * self.total).sqrt()).min(LONGEST_SPELL * 4.0);
        // A small pattern's cost says little about what it will grow into.
        if self.last_trial == 0.0 && expected > SHORTEST_TRIAL * 4.0 {
            trial = trial.max(SHORTEST_TRIAL);
        }
        let least = (tiles as f64 * 2.25 * SECONDS_PER_LEAF * 2.0).max(SHORTEST_TRIAL);
        // The first spell of tiles includes warming up, and would flatter HashLife.
        if trial < least || self.this_engine < (self.last_trial * 2.0).max(self.seconds * 1.5) {
            return false;
        }
        self.engine_changed();
        (self.tile_cost, self.is_trial, self.length, self.last_trial) = (Some(cost), true, trial, trial);
        true
    }

    /// At the end of a spell of HashLife: whether it is so far behind that the tiles need no new timing.
    pub fn has_plainly_lost(&self) -> bool {
        self.is_trial && self.tile_cost.is_some_and(|tiles| self.cost() > tiles * 4.0)
    }

    /// At the end of a spell of HashLife: the most occupied leaves on which timing the tiles is worth its cost.
    pub fn affordable_leaves(&self) -> u64 {
        let share = if self.tile_cost.is_some_and(|tiles| tiles < self.cost()) { 0.5 } else { TRIAL_SHARE };
        if self.cost() < FASTEST_TILES { 0 } else { (self.seconds * share / SECONDS_PER_LEAF) as u64 }
    }

    /// Whether tiles that take `cost` seconds per generation should take over.
    pub fn prefers_tiles(&mut self, cost: f64) -> bool {
        self.tile_cost = Some(cost);
        cost * HASHLIFE_HANDICAP < self.cost()
    }
}
