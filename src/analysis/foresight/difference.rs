//! Compares how a board with a piece ends with how each of the two ends alone.
//!
//! All three endings are written out for one time, late enough for each to hold. An object is then
//! *old* if the board alone has it in that very place and phase, or the piece does and has survived.
//! The rest are the leftovers. Only the cells near a difference are looked at, so the size of the
//! untouched part of the board hardly matters.

use num_bigint::BigUint;

use super::effect::{Effect, Leftovers};
use super::ending::Ending;
use super::stepper::{STRIDE, Stepper};
use super::track::Track;
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::census::{Census, Object};
use crate::analysis::group::Group;
use crate::analysis::nearby::{clusters_near, contains_all, has_object};
use crate::analysis::shape::Shape;
use crate::analysis::survey::Surveyor;
use crate::life::{Cell, Cells, Pattern};

/// The comparison waits a period and this many more generations, so that a stream which has only
/// just reached an eater has flown on past it on the board alone. It is a multiple of the stride.
const COMPARISON_DELAY: i64 = 64;
/// Parts of a gun that repeat alone within this many generations say nothing of whether it works.
const MAX_IDLE_PERIOD: u64 = 32;
/// Objects with at most this period, such as blocks and blinkers, are targets and not machines.
const MAX_TARGET_PERIOD: u64 = 2;
/// How many times a machine is looked at for damage.
const DAMAGE_LOOKS: i64 = 5;
/// The generations between those looks: a prime number of strides, so that they catch many phases.
const DAMAGE_INTERVAL: i64 = 31 * STRIDE as i64;

/// A placement's effect, and the objects that make it up.
pub struct Difference {
    pub effect: Effect,
    /// The time at which the `objects` were found.
    time: i64,
    objects: Vec<Object>,
    /// The youngest ships of any new streams.
    stream_cells: Shape,
}

impl Difference {
    /// How `both` differs from the board and the piece `alone`. There is no answer if they make
    /// something that is neither an object nor the end or the start of a stream.
    pub fn find(
        both: &Ending,
        alone: [&Ending; 2],
        stepper: &Stepper,
        surveyor: &mut Surveyor,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let [board, piece] = alone;
        let time = both.time.max(board.time).max(piece.time) + both.period + COMPARISON_DELAY;
        let moment = Moment {
            time,
            both: both.cells_at(time)?,
            board: board.cells_at(time)?,
            piece: piece.cells_at(time)?,
        };
        if moment.both == moment.board {
            return Ok(Some(Self::of(Effect::PieceVanishes)));
        }
        if moment.both == moment.board.union(&moment.piece) {
            return Ok(Some(Self::of(Effect::TouchesNothing)));
        }

        let new_streams: Vec<&Track> = both.streams.iter().filter(|s| moment.is_new(s)).collect();
        let mut has_lost_stream = false;
        let mut breaks_gun = false;
        for ending in alone {
            if !ending.streams.iter().all(|s| flows_in(both, s, time)) {
                has_lost_stream = true;
                breaks_gun |= !guns_work_in(both, ending, stepper, surveyor, budget)?;
            }
        }
        // A piece that is busy with a stream may never be whole at one time, and nor may a gun.
        let piece_survives = !new_streams.is_empty()
            || has_lost_stream
            || !piece.streams.is_empty()
            || (!moment.piece.is_empty() && moment.piece.is_within(&moment.both));
        let news = moment.news(both, piece_survives, stepper, budget)?;

        let stops_stream = has_lost_stream && !breaks_gun;
        let leftovers = news.leftovers;
        let breaks_board = if stops_stream || !new_streams.is_empty() {
            is_wrecked_in(both, board, Group::moves, stepper, surveyor, budget)?
        } else if breaks_gun || news.has_machinery {
            false
        } else {
            // "It survives, and what it meets vanishes" tells of the loss already.
            let hides_loss = !piece_survives || !leftovers.tallies.is_empty();
            hides_loss && is_wrecked_in(both, board, is_target, stepper, surveyor, budget)?
        };
        let effect = if breaks_board {
            Effect::BreaksBoard { leftovers }
        } else if let Some(stream) = new_streams.first() {
            let shift = stream.orbit().shift;
            Effect::SendsStream { shift, leftovers }
        } else if stops_stream && !both.streams.is_empty() {
            Effect::StopsOneStream { leftovers }
        } else if stops_stream {
            let period = both.least_period(stepper, budget)?;
            Effect::StopsStream { period, leftovers }
        } else if news.has_machinery {
            return Ok(None);
        } else if breaks_gun || !leftovers.tallies.is_empty() {
            Effect::Leaves {
                leftovers,
                breaks_gun,
            }
        } else if !piece_survives && !board.streams.is_empty() {
            Effect::BothVanishButStream
        } else if !piece_survives {
            Effect::BothVanish
        } else if board.period > STRIDE as i64
            && both.ships.is_empty()
            && both.streams.is_empty()
            && !board.core_at(time).without(&moment.both).is_empty()
        {
            // The piece works on inside a closed machine, and only happens to be at rest.
            return Ok(None);
        } else {
            Effect::PieceSurvives
        };

        let core = both.core_at(both.time);
        let stream_cells = new_streams
            .iter()
            .filter_map(|stream| both.fired_ships(stream, core, both.time).pop())
            .flatten()
            .collect();
        Ok(Some(Self {
            effect,
            time,
            objects: news.objects,
            stream_cells,
        }))
    }

    fn of(effect: Effect) -> Self {
        Self {
            effect,
            time: 0,
            objects: Vec::new(),
            stream_cells: Shape::new(),
        }
    }

