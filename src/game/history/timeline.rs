//! The run so far: checkpoints to replay from, thinned so that those near the present stay dense.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;

use crate::game::grid::Board;

const MAX_CHECKPOINTS: usize = 256;
const MAX_SAMPLES: usize = 1024;

/// Generations since the timeline began.
pub type GenerationOffset = u128;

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
    pub offset: GenerationOffset,
    pub board: Board,
    pub origin: Origin,
    bytes: usize,
    ledger: Ledger,
}

impl Checkpoint {
    pub fn new(
        offset: GenerationOffset,
        board: &Board,
        origin: Origin,
        ledger: &Ledger,
    ) -> Arc<Self> {
        let cells = board.pattern.cells.heap_bytes() + board.frozen.heap_bytes();
        let bytes = size_of::<Self>() + cells + board.pattern.notes.comments.len();
        ledger.fetch_add(bytes, Relaxed);
        Arc::new(Self {
            offset,
            board: board.clone(),
            origin,
            bytes,
            ledger: Arc::clone(ledger),
        })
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
    pub end: GenerationOffset,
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

    pub fn start(&self) -> GenerationOffset {
        self.checkpoints[0].offset
    }

    /// `None` for a generation before the start, or too far after it to count.
    pub fn offset_at(&self, generation: &BigUint) -> Option<GenerationOffset> {
        (*generation >= self.base)
            .then(|| (generation - &self.base).to_u128())?
            .filter(|&offset| offset >= self.start() && offset < 1 << 126)
    }

    pub fn offset_of(&self, board: &Board) -> GenerationOffset {
        self.offset_at(&board.pattern.generation)
            .unwrap_or(self.start())
    }

    pub fn generation_at(&self, offset: GenerationOffset) -> BigUint {
        &self.base + offset
    }

    /// The last checkpoint up to `offset` that is `wanted`, or else the first of all.
    pub fn last_up_to(
        &self,
        offset: GenerationOffset,
        wanted: impl Fn(Origin) -> bool,
    ) -> &Arc<Checkpoint> {
        self.checkpoints
            .iter()
            .rev()
            .find(|point| point.offset <= offset && wanted(point.origin))
            .unwrap_or(&self.checkpoints[0])
    }

    /// Notes a board that has evolved. Its checkpoints may take `budget` bytes.
    pub fn record(&mut self, board: &Board, budget: usize) {
        let offset = self.offset_of(board);
        self.end = self.end.max(offset);
        self.sample(offset, board);
        if let Err(at) = self
            .checkpoints
            .binary_search_by_key(&offset, |point| point.offset)
        {
            self.checkpoints.insert(
                at,
                Checkpoint::new(offset, board, Origin::Evolved, &self.ledger),
            );
            self.thin(offset, budget);
        }
    }

    /// Starts a new future from an edited board.
    pub fn edit(&mut self, board: &Board, origin: Origin, budget: usize) {
        let offset = self.offset_of(board);
        let replaces_start = self
            .checkpoints
            .iter()
            .any(|point| point.offset == offset && point.origin == Origin::SetUp);
        self.checkpoints.retain(|point| point.offset < offset);
        self.checkpoints.push(Checkpoint::new(
            offset,
            board,
            if replaces_start {
                Origin::SetUp
            } else {
                origin
            },
            &self.ledger,
        ));
        self.end = offset;
        Arc::make_mut(&mut self.samples).retain(|sample| sample[0] < offset as f64);
        self.sample(offset, board);
        self.thin(offset, budget);
    }

    /// Running from `offset` won't repeat later edits, so the future from the first of them is void.
    pub fn forget_edits_after(&mut self, offset: GenerationOffset) {
        if let Some(at) = self
            .checkpoints
            .iter()
            .position(|point| point.offset > offset && point.origin != Origin::Evolved)
        {
            self.end = self.checkpoints[at].offset - 1;
            self.checkpoints.truncate(at);
            let end = self.end as f64;
            Arc::make_mut(&mut self.samples).retain(|sample| sample[0] <= end);
        }
    }

    /// Keeps only what cannot be replayed. Returns whether that freed anything.
    pub fn strip(&mut self) -> bool {
        let before = self.checkpoints.len();
        self.checkpoints
            .retain(|point| point.origin != Origin::Evolved);
        self.checkpoints.len() < before
    }

    fn thin(&mut self, now: GenerationOffset, budget: usize) {
        loop {
            let points = &self.checkpoints;
            if points.len() <= MAX_CHECKPOINTS
                && points.iter().map(|point| point.bytes).sum::<usize>() <= budget
            {
                return;
            }
            // Drop the one whose gap would be least felt: small, or far from the present.
            let loss = |at: usize| {
                let gap =
                    points.get(at + 1).map_or(self.end, |next| next.offset) - points[at - 1].offset;
                gap as f64 / (points[at].offset.abs_diff(now) as f64).powf(0.8)
            };
            let spare = (1..points.len())
                .filter(|&at| points[at].origin == Origin::Evolved && points[at].offset != now);
            let edits = points
                .iter()
                .filter(|point| point.origin != Origin::Evolved)
                .count();
            let least_missed = spare
                .map(|at| (loss(at), at))
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .filter(|_| edits < MAX_CHECKPOINTS * 3 / 4);
            let second_edit = points
                .iter()
                .skip(1)
                .position(|point| point.origin != Origin::Evolved && point.offset <= now);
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

    fn sample(&mut self, offset: GenerationOffset, board: &Board) {
        let offset = offset as f64;
        let at = self.samples.partition_point(|sample| sample[0] < offset);
        if self.samples[at.saturating_sub(1)..]
            .iter()
            .take(2)
            .any(|sample| (sample[0] - offset).abs() < self.sample_gap)
        {
            return;
        }
        let samples = Arc::make_mut(&mut self.samples);
        samples.insert(at, [offset, board.pattern.cells.population() as f64]);
        if samples.len() > MAX_SAMPLES {
            self.sample_gap = (samples[MAX_SAMPLES][0] - samples[0][0]) * 2.0 / MAX_SAMPLES as f64;
            samples.dedup_by(|later, kept| later[0] - kept[0] < self.sample_gap);
        }
    }
}
