//! Remembers where the ghost last stood still.

use std::time::Duration;

use crate::life::Cell;

/// A pointer on its way to a button stays on no cell for this long.
const REST_TIME: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct RestingPlace {
    /// The last cell that the ghost stayed on.
    pub cell: Option<Cell>,
    pointed: Option<Cell>,
    /// How long the ghost has been on `pointed`.
    stay: Duration,
}

impl RestingPlace {
    /// The ghost is now on `pointed`, having been on the last cell for another `elapsed`.
    pub fn update(&mut self, pointed: Option<Cell>, elapsed: Duration) {
        self.stay += elapsed;
        if self.stay >= REST_TIME && self.pointed.is_some() {
            self.cell = self.pointed;
        }
        if pointed != self.pointed {
            self.pointed = pointed;
            self.stay = Duration::ZERO;
        }
    }
}
