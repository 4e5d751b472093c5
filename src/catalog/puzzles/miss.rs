//! Puts a failed answer into words, and chooses the moment and the places that show it.
//!
//! A fate often holds long before anyone can see it: a glider that will fly past an eater has
//! "settled" at generation 0. So the run is taken on until its ships have left the scene, and the
//! objects are counted there.

use super::judge::{Breach, Fault, lifespan_of};
use super::run::Run;
use super::watch::check_unharmed;
use super::wreck::explain_wreck;
use super::{Piece, Puzzle};
use crate::analysis::{Budget, Census, Fate, Orbit, Verdict};
use crate::catalog::{Goal, by_apgcode};
use crate::life::{Cell, Pattern, Rect};
use crate::text::{UserMessage, grouped, msg};

/// A board that was to be right as drawn is shown going wrong for at most this many generations.
const MAX_AS_DRAWN_WAIT: u64 = 12;
/// The player watches one period of an oscillator, but no more generations than this.
const MAX_PERIOD_WAIT: u64 = 30;
/// In generations: long enough for a few of a gun's gliders to get clear of it.
const GROWTH_WAIT: u64 = 120;
/// The most generations spent on ships that are leaving, or on a board that never settles.
const MAX_WAIT: u64 = 400;
/// A ship has left once its nose is this many cells outside the puzzle's frame.
pub(super) const ESCAPE_MARGIN: i64 = 1;

/// What went wrong with an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Miss {
    pub message: UserMessage,
    /// Where to look, at the generation where the miss is shown.
    pub places: Vec<Rect>,
    /// Whether the answer is one piece, which never met the given cells.
    pub is_wide: bool,
}

impl Miss {
    pub(super) fn at(message: UserMessage, places: Vec<Rect>) -> Self {
        Self {
            message,
            places,
            is_wide: false,
        }
    }

    fn plain(message: UserMessage) -> Self {
        Self::at(message, Vec::new())
    }
}

/// The generation at which to show a fault, and what to say there.
pub(super) fn explain(
    puzzle: &Puzzle,
    pieces: &[Piece],
    start: &Pattern,
    case: usize,
    fault: &Fault,
    budget: &Budget,
) -> (u64, Miss) {
    let (shown_at, mut miss) = match fault {
        Fault::WrongFate(verdict) => {
            let (shown_at, miss) = explain_fate(puzzle, start, verdict, budget);
            let wreck = explain_wreck(puzzle, pieces, start, verdict.fate, shown_at);
            (shown_at, wreck.unwrap_or(miss))
        }
        Fault::Harmed(breach) => explain_harm(puzzle, *breach, budget),
        Fault::Disturbed(breach) => in_box(*breach, msg!("judge-disturbed")),
        Fault::Undelivered(breach) => {
            let mut deliveries = puzzle.deliveries(case);
            let missing = deliveries.find(|delivery| delivery.target == breach.area);
            // Debris may well have reached the target of a ship.
            if missing.is_some_and(|delivery| delivery.ship.is_some()) {
                in_box(*breach, msg!("judge-no-ship"))
            } else {
                in_box(*breach, msg!("judge-no-signal"))
            }
        }
    };
    if let [piece] = pieces {
        let time = shown_at.min(MAX_WAIT);
        let given = puzzle.evolved(&puzzle.given(case), time);
        let apart = given.union(&puzzle.evolved(&piece.cells, time));
        miss.is_wide = puzzle.evolved(&start.cells, time) == apart;
    }
    if let Some(case) = puzzle.cases.get(case) {
        let inputs = case.settings();
        miss.message = match fault {
            Fault::Disturbed(breach) if !case.fires() && case.quiet.contains(&breach.area) => {
                msg!("judge-case-fired", inputs = inputs)
            }
            Fault::Undelivered(_) if case.fires() => msg!("judge-case-silent", inputs = inputs),
            _ => msg!("judge-in-case", inputs = inputs, miss = miss.message),
        };
    }
    (shown_at, miss)
}

fn in_box(breach: Breach, message: UserMessage) -> (u64, Miss) {
    (breach.generation, Miss::at(message, vec![breach.area]))
}

fn explain_harm(puzzle: &Puzzle, breach: Breach, budget: &Budget) -> (u64, Miss) {
    let guarded = puzzle.pattern_of(puzzle.board.clipped(breach.area));
    let census = Census::of(&guarded, budget).unwrap_or_default();
    let entry = match census.rows.as_slice() {
        [row] if census.restless == 0 => by_apgcode(&row.apgcode, &puzzle.rule),
        _ => None,
    };
    let message = match entry {
        Some(entry) => msg!("judge-harmed-named", name = entry.name()),
        None => msg!("judge-harmed"),
    };
    in_box(breach, message)
}

