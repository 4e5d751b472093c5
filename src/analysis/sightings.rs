//! Finds the objects that have arisen by themselves on a board.
//!
//! A census says what repeats when it is run alone. That is not yet a find, for two reasons:
//!
//! - The object may have been there from the start. So its orbit is followed back to the start, and
//!   it is passed over if all its cells were alive there.
//! - It may be a moment of a reaction. So a copy of the board is run on, and nothing may touch the
//!   object for [`LASTING_GENERATIONS`]. The board as a whole need not have settled.
//!
//! A board is taken one square window at a time. A look that runs out of budget says where it got
//! to, so that the next can go on from there, and no board is too large to yield something.

use std::collections::BTreeSet;
use std::sync::Arc;

use num_traits::ToPrimitive as _;
use rustc_hash::FxHashSet;

use super::budget::{Budget, GaveUp};
use super::census::{Census, Object};
use super::fate::find_fate;
use super::orbit::Orbit;
use super::run::Run;
use super::shape::{Shape, bounds_of, translated};
use super::trial::Snapshot;
use super::two_state::TwoState;
use crate::life::{Cell, Cells, LEAF_SIDE, Pattern, Rect, Topology};

/// An object must go untouched for this long. It is more than the period of any common gun or
/// shuttle, whose parts look like still lifes between blows.
const LASTING_GENERATIONS: u64 = 100;
/// In cells. The census of a window this wide takes a moment even if it is all chaos.
const WINDOW_SIDE: i64 = 256;
/// The cells round a window that are counted with it, so that objects on its border are whole.
const WINDOW_MARGIN: i64 = 32;
/// The most leaves that are visited to list the windows. A macrocell can have more than could be.
const MAX_LEAVES: usize = 100_000;
/// Of each kind in a window, so many are tested. One that lasts is enough.
const MAX_CANDIDATES: usize = 16;
/// In generations. Beyond this, following a ship back could overflow its coordinates.
const MAX_AGE: u64 = 1 << 60;
/// The generations between looks while a run is replayed to see when an object appeared.
const TRACE_STRIDE: u64 = 4;

/// One object on a board. Its times are generations since the board's start.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub apgcode: String,
    /// The earliest time at which it is known to have been there.
    pub since: u64,
    orbit: Arc<Orbit>,
    /// The time of the orbit's first phase, and how far that phase is moved to lie on the board.
    seen_at: u64,
    offset: Cell,
    topology: Topology,
}

impl Sighting {
    fn of(apgcode: &str, object: &Object, time: u64, topology: Topology) -> Option<Self> {
        let (x, y) = *object.cells.first()?;
        let (phase_x, phase_y) = *object.orbit.phases[0].first()?;
        Some(Self {
            apgcode: apgcode.to_owned(),
            since: time,
            orbit: Arc::clone(&object.orbit),
            seen_at: time,
            offset: (x - phase_x, y - phase_y),
            topology,
        })
    }

    /// The box round it at the time [`since`](Self::since).
    pub fn place(&self) -> Option<Rect> {
        let bounds = bounds_of(&self.cells_at(self.since))?;
        let corner = self.topology.wrap(bounds.corner())?;
        let (width, height) = (bounds.width() as i64, bounds.height() as i64);
        Some(Rect::sized(corner, width, height))
    }

    /// Where it would be at `time` if it had always been there. The cells may lie over an edge.
    fn cells_at(&self, time: u64) -> Shape {
        let elapsed = time as i64 - self.seen_at as i64;
        self.orbit.cells_at(elapsed, self.offset)
    }

    fn was_given(&self, start: &Cells) -> bool {
        let is_alive = |&cell: &Cell| {
            let on_board = self.topology.wrap(cell);
            on_board.is_some_and(|cell| start.contains(cell))
        };
        if self.orbit.moves() {
            return self.cells_at(0).iter().all(is_alive);
        }
        // Any phase will do, since a reaction that was under way may have set an oscillator back.
        let mut phases = self.orbit.phases.iter();
        phases.any(|phase| translated(phase, self.offset).iter().all(is_alive))
    }

    /// Whether it is whole on the `board` of that `time`, with no other cell beside it.
    fn is_untouched(&self, board: &Cells, time: u64) -> bool {
        let cells = self.cells_at(time);
        let wrap = |cell: Cell| self.topology.wrap(cell);
        let own: Option<FxHashSet<Cell>> = cells.iter().copied().map(wrap).collect();
        let Some(own) = own else {
            return false;
        };
        let mut near = cells
            .iter()
            .flat_map(|&cell| Rect::of_cell(cell).grown(1).cells())
            .filter_map(wrap);
        near.all(|cell| board.contains(cell) == own.contains(&cell))
    }
}

/// The live cells of `pattern` under their two-state rule, if it is a board that has a census.
pub fn live_pattern(pattern: &Pattern) -> Option<Pattern> {
    let live = TwoState::of(&pattern.cells, &pattern.rule).ok()?;
    Some(Pattern {
        rule: live.rule.into(),
        generation: pattern.generation.clone(),
        ..Pattern::of(live.cells)
    })
}

/// One object of each kind that `is_wanted` and has arisen between `start` and `now`, which are both
/// [live patterns](live_pattern). It begins at window number `next_window`, and moves that on.
pub fn sight_objects(
    start: &Pattern,
    now: &Pattern,
    is_wanted: impl Fn(&str) -> bool,
    next_window: &mut usize,
    budget: &Budget,
) -> Vec<Sighting> {
    let mut sightings: Vec<Sighting> = Vec::new();
    let Some(age) = age_of(now, start) else {
        return sightings;
    };
    let windows = windows_of(&now.cells);
    for _ in 0..windows.len() {
        let index = *next_window % windows.len();
        *next_window = index + 1;
        let is_new =
            |code: &str| is_wanted(code) && sightings.iter().all(|other| other.apgcode != code);
        let candidates = candidates_in(windows[index], start, now, age, is_new, budget);
        // A window that is too much for its census or its run doesn't spoil the others.
        let lasting = keep_lasting(candidates, windows[index], now, age, budget);
        sightings.extend(lasting.unwrap_or_default());
        if budget.check().is_err() {
            break;
        }
    }
    sightings
}

