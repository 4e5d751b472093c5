//! Finds the working guns among a survey's groups.
//!
//! A gun never repeats alone, so a survey sees only its pieces: some blocks, some gliders and some
//! cells that are still changing. But after one period all of those are back where they were, each
//! ship in the place of the one ahead, and there is one more ship at the head of the stream:
//!
//! ```text
//! now                 [gun]  a    b    c
//! a period later      [gun]  new  a    b    c
//! ```
//!
//! So the board is run, and its *envelope* is kept: every cell that has been alive. Whenever a
//! changing group is back, the part of the envelope that it lies in is one machine, since nothing
//! else has come near enough to matter. The machine is a gun if all of it is back and there are
//! new ships. Walking back from those, through the ships that flew freely into each other's places,
//! gives the stream. The rest is the gun, with any ships that it uses itself, and is tried alone.
//!
//! A stream that ends in an eater or in chaos makes the machine fail that test. So groups that came
//! back without being explained are tried again, with only their surroundings.
//!
//! That search is cut short on a large board, and may find only the small guns inside a large one.
//! But if the fate has shown that the board is a gun, it is then run once more, for just one cycle.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::machine::{Machine, machines};
use super::{Gun, GunTiming};
use crate::analysis::budget::{Budget, GaveUp};
use crate::analysis::group::Group;
use crate::analysis::nearby::{contains_all, has_object};
use crate::analysis::orbit::{endless_kernel, is_possible_period};
use crate::analysis::shape::Shape;
use crate::analysis::stepping::{advance, new_tiles};
use crate::analysis::survey::{OrbitSearch, Surveyor};
use crate::life::{Cell, Cells, Kernel, LifeRule, Rect};

/// The longest period of a gun that is looked for on any board, in generations.
const MIN_PERIOD_LIMIT: u64 = 1024;
/// A changing group of fewer cells is a spark, which could come back by chance.
const MIN_TELLING_CELLS: usize = 5;
/// The work of one search, as generations times occupied 32x32 squares. Most boards hold no gun,
/// and their census shouldn't wait long to learn it.
const MAX_WORK: u64 = 600_000;
/// The same for the one cycle of a gun whose timing is known, which is worth a few seconds.
const MAX_KNOWN_GUN_WORK: u64 = 4_000_000;
/// Dividing this many cells of an envelope into machines costs about one unit of that work.
const CELLS_PER_UNIT_OF_WORK: u64 = 4;
/// A gun that is tried without its stream has no gap wider than this many cells between its parts.
const MAX_PART_GAP: i64 = 32;

/// What a board's fate has shown about any guns on it.
#[derive(Clone, Copy)]
pub struct GunClues {
    /// A period up to this is looked for even if it is long.
    pub longest_period: u64,
    /// That of the whole board, if it is a gun.
    pub timing: Option<GunTiming>,
}

/// Finds the guns among `groups`, and removes their parts from it. Their ships stay.
pub fn take_guns(
    groups: &mut Vec<Group>,
    rule: LifeRule,
    surveyor: &mut Surveyor,
    search: OrbitSearch,
    clues: GunClues,
    budget: &Budget,
) -> Result<Vec<Gun>, GaveUp> {
    if !groups.iter().any(is_telling) {
        return Ok(Vec::new());
    }
    let mut finder = GunFinder {
        groups: groups.as_slice(),
        kernel: endless_kernel(rule),
        surveyor,
        search,
        max_period: clues.longest_period.max(MIN_PERIOD_LIMIT),
        budget,
        work_left: MAX_WORK,
        has_come_back: vec![false; groups.len()],
        is_taken: vec![false; groups.len()],
        guns: Vec::new(),
    };
    finder.find_all()?;
    if let Some(timing) = clues.timing {
        finder.run_one_cycle(timing)?;
    }

    let guns = finder.guns;
    let mut is_taken = finder.is_taken.into_iter();
    groups.retain(|_| is_taken.next() == Some(false));
    Ok(guns)
}

