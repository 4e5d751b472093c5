//! The tiles that one thread runs its soups on.
//!
//! They are stepped as in the general engine, `life/tiles`, which explains tiles, halos and sleep.
//! That engine suits patterns of any size and place, and takes longer to set up than a soup takes to
//! run. A soup starts small and in a known place, so here a plain array, the *directory*, says where
//! each tile's cells are. A neighbour is at a fixed offset in it, and nothing is hashed, linked or
//! freed.
//!
//! Each tile has two blocks, side by side in memory. A visit writes to the spare one, and when the
//! round is over the two change roles, by a flip of the lowest bit in the directory.

use std::mem;
use std::sync::Arc;

use fearless_simd::{Simd, dispatch};

use super::tile::{ChangedColumns, HALO, OWN_CELLS, SIDE, gather_block};
use crate::life::tile_parts::{Block, DIRECTIONS};
use crate::life::{Cell, Kernel, Rect};

/// The generations in a round. It is even, so a round always starts from an even generation.
pub const ROUND: u32 = HALO as u32;
/// The side of the directory, in tiles. A power of two would crowd its rows into a few sets of the
/// processor's cache.
pub const TILES_ACROSS: usize = 500;
/// The middle of the middle tile, along either axis. No cell of the plane has a negative coordinate.
pub const MIDDLE: i64 = TILES_ACROSS as i64 / 2 * SIDE + SIDE / 2;
/// The first block of a pair that stays empty, and stands for every tile that doesn't exist.
pub const ABSENT: usize = 0;
const BLOCKS_PER_TILE: usize = 2;
/// A tile this near the directory's edge, in tiles, fills the plane. One round can't cross the rest.
const RIM: usize = 8;
/// So many tiles fill the plane too. They take 8 MB.
const MAX_TILES: usize = 8192;

/// The index of a tile in the directory.
pub type Place = usize;

/// A two-state board that is cheap to clear and to use again.
pub struct Plane {
    pub kernel: Arc<Kernel>,
    /// For each place, the index of the block that has the tile's cells, or [`ABSENT`].
    directory: Vec<u32>,
    pub blocks: Vec<Block>,
    /// Every tile that exists.
    pub places: Vec<Place>,
    /// The tiles that changed in the last round. Their spare blocks have what they held before.
    pub changed: Vec<Place>,
    /// A box round every tile that exists, in cells.
    pub extent: Rect,
    /// The work done since the plane was cleared.
    pub visits: u64,
    /// Whether the pattern has outgrown the plane, after which no round may be run.
    pub is_full: bool,
    is_awake: Vec<bool>,
    /// The first `awake_count` of these are the tiles that the next round will visit.
    awake: Vec<Place>,
    awake_count: usize,
    /// Only kept for its memory.
    visiting: Vec<Place>,
}

