//! Finds an exact formula that the latest populations follow.
//!
//! Take the populations one period apart. If the board has settled, they are equal. A gun or puffer
//! adds the same number of cells in each period, so their differences are equal. A spacefiller adds
//! more each time, so the differences of their differences are equal:
//!
//! ```text
//!                settled        gun            spacefiller
//! population     12  12  12     36  41  46     10  20  40  70
//! difference       0   0          5   5          10  20  30
//! of those                                         10  10
//! ```
//!
//! The difference may depend on the phase. A lightweight spaceship has 9 and 12 cells by turns, so
//! in each period a gun of them gains 9 cells if it is counted at one phase, and 12 at the next.
//! A formula therefore asks only that each difference equals the one a period later.
//!
//! Each period is tried with each formula, going back from the present until the formula fails. A
//! wrong guess fails almost at once, so trying them all is cheap.

use super::math::start_of_run;

/// The longest period that is tried, in generations, which bounds the cost of trying them all.
const MAX_PERIOD: usize = 20_000;
/// A repeating population must have been seen for this many periods.
const MIN_REPEATS: usize = 4;
/// A rising one must have followed its formula for a period divided by this, beyond the periods
/// that define it. That is little, but growth is costly to follow and is tested far ahead anyway.
const CONFIRMING_DIVISOR: usize = 4;
/// Both of those are at least this many generations, since short runs happen by chance.
const MIN_GENERATIONS: usize = 24;
/// Multiples of the best period so far are tried only up to this factor. They all fit too, so each
/// would be followed a long way back.
const MAX_MULTIPLE: usize = 120;

/// How the population changes from one period to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Formula {
    /// Each period adds the same number of cells, which may be none.
    Linear,
    /// The number that a period adds grows evenly.
    Quadratic,
}

impl Formula {
    /// How many periods one difference spans.
    fn degree(self) -> usize {
        match self {
            Self::Linear => 1,
            Self::Quadratic => 2,
        }
    }

    /// The difference that repeats while the formula holds, measured from `time` on.
    #[inline(always)]
    fn difference(self, populations: &[u32], period: usize, time: usize) -> i64 {
        let first = i64::from(populations[time]);
        let second = i64::from(populations[time + period]);
        match self {
            Self::Linear => second - first,
            Self::Quadratic => {
                let third = i64::from(populations[time + 2 * period]);
                third - 2 * second + first
            }
        }
    }
}

/// A formula that the populations have followed up to the present.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trend {
    /// The period of the population, in generations. That of the cells may be a multiple of it.
    pub period: usize,
    /// The first time from which the formula holds.
    pub since: usize,
    formula: Formula,
    is_growing: bool,
}

impl Trend {
    /// What the latest populations suggest. Of several formulas, the one that has held longest
    /// wins.
    pub fn best_fit(populations: &[u32]) -> Option<Self> {
        let mut best: Option<Self> = None;
        for formula in [Formula::Linear, Formula::Quadratic] {
            let max_period = (populations.len() / (formula.degree() + 1)).min(MAX_PERIOD);
            for period in 1..=max_period {
                if best.is_some_and(|best| best.rules_out(period)) {
                    continue;
                }
                let Some(trend) = Self::fit(populations, formula, period) else {
                    continue;
                };
                if best.is_none_or(|best| trend.is_better_than(best)) {
                    best = Some(trend);
                }
            }
        }
        best
    }

    /// Whether the population rises. If not, it repeats.
    pub fn is_growing(self) -> bool {
        self.is_growing
    }

    pub fn is_quadratic(self) -> bool {
        self.formula == Formula::Quadratic
    }

