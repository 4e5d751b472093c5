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
//! Each period is tried with each formula, going back from the present until the formula fails. A
//! wrong guess fails almost at once, so trying them all is cheap.

use super::math::start_of_run;

/// The longest period that is tried, in generations, which bounds the cost of trying them all.
const MAX_PERIOD: usize = 20_000;
/// A formula must have held for this many periods beyond the one or two that define it.
const CONFIRMING_PERIODS: usize = 3;
/// It must also have held for this many generations, since short runs happen by chance.
const MIN_GENERATIONS: usize = 24;
/// Multiples of the best period so far are tried only up to this factor. They all fit too, so each
/// would be followed a long way back.
const MAX_MULTIPLE: usize = 120;

/// How the population changes from one period to the next.
#[derive(Clone, Copy)]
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

    /// The difference that stays the same while the formula holds, measured from `time` on.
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

    /// Nothing shrinks for ever, and a quadratic formula with a difference of 0 is a linear one.
    fn allows(self, difference: i64) -> bool {
        match self {
            Self::Linear => difference >= 0,
            Self::Quadratic => difference > 0,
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
    /// The formula's constant difference, in cells.
    difference: i64,
}

impl Trend {
    /// What the latest populations suggest. Of several formulas, the one that has held longest
    /// wins.
    pub fn best_fit(populations: &[u32]) -> Option<Self> {
        let max_period = (populations.len() / (1 + CONFIRMING_PERIODS)).min(MAX_PERIOD);
        let mut best: Option<Self> = None;
        for formula in [Formula::Linear, Formula::Quadratic] {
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
        self.difference != 0
    }

    /// The trend with this formula and period, if it has held for long enough to mean something.
    fn fit(populations: &[u32], formula: Formula, period: usize) -> Option<Self> {
        let latest = populations.len() - 1 - period * formula.degree();
        let difference = formula.difference(populations, period, latest);
        let since = start_of_run(latest, |time| {
            formula.difference(populations, period, time) == difference
        });

        let duration = populations.len() - since;
        let min_periods = formula.degree() + CONFIRMING_PERIODS;
        let min_duration = (period * min_periods).max(MIN_GENERATIONS);
        if duration < min_duration || !formula.allows(difference) {
            return None;
        }
        Some(Self {
            period,
            since,
            difference,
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
            difference: 0,
        };
        assert_eq!(trend_of(|time| 10 + time % 3), Some(expected));
    }

    #[test]
    fn linear_growth_is_dated_from_its_start() {
        let expected = Trend {
            period: 1,
            since: 7,
            difference: 5,
        };
        assert_eq!(trend_of(|time| 5 * time.max(7)), Some(expected));
    }

    #[test]
    fn quadratic_growth_has_a_constant_second_difference() {
        let expected = Trend {
            period: 1,
            since: 0,
            difference: 2,
        };
        assert_eq!(trend_of(|time| time * time), Some(expected));
    }

    #[test]
    fn a_falling_population_has_no_trend() {
        assert_eq!(trend_of(|time| 500 - 3 * time), None);
    }
}
