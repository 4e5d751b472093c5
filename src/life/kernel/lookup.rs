//! Any rule, one cell at a time. On a nearly empty block this beats a diagram, which works on all 4,096 cells.

use super::Block;
use crate::life::CENTRE;
use crate::life::rule::Table;

#[derive(Debug)]
pub struct Lookup {
    lives: [bool; 512],
    /// All ones if a single neighbour can give birth.
    births_on_one: u64,
    /// With more live cells in a block than this, the diagram is faster.
    most_cells: u32,
}

impl Lookup {
    pub fn new(table: Table, most_cells: u32) -> Self {
        let is_born_on_one = (0..9)
            .map(|bit| 1 << bit)
            .any(|cells| cells != CENTRE && table.get(cells));
        let births_on_one = if is_born_on_one { u64::MAX } else { 0 };
        Self {
            lives: std::array::from_fn(|cells| table.get(cells)),
            births_on_one,
            most_cells,
        }
    }

    /// Advances `block` for as long as it stays sparse. Returns how many of `generations` are left.
    #[inline(always)]
    pub fn run(&self, block: &mut Block, generations: u32) -> u32 {
        let mut population: u32 = block
            .0
            .as_flattened()
            .iter()
            .map(|row| row.count_ones())
            .sum();
        if population > self.most_cells {
            return generations;
        }
        let mut rows: [u64; 64] = std::array::from_fn(|y| block.row(y));
        let mut used = rows
            .iter()
            .zip(0..)
            .fold(0u64, |used, (&row, y)| used | u64::from(row != 0) << y);
        let mut done = 0;
        while done < generations && population <= self.most_cells {
            done += 1;
            // The cells outside this are spoilt anyway.
            let sound = u64::MAX << (2 * done) >> done;
            let (mut next, mut pending) = ([0; 64], (used << 1 | used | used >> 1) & sound);
            (used, population) = (0, 0);
            while pending != 0 {
                let y = pending.trailing_zeros() as usize;
                pending &= pending - 1;
                let row = self.next_row(
                    [rows[(y + 63) % 64], rows[y % 64], rows[(y + 1) % 64]],
                    sound,
                );
                next[y % 64] = row;
                used |= u64::from(row != 0) << y;
                population += row.count_ones();
            }
            rows = next;
        }
        rows.into_iter()
            .enumerate()
            .for_each(|(y, row)| *block.row_mut(y) = row);
        generations - done
    }

    #[inline(always)]
    fn next_row(&self, [above, here, below]: [u64; 3], wanted: u64) -> u64 {
        let (any, several) = (
            above | here | below,
            (above & here) | ((above | here) & below),
        );
        let (west, east) = (any << 1, any >> 1);
        let near_two =
            several << 1 | several | several >> 1 | (west & east) | ((west | east) & any);
        let mut candidates =
            (here | near_two | ((west | any | east) & self.births_on_one)) & wanted;
        let mut row = 0;
        while candidates != 0 {
            let x = candidates.trailing_zeros();
            candidates &= candidates - 1;
            let three = |cells: u64| (cells >> (x - 1) & 7) as usize;
            row |= u64::from(self.lives[three(above) | three(here) << 3 | three(below) << 6]) << x;
        }
        row
    }
}
