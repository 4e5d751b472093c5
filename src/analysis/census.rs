//! Counts a board's objects by apgcode.
//!
//! The board has no list of objects, only cells, so a census first groups and then splits:
//!
//! 1. A board with joined edges is [unrolled](super::unroll), so that no object is cut by a seam.
//! 2. A [survey](super::survey) gathers the cells into groups that repeat when run alone. It errs
//!    on the side of large groups: a traffic light comes out as one.
//! 3. Each repeating group is [split](super::split) into the smallest parts that do the same alone.
//!    The traffic light becomes four blinkers, while a pulsar stays whole.
//! 4. Each part is named by its [apgcode](Orbit::apgcode), which is the same in every phase and
//!    orientation, and parts with equal codes share a row.
//!
//! Cells in no repeating group are only counted, as still changing. A census for people to read
//! takes the working [guns](super::gun) out of the groups first, between steps 2 and 3.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{Budget, GaveUp};
use super::gun::{Gun, GunClues, GunTiming, take_guns};
use super::orbit::Orbit;
use super::shape::{Shape, bounds_of, translated};
use super::split::split;
use super::survey::{OrbitSearch, Surveyor};
use super::two_state::{NotTwoState, TwoState};
use super::unroll::unrolled;
use super::verdict::Verdict;
use crate::life::{Cell, LifeRule, Pattern, Rect, Topology};
use crate::text::{UserMessage, grouped, msg};

/// The most live cells on a board that is divided into objects, since each has to be listed.
pub const MAX_CELLS: u128 = 3_000_000;
/// The longest period looked for, in generations, unless the board is known to have a longer one.
/// A group that is still changing may be run for all of it.
const DEFAULT_MAX_PERIOD: u64 = 192;
/// The longest period looked for on any board, in generations.
pub const MAX_PERIOD: u64 = 8192;

/// One still life, oscillator or spaceship on a board.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its live cells, where they are on the board.
    pub cells: Shape,
    pub orbit: Arc<Orbit>,
}

impl Object {
    pub fn bounds(&self) -> Rect {
        bounds_of(&self.cells).expect("an object has cells")
    }

    /// Its cells after some `generations` alone, or before them. They may lie over an edge.
    pub(super) fn cells_later(&self, generations: i64) -> Shape {
        // The corner of its box would not do for an object that lies across a seam.
        let (x, y) = self.cells[0];
        let (phase_x, phase_y) = self.orbit.phases[0][0];
        self.orbit.cells_at(generations, (x - phase_x, y - phase_y))
    }
}

/// All the objects of one kind.
#[derive(Debug)]
pub struct Row {
    pub apgcode: String,
    pub objects: Vec<Object>,
}

/// The objects on a board, by kind.
#[derive(Debug, Default)]
pub struct Census {
    /// The commonest first.
    pub rows: Vec<Row>,
    /// How many cells are part of no repeating object and of none of the `guns`.
    pub restless: usize,
    /// The working guns, if they were asked for. Their parts are in no row, but their ships are.
    pub guns: Vec<Gun>,
}

impl Census {
    /// The objects on a board as it is now. Under History they are those of the live cells.
    pub fn of(pattern: &Pattern, budget: &Budget) -> Result<Self, UserMessage> {
        Self::with_period(pattern, DEFAULT_MAX_PERIOD, budget)
    }

    /// The objects at the generation where `verdict` first holds.
    pub fn after(verdict: &Verdict, budget: &Budget) -> Result<Self, UserMessage> {
        Self::with_period(&verdict.at, verdict.longest_period, budget)
    }

    /// As [`of`](Self::of), but a working gun counts as one thing. This takes longer.
    pub fn with_guns(pattern: &Pattern, budget: &Budget) -> Result<Self, UserMessage> {
        Self::with_known_gun(pattern, None, budget)
    }

    /// The same, for a board that may be known to be a gun. Even a large one is then found.
    pub fn with_known_gun(
        pattern: &Pattern,
        timing: Option<GunTiming>,
        budget: &Budget,
    ) -> Result<Self, UserMessage> {
        let clues = GunClues {
            longest_period: 0,
            timing,
        };
        Self::take(pattern, DEFAULT_MAX_PERIOD, Some(clues), budget)
    }

    /// As [`after`](Self::after), but a working gun counts as one thing.
    pub fn after_with_guns(verdict: &Verdict, budget: &Budget) -> Result<Self, UserMessage> {
        let clues = GunClues {
            longest_period: verdict.fate.period().unwrap_or(0).min(MAX_PERIOD),
            timing: verdict.gun(),
        };
        Self::take(&verdict.at, verdict.longest_period, Some(clues), budget)
    }

    /// The objects on a board where some may have a period as long as `longest_period`.
    pub(super) fn with_period(
        pattern: &Pattern,
        longest_period: u64,
        budget: &Budget,
    ) -> Result<Self, UserMessage> {
        Self::take(pattern, longest_period, None, budget)
    }

