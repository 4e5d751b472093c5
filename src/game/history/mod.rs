//! One document's undo, redo and rewind.

mod budget;
mod charge;
mod samples;
mod timeline;

use std::collections::VecDeque;
use std::sync::Arc;

pub use self::budget::{HISTORY_BUDGET, fit_in_budget};
use self::charge::{Charge, Ledger};
pub use self::timeline::{Checkpoint, GenerationOffset, Origin, PREPARED_GENERATIONS, Timeline};
use super::board::Board;

/// Hours of clicking. The limit keeps trimming quick, since that walks the list.
const MAX_STEPS: usize = 10_000;
/// In bytes. The run may have half of the budget, which leaves the rest for undo.
const TIMELINE_BUDGET: usize = HISTORY_BUDGET / 2;

/// Kinds of change that are one undo step for as long as they follow each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streak {
    Stroke,
    Travel,
    Resize,
    Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Undo,
    Redo,
}

/// A board with its timeline, which is how undo brings back a future that an edit discarded.
struct Step {
    board: Board,
    timeline: Timeline,
    board_charge: Arc<Charge>,
    _own_charge: Arc<Charge>,
}

/// Where a document's board has been. It is told of every change, and never makes one.
pub struct History {
    pub timeline: Timeline,
    /// In both, the step nearest to the present is at the back.
    undo: VecDeque<Step>,
    redo: VecDeque<Step>,
    streak: Option<Streak>,
    has_forgotten: bool,
    ledger: Ledger,
    /// What the present board will be charged when another takes its place.
    present_charge: Arc<Charge>,
}

impl History {
    pub fn new(board: &Board) -> Self {
        let ledger = Ledger::default();
        let present_charge = ledger.charge(0);
        Self {
            timeline: Timeline::new(board, Arc::clone(&present_charge)),
            undo: VecDeque::new(),
            redo: VecDeque::new(),
            streak: None,
            has_forgotten: false,
            ledger,
            present_charge,
        }
    }

    /// A timeline of `moments`, which are oldest first, with nothing to undo. `present` is one of them.
    pub fn of_moments<'a>(
        mut moments: impl Iterator<Item = (&'a Board, Origin)>,
        present: &'a Board,
    ) -> Self {
        let mut history = Self::new(present);
        let charge_for = |history: &Self, board: &Board| {
            if board.pattern.generation == present.pattern.generation {
                Arc::clone(&history.present_charge)
            } else {
                history.ledger.charge(board.bytes())
            }
        };
        if let Some((first, _)) = moments.next() {
            history.timeline = Timeline::new(first, charge_for(&history, first));
        }
        for (board, origin) in moments {
            let charge = charge_for(&history, board);
            match origin {
                Origin::Evolved => history.timeline.record(board, charge),
                _ => history.timeline.edit(board, origin, charge),
            }
        }
        history
    }

    /// The memory that it holds beyond the present board.
    pub fn bytes(&self) -> usize {
        self.ledger.bytes()
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Whether old undo steps have been dropped to make room.
    pub fn has_forgotten(&self) -> bool {
        self.has_forgotten
    }

    /// Makes `board`, which is about to change, an undo step, unless the change continues a streak.
    pub fn remember(&mut self, board: &Board, streak: Option<Streak>) {
        let continues = streak.is_some() && streak == self.streak;
        self.streak = streak;
        if continues {
            return;
        }
        self.undo.push_back(self.step(board));
        self.redo.clear();
        if self.undo.len() > MAX_STEPS {
            self.forget_oldest_step();
        }
    }

    /// The next change is an undo step of its own, whatever its kind.
    pub fn end_streak(&mut self) {
        self.streak = None;
    }

    /// A run sets out from `board`, and won't repeat the edits that lay ahead.
    pub fn begin_run(&mut self, board: &Board) {
        self.remember(board, None);
        self.timeline
            .forget_edits_after(self.timeline.offset_of(board));
    }

    /// `new` was made from `old` by an edit.
    pub fn edited(&mut self, old: &Board, new: &Board, origin: Origin) {
        self.hand_over(old.bytes_not_shared_with(new), self.ledger.charge(0));
        // In a streak, the boards between the undo step and the present are gone.
        if self.streak.is_some()
            && let Some(step) = self.undo.back()
        {
            step.board_charge.set(step.board.bytes_not_shared_with(new));
        }
        self.timeline
            .edit(new, origin, Arc::clone(&self.present_charge));
        self.thin(new);
    }

    /// `new` is another moment of the timeline that `old` is on.
    pub fn moved(&mut self, old: &Board, new: &Board) {
        let nearest = self.timeline.nearest(self.timeline.offset_of(new));
        let charge = if nearest.board.pattern.cells.is_same(&new.pattern.cells) {
            Arc::clone(&nearest.charge)
        } else {
            self.ledger.charge(0)
        };
        self.hand_over(old.bytes(), charge);
        self.timeline.record(new, Arc::clone(&self.present_charge));
        self.thin(new);
    }

    /// `board` was worked out on the way to `destination`, or near it, and is worth keeping though
    /// it was never on screen.
    pub fn passed(&mut self, board: &Board, destination: GenerationOffset) {
        self.timeline
            .record(board, self.ledger.charge(board.bytes()));
        self.timeline.thin(destination, TIMELINE_BUDGET);
    }

    /// Whether there is room for a checkpoint at each generation from `first` up to `now`.
    pub fn has_room_to_prepare(&self, first: GenerationOffset, now: GenerationOffset) -> bool {
        let nearest = self.timeline.nearest(first);
        nearest.fits_prepared(now - first, TIMELINE_BUDGET)
    }

    /// `new` owes nothing to `old`, and begins a timeline of its own.
    pub fn restarted(&mut self, old: &Board, new: &Board) {
        self.hand_over(old.bytes(), self.ledger.charge(0));
        self.timeline = Timeline::new(new, Arc::clone(&self.present_charge));
    }

    /// Takes one step from `present`, and returns the board there. `None` if there is no step.
    pub fn retrace(&mut self, present: &Board, direction: Direction) -> Option<Board> {
        let way_back = self.step(present);
        let (from, to) = match direction {
            Direction::Undo => (&mut self.undo, &mut self.redo),
            Direction::Redo => (&mut self.redo, &mut self.undo),
        };
        let step = from.pop_back()?;
        to.push_back(way_back);
        self.hand_over(
            present.bytes_not_shared_with(&step.board),
            step.board_charge,
        );
        self.timeline = step.timeline;
        self.end_streak();
        Some(step.board)
    }

    fn step(&self, board: &Board) -> Step {
        let own_bytes =
            size_of::<Step>() + self.timeline.own_bytes() + board.pattern.notes.comments.len();
        Step {
            board: board.clone(),
            timeline: self.timeline.clone(),
            board_charge: Arc::clone(&self.present_charge),
            _own_charge: self.ledger.charge(own_bytes),
        }
    }

    /// Charges the board that is leaving, and makes the one that takes its place free.
    fn hand_over(&mut self, leaving_bytes: usize, arriving: Arc<Charge>) {
        self.present_charge.set(leaving_bytes);
        arriving.set(0);
        self.present_charge = arriving;
    }

    fn thin(&mut self, board: &Board) {
        self.timeline
            .thin(self.timeline.offset_of(board), TIMELINE_BUDGET);
    }

    fn forget_oldest_step(&mut self) {
        self.undo.pop_front();
        self.has_forgotten = true;
    }
}
