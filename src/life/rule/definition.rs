//! What each family of rules does to one cell, said plainly and with no thought for speed.

use std::array;

use super::states::history;
use super::{CENTRE, Family, LifeRule, Rule, RuleKind};
use crate::life::{Cell, TableNeighbourhood, TableRule};

const MIDDLE: Cell = (0, 0);

/// The bits of the west and east neighbours.
const WEST_AND_EAST: usize = 0b000_101_000;

impl Rule {
    /// The next state of a cell, in the step from an even or an odd generation. `state_at` takes an
    /// offset from the cell. Under a rule with B0, these are the states as they are stored.
    pub fn next_state(&self, state_at: &dyn Fn(Cell) -> u8, odd: bool) -> u8 {
        let state = state_at(MIDDLE);
        match &self.kind {
            RuleKind::Life(base) | RuleKind::Generations { base, .. } => {
                let alive = neighbourhood_where(state_at, |state| state == 1);
                self.live_or_decay(state, base.stored_table(odd).get(alive))
            }
            RuleKind::History(base) => next_history_state(base, state_at),
            RuleKind::Larger(rule) => {
                let sum = rule.sum(state_at);
                let lives = if state == 0 {
                    rule.is_born(sum, odd)
                } else {
                    rule.survives(sum, odd)
                };
                self.live_or_decay(state, lives)
            }
            RuleKind::Table(table) => {
                let cells: [u8; 9] = array::from_fn(|index| state_at(offset_of(index)));
                // The tree has no branch for a state that the table lacks.
                let cells = cells.map(|state| if self.has_state(state) { state } else { 0 });
                table.tree().next_state(&cells)
            }
        }
    }

    /// The offsets of the cells that count, in reading order and without the middle.
    pub fn neighbour_offsets(&self) -> Vec<Cell> {
        let neighbours = match &self.kind {
            RuleKind::Life(base) | RuleKind::Generations { base, .. } | RuleKind::History(base) => {
                base.family().neighbours()
            }
            RuleKind::Table(table) => table_neighbours(table),
            RuleKind::Larger(rule) => {
                let offsets = rule.runs().iter().flat_map(|run| run.offsets());
                return offsets.filter(|&offset| offset != MIDDLE).collect();
            }
        };
        (0..9usize)
            .filter(|&index| (neighbours >> index) & 1 == 1)
            .map(offset_of)
            .collect()
    }

    /// The next state under Generations, where `lives` says whether a dead cell would be born or a
    /// live one survive. With two states there is nothing to decay through.
    fn live_or_decay(&self, state: u8, lives: bool) -> u8 {
        match state {
            0 | 1 if lives => 1,
            0 => 0,
            _ if u16::from(state) + 1 < self.state_count() => state + 1,
            _ => 0,
        }
    }
}

fn next_history_state(base: &LifeRule, state_at: &dyn Fn(Cell) -> u8) -> u8 {
    let alive = neighbourhood_where(state_at, history::is_alive);
    let walls = neighbourhood_where(state_at, |state| state == history::WALL);
    // A wall kills the live cells that have it as a neighbour, but doesn't stop a birth.
    let is_killed = alive & CENTRE != 0 && walls & base.family().neighbours() != 0;
    let lives = base.stored_table(false).get(alive) && !is_killed;
    match state_at(MIDDLE) {
        history::DEAD | history::ONCE_ALIVE if lives => history::ALIVE,
        history::MARKED_DEAD if lives => history::MARKED_ALIVE,
        history::ALIVE if !lives => history::ONCE_ALIVE,
        history::MARKED_ALIVE | history::ALIVE_FROM_START if !lives => history::MARKED_DEAD,
        unchanged => unchanged,
    }
}

/// The bits of the cells of the 3x3 neighbourhood whose states pass a `test`.
fn neighbourhood_where(state_at: &dyn Fn(Cell) -> u8, test: impl Fn(u8) -> bool) -> usize {
    let mut bits = 0;
    for index in 0..9 {
        bits |= usize::from(test(state_at(offset_of(index)))) << index;
    }
    bits
}