impl Plane {
    pub fn new(kernel: Arc<Kernel>) -> Self {
        Self {
            kernel,
            directory: vec![0; TILES_ACROSS * TILES_ACROSS],
            blocks: vec![Block::EMPTY; BLOCKS_PER_TILE],
            places: Vec::new(),
            changed: Vec::new(),
            extent: Rect::of_cell((MIDDLE, MIDDLE)),
            visits: 0,
            is_full: false,
            is_awake: vec![false; TILES_ACROSS * TILES_ACROSS],
            awake: Vec::new(),
            awake_count: 0,
            visiting: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        for place in self.places.drain(..) {
            self.directory[place] = ABSENT as u32;
        }
        for &place in &self.awake[..self.awake_count] {
            self.is_awake[place] = false;
        }
        self.awake_count = 0;
        self.blocks.truncate(BLOCKS_PER_TILE);
        self.changed.clear();
        self.extent = Rect::of_cell((MIDDLE, MIDDLE));
        self.visits = 0;
        self.is_full = false;
    }

    /// Whether every round from now on would leave the same cells.
    pub fn is_asleep(&self) -> bool {
        self.awake_count == 0
    }

    /// The index of the block with the cells of the tile at `place`.
    #[inline(always)]
    pub fn cells_index(&self, place: Place) -> usize {
        self.directory[place] as usize
    }

    /// The index of that tile's other block.
    #[inline(always)]
    pub fn spare_index(&self, place: Place) -> usize {
        self.cells_index(place) ^ 1
    }

    pub fn population(&self) -> u64 {
        let level = self.kernel.simd;
        dispatch!(level, _simd => {
            let mut population = 0;
            for &place in &self.places {
                population += population_of(&self.blocks[self.cells_index(place)]);
            }
            population
        })
    }

    /// Whether a tile that has just changed has as many cells as it had before.
    pub fn has_kept_population(&self, place: Place) -> bool {
        let now = &self.blocks[self.cells_index(place)];
        let before = &self.blocks[self.spare_index(place)];
        let level = self.kernel.simd;
        dispatch!(level, _simd => population_of(now) == population_of(before))
    }

    /// Advances by [`ROUND`] generations.
    pub fn round(&mut self) {
        let mut visiting = mem::take(&mut self.visiting);
        visiting.clear();
        visiting.extend_from_slice(&self.awake[..self.awake_count]);
        self.awake_count = 0;
        for &place in &visiting {
            self.is_awake[place] = false;
            self.ensure_tile(place);
        }

        self.changed.clear();
        let level = self.kernel.simd;
        dispatch!(level, simd => {
            for &place in &visiting {
                self.visit(simd, place);
            }
        });
        for &place in &self.changed {
            self.directory[place] ^= 1;
        }
        self.visits += visiting.len() as u64;
        self.visiting = visiting;
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, simd: S, place: Place) {
        let mut block = Block::EMPTY;
        self.gather(simd, place, &mut block);
        self.kernel.step(&mut block, ROUND, false);
        block.keep(&OWN_CELLS);

        let before = &self.blocks[self.cells_index(place)];
        let changes = ChangedColumns::between(&block, before);
        if changes.anywhere == 0 {
            return;
        }
        let spare = self.spare_index(place);
        self.blocks[spare] = block;
        self.changed.push(place);
        self.wake_if(place, true);
        for (direction, &seen) in changes.seen_by_neighbours().iter().enumerate() {
            self.wake_if(neighbour(place, direction), seen != 0);
        }
    }

    /// Fills `block` with a tile's cells and its halo.
    #[inline(always)]
    pub fn gather<S: Simd>(&self, simd: S, place: Place, block: &mut Block) {
        let own = &self.blocks[self.cells_index(place)];
        let mut around = [own; DIRECTIONS.len()];
        for (direction, beside) in around.iter_mut().enumerate() {
            *beside = &self.blocks[self.cells_index(neighbour(place, direction))];
        }
        gather_block(simd, own, around, block);
    }

    /// In chaos a branch on `is_needed` would be hard to predict. So the place is always written
    /// after the end of the list, and only sometimes counted.
    #[inline(always)]
    pub fn wake_if(&mut self, place: Place, is_needed: bool) {
        match self.awake.get_mut(self.awake_count) {
            Some(slot) => *slot = place,
            None => self.awake.push(place),
        }
        let is_awake = &mut self.is_awake[place];
        self.awake_count += usize::from(is_needed & !*is_awake);
        *is_awake |= is_needed;
    }

    #[inline(always)]
    pub fn ensure_tile(&mut self, place: Place) {
        if self.cells_index(place) == ABSENT {
            self.add_tile(place);
        }
    }

    fn add_tile(&mut self, place: Place) {
        let index = self.blocks.len();
        self.blocks.resize(index + BLOCKS_PER_TILE, Block::EMPTY);
        self.directory[place] = index as u32;
        self.places.push(place);

        let (x, y) = block_origin(place);
        let own_cells = Rect::sized((x + HALO as i64, y + HALO as i64), SIDE, SIDE);
        self.extent = self.extent.union(own_cells);
        let inside_rim = RIM..TILES_ACROSS - RIM;
        let is_inside = inside_rim.contains(&(place % TILES_ACROSS))
            && inside_rim.contains(&(place / TILES_ACROSS));
        self.is_full |= !is_inside || self.places.len() > MAX_TILES;
    }
}

/// The cell that the lowest bit of the first row of a tile's block stands for. It is in the halo.
#[inline(always)]
pub fn block_origin(place: Place) -> Cell {
    let column = (place % TILES_ACROSS) as i64;
    let row = (place / TILES_ACROSS) as i64;
    (column * SIDE - HALO as i64, row * SIDE - HALO as i64)
}

#[inline(always)]
fn neighbour(place: Place, direction: usize) -> Place {
    let (dx, dy) = DIRECTIONS[direction];
    (place as i64 + dy * TILES_ACROSS as i64 + dx) as Place
}

#[inline(always)]
fn population_of(block: &Block) -> u64 {
    let mut population = 0;
    for row in block.0.as_flattened() {
        population += u64::from(row.count_ones());
    }
    population
}
