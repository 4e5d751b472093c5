//! Divides a board into groups that repeat by themselves, and cells that are still changing.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Budget;
use super::orbit::{Orbit, Shape, moved, normalised};
use crate::life::{Cell, Kernel, Rect, Rule, Topology};

/// Cells this far apart, or less, have a neighbour in common.
const TOUCHING: i64 = 2;
/// The parts of an oscillator can lie far apart, so restless parts are tried together across wider gaps.
const WIDER_GAPS: [i64; 5] = [4, 8, 16, 32, 64];
/// The most cells to try as one object.
const LARGEST_GROUP: usize = 3000;

pub struct UnionFind(Vec<usize>);

impl UnionFind {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn root(&mut self, mut item: usize) -> usize {
        while self.0[item] != item {
            self.0[item] = self.0[self.0[item]];
            item = self.0[item];
        }
        item
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
    }

    /// The sets, each in the order of `items`.
    pub fn sets<T>(mut self, items: impl IntoIterator<Item = T>) -> Vec<Vec<T>> {
        let mut sets: Vec<Vec<T>> = self.0.iter().map(|_| Vec::new()).collect();
        items
            .into_iter()
            .enumerate()
            .for_each(|(at, item)| sets[self.root(at)].push(item));
        sets.retain(|set| !set.is_empty());
        sets
    }
}

/// Cells, and how they repeat if they do. The orbit is counted from `corner`.
#[derive(Clone)]
pub struct Group {
    pub cells: Shape,
    pub corner: Cell,
    pub orbit: Option<Arc<Orbit>>,
}

impl Group {
    pub fn moves(&self) -> bool {
        self.orbit.as_ref().is_some_and(|orbit| orbit.moves())
    }

    fn velocity(&self) -> [f64; 2] {
        self.orbit
            .as_ref()
            .map_or([0.0; 2], |orbit| orbit.velocity())
    }

    /// A box that holds the group at all times if it drifts along at the group's velocity.
    fn reach(&self) -> Rect {
        let Some(orbit) = &self.orbit else {
            return Rect::around(self.cells.iter().copied()).unwrap_or(Rect::PLANE);
        };
        let [vx, vy] = orbit.velocity();
        let corners = orbit.phases.iter().zip(0..).flat_map(|(phase, time)| {
            let (dx, dy) = (vx * f64::from(time), vy * f64::from(time));
            Rect::around(phase.iter().copied())
                .into_iter()
                .flat_map(move |bounds| {
                    [
                        (
                            bounds.left - dx.ceil() as i64,
                            bounds.top - dy.ceil() as i64,
                        ),
                        (
                            bounds.right - dx.floor() as i64,
                            bounds.bottom - dy.floor() as i64,
                        ),
                    ]
                })
        });
        Rect::around(corners.map(|(x, y)| (x + self.corner.0, y + self.corner.1)))
            .unwrap_or(Rect::PLANE)
    }
}

pub struct Surveyor {
    pub kernel: Arc<Kernel>,
    /// By shape and parity: the longest period looked for, and what was found.
    known: FxHashMap<(Shape, bool), (u64, Option<Arc<Orbit>>)>,
}

impl Surveyor {
    pub fn new(rule: Rule) -> Self {
        Self {
            kernel: Arc::new(Kernel::new(rule.on(Topology::ENDLESS))),
            known: FxHashMap::default(),
        }
    }

    pub fn group(&mut self, cells: Shape, odd: bool, longest: u64) -> Group {
        let (corner, shape) = normalised(&cells);
        if cells.len() > LARGEST_GROUP {
            return Group {
                cells,
                corner,
                orbit: None,
            };
        }
        let odd = odd && self.kernel.rule.strobes();
        let (tried, orbit) = self.known.entry((shape, odd)).or_default();
        if orbit.is_none() && *tried < longest {
            let shape = moved(&cells, (-corner.0, -corner.1));
            (*tried, *orbit) = (
                longest,
                Orbit::find(&shape, &self.kernel, odd, longest).map(Arc::new),
            );
        }
        Group {
            orbit: orbit.clone(),
            cells,
            corner,
        }
    }

    /// Sorted `cells` as clusters of cells that touch, each tried alone.
    pub fn clusters(
        &mut self,
        cells: &[Cell],
        odd: bool,
        longest: u64,
        budget: &Budget,
    ) -> Option<Vec<Group>> {
        let mut links = UnionFind::new(cells.len());
        for (at, &(x, y)) in cells.iter().enumerate() {
            budget.go_on_at(at)?;
            for column in x..=x + TOUCHING {
                let first = at + cells[at..].partition_point(|&cell| cell < (column, y - TOUCHING));
                (first..cells.len())
                    .take_while(|&other| cells[other] <= (column, y + TOUCHING))
                    .for_each(|other| links.join(at, other));
            }
        }
        let clusters = links.sets(cells.iter().copied()).into_iter();
        clusters
            .map(|cluster| budget.go_on().map(|()| self.group(cluster, odd, longest)))
            .collect()
    }

