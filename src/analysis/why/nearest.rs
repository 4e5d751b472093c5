//! Reasons under the rules that look at a 3x3 square: two states, Generations and History.

use super::{Cause, CellForecast};
use crate::life::{CENTRE, Cell, LifeRule, Pattern, Rect, RuleKind};
use crate::text::{UserMessage, msg};

/// How many ways there are to fill a 3x3 square. Each is a number with one bit for each cell.
const NEIGHBOURHOODS: usize = 1 << 9;

/// The live cells of the 3x3 square, as bits. `is_alive_at` takes an offset from its middle.
pub(super) fn neighbourhood(is_alive_at: impl Fn(Cell) -> bool) -> usize {
    let mut neighbourhood = 0;
    for (bit, offset) in Rect::of_cell((0, 0)).grown(1).cells().enumerate() {
        neighbourhood |= usize::from(is_alive_at(offset)) << bit;
    }
    neighbourhood
}

/// Why a cell that is alive or can be born does what it does. `base` decides who lives in
/// `pattern`.
pub(super) fn reason(forecast: &CellForecast, base: &LifeRule, pattern: &Pattern) -> UserMessage {
    let table = base.stored_table(pattern.is_odd());
    let count = count_neighbours(base, forecast.neighbourhood);
    // Nothing but a wall overrules the base rule.
    if table.get(forecast.neighbourhood) && !forecast.will_live {
        let reason = msg!("why-beside-wall");
        return msg!("why", count = u64::from(count), reason = reason);
    }

    let surviving_counts: Vec<u32> = (0..NEIGHBOURHOODS)
        .filter(|&other| has_live_centre(other) && table.get(other))
        .map(|other| count_neighbours(base, other))
        .collect();
    let has_decay = matches!(pattern.rule.kind, RuleKind::Generations { .. });
    let mut reason = forecast.outcome(Cause::of(count, &surviving_counts), has_decay);

    // The same count of neighbours, placed differently, may give the other outcome.
    let depends_on_arrangement = (0..NEIGHBOURHOODS).any(|other| {
        has_live_centre(other) == forecast.is_alive
            && count_neighbours(base, other) == count
            && table.get(other) != forecast.will_live
    });
    if depends_on_arrangement {
        reason = msg!("why-arranged", reason = reason);
    }
    msg!("why", count = u64::from(count), reason = reason)
}

fn has_live_centre(neighbourhood: usize) -> bool {
    neighbourhood & CENTRE != 0
}

/// Counts only the neighbours that the rule looks at.
fn count_neighbours(rule: &LifeRule, neighbourhood: usize) -> u32 {
    (neighbourhood & rule.family().neighbours()).count_ones()
}
