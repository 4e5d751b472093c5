//! Counts a board's objects by apgcode.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::orbit::{Orbit, Shape, moved};
use super::split::split;
use super::survey::{Group, Surveyor};
use super::{Budget, Verdict};
use crate::life::{Cell, Pattern, Rect};
use crate::text::{UserMessage, grouped, msg};

/// The most cells that are listed to be counted.
pub const MAX_CELLS: u128 = 3_000_000;
/// The longest period looked for, unless the whole board is known to have a longer one.
const DEFAULT_LONGEST_PERIOD: u64 = 192;

#[derive(Clone, Debug)]
pub struct Object {
    pub cells: Shape,
    pub orbit: Arc<Orbit>,
}

impl Object {
    pub fn bounds(&self) -> Rect {
        Rect::around(self.cells.iter().copied()).expect("an object has cells")
    }
}

#[derive(Debug)]
pub struct Row {
    pub apgcode: String,
    pub objects: Vec<Object>,
}

#[derive(Debug, Default)]
pub struct Census {
    /// The commonest first.
    pub rows: Vec<Row>,
    /// Cells that are part of no repeating object.
    pub restless: usize,
}

impl Census {
    /// The objects at the generation where `verdict` first holds.
    pub fn after(verdict: &Verdict, budget: &Budget) -> Result<Self, UserMessage> {
        Self::take(
            &verdict.at,
            verdict.longest_period.clamp(DEFAULT_LONGEST_PERIOD, 8192),
            budget,
        )
    }

    pub fn of(pattern: &Pattern, budget: &Budget) -> Result<Self, UserMessage> {
        Self::take(pattern, DEFAULT_LONGEST_PERIOD, budget)
    }

    fn take(pattern: &Pattern, longest: u64, budget: &Budget) -> Result<Self, UserMessage> {
        if pattern.cells.population() > MAX_CELLS {
            return Err(msg!("census-too-large", limit = grouped(MAX_CELLS)));
        }
        let (odd, mut surveyor) = (pattern.is_odd(), Surveyor::new(pattern.rule));
        let groups = unrolled(pattern, budget)
            .and_then(|cells| surveyor.survey(&cells, odd, longest, budget));
        let groups = groups.ok_or_else(|| msg!("census-too-slow"))?;
        let mut census = Self::default();
        // Equal shapes share one orbit, so each is split and coded once.
        let mut splits: FxHashMap<*const Orbit, Vec<(Group, String)>> = FxHashMap::default();
        let mut rows: FxHashMap<String, Vec<Object>> = FxHashMap::default();
        for group in &groups {
            budget.go_on().ok_or_else(|| msg!("census-too-slow"))?;
            let Some(orbit) = &group.orbit else {
                census.restless += group.cells.len();
                continue;
            };
            let parts = splits.entry(Arc::as_ptr(orbit)).or_insert_with(|| {
                let parts = split(orbit, &pattern.rule, odd)
                    .into_iter()
                    .map(|part| surveyor.group(part, odd, orbit.period()));
                let mut parts: Vec<Group> = parts.collect();
                if parts.iter().any(|part| part.orbit.is_none()) {
                    parts = vec![Group {
                        cells: orbit.phases[0].clone(),
                        corner: (0, 0),
                        orbit: Some(Arc::clone(orbit)),
                    }];
                }
                let coded = |part: Group| {
                    Some(part.orbit.as_ref()?.apgcode(&pattern.rule)).map(|code| (part, code))
                };
                parts.into_iter().filter_map(coded).collect()
            });
            for (part, code) in parts.iter() {
                let on_board = moved(&part.cells, group.corner)
                    .into_iter()
                    .filter_map(|cell| pattern.rule.topology.wrap(cell));
                let object = part.orbit.clone().map(|orbit| Object {
                    cells: on_board.collect(),
                    orbit,
                });
                rows.entry(code.clone()).or_default().extend(object);
            }
        }
        census.rows = rows
            .into_iter()
            .map(|(apgcode, objects)| Row { apgcode, objects })
            .collect();
        census
            .rows
            .sort_by_cached_key(|row| (Reverse(row.objects.len()), row.apgcode.clone()));
        Ok(census)
    }

    /// The object at `cell`, and its apgcode. A gap inside an object counts, if no other object has the cell.
    pub fn object_at(&self, cell: Cell) -> Option<(&str, &Object)> {
        let objects = self.rows.iter().flat_map(|row| {
            row.objects
                .iter()
                .map(|object| (row.apgcode.as_str(), object))
        });
        objects
            .filter(|(_, object)| object.bounds().contains(cell))
            .min_by_key(|(_, object)| !object.cells.contains(&cell))
    }
}

/// The cells, sorted. Where edges join, each cluster is laid out whole, even if that runs over an edge.
fn unrolled(pattern: &Pattern, budget: &Budget) -> Option<Shape> {
    let (cells, topology) = (pattern.cells.to_vec(), pattern.rule.topology);
    if topology.has_walls() || !topology.unfolds(true) {
        return Some(cells);
    }
    let mut waiting: rustc_hash::FxHashSet<Cell> = cells.iter().copied().collect();
    let mut laid_out = Vec::with_capacity(cells.len());
    for &seed in &cells {
        let mut next = laid_out.len();
        laid_out.extend(waiting.take(&seed));
        while let Some(&cell) = laid_out.get(next) {
            budget.go_on_at(next)?;
            let near = Rect::of_cell(cell).grown(3).cells();
            laid_out.extend(near.filter(|&near| {
                topology
                    .wrap(near)
                    .is_some_and(|home| waiting.remove(&home))
            }));
            next += 1;
        }
    }
    laid_out.sort_unstable();
    Some(laid_out)
}