    /// Groups of period up to `longest`. Those with the same velocity never touch each other.
    pub fn survey(
        &mut self,
        cells: &[Cell],
        odd: bool,
        longest: u64,
        budget: &Budget,
    ) -> Option<Vec<Group>> {
        let mut groups = self.clusters(cells, odd, longest, budget)?;
        let is_restless = |group: &Group| group.orbit.is_none();
        let restless_pair = |a: &Group, b: &Group| is_restless(a) && is_restless(b);
        let restless_and_near =
            |a: &Group, b: &Group| (is_restless(a) || is_restless(b)) && !a.moves() && !b.moves();
        let restless_and_any = |a: &Group, b: &Group| is_restless(a) || is_restless(b);
        let rescues: [&dyn Fn(&Group, &Group) -> bool; 3] =
            [&restless_pair, &restless_and_near, &restless_and_any];
        for (gap, belongs) in WIDER_GAPS
            .into_iter()
            .flat_map(|gap| rescues.map(|belongs| (gap, belongs)))
        {
            if groups.iter().any(is_restless) {
                groups = self.merge(groups, gap, belongs, false, (odd, longest), budget)?;
            }
        }
        loop {
            let before = groups.len();
            let travel_together = |a: &Group, b: &Group| {
                !is_restless(a) && !is_restless(b) && a.velocity() == b.velocity()
            };
            groups = self.merge(
                groups,
                TOUCHING,
                &travel_together,
                true,
                (odd, longest),
                budget,
            )?;
            if groups.len() == before {
                return Some(groups);
            }
        }
    }

    /// Merges groups that lie within `gap` and `belong` together, if the result repeats or if `always`.
    fn merge(
        &mut self,
        groups: Vec<Group>,
        gap: i64,
        belongs: &dyn Fn(&Group, &Group) -> bool,
        always: bool,
        (odd, longest): (bool, u64),
        budget: &Budget,
    ) -> Option<Vec<Group>> {
        let mut boxes: Vec<(Rect, usize)> = groups.iter().map(Group::reach).zip(0..).collect();
        boxes.sort_unstable_by_key(|(reach, _)| reach.left);
        let mut links = UnionFind::new(groups.len());
        for (position, &(reach, a)) in boxes.iter().enumerate() {
            budget.go_on()?;
            let near = reach.grown(gap);
            for &(other, b) in boxes[position + 1..]
                .iter()
                .take_while(|(other, _)| other.left <= near.right)
            {
                if near.intersection(other).is_some() && belongs(&groups[a], &groups[b]) {
                    links.join(a, b);
                }
            }
        }
        let mut merged = Vec::new();
        for set in links.sets(groups) {
            budget.go_on()?;
            let whole = (set.len() > 1).then(|| {
                let mut cells: Shape = set
                    .iter()
                    .flat_map(|group| group.cells.iter().copied())
                    .collect();
                cells.sort_unstable();
                let together = set
                    .iter()
                    .filter_map(|group| group.orbit.as_ref())
                    .map(|orbit| orbit.period())
                    .fold(1, lcm);
                self.group(cells, odd, longest.max(together.min(4096)))
            });
            match whole.filter(|whole| always || whole.orbit.is_some()) {
                Some(whole) => merged.push(whole),
                None => merged.extend(set),
            }
        }
        Some(merged)
    }
}

pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub fn lcm(a: u64, b: u64) -> u64 {
    (a / gcd(a, b)).saturating_mul(b)
}

/// Whether every group repeats and no ship will ever come near anything else.
pub fn never_meet(groups: &[Group]) -> bool {
    let paths: Vec<(Rect, [f64; 2])> = groups
        .iter()
        .map(|group| (group.reach(), group.velocity()))
        .collect();
    let meet = |(a, va): &(Rect, [f64; 2]), (b, vb): &(Rect, [f64; 2])| {
        let (mut from, mut until) = (0.0f64, f64::INFINITY);
        let axes = [
            (b.left - a.right, b.right - a.left, va[0] - vb[0]),
            (b.top - a.bottom, b.bottom - a.top, va[1] - vb[1]),
        ];
        for (nearest, furthest, closing) in axes {
            // They are near while `a` has gained between these two distances. The half absorbs rounding.
            let (low, high) = (
                nearest as f64 - TOUCHING as f64 - 0.5,
                furthest as f64 + TOUCHING as f64 + 0.5,
            );
            if closing != 0.0 {
                from = from.max((low / closing).min(high / closing));
                until = until.min((low / closing).max(high / closing));
            } else if low > 0.0 || high < 0.0 {
                return false;
            }
        }
        from <= until
    };
    let mut ships = paths.iter().filter(|(_, velocity)| *velocity != [0.0; 2]);
    groups.iter().all(|group| group.orbit.is_some())
        && ships.all(|ship| {
            paths
                .iter()
                .all(|other| other.1 == ship.1 || !meet(ship, other))
        })
}
