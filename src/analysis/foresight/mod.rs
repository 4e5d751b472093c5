//! Tells what a board would become if a piece were added to it.
//!
//! Three futures are compared: the board's own, which is prepared once, the piece's own, and that
//! of both together. Each is [followed](course) until it has a proven [`ending`]: a part that
//! repeats in place, ships that fly off, and streams that guns go on firing. The
//! [`difference`] between the endings is the placement's [`Effect`]. Since an ending
//! holds for ever, a collision is never missed for being late.
//!
//! That needs two states on the endless plane. Other boards, very large ones, and those that grow
//! in other ways than by guns get the [fate](super::fate) of the whole board instead.

mod course;
mod difference;
mod effect;
mod ending;
mod footprint;
mod stepper;
mod track;

pub use effect::{Effect, Leftovers, Prospect, Tally};

use self::course::{Course, EndedRun, follow};
use self::difference::Difference;
use self::ending::Ending;
use self::footprint::Footprint;
use self::stepper::{STRIDE, Stepper};
use super::budget::{Budget, GaveUp};
use super::fate::find_fate;
use super::stepping::advance;
use super::survey::Surveyor;
use super::two_state::TwoState;
use super::verdict::Fate;
use crate::life::{Cell, Cells, Pattern, Rect};

/// How many generations a reaction is followed for. Nearly all that start small are over by then.
pub const FORESIGHT_GENERATIONS: u64 = 10_000;
/// The most occupied 32x32 squares of a board that is followed in detail, since dozens of copies of
/// it are kept on the way.
const MAX_DETAILED_LEAVES: u64 = 4000;
/// The most cells of a whole board that an outcome shows, since they are drawn in every frame.
const MAX_SHOWN_CELLS: u128 = 20_000;
/// The place of the first contact is looked for in this many generations, at three times the cost
/// of the reaction itself.
const MAX_CONTACT_GENERATIONS: u64 = 2048;

/// A board, with what is known of its own future. Threads can share it.
pub struct Foresight {
    board: Pattern,
    /// `None` if only the fates of the whole board can be found.
    plane: Option<Plane>,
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
        let plane = Plane::of(board, budget);
        budget.check()?;
        Ok(Self {
            board: board.clone(),
            plane,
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

    /// Whether outcomes can be more than the fate of the whole board.
    pub(super) fn is_detailed(&self) -> bool {
        self.plane.is_some()
    }

    /// Every cell that the board's own future ever uses, if that is quick to find.
    pub(super) fn footprint(&self, budget: &Budget) -> Option<Footprint<'_>> {
        let plane = self.plane.as_ref()?;
        Footprint::of(&plane.cells, plane.ending.as_ref()?, &plane.stepper, budget)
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
        if let Some(plane) = &self.plane
            && piece.leaf_count() <= MAX_DETAILED_LEAVES
            && let Ok(live_piece) = TwoState::of(&piece, rule)
            && let Ok(live_both) = TwoState::of(&both.cells, rule)
            && let Some(outcome) = plane.outcome(&live_piece.cells, &live_both.cells, budget)?
        {
            return Ok(outcome);
        }
        Ok(outcome_by_fate(&both, budget))
    }
}

impl Plane {
    fn of(board: &Pattern, budget: &Budget) -> Option<Self> {
        if !board.rule.topology.is_endless() || board.cells.leaf_count() > MAX_DETAILED_LEAVES {
            return None;
        }
        let live = TwoState::of(&board.cells, &board.rule).ok()?;
        let stepper = Stepper::new(live.rule, board.is_odd());
        let mut surveyor = Surveyor::new(live.rule);
        let ending = ending_alone(&live.cells, &stepper, &mut surveyor, budget);
        Some(Self {
            stepper,
            cells: live.cells,
            ending,
        })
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
            outcome.contact = self.first_contact(piece, both, outcome.after, budget)?;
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

    /// Where `both` first stop being the board and the piece side by side, by `last_time`.
    fn first_contact(
        &self,
        piece: &Cells,
        both: &Cells,
        last_time: u64,
        budget: &Budget,
    ) -> Result<Option<Cell>, GaveUp> {
        let mut board_run = self.stepper.load(&self.cells, 0)?;
        let mut piece_run = self.stepper.load(piece, 0)?;
        let mut both_run = self.stepper.load(both, 0)?;
        for _ in 0..last_time.min(MAX_CONTACT_GENERATIONS).div_ceil(STRIDE) {
            budget.check()?;
            for run in [&mut board_run, &mut piece_run, &mut both_run] {
                advance(run, STRIDE as u32)?;
            }
            // Counting is far cheaper than comparing, and a reaction soon shows in the count.
            if both_run.population() != board_run.population() + piece_run.population() {
                let side_by_side = board_run.cells().union(&piece_run.cells());
                let changed = both_run.cells().toggled(&side_by_side);
                return Ok(changed.bounds().map(Rect::centre));
            }
        }
        Ok(None)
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
