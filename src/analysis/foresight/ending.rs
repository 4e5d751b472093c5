//! Proves how a board goes on for ever, from two looks at it that are a period apart.
//!
//! Cells of the earlier board that the later one lacks must belong to *ships*. Without those, what
//! remains is the *core*. The core is run alone for the period and must come back whole. Anything
//! extra must be ships too, and since the core makes them again in every period, each is the first
//! of a *stream*. The part of a stream that has been fired already belongs to the core:
//!
//! ```text
//! earlier   GUN > > > >              >
//! later     GUN > > > > > >              >
//!           \__ core __/ streams       ship
//! ```
//!
//! That is the whole future, provided that the ships and the streams never meet each other or the
//! *machine*, which is the core without its streams. Boxes round them show this. The boxes are
//! generous, so a near miss counts as a meeting until the run has gone past it.

use rustc_hash::FxHashMap;

use super::effect::Effect;
use super::stepper::{STRIDE, Stepper};
use super::track::{Sweep, Track};
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::nearby::{MAX_LISTED_CELLS, clusters_near, contains_all};
use crate::analysis::orbit::{MAX_SMALL_PERIOD, is_possible_period};
use crate::analysis::shape::Shape;
use crate::analysis::stepping::advance;
use crate::analysis::survey::Surveyor;
use crate::analysis::trial::Snapshot;
use crate::life::{Cell, Cells, Rect, Rows};

/// The most occupied 32x32 squares in all the frames of a core, which is about 100 MB.
const MAX_FRAME_LEAVES: u64 = 500_000;
/// The most ships of its streams that a board is written out with.
const MAX_STREAM_SHIPS: i64 = 20_000;

/// A board's future from `time` on. Times here are signed, since the parts can also run backwards.
pub struct Ending {
    /// A multiple of the stride.
    pub time: i64,
    /// A multiple of the stride, and of the core's least period.
    pub period: i64,
    /// The core at each stride of a period.
    frames: Vec<Cells>,
    pub ships: Vec<Track>,
    /// The ships that the core adds in its first period. Others follow each, a period apart.
    pub streams: Vec<Track>,
}

impl Ending {
    /// The ending that two looks at a board suggest. It holds until the
    /// [next meeting](Self::time_to_meeting).
    pub fn between(
        earlier: &Snapshot,
        later: &Snapshot,
        stepper: &Stepper,
        surveyor: &mut Surveyor,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let time = earlier.time as i64;
        let period = (later.time - earlier.time) as i64;
        let strides = period as u64 / STRIDE;
        if strides * earlier.cells.leaf_count() > MAX_FRAME_LEAVES {
            return Err(GaveUp);
        }
        let gone = earlier.cells.without(&later.cells);
        let changing = clusters_near(&earlier.cells, &gone, budget)?;
        let Some(tails) = as_ships(&changing, time, stepper, surveyor, budget)? else {
            return Ok(None);
        };
        let ships = with_ships_ahead(&tails, &earlier.cells, time, period);

        let core = earlier.cells.without(&cells_of(&ships, time));
        let mut tiles = stepper.load(&core, earlier.time)?;
        let mut frames = Vec::new();
        let mut present = core.clone();
        for _ in 0..strides {
            budget.check()?;
            frames.push(present);
            advance(&mut tiles, STRIDE as u32)?;
            present = tiles.cells();
        }
        let fired = present.without(&core);
        if !core.without(&present).is_empty() || fired.population() > MAX_LISTED_CELLS as u128 {
            return Ok(None);
        }
        let streams = as_ships(&fired.to_vec(), time + period, stepper, surveyor, budget)?;
        Ok(streams.map(|streams| Self {
            time,
            period,
            frames,
            ships,
            streams,
        }))
    }

