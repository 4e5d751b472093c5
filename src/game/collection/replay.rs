//! Opens the board that a find came from, and plays it up to the moment when the object appears.

use num_bigint::BigUint;

use super::finds::{Appearance, FindKey, FindRecord};
use crate::formats;
use crate::game::action::TimeAction;
use crate::game::board::Board;
use crate::game::document::{Document, Refusal};
use crate::job_control::JobControl;
use crate::life::Rect;
use crate::text::UserMessage;

/// The generations that are played before it appears. Those before them are skipped.
const LEAD_IN: u64 = 60;
/// In generations a second: slow enough to follow, and the lead-in takes five seconds.
const LEAD_IN_SPEED: f64 = 12.0;
/// The cells of view round the object, in which to see what makes it.
const VIEW_MARGIN: i64 = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Skipping,
    Playing,
    Over,
}

/// A board that is being played up to a find.
pub struct Replay {
    pub key: FindKey,
    pub name: UserMessage,
    pub place: Rect,
    /// The serial number of the edit that the board follows from. After another, it is the player's.
    edit: u64,
    /// Where the lead-in begins, and where it ends.
    first: BigUint,
    last: BigUint,
    stage: Stage,
}

/// The board that `record` came from, if it was kept and can be read.
pub fn board_of(record: &FindRecord) -> Option<Document> {
    let text = record.board.as_ref()?;
    let loaded = formats::read(text.as_bytes(), &JobControl::default()).ok()?;
    Some(Document::opened(Board::of(loaded.pattern)))
}

impl Replay {
    /// `grid` has just been opened at the start of the find's board.
    pub fn begin(
        grid: &mut Document,
        key: FindKey,
        name: UserMessage,
        appearance: Appearance,
    ) -> Result<Self, Refusal> {
        let start = &grid.pattern().generation;
        let replay = Self {
            key,
            name,
            place: appearance.place,
            edit: grid.last_edit().serial,
            first: start + appearance.generations.saturating_sub(LEAD_IN),
            last: start + appearance.generations,
            stage: Stage::Skipping,
        };
        grid.look.follow = false;
        grid.view.frame(replay.place.grown(VIEW_MARGIN), true);
        grid.control_time(TimeAction::SetSpeed(LEAD_IN_SPEED))?;
        grid.control_time(TimeAction::GoTo(replay.first.clone()))?;
        Ok(replay)
    }

    pub fn is_skipping(&self) -> bool {
        self.stage == Stage::Skipping
    }

    /// Whether `grid` is its board, and has not gone past the find.
    pub fn is_showing_on(&self, grid: &Document) -> bool {
        grid.last_edit().serial == self.edit && grid.pattern().generation <= self.last
    }

    pub fn has_arrived_on(&self, grid: &Document) -> bool {
        self.is_showing_on(grid) && grid.pattern().generation == self.last
    }

    /// Runs the board once the skip is over, and stops it at the find. If the player stops it or
    /// goes elsewhere first, it is left to them.
    pub fn advance(&mut self, grid: &mut Document) -> Result<(), Refusal> {
        if grid.last_edit().serial != self.edit {
            self.stage = Stage::Over;
        }
        let simulation = grid.simulation();
        let generation = &grid.pattern().generation;
        match self.stage {
            Stage::Skipping if simulation.jump().is_some() => {}
            Stage::Skipping if *generation == self.first && self.first < self.last => {
                self.stage = Stage::Playing;
                grid.control_time(TimeAction::ToggleRun)?;
            }
            Stage::Playing if simulation.is_running() && *generation < self.last => {}
            Stage::Playing if simulation.is_running() => {
                self.stage = Stage::Over;
                grid.control_time(TimeAction::GoTo(self.last.clone()))?;
            }
            Stage::Skipping | Stage::Playing | Stage::Over => self.stage = Stage::Over,
        }
        Ok(())
    }
}
