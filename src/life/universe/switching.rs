//! Starting an engine, and carrying the cells from one to the other when the referee says so.

use std::sync::Arc;
use std::time::Instant;

use super::selector::Outlook;
use super::{Engine, EngineChoice, FIRST_EXPONENT, Halt, Job, Universe};
use crate::life::hashlife::HashLife;
use crate::life::{Cells, Tiles, Tree};

/// Every step walks the whole tree, so a large pattern that nobody is watching skips the smallest steps.
const FIRST_UNWATCHED_EXPONENT: u32 = 12;

impl Universe {
    pub(super) fn start_engine(&mut self, job: &Job) -> Result<(), Halt> {
        let board = self.kernel.rule.topology.area();
        let cells = self.cells().clipped(board);
        self.snapshot = Some(cells.clone());
        // A tree that is mostly repeats, as a macrocell's is, would swell if it were spread out as tiles.
        let is_repetitive =
            || cells.tree().0.size().nodes / 2 > (cells.heap_bytes() / Tree::NODE_BYTES) as u64;
        let prefers_hashlife = self.options.engine == EngineChoice::Hashlife
            || (self.is_automatic() && is_repetitive());
        if !prefers_hashlife && let Some(tiles) = self.new_tiles(&cells) {
            self.engine = Some(Engine::Tiles(tiles));
            return Ok(());
        }
        if self.options.engine == EngineChoice::Tiles {
            return Err(self.out_of_memory());
        }
        self.switch_to_hashlife()?;
        if job.pace.is_none() {
            self.exponent_cap = FIRST_UNWATCHED_EXPONENT;
        }
        Ok(())
    }

    fn new_tiles(&self, cells: &Cells) -> Option<Box<Tiles>> {
        Tiles::new(
            cells,
            Arc::clone(&self.kernel),
            self.generation.bit(0),
            self.options.memory,
        )
        .ok()
        .map(Box::new)
    }

    /// On failure no engine is left, and the snapshot holds the cells.
    pub(super) fn switch_to_hashlife(&mut self) -> Result<(), Halt> {
        let cells = self.cells();
        self.engine = None;
        self.exponent_cap = FIRST_EXPONENT;
        // The rest is for the snapshots that are taken from it.
        let memory = self.options.memory / 8 * 7;
        let mut engine =
            HashLife::new(Arc::clone(&self.kernel), memory).map_err(|_| self.out_of_memory())?;
        engine.load(&cells).map_err(|_| self.out_of_memory())?;
        self.engine = Some(Engine::HashLife(Box::new(engine)));
        Ok(())
    }

    /// Ends a spell, perhaps with a change of engine.
    pub(super) fn review(&mut self, job: &Job) {
        if let Some(Engine::Tiles(tiles)) = &self.engine {
            if !self.selector.try_hashlife(outlook(job, tiles)) {
                return self.selector.next_spell();
            }
            let began = Instant::now();
            match self.switch_to_hashlife() {
                Ok(()) => self.selector.record(began.elapsed().as_secs_f64(), 0.0),
                Err(_) => self.selector.engine_changed(),
            }
        } else if let Some((cost, outlook)) = self.time_tiles(job) {
            if self.selector.prefers_tiles(cost, outlook) {
                let cells = self.cells();
                self.engine = self.new_tiles(&cells).map(Engine::Tiles);
            }
        } else {
            self.selector.next_spell();
        }
    }

    /// The tiles' seconds per generation, from a copy. Its progress is thrown away, since HashLife's memory
    /// only helps at the generations it is in step with. `None` if timing would cost too much.
    fn time_tiles(&mut self, job: &Job) -> Option<(f64, Outlook)> {
        let Some(Engine::HashLife(engine)) = &self.engine else {
            return None;
        };
        let mut room = self.options.memory.saturating_sub(engine.bytes());
        if !self.selector.is_behind() {
            // A mere check must not raise the run's peak of memory.
            room = room.min(engine.bytes() / 4);
        }
        let room = room / Tiles::BYTES_PER_TILE;
        engine
            .has_fewer_leaves_than(self.selector.affordable_leaves().min(room as u64))
            .then_some(())?;
        let cells = self.cells();
        let mut copy = self
            .new_tiles(&cells)
            .filter(|tiles| !tiles.is_near_limit())?;
        let stride = copy.longest_stride().min(job.total as u32).max(1);
        let mut fastest = f64::MAX;
        for _ in 0..3 {
            let began = Instant::now();
            copy.round(stride, None).ok()?;
            fastest = fastest.min(began.elapsed().as_secs_f64());
        }
        let threads = if copy.is_worth_sharing() {
            self.options.threads as f64 * 0.8
        } else {
            1.0
        };
        Some((
            fastest / f64::from(stride) / threads.max(1.0),
            outlook(job, &copy),
        ))
    }
}

fn outlook(job: &Job, tiles: &Tiles) -> Outlook {
    Outlook {
        generations_left: job.generations_left(),
        is_watched: job.pace.is_some(),
        tiles: tiles.tile_count(),
        density: tiles.density(),
    }
}