/// One search. A group is known by its index in `groups`.
struct GunFinder<'a, 'b> {
    groups: &'a [Group],
    kernel: Arc<Kernel>,
    surveyor: &'a mut Surveyor,
    search: OrbitSearch,
    max_period: u64,
    budget: &'a Budget<'b>,
    work_left: u64,
    has_come_back: Vec<bool>,
    /// Whether each group is part of a gun that has been found.
    is_taken: Vec<bool>,
    guns: Vec<Gun>,
}

impl GunFinder<'_, '_> {
    fn find_all(&mut self) -> Result<(), GaveUp> {
        let everything: Vec<usize> = (0..self.groups.len()).collect();
        self.run(&everything)?;

        // The whole board may have used all the work there was.
        self.work_left = MAX_WORK;
        let mut tried: FxHashSet<usize> = FxHashSet::default();
        for index in everything {
            let is_unexplained = self.has_come_back[index] && !self.is_taken[index];
            if is_unexplained && self.work_left > 0 && !tried.contains(&index) {
                let members = self.surroundings_of(index)?;
                if members.len() < self.groups.len() {
                    self.run(&members)?;
                }
                tried.extend(members);
            }
        }
        Ok(())
    }

    /// Runs the groups `members` alone, and takes the guns among them.
    fn run(&mut self, members: &[usize]) -> Result<(), GaveUp> {
        let groups = self.groups;
        let mut envelope: Cells = self.cells_of(members).into_iter().collect();
        let mut tiles = new_tiles(&envelope, &self.kernel, self.search.is_odd)?;
        let mut watched = members.to_vec();
        watched.retain(|&index| is_telling(&groups[index]));

        for time in 1..=self.max_period {
            self.budget.check()?;
            if watched.is_empty() || self.work_left == 0 || advance(&mut tiles, 1).is_err() {
                break;
            }
            let board = tiles.cells();
            envelope = envelope.union(&board);
            self.charge(board.leaf_count());
            if !is_possible_period(time, self.kernel.rule.strobes()) {
                continue;
            }

            let mut is_any_back = false;
            for &index in &watched {
                // Chaos may cover the cells too, but then it has others beside them.
                if has_object(&board, &groups[index].cells) {
                    self.has_come_back[index] = true;
                    is_any_back = true;
                }
            }
            if is_any_back {
                self.charge(envelope.population() as u64 / CELLS_PER_UNIT_OF_WORK);
                let timing = GunTiming {
                    period: time,
                    cycle: time,
                };
                for machine in machines(groups, members, &envelope, &board, self.budget)? {
                    if !machine.members.iter().any(|&index| self.is_taken[index]) {
                        self.take_if_gun(&machine, &board, timing)?;
                    }
                }
                watched.retain(|&index| !self.is_taken[index]);
            }
        }
        Ok(())
    }

    /// Runs the whole board for the cycle of `timing`, and takes the guns that were missed.
    fn run_one_cycle(&mut self, timing: GunTiming) -> Result<(), GaveUp> {
        let everything: Vec<usize> = (0..self.groups.len()).collect();
        if !self.has_spare_engine(&everything) {
            return Ok(());
        }
        let mut envelope: Cells = self.cells_of(&everything).into_iter().collect();
        if envelope.leaf_count().saturating_mul(timing.cycle) > MAX_KNOWN_GUN_WORK {
            return Ok(());
        }
        let mut tiles = new_tiles(&envelope, &self.kernel, self.search.is_odd)?;
        for _ in 0..timing.cycle {
            self.budget.check()?;
            advance(&mut tiles, 1)?;
            envelope = envelope.union(&tiles.cells());
        }
        let board = tiles.cells();
        for machine in machines(self.groups, &everything, &envelope, &board, self.budget)? {
            self.take_if_gun(&machine, &board, timing)?;
        }
        Ok(())
    }

    /// Whether any of `members` is changing, and is in no gun yet.
    fn has_spare_engine(&self, members: &[usize]) -> bool {
        let is_spare = |&index: &usize| is_telling(&self.groups[index]) && !self.is_taken[index];
        members.iter().any(is_spare)
    }

