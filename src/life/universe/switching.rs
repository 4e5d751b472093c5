//! Starting an engine, and carrying the cells from one to the other when the selector says so.

use std::time::Instant;

use super::job::{Job, approximate};
use super::machine::is_large_machine;
use super::selector::Outlook;
use super::step_size::StepSizer;
use super::{Engine, EngineChoice, FIRST_EXPONENT, Halt, Universe};
use crate::life::byte_tiles::new_byte_tiles;
use crate::life::engine::TileEngine;
use crate::life::hashlife::new_hash_engine;
use crate::life::tiles::{new_bit_tiles, plane_count};
use crate::life::{Cells, RuleKind, Tiles, Tree};

/// The exponent of the first step when a run starts on HashLife and nobody is watching. Such a
/// pattern is usually large, and every step walks the whole tree, so it skips the smallest steps.
const FIRST_UNWATCHED_EXPONENT: u32 = 12;
/// A tree is mostly repeats if it would have this many times the nodes with none of them shared.
const REPETITIVE_RATIO: u64 = 2;
/// A bounded board starts on HashLife if it has more leaves than this, which is gigabytes as tiles,
/// and this many for each distinct node.
const MIN_SWOLLEN_LEAVES: u64 = 1 << 20;
const SWOLLEN_RATIO: u64 = 1000;
/// The eighths of the memory cap that HashLife gets. The rest is for the snapshots taken from it.
const HASHLIFE_MEMORY_EIGHTHS: usize = 7;
/// While HashLife is surely ahead, a copy on tiles may take one part in this many of the memory that
/// HashLife holds. A mere check must not raise the run's peak of memory.
const TIMING_MEMORY_DIVISOR: usize = 4;
/// The rounds for which the tiles are timed. The quickest counts, because no tile sleeps in the first
/// three, and any of them may be held up by the system.
const TIMING_ROUNDS: usize = 5;
/// Rounds of one generation may be so short that the first few show only cold caches. So up to
/// this many are timed, as long as a round takes no more than that share of the first.
const MAX_SHORT_TIMING_ROUNDS: usize = 32;
const SHORT_ROUND_SHARE: f64 = 0.02;
/// An occupied leaf is taken to need this many tiles, with the empty ones that it wakes.
const TILES_PER_LEAF: usize = 3;
/// Tiles with a byte for each cell are taken to cost as much as tiles with so many planes of bits.
const PLANES_PER_BYTE: usize = 8;

/// What was learnt from running a copy of the pattern on tiles.
struct TileTiming {
    seconds_per_generation: f64,
    outlook: Outlook,
}

impl Universe {
    /// Starts on tiles, unless HashLife was asked for, or the pattern is mostly repeats, is a large
    /// machine or doesn't fit.
    pub(super) fn start_engine(&mut self, job: &Job) -> Result<(), Halt> {
        if self.rule.check_board().is_err() {
            return Err(Halt::UnsuitableBoard);
        }
        let board = self.rule.topology.area();
        let cells = self.cells().clipped(board);
        self.snapshot = Some(cells.clone());

        let has_repeats = self.is_automatic() && is_repetitive(&cells);
        let is_machine =
            self.is_automatic() && !has_repeats && is_large_machine(&cells, &self.rule);
        let prefers_hashlife = match self.engine_choice() {
            EngineChoice::Hashlife => true,
            EngineChoice::Tiles => false,
            EngineChoice::Auto if self.is_automatic() => has_repeats || is_machine,
            EngineChoice::Auto => would_swell_hugely(&cells),
        };
        if !prefers_hashlife && let Some(tiles) = self.new_tiles(&cells, job) {
            // Under some rules a soup is thin by the end of the first interval, but stays as chaotic.
            let outlook = self.outlook(job, tiles.as_ref());
            self.selector.observe_density(outlook.area, outlook.density);
            self.engine = Some(Engine::Tiles(tiles));
            return Ok(());
        }
        if job.control.is_cancelled() {
            return Err(Halt::Cancelled);
        }
        if self.engine_choice() == EngineChoice::Tiles {
            return Err(self.out_of_memory());
        }
        self.switch_to_hashlife()?;
        // A large machine is only a guess, which small steps leave time to take back.
        if job.pace.is_none() && !is_machine {
            self.max_exponent = FIRST_UNWATCHED_EXPONENT;
        }
        Ok(())
    }

    /// `None` if the tiles would not fit in the memory cap, or if the job is cancelled.
    fn new_tiles(&self, cells: &Cells, job: &Job) -> Option<Box<dyn TileEngine>> {
        let odd = self.generation.bit(0);
        let should_stop = || job.control.is_cancelled();
        let tiles = if plane_count(&self.rule).is_some() {
            new_bit_tiles(cells, &self.rule, odd, &self.options, &should_stop)
        } else {
            new_byte_tiles(cells, &self.rule, odd, &self.options, &should_stop)
        };
        tiles.ok()
    }

    /// How many times the time and memory of a two-state tile it takes to fill one under this rule.
    fn tile_weight(&self) -> usize {
        plane_count(&self.rule).unwrap_or(PLANES_PER_BYTE)
    }

    /// On failure no engine is left, and the snapshot holds the cells.
    pub(super) fn switch_to_hashlife(&mut self) -> Result<(), Halt> {
        let cells = self.cells();
        // The old engine is dropped first, so that the two never hold memory at once.
        self.engine = None;
        self.max_exponent = FIRST_EXPONENT;
        self.step_sizer = StepSizer::default();

        let memory = self.options.memory / 8 * HASHLIFE_MEMORY_EIGHTHS;
        let mut hashlife = new_hash_engine(&self.rule, self.options.simd, memory)
            .map_err(|_| self.out_of_memory())?;
        hashlife.load(&cells).map_err(|_| self.out_of_memory())?;
        self.engine = Some(Engine::HashLife(hashlife));
        Ok(())
    }

