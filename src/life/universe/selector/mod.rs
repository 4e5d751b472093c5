//! Decides which engine should be running, from how fast each has been.
//!
//! Work is cut into *intervals*, and after each the other engine may be tried. An engine's *cost*
//! is its seconds per generation. The tiles show theirs within a few rounds, so while HashLife runs
//! they are simply timed on a copy of the cells.
//!
//! HashLife can't be timed like that. It is several times slower on nearly anything for the first
//! thousand generations, and may then win by any margin. So it gets a *trial*: it takes over the
//! run, and its time is compared with what the tiles would have taken for the same generations. It
//! may fall behind them by up to the *trial budget*, which is a share of the time that they would
//! still need to finish the job. `budget` works that out.
//!
//! ```text
//!         a trial is affordable           HashLife gets ahead, or has become fast enough
//! tiles ------------------------> trial --------------------------------------------> HashLife
//!  ^ ^                              |                                                    |
//!  | +------ the budget is spent ---+                                                    |
//!  +------------------------------ the tiles are timed, and are clearly faster ----------+
//! ```
//!
//! The selector reads no clock. It knows only the times that it is told.

mod budget;
#[cfg(test)]
mod tests;
mod tuning;

/// What the job and the pattern look like at the end of an interval.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub generations_left: f64,
    /// Whether someone is watching, who may stop at any time and may well ask for more.
    pub is_watched: bool,
    /// The cells that the tiles cover. A cell of many states counts as several, by what it costs.
    pub area: usize,
    /// The share of the tiles' cells that are alive.
    pub density: f64,
}

/// Time spent, and the generations advanced in it.
#[derive(Clone, Copy, Default)]
struct Work {
    seconds: f64,
    generations: f64,
}

impl Work {
    fn add(&mut self, seconds: f64, generations: f64) {
        self.seconds += seconds;
        self.generations += generations;
    }
}

/// What ends an interval.
#[derive(Clone, Copy)]
enum Limit {
    /// An ordinary interval ends after this many seconds.
    Seconds(f64),
    /// An interval of a trial ends when HashLife is behind the tiles by `margin` seconds, or ahead
    /// of them by a share of that.
    Trial {
        margin: f64,
        /// The seconds that the same trial lost in its earlier intervals.
        earlier_loss: f64,
    },
}

impl Default for Limit {
    fn default() -> Self {
        Self::Seconds(0.0)
    }
}

/// The timings of one pattern's run, and the decisions that follow from them.
///
/// The caller reports all work with [`record`](Self::record). When
/// [`seconds_left`](Self::seconds_left) reaches zero, it calls
/// [`try_begin_trial`](Self::try_begin_trial) if the tiles are running, and
/// [`try_return_to_tiles`](Self::try_return_to_tiles) if HashLife is.
#[derive(Default)]
pub struct EngineSelector {
    /// The work of the current interval, and what will end it.
    interval: Work,
    limit: Limit,
    /// The work since the last change of engine.
    this_engine: Work,
    /// The seconds of all the work on this pattern.
    total_seconds: f64,
    /// The seconds of the tiles' finished intervals.
    seconds_on_tiles: f64,
    /// The seconds lost on all the trials that ended with a change of engine.
    total_trial_loss: f64,
    /// The seconds lost on the last of those.
    last_trial_loss: f64,
    /// If the pattern counts as a soup, the tiles' area when it was last as dense as one.
    soup_area: Option<usize>,
    /// The tiles' area when the pattern was first looked at.
    first_area: Option<usize>,
    /// The most that the tiles have cost, once warmed up.
    peak_tile_cost: f64,
    /// The tiles' cost when they were last timed.
    tile_cost: Option<f64>,
    /// The cost of the current engine's last step.
    last_step_cost: Option<f64>,
}

