//! Recognises the palette's patterns on a board, in any phase and orientation.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;

use super::{Entry, Kind, entries};
use crate::analysis::Orbit;
use crate::life::{Cell, Kernel, Orientation, Pattern, Rect, Rule, Tiles};

/// The names are those of Conway's Life, so other rules have none.
pub fn by_apgcode(code: &str, rule: &Rule) -> Option<&'static Entry> {
    static CODES: LazyLock<FxHashMap<String, &Entry>> = LazyLock::new(|| {
        let kernel = Arc::new(Kernel::new(Rule::default()));
        let repeating = entries()
            .iter()
            .filter(|entry| !matches!(entry.kind, Kind::Gun | Kind::Growth));
        let coded = |entry: &'static Entry| {
            let orbit = Orbit::find(
                &entry.pattern().cells.to_vec(),
                &kernel,
                false,
                entry.period?,
            )?;
            Some((orbit.apgcode(&kernel.rule), entry))
        };
        repeating.rev().filter_map(coded).collect()
    });
    rule.is_life().then(|| CODES.get(code).copied())?
}

/// The gun that live `cell` is part of, and its cells. A gun never repeats as a whole, so it has no
/// apgcode, and is matched against the phases that it shows within its own box.
pub fn gun_at(pattern: &Pattern, cell: Cell) -> Option<(&'static Entry, Vec<Cell>)> {
    static PHASES: LazyLock<Vec<(&Entry, Vec<Cell>)>> = LazyLock::new(|| {
        let kernel = Arc::new(Kernel::new(Rule::default()));
        let mut phases = Vec::new();
        for gun in entries().iter().filter(|entry| entry.kind == Kind::Gun) {
            let cells = &gun.pattern().cells;
            let (Some(bounds), Ok(mut tiles)) = (
                cells.bounds(),
                Tiles::new(cells, Arc::clone(&kernel), false, usize::MAX),
            ) else {
                continue;
            };
            for _ in 0..gun.period.unwrap_or(0) * 2 {
                phases.push((gun, tiles.cells().clipped(bounds).to_vec()));
                tiles.round(1, None).expect("there is no memory cap");
            }
        }
        phases
    });
    // In a crowd every phase would match for a long way, and no gun is that dense.
    let is_crowded = pattern
        .cells
        .clipped(Rect::of_cell(cell).grown(8))
        .population()
        > 100;
    (pattern.rule.is_life() && pattern.cells.contains(cell) && !is_crowded).then_some(())?;
    PHASES.iter().find_map(|(gun, phase)| {
        Orientation::all()
            .flat_map(|turn| phase.iter().map(move |&anchor| (turn, anchor)))
            .find_map(|(turn, anchor)| {
                let placed = phase
                    .iter()
                    .map(|&(x, y)| turn.apply((x - anchor.0, y - anchor.1)))
                    .map(|(dx, dy)| (cell.0 + dx, cell.1 + dy));
                let has_nothing_else =
                    |area: Rect| pattern.cells.clipped(area).population() == phase.len() as u128;
                let is_match = placed.clone().all(|at| pattern.cells.contains(at))
                    && Rect::around(placed.clone()).is_some_and(has_nothing_else);
                is_match.then(|| (*gun, placed.collect()))
            })
    })
}
