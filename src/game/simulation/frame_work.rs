//! Estimates the work of a step, to tell whether it fits in a frame.

use crate::life::{Pattern, RuleKind};

/// A pattern can outgrow its estimate in more generations than this.
const MAX_GENERATIONS: u128 = 64;
/// The unit of work, a *visit*, is this many generations of a square on the tiles of bits.
const GENERATIONS_PER_VISIT: u64 = 8;
/// Even a tiny pattern costs about this many visits, to load it and to read it back.
const OVERHEAD_VISITS: u64 = 4;
/// What one generation of a 32x32 square costs in the tiles of bytes.
const VISITS_PER_BYTE_SQUARE: u64 = 4;
/// The side of the square that a visit is to.
const SQUARE_SIDE: u64 = 32;
/// Beyond this range, merely setting the engine up takes too long.
const MAX_RANGE: u32 = 32;

/// The work of advancing `pattern`, in visits to a 32x32 square of Life. `None` if it can't be told.
pub fn visits_to_advance(pattern: &Pattern, generations: u128) -> Option<u64> {
    let rule = &pattern.rule;
    if generations > MAX_GENERATIONS || rule.range() > MAX_RANGE {
        return None;
    }
    let generations = generations as u64;
    let squares = pattern.cells.leaf_count().saturating_add(OVERHEAD_VISITS);
    let planes = 1 + u64::from((rule.state_count() - 1).ilog2());
    let stepping = match &rule.kind {
        RuleKind::Life(_) | RuleKind::Generations { .. } | RuleKind::History(_) => {
            generations.div_ceil(GENERATIONS_PER_VISIT) * planes
        }
        RuleKind::Table(_) => generations * VISITS_PER_BYTE_SQUARE,
        RuleKind::Larger(larger) => {
            // Each square may spread by the range in every generation.
            let reach = u64::from(rule.range()) * generations;
            let spread = (1 + 2 * reach / SQUARE_SIDE).pow(2);
            generations * VISITS_PER_BYTE_SQUARE * spread * larger.cost_per_cell()
        }
    };
    // Each plane is also read back.
    Some(squares.saturating_mul(stepping + planes))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Cells;

    fn visits(rule: &str, generations: u128) -> Option<u64> {
        let pattern = Pattern {
            rule: rule.parse().unwrap(),
            ..Pattern::of(Cells::from_iter([(0, 0)]))
        };
        visits_to_advance(&pattern, generations)
    }

    #[test]
    fn a_wide_rule_is_charged_for_all_that_it_may_spread_to() {
        assert_eq!(visits("B3/S23", 64), Some(45));
        assert!(visits("Bugs", 1).unwrap() < 100);
        assert!(visits("R10,C0,M1,S1..3,B1..3,NM", 64).unwrap() > 1_000_000);
        assert_eq!(visits("R500,C0,M1,S1..3,B1..3,NC", 1), None);
    }
}
