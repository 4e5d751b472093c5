//! Recognises the palette's guns on a board.
//!
//! A gun never repeats as a whole, so it has no apgcode. It is matched instead against the phases
//! that it shows within its own box. The cell that is asked about could be any cell of any phase in
//! any orientation, so all of those are tried. Nearly all fail within a cell or two.
//!
//! A gun that a census has found is known by its period and its population instead.

use std::sync::{Arc, LazyLock};

use super::names::follows_conway;
use super::{Entry, Kind, entries};
use crate::analysis::Gun;
use crate::life::{Cell, Cells, Kernel, LifeRule, Orientation, Pattern, Rect, Rule, Tiles};

/// How many periods of each gun are recorded. In the first, its stream may not have reached the
/// edge of the box yet.
const RECORDED_PERIODS: u64 = 2;
/// How far round a cell to look when judging whether it is in a crowd, in cells.
const CROWD_RADIUS: i64 = 8;
/// More live cells than this within that distance are a crowd. In a crowd every phase would match
/// for a long way, and no gun is that dense.
const MAX_NEARBY_CELLS: u128 = 100;

/// What one gun shows within its own box in one generation.
struct GunPhase {
    gun: &'static Entry,
    cells: Vec<Cell>,
}

/// The gun that the live `cell` is part of, and that gun's cells on the board.
pub fn gun_at(pattern: &Pattern, cell: Cell) -> Option<(&'static Entry, Vec<Cell>)> {
    static PHASES: LazyLock<Vec<GunPhase>> = LazyLock::new(record_phases);
    if !follows_conway(&pattern.rule) {
        return None;
    }
    let board = live_cells_near(pattern, cell);
    if !board.contains(cell) || is_in_crowd(&board, cell) {
        return None;
    }
    for phase in PHASES.iter() {
        if let Some(cells) = match_at(&board, cell, &phase.cells) {
            return Some((phase.gun, cells));
        }
    }
    None
}

/// The palette's entry for a gun that a census has found.
pub fn by_gun(gun: &Gun, rule: &Rule) -> Option<&'static Entry> {
    static DESIGNS: LazyLock<Vec<(&'static Entry, Gun)>> = LazyLock::new(record_designs);
    if !follows_conway(rule) {
        return None;
    }
    let (entry, _) = DESIGNS.iter().find(|(_, design)| design.is_like(gun))?;
    Some(*entry)
}

fn record_designs() -> Vec<(&'static Entry, Gun)> {
    let kernel = Arc::new(Kernel::new(LifeRule::default()));
    let mut designs = Vec::new();
    for entry in guns() {
        let cells = entry.pattern().cells.to_vec();
        if let Some(period) = entry.period
            && let Some(design) = Gun::new(cells, period, &kernel, false)
        {
            designs.push((entry, design));
        }
    }
    designs
}

/// The live cells as far as any gun could reach from `cell`, without History's marks and trails.
fn live_cells_near(pattern: &Pattern, cell: Cell) -> Cells {
    if !pattern.cells.has_states() {
        return pattern.cells.clone();
    }
    let boxes = guns().filter_map(|gun| gun.pattern().cells.bounds());
    let reach = boxes.map(Rect::longer_side).max().unwrap_or(0);
    let surroundings = Rect::of_cell(cell).grown(reach as i64);
    Rule::default().convert(&pattern.cells.clipped(surroundings), &pattern.rule)
}

fn guns() -> impl Iterator<Item = &'static Entry> {
    entries().iter().filter(|entry| entry.kind == Kind::Gun)
}

fn record_phases() -> Vec<GunPhase> {
    let kernel = Arc::new(Kernel::new(LifeRule::default()));
    let mut phases = Vec::new();
    for gun in guns() {
        let start = &gun.pattern().cells;
        let Some(bounds) = start.bounds() else {
            continue;
        };
        let Ok(mut tiles) = Tiles::new(start, Arc::clone(&kernel), false, usize::MAX) else {
            continue;
        };
        let generations = gun.period.unwrap_or(0) * RECORDED_PERIODS;
        for _ in 0..generations {
            let cells = tiles.cells().clipped(bounds).to_vec();
            phases.push(GunPhase { gun, cells });
            tiles.round(1, None).expect("there is no memory cap");
        }
    }
    phases
}

fn is_in_crowd(board: &Cells, cell: Cell) -> bool {
    let surroundings = Rect::of_cell(cell).grown(CROWD_RADIUS);
    board.clipped(surroundings).population() > MAX_NEARBY_CELLS
}

/// The cells of `phase` on the board, if it is there in some orientation and includes `cell`.
fn match_at(board: &Cells, cell: Cell, phase: &[Cell]) -> Option<Vec<Cell>> {
    for orientation in Orientation::all() {
        for &anchor in phase {
            // The phase, turned about its anchor and moved so that the anchor is on `cell`.
            let placed = phase.iter().map(|&(x, y)| {
                let (dx, dy) = orientation.apply((x - anchor.0, y - anchor.1));
                (cell.0 + dx, cell.1 + dy)
            });
            if !placed.clone().all(|expected| board.contains(expected)) {
                continue;
            }
            let bounds = Rect::around(placed.clone())?;
            let has_nothing_else = board.clipped(bounds).population() == phase.len() as u128;
            if has_nothing_else {
                return Some(placed.collect());
            }
        }
    }
    None
}