/// An object with this code among those that `start` leaves when it has settled.
pub fn sight_in_ash(start: &Pattern, apgcode: &str, budget: &Budget) -> Option<Sighting> {
    let verdict = find_fate(start, budget);
    let census = Census::after(&verdict, budget).ok()?;
    let row = census.rows.iter().find(|row| row.apgcode == apgcode)?;
    let age = age_of(&verdict.at, start)?;
    Sighting::of(apgcode, row.objects.first()?, age, start.rule.topology)
}

/// Replays the run from `start`, and moves each sighting's time back to when the object appeared.
/// Those that the budget doesn't reach keep the time at which they were seen.
pub fn trace_appearances(start: &Pattern, sightings: &mut [Sighting], budget: &Budget) {
    let Ok(mut run) = Run::new(start, &Snapshot::first(start.cells.clone()), budget) else {
        return;
    };
    // Each goes with the time since which it has been untouched.
    let mut open: Vec<(&mut Sighting, Option<u64>)> =
        sightings.iter_mut().map(|one| (one, None)).collect();
    let mut time = 0;
    while !open.is_empty() {
        let Ok(board) = run.advance_to(time) else {
            return;
        };
        open.retain_mut(|(sighting, streak)| {
            if time >= sighting.seen_at {
                sighting.since = streak.unwrap_or(sighting.seen_at);
                return false;
            }
            if !sighting.is_untouched(&board.cells, time) {
                *streak = None;
                return true;
            }
            let since = *streak.get_or_insert(time);
            let has_lasted = time - since >= LASTING_GENERATIONS;
            if has_lasted {
                sighting.since = since;
            }
            !has_lasted
        });
        time += TRACE_STRIDE;
    }
}

fn age_of(later: &Pattern, start: &Pattern) -> Option<u64> {
    if later.generation < start.generation {
        return None;
    }
    let age = (&later.generation - &start.generation).to_u64()?;
    (age <= MAX_AGE).then_some(age)
}

/// The windows that have cells. One is centred on the origin, where most boards are.
fn windows_of(cells: &Cells) -> Vec<Rect> {
    let half = WINDOW_SIDE / 2;
    let round_down = |at: i64| (at + half).div_euclid(WINDOW_SIDE) * WINDOW_SIDE - half;
    let mut corners = BTreeSet::new();
    for ((x, y), _) in cells.leaves().take(MAX_LEAVES) {
        corners.insert((round_down(x), round_down(y)));
    }
    let window_at = |corner: Cell| Rect::sized(corner, WINDOW_SIDE, WINDOW_SIDE);
    corners.into_iter().map(window_at).collect()
}

/// The cells of the leaves that begin in `window` lie within this. So do their objects' other cells.
fn counted_area(window: Rect) -> Rect {
    let leaf_side = LEAF_SIDE as i64;
    let leaves = Rect {
        right: window.right + leaf_side,
        bottom: window.bottom + leaf_side,
        ..window
    };
    leaves.grown(WINDOW_MARGIN)
}

/// The objects in `window` of the kinds that are new, but for those that were there at the start.
fn candidates_in(
    window: Rect,
    start: &Pattern,
    now: &Pattern,
    age: u64,
    is_new: impl Fn(&str) -> bool,
    budget: &Budget,
) -> Vec<Sighting> {
    let area = counted_area(window);
    let part = Pattern {
        cells: now.cells.clipped(area),
        ..now.clone()
    };
    let Ok(census) = Census::of(&part, budget) else {
        return Vec::new();
    };
    // What is near the cut may be only a piece of something.
    let trusted = area.grown(-WINDOW_MARGIN);
    let mut candidates = Vec::new();
    for row in census.rows.iter().filter(|row| is_new(&row.apgcode)) {
        let arisen = row
            .objects
            .iter()
            .filter(|object| object.cells.iter().any(|&cell| trusted.contains(cell)))
            .filter_map(|object| Sighting::of(&row.apgcode, object, age, now.rule.topology))
            .filter(|sighting| !sighting.was_given(&start.cells));
        candidates.extend(arisen.take(MAX_CANDIDATES));
    }
    candidates
}

/// Runs the board on, and keeps one of each kind among the candidates that nothing touches.
fn keep_lasting(
    mut candidates: Vec<Sighting>,
    window: Rect,
    now: &Pattern,
    age: u64,
    budget: &Budget,
) -> Result<Vec<Sighting>, GaveUp> {
    if candidates.is_empty() {
        return Ok(candidates);
    }
    // Cells further off can't reach in time even a ship that flies to meet them, unless they come
    // over an edge.
    let reach = counted_area(window).grown(2 * LASTING_GENERATIONS as i64);
    let cells = if now.rule.topology.area().encloses(reach) {
        now.cells.clipped(reach)
    } else {
        now.cells.clone()
    };
    let mut run = Run::new(now, &Snapshot::first(cells), budget)?;
    for time in 0..=LASTING_GENERATIONS {
        let board = run.advance_to(time)?;
        candidates.retain(|sighting| sighting.is_untouched(&board.cells, age + time));
        if candidates.is_empty() {
            break;
        }
    }
    candidates.dedup_by(|one, other| one.apgcode == other.apgcode);
    Ok(candidates)
}
