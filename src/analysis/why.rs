//! Why a cell is about to be born, to live or to die.

use crate::life::{CENTRE, Cell, Pattern};
use crate::text::{UserMessage, msg};

/// A cell's present and its next generation, under the pattern's rule and edges.
pub struct CellForecast {
    pub is_alive: bool,
    pub will_live: bool,
    neighbourhood: usize,
}

impl CellForecast {
    pub fn of(pattern: &Pattern, cell: Cell) -> Self {
        let neighbourhood = pattern
            .cells
            .neighbourhood(cell, |near| pattern.rule.topology.wrap(near));
        let will_live = pattern
            .rule
            .stored_table(pattern.is_odd())
            .get(neighbourhood);
        Self {
            is_alive: neighbourhood & CENTRE != 0,
            will_live,
            neighbourhood,
        }
    }

    pub fn reason(&self, pattern: &Pattern) -> UserMessage {
        let (table, neighbours) = (
            pattern.rule.stored_table(pattern.is_odd()),
            pattern.rule.family().neighbours(),
        );
        let count_of = |cells: usize| (cells & neighbours).count_ones();
        let count = count_of(self.neighbourhood);
        let survivals = || {
            (0..512)
                .filter(|&cells| cells & CENTRE != 0 && table.get(cells))
                .map(count_of)
        };
        let reason = msg!(match (self.is_alive, self.will_live) {
            (false, true) => "why-born",
            (false, false) => "why-empty",
            (true, true) => "why-survives",
            _ if survivals().min().is_some_and(|fewest| count < fewest) => "why-lonely",
            _ if survivals().max().is_some_and(|most| count > most) => "why-crowded",
            _ => "why-dies",
        });
        let mut alike = (0..512).filter(|&cells| {
            cells & CENTRE == self.neighbourhood & CENTRE && count_of(cells) == count
        });
        let is_by_arrangement = alike.any(|cells| table.get(cells) != self.will_live);
        msg!(
            "why",
            count = u64::from(count),
            reason = if is_by_arrangement {
                msg!("why-arranged", reason = reason)
            } else {
                reason
            }
        )
    }
}
