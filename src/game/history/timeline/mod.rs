//! The run so far, as checkpoints to replay from.
//!
//! Any generation can be reached by replaying from the checkpoint before it, so most checkpoints are
//! only a cache. When there are too many, the one to go is the one that would be missed least: the
//! gap that it would leave, divided by a power of its distance from the present. That keeps them dense
//! near the present, where Back needs them, and ever sparser further away:
//!
//! ```text
//! start                                               present
//!   |               |           |       |     |   |  | |||
//! ```
//!
//! A run leaves a checkpoint after every fraction of a second's work, however many generations that
//! is. The last one before the present goes after the others, so Back never has more to redo. So do
//! those of the last few generations, which may have been made ready for it.
//!
//! Checkpoints that hold an edit can't be replayed, so they go last, and oldest first.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use num_bigint::BigUint;
use num_traits::ToPrimitive as _;
use serde::{Deserialize, Serialize};

use super::charge::Charge;
use super::samples::Samples;
use crate::game::board::Board;

/// Thinning looks at every checkpoint, and every undo step holds a list of them.
const MAX_CHECKPOINTS: usize = 256;
/// Edits may take this many of the places. The rest are kept for making rewind quick.
const MAX_EDITS: usize = MAX_CHECKPOINTS * 3 / 4;
/// Of the boards that runs began with, so many are remembered after the timeline has moved past them.
const MAX_EARLIER_SET_UPS: usize = 16;
/// At 1, gaps would grow in proportion to their distance from the present. A little less keeps more
/// checkpoints in the distant past, for dragging the timeline.
const DISTANCE_EXPONENT: f64 = 0.8;
/// Offsets stay below this, so that sums of them can't overflow.
const MAX_OFFSET: GenerationOffset = 1 << 126;

/// So many generations before a board that has come to rest are made ready for Back, if there is
/// room. It is a quick burst of presses, and each press has one more prepared.
pub const PREPARED_GENERATIONS: GenerationOffset = 8;
/// They may have one part in this many of the timeline's budget.
const PREPARED_DIVISOR: usize = 2;

/// Generations since the timeline began.
pub type GenerationOffset = u128;

/// How a checkpoint came to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// It follows from the checkpoint before, and so can be dropped and replayed.
    Evolved,
    EditedWhileRunning,
    /// Where a run begins, and so where Reset goes back to.
    SetUp,
}

/// A board at one moment of a timeline.
pub struct Checkpoint {
    /// Tells it from every other checkpoint of any document.
    pub serial: u64,
    pub offset: GenerationOffset,
    pub board: Board,
    pub origin: Origin,
    pub(super) charge: Arc<Charge>,
}

impl Checkpoint {
    fn new(
        offset: GenerationOffset,
        board: &Board,
        origin: Origin,
        charge: Arc<Charge>,
    ) -> Arc<Self> {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = NEXT_SERIAL.fetch_add(1, Relaxed);
        Arc::new(Self {
            serial,
            offset,
            board: board.clone(),
            origin,
            charge,
        })
    }

    pub fn is_edit(&self) -> bool {
        self.origin != Origin::Evolved
    }

    /// Whether a timeline with `budget` bytes keeps boards of this one's size ready for Back as far
    /// as `distance` before the present.
    pub(super) fn fits_prepared(&self, distance: GenerationOffset, budget: usize) -> bool {
        distance <= PREPARED_GENERATIONS
            && self.charge.bytes().saturating_mul(distance as usize) <= budget / PREPARED_DIVISOR
    }
}

/// One board's past and future, from when it was opened, cleared or filled at random.
#[derive(Clone)]
pub struct Timeline {
    /// Stays the same through edits and runs. Clear and Random begin a timeline with another.
    pub identity: u64,
    /// Whether it holds any of the player's own work.
    pub is_drawn: bool,
    /// The generation at offset 0.
    base: BigUint,
    /// In order, and never empty. The first is always an edit.
    checkpoints: Vec<Arc<Checkpoint>>,
    /// Boards that runs began with, from before the start. They are the player's drawings, so they
    /// are still saved. The first of all is always among them.
    earlier_set_ups: Vec<Arc<Checkpoint>>,
    /// The furthest offset reached.
    pub end: GenerationOffset,
    pub samples: Samples,
}

