//! Gathers placements by their effect, and puts the effects in order.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::placements::Placement;
use crate::analysis::foresight::{Effect, Prospect};
use crate::life::{Cell, Cells};

/// One effect, and the best way to get it.
#[derive(Clone, Debug)]
pub struct Fit {
    /// That of the best placement, which is the nearest.
    pub outcome: Prospect,
    /// The best placement, where it goes on the board.
    pub cells: Cells,
    /// How far its centre is from the centre of the search.
    #[cfg_attr(
        not(feature = "internals"),
        allow(dead_code, reason = "the game places the cells as they are")
    )]
    pub offset: Cell,
    /// How many placements have this effect.
    pub count: usize,
    /// The outcome's cells, or the placement's if there are none.
    pub picture: Cells,
}

impl Fit {
    fn new(placement: &Placement, outcome: Prospect, count: usize) -> Self {
        let picture = if outcome.cells.is_empty() {
            placement.cells.clone()
        } else {
            outcome.cells.clone()
        };
        Self {
            outcome,
            cells: placement.cells.clone(),
            offset: placement.offset,
            count,
            picture,
        }
    }
}

/// A fit, and the rank of its best placement.
struct Row {
    rank: usize,
    fit: Fit,
}

/// The fits so far. The order in which placements are added makes no difference.
#[derive(Default)]
pub struct Listing {
    rows: FxHashMap<Effect, Row>,
    has_changed: bool,
}

impl Listing {
    pub fn add(&mut self, placement: &Placement, outcome: Prospect) {
        self.has_changed = true;
        let rank = placement.rank;
        match self.rows.entry(outcome.effect.clone()) {
            Entry::Vacant(entry) => {
                let fit = Fit::new(placement, outcome, 1);
                entry.insert(Row { rank, fit });
            }
            Entry::Occupied(entry) => {
                let row = entry.into_mut();
                row.fit.count += 1;
                if rank < row.rank {
                    row.rank = rank;
                    row.fit = Fit::new(placement, outcome, row.fit.count);
                }
            }
        }
    }

    /// Whether anything has been added since this was last asked.
    pub fn take_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_changed)
    }

    pub fn cleanest_first(&self) -> Vec<Fit> {
        let mut rows: Vec<&Row> = self.rows.values().collect();
        rows.sort_by_cached_key(|row| (Mess::of(&row.fit.outcome.effect), row.rank));
        rows.into_iter().map(|row| row.fit.clone()).collect()
    }
}

/// How far an effect is from clean. The first field counts most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mess {
    /// It breaks a gun or a part of the board, or there is no telling what it leaves.
    is_unruly: bool,
    objects: usize,
    /// Among equally clean effects, those that are oftener wanted come first.
    order: u8,
    /// A stream that ends in step with its gun is tidier than one that ends in a longer cycle.
    period: u64,
}

impl Mess {
    fn of(effect: &Effect) -> Self {
        let order = match effect {
            Effect::StopsStream { .. } => 0,
            Effect::StopsOneStream { .. } | Effect::SendsStream { .. } => 1,
            Effect::BothVanish | Effect::BothVanishButStream | Effect::DiesOut => 2,
            Effect::PieceSurvives => 3,
            Effect::PieceVanishes => 4,
            Effect::Repeats { .. } | Effect::Moves { .. } => 5,
            Effect::Leaves { .. } | Effect::BreaksBoard { .. } => 6,
            Effect::Settles | Effect::KeepsGrowing => 7,
            Effect::TouchesNothing | Effect::Changing => 8,
        };
        let is_unruly = match effect {
            Effect::Leaves { breaks_gun, .. } => *breaks_gun,
            Effect::BreaksBoard { .. } | Effect::Settles | Effect::KeepsGrowing => true,
            _ => false,
        };
        let period = match effect {
            Effect::StopsStream { period, .. } => *period,
            _ => 0,
        };
        Self {
            is_unruly,
            objects: effect.tallies().iter().map(|tally| tally.count).sum(),
            order,
            period,
        }
    }
}