impl EngineSelector {
    /// Notes that the current engine took `seconds` to advance `generations`, which may be none.
    pub fn record(&mut self, seconds: f64, generations: f64) {
        self.total_seconds += seconds;
        self.this_engine.add(seconds, generations);
        self.interval.add(seconds, generations);
        if generations > 0.0 {
            self.last_step_cost = Some(seconds / generations);
        }
    }

    /// The seconds until the interval is over, if no more generations are advanced.
    pub fn seconds_left(&self) -> f64 {
        match self.limit {
            Limit::Seconds(length) => {
                length.max(tuning::MIN_INTERVAL_SECONDS) - self.interval.seconds
            }
            Limit::Trial { .. } if self.has_won_trial() => 0.0,
            Limit::Trial { margin, .. } => margin + self.lead(),
        }
    }

    /// In a trial, how long a step of `generations` may take before it is sure to overspend.
    pub fn max_step_seconds(&self, generations: f64) -> Option<f64> {
        if !self.is_trial() {
            return None;
        }
        let seconds_for_tiles = generations * self.tile_cost?;
        let seconds = self.seconds_left() + seconds_for_tiles;
        Some(seconds.clamp(0.0, tuning::MAX_TRIAL_STEP_SECONDS))
    }

    /// Begins an ordinary interval on the current engine.
    pub fn begin_next_interval(&mut self) {
        let length = self.this_engine.seconds * tuning::INTERVAL_SHARE;
        self.begin_interval(Limit::Seconds(length.min(tuning::MAX_INTERVAL_SECONDS)));
    }

    /// Notes a change of engine, which ends any trial, and begins the new engine's first interval.
    pub fn engine_changed(&mut self) {
        if let Limit::Trial { earlier_loss, .. } = self.limit {
            self.last_trial_loss = (earlier_loss - self.lead()).max(0.0);
            self.total_trial_loss += self.last_trial_loss;
        }
        self.this_engine = Work::default();
        self.last_step_cost = None;
        self.begin_next_interval();
    }

    /// At the end of an interval of tiles: begins a trial of HashLife if one is affordable, and
    /// returns whether it did. If not, the caller must begin the next interval.
    pub fn try_begin_trial(&mut self, outlook: Outlook) -> bool {
        let measured_cost = self.current_cost();
        let earlier_cost = self.tile_cost.replace(measured_cost);
        let max_cost = earlier_cost.map(|cost| cost * tuning::MAX_TILE_COST_RISE);
        let tile_cost = measured_cost.min(max_cost.unwrap_or(measured_cost));
        self.seconds_on_tiles += self.interval.seconds;
        self.observe(outlook);
        if self.is_warmed_up() {
            self.peak_tile_cost = self.peak_tile_cost.max(tile_cost);
        }

        let budget = self.trial_budget(tile_cost, outlook);
        if budget < self.min_trial_budget(outlook) || self.is_too_soon_for_trial() {
            return false;
        }
        self.engine_changed();
        self.tile_cost = Some(tile_cost);
        self.begin_interval(Limit::Trial {
            margin: budget * tuning::FIRST_TRIAL_INTERVAL_SHARE,
            earlier_loss: 0.0,
        });
        true
    }

    /// At the end of an interval of HashLife: whether the tiles, as last timed, were faster.
    fn is_hashlife_behind(&self) -> bool {
        let is_slower = self
            .tile_cost
            .is_some_and(|tile_cost| tile_cost < self.current_cost());
        is_slower || self.is_losing_trial()
    }

    /// At the end of an interval of HashLife: whether the tiles might well be faster by now. On a
    /// soup their cost falls as it settles, so that an old timing flatters HashLife.
    pub fn may_be_behind(&self) -> bool {
        self.is_hashlife_behind() || self.is_soup()
    }

    /// At the end of an interval of HashLife: the most occupied leaves on which timing the tiles is
    /// worth what it costs.
    pub fn affordable_leaves(&self) -> u64 {
        let share = if self.is_losing_trial() {
            tuning::TIMING_SHARE_IN_LOSING_TRIAL
        } else if self.current_cost() < tuning::MIN_TILE_COST {
            0.0
        } else if self.is_hashlife_behind() {
            tuning::TIMING_SHARE_WHEN_BEHIND
        } else if self.is_soup() {
            tuning::TIMING_SHARE_ON_SOUP
        } else {
            tuning::TIMING_SHARE_WHEN_AHEAD
        };
        (self.interval.seconds * share / tuning::SECONDS_PER_LEAF) as u64
    }

