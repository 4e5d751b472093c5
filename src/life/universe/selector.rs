//! Decides which engine should be running, from how fast each has been.
//!
//! Work is cut into spells, and after each the resting engine may be tried. Tiles show their speed within
//! a few rounds. HashLife is several times slower on nearly anything for the first thousand generations,
//! and may then win by any margin, so a trial of it is a bet: it runs until it has fallen behind the tiles
//! by a stake, which is a share of the time that they would still need.

/// The share that may be lost on one generous bet, and on all the cautious bets of a job.
const GENEROUS_SHARE: f64 = 0.15;
const CAUTIOUS_SHARE: f64 = 0.06;
/// The most that a growing pattern is expected to multiply the tiles' cost by.
const MAX_GROWTH: f64 = 6.0;
/// Machines built in Life are sparser than this. Soups begin denser, and give HashLife little to reuse.
const CROWDED: f64 = 0.08;
/// HashLife tends to get faster and tiles slower, so HashLife may be this much slower for now.
const HASHLIFE_HANDICAP: f64 = 1.3;
/// In seconds. Shorter spells measure nothing, and in shorter trials HashLife only warms up.
const SHORTEST_SPELL: f64 = 0.000_3;
const SHORTEST_TRIAL: f64 = 0.001;
/// Generations in which new tiles are allocated and fall asleep. Timing those would flatter HashLife.
const WARM_UP: f64 = 24.0;
/// Patterns change their nature, so spells stop growing here.
const LONGEST_SPELL: f64 = 4.0;
/// Seconds to carry one occupied leaf from one engine to the other and step it a few times.
const SECONDS_PER_LEAF: f64 = 0.8e-6;
/// Seconds per generation for a single awake tile.
const FASTEST_TILES: f64 = 20e-9;

/// What the job and the pattern look like at the end of a spell.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub generations_left: f64,
    /// Whether someone is watching, who may stop at any time and may well ask for more.
    pub is_watched: bool,
    pub tiles: usize,
    /// The share of the tiles' cells that are alive.
    pub density: f64,
}

#[derive(Default)]
pub struct EngineSelector {
    /// Seconds of work, on this pattern and since the last change of engine.
    total: f64,
    this_engine: f64,
    engine_generations: f64,
    /// Seconds in spells of tiles.
    on_tiles: f64,
    /// Seconds lost on trials that have ended, and on the last of them.
    wasted: f64,
    last_loss: f64,
    /// In a trial, what its earlier spells have lost.
    trial_loss: Option<f64>,
    was_crowded: bool,
    first_tiles: Option<usize>,
    /// The current spell.
    seconds: f64,
    generations: f64,
    length: f64,
    /// Seconds per generation when the tiles were last timed, and in HashLife's last step.
    tile_cost: Option<f64>,
    last_step_cost: Option<f64>,
}

impl EngineSelector {
    pub fn record(&mut self, seconds: f64, generations: f64) {
        self.total += seconds;
        self.this_engine += seconds;
        self.seconds += seconds;
        self.generations += generations;
        self.engine_generations += generations;
        if generations > 0.0 {
            self.last_step_cost = Some(seconds / generations);
        }
    }

    /// How far ahead of the tiles this spell is, in seconds.
    fn lead(&self) -> f64 {
        self.generations * self.tile_cost.unwrap_or(0.0) - self.seconds
    }

    /// Seconds until the spell is over. A trial lasts until HashLife is behind by its stake, or ahead by as much.
    pub fn time_left(&self) -> f64 {
        match self.is_trial() {
            true if self.lead() > self.length => 0.0,
            true => self.length + self.lead(),
            false => self.length.max(SHORTEST_SPELL) - self.seconds,
        }
    }

    /// In a trial, how long a step of `generations` may take before the stake is lost.
    pub fn time_for_step(&self, generations: f64) -> Option<f64> {
        self.trial_loss?;
        Some((self.time_left() + generations * self.tile_cost?).clamp(0.0, LONGEST_SPELL * 8.0))
    }

    fn is_trial(&self) -> bool {
        self.trial_loss.is_some()
    }

    /// Seconds per generation in this spell. A trial is judged by how it ended.
    fn cost(&self) -> f64 {
        self.last_step_cost
            .filter(|_| self.is_trial())
            .unwrap_or(self.seconds / self.generations.max(0.01))
    }

    pub fn next_spell(&mut self) {
        self.begin_spell((self.this_engine * 0.4).min(LONGEST_SPELL), None);
    }