    /// Ends the selector's interval, perhaps with a change of engine, and begins the next.
    pub(super) fn end_interval(&mut self, job: &Job) {
        if let Some(Engine::Tiles(tiles)) = &self.engine {
            let outlook = self.outlook(job, tiles.as_ref());
            self.consider_hashlife(outlook);
        } else {
            self.consider_tiles(job);
        }
    }

    fn consider_hashlife(&mut self, outlook: Outlook) {
        if !self.selector.try_begin_trial(outlook) {
            self.selector.begin_next_interval();
            return;
        }
        let began = Instant::now();
        match self.switch_to_hashlife() {
            // The time taken to carry the cells over counts against the trial.
            Ok(()) => self.selector.record(began.elapsed().as_secs_f64(), 0.0),
            Err(_) => self.selector.engine_changed(),
        }
    }

    fn consider_tiles(&mut self, job: &Job) {
        let began = Instant::now();
        let Some(timing) = self.time_tiles(job) else {
            self.selector.begin_next_interval();
            return;
        };
        if self.selector.is_losing_trial() {
            // Without the trial there would have been no need for this timing.
            self.selector.record(began.elapsed().as_secs_f64(), 0.0);
        }
        let tile_cost = timing.seconds_per_generation;
        if self.selector.try_return_to_tiles(tile_cost, timing.outlook) {
            let cells = self.cells();
            self.engine = self.new_tiles(&cells, job).map(Engine::Tiles);
        }
    }

    /// Times the tiles on a copy of the cells, or returns `None` if that would cost too much.
    ///
    /// The copy's progress is thrown away, since HashLife's results only help at the generations
    /// that it is in step with.
    fn time_tiles(&mut self, job: &Job) -> Option<TileTiming> {
        if !self.can_afford_to_time_tiles() {
            return None;
        }
        let cells = self.cells();
        let mut tiles = self.new_tiles(&cells, job)?;
        if tiles.is_near_limit() {
            return None;
        }

        // A job of only a few generations can't use the longest stride.
        let max_stride = tiles.longest_stride();
        let stride = max_stride.min(job.total_generations as u32).max(1);
        let mut quickest_seconds = f64::MAX;
        let mut first_seconds = None;
        for round in 1..=MAX_SHORT_TIMING_ROUNDS {
            let began = Instant::now();
            tiles.round(stride, self.helpers.as_ref()).ok()?;
            let seconds = began.elapsed().as_secs_f64();
            quickest_seconds = quickest_seconds.min(seconds);
            let max_short_seconds = *first_seconds.get_or_insert(seconds) * SHORT_ROUND_SHARE;
            let is_short = max_stride == 1 && seconds <= max_short_seconds;
            if round >= TIMING_ROUNDS && !is_short {
                break;
            }
        }
        Some(TileTiming {
            seconds_per_generation: quickest_seconds / f64::from(stride),
            outlook: self.outlook(job, tiles.as_ref()),
        })
    }

    /// Whether HashLife's pattern is small enough, in both time and memory, to copy to tiles.
    fn can_afford_to_time_tiles(&self) -> bool {
        let Some(Engine::HashLife(hashlife)) = &self.engine else {
            return false;
        };
        let mut spare_bytes = self.options.memory.saturating_sub(hashlife.bytes());
        if !self.selector.may_be_behind() {
            spare_bytes = spare_bytes.min(hashlife.bytes() / TIMING_MEMORY_DIVISOR);
        }
        let leaves_that_fit = (spare_bytes / Tiles::BYTES_PER_TILE / TILES_PER_LEAF) as u64;
        let max_leaves = self.selector.affordable_leaves().min(leaves_that_fit);
        hashlife.has_fewer_leaves_than(max_leaves / self.tile_weight() as u64)
    }

    fn outlook(&self, job: &Job, tiles: &dyn TileEngine) -> Outlook {
        Outlook {
            generations_left: approximate(&job.generations_left),
            is_watched: job.pace.is_some(),
            area: tiles.area() * self.tile_weight(),
            density: self.soup_density(tiles),
        }
    }

    /// The density of `tiles`, as a sign that they hold a soup.
    fn soup_density(&self, tiles: &dyn TileEngine) -> f64 {
        // The machines of rule tables are solid wires and sheaths, so there density shows no soup.
        if matches!(self.rule.kind, RuleKind::Table(_)) {
            return 0.0;
        }
        tiles.density()
    }
}

/// Whether the trees of `cells` are mostly repeats, as a macrocell's are. They would swell if
/// spread out as tiles.
fn is_repetitive(cells: &Cells) -> bool {
    let mut nodes_with_repeats = 0u64;
    for plane in std::iter::once(cells).chain(cells.planes()) {
        let (tree, _, _) = plane.tree();
        nodes_with_repeats = nodes_with_repeats.saturating_add(tree.size().nodes);
    }
    let distinct_nodes = (cells.heap_bytes() / Tree::NODE_BYTES) as u64;
    nodes_with_repeats / REPETITIVE_RATIO > distinct_nodes
}

/// Whether `cells` are so many copies of so little that even HashLife's single generations on a
/// bounded board beat the tiles.
fn would_swell_hugely(cells: &Cells) -> bool {
    let leaves = cells.leaf_count();
    leaves > MIN_SWOLLEN_LEAVES
        && leaves / SWOLLEN_RATIO > (cells.occupied().heap_bytes() / Tree::NODE_BYTES) as u64
}
