//! Why a cell is about to be born, to live or to die.

use crate::life::{CENTRE, Cell, Pattern};
use crate::text::{UserMessage, msg};

/// How many ways there are to fill a 3x3 square. Each is a number with one bit for each cell.
const NEIGHBOURHOODS: usize = 1 << 9;

/// A cell's present and its next generation, under the pattern's rule and edges.
pub struct CellForecast {
    pub is_alive: bool,
    pub will_live: bool,
    /// The 3x3 square round the cell, as bits.
    neighbourhood: usize,
}

impl CellForecast {
    pub fn of(pattern: &Pattern, cell: Cell) -> Self {
        let topology = pattern.rule.topology;
        let neighbourhood = pattern
            .cells
            .neighbourhood(cell, |near| topology.wrap(near));
        let table = pattern.rule.stored_table(pattern.is_odd());
        Self {
            is_alive: has_live_centre(neighbourhood),
            will_live: table.get(neighbourhood),
            neighbourhood,
        }
    }

    /// The forecast in words, such as "4 neighbours: dies of crowding".
    pub fn reason(&self, pattern: &Pattern) -> UserMessage {
        let count = count_neighbours(pattern, self.neighbourhood);
        let mut reason = match (self.is_alive, self.will_live) {
            (false, true) => msg!("why-born"),
            (false, false) => msg!("why-empty"),
            (true, true) => msg!("why-survives"),
            (true, false) => cause_of_death(pattern, count),
        };
        if self.depends_on_arrangement(pattern, count) {
            reason = msg!("why-arranged", reason = reason);
        }
        msg!("why", count = u64::from(count), reason = reason)
    }

    /// Whether the same `count` of neighbours, placed differently, would give the other outcome.
    fn depends_on_arrangement(&self, pattern: &Pattern, count: u32) -> bool {
        let table = pattern.rule.stored_table(pattern.is_odd());
        (0..NEIGHBOURHOODS).any(|other| {
            has_live_centre(other) == self.is_alive
                && count_neighbours(pattern, other) == count
                && table.get(other) != self.will_live
        })
    }
}

fn has_live_centre(neighbourhood: usize) -> bool {
    neighbourhood & CENTRE != 0
}

/// Counts only the neighbours that the pattern's rule looks at.
fn count_neighbours(pattern: &Pattern, neighbourhood: usize) -> u32 {
    (neighbourhood & pattern.rule.family().neighbours()).count_ones()
}

/// A cell is lonely if it has fewer neighbours than any survivor, and crowded if it has more.
fn cause_of_death(pattern: &Pattern, count: u32) -> UserMessage {
    let table = pattern.rule.stored_table(pattern.is_odd());
    let surviving_counts: Vec<u32> = (0..NEIGHBOURHOODS)
        .filter(|&neighbourhood| has_live_centre(neighbourhood) && table.get(neighbourhood))
        .map(|neighbourhood| count_neighbours(pattern, neighbourhood))
        .collect();
    let min_count = surviving_counts.iter().min();
    let max_count = surviving_counts.iter().max();
    if min_count.is_some_and(|&min_count| count < min_count) {
        msg!("why-lonely")
    } else if max_count.is_some_and(|&max_count| count > max_count) {
        msg!("why-crowded")
    } else {
        msg!("why-dies")
    }
}