    /// What is new, as it is at `time`.
    pub fn cells_at(&self, time: i64) -> Cells {
        self.objects
            .iter()
            .flat_map(|object| object.cells_later(time - self.time))
            .chain(self.stream_cells.iter().copied())
            .collect()
    }
}

/// The three futures at one time.
struct Moment {
    time: i64,
    both: Cells,
    board: Cells,
    piece: Cells,
}

/// What neither the board nor the piece has alone.
#[derive(Default)]
struct News {
    leftovers: Leftovers,
    objects: Vec<Object>,
    /// Whether there are also new cells that belong to no lasting object.
    has_machinery: bool,
}

impl Moment {
    fn is_new(&self, stream: &Track) -> bool {
        let ship = stream.cells_at(self.time);
        !contains_all(&self.board, &ship) && !contains_all(&self.piece, &ship)
    }

    /// What is new in `both`. The remains of a piece are new, unless all of it survives.
    fn news(
        &self,
        both: &Ending,
        piece_survives: bool,
        stepper: &Stepper,
        budget: &Budget,
    ) -> Result<News, GaveUp> {
        let old = if piece_survives {
            self.board.union(&self.piece)
        } else {
            self.board.clone()
        };
        let changed = clusters_near(&self.both, &self.both.toggled(&old), budget)?;
        let surroundings = Pattern {
            cells: changed.into_iter().collect(),
            rule: stepper.rule().into(),
            generation: BigUint::from(u8::from(stepper.is_odd)),
            ..Pattern::default()
        };
        let census = Census::of(&surroundings, budget).map_err(|_| GaveUp)?;

        let ships = both.ships_at(self.time);
        let mut news = News::default();
        for row in census.rows {
            for object in row.objects {
                let is_old = has_object(&self.board, &object.cells)
                    || (piece_survives && has_object(&self.piece, &object.cells));
                if !is_old && self.lasts(&object, both, &ships) {
                    let orbit = &object.orbit;
                    news.leftovers
                        .add(&row.apgcode, orbit.period(), orbit.shift);
                    news.objects.push(object);
                }
            }
        }
        news.leftovers.sort();
        let listed: Cells = news.objects.iter().flat_map(|o| o.cells.clone()).collect();
        news.has_machinery = !surroundings.cells.without(&old).without(&listed).is_empty();
        Ok(news)
    }

    /// Whether `object` is there for good, and not a passing stage of some machine's work.
    fn lasts(&self, object: &Object, both: &Ending, ships: &Cells) -> bool {
        if object.orbit.moves() {
            return contains_all(ships, &object.cells);
        }
        (0..=both.period)
            .step_by(STRIDE as usize)
            .all(|delay| contains_all(both.core_at(self.time + delay), &object.cells_later(delay)))
    }
}

/// Whether ships go on leaving by the lane of `stream` in the ending `both`.
fn flows_in(both: &Ending, stream: &Track, time: i64) -> bool {
    let lane = stream.sweep_from(time);
    both.streams.iter().any(|other| {
        let other_lane = other.sweep_from(time);
        lane.keeps_pace_with(&other_lane) && lane.crosses(&other_lane)
    })
}

/// Whether the moving parts of the machine of `alone` are still at work in `both`. Ships on their
/// way to a reflector are not among them. One that is being turned looks like such a part for a
/// moment, so a single look that finds everything is enough.
fn guns_work_in(
    both: &Ending,
    alone: &Ending,
    stepper: &Stepper,
    surveyor: &mut Surveyor,
    budget: &Budget,
) -> Result<bool, GaveUp> {
    for look in 0..DAMAGE_LOOKS {
        let time = alone.time + look * DAMAGE_INTERVAL;
        let machine = alone.machine_at(time).to_vec();
        let groups = surveyor.survey(&machine, stepper.orbit_search(MAX_IDLE_PERIOD), budget)?;
        let core = both.core_at(time);
        let mut moving_parts = groups.iter().filter(|part| !part.repeats());
        if moving_parts.all(|part| has_most_of(core, &part.cells)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether `part` is a ship or a simple object, which a player hits on purpose.
fn is_target(part: &Group) -> bool {
    let orbit = part.orbit.as_ref();
    part.moves() || orbit.is_some_and(|orbit| orbit.period() <= MAX_TARGET_PERIOD)
}

/// Whether some part of the machine of `alone` is gone for good in `both`, other than those that
/// `may_go` without harm, like the ships of a stream. An eater at work is bent for a moment, and a
/// ship that is being turned is no ship, so the loss must show in every look but one.
fn is_wrecked_in(
    both: &Ending,
    alone: &Ending,
    may_go: fn(&Group) -> bool,
    stepper: &Stepper,
    surveyor: &mut Surveyor,
    budget: &Budget,
) -> Result<bool, GaveUp> {
    let mut has_looked_whole = false;
    for look in 0..DAMAGE_LOOKS {
        let time = alone.time + look * DAMAGE_INTERVAL;
        let machine = alone.machine_at(time);
        let core = both.core_at(time);
        let changed = clusters_near(&machine, &machine.without(core), budget)?;
        let parts = surveyor.survey(&changed, stepper.orbit_search(MAX_IDLE_PERIOD), budget)?;
        let is_whole = parts
            .iter()
            .all(|part| may_go(part) || has_most_of(core, &part.cells));
        if is_whole && has_looked_whole {
            return Ok(false);
        }
        has_looked_whole |= is_whole;
    }
    Ok(true)
}

/// An eater close by may change a spark or two, so most of a part is as good as all of it.
fn has_most_of(core: &Cells, part: &[Cell]) -> bool {
    let present = part.iter().filter(|&&cell| core.contains(cell));
    present.count() * 2 > part.len()
}
