//! Help with placing a pattern: what it would do where it is, where it would do something useful,
//! and the lanes to line it up with. All of it is worked out in the background and on copies.

mod fit_search;
mod forecast;
mod lane_watch;
mod resting;

pub use self::fit_search::FitSearch;
pub use self::forecast::{Forecast, Forecaster, Placement, Scene};
pub use self::lane_watch::{LaneSubject, LaneWatch};
use self::resting::RestingPlace;
use crate::analysis::Fit;

/// A document's aids to building. None of it is saved.
#[derive(Default)]
pub struct Building {
    pub forecaster: Forecaster,
    /// `Some` while Find a fit's panel is open.
    pub search: Option<FitSearch>,
    pub resting_place: RestingPlace,
    pub held_lanes: LaneWatch,
    pub pointed_lanes: LaneWatch,
    pub board_lanes: LaneWatch,
}

impl Building {
    pub fn is_busy(&self) -> bool {
        self.forecaster.is_busy()
            || self.search.as_ref().is_some_and(FitSearch::is_busy)
            || self.held_lanes.is_busy()
            || self.pointed_lanes.is_busy()
            || self.board_lanes.is_busy()
    }
}

/// What the player asks of Find a fit.
#[derive(Clone, Debug)]
pub enum FitAction {
    /// Searches round the pointer.
    Find,
    /// Searches round the place where the ghost last rested, since the pointer has left it for a
    /// button.
    FindWhereRested,
    /// Searches again, further from the same place.
    Widen,
    /// Shows a fit on the board, or none.
    Show(Option<Box<Fit>>),
    Place(Box<Fit>),
    Close,
}