impl Timeline {
    pub(super) fn new(board: &Board, charge: Arc<Charge>) -> Self {
        let start = Checkpoint::new(0, board, Origin::SetUp, charge);
        let mut timeline = Self {
            identity: start.serial,
            is_drawn: false,
            base: board.pattern.generation.clone(),
            checkpoints: vec![start],
            earlier_set_ups: Vec::new(),
            end: 0,
            samples: Samples::default(),
        };
        timeline.sample(0, board);
        timeline
    }

    /// The earliest offset that can be reached.
    pub fn start(&self) -> GenerationOffset {
        self.checkpoints[0].offset
    }

    /// `None` for a generation before the start, or too far after it to count.
    pub fn offset_at(&self, generation: &BigUint) -> Option<GenerationOffset> {
        if *generation < self.base {
            return None;
        }
        let offset = (generation - &self.base).to_u128()?;
        (self.start()..MAX_OFFSET)
            .contains(&offset)
            .then_some(offset)
    }

    pub fn offset_of(&self, board: &Board) -> GenerationOffset {
        self.offset_at(&board.pattern.generation)
            .unwrap_or(self.start())
    }

    pub fn generation_at(&self, offset: GenerationOffset) -> BigUint {
        &self.base + offset
    }

    /// The checkpoint to replay from to reach `offset`.
    pub fn nearest(&self, offset: GenerationOffset) -> &Arc<Checkpoint> {
        self.last_up_to(offset, |_| true)
    }

    /// The edit from which the board at `offset` follows.
    pub fn last_edit(&self, offset: GenerationOffset) -> &Arc<Checkpoint> {
        self.last_up_to(offset, Checkpoint::is_edit)
    }

    /// Where the run that includes `offset` began.
    pub fn last_set_up(&self, offset: GenerationOffset) -> &Arc<Checkpoint> {
        self.last_up_to(offset, |point| point.origin == Origin::SetUp)
    }

    /// The last checkpoint up to `offset` that `is_wanted`, or else the first of all.
    fn last_up_to(
        &self,
        offset: GenerationOffset,
        is_wanted: impl Fn(&Checkpoint) -> bool,
    ) -> &Arc<Checkpoint> {
        let mut newest_first = self.checkpoints.iter().rev();
        let found = newest_first.find(|point| point.offset <= offset && is_wanted(point));
        found.unwrap_or(&self.checkpoints[0])
    }

    /// The checkpoints that can't be replayed, oldest first.
    pub fn edits(&self) -> impl Iterator<Item = &Arc<Checkpoint>> {
        let on_timeline = self.checkpoints.iter().filter(|point| point.is_edit());
        self.earlier_set_ups.iter().chain(on_timeline)
    }

    /// Whether an edit or a run from `offset` would discard a later edit.
    pub fn has_edit_after(&self, offset: GenerationOffset) -> bool {
        self.edits().any(|edit| edit.offset > offset)
    }

    /// What a copy of the timeline takes, apart from the boards that it shares.
    pub(super) fn own_bytes(&self) -> usize {
        size_of_val(self.checkpoints.as_slice()) + size_of_val(self.samples.points())
    }

    /// Notes a board that has evolved from the checkpoint before it.
    pub(super) fn record(&mut self, board: &Board, charge: Arc<Charge>) {
        let offset = self.offset_of(board);
        self.end = self.end.max(offset);
        self.sample(offset, board);
        if let Err(index) = self
            .checkpoints
            .binary_search_by_key(&offset, |point| point.offset)
        {
            let checkpoint = Checkpoint::new(offset, board, Origin::Evolved, charge);
            self.checkpoints.insert(index, checkpoint);
        }
    }