    /// For how many generations the ending is sure to hold, or `None` if that is for ever.
    pub fn time_to_meeting(&self, budget: &Budget) -> Result<Option<i64>, GaveUp> {
        if self.ships.is_empty() && self.streams.is_empty() {
            return Ok(None);
        }
        let machine = self.machine_boxes();
        let lanes: Vec<Sweep> = self.streams.iter().map(|s| self.lane_of(s)).collect();
        let crosses_a_lane = |sweep: &Sweep| {
            let mut other_ways = lanes.iter().filter(|lane| !sweep.keeps_pace_with(lane));
            other_ways.any(|lane| sweep.crosses(lane))
        };
        for stream in &self.streams {
            budget.check()?;
            let tip = stream.sweep_from(self.time + self.period);
            if crosses_a_lane(&tip) || machine.iter().any(|part| tip.crosses(part)) {
                return Ok(Some(0));
            }
        }

        let ships: Vec<Sweep> = self.ships.iter().map(|s| s.sweep_from(self.time)).collect();
        let mut waits = Vec::new();
        for (index, ship) in ships.iter().enumerate() {
            budget.check()?;
            if crosses_a_lane(ship) {
                return Ok(Some(0));
            }
            let obstacles = machine.iter().chain(&ships[..index]);
            waits.extend(obstacles.filter_map(|other| ship.time_to_meet(other)).min());
        }
        Ok(waits.into_iter().min())
    }

    /// The core at `time`, which is a multiple of the stride.
    pub fn core_at(&self, time: i64) -> &Cells {
        &self.frames[self.phase(time) as usize / STRIDE as usize]
    }

    /// The core without its streams at `time`, which is a multiple of the stride.
    pub fn machine_at(&self, time: i64) -> Cells {
        self.without_streams(self.core_at(time), time)
    }

    pub fn ships_at(&self, time: i64) -> Cells {
        cells_of(&self.ships, time)
    }

    /// The whole board at `time`, which is a multiple of the stride and no earlier than the ending.
    pub fn cells_at(&self, time: i64) -> Result<Cells, GaveUp> {
        let laps = (time - self.time) / self.period;
        if laps.saturating_mul(self.streams.len() as i64) > MAX_STREAM_SHIPS {
            return Err(GaveUp);
        }
        let mut flying = self.ships.clone();
        for stream in &self.streams {
            flying.extend((0..laps).map(|lap| stream.delayed(lap * self.period)));
        }
        Ok(self.core_at(time).union(&cells_of(&flying, time)))
    }

    /// Whether an earlier `board` is this ending already, but for the length of its streams.
    pub fn has_begun(
        &self,
        board: &Snapshot,
        stepper: &Stepper,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let time = board.time as i64;
        let ships = self.ships_at(time);
        if !ships.without(&board.cells).is_empty() {
            return Ok(false);
        }
        let core = self.core_between_frames(time, stepper, budget)?;
        let has_nothing_else = board.cells.without(&ships).without(&core).is_empty();
        let missing = self.without_streams(&core, time).without(&board.cells);
        Ok(has_nothing_else && missing.is_empty())
    }

    /// The least period of the machine.
    pub fn least_period(&self, stepper: &Stepper, budget: &Budget) -> Result<u64, GaveUp> {
        let first = self.machine_at(self.time);
        let strobes = stepper.rule().strobes();
        for period in 1..self.period {
            if self.period % period != 0 || !is_possible_period(period as u64, strobes) {
                continue;
            }
            let time = self.time + period;
            let core = self.core_between_frames(time, stepper, budget)?;
            if self.without_streams(&core, time) == first {
                return Ok(period as u64);
            }
        }
        Ok(self.period as u64)
    }

    /// What becomes of the whole board, without regard to what was there before.
    pub fn whole_effect(&self, stepper: &Stepper, budget: &Budget) -> Result<Effect, GaveUp> {
        if !self.streams.is_empty() {
            return Ok(Effect::KeepsGrowing);
        }
        let has_core = !self.core_at(self.time).is_empty();
        Ok(match &self.ships[..] {
            [] if has_core => Effect::Repeats {
                period: self.least_period(stepper, budget)?,
            },
            [] => Effect::DiesOut,
            [ship] if !has_core => Effect::Moves {
                period: ship.orbit().period(),
                shift: ship.orbit().shift,
            },
            _ => Effect::Settles,
        })
    }

