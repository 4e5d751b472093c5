//! The lines along which a pattern's ships travel, and along which its guns fire.
//!
//! A ship sweeps a band as it goes through its phases, and its *lane* is the middle of that band.
//! The lane is the same in every phase, so two ships follow one another exactly if they have the
//! same lane.
//!
//! Nothing here knows what a gun is. The pattern is run, and now and then each cluster of cells is
//! tried alone to see whether it is a ship. A lane is kept if it has a ship on it at the start, or
//! if one ship after another comes down it, which is a gun's stream. A lone glider that some
//! explosion throws off later is neither.
//!
//! A lane ends where its ships stop getting any further, as they do at an eater or a reflector.

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, GaveUp};
use super::run::Run;
use super::trial::Snapshot;
use super::velocity::small_velocity;
use crate::life::{Cell, Cells, Pattern, Topology};

/// A larger pattern has no lanes found, since each of its clusters would have to be run.
const MAX_POPULATION: u128 = 3000;
/// In cells. This keeps the products of coordinates far from overflow.
const MAX_SIDE: u64 = 1_000_000;
/// In generations. It is prime, so that the samples catch a gun of any usual period in many phases.
const SAMPLE_INTERVAL: u64 = 31;
/// Enough for a gun with a period of several hundred to fire a few times.
const SAMPLE_COUNT: u64 = 40;
/// In cells. A ship's middle wobbles by less than this, so ships further apart are different ones.
const MIN_SPACING: f64 = 6.0;
/// In cells. A ship that gets no further than this is only a spark inside some machine.
const MIN_STREAM_LENGTH: f64 = 10.0;
/// In generations. A lane has an end if its ships gain little ground in this last part of the run.
const STALL_TIME: u64 = 4 * SAMPLE_INTERVAL;
/// In cells. A ship stops being a cluster of its own about this far from what it hits.
const END_GAP: f64 = 4.0;

/// A straight line from a point: the path of a ship, or of a stream of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lane {
    /// The cell that `start` counts from. Floats alone would be inexact far out on the plane.
    pub origin: Cell,
    /// Where the line begins, in cells from the middle of `origin`.
    pub start: [f64; 2],
    /// How far its ships move in a period.
    pub shift: Cell,
    /// In cells, if its ships were seen to get no further.
    pub length: Option<f64>,
}

/// The lanes of the ships in `pattern` and of the streams that it fires, on the endless plane. If
/// the budget runs out, they are those found so far.
pub fn find_lanes(pattern: &Pattern, budget: &Budget) -> Vec<Lane> {
    let Some(bounds) = pattern.cells.bounds() else {
        return Vec::new();
    };
    if pattern.cells.population() > MAX_POPULATION || bounds.longer_side() > MAX_SIDE {
        return Vec::new();
    }
    let start = Pattern {
        cells: pattern.cells.placed_at((0, 0)).unwrap_or_default(),
        rule: pattern.rule.on(Topology::ENDLESS),
        generation: pattern.generation.clone(),
        ..Pattern::default()
    };
    let mut watch = Watch::default();
    // What was seen before giving up still holds.
    let _ = watch.follow(&start, budget);
    let kept = watch.traffic.iter().filter(|traffic| traffic.is_lane());
    kept.map(|traffic| traffic.lane(bounds.corner(), watch.time))
        .collect()
}

/// A ship's way of moving, and where it is.
#[derive(Clone, Copy)]
struct Ship {
    shift: Cell,
    period: u64,
    /// The sum of the least and the greatest [`across`] of its cells in all phases. That is twice
    /// the middle of its band, and a whole number.
    band: i64,
    /// The middle of its box.
    middle: [f64; 2],
}

