//! Any rule, one cell at a time.
//!
//! Shuffles work on all 4,096 cells of a block, however few are alive. On a nearly empty block it
//! is faster to find the few cells that could be alive next, and look each one up in the rule's
//! table. Those are the live cells and the cells with at least two live neighbours. A cell with one
//! live neighbour is only looked up if the rule can give birth on one.

use super::Block;
use crate::life::CENTRE;
use crate::life::rule::Table;

/// The side of a block, in cells.
const SIDE: usize = 64;

/// A rule's table, laid out for stepping sparse blocks.
#[derive(Debug)]
pub struct Lookup {
    /// The next state for each neighbourhood.
    next_states: [bool; 512],
    /// All ones if a single neighbour can give birth, and otherwise zero.
    birth_on_one_mask: u64,
    /// With more live cells in a block than this, shuffles are faster.
    max_population: u32,
}

impl Lookup {
    pub fn new(table: Table, max_population: u32) -> Self {
        let is_born_on_one = (0..9)
            .map(|bit| 1 << bit)
            .any(|lone_cell| lone_cell != CENTRE && table.get(lone_cell));
        Self {
            next_states: std::array::from_fn(|neighbourhood| table.get(neighbourhood)),
            birth_on_one_mask: if is_born_on_one { u64::MAX } else { 0 },
            max_population,
        }
    }

    /// Whether `block` is sparse enough for this to be the faster way.
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub fn suits(&self, block: &Block) -> bool {
        count_cells(block) <= self.max_population
    }

    /// Advances `block` for as long as it stays sparse. Returns how many of `generations` are left.
    #[inline(always)]
    pub fn run(&self, block: &mut Block, generations: u32) -> u32 {
        let mut population = count_cells(block);
        if population > self.max_population {
            return generations;
        }

        let mut rows: [u64; SIDE] = std::array::from_fn(|y| block.row(y));
        let mut occupied_rows = find_occupied_rows(&rows);
        let mut done = 0;
        while done < generations && population <= self.max_population {
            done += 1;
            // The rows, and equally the columns, that lie inside the spoilt margin.
            let unspoilt = (u64::MAX << (2 * done)) >> done;
            let mut next_rows = [0; SIDE];
            let mut pending_rows = widened(occupied_rows) & unspoilt;
            occupied_rows = 0;
            population = 0;
            while pending_rows != 0 {
                let y = pending_rows.trailing_zeros() as usize;
                pending_rows &= pending_rows - 1;
                // No index wraps round. The remainders only spare the bounds checks.
                let above = rows[(y + SIDE - 1) % SIDE];
                let middle = rows[y % SIDE];
                let below = rows[(y + 1) % SIDE];
                let row = self.next_row(above, middle, below, unspoilt);
                next_rows[y % SIDE] = row;
                occupied_rows |= u64::from(row != 0) << y;
                population += row.count_ones();
            }
            rows = next_rows;
        }

        for (y, &row) in rows.iter().enumerate() {
            *block.row_mut(y) = row;
        }
        generations - done
    }

    /// The next state of the `middle` row in `columns`, which must leave out the first column.
    #[inline(always)]
    fn next_row(&self, above: u64, middle: u64, below: u64, columns: u64) -> u64 {
        let mut candidates = self.candidates(above, middle, below) & columns;
        let mut row = 0;
        while candidates != 0 {
            let x = candidates.trailing_zeros();
            candidates &= candidates - 1;
            let neighbourhood = three_cells(above, x)
                | (three_cells(middle, x) << 3)
                | (three_cells(below, x) << 6);
            row |= u64::from(self.next_states[neighbourhood]) << x;
        }
        row
    }

    /// The cells of the `middle` row that could be alive in the next generation.
    #[inline(always)]
    fn candidates(&self, above: u64, middle: u64, below: u64) -> u64 {
        // The columns in which the three rows have at least one live cell, and at least two.
        let any = above | middle | below;
        let several = (above & middle) | ((above | middle) & below);
        let any_west = any << 1;
        let any_east = any >> 1;
        // Two cells of a neighbourhood are either in one column or in two different ones.
        let sees_two = widened(several) | (any_west & any_east) | ((any_west | any_east) & any);
        let sees_one = any_west | any | any_east;
        middle | sees_two | (sees_one & self.birth_on_one_mask)
    }
}

#[inline(always)]
fn count_cells(block: &Block) -> u32 {
    let rows = block.0.as_flattened();
    rows.iter().map(|row| row.count_ones()).sum()
}

/// A bit for each row that has a live cell.
#[inline(always)]
fn find_occupied_rows(rows: &[u64; SIDE]) -> u64 {
    let mut occupied = 0;
    for (y, &row) in rows.iter().enumerate() {
        occupied |= u64::from(row != 0) << y;
    }
    occupied
}

/// `bits`, and the bit on either side of each.
#[inline(always)]
fn widened(bits: u64) -> u64 {
    (bits << 1) | bits | (bits >> 1)
}

/// The cells of `row` in columns `x - 1` to `x + 1`.
#[inline(always)]
fn three_cells(row: u64, x: u32) -> usize {
    ((row >> (x - 1)) & 0b111) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stepping_stops_once_the_block_is_no_longer_sparse() {
        // Under this rule a lone cell grows into squares of 9, 25 and then 49 cells.
        let lookup = Lookup::new(Table::from_fn(|neighbourhood| neighbourhood != 0), 10);
        let mut block = Block::EMPTY;
        *block.row_mut(30) = 1 << 30;

        let generations_left = lookup.run(&mut block, 8);
        assert_eq!(generations_left, 6);
        assert_eq!(count_cells(&block), 25);
    }
}
