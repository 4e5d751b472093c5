//! Generations and History, in which a two-state rule decides who lives, and a cell's next state
//! follows from that verdict and its own state.
//!
//! A window of 3x3 cells slides along the row. Its low half has a bit for each live cell, in the
//! order that the two-state rule's table wants, and its high half has the same for walls. Moving it
//! on is one shift, and only the column that comes into view is read.

use std::array::from_fn;

use super::RowRule;
use crate::life::{CENTRE, Cell, LifeRule, history};

/// How many ways nine cells can be alive or not.
const NEIGHBOURHOODS: usize = 512;
/// Where the walls start in a window.
const WALL_SHIFT: u32 = 16;
/// The bits of the west and middle columns, in both halves of a window.
const OLDER_COLUMNS: u32 = 0b011_011_011 | (0b011_011_011 << WALL_SHIFT);

/// What each of History's states becomes if the cell is then dead, and if it is then alive. Odd
/// states are alive.
const HISTORY_NEXT: [[u8; 2]; 7] = [[0, 1], [2, 1], [2, 1], [4, 3], [4, 3], [4, 5], [6, 6]];

/// A rule with more states that is built on a two-state one.
pub struct LifeLike {
    /// The two-state rule's verdict on each neighbourhood.
    lives: [bool; NEIGHBOURHOODS],
    /// What a cell in each state adds to a window, if it is the north-west one.
    window_bits: [u32; 256],
    /// The bits of a window at which a wall kills a live cell.
    deadly_walls: u32,
    /// What each state becomes if the verdict is death, and if it is life.
    next: [[u8; 2]; 256],
}

impl LifeLike {
    pub fn generations(base: &LifeRule, state_count: u16) -> Self {
        let decayed = |state: usize| ((state + 1) % usize::from(state_count)) as u8;
        Self {
            lives: verdicts(base),
            window_bits: from_fn(|state| u32::from(state == 1)),
            deadly_walls: 0,
            next: from_fn(|state| match state {
                0 => [0, 1],
                1 => [decayed(1), 1],
                _ => [decayed(state); 2],
            }),
        }
    }

    /// A wall kills a live cell if it is at one of the `neighbours`, which are offsets.
    pub fn history(base: &LifeRule, neighbours: &[Cell]) -> Self {
        let mut window_bits: [u32; 256] = from_fn(|state| state as u32 % 2);
        window_bits[usize::from(history::WALL)] = 1 << WALL_SHIFT;
        let mut walls = 0u32;
        for &(dx, dy) in neighbours {
            walls |= 1 << (3 * (dy + 1) + (dx + 1));
        }
        Self {
            lives: verdicts(base),
            window_bits,
            deadly_walls: walls << WALL_SHIFT,
            next: from_fn(|state| HISTORY_NEXT.get(state).copied().unwrap_or_default()),
        }
    }

    /// `window` moved one cell to the east, where it meets this column of states.
    #[inline(always)]
    fn slid(&self, window: u32, above: u8, middle: u8, below: u8) -> u32 {
        let north_east = self.window_bits[usize::from(above)] << 2;
        let east = self.window_bits[usize::from(middle)] << 5;
        let south_east = self.window_bits[usize::from(below)] << 8;
        ((window >> 1) & OLDER_COLUMNS) | north_east | east | south_east
    }
}

impl RowRule for LifeLike {
    #[inline(always)]
    fn step_row(&self, above: &[u8], row: &[u8], below: &[u8], out: &mut [u8]) {
        let mut window = self.slid(0, above[0], row[0], below[0]);
        window = self.slid(window, above[1], row[1], below[1]);
        for (x, next) in out.iter_mut().enumerate() {
            window = self.slid(window, above[x + 2], row[x + 2], below[x + 2]);
            let neighbourhood = window as usize % NEIGHBOURHOODS;
            let is_killed = window & self.deadly_walls != 0 && neighbourhood & CENTRE != 0;
            let lives = self.lives[neighbourhood] && !is_killed;
            *next = self.next[usize::from(row[x + 1])][usize::from(lives)];
        }
    }
}

/// Whether the centre of each neighbourhood is alive next. These rules have no B0, so all
/// generations are alike.
fn verdicts(base: &LifeRule) -> [bool; NEIGHBOURHOODS] {
    let table = base.stored_table(false);
    from_fn(|neighbourhood| table.get(neighbourhood))
}
