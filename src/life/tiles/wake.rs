//! Deciding which tiles the next round must visit: those that can see a cell that has changed.
//!
//! Here a cell has *changed* if it differs from the one that it is written over, of three rounds ago.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64, u32x8, u64x4};
use rustc_hash::FxHashMap;

use super::automaton::{Planes, load};
use super::{ABSENT, DIRECTIONS, HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::STRIPES;

/// The bits of a patch's row that are the tile's own cells.
const OWN_COLUMNS: u32 = ((1 << SIDE) - 1) << HALO;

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

/// The tiles within `range` that are in the set `awake`, in order.
#[inline(always)]
pub fn awake_in(awake: &[u64], range: Range<usize>) -> impl Iterator<Item = usize> {
    let mut word_index = range.start / 64;
    let mut word = match awake.get(word_index) {
        Some(word) => word & (u64::MAX << (range.start % 64)),
        None => 0,
    };
    std::iter::from_fn(move || {
        while word == 0 {
            word_index += 1;
            if word_index * 64 >= range.end {
                return None;
            }
            word = awake[word_index];
        }
        // Takes the lowest set bit out of the word.
        let index = word_index * 64 + word.trailing_zeros() as usize;
        word &= word - 1;
        (index < range.end).then_some(index)
    })
}

/// What one thread found out for the next round. Aligned so that threads don't share a cache line.
#[derive(Default)]
#[repr(align(128))]
pub struct Report {
    /// A byte for each tile, which is 1 if it must be visited. Setting a bit would mean waiting for
    /// the last write to its word.
    flags: Vec<u8>,
    /// The flags as a bit for each tile, once the report is finished.
    pub woken: Vec<u64>,
    /// The positions of tiles that must be visited but don't exist, perhaps with repeats.
    pub missing: Vec<Cell>,
}

impl Report {
    /// Prepares for as many tiles as a set of `word_count` words has bits.
    pub fn begin(&mut self, word_count: usize) {
        self.flags.resize(word_count * 64, 0);
    }

    /// Turns the flags into `woken`, and clears them.
    pub fn finish(&mut self, level: Level) {
        let (chunks, _) = self.flags.as_chunks_mut::<64>();
        self.woken.resize(chunks.len(), 0);
        dispatch!(level, simd => {
            for (word, flags) in self.woken.iter_mut().zip(chunks) {
                *word = !u8x64::simd_from(simd, *flags).simd_eq(0).to_bitmask();
                *flags = [0; 64];
            }
        });
    }

    /// Wakes the tiles that have `seen` a change in `tile`, whose own index is `index`.
    #[inline(always)]
    pub fn note_changes(
        &mut self,
        index: usize,
        tile: &Tile,
        index_by_position: &FxHashMap<Cell, u32>,
        seen: Seen,
    ) {
        if !seen.at_all {
            return;
        }
        let flags = &mut self.flags[..];
        flags[index] = 1;
        for (neighbour, columns) in tile.neighbours.into_iter().zip(seen.by_neighbours) {
            // In a chaotic pattern a branch would be hard to predict, so some flag is always set.
            let woken = select_unpredictable(columns != 0, neighbour as usize, index);
            flags[woken] = 1;
        }
        if flags[ABSENT as usize] != 0 {
            flags[ABSENT as usize] = 0;
            self.request_neighbours(tile, seen);
        }
        if tile.seam.is_some() {
            self.wake_over_edges(tile, index_by_position);
        }
    }

    /// Asks for the absent neighbours that would have `seen` a change, unless they are off the board.
    #[inline(always)]
    fn request_neighbours(&mut self, tile: &Tile, seen: Seen) {
        for (direction, (dx, dy)) in DIRECTIONS.into_iter().enumerate() {
            if tile.neighbours[direction] != ABSENT || seen.by_neighbours[direction] == 0 {
                continue;
            }
            let position = (tile.position.0 + dx, tile.position.1 + dy);
            let seam = tile.seam.as_ref();
            if seam.is_none_or(|seam| seam.is_on_board(position)) {
                self.missing.push(position);
            }
        }
    }

    /// Being neighbours is mutual: the tiles that `tile` reads over an edge also read it.
    #[inline(never)]
    fn wake_over_edges(&mut self, tile: &Tile, index_by_position: &FxHashMap<Cell, u32>) {
        for position in tile.seam.iter().flat_map(|seam| seam.source_positions()) {
            match index_by_position.get(&position) {
                Some(&source) => self.flags[source as usize] = 1,
                None => self.missing.push(position),
            }
        }
    }
}

/// Who can see that a tile has changed.
#[derive(Clone, Copy)]
pub struct Seen {
    at_all: bool,
    /// For each of the [`DIRECTIONS`], the changed columns that the neighbour there can see.
    by_neighbours: [u32; 8],
}

/// The columns in which cells of a batch have changed, with a bit for each column.
///
/// Each field is laid out as the half rows of a stripe: two for the upper halves of the northern
/// patches, two for their lower halves, and then four for the southern patches likewise.
pub struct Changes {
    /// In stripes 4 to 7. In an upper half, those are the halo of the tiles above.
    early: [u32; 8],
    /// In stripes 8 to 11. In a lower half, those are the halo of the tiles below.
    late: [u32; 8],
    /// In the stripes that are an upper half's own cells.
    upper: [u32; 8],
    /// In the stripes that are a lower half's own cells.
    lower: [u32; 8],
}

impl Changes {
    #[inline(always)]
    pub fn between<S: Simd, const PLANES: usize>(
        simd: S,
        new: &Planes<PLANES>,
        old: &Planes<PLANES>,
    ) -> Self {
        let mut groups = [u64x4::splat(simd, 0); STRIPES / HALO];
        for (new, old) in new.iter().zip(old) {
            for stripe in 0..STRIPES {
                groups[stripe / HALO] |= load(simd, new, stripe) ^ load(simd, old, stripe);
            }
        }
        let [first, early, late, last] = groups;
        Self {
            early: own_columns(early),
            late: own_columns(late),
            upper: own_columns(early | late | last),
            lower: own_columns(first | early | late),
        }
    }

    /// Who can see the changes in one `quadrant` of the batch, within `stride` generations.
    #[inline(always)]
    pub fn seen_by_neighbours(&self, quadrant: usize, stride: u32) -> Seen {
        let upper_half = quadrant / 2 * 4 + quadrant % 2;
        let lower_half = upper_half + 2;
        let top = self.early[upper_half];
        let bottom = self.late[lower_half];
        let anywhere = self.upper[upper_half] | self.lower[lower_half];

        // A change travels one cell a generation at most, so only `stride` columns at each side can
        // affect a neighbour in the next round.
        let columns = (1u32 << stride) - 1;
        let west = columns << HALO;
        let east = columns << (HALO as u32 + SIDE as u32 - stride);
        Seen {
            at_all: anywhere != 0,
            by_neighbours: [
                top & west,
                top,
                top & east,
                anywhere & west,
                anywhere & east,
                bottom & west,
                bottom,
                bottom & east,
            ],
        }
    }
}

#[inline(always)]
fn own_columns<S: Simd>(rows: u64x4<S>) -> [u32; 8] {
    (rows.bitcast::<u32x8<S>>() & OWN_COLUMNS).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_awake_tiles_within_a_range_are_listed() {
        let mut awake = [0; 4];
        for index in [3, 5, 63, 64, 200, 201, 255] {
            set_bit(&mut awake, index);
        }
        let listed = |range| awake_in(&awake, range).collect::<Vec<_>>();
        assert_eq!(listed(4..201), [5, 63, 64, 200]);
        assert_eq!(listed(201..256), [201, 255]);
        assert_eq!(listed(65..200), [0usize; 0]);
        assert_eq!(listed(256..256), [0usize; 0]);
    }
}
