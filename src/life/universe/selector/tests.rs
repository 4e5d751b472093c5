//! The choice of engine, in simulated runs on a clock that only adds up made-up costs.

use super::{EngineSelector, Outlook};

/// The tiles' seconds per generation. They would take 10 seconds for the usual job.
const TILE_COST: f64 = 1e-5;
/// Both engines advance this many generations at a time.
const STEP_GENERATIONS: f64 = 16.0;
const AREA: usize = 480 * 480;
const LEAF_COUNT: u64 = 225;
const SOUP_DENSITY: f64 = 0.3;

/// A made-up job and pattern.
struct Scenario {
    generations: f64,
    density: f64,
    is_watched: bool,
    /// How many times as long as the tiles HashLife takes, at a given generation.
    hashlife_slowdown: fn(f64) -> f64,
}

impl Scenario {
    /// A million generations of a sparse pattern, with nobody watching.
    fn new(hashlife_slowdown: fn(f64) -> f64) -> Self {
        Self {
            generations: 1e6,
            density: 0.02,
            is_watched: false,
            hashlife_slowdown,
        }
    }
}

/// Drives a selector as a universe does.
#[derive(Default)]
struct Run {
    selector: EngineSelector,
    is_on_hashlife: bool,
    generation: f64,
    seconds: f64,
    /// For each time that HashLife took over, the seconds that it took more than the tiles would.
    losses: Vec<f64>,
}

impl Run {
    fn of(scenario: &Scenario) -> Self {
        let mut run = Self::default();
        while run.generation < scenario.generations {
            if run.is_on_hashlife {
                run.step_hashlife(scenario);
            } else {
                run.record(STEP_GENERATIONS * TILE_COST, STEP_GENERATIONS);
            }
            if run.generation < scenario.generations && run.selector.seconds_left() <= 0.0 {
                run.end_interval(scenario);
            }
        }
        run
    }

    fn step_hashlife(&mut self, scenario: &Scenario) {
        let slowdown = (scenario.hashlife_slowdown)(self.generation);
        let mut seconds = STEP_GENERATIONS * slowdown * TILE_COST;
        let mut generations = STEP_GENERATIONS;
        if let Some(max_seconds) = self.selector.max_step_seconds(generations)
            && seconds > max_seconds
        {
            // An abandoned step advances nothing.
            seconds = max_seconds;
            generations = 0.0;
        }
        *self.losses.last_mut().unwrap() += seconds - generations * TILE_COST;
        self.record(seconds, generations);
    }

    fn record(&mut self, seconds: f64, generations: f64) {
        self.selector.record(seconds, generations);
        self.seconds += seconds;
        self.generation += generations;
    }

    fn end_interval(&mut self, scenario: &Scenario) {
        let outlook = Outlook {
            generations_left: scenario.generations - self.generation,
            is_watched: scenario.is_watched,
            area: AREA,
            density: scenario.density,
        };
        if self.is_on_hashlife {
            self.consider_tiles(outlook);
        } else if self.selector.try_begin_trial(outlook) {
            self.is_on_hashlife = true;
            self.losses.push(0.0);
        } else {
            self.selector.begin_next_interval();
        }
    }

    fn consider_tiles(&mut self, outlook: Outlook) {
        if self.selector.affordable_leaves() <= LEAF_COUNT {
            self.selector.begin_next_interval();
        } else if self.selector.try_return_to_tiles(TILE_COST, outlook) {
            self.is_on_hashlife = false;
        }
    }

    fn total_loss(&self) -> f64 {
        self.losses.iter().sum()
    }
}

#[track_caller]
fn assert_between(value: f64, min: f64, max: f64) {
    assert!(
        (min..=max).contains(&value),
        "{value} is not between {min} and {max}"
    );
}

/// Five times slower than the tiles for 10,000 generations, and then ten times faster.
fn slow_then_fast(generation: f64) -> f64 {
    if generation < 10_000.0 { 5.0 } else { 0.1 }
}

/// Ten times faster than the tiles for 200,000 generations, and then five times slower.
fn fast_then_slow(generation: f64) -> f64 {
    if generation < 200_000.0 { 0.1 } else { 5.0 }
}

#[test]
fn a_faster_hashlife_takes_over_at_once() {
    let run = Run::of(&Scenario::new(|_| 0.1));
    assert!(run.is_on_hashlife);
    assert_eq!(run.losses.len(), 1);
    // HashLife alone would take 1 second.
    assert_between(run.seconds, 1.0, 1.01);
}

#[test]
fn a_trial_outlasts_a_slow_start() {
    let run = Run::of(&Scenario::new(slow_then_fast));
    assert!(run.is_on_hashlife);
    assert_eq!(run.losses.len(), 1);
    // HashLife alone would take 0.5 seconds for the start and 0.99 for the rest.
    assert_between(run.seconds, 1.48, 1.5);
}

#[test]
fn the_tiles_take_over_again_when_hashlife_slows_down() {
    let run = Run::of(&Scenario::new(fast_then_slow));
    assert!(!run.is_on_hashlife);
    assert!(run.losses[0] < 0.0, "HashLife gained while it was faster");
}

#[test]
fn a_lost_trial_stays_within_its_budget_and_is_not_repeated() {
    let run = Run::of(&Scenario::new(|_| 5.0));
    assert!(!run.is_on_hashlife);
    assert_eq!(run.losses.len(), 1);
    // The budget is 42% of 10 seconds, and shrinks a little as the trial shortens the job.
    assert_between(run.total_loss(), 3.9, 4.2);
}