fn explain_fate(
    puzzle: &Puzzle,
    start: &Pattern,
    verdict: &Verdict,
    budget: &Budget,
) -> (u64, Miss) {
    if let Some(mistimed) = explain_timing(&puzzle.goal, start, verdict) {
        return mistimed;
    }
    let shown_at = time_to_see(puzzle, verdict, budget);
    if let Err(breach) = check_unharmed(puzzle, start, shown_at)
        && breach.generation == shown_at
    {
        return explain_harm(puzzle, breach, budget);
    }
    let shown = Pattern {
        generation: shown_at.into(),
        ..puzzle.pattern_of(Run::new(start).cells_at(shown_at))
    };
    let census = Census::of(&shown, budget).unwrap_or_default();
    let miss = explain_objects(puzzle, verdict.fate, &census).unwrap_or_else(|| {
        let ending = verdict.message(&start.generation, &shown.generation);
        Miss::plain(explain_ending(&puzzle.goal, verdict.fate, ending))
    });
    (shown_at, miss)
}

/// A fate that came too late, too soon or never.
fn explain_timing(goal: &Goal, start: &Pattern, verdict: &Verdict) -> Option<(u64, Miss)> {
    let lifespan = lifespan_of(verdict);
    if let Some(by) = goal.by
        && lifespan > by
    {
        return Some(explain_lateness(goal, start, by, lifespan));
    }
    if verdict.fate == Fate::Unknown {
        let miss = Miss::plain(msg!("judge-never-settles"));
        return Some((lifespan.min(MAX_WAIT), miss));
    }
    let needed = grouped(goal.after.filter(|&after| lifespan < after)?);
    let generation = grouped(lifespan);
    let message = if verdict.fate == Fate::Extinct {
        msg!("judge-died-early", generation = generation, needed = needed)
    } else {
        msg!(
            "judge-settled-early",
            generation = generation,
            needed = needed
        )
    };
    Some((lifespan, Miss::plain(message)))
}

fn explain_lateness(goal: &Goal, start: &Pattern, by: u64, lifespan: u64) -> (u64, Miss) {
    if by > 0 {
        let message = msg!("judge-too-late", generation = grouped(by));
        return (by, Miss::plain(message));
    }
    if goal.fate != ["still"] {
        let miss = Miss::plain(msg!("judge-lost-shape"));
        return (lifespan.min(MAX_AS_DRAWN_WAIT), miss);
    }
    let changed = Run::new(start).cells_at(1).toggled(&start.cells).to_vec();
    let message = msg!("judge-cells-changed", count = changed.len());
    let places = changed.into_iter().map(Rect::of_cell).collect();
    (1, Miss::at(message, places))
}

/// Objects of which there are too many, of one kind or of several.
#[derive(Default)]
struct Excess<'a> {
    count: usize,
    apgcodes: Vec<&'a str>,
    places: Vec<Rect>,
}

/// Ships that escaped, or else objects that are left over or missing.
fn explain_objects(puzzle: &Puzzle, fate: Fate, census: &Census) -> Option<Miss> {
    let goal = &puzzle.goal;
    let mut ships = Excess::default();
    let mut debris = Excess::default();
    for row in &census.rows {
        let orbit = &row.objects.first()?.orbit;
        let count = if may_be_left(goal, orbit) {
            goal.excess(&row.apgcode, row.objects.len())
        } else {
            row.objects.len()
        };
        if count == 0 {
            continue;
        }
        let excess = if orbit.moves() {
            &mut ships
        } else {
            &mut debris
        };
        excess.count += count;
        excess.apgcodes.push(&row.apgcode);
        let objects = row.objects.iter();
        excess.places.extend(objects.map(|object| object.bounds()));
    }

    if matches!(fate, Fate::Growing { .. }) && !goal.accepts(fate.kind()) {
        return Some(Miss::at(msg!("judge-keeps-growing"), ships.places));
    }
    if ships.count > 0 {
        let message = match known_name(puzzle, &ships) {
            Some(("glider", _)) => msg!("judge-gliders-escaped", count = ships.count),
            _ => msg!("judge-ships-escaped", count = ships.count),
        };
        return Some(Miss::at(message, ships.places));
    }
    let missing =
        goal.missing_from(census)
            .map(|apgcode| match by_apgcode(apgcode, &puzzle.rule) {
                Some(entry) => msg!("judge-missing-named", name = entry.name()),
                None => msg!("judge-missing"),
            });
    let left = if debris.count > 0 {
        Some(debris_message(puzzle, &debris))
    } else if fate == Fate::Extinct {
        Some(msg!("judge-vanished"))
    } else {
        None
    };
    let message = match (left, missing) {
        (Some(left), Some(missing)) => msg!("judge-both", first = left, second = missing),
        (left, missing) => left.or(missing)?,
    };
    Some(Miss::at(message, debris.places))
}

