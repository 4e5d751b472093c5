//! Sharing a round between threads.
//!
//! The table of tiles is cut into *parts* with equally many awake tiles, and each thread's *share*
//! is several parts in a row. A thread works through its own share from the front. Cores differ in
//! speed, so it then takes over parts of the other shares from the back, until it meets a part that
//! is already claimed.
//!
//! ```text
//! | share of thread 0 | share of thread 1 |
//! |  0 ->        <- 1 |  1 ->        <- 0 |
//! ```
//!
//! The cuts hardly move between rounds, so a tile tends to stay in one core's cache.

use std::ops::Range;
use std::sync::Mutex;

use super::automaton::{Automaton, Patches};
use super::visit::Round;
use super::wake::Report;
use crate::life::team::Team;

/// With fewer tiles awake than this for each thread, handing work over costs more than it saves.
pub const MIN_TILES_PER_THREAD: usize = 96;
/// Each thread has a flag for every tile, which must stay a small part of the tiles' memory.
pub const MAX_THREADS: usize = 64;
/// The fewest awake tiles in a part. Each part costs a lock to claim.
const MIN_TILES_PER_PART: usize = 96;
/// With this many parts in a share, the threads end within a small fraction of a round of each
/// other, and more parts would only add locks.
const MAX_PARTS_PER_THREAD: usize = 16;

/// Consecutive tiles, as the places that their new cells are written to. `T` is one tile's cells.
pub struct Part<'a, T> {
    /// The index of the tile that the first place belongs to.
    first: usize,
    places: &'a mut [T],
}

impl<'a, T> Part<'a, T> {
    /// All the tiles, given a place for each. The absent one is never written to, and is left out.
    pub fn whole(places: &'a mut [T]) -> Self {
        Self {
            first: 1,
            places: &mut places[1..],
        }
    }

    pub fn indices(&self) -> Range<usize> {
        self.first..self.first + self.places.len()
    }

    /// The place of tile `index`, if it is in this part.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.places.get(index.wrapping_sub(self.first))
    }

    #[inline(always)]
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.places.get_mut(index.wrapping_sub(self.first))
    }
}

/// A part for whichever thread asks first. Aligned so that two locks don't share a cache line.
#[repr(align(128))]
struct PartSlot<'a, T>(Mutex<Option<Part<'a, T>>>);

impl<'a, T> PartSlot<'a, T> {
    /// `None` if another thread has taken the part, or is taking it.
    fn claim(&self) -> Option<Part<'a, T>> {
        let mut slot = self.0.try_lock().ok()?;
        slot.take()
    }
}

/// The parts of a round, dealt out to threads.
struct Shares<'a, T> {
    slots: Vec<PartSlot<'a, T>>,
    threads: usize,
}

impl<'a, T> Shares<'a, T> {
    /// The number of `parts` must be a multiple of `threads`.
    fn new(parts: Vec<Part<'a, T>>, threads: usize) -> Self {
        let slots = parts
            .into_iter()
            .map(|part| PartSlot(Mutex::new(Some(part))))
            .collect();
        Self { slots, threads }
    }

    fn of_thread(&self, thread: usize) -> &[PartSlot<'a, T>] {
        let length = self.slots.len() / self.threads;
        let start = thread * length;
        &self.slots[start..start + length]
    }
}

impl<A: Automaton<PLANES>, const PLANES: usize> Round<'_, A, PLANES> {
    /// Visits `parts`. There is a report for each thread of the `team`.
    pub fn visit_in_parallel(
        &self,
        team: Team,
        parts: Vec<Part<'_, Patches<PLANES>>>,
        reports: &mut [Report],
    ) {
        let shares = &Shares::new(parts, reports.len());
        let Some((own_report, helper_reports)) = reports.split_first_mut() else {
            return;
        };
        team.work(
            || self.work_as_thread(0, shares, own_report),
            (1..).zip(helper_reports),
            |(thread, report)| self.work_as_thread(thread, shares, report),
        );
    }

    /// Visits the share of `thread`, and then whatever is left of the other shares.
    fn work_as_thread(
        &self,
        thread: usize,
        shares: &Shares<'_, Patches<PLANES>>,
        report: &mut Report,
    ) {
        report.begin(self.awake.len());
        for slot in shares.of_thread(thread) {
            let Some(part) = slot.claim() else {
                break;
            };
            self.visit_part(part, report);
        }
        for offset in 1..shares.threads {
            let other = (thread + offset) % shares.threads;
            for slot in shares.of_thread(other).iter().rev() {
                let Some(part) = slot.claim() else {
                    break;
                };
                self.visit_part(part, report);
            }
        }
        report.finish(self.kernel.simd);
    }
}

