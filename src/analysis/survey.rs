//! Divides a board into groups that repeat by themselves, and cells that are still changing.
//!
//! Distance alone doesn't say which cells make an object: in some phases the parts of an oscillator
//! lie far apart. So a survey starts small and tests each guess by running it alone:
//!
//! 1. Cells that touch, directly or through others, form a cluster. Most clusters repeat.
//! 2. Those that don't are tried together with their neighbours, across wider and wider gaps. Such
//!    a merger is kept only if the result repeats.
//! 3. Groups that are apart now may touch in another phase. If they have the same velocity they are
//!    merged, whether or not the result repeats, until no two are left that touch.
//!
//! A board holds few distinct shapes, so each shape's orbit is found once and then remembered.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::budget::{Budget, GaveUp};
use super::group::{Group, TOUCHING_DISTANCE};
use super::math::lcm;
use super::orbit::{Orbit, endless_kernel};
use super::shape::{Shape, corner_of, translated};
use super::union_find::UnionFind;
use crate::life::{Cell, Kernel, LifeRule, Rect};

/// The gaps, in cells, across which groups that don't repeat are tried together with others. The
/// narrowest comes first, so that an object takes in no more of its surroundings than it needs.
const RESCUE_GAPS: [i64; 5] = [4, 8, 16, 32, 64];
/// The most cells to try as one object, which bounds the cost of looking for an orbit.
const MAX_GROUP_CELLS: usize = 3000;
/// A merged group is run for the common period of its parts, but that is cut to this many
/// generations, since a common multiple can be huge.
const MAX_MERGED_PERIOD: u64 = 4096;

/// How to look for the orbits of a board's groups.
#[derive(Clone, Copy)]
pub struct OrbitSearch {
    /// Whether the board's generation is odd, which matters under a strobing rule.
    pub is_odd: bool,
    /// The longest period to look for, in generations.
    pub max_period: u64,
}

/// Which two nearby groups are tried as one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    /// Neither repeats.
    BothChanging,
    /// At least one doesn't repeat, and the other is not a ship.
    ChangingWithStationary,
    /// At least one doesn't repeat.
    ChangingWithAny,
    /// Both repeat, and they keep their distance.
    SameVelocity,
}

impl Pairing {
    /// The ways to find company for a group that doesn't repeat, the most selective first.
    const RESCUES: [Self; 3] = [
        Self::BothChanging,
        Self::ChangingWithStationary,
        Self::ChangingWithAny,
    ];

    fn allows(self, a: &Group, b: &Group) -> bool {
        let both_repeat = a.repeats() && b.repeats();
        match self {
            Self::BothChanging => !a.repeats() && !b.repeats(),
            Self::ChangingWithStationary => !both_repeat && !a.moves() && !b.moves(),
            Self::ChangingWithAny => !both_repeat,
            Self::SameVelocity => both_repeat && a.velocity() == b.velocity(),
        }
    }
}

/// What is known of one shape.
#[derive(Default)]
struct CachedOrbit {
    /// The longest period that has been looked for.
    max_period: u64,
    orbit: Option<Arc<Orbit>>,
}

/// Finds the groups on boards that share a rule, and remembers the orbits that it has met.
pub struct Surveyor {
    kernel: Arc<Kernel>,
    /// By normalised shape, and by whether the generation is odd.
    cache: FxHashMap<(Shape, bool), CachedOrbit>,
}

impl Surveyor {
    pub fn new(rule: LifeRule) -> Self {
        Self {
            kernel: endless_kernel(rule),
            cache: FxHashMap::default(),
        }
    }

    /// Divides sorted `cells` into groups. Those with the same velocity never touch each other.
    pub fn survey(
        &mut self,
        cells: &[Cell],
        search: OrbitSearch,
        budget: &Budget,
    ) -> Result<Vec<Group>, GaveUp> {
        let mut groups = self.clusters(cells, search, budget)?;
        for gap in RESCUE_GAPS {
            for pairing in Pairing::RESCUES {
                if !groups.iter().all(Group::repeats) {
                    groups = self.merge(groups, gap, pairing, search, budget)?;
                }
            }
        }
        // A merged group has a larger envelope, which may touch yet another group.
        loop {
            let count_before = groups.len();
            let pairing = Pairing::SameVelocity;
            groups = self.merge(groups, TOUCHING_DISTANCE, pairing, search, budget)?;
            if groups.len() == count_before {
                return Ok(groups);
            }
        }
    }

    /// Divides sorted `cells` into clusters of cells that touch, and tries each alone.
    pub fn clusters(
        &mut self,
        cells: &[Cell],
        search: OrbitSearch,
        budget: &Budget,
    ) -> Result<Vec<Group>, GaveUp> {
        let links = link_touching_cells(cells, budget)?;
        let mut groups = Vec::new();
        for cluster in links.into_sets(cells.iter().copied()) {
            budget.check()?;
            groups.push(self.group(cluster, search));
        }
        Ok(groups)
    }

