//! The table of tiles: adding a tile, and dropping those that are no longer needed.

use super::automaton::{Automaton, is_empty};
use super::seam::Seam;
use super::wake::{has_bit, set_bit};
use super::{ABSENT, BitTiles, DIRECTIONS, OutOfTiles, SIDE, Tile};
use crate::life::kernel::Quarter;
use crate::life::{Cell, LIMIT};

/// A tile this many tiles from the origin is near the end of the plane. The margin of three leaves
/// room for the tile itself and for the neighbours that another round may reach.
const NEAR_LIMIT_TILES: i64 = LIMIT / SIDE - 3;
/// Tidying waits for at least this many new tiles, so that a small pattern is seldom tidied.
const MIN_TILES_BETWEEN_TIDIES: usize = 256;

/// Puts off tidying until a table of `tile_count` has grown by half, which spreads its cost over the
/// tiles that were added.
pub fn tidy_threshold(tile_count: usize) -> usize {
    tile_count * 3 / 2 + MIN_TILES_BETWEEN_TIDIES
}

impl<A: Automaton<PLANES>, const PLANES: usize> BitTiles<A, PLANES> {
    /// The index of the tile at `position`. If there is none, an empty one is added, asleep.
    pub(super) fn find_or_create(&mut self, position: Cell) -> Result<usize, OutOfTiles> {
        if let Some(&index) = self.index_by_position.get(&position) {
            return Ok(index as usize);
        }
        if self.tiles.len() + self.seam_count > self.max_tiles {
            return Err(OutOfTiles);
        }
        if position.0.abs().max(position.1.abs()) >= NEAR_LIMIT_TILES {
            self.is_near_limit = true;
        }

        let index = self.tiles.len();
        let neighbours = self.link_neighbours(position, index as u32);
        let seam = Seam::new(position, self.kernel.rule.topology, self.longest_stride());
        self.seam_count += usize::from(seam.is_some());
        self.tiles.push(Tile {
            position,
            neighbours,
            seam,
        });
        self.index_by_position.insert(position, index as u32);
        self.current.push([Quarter::EMPTY; PLANES]);
        self.previous.push([Quarter::EMPTY; PLANES]);
        self.next.push([Quarter::EMPTY; PLANES]);
        self.awake.resize(self.tiles.len().div_ceil(64), 0);
        Ok(index)
    }

    /// Points the tiles round `position` at the new tile `index`, and returns their indices.
    fn link_neighbours(&mut self, position: Cell, index: u32) -> [u32; 8] {
        let mut neighbours = [ABSENT; 8];
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            let beside = (position.0 + dx, position.1 + dy);
            if let Some(&neighbour) = self.index_by_position.get(&beside) {
                let opposite = 7 - direction;
                neighbours[direction] = neighbour;
                self.tiles[neighbour as usize].neighbours[opposite] = index;
            }
        }
        neighbours
    }

    /// Drops the tiles that are empty and asleep, and puts neighbours near each other in memory.
    pub(super) fn tidy(&mut self) {
        let kept = self.tiles_to_keep();

        // Tiles that are dropped become absent to their neighbours.
        let mut new_indices = vec![ABSENT; self.tiles.len()];
        let mut awake = vec![0; kept.len().div_ceil(64)];
        for (new, &old) in kept.iter().enumerate() {
            new_indices[old] = new as u32;
            if has_bit(&self.awake, old) {
                set_bit(&mut awake, new);
            }
        }
        self.awake = awake;
        for cells in [&mut self.current, &mut self.previous, &mut self.next] {
            // There is room for the tiles that will be added before the next tidying.
            let mut moved = Vec::with_capacity(tidy_threshold(kept.len()) + kept.len() / 8);
            moved.extend(kept.iter().map(|&old| cells[old]));
            *cells = moved;
        }

        self.renumber(&kept, &new_indices);
        self.tidy_threshold = tidy_threshold(self.tiles.len());
    }

    /// The indices of the absent tile and then, in reading order, of those that are awake or
    /// have been occupied in the rounds that are kept.
    fn tiles_to_keep(&self) -> Vec<usize> {
        let mut kept = vec![ABSENT as usize];
        for index in 1..self.tiles.len() {
            let rounds = [&self.current, &self.previous, &self.next];
            if has_bit(&self.awake, index) || rounds.iter().any(|cells| !is_empty(&cells[index])) {
                kept.push(index);
            }
        }
        kept[1..].sort_unstable_by_key(|&index| {
            let (column, row) = self.tiles[index].position;
            (row, column)
        });
        kept
    }

    /// Rebuilds the table from the tiles that are `kept`, with every link to a tile brought up to
    /// date. `kept` gives the old index for a new one, and `new_indices` the reverse.
    fn renumber(&mut self, kept: &[usize], new_indices: &[u32]) {
        let mut tiles = Vec::with_capacity(kept.len());
        for &old in kept {
            let tile = &mut self.tiles[old];
            tiles.push(Tile {
                position: tile.position,
                neighbours: tile.neighbours.map(|index| new_indices[index as usize]),
                seam: tile.seam.take(),
            });
        }
        self.seam_count = tiles.iter().filter(|tile| tile.seam.is_some()).count();
        self.tiles = tiles;
        self.index_by_position.retain(|_, index| {
            *index = new_indices[*index as usize];
            *index != ABSENT
        });
    }
}
