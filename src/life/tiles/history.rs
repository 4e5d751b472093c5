//! History rules, which remember where cells have lived, and have marks and walls.
//!
//! The three bits of the state less one each have a meaning of their own:
//!
//! ```text
//!   state     0   1   2   3   4   5   6
//!   live      .   1   .   1   .   1   .
//!   dead      .   .   1   .   1   .   1
//!   marked    .   .   .   1   1   .   .
//!   original  .   .   .   .   .   1   1
//! ```
//!
//! An *original* cell has been as it is from the start: state 5 until it first dies, and a wall for
//! ever. Each generation, the kernel steps the live plane, and the other three follow from who
//! lived before and after. A wall kills its live neighbours but doesn't stop them being born.

use fearless_simd::{Simd, dispatch};

use super::automaton::{Automaton, FIRST_STATE_BIT, LIVE, Patches, Planes, load, remove, store};
use crate::life::kernel::{Block, Kernel, STRIPES};
use crate::life::{Cell, Topology};

const DEAD: usize = FIRST_STATE_BIT;
const MARKED: usize = FIRST_STATE_BIT + 1;
const ORIGINAL: usize = FIRST_STATE_BIT + 2;

pub const HISTORY_PLANES: usize = 4;

/// The rows of a block.
const BLOCK_ROWS: usize = 64;

/// The part of a History rule that its kernel doesn't know.
pub struct History {
    /// The offsets from a cell at which a wall kills it. They are within the 3x3 neighbourhood.
    neighbours: Vec<Cell>,
}

impl History {
    pub fn new(neighbours: Vec<Cell>) -> Self {
        Self { neighbours }
    }

    /// The cells that have a wall for a neighbour. Walls never change, so this holds for a whole
    /// visit. They are also few, so it works a row at a time and skips the rows with none.
    #[inline(always)]
    fn beside_walls(&self, planes: &Planes<HISTORY_PLANES>) -> Block {
        let mut beside = Block::EMPTY;
        for wall_y in 0..BLOCK_ROWS {
            let walls = planes[DEAD].row(wall_y) & planes[ORIGINAL].row(wall_y);
            if walls == 0 {
                continue;
            }
            for &(dx, dy) in &self.neighbours {
                // What wraps round the block only reaches its spoilt margin.
                let y = (wall_y as i64 - dy).rem_euclid(BLOCK_ROWS as i64);
                let places = dx.rem_euclid(i64::from(u64::BITS));
                *beside.row_mut(y as usize) |= walls.rotate_right(places as u32);
            }
        }
        beside
    }
}

/// Finishes a generation in which the kernel has stepped the live plane from `lived`.
#[inline(always)]
fn record<S: Simd>(
    simd: S,
    planes: &mut Planes<HISTORY_PLANES>,
    lived: &Block,
    beside_walls: &Block,
) {
    for stripe in 0..STRIPES {
        let was_alive = load(simd, lived, stripe);
        let dead = load(simd, &planes[DEAD], stripe);
        let marked = load(simd, &planes[MARKED], stripe);
        let original = load(simd, &planes[ORIGINAL], stripe);

        let walls = dead & original;
        let killed = was_alive & load(simd, beside_walls, stripe);
        let alive = load(simd, &planes[LIVE], stripe) & !(walls | killed);
        let just_died = was_alive & !alive;

        store(&mut planes[LIVE], stripe, alive);
        store(&mut planes[DEAD], stripe, (dead | just_died) & !alive);
        store(&mut planes[MARKED], stripe, marked | (original & just_died));
        store(&mut planes[ORIGINAL], stripe, original & !just_died);
    }
}

impl Automaton<HISTORY_PLANES> for History {
    #[inline(never)]
    fn step(
        &self,
        kernel: &Kernel,
        planes: &mut Planes<HISTORY_PLANES>,
        generations: u32,
        _odd: bool,
    ) {
        dispatch!(kernel.simd, simd => {
            let beside_walls = self.beside_walls(planes);
            for _ in 0..generations {
                let lived = planes[LIVE];
                // These rules have no B0, so every generation is the same step.
                kernel.step(&mut planes[LIVE], 1, false);
                record(simd, planes, &lived, &beside_walls);
            }
        });
    }

    fn narrow_to_live(planes: &mut Patches<HISTORY_PLANES>) {
        let dead = planes[DEAD];
        remove(&mut planes[LIVE], &dead);
    }

    /// The walls' reach must look the same in a mirror too, which a hexagonal one doesn't.
    fn unfolds_on(&self, topology: Topology) -> bool {
        let has = |offset: Cell| self.neighbours.contains(&offset);
        let is_mirror_symmetric = self
            .neighbours
            .iter()
            .all(|&(dx, dy)| has((-dx, dy)) && has((dx, -dy)));
        topology.unfolds(is_mirror_symmetric)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_reaches_the_cells_that_have_it_for_a_neighbour() {
        let mut planes = [Block::EMPTY; HISTORY_PLANES];
        *planes[DEAD].row_mut(16) = 1 << 20;
        *planes[ORIGINAL].row_mut(16) = 1 << 20;

        // The wall is to the south-east of one cell, and to the west of another.
        let mut expected = Block::EMPTY;
        *expected.row_mut(15) = 1 << 19;
        *expected.row_mut(16) = 1 << 21;
        let history = History::new(vec![(1, 1), (-1, 0)]);
        assert_eq!(history.beside_walls(&planes), expected);
    }
}
