//! The numbers that steer the choice of engine. They affect how long a run takes, never its cells.

// Intervals

/// An interval lasts this share of the time for which the current engine has run. The choice is
/// thus reviewed often at first, and more rarely once an engine has proved itself.
pub const INTERVAL_SHARE: f64 = 0.4;
/// An interval shorter than this measures nothing.
pub const MIN_INTERVAL_SECONDS: f64 = 0.000_3;
/// Patterns change their nature, so intervals stop growing here.
pub const MAX_INTERVAL_SECONDS: f64 = 4.0;
/// An interval that advanced nothing counts as this many generations, which makes its cost very
/// high but finite.
pub const MIN_INTERVAL_GENERATIONS: f64 = 0.01;

// The time that the tiles would still need

/// A pattern that has grown will probably go on growing, so the tiles' cost is multiplied by the
/// square of its growth so far, but by no more than this.
pub const MAX_GROWTH_FACTOR: f64 = 6.0;
/// Someone who is watching may stop at any time. They are expected to stay for at most this many
/// times the work so far, plus [`WATCHER_EXTRA_SECONDS`].
pub const WATCHER_STAY_FACTOR: f64 = 30.0;
/// How long a watcher may be expected to stay when the run has only just begun.
pub const WATCHER_EXTRA_SECONDS: f64 = 10.0;
/// HashLife beats the tiles on a boiling soup only if it is really an agar or a replicator, and that
/// shows at once. So trials are kept as small as if the watcher would stay no longer than this.
/// As the soup settles, it is multiplied by the square of the fall in the tiles' cost.
pub const BOILING_STAY_SECONDS: f64 = 0.5;

// Trial budgets

/// The share of the tiles' remaining time that may be lost on generous trials, in a short job and in
/// a long one. The first trial may use it all, since HashLife pays for learning a pattern at the start.
/// Over some thousands of generations it seldom earns that back, and over more it nearly always does.
/// The larger share aims to keep a run with a lost trial within one and a half times the tiles' time.
/// That holds only as far as their remaining time is estimated rightly.
pub const SHORT_JOB_SHARE: f64 = 0.15;
pub const LONG_JOB_SHARE: f64 = 0.42;
/// Between these generations, the share rises from the one to the other.
pub const SHORT_JOB_GENERATIONS: f64 = 2048.0;
pub const LONG_JOB_GENERATIONS: f64 = 8192.0;
/// The share that may be lost on all the cautious trials of a job together.
pub const CAUTIOUS_SHARE: f64 = 0.06;
/// One cautious trial gets one part in this many of what is left of that share. The rest is kept
/// back, since a soup that HashLife loses on now will suit it once it settles.
pub const CAUTIOUS_TRIAL_DIVISOR: f64 = 3.0;
/// A pattern with more than this share of its tiles' cells alive is a soup. Machines built in Life
/// are sparser. Soups begin denser, and give HashLife little to reuse.
pub const SOUP_DENSITY: f64 = 0.1;
/// A thin pattern with more than this many times the area that it had when dense is no soup any more.
/// It is the trail of something that only began dense, such as a wide puffer.
pub const MAX_SOUP_SPREAD: usize = 6;
/// A trial on a soup may lose at most this many times what the tiles have spent so far. That keeps
/// trials small at the start, when the soup is at its most chaotic.
pub const SOUP_TRIAL_FACTOR: f64 = 2.0;
/// The smallest budget that is worth a trial. In shorter trials HashLife only warms up.
pub const MIN_TRIAL_SECONDS: f64 = 0.001;
/// No two leaves of a soup are alike, so HashLife gains nothing until each has been run for some
/// hundreds of generations, which takes about this long.
pub const SECONDS_TO_LEARN_SOUP_LEAF: f64 = 15e-6;
/// The largest budget, so that a job with no end in sight can't stay on a losing trial for ever.
pub const MAX_TRIAL_SECONDS: f64 = 4.0 * MAX_INTERVAL_SECONDS;
/// The most that one step of a trial may take, however long the tiles would need for it. The
/// engines can only be compared between steps.
pub const MAX_TRIAL_STEP_SECONDS: f64 = 8.0 * MAX_INTERVAL_SECONDS;

// Beginning, extending and ending a trial

/// The generations in which new tiles are allocated and fall asleep, which is six full rounds.
/// Timing those would flatter HashLife.
pub const WARM_UP_GENERATIONS: f64 = 24.0;
/// If the tiles' cost rises by more than this factor from one interval to the next, the system has
/// probably held them up, and the rise would flatter HashLife.
pub const MAX_TILE_COST_RISE: f64 = 1.5;
/// After a lost trial, the tiles run for this many times the loss before another may begin. That
/// gives the pattern time to change, and keeps most of the time for the faster engine.
pub const RETRY_DELAY_FACTOR: f64 = 2.0;
/// The share of its budget that a trial begins with. The tiles are timed again before it gets the
/// rest, so that one unlucky timing can't cost the whole budget.
pub const FIRST_TRIAL_INTERVAL_SHARE: f64 = 0.5;
/// A trial is won once HashLife is ahead by this share of what it might have lost. Until then, it
/// could give all its lead back before the tiles were looked at again.
pub const WINNING_LEAD_SHARE: f64 = 0.3;
/// A trial is extended only if more than this is left of its budget. It is as much as the smallest
/// trial begins with.
pub const MIN_EXTENSION_SECONDS: f64 = MIN_TRIAL_SECONDS * FIRST_TRIAL_INTERVAL_SHARE;
/// What is left must also be more than this share of the loss so far. A smaller extension would
/// hardly change the outcome.
pub const MIN_EXTENSION_SHARE: f64 = 0.25;
/// HashLife tends to get faster and tiles slower, so HashLife keeps running while it takes no more
/// than this many times as long as they do.
pub const MAX_HASHLIFE_SLOWDOWN: f64 = 1.3;

// The cost of changing engine, and of timing the tiles

/// The time to carry one occupied leaf from one engine to the other and step it a few times.
pub const SECONDS_PER_LEAF: f64 = 1.2e-6;
/// A lost trial carries the cells to HashLife and back again.
pub const MOVES_PER_TRIAL: f64 = 2.0;
/// The seconds per generation of a single awake tile. If HashLife takes less, there is no need to
/// time the tiles.
pub const MIN_TILE_COST: f64 = 20e-9;
/// Timing the tiles may cost this share of an interval in which HashLife was ahead. It is then only
/// a precaution, and gets as little as cautious trials do.
pub const TIMING_SHARE_WHEN_AHEAD: f64 = CAUTIOUS_SHARE;
/// On a soup it may cost this share, since the tiles may have become many times faster.
pub const TIMING_SHARE_ON_SOUP: f64 = 0.25;
/// It may cost this share of an interval in which HashLife was behind, since it will probably lead
/// to a faster engine.
pub const TIMING_SHARE_WHEN_BEHIND: f64 = 0.5;
/// It may cost this many times the interval of a trial that is being lost, since without a timing
/// the run can't go back to the tiles.
pub const TIMING_SHARE_IN_LOSING_TRIAL: f64 = 2.0;
