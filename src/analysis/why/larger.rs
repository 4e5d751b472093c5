//! Reasons under Larger than Life: the sum that a cell has, and the sums that the rule asks for.

use std::ops::RangeInclusive;

use super::{Cause, CellForecast};
use crate::life::{Cell, LargerRule};
use crate::text::{UserMessage, grouped, msg};

/// The most spans of sums that a reason lists, so that it stays about a line long.
const MAX_LISTED_SPANS: usize = 6;

/// Sums that follow each other without a gap.
type Span = RangeInclusive<i32>;

/// The sum that the rule judges a cell by. `is_alive_at` takes an offset from that cell.
pub(super) fn weighted_sum(rule: &LargerRule, is_alive_at: impl Fn(Cell) -> bool) -> i32 {
    let mut sum = 0;
    for run in rule.runs() {
        for dx in run.first_dx..=run.last_dx {
            if is_alive_at((i64::from(dx), i64::from(run.dy))) {
                sum += run.weight;
            }
        }
    }
    sum
}

/// Why a cell that is alive or can be born does what it does.
pub(super) fn reason(forecast: &CellForecast, rule: &LargerRule, is_odd: bool) -> UserMessage {
    let needed = if forecast.is_alive {
        spans_where(rule.sum_range(), |sum| rule.survives(sum, is_odd))
    } else {
        spans_where(rule.sum_range(), |sum| rule.is_born(sum, is_odd))
    };
    let is_weighted = rule.runs().iter().any(|run| run.weight != 1);
    let cause = match (needed.first(), needed.last()) {
        // A weighted sum says little about how crowded a cell is.
        (Some(lowest), Some(highest)) if !is_weighted => {
            Cause::of(forecast.sum, &[*lowest.start(), *highest.end()])
        }
        _ => Cause::Other,
    };

    let outcome = forecast.outcome(cause, rule.state_count() > 2);
    let reason = if needed.is_empty() {
        outcome
    } else if forecast.is_alive {
        msg!(
            "why-survival-needs",
            reason = outcome,
            sums = listed(&needed)
        )
    } else {
        msg!("why-birth-needs", reason = outcome, sums = listed(&needed))
    };

    let sum = grouped(forecast.sum);
    if is_weighted {
        msg!("why-weighted", sum = sum, reason = reason)
    } else if forecast.is_alive && rule.counts_middle() {
        msg!("why-in-range-with-itself", sum = sum, reason = reason)
    } else {
        msg!("why-in-range", sum = sum, reason = reason)
    }
}

/// The `sums` for which something `holds`, from the lowest.
fn spans_where(sums: Span, holds: impl Fn(i32) -> bool) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for sum in sums.filter(|&sum| holds(sum)) {
        match spans.last_mut() {
            Some(last) if *last.end() + 1 == sum => *last = *last.start()..=sum,
            _ => spans.push(sum..=sum),
        }
    }
    spans
}

/// Spans as text, such as "8, 12, 20–27".
fn listed(spans: &[Span]) -> String {
    let mut parts: Vec<String> = spans.iter().take(MAX_LISTED_SPANS).map(spelled).collect();
    if spans.len() > MAX_LISTED_SPANS {
        parts.push("…".to_owned());
    }
    parts.join(", ")
}

fn spelled(span: &Span) -> String {
    let first = *span.start();
    let last = *span.end();
    if first == last {
        first.to_string()
    } else if first < 0 {
        // A dash would be hard to tell from a minus sign.
        format!("{first}..{last}")
    } else {
        format!("{first}–{last}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_without_a_gap_are_one_span() {
        let spans = spans_where(-5..=9, |sum| matches!(sum, -3..=-2 | 0 | 4..=20));
        assert_eq!(listed(&spans), "-3..-2, 0, 4–9");
    }

    #[test]
    fn a_long_list_is_cut_short() {
        let spans = spans_where(0..=99, |sum| sum % 2 == 1);
        assert_eq!(listed(&spans), "1, 3, 5, 7, 9, 11, …");
    }
}
