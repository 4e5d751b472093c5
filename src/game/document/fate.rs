//! Keeps the document's analysis going, and ends a run that has reached its fate.

use super::{Document, Refusal};
use crate::analysis::Fate;
use crate::game::action::TimeAction;
use crate::game::background::JobPanicked;
use crate::game::live_analysis::Wanted;

/// In pixels to a cell. Further out, the pointer covers too many cells to be on one object.
const MIN_POINTING_ZOOM: f64 = 1.0;

impl Document {
    pub fn update_analysis(&mut self, wants_census: bool) -> Result<(), JobPanicked> {
        let can_point = self.tools.held.is_none() && self.view.pose.zoom >= MIN_POINTING_ZOOM;
        let wanted = Wanted {
            census: wants_census,
            object_at: if can_point { self.pointed_cell() } else { None },
            gives_way: self.simulation.has_worker(),
        };
        self.analysis.update(&self.board.pattern, wanted)
    }

    /// Notes whether the board has died, come to rest or begun to repeat. If so, and `stops_there`, a
    /// run ends at the generation where that happened.
    pub fn watch_for_fate(&mut self, stops_there: bool) -> Result<(), Refusal> {
        let Some(verdict) = &self.analysis.verdict else {
            return Ok(());
        };
        let is_lifeless = matches!(verdict.fate, Fate::Extinct | Fate::Still);
        if !is_lifeless && !matches!(verdict.fate, Fate::Oscillator { .. }) {
            return Ok(());
        }
        let end = verdict.at.generation.clone();
        let has_come = self.board.pattern.generation >= end;
        let has_just_come = has_come && self.analysis.awaits_fate;
        self.analysis.awaits_fate = !has_come;
        if !stops_there || !self.simulation.is_running() {
            return Ok(());
        }
        if has_just_come {
            self.control_time(TimeAction::GoTo(end))
        } else if has_come && is_lifeless {
            // A run that begins on an oscillator is left to run, but here there is nothing to see.
            self.control_time(TimeAction::Stop)
        } else {
            Ok(())
        }
    }
}