    /// Starts a new future from an edited board.
    pub(super) fn edit(&mut self, board: &Board, origin: Origin, charge: Arc<Charge>) {
        let offset = self.offset_of(board);
        let replaces_start = self.last_set_up(offset).offset == offset;
        let origin = if replaces_start {
            Origin::SetUp
        } else {
            origin
        };
        self.checkpoints.retain(|point| point.offset < offset);
        self.checkpoints
            .push(Checkpoint::new(offset, board, origin, charge));
        self.end = offset;
        self.samples.truncate(offset as f64);
        self.sample(offset, board);
    }

    /// Running from `offset` won't repeat later edits, so the future from the first of them is void.
    pub(super) fn forget_edits_after(&mut self, offset: GenerationOffset) {
        let is_later_edit = |point: &Arc<Checkpoint>| point.offset > offset && point.is_edit();
        if let Some(index) = self.checkpoints.iter().position(is_later_edit) {
            let first_void = self.checkpoints[index].offset;
            self.end = first_void - 1;
            self.checkpoints.truncate(index);
            self.samples.truncate(first_void as f64);
        }
    }

    /// Keeps only what can't be replayed. Returns whether anything went.
    pub(super) fn drop_replayable(&mut self) -> bool {
        let before = self.checkpoints.len();
        self.checkpoints.retain(|point| point.is_edit());
        self.checkpoints.len() < before
    }

    /// Drops checkpoints until there are few enough, and they are charged `budget` bytes at most.
    pub(super) fn thin(&mut self, now: GenerationOffset, budget: usize) {
        while self.checkpoints.len() > MAX_CHECKPOINTS || self.charged_bytes() > budget {
            let has_room_for_edits = self.edits().count() < MAX_EDITS;
            if has_room_for_edits && let Some(index) = self.least_missed(now, budget) {
                self.checkpoints.remove(index);
            } else if let Some(index) = self.second_edit_up_to(now) {
                // Edits alone fill the room, so the timeline must begin later.
                self.begin_at(index);
            } else if let Some(index) = self.least_missed(now, budget) {
                self.checkpoints.remove(index);
            } else {
                return;
            }
        }
    }

    fn begin_at(&mut self, index: usize) {
        let dropped = self.checkpoints.drain(..index);
        self.earlier_set_ups
            .extend(dropped.filter(|point| point.origin == Origin::SetUp));
        if self.earlier_set_ups.len() > MAX_EARLIER_SET_UPS {
            self.earlier_set_ups.remove(1);
        }
    }

    fn charged_bytes(&self) -> usize {
        self.checkpoints
            .iter()
            .map(|point| point.charge.bytes())
            .sum()
    }

    /// The index of the replayable checkpoint whose loss would be felt least.
    fn least_missed(&self, now: GenerationOffset, budget: usize) -> Option<usize> {
        let points = &self.checkpoints;
        let loss = |index: usize| {
            let next = points.get(index + 1).map_or(self.end, |next| next.offset);
            let point = &points[index];
            let distance = point.offset.abs_diff(now);
            if point.offset < now && (now <= next || point.fits_prepared(distance, budget)) {
                return f64::INFINITY;
            }
            let gap = next - points[index - 1].offset;
            gap as f64 / (distance as f64).powf(DISTANCE_EXPONENT)
        };
        let spare = (1..points.len())
            .filter(|&index| !points[index].is_edit() && points[index].offset != now);
        let losses = spare.map(|index| (loss(index), index));
        losses
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, index)| index)
    }

    fn second_edit_up_to(&self, now: GenerationOffset) -> Option<usize> {
        (1..self.checkpoints.len()).find(|&index| {
            let point = &self.checkpoints[index];
            point.is_edit() && point.offset <= now
        })
    }

    fn sample(&mut self, offset: GenerationOffset, board: &Board) {
        self.samples
            .add(offset as f64, board.pattern.cells.population() as f64);
    }
}

#[cfg(test)]
mod tests;