#[test]
fn a_job_of_few_generations_risks_a_smaller_share() {
    let run = Run::of(&Scenario {
        generations: 2000.0,
        ..Scenario::new(|_| 5.0)
    });
    // That is 15% of 20 ms, and a step more at most.
    assert_between(run.total_loss(), 0.002, 0.003_16);
}

#[test]
fn a_step_that_would_overspend_is_abandoned() {
    // One whole step would take 160 seconds.
    let run = Run::of(&Scenario::new(|_| 1e6));
    assert!(!run.is_on_hashlife);
    // The budget of 4.2 seconds may be passed by what the tiles take for a step, which is 0.16 ms.
    assert_between(run.total_loss(), 4.19, 4.200_16);
}

#[test]
fn a_short_job_gets_no_trial() {
    // The tiles take 4.8 ms, and 15% of that is less than the smallest budget of 1 ms.
    let run = Run::of(&Scenario {
        generations: 480.0,
        ..Scenario::new(|_| 0.1)
    });
    assert!(run.losses.is_empty());
}

#[test]
fn a_soup_gets_several_cautious_trials() {
    let run = Run::of(&Scenario {
        density: SOUP_DENSITY,
        ..Scenario::new(|_| 5.0)
    });
    assert!(!run.is_on_hashlife);
    assert!(run.losses.len() > 3, "{:?}", run.losses);
    // The first is the smallest that lets HashLife learn 225 leaves, at 15 microseconds each.
    assert_between(run.losses[0], 0.003, 0.005);
    // All of them may lose 6% of 10 seconds, and each a third of that.
    assert_between(run.total_loss(), 0.3, 0.6);
    for &loss in &run.losses {
        assert_between(loss, 0.0, 0.2);
    }
}

#[test]
fn a_soup_moves_to_hashlife_once_it_settles() {
    let run = Run::of(&Scenario {
        density: SOUP_DENSITY,
        ..Scenario::new(slow_then_fast)
    });
    assert!(run.is_on_hashlife);
    assert!(run.losses.len() > 1, "the early trials are lost");
    // The best choice would take 1.09 seconds, HashLife alone 1.49, and the tiles alone 10. Where
    // it falls depends on how soon before the soup settles the last trial is lost.
    assert_between(run.seconds, 1.09, 1.49);
}

#[test]
fn a_watched_run_gets_cautious_trials() {
    let run = Run::of(&Scenario {
        is_watched: true,
        ..Scenario::new(|_| 5.0)
    });
    assert!(!run.is_on_hashlife);
    assert!(run.losses.len() > 3, "{:?}", run.losses);
    // The first may lose a third of 6% of about 10 seconds, and all of them 6% of the whole run.
    assert_between(run.losses[0], 0.19, 0.21);
    assert_between(run.total_loss(), 0.3, 0.06 * run.seconds);
}

#[test]
fn a_thin_pattern_is_a_soup_until_it_has_spread_far_beyond_its_dense_start() {
    let first_margin = |area| {
        let mut selector = EngineSelector::default();
        selector.observe_density(AREA, SOUP_DENSITY);
        let outlook = Outlook {
            generations_left: 1e6,
            is_watched: false,
            area,
            density: 0.02,
        };
        selector.record(1000.0 * TILE_COST, 1000.0);
        selector.begin_next_interval();
        selector.record(1000.0 * TILE_COST, 1000.0);
        assert!(selector.try_begin_trial(outlook));
        selector.seconds_left()
    };
    assert_between(first_margin(2 * AREA), 0.0, 0.1);
    assert_between(first_margin(10 * AREA), 2.0, 2.2);
}

#[test]
fn a_watched_soup_loses_little_to_trials_until_it_settles() {
    let boiling = Scenario {
        is_watched: true,
        density: SOUP_DENSITY,
        ..Scenario::new(|_| 5.0)
    };
    let run = Run::of(&boiling);
    assert_between(run.losses[0], 0.003, 0.011);
    assert_between(run.total_loss(), 0.3, 0.06 * (run.seconds + 0.5));

    let mut selector = EngineSelector::default();
    let outlook = Outlook {
        generations_left: 1e9,
        is_watched: true,
        area: AREA,
        density: 0.02,
    };
    selector.observe_density(AREA, SOUP_DENSITY);
    selector.record(1.0, 1e4);
    selector.seconds_on_tiles = 1.0;
    selector.peak_tile_cost = 10.0 * TILE_COST;
    // A third of 6% of the second so far, and of half a second or of 40 seconds to come.
    assert_between(
        selector.trial_budget(10.0 * TILE_COST, outlook),
        0.029,
        0.031,
    );
    assert_between(selector.trial_budget(TILE_COST, outlook), 0.81, 0.83);
}

#[test]
fn the_tiles_are_timed_sooner_on_a_soup_that_hashlife_seems_to_be_winning() {
    let [sparse, soup] = [0.02, SOUP_DENSITY].map(|density| {
        let mut selector = EngineSelector::default();
        selector.observe_density(AREA, density);
        selector.tile_cost = Some(TILE_COST);
        selector.record(0.002, 1000.0);
        (
            selector.may_be_behind(),
            selector.affordable_leaves() > LEAF_COUNT,
        )
    });
    assert_eq!(sparse, (false, false));
    assert_eq!(soup, (true, true));
}
