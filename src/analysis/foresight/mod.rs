//! Tells what a board would become if a piece were added to it.
//!
//! Three futures are compared: the board's own, which is prepared once, the piece's own, and that
//! of both together. Each is [followed](course) until it has a proven [`ending`]: a part that
//! repeats in place, ships that fly off, and streams that guns go on firing. The
//! [`difference`] between the endings is the placement's [`Effect`]. Since an ending
//! holds for ever, a collision is never missed for being late.
//!
//! That needs two states on the endless plane. A small two-state board with edges has a
//! [simpler comparison](bounded). Other boards, very large ones, and those that grow in other ways
//! than by guns get the [fate](super::fate) of the whole board instead.

mod bounded;
mod course;
mod difference;
mod effect;
mod ending;
mod footprint;
mod futures;
mod stepper;
mod track;

pub use effect::{Effect, Leftovers, Prospect, Tally};

use self::bounded::Bounded;
use self::course::{Course, EndedRun, follow};
use self::difference::Difference;
use self::ending::Ending;
use self::footprint::Footprint;
use self::futures::Futures;
use self::stepper::{STRIDE, Stepper};
use super::budget::{Budget, GaveUp};
use super::fate::find_fate;
use super::survey::Surveyor;
use super::two_state::TwoState;
use super::verdict::Fate;
use crate::life::{Cell, Cells, Pattern, Rect};

/// How many generations a reaction is followed for. Nearly all that start small are over by then.
pub const FORESIGHT_GENERATIONS: u64 = 10_000;
/// The most occupied 32x32 squares of a board that is followed in detail, since dozens of copies of
/// it are kept on the way.
const MAX_DETAILED_LEAVES: u64 = 4000;
/// The same for a board with edges, all of which has a census taken for each placement.
const MAX_BOUNDED_LEAVES: u64 = 256;
/// The most cells of a whole board that an outcome shows, since they are drawn in every frame.
const MAX_SHOWN_CELLS: u128 = 20_000;
/// The place of the first contact is looked for in this many generations, at three times the cost
/// of the reaction itself.
const MAX_CONTACT_GENERATIONS: u64 = 2048;

/// How much can be told of what a piece does to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForesightDetail {
    /// Only the fate of the whole board.
    Fate,
    /// Also which objects go, and which are left.
    Objects,
    /// Also what becomes of the streams of guns.
    Streams,
}

impl ForesightDetail {
    pub fn of(board: &Pattern) -> Self {
        let (detail, max_leaves) = if board.rule.topology.is_endless() {
            (Self::Streams, MAX_DETAILED_LEAVES)
        } else {
            (Self::Objects, MAX_BOUNDED_LEAVES)
        };
        if board.cells.leaf_count() > max_leaves || TwoState::of(&board.cells, &board.rule).is_err()
        {
            return Self::Fate;
        }
        detail
    }
}

/// A board, with what is known of its own future. Threads can share it.
pub struct Foresight {
    board: Pattern,
    method: Method,
}

/// How outcomes are found, with a variant for each [`ForesightDetail`].
enum Method {
    Fate,
    Bounded(Box<Bounded>),
    Plane(Box<Plane>),
}

/// A board of two states on the endless plane.
struct Plane {
    stepper: Stepper,
    cells: Cells,
    /// `None` if the board has none, or it is out of reach.
    ending: Option<Ending>,
}

impl Foresight {
    /// Works out the board's own future. Fails only if the budget is cancelled or out of time.
    pub fn new(board: &Pattern, budget: &Budget) -> Result<Self, GaveUp> {
        let live = TwoState::of(&board.cells, &board.rule);
        let is_odd = board.is_odd();
        let method = match (ForesightDetail::of(board), live) {
            (ForesightDetail::Streams, Ok(live)) => {
                Method::Plane(Box::new(Plane::new(live, is_odd, budget)))
            }
            (ForesightDetail::Objects, Ok(live)) => {
                Method::Bounded(Box::new(Bounded::new(live, is_odd)))
            }
            _ => Method::Fate,
        };
        budget.check()?;
        Ok(Self {
            board: board.clone(),
            method,
        })
    }

