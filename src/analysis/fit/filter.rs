//! Narrows the fits to what the player wants.

use super::listing::Fit;
use crate::analysis::foresight::{Effect, Tally};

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
    pub fn accepts(&self, effect: &Effect) -> bool {
        let tallies = effect.tallies();
        match self {
            Self::All => true,
            Self::NothingLeft => effect.is_clean(),
            Self::StreamStopped => matches!(effect, Effect::StopsStream { .. }),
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
