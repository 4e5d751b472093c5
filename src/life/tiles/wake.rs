//! Deciding which tiles the next round must visit: those that can see a cell that has changed.

use rustc_hash::FxHashMap;

use super::automaton::Planes;
use super::{ABSENT, DIRECTIONS, HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::STRIPES;

/// The column of a block just past the tile's own cells.
const EAST_HALO_START: u32 = HALO as u32 + SIDE as u32;

/// Adds tile `index` to a set that has a bit for each tile.
#[inline(always)]
pub fn set_bit(words: &mut [u64], index: usize) {
    words[index / 64] |= 1 << (index % 64);
}

/// Whether tile `index` is in a set that has a bit for each tile.
#[inline(always)]
pub fn has_bit(words: &[u64], index: usize) -> bool {
    words[index / 64] & (1 << (index % 64)) != 0
}

/// What one thread found out for the next round. Aligned so that threads don't share a cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Report {
    /// A bit for each tile that must be visited.
    pub woken: Vec<u64>,
    /// The positions of tiles that must be visited but don't exist, perhaps with repeats.
    pub missing: Vec<Cell>,
}

impl Report {
    /// Wakes the tiles that can see a difference between `new` and `old`, the cells of `tile` after
    /// and before a visit. `index` is the tile's own index.
    #[inline(always)]
    pub fn note_changes<const PLANES: usize>(
        &mut self,
        index: usize,
        tile: &Tile,
        index_by_position: &FxHashMap<Cell, u32>,
        stride: u32,
        new: &Planes<PLANES>,
        old: &Planes<PLANES>,
    ) {
        let changes = ChangedColumns::between(new, old);
        if changes.anywhere == 0 {
            return;
        }
        set_bit(&mut self.woken, index);
        self.wake_neighbours(tile, changes.seen_by_neighbours(stride));

        // Being neighbours is mutual: the tiles that this one reads over an edge also read it.
        if let Some(seam) = &tile.seam {
            for position in seam.source_positions() {
                match index_by_position.get(&position) {
                    Some(&source) => set_bit(&mut self.woken, source as usize),
                    None => self.missing.push(position),
                }
            }
        }
    }

    /// Wakes the neighbour in each direction for which `seen` isn't zero.
    #[inline(always)]
    fn wake_neighbours(&mut self, tile: &Tile, seen: [u64; 8]) {
        for (direction, &neighbour) in tile.neighbours.iter().enumerate() {
            let sees_change = seen[direction] != 0;
            if neighbour != ABSENT {
                // In a chaotic pattern a branch on `sees_change` would be hard to predict.
                self.woken[neighbour as usize / 64] |= u64::from(sees_change) << (neighbour % 64);
            } else if sees_change {
                self.request_neighbour(tile, direction);
            }
        }
    }

    /// Asks for a new tile beside `tile`, unless that would be off the board.
    #[inline(always)]
    fn request_neighbour(&mut self, tile: &Tile, direction: usize) {
        let (dx, dy) = DIRECTIONS[direction];
        let position = (tile.position.0 + dx, tile.position.1 + dy);
        let is_on_board = match &tile.seam {
            Some(seam) => seam.is_on_board(position),
            None => true,
        };
        if is_on_board {
            self.missing.push(position);
        }
    }
}

/// The columns of a block in which a cell has changed, with a bit for each column.
pub struct ChangedColumns {
    /// In the tile's first eight rows, which are the halo of the tiles above.
    top: u64,
    /// In its last eight rows, which are the halo of the tiles below.
    bottom: u64,
    pub anywhere: u64,
}

impl ChangedColumns {
    #[inline(always)]
    pub fn between<const PLANES: usize>(new: &Planes<PLANES>, old: &Planes<PLANES>) -> Self {
        // Each lane of each half of the stripes is a band of eight rows. `visit` has a sketch.
        let mut bands = [[0u64; 4]; 2];
        for (new, old) in new.iter().zip(old) {
            for stripe in 0..STRIPES {
                for (lane, changed) in bands[stripe / HALO].iter_mut().enumerate() {
                    *changed |= new.0[stripe][lane] ^ old.0[stripe][lane];
                }
            }
        }
        let anywhere = bands.as_flattened().iter().fold(0, |all, band| all | band);
        Self {
            top: bands[1][0],
            bottom: bands[0][3],
            anywhere,
        }
    }

    /// The changes that matter to the neighbour in each of the [`DIRECTIONS`].
    #[inline(always)]
    pub fn seen_by_neighbours(&self, stride: u32) -> [u64; 8] {
        // A change travels one cell a generation at most, so only `stride` columns at each side can
        // affect a neighbour in the next round.
        let columns = (1u64 << stride) - 1;
        let west = columns << HALO;
        let east = columns << (EAST_HALO_START - stride);
        [
            self.top & west,
            self.top,
            self.top & east,
            self.anywhere & west,
            self.anywhere & east,
            self.bottom & west,
            self.bottom,
            self.bottom & east,
        ]
    }
}