/// How many parts to cut a round into. Every thread gets the same number.
pub fn part_count(awake_count: usize, threads: usize) -> usize {
    let tiles_per_thread = awake_count / threads;
    let parts_per_thread = (tiles_per_thread / MIN_TILES_PER_PART).clamp(1, MAX_PARTS_PER_THREAD);
    threads * parts_per_thread
}

/// Cuts `places` into `part_count` parts with equally many awake tiles, give or take one. `awake`
/// has a bit for each tile, and `awake_count` of its bits are set.
pub fn split_evenly<'a, T>(
    awake: &[u64],
    awake_count: usize,
    part_count: usize,
    places: &'a mut [T],
) -> Vec<Part<'a, T>> {
    let mut parts = Vec::with_capacity(part_count);
    // The tiles that are in no part yet, and the index of the first of them.
    let Part {
        mut first,
        places: mut rest,
    } = Part::whole(places);
    let mut awake_before_word = 0;
    for (word_index, &word) in awake.iter().enumerate() {
        let awake_through_word = awake_before_word + word.count_ones() as usize;
        while parts.len() + 1 < part_count {
            let awake_before_cut = awake_count * (parts.len() + 1) / part_count;
            if awake_before_cut >= awake_through_word {
                break;
            }
            let cut = word_index * 64 + nth_set_bit(word, awake_before_cut - awake_before_word);
            let (before_cut, after_cut) = rest.split_at_mut(cut - first);
            parts.push(Part {
                first,
                places: before_cut,
            });
            rest = after_cut;
            first = cut;
        }
        awake_before_word = awake_through_word;
    }
    parts.push(Part {
        first,
        places: rest,
    });
    parts
}

/// The position of the set bit of `word` that has `n` set bits below it.
fn nth_set_bit(mut word: u64, n: usize) -> usize {
    for _ in 0..n {
        // Clears the lowest set bit.
        word &= word - 1;
    }
    word.trailing_zeros() as usize
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::{part_count, split_evenly};
    use crate::life::tiles::wake::set_bit;

    /// The indices that each part covers, when the tiles in `awake_tiles` are awake.
    fn split(tiles: usize, awake_tiles: &[usize], parts: usize) -> Vec<Range<usize>> {
        let mut awake = vec![0; tiles.div_ceil(64)];
        for &index in awake_tiles {
            set_bit(&mut awake, index);
        }
        let mut places = vec![0u8; tiles];
        let mut ranges = Vec::new();
        for part in split_evenly(&awake, awake_tiles.len(), parts, &mut places) {
            ranges.push(part.indices());
        }
        ranges
    }

    #[test]
    fn a_single_part_covers_every_tile() {
        let ranges = split(100, &[5, 70], 1);
        assert_eq!(ranges.len(), 1);
        assert_eq!(ranges[0], 1..100);
    }

    #[test]
    fn cuts_follow_the_awake_tiles_and_not_the_table() {
        let awake = [1, 2, 3, 4, 5, 250];
        assert_eq!(split(300, &awake, 3), [1..3, 3..5, 5..300]);
    }

    #[test]
    fn a_cut_passes_over_words_with_no_awake_tile() {
        let awake = [10, 63, 192, 200];
        assert_eq!(split(256, &awake, 2), [1..192, 192..256]);
    }

    #[test]
    fn parts_differ_by_at_most_one_awake_tile() {
        let awake: Vec<usize> = (60..70).collect();
        assert_eq!(split(80, &awake, 4), [1..62, 62..65, 65..67, 67..80]);
    }

    #[test]
    fn every_thread_gets_from_one_to_sixteen_parts() {
        assert_eq!(part_count(10, 2), 2);
        assert_eq!(part_count(384, 2), 4);
        assert_eq!(part_count(100_000, 3), 48);
    }
}