/// Whether any fate that the goal accepts has room for such an object.
fn may_be_left(goal: &Goal, orbit: &Orbit) -> bool {
    let kinds: &[&str] = if orbit.moves() {
        &["spaceship", "settled", "growing"]
    } else if orbit.period() > 1 {
        &["oscillator", "settled", "growing"]
    } else {
        &["still", "oscillator", "settled", "growing"]
    };
    kinds.iter().any(|kind| goal.accepts(kind))
}

/// The palette's id and name for the objects, if they are all of one kind that it has.
fn known_name(puzzle: &Puzzle, excess: &Excess) -> Option<(&'static str, UserMessage)> {
    let [apgcode] = excess.apgcodes.as_slice() else {
        return None;
    };
    let entry = by_apgcode(apgcode, &puzzle.rule)?;
    Some((entry.id.as_str(), entry.name()))
}

/// The palette's names have no plurals, so the commonest debris has messages of its own.
fn debris_message(puzzle: &Puzzle, debris: &Excess) -> UserMessage {
    let count = debris.count;
    match known_name(puzzle, debris) {
        Some(("block", _)) => msg!("judge-blocks-left", count = count),
        Some(("beehive", _)) => msg!("judge-beehives-left", count = count),
        Some(("blinker", _)) => msg!("judge-blinkers-left", count = count),
        Some((_, name)) if count == 1 => msg!("judge-left-named", name = name),
        _ => msg!("judge-objects-left", count = count),
    }
}

/// For a board on which no one object is to blame. `ending` is its fate in words.
fn explain_ending(goal: &Goal, fate: Fate, ending: UserMessage) -> UserMessage {
    match (fate, goal.period) {
        (Fate::Oscillator { period } | Fate::Growing { period }, Some(needed))
            if period != needed =>
        {
            if goal.tells_period {
                msg!("judge-wrong-period", period = period, needed = needed)
            } else {
                msg!("judge-wrong-rhythm")
            }
        }
        (Fate::Still, _) if !goal.accepts(fate.kind()) => msg!("judge-stands-still"),
        _ => msg!("judge-wrong-ending", ending = ending),
    }
}

/// The first generation at which a fate is plain to see.
pub(super) fn time_to_see(puzzle: &Puzzle, verdict: &Verdict, budget: &Budget) -> u64 {
    let lifespan = lifespan_of(verdict);
    let frame = puzzle.frame().grown(ESCAPE_MARGIN);
    let mut wait = 0;
    match verdict.fate {
        Fate::Extinct | Fate::Still | Fate::Unknown => {}
        Fate::Oscillator { period } => wait = period.min(MAX_PERIOD_WAIT).saturating_sub(lifespan),
        Fate::Growing { .. } => wait = GROWTH_WAIT,
        Fate::Spaceship { period, shift } => {
            let ship = verdict.at.cells.bounds().unwrap_or(frame);
            wait = periods_to_leave(ship, shift, frame).max(1) * period;
        }
        Fate::Settled { .. } => {
            let census = Census::after(verdict, budget).unwrap_or_default();
            for object in census.rows.iter().flat_map(|row| &row.objects) {
                let periods = periods_to_leave(object.bounds(), object.orbit.shift, frame);
                wait = wait.max(periods * object.orbit.period());
            }
        }
    }
    (lifespan + wait.min(MAX_WAIT)).max(1)
}

/// How many times `ship` must move by `shift` for its nose to reach the edge of `frame`.
fn periods_to_leave(ship: Rect, (dx, dy): Cell, frame: Rect) -> u64 {
    let sides = [
        (dx, frame.right - ship.right),
        (-dx, ship.left - frame.left),
        (dy, frame.bottom - ship.bottom),
        (-dy, ship.top - frame.top),
    ];
    let ahead = sides.into_iter().filter(|&(step, _)| step > 0);
    let periods = ahead.map(|(step, gap)| (gap.max(0) as u64).div_ceil(step as u64));
    periods.min().unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_leaves_by_the_nearest_side_that_it_is_heading_for() {
        let frame = Rect::sized((0, 0), 20, 10);
        let ship = Rect::sized((2, 1), 3, 3);
        assert_eq!(periods_to_leave(ship, (1, 1), frame), 6);
        assert_eq!(periods_to_leave(ship, (2, 0), frame), 8);
        assert_eq!(periods_to_leave(ship, (-1, 1), frame), 2);
        assert_eq!(periods_to_leave(ship, (0, 0), frame), 0);
        let gone = Rect::sized((30, 1), 3, 3);
        assert_eq!(periods_to_leave(gone, (2, 0), frame), 0);
    }
}