    /// Guns are looked for if there are `gun_clues`, even empty ones.
    fn take(
        pattern: &Pattern,
        longest_period: u64,
        gun_clues: Option<GunClues>,
        budget: &Budget,
    ) -> Result<Self, UserMessage> {
        let board =
            TwoState::of(&pattern.cells, &pattern.rule).map_err(NotTwoState::census_message)?;
        if board.cells.population() > MAX_CELLS {
            return Err(msg!("census-too-large", limit = grouped(MAX_CELLS)));
        }
        let search = OrbitSearch {
            is_odd: pattern.is_odd(),
            max_period: longest_period.clamp(DEFAULT_MAX_PERIOD, MAX_PERIOD),
        };
        Self::count(&board, search, gun_clues, budget).map_err(|GaveUp| {
            if budget.control.is_cancelled() {
                msg!("cancelled")
            } else {
                msg!("census-too-slow")
            }
        })
    }

    fn count(
        board: &TwoState,
        search: OrbitSearch,
        gun_clues: Option<GunClues>,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        let rule = &board.rule;
        let mut surveyor = Surveyor::new(*rule);
        let cells = unrolled(&board.cells, rule.topology, budget)?;
        let mut groups = surveyor.survey(&cells, search, budget)?;
        let mut guns = match gun_clues {
            Some(clues) => take_guns(&mut groups, *rule, &mut surveyor, search, clues, budget)?,
            None => Vec::new(),
        };
        for gun in &mut guns {
            gun.cells = rolled_up(&gun.cells, rule.topology);
        }

        // Equal shapes share one orbit, so each is split and coded once.
        let mut parts_by_orbit: FxHashMap<*const Orbit, Vec<Part>> = FxHashMap::default();
        let mut objects_by_code: FxHashMap<String, Vec<Object>> = FxHashMap::default();
        let mut changing_cells = 0;
        for group in &groups {
            budget.check()?;
            let Some(orbit) = &group.orbit else {
                changing_cells += group.cells.len();
                continue;
            };
            let parts = parts_by_orbit
                .entry(Arc::as_ptr(orbit))
                .or_insert_with(|| parts_of(orbit, rule, search.is_odd, &mut surveyor));
            for part in parts.iter() {
                let objects = objects_by_code.entry(part.apgcode.clone()).or_default();
                objects.push(part.placed_at(group.corner, rule.topology));
            }
        }

        let mut rows: Vec<Row> = objects_by_code
            .into_iter()
            .map(|(apgcode, objects)| Row { apgcode, objects })
            .collect();
        rows.sort_by_cached_key(|row| (Reverse(row.objects.len()), row.apgcode.clone()));
        Ok(Self {
            rows,
            restless: changing_cells,
            guns,
        })
    }

    /// The gun whose box holds `cell`.
    pub fn gun_at(&self, cell: Cell) -> Option<&Gun> {
        self.guns.iter().find(|gun| gun.bounds().contains(cell))
    }

    /// The object at `cell`, and its apgcode. A gap inside an object counts, if no other object has
    /// the cell.
    pub fn object_at(&self, cell: Cell) -> Option<(&str, &Object)> {
        let mut first_around = None;
        for row in &self.rows {
            for object in &row.objects {
                if !object.bounds().contains(cell) {
                    continue;
                }
                let found = (row.apgcode.as_str(), object);
                if object.cells.contains(&cell) {
                    return Some(found);
                }
                if first_around.is_none() {
                    first_around = Some(found);
                }
            }
        }
        first_around
    }
}

/// One object of a group, with cells that count from the group's corner.
struct Part {
    cells: Shape,
    orbit: Arc<Orbit>,
    apgcode: String,
}

impl Part {
    fn new(cells: Shape, orbit: Arc<Orbit>, rule: &LifeRule) -> Self {
        let apgcode = orbit.apgcode(rule);
        Self {
            cells,
            orbit,
            apgcode,
        }
    }

    /// This part of the group at `corner`.
    fn placed_at(&self, corner: Cell, topology: Topology) -> Object {
        Object {
            cells: rolled_up(&translated(&self.cells, corner), topology),
            orbit: Arc::clone(&self.orbit),
        }
    }
}

/// Puts cells that were unrolled back onto the board.
fn rolled_up(cells: &[Cell], topology: Topology) -> Shape {
    cells
        .iter()
        .filter_map(|&cell| topology.wrap(cell))
        .collect()
}

/// The objects that a repeating group consists of. If any part fails to repeat when it is run
/// alone, the split was wrong, and the whole group counts as one object.
fn parts_of(
    orbit: &Arc<Orbit>,
    rule: &LifeRule,
    is_odd: bool,
    surveyor: &mut Surveyor,
) -> Vec<Part> {
    let search = OrbitSearch {
        is_odd,
        max_period: orbit.period(),
    };
    let mut groups = Vec::new();
    for cells in split(orbit, rule, is_odd) {
        groups.push(surveyor.group(cells, search));
    }

    let mut parts = Vec::new();
    for group in groups {
        let Some(part_orbit) = group.orbit else {
            let whole = Part::new(orbit.phases[0].clone(), Arc::clone(orbit), rule);
            return vec![whole];
        };
        parts.push(Part::new(group.cells, part_orbit, rule));
    }
    parts
}
