//! Narrows the fits to what the player wants.

use super::listing::Fit;
use crate::analysis::foresight::{Effect, ForesightDetail, Tally};
use crate::life::Topology;

/// What a fit must do to be listed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum FitFilter {
    #[default]
    All,
    NothingLeft,
    StreamStopped,
    /// It leaves the object with this apgcode, perhaps among others.
    Object(String),
    /// It sends a ship, or a stream of them, where none would have gone.
    ShipSent,
}

impl FitFilter {
    /// Whether it could accept any fit on a board with this `topology` and this much `detail`.
    pub fn can_match(&self, detail: ForesightDetail, topology: Topology) -> bool {
        match self {
            Self::All | Self::NothingLeft => true,
            Self::StreamStopped => detail == ForesightDetail::Streams,
            Self::Object(_) => detail != ForesightDetail::Fate,
            // A ship can go round a board whose edges are joined, but its fate won't tell of that.
            Self::ShipSent if topology.is_finite() => {
                detail == ForesightDetail::Objects && !topology.has_walls()
            }
            Self::ShipSent => true,
        }
    }

    /// The fits that it accepts, in their order, except that a player who wants a ship sent
    /// elsewhere gets turned streams before stray ships.
    pub fn narrow<'a>(&self, fits: &'a [Fit]) -> Vec<&'a Fit> {
        let mut accepted: Vec<&Fit> = fits
            .iter()
            .filter(|fit| self.accepts(&fit.outcome.effect))
            .collect();
        if *self == Self::ShipSent {
            accepted.sort_by_key(|fit| !matches!(fit.outcome.effect, Effect::SendsStream { .. }));
        }
        accepted
    }

    pub fn accepts(&self, effect: &Effect) -> bool {
        let tallies = effect.tallies();
        match self {
            Self::All => true,
            Self::NothingLeft => effect.is_clean(),
            Self::StreamStopped => matches!(
                effect,
                Effect::StopsStream { .. } | Effect::StopsOneStream { .. }
            ),
            Self::Object(apgcode) => tallies.iter().any(|tally| tally.apgcode == *apgcode),
            Self::ShipSent => {
                matches!(effect, Effect::SendsStream { .. } | Effect::Moves { .. })
                    || tallies.iter().any(Tally::moves)
            }
        }
    }
}

/// The apgcodes of all that `fits` leave, each once, in the order of the fits.
pub fn objects_left(fits: &[Fit]) -> Vec<String> {
    let mut apgcodes: Vec<String> = Vec::new();
    for tally in fits.iter().flat_map(|fit| fit.outcome.effect.tallies()) {
        if !apgcodes.contains(&tally.apgcode) {
            apgcodes.push(tally.apgcode.clone());
        }
    }
    apgcodes
}