    /// Makes `cells` one group, with an orbit if they repeat when run alone.
    pub fn group(&mut self, cells: Shape, search: OrbitSearch) -> Group {
        let corner = corner_of(&cells);
        let orbit = if cells.len() <= MAX_GROUP_CELLS {
            self.orbit_of(&cells, corner, search)
        } else {
            None
        };
        Group {
            cells,
            corner,
            orbit,
        }
    }

    /// The orbit of `cells`, counted from their `corner`. Equal shapes share one orbit.
    fn orbit_of(
        &mut self,
        cells: &[Cell],
        corner: Cell,
        search: OrbitSearch,
    ) -> Option<Arc<Orbit>> {
        let to_origin = (-corner.0, -corner.1);
        // Under other rules parity makes no difference, so both parities share an entry.
        let is_odd = search.is_odd && self.kernel.rule.strobes();
        let key = (translated(cells, to_origin), is_odd);
        let cached = self.cache.entry(key).or_default();
        if cached.orbit.is_none() && cached.max_period < search.max_period {
            let shape = translated(cells, to_origin);
            let orbit = Orbit::find(&shape, &self.kernel, is_odd, search.max_period);
            cached.orbit = orbit.map(Arc::new);
            cached.max_period = search.max_period;
        }
        cached.orbit.clone()
    }

    /// Merges the groups that lie within `gap` cells of each other and that `pairing` allows.
    fn merge(
        &mut self,
        groups: Vec<Group>,
        gap: i64,
        pairing: Pairing,
        search: OrbitSearch,
        budget: &Budget,
    ) -> Result<Vec<Group>, GaveUp> {
        let links = link_nearby_groups(&groups, gap, pairing, budget)?;
        let mut merged = Vec::new();
        for parts in links.into_sets(groups) {
            budget.check()?;
            if parts.len() == 1 {
                merged.extend(parts);
                continue;
            }
            let whole = self.combine(&parts, search);
            // A rescue is only a guess, and is undone if it fails. But if groups that touch don't
            // repeat together, then they disturb each other and are really still changing.
            if whole.repeats() || pairing == Pairing::SameVelocity {
                merged.push(whole);
            } else {
                merged.extend(parts);
            }
        }
        Ok(merged)
    }

    /// Tries several groups as one.
    fn combine(&mut self, parts: &[Group], search: OrbitSearch) -> Group {
        let mut cells = Shape::new();
        let mut common_period = 1;
        for part in parts {
            cells.extend_from_slice(&part.cells);
            if let Some(orbit) = &part.orbit {
                common_period = lcm(common_period, orbit.period());
            }
        }
        cells.sort_unstable();
        let longer_search = OrbitSearch {
            max_period: search.max_period.max(common_period.min(MAX_MERGED_PERIOD)),
            ..search
        };
        self.group(cells, longer_search)
    }
}

/// Links each of the sorted `cells` to those within touching distance, by index.
pub fn link_touching_cells(cells: &[Cell], budget: &Budget) -> Result<UnionFind, GaveUp> {
    let mut links = UnionFind::new(cells.len());
    for (index, &(x, y)) in cells.iter().enumerate() {
        budget.check_occasionally(index)?;
        // Cells are sorted by column, and those further left have already made their links.
        for column in x..=x + TOUCHING_DISTANCE {
            let top = (column, y - TOUCHING_DISTANCE);
            let bottom = (column, y + TOUCHING_DISTANCE);
            let mut other = index + cells[index..].partition_point(|&cell| cell < top);
            while other < cells.len() && cells[other] <= bottom {
                links.join(index, other);
                other += 1;
            }
        }
    }
    Ok(links)
}

/// Links the groups whose envelopes lie within `gap` cells and that `pairing` allows, by index.
fn link_nearby_groups(
    groups: &[Group],
    gap: i64,
    pairing: Pairing,
    budget: &Budget,
) -> Result<UnionFind, GaveUp> {
    // Sweeping from left to right spares comparing every pair.
    let mut envelopes: Vec<(usize, Rect)> =
        groups.iter().map(Group::envelope).enumerate().collect();
    envelopes.sort_unstable_by_key(|(_, envelope)| envelope.left);

    let mut links = UnionFind::new(groups.len());
    for (position, &(index, envelope)) in envelopes.iter().enumerate() {
        budget.check()?;
        let surroundings = envelope.grown(gap);
        for &(other_index, other_envelope) in &envelopes[position + 1..] {
            if other_envelope.left > surroundings.right {
                break;
            }
            let is_near = surroundings.intersection(other_envelope).is_some();
            if is_near && pairing.allows(&groups[index], &groups[other_index]) {
                links.join(index, other_index);
            }
        }
    }
    Ok(links)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job_control::JobControl;

    #[test]
    fn cells_touch_across_one_empty_cell_but_not_two() {
        let cells: [Cell; 4] = [(0, 0), (0, 3), (2, -2), (5, -2)];
        let control = JobControl::default();
        let links = link_touching_cells(&cells, &Budget::new(0, &control)).unwrap();
        let expected: [Shape; 3] = [vec![(0, 0), (2, -2)], vec![(0, 3)], vec![(5, -2)]];
        assert_eq!(links.into_sets(cells), expected);
    }
}
