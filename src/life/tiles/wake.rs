//! Deciding which tiles the next round must visit: those that can see a cell that has changed.
//!
//! Here a cell has *changed* if it differs from the one that it is written over, of three rounds ago.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x64, u32x8, u64x4};
use rustc_hash::FxHashMap;

use super::automaton::Patches;
use super::{ABSENT, DIRECTIONS, HALO, SIDE, Tile};
use crate::life::Cell;
use crate::life::kernel::QUARTER_VECTORS;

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

    /// Wakes the tiles that can see the `changes` in `tile`, whose own index is `index`.
    #[inline(always)]
    pub fn note_changes<S: Simd>(
        &mut self,
        index: usize,
        tile: &Tile,
        index_by_position: &FxHashMap<Cell, u32>,
        changes: Changes<S>,
        sight: &Sight,
    ) {
        if is_zero(changes.anywhere) {
            return;
        }
        let flags = &mut self.flags[..];
        flags[index] = 1;
        for (direction, &neighbour) in tile.neighbours.iter().enumerate() {
            // In a chaotic pattern a branch would be hard to predict, so some flag is always set.
            let is_seen = changes.is_seen_from(direction, sight);
            flags[select_unpredictable(is_seen, neighbour as usize, index)] = 1;
        }
        if flags[ABSENT as usize] != 0 {
            flags[ABSENT as usize] = 0;
            for (direction, &neighbour) in tile.neighbours.iter().enumerate() {
                if neighbour == ABSENT && changes.is_seen_from(direction, sight) {
                    self.request_neighbour(tile, direction);
                }
            }
        }
        if tile.seam.is_some() {
            self.wake_over_edges(tile, index_by_position);
        }
    }

    /// Asks for a new tile beside `tile`, unless that would be off the board.
    #[cold]
    fn request_neighbour(&mut self, tile: &Tile, direction: usize) {
        let (dx, dy) = DIRECTIONS[direction];
        let position = (tile.position.0 + dx, tile.position.1 + dy);
        let seam = tile.seam.as_ref();
        if seam.is_none_or(|seam| seam.is_on_board(position)) {
            self.missing.push(position);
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

/// For the neighbour in each of the [`DIRECTIONS`], the cells that it can see in a vector of a patch.
#[repr(align(32))]
pub struct Sight([[u32; 8]; 8]);

impl Sight {
    /// A change travels one cell a generation at most, so only `stride` columns at each side can
    /// affect a neighbour in the next round.
    pub fn new(stride: u32) -> Self {
        let columns = (1u32 << stride) - 1;
        Self(DIRECTIONS.map(|(dx, dy)| {
            let row = match dx {
                -1 => columns << HALO,
                0 => u32::MAX,
                _ => columns << (HALO as u32 + SIDE as u32 - stride),
            };
            // The first rows of a tile are in even lanes, and the last in odd ones.
            let even = if dy <= 0 { row } else { 0 };
            let odd = if dy >= 0 { row } else { 0 };
            [even, odd, even, odd, even, odd, even, odd]
        }))
    }
}

/// The cells of a tile that have changed, in the vectors that `visit` describes.
#[derive(Clone, Copy)]
pub struct Changes<S: Simd> {
    /// The vector with the rows that are the halo of the tiles above.
    top: u32x8<S>,
    /// The vector with the rows that are the halo of the tiles below.
    bottom: u32x8<S>,
    /// All the vectors, laid over each other.
    anywhere: u32x8<S>,
}

impl<S: Simd> Changes<S> {
    #[inline(always)]
    pub fn between<const PLANES: usize>(
        simd: S,
        new: &Patches<PLANES>,
        old: &Patches<PLANES>,
    ) -> Self {
        let mut vectors = [u32x8::splat(simd, 0); QUARTER_VECTORS];
        for (new, old) in new.iter().zip(old) {
            for (index, changed) in vectors.iter_mut().enumerate() {
                *changed |= new.vector(simd, index) ^ old.vector(simd, index);
            }
        }
        let [first, top, bottom, last] = vectors;
        Self {
            top,
            bottom,
            anywhere: first | top | bottom | last,
        }
    }

    #[inline(always)]
    fn is_seen_from(self, direction: usize, sight: &Sight) -> bool {
        let rows = match DIRECTIONS[direction] {
            (_, -1) => self.top,
            (_, 0) => self.anywhere,
            _ => self.bottom,
        };
        !is_zero(rows & u32x8::simd_from(rows.simd, sight.0[direction]))
    }
}

/// Written so that it compiles to one test of the whole vector.
#[inline(always)]
fn is_zero<S: Simd>(rows: u32x8<S>) -> bool {
    rows.bitcast::<u64x4<S>>().to_array() == [0; 4]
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
