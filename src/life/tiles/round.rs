//! One round: visit the tiles that are awake, and work out which are awake for the next.

use fearless_simd::dispatch;

use super::automaton::{Automaton, is_empty};
use super::sharing::{MAX_THREADS, MIN_TILES_PER_THREAD, Part, part_count, split_evenly};
use super::visit::Round;
use super::wake::{Changes, Report, Sight, set_bit};
use super::{BitTiles, KEPT_ROUNDS, OutOfTiles};
use crate::life::kernel::Quarter;
use crate::life::team::{Helpers, Team};

impl<A: Automaton<PLANES>, const PLANES: usize> BitTiles<A, PLANES> {
    /// Advances by `stride` generations, which is at most [`Self::longest_stride`]. The work is
    /// shared with any `helpers`.
    pub fn round(&mut self, stride: u32, helpers: Option<&Helpers>) -> Result<(), OutOfTiles> {
        if self.tiles.len()
            >= self
                .tidy_threshold
                .min(self.max_tiles.saturating_sub(self.seam_count))
        {
            self.tidy();
        }
        // A tile may sleep only through the same step that left it unchanged. Under a strobing
        // rule, an odd stride is a different step each time.
        let is_odd_stride = stride % 2 == 1;
        if stride != self.stride || (is_odd_stride && self.kernel.rule.strobes()) {
            self.begin_stride(stride);
        }
        if self.rounds_at_stride == KEPT_ROUNDS - 1 {
            self.wake_first_cells();
        }
        self.create_missing_tiles()?;

        self.visit_awake_tiles(helpers);
        std::mem::swap(&mut self.previous, &mut self.next);
        std::mem::swap(&mut self.current, &mut self.previous);
        self.rounds_at_stride = KEPT_ROUNDS.min(self.rounds_at_stride + 1);
        if is_odd_stride {
            self.odd = !self.odd;
        }
        self.awake.fill(0);
        self.merge_reports();
        Ok(())
    }

    /// Whether more rounds like the last would only repeat those that are kept.
    pub(super) fn is_asleep(&self) -> bool {
        self.stride != 0 && self.missing.is_empty() && self.awake.iter().all(|&word| word == 0)
    }

    fn awake_count(&self) -> usize {
        self.awake
            .iter()
            .map(|word| word.count_ones() as usize)
            .sum()
    }

    /// The earlier rounds say nothing about another stride. So the tiles go on as if the board had
    /// been empty, and all its cells had just been drawn.
    fn begin_stride(&mut self, stride: u32) {
        self.stride = stride;
        self.rounds_at_stride = 0;
        self.previous.fill([Quarter::EMPTY; PLANES]);
        self.next.fill([Quarter::EMPTY; PLANES]);
        self.wake_everything();
    }

    /// This round writes over the cells that were "drawn". They didn't follow from the empty board
    /// before them, so they must go even where the board is empty again.
    fn wake_first_cells(&mut self) {
        for (index, patches) in self.next.iter().enumerate() {
            if !is_empty(patches) {
                set_bit(&mut self.awake, index);
            }
        }
    }

    /// Wakes the tiles that would wake if every occupied cell had just been filled.
    fn wake_everything(&mut self) {
        let report = &mut self.reports[0];
        report.begin(self.awake.len());
        let empty = [Quarter::EMPTY; PLANES];
        let sight = Sight::new(self.stride);
        dispatch!(self.kernel.simd, simd => {
            for (index, patches) in self.current.iter().enumerate() {
                let changes = Changes::between(simd, patches, &empty);
                report.note_changes(index, &self.tiles[index], &self.index_by_position, changes, &sight);
            }
        });
        report.finish(self.kernel.simd);
        self.merge_reports();
    }

    fn create_missing_tiles(&mut self) -> Result<(), OutOfTiles> {
        // A position leaves the list only once its tile exists, so that a failure loses none.
        while let Some(&position) = self.missing.last() {
            let index = self.find_or_create(position)?;
            set_bit(&mut self.awake, index);
            self.missing.pop();
        }
        Ok(())
    }

    /// Writes the awake tiles' new cells to `next`, and what they wake to `reports`.
    fn visit_awake_tiles(&mut self, helpers: Option<&Helpers>) {
        let awake_count = self.awake_count();
        let team = Team::new(helpers, MAX_THREADS.min(awake_count / MIN_TILES_PER_THREAD));
        let threads = team.size();
        if self.reports.len() < threads {
            self.reports.resize_with(threads, Report::default);
        }

        let round = Round {
            kernel: &self.kernel,
            automaton: &self.automaton,
            tiles: &self.tiles,
            index_by_position: &self.index_by_position,
            current: &self.current,
            awake: &self.awake,
            sight: Sight::new(self.stride),
            stride: self.stride,
            odd: self.odd,
        };
        if threads > 1 {
            let count = part_count(awake_count, threads);
            let parts = split_evenly(&self.awake, awake_count, count, &mut self.next);
            round.visit_in_parallel(team, parts, &mut self.reports[..threads]);
        } else {
            let report = &mut self.reports[0];
            report.begin(self.awake.len());
            round.visit_part(Part::whole(&mut self.next), report);
            report.finish(self.kernel.simd);
        }
    }

    /// Moves what the reports hold into `awake` and `missing`, and leaves them empty.
    fn merge_reports(&mut self) {
        for report in &mut self.reports {
            for (word, woken) in self.awake.iter_mut().zip(&report.woken) {
                *word |= woken;
            }
            report.woken.clear();
            self.missing.append(&mut report.missing);
        }
    }
}