/// Where a cell of the 3x3 neighbourhood lies, given its place in reading order.
fn offset_of(index: usize) -> Cell {
    let index = index as i64;
    (index % 3 - 1, index / 3 - 1)
}

/// The bits of the neighbours that a table looks at.
fn table_neighbours(table: &TableRule) -> usize {
    match table.neighbourhood() {
        TableNeighbourhood::Moore => Family::Moore.neighbours(),
        TableNeighbourhood::VonNeumann => Family::VonNeumann.neighbours(),
        TableNeighbourhood::Hexagonal => Family::Hexagonal.neighbours(),
        TableNeighbourhood::OneDimensional => WEST_AND_EAST,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rule(spelling: &str) -> Rule {
        spelling.parse().unwrap()
    }

    /// The next state of the middle one of nine cells.
    fn next(rule: &Rule, cells: [u8; 9], odd: bool) -> u8 {
        rule.next_state(&|(x, y): Cell| cells[((y + 1) * 3 + x + 1) as usize], odd)
    }

    #[test]
    fn a_dying_cell_is_no_neighbour_and_cannot_be_reborn() {
        let brain = rule("/2/3");
        assert_eq!(next(&brain, [1, 1, 2, 0, 0, 0, 0, 0, 0], false), 1);
        assert_eq!(next(&brain, [1, 1, 0, 0, 1, 0, 0, 0, 0], false), 2);
        assert_eq!(next(&brain, [1, 1, 0, 0, 2, 0, 0, 0, 0], false), 0);
    }

    #[test]
    fn the_last_of_256_states_decays_to_nothing() {
        let slow = rule("/2/256");
        assert_eq!(next(&slow, [254; 9], false), 255);
        assert_eq!(next(&slow, [255; 9], false), 0);
    }

    #[test]
    fn history_keeps_its_marks_and_its_walls_kill() {
        let life = rule("LifeHistory");
        let each_state = |round: fn(u8) -> [u8; 9]| {
            [0u8, 1, 2, 3, 4, 5, 6].map(|state| next(&life, round(state), false))
        };
        let with_three = each_state(|state| [1, 3, 5, 2, state, 4, 0, 0, 0]);
        assert_eq!(with_three, [1, 1, 1, 3, 3, 5, 6]);
        let alone = each_state(|state| [0, 0, 0, 2, state, 4, 0, 0, 0]);
        assert_eq!(alone, [0, 2, 2, 4, 4, 4, 6]);
        let by_a_wall = each_state(|state| [1, 3, 5, 0, state, 0, 0, 0, 6]);
        assert_eq!(by_a_wall, [1, 2, 1, 4, 3, 4, 6]);
    }

    #[test]
    fn larger_than_life_at_range_one_agrees_with_the_two_state_rules() {
        let pairs = [
            ("1,3,3,3,4", "B3/S23"),
            ("R1,C0,S3-4,B2,NH", "B2/S34H"),
            ("R1,C0,M0,S2..3,B0..3,NM", "B0123/S23"),
            ("R1,C0,M1,S3..8,B0..2,NM", "B012/S234567"),
            ("R1,C0,M1,S5..9,B0..2,NM", "B012/S45678"),
            ("R1,C0,S0-4,6-8,B0-4,7-8", "B0123478/S01234678"),
            ("R1,C0,M0,S1..2,B0..1,NN", "B01/S12V"),
        ];
        for (larger, two_state) in pairs {
            let larger = rule(larger);
            let two_state = rule(two_state);
            assert_eq!(larger.strobes(), two_state.strobes(), "{larger}");
            assert_eq!(larger.neighbour_offsets(), two_state.neighbour_offsets());
            for bits in 0..512usize {
                let cells: [u8; 9] = array::from_fn(|index| u8::from((bits >> index) & 1 == 1));
                for odd in [false, true] {
                    let expected = next(&two_state, cells, odd);
                    assert_eq!(next(&larger, cells, odd), expected, "{larger} {cells:?}");
                }
            }
        }
    }
}