    /// The ships of `stream` that are in `core` at `time`, from the tip back to the gun.
    pub fn fired_ships(&self, stream: &Track, core: &Cells, time: i64) -> Vec<Shape> {
        let time_in_first_period = self.time + self.phase(time);
        (0i64..)
            .map(|lap| stream.cells_at(time_in_first_period - lap * self.period))
            .take_while(|ship| contains_all(core, ship))
            .collect()
    }

    fn phase(&self, time: i64) -> i64 {
        (time - self.time).rem_euclid(self.period)
    }

    fn core_between_frames(
        &self,
        time: i64,
        stepper: &Stepper,
        budget: &Budget,
    ) -> Result<Cells, GaveUp> {
        let past_frame = self.phase(time) % STRIDE as i64;
        let frame = Snapshot {
            time: (time - past_frame) as u64,
            cells: self.core_at(time - past_frame).clone(),
        };
        Ok(stepper.advanced(&frame, past_frame as u64, budget)?.cells)
    }

    fn without_streams(&self, core: &Cells, time: i64) -> Cells {
        let fired: Cells = self
            .streams
            .iter()
            .flat_map(|stream| self.fired_ships(stream, core, time))
            .flatten()
            .collect();
        core.without(&fired)
    }

    /// All the ground that `stream` ever covers, from just behind its gun.
    fn lane_of(&self, stream: &Track) -> Sweep {
        let fired = self.fired_ships(stream, self.core_at(self.time), self.time);
        stream.sweep_from(self.time - fired.len() as i64 * self.period)
    }

    /// Boxes that hold the machine at all times.
    fn machine_boxes(&self) -> Vec<Sweep> {
        let mut bounds_by_leaf: FxHashMap<Cell, Rect> = FxHashMap::default();
        for time in (self.time..self.time + self.period).step_by(STRIDE as usize) {
            let machine = self.machine_at(time);
            for (corner, rows) in machine.leaves() {
                if let Some(bounds) = leaf_bounds(corner, rows) {
                    let so_far = bounds_by_leaf.entry(corner).or_insert(bounds);
                    *so_far = so_far.union(bounds);
                }
            }
        }
        // Between frames, a spark can spread by a cell in each generation.
        bounds_by_leaf
            .into_values()
            .map(|bounds| Sweep::fixed(bounds.grown(STRIDE as i64)))
            .collect()
    }
}

/// The tracks of `cells`, as they are at `time`, if they are nothing but ships.
fn as_ships(
    cells: &[Cell],
    time: i64,
    stepper: &Stepper,
    surveyor: &mut Surveyor,
    budget: &Budget,
) -> Result<Option<Vec<Track>>, GaveUp> {
    let groups = surveyor.survey(cells, stepper.orbit_search(MAX_SMALL_PERIOD), budget)?;
    Ok(groups.iter().map(|group| Track::of(group, time)).collect())
}

/// Adds the ships that fly whole periods ahead of `tails`. In a convoy only the last seems to move,
/// since each of the others has its place taken.
fn with_ships_ahead(tails: &[Track], board: &Cells, time: i64, period: i64) -> Vec<Track> {
    let mut ships = Vec::new();
    for tail in tails {
        let convoy = (0i64..).map(|laps| tail.delayed(-laps * period));
        ships.extend(convoy.take_while(|ship| contains_all(board, &ship.cells_at(time))));
    }
    ships
}

fn cells_of(ships: &[Track], time: i64) -> Cells {
    ships.iter().flat_map(|ship| ship.cells_at(time)).collect()
}

fn leaf_bounds((left, top): Cell, rows: &Rows) -> Option<Rect> {
    let first_row = rows.iter().position(|&row| row != 0)?;
    let last_row = rows.iter().rposition(|&row| row != 0)?;
    let columns = rows.iter().fold(0u32, |columns, &row| columns | row);
    Some(Rect {
        left: left + i64::from(columns.trailing_zeros()),
        top: top + first_row as i64,
        right: left + i64::from(columns.ilog2()),
        bottom: top + last_row as i64,
    })
}