    /// At the end of an interval of HashLife: returns whether the tiles, just timed at `tile_cost`,
    /// should take over. Either way, the next interval begins.
    pub fn try_return_to_tiles(&mut self, tile_cost: f64, outlook: Outlook) -> bool {
        // The tiles' cost changed at some point in the interval, so it is judged by the mean.
        let mean_cost = match self.tile_cost {
            Some(earlier_cost) => (earlier_cost + tile_cost) / 2.0,
            None => tile_cost,
        };
        self.tile_cost = Some(mean_cost);

        if self.try_extend_trial(tile_cost, outlook) {
            return false;
        }
        if tile_cost * tuning::MAX_HASHLIFE_SLOWDOWN < self.current_cost() {
            self.engine_changed();
            return true;
        }
        self.tile_cost = Some(tile_cost);
        self.begin_next_interval();
        false
    }

    /// If HashLife is in a trial that it hasn't won, and enough of the budget is left, begins
    /// another interval of that trial. Returns whether it did.
    fn try_extend_trial(&mut self, tile_cost: f64, outlook: Outlook) -> bool {
        let Limit::Trial { earlier_loss, .. } = self.limit else {
            return false;
        };
        if self.has_won_trial() {
            return false;
        }
        self.observe(outlook);

        let loss = earlier_loss - self.lead();
        let budget_left = self.trial_budget(tile_cost, outlook) - loss;
        let min_extension = tuning::MIN_EXTENSION_SECONDS.max(loss * tuning::MIN_EXTENSION_SHARE);
        if budget_left <= min_extension {
            return false;
        }
        self.tile_cost = Some(tile_cost);
        self.begin_interval(Limit::Trial {
            margin: budget_left,
            earlier_loss: loss,
        });
        true
    }

    fn begin_interval(&mut self, limit: Limit) {
        self.interval = Work::default();
        self.limit = limit;
    }

    fn is_trial(&self) -> bool {
        matches!(self.limit, Limit::Trial { .. })
    }

    fn has_won_trial(&self) -> bool {
        match self.limit {
            Limit::Trial { margin, .. } => self.lead() > margin * tuning::WINNING_LEAD_SHARE,
            Limit::Seconds(_) => false,
        }
    }

    pub fn is_losing_trial(&self) -> bool {
        self.is_trial() && self.lead() < 0.0
    }

    /// The seconds by which this interval is ahead of the tiles. It is negative when behind.
    fn lead(&self) -> f64 {
        let seconds_for_tiles = self.interval.generations * self.tile_cost.unwrap_or(0.0);
        seconds_for_tiles - self.interval.seconds
    }

    /// The current engine's cost in this interval. A trial is judged by its last step, because
    /// HashLife always starts slowly.
    fn current_cost(&self) -> f64 {
        if self.is_trial()
            && let Some(cost) = self.last_step_cost
        {
            return cost;
        }
        let generations = self.interval.generations;
        self.interval.seconds / generations.max(tuning::MIN_INTERVAL_GENERATIONS)
    }

    /// Whether the tiles' warm-up was over before this interval.
    fn is_warmed_up(&self) -> bool {
        let generations_before_interval = self.this_engine.generations - self.interval.generations;
        generations_before_interval >= tuning::WARM_UP_GENERATIONS
    }

    /// Whether the tiles are still warming up, or a lost trial is too recent.
    fn is_too_soon_for_trial(&self) -> bool {
        let retry_delay = self.last_trial_loss * tuning::RETRY_DELAY_FACTOR;
        !self.is_warmed_up() || self.this_engine.seconds < retry_delay
    }
}
