//! The run so far: checkpoints to replay from, thinned so that those near the present stay dense.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use crate::game::grid::Board;

const MOST_CHECKPOINTS: usize = 256;
const MOST_SAMPLES: usize = 1024;

/// Generations since the timeline began.
pub type Tick = u128;

/// The bytes held by all checkpoints that still exist, however many timelines share them.
pub type Ledger = Arc<AtomicUsize>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It follows from the checkpoint before, and so can be dropped and replayed.
    Evolved,
    EditedWhileRunning,
    /// Where a run begins.
    SetUp,
}

pub struct Checkpoint {
    pub tick: Tick,
    pub board: Board,
    pub origin: Origin,
    bytes: usize,
    ledger: Ledger,
}

impl Checkpoint {
    pub fn new(tick: Tick, board: &Board, origin: Origin, ledger: &Ledger) -> Arc<Self> {
        let cells = board.pattern.cells.heap_bytes() + board.frozen.heap_bytes();
        let bytes = size_of::<Self>() + cells + board.pattern.notes.comments.len();
        ledger.fetch_add(bytes, Relaxed);
        Arc::new(Self { tick, board: board.clone(), origin, bytes, ledger: Arc::clone(ledger) })
    }
}

impl Drop for Checkpoint {
    fn drop(&mut self) {
        self.ledger.fetch_sub(self.bytes, Relaxed);
    }
}

#[derive(Clone)]
pub struct Timeline {
    /// Tells one board from another, through all its edits and undos.
    pub identity: usize,
    base: BigUint,
    /// In order, and never empty. The first is never `Evolved`.
    checkpoints: Vec<Arc<Checkpoint>>,
    pub end: Tick,
    /// Ticks and populations for the graph, at least `sample_gap` apart.
    pub samples: Arc<Vec<[f64; 2]>>,
    sample_gap: f64,
    pub ledger: Ledger,
}

impl Timeline {
    pub fn new(board: &Board, ledger: &Ledger) -> Self {
        static TIMELINES: AtomicUsize = AtomicUsize::new(0);
        Self {
            identity: TIMELINES.fetch_add(1, Relaxed),
            base: board.pattern.generation.clone(),
            checkpoints: vec![Checkpoint::new(0, board, Origin::SetUp, ledger)],
            end: 0,
            samples: Arc::new(vec![[0.0, board.pattern.cells.population() as f64]]),
            sample_gap: 1.0,
            ledger: Arc::clone(ledger),
        }
    }

    pub fn start(&self) -> Tick {
        self.checkpoints[0].tick
    }

    /// `None` for a generation before the start, or too far after it to count.
    pub fn tick_at(&self, generation: &BigUint) -> Option<Tick> {
        (*generation >= self.base)
            .then(|| (generation - &self.base).to_u128())?
            .filter(|&tick| tick >= self.start() && tick < 1 << 126)
    }

    pub fn tick_of(&self, board: &Board) -> Tick {
        self.tick_at(&board.pattern.generation).unwrap_or(self.start())
    }

    pub fn generation_at(&self, tick: Tick) -> BigUint {
        &self.base + tick
    }

    /// The last checkpoint up to `tick` that is `wanted`, or else the first of all.
    pub fn last_up_to(&self, tick: Tick, wanted: impl Fn(Origin) -> bool) -> &Arc<Checkpoint> {
        self.checkpoints
            .iter()
            .rev()
            .find(|point| point.tick <= tick && wanted(point.origin))
            .unwrap_or(&self.checkpoints[0])
    }

    /// Notes a board that has evolved. Its checkpoints may take `budget` bytes.
    pub fn record(&mut self, board: &Board, budget: usize) {
        let tick = self.tick_of(board);
        self.end = self.end.max(tick);
        self.sample(tick, board);
        if let Err(at) = self.checkpoints.binary_search_by_key(&tick, |point| point.tick) {
            self.checkpoints.insert(at, Checkpoint::new(tick, board, Origin::Evolved, &self.ledger));
            self.thin(tick, budget);
        }
    }

    /// Starts a new future from an edited board.
    pub fn edit(&mut self, board: &Board, origin: Origin, budget: usize) {
        let tick = self.tick_of(board);
        let replaces_start = self.checkpoints.iter().any(|point| point.tick == tick && point.origin == Origin::SetUp);
        self.checkpoints.retain(|point| point.tick < tick);
        self.checkpoints.push(Checkpoint::new(
            tick,
            board,
            if replaces_start { Origin::SetUp } else { origin },
            &self.ledger,
        ));
        self.end = tick;
        Arc::make_mut(&mut self.samples).retain(|sample| sample[0] < tick as f64);
        self.sample(tick, board);
        self.thin(tick, budget);
    }

    /// Running from `tick` won't repeat later edits, so the future from the first of them is void.
    pub fn forget_edits_after(&mut self, tick: Tick) {
        if let Some(at) = self.checkpoints.iter().position(|point| point.tick > tick && point.origin != Origin::Evolved)
        {
            self.end = self.checkpoints[at].tick - 1;
            self.checkpoints.truncate(at);
            let end = self.end as f64;
            Arc::make_mut(&mut self.samples).retain(|sample| sample[0] <= end);
        }
    }

    /// Keeps only what cannot be replayed. Returns whether that freed anything.
    pub fn strip(&mut self) -> bool {
        let before = self.checkpoints.len();
        self.checkpoints.retain(|point| point.origin != Origin::Evolved);
        self.checkpoints.len() < before
    }

    fn thin(&mut self, now: Tick, budget: usize) {
        loop {
            let points = &self.checkpoints;
            if points.len() <= MOST_CHECKPOINTS && points.iter().map(|point| point.bytes).sum::<usize>() <= budget {
                return;
            }
            // Drop the one whose gap would be least felt: small, or far from the present.
            let loss = |at: usize| {
                let gap = points.get(at + 1).map_or(self.end, |next| next.tick) - points[at - 1].tick;
                gap as f64 / (points[at].tick.abs_diff(now) as f64).powf(0.8)
            };
            let spare = (1..points.len()).filter(|&at| points[at].origin == Origin::Evolved && points[at].tick != now);
            let edits = points.iter().filter(|point| point.origin != Origin::Evolved).count();
            let least_missed = spare
                .map(|at| (loss(at), at))
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .filter(|_| edits < MOST_CHECKPOINTS * 3 / 4);
            let second_edit =
                points.iter().skip(1).position(|point| point.origin != Origin::Evolved && point.tick <= now);
            match (least_missed, second_edit) {
                (Some((_, at)), _) => {
                    self.checkpoints.remove(at);
                }
                // Edits alone fill the room, so the timeline must begin later.
                (None, Some(at)) => {
                    self.checkpoints.drain(..=at);
                }
                (None, None) => return,
            }
        }
    }

    fn sample(&mut self, tick: Tick, board: &Board) {
        let tick = tick as f64;
        let at = self.samples.partition_point(|sample| sample[0] < tick);
        if self.samples[at.saturating_sub(1)..].iter().take(2).any(|sample| (sample[0] - tick).abs() < self.sample_gap)
        {
            return;
        }
        let samples = Arc::make_mut(&mut self.samples);
        samples.insert(at, [tick, board.pattern.cells.population() as f64]);
        if samples.len() > MOST_SAMPLES {
            self.sample_gap = (samples[MOST_SAMPLES][0] - samples[0][0]) * 2.0 / MOST_SAMPLES as f64;
            samples.dedup_by(|later, kept| later[0] - kept[0] < self.sample_gap);
        }
    }
}