    pub fn board(&self) -> &Pattern {
        &self.board
    }

    /// What adding `piece` does, if that shows within the budget's generations. Fails only if the
    /// budget is cancelled or out of time.
    pub fn outcome(&self, piece: &Cells, budget: &Budget) -> Result<Prospect, GaveUp> {
        let found = self.find_outcome(piece, budget);
        budget.check()?;
        Ok(found.unwrap_or_else(|GaveUp| Prospect::of(Effect::Changing)))
    }

    /// Whether each outcome begins with a search for the fate of the whole board.
    pub(super) fn needs_fates(&self) -> bool {
        !matches!(self.method, Method::Plane(_))
    }

    /// Every cell that the board's own future ever uses, if that is quick to find.
    pub(super) fn footprint(&self, budget: &Budget) -> Option<Footprint<'_>> {
        let Method::Plane(plane) = &self.method else {
            return None;
        };
        Footprint::of(&plane.cells, plane.ending.as_ref()?, &plane.stepper, budget)
    }

    /// Whether the board is known to fire a stream for ever.
    pub(super) fn has_streams(&self) -> bool {
        let Method::Plane(plane) = &self.method else {
            return false;
        };
        let ending = plane.ending.as_ref();
        ending.is_some_and(|ending| !ending.streams.is_empty())
    }

    /// A guess at whether `piece` survives what it meets, which costs far less than an outcome.
    pub(super) fn seems_to_spare(&self, piece: &Cells, budget: &Budget) -> bool {
        let Method::Plane(plane) = &self.method else {
            return false;
        };
        Futures::new(&plane.cells, piece, &plane.stepper, STRIDE)
            .and_then(|mut futures| futures.piece_outlasts_contact(budget))
            .unwrap_or(false)
    }

    fn find_outcome(&self, piece: &Cells, budget: &Budget) -> Result<Prospect, GaveUp> {
        let rule = &self.board.rule;
        let piece = piece.clipped(rule.topology.area());
        if piece.is_empty() {
            return Ok(Prospect::of(Effect::TouchesNothing));
        }
        let both = Pattern {
            cells: self.board.cells.union(&piece),
            rule: rule.clone(),
            generation: self.board.generation.clone(),
            ..Pattern::default()
        };
        if piece.leaf_count() <= MAX_DETAILED_LEAVES
            && let Ok(live_piece) = TwoState::of(&piece, rule)
            && let Ok(live_both) = TwoState::of(&both.cells, rule)
        {
            match &self.method {
                Method::Plane(plane) => {
                    let found = plane.outcome(&live_piece.cells, &live_both.cells, budget)?;
                    if let Some(outcome) = found {
                        return Ok(outcome);
                    }
                }
                Method::Bounded(bounded) => {
                    let whole = outcome_by_fate(&both, budget);
                    return bounded.outcome(&live_piece.cells, whole, budget);
                }
                Method::Fate => {}
            }
        }
        Ok(outcome_by_fate(&both, budget))
    }
}

impl Plane {
    fn new(live: TwoState, is_odd: bool, budget: &Budget) -> Self {
        let stepper = Stepper::new(live.rule, is_odd);
        let mut surveyor = Surveyor::new(live.rule);
        let ending = ending_alone(&live.cells, &stepper, &mut surveyor, budget);
        Self {
            stepper,
            cells: live.cells,
            ending,
        }
    }

