//! Undo, redo and rewind, within one memory budget.

mod timeline;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use bevy::prelude::*;

pub use self::timeline::{Checkpoint, GenerationOffset, Origin, Timeline};
use super::grid::Board;

const BUDGET: usize = 256 << 20;
const MAX_STEPS: usize = 1000;

/// Steps that merge with the one before if it is of the same kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Streak {
    Travel,
    Resize,
    Notes,
}

struct Moment {
    now: Arc<Checkpoint>,
    timeline: Timeline,
}

#[derive(Resource)]
pub struct History {
    pub timeline: Timeline,
    undo: Vec<Moment>,
    redo: Vec<Moment>,
    streak: Option<Streak>,
}

impl History {
    pub fn new(board: &Board) -> Self {
        Self {
            timeline: Timeline::new(board, &Arc::default()),
            undo: Vec::new(),
            redo: Vec::new(),
            streak: None,
        }
    }

    pub fn bytes(&self) -> usize {
        self.timeline.ledger.load(Relaxed)
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    fn moment(&self, board: &Board) -> Moment {
        Moment {
            now: Checkpoint::new(0, board, Origin::Evolved, &self.timeline.ledger),
            timeline: self.timeline.clone(),
        }
    }

    /// Call before `board` changes.
    pub fn remember(&mut self, board: &Board, streak: Option<Streak>) {
        if streak.is_none() || streak != self.streak {
            self.undo.push(self.moment(board));
            self.redo.clear();
            self.trim();
        }
        self.streak = streak;
    }

    /// The board to go back to, or if `forwards`, to redo.
    pub fn undo(&mut self, board: &Board, forwards: bool) -> Option<Board> {
        let present = self.moment(board);
        let (from, to) = if forwards {
            (&mut self.redo, &mut self.undo)
        } else {
            (&mut self.undo, &mut self.redo)
        };
        let moment = from.pop()?;
        to.push(present);
        (self.timeline, self.streak) = (moment.timeline, None);
        Some(moment.now.board.clone())
    }

    pub fn evolved(&mut self, board: &Board) {
        self.timeline.record(board, BUDGET / 2);
        self.trim();
    }

    pub fn edited(&mut self, board: &Board, origin: Origin) {
        self.timeline.edit(board, origin, BUDGET / 2);
        self.trim();
    }

    pub fn restart_timeline(&mut self, board: &Board) {
        self.timeline = Timeline::new(board, &self.timeline.ledger);
        self.trim();
    }

    /// The last edit up to the present of `board`. Everything since follows from it.
    pub fn last_edit(&self, board: &Board) -> &Arc<Checkpoint> {
        self.timeline
            .last_up_to(self.timeline.offset_of(board), |origin| {
                origin != Origin::Evolved
            })
    }

    /// Old steps first lose what can be replayed, then go. The very first stays, so that undoing
    /// everything always returns to the start, and so does the last.
    fn trim(&mut self) {
        while self.bytes() > BUDGET && self.undo.iter_mut().any(|moment| moment.timeline.strip()) {}
        while (self.bytes() > BUDGET || self.undo.len() > MAX_STEPS) && self.undo.len() > 2 {
            self.undo.remove(1);
        }
    }
}
