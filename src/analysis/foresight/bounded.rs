//! What a piece does to a small two-state board with edges.
//!
//! No ship gets away from such a board, so with the piece it comes to repeat as a whole. One lap of
//! that cycle is then all of its future, and is compared with what the board and the piece do alone
//! in the same generations. The objects that neither has are the leftovers. If those don't account
//! for everything all the way round, a machine is at work, and only the period is told.

use std::sync::Arc;

use num_bigint::BigUint;

use super::effect::{Effect, Leftovers, Prospect};
use super::futures::Futures;
use super::stepper::Stepper;
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::census::{Census, Object};
use crate::analysis::nearby::has_object;
use crate::analysis::two_state::TwoState;
use crate::life::{Cells, Kernel, Pattern};

/// An object of no longer period, in generations, is too simple to be a machine. A blinker or a
/// glider may lie mostly on old cells by chance.
const MAX_SIMPLE_PERIOD: u64 = 4;

/// The live cells of a board with edges, and a stepper that has those edges.
pub struct Bounded {
    stepper: Stepper,
    cells: Cells,
}

impl Bounded {
    pub fn new(live: TwoState, is_odd: bool) -> Self {
        let kernel = Arc::new(Kernel::new(live.rule));
        Self {
            stepper: Stepper { kernel, is_odd },
            cells: live.cells,
        }
    }

    /// What `piece` changes, given what the `whole` board does with it.
    pub fn outcome(
        &self,
        piece: &Cells,
        mut whole: Prospect,
        budget: &Budget,
    ) -> Result<Prospect, GaveUp> {
        let period = match whole.effect {
            Effect::Repeats { period } | Effect::Moves { period, .. } => period,
            Effect::DiesOut => 1,
            _ => return Ok(whole),
        };
        // The second lap is the one compared, since the two have met by then if they ever do.
        let lap_start = whole.after + period;
        // Some edges can only be stepped one generation at a time.
        let mut futures = Futures::new(&self.cells, piece, &self.stepper, 1)?;
        if !futures.meet_by(lap_start, budget)? {
            return Ok(Prospect::of(Effect::TouchesNothing));
        }
        // The middle of the cells would be far from them all if they lay across a seam.
        whole.contact = futures.disturbance().to_vec().first().copied();
        futures.advance_to(lap_start, budget)?;

        let both = futures.both.cells();
        let board = futures.board.cells();
        let piece = futures.piece.cells();
        if both == board {
            return Ok(Prospect {
                effect: Effect::PieceVanishes,
                cells: Cells::default(),
                ..whole
            });
        }
        let piece_survives = !piece.is_empty() && piece.is_within(&both);
        let is_old = |object: &Object| {
            has_object(&board, &object.cells)
                || (piece_survives && has_object(&piece, &object.cells))
                || is_machine_of(&board, object)
                || is_machine_of(&piece, object)
        };
        let (leftovers, objects) = self.new_objects(&both, lap_start, is_old, budget)?;

        for delay in 0..period {
            futures.advance_to(lap_start + delay, budget)?;
            let new = self.cells_later(&objects, delay as i64);
            if !is_explained(&futures, &new, piece_survives) {
                return Ok(whole);
            }
        }
        let effect = if !objects.is_empty() {
            Effect::Leaves {
                leftovers,
                breaks_gun: false,
            }
        } else if both == board.union(&piece) {
            return Ok(Prospect::of(Effect::TouchesNothing));
        } else if piece_survives {
            Effect::PieceSurvives
        } else {
            Effect::BothVanish
        };
        Ok(Prospect {
            effect,
            cells: self.cells_later(&objects, -(period as i64)),
            ..whole
        })
    }

    /// The objects among the `cells` of that `time`, but for the old ones.
    fn new_objects(
        &self,
        cells: &Cells,
        time: u64,
        is_old: impl Fn(&Object) -> bool,
        budget: &Budget,
    ) -> Result<(Leftovers, Vec<Object>), GaveUp> {
        let board = Pattern {
            rule: self.stepper.rule().into(),
            generation: BigUint::from(time + u64::from(self.stepper.is_odd)),
            ..Pattern::of(cells.clone())
        };
        let census = Census::of(&board, budget).map_err(|_| GaveUp)?;
        let mut leftovers = Leftovers::default();
        let mut objects = Vec::new();
        for row in census.rows {
            for object in row.objects.into_iter().filter(|object| !is_old(object)) {
                leftovers.add(&row.apgcode, object.orbit.period(), object.orbit.shift);
                objects.push(object);
            }
        }
        leftovers.sort();
        Ok((leftovers, objects))
    }

    /// Where `objects` are on the board after some `generations`, if nothing disturbs them.
    fn cells_later(&self, objects: &[Object], generations: i64) -> Cells {
        let topology = self.stepper.rule().topology;
        let unwrapped = objects
            .iter()
            .flat_map(|object| object.cells_later(generations));
        unwrapped.filter_map(|cell| topology.wrap(cell)).collect()
    }
}

/// Whether `object` is mostly the `old` cells, at work. A gun and its eater are such an oscillator.
fn is_machine_of(old: &Cells, object: &Object) -> bool {
    let shared = object.cells.iter().filter(|&&cell| old.contains(cell));
    object.orbit.period() > MAX_SIMPLE_PERIOD && shared.count() * 2 > object.cells.len()
}

/// Whether both together are now the `new` cells, the piece if it survives, and some of the board.
fn is_explained(futures: &Futures, new: &Cells, piece_survives: bool) -> bool {
    let both = futures.both.cells();
    let lasting = if piece_survives {
        new.union(&futures.piece.cells())
    } else {
        new.clone()
    };
    lasting.is_within(&both) && both.without(&lasting).is_within(&futures.board.cells())
}
