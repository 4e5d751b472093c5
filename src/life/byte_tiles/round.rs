//! One generation: step the awake parts of the tiles, and wake what is near the changes.
//!
//! A round reads only the current generation, and that stays as it is until the round ends. So a
//! round can be left at any point and taken up again, with no work lost. This matters at long
//! ranges, where one round can outlast many of the slices of time that an engine is given.

use std::sync::{Mutex, PoisonError};

use super::ByteTiles;
use super::grid::Grid;
use super::layout::include;
use super::stepper::{Scratch, Stepper};
use crate::life::Rect;
use crate::life::team::Helpers;
use crate::life::tiles::OutOfTiles;

// These are in the units of `Stepper::cost`.
/// With less than this for each thread, about 15 microseconds, sharing costs more than it saves.
const MIN_COST_PER_THREAD: u64 = 1 << 20;
/// A thread looks whether it should stop after this much, which is a fraction of a millisecond.
const COST_BETWEEN_CHECKS: u64 = 1 << 24;
/// A tile is stepped in bands of rows that cost no more than this, about 15 milliseconds. Each band
/// reads its own halo, so smaller ones would waste more.
const MAX_BAND_COST: u64 = 1 << 30;

/// One tile's part in a round. Its rectangles are counted from the tile's corner.
pub struct Job {
    index: usize,
    /// The tile's older generation, on loan from the grid.
    cells: Vec<u8>,
    /// What is still to be computed.
    remaining: Option<Rect>,
    changed: Option<Rect>,
}

/// What every thread of a round reads.
pub struct Round<'a> {
    pub stepper: &'a Stepper,
    grid: &'a Grid,
    odd: bool,
}

impl Round<'_> {
    /// Steps a band of each of `jobs`. It gets something done even if it should stop at once.
    pub fn work<'j>(
        &self,
        jobs: impl Iterator<Item = &'j Mutex<Job>>,
        scratch: &mut Scratch,
        should_stop: &dyn Fn() -> bool,
    ) {
        let mut cost_since_check = 0;
        for job in jobs {
            let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
            cost_since_check += self.step_band(&mut job, scratch);
            if cost_since_check >= COST_BETWEEN_CHECKS {
                if should_stop() {
                    return;
                }
                cost_since_check = 0;
            }
        }
    }

    /// Steps the top rows of what remains of `job`, usually all of them, and returns their cost.
    fn step_band(&self, job: &mut Job, scratch: &mut Scratch) -> u64 {
        let Some(remaining) = job.remaining.take() else {
            return 0;
        };
        let row_cost = remaining.width() * self.stepper.cell_cost();
        let max_rows = (MAX_BAND_COST / row_cost).max(1);
        let mut band = remaining;
        if remaining.height() > max_rows {
            let top = remaining.top + max_rows as i64;
            band.bottom = top - 1;
            job.remaining = Some(Rect { top, ..remaining });
        }
        let gather = |area: Rect, window: &mut [u8], stride: usize| {
            self.grid.gather(job.index, area, window, stride);
        };
        let changed = self
            .stepper
            .step(band, self.odd, gather, &mut job.cells, scratch);
        if let Some(changed) = changed {
            include(&mut job.changed, changed);
        }
        self.stepper.cost(band)
    }
}

impl ByteTiles {
    /// Makes a job for each awake tile, unless a round is under way. A failure changes no cell.
    pub(super) fn begin_round(&mut self) -> Result<(), OutOfTiles> {
        if !self.jobs.is_empty() {
            return Ok(());
        }
        self.grid.prepare_round()?;
        for (index, area) in self.grid.awake.iter() {
            self.jobs.push(Mutex::new(Job {
                index,
                cells: std::mem::take(&mut self.grid.previous[index]),
                remaining: Some(area),
                changed: None,
            }));
        }
        Ok(())
    }

    /// Works on the round that has begun, and returns whether it ended before it had to stop.
    pub(super) fn complete_round(
        &mut self,
        helpers: Option<&Helpers>,
        should_stop: &dyn Fn() -> bool,
    ) -> bool {
        let threads = self.useful_threads();
        loop {
            let round = Round {
                stepper: &self.stepper,
                grid: &self.grid,
                odd: self.odd,
            };
            self.workers
                .work(&round, &self.jobs, helpers, threads, should_stop);
            if self.jobs.iter_mut().all(is_done) {
                self.end_round();
                return true;
            }
            if should_stop() {
                return false;
            }
        }
    }

    /// How many threads the awake tiles could keep busy.
    pub(super) fn useful_threads(&self) -> usize {
        let mut tiles = 0u64;
        let mut cost = 0u64;
        for (_, area) in self.grid.awake.iter() {
            tiles += 1;
            cost += self.stepper.cost(area);
        }
        tiles.min(cost / MIN_COST_PER_THREAD).max(1) as usize
    }

    fn end_round(&mut self) {
        // The first round had no real generation to compare with, so what it stepped stays awake.
        if self.has_history {
            self.grid.awake.clear();
        }
        self.has_history = true;
        for job in self.jobs.drain(..) {
            let job = job.into_inner().unwrap_or_else(PoisonError::into_inner);
            self.grid.previous[job.index] = job.cells;
            if let Some(changed) = job.changed {
                self.grid.wake_around(job.index, changed);
            }
        }
        std::mem::swap(&mut self.grid.current, &mut self.grid.previous);
        self.odd = !self.odd;

        let grid = &self.grid;
        if grid.layout.topology.is_finite() {
            self.cycle
                .observe(1, || grid.fingerprint(), || grid.cells());
        } else if grid.layout.topology.is_endless() {
            self.motion_finder.observe(grid);
            self.keep_in_one_tile();
        }
    }
}

fn is_done(job: &mut Mutex<Job>) -> bool {
    let job = job.get_mut().unwrap_or_else(PoisonError::into_inner);
    job.remaining.is_none()
}