    /// The outcome of `piece`, which makes `both` with the board, unless they seem to grow in a way
    /// that no ending describes.
    fn outcome(
        &self,
        piece: &Cells,
        both: &Cells,
        budget: &Budget,
    ) -> Result<Option<Prospect>, GaveUp> {
        let stepper = &self.stepper;
        let mut surveyor = Surveyor::new(stepper.rule());
        let course = follow(both, budget.generations, stepper, &mut surveyor, budget)?;
        let Course::Ends(run) = course else {
            return Ok(None);
        };

        let mut difference = None;
        if let Some(board) = &self.ending
            && let Some(piece) = ending_alone(piece, stepper, &mut surveyor, budget)
        {
            let alone = [board, &piece];
            difference = Difference::find(&run.ending, alone, stepper, &mut surveyor, budget)?;
        }
        let mut outcome = self.describe(&run, difference, budget)?;
        if outcome.effect != Effect::TouchesNothing {
            outcome.contact = self.first_contact(piece, outcome.after, budget)?;
        }
        Ok(Some(outcome))
    }

    /// Dates the effect, and finds its cells. With no `difference`, it is that of the whole board.
    fn describe(
        &self,
        run: &EndedRun,
        difference: Option<Difference>,
        budget: &Budget,
    ) -> Result<Prospect, GaveUp> {
        if let Some(difference) = &difference
            && difference.effect == Effect::TouchesNothing
        {
            return Ok(Prospect::of(Effect::TouchesNothing));
        }
        let onset = run.onset(&self.stepper, budget)?;
        let (cells, effect) = match difference {
            Some(difference) => (difference.cells_at(onset.time as i64), difference.effect),
            None => {
                let effect = run.ending.whole_effect(&self.stepper, budget)?;
                (shown(onset.cells), effect)
            }
        };
        Ok(Prospect {
            effect,
            after: onset.time,
            cells,
            contact: None,
        })
    }

    /// Where the board and the piece first affect each other, by `last_time`.
    fn first_contact(
        &self,
        piece: &Cells,
        last_time: u64,
        budget: &Budget,
    ) -> Result<Option<Cell>, GaveUp> {
        let mut futures = Futures::new(&self.cells, piece, &self.stepper, STRIDE)?;
        if !futures.meet_by(last_time.min(MAX_CONTACT_GENERATIONS), budget)? {
            return Ok(None);
        }
        Ok(futures.disturbance().bounds().map(Rect::centre))
    }
}

/// How `cells` end by themselves. The limit is not the budget's, so that a short look at a reaction
/// gives the same answer as a long one, if it gives any.
fn ending_alone(
    cells: &Cells,
    stepper: &Stepper,
    surveyor: &mut Surveyor,
    budget: &Budget,
) -> Option<Ending> {
    match follow(cells, FORESIGHT_GENERATIONS, stepper, surveyor, budget) {
        Ok(Course::Ends(run)) => Some(run.ending),
        Ok(Course::Grows) | Err(GaveUp) => None,
    }
}

impl Prospect {
    /// What `board` does by itself. Fails only if the budget is cancelled or out of time.
    pub fn of_whole_board(board: &Pattern, budget: &Budget) -> Result<Self, GaveUp> {
        let outcome = outcome_by_fate(board, budget);
        budget.check()?;
        Ok(outcome)
    }
}

fn outcome_by_fate(both: &Pattern, budget: &Budget) -> Prospect {
    let verdict = find_fate(both, budget);
    let effect = match verdict.fate {
        Fate::Extinct => Effect::DiesOut,
        Fate::Still => Effect::Repeats { period: 1 },
        Fate::Oscillator { period } => Effect::Repeats { period },
        Fate::Spaceship { period, shift } => Effect::Moves { period, shift },
        Fate::Settled { .. } => Effect::Settles,
        Fate::Growing { .. } => Effect::KeepsGrowing,
        Fate::Unknown => return Prospect::of(Effect::Changing),
    };
    let elapsed = &verdict.at.generation - &both.generation;
    Prospect {
        effect,
        after: u64::try_from(elapsed).unwrap_or(u64::MAX),
        cells: shown(verdict.at.cells),
        contact: None,
    }
}

/// A whole board, unless it is too much to show.
fn shown(cells: Cells) -> Cells {
    if cells.population() > MAX_SHOWN_CELLS {
        return Cells::default();
    }
    cells
}