    fn begin_spell(&mut self, length: f64, trial_loss: Option<f64>) {
        (self.seconds, self.generations, self.length, self.trial_loss) =
            (0.0, 0.0, length, trial_loss);
    }

    pub fn engine_changed(&mut self) {
        if let Some(earlier) = self.trial_loss {
            self.last_loss = (earlier - self.lead()).max(0.0);
            self.wasted += self.last_loss;
        }
        (
            self.this_engine,
            self.engine_generations,
            self.last_step_cost,
        ) = (0.0, 0.0, None);
        self.next_spell();
    }

    /// The seconds that a trial may lose, against tiles that take `cost` seconds per generation.
    fn stake(&mut self, cost: f64, outlook: Outlook) -> f64 {
        self.was_crowded |= outlook.density > CROWDED;
        // What has grown will probably go on growing.
        let growth =
            outlook.tiles as f64 / (*self.first_tiles.get_or_insert(outlook.tiles)).max(1) as f64;
        let mut horizon = cost * outlook.generations_left * growth.powi(2).clamp(1.0, MAX_GROWTH);
        if outlook.is_watched {
            horizon = self.total + horizon.min(self.total * 30.0 + 10.0);
        }
        let stake = if self.was_crowded || outlook.is_watched {
            // Some is kept back, since a soup that HashLife loses on now will suit it once it settles.
            let patience = if self.was_crowded {
                self.on_tiles * 2.0
            } else {
                f64::MAX
            };
            ((CAUTIOUS_SHARE * horizon - self.wasted) / 3.0).min(patience.max(SHORTEST_TRIAL))
        } else {
            GENEROUS_SHARE * horizon - self.wasted
        };
        stake.min(LONGEST_SPELL * 4.0)
    }

    /// At the end of a spell of tiles: starts a trial of HashLife if one is affordable.
    pub fn try_hashlife(&mut self, outlook: Outlook) -> bool {
        let cost = self.cost();
        self.on_tiles += self.seconds;
        let stake = self.stake(cost, outlook);
        let setting_up = outlook.tiles as f64 * 2.25 * SECONDS_PER_LEAF * 2.0;
        let is_too_soon = self.this_engine < self.last_loss * 2.0
            || self.engine_generations - self.generations < WARM_UP;
        if stake < setting_up.max(SHORTEST_TRIAL) || is_too_soon {
            return false;
        }
        self.engine_changed();
        self.tile_cost = Some(cost);
        // Half now, so that one unlucky timing is checked before it has cost the whole stake.
        self.begin_spell(stake / 2.0, Some(0.0));
        true
    }

    /// At the end of a spell of HashLife: whether the tiles were faster than it when last timed.
    pub fn is_behind(&self) -> bool {
        self.tile_cost.is_some_and(|tiles| tiles < self.cost())
            || (self.is_trial() && self.lead() < 0.0)
    }

    /// At the end of a spell of HashLife: the most occupied leaves on which timing the tiles is worth its cost.
    pub fn affordable_leaves(&self) -> u64 {
        let share = if self.is_behind() {
            0.5
        } else {
            CAUTIOUS_SHARE
        };
        match self.trial_loss {
            Some(_) if self.lead() < 0.0 => (self.seconds * 2.0 / SECONDS_PER_LEAF) as u64,
            _ if self.cost() < FASTEST_TILES => 0,
            _ => (self.seconds * share / SECONDS_PER_LEAF) as u64,
        }
    }

    /// At the end of a spell of HashLife: whether tiles that now take `cost` seconds per generation should take
    /// over. If not, the next spell begins.
    pub fn prefers_tiles(&mut self, cost: f64, outlook: Outlook) -> bool {
        // The tiles' cost changed at some point during the spell.
        self.tile_cost = Some(self.tile_cost.map_or(cost, |old| (old + cost) / 2.0));
        if let Some(loss) = self
            .trial_loss
            .map(|earlier| earlier - self.lead())
            .filter(|_| self.lead() < self.length)
        {
            let rest = self.stake(cost, outlook) - loss;
            if rest > (SHORTEST_TRIAL / 2.0).max(loss / 4.0) {
                self.tile_cost = Some(cost);
                self.begin_spell(rest, Some(loss));
                return false;
            }
        }
        if cost * HASHLIFE_HANDICAP < self.cost() {
            self.engine_changed();
            return true;
        }
        self.tile_cost = Some(cost);
        self.next_spell();
        false
    }
}