    /// The population that the formula gives for any `time` from its start on. `populations` are
    /// those that it was fitted to.
    pub fn predict(self, populations: &[u32], time: u64) -> i128 {
        let elapsed = time - self.since as u64;
        let periods = i128::from(elapsed / self.period as u64);
        let same_phase = self.since + (elapsed % self.period as u64) as usize;
        let difference =
            |formula: Formula| formula.difference(populations, self.period, same_phase);

        let gained = periods * i128::from(difference(Formula::Linear));
        let linear = i128::from(populations[same_phase]) + gained;
        if !self.is_quadratic() {
            return linear;
        }
        let speed_ups = periods * (periods - 1) / 2;
        let extra = speed_ups.saturating_mul(i128::from(difference(Formula::Quadratic)));
        linear.saturating_add(extra)
    }

    /// The trend with this formula and period, if it has held for long enough to mean something.
    fn fit(populations: &[u32], formula: Formula, period: usize) -> Option<Self> {
        let difference = |time: usize| formula.difference(populations, period, time);
        // The latest differences, one for each phase, are measured from this time on.
        let latest = populations.len() - period * (formula.degree() + 1);
        let since = start_of_run(latest, |time| difference(time) == difference(time + period));

        let is_growing = difference(latest) != 0;
        let has_lasted = if is_growing {
            latest - since >= (period / CONFIRMING_DIVISOR).max(MIN_GENERATIONS)
        } else {
            // A quadratic formula with differences of 0 is a linear one.
            formula == Formula::Linear
                && populations.len() - since >= (period * MIN_REPEATS).max(MIN_GENERATIONS)
        };
        // Nothing shrinks for ever, or grows in only some of its phases.
        let sign = i64::from(is_growing);
        if !has_lasted || (latest..latest + period).any(|time| difference(time).signum() != sign) {
            return None;
        }
        Some(Self {
            period,
            since,
            formula,
            is_growing,
        })
    }

    /// Whether `period` is not worth trying once this trend is known.
    fn rules_out(self, period: usize) -> bool {
        let explains_everything = self.since == 0;
        let is_large_multiple =
            period.is_multiple_of(self.period) && period > self.period * MAX_MULTIPLE;
        explains_everything || is_large_multiple
    }

    /// A later guess must explain more than a whole period more. Otherwise a lucky generation or
    /// two would double the period.
    fn is_better_than(self, other: Self) -> bool {
        self.since + self.period < other.since
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trend_of(population_at: impl Fn(u32) -> u32) -> Option<Trend> {
        let populations: Vec<u32> = (0..60).map(population_at).collect();
        Trend::best_fit(&populations)
    }

    #[test]
    fn a_repeating_population_has_its_least_period() {
        let expected = Trend {
            period: 3,
            since: 0,
            formula: Formula::Linear,
            is_growing: false,
        };
        assert_eq!(trend_of(|time| 10 + time % 3), Some(expected));
    }

    #[test]
    fn linear_growth_is_dated_from_its_start() {
        let expected = Trend {
            period: 1,
            since: 7,
            formula: Formula::Linear,
            is_growing: true,
        };
        assert_eq!(trend_of(|time| 5 * time.max(7)), Some(expected));
    }

    #[test]
    fn quadratic_growth_has_a_constant_second_difference() {
        let expected = Trend {
            period: 1,
            since: 0,
            formula: Formula::Quadratic,
            is_growing: true,
        };
        assert_eq!(trend_of(|time| time * time), Some(expected));
    }

    #[test]
    fn growth_that_depends_on_the_phase_is_predicted() {
        let linear = |time: u64| 40 + time / 6 * (9 + 3 * (time % 2));
        let quadratic = |time: u64| 40 + time * time * (1 + time % 2);
        let formulas: [&dyn Fn(u64) -> u64; 2] = [&linear, &quadratic];
        for population_at in formulas {
            let populations: Vec<u32> = (0..60).map(|time| population_at(time) as u32).collect();
            let trend = Trend::best_fit(&populations).unwrap();
            for time in 1_000_000..1_000_006 {
                let expected = i128::from(population_at(time));
                assert_eq!(trend.predict(&populations, time), expected);
            }
        }
    }

    #[test]
    fn a_falling_population_has_no_trend() {
        assert_eq!(trend_of(|time| 500 - 3 * time), None);
    }
}