impl Ship {
    /// The ship that all the cells of `pattern` make, if they make one.
    fn of(pattern: &Pattern, budget: &Budget) -> Option<Self> {
        let (shift, period) = small_velocity(&pattern.cells, pattern)?;
        let bounds = pattern.cells.bounds()?;
        let mut run = Run::new(pattern, &Snapshot::first(pattern.cells.clone()), budget).ok()?;
        let mut least = i64::MAX;
        let mut greatest = i64::MIN;
        for time in 0..period {
            for cell in run.advance_to(time).ok()?.cells.to_vec() {
                least = least.min(across(shift, cell));
                greatest = greatest.max(across(shift, cell));
            }
        }
        Some(Self {
            shift,
            period,
            band: least + greatest,
            middle: [
                (bounds.left + bounds.right) as f64 / 2.0,
                (bounds.top + bounds.bottom) as f64 / 2.0,
            ],
        })
    }

    fn translated(self, offset: Cell) -> Self {
        let [x, y] = self.middle;
        Self {
            band: self.band + 2 * across(self.shift, offset),
            middle: [x + offset.0 as f64, y + offset.1 as f64],
            ..self
        }
    }

    /// How far it has come along its lane, in cells.
    fn along(self) -> f64 {
        let [x, y] = self.middle;
        (x * self.shift.0 as f64 + y * self.shift.1 as f64) / length(self.shift)
    }
}

/// How far `cell` is to one side of the line through the origin along `shift`, times the length of
/// `shift`.
fn across(shift: Cell, cell: Cell) -> i64 {
    shift.0 * cell.1 - shift.1 * cell.0
}

fn length((dx, dy): Cell) -> f64 {
    (dx as f64).hypot(dy as f64)
}

/// The ships that were seen on one lane.
struct Traffic {
    shift: Cell,
    band: i64,
    /// In cells a generation.
    speed: f64,
    has_ship_at_start: bool,
    /// When each was seen.
    times: Vec<u64>,
    /// How far along the lane each was seen, in cells.
    places: Vec<f64>,
    /// The same, traced back to the start. One ship has about the same value in every sample.
    first_places: Vec<f64>,
}

impl Traffic {
    fn is_lane(&self) -> bool {
        let is_stream = self.has_several_ships() && spread(&self.places) >= MIN_STREAM_LENGTH;
        self.has_ship_at_start || is_stream
    }

    fn has_several_ships(&self) -> bool {
        spread(&self.first_places) > MIN_SPACING
    }

    /// How far its ships get, unless they were still gaining ground when the run ended at `end`.
    fn reach(&self, end: u64) -> Option<f64> {
        let stall_start = end.checked_sub(STALL_TIME)?;
        let earlier_count = self.times.partition_point(|&time| time <= stall_start);
        let gain = greatest(&self.places) - greatest(&self.places[..earlier_count]);
        if gain > self.speed * STALL_TIME as f64 / 2.0 {
            return None;
        }
        // A stream is seen all along its lane, but a lone ship flies on unseen after a sample.
        let unseen = if self.has_several_ships() {
            0.0
        } else {
            self.speed * SAMPLE_INTERVAL as f64
        };
        Some(spread(&self.places) + unseen + END_GAP)
    }

    /// The lane from the furthest back that any ship was seen, in a run that ended at `end`.
    fn lane(&self, origin: Cell, end: u64) -> Lane {
        let length = length(self.shift);
        let [dx, dy] = [self.shift.0 as f64 / length, self.shift.1 as f64 / length];
        let along = least(&self.places);
        let aside = self.band as f64 / 2.0 / length;
        Lane {
            origin,
            start: [dx * along - dy * aside, dy * along + dx * aside],
            shift: self.shift,
            length: self.reach(end),
        }
    }
}

fn least(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::INFINITY, f64::min)
}

fn greatest(values: &[f64]) -> f64 {
    values.iter().copied().fold(f64::NEG_INFINITY, f64::max)
}

fn spread(values: &[f64]) -> f64 {
    greatest(values) - least(values)
}

/// What has been seen of a run so far.
#[derive(Default)]
struct Watch {
    /// That of the last sample.
    time: u64,
    traffic: Vec<Traffic>,
    /// What each cluster has turned out to be, by its cells at the origin and whether the generation
    /// is odd. Most clusters come again and again.
    ships_by_shape: FxHashMap<(Vec<(Cell, u8)>, bool), Option<Ship>>,
}