    fn charge(&mut self, work: u64) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// The sorted cells of some groups.
    fn cells_of(&self, members: &[usize]) -> Shape {
        let mut cells = Shape::new();
        for &index in members {
            cells.extend_from_slice(&self.groups[index].cells);
        }
        cells.sort_unstable();
        cells
    }

    /// Takes `machine` if it has fired and is as it was, a cycle on. Any guns inside it go.
    fn take_if_gun(
        &mut self,
        machine: &Machine,
        board: &Cells,
        timing: GunTiming,
    ) -> Result<(), GaveUp> {
        let groups = self.groups;
        let members = &machine.members;
        if !self.has_spare_engine(members) {
            return Ok(());
        }
        let (mut parts, strays): (Vec<usize>, Vec<usize>) = members
            .iter()
            .copied()
            .partition(|&index| contains_all(board, &groups[index].cells));
        if !strays.iter().all(|&index| groups[index].moves()) {
            return Ok(());
        }

        let old_cells = self.cells_of(&parts);
        let mut new_cells = machine.cells.clone();
        new_cells.retain(|cell| old_cells.binary_search(cell).is_err());
        let mut ships = self.surveyor.survey(&new_cells, self.search, self.budget)?;
        // The rest may be sparks that the gun was drawn without.
        ships.retain(Group::moves);
        // A ship that was only passing shows up as a new one too.
        if ships.len() <= strays.len() {
            return Ok(());
        }

        let head = ships.into_iter().flat_map(|ship| ship.cells).collect();
        let stream = self.stream_behind(head, &parts, timing.cycle);
        parts.retain(|index| !stream.contains(index));
        let cells = self.cells_of(&parts);
        if let Some(gun) = Gun::new(cells, timing.cycle, &self.kernel, self.search.is_odd) {
            self.guns
                .retain(|other| gun.cells.binary_search(&other.cells[0]).is_err());
            self.guns.push(Gun {
                period: timing.period,
                ..gun
            });
            for index in parts {
                self.is_taken[index] = true;
            }
        }
        Ok(())
    }

    /// The ships among `parts` that fly on, a period at a time, to the cells at the stream's `head`.
    fn stream_behind(&self, head: Shape, parts: &[usize], period: u64) -> FxHashSet<usize> {
        let mut ship_bound_for: FxHashMap<Cell, usize> = FxHashMap::default();
        for &index in parts {
            let group = &self.groups[index];
            if let Some(orbit) = &group.orbit
                && orbit.moves()
            {
                let later = orbit.cells_at(period as i64, group.corner);
                ship_bound_for.extend(later.into_iter().map(|cell| (cell, index)));
            }
        }

        let mut stream = FxHashSet::default();
        let mut pending = head;
        while let Some(cell) = pending.pop() {
            if let Some(&index) = ship_bound_for.get(&cell)
                && stream.insert(index)
            {
                pending.extend_from_slice(&self.groups[index].cells);
            }
        }
        stream
    }

    /// The group `first`, all that stays in place near it or near those, and the ships among them.
    fn surroundings_of(&self, first: usize) -> Result<Vec<usize>, GaveUp> {
        let mut area = self.groups[first].envelope();
        let mut others: Vec<(usize, Rect)> = Vec::new();
        for (index, group) in self.groups.iter().enumerate() {
            if !self.is_taken[index] {
                others.push((index, group.envelope()));
            }
        }

        let mut members = Vec::new();
        loop {
            self.budget.check()?;
            let count_before = members.len();
            others.retain(|&(index, envelope)| {
                let is_ship = self.groups[index].moves();
                let gap = if is_ship { 0 } else { MAX_PART_GAP };
                if area.grown(gap).intersection(envelope).is_none() {
                    return true;
                }
                members.push(index);
                if !is_ship {
                    area = area.union(envelope);
                }
                false
            });
            if members.len() == count_before {
                return Ok(members);
            }
        }
    }
}

/// Whether the group's return would be a sign of a machine.
fn is_telling(group: &Group) -> bool {
    !group.repeats() && group.cells.len() >= MIN_TELLING_CELLS
}