impl Watch {
    fn follow(&mut self, start: &Pattern, budget: &Budget) -> Result<(), GaveUp> {
        let (ships, has_other_cells) = self.ships_in(start, budget)?;
        // A large ship may be made of clusters that can't fly alone.
        if has_other_cells && let Some(whole) = Ship::of(start, budget) {
            self.record(whole, 0);
            return Ok(());
        }
        for ship in ships {
            self.record(ship, 0);
        }
        if !has_other_cells {
            return Ok(());
        }
        let mut run = Run::new(start, &Snapshot::first(start.cells.clone()), budget)?;
        for sample in 1..=SAMPLE_COUNT {
            let time = sample * SAMPLE_INTERVAL;
            let board = run.advance_to(time)?.into_pattern(start);
            if board.cells.population() > MAX_POPULATION {
                break;
            }
            let (ships, _) = self.ships_in(&board, budget)?;
            for ship in ships {
                self.record(ship, time);
            }
            self.time = time;
        }
        Ok(())
    }

    /// The clusters of `board` that are ships, and whether there is anything else.
    fn ships_in(&mut self, board: &Pattern, budget: &Budget) -> Result<(Vec<Ship>, bool), GaveUp> {
        let mut ships = Vec::new();
        let mut has_other_cells = false;
        for cluster in clusters(board, budget)? {
            budget.check()?;
            let (Some(bounds), Some(shape)) = (cluster.bounds(), cluster.placed_at((0, 0))) else {
                continue;
            };
            let key = (shape.to_state_vec(), board.is_odd());
            let found = self.ships_by_shape.entry(key).or_insert_with(|| {
                let alone = Pattern {
                    cells: shape,
                    ..board.clone()
                };
                Ship::of(&alone, budget)
            });
            match found {
                Some(ship) => ships.push(ship.translated(bounds.corner())),
                None => has_other_cells = true,
            }
        }
        Ok((ships, has_other_cells))
    }

    fn record(&mut self, ship: Ship, time: u64) {
        let place = ship.along();
        let speed = length(ship.shift) / ship.period as f64;
        let first_place = place - speed * time as f64;
        let is_its_lane =
            |traffic: &&mut Traffic| traffic.shift == ship.shift && traffic.band == ship.band;
        if let Some(traffic) = self.traffic.iter_mut().find(is_its_lane) {
            traffic.times.push(time);
            traffic.places.push(place);
            traffic.first_places.push(first_place);
            return;
        }
        self.traffic.push(Traffic {
            shift: ship.shift,
            band: ship.band,
            speed,
            has_ship_at_start: time == 0,
            times: vec![time],
            places: vec![place],
            first_places: vec![first_place],
        });
    }
}

/// The groups of cells that are joined by chains of near cells. A ship's sparks count as near.
fn clusters(board: &Pattern, budget: &Budget) -> Result<Vec<Cells>, GaveUp> {
    let link = i64::from(board.rule.range()) + 1;
    let mut visited: FxHashSet<Cell> = FxHashSet::default();
    let mut clusters = Vec::new();
    for first in board.cells.to_vec() {
        if visited.contains(&first) {
            continue;
        }
        let mut members = Vec::new();
        for cell in board.cells.linked_to(vec![first], link) {
            budget.check_occasionally(members.len())?;
            visited.insert(cell);
            members.push((cell, board.cells.state_at(cell)));
        }
        clusters.push(Cells::from_states(members));
    }
    Ok(clusters)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job_control::JobControl;

    const GLIDER: [Cell; 5] = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];

    /// The length of the lane of a glider that heads south-east, with a block at `corner`.
    fn length_with_block(corner: Cell) -> Option<f64> {
        let block = crate::life::Rect::sized(corner, 2, 2).cells();
        let pattern = Pattern::of(GLIDER.into_iter().chain(block).collect());
        let control = JobControl::default();
        find_lanes(&pattern, &Budget::new(0, &control))[0].length
    }

    #[test]
    fn a_lane_ends_at_what_its_ship_hits() {
        let distance = length((40, 40));
        let found = length_with_block((40, 40)).unwrap();
        assert!(
            (distance - 5.0..distance + 12.0).contains(&found),
            "{found}"
        );
        assert_eq!(length_with_block((40, 0)), None);
    }
}
